//! What surrounds the body: title, figures, gauge and tab above; messages and buttons below.
//! Each part cuts the rows that it uses off the area.

use lianlian_controller::Target;
use lianlian_controller::view::{Button, Figure, Gauge, Icon, Message, Pin, Tab, Tone, View};

use super::buttons::ButtonRows;
use super::canvas::{Canvas, Zone, flow, ink, shorten, width, wrap};
use super::{Area, Offset, glyphs};

const GAP: i32 = 2;
const SHORTEST_GAUGE: i32 = 10;
/// The columns that a usual message needs.
const MESSAGE: i32 = 150;
/// The columns that a usual title needs. Using the real title's width would move the board.
const TITLE: i32 = 32;

pub(super) fn header(canvas: &mut Canvas, area: &mut Area, view: &View) {
    let (theme, columns) = (canvas.theme, area.width - 2);
    let gauge = view.gauge.map_or(0, |_| SHORTEST_GAUGE + GAP);
    let mut rows =
        flow(status(view, columns, columns - TITLE - gauge - GAP), columns, GAP, figure_width);
    let is_single = rows.len() == 1;
    let beside = rows.pop_if(|row| is_single && TITLE + gauge + GAP + row.1 <= columns);
    let title = shorten(&view.title, columns - gauge - beside.map_or(0, |(_, used)| used + GAP));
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
        self::gauge(canvas, Area::new(start, bar.y, end - start, 1), filled, &view.pins);
    }
    for (y, (row, used)) in (bar.y + 1..).zip(rows) {
        figures(canvas, Offset::new(bar.x + (bar.width - used) / 2, y), row);
    }
    if let Some(page) = &view.tab {
        tab(canvas, area.take_top(1), page);
    }
}

/// The figures to show. Spare ones must not add a row, which would move the board.
fn status<'a>(view: &'a View, columns: i32, beside_title: i32) -> &'a [Figure] {
    if !view.status.iter().any(|figure| figure.is_spare) {
        return &view.status;
    }
    let fitting = |room| flow(&view.status, room, GAP, figure_width).first().map(|row| row.0);
    let beside = fitting(beside_title).filter(|figures| figures.len() > 1);
    beside.or_else(|| fitting(columns)).unwrap_or_default()
}

/// The header and the message's buttons in a column, beside a board that needs every row.
pub(super) fn sidebar(canvas: &mut Canvas, mut bar: Area, view: &View) {
    let theme = canvas.theme;
    canvas.fill(bar, theme.panel);
    let buttons = ButtonRows::new(message_buttons(view), bar.width);
    buttons.draw(canvas, bar.take_bottom(buttons.height()));
    let mut bar = bar.inset(1, 0);
    canvas.paragraph(bar.take_top(4), &view.title, ink(theme.accent).bold());
    if let Some(filled) = view.gauge {
        gauge(canvas, bar.take_top(1), filled, &view.pins);
    }
    canvas.within(bar, |canvas| {
        let mut y = bar.y;
        for figure in &view.status {
            let x = canvas.text(bar.x, y, &figure.label, ink(theme.dim)) + 1;
            let is_below = x + width(&figure.value) > bar.right();
            let at = if is_below { Offset::new(bar.x + 1, y + 1) } else { Offset::new(x, y) };
            value(canvas, Area { y, ..bar }, at, figure);
            y = at.y + 1;
        }
    });
}

pub(super) fn message_buttons<'a>(view: &'a View) -> &'a [Button] {
    message(view)
        .map_or(&[], |it| if it.buttons.is_empty() { it.back.as_slice() } else { &it.buttons })
}

/// The message, unless it has a card of its own.
fn message<'a>(view: &'a View) -> Option<&'a Message> {
    view.message.as_ref().filter(|message| message.card.is_none())
}

/// Leaves room for a figure to grow, so that neither its neighbours nor the board move.
fn figure_width(figure: &Figure) -> i32 {
    let digits = figure.value.matches(|c: char| c.is_ascii_digit()).count() as i32;
    let room = match figure.icon {
        Icon::Tiles | Icon::Link => width(&figure.value) - digits + 3,
        _ => 5,
    };
    width(&figure.label) + 1 + width(&figure.value).max(room)
}

fn figures(canvas: &mut Canvas, mut at: Offset, figures: &[Figure]) {
    for figure in figures {
        let x = canvas.text(at.x, at.y, &figure.label, ink(canvas.theme.dim));
        let place = Area::new(at.x, at.y, figure_width(figure), 1);
        value(canvas, place, Offset::new(x + 1, at.y), figure);
        at.x = place.right() + GAP;
    }
}

/// Writes a figure's value `at`. A line under its `place` drains with its timer.
fn value(canvas: &mut Canvas, place: Area, at: Offset, figure: &Figure) {
    canvas.text(at.x, at.y, &figure.value, canvas.tone(figure.tone, canvas.theme.text).bold());
    if let Some(left) = figure.timer {
        let width = (left * place.width as f32).ceil() as i32;
        canvas.underline(Area { width, height: 1, ..place }, canvas.theme.good);
    }
}

fn gauge(canvas: &mut Canvas, row: Area, gauge: Gauge, pins: &[Pin]) {
    let theme = canvas.theme;
    let filled = (gauge.fill * row.width as f32).ceil() as i32;
    canvas.progress(row, filled, canvas.tone(gauge.tone, theme.good));
    // The current one comes last, since several may share a column.
    for pin in pins.iter().chain(pins.iter().filter(|pin| pin.is_current)) {
        let x = row.x + ((pin.place * row.width as f32) as i32).min(row.width - 1);
        let style = canvas.tone(pin.tone, theme.accent).bold();
        let sign = if pin.tone == Tone::Bad { "!" } else { "|" };
        canvas.text(x, row.y, sign, if pin.is_current { style.reversed() } else { style });
    }
    canvas.add_zone(row, Zone::Gauge);
}

fn tab(canvas: &mut Canvas, row: Area, tab: &Tab) {
    let needed = |padding| tab.names.iter().map(|name| width(name) + padding).sum::<i32>();
    match [4, 2].into_iter().find(|&padding| (1..=row.width).contains(&needed(padding))) {
        Some(padding) => {
            page_names(canvas, row.middle(Offset::new(needed(padding), 1)), tab, padding)
        }
        None => page_arrows(canvas, row, tab),
    }
}

fn page_names(canvas: &mut Canvas, mut row: Area, tab: &Tab, padding: i32) {
    for (page, name) in tab.names.iter().enumerate() {
        let place = row.take_left(width(name) + padding);
        match page == tab.current {
            true => canvas.centred(place, &format!("[{name}]"), ink(canvas.theme.accent).bold()),
            false => canvas.centred(place, name, ink(canvas.theme.dim)),
        }
        canvas.add_target(place, Target::Page(page));
    }
}

fn page_arrows(canvas: &mut Canvas, row: Area, tab: &Tab) {
    let (theme, row) = (canvas.theme, row.middle(Offset::new((width(&tab.label) + 8).max(36), 1)));
    canvas.centred(row.inset(3, 0), &tab.label, ink(theme.text).bold());
    for (x, arrow, step) in [(row.x, " ‹ ", -1), (row.right() - 3, " › ", 1)] {
        canvas.text(x, row.y, arrow, ink(theme.accent).bold());
        canvas.add_target(Area { x, width: 3, ..row }, Target::Tab(step));
    }
}

pub(super) fn buttons(canvas: &mut Canvas, area: &mut Area, buttons: &[Button]) {
    let rows = ButtonRows::new(buttons, area.width);
    let bar = area.take_bottom(rows.height().min(area.height / 4));
    canvas.fill(bar, canvas.theme.panel);
    rows.draw(canvas, bar);
}

/// Gives the area that the body has beside a message of usual length. A body that is laid out
/// there stays put as messages and warnings come and go. The message's `buttons` go under it, and
/// `None` keeps no room for any.
pub(super) fn messages(
    canvas: &mut Canvas,
    area: &mut Area,
    view: &View,
    buttons: Option<&[Button]>,
) -> Area {
    let columns = area.width - 2;
    let reserved = (MESSAGE / columns + 1).max(2) + i32::from(buttons.is_some());
    let reserved = reserved.min(area.height / 3);
    let usual = Area { height: area.height - reserved, ..*area };
    if let Some(warning) = &view.warning {
        let rows = area.take_bottom((wrap(warning, columns).len() as i32).min(area.height / 3));
        canvas.paragraph(rows.inset(1, 0), warning, ink(canvas.theme.bad).bold());
    }
    let lead = message(view).map(lead).unwrap_or_default();
    let text = message(view).map(|message| format!("{lead}{}", message.text)).unwrap_or_default();
    let lines = wrap(&text, columns);
    let buttons = ButtonRows::new(buttons.unwrap_or_default(), area.width);
    let height = (lines.len() as i32 + buttons.height()).min(area.height * 2 / 3);
    let mut rows = area.take_bottom(height.max(area.height - usual.height));
    let mut used = rows.take_top(height);
    buttons.draw(canvas, used.take_bottom(buttons.height()));
    let rows = used.inset(1, 0);
    let Some(message) = message(view) else { return usual };
    canvas.paragraph(rows, &text, canvas.tone(message.tone, canvas.theme.text));
    if let Some(first) = lines
        .first()
        .filter(|first| rows.height > 0 && !lead.is_empty() && first.starts_with(&lead))
    {
        let x = rows.x + (rows.width - width(first)) / 2;
        canvas.text(x, rows.y, &lead[..lead.len() - 1], canvas.badge(message.tone));
    }
    usual
}

/// The headline and stars, as a badge with a space after it.
fn lead(message: &Message) -> String {
    let stars = message.stars.map(|stars| glyphs::stars(stars) + " ").unwrap_or_default();
    message.headline.as_ref().map(|headline| format!(" {headline} {stars} ")).unwrap_or_default()
}
