//! The reasons why a position is lost.

use lianlian_core::Budget;
use lianlian_core::link::{Loss, why_lost};

use super::puzzle_reference::Graph;
use super::*;

fn loss(picture: &str) -> Option<Loss> {
    why_lost(&board(picture), &mut Budget::millis(50))
}

#[test]
fn a_knot_names_only_the_tiles_that_make_it() {
    let tiles = vec![cell(1, 1), cell(1, 2), cell(2, 1), cell(2, 2)];
    assert_eq!(loss("ABCC/BADD"), Some(Loss::Knot { tiles }));
    let tiles = vec![cell(1, 1), cell(1, 3)];
    assert_eq!(loss("border: false/A#ABB"), Some(Loss::Knot { tiles }));
}

#[test]
fn ice_and_bombs_are_named() {
    assert_eq!(loss("ice: 1,1/AA.BB"), Some(Loss::Ice { tiles: vec![cell(1, 1)] }));
    let bomb = cell(1, 1);
    assert_eq!(loss("border: false/bombs: 1,1=2/ABCCBA"), Some(Loss::Bomb { bomb }));
    assert_eq!(loss("border: false/bombs: 1,1=3/ABCCBA"), None);
}

#[test]
fn out_of_budget_there_is_no_reason() {
    assert_eq!(why_lost(&board("AB/BA"), &mut Budget::millis(0)), None);
}

#[test]
fn every_reason_is_true_under_any_rules() {
    let (random, mut counts) = (&mut random(29), [0; 4]);
    for _ in 0..1500 {
        let graph = Graph::of(&with_random_specials(random_board(random, 5, 7), random));
        for index in 0..graph.0.len() {
            match graph.checked_loss(index) {
                Some(Loss::Knot { .. }) => counts[0] += 1,
                Some(Loss::Ice { .. }) => counts[1] += 1,
                Some(Loss::Bomb { .. }) => counts[2] += 1,
                Some(Loss::Stuck { .. }) => counts[3] += 1,
                None => {}
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}
