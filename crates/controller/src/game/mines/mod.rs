//! Minesweeper as it is played: the field with its history, hints and odds.

mod advice;
mod input;
mod moves;
mod show;

use lianlian_core::mines::{self, Advice, Change, Field, Layout, Odds, Outcome};
use lianlian_core::{Cell, Seed, Size};

use self::advice::Hint;
use super::{Facts, Game, Intent, Next, Note, Offer, Reply, Standing, Stat, Wait};
use crate::journal::{Act, Header, Millis, Opening, Origin};
use crate::rules::MinesRules;
use crate::view::{Route, Square, Surface};
use crate::{Config, Cue, Phrase, say};

pub(super) struct Mines {
    rules: MinesRules,
    seed: Seed,
    /// The cell from which the layout was dealt, or is meant to be played.
    first: Option<Cell>,

    field: Field,
    done: Vec<Step>,
    undone: Vec<Act>,
    /// The number of open cells.
    opened: usize,
    clicks: u64,
    started: bool,
    timed_out: bool,
    flagged_wrongly: bool,

    wish: Option<Wish>,
    /// What the solver makes of the open numbers, once it has been asked.
    advice: Option<Advice>,
    hint: Option<Hint>,
    odds: Option<Odds>,
    shows_odds: bool,
}

struct Step {
    act: Act,
    change: Change,
    /// The field before the mines were laid, for the step that laid them.
    unlaid: Option<Box<Field>>,
}

/// Something that waits for a job.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Deal(Cell),
    Hint,
    /// A board that came from elsewhere is checked for guesses.
    Check,
}

pub(crate) enum Finding {
    Dealt(Cell, Result<Layout, mines::Error>),
    Advised(Result<Advice, mines::Error>),
    Weighed(Result<Odds, mines::Error>),
    GuessFree(Option<bool>),
}

impl Mines {
    pub(super) fn new(
        header: &Header,
        rules: &MinesRules,
        layout: Option<&Layout>,
        first: Option<Cell>,
    ) -> Result<Self, Phrase> {
        let recipe = rules.recipe();
        let mut field = Field::new(recipe.size, recipe.mines, rules.win_by_flags);
        match layout {
            Some(layout) => field.lay(layout.clone())?,
            None => recipe.check()?,
        }
        let opened = match first.map(|cell| field.open(cell)) {
            None => 0,
            Some(Ok(change)) if change.exploded().is_none() => change.opened().len(),
            Some(_) => return Err(say!("file.bad-first")),
        };
        Ok(Self {
            rules: rules.clone(),
            seed: Seed::new(&header.seed),
            first,
            field,
            done: Vec::new(),
            undone: Vec::new(),
            opened,
            clicks: first.is_some().into(),
            started: first.is_some(),
            timed_out: false,
            flagged_wrongly: false,
            wish: matches!(header.origin, Origin::Given { .. }).then_some(Wish::Check),
            advice: None,
            hint: None,
            odds: None,
            shows_odds: false,
        })
    }
}

impl Game for Mines {
    fn apply(&mut self, act: &Act, _: Millis) -> Option<Vec<Cue>> {
        self.carry_out(act)
    }

    fn interpret(&mut self, intent: Intent, _: Millis, config: &Config) -> Reply {
        self.answer(intent, config.question_marks)
    }

    fn advance(&mut self, _: Millis, _: &Config) -> Option<Next> {
        self.next()
    }

    fn learn(&mut self, finding: super::Finding) -> Reply {
        let super::Finding::Mines(finding) = finding else { return Reply::default() };
        self.record(finding)
    }

    fn wait(&self) -> Option<Wait> {
        self.wish.map(|wish| if let Wish::Deal(_) = wish { Wait::Deal } else { Wait::Solver })
    }

    fn stop_waiting(&mut self) {
        self.wish = None;
    }

    fn standing(&self) -> Standing {
        match self.field.outcome() {
            _ if self.timed_out => Standing::Lost,
            Outcome::Lost => Standing::Lost,
            Outcome::Won => Standing::Won,
            _ if self.started => Standing::Playing,
            _ => Standing::Ready,
        }
    }

    fn time_allowed(&self) -> Option<Millis> {
        (self.rules.time_limit > 0).then(|| u64::from(self.rules.time_limit) * 1000)
    }

    fn score(&self) -> u64 {
        0
    }

    /// Moving a flag until it wins would let a player try both sides of a guess.
    fn is_assisted(&self) -> bool {
        let won_by_flags = self.standing() == Standing::Won
            && self.opened + self.field.mines() < self.size().area();
        won_by_flags && self.flagged_wrongly && !self.rules.no_guess
    }

    fn has_shuffled(&self) -> bool {
        false
    }

    fn opening(&self) -> Option<Opening> {
        Some(Opening::Mines {
            rules: self.rules.clone(),
            layout: Some(self.field.layout()?.clone()),
            first: self.first,
        })
    }

    fn size(&self) -> Size {
        self.field.size()
    }

    fn surface(&self) -> Surface {
        Surface::Field
    }

    fn first_cursor(&self) -> Cell {
        self.first.unwrap_or(self.size().centre())
    }

    fn square(&self, cell: Cell) -> Square {
        self.shown_square(cell)
    }

    fn route(&self) -> Option<Route> {
        None
    }

    fn figures(&self, at: Millis) -> Vec<Stat> {
        self.stats(at)
    }

    fn figures_change(&self, _: Millis) -> Option<Millis> {
        None
    }

    fn offers(&self) -> Vec<Offer> {
        self.buttons()
    }

    fn remark(&self, at: Millis) -> Option<Note> {
        self.comment(at)
    }

    fn report(&self) -> Facts {
        let seen = lianlian_core::Grid::from_fn(self.size(), |cell| self.seen(cell).symbol());
        let hint = self.hint.as_ref().filter(|_| !self.standing().is_over());
        Facts {
            board: seen.rows().map(String::from_iter).collect(),
            selected: None,
            hint: serde_json::json!(hint.map(|hint| hint.cell)),
            certain: hint.map(|hint| hint.certain),
        }
    }
}
