//! A board: the largest cells that fit, in a frame where there is room, scrolled where there is not.

use std::collections::HashMap;

use lianlian_controller::Target;
use lianlian_controller::view::{Board, Face, Route, Square, Surface};
use lianlian_core::Cell;
use lianlian_core::link::{Point, Slide};

use super::canvas::{Canvas, DASHED, DOUBLE, SOLID, THIN, ink};
use super::scale::Scale;
use super::square::Placed;
use super::{Area, Offset, Viewport, route, rulers, slab, viewport};
use crate::colours::mix;

/// The path of the pair just removed. While it shows, tiles stay where they were, out of its way.
pub(crate) struct Trail {
    pub corners: Vec<Point>,
    pub slides: Vec<Slide>,
}

/// Whether `area` shows all of the board and its rulers, with the smallest cells.
pub(super) fn fits(board: &Board, area: Area) -> bool {
    inside_rulers(board, area).holds(Scale::all(board)[0].size)
}

fn inside_rulers(board: &Board, mut area: Area) -> Area {
    let gutter = rulers::gutter(board);
    area.take_left(gutter.x);
    area.take_top(gutter.y);
    area
}

/// The board is sized for `usual`, and moves only if it would stick out of `area`. Gives its frame, if there is room for one.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Area,
    usual: Area,
    board: &Board,
    viewport: &mut Viewport,
    trail: Option<&Trail>,
) -> Option<Area> {
    let (outer, scales) = (area, Scale::all(board));
    let (area, usual) = (inside_rulers(board, area), inside_rulers(board, usual));
    let fitting = scales.iter().rposition(|scale| usual.holds(scale.size)).unwrap_or(0) as i32;
    viewport.zoom = viewport.zoom.clamp(-fitting, scales.len() as i32 - 1 - fitting);
    let scale = scales[(fitting + viewport.zoom) as usize];

    let window = match usual.middle(scale.size) {
        _ if !area.holds(scale.size) => area.inset(1, 1).middle(scale.size),
        window => Area { y: window.y.min(area.bottom() - window.height), ..window },
    };
    let focus = focus(board, scale, window, viewport);
    let table = viewport.place(window, scale.size, focus);
    // Where rows are short, the frame's top is also the ruler's line.
    let frame = window.inset(-1, -1);
    let has_frame = frame.x >= area.x && frame.overlap(outer) == frame;
    if has_frame {
        canvas.outline(window, THIN, ink(mix(canvas.theme.background, canvas.theme.tile_side, 70)));
    }
    let (edge, gutter) = (if has_frame { frame } else { window }, rulers::gutter(board));
    let corner = Offset::new((frame.x - gutter.x).max(outer.x), (edge.y - gutter.y).max(outer.y));
    rulers::draw(canvas, corner, window, table, scale, board);
    viewport::arrows(canvas, window, table);
    canvas.within(window, |canvas| picture(canvas, table, scale, board, trail));
    has_frame.then_some(frame)
}

/// The part of the table to scroll into sight now. The board never slides from under a click.
fn focus(board: &Board, scale: Scale, window: Area, viewport: &mut Viewport) -> Option<Area> {
    let cell = board.follow.or(board.cursor)?;
    let place = scale.cell(Area::default(), cell.row.into(), cell.col.into());
    let is_due = viewport.track(place, window, board.cursor.is_some());
    is_due.then(|| place.inset(-2 * scale.pitch.x, -scale.pitch.y))
}

/// Only the cells in sight are looked up, so a huge board costs no more than a small one.
pub(super) fn picture(
    canvas: &mut Canvas,
    table: Area,
    scale: Scale,
    board: &Board,
    trail: Option<&Trail>,
) {
    let theme = canvas.theme;
    let (ground, is_chequered) = match board.surface {
        Surface::Tiles => (theme.table, true),
        Surface::Field => (theme.open, canvas.has_shades()),
    };
    canvas.fill(table, ground);
    if board.is_fenced {
        canvas.outline(table.inset(2, 1), DOUBLE, ink(theme.tile_side).bold());
    }
    let points =
        |corners: &[Point]| Vec::from_iter(corners.iter().map(|&point| scale.point(table, point)));
    if let Some(route) = &board.route {
        let (stroke, pen) = match route {
            Route { is_hint: true, .. } => (DASHED, ink(theme.good).bold()),
            Route { legal: true, .. } => (SOLID, ink(theme.accent).bold()),
            _ => (DASHED, ink(theme.dim)),
        };
        route::draw(canvas, &points(&route.corners), stroke, pen);
    }
    let mut earlier = HashMap::new();
    if let Some(Trail { corners, slides }) = trail {
        let corners = points(corners);
        route::draw(canvas, &corners, SOLID, ink(theme.accent).bold());
        for end in corners.first().into_iter().chain(corners.last()) {
            canvas.text(end.x, end.y, "✦", ink(theme.accent).bold());
        }
        earlier.extend(slides.iter().map(|slide| (slide.to, Square::of(Face::Empty))));
        earlier.extend(slides.iter().map(|slide| (slide.from, board.square(slide.to))));
    }

    let points = board.trail.iter().flat_map(|trail| &trail.points);
    let pointed = Vec::from_iter(points.filter_map(|point| point.cell(board.size)));
    let (sight, first) = (canvas.area().overlap(table), scale.cell(table, 0, 0));
    let visible = |from: i32, length: i32, pitch: i32, count: usize| {
        (from / pitch).max(0)..((from + length) / pitch + 1).min(count as i32)
    };
    for row in visible(sight.y - first.y, sight.height, scale.pitch.y, board.size.height()) {
        for col in visible(sight.x - first.x, sight.width, scale.pitch.x, board.size.width()) {
            let (cell, place) = (Cell::new(row as u8, col as u8), scale.cell(table, row, col));
            let shown = earlier.get(&cell).copied().unwrap_or_else(|| board.square(cell));
            let has_cursor = board.cursor.or(pointed.last().copied()) == Some(cell)
                && (trail.is_none() || shown.face != Face::Empty);
            let is_odd = (row + col) % 2 == 1 && is_chequered;
            Placed { square: shown, area: place, ground, has_cursor, is_odd }.draw(canvas);
            if !has_cursor && pointed.contains(&cell) {
                canvas.underline(slab::face_row(place), theme.accent);
            }
            canvas.add_target(place, Target::Cell(cell));
        }
    }
}
