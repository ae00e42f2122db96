//! The figures that speed players compare.

use lianlian_core::mines::replay::{Figures, LayoutFigures};

use super::state::Mines;
use crate::api::view::Icon;
use crate::games::seam::{Stat, Status};
use crate::say;
use crate::text::{Millis, Phrase, stopwatch_face};

/// The names of the details in the catalogues, in their order.
pub(super) const DETAILS: [&str; 13] = [
    "time",
    "estimated",
    "bbbv",
    "speed",
    "left",
    "right",
    "double",
    "ioe",
    "correctness",
    "throughput",
    "zini",
    "openings",
    "islands",
];

fn ratio(value: Option<f64>) -> Phrase {
    value.map_or("-".into(), |value| format!("{value:.2}").into())
}

impl Mines {
    pub(super) fn counts(&self, at: Millis) -> Figures {
        match &self.playback {
            Some(playback) => {
                let Figures { bbbv, bbbv_solved, clicks, effective, .. } = playback.figures();
                Figures::new(at, bbbv, bbbv_solved, clicks, effective)
            }
            None => self.counter.figures(&self.field, self.bbbv, at),
        }
    }

    /// The 3BV that is solved. The whole would give the board away, so it waits for the end.
    fn solved(&self, counts: &Figures) -> Phrase {
        match (counts.bbbv_solved, counts.bbbv) {
            (part, whole) if part < whole && self.standing().is_over() => {
                say!("join.out-of", part, whole)
            }
            (part, _) => part.into(),
        }
    }

    /// The 3BV, and that over seconds and over clicks.
    pub(super) fn performance(&self, at: Millis) -> [Stat; 3] {
        let counts = self.counts(at);
        let efficiency = format!("{:.0}%", counts.ioe().unwrap_or(0.0) * 100.0);
        [
            Stat::new(Icon::Tiles, say!("figure.bbbv"), self.solved(&counts)),
            Stat::new(Icon::Speed, say!("figure.speed"), ratio(counts.bbbv_per_second())),
            Stat::new(Icon::Star, say!("figure.efficiency"), efficiency),
        ]
    }

    pub(super) fn all_figures(&self, at: Millis) -> Option<[Phrase; DETAILS.len()]> {
        let (counts, layout) = (self.counts(at), LayoutFigures::of(self.field.layout()?));
        Some([
            stopwatch_face(at).into(),
            counts.estimated_millis().map_or("-".into(), stopwatch_face).into(),
            say!("join.out-of", part = counts.bbbv_solved, whole = counts.bbbv),
            ratio(counts.bbbv_per_second()),
            counts.clicks.left.into(),
            counts.clicks.right.into(),
            counts.clicks.double.into(),
            ratio(counts.ioe()),
            ratio(counts.correctness()),
            ratio(counts.throughput()),
            layout.zini.into(),
            layout.openings.into(),
            layout.islands.into(),
        ])
    }
}
