//! Measures the Link engine: `link [queries|deals|verdicts|scale|puzzles] [SAMPLES] [SHIFT]`.

mod baselines;
mod boards;
mod deals;
mod puzzles;
mod queries;
mod verdicts;

use std::process::ExitCode;

use lianlian_core::link::Shift;

/// A part of the benchmark: its name, its usual number of samples, and how to run it.
type Part = (&'static str, usize, fn(usize, &[Shift]));

const PARTS: [Part; 5] = [
    ("queries", 2000, |samples, _| queries::run(samples)),
    ("deals", 1000, deals::run),
    ("verdicts", 2000, verdicts::run),
    ("scale", 10, deals::run_scale),
    ("puzzles", 300, |levels, _| puzzles::run(levels)),
];

fn main() -> ExitCode {
    let (mut parts, mut samples, mut shifts) = (PARTS.to_vec(), None, Shift::ALL.to_vec());
    for argument in std::env::args().skip(1) {
        if let Some(&part) = PARTS.iter().find(|part| part.0 == argument) {
            parts = vec![part];
        } else if let Some(shift) = Shift::from_name(&argument) {
            shifts = vec![shift];
        } else if let Ok(count @ 1..) = argument.parse() {
            samples = Some(count);
        } else {
            let names = PARTS.map(|part| part.0).join("|");
            eprintln!("cannot use {argument:?}; usage: link [{names}] [SAMPLES] [SHIFT]");
            return ExitCode::from(2);
        }
    }
    for (_, usual, run) in parts {
        run(samples.unwrap_or(usual), &shifts);
    }
    ExitCode::SUCCESS
}
