//! The systems on which miniquad is all that we need to wait for input and to read it.

use std::time::Duration;

use macroquad::miniquad::KeyMods;

use crate::keyboard::Stroke;

/// Sleeps so briefly that it needs no waking.
pub(crate) struct Sleeper;

impl Sleeper {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn alarm(&self) -> impl Fn() + Send + Sync + 'static {
        || {}
    }

    pub(crate) fn sleep(&self, timeout: Option<Duration>) {
        super::common::nap(timeout);
    }
}

/// Adds nothing to what miniquad reports.
pub(crate) struct NativeInput;

impl NativeInput {
    /// Whether miniquad reports a key's character before the key.
    pub(crate) const CHARACTER_COMES_FIRST: bool = false;

    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn complete(&mut self, _: &mut Stroke) {}

    pub(crate) fn pointer_modifiers(&mut self) -> Option<KeyMods> {
        None
    }

    pub(crate) fn compose(&mut self, _: &Stroke) -> Option<String> {
        None
    }
}

pub(crate) fn accept_drops(_: impl Fn()) {}

#[cfg(feature = "sound")]
pub(crate) fn hush_sound_library() {}
