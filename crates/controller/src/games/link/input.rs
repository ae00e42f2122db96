//! The selection state machine, and what else the player can ask of a Link game.

use lianlian_core::Cell;
use lianlian_core::link::{Pair, Refusal};

use super::known::Known;
use super::rules::{Move, Options};
use super::state::{Awaited, Link, Undoable};
use crate::api::Cue;
use crate::api::view::Route;
use crate::games::seam::{Act, Intent, Interpret, Reply, Standing, Status};
use crate::say;
use crate::text::{Millis, Phrase};

fn no_tile(cell: Cell) -> Phrase {
    say!("link.no-tile-there").or_named(say!("link.no-tile", cell))
}

impl Interpret for Link {
    fn interpret(&mut self, intent: Intent, at: Millis, _: &Options) -> Reply<Move> {
        self.detour = None;
        match intent {
            Intent::Undo => self.undo_moves(self.last_move(), at),
            Intent::Redo if self.undone.is_empty() => Reply::refuse(say!("play.nothing-to-redo")),
            Intent::Redo => Reply::act(Act::Redo),
            Intent::NextStage if self.next_rules().is_some() => self.wait_for(Awaited::Stage),
            _ if self.standing() == Standing::Cleared => Reply::refuse(say!("arcade.go-on")),
            _ if self.standing().is_over() => Reply::refuse(say!("play.over")),
            Intent::Use(item, on) => self.use_item(item, on),
            // The screen says who has frozen the player.
            _ if self.is_frozen(at) => {
                Reply::refuse_silently().cueing(Cue::Refused(intent.cells().collect()))
            }
            Intent::Pick(cell) | Intent::Click(cell) => self.pick(cell),
            Intent::Pair(first, second) => {
                self.selected = None;
                self.try_pair(Pair(first, second))
            }
            // A slow hand's tap is a long press, and must pick all the same.
            Intent::Hold(cell) if self.selected != Some(cell) => {
                self.marked_kind = self.kind_at(cell);
                self.pick(cell)
            }
            Intent::Mark(cell) | Intent::Hold(cell) | Intent::Chord(cell) => self.mark_kind(cell),
            Intent::MarkedNothing(_) => Reply::default(),
            Intent::Hint => self.ask_hint(),
            Intent::Shuffle if self.is_puzzle() => Reply::refuse(say!("puzzle.no-shuffle")),
            Intent::Shuffle if self.shuffles_left() == Some(0) => {
                Reply::refuse(say!("link.no-shuffles"))
            }
            Intent::Shuffle => self.wait_for(Awaited::Shuffle),
            Intent::Rewind if matches!(self.verdict(), Known::Lost) => {
                self.wait_for(Awaited::Rewind)
            }
            Intent::Rewind => Reply::refuse(say!("link.nothing-to-rewind")),
            Intent::NextStage if self.stage.is_some() => Reply::refuse(say!("arcade.not-cleared")),
            Intent::NextStage => Reply::refuse(say!("arcade.no-run")),
            Intent::Odds | Intent::HintBack | Intent::MarkMode => {
                Reply::refuse(say!("play.not-in-this-game"))
            }
        }
    }
}

impl Link {
    fn pick(&mut self, cell: Cell) -> Reply<Move> {
        if let Some(reason) = self.hindrance(cell) {
            return Reply::refuse_gently(reason).cueing(Cue::Refused(vec![cell]));
        } else if self.kind_at(cell).is_none() {
            return Reply::refuse_gently(no_tile(cell));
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

    fn try_pair(&mut self, pair: Pair) -> Reply<Move> {
        let Err(refusal) = self.board.link(pair) else { return Reply::play(Move::Remove { pair }) };
        let reason = match refusal {
            Refusal::NoTile(cell) => self.hindrance(cell).unwrap_or_else(|| no_tile(cell)),
            Refusal::SameTile => say!("link.same-tile"),
            Refusal::DifferentKinds => say!("link.different-kinds"),
            Refusal::TooManyTurns(path) => {
                let corners = path.corners().to_vec();
                self.detour = Some(Route { corners, legal: false, is_hint: false });
                say!("link.too-many-turns", turns = path.turns())
            }
            Refusal::WalledIn { tile, .. } => {
                say!("link.no-path").or_named(say!("link.walled-in", cell = tile))
            }
        };
        // Trying a pair is how the game is played, so a refusal is no alarm.
        Reply::refuse_gently(reason).cueing(Cue::Refused(vec![pair.0, pair.1]))
    }

    fn mark_kind(&mut self, cell: Cell) -> Reply<Move> {
        let kind = self.kind_at(cell);
        if kind.is_none() && self.marked_kind.is_none() {
            return Reply::refuse(no_tile(cell));
        }
        self.marked_kind = kind.filter(|&kind| self.marked_kind != Some(kind));
        Reply::default()
    }

    fn ask_hint(&mut self) -> Reply<Move> {
        // A hint that is already on show, and the news that the position is lost, are free.
        let is_free = self.hint.is_some() || matches!(self.verdict(), Known::Lost);
        if !is_free && self.hints_left() == Some(0) {
            return Reply::refuse(say!("link.no-hints"));
        }
        self.wait_for(Awaited::Hint)
    }

    pub(super) fn wait_for(&mut self, awaited: Awaited) -> Reply<Move> {
        self.awaited = Some(awaited);
        Reply::default()
    }

    /// The number of steps in the player's last move.
    pub(super) fn last_move(&self) -> usize {
        match self.done[..] {
            [] | [Undoable::Shuffle { automatic: true, .. }] => 0,
            [.., Undoable::Shuffle { automatic: true, .. }] => 2,
            _ => 1,
        }
    }

    pub(super) fn undo_moves(&self, moves: usize, at: Millis) -> Reply<Move> {
        if moves == 0 {
            Reply::refuse(say!("play.nothing-to-undo"))
        } else if !self.has_time_to_undo(moves, at) {
            Reply::refuse(say!("link.no-time-to-undo"))
        } else {
            Reply::act(Act::Undo { moves })
        }
    }
}
