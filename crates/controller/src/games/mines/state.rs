//! A Minesweeper game in play: the field with its history, hints and odds.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use lianlian_core::mines::replay::Playback;
use lianlian_core::mines::{Change, Field, Layout, Outcome};
use lianlian_core::{Cell, Size};

use super::clicks::Counter;
use super::drill::{Drill, Goal};
use super::hint::Hint;
use super::jobs::{Judgement, Odds};
use super::lesson::Lesson;
use super::rules::{Initial, Move, Options, Order, Rules};
use crate::api::view::Icon;
use crate::games::seam::{Aid, Game, Standing, Status};
use crate::text::Millis;

#[derive(Clone)]
pub(crate) struct Mines {
    pub(super) rules: Rules,
    pub(super) seed: String,
    /// The cell from which the layout was dealt, or is meant to be played.
    pub(super) first: Option<Cell>,
    /// A lesson's positions, or the one of a puzzle or a practice.
    pub(super) drills: Arc<Vec<Drill>>,
    pub(super) lesson: Option<Lesson>,
    /// Another program's game, which `field` only mirrors.
    pub(super) playback: Option<Playback>,

    pub(super) field: Field,
    /// The layout's, once that is laid.
    pub(super) bbbv: usize,
    pub(super) done: Vec<Arc<Undoable>>,
    pub(super) undone: Vec<Move>,
    /// Every click that stands, and the fatal ones even if they were taken back.
    pub(super) log: Vec<Logged>,
    /// The number of open cells.
    pub(super) opened: usize,
    pub(super) counter: Counter,
    pub(super) started: bool,
    pub(super) timed_out: bool,
    pub(super) flagged_wrongly: bool,
    pub(super) is_race: bool,
    pub(super) is_calm: bool,
    /// In a race, when the freeze for the last mine ends.
    pub(super) thaws_at: Millis,

    pub(super) awaited: Option<Awaited>,
    /// The flags that a click on a number has yet to set. Each is a move of its own.
    pub(super) to_flag: Vec<Cell>,
    pub(super) judgement: Option<Judgement>,
    /// The hint on show, or after a fatal click its explanation.
    pub(super) hint: Option<Hint>,
    /// In a replay, the cell of the next move, which Hint explains.
    pub(super) studied: Option<Cell>,
    pub(super) odds: Option<Odds>,
    pub(super) shows_odds: bool,
    /// Whether they were asked for when no move could be made, and so go with that position.
    pub(super) odds_look_back: bool,
    /// Whether a click flags, for a player with one button.
    pub(super) flag_mode: bool,
}

impl Game for Mines {
    const NAME: &'static str = "mines";
    const ICON: Icon = Icon::Mine;
    const HAS_SCORE: bool = false;
    type Options = Options;
    type Rules = Rules;
    type Order = Order;
    type Initial = Initial;
    type Move = Move;
}

pub(super) struct Undoable {
    pub made: Move,
    pub change: Change,
    /// The field before the mines were laid, for the step that laid them.
    pub unlaid: Option<Box<Field>>,
    /// The length of the log before it.
    pub logged: usize,
}

#[derive(Clone)]
pub(super) struct Logged {
    /// The move that lays the mines is logged as a plain `Open`.
    pub made: Move,
    pub is_taken_back: bool,
}

/// What the player has asked for, and a job has yet to bring.
#[derive(Clone, PartialEq)]
pub(super) enum Awaited {
    /// The mines, around this first cell.
    Layout(Cell),
    Hint,
    /// A board that came from elsewhere is checked for guesses.
    Check,
    /// Whether a strict game allows this move.
    Judgement(Move),
}

impl Mines {
    pub(super) fn size(&self) -> Size {
        self.field.size()
    }

    /// What a mine costs in a race.
    pub(super) const FREEZE: Millis = 5000;

    pub(super) fn frozen_for(&self, at: Millis) -> Option<Millis> {
        self.thaws_at.checked_sub(at).filter(|&left| left > 0)
    }

    pub(super) fn is_mine(&self, cell: Cell) -> Option<bool> {
        Some(self.field.layout()?.is_mine(cell))
    }

    pub(super) fn goal(&self) -> Option<Goal> {
        self.lesson.as_ref().map(|lesson| lesson.task.goal)
    }

    /// Whether this is a lesson's position in which nothing is certain.
    pub(super) fn is_guess_drill(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.drill().guess.is_some())
    }

    /// Whether Hint and Odds have a position to speak of: this one, or the one before a fatal click.
    pub(super) fn can_be_explained(&self) -> bool {
        self.is_in_play() || self.fatal_cell().is_some()
    }

    /// Whether this is a lesson's first position, whose hints are free.
    pub(super) fn is_demonstration(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.turn == 0)
    }

    /// Whether a lesson waits for the player to go on to its next position.
    pub(super) fn is_between_drills(&self) -> bool {
        self.lesson
            .as_ref()
            .is_some_and(|lesson| lesson.verdict.is_some() && lesson.end().is_none())
    }

    /// Whether cells can be opened.
    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.standing(), Standing::Ready | Standing::Playing) && !self.is_between_drills()
    }

    /// Whether a hint or the odds would tell of a position that is still to be played.
    pub(super) fn counts_help(&self) -> bool {
        let is_to_be_played = self.is_in_play() || self.standing() == Standing::Stuck;
        is_to_be_played && !self.is_demonstration()
    }

    /// The unproved cell that was opened last, and a layout in which it is a mine.
    pub(super) fn slip(&self) -> Option<(Cell, &Layout)> {
        let Move::Slip { cell, layout } = &self.done.last()?.made else { return None };
        Some((*cell, layout))
    }

    /// The cell whose opening has ended the game or the position.
    pub(super) fn fatal_cell(&self) -> Option<Cell> {
        self.slip().map(|(cell, _)| cell).or_else(|| self.done.last()?.change.exploded())
    }

    /// The field as it is, or as it was before the fatal click.
    pub(super) fn before_the_end(&self) -> Cow<'_, Field> {
        let mut field = Cow::Borrowed(&self.field);
        if let Some(step) = self.done.last().filter(|step| step.change.exploded().is_some()) {
            field.to_mut().revert(&step.change);
        }
        field
    }
}

impl Status for Mines {
    fn standing(&self) -> Standing {
        let unfinished = if self.started { Standing::Playing } else { Standing::Ready };
        match (&self.lesson, self.field.outcome()) {
            _ if self.timed_out => Standing::Lost,
            (Some(lesson), _) => lesson.end().unwrap_or(unfinished),
            (_, Outcome::Lost) => Standing::Lost,
            (_, Outcome::Won) => Standing::Won,
            // The real mines stay hidden in a puzzle, so it only waits for the undo.
            _ if self.slip().is_some() && self.rules.puzzle.is_some() => Standing::Stuck,
            _ if self.slip().is_some() => Standing::Lost,
            _ => unfinished,
        }
    }

    fn left(&self) -> usize {
        (self.size().area() - self.field.mines()).saturating_sub(self.opened)
    }

    fn countdown(&self) -> Option<Range<Millis>> {
        (self.rules.time_limit > 0 && !self.is_calm)
            .then(|| 0..u64::from(self.rules.time_limit) * 1000)
    }

    /// Moving a flag until it wins would let a player try both sides of a guess.
    fn aid(&self) -> Aid {
        let won_by_flags =
            self.standing() == Standing::Won && self.lesson.is_none() && self.left() > 0;
        let has_tried_both = won_by_flags && self.flagged_wrongly && !self.rules.no_guess;
        if has_tried_both { Aid::Assisted } else { Aid::None }
    }
}
