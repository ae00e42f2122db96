//! Asking the solver, and the hints, warnings and rewinds made from its answers.
//!
//! A solution is kept and followed for as long as the player follows it. Otherwise the solver is
//! asked only when its answer is needed: for a hint, a warning, or to find the move that lost.

use lianlian_core::link::{Board, Pair};

use super::blame::Blame;
use super::jobs::{Finding, Question, Request};
use super::known::Known;
use super::rules::{Move, Options};
use super::state::{Awaited, Hint, Link, Undoable};
use crate::api::view::Tone;
use crate::games::seam::{Act, Next, Reply, Status, Think, Wait};
use crate::say;
use crate::text::Millis;

impl Think for Link {
    type Request = Request;

    fn advance(&mut self, at: Millis, options: &Options) -> Option<Next<Move, Request>> {
        if let (Some(Awaited::Stage), Some(rules)) = (self.awaited, self.next_rules()) {
            let seed = format!("{} after stage {}", self.seed, self.stage?);
            return Some(Next::Work(Request::Stage { rules, seed }));
        } else if self.standing().is_settled() {
            return None;
        }
        let automatic = self.is_about_to_shuffle() && self.shuffle_due() <= Some(at);
        if automatic || self.awaited == Some(Awaited::Shuffle) {
            let nth = (u64::from(self.score.shuffles) << 32) + self.done.len() as u64 + 1;
            let question = Question::Shuffle { seed: self.seed.clone(), nth, automatic };
            return Some(Next::Work(Request::new(&self.board, question)));
        }
        if self.awaited == Some(Awaited::Compass) {
            return Some(match self.verdict().solution().and_then(|solution| solution.first()) {
                Some(&pair) => Next::Reply(self.learn(Finding::Pointed(Some(pair)))),
                None => Next::Work(Request::new(&self.board, Question::Compass)),
            });
        } else if self.is_race {
            return None;
        }
        let warns =
            !self.is_puzzle() && self.initial.warn_dead_end.unwrap_or(options.warn_dead_end);
        let reply = match (self.verdict(), self.awaited) {
            (Known::Unasked, awaited) if awaited.is_some() || warns => {
                return Some(Next::Work(self.ask(self.done.len())));
            }
            (_, Some(Awaited::Hint)) => self.give_hint(),
            (known, Some(Awaited::Check)) => match known {
                Known::Winnable { .. } => Reply::tell(Tone::Good, say!("link.checked-winnable")),
                Known::Undecided => Reply::tell(Tone::Plain, say!("link.checked-unknown")),
                _ => Reply::default(),
            },
            (Known::Lost, awaited) => match (self.blame(), awaited) {
                (Blame::Tracing(depth), _) => return Some(Next::Work(self.ask(depth))),
                (Blame::After { depth, sure: true }, _)
                    if self.is_puzzle()
                        && self.trap.is_none()
                        && let Some(pair) = self.pair_at(depth) =>
                {
                    let question = Question::Trap { depth, pair };
                    return Some(Next::Work(Request::new(&self.board_at(depth), question)));
                }
                (_, None) => return None,
                (Blame::After { depth, sure }, _) => self.rewind(depth, sure, at),
                (Blame::Nothing, _) => Reply::refuse(say!("link.never-winnable")),
            },
            _ => return None,
        };
        self.awaited = None;
        Some(Next::Reply(reply))
    }

    fn learn(&mut self, finding: Finding) -> Reply<Move> {
        match finding {
            Finding::Winnable { depth, solution } => self.known[depth] = Known::winnable(&solution),
            Finding::Undecided { depth } => self.known[depth] = Known::Undecided,
            Finding::Lost { depth } => {
                self.known[depth] = Known::Lost;
                if depth == self.done.len() && depth > 0 {
                    return Reply::act(Act::Assist);
                }
            }
            Finding::Pointed(sound) => {
                if let Some(pair @ Pair(first, second)) = sound.or(self.pairs().first().copied()) {
                    let note = say!("battle.compass-marked").or_named(say!(
                        "battle.compass",
                        first,
                        second
                    ));
                    return Reply::play(Move::Compass { pair })
                        .noting(Tone::Plain, note)
                        .looking_at(first);
                }
            }
            Finding::Trap(trap) => self.trap = Some(trap),
            Finding::Shuffled(shuffle) => {
                let note = match shuffle {
                    Move::Shuffle { automatic: true, .. } => match self.board.burnt_out() {
                        Some(_) => say!("special.shuffled-itself"),
                        None => say!("link.shuffled-itself"),
                    },
                    _ => say!("link.shuffled"),
                };
                return Reply::play(shuffle).noting(Tone::Plain, note);
            }
            Finding::Stage(Ok(start)) => return Reply::play(Move::Stage { start }),
            Finding::Stage(Err(problem)) => return Reply::refuse(problem),
            Finding::CannotShuffle => {
                self.no_automatic_shuffle = true;
                if self.awaited.take_if(|awaited| *awaited == Awaited::Shuffle).is_some() {
                    return Reply::refuse(say!("link.cannot-shuffle"));
                }
            }
        }
        Reply::default()
    }

    fn wait(&self) -> Option<Wait> {
        (self.awaited.is_some() || self.is_about_to_shuffle()).then_some(Wait::Solver)
    }

    fn stop_waiting(&mut self) {
        (self.awaited, self.no_automatic_shuffle) = (None, true);
    }
}

impl Link {
    /// The board after `depth` steps, where no shuffle has come since.
    fn board_at(&self, depth: usize) -> Board {
        let mut board = self.board.clone();
        for step in self.done[depth..].iter().rev() {
            if let Undoable::Pair { removal, .. } = step {
                board.restore(removal);
            }
        }
        board
    }

    /// A job for the verdict after `depth` steps, starting from the last solution before it.
    pub(super) fn ask(&self, depth: usize) -> Request {
        let anchor = self.last_winnable(depth).unwrap_or(depth);
        let board = self.board_at(anchor);
        let solution = self.known[anchor].solution().unwrap_or_default().to_vec();
        let played = (anchor..depth).filter_map(|depth| self.pair_at(depth)).collect();
        let traces = depth < self.done.len();
        Request::new(&board, Question::Verdict { depth, solution, played, traces })
    }

    fn give_hint(&mut self) -> Reply<Move> {
        let certain = self.verdict().solution().is_some();
        let pair = match self.verdict() {
            Known::Lost => None,
            known => known.solution().unwrap_or_else(|| self.pairs()).first().copied(),
        };
        let Some(pair @ Pair(first, second)) = pair else {
            return Reply::refuse_silently();
        };
        if self.is_puzzle() && certain && self.hint.is_none() {
            (self.hint, self.selected) = (Some(Hint { pair, certain, is_nudge: true }), None);
            return Reply::act(Act::Assist);
        }
        let act = self.hint.is_none_or(|hint| hint.is_nudge).then_some(if certain {
            Act::Move(Move::Hint { pair })
        } else {
            Act::Assist
        });
        self.hint = Some(Hint { pair, certain, is_nudge: false });
        self.selected = None;
        let note = match certain {
            true => say!("link.hint-marked").or_named(say!("link.hint", first, second)),
            false => say!("link.uncertain-hint-marked").or_named(say!(
                "link.uncertain-hint",
                first,
                second
            )),
        };
        Reply { act, ..Reply::default() }.noting(Tone::Plain, note).looking_at(first)
    }

    fn rewind(&self, depth: usize, sure: bool, at: Millis) -> Reply<Move> {
        let moves = self.done.len() - depth;
        let reply = self.undo_moves(moves, at);
        match self.pair_at(depth).filter(|_| sure) {
            _ if reply.refused => reply,
            // Its remark says why, for as long as that holds.
            Some(Pair(first, _)) if self.trap.is_some() => reply.looking_at(first),
            Some(Pair(first, second)) => reply
                .noting(
                    Tone::Good,
                    say!("link.rewound-before-marked", moves).or_named(say!(
                        "link.rewound-before",
                        moves,
                        first,
                        second
                    )),
                )
                .looking_at(first),
            None => reply.noting(Tone::Good, say!("link.rewound", moves)),
        }
    }
}
