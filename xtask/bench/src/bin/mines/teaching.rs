//! Graded deals beside sgt-mines, the size of proofs, and the time of a review.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_controller::internal::budgets;
use lianlian_core::mines::{
    Layout, Logic, Mark, MoveKind, Outcome, Proof, TimedMove, deal_graded, grade, prove, review,
};
use lianlian_core::{Cell, Seed};

use crate::peers::tatham_deals;
use crate::{begin, dealt, no_guess};

const FIRST: Cell = Cell::new(8, 15);

fn graded(logic: Logic, first: Cell, seed: Seed) -> Layout {
    deal_graded(&no_guess(30, 16, 99), logic..=logic, first, seed, &mut budgets::mines_deal())
        .expect("an expert board can have any grade")
}

fn share(part: usize, whole: usize) -> String {
    format!("{:.2}%", part as f64 * 100.0 / whole.max(1) as f64)
}

fn mean_and_p99(times: &Samples) -> String {
    [times.mean(), times.percentile(99.0)].map(duration).join(", ")
}

/// sgt-mines cannot be asked for a grade, so its time for one is that of all the boards it takes.
pub(crate) fn grades(samples: u64, seed: Seed) {
    let expert = no_guess(30, 16, 99);
    let Some((boards, seconds)) = tatham_deals(&expert, samples) else {
        return println!("sgt-mines is not installed");
    };
    let firsts = Vec::from_iter(boards.iter().map(|board| board.first.unwrap_or(FIRST)));
    let judge = |layout: &Layout, first| grade(layout, first, &mut budgets::mines_check());
    let theirs =
        Vec::from_iter(boards.iter().zip(&firsts).map(|(it, &first)| judge(&it.layout, first)));
    let plain = (0..)
        .zip(&firsts)
        .map(|(index, &first)| judge(&dealt(&expert, first, seed.nth(index)), first));
    let plain = Vec::from_iter(plain);
    println!("sgt-mines takes {} for a board of any grade", duration(seconds));
    heading(&[
        "Expert grade",
        "Our plain deals",
        "sgt-mines",
        "Ours: mean, p99",
        "Beside any of its boards",
        "Beside one of this grade",
    ]);
    for logic in Logic::ALL {
        let deal = |(index, &first)| timed(|| graded(logic, first, seed.nth(index))).1;
        let times: Samples = (0..).zip(&firsts).map(deal).collect();
        let [ours, his] =
            [&plain, &theirs].map(|all| all.iter().filter(|&&it| it == Some(logic)).count());
        let ratio = seconds / times.mean();
        let like = format!("{:.0}x", ratio * theirs.len() as f64 / his as f64);
        let shares = [ours, his].map(|count| share(count, theirs.len()));
        row(&[
            logic.name(),
            &shares[0],
            &shares[1],
            &mean_and_p99(&times),
            &format!("{ratio:.1}x"),
            &like,
        ]);
    }
}

/// Plays to the end by proofs, flagging each proved mine. Gives each proof with its time.
fn play(layout: &Layout) -> Vec<(Proof, f64)> {
    let (mut field, mut proofs) = (begin(layout, FIRST), Vec::new());
    while field.outcome() == Outcome::Playing {
        let (proof, seconds) = timed(|| prove(&field.position(), &mut budgets::mines_advice()));
        let proof = proof.ok().filter(|proof| !proof.steps.is_empty()).expect("no guess is needed");
        proof
            .steps
            .iter()
            .flat_map(|step| &step.mines)
            .for_each(|&mine| _ = field.mark(mine, Mark::Flag));
        proof.safe().iter().for_each(|&cell| _ = field.open(cell));
        proofs.push((proof, seconds));
    }
    proofs
}

pub(crate) fn proofs(samples: u64, seed: Seed) {
    heading(&[
        "Expert hints",
        "Count",
        "At most four numbers a step",
        "The same, beyond pairs",
        "Mean, p99",
    ]);
    for logic in Logic::ALL {
        let (mut times, mut counts) = (Vec::new(), [[0; 2]; 2]);
        for (proof, seconds) in
            (0..samples).flat_map(|index| play(&graded(logic, FIRST, seed.nth(index))))
        {
            let is_small = proof.steps.iter().all(|step| step.numbers.len() <= 4);
            counts[usize::from(proof.logic() > Some(Logic::Pairs))][usize::from(is_small)] += 1;
            times.push(seconds);
        }
        let ([[_, easy], [wide, hard]], all) = (counts, times.len());
        let times = mean_and_p99(&times.into_iter().collect());
        row(&[
            logic.name(),
            &all.to_string(),
            &share(easy + hard, all),
            &share(hard, hard + wide),
            &times,
        ]);
    }
}

/// Whole games with three pauses or more: by proofs, and by lucky clicks all over the board.
pub(crate) fn reviews(samples: u64, seed: Seed) {
    heading(&["Review of an expert game", "Mean, p99", "Longest"]);
    let by_proofs = |layout: &Layout| {
        let proved = play(layout).into_iter().flat_map(|(proof, _)| proof.safe().to_vec());
        Vec::from_iter([FIRST].into_iter().chain(proved))
    };
    let by_luck = |layout: &Layout| {
        let mut safe = Vec::from_iter(layout.size().cells().filter(|&cell| !layout.is_mine(cell)));
        safe.sort_by_key(|cell| {
            (u32::from(cell.row) * 30 + u32::from(cell.col)).wrapping_mul(2_654_435_761)
        });
        safe
    };
    for (name, cells) in [("By proofs", by_proofs as fn(&Layout) -> _), ("By luck", by_luck)] {
        let time = |index| {
            let layout = graded(Logic::Chains, FIRST, seed.nth(index));
            let open =
                |(tick, cell): (u64, _)| TimedMove::new(tick / 50 * 3000, MoveKind::Open, cell);
            let moves = Vec::from_iter((0..).zip(cells(&layout)).map(open));
            let (found, seconds) = timed(|| review(&layout, &[], &moves, &mut budgets::review()));
            assert!(found.exact, "a review ran out of budget");
            seconds
        };
        let times: Samples = (0..samples).map(time).collect();
        row(&[name, &mean_and_p99(&times), &duration(times.percentile(100.0))]);
    }
}
