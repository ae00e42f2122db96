//! A Minesweeper game in play: the field with its history, hints and odds.

use std::sync::Arc;

use lianlian_core::mines::{Change, Field, Outcome};
use lianlian_core::{Cell, Size};

use super::hint::Hint;
use super::jobs::{Odds, Request};
use super::rules::{Initial, Move, Options, Order, Rules};
use crate::api::view::Icon;
use crate::games::seam::{Game, Standing, Status};
use crate::text::Millis;

#[derive(Clone)]
pub(crate) struct Mines {
    pub(super) rules: Rules,
    pub(super) seed: String,
    /// The cell from which the layout was dealt, or is meant to be played.
    pub(super) first: Option<Cell>,

    pub(super) field: Field,
    pub(super) done: Vec<Arc<Step>>,
    pub(super) undone: Vec<Move>,
    /// The number of open cells.
    pub(super) opened: usize,
    pub(super) clicks: u64,
    pub(super) started: bool,
    pub(super) timed_out: bool,
    pub(super) flagged_wrongly: bool,
    pub(super) is_race: bool,
    /// In a race, when the freeze for the last mine ends.
    pub(super) thaws_at: Millis,

    pub(super) awaited: Option<Awaited>,
    /// What the solver makes of the open numbers, once it has been asked.
    pub(super) advice: Option<Hint>,
    /// The hint on show.
    pub(super) hint: Option<Hint>,
    pub(super) odds: Option<Odds>,
    pub(super) shows_odds: bool,
    /// Whether a click flags, for a player with one button.
    pub(super) flag_mode: bool,
}

impl Game for Mines {
    const NAME: &'static str = "mines";
    const ICON: Icon = Icon::Mine;
    type Options = Options;
    type Rules = Rules;
    type Order = Order;
    type Initial = Initial;
    type Move = Move;
    type Request = Request;
}

pub(super) struct Step {
    pub made: Move,
    pub change: Change,
    /// The field before the mines were laid, for the step that laid them.
    pub unlaid: Option<Box<Field>>,
}

/// What the player has asked for, and a job has yet to bring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaited {
    /// The mines, around this first cell.
    Layout(Cell),
    Hint,
    /// A board that came from elsewhere is checked for guesses.
    Check,
}

impl Mines {
    /// What a mine costs in a race.
    pub(super) const FREEZE: Millis = 5000;

    pub(super) fn frozen_for(&self, at: Millis) -> Option<Millis> {
        self.thaws_at.checked_sub(at).filter(|&left| left > 0)
    }
}

impl Status for Mines {
    fn standing(&self) -> Standing {
        match self.field.outcome() {
            _ if self.timed_out => Standing::Lost,
            Outcome::Lost => Standing::Lost,
            Outcome::Won => Standing::Won,
            _ if self.started => Standing::Playing,
            _ => Standing::Ready,
        }
    }

    fn size(&self) -> Size {
        self.field.size()
    }

    fn left(&self) -> usize {
        (self.size().area() - self.field.mines()).saturating_sub(self.opened)
    }

    fn time_allowed(&self) -> Option<Millis> {
        (self.rules.time_limit > 0).then(|| u64::from(self.rules.time_limit) * 1000)
    }

    /// Moving a flag until it wins would let a player try both sides of a guess.
    fn is_assisted(&self) -> bool {
        let won_by_flags = self.standing() == Standing::Won
            && self.opened + self.field.mines() < self.size().area();
        won_by_flags && self.flagged_wrongly && !self.rules.no_guess
    }
}
