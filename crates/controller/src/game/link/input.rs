//! The selection state machine, and what else the player can ask of a Link game.

use lianlian_core::Cell;
use lianlian_core::link::{self, Pair, Refusal};

use super::knowledge::Known;
use super::tally::left;
use super::{Link, Step, Trouble, Wish};
use crate::game::{Game, Intent, Reply, Standing};
use crate::journal::{Act, Millis};
use crate::view::{Route, Tone};
use crate::{Cue, say};

impl Link {
    pub(super) fn answer(&mut self, intent: Intent, at: Millis) -> Reply {
        self.trouble = Trouble::default();
        match intent {
            Intent::Undo => self.undo_moves(self.last_move(), at),
            Intent::Redo if self.undone.is_empty() => Reply::refuse(say!("play.nothing-to-redo")),
            Intent::Redo => Reply::act(Act::Redo),
            _ if self.standing().is_over() => Reply::refuse(say!("play.over")),
            Intent::Pick(cell) => self.pick(cell),
            Intent::Pair(first, second) => {
                self.selected = None;
                self.try_pair(Pair(first, second))
            }
            Intent::Mark(cell) | Intent::Chord(cell) => self.mark_kind(cell),
            Intent::Hint => self.ask_hint(),
            Intent::Shuffle if left(self.rules.shuffles, self.tally.shuffles) == Some(0) => {
                Reply::refuse(say!("link.no-shuffles"))
            }
            Intent::Shuffle => {
                self.propose_shuffle(false).unwrap_or(Reply::refuse(say!("link.cannot-shuffle")))
            }
            Intent::Rewind if matches!(self.verdict(), Known::Lost) => self.wish_for(Wish::Rewind),
            Intent::Rewind => Reply::refuse(say!("link.nothing-to-rewind")),
            Intent::Odds => Reply::refuse(say!("play.not-in-this-game")),
        }
    }

    fn pick(&mut self, cell: Cell) -> Reply {
        if self.kind_at(cell).is_none() {
            return Reply { refused: true, ..Reply::default() }
                .noting(Tone::Plain, say!("link.no-tile", cell));
        }
        match self.selected.replace(cell) {
            None => Reply::default().cueing(Cue::Selected(cell)),
            Some(first) if first == cell => {
                self.selected = None;
                Reply::default()
            }
            Some(first) => self.try_pair(Pair(first, cell)),
        }
    }

    fn try_pair(&mut self, pair: Pair) -> Reply {
        let Err(refusal) = self.board.link(pair) else { return Reply::act(Act::Remove { pair }) };
        let reason = match refusal {
            Refusal::NoTile(cell) => say!("link.no-tile", cell),
            Refusal::SameTile => say!("link.same-tile"),
            Refusal::DifferentKinds => say!("link.different-kinds"),
            Refusal::TooManyTurns(path) => {
                self.trouble.route = Some(Route { corners: path.corners().to_vec(), legal: false });
                say!("link.too-many-turns", turns = path.turns())
            }
            Refusal::WalledIn { tile, by } => {
                self.trouble.cells = by;
                say!("link.walled-in", cell = tile)
            }
        };
        Reply::refuse(reason).cueing(Cue::Refused(vec![pair.0, pair.1]))
    }

    fn mark_kind(&mut self, cell: Cell) -> Reply {
        let kind = self.kind_at(cell);
        if kind.is_none() && self.marked_kind.is_none() {
            return Reply::refuse(say!("link.no-tile", cell));
        }
        self.marked_kind = kind.filter(|&kind| self.marked_kind != Some(kind));
        Reply::default()
    }

    fn ask_hint(&mut self) -> Reply {
        // A hint that is already on show, and the news that the position is lost, are free.
        let is_free = self.hint.is_some() || matches!(self.verdict(), Known::Lost);
        if !is_free && left(self.rules.hints, self.tally.hints) == Some(0) {
            return Reply::refuse(say!("link.no-hints"));
        }
        self.wish_for(Wish::Hint)
    }

    fn wish_for(&mut self, wish: Wish) -> Reply {
        self.wish = Some(wish);
        Reply::default()
    }

    pub(super) fn propose_shuffle(&self, automatic: bool) -> Option<Reply> {
        let nth = (u64::from(self.tally.shuffles) << 32) + self.done.len() as u64 + 1;
        let deal = link::shuffle(&self.board, self.seed.nth(nth))?;
        let act = Act::Shuffle {
            board: deal.board.squares().clone(),
            solution: deal.solution,
            automatic,
        };
        let note = if automatic { say!("link.shuffled-itself") } else { say!("link.shuffled") };
        Some(Reply::act(act).noting(Tone::Plain, note))
    }

    pub(super) fn wants_automatic_shuffle(&self) -> bool {
        self.standing() == Standing::Stuck && self.rules.shuffles_by_itself()
    }

    /// The number of steps in the player's last move.
    pub(super) fn last_move(&self) -> usize {
        match self.done[..] {
            [] | [Step::Shuffle { automatic: true, .. }] => 0,
            [.., Step::Shuffle { automatic: true, .. }] => 2,
            _ => 1,
        }
    }

    pub(super) fn undo_moves(&self, moves: usize, at: Millis) -> Reply {
        if moves == 0 {
            Reply::refuse(say!("play.nothing-to-undo"))
        } else if !self.has_time_to_undo(moves, at) {
            Reply::refuse(say!("link.no-time-to-undo"))
        } else {
            Reply::act(Act::Undo { moves })
        }
    }
}
