//! Scrolling and zoom, for whatever is larger than its area.

use super::canvas::{Canvas, Zone, ink};
use super::{Area, Offset};

#[derive(Default)]
pub(crate) struct Viewport {
    scroll: Offset,
    /// Steps away from the largest cells that fit.
    pub(super) zoom: i32,
    /// What was last brought into sight, and the size of the window then.
    followed: Option<(Area, Offset)>,
    /// A board's followed cell in the last frame, the window's size, and whether the cursor showed.
    tracked: Option<(Area, Offset, bool)>,
}

impl Viewport {
    pub(crate) fn pan(&mut self, by: Offset) {
        self.scroll =
            Offset::new(self.scroll.x.saturating_add(by.x), self.scroll.y.saturating_add(by.y));
    }

    pub(crate) fn zoom(&mut self, step: i8) {
        self.zoom += i32::from(step);
    }

    /// Whether to scroll to a board's followed `cell`: when the cursor moves or appears, and
    /// without a cursor only when the cell has moved out of sight.
    pub(super) fn track(&mut self, cell: Area, window: Area, has_cursor: bool) -> bool {
        let before = self.tracked.replace((cell, window.size(), has_cursor));
        self.followed = None;
        if has_cursor {
            return before != self.tracked;
        }
        let seen = cell.overlap(Area { x: self.scroll.x, y: self.scroll.y, ..window });
        before.is_none_or(|(old, ..)| old != cell) && (seen.width == 0 || seen.height == 0)
    }

    /// Where content of `size` lies behind `window`. The `focus`, a part of the content, is
    /// followed only when it moves, so the wheel can scroll away from it.
    pub(super) fn place(&mut self, window: Area, size: Offset, focus: Option<Area>) -> Area {
        let wanted = focus.map(|focus| (focus, window.size()));
        if let Some(focus) = focus.filter(|_| wanted != self.followed) {
            self.scroll.x = reveal(self.scroll.x, window.width, focus.x, focus.width);
            self.scroll.y = reveal(self.scroll.y, window.height, focus.y, focus.height);
            self.followed = wanted;
        }
        self.scroll.x = self.scroll.x.min(size.x - window.width).max(0);
        self.scroll.y = self.scroll.y.min(size.y - window.height).max(0);
        Area::new(window.x - self.scroll.x, window.y - self.scroll.y, size.x, size.y)
    }
}

/// The least change to `scroll` that shows a stretch. One that is far off or too long is centred.
fn reveal(scroll: i32, window: i32, start: i32, length: i32) -> i32 {
    let least = (length <= window).then(|| scroll.clamp(start + length - window, start));
    let is_near = |&least: &i32| least.abs_diff(scroll) <= (window / 4).max(length) as u32;
    least.filter(is_near).unwrap_or(start + (length - window) / 2)
}

/// An arrow just outside `window` on each side where `content` goes on. That whole side scrolls.
pub(super) fn arrows(canvas: &mut Canvas, window: Area, content: Area) {
    let column = |x| Area { x, width: 1, ..window };
    let (across, down) = (window.width / 2, window.height / 2);
    let sides = [
        (content.y < window.y, window.row(-1), "▴", Offset::new(0, -down)),
        (content.bottom() > window.bottom(), window.row(window.height), "▾", Offset::new(0, down)),
        (content.x < window.x, column(window.x - 1), "◂", Offset::new(-across, 0)),
        (content.right() > window.right(), column(window.right()), "▸", Offset::new(across, 0)),
    ];
    for (_, side, arrow, by) in sides.into_iter().filter(|side| side.0) {
        canvas.repeat(side.middle(Offset::new(3, 3)), arrow, ink(canvas.theme.accent).bold());
        canvas.add_zone(side, Zone::Pan(by));
    }
}

/// The part of `area` in which to show content of `size`: all it needs, or all but room for arrows.
pub(super) fn window(area: Area, size: Offset) -> Area {
    if size.y > area.height && area.height > 2 { area.inset(0, 1) } else { area }.middle(size)
}
