//! One frame as plain data: what to paint, and what reacts to the pointer.
//!
//! Lengths are in points, which [`Screen::scale`] turns into pixels.

use std::sync::Arc;

use lianlian_controller::Target;
use lianlian_core::mines::replay::Point;
use lianlian_core::{Cell, Size};
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use crate::art::Art;
use crate::colour::Paint;
use crate::geometry::{Cut, rect};
use crate::text::Label;

/// The inside of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Screen {
    pub(crate) pixels: Vec2,
    /// Pixels to a point.
    pub(crate) scale: f32,
    pub(crate) insets: Insets,
    /// Whether the pointer is a finger, which needs large targets and cannot hover.
    pub(crate) touch: bool,
    /// How much larger than usual text is, from 1 to 2.
    pub(crate) text_scale: f32,
}

/// The pixels at each edge that a notch or a system bar may hide. Only the backdrop goes there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Insets {
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
    pub(crate) left: f32,
}

impl Screen {
    /// A point is a logical pixel, but everything grows with a large window, and shrinks in one
    /// that is smaller than any phone.
    pub(crate) fn new(pixels: Vec2, density: f32) -> Self {
        // Steps keep a resize from drawing every letter anew at each pixel.
        let fitting = |points: Vec2| ((pixels / points).min_element() * 20.0).floor() / 20.0;
        let scale = fitting(vec2(1080.0, 720.0)).max(density).min(fitting(Vec2::splat(320.0)));
        // A minimised window may have no size at all.
        let (pixels, scale) = (pixels.max(Vec2::ONE), scale.max(0.5));
        Self { pixels, scale, insets: Insets::default(), touch: false, text_scale: 1.0 }
    }

    /// The part of [`Self::area`] that nothing hides.
    pub(crate) fn safe_area(self) -> Rect {
        let (mut area, Insets { top, right, bottom, left }) = (self.area(), self.insets);
        area.cut_top(top / self.scale);
        area.cut_right(right / self.scale);
        area.cut_bottom(bottom / self.scale);
        area.cut_left(left / self.scale);
        area
    }

    /// Whether a wide board would be larger if it stood upright.
    pub(crate) fn is_tall(self) -> bool {
        self.pixels.y > 1.2 * self.pixels.x
    }

    pub(crate) fn area(self) -> Rect {
        rect(Vec2::ZERO, self.pixels / self.scale)
    }

    /// The nearest length below that is a whole number of pixels.
    pub(crate) fn snap(self, length: Vec2) -> Vec2 {
        (length * self.scale + 0.01).floor() / self.scale
    }
}

/// A laid-out view.
pub(crate) struct Scene {
    pub(crate) screen: Screen,
    /// From back to front.
    pub(crate) shapes: Vec<Shape>,
    /// From back to front. They stay where things will settle, whatever is moving.
    pub(crate) zones: Vec<(Rect, Zone)>,
    /// The part that scrolls, if there is more than fits.
    pub(crate) scrolling: Option<Rect>,
    /// The cells in sight that a long press would flag or mark.
    pub(crate) markable: Vec<Cell>,
    /// Whether the board is a field, whose cells act only when a button comes up.
    pub(crate) has_field: bool,
    /// Where text is being typed.
    pub(crate) text_box: Option<Rect>,
    /// Whether sizes are changing from frame to frame, so that pictures need not be sharp.
    pub(crate) is_zooming: bool,
}

impl Scene {
    pub(crate) fn new(screen: Screen) -> Self {
        Self {
            screen,
            shapes: Vec::new(),
            zones: Vec::new(),
            scrolling: None,
            markable: Vec::new(),
            has_field: false,
            text_box: None,
            is_zooming: false,
        }
    }

    /// The cell at `point`, if a long press would flag or mark it.
    pub(crate) fn markable_at(&self, point: Vec2) -> Option<Cell> {
        let Target::Cell(cell) = self.target_at(point) else { return None };
        self.markable.contains(&cell).then_some(cell)
    }

    /// Where on a minefield `point` is, if it is on one.
    pub(crate) fn spot_at(&self, point: Vec2) -> Option<Point> {
        let (_, Zone::Cells(cells)) = self.zone_at(point).filter(|_| self.has_field)? else {
            return None;
        };
        let spot = (point - cells.origin) / cells.pitch * Point::PER_CELL as f32;
        Some(Point::new(spot.x as i32, spot.y as i32))
    }

    /// The frontmost zone at `point`.
    pub(crate) fn zone_at(&self, point: Vec2) -> Option<(Rect, Zone)> {
        self.zones.iter().rev().find(|(area, _)| area.contains(point)).copied()
    }

    pub(crate) fn target_at(&self, point: Vec2) -> Target {
        match self.zone_at(point) {
            Some((_, Zone::Target(target))) => target,
            Some((_, Zone::Cells(cells))) => cells.at(point).map_or(Target::Nothing, Target::Cell),
            Some((area, Zone::Gauge)) => Target::Gauge((point.x - area.x) / area.w),
            Some((_, Zone::Scrollbar(_))) | None => Target::Nothing,
        }
    }
}

/// One step of painting.
#[derive(Clone)]
pub(crate) enum Shape {
    /// A rounded rectangle, shaded from top to bottom.
    Slab { area: Rect, radius: f32, edge: Edge, top: Paint, bottom: Paint },
    /// A picture, drawn sharp at this size and multiplied by `paint`.
    Picture { art: Art, area: Rect, paint: Paint },
    /// Text, whose box is `area`.
    Text { label: Arc<Label>, area: Rect, paint: Paint },
    /// What follows stays inside this rectangle.
    Clip(Rect),
    /// What follows is displaced.
    Pose(Pose),
}

/// How a slab ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edge {
    Sharp,
    /// Only a line of this width is painted, just inside the edge.
    Line(f32),
    /// It fades out over this distance on either side.
    Soft(f32),
}

/// How far something in motion is from its resting state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) transform: Affine2,
    pub(crate) opacity: f32,
}

impl Pose {
    pub(crate) const REST: Self = Self { transform: Affine2::IDENTITY, opacity: 1.0 };

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { transform: Affine2::from_translation(by) * self.transform, ..self }
    }

    pub(crate) fn scaled(self, pivot: Vec2, by: Vec2) -> Self {
        self.about(pivot, Affine2::from_scale(by))
    }

    pub(crate) fn turned(self, pivot: Vec2, angle: f32) -> Self {
        self.about(pivot, Affine2::from_angle(angle))
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// This pose, taken by a part of something that has the pose `outer`.
    pub(crate) fn within(self, outer: Self) -> Self {
        Self { transform: outer.transform * self.transform, opacity: outer.opacity * self.opacity }
    }

    fn about(self, pivot: Vec2, change: Affine2) -> Self {
        let centred = self.moved(-pivot);
        Self { transform: change * centred.transform, ..self }.moved(pivot)
    }
}

/// What a part of the screen does under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zone {
    Target(Target),
    Cells(Lattice),
    Gauge,
    Scrollbar(Scrollbar),
}

/// The track of a scrollbar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scrollbar {
    /// 0 for across, 1 for down.
    pub(crate) axis: usize,
    /// Where the thumb begins and ends.
    pub(crate) thumb: (f32, f32),
    /// How far the content goes when the thumb goes one point.
    pub(crate) gearing: f32,
}

/// Where a board's cells lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lattice {
    pub(crate) origin: Vec2,
    /// The width and height of a cell.
    pub(crate) pitch: Vec2,
    pub(crate) size: Size,
}

impl Lattice {
    pub(crate) fn area(self) -> Rect {
        rect(self.origin, self.pitch * extent(self.size))
    }

    pub(crate) fn place(self, cell: Cell) -> Rect {
        rect(self.origin + self.pitch * position(cell), self.pitch)
    }

    pub(crate) fn at(self, point: Vec2) -> Option<Cell> {
        let at = ((point - self.origin) / self.pitch).floor();
        let is_inside = at.cmpge(Vec2::ZERO).all() && at.cmplt(extent(self.size)).all();
        is_inside.then(|| Cell::new(at.y as u8, at.x as u8))
    }

    /// The cells that touch `area`, in reading order.
    pub(crate) fn within(self, area: Rect) -> impl Iterator<Item = Cell> + Clone {
        let index = |point: Vec2| (point - self.origin) / self.pitch;
        let first = index(area.point()).floor();
        let end = index(area.point() + area.size()).ceil().min(extent(self.size));
        // Casts saturate, so what lies before the board becomes 0.
        (first.y as u8..end.y as u8)
            .flat_map(move |row| (first.x as u8..end.x as u8).map(move |col| Cell::new(row, col)))
    }
}

/// A cell's column and row.
pub(crate) fn position(cell: Cell) -> Vec2 {
    vec2(cell.col.into(), cell.row.into())
}

/// A board's columns and rows.
pub(crate) fn extent(size: Size) -> Vec2 {
    vec2(size.width() as f32, size.height() as f32)
}
