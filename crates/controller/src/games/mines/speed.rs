//! Minesweeper for speed players: its figures, and replays to and from other programs.

use lianlian_core::mines::replay::{self, LayoutFigures, Mode, MouseEvent, Recorder, Replay};
use lianlian_core::mines::{self, Mark};
use serde_json::{Value, json};

use super::figures::DETAILS;
use super::rules::{Click, Initial, Move, Options, Rules};
use super::state::Mines;
use crate::api::view::Icon;
use crate::games::seam::{
    Export, Exported, Imported, Share, Show, Speed, SpeedStats, Standing, Stat, Status,
};
use crate::say;
use crate::text::{Millis, Phrase};

impl Speed for Mines {
    fn is_live(options: &Options) -> bool {
        options.live_figures
    }

    fn live_figures(&self, at: Millis) -> Option<Vec<Stat>> {
        let mines = self.figures(at).into_iter().take(1);
        let clicks = Stat::new(Icon::Click, say!("figure.clicks"), self.counts(at).clicks.total());
        self.drills.is_empty().then(|| mines.chain(self.performance(at)).chain([clicks]).collect())
    }

    fn speed_stats(&self) -> Option<SpeedStats> {
        let counts = self.is_whole().then(|| self.counts(0))?;
        let (bbbv, bbbv_solved, clicks) = (counts.bbbv, counts.bbbv_solved, counts.clicks.total());
        Some(SpeedStats { bbbv, bbbv_solved, clicks, no_flags: counts.no_flags() })
    }

    fn has_details(&self) -> bool {
        self.drills.is_empty() && self.field.layout().is_some()
    }

    fn details(&self, at: Millis) -> Vec<(&'static str, Phrase)> {
        let values = self.all_figures(at).filter(|_| self.has_details());
        DETAILS.into_iter().zip(values.into_iter().flatten()).collect()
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

    fn import(bytes: &[u8]) -> Option<Result<Imported<Initial, Move>, Phrase>> {
        match Replay::read(bytes) {
            Err(replay::Error::NotAReplay) => None,
            read => Some(read.map(imported).map_err(unreadable)),
        }
    }

    fn export(&self, export: &Export) -> Option<Exported> {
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
        let mut end = recorder.replay().play();
        end.by_ref().for_each(drop);
        let (solved, bbbv) = (end.figures().bbbv_solved, end.figures().bbbv);
        let caveat = match self.standing() {
            _ if end.outcome() != mines::Outcome::Playing => None,
            Standing::Won => Some(say!("review.evf-flags", solved, bbbv)),
            _ => Some(say!("review.evf-unfinished", solved, bbbv)),
        };
        Some(Exported { content: recorder.to_evf(export.began), caveat })
    }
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
