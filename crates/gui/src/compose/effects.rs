//! Paths, sparks, floating points, explosions and confetti.

use std::f32::consts::TAU;
use std::ops::Range;

use lianlian_controller::view::{Face, Icon, Route};
use lianlian_controller::{Cue, Rgb};
use lianlian_core::link::Point;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::writing::Style;
use super::{special, square};
use crate::art::{Drawing, Symbol};
use crate::colour::{FIRE, Shade, WHITE};
use crate::geometry::{Cut, around};
use crate::motion::{CELEBRATION, POP, bearing, ease_out, noise, overshoot, part};
use crate::scene::{Edge, Lattice, Pose};

/// Draws the cues that play over a board.
pub(super) fn on_board(canvas: &mut Canvas, cells: Lattice) {
    let is_effect =
        |cue: &Cue| matches!(cue, Cue::Linked { .. } | Cue::Exploded(_) | Cue::SpecialGone(..));
    let playing = canvas.stage.motion.playing().filter(|(cue, _)| is_effect(cue));
    let playing: Vec<(Cue, f32)> = playing.map(|(cue, age)| (cue.clone(), age)).collect();
    for (cue, age) in playing {
        match cue {
            Cue::Linked { corners, face, points, streak, praise, .. } => {
                let path = trace(&corners, cells);
                let (Some(&first), Some(&last)) = (path.first(), path.last()) else { continue };
                let drawn = ease_out(part(age, POP + 0.14, 0.25))..ease_out(part(age, -0.03, POP));
                beam(canvas, &path, cells.pitch.x, drawn, canvas.theme.path);
                for end in [first, last] {
                    pop(canvas, face, end, cells.pitch, age);
                }
                reward(canvas, points, streak, last, cells.pitch.x.clamp(36.0, 64.0), age);
                if let Some(word) = praise {
                    cheer(canvas, &word.in_language(canvas.look.language), streak, cells, age);
                }
            }
            Cue::SpecialGone(special, gone) => {
                for cell in gone {
                    special::go(canvas, special, square::with_shadow(cells.place(cell)), age);
                }
            }
            Cue::Exploded(cell) => {
                explosion(canvas, cells.place(cell).center(), cells.pitch.x, age)
            }
            _ => {}
        }
    }
}

/// A path that stays on show. A hint is dashed, and one that the rules forbid is faintly dotted.
pub(super) fn route(canvas: &mut Canvas, route: &Route, cells: Lattice) {
    let (mut path, width) = (trace(&route.corners, cells), cells.pitch.x);
    // Each end stops short of its tile's face.
    for _ in 0..2 {
        if let [end, next, ..] = &mut path[..] {
            *end += (*next - *end).normalize_or_zero() * width * 0.36;
        }
        path.reverse();
    }
    let (theme, thickness) = (canvas.theme, (width * 0.12).max(3.0));
    if route.is_hint {
        let points = along(&path, width * 0.3, thickness / 4.0);
        for (size, ink) in [(1.6, theme.inks[3]), (1.0, theme.hint)] {
            for &point in points.chunks(7).step_by(2).flatten() {
                canvas.particle(Drawing::Disc, point, thickness * size, ink);
            }
        }
    } else if route.legal {
        beam(canvas, &path, width, 0.0..1.0, theme.path);
    } else {
        for point in along(&path, width * 0.3, width * 0.25) {
            canvas.particle(Drawing::Disc, point, thickness * 0.8, theme.tile.faint(0.6));
        }
    }
}

/// Where a path's corners are. Outside the board it keeps close to the tiles.
fn trace(corners: &[Point], cells: Lattice) -> Vec<Vec2> {
    let track = cells.area().inset(-cells.pitch.x * 0.26, -cells.pitch.x * 0.26);
    let place = |point: &Point| {
        let centre = cells.origin + (vec2(point.col.into(), point.row.into()) + 0.5) * cells.pitch;
        centre.clamp(track.point(), track.point() + track.size())
    };
    corners.iter().map(place).collect()
}

/// The `shown` share of a glowing line with round corners, as thick as suits cells of this width.
pub(super) fn beam(canvas: &mut Canvas, path: &[Vec2], cell: f32, shown: Range<f32>, colour: Rgb) {
    let thickness = (cell * 0.13).max(3.0);
    let layers = [
        (Drawing::Glow, 5.0, 0.8, colour.faint(0.2)),
        (Drawing::Disc, 1.0, 0.12, colour.into()),
        (Drawing::Disc, 0.4, 0.12, colour.toward(WHITE, 0.75).into()),
    ];
    // A round brush is stamped along the path, layer by layer.
    for (brush, size, spacing, paint) in layers {
        let points = along(path, cell * 0.32, thickness * spacing);
        let index = |share: f32| (share * points.len() as f32) as usize;
        for &point in points.get(index(shown.start)..index(shown.end)).unwrap_or_default() {
            canvas.particle(brush, point, thickness * size, paint);
        }
    }
}

/// Points about `spacing` apart on a path whose corners are rounded to this radius.
fn along(path: &[Vec2], radius: f32, spacing: f32) -> Vec<Vec2> {
    let length: f32 = path.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    let at = |mut distance: f32| {
        for ends in path.windows(2) {
            let leg = ends[0].distance(ends[1]);
            if distance < leg {
                return ends[0].lerp(ends[1], distance / leg);
            }
            distance -= leg;
        }
        path.last().copied().unwrap_or_default()
    };
    // Averaging nearby points keeps straight parts straight, and rounds the corners.
    let smoothed = |distance: f32| {
        let reach = radius.min(distance).min(length - distance);
        (-4..=4).map(|step| at(distance + reach * step as f32 / 4.0)).sum::<Vec2>() / 9.0
    };
    let steps = (length / spacing).ceil().max(1.0);
    (0..=steps as usize).map(|step| smoothed(length * step as f32 / steps)).collect()
}

/// A linked tile swells, then bursts into sparks.
fn pop(canvas: &mut Canvas, face: Face, centre: Vec2, pitch: Vec2, age: f32) {
    let theme = canvas.theme;
    let gone = part(age, POP, 0.16);
    if let (Face::Tile(kind), ..1.0) = (face, gone) {
        let size = (1.0 + 0.14 * part(age, 0.0, POP)) * (1.0 - gone * gone);
        canvas.posed(Pose::REST.scaled(centre, Vec2::splat(size)), |canvas| {
            square::tile(canvas, kind, around(centre, pitch), theme.selected);
        });
    }
    let burst = part(age, POP, 0.55);
    if burst > 0.0 && burst < 1.0 {
        let ring = part(burst, 0.0, 0.6);
        let size = pitch.x * (0.7 + 1.1 * ease_out(ring));
        canvas.particle(Drawing::Ring, centre, size, theme.path.faint(1.0 - ring));
        sparks(canvas, centre, pitch.x, 12, burst, [theme.path, theme.tile, theme.selected]);
    }
}

/// Sparks that fly about as far as `reach`, and fall.
fn sparks(canvas: &mut Canvas, centre: Vec2, reach: f32, count: u32, done: f32, colours: [Rgb; 3]) {
    for index in 0..count {
        let seed = index + (centre.x + 7.0 * centre.y).abs() as u32 * count;
        let flight = bearing(seed) * (0.5 + 0.8 * noise(seed, 0)) * ease_out(done);
        let place = centre + (flight + Vec2::Y * 0.35 * done * done) * reach;
        let (drawing, size) =
            if index % 2 == 0 { (Drawing::Spark, 0.36) } else { (Drawing::Disc, 0.12) };
        let size = reach.min(70.0) * size * (0.6 + 0.6 * noise(seed, 1)) * (1.0 - done * done);
        canvas.particle(drawing, place, size, colours[index as usize % 3]);
    }
}

/// The points of a pair float up, with the streak.
fn reward(canvas: &mut Canvas, points: u64, streak: u32, from: Vec2, unit: f32, age: f32) {
    let (theme, risen) = (canvas.theme, part(age, POP, 0.8));
    if points == 0 || risen == 0.0 {
        return;
    }
    let (size, points, streak_text) = (unit * 0.34, format!("+{points}"), streak.to_string());
    let width = |text: &str| size * 0.66 * text.chars().count() as f32;
    let streak_width = if streak > 1 { size * 1.3 + width(&streak_text) } else { 0.0 };
    let mut pill = around(from, vec2(width(&points) + streak_width + size, size * 1.7));
    let pose = Pose::REST
        .scaled(from, Vec2::splat(overshoot(part(risen, 0.0, 0.25))))
        .moved(-Vec2::Y * unit * 0.9 * ease_out(risen))
        .faded(1.0 - part(risen, 0.7, 0.3));
    canvas.posed(pose, |canvas| {
        canvas.fill(pill, size, theme.panel);
        canvas.slab(pill, size, Edge::Line(1.5), theme.accent);
        pill = pill.inset(size / 2.0, 0.0);
        canvas.sign(&points, size, theme.text, pill.cut_left(width(&points)).center());
        if streak > 1 {
            let flame = Symbol::Of(Icon::Combo);
            canvas.symbol(flame, pill.cut_left(size * 1.3), size, theme.accent);
            canvas.sign(&streak_text, size, theme.accent, pill.center());
        }
    });
}

/// A word of praise rises over the top of the board, larger for a longer streak. It is soon gone,
/// as it covers tiles.
fn cheer(canvas: &mut Canvas, word: &str, streak: u32, cells: Lattice, age: f32) {
    let (theme, size) = (canvas.theme, 19.0 + streak.min(30) as f32 * 0.6);
    let seen = cells.area().intersect(canvas.sight()).unwrap_or_default();
    let (centre, style) =
        (vec2(seen.center().x, seen.y + size * 0.6), Style::TITLE.sized(size).centred());
    let ribbon = around(centre, vec2(canvas.width(word, style) + size * 1.4, size * 1.6));
    let pose = Pose::REST
        .scaled(centre, Vec2::splat(overshoot(part(age, 0.0, 0.25))))
        .faded(1.0 - part(age, 0.75, 0.25));
    sparks(
        canvas,
        centre,
        ribbon.w * 0.6,
        6 + streak.min(30),
        part(age, 0.0, 0.9),
        [FIRE, theme.selected, WHITE],
    );
    canvas.posed(pose, |canvas| {
        canvas.shadow(ribbon, size, 5.0);
        canvas.gradient(ribbon, size, theme.accent.toward(WHITE, 0.25), theme.accent);
        canvas.write(word, style, theme.on_accent, ribbon);
    });
}

/// Bursts all over `sky`, after the win that ends a journey.
pub(super) fn fireworks(canvas: &mut Canvas, sky: Rect) {
    let (theme, age) = (canvas.theme, canvas.stage.motion.since_win());
    for seed in 0..9 {
        let done = part(age, 0.2 * seed as f32, 1.1);
        if done > 0.0 && done < 1.0 {
            let centre = sky.point() + sky.size() * vec2(noise(seed, 5), noise(seed, 6) * 0.7);
            let colour = theme.numbers[seed as usize % 4];
            canvas.particle(Drawing::Glow, centre, 260.0, colour.faint(0.5 * (1.0 - done)));
            sparks(canvas, centre, 120.0, 36, done, [colour, theme.selected, WHITE]);
        }
    }
}

fn explosion(canvas: &mut Canvas, centre: Vec2, cell: f32, age: f32) {
    let (fire, flame) = (FIRE, canvas.theme.selected);
    let (reach, spread) = (cell.max(32.0), ease_out(part(age, 0.0, 0.7)));
    canvas.particle(
        Drawing::Glow,
        centre,
        reach * (3.0 + 6.0 * spread),
        fire.faint(1.0 - spread.powi(3)),
    );
    canvas.particle(
        Drawing::Glow,
        centre,
        reach * (2.0 + 2.5 * spread),
        flame.faint(1.0 - spread.powi(2)),
    );
    canvas.particle(Drawing::Ring, centre, reach * 8.0 * spread, flame.faint(1.0 - spread));
    sparks(canvas, centre, reach * 3.0, 44, age.min(1.0), [fire, flame, WHITE]);
}

/// A ring that fills around a resting finger, wide enough to show beyond its tip.
pub(super) fn long_press(canvas: &mut Canvas) {
    const RADIUS: f32 = 42.0;
    const STAMPS: u8 = 160;
    let (Some(centre), Some(done)) = (canvas.stage.pointer, canvas.stage.long_press) else {
        return;
    };
    // A tap is over before the ring shows.
    canvas.posed(Pose::REST.faded(part(done, 0.05, 0.25)), |canvas| {
        let track = around(centre, Vec2::splat(2.0 * RADIUS + 10.0));
        canvas.slab(track, track.w / 2.0, Edge::Line(10.0), canvas.theme.inks[0].faint(0.75));
        for share in (0..STAMPS).map(|stamp| f32::from(stamp) / f32::from(STAMPS)) {
            if share < done {
                let place = centre + Vec2::from_angle((share - 0.25) * TAU) * RADIUS;
                canvas.particle(Drawing::Disc, place, 6.0, canvas.theme.selected);
            }
        }
    });
}

/// Paper that two poppers shoot over the whole window after a win.
pub(super) fn confetti(canvas: &mut Canvas) {
    let age = canvas.stage.motion.since_win();
    if age >= CELEBRATION {
        return;
    }
    let (theme, window) = (canvas.theme, canvas.screen.area().size());
    let colours =
        [theme.selected, theme.numbers[0], theme.numbers[1], theme.numbers[2], theme.numbers[3]];
    for seed in 0..140 {
        let time = (age - noise(seed, 0) * 0.35).max(0.0);
        // The air soon slows each piece, which then flutters down.
        let thrown = vec2(0.05 + 0.6 * noise(seed, 1), -0.45 - 0.75 * noise(seed, 2));
        let flutter = vec2((time * 5.0 + seed as f32).sin() * 0.008, 0.06 * time * (1.5 + time));
        let mut place = vec2(-0.02, 1.02) + thrown * (1.0 - (-4.0 * time).exp()) + flutter;
        if seed % 2 == 1 {
            place.x = 1.0 - place.x;
        }
        let spin = time * (4.0 + 6.0 * noise(seed, 3));
        let pose = Pose::REST
            .scaled(Vec2::ZERO, vec2(1.0, spin.cos()))
            .turned(Vec2::ZERO, spin * 0.4 + seed as f32)
            .moved(place * window)
            .faded((CELEBRATION - age) / 0.7);
        canvas.posed(pose, |canvas| {
            canvas.fill(around(Vec2::ZERO, vec2(8.0, 13.0)), 2.0, colours[seed as usize % 5]);
        });
    }
}
