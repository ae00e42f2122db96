//! Pages of text, with their pictures and lists of keys.

use lianlian_controller::Rgb;
use lianlian_controller::view::{Block, Board, Chart, Sketch};
use macroquad::math::{Rect, vec2};

use super::board::{self, Table};
use super::buttons::{key_cap, key_width};
use super::canvas::{Canvas, GAP};
use super::writing::Style;
use super::{chart, sketch};
use crate::geometry::{Cut, per_row, span};

/// The width of a cell in a picture, on a wide page and on a narrow one.
const PICTURE_CELL: (f32, f32) = (40.0, 28.0);

/// One thing on a page.
enum Piece<'a> {
    Text(&'a str, Style, Rgb),
    Key(&'a str),
    Count(u8),
    Picture(&'a Board<'a>),
    Sketch(&'a Sketch),
    Chart(&'a Chart),
}

/// A page being set, from the top down.
struct Page<'a> {
    pieces: Vec<(Piece<'a>, Rect)>,
    width: f32,
    height: f32,
}

pub(super) fn draw(canvas: &mut Canvas, blocks: &[Block], area: Rect) {
    let width = (area.w - 2.0 * (canvas.spacing.gutter + 14.0)).max(0.0);
    let mut page = Page { pieces: Vec::new(), width, height: 12.0 };
    for block in blocks {
        page.add(canvas, block);
    }
    let area = Rect { h: area.h.min(page.height + 2.0 * GAP), ..area };
    canvas.card(area);
    canvas.scrolled(area.inset(3.0, 4.0), vec2(page.width, page.height), None, |canvas, corner| {
        for (piece, place) in page.pieces {
            let place = place.offset(corner);
            match piece {
                _ if !place.overlaps(&canvas.sight()) => {}
                Piece::Text(text, style, colour) => drop(canvas.write(text, style, colour, place)),
                Piece::Count(seconds) => canvas.sign(
                    &seconds.to_string(),
                    place.h * 0.6,
                    canvas.theme.accent,
                    place.center(),
                ),
                Piece::Key(key) => key_cap(canvas, key, place, canvas.theme.accent),
                Piece::Sketch(shown) => sketch::draw(canvas, shown, place),
                Piece::Chart(shown) => chart::draw(canvas, shown, place),
                Piece::Picture(board) => board::picture(canvas, board, place),
            }
        }
    });
}

impl<'a> Page<'a> {
    fn add(&mut self, canvas: &mut Canvas, block: &'a Block<'a>) {
        let (theme, window) = (canvas.theme, canvas.screen.safe_area());
        match block {
            Block::Heading(text) => {
                self.height += GAP;
                self.height = self.text(canvas, text, Style::HEADING, theme.accent, self.line());
            }
            Block::Paragraph(text) => {
                self.height = self.text(canvas, text, Style::BODY, theme.text, self.line());
            }
            Block::Pictures(pictures) => self.pictures(canvas, pictures),
            Block::Sketch(sketch) => {
                let natural = Table::of(&sketch.board()).size(PICTURE_CELL.0).y;
                let height = natural.min(self.width * 0.6).min(window.h * 0.4);
                self.place(Piece::Sketch(sketch), height);
            }
            &Block::Count(seconds) => {
                self.place(Piece::Count(seconds), (window.h * 0.4).min(260.0))
            }
            Block::Chart(chart) => {
                self.place(Piece::Chart(chart), (window.h * 0.45).clamp(90.0, 360.0))
            }
            Block::Keys(keys) => self.keys(canvas, keys),
        }
        self.height += 10.0;
    }

    /// Adds a piece as wide as the page.
    fn place(&mut self, piece: Piece<'a>, height: f32) {
        self.pieces.push((piece, Rect { h: height, ..self.line() }));
        self.height += height;
    }

    /// The next free line, which has no height yet.
    fn line(&self) -> Rect {
        Rect::new(0.0, self.height, self.width, 0.0)
    }

    /// Sets text from the top of `place` down, and returns where it ends.
    fn text(
        &mut self,
        canvas: &mut Canvas,
        text: &'a str,
        style: Style,
        ink: Rgb,
        place: Rect,
    ) -> f32 {
        let place = Rect { h: canvas.height(text, style, place.w), ..place };
        self.pieces.push((Piece::Text(text, style, ink), place));
        place.bottom()
    }

    fn pictures(&mut self, canvas: &mut Canvas, pictures: &'a [(Board<'a>, String)]) {
        let cell = if self.width > 700.0 { PICTURE_CELL.0 } else { PICTURE_CELL.1 };
        let size = |board: &Board| Table::of(board).size(cell);
        let widest =
            pictures.iter().map(|(board, _)| size(board).x).fold(canvas.grown(120.0), f32::max);
        let in_row = per_row(pictures.len(), (self.width / (widest * 0.85 + GAP)) as usize);
        for row in pictures.chunks(in_row) {
            let h = row.iter().map(|(board, _)| size(board).y).fold(0.0, f32::max);
            let places = Rect { h, ..self.line() }.columns(in_row, 12.0);
            for ((board, caption), place) in row.iter().zip(places) {
                self.pieces.push((Piece::Picture(board), place));
                let (style, below) = (Style::BODY.sized(14.0).centred(), place.bottom() + GAP);
                let end =
                    self.text(canvas, caption, style, canvas.theme.dim, Rect { y: below, ..place });
                self.height = self.height.max(end + GAP);
            }
        }
    }

    fn keys(&mut self, canvas: &mut Canvas, keys: &'a [(String, String)]) {
        let mut widths = |names: &str| -> Vec<f32> {
            names.split(' ').map(|key| key_width(canvas, key)).collect()
        };
        let widest = keys.iter().map(|(names, _)| span(&widths(names), 4.0)).fold(0.0, f32::max);
        let columns = if self.width > 2.0 * (widest + canvas.grown(220.0)) { 2 } else { 1 };
        let halves = keys.chunks(keys.len().div_ceil(columns).max(1));
        for (half, mut line) in halves.zip(self.line().columns(columns, 24.0)) {
            let caps = line.cut_left(widest.min(line.w / 2.0) + 12.0);
            for (names, meaning) in half {
                let mut cap = Rect { y: line.y, h: 20.0, ..caps };
                for key in names.split(' ') {
                    cap.w = key_width(canvas, key);
                    if cap.right() > caps.right() {
                        (cap.x, cap.y) = (caps.x, cap.bottom() + 4.0);
                    }
                    self.pieces.push((Piece::Key(key), cap));
                    cap.x += cap.w + 4.0;
                }
                let end = self.text(canvas, meaning, Style::BODY, canvas.theme.text, line);
                line.y = end.max(cap.bottom()) + 7.0;
            }
            self.height = self.height.max(line.y);
        }
    }
}
