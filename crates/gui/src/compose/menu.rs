//! Menus: lists of commands and settings, and the scrolling that all sorts of menu share.

use lianlian_controller::view::{Item, ItemValue, Menu};
use lianlian_controller::{Rgb, Target};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Emphasis, GAP, RADIUS};
use super::spacing::MENU_MARGIN;
use super::writing::Style;
use super::{invitation, sketch};
use crate::art::{Art, Symbol};
use crate::colour::WHITE;
use crate::geometry::Cut;
use crate::scene::{Edge, Pose, Zone};

const PREVIEW: f32 = 76.0;
const SMALL_CARD: f32 = 54.0;
const ABOUT: Style = Style::LABEL.plain();

/// One item of a menu, in its place on the screen.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub(super) item: &'a Item,
    pub(super) index: usize,
    pub(super) is_focused: bool,
    pub(super) area: Rect,
}

/// The size that items have for themselves in `area`.
pub(super) fn room(canvas: &Canvas, area: Rect) -> Vec2 {
    let gutters = vec2(2.0 * canvas.spacing.gutter, 0.0);
    (widened(canvas, area).size() - gutters - 2.0 * MENU_MARGIN).max(Vec2::ZERO)
}

/// Items line up with the heading, and the scrollbar hangs in the margin if there is one.
fn widened(canvas: &Canvas, area: Rect) -> Rect {
    area.inset(-area.x.min(MENU_MARGIN + canvas.spacing.gutter), 0.0)
}

/// Draws each item at its place, which counts from the corner of the [`room`]. With `from_top` the
/// menu starts at the top, and so stays put as its items change. Otherwise it is centred.
pub(super) fn scroll(
    canvas: &mut Canvas,
    menu: &Menu,
    area: Rect,
    (places, from_top): (Vec<Rect>, bool),
    draw: impl Fn(&mut Canvas, Slot),
) {
    let far = places.iter().map(|place| place.point() + place.size()).fold(Vec2::ZERO, Vec2::max);
    let content = (far + 2.0 * MENU_MARGIN).max(vec2(0.0, if from_top { area.h } else { 0.0 }));
    // Of an item that is taller than the room, the name matters most.
    let most = (area.h * 0.8).max(canvas.spacing.row);
    let top = |place: &Rect| Rect { h: place.h.min(most), ..*place };
    let focus = places
        .get(menu.focus)
        .map(|place| (menu.focus, top(place).offset(Vec2::splat(MENU_MARGIN))));
    let area = widened(canvas, area);
    let area = area.middle(area.w.min(content.x + 2.0 * canvas.spacing.gutter), area.h);
    canvas.scrolled(area, content, focus, |canvas, corner| {
        for (index, (item, place)) in menu.items.iter().zip(places).enumerate() {
            let area = place.offset(corner + MENU_MARGIN);
            if area.overlaps(&canvas.sight()) {
                draw(canvas, Slot { item, index, is_focused: index == menu.focus, area });
            }
        }
    });
}

/// A list. Items that share a row are small cards.
pub(super) fn draw(canvas: &mut Canvas, menu: &Menu, mut area: Rect) {
    let spacing = canvas.spacing;
    menu.invitation.iter().for_each(|it| invitation::draw(canvas, it, &mut area));
    let preview = menu.preview.as_ref().filter(|_| area.h > canvas.grown(5.0 * PREVIEW));
    let below = area.cut_bottom(if preview.is_some() { PREVIEW } else { 0.0 });
    let (room, has_values) =
        (room(canvas, area), menu.items.iter().any(|item| item.value != ItemValue::None));
    let (width, least) = match has_values || spacing.is_phone() {
        true => (room.x, spacing.row),
        false => (room.x.min(canvas.grown(360.0)), spacing.row + 8.0),
    };
    let (mut y, mut arrows, mut places) = (0.0, Vec::new(), Vec::new());
    for (_, items) in menu.rows() {
        let row = Row::of(canvas, &items[0], width, least);
        let height = if items.len() > 1 { canvas.grown(SMALL_CARD) } else { row.height() };
        places.extend(Rect::new(0.0, y, width, height).columns(items.len(), 5.0));
        let middle = if row.value > 0.0 { row.label + row.value / 2.0 } else { row.label / 2.0 };
        arrows.resize(places.len(), area.y + y + middle);
        y += height + 5.0;
    }
    keep_arrows_in_place(canvas, menu.focus, arrows);
    // A pause menu takes the middle of its board's place.
    let from_top = canvas.stage.framed_board.is_none();
    scroll(canvas, menu, area, (places, from_top), |canvas, slot| {
        if slot.area.w < width * 0.6 {
            return small_card(canvas, slot);
        }
        let row = Row::of(canvas, slot.item, width, least);
        let ink = match slot.item.value {
            ItemValue::None => command(canvas, slot, row),
            _ => setting(canvas, slot, row),
        };
        if let Some(about) = slot.item.about.as_ref().filter(|_| row.about > 0.0) {
            canvas.write(
                about,
                ABOUT,
                ink,
                { slot.area }.cut_bottom(row.about + GAP).cut_top(row.about).inset(12.0, 0.0),
            );
        }
    });
    preview.into_iter().for_each(|preview| sketch::draw(canvas, preview, below.inset(0.0, 2.0)));
}

/// The row that changes the text size must stay under the finger, or the next tap would hit another.
fn keep_arrows_in_place(canvas: &mut Canvas, focus: usize, arrows: Vec<f32>) {
    let scroll = canvas.stage.viewport.scroll();
    let (size, before) = std::mem::replace(&mut scroll.arrows, (canvas.screen.text_scale, arrows));
    if let (Some(before), Some(now)) = (before.get(focus), scroll.arrows.1.get(focus))
        && size != canvas.screen.text_scale
    {
        (scroll.offset.y, scroll.followed) = (scroll.offset.y + now - before, Some(focus));
    }
}

/// The heights of a row's parts, from the top. Each is 0 where there is none.
#[derive(Clone, Copy)]
struct Row {
    label: f32,
    /// Enlarged text leaves no room for the value beside its label.
    value: f32,
    /// A finger cannot point at a row to have the message describe it.
    about: f32,
}

impl Row {
    fn of(canvas: &mut Canvas, item: &Item, width: f32, least: f32) -> Self {
        let is_enlarged = canvas.screen.text_scale > 1.0;
        let is_split = is_enlarged && item.value != ItemValue::None && width < canvas.grown(330.0);
        let about = item.about.as_ref().filter(|_| canvas.screen.touch);
        let label = if is_enlarged {
            canvas.height(&item.label, Style::LABEL.sized(16.0), width - 56.0) + GAP
        } else {
            0.0
        };
        Self {
            label: if is_split { label } else { label.max(least) },
            value: if is_split { least.max(canvas.grown(26.0)) } else { 0.0 },
            about: about.map_or(0.0, |about| canvas.height(about, ABOUT, width - 24.0)),
        }
    }

    fn height(self) -> f32 {
        self.label + self.value + if self.about > 0.0 { self.about + GAP } else { 0.0 }
    }
}

/// Gives the ink for its description.
fn command(canvas: &mut Canvas, Slot { item, index, is_focused, area }: Slot, row: Row) -> Rgb {
    let emphasis = if is_focused && item.enabled { Emphasis::Strong } else { emphasis(item) };
    let ink = canvas.plate(area, Target::Item(index), emphasis);
    if is_focused && !item.enabled {
        focus_ring(canvas, area);
    }
    let mut inside =
        { area }.cut_top(row.label).inset(if area.w < 160.0 { 7.0 } else { 12.0 }, 2.0);
    if let Some(icon) = item.icon {
        let colour = if emphasis == Emphasis::Plain { canvas.theme.accent } else { ink };
        canvas.symbol(Symbol::Of(icon), inside.cut_left(22.0), 20.0, colour);
        inside.cut_left(GAP);
    }
    canvas.write(
        &item.label,
        Style::LABEL.sized(if area.h > 44.0 { 16.0 } else { 15.0 }),
        ink,
        inside,
    );
    if emphasis == Emphasis::Plain { canvas.theme.dim } else { ink }
}

fn setting(canvas: &mut Canvas, Slot { item, index, is_focused, area }: Slot, row: Row) -> Rgb {
    let theme = canvas.theme;
    let hovered = canvas.zone(area, Zone::Target(Target::Item(index)));
    canvas.card(area);
    if is_focused || hovered {
        canvas.fill(area.inset(1.0, 1.0), RADIUS - 1.0, theme.raised);
    }
    if is_focused {
        focus_ring(canvas, area);
    }
    let ink = if item.enabled { theme.text } else { theme.dim };
    let (mut inside, arrow) =
        ({ area }.cut_top(row.label + row.value), canvas.spacing.target.max(40.0));
    let mut value = match row.value > 0.0 {
        true => inside.cut_bottom(row.value),
        false => inside.cut_right((area.w * 0.48).max(2.0 * arrow + 112.0).min(area.w * 0.62)),
    };
    inside.cut_left(4.0);
    inside.cut_left(GAP);
    if let Some(icon) = item.icon {
        canvas.symbol(Symbol::Of(icon), inside.cut_left(22.0), 20.0, theme.accent);
        inside.cut_left(GAP);
    }
    face(canvas, item, &mut inside);
    canvas.write(&item.label, Style::BODY, ink, inside);
    match &item.value {
        ItemValue::Choice(choice) => {
            canvas.arrow(value.cut_left(arrow), -1, Target::Step(index, -1));
            canvas.arrow(value.cut_right(arrow), 1, Target::Step(index, 1));
            canvas.write(choice, Style::LABEL.centred(), ink, value);
        }
        ItemValue::Text(text) => {
            canvas.symbol(Symbol::Edit, value.cut_right(arrow), 16.0, theme.accent);
            value.cut_left(arrow);
            canvas.write(text, Style::LABEL.centred(), ink, value);
        }
        ItemValue::Remark(text) => {
            canvas.write(text, Style::BODY.centred(), theme.text, value.inset(GAP, 0.0));
        }
        ItemValue::Typing(text) => text_box(canvas, text, value.inset(6.0, 5.0)),
        ItemValue::Stars(won) => canvas.stars(value.inset(0.0, 8.0), *won, |_, _, _| Pose::REST),
        ItemValue::None | ItemValue::Tick(_) => {}
    }
    theme.dim
}

fn face(canvas: &mut Canvas, item: &Item, area: &mut Rect) {
    if let Some(face) = item.face {
        canvas.picture(Art::Emoji(face), area.cut_left(30.0).middle(28.0, 28.0), WHITE);
        area.cut_left(4.0);
    }
}

/// A name over its value. A tap steps a choice on.
fn small_card(canvas: &mut Canvas, slot: Slot) {
    let (Slot { item, index, area, .. }, theme) = (slot, canvas.theme);
    let (value, ink) = match &item.value {
        ItemValue::Choice(value) | ItemValue::Text(value) => {
            ringed_plate(canvas, slot);
            (&**value, theme.accent)
        }
        value => {
            canvas.zone(area, Zone::Target(Target::Item(index)));
            canvas.card(area);
            (if let ItemValue::Remark(value) = value { value } else { "" }, theme.dim)
        }
    };
    let mut inside = area.inset(5.0, 4.0);
    if let ItemValue::Choice(_) = item.value {
        canvas.symbol(
            Symbol::Right,
            { inside }.cut_right(10.0).cut_bottom(inside.h * 0.52),
            12.0,
            ink,
        );
    }
    face(canvas, item, &mut inside);
    canvas.write(&item.label, Style::LABEL.centred(), theme.text, inside.cut_top(inside.h * 0.48));
    canvas.write(value, Style::SMALL.centred(), ink, inside);
}

/// The end of the text being typed, with a caret.
fn text_box(canvas: &mut Canvas, text: &str, area: Rect) {
    canvas.scene.text_box = Some(area);
    canvas.fill(area, 7.0, canvas.theme.background);
    let inside = area.inset(10.0, 0.0);
    let mut end = text;
    for (start, _) in text.char_indices().rev() {
        if canvas.width(&text[start..], Style::BODY) > inside.w {
            break;
        }
        end = &text[start..];
    }
    let written = canvas.write(end, Style::BODY, canvas.theme.text, inside);
    let caret = Rect { x: written.right() + 1.0, w: 2.0, ..inside.middle(0.0, 18.0) };
    canvas.fill(caret, 1.0, canvas.theme.accent);
}

/// The body of an item that holds a picture, and so shows the focus by a ring. Gives its text's ink.
pub(super) fn ringed_plate(canvas: &mut Canvas, slot: Slot) -> Rgb {
    let ink = canvas.plate(slot.area, Target::Item(slot.index), emphasis(slot.item));
    if !slot.is_focused {
        return ink;
    }
    canvas.slab(slot.area, RADIUS, Edge::Line(3.0), canvas.theme.accent);
    canvas.theme.accent
}

fn emphasis(item: &Item) -> Emphasis {
    if item.enabled { Emphasis::Plain } else { Emphasis::Disabled }
}

fn focus_ring(canvas: &mut Canvas, area: Rect) {
    canvas.slab(area, RADIUS, Edge::Line(2.0), canvas.theme.accent);
}
