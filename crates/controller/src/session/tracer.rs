//! Following the pointer over a minefield, for the replay.

use lianlian_core::mines::replay::{Mouse, MouseEvent, Point};
use lianlian_core::{Cell, Size};

use crate::text::Millis;

/// Moves that are closer in time than this are kept as one.
const SPACING: u32 = 25;
/// The most that wait for an entry. One comes every few seconds while the clock runs.
const MOST: usize = 1024;

#[derive(Default)]
pub(super) struct Tracer {
    /// What no entry has carried yet.
    pub events: Vec<MouseEvent>,
    last: Option<Point>,
}

/// Where a frontend says that the pointer is.
#[derive(Clone, Copy)]
pub(crate) enum Spot {
    Exactly(Point),
    In(Cell),
}

impl Tracer {
    pub(super) fn trace(&mut self, mouse: Mouse, spot: Spot, size: Size, at: Millis) {
        let point = match spot {
            Spot::Exactly(point) => point,
            Spot::In(cell) => self
                .last
                .filter(|last| last.cell(size) == Some(cell))
                .unwrap_or(Point::centre(cell)),
        };
        let (event, is_move) = (MouseEvent::new(at as u32, mouse, point), mouse == Mouse::Move);
        if self.last.replace(point) == Some(point) && is_move {
            return;
        }
        let has_room = self.events.len() < MOST;
        match self.events.last_mut() {
            Some(last)
                if is_move
                    && last.mouse == mouse
                    && event.millis < last.millis.saturating_add(SPACING) =>
            {
                last.point = point
            }
            _ if has_room => self.events.push(event),
            _ => {}
        }
    }
}
