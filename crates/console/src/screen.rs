//! What the full screen remembers between frames: scrolling, zoom, the last path, and where
//! everything was drawn. It needs no terminal, so `frame` uses it too.

use std::time::Duration;

use lianlian_controller::view::{Body, View};
use lianlian_controller::{Cue, Event, Look, Target};
use ratatui::buffer::Buffer;

use crate::colours::Depth;
use crate::draw::{self, Area, Canvas, Offset, Spot, Trail, Viewport};

/// How long a pair's path stays on show.
const TRAIL: Duration = Duration::from_millis(260);

pub(crate) struct Screen {
    depth: Depth,
    viewport: Viewport,
    /// The last pair's path, and when it goes.
    trail: Option<(Trail, Duration)>,
    spots: Vec<(Area, Spot)>,
    shows_board: bool,
}

impl Screen {
    pub(crate) fn new(depth: Depth) -> Self {
        let viewport = Viewport::default();
        Self { depth, viewport, trail: None, spots: Vec::new(), shows_board: false }
    }

    pub(crate) fn follow(&mut self, cue: Cue, now: Duration) {
        match cue {
            Cue::Linked { corners, slides, .. } => {
                self.trail = Some((Trail { corners, slides }, now + TRAIL));
            }
            Cue::Scene => (self.viewport, self.trail) = (Viewport::default(), None),
            // A quick player has moved on, and must see the tiles where they are now.
            Cue::Jumped | Cue::Shuffled | Cue::Selected(_) | Cue::Refused(_) => self.trail = None,
            Cue::Scroll(lines) => self.viewport.pan(Offset::new(0, lines)),
            Cue::Zoom(step) => self.viewport.zoom(step),
            _ => {}
        }
    }

    /// When the picture will change by itself.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.trail.as_ref().map(|&(_, end)| end)
    }

    pub(crate) fn draw(&mut self, view: &View, look: &Look, now: Duration, buffer: &mut Buffer) {
        self.trail.take_if(|(_, end)| now >= *end || !look.animation);
        self.shows_board = matches!(view.body, Body::Board(_));
        let mut canvas = Canvas::new(buffer, look, self.depth);
        let trail = self.trail.as_ref().map(|(trail, _)| trail);
        draw::view(&mut canvas, view, &mut self.viewport, trail);
        self.spots = canvas.finish();
    }

    fn spot(&self, at: Offset) -> Option<(Area, Spot)> {
        self.spots.iter().rev().find(|(area, _)| area.contains(at)).copied()
    }

    pub(crate) fn target(&self, at: Offset) -> Target {
        match self.spot(at) {
            Some((_, Spot::Target(target))) => target,
            Some((bar, Spot::Gauge)) => {
                Target::Gauge((at.x - bar.x) as f32 / (bar.width - 1).max(1) as f32)
            }
            Some((_, Spot::Pan(_))) | None => Target::Nothing,
        }
    }

    /// Like [`target`](Self::target), but a scroll arrow does its work.
    pub(crate) fn press(&mut self, at: Offset) -> Target {
        if let Some((_, Spot::Pan(by))) = self.spot(at) {
            self.viewport.pan(by);
        }
        self.target(at)
    }

    /// The wheel scrolls a board, and is the controller's business anywhere else.
    pub(crate) fn turn_wheel(&mut self, steps: Offset) -> Option<Event> {
        if self.shows_board {
            self.viewport.pan(Offset::new(steps.x * 6, steps.y * 3));
        }
        (!self.shows_board).then_some(Event::Wheel(steps.y))
    }
}
