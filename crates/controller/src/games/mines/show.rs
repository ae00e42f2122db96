//! What the player sees of a Mines game.

use lianlian_core::mines::Seen;
use lianlian_core::{Cell, Grid};

use super::hint::Ground;
use super::rules::Move;
use super::state::{Mines, Step};
use crate::api::view::{Face, Icon, Mark, Square, Surface, Tone};
use crate::api::{Action, Facts};
use crate::games::seam::{Note, Offer, Show, Standing, Stat, Status};
use crate::say;
use crate::text::{Millis, Phrase, stopwatch_face};

impl Show for Mines {
    fn surface(&self) -> Surface {
        Surface::Field
    }

    fn first_cursor(&self) -> Cell {
        self.first.unwrap_or(self.size().centre())
    }

    fn square(&self, cell: Cell) -> Square {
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
        Square { face, mark, odds: odds.map(|odds| odds.percents[cell]) }
    }

    /// The true open cells would tell a rival which are safe, so this is a patch of their size.
    fn glimpse(&self, cell: Cell) -> Face {
        let size = self.size();
        let away =
            |at: u8, length: usize| (2.0 * (f32::from(at) + 0.5) / length as f32 - 1.0).abs();
        let within = away(cell.col, size.width()).max(away(cell.row, size.height())).powi(2);
        let done = self.opened as f32 / (self.opened + self.left()).max(1) as f32;
        if within < done { Face::Number(0) } else { Face::Covered }
    }

    fn figures_change(&self, at: Millis) -> Option<Millis> {
        self.frozen_for(at).map(|left| at + (left - 1) % 1000 + 1)
    }

    fn figures(&self, at: Millis) -> Vec<Stat> {
        let left = self.field.mines() as i64 - self.field.flags() as i64;
        let left = if self.standing() == Standing::Won { 0 } else { left };
        let timer = self.frozen_for(at).map(|left| left as f32 / Self::FREEZE as f32);
        let mut stats = vec![Stat { timer, ..Stat::new(Icon::Mine, say!("figure.mines"), left) }];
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

    fn achievements(&self, at: Millis) -> Vec<Stat> {
        self.figures(at).split_off(1)
    }

    fn speaks_for_itself(&self) -> bool {
        self.standing() == Standing::Lost && !self.timed_out
    }

    fn offers(&self) -> Vec<Offer> {
        let is_on = !self.standing().is_over();
        vec![
            Offer::new(Action::Mark).enabled(is_on).active(is_on && self.flag_mode),
            Offer::new(Action::Hint).enabled(is_on),
            Offer::new(Action::Odds).enabled(is_on).active(is_on && self.shows_odds),
            Offer::new(Action::Undo).enabled(!self.timed_out && !self.done.is_empty()),
            Offer::new(Action::Redo).enabled(is_on && !self.undone.is_empty()),
        ]
    }

    fn remark(&self, at: Millis) -> Option<Note> {
        let (tone, text) = match self.standing() {
            Standing::Won => {
                let (bbbv, speed, efficiency) = self.performance(at);
                (Tone::Good, say!("mines.won", time = stopwatch_face(at), bbbv, speed, efficiency))
            }
            Standing::Lost if self.timed_out => (Tone::Bad, say!("mines.timed-out")),
            Standing::Lost => (Tone::Bad, self.cause_of_loss()?.then(self.alternative())),
            _ if self.frozen_for(at).is_some() => {
                (Tone::Bad, say!("race.frozen", seconds = self.frozen_for(at)?.div_ceil(1000)))
            }
            _ if self.flag_mode => (Tone::Plain, say!("mines.flag-mode")),
            _ if self.shows_odds && self.odds.as_ref().is_some_and(|odds| !odds.exact) => {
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

    fn report(&self) -> Facts {
        let seen = Grid::from_fn(self.size(), |cell| self.seen(cell).symbol());
        let hint = self.hint.as_ref().filter(|_| !self.standing().is_over());
        Facts {
            board: seen.rows().map(String::from_iter).collect(),
            hint: serde_json::json!(hint.map(|hint| hint.cell)),
            certain: hint.map(|hint| hint.is_certain()),
            ..Facts::default()
        }
    }
}

impl Mines {
    fn is_mine(&self, cell: Cell) -> Option<bool> {
        Some(self.field.layout()?.is_mine(cell))
    }

    pub(super) fn is_flagged_wrongly(&self, cell: Cell) -> bool {
        self.field.seen(cell) == Seen::Flag && self.is_mine(cell) == Some(false)
    }

    /// The field knows of no clock, so a loss on time uncovers its mines here.
    fn seen(&self, cell: Cell) -> Seen {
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

    /// The 3BV opened, and that over seconds and over clicks.
    fn performance(&self, at: Millis) -> (usize, String, String) {
        let bbbv = self.field.opened_bbbv();
        let speed =
            if at == 0 { "-".into() } else { format!("{:.2}", bbbv as f64 * 1000.0 / at as f64) };
        (bbbv, speed, format!("{:.0}%", bbbv as f64 * 100.0 / self.clicks.max(1) as f64))
    }

    fn cause_of_loss(&self) -> Option<Phrase> {
        let Step { made, change, .. } = &**self.done.last()?;
        let mine = change.exploded()?;
        let Move::Chord { cell } = *made else { return Some(say!("mines.hit", mine)) };
        let flag =
            self.size().neighbours(cell).find(|&near| self.field.seen(near) == Seen::WrongFlag)?;
        Some(say!("mines.chord-hit", flag, mine))
    }

    fn alternative(&self) -> Option<Phrase> {
        let advice = self.advice.as_ref()?;
        Some(match advice.ground {
            Ground::Guess { exact: true, .. } => say!("mines.was-guess"),
            Ground::Guess { exact: false, .. } => say!("mines.was-unknown"),
            _ => say!("mines.was-safe", cell = advice.cell),
        })
    }
}
