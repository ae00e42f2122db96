//! Hints: each reason is true, none is harder than need be, and following them wins.

use std::collections::BTreeSet;

use lianlian_core::mines::*;
use lianlian_core::{Budget, Cell, Seed};

use crate::reference::*;

/// The advice for a position in a line: the cell, the reason, then any numbers and mines.
fn hint(rows: &[&str], mines: usize) -> String {
    let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    match advise(&Position::parse(&rows.join("\n"), mines).unwrap(), &mut budget()).unwrap() {
        Advice::Safe(Deduction { cell, reason, numbers, mines, .. }) => {
            format!("{cell} {reason:?} [{}] [{}]", list(&numbers), list(&mines))
        }
        Advice::Guess { cell, risk, .. } => format!("{cell} guess {risk:.2}"),
    }
}

#[test]
#[rustfmt::skip]
fn each_sort_of_reason() {
    assert_eq!(hint(&["1?1??"], 2), "1,4 Satisfied [1,3 1,1] [1,2]");
    assert_eq!(hint(&["????",
                      "11??"], 3), "1,3 Overlap [2,2 2,1] []");
    assert_eq!(hint(&["?1??"], 1), "1,4 Total [1,2] []");
    assert_eq!(hint(&["?1?"], 1), "1,1 guess 0.50");
}

#[test]
fn a_wrong_flag_comes_before_simpler_deductions() {
    assert_eq!(hint(&["1?1??1??"], 3), "1,4 Satisfied [1,3 1,1] [1,2]");
    assert_eq!(hint(&["1?1??1?F"], 2), "1,8 Total [1,6 1,1] [1,2]");
}

#[test]
fn with_only_mines_left_there_is_no_advice() {
    let position = Position::parse("1??", 2).unwrap();
    assert_eq!(advise(&position, &mut budget()), Err(Error::OnlyMinesLeft));
}

#[test]
fn a_guess_made_without_budget_says_so() {
    let position = Position::parse("?1??", 1).unwrap();
    let advice = advise(&position, &mut Budget::millis(0));
    assert!(matches!(advice, Ok(Advice::Guess { exact: false, risk: 0.001..0.999, .. })));
}

#[test]
fn every_reason_is_true_and_a_guess_comes_only_when_nothing_is_safe() {
    let mut random = random(5);
    let mut reasons = BTreeSet::new();
    for round in 0..3000 {
        let mut field = small_game(&mut random);
        for _ in 0..round % 3 {
            _ = field.mark(any_cell(field.size(), &mut random), Mark::Flag);
        }
        let truth = arrangements(&field, &open(&field), Some(field.mines()));
        let is_flagged = |&cell: &Cell| field.seen(cell) == Seen::Flag;
        let board = picture(&field);
        match advise(&field.position(), &mut budget()).unwrap() {
            Advice::Safe(deduction) => {
                let wrong_flag = truth.safe().iter().any(is_flagged);
                assert_eq!(is_flagged(&deduction.cell), wrong_flag, "{deduction:?}\n{board}");
                assert!(is_true(&field, &deduction), "{deduction:?}\n{board}");
                assert!(wrong_flag || is_simplest(&field, &deduction), "{deduction:?}\n{board}");
                reasons.insert(deduction.reason);
            }
            Advice::Guess { cell, risk, exact } => {
                assert!(exact && truth.safe().is_empty(), "{board}");
                assert!(risk < 1.0 && (risk - truth.risk(cell)).abs() < 1e-9, "{board}");
            }
        }
    }
    assert_eq!(reasons.len(), 4);
}

fn is_true(field: &Field, Deduction { cell, reason, numbers, mines, .. }: &Deduction) -> bool {
    let total = (*reason == Reason::Total).then_some(field.mines());
    let proof = if total.is_some() { open(field) } else { numbers.clone() };
    let fitting = arrangements(field, &proof, total);
    let undecided = |number: Cell| -> BTreeSet<Cell> {
        covered(field)
            .into_iter()
            .filter(|&near| touch(number, near) && !mines.contains(&near))
            .collect()
    };
    let need =
        |number| shown(field, number) - mines.iter().filter(|&&mine| touch(number, mine)).count();
    let follows =
        fitting.safe().contains(cell) && mines.iter().all(|&mine| fitting.risk(mine) == 1.0);
    follows
        && match reason {
            Reason::Satisfied => {
                let by_others = arrangements(field, &numbers[1..], None);
                let is_own = |&mine| touch(numbers[0], mine) && by_others.risk(mine) == 1.0;
                touch(numbers[0], *cell) && need(numbers[0]) == 0 && mines.iter().all(is_own)
            }
            Reason::Overlap => {
                let (ours, theirs) = (undecided(numbers[0]), undecided(numbers[1]));
                let forced = need(numbers[1]) - theirs.difference(&ours).count();
                ours.contains(cell) && !theirs.contains(cell) && forced == need(numbers[0])
            }
            Reason::Total => arrangements(field, &open(field), None).risk(*cell) > 0.0,
            _ => true,
        }
}

fn is_simplest(field: &Field, deduction: &Deduction) -> bool {
    let (open, covered) = (open(field), covered(field));
    let around = |number| covered.iter().copied().filter(move |&near| touch(number, near));
    let full = open.iter().filter(|&&number| around(number).count() == shown(field, number));
    let mines: BTreeSet<Cell> = full.flat_map(|&number| around(number)).collect();
    let is_satisfied = |&number: &Cell| {
        let known = around(number).filter(|near| mines.contains(near)).count();
        known == shown(field, number) && known < around(number).count()
    };
    match deduction.reason {
        Reason::Satisfied => true,
        Reason::Total => arrangements(field, &open, None).safe().is_empty(),
        _ => !open.iter().any(is_satisfied),
    }
}

#[test]
fn hints_alone_win_every_no_guess_deal() {
    let mut random = random(6);
    for (width, height, mines, games) in
        [(9, 9, 10, 50), (9, 9, 35, 50), (30, 16, 99, 20), (30, 16, 170, 10), (80, 60, 1000, 1)]
    {
        for game in 0..games {
            let recipe = Recipe::new(size(width, height), mines);
            let first = any_cell(recipe.size, &mut random);
            let mut field = field_of(
                &deal(&recipe, first, Seed::new("hints").nth(game), &mut budget()).unwrap(),
            );
            field.open(first).unwrap();
            while field.outcome() == Outcome::Playing {
                let advice = advise(&field.position(), &mut Budget::millis(1000));
                let Ok(Advice::Safe(deduction)) = advice else { panic!("{}", picture(&field)) };
                field.open(deduction.cell).unwrap();
            }
            assert_eq!(field.outcome(), Outcome::Won);
        }
    }
}
