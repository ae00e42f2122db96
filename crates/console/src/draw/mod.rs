//! Draws a view as character cells. Every part lays itself out in the area that it is given.

mod area;
mod bars;
mod board;
mod canvas;
pub(crate) mod glyphs;
mod menu;
mod page;
mod route;
mod slab;
mod square;
mod table;
mod title;
mod viewport;

use lianlian_controller::say;
use lianlian_controller::view::{Body, MenuStyle, View};

pub(crate) use self::area::{Area, Offset};
pub(crate) use self::board::Trail;
pub(crate) use self::canvas::{Canvas, Spot};
pub(crate) use self::viewport::Viewport;

const SMALLEST: Offset = Offset::new(24, 10);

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
    let is_title =
        matches!(&view.body, Body::Menu(menu) if matches!(menu.style, MenuStyle::Title(_)));
    if !is_title {
        bars::header(canvas, &mut area, view);
    }
    bars::buttons(canvas, &mut area, &view.buttons);
    let usual = bars::messages(canvas, &mut area, view);
    canvas.within(area, |canvas| match &view.body {
        Body::Board(body) => board::draw(canvas, area, usual, body, viewport, trail),
        Body::Menu(body) => match &body.style {
            MenuStyle::Title(tagline) => {
                title::draw(canvas, usual, &view.title, tagline, body, viewport)
            }
            _ => menu::draw(canvas, area, body, viewport),
        },
        Body::Table(body) => table::draw(canvas, area, body, viewport),
        Body::Text(blocks) => page::draw(canvas, area, blocks, viewport),
        _ => {}
    });
}
