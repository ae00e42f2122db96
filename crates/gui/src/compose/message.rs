//! What the game has to say: the message, a game's result, and the warning.

use lianlian_controller::Cue;
use lianlian_controller::view::{Message, Tone, View};
use macroquad::math::{Rect, Vec2};

use super::canvas::{Canvas, GAP, RADIUS};
use super::frame::Frame;
use super::writing::Style;
use crate::art::Symbol;
use crate::colour::Shade;
use crate::geometry::Cut;
use crate::motion::{CELEBRATION, overshoot, part};
use crate::scene::{Edge, Pose};

const PADDING: f32 = 14.0;

pub(super) fn draw(canvas: &mut Canvas, view: &View, frame: &Frame) {
    if let Some(warning) = &view.warning {
        let (mut area, ink) = (frame.warning, canvas.theme.inks[0]);
        canvas.fill(area.inset(-2.0, 0.0), 0.0, canvas.theme.danger);
        canvas.symbol(Symbol::Warning, area.cut_left(40.0), 18.0, ink);
        canvas.write(warning, Style::BODY.sized(14.0), ink, Rect { w: area.w - GAP, ..area });
    }
    match &view.message {
        Some(message) if frame.sidebar => column(canvas, message, frame.message),
        Some(message) => strip(canvas, message, frame.message),
        None => {}
    }
}

/// Headline, stars and text, one under another.
fn column(canvas: &mut Canvas, message: &Message, mut area: Rect) {
    let headline = if message.headline.is_some() { 36.0 } else { 0.0 };
    let stars = if message.stars.is_some() { 44.0 } else { 0.0 };
    let text = canvas.height(&message.text, Style::BODY, area.w - 2.0 * PADDING);
    let area = area.cut_top(headline + stars + text + 2.0 * PADDING);
    card(canvas, message, area);
    let mut inside = area.inset(PADDING, PADDING - 4.0);
    let places = [inside.cut_top(headline), inside.cut_top(stars), inside];
    let style = if message.headline.is_some() { Style::BODY.centred() } else { Style::BODY };
    contents(canvas, message, places, style);
}

/// Headline, stars and text, side by side.
fn strip(canvas: &mut Canvas, message: &Message, area: Rect) {
    let headline = message.headline.as_ref().map_or(0.0, |headline| {
        (canvas.width(headline, Style::TITLE) + PADDING).min(area.w * 0.24)
    });
    let stars = if message.stars.is_some() { (area.w * 0.13).min(104.0) } else { 0.0 };
    let text = canvas.width(&message.text, Style::BODY) + GAP;
    let area = area.middle((headline + stars + text + 2.0 * PADDING).min(area.w), area.h);
    card(canvas, message, area);
    let mut inside = area.inset(PADDING, 3.0);
    let (headline, stars) = (inside.cut_left(headline), inside.cut_left(stars));
    let places =
        [Rect { w: headline.w - GAP, ..headline }, Rect { w: stars.w - GAP, ..stars }, inside];
    contents(canvas, message, places, Style::BODY.centred());
}

fn card(canvas: &mut Canvas, message: &Message, area: Rect) {
    let colour = canvas.tone(message.tone, canvas.theme.accent);
    if message.headline.is_some() {
        canvas.slab(area, RADIUS, Edge::Soft(9.0), colour.faint(0.45));
    }
    canvas.card(area);
    if message.headline.is_some() || message.tone != Tone::Plain {
        canvas.slab(area, RADIUS, Edge::Line(1.5), colour);
    }
}

fn contents(
    canvas: &mut Canvas,
    message: &Message,
    [headline, stars, text]: [Rect; 3],
    style: Style,
) {
    let since_win = canvas.stage.motion.progress(|cue| *cue == Cue::Won) * CELEBRATION;
    let pop = move |delay: f32, centre: Vec2| {
        let done = part(since_win, delay, 0.35);
        if done < 1.0 {
            Pose::REST.scaled(centre, Vec2::splat(overshoot(done)))
        } else {
            Pose::REST
        }
    };
    if let Some(words) = &message.headline {
        let colour = canvas.tone(message.tone, canvas.theme.accent);
        canvas.posed(pop(0.0, headline.center()), |canvas| {
            canvas.write(words, Style::TITLE.centred(), colour, headline);
        });
    }
    if let Some(won) = message.stars {
        canvas.stars(stars, won, |index, centre| pop(0.3 + 0.22 * f32::from(index), centre));
    }
    canvas.write(&message.text, style, canvas.theme.text, text);
}
