//! What surrounds the body: title, figures, gauge and tab above; messages and buttons below.
//! Each part cuts the rows that it uses off the area.

use lianlian_controller::Target;
use lianlian_controller::view::{Button, Figure, Gauge, Message, Tab, View};

use super::canvas::{Canvas, Spot, flow, ink, shorten, width, wrap};
use super::{Area, Offset, glyphs};
use crate::colours::{colour, mix};

const GAP: i32 = 2;
const SHORTEST_GAUGE: i32 = 10;
/// The columns that a usual message needs.
const MESSAGE: i32 = 150;

pub(super) fn header(canvas: &mut Canvas, area: &mut Area, view: &View) {
    let (theme, columns) = (canvas.theme, area.width - 2);
    let gauge = view.gauge.map_or(0, |_| SHORTEST_GAUGE + GAP);
    let title = shorten(&view.title, columns - gauge);
    let mut rows = flow(&view.status, columns, GAP, figure_width);
    let is_single = rows.len() == 1;
    let beside = rows.pop_if(|row| is_single && width(&title) + gauge + GAP + row.1 <= columns);
    rows.truncate((area.height / 6) as usize);

    let bar = area.take_top(1 + rows.len() as i32);
    canvas.fill(bar, theme.panel);
    let start = canvas.text(bar.x + 1, bar.y, &title, ink(theme.accent).bold()) + GAP;
    let mut end = bar.right() - 1;
    if let Some((row, used)) = beside {
        figures(canvas, Offset::new(end - used, bar.y), row);
        end -= used + GAP;
    }
    if let Some(filled) = view.gauge {
        self::gauge(canvas, Area::new(start, bar.y, end - start, 1), filled);
    }
    for (y, (row, used)) in (bar.y + 1..).zip(rows) {
        figures(canvas, Offset::new(bar.x + (bar.width - used) / 2, y), row);
    }
    if let Some(page) = &view.tab {
        tab(canvas, area.take_top(1), page);
    }
}

/// Leaves room for a figure to grow, so that neither its neighbours nor the board move.
fn figure_width(figure: &Figure) -> i32 {
    width(&figure.label) + 1 + width(&figure.value).max(5)
}

fn figures(canvas: &mut Canvas, mut at: Offset, figures: &[Figure]) {
    for figure in figures {
        let x = canvas.text(at.x, at.y, &figure.label, ink(canvas.theme.dim));
        canvas.text(x + 1, at.y, &figure.value, canvas.tone(figure.tone, canvas.theme.text).bold());
        at.x += figure_width(figure) + GAP;
    }
}

fn gauge(canvas: &mut Canvas, row: Area, gauge: Gauge) {
    let theme = canvas.theme;
    let filled = Area { width: (gauge.fill * row.width as f32).ceil() as i32, ..row }.overlap(row);
    canvas.repeat(row, "─", ink(mix(theme.panel, theme.dim, 45)));
    canvas.repeat(filled, "━", canvas.tone(gauge.tone, theme.good));
    canvas.offer(row, Spot::Gauge);
}

fn tab(canvas: &mut Canvas, row: Area, tab: &Tab) {
    let (theme, row) = (canvas.theme, row.middle(Offset::new((width(&tab.label) + 8).max(36), 1)));
    canvas.centred(row.inset(3, 0), &tab.label, ink(theme.text).bold());
    for (x, arrow, step) in [(row.x, " ‹ ", -1), (row.right() - 3, " › ", 1)] {
        canvas.text(x, row.y, arrow, ink(theme.accent).bold());
        canvas.aim(Area { x, width: 3, ..row }, Target::Tab(step));
    }
}

pub(super) fn buttons(canvas: &mut Canvas, area: &mut Area, buttons: &[Button]) {
    let key = |button: &Button| button.key.as_ref().map_or(String::new(), |key| format!("{key} "));
    let measure = |button: &Button| width(&key(button)) + width(&button.label) + 2;
    let mut rows = flow(buttons, area.width, 0, measure);
    rows.truncate((area.height / 4) as usize);
    let (theme, bar) = (canvas.theme, area.take_bottom(rows.len() as i32));
    canvas.fill(bar, theme.panel);
    for (y, (row, used)) in (bar.y..).zip(rows) {
        let mut x = bar.x + (bar.width - used) / 2;
        for button in row {
            let place = Area::new(x, y, measure(button), 1);
            let (key_style, style) = match (button.enabled, button.suggested || button.active) {
                (false, _) => (ink(theme.dim), ink(theme.dim).italic()),
                (true, false) => (ink(theme.accent).bold(), ink(theme.text)),
                (true, true) => [canvas.chip(place, true, true); 2].into(),
            };
            let after_key = canvas.text(x + 1, y, &key(button), key_style);
            canvas.text(after_key, y, &button.label, style);
            canvas.aim(place, Target::Button(button.action));
            x = place.right();
        }
    }
}

/// Gives the area that the body has beside a message of usual length. A body that is laid out
/// there stays put as messages come and go.
pub(super) fn messages(canvas: &mut Canvas, area: &mut Area, view: &View) -> Area {
    let columns = area.width - 2;
    if let Some(warning) = &view.warning {
        let rows = area.take_bottom((wrap(warning, columns).len() as i32).min(area.height / 3));
        canvas.paragraph(rows.inset(1, 0), warning, ink(canvas.theme.bad).bold());
    }
    let reserved = (MESSAGE / columns + 1).max(2).min(area.height / 3);
    let usual = Area { height: area.height - reserved, ..*area };
    let lead = view.message.as_ref().map(lead).unwrap_or_default();
    let text =
        view.message.as_ref().map(|message| format!("{lead}{}", message.text)).unwrap_or_default();
    let lines = wrap(&text, columns);
    let rows =
        area.take_bottom((lines.len() as i32).min(area.height * 2 / 3).max(reserved)).inset(1, 0);
    let Some(message) = &view.message else { return usual };
    canvas.paragraph(rows, &text, canvas.tone(message.tone, canvas.theme.text));
    if let Some(first) = lines.first().filter(|first| !lead.is_empty() && first.starts_with(&lead))
    {
        let style =
            canvas.tone(message.tone, canvas.theme.accent).bg(colour(canvas.theme.background));
        let x = rows.x + (rows.width - width(first)) / 2;
        canvas.text(x, rows.y, &lead[..lead.len() - 1], style.reversed().bold());
    }
    usual
}

/// The headline and stars, as a badge with a space after it.
fn lead(message: &Message) -> String {
    let stars = message.stars.map(|stars| glyphs::stars(stars) + " ").unwrap_or_default();
    message.headline.as_ref().map(|headline| format!(" {headline} {stars} ")).unwrap_or_default()
}
