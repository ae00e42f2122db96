//! The larger art: emoji, mahjong faces and sceneries. `build.rs` gathers it.
//!
//! A desktop's program holds all of it. A page holds what its title screen shows, and fetches the
//! rest once it is playable.

use std::borrow::Cow;
use std::task::Poll;

const HELD: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The file of this name, or the shapes of this emoji.
pub(super) fn read(name: &str) -> Poll<Cow<'static, str>> {
    let text = HELD.iter().find(|file| file.0 == name).map(|file| file.1.into());
    #[cfg(target_arch = "wasm32")]
    let text = text.or_else(|| {
        let fetched = crate::platform::Call::ArtFile { name }.ask_text();
        fetched.filter(|text| !text.is_empty()).map(Cow::Owned)
    });
    text.map_or(Poll::Pending, Poll::Ready)
}
