//! Going over a Mines game, and practising one of its positions.

use lianlian_core::mines::{self, Finding, MoveKind, Remark, Seen, TimedMove, Topic};
use lianlian_core::{Cell, Watch};
use serde_json::json;

use super::argument::pattern_name;
use super::drill::Drill;
use super::examination::judge_guess;
use super::page::{Role, cells_with, percentage, played};
use super::rules::{Initial, Move, Rules};
use super::state::{Logged, Mines};
use crate::api::budgets;
use crate::games::seam::{Landmark, Review, Reviewed};
use crate::say;
use crate::text::Millis;

impl Review for Mines {
    fn moves_made(&self) -> usize {
        self.log.len()
    }

    fn review(&self, times: &[Millis], watch: &Watch) -> Reviewed {
        let Some(layout) = self.field.layout() else { return Reviewed::default() };
        let timed = |(index, logged): (usize, &Logged)| {
            let (kind, cell) = match logged.made {
                Move::Open { cell } => (MoveKind::Open, cell),
                Move::Slip { cell, .. } => (MoveKind::Slip, cell),
                Move::Chord { cell } => (MoveKind::Chord, cell),
                Move::Flag { cell } => (MoveKind::Flag, cell),
                Move::Question { cell } | Move::Unmark { cell } => (MoveKind::Unflag, cell),
                _ => return None,
            };
            Some((index, TimedMove::new(*times.get(index)?, kind, cell)))
        };
        let (indices, moves): (Vec<_>, Vec<_>) =
            self.log.iter().enumerate().filter_map(timed).unzip();
        let drill = self.lesson.as_ref().map(|lesson| lesson.drill()).or(self.drills.first());
        let given = drill.map_or(&[][..], |drill| &drill.open);
        let review = mines::review(layout, given, &moves, &mut budgets::review().watched(watch));
        let landmark =
            |Finding { index, remark, .. }| landmark(indices[index], moves[index].kind, remark);
        let mut landmarks: Vec<_> = review.findings.into_iter().filter_map(landmark).collect();
        landmarks.extend(self.lesson.as_ref().and_then(|lesson| {
            Some(Landmark::fault(self.log.len().checked_sub(1)?, "wasted-clicks", lesson.waste()?))
        }));
        let guessed_badly = landmarks.iter().any(|mark| mark.kind == "poor-guess");
        let topic = review.costliest.map(Topic::Pattern).or(guessed_badly.then_some(Topic::Guess));
        Reviewed {
            landmarks,
            costliest: review.costliest.map(pattern_name),
            topic: topic.map(|topic| topic.name().into()),
            is_cut_short: !review.exact,
            clean: Some(say!("review.clean")),
        }
    }

    fn practice(&self) -> Option<Initial> {
        let (field, layout) = (self.before_the_end(), self.field.layout()?.clone());
        let cells = |is_wanted: fn(Seen) -> bool| -> Vec<Cell> {
            self.size().cells().filter(|&cell| is_wanted(field.seen(cell))).collect()
        };
        let (open, flags) =
            (cells(|seen| matches!(seen, Seen::Open(_))), cells(|seen| seen == Seen::Flag));
        let rules = Rules { time_limit: 0, puzzle: None, ..self.rules.clone() };
        if open.is_empty() {
            return Some(Initial::given(&rules, layout, self.first));
        }
        let drill = Drill { layout, open, flags, guess: None, number: None };
        drill.field(rules.recipe()).ok()?;
        Some(Initial { drills: vec![drill], ..Initial::new(rules) })
    }
}

fn landmark(made: usize, kind: MoveKind, remark: Remark) -> Option<Landmark> {
    let outcome = |fatal| match fatal {
        _ if kind == MoveKind::Slip => say!("review.slip"),
        true => say!("review.fatal"),
        false => say!("review.lucky"),
    };
    let (kind, text, cell, better, facts) = match remark {
        Remark::NeedlessGuess { cell, risk, fatal, proof } => {
            let (best, percent) = (*proof.safe().first()?, percentage(risk));
            let (played, safe) = (played(cell), cells_with(Role::BEST, &[best]));
            let text = match risk >= 1.0 {
                true => say!("review.known-mine", cell = played),
                false => say!("review.needless", cell = played, risk = percent, safe)
                    .then(outcome(fatal)),
            };
            let facts = json!({ "cell": cell, "risk": risk, "fatal": fatal, "best": best, "pattern": proof.pattern() });
            ("needless-guess", text, cell, (risk < 1.0).then_some(best), facts)
        }
        Remark::ForcedGuess { cell, risk, fatal, best, best_risk } => {
            let (text, better) = judge_guess(risk, cell, best, best_risk);
            let kind = if better.is_some() { "poor-guess" } else { "forced-guess" };
            let facts = json!({ "cell": cell, "risk": risk, "fatal": fatal, "best": best, "best_risk": best_risk });
            (kind, text.then(outcome(fatal)), cell, better, facts)
        }
        Remark::WrongFlag { cell } => {
            let text = say!("review.wrong-flag", cell = played(cell));
            ("wrong-flag", text, cell, None, json!({ "cell": cell }))
        }
        Remark::Pause { millis, proof } => {
            let found = proof
                .pattern()
                .map(|pattern| say!("review.to-find", pattern = pattern_name(pattern)));
            let mut pause = Landmark::pause(made, millis);
            pause.text = pause.text.then(found.unwrap_or(say!("review.nothing-to-find")));
            pause.facts["pattern"] = json!(proof.pattern());
            return Some(pause);
        }
        _ => return None,
    };
    let is_fault = kind != "forced-guess";
    Some(Landmark { made, kind: kind.into(), is_fault, text, cells: vec![cell], better, facts })
}
