//! Boards and cues as the player sees them, when the board stands upright or is mirrored.

use lianlian_core::link::{Point, Slide};

use super::cue::Cue;
use super::view::{Board, Route};
use crate::orientation::Orientation;

fn shown_path(corners: Vec<Point>, orientation: Orientation) -> Vec<Point> {
    corners.into_iter().map(|point| orientation.shown_point(point)).collect()
}

impl Board<'_> {
    pub(crate) fn oriented(self, orientation: Orientation) -> Self {
        if orientation == Orientation::default() {
            return self;
        }
        let size = orientation.shown_size(self.size);
        let Self { cursor, follow, spotlight, route, mut trail, look_up, .. } = self;
        let points = trail.iter_mut().flat_map(|trail| &mut trail.points);
        points.for_each(|point| *point = orientation.shown_spot(*point));
        let [cursor, follow] =
            [cursor, follow].map(|cell| cell.map(|cell| orientation.shown(cell)));
        let route =
            route.map(|route| Route { corners: shown_path(route.corners, orientation), ..route });
        let look_up = Box::new(move |cell| look_up(orientation.dealt(cell)));
        let spotlight = spotlight.map(|corners| corners.map(|cell| orientation.shown(cell)));
        Self { size, cursor, follow, spotlight, route, trail, look_up, ..self }
    }
}

impl Cue {
    pub(crate) fn oriented(self, orientation: Orientation) -> Self {
        let shown = |cell| orientation.shown(cell);
        match self {
            Self::Selected(cell) => Self::Selected(shown(cell)),
            Self::Flagged(cell) => Self::Flagged(shown(cell)),
            Self::Exploded(cell) => Self::Exploded(shown(cell)),
            Self::Refused(cells) => Self::Refused(cells.into_iter().map(shown).collect()),
            Self::SpecialGone(special, cells) => {
                Self::SpecialGone(special, cells.into_iter().map(shown).collect())
            }
            Self::Opened(cells) => Self::Opened(cells.into_iter().map(shown).collect()),
            Self::Linked { corners, face, slides, points, combo, streak, praise } => {
                let slide = |Slide { from, to }| Slide { from: shown(from), to: shown(to) };
                let slides = slides.into_iter().map(slide).collect();
                let corners = shown_path(corners, orientation);
                Self::Linked { corners, face, slides, points, combo, streak, praise }
            }
            cue => cue,
        }
    }
}
