//! A Lianliankan game in play: the board with its history, score and selection.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use lianlian_core::link::{Board, Kind, Pair, Removal, SpecialCell};
use lianlian_core::{Cell, Grid, Size};

use super::known::Known;
use super::rules::{Initial, Move, Options, Order, Rules, STAGES};
use super::score::{Score, left};
use super::trap::Trap;
use crate::api::view::{Face, Icon, Route};
use crate::games::seam::{Aid, Allowance, Battle, Game, Standing, Status};
use crate::text::Millis;

/// What getting stuck costs in a race.
const RACE_WAIT: Millis = 2000;

#[derive(Clone)]
pub(crate) struct Link {
    pub(super) initial: Arc<Initial>,
    pub(super) seed: String,
    pub(super) is_guided: bool,
    pub(super) is_race: bool,
    /// When the tiles last moved.
    pub(super) moved_at: Millis,
    /// The kind that each face stands for.
    pub(super) faces: Vec<Kind>,
    pub(super) first_face: u8,
    /// In a run, from 1.
    pub(super) stage: Option<usize>,

    pub(super) board: Board,
    /// The legal pairs of `board`. Loading a game never needs them all.
    pub(super) pairs: OnceCell<Vec<Pair>>,
    pub(super) is_stuck: bool,
    pub(super) done: Vec<Undoable>,
    /// The verdict after each number of steps, from none to all that are done.
    pub(super) known: Vec<Known>,
    pub(super) undone: Vec<(Undoable, Known)>,
    /// In a puzzle, the pair of `done` or `undone` that is known to lose, and why.
    pub(super) trap: Option<Trap>,
    pub(super) score: Score,
    pub(super) timed_out: bool,
    /// In an item battle.
    pub(super) battle: Option<Box<Battle>>,
    /// The tiles that earn an item, and how many there have been with those.
    pub(super) gifts: Vec<Cell>,
    pub(super) gifts_laid: usize,

    pub(super) selected: Option<Cell>,
    pub(super) marked_kind: Option<Kind>,
    pub(super) hint: Option<Hint>,
    /// The path of the pair just refused, if it has one with too many turns.
    pub(super) detour: Option<Route>,
    pub(super) awaited: Option<Awaited>,
    /// Whether shuffling this position has failed, or was called off.
    pub(super) no_automatic_shuffle: bool,
}

impl Game for Link {
    const NAME: &'static str = "link";
    const ICON: Icon = Icon::Link;
    const HAS_SCORE: bool = true;
    type Options = Options;
    type Rules = Rules;
    type Order = Order;
    type Initial = Initial;
    type Move = Move;
}

#[derive(Clone)]
pub(super) enum Undoable {
    Pair {
        removal: Arc<Removal>,
        points: u64,
    },
    /// `other` is the board before the shuffle, or while the step is undone, the one after it.
    Shuffle {
        other: Arc<PackedBoard>,
        automatic: bool,
    },
}

pub(super) struct PackedBoard {
    /// A byte each, since a game may keep thousands of boards: 0 is empty, 1 a wall, and the faces follow.
    pub squares: Grid<u8>,
    pub specials: Vec<SpecialCell>,
}

#[derive(Clone, Copy)]
pub(super) struct Hint {
    pub pair: Pair,
    pub certain: bool,
    /// Whether it shows only the kind so far, as in a puzzle it first does.
    pub is_nudge: bool,
}

/// What the player has asked for, and a job has yet to bring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaited {
    Hint,
    Compass,
    Rewind,
    Shuffle,
    /// A board that came without a solution gets a verdict.
    Check,
    Stage,
}

impl Link {
    pub(super) fn size(&self) -> Size {
        self.board.size()
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.initial.rules
    }

    pub(super) fn is_puzzle(&self) -> bool {
        self.rules().puzzle.is_some()
    }

    pub(super) fn pairs(&self) -> &[Pair] {
        self.pairs.get_or_init(|| self.board.pairs())
    }

    pub(super) fn verdict(&self) -> &Known {
        &self.known[self.done.len()]
    }

    pub(super) fn kind_at(&self, cell: Cell) -> Option<Kind> {
        self.board.squares().get(cell)?.kind()
    }

    pub(super) fn face_number(&self, kind: Kind) -> u8 {
        self.faces.binary_search(&kind).unwrap_or_default() as u8
    }

    pub(super) fn face(&self, kind: Kind) -> Face {
        Face::Tile(self.face_number(kind))
    }

    pub(super) fn hints_left(&self) -> Allowance {
        left(self.rules().hints, self.score.hints)
    }

    pub(super) fn shuffles_left(&self) -> Allowance {
        left(self.rules().shuffles, self.score.shuffles)
    }

    pub(super) fn is_about_to_shuffle(&self) -> bool {
        self.standing() == Standing::Stuck
            && self.shuffle_due().is_some()
            && !self.no_automatic_shuffle
    }

    /// From when a stuck board may shuffle itself, if it does so at all.
    pub(super) fn shuffle_due(&self) -> Option<Millis> {
        let wait = if self.is_race { RACE_WAIT } else { 0 };
        (self.is_stuck && (self.is_race || self.rules().shuffles_by_itself()))
            .then_some(self.moved_at + wait)
    }
}

impl Status for Link {
    fn standing(&self) -> Standing {
        if self.timed_out {
            Standing::Lost
        } else if self.board.tiles() == 0 {
            if self.stage.is_some_and(|stage| stage < STAGES) {
                Standing::Cleared
            } else {
                Standing::Won
            }
        } else if self.is_stuck {
            let ends_the_run = self.stage.is_some() && self.shuffles_left() == Some(0);
            if ends_the_run { Standing::Lost } else { Standing::Stuck }
        } else {
            Standing::Playing
        }
    }

    fn left(&self) -> usize {
        self.board.tiles() / 2
    }

    fn countdown(&self) -> Option<Range<Millis>> {
        Some(self.score.began..self.score.time_allowed(self.rules(), 0)?)
    }

    fn aid(&self) -> Aid {
        if self.score.shuffles > 0 { Aid::Spent } else { Aid::None }
    }

    fn score(&self) -> u64 {
        self.score.total()
    }
}
