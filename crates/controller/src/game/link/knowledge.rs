//! What the solver has found out about each position of a game, and the hints made from it.
//!
//! A solution is kept and followed for as long as the player follows it. Otherwise the solver is
//! asked only when its answer is needed: for a hint, a warning, or to find the move that lost.

use std::sync::Arc;

use lianlian_core::Watch;
use lianlian_core::link::{self, Pair, Verdict};

use super::{Finding, Hint, Link, Step, Wish};
use crate::game::{self, Game, Next, Reply};
use crate::journal::{Act, Millis};
use crate::view::Tone;
use crate::{budgets, say};

#[derive(Clone)]
pub(super) enum Known {
    Unasked,
    /// `solution[from..]` clears the board. Positions along one solution share it.
    Winnable {
        solution: Arc<[Pair]>,
        from: usize,
    },
    Lost,
    Undecided,
}

impl Known {
    pub(super) fn winnable(solution: &[Pair]) -> Self {
        Self::Winnable { solution: solution.into(), from: 0 }
    }

    fn solution(&self) -> Option<&[Pair]> {
        match self {
            Self::Winnable { solution, from } => Some(&solution[*from..]),
            _ => None,
        }
    }

    /// What follows from this for the position after `pair`.
    pub(super) fn after(&self, pair: Pair) -> Self {
        match self {
            Self::Winnable { solution, from }
                if [pair, Pair(pair.1, pair.0)].contains(&solution[*from]) =>
            {
                Self::Winnable { solution: Arc::clone(solution), from: from + 1 }
            }
            Self::Lost => Self::Lost,
            _ => Self::Unasked,
        }
    }
}

/// Where a lost game went wrong.
pub(super) enum Blame {
    /// The position after this many steps must be looked at first.
    Tracing(usize),
    /// The position after `depth` steps is the last known to be winnable. If `sure`, the next is lost.
    After { depth: usize, sure: bool },
    /// No position is known to have been winnable.
    Nothing,
}

impl Link {
    pub(super) fn verdict(&self) -> &Known {
        &self.known[self.done.len()]
    }

    /// The last position known to be winnable, up to `depth`. Every shuffle makes one.
    fn last_winnable(&self, depth: usize) -> Option<usize> {
        self.known[..=depth].iter().rposition(|known| known.solution().is_some())
    }

    /// Bisects between the last winnable position and the first that is not known to be.
    pub(super) fn blame(&self) -> Blame {
        let Some(depth) = self.last_winnable(self.done.len()) else {
            return if let Known::Unasked = self.known[0] {
                Blame::Tracing(0)
            } else {
                Blame::Nothing
            };
        };
        match self.known[depth + 1..]
            .iter()
            .take_while(|known| matches!(known, Known::Unasked))
            .count()
        {
            0 => {
                Blame::After { depth, sure: matches!(self.known.get(depth + 1), Some(Known::Lost)) }
            }
            unasked => Blame::Tracing(depth + unasked.div_ceil(2)),
        }
    }

    pub(super) fn pair_at(&self, depth: usize) -> Option<Pair> {
        match self.done.get(depth)? {
            Step::Pair { removal, .. } => Some(removal.pair),
            Step::Shuffle { .. } => None,
        }
    }

    pub(super) fn next(&mut self, at: Millis, warn_dead_end: bool) -> Option<Next> {
        if self.standing().is_over() {
            return None;
        }
        if self.wants_automatic_shuffle()
            && let Some(reply) = self.propose_shuffle(true)
        {
            return Some(Next::Reply(reply));
        }
        let reply = match (self.verdict(), self.wish) {
            (Known::Unasked, wish) if wish.is_some() || warn_dead_end => {
                return Some(self.ask(self.done.len()));
            }
            (_, Some(Wish::Hint)) => self.give_hint(),
            (known, Some(Wish::Check)) => match known {
                Known::Winnable { .. } => {
                    Reply::default().noting(Tone::Good, say!("link.checked-winnable"))
                }
                Known::Undecided => {
                    Reply::default().noting(Tone::Plain, say!("link.checked-unknown"))
                }
                _ => Reply::default(),
            },
            (Known::Lost, wish) => match (self.blame(), wish) {
                (Blame::Tracing(depth), _) => return Some(self.ask(depth)),
                (_, None) => return None,
                (Blame::After { depth, sure }, _) => self.rewind(depth, sure, at),
                (Blame::Nothing, _) => Reply::refuse(say!("link.never-winnable")),
            },
            _ => return None,
        };
        self.wish = None;
        Some(Next::Reply(reply))
    }

    /// A job for the verdict after `depth` steps, starting from the last solution before it.
    fn ask(&self, depth: usize) -> Next {
        let anchor = self.last_winnable(depth).unwrap_or(depth);
        let mut board = self.board.clone();
        for step in self.done[anchor..].iter().rev() {
            if let Step::Pair { removal, .. } = step {
                board.restore(removal);
            }
        }
        let known = self.known[anchor].clone();
        let played: Vec<_> = (anchor..depth).filter_map(|depth| self.pair_at(depth)).collect();
        let budget =
            if depth == self.done.len() { budgets::link_verdict() } else { budgets::link_trace() };
        Next::Work(Box::new(move |watch: &Watch| {
            let mut budget = budget.watched(watch);
            let verdict = match known.solution() {
                Some(solution) => link::solve_after(&board, solution, &played, &mut budget),
                None => link::solve(&board, &mut budget),
            };
            game::Finding::Link(Finding { depth, verdict })
        }))
    }

    pub(super) fn record(&mut self, Finding { depth, verdict }: Finding) -> Reply {
        let is_warning = verdict == Verdict::Lost && depth == self.done.len() && depth > 0;
        self.known[depth] = match verdict {
            Verdict::Winnable(solution) => Known::winnable(&solution),
            Verdict::Lost => Known::Lost,
            _ => Known::Undecided,
        };
        if is_warning { Reply::act(Act::Assist) } else { Reply::default() }
    }

    fn give_hint(&mut self) -> Reply {
        let certain = self.verdict().solution().is_some();
        let pair = match self.verdict() {
            Known::Lost => None,
            known => known.solution().unwrap_or(&self.pairs).first().copied(),
        };
        // With no note of its own, the refusal shows the position's remark, which says why.
        let Some(pair @ Pair(first, second)) = pair else {
            return Reply { refused: true, ..Reply::default() };
        };
        let act =
            self.hint.is_none().then_some(if certain { Act::Hint { pair } } else { Act::Assist });
        self.hint = Some(Hint { pair, certain });
        self.selected = None;
        let note = match certain {
            true => say!("link.hint", first, second),
            false => say!("link.uncertain-hint", first, second),
        };
        Reply { act, ..Reply::default() }.noting(Tone::Plain, note).looking_at(first)
    }

    fn rewind(&self, depth: usize, sure: bool, at: Millis) -> Reply {
        let moves = self.done.len() - depth;
        let reply = self.undo_moves(moves, at);
        match self.pair_at(depth).filter(|_| sure) {
            _ if reply.refused => reply,
            Some(Pair(first, second)) => reply
                .noting(Tone::Good, say!("link.rewound-before", moves, first, second))
                .looking_at(first),
            None => reply.noting(Tone::Good, say!("link.rewound", moves)),
        }
    }

    /// The pair that the player just took back, if it is proved to lose from here.
    pub(super) fn losing_pair(&self) -> Option<Pair> {
        match (self.verdict(), self.undone.last()?) {
            (Known::Winnable { .. }, (Step::Pair { removal, .. }, Known::Lost)) => {
                Some(removal.pair)
            }
            _ => None,
        }
    }
}
