//! The proof that a hint would give, as a short list for the command line.

use std::collections::HashSet;

use lianlian_core::Cell;
use lianlian_core::mines::{self, Error, Pattern, Position, Step};
use serde::Serialize;

use super::argument::{in_one_piece, pages_of_run, runs};
use crate::api::budgets;
use crate::say;
use crate::text::{Phrase, named};

/// One or more steps of a proof, told as one. It follows from its numbers, the earlier ones, and
/// the total if it says so.
#[derive(Serialize)]
pub struct ExplainedStep {
    numbers: Vec<Cell>,
    total: bool,
    mines: Vec<Cell>,
    safe: Vec<Cell>,
    pattern: Option<Pattern>,
    /// Its words.
    #[serde(skip)]
    pub text: Phrase,
}

impl ExplainedStep {
    fn new(steps: &[Step], text: Phrase) -> Self {
        let all = |cells: fn(&Step) -> &[Cell]| steps.iter().flat_map(cells).copied();
        let mut met = HashSet::new();
        Self {
            numbers: all(|step| &step.numbers).filter(|&number| met.insert(number)).collect(),
            total: steps.iter().any(|step| step.total),
            mines: all(|step| &step.mines).collect(),
            safe: all(|step| &step.safe).collect(),
            pattern: steps.iter().map(|step| step.pattern).max(),
            text,
        }
    }
}

/// The steps to a safe cell, and whether there is surely none if there are no steps.
pub fn explain(position: &Position) -> Result<(Vec<ExplainedStep>, bool), Error> {
    let budget = budgets::mines_advice;
    let mut proof = mines::prove(&position.with_proved_flags(&mut budget())?, &mut budget())?;
    let is_used = |flag: &Cell| {
        let touches =
            |number: &Cell| number.row.abs_diff(flag.row).max(number.col.abs_diff(flag.col)) == 1;
        proof.steps.iter().any(|step| step.total || step.numbers.iter().any(touches))
    };
    let flags = Vec::from_iter(proof.flags.iter().copied().filter(is_used));
    let mut steps = Vec::new();
    match &mines::prove_cells(position, &flags, &mut budget())?.steps[..] {
        [] if flags.is_empty() => {}
        // The budget did not reach to say why the flags are right.
        [] => proof = mines::prove(position, &mut budget())?,
        why => {
            let text = say!("proof.flags-are-right", cells = named(&flags), count = flags.len());
            steps.push(ExplainedStep {
                mines: flags,
                safe: Vec::new(),
                ..ExplainedStep::new(why, text)
            });
        }
    }
    steps.extend(
        runs(&proof.steps).map(|run| ExplainedStep::new(run, in_one_piece(pages_of_run(run)))),
    );
    Ok((steps, proof.exact))
}
