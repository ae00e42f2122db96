//! Confirms each step of a proof from only what it cites, and every count in its argument.

use std::collections::BTreeSet;

use lianlian_core::Cell;
use lianlian_core::mines::*;

use crate::reasoner::*;
use crate::reference::*;

/// Panics unless `proof` holds on `field`.
pub(crate) fn check(field: &Field, proof: &Proof) {
    let mut known = claims(&proof.flags, &[]);
    if !known.is_empty() {
        let sure = certain(field, &Known::new(), &open(field), true);
        assert!(known.keys().all(|flag| sure.get(flag) == Some(&true)), "{}", picture(field));
    }
    for step in &proof.steps {
        let holds = step_holds(field, &known, step);
        assert!(holds, "{step:?}\nafter {known:?}, of {}\n{}", field.mines(), picture(field));
        known.extend(claims(&step.mines, &step.safe));
    }
}

fn claims(mines: &[Cell], safe: &[Cell]) -> Known {
    mines.iter().map(|&cell| (cell, true)).chain(safe.iter().map(|&cell| (cell, false))).collect()
}

fn set(cells: &[Cell]) -> BTreeSet<Cell> {
    cells.iter().copied().collect()
}

fn step_holds(field: &Field, known: &Known, step: &Step) -> bool {
    let claimed = claims(&step.mines, &step.safe);
    let follows = certain(field, known, &step.numbers, step.total);
    let logic = match (step.total, step.numbers.len()) {
        (true, _) if mines_left(field, known) == 0 => Logic::Basic,
        (true, _) => Logic::Counting,
        (false, 1) => Logic::Basic,
        (false, 2) => Logic::Pairs,
        _ => Logic::Chains,
    };
    !claimed.is_empty()
        && claimed.len() == step.mines.len() + step.safe.len()
        && claimed.iter().all(|(cell, mine)| follows.get(cell) == Some(mine))
        && step.pattern.logic() == logic
        && argument_holds(field, known, step)
}

fn clue_holds(field: &Field, known: &Known, step: &Step, clue: &Clue) -> bool {
    step.numbers.contains(&clue.cell)
        && clue.value == shown(field, clue.cell)
        && set(&clue.known) == set(&mines_beside(field, known, clue.cell))
        && set(&clue.covered) == set(&unsettled(field, known, clue.cell))
}

fn argument_holds(field: &Field, known: &Known, step: &Step) -> bool {
    let is_true = |clue| clue_holds(field, known, step, clue);
    match &step.argument {
        Argument::One(clue) => {
            let (cells, need) = match step.pattern {
                Pattern::AllSafe => (&step.safe, 0),
                _ => (&step.mines, step.mines.len()),
            };
            is_true(clue) && *cells == clue.covered && clue.need() == need
        }
        Argument::Two { low, high, shared } => {
            let (lows, highs) = (set(&low.covered), set(&high.covered));
            is_true(low)
                && is_true(high)
                && set(shared) == &lows & &highs
                && set(&step.safe) == &lows - &highs
                && set(&step.mines) == &highs - &lows
                && high.need() == low.need() + step.mines.len()
                && name_fits(step.pattern, low, high)
        }
        Argument::Contradiction(case) => {
            (&case.mines, &case.safe) == (&step.safe, &step.mines)
                && case.mines.len() + case.safe.len() == 1
                && (case.broken.is_some() || case.miscount.is_some())
                && case_holds(field, known, step, case)
        }
        Argument::Cases { clue, cases } => {
            let is_a_way = |case: &Case| {
                case.mines.len() == clue.need()
                    && set(&case.mines).is_subset(&set(&clue.covered))
                    && set(&case.safe) == &set(&clue.covered) - &set(&case.mines)
            };
            let all_sets = 0..1u32 << clue.covered.len();
            let ways = all_sets.filter(|way| way.count_ones() as usize == clue.need()).count();
            is_true(clue)
                && cases.iter().map(|case| set(&case.mines)).collect::<BTreeSet<_>>().len() == ways
                && cases.iter().all(|case| is_a_way(case) && case_holds(field, known, step, case))
        }
        Argument::Total { left, beside, least, most, elsewhere, clues } => {
            let mut cells = covered(field);
            cells.retain(|cell| !known.contains_key(cell));
            let (near, far): (Vec<_>, Vec<_>) =
                cells.iter().partition(|&&cell| step.numbers.iter().any(|&at| touch(at, cell)));
            (*left, beside, elsewhere) == (mines_left(field, known), &near, &far)
                && (*least, *most) == bounds(field, known, &step.numbers)
                && clues.iter().all(|clue| clue_holds(field, known, step, clue))
        }
        _ => true,
    }
}

fn name_fits(pattern: Pattern, low: &Clue, high: &Clue) -> bool {
    let (shown, needed) = ((low.value, high.value), (low.need(), high.need()));
    match pattern {
        Pattern::OneOne => shown == (1, 1),
        Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => shown == (1, 2),
        Pattern::ReducedOneOne => needed == (1, 1) && shown != needed,
        Pattern::ReducedOneTwo => needed == (1, 2) && shown != needed,
        Pattern::ReducedOneTwoOne | Pattern::ReducedOneTwoTwoOne => needed == (1, 2),
        _ => pattern.logic() == Logic::Pairs,
    }
}

/// A supposition may be false, so its steps are checked by their counts alone.
fn case_holds(field: &Field, known: &Known, step: &Step, case: &Case) -> bool {
    let (left, mut known) = (mines_left(field, known), known.clone());
    let before = known.values().filter(|&&is_mine| is_mine).count();
    known.extend(claims(&case.mines, &case.safe));
    for forced in &case.forced {
        if !matches!(forced.argument, Argument::One(_) | Argument::Two { .. })
            || !set(&forced.numbers).is_subset(&set(&step.numbers))
            || !argument_holds(field, &known, forced)
        {
            return false;
        }
        known.extend(claims(&forced.mines, &forced.safe));
    }
    if let Some(Miscount { left: stated, placed, groups, rest, .. }) = &case.miscount {
        let cells = Vec::from_iter(groups.iter().flat_map(|clue| clue.covered.clone()));
        let sum = placed + groups.iter().map(Clue::need).sum::<usize>();
        let is_other = |cell: &Cell| !known.contains_key(cell) && !cells.contains(cell);
        let is_off = match rest {
            None => sum > left && set(&cells).len() == cells.len(),
            Some(rest) => {
                sum + rest.len() < left
                    && covered(field).into_iter().filter(is_other).eq(rest.clone())
            }
        };
        return step.total
            && is_off
            && *stated == left
            && before + placed == known.values().filter(|&&is_mine| is_mine).count()
            && groups.iter().all(|clue| clue_holds(field, &known, step, clue));
    }
    match &case.broken {
        Some(clue) => {
            let possible = clue.known.len()..=clue.known.len() + clue.covered.len();
            clue_holds(field, &known, step, clue) && !possible.contains(&clue.value)
        }
        None => claims(&step.mines, &step.safe).iter().all(|(at, is)| known.get(at) == Some(is)),
    }
}
