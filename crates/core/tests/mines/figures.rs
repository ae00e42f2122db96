//! Measures graded deals, proofs, drills and reviews. It prints its figures, and asserts no time:
//! `cargo test --release -p lianlian-core --test mines figures -- --ignored --nocapture`,
//! with `--test-threads=1` added so that they do not disturb each other.

#![allow(clippy::disallowed_types, reason = "measuring needs a clock")]

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Instant;

use lianlian_core::mines::*;
use lianlian_core::{Cell, Seed};
use rand::seq::SliceRandom;

use crate::drills::{drilled, topics};
use crate::grades::graded;
use crate::proofs::play_by_proofs;
use crate::reference::*;

const BOARDS: u64 = 1000;

/// Adds the milliseconds that `work` takes to `times`.
fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed().as_secs_f64() * 1000.0);
    result
}

fn summary(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let [median, p99, most] = [50, 99, 100].map(|rank| values[(values.len() - 1) * rank / 100]);
    format!("mean {mean:.3}, median {median:.3}, p99 {p99:.3}, most {most:.3}")
}

fn expert() -> Recipe {
    Recipe::new(size(30, 16), 99)
}

fn first_cell(recipe: &Recipe, seed: u64) -> Cell {
    any_cell(recipe.size, &mut random(seed))
}

#[test]
#[ignore = "measures"]
fn drills() {
    for topic in topics() {
        let mut times = Vec::new();
        (0..100).for_each(|seed| _ = timed(&mut times, || drilled(topic, seed)));
        println!("drill {}, ms: {}", topic.name(), summary(times));
    }
}

#[test]
#[ignore = "measures"]
fn deals() {
    for (width, height, mines, boards) in [
        (30, 16, 99, BOARDS),
        (30, 20, 130, BOARDS),
        (9, 9, 10, 200),
        (16, 16, 40, 200),
        (30, 16, 170, 50),
        (100, 100, 2000, 10),
        (255, 255, 13_400, 2),
        (9, 9, 1, 2),
        (30, 16, 10, 2),
    ] {
        let recipe = Recipe::new(size(width, height), mines);
        for logic in Logic::ALL {
            let mut times = Vec::new();
            let deal = |seed| graded(&recipe, logic, first_cell(&recipe, seed), seed);
            let dealt =
                (0..boards).filter(|&seed| timed(&mut times, || deal(seed)).is_ok()).count();
            let name = format!("{}/{mines} {}", recipe.size, logic.name());
            println!("deal {name}, {dealt} of {boards}, ms: {}", summary(times));
        }
    }
}

/// The grades of expert boards from the plain dealer, and from `sgt-mines` where that is installed.
#[test]
#[ignore = "measures"]
fn mixes() {
    let mix = |boards: Vec<(Layout, Cell)>| {
        let mut counts = BTreeMap::new();
        for (layout, first) in boards {
            *counts.entry(grade(&layout, first, &mut budget())).or_insert(0) += 1;
        }
        counts
    };
    let ours = (0..BOARDS).map(|seed| {
        let first = first_cell(&expert(), seed);
        (deal(&expert(), first, Seed::new("mix").nth(seed), &mut budget()).unwrap(), first)
    });
    println!("plain deals: {:?}", mix(ours.collect()));
    let (mut times, mut tatham) = (Vec::new(), Command::new("/usr/games/sgt-mines"));
    tatham.args(["--generate", &BOARDS.to_string(), "30x16n99"]);
    let Ok(output) = timed(&mut times, || tatham.output()) else { return };
    let ids = String::from_utf8(output.stdout).unwrap();
    let files = ids.lines().map(|id| BoardFile::parse(id).unwrap());
    let theirs = mix(files.map(|file| (file.layout, file.first.unwrap())).collect());
    println!("sgt-mines, {:.3} ms each: {theirs:?}", times[0] / BOARDS as f64);
}

#[test]
#[ignore = "measures"]
fn hints() {
    for logic in Logic::ALL {
        let (mut times, mut steps, mut new_steps) = (Vec::new(), Vec::new(), Vec::new());
        let (mut wide, mut hard, mut unargued) = (0, 0, 0);
        for seed in 0..BOARDS {
            play_by_proofs(&expert(), logic, seed, |field, proof| {
                _ = timed(&mut times, || prove(&field.position(), &mut budget()));
                let is_new = |step: &&Step| {
                    step.safe.iter().chain(&step.mines).any(|&at| field.seen(at) != Seen::Flag)
                };
                steps.push(proof.steps.len() as f64);
                new_steps.push(proof.steps.iter().filter(is_new).count() as f64);
                wide += usize::from(proof.steps.iter().any(|step| step.numbers.len() > 4));
                hard += usize::from(proof.logic() > Some(Logic::Pairs));
                unargued +=
                    usize::from(proof.steps.iter().any(|it| it.argument == Argument::Together));
            });
        }
        println!("{} hints on {} boards, {hard} beyond pairs", times.len(), logic.name());
        println!("  {wide} with over four numbers in a step, {unargued} with a step not argued");
        println!("  ms: {}\n  steps: {}", summary(times), summary(steps));
        println!("  steps beyond the flags: {}", summary(new_steps));
    }
}

/// Whole games with three pauses: one played by proofs, and one of lucky clicks in random order.
#[test]
#[ignore = "measures"]
fn reviews() {
    let (mut careful, mut lucky) = (Vec::new(), Vec::new());
    for seed in 0..200 {
        let first = first_cell(&expert(), seed);
        let layout = graded(&expert(), Logic::Chains, first, seed).unwrap();
        let mut proved = vec![first];
        play_by_proofs(&expert(), Logic::Chains, seed, |_, proof| proved.extend(proof.safe()));
        let mut shuffled: Vec<_> =
            layout.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
        shuffled.shuffle(&mut random(seed));
        for (times, cells) in [(&mut careful, proved), (&mut lucky, shuffled)] {
            let open =
                |(tick, cell): (u64, _)| TimedMove::new(tick / 50 * 3000, MoveKind::Open, cell);
            let moves: Vec<_> = (0..).zip(cells).map(open).collect();
            assert!(timed(times, || review(&layout, &[], &moves, &mut budget())).exact);
        }
    }
    println!("review of a careful game, ms: {}", summary(careful));
    println!("review of lucky clicks, ms: {}", summary(lucky));
}
