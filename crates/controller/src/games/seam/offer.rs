//! Figures and buttons, before they are put into words.

use crate::api::Action;
use crate::api::view::{Icon, Tone};
use crate::text::Phrase;

/// A figure for the status bar.
pub(crate) struct Stat {
    pub icon: Icon,
    pub label: Phrase,
    pub value: Phrase,
    pub tone: Tone,
    /// How much is left of the time that it lasts, from 0 to 1.
    pub timer: Option<f32>,
    /// Whether it has come up late, and may be left out so that the board stays put.
    pub is_spare: bool,
}

impl Stat {
    pub(crate) fn new(icon: Icon, label: Phrase, value: impl Into<Phrase>) -> Self {
        Self { icon, label, value: value.into(), tone: Tone::Plain, timer: None, is_spare: false }
    }
}

/// An action to put on a button.
pub(crate) struct Offer {
    pub action: Action,
    pub label: Phrase,
    pub icon: Icon,
    pub enabled: bool,
    pub suggested: bool,
    pub active: bool,
    /// Whether it waits behind Pause, since play has room for few buttons.
    pub is_spare: bool,
}

impl Offer {
    pub(crate) fn new(action: Action) -> Self {
        let label = Phrase::named("button", action.name());
        let [suggested, active, is_spare] = [false; 3];
        Self { action, label, icon: action.icon(), enabled: true, suggested, active, is_spare }
    }

    pub(crate) fn labelled(action: Action, icon: Icon, label: Phrase) -> Self {
        Self { label, icon, ..Self::new(action) }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, suggested: self.suggested && enabled, ..self }
    }

    pub(crate) fn spare(self) -> Self {
        Self { is_spare: true, ..self }
    }

    pub(crate) fn active(self, active: bool) -> Self {
        Self { active, ..self }
    }

    pub(crate) fn suggested(self, suggested: bool) -> Self {
        Self { suggested, ..self }
    }
}
