//! A board on its table: how large its cells are, where they lie, and the cursor.

use lianlian_controller::view::{Board, Face, Square, Surface};
use lianlian_controller::{Cue, Rgb, Theme};
use lianlian_core::{Cell, Size};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::ruler::{self, Rulers};
use super::square::{self, TILE_ASPECT};
use super::{effects, field, trail};
use crate::colour::{BLACK, Shade, WHITE};
use crate::geometry::{Cut, around, rect};
use crate::motion::tremor;
use crate::scene::{Edge, Lattice, Pose, Screen, Zone, extent, position};

/// No zoom makes a cell narrower or wider than this.
const ZOOM_RANGE: (f32, f32) = (10.0, 120.0);

/// The proportions of a board with its rim. Lengths are in cell widths, unless noted.
#[derive(Clone, Copy)]
pub(super) struct Table {
    cells: Vec2,
    cell: Vec2,
    rim: f32,
    /// The rim is no thinner than this, in points, so that it holds the rulers.
    least_rim: f32,
    /// The widths, in points, between which cells are stretched to fit the window.
    comfortable: (f32, f32),
    /// The width of a cell where the board would be too small if it fitted.
    scrolling: f32,
}

impl Table {
    pub(super) fn of(board: &Board) -> Self {
        Self::new(board.size, board.surface)
    }

    fn new(size: Size, surface: Surface) -> Self {
        let (cell, rim, comfortable) = match surface {
            Surface::Tiles => (vec2(1.0, TILE_ASPECT), 0.6, (17.0, 92.0)),
            Surface::Field => (Vec2::ONE, 0.28, (14.0, 68.0)),
        };
        Self {
            cells: extent(size),
            cell,
            rim,
            least_rim: 0.0,
            comfortable,
            scrolling: 2.0 * comfortable.0,
        }
    }

    /// With cells that a finger can hit, and on a phone with no more rim than an outside path needs.
    pub(super) fn in_play(size: Size, surface: Surface, canvas: &Canvas) -> Self {
        let table = Self::new(size, surface);
        let rim = if canvas.spacing.is_phone() { table.rim.min(0.45) } else { table.rim };
        // Tiles are searched for all over the board, so it is worth more to see them all.
        let (least, scrolling) = match surface {
            Surface::Tiles if canvas.look.is_calm => (34.0, 40.0),
            _ if !canvas.screen.touch => (table.comfortable.0, table.scrolling),
            Surface::Tiles => (22.0, 34.0),
            Surface::Field => (28.0, 36.0),
        };
        let least_rim = if canvas.look.rulers { ruler::thickness(size) } else { 0.0 };
        Self { rim, least_rim, comfortable: (least, table.comfortable.1), scrolling, ..table }
    }

    pub(super) fn scrolls_in(self, area: Rect) -> bool {
        self.fitting_width(area) < self.comfortable.0
    }

    /// Its size in points when a cell is `width` wide.
    pub(super) fn size(self, width: f32) -> Vec2 {
        self.cells * self.cell * width + 2.0 * self.rim_points(width)
    }

    fn rim_points(self, width: f32) -> f32 {
        (self.rim * width).max(self.least_rim)
    }

    /// The widest that a cell can be for the table to fit in `area`.
    pub(super) fn fitting_width(self, area: Rect) -> f32 {
        let cells = self.cells * self.cell;
        let with_least_rim = (area.size() - 2.0 * self.least_rim) / cells;
        let width = (area.size() / (cells + 2.0 * self.rim)).min(with_least_rim).min_element();
        width.clamp(0.0, self.comfortable.1)
    }

    pub(super) fn natural_size(self, area: Rect) -> Vec2 {
        self.size(self.natural_width(area))
    }

    /// A board that would be too small to play if it fitted keeps roomy cells, and scrolls.
    fn natural_width(self, area: Rect) -> f32 {
        if self.scrolls_in(area) { self.scrolling } else { self.fitting_width(area) }
    }

    /// Cells of whole pixels, and the size of their table.
    fn measure(self, screen: Screen, board: &Board, width: f32) -> (Lattice, Vec2) {
        let pitch = screen.snap(self.cell * width).max(Vec2::ONE);
        let origin = screen.snap(Vec2::splat(self.rim_points(width)));
        (Lattice { origin, pitch, size: board.size }, pitch * self.cells + 2.0 * origin)
    }
}

/// The board that is being played, whose foot is `covered` by the message, and its `overview`.
pub(super) fn draw(canvas: &mut Canvas, board: &Board, [area, overview]: [Rect; 2], covered: f32) {
    let table = Table::in_play(board.size, board.surface, canvas);
    let sight = Rect { h: (area.h - covered).max(area.h * 0.3), ..area };
    let natural = table.natural_width(area);
    // Fingers are imprecise, and would leave a board smaller than its place by accident.
    let narrowest = if canvas.screen.touch { table.fitting_width(area) } else { 0.0 };
    let camera = canvas.stage.viewport.show_board(board.size);
    let width = (natural * camera.zoom).clamp(narrowest.max(ZOOM_RANGE.0), ZOOM_RANGE.1);
    camera.zoom = width / natural;
    // A page of a proof must be in sight whole, with the neighbours of its cells.
    let lit = board.spotlight.map(|[one, other]| (position(one) - position(other)).abs() + 3.0);
    let to_show =
        lit.map(|cells| (sight.size() / cells.min(extent(board.size) + 1.0)).min_element());
    let width = width.min(to_show.unwrap_or(width).max(table.comfortable.0.min(16.0)));
    let (cells, size) = table.measure(canvas.screen, board, width);

    // A change of size leaves the pivot over the same cell.
    let pivot = camera.pivot.take().unwrap_or(area.center()) - area.point();
    if let Some(before) = camera.table.replace(size).filter(|&before| before != size) {
        let scroll = canvas.stage.viewport.scroll();
        let margin = ((area.size() - before) / 2.0).max(Vec2::ZERO);
        scroll.offset = (scroll.offset + pivot - margin) * size / before - pivot;
    }

    let name = |cell: Cell| usize::from(cell.row) << 8 | usize::from(cell.col);
    let spotlight = board.spotlight.filter(|_| board.cursor.is_none());
    let focus = spotlight.or(board.follow.map(|cell| [cell; 2]));
    // The message may rise over the board, which stays where it is and can be scrolled from under it.
    let above = Vec2::Y * if covered > 0.0 { ((area.h - size.y) / 2.0).max(0.0) } else { 0.0 };
    let content = (size + above).max(Vec2::Y * if covered > 0.0 { sight.h } else { 0.0 });
    // A proof is brought into sight anew when its words take more room.
    let cover = if spotlight.is_some() { covered as usize } else { 0 };
    let focus = focus.map(|[one, other]| {
        (
            (name(one) << 16 | name(other)) ^ cover,
            cells.place(one).combine_with(cells.place(other)).offset(above),
        )
    });
    let mut in_sight = Rect::default();
    let blast = canvas.stage.motion.progress(|cue| matches!(cue, Cue::Exploded(_)));
    let quake = vec2(tremor(blast, 9.0), tremor(blast, 7.0)) * 7.0 * (1.0 - blast);
    canvas.scrolled(sight, content, focus, |canvas, corner| {
        let corner = canvas.screen.snap(corner + above);
        let (rim, cells) = (cells.origin.x, Lattice { origin: cells.origin + corner, ..cells });
        let rulers = canvas.look.rulers.then(|| Rulers::new(cells, rim, canvas.sight()));
        let clear = rulers.as_ref().map_or(canvas.sight(), |rulers| rulers.clear);
        let seen = cells.area().intersect(clear).unwrap_or_default();
        let whole = cells.area();
        in_sight = rect((seen.point() - whole.point()) / whole.size(), seen.size() / whole.size());
        let takes_a_mark = |cell: &Cell| {
            matches!(
                board.square(*cell).face,
                Face::Tile(_) | Face::Covered | Face::Flag | Face::Question
            )
        };
        canvas.scene.markable = cells.within(seen).filter(takes_a_mark).collect();
        canvas.scene.has_field = board.surface == Surface::Field;
        let hovered = canvas.zone(seen, Zone::Cells(cells));
        let hovered = canvas.stage.pointer.filter(|_| hovered).and_then(|point| cells.at(point));
        let cursor = board.cursor.filter(|_| !canvas.stage.mousing);
        canvas.posed(Pose::REST.moved(quake), |canvas| {
            draw_table(canvas, board, rect(corner, size), width);
            if board.is_fenced {
                draw_fence(canvas, cells);
            }
            for rulers in rulers.iter() {
                rulers.draw(canvas, table_colour(canvas.theme, board), cursor.or(hovered));
            }
            canvas.clipped(clear, |canvas| {
                draw_cells(canvas, board, cells, hovered);
                cursor.into_iter().for_each(|cursor| draw_cursor(canvas, cells.place(cursor)));
                effects::on_board(canvas, cells);
            });
        });
    });
    if overview.w > 0.0 {
        draw_overview(canvas, board, overview.inset(4.0, 1.0), in_sight);
    }
    draw_cut_edges(canvas, sight, in_sight);
}

/// Fades each edge beyond which the board goes on. One that is cut between two rows would look whole.
/// Arrows would invite a tap, and that would open the cell under them.
fn draw_cut_edges(canvas: &mut Canvas, sight: Rect, in_sight: Rect) {
    for (hidden, edge) in [
        (in_sight.x, { sight }.cut_left(3.0)),
        (1.0 - in_sight.right(), { sight }.cut_right(3.0)),
        (in_sight.y, { sight }.cut_top(3.0)),
        (1.0 - in_sight.bottom(), { sight }.cut_bottom(3.0)),
    ] {
        if hidden > 0.01 && canvas.screen.touch {
            let (shade, colour) = (edge.inset(-7.0, -7.0), canvas.theme.background);
            canvas.clipped(sight, |canvas| canvas.slab(shade, 0.0, Edge::Soft(12.0), colour));
        }
    }
}

/// The whole board in small, with a frame around the share of it that is `in_sight`.
fn draw_overview(canvas: &mut Canvas, board: &Board, area: Rect, in_sight: Rect) {
    /// The most patches along a side.
    const PATCHES: usize = 16;
    let (theme, cells) = (canvas.theme, extent(board.size));
    let pitch = (area.size() / cells).min_element().max(0.0);
    let whole = around(area.center(), cells * pitch);
    canvas.fill(whole, 2.0, theme.open);
    let step = board.size.width().max(board.size.height()).div_ceil(PATCHES);
    for row in (0..board.size.height()).step_by(step) {
        for cell in (0..board.size.width()).step_by(step).map(|col| Cell::new(row as u8, col as u8))
        {
            if !matches!(board.square(cell).face, Face::Empty | Face::Number(_)) {
                let patch =
                    rect(whole.point() + position(cell) * pitch, Vec2::splat(step as f32 * pitch));
                canvas.fill(patch.intersect(whole).unwrap_or_default(), 0.0, theme.covered);
            }
        }
    }
    let frame =
        rect(whole.point() + in_sight.point() * whole.size(), in_sight.size() * whole.size());
    canvas.slab(frame.inset(-1.0, -1.0), 2.0, Edge::Line(2.0), theme.text);
}

/// Whether it is a table with no tile left on it.
pub(super) fn is_cleared(board: &Board) -> bool {
    board.size.cells().all(|cell| matches!(board.square(cell).face, Face::Empty | Face::Wall))
}

/// A small board that only illustrates.
pub(super) fn picture(canvas: &mut Canvas, board: &Board, area: Rect) {
    let table = Table::of(board);
    let width = table.fitting_width(area);
    let (cells, size) = table.measure(canvas.screen, board, width);
    let corner = canvas.screen.snap(area.center() - size / 2.0);
    draw_table(canvas, board, rect(corner, size), width);
    draw_cells(canvas, board, Lattice { origin: cells.origin + corner, ..cells }, None);
}

pub(super) fn table_colour(theme: &Theme, board: &Board) -> Rgb {
    match board.surface {
        Surface::Tiles => theme.felt,
        Surface::Field => theme.open.toward(theme.covered, 0.25),
    }
}

fn draw_table(canvas: &mut Canvas, board: &Board, area: Rect, cell_width: f32) {
    let theme = canvas.theme;
    let radius = (cell_width * 0.36).clamp(6.0, 22.0);
    canvas.shadow(area, radius, (cell_width * 0.25).min(14.0));
    match board.surface {
        Surface::Tiles => {
            canvas.gradient(
                area,
                radius,
                theme.felt.toward(WHITE, 0.04),
                theme.felt.toward(BLACK, 0.12),
            );
            // On a small table the rulers need the whole rim.
            if cell_width >= 48.0 {
                let (inlay, line) = (cell_width * 0.09, theme.path.faint(0.4));
                canvas.slab(area.inset(inlay, inlay), radius - inlay * 0.7, Edge::Line(1.0), line);
            }
            canvas.slab(area, radius, Edge::Line(1.5), theme.felt.toward(WHITE, 0.22));
        }
        Surface::Field => {
            canvas.fill(area, radius, table_colour(theme, board));
            canvas.slab(area, radius, Edge::Line(1.5), theme.covered);
        }
    }
}

/// A rail with posts, close around the cells.
fn draw_fence(canvas: &mut Canvas, cells: Lattice) {
    let (rail, wood) = ((cells.pitch.x * 0.09).max(2.0), canvas.theme.tile_side);
    let fence = cells.area().inset(-rail * 1.5, -rail * 1.5);
    canvas.slab(fence, rail, Edge::Line(rail), wood.toward(BLACK, 0.2));
    let (line, spans) = (fence.inset(rail / 2.0, rail / 2.0), extent(cells.size));
    for axis in 0..2 {
        for step in 0..=spans[axis] as usize {
            for side in [0.0, 1.0] {
                let mut share = Vec2::splat(side);
                share[axis] = step as f32 / spans[axis];
                let post = around(line.point() + line.size() * share, Vec2::splat(rail * 2.0));
                canvas.fill(post, rail * 0.5, wood.toward(WHITE, 0.25));
            }
        }
    }
}

fn draw_cells(canvas: &mut Canvas, board: &Board, cells: Lattice, hovered: Option<Cell>) {
    let sight = cells.area().intersect(canvas.sight()).unwrap_or_default();
    // Marked cells overlap their neighbours, so they are drawn last.
    let mut marked = Vec::new();
    let draw = |canvas: &mut Canvas, cell: Cell, square: Square| {
        let (place, pose) = (cells.place(cell), canvas.stage.motion.pose(cell, cells, sight));
        canvas.posed(pose, |canvas| {
            square::draw(canvas, square, place, hovered == Some(cell));
            field::lifting_cover(canvas, place, canvas.stage.motion.uncovered(cell, square.face));
        });
    };
    if board.surface == Surface::Tiles {
        // A dot in each gap shows where paths can run.
        let gaps = cells.within(sight).filter(|&cell| board.square(cell).face == Face::Empty);
        gaps.for_each(|cell| square::dot(canvas, cells.place(cell)));
    }
    for cell in cells.within(sight) {
        match board.square(cell) {
            square if square.mark.is_some() || square.is_played || square.has_gift => {
                marked.push((cell, square))
            }
            square => draw(canvas, cell, square),
        }
    }
    marked.iter().for_each(|&(cell, square)| draw(canvas, cell, square));
    marked.into_iter().for_each(|(cell, square)| field::badges(canvas, square, cells.place(cell)));
    if let Some(route) = &board.route {
        effects::route(canvas, route, cells);
    }
    if let Some(trail) = &board.trail {
        trail::draw(canvas, trail, cells);
    }
}

/// Four corners like a viewfinder's, unlike any mark. Two inks show on light and dark alike.
fn draw_cursor(canvas: &mut Canvas, cell: Rect) {
    let line = (cell.w * 0.07).clamp(2.0, 4.0).round();
    let outer = cell.inset(-line / 2.0, -line / 2.0);
    let arm = cell.w * 0.3;
    for (ink, edge) in [(BLACK, 1.5), (WHITE, 0.0)] {
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            for size in [vec2(arm, line), vec2(line, arm)] {
                let bar = rect(outer.point() + (outer.size() - size) * corner, size);
                canvas.fill(bar.inset(-edge, -edge), line, ink);
            }
        }
    }
}
