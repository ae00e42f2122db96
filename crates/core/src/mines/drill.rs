//! Fresh positions for practising one thing.
//!
//! Random boards are played until one gets stuck on just that. So a drill looks like a real game,
//! and comes turned and mirrored every way.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::grade::play_on;
use super::solver::{Notes, State, Survey, best_guess, other_pairs_help, safest};
use super::{Error, Field, Layout, Logic, Mark, Pattern, Position, Recipe, Seen, prove};
use crate::{Budget, Cell, Grid, Seed, Size};

/// How many boards to try. On a small board this ends a hopeless search before the budget does.
const ATTEMPTS: usize = 100_000;
/// How much riskier than the best guess every other cell must be.
const MARGIN: f64 = 0.1;

/// What a drill practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    /// No easier grade proves a cell safe. For a pattern of two numbers, neither does any other.
    Pattern(Pattern),
    /// The easiest proof is of this grade.
    Logic(Logic),
    /// Nothing is certain, but one cell is safer than all others by ten points, and is safe.
    Guess,
}

impl Topic {
    /// The name that files use: that of the pattern or grade, or `guess`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pattern(pattern) => pattern.name(),
            Self::Logic(logic) => logic.name(),
            Self::Guess => "guess",
        }
    }

    /// The topic called `name`. As a pattern and as a grade, `counting` gives the same drills.
    pub fn from_name(name: &str) -> Option<Self> {
        let pattern = Pattern::from_name(name).map(Self::Pattern);
        let logic = Logic::from_name(name).map(Self::Logic);
        pattern.or(logic).or((name == Self::Guess.name()).then_some(Self::Guess))
    }
}

/// A game part played. Once an answer is open, it can be finished without a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// The mines.
    pub layout: Layout,
    /// The cells that are open. Opening them opens no others.
    pub open: Vec<Cell>,
    /// Mines that the play so far has proved, and that begin flagged.
    pub flags: Vec<Cell>,
    /// The safe cells of the easiest proof, or the one best guess. Others may be provable too.
    pub answers: Vec<Cell>,
}

impl Drill {
    /// The game, ready to be played on. Flags alone do not win it.
    pub fn field(&self) -> Field {
        let mut field = Field::begun(&self.layout, &self.open);
        self.flags.iter().for_each(|&cell| _ = field.mark(cell, Mark::Flag));
        field
    }
}

/// Makes a position that needs `topic` now. The same arguments give the same drill on every machine.
/// 8x8 with 12 mines gives every topic quickly; where none is found, the error is [`Error::NoDrill`].
///
/// ```
/// use lianlian_core::mines::{Pattern, Topic, drill, prove};
/// use lianlian_core::{Budget, Seed, Size};
///
/// let (topic, budget) = (Topic::Pattern(Pattern::OneTwoOne), &mut Budget::millis(4000));
/// let drill = drill(Size::new(8, 8).unwrap(), 12, topic, Seed::new("tea"), budget)?;
/// assert_eq!(prove(&drill.field().position(), budget)?.pattern(), Some(Pattern::OneTwoOne));
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn drill(
    size: Size,
    mines: usize,
    topic: Topic,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Drill, Error> {
    let recipe = Recipe::new(size, mines);
    recipe.check()?;
    let mut random = seed.random();
    for _ in 0..ATTEMPTS {
        if !budget.spend(4 * size.area() as u64) {
            break;
        }
        let mut pick = |side: usize| random.random_range(0..side as u32) as u8;
        let first = Cell::new(pick(size.height()), pick(size.width()));
        let mut draft = Draft::new(&recipe, first);
        draft.balance(&mut random, budget)?;
        let layout = draft.layout()?;
        let mut notes = Notes::blank(size, mines);
        notes.settle(notes.lattice().index(first), State::Safe);
        let found = match topic {
            Topic::Guess => guess_in(&layout, notes, budget),
            Topic::Logic(logic) => proof_in(&layout, first, notes, logic, None, budget),
            Topic::Pattern(pattern) => {
                proof_in(&layout, first, notes, pattern.logic(), Some(pattern), budget)
            }
        };
        if let Some((position, answers)) = found {
            let shown = size.cells().filter(|&cell| position.cells[cell] != Seen::Covered);
            let (flags, open) = shown.partition(|&cell| layout.is_mine(cell));
            return Ok(Drill { layout, open, flags, answers });
        }
    }
    Err(Error::NoDrill { size: size.to_string(), mines, topic: topic.name().into() })
}

fn position_of(notes: &Notes, layout: &Layout) -> Position {
    let seen = |cell| match notes.state(notes.lattice().index(cell)) {
        State::Open => Seen::Open(layout.number(cell)),
        State::Mine => Seen::Flag,
        _ => Seen::Covered,
    };
    Position::new(Grid::from_fn(layout.size(), seen), layout.mines())
}

/// The first position of the game whose easiest proof is as wanted, with that proof's safe cells.
fn proof_in(
    layout: &Layout,
    first: Cell,
    mut notes: Notes,
    logic: Logic,
    pattern: Option<Pattern>,
    budget: &mut Budget,
) -> Option<(Position, Vec<Cell>)> {
    (play_on(&mut notes.clone(), layout, budget).ok()? >= logic).then_some(())?;
    let lattice = notes.lattice();
    // Single numbers are needed from the first click on, and all else only where they are stuck.
    let is_at_start = logic == Logic::Basic && pattern != Some(Pattern::AllFound);
    while budget.spend(2 * lattice.len() as u64) {
        let position = if is_at_start {
            Field::begun(layout, &[first]).position()
        } else {
            notes.play_alone(|at| layout.number(lattice.cell(at)));
            position_of(&notes, layout)
        };
        let proof = prove(&position, budget).ok()?;
        let fits = |pattern| match logic {
            Logic::Basic => proof.steps.iter().any(|step| step.pattern == pattern),
            Logic::Pairs => {
                proof.pattern() == Some(pattern) && !other_pairs_help(notes.clone(), pattern)
            }
            Logic::Chains | Logic::Counting => true,
        };
        if proof.logic()? == logic && pattern.is_none_or(fits) {
            return Some((position, proof.safe().to_vec()));
        } else if is_at_start || notes.is_finished() {
            break;
        }
        let safe: Vec<_> =
            proof.safe().iter().map(|&cell| (lattice.index(cell), State::Safe)).collect();
        notes.settle_all(&safe);
    }
    None
}

/// The position at which the game needs its only guess, if one cell is clearly the best and is safe.
fn guess_in(
    layout: &Layout,
    mut notes: Notes,
    budget: &mut Budget,
) -> Option<(Position, Vec<Cell>)> {
    play_on(&mut notes, layout, budget).ok().is_none().then_some(())?;
    let census = Survey::new(&notes, budget).ok()?.census(&notes, budget).ok()??;
    let (at, risks) = (safest(&notes, &census.risks)?, &census.risks);
    let cell = notes.lattice().cell(at);
    let is_clear =
        notes.cells(State::Unknown).all(|other| other == at || risks[other] >= risks[at] + MARGIN);
    (is_clear && risks[at] > 0.0 && !layout.is_mine(cell)).then_some(())?;
    // A hint looks further ahead than the odds do, and must not contradict the lesson.
    (best_guess(&notes, &census, budget) == Some(at)).then_some(())?;
    let position = position_of(&notes, layout);
    notes.settle(at, State::Safe);
    play_on(&mut notes, layout, budget).ok().map(|_| (position, vec![cell]))
}
