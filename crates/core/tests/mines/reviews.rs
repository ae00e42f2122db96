//! Reviews find every guess and wrong flag, and the longest pauses.

use lianlian_core::mines::*;
use lianlian_core::{Budget, Cell};
use rand::RngExt;

use crate::checker::check;
use crate::drills::drilled;
use crate::reference::*;

fn make(field: &mut Field, played: TimedMove) -> Result<Change, Refusal> {
    match played.kind {
        MoveKind::Open => field.open(played.cell),
        MoveKind::Chord => field.chord(played.cell),
        MoveKind::Flag => field.mark(played.cell, Mark::Flag),
        _ => field.mark(played.cell, Mark::None),
    }
}

/// A game of mostly lucky moves, with some that the rules refuse.
fn careless_game(layout: &Layout, first: Cell, random: &mut Random) -> Vec<TimedMove> {
    let mut moves = vec![TimedMove::new(0, MoveKind::Open, first)];
    for tick in 1..40 {
        let cell = any_cell(layout.size(), random);
        let is_slip = random.random_range(0..8) == 0;
        let kind = match random.random_range(0..8) {
            0 => MoveKind::Unflag,
            1..4 => MoveKind::Chord,
            _ if layout.is_mine(cell) != is_slip => MoveKind::Flag,
            _ => MoveKind::Open,
        };
        moves.push(TimedMove::new(tick, kind, cell));
    }
    moves
}

#[test]
fn each_move_is_judged_as_by_brute_force() {
    let mut random = random(26);
    let mut seen = [0; 4];
    for round in 0..1000 {
        let first = any_cell(size(5, 3), &mut random);
        let layout = any_layout(size(5, 3), 2 + round % 3, first, &mut random);
        let moves = careless_game(&layout, first, &mut random);
        let review = review(&layout, &[], &moves, &mut budget());
        assert!(review.exact);
        let mut field = field_of(&layout);
        for (index, &played) in moves.iter().enumerate() {
            let before = field.clone();
            let found = review.findings.iter().find(|finding| finding.index == index);
            let remark = found.map(|finding| &finding.remark);
            let (Ok(change), 1..) = (make(&mut field, played), index) else {
                assert_eq!(remark, None);
                continue;
            };
            change.exploded().into_iter().for_each(|_| field.revert(&change));
            let truth = arrangements(&before, &open(&before), Some(layout.mines()));
            let is_clicked = |&cell: &Cell| {
                cell == played.cell || played.kind == MoveKind::Chord && touch(cell, played.cell)
            };
            let clicked =
                change.opened().iter().copied().filter(is_clicked).chain(change.exploded());
            let worst = clicked.map(|cell| truth.risk(cell)).fold(0.0, f64::max);
            let is_wrong_flag = played.kind == MoveKind::Flag && !layout.is_mine(played.cell);
            let is_right = |cell, risk: f64, fatal| {
                (risk - worst).abs() < 1e-9
                    && worst > 0.0
                    && truth.risk(cell) == worst
                    && fatal == change.exploded().is_some()
            };
            let (sort, holds) = match remark {
                Some(&Remark::NeedlessGuess { cell, risk, fatal, ref proof }) => {
                    check(&before, proof);
                    (0, is_right(cell, risk, fatal) && !proof.safe().is_empty())
                }
                Some(&Remark::ForcedGuess { cell, risk, fatal, best, best_risk }) => {
                    let least =
                        covered(&before).iter().map(|&at| truth.risk(at)).fold(1.0, f64::min);
                    let is_best = truth.risk(best) == least && (best_risk - least).abs() < 1e-9;
                    (1, is_right(cell, risk, fatal) && least > 0.0 && is_best)
                }
                Some(&Remark::WrongFlag { cell }) => (2, is_wrong_flag && cell == played.cell),
                _ => (3, remark.is_none() && worst == 0.0 && !is_wrong_flag),
            };
            assert!(holds, "{played:?} {remark:?}\n{}", picture(&before));
            seen[sort] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn the_three_longest_pauses_come_with_their_proofs() {
    let layout = BoardFile::parse(".*.*.*.*.*...*").unwrap().layout;
    let moves = [(9000, 1), (12_000, 2), (12_500, 4), (20_000, 6), (22_000, 8), (27_000, 10)];
    let kind = |col| if col == 1 { MoveKind::Open } else { MoveKind::Flag };
    let moves = moves.map(|(millis, col)| TimedMove::new(millis, kind(col), at(1, col)));
    let findings = review(&layout, &[], &moves, &mut budget()).findings;
    let pause = |finding: &Finding| match &finding.remark {
        Remark::Pause { millis, proof } => (finding.index, *millis, proof.steps.len()),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        Vec::from_iter(findings.iter().map(pause)),
        [(1, 3000, 1), (3, 7500, 0), (5, 5000, 0)]
    );
}

#[test]
fn the_pattern_that_was_missed_is_the_costliest() {
    let drill = drilled(Topic::Pattern(Pattern::OneTwoOne), 0);
    let field = drill.field();
    let risks = odds(&field.position(), &mut budget()).unwrap();
    let is_gamble = |&cell: &Cell| drill.layout.is_mine(cell) && risks.grid()[cell] < 1.0;
    let gamble = covered(&field).into_iter().find(is_gamble).unwrap();
    let reviewed = |cell, budget: &mut Budget| {
        review(&drill.layout, &drill.open, &[TimedMove::new(0, MoveKind::Open, cell)], budget)
    };
    let lost = reviewed(gamble, &mut budget());
    assert_eq!(lost.costliest, Some(Pattern::OneTwoOne));
    assert!(matches!(lost.findings[0].remark, Remark::NeedlessGuess { fatal: true, .. }));
    assert_eq!(serde_json::from_value::<Review>(serde_json::json!(lost)).unwrap(), lost);

    let clean = reviewed(drill.answers[0], &mut budget());
    assert!(clean.findings.is_empty() && clean.costliest.is_none());
    assert!(reviewed(at(99, 99), &mut budget()).findings.is_empty());
    assert!(!reviewed(gamble, &mut Budget::millis(0)).exact);
}
