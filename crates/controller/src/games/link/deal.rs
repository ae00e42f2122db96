//! Where Lianliankan's boards come from.

use lianlian_core::link::{Difficulty, Square};
use lianlian_core::{Cell, Seed};

use super::jobs::is_plain;
use super::rules::{Initial, Order, Rules, Tiles};
use super::state::Link;
use crate::api::view::{Face, Sketch, Surface};
use crate::games::seam::{Daily, Deal};
use crate::text::Phrase;

impl Deal for Link {
    fn order(rules: Rules) -> Order {
        Order { rules, tiles: Tiles::Dealt(None), warn_dead_end: None }
    }

    fn deal(Order { rules, tiles, warn_dead_end }: Order, seed: Seed) -> Result<Initial, Phrase> {
        Ok(match tiles {
            Tiles::Fixed(board) => Initial { warn_dead_end, ..Initial::given(rules, board, None) },
            Tiles::Dealt(shape) => Initial { warn_dead_end, ..rules.deal(shape.as_ref(), seed)? },
        })
    }

    fn sketch(order: &Order) -> Sketch {
        let shape = match &order.tiles {
            Tiles::Fixed(board) => board.clone(),
            Tiles::Dealt(shape) => order.rules.recipe(shape.as_ref()).shape,
        };
        let scattered = |cell: Cell| {
            crc32fast::hash(&[cell.row, cell.col, order.rules.width as u8]) / 7
                % order.rules.kinds.max(1)
        };
        Sketch::new(Surface::Tiles, shape.size(), |cell| match shape[cell] {
            Square::Tile(_) => Face::Tile(scattered(cell) as u8),
            Square::Wall => Face::Wall,
            Square::Empty => Face::Empty,
        })
    }

    fn deals_quickly(order: &Order) -> bool {
        match &order.tiles {
            Tiles::Fixed(_) => true,
            Tiles::Dealt(shape) => {
                order.rules.difficulty != Difficulty::Hard
                    && is_plain(&order.rules.recipe(shape.as_ref()).shape)
            }
        }
    }

    fn board_text(initial: &Initial) -> String {
        serde_json::json!(initial.board).to_string()
    }

    /// Kinds are numbered as they come, since other faces on the same places are the same board.
    fn seen_board_key(initial: &Initial) -> Vec<u8> {
        let mut met = vec![Square::Empty, Square::Wall];
        let number = |(_, square): (_, &Square)| {
            met.iter().position(|known| known == square).unwrap_or_else(|| {
                met.push(*square);
                met.len() - 1
            }) as u8
        };
        initial.board.iter().map(number).collect()
    }
}

impl Daily for Link {
    fn daily() -> Order {
        Self::order(Rules { width: 14, height: 8, kinds: 28, time_limit: 300, ..Rules::default() })
    }
}
