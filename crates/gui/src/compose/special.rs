//! What lies on a tile, and how it goes. Each has a shape of its own, and keeps to the tile's edge or
//! to one corner, so that the face can be read.

use lianlian_controller::Rgb;
use lianlian_controller::view::SHORT_FUSE;
use lianlian_core::link::Special;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use crate::art::Drawing;
use crate::colour::{Shade, WHITE};
use crate::geometry::around;
use crate::motion::{POP, bearing, ease_out, noise, part};
use crate::scene::Pose;

const BLACK: Rgb = Rgb(30, 33, 46);
const RED: Rgb = Rgb(200, 24, 32);

/// `whole` is the tile with its shadow.
pub(super) fn draw(canvas: &mut Canvas, special: Special, whole: Rect) {
    let badge = badge(whole);
    match special {
        Special::Ice => {
            canvas.drawing(Drawing::Ice, WHITE, whole);
            canvas.drawing(Drawing::Snowflake, WHITE, around(badge.center(), badge.size() * 0.85));
        }
        Special::Crate => canvas.drawing(Drawing::Crate, WHITE, whole),
        Special::Lock => canvas.drawing(Drawing::Lock, WHITE, badge),
        Special::Key => canvas.drawing(Drawing::Key, WHITE, badge),
        Special::Bomb { fuse } => {
            let (badge, text) = (around(badge.center(), badge.size() * 1.25), fuse.to_string());
            canvas.drawing(Drawing::Bomb, if fuse <= SHORT_FUSE { RED } else { BLACK }, badge);
            let size = badge.w * 1.3 / (1.0 + text.len() as f32 * 0.75).max(2.0);
            canvas.sign(&text, size, WHITE, badge.point() + badge.size() * vec2(0.44, 0.57));
        }
    }
}

/// At the lower right, where it mostly covers the tile's side. A mark's is at the top.
pub(super) fn badge(whole: Rect) -> Rect {
    let side = (whole.w * 0.46).max(13.0);
    around(whole.point() + vec2(1.0, 1.1) * whole.w - side / 2.0, Vec2::splat(side))
}

/// Ice shatters, a crate splinters, a lock springs off, and a bomb goes up in smoke.
pub(super) fn go(canvas: &mut Canvas, special: Special, whole: Rect, age: f32) {
    let (done, centre, colour) =
        (part(age, POP, 0.6), whole.center(), canvas.theme.special(special));
    let (eased, unit) = (ease_out(done), whole.w);
    let pose = match special {
        Special::Ice | Special::Crate => Pose::REST
            .scaled(centre, Vec2::splat(1.0 + 0.3 * eased))
            .faded((1.0 - 4.0 * done).max(0.0)),
        Special::Lock | Special::Key => Pose::REST
            .turned(badge(whole).center(), 2.5 * done)
            .moved(vec2(0.5 * done, 3.2 * done * done - 2.0 * done) * unit)
            .faded((3.0 - 3.0 * done).min(1.0)),
        Special::Bomb { .. } => {
            let puff = unit * (0.6 + 1.6 * eased);
            let smoke = WHITE.faint(0.9 * (1.0 - done) * done.ceil());
            return canvas.particle(
                Drawing::Glow,
                badge(whole).center() - Vec2::Y * unit * eased,
                puff,
                smoke,
            );
        }
    };
    canvas.posed(pose, |canvas| draw(canvas, special, whole));
    let shard = match special {
        _ if done <= 0.0 || done >= 1.0 => return,
        Special::Ice => vec2(0.2, 0.2),
        Special::Crate => vec2(0.5, 0.14),
        _ => return,
    };
    for index in 0..7 {
        let seed = index + (centre.x + 7.0 * centre.y).abs() as u32 * 7;
        let place = centre + (bearing(seed) * (0.25 + 0.7 * eased) + Vec2::Y * done * done) * unit;
        let pose = Pose::REST
            .turned(place, 6.0 * (noise(seed, 0) + done))
            .faded((2.0 - 2.0 * done).min(1.0));
        canvas.posed(pose, |canvas| canvas.fill(around(place, shard * unit), 1.0, colour));
    }
}
