//! Where Minesweeper's boards come from: the dealer, and files.

use lianlian_core::mines::{self, BoardFile};
use lianlian_core::{Cell, Seed, Size};

use super::rules::{Initial, Options, Order, Rules};
use super::state::Mines;
use crate::api::budgets;
use crate::api::view::{Face, Sketch, Surface};
use crate::games::seam::{BoardSource, Deal, size};
use crate::text::Phrase;

impl Deal for Mines {
    fn order(rules: Rules) -> Order {
        Order { rules, first: None }
    }

    fn daily() -> Order {
        let rules = Rules { width: 16, height: 16, mines: 45, ..Rules::default() };
        Order { first: Some(Self::size(&rules).centre()), rules }
    }

    fn read_board(
        file: &BoardSource,
        options: &Options,
    ) -> Option<Result<(Initial, Option<String>), Phrase>> {
        let parsed = BoardFile::from_mbf(file.bytes)
            .or_else(|error| file.text.map_or(Err(error), BoardFile::parse));
        // What is no layout may yet be another game's board.
        let BoardFile { layout, first, title, .. } = parsed.ok()?;
        Some(Ok((Initial::given(&options.rules, layout, first), title)))
    }

    fn deal(Order { rules, first }: Order, seed: Seed) -> Result<Initial, Phrase> {
        let lay = |first| mines::deal(&rules.recipe(), first, seed, &mut budgets::mines_deal());
        Ok(Initial { layout: first.map(lay).transpose()?, rules, first })
    }

    /// A made-up field, opened from its middle.
    fn sketch(order: &Order) -> Sketch {
        let (size, mines) = (Self::size(&order.rules), order.rules.mines as usize);
        let is_mine =
            |cell: Cell| crc32fast::hash(&[cell.row, cell.col]) as usize / 7 % size.area() < mines;
        Sketch::new(Surface::Field, size, |cell| {
            let away = |at: u8, length: usize| (f32::from(at) + 0.5) / length as f32 - 0.5;
            match away(cell.col, size.width()).hypot(away(cell.row, size.height())) {
                0.36.. => Face::Covered,
                _ if is_mine(cell) => Face::Flag,
                _ => {
                    Face::Number(size.neighbours(cell).filter(|&near| is_mine(near)).count() as u8)
                }
            }
        })
    }

    fn deals_quickly(order: &Order) -> bool {
        order.first.is_none()
    }

    fn ordered_rules(order: &Order) -> &Rules {
        &order.rules
    }

    fn initial_rules(initial: &Initial) -> &Rules {
        &initial.rules
    }

    fn size(rules: &Rules) -> Size {
        size(rules.width, rules.height)
    }

    fn board_text(initial: &Initial) -> String {
        serde_json::json!((&initial.layout, initial.first)).to_string()
    }

    fn likeness(initial: &Initial) -> Vec<u8> {
        initial
            .layout
            .iter()
            .flat_map(|layout| layout.rows())
            .flat_map(String::into_bytes)
            .collect()
    }
}
