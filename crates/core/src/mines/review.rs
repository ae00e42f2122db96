//! Going over a game for its guesses, wrong flags and long pauses.
//!
//! One set of notes follows the game, so a move that simple steps justify costs next to nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::solver::{Notes, State, Survey, safest};
use super::{Change, Field, Layout, Mark, Pattern, Proof, Seen, prove, prove_cell};
use crate::sort::Sort;
use crate::{Budget, Cell};

/// How many pauses to report, and the milliseconds that make one.
const PAUSES: usize = 3;
const SHORTEST_PAUSE: u64 = 2000;

/// What a move does to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveKind {
    /// Opens it.
    Open,
    /// Puts a flag on it.
    Flag,
    /// Takes its flag away, or leaves a question mark instead.
    Unflag,
    /// Opens its unflagged neighbours.
    Chord,
    /// Tries to open it in a strict game, which refuses. That is fatal, whatever lies there.
    Slip,
}

/// A move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimedMove {
    /// The game's clock when it was made.
    pub millis: u64,
    /// What it does.
    pub kind: MoveKind,
    /// Where.
    pub cell: Cell,
}

impl TimedMove {
    /// A move made when the game's clock showed `millis`.
    pub fn new(millis: u64, kind: MoveKind, cell: Cell) -> Self {
        Self { millis, kind, cell }
    }

    fn make(self, field: &mut Field) -> Option<Change> {
        let change = match self.kind {
            MoveKind::Open | MoveKind::Slip => field.open(self.cell),
            MoveKind::Flag => field.mark(self.cell, Mark::Flag),
            MoveKind::Unflag => field.mark(self.cell, Mark::None),
            MoveKind::Chord => field.chord(self.cell),
        };
        change.ok()
    }

    /// Whether the game goes on as if it had not been made.
    fn is_fatal(self, change: &Change) -> bool {
        self.kind == MoveKind::Slip || change.exploded().is_some()
    }
}

/// What there is to learn from a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// In the order of their moves. A pause comes before a remark on the move that ended it.
    pub findings: Vec<Finding>,
    /// The pattern that lost the game, or else was missed for the most guesses, or else for the
    /// longest time.
    pub costliest: Option<Pattern>,
    /// If false, the budget ran out and findings may be missing.
    pub exact: bool,
}

/// A remark on one move. Its odds and proof are of the position just before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The move's place in the list, from 0.
    pub index: usize,
    /// What was found.
    pub remark: Remark,
}

/// What was found. Of a chord, `cell` is the mine that it set off, or else the riskiest that it opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Remark {
    /// `cell` was a mine by the chance `risk`, while `proof` showed another to be safe.
    NeedlessGuess { cell: Cell, risk: f64, fatal: bool, proof: Proof },
    /// No cell was surely safe. The least risk was `best_risk`, at `best`.
    ForcedGuess { cell: Cell, risk: f64, fatal: bool, best: Cell, best_risk: f64 },
    /// The flag went on a safe cell.
    WrongFlag { cell: Cell },
    /// One of the three longest waits, of two seconds or more. `proof` settles the cell of the move
    /// that ended it, or else any safe cell. It has no steps if nothing was certain.
    Pause { millis: u64, proof: Proof },
}

/// Reviews `moves`, made on `layout` with the cells `given` open, as in a drill. With none given,
/// the first cell opened is no guess. Moves that the rules refuse are passed over. Leave out moves
/// that were undone, but for the fatal ones: the game goes on as if each was taken back.
///
/// ```
/// use lianlian_core::mines::{BoardFile, MoveKind, Remark, TimedMove, review};
/// use lianlian_core::{Budget, Cell};
///
/// let layout = BoardFile::parse("..*\n...")?.layout;
/// let moves = [(0, 0), (900, 2)].map(|(at, col)| TimedMove::new(at, MoveKind::Open, Cell::new(0, col)));
/// let findings = review(&layout, &[], &moves, &mut Budget::millis(100)).findings;
/// assert!(matches!(findings[0].remark, Remark::ForcedGuess { risk: 0.5, fatal: true, .. }));
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn review(layout: &Layout, given: &[Cell], moves: &[TimedMove], budget: &mut Budget) -> Review {
    let field = Field::begun(layout, given);
    let pauses = longest_pauses(field.clone(), moves);
    let notes = Notes::of(&field.position());
    let mut has_begun = notes.unknown() < layout.size().area();
    let mut reviewer = Reviewer { field, notes, costs: BTreeMap::new(), budget };
    reviewer.learn(layout, &Change::default());
    let (mut findings, mut exact) = (Vec::new(), true);
    for (index, &played) in moves.iter().enumerate() {
        let Some(change) = played.make(&mut reviewer.field) else { continue };
        // The move is judged by what the player saw before it.
        reviewer.field.revert(&change);
        let mut note = |verdict: Result<Option<Remark>, OutOfBudget>| match verdict {
            Ok(remark) => findings.extend(remark.map(|remark| Finding { index, remark })),
            Err(OutOfBudget) => exact = false,
        };
        if let Some(&(millis, _)) = pauses.iter().find(|pause| pause.1 == index) {
            note(reviewer.pause(millis, played.cell).map(Some));
        }
        match played.kind {
            MoveKind::Flag if !layout.is_mine(played.cell) => {
                note(Ok(Some(Remark::WrongFlag { cell: played.cell })));
            }
            MoveKind::Open | MoveKind::Chord | MoveKind::Slip if has_begun => {
                note(reviewer.judge(played, &change))
            }
            _ => {}
        }
        if !played.is_fatal(&change) {
            played.make(&mut reviewer.field);
            reviewer.learn(layout, &change);
            has_begun |= !change.opened().is_empty();
        }
    }
    let costliest = reviewer.costs.into_iter().max_by_key(|&(_, cost)| cost);
    Review { findings, costliest: costliest.map(|(pattern, _)| pattern), exact }
}

/// The longest waits since the first cell was opened, each with the index of the move that ended it.
fn longest_pauses(mut field: Field, moves: &[TimedMove]) -> Vec<(u64, usize)> {
    let (mut pauses, mut latest) = (Vec::new(), None);
    for (index, played) in moves.iter().enumerate() {
        let Some(change) = played.make(&mut field) else { continue };
        if played.is_fatal(&change) {
            field.revert(&change);
        }
        pauses.extend(latest.map(|latest| (played.millis.saturating_sub(latest), index)));
        latest = (latest.is_some() || !change.opened().is_empty()).then_some(played.millis);
    }
    pauses.retain(|&(millis, _)| millis >= SHORTEST_PAUSE);
    pauses.order_by_key(|&(millis, _)| Reverse(millis));
    pauses.truncate(PAUSES);
    pauses
}

struct OutOfBudget;

/// What missing a pattern has cost, compared field by field in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct MissCost {
    lost: bool,
    guesses: usize,
    millis: u64,
}

struct Reviewer<'a> {
    field: Field,
    notes: Notes,
    costs: BTreeMap<Pattern, MissCost>,
    budget: &'a mut Budget,
}

impl Reviewer<'_> {
    fn learn(&mut self, layout: &Layout, change: &Change) {
        for &cell in change.opened() {
            let at = self.notes.lattice().index(cell);
            self.notes.settle_all(&[(at, State::Safe)]);
            self.notes.open(at, layout.number(cell));
        }
        // The numbers of a real layout cannot contradict each other.
        _ = self.notes.deduce();
    }

    /// From the player's right flags, of `cell` or else of any safe one.
    fn proof(&mut self, cell: Option<Cell>) -> Result<Proof, OutOfBudget> {
        let budget = &mut *self.budget;
        let proof = budget.spend(0).then(|| {
            let position = self.field.position().with_proved_flags(budget)?;
            match cell {
                Some(cell) => prove_cell(&position, cell, budget),
                None => prove(&position, budget),
            }
        });
        proof.and_then(Result::ok).filter(|proof| proof.exact).ok_or(OutOfBudget)
    }

    fn charge(&mut self, proof: &Proof, add: impl FnOnce(&mut MissCost)) {
        if let Some(pattern) = proof.pattern() {
            add(self.costs.entry(pattern).or_default());
        }
    }

    fn pause(&mut self, millis: u64, ended_at: Cell) -> Result<Remark, OutOfBudget> {
        let found = self.proof(Some(ended_at))?;
        let proof = if found.steps.is_empty() { self.proof(None)? } else { found };
        self.charge(&proof, |cost| cost.millis = cost.millis.saturating_add(millis));
        Ok(Remark::Pause { millis, proof })
    }

    /// The remark on a move that opens cells, unless all were surely safe.
    fn judge(&mut self, played: TimedMove, change: &Change) -> Result<Option<Remark>, OutOfBudget> {
        let lattice = self.notes.lattice();
        let cells: Vec<Cell> = match (change.exploded(), played.kind) {
            (None, MoveKind::Chord) => {
                let around = lattice.size().neighbours(played.cell);
                around.filter(|&near| self.field.seen(near) == Seen::Covered).collect()
            }
            (exploded, _) => vec![exploded.unwrap_or(played.cell)],
        };
        if cells.iter().all(|&cell| self.notes.state(lattice.index(cell)) == State::Safe) {
            return Ok(None);
        }
        let survey = self.budget.spend(0).then(|| Survey::new(&self.notes, self.budget).ok());
        let census = survey.flatten().and_then(|all| all.census(&self.notes, self.budget).ok()?);
        let census = census.ok_or(OutOfBudget)?;
        self.notes.settle_all(&census.proved(&self.notes));
        let odds = cells.into_iter().map(|cell| (cell, census.risks[lattice.index(cell)]));
        let riskiest = odds.max_by(|one, other| one.1.total_cmp(&other.1));
        let Some((cell, risk)) = riskiest.filter(|&(_, risk)| risk > 0.0) else { return Ok(None) };

        let fatal = played.is_fatal(change);
        if risk == 1.0
            && let Ok(proof) = self.proof(Some(cell))
        {
            self.charge(&proof, |cost| cost.lost = true);
        }
        if self.notes.cells(State::Safe).next().is_some() {
            let proof = self.proof(None)?;
            self.charge(&proof, |cost| {
                cost.guesses += 1;
                cost.lost |= fatal && risk < 1.0;
            });
            return Ok(Some(Remark::NeedlessGuess { cell, risk, fatal, proof }));
        }
        let best = safest(&self.notes, &census.risks).unwrap_or(lattice.index(cell));
        let (best, best_risk) = (lattice.cell(best), census.risks[best]);
        Ok(Some(Remark::ForcedGuess { cell, risk, fatal, best, best_risk }))
    }
}
