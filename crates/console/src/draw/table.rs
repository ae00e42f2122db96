//! Tables, such as the leaderboard and the history.

use lianlian_controller::Target;
use lianlian_controller::view::Table;
use ratatui::style::Style;

use super::canvas::{Canvas, ink, shorten, width};
use super::{Area, Offset, Viewport, viewport};

const GAP: i32 = 2;

pub(super) fn draw(canvas: &mut Canvas, mut area: Area, table: &Table, viewport: &mut Viewport) {
    if table.len == 0 {
        return;
    }
    area.take_top(i32::from(area.height > 8));
    let heading = area.take_top(1);
    let size = Offset::new(area.width, table.len as i32);
    let window = if size.y > area.height { viewport::window(area, size) } else { area };
    let content = viewport.place(window, size, Some(Area::new(0, table.focus as i32, 1, 1)));
    viewport::arrows(canvas, window, content);

    let in_sight = (window.y - content.y..window.bottom().min(content.bottom()) - content.y)
        .map(|row| row as usize);
    let rows: Vec<_> = in_sight.map(|index| (index, table.row(index))).collect();
    let titles: Vec<_> = table.columns.iter().map(|column| column.title.clone()).collect();
    let widths = widths(rows.iter().map(|(_, row)| row).chain([&titles]), area.width - 2 * GAP);
    let line =
        heading.middle(Offset::new(widths.iter().map(|width| width + GAP).sum::<i32>() + GAP, 1));
    let write = |canvas: &mut Canvas, y, texts: &[String], style: Style| {
        let mut x = line.x + GAP;
        for ((text, column), &columns) in texts.iter().zip(&table.columns).zip(&widths) {
            let text = shorten(text, columns);
            let indent = if column.numeric { columns - width(&text) } else { 0 };
            canvas.text(x + indent, y, &text, style);
            x += columns + GAP;
        }
    };
    write(canvas, heading.y, &titles, ink(canvas.theme.dim).bold());
    for (y, (index, row)) in (window.y..).zip(rows) {
        let place = Area { y, ..line };
        let style = canvas.chip(place, index == table.focus, true);
        canvas.text(place.x, y, if index == table.focus { "▸" } else { "" }, style);
        write(canvas, y, &row, style);
        canvas.add_target(place, Target::Item(index));
    }
}

/// Each column as wide as its text, but for the widest, which give way until all fit in `room`.
fn widths<'a>(rows: impl Iterator<Item = &'a Vec<String>>, room: i32) -> Vec<i32> {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(row.len(), 0);
        widths.iter_mut().zip(row).for_each(|(widest, text)| *widest = width(text).max(*widest));
    }
    let excess = widths.iter().map(|width| width + GAP).sum::<i32>() - GAP - room;
    for _ in 0..excess {
        widths.iter_mut().max().into_iter().for_each(|widest| *widest -= 1);
    }
    widths
}
