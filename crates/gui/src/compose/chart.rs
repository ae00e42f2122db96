//! Results over time: a dot for each, and a line for the running mean.

use lianlian_controller::view::Chart;
use macroquad::math::{Rect, vec2};

use super::canvas::{Canvas, GAP};
use super::writing::Style;
use crate::art::Drawing;
use crate::colour::Shade;
use crate::geometry::Cut;
use crate::text::Align;

const LABEL: f32 = 18.0;

pub(super) fn draw(canvas: &mut Canvas, chart: &Chart, mut area: Rect) {
    let (theme, [low, high], [first, last]) = (canvas.theme, &chart.range, &chart.dates);
    let right = Style::SMALL.aligned(Align::Right);
    let widest = canvas.width(low, right).max(canvas.width(high, right));
    let mut scale = Rect { w: widest, ..area.cut_left(widest + GAP) };
    let mut dates = area.cut_bottom(LABEL);
    scale.cut_bottom(LABEL);
    canvas.write(first, Style::SMALL, theme.dim, dates.cut_left(dates.w / 2.0));
    canvas.write(last, right, theme.dim, dates);
    canvas.write(high, right, theme.dim, scale.cut_top(LABEL));
    canvas.write(low, right, theme.dim, scale.cut_bottom(LABEL));

    let plot = area.inset(0.0, LABEL / 2.0);
    for line in 0..=4u8 {
        let y = plot.y + plot.h * f32::from(line) / 4.0;
        canvas.fill(Rect { y, h: 1.0, ..plot }, 0.0, theme.outline.faint(0.7));
    }
    let count = chart.points.len();
    let places = |heights: &[f32]| {
        let place = |(index, height): (usize, &f32)| {
            plot.point() + plot.size() * vec2((index as f32 + 0.5) / count as f32, 1.0 - height)
        };
        Vec::from_iter((count - heights.len()..).zip(heights).map(place))
    };
    for leg in places(&chart.means).windows(2) {
        let dots = leg[0].distance(leg[1]).ceil();
        for dot in 0..dots as usize {
            canvas.particle(Drawing::Disc, leg[0].lerp(leg[1], dot as f32 / dots), 3.0, theme.good);
        }
    }
    let size = (plot.w / count as f32).clamp(4.0, 9.0);
    places(&chart.points)
        .into_iter()
        .for_each(|place| canvas.particle(Drawing::Disc, place, size, theme.accent));
}
