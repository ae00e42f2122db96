//! Results over time: a sign for each, and a fainter one for the running mean.

use lianlian_controller::view::Chart;

use super::Area;
use super::canvas::{Canvas, ink, width};

const ROWS: i32 = 11;

/// Gives the number of rows drawn.
pub(super) fn draw(canvas: &mut Canvas, area: Area, chart: &Chart) -> i32 {
    let (faint, [low, high], [first, last]) = (ink(canvas.theme.dim), &chart.range, &chart.dates);
    let mut plot = Area { height: ROWS, ..area };
    let scale = plot.take_left(width(low).max(width(high)) + 1);
    for (y, label) in [(plot.y, high), (plot.bottom() - 1, low)] {
        canvas.right_aligned(scale.right() - 1, y, label, faint);
    }
    let axis = plot.take_left(1);
    canvas.repeat(axis, "│", faint);
    canvas.repeat(Area::new(plot.x, plot.bottom(), plot.width, 1), "─", faint);
    canvas.text(axis.x, axis.bottom(), "╰", faint);
    canvas.text(plot.x, plot.bottom() + 1, first, faint);
    if width(first) + width(last) < plot.width {
        canvas.right_aligned(plot.right(), plot.bottom() + 1, last, faint);
    }

    let count = chart.points.len();
    let lines = [
        (&chart.means, "~", ink(canvas.theme.good)),
        (&chart.points, "o", ink(canvas.theme.accent).bold()),
    ];
    for (heights, sign, style) in lines {
        for (index, height) in (count - heights.len()..).zip(heights) {
            let x = plot.x + ((index as f32 + 0.5) / count as f32 * plot.width as f32) as i32;
            let y = plot.bottom() - 1 - (height * (ROWS - 1) as f32).round() as i32;
            canvas.text(x, y, sign, style);
        }
    }
    ROWS + 2
}
