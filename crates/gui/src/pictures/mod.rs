//! Pictures that can be drawn at any size, and the player's own: tile faces and a background.
//!
//! A desktop draws them with resvg, and a page leaves that to its browser.

#[cfg(not(target_arch = "wasm32"))]
mod crop;
#[cfg(not(target_arch = "wasm32"))]
mod decode;
#[cfg(not(target_arch = "wasm32"))]
mod loader;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
pub(crate) use self::web::Picture;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::{loader::Loader, native::Picture};

/// What to do when a picture has another shape than its frame.
#[derive(Clone, Copy)]
pub(crate) enum Fit {
    /// Show all of it.
    Inside,
    /// Fill the frame.
    Cover,
}

/// The player's own pictures.
#[derive(Default)]
pub(crate) struct Pictures {
    /// In the order of their file names.
    pub(crate) faces: Vec<Picture>,
    pub(crate) background: Option<Picture>,
}
