//! A path, in line characters.

use ratatui::style::Style;

use super::canvas::{Canvas, Stroke};
use super::{Area, Offset};

pub(super) fn draw(canvas: &mut Canvas, corners: &[Offset], stroke: Stroke, style: Style) {
    for [from, to] in corners.array_windows() {
        let (x, y) = (from.x.min(to.x), from.y.min(to.y));
        let line = Area::new(x, y, (from.x - to.x).abs() + 1, (from.y - to.y).abs() + 1);
        canvas.repeat(line, stroke[usize::from(from.x == to.x)], style);
    }
    for [before, corner, after] in corners.array_windows() {
        let comes_from_left = before.x.min(after.x) < corner.x;
        let comes_from_above = before.y.min(after.y) < corner.y;
        let turn = stroke[2 + usize::from(comes_from_left) + 2 * usize::from(comes_from_above)];
        canvas.text(corner.x, corner.y, turn, style);
    }
}
