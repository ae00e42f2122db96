//! `explain`: the proof that a hint would give, step by step.

use lianlian_controller::internal::{ExplainedStep, explain};
use lianlian_controller::say;
use lianlian_host::Failure;
use serde_json::json;

use super::Output;
use super::odds::PositionFile;

pub(super) fn run(file: &PositionFile, output: Output) -> Result<(), Failure> {
    let (steps, exact) = explain(&file.read()?)?;
    let fields = |step: &ExplainedStep| {
        let mut fields = json!(step);
        fields["text"] = step.text.in_language(output.language).into();
        fields
    };
    output.print(
        json!({ "steps": Vec::from_iter(steps.iter().map(fields)), "exact": exact }),
        || {
            let line = |(number, step): (usize, &ExplainedStep)| {
                say!("tool.step", number, text = step.text.clone())
            };
            match (&steps[..], exact) {
                ([], true) => output.line(say!("tool.nothing-certain")),
                ([], false) => output.line(say!("tool.unknown")),
                (steps, _) => (1..).zip(steps).map(|step| output.line(line(step))).collect(),
            }
        },
    )
}
