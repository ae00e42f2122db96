//! A browser's storage, workers, socket and letters. The other half is the JavaScript in `web/`.
#![allow(unsafe_code, reason = "the page is called by name")]

mod bridge;
mod host;
mod settings;
mod storage;
mod store;
mod typesetter;

use macroquad::miniquad::{RawId, RenderingBackend, TextureId};

pub(crate) use self::bridge::Call;
pub(crate) use self::host::{Host, Surroundings};
pub(crate) use self::typesetter::{Glyph, Typesetter};

/// Has the browser copy what it drew last into `texture`.
pub(crate) fn copy_sheet(backend: &dyn RenderingBackend, texture: TextureId, corner: [i32; 2]) {
    // SAFETY: the page only writes to it, and leaves the state of OpenGL as it was.
    let RawId::OpenGl(texture) = unsafe { backend.texture_raw_id(texture) };
    Call::CopySheet { texture, corner }.tell();
}
