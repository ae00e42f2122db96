//! Tables, of which only the rows in sight are looked up.

use lianlian_controller::Target;
use lianlian_controller::view::Table;
use macroquad::math::{Rect, vec2};

use super::canvas::Canvas;
use super::scroll::TRACK;
use super::writing::Style;
use crate::geometry::{Cut, share, span};
use crate::scene::Zone;
use crate::text::Align;

const ROW: f32 = 34.0;

/// Columns are measured on this many rows from the top, so that they keep still while scrolling.
const SAMPLE: usize = 40;

pub(super) fn draw(canvas: &mut Canvas, table: &Table, area: Rect) {
    let theme = canvas.theme;
    canvas.card(area);
    let mut inside = area.inset(4.0, 6.0);
    let header = inside.cut_top(ROW).inset(TRACK, 0.0);

    let titles: Vec<String> = table.columns.iter().map(|column| column.title.clone()).collect();
    let mut widths: Vec<f32> =
        titles.iter().map(|title| canvas.width(title, Style::LABEL)).collect();
    for row in (0..table.len.min(SAMPLE)).map(|index| table.row(index)) {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = width.max(canvas.width(&text, Style::BODY).min(header.w * 0.45));
        }
    }
    let cramped = (header.w / span(&widths, 20.0)).min(1.0);
    let columns = share(header.inset(10.0, 0.0), &widths, 20.0 * cramped.powi(2));
    let write_row = |canvas: &mut Canvas, texts: &[String], style: Style, colour, y: f32| {
        for ((text, column), place) in texts.iter().zip(&table.columns).zip(&columns) {
            let align = if column.numeric { Align::Right } else { Align::Left };
            let style = style.sized(style.size * cramped.max(0.8)).aligned(align);
            canvas.write(text, style, colour, Rect { y, ..*place });
        }
    };
    write_row(canvas, &titles, Style::LABEL, theme.accent, header.y);
    canvas.fill(Rect { y: header.bottom() - 2.0, h: 1.0, ..header }, 0.0, theme.outline);

    let place = |index: usize| Rect::new(0.0, index as f32 * ROW, header.w, ROW);
    let content = vec2(header.w, (table.len as f32 * ROW).max(inside.h));
    canvas.scrolled(inside, content, Some((table.focus, place(table.focus))), |canvas, corner| {
        let first = ((inside.y - corner.y) / ROW) as usize;
        for index in (first..table.len).take((inside.h / ROW) as usize + 2) {
            let area = place(index).offset(corner);
            let hovered = canvas.zone(area, Zone::Target(Target::Item(index)));
            let focused = index == table.focus;
            if focused || hovered {
                canvas.fill(
                    area.inset(0.0, 1.0),
                    8.0,
                    if focused { theme.accent } else { theme.raised },
                );
            }
            let ink = if focused { theme.on_accent } else { theme.text };
            write_row(canvas, &table.row(index), Style::BODY, ink, area.y);
        }
    });
}
