//! Carrying out journal entries: the only code that changes a Link game.

use lianlian_core::Grid;
use lianlian_core::link::{Board, Pair, Removal, Square};

use super::knowledge::Known;
use super::tally::left;
use super::{Hint, Link, Step, Trouble};
use crate::Cue;
use crate::game::Game;
use crate::journal::{Act, Millis};

impl Link {
    pub(super) fn carry_out(&mut self, act: &Act, at: Millis) -> Option<Vec<Cue>> {
        if self.timed_out {
            return None;
        }
        let cues = match *act {
            Act::Remove { pair } => vec![self.remove(pair, at)?],
            Act::Shuffle { ref board, ref solution, automatic } => {
                vec![self.shuffle(board, solution, automatic)?]
            }
            Act::Undo { moves } => vec![self.undo(moves, at)?],
            Act::Redo => self.redo()?,
            Act::Hint { pair } => return self.charge_hint(pair).then(Vec::new),
            Act::TimeUp => {
                self.timed_out = true;
                Vec::new()
            }
            _ => return None,
        };
        self.settle();
        if self.board.tiles() == 0 {
            self.tally.award_time(&self.rules, at);
        }
        Some(cues)
    }

    /// Looks at the board once its tiles have moved, and forgets what pointed at the old one.
    pub(super) fn settle(&mut self) {
        self.pairs = self.board.pairs();
        if self.pairs.is_empty() && self.board.tiles() > 0 {
            self.known[self.done.len()] = Known::Lost;
        }
        self.tally.time_bonus = 0;
        self.trouble = Trouble::default();
        (self.selected, self.marked_kind, self.hint, self.wish) = (None, None, None, None);
    }

    fn remove(&mut self, pair: Pair, at: Millis) -> Option<Cue> {
        let removal = self.board.remove(pair).ok()?;
        let (points, combo) = self.tally.link(&self.rules.scoring, at);
        let cue = self.linked(&removal, points, combo);
        self.take_step(Step::Pair { removal, points }, self.verdict().after(pair));
        Some(cue)
    }

    fn linked(&self, removal: &Removal, points: u64, combo: u32) -> Cue {
        let (corners, slides) = (removal.path.corners().to_vec(), removal.slides.clone());
        Cue::Linked { corners, face: self.face(removal.kind), slides, points, combo }
    }

    fn shuffle(
        &mut self,
        squares: &Grid<Square>,
        solution: &[Pair],
        automatic: bool,
    ) -> Option<Cue> {
        let allowed = match automatic {
            true => self.rules.shuffles_by_itself() && self.pairs.is_empty(),
            false => left(self.rules.shuffles, self.tally.shuffles) != Some(0),
        };
        let board = Board::new(squares.clone(), self.board.rules()).ok()?;
        if !allowed
            || board.tiles() == 0
            || !is_rearranged(&self.board, &board)
            || !board.is_cleared_by(solution)
        {
            return None;
        }
        self.tally.shuffles += u32::from(!automatic);
        let other = Box::new(std::mem::replace(&mut self.board, board));
        self.take_step(Step::Shuffle { other, automatic }, Known::winnable(solution));
        Some(Cue::Shuffled)
    }

    fn take_step(&mut self, step: Step, known: Known) {
        self.done.push(step);
        self.known.push(known);
        self.undone.clear();
    }

    /// Whether taking back `moves` steps, and the time that they won, leaves any time `at`.
    pub(super) fn has_time_to_undo(&self, moves: usize, at: Millis) -> bool {
        let pairs =
            self.done.iter().rev().take(moves).filter(|step| matches!(step, Step::Pair { .. }));
        self.tally
            .time_allowed(&self.rules, pairs.count() as u64)
            .is_none_or(|allowed| at < allowed)
    }

    fn undo(&mut self, moves: usize, at: Millis) -> Option<Cue> {
        if !(1..=self.done.len()).contains(&moves) || !self.has_time_to_undo(moves, at) {
            return None;
        }
        for _ in 0..moves {
            let (mut step, known) = self.done.pop().zip(self.known.pop())?;
            match &mut step {
                Step::Pair { removal, points } => {
                    self.board.restore(removal);
                    self.tally.take_back(*points);
                }
                Step::Shuffle { other, .. } => std::mem::swap(&mut self.board, other),
            }
            self.undone.push((step, known));
        }
        self.tally.end_combo();
        Some(Cue::Jumped)
    }

    fn redo(&mut self) -> Option<Vec<Cue>> {
        let mut cues = vec![self.redo_step()?];
        if let Some((Step::Shuffle { automatic: true, .. }, _)) = self.undone.last() {
            cues.extend(self.redo_step());
        }
        Some(cues)
    }

    fn redo_step(&mut self) -> Option<Cue> {
        let (mut step, known) = self.undone.pop()?;
        let cue = match &mut step {
            Step::Pair { removal, points } => {
                self.board.remove(removal.pair).ok()?;
                self.tally.give(*points);
                self.linked(removal, *points, 1)
            }
            Step::Shuffle { other, .. } => {
                std::mem::swap(&mut self.board, other);
                Cue::Shuffled
            }
        };
        self.done.push(step);
        self.known.push(known);
        Some(cue)
    }

    fn charge_hint(&mut self, pair: Pair) -> bool {
        let allowed =
            left(self.rules.hints, self.tally.hints) != Some(0) && self.board.can_link(pair);
        if allowed && !self.standing().is_over() {
            self.tally.hints += 1;
            self.hint = Some(Hint { pair, certain: true });
        }
        allowed
    }
}

/// Whether two boards have the same walls and the same tiles.
fn is_rearranged(before: &Board, after: &Board) -> bool {
    let walls = |board: &Board| board.squares().map(|&square| square == Square::Wall);
    let tiles = |board: &Board| {
        let mut codes: Vec<_> = board.squares().iter().map(|(_, square)| square.code()).collect();
        codes.sort_unstable();
        codes
    };
    walls(before) == walls(after) && tiles(before) == tiles(after)
}
