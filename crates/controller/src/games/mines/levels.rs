//! Minesweeper's levels: reading one, and proving that it can be won.

use lianlian_core::mines::{BoardFile, is_guess_free};
use lianlian_core::{Budget, Seed};

use super::drill::{Drill, Goal, Plan};
use super::lesson::Lesson;
use super::rules::{Initial, Options, Order, Rules};
use super::state::Mines;
use crate::api::view::Icon;
use crate::games::seam::{BuiltInPack, Chosen, Configure, Drawing, Lessons, Levels};
use crate::say;
use crate::text::Phrase;

impl Levels for Mines {
    const PACK: BuiltInPack = BuiltInPack {
        id: "lianlian-lessons",
        name: "lessons",
        icon: Icon::Lesson,
        text: lianlian_assets::LESSONS,
        is_endless: false,
    };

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

    fn intro(_: &Rules, intro: Phrase, is_playing: bool) -> Phrase {
        intro.then(
            is_playing.then(|| say!("drill.press-explain").or_named(say!("drill.explain-named"))),
        )
    }
}

impl Lessons for Mines {
    fn teaches(order: &Order, topic: &str) -> bool {
        order.lesson.as_ref().is_some_and(|lesson| lesson.0.topics == [topic])
    }

    fn mistakes(&self) -> usize {
        self.lesson.as_ref().map_or(0, Lesson::mistakes)
    }

    fn missed_topic(&self) -> Option<&'static str> {
        Some(self.hint.as_ref()?.examination()?.proof()?.pattern()?.name())
    }
}
