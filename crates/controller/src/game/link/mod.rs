//! Lianliankan as it is played: the board with its history, score and selection.

mod input;
mod knowledge;
mod moves;
mod show;
mod tally;

use lianlian_core::link::{Board, Kind, Pair, Removal, Square, Verdict};
use lianlian_core::{Cell, Grid, Seed, Size};

use self::knowledge::Known;
use self::tally::Tally;
use super::{Facts, Game, Intent, Next, Note, Offer, Reply, Standing, Stat, Wait};
use crate::journal::{Act, Header, Millis, Opening, Origin};
use crate::rules::LinkRules;
use crate::view::{self, Route, Surface};
use crate::{Config, Cue, Phrase, say};

pub(super) struct Link {
    rules: LinkRules,
    opening: Opening,
    seed: Seed,
    /// Whether each move is shown and explained beforehand.
    lesson: bool,
    /// The kind that each face stands for.
    faces: Vec<Kind>,

    board: Board,
    /// The legal pairs of `board`.
    pairs: Vec<Pair>,
    done: Vec<Step>,
    /// The verdict after each number of steps, from none to all that are done.
    known: Vec<Known>,
    undone: Vec<(Step, Known)>,
    tally: Tally,
    timed_out: bool,

    selected: Option<Cell>,
    marked_kind: Option<Kind>,
    hint: Option<Hint>,
    /// Why the last pair was refused, or which pair lost the game.
    trouble: Trouble,
    wish: Option<Wish>,
}

enum Step {
    Pair {
        removal: Removal,
        points: u64,
    },
    /// `other` is the board before the shuffle, or while the step is undone, the one after it.
    Shuffle {
        other: Box<Board>,
        automatic: bool,
    },
}

#[derive(Clone, Copy)]
struct Hint {
    pair: Pair,
    certain: bool,
}

#[derive(Default)]
struct Trouble {
    cells: Vec<Cell>,
    route: Option<Route>,
}

/// Something that waits for the solver.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Hint,
    Rewind,
    /// A board that came without a solution gets a verdict.
    Check,
}

/// The verdict on the position after `depth` steps.
pub(crate) struct Finding {
    depth: usize,
    verdict: Verdict,
}

impl Link {
    pub(super) fn new(
        header: &Header,
        rules: &LinkRules,
        squares: &Grid<Square>,
        solution: Option<&[Pair]>,
    ) -> Result<Self, Phrase> {
        let board = Board::new(squares.clone(), rules.paths())?;
        let faces = crate::opening::faces(&board)?;
        let known = match solution {
            Some(solution) if !board.is_cleared_by(solution) => {
                return Err(say!("file.false-solution"));
            }
            Some(solution) => Known::winnable(solution),
            None => Known::Unasked,
        };
        let mut link = Self {
            rules: rules.clone(),
            opening: header.start.clone(),
            seed: Seed::new(&header.seed),
            lesson: matches!(header.origin, Origin::Level { lesson: true, .. }),
            faces,
            board,
            pairs: Vec::new(),
            done: Vec::new(),
            known: vec![known],
            undone: Vec::new(),
            tally: Tally::default(),
            timed_out: false,
            selected: None,
            marked_kind: None,
            hint: None,
            trouble: Trouble::default(),
            wish: None,
        };
        link.settle();
        let is_unproved = solution.is_none() && matches!(header.origin, Origin::Given { .. });
        link.wish = is_unproved.then_some(Wish::Check);
        Ok(link)
    }

    fn kind_at(&self, cell: Cell) -> Option<Kind> {
        match self.board.squares().get(cell) {
            Some(&Square::Tile(kind)) => Some(kind),
            _ => None,
        }
    }

    fn face(&self, kind: Kind) -> view::Face {
        view::Face::Tile(self.faces.binary_search(&kind).unwrap_or_default() as u8)
    }
}

impl Game for Link {
    fn apply(&mut self, act: &Act, at: Millis) -> Option<Vec<Cue>> {
        self.carry_out(act, at)
    }

    fn interpret(&mut self, intent: Intent, at: Millis, _: &Config) -> Reply {
        self.answer(intent, at)
    }

    fn advance(&mut self, at: Millis, config: &Config) -> Option<Next> {
        self.next(at, config.warn_dead_end)
    }

    fn learn(&mut self, finding: super::Finding) -> Reply {
        let super::Finding::Link(finding) = finding else { return Reply::default() };
        self.record(finding)
    }

    fn wait(&self) -> Option<Wait> {
        self.wish.map(|_| Wait::Solver)
    }

    fn stop_waiting(&mut self) {
        self.wish = None;
    }

    fn standing(&self) -> Standing {
        if self.timed_out {
            Standing::Lost
        } else if self.board.tiles() == 0 {
            Standing::Won
        } else if self.pairs.is_empty() {
            Standing::Stuck
        } else {
            Standing::Playing
        }
    }

    fn time_allowed(&self) -> Option<Millis> {
        self.tally.time_allowed(&self.rules, 0)
    }

    fn score(&self) -> u64 {
        self.tally.score(&self.rules.scoring)
    }

    fn is_assisted(&self) -> bool {
        false
    }

    fn has_shuffled(&self) -> bool {
        self.tally.shuffles > 0
    }

    fn opening(&self) -> Option<Opening> {
        Some(self.opening.clone())
    }

    fn size(&self) -> Size {
        self.board.size()
    }

    fn surface(&self) -> Surface {
        Surface::Tiles
    }

    fn first_cursor(&self) -> Cell {
        self.size().cells().find(|&cell| self.kind_at(cell).is_some()).unwrap_or_default()
    }

    fn square(&self, cell: Cell) -> view::Square {
        self.shown_square(cell)
    }

    fn route(&self) -> Option<Route> {
        self.shown_route()
    }

    fn figures(&self, at: Millis) -> Vec<Stat> {
        self.stats(at)
    }

    fn figures_change(&self, at: Millis) -> Option<Millis> {
        self.tally.combo_ends(&self.rules.scoring).filter(|&end| end > at)
    }

    fn offers(&self) -> Vec<Offer> {
        self.buttons()
    }

    fn remark(&self, _: Millis) -> Option<Note> {
        self.comment()
    }

    fn report(&self) -> Facts {
        Facts {
            board: serde_json::json!(self.board.squares()),
            selected: self.selected,
            hint: serde_json::json!(self.hint.map(|hint| hint.pair)),
            certain: self.hint.map(|hint| hint.certain),
        }
    }
}
