//! Drills need what they practise.

use std::collections::BTreeSet;

use lianlian_core::Seed;
use lianlian_core::mines::*;

use crate::checker::check;
use crate::reasoner::easiest_logic;
use crate::reference::*;

pub(crate) fn topics() -> impl Iterator<Item = Topic> {
    let patterns = Pattern::ALL.into_iter().map(Topic::Pattern);
    patterns.chain(Logic::ALL.map(Topic::Logic)).chain([Topic::Guess])
}

pub(crate) fn drilled(topic: Topic, seed: u64) -> Drill {
    drill(size(8, 8), 12, topic, Seed::new("drill").nth(seed), &mut budget()).unwrap()
}

#[test]
fn every_topic_gives_fresh_drills_that_need_it_and_can_be_won() {
    for topic in topics() {
        let mut boards = BTreeSet::new();
        for seed in 0..20 {
            let drill = drilled(topic, seed);
            let mut field = drill.field();
            let board = format!("{topic:?}\n{}", picture(&field));
            let proof = prove(&field.position(), &mut budget()).unwrap();
            let risks = odds(&field.position(), &mut budget()).unwrap().grid().clone();
            check(&field, &proof);
            assert_eq!(open(&field), drill.open);
            assert!(drill.flags.iter().all(|&cell| risks[cell] == 1.0), "{board}");
            let logic = match topic {
                Topic::Pattern(pattern) => {
                    assert!(proof.steps.iter().any(|step| step.pattern == pattern), "{board}");
                    Some(pattern.logic())
                }
                Topic::Logic(logic) => Some(logic),
                _ => {
                    let is_close = |cell| risks[cell] < risks[drill.answers[0]] + 0.099;
                    let close = covered(&field).into_iter().filter(|&cell| is_close(cell));
                    assert_eq!(close.collect::<Vec<_>>(), drill.answers, "{board}");
                    None
                }
            };
            assert_eq!(easiest_logic(&field), logic, "{board}");
            assert!(logic.is_none() || proof.safe() == drill.answers, "{board}");
            field.open(drill.answers[0]).unwrap();
            while field.outcome() == Outcome::Playing {
                field.open(prove(&field.position(), &mut budget()).unwrap().safe()[0]).unwrap();
            }
            assert_eq!(field.outcome(), Outcome::Won, "{board}");
            boards.insert(board);
        }
        assert!(boards.len() >= 19, "{topic:?}");
    }
}

#[test]
fn a_drill_is_fixed_by_its_seed_and_survives_json() {
    let json = serde_json::to_string(&drilled(Topic::Guess, 1)).unwrap();
    assert_eq!(serde_json::from_str::<Drill>(&json).unwrap(), drilled(Topic::Guess, 1));
}

#[test]
fn names_are_read_back_and_are_those_in_json() {
    for topic in topics() {
        assert_eq!(Topic::from_name(topic.name()).map(Topic::name), Some(topic.name()));
    }
    assert_eq!(Topic::from_name("nothing"), None);
    assert_eq!(serde_json::json!(Pattern::ALL), serde_json::json!(Pattern::ALL.map(Pattern::name)));
    assert_eq!(serde_json::json!(Logic::ALL), serde_json::json!(Logic::ALL.map(Logic::name)));
}

#[test]
fn a_board_too_small_for_its_topic_is_an_error() {
    let result =
        |mines| drill(size(4, 3), mines, Topic::Logic(Logic::Chains), Seed::new(""), &mut budget());
    assert!(matches!(result(0), Err(Error::NoDrill { .. })));
    assert!(matches!(result(4), Err(Error::TooManyMines { .. })));
}
