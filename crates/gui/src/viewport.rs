//! The part of a large body that is in sight: scrolling, and for a board zoom.

use lianlian_core::Size;
use macroquad::math::Vec2;

/// How much one step zooms.
pub(crate) const ZOOM_STEP: f32 = 1.2;

/// How far a body is scrolled. Laying out keeps it within bounds.
#[derive(Default)]
pub(crate) struct Scroll {
    pub(crate) offset: Vec2,
    /// The greatest offset.
    pub(crate) limit: Vec2,
    /// The item or cell that was last brought into sight.
    pub(crate) followed: Option<usize>,
    /// The text size of a list when it was last laid out, and where each row had its arrows.
    pub(crate) arrows: (f32, Vec<f32>),
}

/// How a board is seen. It outlasts a pause or a visit to the help.
pub(crate) struct Camera {
    board: Size,
    scroll: Scroll,
    /// The size of cells, as a multiple of their natural size.
    pub(crate) zoom: f32,
    /// The point of the window that the next change of size leaves in place, if not the middle.
    pub(crate) pivot: Option<Vec2>,
    /// The size of the board's table when it was last laid out.
    pub(crate) table: Option<Vec2>,
}

/// The zoom that the player chose. It would not suit a board of another size.
#[derive(Clone, Copy)]
pub(crate) struct Zoom {
    /// The board's columns and rows.
    pub(crate) board: (u32, u32),
    pub(crate) factor: f32,
}

/// What is in sight, whichever body is on show.
#[derive(Default)]
pub(crate) struct Viewport {
    page: Scroll,
    camera: Option<Camera>,
    on_board: bool,
    pub(crate) chosen_zoom: Option<Zoom>,
}

impl Viewport {
    /// Turns to a board of this size, and gives its camera.
    pub(crate) fn show_board(&mut self, board: Size) -> &mut Camera {
        self.on_board = true;
        let kept = self.camera.take().filter(|camera| camera.board == board);
        let chosen = self.chosen_zoom.filter(|zoom| zoom.board == sides(board));
        let zoom = chosen.map_or(1.0, |zoom| zoom.factor);
        let new = Camera { board, scroll: Scroll::default(), zoom, pivot: None, table: None };
        self.camera.insert(kept.unwrap_or(new))
    }

    /// Turns to a body that is not a board.
    pub(crate) fn show_page(&mut self) {
        self.on_board = false;
    }

    /// Goes back to the top of the page.
    pub(crate) fn reset_page(&mut self) {
        self.page = Scroll::default();
    }

    pub(crate) fn scroll(&mut self) -> &mut Scroll {
        match &mut self.camera {
            Some(camera) if self.on_board => &mut camera.scroll,
            _ => &mut self.page,
        }
    }

    /// Pans, but sideways where the body goes no other way, as most wheels turn only one way.
    pub(crate) fn scroll_by(&mut self, distance: Vec2) -> Vec2 {
        let is_flat = self.scroll().limit.y == 0.0;
        self.pan(if is_flat { Vec2::X * distance.element_sum() } else { distance })
    }

    /// Scrolls as much of `distance` as there is room for, and gives that.
    pub(crate) fn pan(&mut self, distance: Vec2) -> Vec2 {
        let scroll = self.scroll();
        let before = scroll.offset;
        scroll.offset = (before + distance).clamp(Vec2::ZERO, scroll.limit);
        scroll.offset - before
    }

    pub(crate) fn zoom_by(&mut self, steps: f32, pivot: Option<Vec2>) {
        if let Some(camera) = self.camera.as_mut().filter(|_| self.on_board) {
            (camera.zoom, camera.pivot) = (camera.zoom * ZOOM_STEP.powf(steps), pivot);
            self.chosen_zoom = Some(Zoom { board: sides(camera.board), factor: camera.zoom });
        }
    }
}

fn sides(board: Size) -> (u32, u32) {
    (board.width() as u32, board.height() as u32)
}
