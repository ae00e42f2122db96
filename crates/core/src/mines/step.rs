//! One step of a proof, with the counts and the groups of cells that a sentence about it needs.

use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::Cell;

/// It follows from its own numbers, the cells that earlier steps settled, and the total if it says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The open cells that it uses.
    pub numbers: Vec<Cell>,
    /// Whether it uses the mine total.
    pub total: bool,
    /// The covered cells that it proves to be mines. None was settled before.
    pub mines: Vec<Cell>,
    /// The covered cells that it proves safe. None was settled before.
    pub safe: Vec<Cell>,
    /// What players call it.
    pub pattern: Pattern,
    /// Why it holds.
    pub argument: Argument,
}

/// A number, as the steps so far leave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clue {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub value: usize,
    /// Its neighbours that are settled as mines.
    pub known: Vec<Cell>,
    /// Its covered neighbours that are not settled.
    pub covered: Vec<Cell>,
}

impl Clue {
    /// How many more mines it needs.
    pub fn need(&self) -> usize {
        self.value.saturating_sub(self.known.len())
    }
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Argument {
    /// The number needs none of its covered cells, or all of them.
    One(Clue),
    /// `low` lets `shared` hold at most `low.need()` mines, and `high` makes it hold at least as
    /// many, even with all its own cells mined. So the step's `mines` are the cells of `high` alone,
    /// and its `safe` those of `low` alone. One of the two groups may be empty.
    Two {
        /// The number that bounds the shared cells from above.
        low: Clue,
        /// The number that bounds them from below.
        high: Clue,
        /// The covered cells that both touch.
        shared: Vec<Cell>,
    },
    /// Supposing the opposite of the step's one cell breaks a number, or the total.
    Contradiction(Case),
    /// Each way to give a number its mines breaks another or the total, or else settles the step's one
    /// cell alike.
    Cases {
        /// The number.
        clue: Clue,
        /// All the ways.
        cases: Vec<Case>,
    },
    /// Every arrangement that fits the step's numbers agrees, and no shorter reason was found.
    Together,
    /// Only some arrangements leave a number of mines that `elsewhere` can hold.
    Total {
        /// The mine total, less the mines that earlier steps settled.
        left: usize,
        /// The unsettled cells beside the step's numbers.
        beside: Vec<Cell>,
        /// The fewest mines that the numbers allow there.
        least: usize,
        /// The most.
        most: usize,
        /// All other unsettled cells.
        elsewhere: Vec<Cell>,
        /// The step's numbers.
        clues: Vec<Clue>,
    },
}

/// A supposition, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    /// The cells supposed to be mines.
    pub mines: Vec<Cell>,
    /// The cells supposed to be safe.
    pub safe: Vec<Cell>,
    /// What follows, by one or two numbers at a time.
    pub forced: Vec<Step>,
    /// The number that then has more `known` mines than its value, or too few `covered` cells.
    pub broken: Option<Clue>,
    /// Or else how the total is broken, in a step that uses it. A contradiction has one of the two.
    #[serde(default)]
    pub miscount: Option<Miscount>,
}

/// A supposition needs more mines than are left, or has room for fewer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Miscount {
    /// The mines that were left before the supposition.
    pub left: usize,
    /// How many it has placed.
    pub placed: usize,
    /// Numbers, each of which needs so many more mines among its covered cells.
    pub groups: Vec<Clue>,
    /// With too many mines, `None`, and the groups share no cell. With too few, the unsettled
    /// cells that are in no group.
    pub rest: Option<Vec<Cell>>,
}
