//! What the game has to say: the message, a game's result, and the warning.

use lianlian_controller::Cue;
use lianlian_controller::view::{Body, Message, Tone, View};
use macroquad::math::{Rect, Vec2};

use super::board;
use super::canvas::{Canvas, GAP, RADIUS};
use super::frame::Frame;
use super::writing::Style;
use crate::art::Symbol;
use crate::colour::Shade;
use crate::geometry::Cut;
use crate::motion::{CELEBRATION, overshoot, part};
use crate::scene::{Edge, Pose};

const PADDING: f32 = 14.0;

/// The places of a message's parts.
struct Parts {
    headline: Rect,
    stars: Rect,
    text: Rect,
}

pub(super) fn draw(canvas: &mut Canvas, view: &View, frame: &Frame) {
    if let Some(warning) = &view.warning {
        let (mut area, ink) = (frame.warning, canvas.theme.inks[0]);
        canvas.fill(area.inset(-2.0, 0.0), 0.0, canvas.theme.danger);
        canvas.symbol(Symbol::Warning, area.cut_left(40.0), 18.0, ink);
        canvas.write(warning, Style::BODY.sized(14.0), ink, Rect { w: area.w - GAP, ..area });
    }
    let Some(message) = &view.message else { return };
    match &view.body {
        // With no tile left to study, the result may take the table.
        Body::Board(board) if message.headline.is_some() && board::is_cleared(board) => {
            banner(canvas, message, frame.body);
        }
        _ if frame.sidebar.is_some() => column(canvas, message, frame.message),
        _ => strip(canvas, message, frame.message),
    }
}

/// Stars, headline and text, large, in the middle of `area`.
fn banner(canvas: &mut Canvas, message: &Message, area: Rect) {
    let (width, unit) = (area.w.min(400.0), (area.h / 5.0).min(72.0));
    let style = Style::BODY.sized(16.0).centred();
    let stars = if message.stars.is_some() { unit } else { 0.0 };
    let text = canvas.height(&message.text, style, width - 4.0 * PADDING);
    let area = area.middle(width, (unit + stars + text + 3.0 * PADDING).min(area.h));
    let arrival = pop(canvas, 0.25, area.center());
    canvas.posed(arrival, |canvas| {
        card(canvas, message, area);
        let mut inside = area.inset(2.0 * PADDING, PADDING);
        let (headline, stars) = (inside.cut_top(unit), inside.cut_top(stars));
        contents(canvas, message, Parts { headline, stars, text: inside }, unit * 0.62, style);
    });
}

/// Headline, stars and text, one under another.
fn column(canvas: &mut Canvas, message: &Message, mut area: Rect) {
    let unit = (area.h * 0.24).min(36.0);
    let headline = if message.headline.is_some() { unit } else { 0.0 };
    let stars = if message.stars.is_some() { unit } else { 0.0 };
    let text = canvas.height(&message.text, Style::BODY, area.w - 2.0 * PADDING);
    let area = area.cut_top(headline + stars + text + 2.0 * PADDING);
    card(canvas, message, area);
    let mut inside = area.inset(PADDING, unit / 4.0);
    let (headline, stars) = (inside.cut_top(headline), inside.cut_top(stars));
    let style = if message.headline.is_some() { Style::BODY.centred() } else { Style::BODY };
    contents(canvas, message, Parts { headline, stars, text: inside }, unit * 0.68, style);
}

/// Headline, stars and text, side by side.
fn strip(canvas: &mut Canvas, message: &Message, area: Rect) {
    let headline = message
        .headline
        .as_ref()
        .map_or(0.0, |headline| (canvas.width(headline, Style::TITLE) + PADDING).min(area.w * 0.2));
    let stars = if message.stars.is_some() { (area.w * 0.13).min(104.0) } else { 0.0 };
    let text = canvas.width(&message.text, Style::BODY) + GAP;
    let area = area.middle((headline + stars + text + 2.0 * PADDING).min(area.w), area.h);
    card(canvas, message, area);
    let mut inside = area.inset(PADDING, 2.0);
    let [headline, stars] =
        [headline, stars].map(|width| Rect { w: width - GAP, ..inside.cut_left(width) });
    let parts = Parts { headline, stars, text: inside };
    contents(canvas, message, parts, Style::TITLE.size, Style::BODY.centred());
}

fn card(canvas: &mut Canvas, message: &Message, area: Rect) {
    let colour = canvas.tone(message.tone, canvas.theme.accent);
    if message.headline.is_some() {
        canvas.slab(area, RADIUS, Edge::Soft(9.0), colour.faint(0.45));
    } else if message.tone == Tone::Plain {
        // A remark lies flat, so that it is not taken for a button.
        return canvas.fill(area, RADIUS, canvas.theme.background.faint(0.8));
    }
    canvas.card(area);
    canvas.slab(area, RADIUS, Edge::Line(1.5), colour);
}

fn contents(canvas: &mut Canvas, message: &Message, parts: Parts, large: f32, style: Style) {
    if let Some(words) = &message.headline {
        let colour = canvas.tone(message.tone, canvas.theme.accent);
        canvas.write(words, Style::TITLE.sized(large).centred(), colour, parts.headline);
    }
    if let Some(won) = message.stars {
        let delay = |index: u8| 0.6 + 0.22 * f32::from(index);
        canvas.stars(parts.stars, won, |canvas, index, centre| pop(canvas, delay(index), centre));
    }
    canvas.write(&message.text, style, canvas.theme.text, parts.text);
}

/// The pose of something that springs up `delay` seconds after a win.
fn pop(canvas: &Canvas, delay: f32, centre: Vec2) -> Pose {
    let since_win = canvas.stage.motion.progress(|cue| *cue == Cue::Won) * CELEBRATION;
    match part(since_win, delay, 0.35) {
        1.0.. => Pose::REST,
        done => Pose::REST.scaled(centre, Vec2::splat(overshoot(done))),
    }
}
