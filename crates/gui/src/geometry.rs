//! Cutting up rectangles, which is how every layout is made.

use macroquad::math::{Rect, Vec2};

/// Ways to take a rectangle apart. No result has a negative side.
pub(crate) trait Cut: Sized {
    /// Removes a strip from the top, and returns it.
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Moves the sides in by `x`, and the top and bottom by `y`. Negative amounts grow it.
    fn inset(self, x: f32, y: f32) -> Rect;
    /// A rectangle of the given size with the same centre.
    fn middle(self, width: f32, height: f32) -> Rect;
    /// `count` equal columns, `gap` apart.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height.min(self.h).max(0.0), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let h = height.min(self.h).max(0.0);
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width.min(self.w).max(0.0), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let w = width.min(self.w).max(0.0);
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    fn inset(self, x: f32, y: f32) -> Rect {
        self.middle(self.w - 2.0 * x, self.h - 2.0 * y)
    }

    fn middle(self, width: f32, height: f32) -> Rect {
        around(self.center(), Vec2::new(width, height).max(Vec2::ZERO))
    }

    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let pitch = (self.w + gap) / count as f32;
        let w = (pitch - gap).max(0.0);
        (0..count).map(move |index| Rect { x: self.x + pitch * index as f32, w, ..self })
    }
}

pub(crate) fn rect(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub(crate) fn around(centre: Vec2, size: Vec2) -> Rect {
    rect(centre - size / 2.0, size)
}

/// Lays `widths` side by side in `area`, stretched or squeezed in proportion to fill it.
pub(crate) fn share(mut area: Rect, widths: &[f32], gap: f32) -> Vec<Rect> {
    let room = area.w - gap * widths.len().saturating_sub(1) as f32;
    let stretch = room / widths.iter().sum::<f32>().max(1.0);
    let mut next = |width: &f32| {
        let part = area.cut_left(width * stretch);
        area.cut_left(gap);
        part
    };
    widths.iter().map(&mut next).collect()
}

/// The width of things laid side by side.
pub(crate) fn span(widths: &[f32], gap: f32) -> f32 {
    widths.iter().sum::<f32>() + gap * widths.len().saturating_sub(1) as f32
}

/// How many of `count` things go in a row, for rows that are even and hold no more than `most`.
pub(crate) fn per_row(count: usize, most: usize) -> usize {
    let rows = count.div_ceil(most.max(1));
    count.div_ceil(rows.max(1)).max(1)
}
