//! What the game has to say: the message, a game's result, and the warning.

use lianlian_controller::Target;
use lianlian_controller::view::{Body, Message, Tone, View};
use macroquad::math::{Rect, Vec2};

use super::canvas::{Canvas, Emphasis, GAP, RADIUS};
use super::layout::{Layout, TALL_MESSAGE};
use super::spacing::FINGER;
use super::writing::Style;
use super::{board, buttons};
use crate::art::Symbol;
use crate::colour::Shade;
use crate::geometry::Cut;
use crate::motion::{overshoot, part};
use crate::scene::{Edge, Pose, Zone};

const PADDING: f32 = 14.0;

/// The width of a card that lies over the body, at most.
const CARD_WIDTH: f32 = 400.0;

/// The width of a button in a strip, and of the narrowest strip that has room for buttons.
const STRIP_BUTTON: f32 = 76.0;
const WIDE_STRIP: f32 = 720.0;
const WORDLESS_STRIP: f32 = 330.0;

/// The places of a message's parts.
struct Parts {
    headline: Rect,
    stars: Rect,
    text: Rect,
    buttons: Rect,
}

/// Headline, stars, text and buttons, one under another.
#[derive(Clone, Copy)]
struct Stack<'a> {
    message: &'a Message,
    /// The height of the headline, and of the stars.
    unit: f32,
    padding: f32,
    style: Style,
}

pub(super) fn draw(canvas: &mut Canvas, view: &View, layout: &Layout) {
    if let Some(warning) = view.warning.as_ref().filter(|_| layout.warning.h > 0.0) {
        let (mut area, ink) = (layout.warning, canvas.theme.inks[0]);
        canvas.fill(area.inset(-2.0, 0.0), 0.0, canvas.theme.danger);
        canvas.symbol(Symbol::Warning, area.cut_left(40.0), 18.0, ink);
        canvas.write(
            warning,
            Style::BODY.sized(14.0),
            ink,
            area.inset(GAP / 2.0, 0.0).offset(-Vec2::X * GAP / 2.0),
        );
    }
    let Some(message @ Message { card: None, .. }) = &view.message else { return };
    let place = layout.message;
    if let Some(back) = &message.back {
        let whole = remark_area(canvas, message, layout);
        let area = Rect { x: place.x, w: FINGER, ..whole }.middle(FINGER, FINGER);
        let area = Rect { y: area.y.min(place.bottom() - FINGER), ..area };
        canvas.plate(area, Target::Button(back.action), Emphasis::Plain);
        canvas.symbol(Symbol::Left, area, 22.0, canvas.theme.accent);
    }
    match form(canvas, message, &view.body, layout) {
        Form::Banner => banner(canvas, message, layout.body),
        Form::Remark(area) => {
            card(canvas, message, area);
            canvas.write(
                &message.text,
                Style::BODY.centred(),
                canvas.theme.text,
                area.inset(GAP, 3.0),
            );
        }
        Form::Card(stack, area) => stack.draw(canvas, area),
        Form::Strip => strip(canvas, message, without_back(message, place)),
    }
}

/// How a message is shown.
enum Form<'a> {
    Banner,
    Remark(Rect),
    Card(Stack<'a>, Rect),
    Strip,
}

fn form<'a>(canvas: &mut Canvas, message: &'a Message, body: &Body, layout: &Layout) -> Form<'a> {
    let (place, is_phone) = (without_back(message, layout.message), canvas.spacing.is_phone());
    let is_centred = message.headline.is_some() || !message.buttons.is_empty() || is_phone;
    let style = if is_centred { Style::BODY.centred() } else { Style::BODY };
    let (unit, padding) = if is_phone { (28.0, GAP) } else { (34.0, 12.0) };
    let stack = Stack { message, unit, padding, style };
    let least = Stack { style: Style::SMALL.fixed(), ..stack }.height(canvas, place.w);
    let row = buttons::least_row(canvas, &message.buttons);
    // The solver may add two lines, which must not move the buttons.
    let spare = if matches!(body, Body::Board(_)) { TALL_MESSAGE + FINGER } else { 0.0 };
    let fits = least.max(spare) <= place.h && row + 2.0 * padding <= place.w;
    let narrowest_strip = if message.text.is_empty() { WORDLESS_STRIP } else { WIDE_STRIP };
    match body {
        // With no tile left to look at, the result may cover the board.
        Body::Board(board)
            if message.headline.is_some()
                && message.buttons.is_empty()
                && board::is_cleared(board) =>
        {
            Form::Banner
        }
        _ if message.headline.is_none() && message.buttons.is_empty() => {
            Form::Remark(remark_area(canvas, message, layout))
        }
        _ if place.h >= TALL_MESSAGE && (fits || message.buttons.is_empty()) => {
            let h = stack.height(canvas, place.w).min(place.h);
            // Buttons must stay under the pointer while the text changes, so the card grows up.
            let y = if message.buttons.is_empty() { place.y } else { place.bottom() - h };
            Form::Card(stack, Rect { y, h, ..place })
        }
        _ if message.buttons.is_empty() || place.w >= narrowest_strip => Form::Strip,
        _ => Form::Card(stack, sheet_area(canvas, stack, body, layout)),
    }
}

fn without_back(message: &Message, mut place: Rect) -> Rect {
    place.cut_left(if message.back.is_some() { FINGER + GAP / 2.0 } else { 0.0 });
    place
}

/// Where plain words go. They keep their size, and so may rise out of their place, over the body.
fn remark_area(canvas: &mut Canvas, message: &Message, layout: &Layout) -> Rect {
    let place = without_back(message, layout.message);
    let snug = if canvas.spacing.is_phone() {
        place.w
    } else {
        canvas.width(&message.text, Style::BODY) + 4.0 * GAP
    };
    let width = snug.min(place.w);
    let is_below = place.x < layout.body.right() && place.right() > layout.body.x;
    let most = place.h.max(if is_below { canvas.screen.safe_area().h * 0.36 } else { 0.0 });
    let h = (canvas.height(&message.text, Style::BODY, width - 2.0 * GAP) + 10.0)
        .max(place.h.min(FINGER))
        .min(most);
    Rect { y: place.y.min(place.bottom() - h), h, ..place.middle(width, h) }
}

/// How much of the board's foot the message covers, where the board can be scrolled from under it.
pub(super) fn overhang(canvas: &mut Canvas, view: &View, layout: &Layout) -> f32 {
    let message = view.message.as_ref().filter(|message| message.card.is_none());
    let area = match message.map(|message| form(canvas, message, &view.body, layout)) {
        Some(Form::Remark(area)) => area,
        Some(Form::Card(_, area)) if layout.board_scrolls() => area,
        _ => return 0.0,
    };
    if area.overlaps(&layout.body) { layout.body.bottom() - area.y } else { 0.0 }
}

impl Stack<'_> {
    /// The heights of the headline, the stars, and the buttons with their gap.
    fn fixed_heights(self) -> [f32; 3] {
        let Message { headline, stars, buttons, .. } = self.message;
        [
            (headline.is_some(), self.unit),
            (stars.is_some(), self.unit),
            (!buttons.is_empty(), FINGER + GAP),
        ]
        .map(|(is_there, height)| if is_there { height } else { 0.0 })
    }

    fn height(self, canvas: &mut Canvas, width: f32) -> f32 {
        let text = canvas.height(&self.message.text, self.style, width - 2.0 * self.padding);
        let text = if self.message.text.is_empty() { 0.0 } else { text };
        self.fixed_heights().iter().sum::<f32>() + text + 2.0 * self.padding
    }

    fn draw(self, canvas: &mut Canvas, area: Rect) {
        card(canvas, self.message, area);
        let [headline, stars, buttons] = self.fixed_heights();
        let mut text = area.inset(self.padding, self.padding);
        let buttons = text.cut_bottom(buttons).cut_bottom(FINGER);
        let (headline, stars) = (text.cut_top(headline), text.cut_top(stars));
        let parts = Parts { headline, stars, text, buttons };
        contents(canvas, self.message, parts, self.unit * 0.68, self.style);
    }
}

/// A large card that springs up in the middle of `area`.
fn banner(canvas: &mut Canvas, message: &Message, area: Rect) {
    let (width, unit) = ((area.w - 2.0 * GAP).min(CARD_WIDTH), (area.h / 6.0).min(64.0));
    let stack = Stack { message, unit, padding: PADDING, style: Style::BODY.sized(16.0).centred() };
    let area = area.middle(width, stack.height(canvas, width).min(area.h));
    let arrival = pop(canvas, 0.25, area.center());
    canvas.posed(arrival, |canvas| stack.draw(canvas, area));
}

/// A card that is too tall for its place lies over one end of the body, away from the last move.
fn sheet_area(canvas: &mut Canvas, stack: Stack, body: &Body, layout: &Layout) -> Rect {
    let bottom = layout.body.bottom().max(layout.message.bottom());
    // A board that scrolls makes way instead, and keeps room for the cells that the words speak of.
    if layout.board_scrolls() {
        let h = stack.height(canvas, layout.body.w).min((bottom - layout.body.y) * 0.62);
        return Rect { y: bottom - h, h, ..layout.body };
    }
    let width = layout.body.w.min(CARD_WIDTH);
    let area = layout.body.middle(width, stack.height(canvas, width).min(layout.body.h));
    let played_low = matches!(body, Body::Board(board)
        if board.follow.is_some_and(|cell| 2 * usize::from(cell.row) >= board.size.height()));
    let y = if played_low { layout.body.y } else { bottom - area.h };
    Rect { y, ..area }
}

/// All parts side by side. A long text makes it grow upwards.
fn strip(canvas: &mut Canvas, message: &Message, area: Rect) {
    let headline = message.headline.as_ref().map_or(0.0, |headline| {
        let share = if message.text.is_empty() { 0.36 } else { 0.24 };
        (canvas.width(headline, Style::TITLE) + PADDING).min(area.w * share)
    });
    let stars = if message.stars.is_some() { (area.w * 0.13).min(104.0) } else { 0.0 };
    let buttons = message.buttons.len() as f32 * STRIP_BUTTON;
    let padding = if canvas.spacing.is_phone() || buttons > 0.0 { GAP } else { PADDING };
    let fixed = headline + stars + buttons + 2.0 * padding;
    let snug = (fixed + canvas.width(&message.text, Style::BODY) + 2.0 * GAP).min(area.w);
    // Buttons must stay under the pointer when the solver adds to the text.
    let width = if buttons > 0.0 { area.w } else { snug };
    let least = if buttons > 0.0 { FINGER + 10.0 } else { area.h.min(58.0) };
    let h =
        (canvas.height(&message.text, Style::SMALL.fixed(), width - fixed - GAP) + 4.0).max(least);
    let area = Rect { y: area.bottom() - h.max(area.h.midpoint(h)), h, ..area.middle(width, h) };
    card(canvas, message, area);
    let mut text = area.inset(padding, 1.0);
    let [headline, stars] =
        [headline, stars].map(|width| Rect { w: (width - GAP).max(0.0), ..text.cut_left(width) });
    let buttons = text.cut_right(buttons).middle(buttons, FINGER);
    text.cut_right(buttons.w.min(GAP));
    let parts = Parts { headline, stars, text, buttons };
    contents(canvas, message, parts, Style::TITLE.size, Style::BODY.centred());
}

pub(super) fn card(canvas: &mut Canvas, message: &Message, area: Rect) {
    let colour = canvas.tone(message.tone, canvas.theme.accent);
    // What it covers cannot be clicked.
    canvas.zone(area, Zone::Target(Target::Nothing));
    if message.headline.is_some() {
        canvas.slab(area, RADIUS, Edge::Soft(9.0), colour.faint(0.45));
    } else if message.tone == Tone::Plain && message.buttons.is_empty() {
        // A remark lies flat, so that it is not taken for a button.
        return canvas.fill(area, RADIUS, canvas.theme.background.faint(0.94));
    }
    canvas.card(area);
    canvas.slab(area, RADIUS, Edge::Line(1.5), colour);
}

fn contents(canvas: &mut Canvas, message: &Message, parts: Parts, large: f32, style: Style) {
    heading(canvas, message, [parts.headline, parts.stars], large);
    if !message.text.is_empty() {
        canvas.write(&message.text, style, canvas.theme.text, parts.text);
    }
    buttons::row(canvas, &message.buttons, parts.buttons);
}

/// The headline in letters of this `size`, and the stars.
pub(super) fn heading(
    canvas: &mut Canvas,
    message: &Message,
    [headline, stars]: [Rect; 2],
    size: f32,
) {
    if let Some(words) = &message.headline {
        let colour = canvas.tone(message.tone, canvas.theme.accent);
        canvas.write(words, Style::TITLE.sized(size).centred(), colour, headline);
    }
    if let Some(won) = message.stars {
        let delay = |index: u8| 0.6 + 0.22 * f32::from(index);
        canvas.stars(stars, won, |canvas, index, centre| pop(canvas, delay(index), centre));
    }
}

/// The pose of something that springs up `delay` seconds after a win.
pub(super) fn pop(canvas: &Canvas, delay: f32, centre: Vec2) -> Pose {
    match part(canvas.stage.motion.since_win(), delay, 0.35) {
        1.0.. => Pose::REST,
        done => Pose::REST.scaled(centre, Vec2::splat(overshoot(done))),
    }
}
