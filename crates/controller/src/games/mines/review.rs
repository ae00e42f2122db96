//! Going over a Mines game, practising one of its positions, and trading it with other programs.

use lianlian_core::mines::replay::{self, LayoutFigures, Mode, MouseEvent, Recorder, Replay};
use lianlian_core::mines::{self, Finding, Mark, MoveKind, Remark, Seen, TimedMove, Topic};
use lianlian_core::{Cell, Watch};
use serde_json::{Value, json};

use super::argument::pattern_name;
use super::blunder::judge_guess;
use super::drill::Drill;
use super::hint::percentage;
use super::rules::{Click, Initial, Move, Rules};
use super::state::{Logged, Mines};
use crate::api::budgets;
use crate::games::seam::{Export, Imported, Landmark, Review, Reviewed, Status};
use crate::say;
use crate::text::{Millis, Phrase};

impl Review for Mines {
    const HAS_PROOFS: bool = true;

    fn review(&self, times: &[Millis], watch: &Watch) -> Reviewed {
        let Some(layout) = self.field.layout() else { return Reviewed::default() };
        let timed = |(index, logged): (usize, &Logged)| {
            let (kind, cell) = match logged.made {
                Move::Open { cell } => (MoveKind::Open, cell),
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
        let landmark = |Finding { index, remark, .. }| landmark(indices[index], remark);
        let landmarks: Vec<_> = review.findings.into_iter().filter_map(landmark).collect();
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

    fn facts(&self, at: Millis) -> Value {
        let (counts, layout) = (self.counts(at), self.field.layout());
        let figures = layout.map(LayoutFigures::of);
        json!({
            "board": layout,
            "bbbv": figures.map(|figures| figures.bbbv),
            "bbbv_solved": counts.bbbv_solved,
            "left": counts.clicks.left,
            "right": counts.clicks.right,
            "double": counts.clicks.double,
            "openings": figures.map(|figures| figures.openings),
            "islands": figures.map(|figures| figures.islands),
            "zini": figures.map(|figures| figures.zini),
        })
    }

    fn practice(&self) -> Option<Initial> {
        let (field, layout) = (self.before_the_end(), self.field.layout()?.clone());
        let cells = |is_wanted: fn(Seen) -> bool| -> Vec<Cell> {
            self.size().cells().filter(|&cell| is_wanted(field.seen(cell))).collect()
        };
        let (open, flags) =
            (cells(|seen| matches!(seen, Seen::Open(_))), cells(|seen| seen == Seen::Flag));
        let rules = Rules { time_limit: 0, ..self.rules.clone() };
        if open.is_empty() {
            return Some(Initial::given(&rules, layout, self.first));
        }
        let drill = Drill { layout, open, flags, guess: None, number: None };
        drill.field(rules.recipe()).ok()?;
        Some(Initial { drills: vec![drill], ..Initial::new(rules) })
    }

    fn import(bytes: &[u8]) -> Option<Result<Imported<Initial, Move>, Phrase>> {
        match Replay::read(bytes) {
            Err(replay::Error::NotAReplay) => None,
            read => Some(read.map(imported).map_err(unreadable)),
        }
    }

    fn export(&self, export: &Export) -> Option<Vec<u8>> {
        let mode = match () {
            _ if export.is_assisted => Mode::Assisted,
            _ if export.is_known => Mode::KnownBoard,
            _ if self.is_race || self.rules.even_spread => Mode::Other,
            _ if self.rules.no_guess => Mode::NoGuess,
            _ if self.rules.first_click == mines::FirstClick::Opening => Mode::OpeningFirst,
            _ => Mode::Standard,
        };
        let layout = self.field.layout().filter(|_| self.is_whole() && self.slip().is_none())?;
        let mut recorder = Recorder::new(layout.clone(), mode, export.player);
        let mut path = export.path.iter().peekable();
        for (logged, &at) in self.log.iter().zip(export.times).filter(|(it, _)| !it.is_taken_back) {
            let at = u32::try_from(at).ok()?;
            while let Some(&event) = path.next_if(|event| event.millis <= at) {
                recorder.pointer(event);
            }
            match logged.made {
                Move::Open { cell } | Move::Miss { click: Click::Left, cell: Some(cell) } => {
                    recorder.open(at, cell)
                }
                Move::Chord { cell } | Move::Miss { click: Click::Double, cell: Some(cell) } => {
                    recorder.chord(at, cell)
                }
                Move::Flag { cell } | Move::Miss { click: Click::Right, cell: Some(cell) } => {
                    recorder.mark(at, cell, Mark::Flag)
                }
                Move::Question { cell } => recorder.mark(at, cell, Mark::Question),
                Move::Unmark { cell } => recorder.mark(at, cell, Mark::None),
                _ => {}
            }
        }
        Some(recorder.to_evf(export.began))
    }
}

fn landmark(made: usize, remark: Remark) -> Option<Landmark> {
    let outcome = |fatal| if fatal { say!("review.fatal") } else { say!("review.lucky") };
    let (kind, text, cell, better, facts) = match remark {
        Remark::NeedlessGuess { cell, risk, fatal, proof } => {
            let red = say!("mines.red-cell").or_named(cell.into());
            let (best, percent) = (*proof.safe().first()?, percentage(risk));
            let safe = say!("mines.yellow-cell").or_named(best.into());
            let text = match risk >= 1.0 {
                true => say!("review.known-mine", cell = red),
                false => {
                    say!("review.needless", cell = red, risk = percent, safe).then(outcome(fatal))
                }
            };
            let facts = json!({ "cell": cell, "risk": risk, "fatal": fatal, "best": best, "pattern": proof.pattern() });
            ("needless-guess", text, cell, (risk < 1.0).then_some(best), facts)
        }
        Remark::ForcedGuess { cell, risk, fatal, best, best_risk } => {
            let (text, better) = judge_guess(risk, best, best_risk);
            let kind = if better.is_some() { "poor-guess" } else { "forced-guess" };
            let facts = json!({ "cell": cell, "risk": risk, "fatal": fatal, "best": best, "best_risk": best_risk });
            (kind, text.then(outcome(fatal)), cell, better, facts)
        }
        Remark::WrongFlag { cell } => {
            let text =
                say!("review.wrong-flag", cell = say!("mines.red-cell").or_named(cell.into()));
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

/// Each click that counts becomes an entry, on the game's own clock.
fn imported(replay: Replay) -> Imported<Initial, Move> {
    let (mut playback, mut moves, mut path) = (replay.play(), Vec::new(), Vec::new());
    let mut clicks = playback.figures().clicks;
    while playback.outcome() == mines::Outcome::Playing
        && let Some(step) = playback.next()
    {
        let (figures, events) = (playback.figures(), playback.played().len());
        let has_counted = std::mem::replace(&mut clicks, figures.clicks) != clicks;
        if has_counted || step.effect != replay::Effect::Nothing || events == replay.events().len()
        {
            let cell = step.event.point.cell(replay.layout().size());
            moves.push((figures.millis, Move::Imported { events, cell }));
        }
        path.push(MouseEvent::new(figures.millis as u32, step.event.mouse, step.event.point));
    }
    let title = Some(replay.player().trim()).filter(|name| !name.is_empty());
    let title = title.map(|name| format!("{name} ({})", replay.format()));
    let rules = Rules { win_by_flags: false, ..Rules::default() };
    let given = Initial::given(&rules, replay.layout().clone(), None);
    Imported { start: Initial { imported: Some(Box::new(replay)), ..given }, title, moves, path }
}

fn unreadable(error: replay::Error) -> Phrase {
    match error {
        replay::Error::Damaged { format, cause } => {
            let cause = Phrase::of_error("replay-damage", &cause);
            say!("replay-error.damaged", format = format.to_string(), cause)
        }
        replay::Error::TooLarge { max } => say!("replay-error.too-large", limit = max >> 20),
        _ => Phrase::of_error("replay-error", &error),
    }
}
