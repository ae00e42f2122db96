//! Odds, against brute force and against ms_toollib.

use lianlian_core::Budget;
use lianlian_core::mines::{Error, Outcome, Position, odds};

use crate::reference::*;

#[test]
fn odds_equal_brute_force() {
    let mut random = random(1);
    for _ in 0..1000 {
        let field = small_game(&mut random);
        let truth = arrangements(&field, &open(&field), Some(field.mines()));
        let odds = odds(&field.position(), &mut budget()).unwrap();
        assert!(odds.is_exact());
        for (cell, &risk) in odds.grid().iter() {
            let expected = truth.risk(cell);
            assert!((risk - expected).abs() < 1e-9, "{cell} of\n{}", picture(&field));
            assert_eq!((risk == 0.0, risk == 1.0), (expected == 0.0, expected == 1.0));
        }
    }
}

#[test]
fn odds_equal_the_peers_all_through_expert_games() {
    let mut random = random(2);
    for _ in 0..15 {
        let layout = any_layout(size(30, 16), 99, at(4, 4), &mut random);
        let mut field = field_of(&layout);
        field.open(at(4, 4)).unwrap();
        while field.outcome() == Outcome::Playing {
            let (ours, theirs) =
                (odds(&field.position(), &mut budget()).unwrap(), peer_odds(&field));
            assert!(ours.is_exact());
            for (cell, &risk) in ours.grid().iter() {
                assert!((risk - theirs[cell]).abs() < 1e-9, "{cell} of\n{}", picture(&field));
            }
            let mut safe = covered(&field);
            safe.retain(|&cell| !layout.is_mine(cell));
            let least = safe.iter().map(|&cell| theirs[cell]).fold(1.0, f64::min);
            let clicks = if least == 0.0 { safe.len() } else { 1 };
            for &cell in safe.iter().filter(|&&cell| theirs[cell] == least).take(clicks) {
                _ = field.open(cell);
            }
        }
    }
}

#[test]
fn odds_on_the_largest_board_add_up_to_the_total() {
    let mut random = random(3);
    let layout = any_layout(size(255, 255), 13_000, at(1, 1), &mut random);
    let mut field = field_of(&layout);
    let clicks = (0..600).map(|_| any_cell(layout.size(), &mut random));
    clicks.filter(|&cell| !layout.is_mine(cell)).for_each(|cell| _ = field.open(cell));
    let odds = odds(&field.position(), &mut budget()).unwrap();
    assert!(odds.is_exact());
    let sum: f64 = odds.grid().iter().map(|(_, risk)| risk).sum();
    assert!((sum - 13_000.0).abs() < 1e-6, "{sum}");
    for number in open(&field) {
        let around: f64 = field.size().neighbours(number).map(|cell| odds.grid()[cell]).sum();
        assert!((around - shown(&field, number) as f64).abs() < 1e-9);
    }
}

#[test]
fn without_budget_the_odds_are_close_and_claim_no_false_certainty() {
    let mut random = random(4);
    let mut errors = Vec::new();
    for _ in 0..300 {
        let field = small_game(&mut random);
        let exact = odds(&field.position(), &mut budget()).unwrap();
        let rough = odds(&field.position(), &mut Budget::millis(0)).unwrap();
        assert!(!rough.is_exact());
        for cell in covered(&field) {
            let (rough, exact) = (rough.grid()[cell], exact.grid()[cell]);
            assert!(rough == exact || (0.0 < rough && rough < 1.0), "{}", picture(&field));
            errors.push((rough - exact).abs());
        }
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    assert!(mean < 0.03, "{mean}");
}

#[test]
fn a_position_that_no_layout_fits_is_an_error() {
    let fault =
        |text, mines| odds(&Position::parse(text, mines).unwrap(), &mut budget()).unwrap_err();
    assert_eq!(fault("2?", 1), Error::Contradiction { cell: "1,1".into() });
    assert_eq!(fault("10", 0), Error::Contradiction { cell: "1,1".into() });
    assert!(matches!(fault("13\n??\n??", 3), Error::Contradiction { .. }));
    assert!(matches!(fault("???\n?1?\n?7?\n???", 7), Error::Contradiction { .. }));
    assert_eq!(fault("1???", 0), Error::WrongTotal { mines: 0, min: 1, max: 3 });
    assert_eq!(fault("1???", usize::MAX), Error::WrongTotal { mines: usize::MAX, min: 1, max: 3 });
    assert_eq!(fault("?1?1?", 3), Error::WrongTotal { mines: 3, min: 1, max: 2 });
}

#[test]
fn flags_are_not_trusted() {
    let odds = odds(&Position::parse("F1?", 1).unwrap(), &mut budget()).unwrap();
    assert_eq!(odds.grid().rows().next().unwrap(), [0.5, 0.0, 0.5]);
}
