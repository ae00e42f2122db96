//! Where Minesweeper's boards come from.

use lianlian_core::{Cell, Seed};

use super::drill::{FORGIVEN, Task};
use super::help::picture;
use super::puzzle;
use super::rules::{Initial, Order, Rules};
use super::state::Mines;
use crate::api::budgets;
use crate::api::view::{Face, Sketch, Surface};
use crate::games::seam::{Configure, Daily, Deal};
use crate::text::Phrase;

impl Deal for Mines {
    fn order(rules: Rules) -> Order {
        Order { rules, first: None, lesson: None }
    }

    fn deal(Order { rules, first, lesson }: Order, seed: Seed) -> Result<Initial, Phrase> {
        if let Some(id) = rules.puzzle {
            return Ok(puzzle::deal(id));
        }
        let Some((plan, fixed)) = lesson.map(|lesson| *lesson) else {
            let lay = |first| rules.lay(first, seed, &mut budgets::mines_deal());
            return Ok(Initial {
                layout: first.map(lay).transpose()?,
                first,
                ..Initial::new(rules)
            });
        };
        let deal = |turn| plan.deal(rules.recipe(), turn, seed, &mut budgets::mines_deal());
        let drills = match fixed {
            Some(drill) => vec![drill],
            None => (0..plan.count + FORGIVEN).map(deal).collect::<Result<_, _>>()?,
        };
        let lesson = Some(Task { goal: plan.goal, count: plan.count });
        Ok(Initial { drills, lesson, ..Initial::new(rules) })
    }

    /// A lesson's picture, or a made-up field that is opened from its middle.
    fn sketch(order: &Order) -> Sketch {
        if let Some(board) = order.lesson.as_ref().and_then(|lesson| picture(&lesson.0.picture)) {
            return Sketch::of(&board);
        }
        let (size, mines) = (<Self as Configure>::size(&order.rules), order.rules.mines as usize);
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
        order.first.is_none() && order.lesson.is_none() && order.rules.puzzle.is_none()
    }

    fn board_text(initial: &Initial) -> String {
        match &initial.drills[..] {
            [] => serde_json::json!((&initial.layout, initial.first)).to_string(),
            drills => serde_json::json!(drills).to_string(),
        }
    }

    fn seen_board_key(initial: &Initial) -> Vec<u8> {
        initial
            .layout
            .iter()
            .chain(initial.drills.first().map(|drill| &drill.layout))
            .flat_map(|layout| layout.rows())
            .flat_map(String::into_bytes)
            .collect()
    }
}

impl Daily for Mines {
    fn daily(_: chrono::NaiveDate) -> Order {
        let rules = Rules { width: 16, height: 16, mines: 45, ..Rules::default() };
        Order { first: Some(<Self as Configure>::size(&rules).centre()), ..Self::order(rules) }
    }
}
