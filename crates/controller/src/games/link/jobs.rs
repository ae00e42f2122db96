//! Lianliankan's long work: verdicts, traps, shuffles and stages.

use lianlian_core::link::{self, Board, Pair, Shift, SpecialCell, Square, Verdict};
use lianlian_core::{Grid, Seed, Watch};
use serde::{Deserialize, Serialize};

use super::rules::{Initial, Move, Rules};
use super::trap::Trap;
use crate::api::budgets;
use crate::text::Phrase;
use crate::work::Work;

/// Whether the dealer surely needs only a moment for these squares.
pub(super) fn is_plain(squares: &Grid<Square>) -> bool {
    squares.size().area() <= 150 && !has_walls(squares)
}

pub(super) fn has_walls(squares: &Grid<Square>) -> bool {
    squares.iter().any(|(_, &square)| square == Square::Wall)
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    About {
        squares: Grid<Square>,
        #[serde(default)]
        specials: Vec<SpecialCell>,
        shift: Shift,
        border: bool,
        question: Question,
    },
    /// The board of a run's next stage.
    Stage { rules: Rules, seed: String },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Question {
    /// The verdict after `depth` steps, which `played` reaches from this board. `solution` clears
    /// this board, unless it is empty. A verdict that `traces` the losing move gets less work.
    Verdict {
        depth: usize,
        solution: Vec<Pair>,
        played: Vec<Pair>,
        traces: bool,
    },
    /// A pair for a compass to show.
    Compass,
    /// Why `pair` loses on this board, which `depth` steps have led to.
    Trap {
        depth: usize,
        pair: Pair,
    },
    Shuffle {
        seed: String,
        nth: u64,
        automatic: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Finding {
    Winnable {
        depth: usize,
        solution: Vec<Pair>,
    },
    Lost {
        depth: usize,
    },
    Undecided {
        depth: usize,
    },
    /// The first pair of a solution, if one was found.
    Pointed(Option<Pair>),
    Trap(Trap),
    Shuffled(Move),
    CannotShuffle,
    Stage(Result<Box<Initial>, Phrase>),
}

impl Request {
    pub(super) fn new(board: &Board, question: Question) -> Self {
        let link::Rules { shift, border } = board.rules();
        Self::About {
            squares: board.squares().clone(),
            specials: board.specials(),
            shift,
            border,
            question,
        }
    }
}

impl Work for Request {
    type Finding = Finding;

    fn run(self, watch: &Watch) -> Finding {
        match self {
            Self::About { squares, specials, shift, border, question } => {
                let board = Board::new(squares, link::Rules { shift, border })
                    .and_then(|board| board.with_specials(&specials));
                question.answer(board.expect("these are the squares of a board"), watch)
            }
            Self::Stage { rules, seed } => {
                Finding::Stage(rules.deal(None, Seed::new(&seed)).map(Box::new))
            }
        }
    }

    fn is_quick(&self) -> bool {
        match self {
            Self::About { squares, specials, question, .. } => {
                matches!(question, Question::Shuffle { .. })
                    && is_plain(squares)
                    && specials.is_empty()
            }
            Self::Stage { .. } => true,
        }
    }
}

impl Question {
    fn answer(self, board: Board, watch: &Watch) -> Finding {
        match self {
            Question::Verdict { depth, solution, played, traces } => {
                let budget = if traces { budgets::link_trace() } else { budgets::link_verdict() };
                match link::solve_after(&board, &solution, &played, &mut budget.watched(watch)) {
                    Verdict::Winnable(solution) => Finding::Winnable { depth, solution },
                    Verdict::Lost => Finding::Lost { depth },
                    Verdict::Unknown => Finding::Undecided { depth },
                }
            }
            Question::Compass => {
                match link::solve(&board, &mut budgets::link_compass().watched(watch)) {
                    Verdict::Winnable(solution) => Finding::Pointed(solution.first().copied()),
                    Verdict::Lost | Verdict::Unknown => Finding::Pointed(None),
                }
            }
            Question::Trap { depth, pair } => Finding::Trap(Trap::of(
                board,
                pair,
                depth,
                &mut budgets::link_trace().watched(watch),
            )),
            Question::Shuffle { seed, nth, automatic } => {
                match link::shuffle(&board, Seed::new(&seed).nth(nth)) {
                    Some(deal) => Finding::Shuffled(Move::shuffle(deal, automatic)),
                    None => Finding::CannotShuffle,
                }
            }
        }
    }
}
