//! Minesweeper as a race: no guessing, the first cell open, and a mine costs time and not the game.

use lianlian_core::mines::{self, Advice};

use super::rules::{Initial, Move, Order, Rules};
use super::state::Mines;
use crate::api::budgets;
use crate::api::view::Face;
use crate::games::seam::{BotMove, Configure, Deal, Race};
use crate::text::Millis;
use lianlian_core::Cell;

impl Race for Mines {
    fn race_order(rules: Rules) -> Order {
        Order {
            first: Some(<Self as Configure>::size(&rules).centre()),
            ..Self::order(Rules { no_guess: true, strict: false, ..rules })
        }
    }

    /// The true open cells would tell a rival which are safe, so this is a patch that grows with them.
    fn glimpse(&self, cell: Cell, done: f32) -> Face {
        let size = self.size();
        let away = |at: u8, length: usize| {
            ((2 * usize::from(at) + 1).abs_diff(length) + 1) as f32 / length as f32
        };
        let within = away(cell.col, size.width()).max(away(cell.row, size.height())).powi(2);
        if within <= done { Face::Number(0) } else { Face::Covered }
    }

    /// A mine that is hit gets its flag for nothing, so flags must not win.
    fn for_a_race(initial: Initial) -> Initial {
        let Initial { rules, layout, first, .. } = initial;
        let rules = Rules { time_limit: 0, win_by_flags: false, strict: false, ..rules };
        Initial { layout, first, ..Initial::new(rules) }
    }

    fn computer_move(&self, at: Millis, _: u32) -> Option<BotMove<Move>> {
        let (cell, thought) =
            match mines::advise(&self.field.position(), &mut budgets::rival_move()).ok()? {
                Advice::Safe(deduction) => (deduction.cell, 1100),
                Advice::Guess { cell, .. } => (cell, 4000),
            };
        Some(BotMove { own: Move::Open { cell }, wait: self.frozen_for(at).unwrap_or(0), thought })
    }
}
