//! Divides the window among the parts of a view.
//!
//! A board's place depends only on its size and the window's, so it stays put while messages,
//! figures and buttons come and go.

use lianlian_controller::view::{Board, Body, Menu, MenuStyle, View};
use macroquad::math::Rect;

use super::board::Table;
use crate::geometry::Cut;
use crate::scene::Screen;

/// The widest that a page or a table gets, and the same for a list.
const PAGE_WIDTH: f32 = 880.0;
const LIST_WIDTH: f32 = 700.0;

/// The heights between which a sidebar is stretched.
const SIDEBAR_HEIGHT: (f32, f32) = (420.0, 680.0);

const GAUGE: f32 = 18.0;

/// The place of each part. A part that has none gets an empty rectangle.
#[derive(Default)]
pub(super) struct Frame {
    /// Set where figures and buttons stand in two columns beside the body, rather than in rows.
    pub(super) sidebar: Option<Spacing>,
    pub(super) warning: Rect,
    /// Where `figures` has the same place, the title gets what they leave.
    pub(super) title: Rect,
    pub(super) tab: Rect,
    pub(super) figures: Rect,
    pub(super) gauge: Rect,
    pub(super) body: Rect,
    pub(super) message: Rect,
    pub(super) buttons: Rect,
}

/// Lengths that tighten in a low window.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    margin: f32,
    gap: f32,
    sidebar: f32,
    pub(super) header: f32,
    message: f32,
    pub(super) button: f32,
}

impl Spacing {
    const ROOMY: Self =
        Self { margin: 14.0, gap: 8.0, sidebar: 288.0, header: 48.0, message: 44.0, button: 38.0 };
    const TIGHT: Self =
        Self { margin: 8.0, gap: 5.0, sidebar: 250.0, header: 40.0, message: 44.0, button: 30.0 };

    /// The places of `count` things in a sidebar, two to a row. The first stands alone if that
    /// evens the rest, as do two on their own.
    pub(super) fn pairs(self, mut area: Rect, count: usize, height: f32) -> Vec<Rect> {
        let mut places = Vec::new();
        while places.len() < count {
            let in_row = if count == 2 { 1 } else { 2 - (count - places.len()) % 2 };
            places.extend(area.cut_top(height).columns(in_row, self.gap));
            area.cut_top(self.gap);
        }
        places
    }
}

impl Frame {
    pub(super) fn new(screen: Screen, view: &View) -> Self {
        let mut window = screen.safe_area();
        let spacing = if window.h < 640.0 { Spacing::TIGHT } else { Spacing::ROOMY };
        let warning = window.cut_top(if view.warning.is_some() { 34.0 } else { 0.0 });
        let area = window.inset(spacing.margin, spacing.margin);
        let frame = match &view.body {
            Body::Board(board) => {
                let rows = Self::around_board(area, spacing);
                let fit = |frame: &Self| Table::of(board).fitting_width(frame.body);
                let side = Self::beside_board(area, spacing, board, view);
                side.filter(|side| fit(side) >= fit(&rows)).unwrap_or(rows)
            }
            Body::Menu(Menu { style: MenuStyle::Title(_), .. }) => Self::footed(area, spacing),
            Body::Menu(Menu { style: MenuStyle::List, .. }) => {
                Self::page(area.middle(area.w.min(LIST_WIDTH), area.h), spacing, view)
            }
            _ => Self::page(area.middle(area.w.min(PAGE_WIDTH), area.h), spacing, view),
        };
        Self { warning, ..frame }
    }

    fn around_board(mut area: Rect, spacing: Spacing) -> Self {
        let figures = area.cut_top(spacing.header);
        let gauge = area.cut_top(GAUGE + spacing.gap / 2.0);
        Self { title: figures, figures, gauge, ..Self::footed(area, spacing) }
    }

    fn beside_board(area: Rect, spacing: Spacing, board: &Board, view: &View) -> Option<Self> {
        let mut body = area.inset(spacing.gap / 2.0, spacing.gap / 2.0);
        body.cut_right(spacing.sidebar + 1.5 * spacing.margin);
        // The board and its sidebar sit together in the middle of a wide window.
        let table_width = Table::of(board).natural_size(body).x.max(body.h).min(body.w);
        body = body.middle(table_width, body.h);
        let mut side = Rect { x: body.right() + 1.5 * spacing.margin, w: spacing.sidebar, ..body }
            .middle(spacing.sidebar, body.h.min(SIDEBAR_HEIGHT.1));

        let rows = |count: usize, height: f32| {
            spacing.pairs(side, count, height).last().map_or(0.0, |last| last.bottom() - side.y)
        };
        let heights =
            (rows(view.status.len(), spacing.header), rows(view.buttons.len(), spacing.button));
        let title = side.cut_top(spacing.button + spacing.gap / 2.0);
        let gauge = side.cut_top(if view.gauge.is_some() { GAUGE } else { 0.0 });
        side.cut_top(spacing.gap / 2.0);
        let (figures, buttons) = (side.cut_top(heights.0), side.cut_bottom(heights.1));
        let (message, sidebar) = (side.inset(0.0, 1.5 * spacing.gap), Some(spacing));
        let frame = Self { title, figures, gauge, body, message, buttons, ..Self::default() };
        (area.h >= SIDEBAR_HEIGHT.0).then_some(Self { sidebar, ..frame })
    }

    fn page(mut area: Rect, spacing: Spacing, view: &View) -> Self {
        let mut title = area.cut_top(spacing.header);
        let tab = title.cut_right(if view.tab.is_some() { area.w * 0.68 } else { 0.0 });
        area.cut_top(spacing.gap / 2.0);
        let mut figures = title;
        if view.status.len() > usize::from(view.tab.is_none()) {
            figures = area.cut_top(spacing.header);
            area.cut_top(spacing.gap / 2.0);
        }
        let gauge = area.cut_top(if view.gauge.is_some() { GAUGE } else { 0.0 });
        area.cut_top(spacing.gap / 2.0);
        Self { title, tab, figures, gauge, ..Self::footed(area, spacing) }
    }

    /// A body over the message and the buttons.
    fn footed(mut body: Rect, spacing: Spacing) -> Self {
        let buttons = body.cut_bottom(spacing.button);
        let strip = body.cut_bottom(spacing.message + 2.0 * spacing.gap);
        let message = strip.middle(strip.w.min(PAGE_WIDTH), spacing.message);
        Self { body, message, buttons, ..Self::default() }
    }
}
