//! Divides the window among the parts of a view.
//!
//! A board's place depends only on its size and the window's, so it stays put while messages,
//! figures and buttons come and go.

use lianlian_controller::view::{Board, Body, Menu, MenuStyle, View};
use macroquad::math::Rect;

use super::board::Table;
use super::canvas::GAP;
use crate::geometry::Cut;
use crate::scene::Screen;

const SIDEBAR_WIDTH: f32 = 288.0;
const SIDEBAR_HEIGHT: f32 = 660.0;
const SIDEBAR_GAP: f32 = 24.0;
pub(super) const SIDEBAR_FIGURE: f32 = 54.0;
pub(super) const SIDEBAR_BUTTON: f32 = 40.0;

/// The widest that a list or a page gets.
const COLUMN: f32 = 880.0;

/// The place of each part. A part that has none gets an empty rectangle.
#[derive(Default)]
pub(super) struct Frame {
    /// Whether figures and buttons stand in two columns beside the body, rather than in rows.
    pub(super) sidebar: bool,
    pub(super) warning: Rect,
    pub(super) title: Rect,
    pub(super) tab: Rect,
    pub(super) figures: Rect,
    pub(super) gauge: Rect,
    pub(super) body: Rect,
    pub(super) message: Rect,
    pub(super) buttons: Rect,
}

/// Heights and margins, which tighten in a low window.
struct Spacing {
    margin: f32,
    gap: f32,
    header: f32,
    message: f32,
    buttons: f32,
}

impl Spacing {
    fn new(window: Rect) -> Self {
        if window.h < 600.0 {
            Self { margin: 8.0, gap: 6.0, header: 40.0, message: 46.0, buttons: 34.0 }
        } else {
            Self { margin: 16.0, gap: 8.0, header: 50.0, message: 52.0, buttons: 40.0 }
        }
    }
}

impl Frame {
    pub(super) fn new(screen: Screen, view: &View) -> Self {
        let mut window = screen.area();
        let spacing = Spacing::new(window);
        let warning = window.cut_top(if view.warning.is_some() { 34.0 } else { 0.0 });
        let area = window.inset(spacing.margin, spacing.margin);
        let frame = match &view.body {
            Body::Board(board) => {
                let rows = Self::around_board(area, &spacing);
                let fit = |frame: &Self| Table::of(board).fitting_width(frame.body);
                Self::beside_board(area, board, view)
                    .filter(|side| fit(side) >= fit(&rows))
                    .unwrap_or(rows)
            }
            Body::Menu(Menu { style: MenuStyle::Title(_), .. }) => {
                Self::title(area, &spacing, view)
            }
            _ => Self::page(area, &spacing, view),
        };
        Self { warning, ..frame }
    }

    fn around_board(mut area: Rect, spacing: &Spacing) -> Self {
        let mut figures = area.cut_top(spacing.header);
        let title = figures.cut_left(if area.w > 900.0 { area.w * 0.2 } else { 0.0 });
        let gauge = area.cut_top(2.0 * spacing.gap + 6.0);
        let (message, buttons) = Self::footer(&mut area, spacing);
        let message = message.middle(message.w.min(COLUMN), message.h);
        Self { title, figures, gauge, body: area, message, buttons, ..Self::default() }
    }

    fn beside_board(area: Rect, board: &Board, view: &View) -> Option<Self> {
        if area.h < SIDEBAR_HEIGHT - 50.0 {
            return None;
        }
        let mut body = area.inset(GAP, GAP);
        body.cut_right(SIDEBAR_WIDTH + SIDEBAR_GAP);
        // The board and its sidebar sit together in the middle of a wide window.
        let table_width = Table::of(board).natural_size(body).x.max(body.h).min(body.w);
        body = body.middle(table_width, body.h);
        let mut side = Rect { x: body.right() + SIDEBAR_GAP, w: SIDEBAR_WIDTH, ..body }
            .middle(SIDEBAR_WIDTH, body.h.min(SIDEBAR_HEIGHT + 20.0));

        let rows = |count: usize, height: f32| {
            pairs(side, count, height).last().map_or(0.0, |last| last.bottom() - side.y + GAP)
        };
        let heights =
            (rows(view.status.len(), SIDEBAR_FIGURE), rows(view.buttons.len(), SIDEBAR_BUTTON));
        let title = side.cut_top(44.0);
        let figures = side.cut_top(heights.0);
        let gauge = side.cut_top(if view.gauge.is_some() { 22.0 } else { 0.0 });
        let buttons = side.cut_bottom(heights.1 - GAP);
        let message = side.inset(0.0, GAP);
        Some(Self {
            sidebar: true,
            title,
            figures,
            gauge,
            body,
            message,
            buttons,
            ..Self::default()
        })
    }

    fn title(mut area: Rect, spacing: &Spacing, view: &View) -> Self {
        let buttons =
            area.cut_bottom(if view.buttons.is_empty() { 0.0 } else { spacing.buttons + GAP });
        let buttons = Rect { y: buttons.y + GAP, h: spacing.buttons, ..buttons };
        let message = area.cut_bottom(spacing.message);
        let message = message.middle(message.w.min(COLUMN), message.h);
        Self { body: area, message, buttons, ..Self::default() }
    }

    fn page(area: Rect, spacing: &Spacing, view: &View) -> Self {
        let mut area = area.middle(area.w.min(COLUMN), area.h);
        let mut title = area.cut_top(spacing.header);
        let tab = title.cut_right(if view.tab.is_some() { area.w * 0.68 } else { 0.0 });
        area.cut_top(spacing.gap);
        let mut figures = Rect::default();
        if !view.status.is_empty() {
            figures = area.cut_top(spacing.header);
            area.cut_top(spacing.gap);
        }
        let gauge = area.cut_top(if view.gauge.is_some() { 22.0 } else { 0.0 });
        let (message, buttons) = Self::footer(&mut area, spacing);
        Self { title, tab, figures, gauge, body: area, message, buttons, ..Self::default() }
    }

    /// Cuts the places of the message and the buttons from `area`.
    fn footer(area: &mut Rect, spacing: &Spacing) -> (Rect, Rect) {
        let buttons = area.cut_bottom(spacing.buttons);
        let message = area.cut_bottom(spacing.message + 2.0 * spacing.gap);
        (message.inset(0.0, spacing.gap), buttons)
    }
}

/// The places of `count` things in a sidebar, two to a row. The first stands alone if that evens
/// the rest, as do two on their own.
pub(super) fn pairs(mut area: Rect, count: usize, height: f32) -> Vec<Rect> {
    let mut places = Vec::new();
    while places.len() < count {
        let in_row = if count == 2 { 1 } else { 2 - (count - places.len()) % 2 };
        places.extend(area.cut_top(height).columns(in_row, GAP));
        area.cut_top(GAP);
    }
    places
}
