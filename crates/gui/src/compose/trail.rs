//! The recorded pointer of a replay, with its recent path.

use lianlian_controller::view::Trail;
use lianlian_core::mines::replay::Point;
use macroquad::math::vec2;

use super::canvas::Canvas;
use crate::art::Drawing;
use crate::colour::{BLACK, Shade, WHITE};
use crate::scene::Lattice;

/// The most dots between two points, which a finger or a damaged file may set far apart.
const DOTS: f32 = 48.0;

pub(super) fn draw(canvas: &mut Canvas, trail: &Trail, cells: Lattice) {
    let (area, unit, ink) = (cells.area(), cells.pitch.x.clamp(20.0, 40.0), canvas.theme.path);
    let place = |point: &Point| {
        let share = vec2(point.x as f32, point.y as f32) / Point::PER_CELL as f32;
        (cells.origin + share * cells.pitch).clamp(area.point(), area.point() + area.size())
    };
    let points = Vec::from_iter(trail.points.iter().map(place));
    for (index, leg) in points.windows(2).enumerate() {
        let dots = (leg[0].distance(leg[1]) / (unit * 0.08)).ceil().clamp(1.0, DOTS);
        for along in (0..dots as usize).map(|dot| dot as f32 / dots) {
            let fresh = (index as f32 + along + 1.0) / points.len() as f32;
            canvas.particle(
                Drawing::Disc,
                leg[0].lerp(leg[1], along),
                unit * 0.14 * fresh,
                ink.faint(0.8 * fresh),
            );
        }
    }
    if let Some(&tip) = points.last() {
        let (size, core) = if trail.is_pressing { (0.56, ink) } else { (0.38, WHITE) };
        canvas.particle(Drawing::Disc, tip, unit * size + 3.0, BLACK);
        canvas.particle(Drawing::Disc, tip, unit * size, core);
    }
}
