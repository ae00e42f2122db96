//! Lianliankan's puzzles: boards with no shuffle and no score, on which the order of pairs decides.

use lianlian_core::link::{self, Feature, Pair, Special};

use super::rules::{Initial, Order, Rules, Scoring};
use super::specials::rule;
use super::state::Link;
use super::trap::Trap;
use crate::games::seam::{Deal, PuzzleId, Puzzles};
use crate::say;
use crate::text::{Phrase, named};

/// So many of the first puzzles say what the point is.
const EXPLAINED: u32 = 2;

/// Until it is dealt, its size and kinds only serve its picture.
fn rules(id: PuzzleId) -> Rules {
    let scoring = Scoring {
        pair_points: 0,
        combo_window: 0.0,
        combo_cap: 1,
        time_per_pair: 0.0,
        hint_cost: 0,
        shuffle_cost: 0,
        time_bonus: 0,
    };
    let (shuffles, puzzle) = (Some(0), Some(id));
    Rules { width: 4, height: 4, kinds: 4, shuffles, scoring, puzzle, ..Rules::default().relaxed() }
}

impl Puzzles for Link {
    fn puzzle_order(id: PuzzleId) -> Order {
        Self::order(rules(id))
    }

    fn puzzle(rules: &Rules) -> Option<PuzzleId> {
        rules.puzzle
    }
}

pub(super) fn deal(id: PuzzleId) -> Initial {
    let link::Puzzle { board, solution, .. } = id.deal(link::puzzle, link::puzzle_from);
    let link::Rules { shift, border } = board.rules();
    let rules = Rules { shift, border, ..rules(id) };
    Initial::given(rules, board.squares().clone(), board.specials(), Some(solution))
}

impl Link {
    /// What a puzzle says before its first move: what the ladder has not shown yet, or else its rules.
    pub(super) fn puzzle_intro(&self, id: PuzzleId) -> Phrase {
        let number = if let PuzzleId::Number(number) = id { Some(number) } else { None };
        let new = number.and_then(Feature::introduced_at).map(|feature| match feature {
            Feature::NoBorder => say!("link.fenced"),
            Feature::Walls => say!("puzzle.walls"),
            Feature::Shift(_) => self.rules().sliding("slide-about"),
            Feature::Ice => rule(Special::Ice),
            Feature::Crates => rule(Special::Crate),
            Feature::Locks => rule(Special::Lock),
            Feature::Bombs => rule(Special::Bomb { fuse: 0 }),
        });
        let (goal, rules) = (say!("puzzle.goal-link"), self.unusual_rules());
        match (new, rules) {
            // The fence is drawn, but one who reads lines must be told of it.
            (Some(rule), _) if !self.rules().border && rule != say!("link.fenced") => {
                let new = say!("puzzle.new", rule);
                new.clone().or_named(new.then(say!("link.fenced")))
            }
            (Some(rule), _) => say!("puzzle.new", rule),
            (_, Some(rules)) if number > Some(EXPLAINED) => rules,
            (_, rules) => goal.then(rules),
        }
    }

    /// The trap that the player has just stepped back from, with its pair. A hint takes its place.
    pub(super) fn trap_ahead(&self) -> Option<(&Trap, Pair)> {
        let is_ahead = |trap: &&Trap| trap.depth == self.done.len() && self.hint.is_none();
        self.trap.as_ref().filter(is_ahead).zip(self.losing_pair())
    }

    pub(super) fn trap_warning(&self) -> Option<Phrase> {
        let (Trap { tiles, reason, .. }, Pair(first, second)) = self.trap_ahead()?;
        let (count, cells) = (tiles.len(), named(tiles));
        let tiles = say!("trap.marked", count).or_named(say!("trap.named", count, cells));
        let pair = say!("trap.pair-marked").or_named(say!("trap.pair", first, second));
        Some(pair.then(reason.clone().map(|reason| reason.with("tiles", tiles))))
    }
}
