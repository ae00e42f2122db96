//! Playing a replay event by event, and counting its clicks as the ranking sites do.

use std::collections::BTreeSet;

use super::board::ReplayBoard;
use super::buttons::{Buttons, Click};
use super::{Button, Clicks, Figures, Mouse, MouseEvent, Replay};
use crate::Cell;
use crate::mines::{Change, Field, Mark, Outcome, Seen};

/// What an event did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Nothing: it was a move, half a click, or a wasted click.
    Nothing,
    /// It opened this cell, which may have been a mine.
    Opened(Cell),
    /// It opened the cells around this one, among which may have been a mine.
    Chorded(Cell),
    /// It gave this cell a flag or a question mark, or took one away.
    Marked(Cell, Mark),
}

/// An event that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PlayedEvent {
    /// The event.
    pub event: MouseEvent,
    /// What it did.
    pub effect: Effect,
}

/// A replay at one moment. As an iterator, it plays the next event.
///
/// The rules are those of the recording programs: flags can precede the first click, an opening
/// leaves the flags in it alone, and only opening every safe cell wins.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    board: ReplayBoard,
    played: usize,
    now: u32,
    started: Option<u32>,
    ended: Option<u32>,
    buttons: Buttons,
    clicks: Clicks,
    effective: Clicks,
    ever_flagged_mines: BTreeSet<Cell>,
    /// The right button's press marked nothing, so it is no click of its own if a chord follows.
    right_may_be_chord: bool,
}

impl Playback {
    pub(super) fn new(replay: Replay) -> Self {
        Self {
            board: ReplayBoard::new(replay.layout.clone()),
            replay,
            played: 0,
            now: 0,
            started: None,
            ended: None,
            buttons: Buttons::default(),
            clicks: Clicks::default(),
            effective: Clicks::default(),
            ever_flagged_mines: BTreeSet::new(),
            right_may_be_chord: false,
        }
    }

    /// Plays the next event, and makes `field` show the same. That field must have this layout, no
    /// win by flags, and no other moves.
    pub fn play_into(&mut self, field: &mut Field) -> Option<(Effect, Change)> {
        let before = self.board.opened.len();
        let (effect, mut change) = (self.next()?.effect, Change::default());
        let marked = match effect {
            Effect::Nothing => return Some((effect, change)),
            Effect::Marked(cell, _) => Some(cell),
            _ => None,
        };
        (change.opened, change.exploded) = (self.board.opened[before..].into(), self.board.fatal);
        let cells = change.opened.iter().chain(&marked).map(|&cell| (cell, self.board.cells[cell]));
        field.mirror(&Vec::from_iter(cells), &change, self.board.bbbv_solved);
        Some((effect, change))
    }

    /// The events played so far. The last has the pointer's place, and those before it its trail.
    pub fn played(&self) -> &[MouseEvent] {
        &self.replay.events[..self.played]
    }

    /// How the game stands. One that was given up is still `Playing` at its end.
    pub fn outcome(&self) -> Outcome {
        self.board.outcome()
    }

    /// The figures so far.
    pub fn figures(&self) -> Figures {
        let millis = self.started.map_or(0, |start| self.ended.unwrap_or(self.now) - start);
        let (bbbv, solved) = (self.board.units.count(), self.board.bbbv_solved);
        Figures::new(millis.into(), bbbv, solved, self.clicks, self.effective)
    }

    fn apply(&mut self, event: MouseEvent) -> Effect {
        let click = self.buttons.follow(event.mouse);
        self.replay.rules.question_marks ^= event.mouse == Mouse::ToggleQuestionMarks;
        if self.ended.is_some() {
            return Effect::Nothing;
        }
        let cell = event.point.cell(self.board.layout.size());
        let is_flag = |cell| self.board.cells[cell] == Seen::Flag;
        let is_open = |cell| matches!(self.board.cells[cell], Seen::Open(_));
        let effect = match click {
            Some(Click::Left) if self.replay.rules.left_chords && cell.is_some_and(is_open) => {
                self.chord(cell)
            }
            Some(Click::Left) => self.open(cell),
            Some(Click::Right) => {
                let effect = self.mark(cell);
                self.right_may_be_chord = effect.is_none();
                effect
            }
            Some(Click::Both) => {
                let taken_back = usize::from(std::mem::take(&mut self.right_may_be_chord));
                self.clicks.right = self.clicks.right.saturating_sub(taken_back);
                self.chord(cell)
            }
            Some(Click::Middle) => self.chord(cell),
            None if event.mouse == Mouse::EarlyFlag && !cell.is_none_or(is_flag) => self.mark(cell),
            None => None,
        };
        self.right_may_be_chord &= self.buttons.is_down(Button::Right);
        if self.started.is_none() && self.board.marks == 0 {
            // Clicks before the game count only while they have left something on the board.
            (self.clicks, self.effective) = Default::default();
            self.ever_flagged_mines.clear();
        }
        if self.outcome() != Outcome::Playing {
            self.ended = Some(self.now);
        }
        effect.unwrap_or(Effect::Nothing)
    }

    fn open(&mut self, cell: Option<Cell>) -> Option<Effect> {
        self.clicks.left += 1;
        let cell = cell.filter(|&cell| self.board.open(cell))?;
        self.started.get_or_insert(self.now);
        self.effective.left += usize::from(!self.board.layout.is_mine(cell));
        Some(Effect::Opened(cell))
    }

    fn mark(&mut self, cell: Option<Cell>) -> Option<Effect> {
        self.clicks.right += 1;
        let cell = cell?;
        let mark = self.board.cycle_mark(cell, self.replay.rules.question_marks)?;
        if mark == Mark::Flag && self.board.layout.is_mine(cell) {
            self.effective.right += usize::from(self.ever_flagged_mines.insert(cell));
        }
        Some(Effect::Marked(cell, mark))
    }

    /// A chord off the board is called off, and so is no click.
    fn chord(&mut self, cell: Option<Cell>) -> Option<Effect> {
        let cell = cell?;
        self.clicks.double += 1;
        let has_opened = self.board.chord(cell);
        self.effective.double += usize::from(has_opened);
        has_opened.then_some(Effect::Chorded(cell))
    }
}

impl Iterator for Playback {
    type Item = PlayedEvent;

    #[inline]
    fn next(&mut self) -> Option<PlayedEvent> {
        let event = *self.replay.events.get(self.played)?;
        (self.played, self.now) = (self.played + 1, event.millis);
        let effect = if event.mouse == Mouse::Move { Effect::Nothing } else { self.apply(event) };
        Some(PlayedEvent { event, effect })
    }
}
