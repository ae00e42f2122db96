//! Where Minesweeper's boards come from: the dealer, lessons and files.

use lianlian_core::mines::{BoardFile, is_guess_free};
use lianlian_core::{Budget, Cell, Seed, Size};

use super::drill::{Drill, FORGIVEN, Goal, Plan, Task};
use super::help::picture;
use super::rules::{Initial, Options, Order, Rules};
use super::state::Mines;
use crate::api::budgets;
use crate::api::view::{Face, Sketch, Surface};
use crate::games::seam::{BoardSource, Chosen, Configure, Deal, Drawing, size};
use crate::say;
use crate::text::Phrase;

impl Deal for Mines {
    fn order(rules: Rules) -> Order {
        Order { rules, first: None, lesson: None }
    }

    fn daily() -> Order {
        let rules = Rules { width: 16, height: 16, mines: 45, ..Rules::default() };
        Order { first: Some(Self::size(&rules).centre()), ..Self::order(rules) }
    }

    fn level(options: &Options, _: &Chosen, drawing: &Drawing) -> Result<Order, Phrase> {
        if drawing.shape.is_some() {
            return Err(say!("levels.not-for-this-game", key = "shape"));
        }
        let (mut plan, mut rules) = (Plan::read(drawing.drill)?, Self::rules(options));
        let fixed = drawing.board.map(BoardFile::parse).transpose()?.map(|file| {
            rules = Initial::given(&rules, file.layout.clone(), None).rules;
            (plan.goal, plan.count) = (Goal::Clear, 1);
            let open = Vec::from_iter(file.first);
            Drill { layout: file.layout, open, flags: Vec::new(), guess: None, number: None }
        });
        let rules = Rules { strict: true, win_by_flags: false, ..rules };
        if fixed.is_none() {
            Self::check(&rules)?;
        }
        Ok(Order { rules, first: None, lesson: Some(Box::new((plan, fixed))) })
    }

    fn teaches(order: &Order, topic: &str) -> bool {
        order.lesson.as_ref().is_some_and(|lesson| lesson.0.topics == [topic])
    }

    fn is_fixed(order: &Order) -> bool {
        order.lesson.as_ref().is_some_and(|lesson| lesson.1.is_some())
    }

    fn prove(order: &Order, millis: u32) -> Result<Option<bool>, Phrase> {
        let budget = &mut Budget::millis(millis);
        Ok(match order.lesson.as_deref() {
            Some((_, Some(drill))) => {
                let first = drill.open.first().ok_or(say!("mines.no-first"))?;
                drill
                    .field(order.rules.recipe())
                    .map(|_| is_guess_free(&drill.layout, *first, budget))?
            }
            Some((plan, None)) => (0..plan.topics.len())
                .all(|turn| {
                    plan.deal(order.rules.recipe(), turn, Seed::new("proof"), budget).is_ok()
                })
                .then_some(true),
            None => Some(true),
        })
    }

    fn intro(_: &Rules, intro: Phrase) -> Phrase {
        intro.then(say!("drill.press-explain").or_named(say!("drill.explain-named")))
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

    fn deal(Order { rules, first, lesson }: Order, seed: Seed) -> Result<Initial, Phrase> {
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
        order.first.is_none() && order.lesson.is_none()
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
