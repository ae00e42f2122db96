//! Tables, of which only the rows in sight are looked up.

use lianlian_controller::Target;
use lianlian_controller::view::{Column, Table};
use macroquad::math::{Rect, vec2};

use super::canvas::{Canvas, GAP};
use super::spacing::FINGER;
use super::writing::Style;
use crate::geometry::{Cut, share, span};
use crate::scene::Zone;
use crate::text::Align;

const HEADER: f32 = 34.0;

const WIDEST_COLUMN: f32 = 340.0;

/// Columns are measured on this many rows from the top, so that they keep still while scrolling.
const SAMPLE: usize = 40;

pub(super) fn draw(canvas: &mut Canvas, table: &Table, area: Rect) {
    let theme = canvas.theme;
    canvas.card(area);
    let mut inside = area.inset(4.0, 6.0);
    let mut widths = column_widths(canvas, table, 1);
    // Enlarged text that has no room for columns runs on, with each figure after its name.
    let runs_on = canvas.screen.text_scale > 1.0 && canvas.grown(span(&widths, GAP)) > inside.w;
    let header = inside.cut_top(if runs_on { 0.0 } else { canvas.grown(HEADER) });
    let header = header.inset(canvas.spacing.gutter, 0.0);
    let row = canvas.spacing.target.max(canvas.spacing.row - 4.0);
    let height = canvas.grown(if runs_on { 1.5 * row } else { row });

    let titles: Vec<String> = table.columns.iter().map(|column| column.title.clone()).collect();
    let room = header.inset(if canvas.spacing.is_phone() { 6.0 } else { 10.0 }, 0.0);
    let cramped = (room.w / span(&widths, 20.0)).min(1.0);
    if cramped < 0.9 && height >= FINGER {
        widths = column_widths(canvas, table, 2);
    }
    let columns = share(room, &widths, (20.0 * cramped.powi(2)).max(GAP));
    let write_row = |canvas: &mut Canvas, texts: &[String], style: Style, colour, row: Rect| {
        if runs_on {
            let named = |(text, column): (&String, &Column)| match column.numeric {
                true => format!("{} {text}", column.title),
                false => text.clone(),
            };
            let parts = texts.iter().zip(&table.columns).filter(|(text, _)| !text.is_empty());
            let line = Vec::from_iter(parts.map(named)).join(" · ");
            canvas.write(&line, style, colour, row.inset(GAP, 2.0));
            return;
        }
        for ((text, column), place) in texts.iter().zip(&table.columns).zip(&columns) {
            let align = if column.numeric { Align::Right } else { Align::Left };
            let style = style.sized(style.size * cramped.max(0.87)).aligned(align);
            canvas.write(text, style, colour, Rect { y: row.y, h: row.h, ..*place });
        }
    };
    if !runs_on {
        write_row(canvas, &titles, Style::LABEL, theme.accent, header);
        canvas.fill(Rect { y: header.bottom() - 2.0, h: 1.0, ..header }, 0.0, theme.outline);
    }

    let place = |index: usize| Rect::new(0.0, index as f32 * height, header.w, height);
    let content = vec2(header.w, (table.len as f32 * height).max(inside.h));
    canvas.scrolled(inside, content, Some((table.focus, place(table.focus))), |canvas, corner| {
        let first = ((inside.y - corner.y) / height) as usize;
        for index in (first..table.len).take((inside.h / height) as usize + 2) {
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
            write_row(canvas, &table.row(index), Style::BODY, ink, area);
        }
    });
}

/// What each column needs when a cell may wrap to this many lines.
fn column_widths(canvas: &mut Canvas, table: &Table, lines: u8) -> Vec<f32> {
    let mut widths: Vec<f32> = table
        .columns
        .iter()
        .map(|column| canvas.width(&column.title, Style::LABEL.fixed()))
        .collect();
    for row in (0..table.len.min(SAMPLE)).map(|index| table.row(index)) {
        for (width, text) in widths.iter_mut().zip(row) {
            let line = canvas.width(&text, Style::BODY.fixed()) / f32::from(lines);
            let words = text.split(' ').map(|word| canvas.width(word, Style::BODY.fixed()));
            *width = words.fold(line, f32::max).min(WIDEST_COLUMN).max(*width);
        }
    }
    widths
}
