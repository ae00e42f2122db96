//! Carrying out journal entries: the only code that changes a Link game.

use std::sync::Arc;

use lianlian_core::link::{Board, Pair, Removal, Special, Square};

use super::faces::{faces, first_face};
use super::known::Known;
use super::remark::praise;
use super::rules::{Initial, Move};
use super::score::Score;
use super::state::{Awaited, Hint, Link, PackedBoard, Undoable};
use crate::api::{BattleItem, Cue};
use crate::games::seam::{Act, Effect, Moves, StartContext, Status};
use crate::say;
use crate::sort::Sort as _;
use crate::text::{Millis, Phrase};

impl Moves for Link {
    fn begin(initial: &Initial, context: StartContext) -> Result<Self, Phrase> {
        let board = initial.lay()?;
        let faces = faces(&board)?;
        let known = match &initial.solution {
            Some(solution) if !board.is_cleared_by(solution) => {
                return Err(say!("file.false-solution"));
            }
            Some(solution) => Known::winnable(solution),
            None => Known::Unasked,
        };
        let mut link = Self {
            initial: Arc::new(initial.clone()),
            seed: context.seed.into(),
            is_guided: context.is_guided,
            is_race: context.is_race,
            moved_at: 0,
            first_face: if context.is_given { 0 } else { first_face(&board, faces.len()) },
            stage: context.is_run.then_some(1),
            faces,
            board,
            pairs: Default::default(),
            is_stuck: false,
            done: Vec::new(),
            known: vec![known],
            undone: Vec::new(),
            trap: None,
            score: Score::new(context.version),
            timed_out: false,
            battle: context.has_items.then(Box::default),
            gifts: Vec::new(),
            gifts_laid: 0,
            selected: None,
            marked_kind: None,
            hint: None,
            detour: None,
            awaited: None,
            no_automatic_shuffle: false,
        };
        link.settle();
        link.awaited = (initial.solution.is_none() && context.is_given).then_some(Awaited::Check);
        Ok(link)
    }

    fn apply(&mut self, act: Act<Move>, at: Millis) -> Option<Vec<Cue>> {
        if self.timed_out {
            return None;
        }
        let cues = match act {
            Act::Move(Move::Remove { pair }) if !self.is_frozen(at) => self.remove(pair, at)?,
            Act::Move(Move::Shuffle { board, specials, solution, automatic }) => {
                let board =
                    Board::new(board, self.board.rules()).ok()?.with_specials(&specials).ok()?;
                vec![self.shuffle(board, &solution, automatic, at)?]
            }
            Act::Move(Move::Hint { pair }) => return self.charge_hint(pair).then(Vec::new),
            Act::Move(Move::Compass { pair }) => return self.point_compass(pair),
            Act::Battle(act) => return self.apply_to_battle(act, at),
            Act::Move(Move::Stage { start }) => {
                return self.enter_stage(&start, at).map(|()| vec![Cue::Scene]);
            }
            Act::Undo { moves } => vec![self.undo(moves, at)?],
            Act::Redo => self.redo()?,
            Act::Calm => {
                self.score.is_calm = true;
                return Some(Vec::new());
            }
            Act::TimeUp => {
                self.timed_out = true;
                Vec::new()
            }
            _ => return None,
        };
        self.moved_at = at;
        self.settle();
        if self.board.tiles() == 0 {
            self.score.award_time(&self.initial.rules, at);
        }
        Some(cues)
    }

    fn effect(own: &Move) -> Effect {
        match own {
            Move::Remove { pair } => Effect::Changes(Some(pair.1)),
            Move::Hint { pair } => Effect::Helps(pair.1),
            Move::Shuffle { .. } => Effect::Changes(None),
            Move::Stage { .. } => Effect::Replaces,
            Move::Compass { .. } => Effect::Counts,
        }
    }

    fn initial(&self) -> Option<Initial> {
        Some(Initial::clone(&self.initial))
    }
}

impl Link {
    /// Looks at the board once its tiles have moved, and forgets what pointed at the old one.
    fn settle(&mut self) {
        self.pairs.take();
        self.is_stuck =
            self.board.tiles() > 0 && self.verdict().solution().is_none() && !self.board.has_pair();
        if self.is_stuck {
            self.known[self.done.len()] = Known::Lost;
        }
        self.score.time_bonus = 0;
        (self.detour, self.no_automatic_shuffle) = (None, false);
        (self.selected, self.marked_kind, self.hint, self.awaited) = (None, None, None, None);
        self.lay_gifts();
    }

    fn pack(&self, board: &Board) -> Arc<PackedBoard> {
        let squares = board.squares().map(|&square| match square {
            Square::Empty => 0,
            Square::Wall => 1,
            Square::Tile(kind) => 2 + self.face_number(kind),
        });
        Arc::new(PackedBoard { squares, specials: board.specials() })
    }

    /// Changes places with the board on the other side of a shuffle.
    fn swap_board(&mut self, other: &mut Arc<PackedBoard>) -> Option<()> {
        let squares = other.squares.map(|&packed| match packed {
            0 => Square::Empty,
            1 => Square::Wall,
            face => Square::Tile(self.faces[usize::from(face) - 2]),
        });
        let board =
            Board::new(squares, self.board.rules()).ok()?.with_specials(&other.specials).ok()?;
        (*other, self.board) = (self.pack(&self.board), board);
        Some(())
    }

    fn remove(&mut self, pair: Pair, at: Millis) -> Option<Vec<Cue>> {
        let removal = self.board.remove(pair).ok()?;
        let (points, streak) = self.score.link(&self.initial.rules.scoring, at);
        let cues = self.linked(&removal, points, streak);
        self.earn_items(&removal, streak, at);
        self.take_step(
            Undoable::Pair { removal: Arc::new(removal), points },
            self.verdict().after(pair),
        );
        Some(cues)
    }

    fn linked(&self, removal: &Removal, points: u64, streak: u32) -> Vec<Cue> {
        let (corners, slides) = (removal.path.corners().to_vec(), removal.slides.clone());
        let (face, combo) = (self.face(removal.kind), self.rules().scoring.combo(streak));
        let praise =
            praise(streak).filter(|word| praise(streak - 1).as_ref() != Some(word)).map(Box::new);
        let linked = Cue::Linked { corners, face, slides, points, combo, streak, praise };
        [linked].into_iter().chain(self.special_cues(&removal.specials)).collect()
    }

    fn shuffle(
        &mut self,
        board: Board,
        solution: &[Pair],
        automatic: bool,
        at: Millis,
    ) -> Option<Cue> {
        let allowed = match automatic {
            true => self.shuffle_due().is_some_and(|due| due <= at),
            false => self.shuffles_left() != Some(0) || self.holds(BattleItem::Shuffle),
        };
        if !allowed
            || board.tiles() == 0
            || !is_rearranged(&self.board, &board)
            || !board.is_cleared_by(solution)
        {
            return None;
        }
        // The gifts are laid anew.
        self.gifts_laid -= self.gifts.drain(..).count();
        if !automatic && let Some(battle) = &mut self.battle {
            battle.spend(BattleItem::Shuffle);
        } else if !automatic {
            self.score.shuffles += 1;
            self.score.charge(self.rules().scoring.shuffle_cost.into());
        }
        let other = self.pack(&self.board);
        self.board = board;
        self.take_step(Undoable::Shuffle { other, automatic }, Known::winnable(solution));
        Some(Cue::Shuffled)
    }

    fn take_step(&mut self, step: Undoable, known: Known) {
        self.trap.take_if(|trap| trap.depth >= self.done.len());
        self.done.push(step);
        self.known.push(known);
        self.undone.clear();
    }

    /// Whether taking back `moves` steps, and the time that they won, leaves any time `at`.
    pub(super) fn has_time_to_undo(&self, moves: usize, at: Millis) -> bool {
        let pairs =
            self.done.iter().rev().take(moves).filter(|step| matches!(step, Undoable::Pair { .. }));
        self.score
            .time_allowed(self.rules(), pairs.count() as u64)
            .is_none_or(|allowed| at < allowed)
    }

    fn undo(&mut self, moves: usize, at: Millis) -> Option<Cue> {
        if !(1..=self.done.len()).contains(&moves) || !self.has_time_to_undo(moves, at) {
            return None;
        }
        for _ in 0..moves {
            let (mut step, known) = self.done.pop().zip(self.known.pop())?;
            match &mut step {
                Undoable::Pair { removal, points } => {
                    self.board.restore(removal);
                    *points = self.score.take_back(*points);
                }
                Undoable::Shuffle { other, .. } => self.swap_board(other)?,
            }
            self.undone.push((step, known));
        }
        self.score.end_combo();
        Some(Cue::Jumped)
    }

    fn redo(&mut self) -> Option<Vec<Cue>> {
        let mut cues = self.redo_step()?;
        if let Some((Undoable::Shuffle { automatic: true, .. }, _)) = self.undone.last() {
            cues.extend(self.redo_step().into_iter().flatten());
        }
        Some(cues)
    }

    fn redo_step(&mut self) -> Option<Vec<Cue>> {
        let (mut step, known) = self.undone.pop()?;
        let cues = match &mut step {
            Undoable::Pair { removal, points } => {
                self.board.remove(removal.pair).ok()?;
                self.score.give(*points);
                self.linked(removal, *points, 1)
            }
            Undoable::Shuffle { other, .. } => {
                self.swap_board(other)?;
                vec![Cue::Shuffled]
            }
        };
        self.done.push(step);
        self.known.push(known);
        Some(cues)
    }

    fn charge_hint(&mut self, pair: Pair) -> bool {
        let allowed = self.hints_left() != Some(0) && self.board.can_link(pair);
        if allowed && !self.standing().is_settled() {
            self.score.hints += 1;
            self.score.charge(self.rules().scoring.hint_cost.into());
            self.hint = Some(Hint { pair, certain: true, is_nudge: false });
        }
        allowed
    }
}

/// Whether two boards have the same walls and the same tiles. A shuffle may take crates away.
fn is_rearranged(before: &Board, after: &Board) -> bool {
    let is_wall = |board: &Board, cell| board.squares()[cell] == Square::Wall;
    let keeps_walls = |cell| match before.special(cell) {
        Some(Special::Crate) => !is_wall(after, cell) || after.special(cell).is_some(),
        _ => {
            is_wall(before, cell) == is_wall(after, cell)
                && after.special(cell) != Some(Special::Crate)
        }
    };
    let tiles = |board: &Board| {
        let mut kinds: Vec<_> =
            board.squares().iter().filter_map(|(_, square)| square.kind()).collect();
        kinds.order_by(Ord::cmp);
        kinds
    };
    before.size() == after.size()
        && before.size().cells().all(keeps_walls)
        && tiles(before) == tiles(after)
}
