//! For systems that neither sound library builds on.

use super::Mixer;

/// There is none.
pub(super) enum Device {}

impl Device {
    pub(super) fn open(_: Mixer) -> Option<Self> {
        None
    }

    pub(super) fn start(&mut self) -> bool {
        match *self {}
    }

    pub(super) fn stop(&mut self) {}
}
