//! The positions of a lesson: what a pack asks for, and how they are dealt.

use lianlian_core::mines::{
    self, Argument, Error, Field, Layout, Logic, Mark, Outcome, Pattern, Recipe, Topic,
};
use lianlian_core::{Budget, Cell, Seed};
use serde::{Deserialize, Serialize};

use crate::say;
use crate::sort::Sort as _;
use crate::text::{Phrase, suggest};

/// The mistakes that a lesson forgives. Each brings another position.
pub(super) const FORGIVEN: usize = 2;
const MOST_DRILLS: usize = 20;
/// How many positions to look through for one that suits a goal.
const TRIES: u64 = 400;
/// How many of those that suit it, for one that needs nothing harder than its topic.
const CHOICES: usize = 40;

/// What solves a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    #[default]
    Open,
    Flag,
    /// Opening the cells around one number, where a chord does that best.
    Chord,
    /// The same, where plain clicks may do it best.
    Fewest,
    Clear,
    NoFlags,
}

/// The `drill` table of a level.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Plan {
    /// They take turns.
    pub topics: Vec<String>,
    pub goal: Goal,
    /// The positions to solve, with the one that is explained.
    pub count: usize,
    /// Whether the mines that the proof needs begin flagged. By default, those of earlier moves do.
    flagged: Option<bool>,
    /// Rows for the level's card.
    pub picture: Vec<String>,
}

impl Default for Plan {
    fn default() -> Self {
        let topics = vec!["basic".into()];
        Self { topics, goal: Goal::Open, count: 4, flagged: None, picture: Vec::new() }
    }
}

/// What a lesson asks of its positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Task {
    pub goal: Goal,
    /// How many must be solved.
    pub count: usize,
}

/// A game part played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drill {
    pub layout: Layout,
    pub open: Vec<Cell>,
    pub flags: Vec<Cell>,
    /// Where nothing is certain, the one guess that is right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<Cell>,
    /// The number whose neighbours are to be opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<Cell>,
}

impl Drill {
    pub(super) fn field(&self, recipe: Recipe) -> Result<Field, Phrase> {
        let mut field = Field::new(recipe.size, recipe.mines, false);
        field.lay(self.layout.clone())?;
        let is_safe = |&cell: &Cell| field.size().contains(cell) && !self.layout.is_mine(cell);
        if !self.open.iter().chain(&self.number).all(is_safe) {
            return Err(say!("file.bad-first"));
        }
        // A cell is refused if a flood has opened it already.
        self.open.iter().for_each(|&cell| _ = field.open(cell));
        self.flags.iter().for_each(|&cell| _ = field.mark(cell, Mark::Flag));
        (field.outcome() == Outcome::Playing).then_some(field).ok_or(say!("drill.nothing-to-do"))
    }
}

fn topic(name: &str) -> Result<Topic, Phrase> {
    Topic::from_name(name).ok_or_else(|| {
        let others = ["basic", "pairs", "chains", "guess"];
        let names = Vec::from_iter(Pattern::ALL.map(Pattern::name).into_iter().chain(others));
        say!("drill.no-such-topic", name, names = names.join(", ")).then(suggest(name, names))
    })
}

impl Plan {
    pub(super) fn read(table: Option<&toml::Table>) -> Result<Self, Phrase> {
        let plan = table.cloned().unwrap_or_default().try_into::<Self>();
        let plan = plan.map_err(|error| Phrase::from(error.message()))?;
        plan.topics.iter().try_for_each(|name| topic(name).map(drop))?;
        if plan.topics.is_empty() || !(1..=MOST_DRILLS).contains(&plan.count) {
            return Err(say!("drill.bad-count", max = MOST_DRILLS));
        }
        Ok(plan)
    }

    /// The position for turn `index`.
    pub(super) fn deal(
        &self,
        recipe: Recipe,
        index: usize,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<Drill, Phrase> {
        let name = &self.topics[index % self.topics.len()];
        let topic = topic(name)?;
        let mut suited = Vec::new();
        for attempt in 0..TRIES {
            let seed = seed.nth(index as u64).nth(attempt);
            let found = match mines::drill(recipe.size, recipe.mines, topic, seed, budget) {
                Err(_) if !suited.is_empty() => break,
                found => found?,
            };
            let Some(drill) = self.suit(found, topic, index, budget) else { continue };
            if self.needs_nothing_harder(&drill, recipe, budget) == Some(true) {
                return Ok(drill);
            }
            suited.push(drill);
            if suited.len() == CHOICES {
                break;
            }
        }
        // A player's own lesson may ask for a board so large that none is as easy as its topic.
        let (size, mines) = (recipe.size.to_string(), recipe.mines);
        suited.pop().ok_or(Error::NoDrill { size, mines, topic: name.clone() }.into())
    }

    /// Whether a step with `pattern` is as easy as the topics. The total comes last in a course.
    fn has_taught(&self, pattern: Pattern) -> bool {
        let covers = |topic| match (topic, pattern) {
            (_, Pattern::AllMines | Pattern::AllSafe) | (Topic::Guess, _) => true,
            (Topic::Pattern(own), Pattern::AllFound) => own == pattern || own == Pattern::Counting,
            (Topic::Logic(own), Pattern::AllFound) => own == Logic::Counting,
            (Topic::Pattern(own), _) => pattern <= own,
            (Topic::Logic(own), _) => pattern.logic() <= own,
            _ => false,
        };
        self.topics.iter().filter_map(|name| Topic::from_name(name)).any(covers)
    }

    /// Follows the hints for as far as the goal goes.
    fn needs_nothing_harder(
        &self,
        drill: &Drill,
        recipe: Recipe,
        budget: &mut Budget,
    ) -> Option<bool> {
        let mut field = drill.field(recipe).ok()?;
        while field.outcome() == Outcome::Playing {
            let proof =
                mines::prove(&field.position().with_proved_flags(budget).ok()?, budget).ok()?;
            let is_taught =
                proof.exact && proof.steps.iter().all(|step| self.has_taught(step.pattern));
            if !is_taught
                || proof.steps.is_empty()
                || !matches!(self.goal, Goal::Clear | Goal::NoFlags)
            {
                return Some(is_taught);
            }
            proof.safe().iter().for_each(|&cell| _ = field.open(cell));
        }
        Some(true)
    }

    fn suit(
        &self,
        found: mines::Drill,
        topic: Topic,
        index: usize,
        budget: &mut Budget,
    ) -> Option<Drill> {
        let proof = mines::prove(&found.field().position(), budget).ok()?;
        let mines::Drill { layout, open, mut flags, answers, .. } = found;
        match self.flagged {
            Some(true) => flags.extend(proof.steps.iter().flat_map(|step| step.mines.clone())),
            Some(false) => flags.clear(),
            None => {}
        }
        flags.order_by(Ord::cmp);
        flags.dedup();
        let unflagged = |mines: &[Cell]| mines.iter().filter(|mine| !flags.contains(mine)).count();
        let number = match (self.goal, proof.steps.last().map(|step| &step.argument)) {
            (Goal::Chord | Goal::Fewest, Some(Argument::One(clue))) => {
                let (by_chord, by_clicks) = (unflagged(&clue.known) + 1, clue.covered.len());
                let wants_chord = self.goal == Goal::Chord || index.is_multiple_of(2);
                let is_clear =
                    if wants_chord { by_chord < by_clicks } else { by_clicks < by_chord };
                // A flood would make the count of clicks a matter of luck.
                let floods = clue.covered.iter().any(|&cell| layout.number(cell) == 0);
                Some((is_clear && !floods).then_some(clue.cell)?)
            }
            (Goal::Chord | Goal::Fewest, _) => return None,
            (Goal::Flag, _) if proof.steps.iter().all(|step| unflagged(&step.mines) == 0) => {
                return None;
            }
            _ => None,
        };
        let guess = answers.first().copied().filter(|_| topic == Topic::Guess);
        Some(Drill { layout, open, flags, guess, number })
    }
}
