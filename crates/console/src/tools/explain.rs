//! `explain`: the proof that a hint would give, step by step.

use lianlian_controller::internal::budgets;
use lianlian_controller::{Phrase, say};
use lianlian_core::mines::{self, Step};
use lianlian_host::Failure;
use serde_json::json;

use super::Output;
use super::odds::PositionFile;

pub(super) fn run(file: &PositionFile, output: Output) -> Result<(), Failure> {
    let proof = mines::prove(&file.read()?, &mut budgets::mines_advice())?;
    let fields = |step @ Step { numbers, total, mines, safe, pattern, .. }: &Step| {
        let text = Phrase::of_step(step).in_language(output.language);
        json!({ "numbers": numbers, "total": total, "mines": mines, "safe": safe, "pattern": pattern, "text": text })
    };
    let steps = Vec::from_iter(proof.steps.iter().map(fields));
    output.print(json!({ "steps": steps, "exact": proof.exact }), || {
        let line =
            |(number, step): (usize, _)| say!("tool.step", number, text = Phrase::of_step(step));
        match (&proof.steps[..], proof.exact) {
            ([], true) => output.line(say!("tool.nothing-certain")),
            ([], false) => output.line(say!("tool.unknown")),
            (steps, _) => (1..).zip(steps).map(|step| output.line(line(step))).collect(),
        }
    })
}
