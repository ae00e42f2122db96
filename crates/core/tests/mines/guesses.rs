//! The best guess: perfect in an endgame, and mindful of the next move before that.

use std::collections::BTreeMap;

use lianlian_core::mines::*;
use lianlian_core::{Budget, Cell};

use crate::reference::*;

fn guess(position: &Position) -> Option<Cell> {
    match advise(position, &mut budget()).unwrap() {
        Advice::Guess { cell, .. } => Some(cell),
        Advice::Safe(_) => None,
    }
}

/// How many of `layouts` are won by opening `cell` and then playing perfectly among `cells`.
fn wins_after(cell: Cell, cells: &[Cell], layouts: &[&Vec<Cell>]) -> usize {
    let mut by_number: BTreeMap<usize, Vec<&Vec<Cell>>> = BTreeMap::new();
    for mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
        let number = mines.iter().filter(|&&mine| touch(cell, mine)).count();
        by_number.entry(number).or_default().push(mines);
    }
    let rest: Vec<Cell> = cells.iter().copied().filter(|&other| other != cell).collect();
    let wins = |layouts: &Vec<&Vec<Cell>>| match layouts.len() {
        1 => 1,
        _ => rest.iter().map(|&next| wins_after(next, &rest, layouts)).max().unwrap(),
    };
    by_number.values().map(wins).sum()
}

#[test]
fn an_endgame_guess_wins_as_many_layouts_as_any_line_of_play() {
    let mut random = random(13);
    let (mut guesses, mut bolder_than_the_safest) = (0, 0);
    while guesses < 300 {
        let field = small_game(&mut random);
        let cells = covered(&field);
        let Some(cell) = guess(&field.position()).filter(|_| cells.len() <= 7) else { continue };
        let truth = arrangements(&field, &open(&field), Some(field.mines()));
        let layouts = truth.layouts();
        let wins = |cell| wins_after(cell, &cells, &Vec::from_iter(&layouts));
        let most = cells.iter().map(|&cell| wins(cell)).max().unwrap();
        assert_eq!(wins(cell), most, "{cell} of\n{}", picture(&field));
        guesses += 1;
        let is_safer = |&other: &Cell| truth.risk(other) < truth.risk(cell);
        bolder_than_the_safest += usize::from(cells.iter().any(is_safer));
    }
    assert!(bolder_than_the_safest > 0);
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_before_safer_cells() {
    // The third column is all mines, so no number will ever tell the top left cells apart.
    let rows = ["??", "14", "03", "02"].map(|row| row.to_owned() + &"?".repeat(28));
    let position = Position::parse(&rows.join("\n"), 15).unwrap();
    let odds = odds(&position, &mut budget()).unwrap();
    assert!(odds.grid()[at(1, 30)] < 0.1);
    assert!([Some(at(1, 1)), Some(at(1, 2))].contains(&guess(&position)));
}

/// A covered board with a 1 in its bottom right corner.
fn one_in_the_corner(width: usize, height: usize, mines: usize) -> Position {
    let text = ("?".repeat(width) + "\n").repeat(height - 1) + &"?".repeat(width - 1) + "1";
    Position::parse(&text, mines).unwrap()
}

#[test]
fn of_equally_safe_cells_the_guess_is_one_that_is_likeliest_to_help() {
    // A corner has the fewest neighbours, so it shows a 0 most often.
    let corners = [at(1, 1), at(1, 30), at(16, 1)];
    assert!(corners.contains(&guess(&one_in_the_corner(30, 16, 99)).unwrap()));
}

#[test]
fn a_guess_is_a_covered_cell_with_its_true_risk_wherever_the_budget_ends() {
    let position = one_in_the_corner(255, 255, 13_000);
    let odds = odds(&position, &mut budget()).unwrap();
    for millis in 1..8 {
        let advice = advise(&position, &mut Budget::millis(millis));
        let Ok(Advice::Guess { cell, risk, exact: true }) = advice else { panic!("{advice:?}") };
        assert!(risk == odds.grid()[cell] && (0.1..0.25).contains(&risk), "{advice:?}");
    }
}
