//! What the player sees of a Mines game.

use lianlian_core::Cell;
use lianlian_core::mines::{Advice, Seen};

use super::{Mines, Step};
use crate::game::{Game, Note, Offer, Standing, Stat};
use crate::journal::{Act, Millis};
use crate::view::{Face, Icon, Mark, Square, Tone};
use crate::words::stopwatch_face;
use crate::{Action, Phrase, say};

impl Mines {
    fn is_mine(&self, cell: Cell) -> Option<bool> {
        Some(self.field.layout()?.is_mine(cell))
    }

    pub(super) fn is_flagged_wrongly(&self, cell: Cell) -> bool {
        self.field.seen(cell) == Seen::Flag && self.is_mine(cell) == Some(false)
    }

    /// The field knows of no clock, so a loss on time uncovers its mines here.
    pub(super) fn seen(&self, cell: Cell) -> Seen {
        match self.field.seen(cell) {
            Seen::Covered | Seen::Question
                if self.timed_out && self.is_mine(cell) == Some(true) =>
            {
                Seen::Mine
            }
            Seen::Flag if self.timed_out && self.is_flagged_wrongly(cell) => Seen::WrongFlag,
            seen => seen,
        }
    }

    pub(super) fn shown_square(&self, cell: Cell) -> Square {
        let face = match self.seen(cell) {
            Seen::Covered => Face::Covered,
            Seen::Flag => Face::Flag,
            Seen::Question => Face::Question,
            Seen::Open(number) => Face::Number(number),
            Seen::Mine => Face::Mine,
            Seen::Fatal => Face::Exploded,
            Seen::WrongFlag => Face::WrongFlag,
        };
        let mark = self.hint.as_ref().and_then(|hint| match cell {
            _ if cell == hint.cell => Some(Mark::Hint),
            _ if hint.numbers.contains(&cell) => Some(Mark::Related),
            _ => hint.mines.contains(&cell).then_some(Mark::Danger),
        });
        let odds =
            self.odds.as_ref().filter(|_| self.shows_odds && !matches!(face, Face::Number(_)));
        Square { face, mark, odds: odds.map(|odds| percent(odds.grid()[cell])) }
    }

    pub(super) fn stats(&self, at: Millis) -> Vec<Stat> {
        let left = self.field.mines() as i64 - self.field.flags() as i64;
        let left = if self.standing() == Standing::Won { 0 } else { left };
        let mut stats = vec![Stat::new(Icon::Mine, say!("figure.mines"), left)];
        if self.standing() == Standing::Won {
            let (bbbv, speed, efficiency) = self.performance(at);
            stats.extend([
                Stat::new(Icon::Tiles, say!("figure.bbbv"), bbbv),
                Stat::new(Icon::Speed, say!("figure.speed"), speed),
                Stat::new(Icon::Star, say!("figure.efficiency"), efficiency),
            ]);
        }
        stats
    }

    /// The 3BV opened, and that over seconds and over clicks.
    fn performance(&self, at: Millis) -> (usize, String, String) {
        let bbbv = self.field.opened_bbbv();
        let speed =
            if at == 0 { "-".into() } else { format!("{:.2}", bbbv as f64 * 1000.0 / at as f64) };
        (bbbv, speed, format!("{:.0}%", bbbv as f64 * 100.0 / self.clicks.max(1) as f64))
    }

    pub(super) fn buttons(&self) -> Vec<Offer> {
        let undo = Offer::new(Action::Undo).enabled(!self.done.is_empty());
        match self.standing() {
            Standing::Lost if !self.timed_out => vec![undo],
            Standing::Won | Standing::Lost => Vec::new(),
            _ => vec![
                Offer::new(Action::Mark),
                Offer::new(Action::Hint),
                Offer::new(Action::Odds).active(self.shows_odds),
                undo,
                Offer::new(Action::Redo).enabled(!self.undone.is_empty()),
            ],
        }
    }

    pub(super) fn comment(&self, at: Millis) -> Option<Note> {
        let (tone, text) = match self.standing() {
            Standing::Won => {
                let (bbbv, speed, efficiency) = self.performance(at);
                (Tone::Good, say!("mines.won", time = stopwatch_face(at), bbbv, speed, efficiency))
            }
            Standing::Lost if self.timed_out => (Tone::Bad, say!("mines.timed-out")),
            Standing::Lost => (Tone::Bad, self.cause_of_loss()?.then(self.alternative())),
            _ if self.shows_odds && self.odds.as_ref().is_some_and(|odds| !odds.is_exact()) => {
                (Tone::Plain, say!("mines.odds-estimated"))
            }
            _ if self.shows_odds && self.field.layout().is_some() => {
                (Tone::Plain, say!("mines.odds"))
            }
            Standing::Ready if self.field.layout().is_none() && self.rules.no_guess => {
                (Tone::Plain, say!("mines.ready-no-guess"))
            }
            Standing::Ready if self.field.layout().is_none() => (Tone::Plain, say!("mines.ready")),
            _ => return None,
        };
        Some(Note { tone, text })
    }

    fn cause_of_loss(&self) -> Option<Phrase> {
        let Step { act, change, .. } = self.done.last()?;
        let mine = change.exploded()?;
        let Act::Chord { cell } = *act else { return Some(say!("mines.hit", mine)) };
        let flag =
            self.size().neighbours(cell).find(|&near| self.field.seen(near) == Seen::WrongFlag)?;
        Some(say!("mines.chord-hit", flag, mine))
    }

    fn alternative(&self) -> Option<Phrase> {
        Some(match self.advice.as_ref()? {
            Advice::Safe(deduction) => say!("mines.was-safe", cell = deduction.cell),
            Advice::Guess { exact: true, .. } => say!("mines.was-guess"),
            Advice::Guess { exact: false, .. } => say!("mines.was-unknown"),
        })
    }
}

/// Rounds so that only a certainty shows as 0 or 100.
fn percent(chance: f64) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}
