//! Telling a held key, or a double click, from presses that were each meant.
//!
//! A terminal sends a held key as presses, the first after a delay and the rest in a rush.

use std::time::Duration;

use crate::api::Action;

/// No keyboard waits longer than this before it repeats.
const DELAY: Duration = Duration::from_millis(750);
/// No finger presses a key again as soon as this.
const RUSH: Duration = Duration::from_millis(90);
const AT_ONCE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(super) struct Repeats {
    last: Option<(Action, Duration, Press)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Press {
    Fresh,
    /// Soon after the same action, so perhaps its first repeat.
    Doubtful,
    Repeat,
}

impl Repeats {
    pub(super) fn press(&mut self, action: Action, now: Duration) -> Press {
        let last = self.last.filter(|&(last, ..)| last == action);
        let press = match last.map(|(_, then, press)| (now - then, press)) {
            // A script's presses may come at the very same moment, which a keyboard's never do.
            // A rush with no delay before it is two presses that a slow line has held up.
            Some((gap, Press::Doubtful | Press::Repeat)) if (AT_ONCE..RUSH).contains(&gap) => {
                Press::Repeat
            }
            Some((gap, _)) if gap < DELAY => Press::Doubtful,
            _ => Press::Fresh,
        };
        self.last = Some((action, now, press));
        press
    }

    /// The player has done something else.
    pub(super) fn interrupt(&mut self) {
        self.last = None;
    }
}
