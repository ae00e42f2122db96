//! Shows part of something that is too large for its place, with scrollbars.

use macroquad::math::{Rect, Vec2};

use super::canvas::Canvas;
use crate::colour::Shade;
use crate::geometry::{Cut, rect};
use crate::scene::{Scrollbar, Zone};

/// The thickness of a scrollbar that lies over the content.
const OVERLAY: f32 = 6.0;

/// The keyboard's item or cell: a number that names it, and its place in the content.
pub(super) type Focus = (usize, Rect);

impl Canvas<'_> {
    /// Lets `draw` fill content of this size, given where its corner is. Content that is smaller
    /// than `area` is centred, and `focus` is brought into sight whenever it changes.
    pub(super) fn scrolled(
        &mut self,
        area: Rect,
        content: Vec2,
        focus: Option<Focus>,
        draw: impl FnOnce(&mut Self, Vec2),
    ) {
        let overflows = |room: Rect| content.cmpgt(room.size() + 0.5);
        let mut sight = area;
        let mut tracks = [None; 2];
        let (gutter, track) = (self.spacing.gutter, self.spacing.gutter.max(OVERLAY));
        if overflows(sight).x {
            tracks[0] = Some({ sight }.cut_bottom(track));
            sight.cut_bottom(gutter);
        }
        if overflows(sight).y {
            // A column of content leaves the gutter free.
            tracks[1] = Some({ sight }.cut_right(track));
            sight.cut_right(gutter);
        }
        let limit = (content - sight.size()).max(Vec2::ZERO);
        let margin = ((area.size() - content) / 2.0).min(sight.size() - content).max(Vec2::ZERO);
        let corner = sight.point() + margin;

        let scroll = self.stage.viewport.scroll();
        if let Some((name, place)) = focus
            && scroll.followed.replace(name) != Some(name)
        {
            // What was just clicked must stay under the pointer until the button comes up.
            let shown = place.offset(corner - scroll.offset);
            let pointer =
                self.stage.pointer.filter(|&point| self.stage.mousing && sight.contains(point));
            if !pointer.is_some_and(|point| shown.contains(point)) {
                let spare = ((sight.size() - place.size()) / 2.0).max(Vec2::ZERO);
                let around = place.size().clamp(Vec2::splat(28.0), Vec2::splat(40.0)).min(spare);
                let (near, far) = (place.point() - around, place.point() + place.size() + around);
                let least = scroll.offset.max(far - sight.size()).min(near);
                // After a leap, as to a hint, the player needs to see all around.
                let leaps = (least - scroll.offset).abs().cmpgt(sight.size() / 2.0).any();
                scroll.offset = if leaps { place.center() - sight.size() / 2.0 } else { least };
            }
        }
        let limit = Vec2::select(limit.cmpgt(Vec2::splat(0.5)), limit, Vec2::ZERO);
        (scroll.offset, scroll.limit) = (scroll.offset.clamp(Vec2::ZERO, limit), limit);

        let offset = (scroll.offset - self.stage.motion.lag()).clamp(Vec2::ZERO, limit);
        let corner = self.screen.snap(corner - offset);
        if limit == Vec2::ZERO {
            return draw(self, corner);
        }
        self.scene.scrolling = Some(sight);
        self.clipped(sight, |canvas| draw(canvas, corner));
        for (axis, track) in tracks.into_iter().enumerate() {
            if let Some(track) = track.filter(|_| limit[axis] > 0.0) {
                let share_in_sight = sight.size()[axis] / content[axis];
                self.scrollbar(axis, track, share_in_sight, offset[axis], limit[axis]);
            }
        }
    }

    fn scrollbar(
        &mut self,
        axis: usize,
        track: Rect,
        share_in_sight: f32,
        offset: f32,
        limit: f32,
    ) {
        let (mut corner, mut size) = (track.point(), track.size());
        let length = (size[axis] * share_in_sight).max(36.0).min(size[axis] * 0.95);
        let gearing = limit / (size[axis] - length).max(1.0);
        corner[axis] += offset / gearing;
        size[axis] = length;
        let bar = Scrollbar { axis, thumb: (corner[axis], corner[axis] + length), gearing };
        // A finger drags the content itself.
        let hovered = !self.screen.touch && self.zone(track, Zone::Scrollbar(bar));
        let edge = track.size().min_element() * 0.27;
        self.fill(track.inset(edge, edge), 3.0, self.theme.dim.faint(0.2));
        let colour = if hovered { self.theme.accent } else { self.theme.dim };
        self.fill(rect(corner, size).inset(edge, edge), 3.0, colour);
    }
}
