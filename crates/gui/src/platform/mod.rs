//! All that the game needs from the system under it, and all unsafe code.
//!
//! Each platform has the main loop that drives an [`App`](crate::app::App), and these few names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
#[warn(dead_code)]
mod web;

#[cfg(all(not(target_arch = "wasm32"), feature = "sound"))]
pub(crate) use desktop::hush_sound_library;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::{FULLSCREEN_DROPS_FOCUS, Glyph, Host, Instant, Typesetter, main};
#[cfg(all(target_arch = "wasm32", feature = "sound"))]
pub(crate) use web::Player;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{FULLSCREEN_DROPS_FOCUS, Glyph, Host, Instant, Typesetter, main};
