//! Draws a view as character cells. Every part lays itself out in the area that it is given.

mod area;
mod bars;
mod board;
mod buttons;
mod calendar;
mod canvas;
mod cards;
mod chart;
pub(crate) mod glyphs;
mod invitation;
mod menu;
mod page;
mod result;
mod rivals;
mod route;
mod rulers;
mod scale;
mod sketch;
mod slab;
mod square;
mod table;
mod title;
mod viewport;

use lianlian_controller::say;
use lianlian_controller::view::{Board, Body, MenuStyle, View};

pub(crate) use self::area::{Area, Offset};
pub(crate) use self::board::Trail;
pub(crate) use self::canvas::{Canvas, Zone};
pub(crate) use self::viewport::Viewport;

const SMALLEST: Offset = Offset::new(24, 10);
const SIDEBAR: i32 = 14;

pub(crate) fn view(
    canvas: &mut Canvas,
    view: &View,
    viewport: &mut Viewport,
    trail: Option<&Trail>,
) {
    let mut area = canvas.area();
    if area.width < SMALLEST.x || area.height < SMALLEST.y {
        let advice = say!("terminal.too-small").in_language(canvas.look.language);
        return canvas.paragraph(area, &advice, canvas::ink(canvas.theme.text));
    }
    rivals::draw(canvas, &mut area, &view.rivals);
    if let Body::Board(board) = &view.body {
        let (area, usual) = around_board(canvas, area, view, board);
        // A message with buttons, such as a result, must not move the board.
        let room = if bars::message_buttons(view).is_empty() { area } else { usual };
        let frame =
            canvas.within(area, |canvas| board::draw(canvas, room, usual, board, viewport, trail));
        if let Some((frame, effect)) = frame.zip(view.effect.as_ref()) {
            rivals::own_effect(canvas, frame, effect);
        }
        return result::draw(canvas, area, view);
    }
    let is_title =
        matches!(&view.body, Body::Menu(menu) if matches!(menu.style, MenuStyle::Title(_)));
    if !is_title {
        bars::header(canvas, &mut area, view);
    }
    bars::buttons(canvas, &mut area, &view.buttons);
    let buttons = Some(bars::message_buttons(view)).filter(|buttons| !buttons.is_empty());
    let usual = bars::messages(canvas, &mut area, view, buttons);
    canvas.within(area, |canvas| match &view.body {
        Body::Menu(body) => match &body.style {
            MenuStyle::Title(tagline) => {
                title::draw(canvas, usual, &view.title, tagline, body, viewport)
            }
            MenuStyle::Cards => cards::draw(canvas, usual, body, viewport),
            MenuStyle::Calendar(weekdays) => {
                calendar::draw(canvas, usual, weekdays, body, viewport)
            }
            MenuStyle::List => menu::draw(canvas, area, body, viewport),
        },
        Body::Table(body) => table::draw(canvas, area, body, viewport),
        Body::Text(blocks) => page::draw(canvas, area, blocks, viewport),
        // It has been drawn above.
        Body::Board(_) => {}
    });
}

/// Draws the bars of a game. Gives the area left now, and that left by a usual message.
///
/// The header goes on top, unless the board fits only with a sidebar in its place.
fn around_board(canvas: &mut Canvas, screen: Area, view: &View, board: &Board) -> (Area, Area) {
    let with_header = |canvas: &mut Canvas| {
        let mut area = screen;
        bars::header(canvas, &mut area, view);
        bars::buttons(canvas, &mut area, &view.buttons);
        let usual = bars::messages(canvas, &mut area, view, Some(bars::message_buttons(view)));
        (area, usual)
    };
    let with_sidebar = |canvas: &mut Canvas| {
        let mut area = screen;
        bars::buttons(canvas, &mut area, &view.buttons);
        let mut usual = bars::messages(canvas, &mut area, view, None);
        bars::sidebar(canvas, area.take_left(SIDEBAR), view);
        usual.take_left(SIDEBAR);
        (area, usual)
    };
    // Clipped to an empty area, this draws nothing and only measures.
    let needs_sidebar = canvas.within(Area::default(), |canvas| {
        !board::fits(board, with_header(canvas).1) && board::fits(board, with_sidebar(canvas).1)
    });
    if needs_sidebar { with_sidebar(canvas) } else { with_header(canvas) }
}
