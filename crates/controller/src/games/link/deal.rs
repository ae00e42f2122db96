//! Where Lianliankan's boards come from.

use chrono::NaiveDate;
use lianlian_core::link::{Difficulty, Special, SpecialCell, Square};
use lianlian_core::{Cell, Grid, Seed};

use super::jobs::is_plain;
use super::rules::{Initial, Order, Rules, Tiles};
use super::state::Link;
use super::{maps, puzzle};
use crate::api::view::{Face, Sketch, Surface};
use crate::games::seam::{Daily, Deal};
use crate::sort::Sort as _;
use crate::text::Phrase;

impl Deal for Link {
    fn order(rules: Rules) -> Order {
        Order { rules, tiles: Tiles::Dealt(None), warn_dead_end: None }
    }

    fn deal(Order { rules, tiles, warn_dead_end }: Order, seed: Seed) -> Result<Initial, Phrase> {
        if let Some(id) = rules.puzzle {
            return Ok(puzzle::deal(id));
        }
        Ok(match tiles {
            Tiles::Fixed(board, specials) => {
                Initial { warn_dead_end, ..Initial::given(rules, board, specials, None) }
            }
            Tiles::Dealt(shape) => Initial { warn_dead_end, ..rules.deal(shape.as_ref(), seed)? },
        })
    }

    fn sketch(order: &Order) -> Sketch {
        let (shape, specials) = match &order.tiles {
            Tiles::Fixed(board, specials) => (board.clone(), specials.clone()),
            Tiles::Dealt(shape) => {
                let shape = order.rules.recipe(shape.as_ref()).shape;
                let specials = strewn(&order.rules, &shape);
                (shape, specials)
            }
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
        .with_specials(&specials)
    }

    fn deals_quickly(order: &Order) -> bool {
        match &order.tiles {
            Tiles::Fixed(..) => true,
            Tiles::Dealt(shape) => {
                order.rules.difficulty != Difficulty::Hard
                    && order.rules.puzzle.is_none()
                    && !order.rules.has_specials()
                    && is_plain(&order.rules.recipe(shape.as_ref()).shape)
            }
        }
    }

    fn board_text(initial: &Initial) -> String {
        let specials =
            (!initial.specials.is_empty()).then(|| serde_json::json!(initial.specials).to_string());
        serde_json::json!(initial.board).to_string() + &specials.unwrap_or_default()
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

/// Specials as a deal might lay them, for a picture.
fn strewn(rules: &Rules, shape: &Grid<Square>) -> Vec<SpecialCell> {
    let counts = [
        (Special::Ice, rules.ice),
        (Special::Crate, rules.crates),
        (Special::Lock, rules.locks),
        (Special::Bomb { fuse: 9 }, rules.bombs),
    ];
    let specials = counts.into_iter().flat_map(|(special, count)| (0..count).map(move |_| special));
    let mut cells =
        Vec::from_iter(shape.iter().filter_map(|(cell, square)| square.kind().and(Some(cell))));
    cells.order_by_key(|cell| crc32fast::hash(&[cell.col, cell.row]) % 1009);
    cells.into_iter().zip(specials).map(|(cell, special)| SpecialCell { cell, special }).collect()
}

/// The first daily on a map. Those before it stay as they were played.
const FIRST_MAP_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 31).expect("it is a day");

impl Daily for Link {
    fn daily(date: NaiveDate) -> Order {
        let rules = Rules { width: 14, height: 8, kinds: 28, time_limit: 300, ..Rules::default() };
        Self::order(match usize::try_from((date - FIRST_MAP_DAY).num_days()) {
            Ok(day) => Rules { kinds: 22, time_limit: 240, ..rules.on_map(maps::numbered(day)) },
            Err(_) => rules,
        })
    }
}
