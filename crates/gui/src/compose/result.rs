//! The card of a result, over the dimmed board.

use lianlian_controller::view::{Card, Figure, Icon, Message, View};
use macroquad::math::Rect;

use super::canvas::{Canvas, GAP};
use super::layout::Layout;
use super::spacing::FINGER;
use super::writing::Style;
use super::{buttons, effects, message};
use crate::art::{Drawing, Symbol};
use crate::colour::Shade;
use crate::geometry::{Cut, per_row};
use crate::motion::part;
use crate::text::Align;

const WIDEST: f32 = 440.0;
/// The least width of a figure.
const FIGURE: f32 = 84.0;

/// The heights of a card's parts.
#[derive(Clone, Copy)]
struct Measures {
    padding: f32,
    trophy: f32,
    /// Of the headline, and of the stars.
    headline: f32,
    figure: f32,
    goal: f32,
    text: Style,
    /// Of a row for the first button alone. At 0 it shares the row of the others.
    obvious: f32,
}

const ROOMY: Measures = Measures {
    padding: 16.0,
    trophy: 72.0,
    headline: 48.0,
    figure: 54.0,
    goal: 24.0,
    text: Style::BODY.fixed(),
    obvious: FINGER + GAP,
};
const TIGHT: Measures = Measures {
    padding: 6.0,
    trophy: 0.0,
    headline: 28.0,
    figure: 36.0,
    goal: 17.0,
    text: Style::SMALL.fixed(),
    obvious: 0.0,
};

/// Darkens all that has been drawn, if a card is to lie over it.
pub(super) fn dim(canvas: &mut Canvas, view: &View) {
    if view.message.as_ref().is_some_and(|message| message.card.is_some()) {
        let dusk = part(canvas.stage.motion.since_win(), 0.15, 0.3);
        canvas.fill(canvas.screen.area(), 0.0, canvas.theme.background.faint(0.62 * dusk));
    }
}

pub(super) fn draw(canvas: &mut Canvas, view: &View, layout: &Layout) {
    let Some(message @ Message { card: Some(card), .. }) = &view.message else { return };
    let is_below = layout.message.x < layout.body.right() && layout.message.h > 0.0;
    let room = if is_below { layout.body.combine_with(layout.message) } else { layout.body };
    if card.is_finale {
        effects::fireworks(canvas, canvas.screen.area());
    }

    let (width, text_scale) = (room.w.min(canvas.grown(WIDEST)), canvas.screen.text_scale);
    let mut sized = |measures: Measures| (measures, measures.heights(canvas, message, card, width));
    // Enlarged text gets as much of its size as the card has room for.
    let snug = Measures { obvious: ROOMY.obvious, ..TIGHT };
    let grown = [1.0, 0.75, 0.5, 0.25, 0.0].map(|share| 1.0 + (text_scale - 1.0) * share);
    let choices = grown.into_iter().flat_map(|by| [ROOMY.grown(by), snug.grown(by)]);
    let choices = Vec::from_iter(choices.map(&mut sized));
    let fitting = choices.into_iter().find(|(measures, heights)| measures.total(heights) <= room.h);
    let (measures, heights) = fitting.unwrap_or_else(|| sized(TIGHT));
    let area = room.middle(width, measures.total(&heights).min(room.h));
    let arrival = message::pop(canvas, 0.25, area.center());
    canvas.posed(arrival, |canvas| {
        message::card(canvas, message, area);
        measures.fill(
            canvas,
            message,
            card,
            heights,
            area.inset(measures.padding, measures.padding),
        );
    });
}

/// Of the trophy, headline, stars, goals, figures, text and buttons.
type Heights = [f32; 7];

impl Measures {
    fn grown(self, by: f32) -> Self {
        let (figure, goal, text) =
            (self.figure * by.sqrt(), self.goal * by, self.text.sized(self.text.size * by));
        Self { figure, goal, text, ..self }
    }

    fn heights(self, canvas: &mut Canvas, message: &Message, card: &Card, width: f32) -> Heights {
        let width = width - 2.0 * self.padding;
        let rows = card.figures.len().div_ceil(figures_per_row(card, width));
        [
            if card.is_finale { self.trophy } else { 0.0 },
            self.headline,
            if message.stars.is_some() { self.headline } else { 0.0 },
            (card.goals.len() + card.places.len()) as f32 * self.goal,
            rows as f32 * self.figure + self.padding / 2.0,
            self.padding
                + if card.text.is_empty() {
                    0.0
                } else {
                    canvas.height(&card.text, self.text, width)
                },
            self.obvious + FINGER,
        ]
    }

    fn total(self, heights: &Heights) -> f32 {
        heights.iter().sum::<f32>() + 2.0 * self.padding
    }

    fn fill(
        self,
        canvas: &mut Canvas,
        message: &Message,
        card: &Card,
        heights: Heights,
        mut area: Rect,
    ) {
        let (theme, mut row) = (canvas.theme, area.cut_bottom(heights[6]));
        let [trophy, headline, stars, mut goals, mut figures] =
            [0, 1, 2, 3, 4].map(|part| area.cut_top(heights[part]));
        if trophy.h > 0.0 {
            canvas.particle(
                Drawing::Glow,
                trophy.center(),
                trophy.h * 2.4,
                theme.selected.faint(0.4),
            );
            canvas.symbol(Symbol::Of(Icon::Trophy), trophy, trophy.h * 0.85, theme.accent);
        }
        message::heading(canvas, message, [headline, stars], self.headline * 0.7);

        let widest =
            card.goals.iter().map(|goal| canvas.width(&goal.0, self.text)).fold(0.0, f32::max);
        for (goal, is_met) in &card.goals {
            let mut line = goals.cut_top(self.goal).middle((widest + 26.0).min(area.w), self.goal);
            let (symbol, ink) =
                if *is_met { (Symbol::Check, theme.good) } else { (Symbol::Cross, theme.bad) };
            canvas.symbol(symbol, line.cut_left(24.0), self.goal * 0.7, ink);
            canvas.write(goal, self.text, if *is_met { theme.text } else { theme.dim }, line);
        }
        for [name, result, wins] in &card.places {
            let mut line = goals.cut_top(self.goal).middle(area.w.min(320.0), self.goal);
            let right = self.text.aligned(Align::Right);
            canvas.write(wins, right, theme.accent, line.cut_right(area.w.min(320.0) * 0.22));
            canvas.write(result, right, theme.text, line.cut_right(area.w.min(320.0) * 0.28));
            canvas.write(name, self.text, theme.text, line);
        }
        figures.cut_top(self.padding / 2.0);
        let across = figures_per_row(card, area.w);
        for line in card.figures.chunks(across) {
            let places = figures
                .cut_top(self.figure)
                .middle(area.w * line.len() as f32 / across as f32, self.figure);
            line.iter()
                .zip(places.columns(line.len(), 0.0))
                .for_each(|(shown, place)| figure(canvas, shown, place));
        }
        if !card.text.is_empty() {
            canvas.write(&card.text, self.text.centred(), theme.text, area);
        }

        let (first, rest) =
            message.buttons.split_at(usize::from(self.obvious > 0.0).min(message.buttons.len()));
        buttons::draw(canvas, first, &[row.cut_top(self.obvious).cut_top(FINGER)]);
        buttons::row(canvas, rest, row);
    }
}

fn figures_per_row(card: &Card, width: f32) -> usize {
    per_row(card.figures.len(), (width / FIGURE) as usize)
}

fn figure(canvas: &mut Canvas, figure: &Figure, area: Rect) {
    let (theme, size) = (canvas.theme, area.h * 0.42);
    let mut inside =
        area.inset(2.0, 0.0).middle(area.w - 4.0, canvas.grown(16.0 + size * 1.3).min(area.h));
    canvas.write(
        &figure.label,
        Style::SMALL.centred(),
        theme.dim,
        inside.cut_top((inside.h - size * 1.3).max(16.0)),
    );
    canvas.write(
        &figure.value,
        Style::TITLE.sized(size).centred(),
        canvas.tone(figure.tone, theme.text),
        inside,
    );
}
