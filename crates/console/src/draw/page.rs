//! Pages of text with pictures, such as the help.

use lianlian_controller::view::{Block, Board};

use super::board;
use super::canvas::{Canvas, Zone, flow, ink, width, wrap};
use super::scale::Scale;
use super::{Area, Offset, Viewport, chart, sketch, viewport};

/// Longer lines are hard to read.
const WIDEST: i32 = 76;
/// A share code must still show under its board.
const TALLEST_SKETCH: i32 = 10;

pub(super) fn draw(canvas: &mut Canvas, area: Area, blocks: &[Block], viewport: &mut Viewport) {
    let window = area.inset(1, 1).middle(Offset::new(WIDEST, area.height));
    // Clipped to an empty area, this draws nothing and only measures.
    let height = canvas.within(Area::default(), |canvas| write(canvas, window, blocks));
    let content = viewport.place(window, Offset::new(window.width, height), None);
    viewport::arrows(canvas, window, content);
    canvas.add_zone(content.overlap(window), Zone::Text);
    canvas.within(window, |canvas| write(canvas, content, blocks));
}

/// Gives the number of rows written.
fn write(canvas: &mut Canvas, page: Area, blocks: &[Block]) -> i32 {
    let (theme, mut y) = (canvas.theme, page.y);
    for block in blocks {
        let rest = Area { y, ..page };
        let mut lines = |text: &str, style| {
            let lines = wrap(text, page.width);
            (y..).zip(&lines).for_each(|(y, line)| _ = canvas.text(page.x, y, line, style));
            lines.len() as i32
        };
        y += match block {
            Block::Heading(text) => lines(text, ink(theme.accent).bold()),
            Block::Paragraph(text) => lines(text, ink(theme.text)) + 1,
            Block::Pictures(shown) => pictures(canvas, rest, shown),
            Block::Sketch(shown) => {
                let rows = (shown.board().size.height() as i32 + 2).min(TALLEST_SKETCH);
                sketch::draw(canvas, Area { height: rows, ..rest }, shown);
                rows + 1
            }
            Block::Count(seconds) => {
                let place = Area { height: 3, ..rest }.middle(Offset::new(9, 3));
                let style = canvas.chip(Area { y: y + 1, ..place }, true, true);
                canvas.centred(place.row(2), &seconds.to_string(), style);
                5
            }
            Block::Chart(shown) => chart::draw(canvas, rest, shown) + 1,
            Block::Keys(bound) => keys(canvas, rest, bound) + 1,
        };
    }
    y - page.y - 1
}

fn pictures(canvas: &mut Canvas, area: Area, pictures: &[(Board, String)]) -> i32 {
    let scale = |board: &Board| Scale::all(board)[2];
    let measure = |(board, caption): &(Board, String)| scale(board).size.x.max(width(caption));
    let mut y = area.y;
    for (row, used) in flow(pictures, area.width, 3, measure) {
        let (mut x, mut height) = (area.x + (area.width - used) / 2, 0);
        for picture @ (board, caption) in row {
            let size = scale(board).size;
            let column = Area::new(x, y, measure(picture), size.y);
            board::picture(canvas, column.middle(size), scale(board), board, None);
            canvas.centred(column.row(size.y), caption, ink(canvas.theme.dim));
            (x, height) = (column.right() + 3, height.max(size.y + 2));
        }
        y += height;
    }
    y - area.y
}

/// In as many columns as fit.
fn keys(canvas: &mut Canvas, area: Area, keys: &[(String, String)]) -> i32 {
    let key_width = keys.iter().map(|(key, _)| width(key)).max().unwrap_or(0).min(area.width / 2);
    let pitch = key_width + 2 + keys.iter().map(|(_, does)| width(does)).max().unwrap_or(0) + 3;
    let across = ((area.width + 3) / pitch).max(1);
    let (mut height, does_width) = (0, area.width / across - key_width - 2);
    for (index, column) in (0..).zip(keys.chunks(keys.len().div_ceil(across as usize).max(1))) {
        let (x, mut y) = (area.x + index * area.width / across, area.y);
        for (key, does) in column {
            let (key, does) = (wrap(key, key_width), wrap(does, does_width));
            for (y, line) in (y..).zip(&key) {
                canvas.right_aligned(x + key_width, y, line, ink(canvas.theme.accent).bold());
            }
            for (y, line) in (y..).zip(&does) {
                canvas.text(x + key_width + 2, y, line, ink(canvas.theme.text));
            }
            y += key.len().max(does.len()) as i32;
        }
        height = height.max(y - area.y);
    }
    height
}
