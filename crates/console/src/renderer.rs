//! What the full screen remembers between frames: scrolling, zoom, the last path, and where
//! everything was drawn. It needs no terminal, so `frame` uses it too.

use std::time::Duration;

use lianlian_controller::view::{Body, Surface, View};
use lianlian_controller::{Cue, Event, Look, Target, say};
use ratatui::buffer::Buffer;

use crate::colours::Depth;
use crate::draw::{self, Area, Canvas, Offset, Trail, Viewport, Zone};

/// How long a pair's path stays on show.
const TRAIL: Duration = Duration::from_millis(260);

#[derive(Default)]
pub(crate) struct Renderer {
    depth: Depth,
    viewport: Viewport,
    /// The last pair's path, and when it goes.
    trail: Option<(Trail, Duration)>,
    zones: Vec<(Area, Zone)>,
    /// The sort of board on show.
    surface: Option<Surface>,
    has_wide_symbols: bool,
    copying: Copying,
    is_stale: bool,
}

/// A terminal may drop a copy, so the text that was copied can also be selected by hand.
#[derive(Clone, Copy, Default, PartialEq)]
enum Copying {
    #[default]
    Nothing,
    /// The page on show holds that text.
    Offered,
    /// The pointer has reached it, and the mouse is the terminal's.
    Selecting,
    /// A key took the mouse back, and the pointer has yet to leave the text.
    Leaving,
}

impl Renderer {
    pub(crate) fn new(depth: Depth) -> Self {
        Self { depth, is_stale: true, ..Self::default() }
    }

    /// From now on, draws no symbol of ambiguous width.
    pub(crate) fn avoid_wide_symbols(&mut self) {
        (self.has_wide_symbols, self.is_stale) = (true, true);
    }

    /// Notes that the view or the terminal may have changed.
    pub(crate) fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Whether a new frame might differ from the last.
    pub(crate) fn is_stale(&self, now: Duration) -> bool {
        self.is_stale || self.deadline().is_some_and(|deadline| now >= deadline)
    }

    pub(crate) fn follow(&mut self, cue: Cue, now: Duration) {
        self.invalidate();
        match cue {
            Cue::Copy(_) => self.copying = Copying::Offered,
            Cue::Linked { corners, slides, .. } => {
                self.trail = Some((Trail { corners, slides }, now + TRAIL));
            }
            Cue::Scene => (self.viewport, self.trail) = (Viewport::default(), None),
            // A quick player has moved on, and must see the tiles where they are now.
            Cue::Jumped | Cue::Flipped | Cue::Shuffled | Cue::Selected(_) | Cue::Refused(_) => {
                self.trail = None
            }
            Cue::Scroll(lines) => self.viewport.pan(Offset::new(0, lines)),
            Cue::Zoom(step) => self.viewport.zoom(step),
            _ => {}
        }
    }

    /// When the picture will change by itself.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.trail.as_ref().map(|&(_, end)| end)
    }

    pub(crate) fn draw(&mut self, mut view: View, look: &Look, now: Duration, buffer: &mut Buffer) {
        self.trail.take_if(|(_, end)| now >= *end || !look.animation);
        self.is_stale = false;
        self.surface = if let Body::Board(board) = &view.body { Some(board.surface) } else { None };
        if !matches!(view.body, Body::Text(_)) {
            self.copying = Copying::Nothing;
        } else if let Some(message) = view.message.as_mut().filter(|_| self.is_selecting()) {
            message.text = say!("terminal.selecting").in_language(look.language);
        }
        let mut look = look.clone();
        // Only true colour can show so slight a tint.
        if self.depth == Depth::True {
            look.theme.background = look.scenery.tint(look.theme.background);
        }
        let mut canvas = Canvas::new(buffer, &look, self.depth, self.has_wide_symbols);
        let trail = self.trail.as_ref().map(|(trail, _)| trail);
        draw::view(&mut canvas, &view, &mut self.viewport, trail);
        self.zones = canvas.finish();
    }

    fn zone(&self, at: Offset) -> Option<(Area, Zone)> {
        self.zones.iter().rev().find(|(area, _)| area.contains(at)).copied()
    }

    pub(crate) fn target(&self, at: Offset) -> Target {
        match self.zone(at) {
            Some((_, Zone::Target(target))) => target,
            Some((bar, Zone::Gauge)) => {
                Target::Gauge((at.x - bar.x) as f32 / (bar.width - 1).max(1) as f32)
            }
            Some((_, Zone::Pan(_) | Zone::Text)) | None => Target::Nothing,
        }
    }

    /// Like [`target`](Self::target), but a scroll arrow does its work.
    pub(crate) fn press(&mut self, at: Offset) -> Target {
        if let Some((_, Zone::Pan(by))) = self.zone(at) {
            self.pan(by);
        }
        self.point(at);
        self.target(at)
    }

    /// Notes where the pointer is.
    pub(crate) fn point(&mut self, at: Offset) {
        let is_on_text = matches!(self.zone(at), Some((_, Zone::Text)));
        match (self.copying, is_on_text) {
            (Copying::Offered, true) => (self.copying, self.is_stale) = (Copying::Selecting, true),
            (Copying::Leaving, false) => self.copying = Copying::Offered,
            _ => {}
        }
    }

    /// Whether the mouse should be left to the terminal, for selecting text.
    pub(crate) fn is_selecting(&self) -> bool {
        self.copying == Copying::Selecting
    }

    pub(crate) fn stop_selecting(&mut self) {
        if self.is_selecting() {
            self.copying = Copying::Leaving;
        }
    }

    pub(crate) fn pan(&mut self, by: Offset) {
        self.viewport.pan(by);
        self.invalidate();
    }

    pub(crate) fn board_scrolls(&self) -> bool {
        self.surface.is_some() && self.zones.iter().any(|(_, zone)| matches!(zone, Zone::Pan(_)))
    }

    pub(crate) fn shows_tiles(&self) -> bool {
        self.surface == Some(Surface::Tiles)
    }

    /// The wheel scrolls a board, and anywhere else goes to the controller.
    pub(crate) fn turn_wheel(&mut self, steps: Offset) -> Option<Event> {
        if self.surface.is_some() {
            self.pan(Offset::new(steps.x * 6, steps.y * 3));
        }
        self.surface.is_none().then_some(Event::Wheel(steps.y))
    }
}
