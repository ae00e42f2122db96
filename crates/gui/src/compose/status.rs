//! What stands above or beside the body: title, tab, figures and gauge.

use lianlian_controller::view::{Figure, Gauge, Pin, Tab, View};
use lianlian_controller::{Cue, Target};
use macroquad::math::{Rect, vec2};

use super::canvas::{Canvas, GAP};
use super::layout::{Figures, Layout};
use super::writing::Style;
use crate::art::Symbol;
use crate::colour::{Shade, WHITE};
use crate::geometry::{Cut, around, share, span};
use crate::scene::{Edge, Zone};
use crate::text::Align;

/// The width that a figure's icon takes, with its margins.
const ICON: f32 = 42.0;

/// A figure that is wider than this has its label and value side by side.
const WIDE: f32 = 240.0;

const NARROWEST_TITLE: f32 = 180.0;

pub(super) fn draw(canvas: &mut Canvas, view: &View, layout: &Layout) {
    if let Some(tab) = &view.tab {
        draw_tab(canvas, tab, layout.tab);
    }
    let mut title = layout.title;
    let places = match &layout.figures {
        Figures::Grid(places) => places.clone(),
        Figures::Row(area) => row(canvas, &view.status, *area, &mut title),
    };
    if title.w > 0.0 && title.h >= 20.0 {
        let style = match (canvas.spacing.is_phone(), &canvas.stage.framed_board) {
            (true, Some(_)) => Style::HEADING.centred(),
            (true, _) => Style::TITLE.sized(21.0),
            (false, _) => Style::TITLE,
        };
        canvas.write(&view.title, style, canvas.theme.text, title.inset(4.0, 0.0));
    }
    let has_icons = view.status.iter().zip(&places).all(|(figure, place)| {
        let value = canvas.width(&figure.value, Style::HEADING) * 0.75;
        place.w >= canvas.width(&figure.label, Style::SMALL).max(value).max(54.0) + ICON + 6.0
    });
    for (figure, place) in view.status.iter().zip(places) {
        draw_figure(canvas, figure, has_icons, place);
    }
    if let Some(gauge) = view.gauge {
        draw_gauge(canvas, gauge, &view.pins, layout.gauge);
    }
}

fn draw_tab(canvas: &mut Canvas, tab: &Tab, area: Rect) {
    let mut area = area.middle(area.w, canvas.spacing.target.max(40.0));
    canvas.card(area);
    let least = canvas.spacing.target;
    let widths = Vec::from_iter(
        tab.names.iter().map(|name| canvas.width(name, Style::LABEL).max(least) + 14.0),
    );
    let places = share(area, &widths, 0.0);
    if span(&widths, 0.0) * 0.8 <= area.w
        && places.iter().all(|place| place.w >= least)
        && !places.is_empty()
    {
        return places
            .into_iter()
            .enumerate()
            .for_each(|(page, place)| draw_page_name(canvas, tab, page, place));
    }
    canvas.arrow(area.cut_left(48.0), -1, Target::Tab(-1));
    canvas.arrow(area.cut_right(48.0), 1, Target::Tab(1));
    canvas.write(&tab.label, Style::LABEL.centred(), canvas.theme.text, area);
}

fn draw_page_name(canvas: &mut Canvas, tab: &Tab, page: usize, area: Rect) {
    let (theme, is_current) = (canvas.theme, page == tab.current);
    let is_hovered = canvas.zone(area, Zone::Target(Target::Page(page)));
    if is_current || is_hovered {
        canvas.fill(area.inset(3.0, 3.0), 8.0, theme.raised);
    }
    if is_current {
        canvas.fill(area.inset(9.0, 3.0).cut_bottom(3.0), 1.5, theme.accent);
    }
    let ink = if is_current || is_hovered { theme.text } else { theme.dim };
    canvas.write(
        &tab.names[page],
        Style::LABEL.centred(),
        ink,
        area.inset(4.0, 0.0).middle(area.w - 8.0, canvas.grown(20.0).min(area.h - 6.0)),
    );
}

/// Places in a row, each as wide as its figure needs. A `title` that shares `area` gets the rest.
fn row(canvas: &mut Canvas, figures: &[Figure], mut area: Rect, title: &mut Rect) -> Vec<Rect> {
    let icon = if area.w < 110.0 * figures.len() as f32 { 0.0 } else { ICON };
    let (least, padding) = if icon > 0.0 { (54.0, 16.0) } else { (46.0, 8.0) };
    let width = |figure: &Figure| {
        let label = canvas.width(&figure.label, Style::SMALL.fixed());
        // Spare room lets a score grow without moving its neighbours.
        label.max(canvas.width(&figure.value, Style::HEADING.fixed())).max(least) + icon + padding
    };
    let widths: Vec<f32> = figures.iter().map(width).collect();
    if *title == area {
        let needed = canvas.grown(span(&widths, GAP)) * 1.05;
        area = title.cut_right(needed.min(area.w - NARROWEST_TITLE.min(area.w * 0.4)));
    }
    share(area, &widths, if icon > 0.0 { GAP } else { GAP / 2.0 })
}

fn draw_figure(canvas: &mut Canvas, figure: &Figure, has_icon: bool, area: Rect) {
    let theme = canvas.theme;
    let accent = canvas.tone(figure.tone, theme.accent);
    let ink = canvas.tone(figure.tone, theme.text);
    canvas.card(area);
    if let Some(left) = figure.timer {
        let track = area.inset(7.0, 1.0).cut_bottom(3.0);
        canvas.fill(Rect { w: track.w * left.clamp(0.0, 1.0), ..track }, 1.5, accent);
    }
    if area.w > WIDE {
        let mut inside = area.inset(0.0, 4.0);
        canvas.symbol(Symbol::Of(figure.icon), inside.cut_left(ICON), 20.0, accent);
        canvas.write(&figure.label, Style::BODY, theme.dim, inside.cut_left(inside.w * 0.45));
        inside.cut_right(14.0);
        let style = Style::TITLE.aligned(Align::Right);
        canvas.write(&figure.value, style, ink, inside);
        return;
    }
    let (mut label, mut value) = (Style::SMALL, Style::HEADING);
    let mut inside = area.middle(area.w, canvas.grown(38.0).min(area.h).max(38.0));
    if has_icon {
        canvas.symbol(Symbol::Of(figure.icon), inside.cut_left(ICON), 20.0, accent);
        inside.cut_right(6.0);
    } else {
        (label, value, inside) = (label.centred(), value.centred(), inside.inset(2.0, 0.0));
    }
    canvas.write(&figure.label, label, theme.dim, inside.cut_top(inside.h * 0.425));
    canvas.write(&figure.value, value, ink, inside);
}

fn draw_gauge(canvas: &mut Canvas, gauge: Gauge, pins: &[Pin], area: Rect) {
    let area = area.inset(2.0, 0.0);
    // Its zone reaches up over the text, to be easier to hit.
    let h = canvas.spacing.target.max(area.h);
    if gauge.is_timeline {
        canvas.zone(Rect { y: area.bottom() - h, h, ..area }, Zone::Gauge);
    }
    let colour = canvas.tone(gauge.tone, canvas.theme.accent);
    let track = area.middle(area.w, (area.h / 2.0).min(8.0));
    let alarm = 1.0 - canvas.stage.motion.progress(|cue| *cue == Cue::LowTime);
    if alarm > 0.0 {
        canvas.slab(track.inset(-3.0, -3.0), 7.0, Edge::Soft(6.0), colour.faint(alarm * 0.8));
    }
    canvas.fill(track, 4.0, canvas.theme.outline.faint(0.7));
    let full = Rect { w: (track.w * gauge.fill.clamp(0.0, 1.0)).max(track.h), ..track };
    canvas.gradient(full, 4.0, colour.toward(WHITE, 0.3), colour);
    if gauge.is_timeline {
        let knob = around(vec2(full.right(), track.center().y), vec2(15.0, 15.0));
        canvas.fill(knob.inset(-1.5, -1.5), 9.0, canvas.theme.background);
        canvas.fill(knob, 7.5, colour.toward(WHITE, 0.4));
    }
    for pin in pins.iter().chain(pins.iter().filter(|pin| pin.is_current)) {
        let size = vec2(if pin.is_current { 9.0 } else { 5.0 }, area.h.min(16.0));
        let place =
            around(vec2(track.x + track.w * pin.place.clamp(0.0, 1.0), track.center().y), size);
        canvas.fill(place.inset(-1.5, -1.0), 4.0, canvas.theme.background);
        canvas.fill(place, 2.5, canvas.tone(pin.tone, canvas.theme.text));
    }
}
