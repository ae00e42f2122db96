//! An item battle: the effect that the player suffers, and attacks in flight.

use std::f32::consts::PI;

use lianlian_controller::view::{Effect, View};
use lianlian_controller::{BattleItem, Cue};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::item::{colour, token};
use super::layout::Layout;
use super::writing::Style;
use crate::art::{Drawing, Symbol};
use crate::colour::{Shade, WHITE};
use crate::geometry::{Cut, around};
use crate::motion::{FLIGHT, ease_out, overshoot, part};
use crate::scene::{Edge, Pose, Zone};

pub(super) fn draw(canvas: &mut Canvas, view: &View, layout: &Layout) {
    let board = canvas.scene.zones.iter().find(|(_, zone)| matches!(zone, Zone::Cells(_)));
    let Some(&(board, _)) = board else { return };
    if let Some(effect) = &view.effect {
        let (tint, frame) = (colour(effect.item), board.inset(-5.0, -5.0));
        // Faces show through the ice, so that the time can go into planning.
        if effect.item == BattleItem::Freeze {
            canvas.fill(frame, 10.0, tint.toward(WHITE, 0.55).faint(0.5));
        }
        canvas.slab(frame, 10.0, Edge::Line(4.0), tint.toward(WHITE, 0.3));
        // It would cover a replay's timeline.
        if view.gauge.is_none() {
            pill(canvas, effect, frame);
        }
    }
    let place = |seat: usize| {
        let rival = seat.checked_sub(1).and_then(|rival| layout.rivals.get(rival));
        rival.unwrap_or(&board).center()
    };
    let playing =
        Vec::from_iter(canvas.stage.motion.playing().map(|(cue, age)| (cue.clone(), age)));
    for (cue, age) in playing {
        match cue {
            Cue::Attacked { item, from, on } => {
                let size = if from == 0 || on == 0 { 44.0 } else { 26.0 };
                fly(canvas, item, [place(from), place(on)], size, age / FLIGHT);
            }
            Cue::Hit { item, on, is_blocked, .. } => {
                let shown = if is_blocked { BattleItem::Shield } else { item };
                burst(canvas, shown, place(on), if on == 0 { 72.0 } else { 36.0 }, age);
            }
            Cue::Gained(index) if let Some(button) = layout.buttons.get(index) => {
                let (done, glow) = (part(age, 0.0, 0.6), canvas.theme.selected);
                let size = button.w * (0.6 + ease_out(done));
                canvas.particle(Drawing::Ring, button.center(), size, glow.faint(1.0 - done));
            }
            _ => {}
        }
    }
}

/// The effect with its seconds, above the `frame`.
fn pill(canvas: &mut Canvas, effect: &Effect, frame: Rect) {
    let (text, style) = (format!("{}  {}", effect.label, effect.seconds), Style::LABEL.fixed());
    let size = vec2(canvas.width(&text, style) + 48.0, 26.0);
    let mut pill = around(vec2(frame.center().x, (frame.y - 9.0).max(13.0)), size);
    canvas.fill(pill, 13.0, colour(effect.item));
    canvas.slab(pill, 13.0, Edge::Line(1.5), WHITE);
    canvas.symbol(Symbol::Of(effect.item.icon()), pill.cut_left(34.0), 18.0, WHITE);
    canvas.write(&text, style, WHITE, pill);
}

fn fly(canvas: &mut Canvas, item: BattleItem, [from, to]: [Vec2; 2], size: f32, done: f32) {
    let at = |done: f32| from.lerp(to, done) + Vec2::Y * 30.0 * (done * PI).sin();
    for behind in 1..6u8 {
        let (earlier, fade) = (done - 0.05 * f32::from(behind), 1.0 - f32::from(behind) / 6.0);
        let paint = colour(item).toward(WHITE, 0.5).faint(0.6 * fade);
        canvas.particle(Drawing::Disc, at(earlier.max(0.0)), size * 0.7 * fade, paint);
    }
    let place = around(Vec2::ZERO, Vec2::splat(size));
    canvas.posed(Pose::REST.moved(at(done)), |canvas| token(canvas, item, place));
}

/// It waits for the flight, though the effect has begun, and is soon out of the tiles' way.
fn burst(canvas: &mut Canvas, item: BattleItem, centre: Vec2, size: f32, age: f32) {
    let done = part(age, FLIGHT * 0.8, 0.55);
    if done > 0.0 && done < 1.0 {
        let ring = colour(item).toward(WHITE, 0.5).faint(1.0 - done);
        canvas.particle(Drawing::Ring, centre, size * (1.0 + 2.5 * ease_out(done)), ring);
        let grown = Vec2::splat(overshoot(part(done, 0.0, 0.4)));
        let pose = Pose::REST.scaled(centre, grown).faded(1.0 - part(done, 0.6, 0.4));
        canvas.posed(pose, |canvas| token(canvas, item, around(centre, Vec2::splat(size))));
    }
}
