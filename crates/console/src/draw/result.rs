//! The card of a result, over the dimmed board.

use lianlian_controller::Target;
use lianlian_controller::view::{Card, Message, Tone, View};
use ratatui::style::Style;

use super::buttons::ButtonRows;
use super::canvas::{Canvas, THIN, flow, ink, shorten, width, wrap};
use super::{Area, Offset, glyphs};

const WIDEST: i32 = 62;
const GAP: i32 = 3;

/// Pieces of text that stand side by side in the middle of a row. An empty line is a gap.
type Line = Vec<(String, Style)>;

pub(super) fn draw(canvas: &mut Canvas, area: Area, view: &View) {
    let Some(message @ Message { card: Some(card), .. }) = &view.message else { return };
    let columns = (area.width - 2).min(WIDEST);
    let buttons = ButtonRows::new(&message.buttons, columns);
    let mut lines = lines(canvas, message, card, columns - 2);
    if lines.len() as i32 + buttons.height() + 2 > area.height {
        lines.retain(|line| !line.is_empty());
    }
    let outer = area.middle(Offset::new(columns + 2, lines.len() as i32 + buttons.height() + 2));
    canvas.dim(area);
    canvas.cover(outer, canvas.theme.panel);
    canvas.add_target(outer, Target::Nothing);
    let mut inside = outer.inset(1, 1);
    canvas.outline(inside, THIN, canvas.tone(message.tone, canvas.theme.accent));
    buttons.draw(canvas, inside.take_bottom(buttons.height()));
    for (y, line) in (inside.y..inside.bottom()).zip(lines) {
        let used: i32 = line.iter().map(|(text, _)| width(text)).sum();
        let start = inside.x + (inside.width - used).max(0) / 2;
        canvas.within(inside, |canvas| {
            line.iter().fold(start, |x, (text, style)| canvas.text(x, y, text, *style));
        });
    }
}

fn lines(canvas: &Canvas, message: &Message, card: &Card, columns: i32) -> Vec<Line> {
    let theme = canvas.theme;
    let (headline, sparks) =
        (message.headline.as_deref().unwrap_or_default(), ink(theme.accent).bold());
    let mut heading = vec![(format!("  {headline}  "), canvas.badge(message.tone))];
    heading.extend(message.stars.map(|stars| (format!("  {}", glyphs::stars(stars)), sparks)));
    if card.is_finale {
        heading.insert(0, ("· ✦ · ✦  ".into(), sparks));
        heading.push(("  ✦ · ✦ ·".into(), sparks));
    }

    let widest = card.goals.iter().map(|goal| width(&goal.0)).max().unwrap_or(0);
    let goals = card.goals.iter().map(|(goal, is_met)| {
        let (sign, tone, text) =
            if *is_met { ("✓ ", Tone::Good, theme.text) } else { ("× ", Tone::Bad, theme.dim) };
        let padded = format!("{goal}{}", " ".repeat((widest - width(goal)) as usize));
        vec![(sign.into(), canvas.tone(tone, text).bold()), (padded, ink(text))]
    });
    let rows =
        flow(&card.figures, columns, GAP, |figure| width(&figure.label) + 1 + width(&figure.value));
    let figures = rows.into_iter().map(|(row, _)| {
        let pieces = row.iter().enumerate().flat_map(|(index, figure)| {
            let gap = " ".repeat(if index > 0 { GAP as usize } else { 0 });
            let value = canvas.tone(figure.tone, theme.text).bold();
            [(format!("{gap}{} ", figure.label), ink(theme.dim)), (figure.value.clone(), value)]
        });
        pieces.collect()
    });
    let text = wrap(&card.text, columns)
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(|line| vec![(line.into(), ink(theme.text))]);

    let fitted = |[name, result, wins]: &[String; 3]| {
        [shorten(name, columns / 2).into(), result.clone(), wins.clone()]
    };
    let places = Vec::from_iter(card.places.iter().map(fitted));
    let room =
        [0, 1, 2].map(|column| places.iter().map(|place| width(&place[column])).max().unwrap_or(0));
    let places = places.iter().map(|[name, result, wins]| {
        let gap = |columns: i32| " ".repeat(columns as usize);
        let (between, after) =
            (room[0] - width(name) + GAP + room[1] - width(result), room[2] - width(wins));
        vec![
            (format!("{name}{}{result}", gap(between)), ink(theme.text)),
            (format!("{}{wins}", gap(GAP + after)), sparks),
        ]
    });

    let parts: [Vec<Line>; 4] =
        [vec![heading], goals.chain(places).collect(), figures.collect(), text.collect()];
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.flat_map(|part| part.into_iter().chain([Line::new()])).collect()
}
