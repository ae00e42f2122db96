//! Divides the window among the parts of a view.
//!
//! The places of a board and of its buttons depend only on the window, the board's size and the
//! number of buttons. So they stay put while labels change, and messages and figures come and go.

use lianlian_controller::view::{Body, Menu, MenuStyle, View};
use macroquad::math::Rect;

use super::board::Table;
use super::canvas::Canvas;
use super::spacing::{FINGER, Format, Spacing};
use super::writing::Style;
use super::{rivals, title};
use crate::geometry::Cut;

/// The widest that a page or a table gets, and the same for a list.
const PAGE_WIDTH: f32 = 880.0;
const LIST_WIDTH: f32 = 700.0;

/// The widths between which a button is stretched.
const BUTTON_WIDTH: (f32, f32) = (54.0, 168.0);

/// The heights between which a large screen's sidebar is stretched.
const SIDEBAR_HEIGHT: (f32, f32) = (480.0, 680.0);

/// A sidebar on a phone holds at least three buttons in a row.
const NARROWEST_SIDEBAR: f32 = 184.0;

/// A message needs this height to have its headline above its text.
pub(super) const TALL_MESSAGE: f32 = 104.0;
const MESSAGE_WITH_BUTTONS: f32 = 176.0;

/// A board gives room to enlarged words only while its cells stay this wide.
const LARGE_CELL: f32 = 36.0;

/// The height of a game's title on a phone, as a share of a header's.
const SLIM_TITLE: f32 = 0.65;

/// The height of a gauge with its margins, on a large screen and on a phone.
const GAUGE: f32 = 18.0;
const THIN_GAUGE: f32 = 12.0;

/// The place of each part. A part that has none gets an empty rectangle.
#[derive(Default)]
pub(super) struct Layout {
    pub(super) warning: Rect,
    /// On the title screen.
    pub(super) logo: Rect,
    /// Where a row of figures has the same place, the title gets what they leave.
    pub(super) title: Rect,
    pub(super) tab: Rect,
    pub(super) figures: Figures,
    pub(super) gauge: Rect,
    pub(super) body: Rect,
    /// For a board that is larger than its place: where in it the view is.
    pub(super) overview: Rect,
    pub(super) message: Rect,
    pub(super) buttons: Vec<Rect>,
    pub(super) rivals: Vec<Rect>,
}

/// Where the figures go.
pub(super) enum Figures {
    /// They share this by the lengths of their words.
    Row(Rect),
    Grid(Vec<Rect>),
}

impl Default for Figures {
    fn default() -> Self {
        Self::Grid(Vec::new())
    }
}

impl Layout {
    pub(super) fn new(canvas: &mut Canvas, view: &View) -> Self {
        let (spacing, mut window) = (canvas.spacing, canvas.screen.safe_area());
        let descriptions = match &view.body {
            Body::Menu(menu) if view.message.is_some() && !canvas.screen.touch => {
                Vec::from_iter(menu.items.iter().filter_map(|it| it.about.as_ref()))
            }
            _ => Vec::new(),
        };
        // The longest sets the height for all, so that the items stay put as the focus moves.
        let longest = descriptions
            .into_iter()
            .chain(view.message.iter().map(|it| &it.text))
            .max_by_key(|it| it.len());
        let width = (window.w - 2.0 * spacing.margin).min(LIST_WIDTH) - 32.0;
        let words = longest
            .map_or(0.0, |text| canvas.height(text, Style::BODY, width) + 12.0)
            .min(window.h * 0.27);
        let board = canvas.stage.framed_board.as_ref();
        let warning_height = if window.w < 700.0 { 54.0 } else { 34.0 };
        let has_strip = board.map_or(view.warning.is_some(), |board| board.has_warning_strip);
        let strip = window.cut_top(if has_strip { warning_height } else { 0.0 });
        let mut area = window.inset(spacing.margin, spacing.margin);
        let rivals =
            rivals::cut_places(&mut area, view.rivals.len(), view.items.is_some(), spacing);
        let narrowed = |width: f32| area.middle(area.w.min(width), area.h);
        let divider = Divider { spacing, view, words };
        let table = board.map(|board| Table::in_play(board.size, board.surface, canvas));
        let layout = match (&view.body, table, spacing.format) {
            (Body::Menu(menu @ Menu { style: MenuStyle::Title(_), .. }), ..) => {
                divider.title_screen(narrowed(1000.0), title::menu_height(menu, spacing))
            }
            (_, Some(_), Format::Sideways) => divider.sideways(area, table),
            (_, None, Format::Sideways) if area.w >= 3.0 * NARROWEST_SIDEBAR => {
                divider.sideways(area, None)
            }
            (_, Some(table), Format::Upright) => {
                divider.upright_board(area.inset(0.0, -2.0), table)
            }
            (_, Some(table), Format::Large) => divider.large_board(area, table),
            (Body::Menu(Menu { style: MenuStyle::List, invitation: None, .. }), ..) => {
                divider.page(narrowed(LIST_WIDTH))
            }
            _ => divider.page(narrowed(PAGE_WIDTH)),
        };
        let warning = match view.message {
            None if !has_strip => Rect { h: layout.message.h.min(TALL_MESSAGE), ..layout.message },
            _ => strip,
        };
        Self { warning, rivals, ..layout }
    }

    pub(super) fn board_scrolls(&self) -> bool {
        self.overview.w > 0.0
    }
}

/// The ways to divide an area, with what they all depend on.
#[derive(Clone, Copy)]
struct Divider<'a> {
    spacing: Spacing,
    view: &'a View<'a>,
    /// The height that a page's message needs.
    words: f32,
}

impl Divider<'_> {
    /// Rows above and below the board, or a sidebar if that leaves the cells as large.
    fn large_board(self, area: Rect, table: Table) -> Layout {
        let (spacing, mut rest) = (self.spacing, area);
        let title = rest.cut_top(spacing.header);
        let gauge = rest.cut_top(GAUGE + spacing.gap / 2.0);
        let footed = self.footed(rest, spacing.message, spacing.stacked_button());
        let rows = Layout { title, figures: Figures::Row(title), gauge, ..footed };
        let side = self.beside_large_board(area, table);
        let is_better = table.fitting_width(side.body) >= table.fitting_width(rows.body);
        if is_better && area.h >= SIDEBAR_HEIGHT.0 { side } else { rows }
    }

    fn beside_large_board(self, area: Rect, table: Table) -> Layout {
        let Self { spacing, view, .. } = self;
        let mut body = area.inset(spacing.gap / 2.0, spacing.gap / 2.0);
        body.cut_right(spacing.sidebar + 1.5 * spacing.margin);
        // The board and its sidebar sit together in the middle of a wide window.
        body = body.middle(table.natural_size(body).x.max(body.h).min(body.w), body.h);
        let mut side = Rect { x: body.right() + 1.5 * spacing.margin, w: spacing.sidebar, ..body }
            .middle(spacing.sidebar, body.h.min(SIDEBAR_HEIGHT.1));

        let columns = |count: usize| if count == 2 { 1 } else { 2 };
        let buttons = self.cut_buttons(&mut side, columns(view.buttons.len()), spacing.button);
        let title = side.cut_top(spacing.button + spacing.gap / 2.0);
        let gauge = side.cut_top(if view.gauge.is_some() { GAUGE } else { 0.0 });
        side.cut_top(spacing.gap / 2.0);
        let figures = self.cut_figures(&mut side, columns(view.status.len()));
        let message = side.inset(0.0, spacing.gap);
        Layout { title, figures, gauge, body, message, buttons, ..Layout::default() }
    }

    /// The board comes first, and the message gets what height it leaves.
    fn upright_board(self, mut body: Rect, table: Table) -> Layout {
        let spacing = self.spacing;
        let buttons = self.cut_button_rows(&mut body, spacing.stacked_button());
        body.cut_bottom(spacing.gap);
        let mut top = body.cut_top(spacing.header * (1.0 + SLIM_TITLE));
        let gauge = body.cut_top(THIN_GAUGE);
        let room = Rect { h: body.h - spacing.message - spacing.gap, ..body };
        // Enlarged words take more lines, for which a board with large cells can shrink.
        let wanted = (spacing.text_scale - 1.0) * TALL_MESSAGE;
        let stays_large = table.fitting_width(Rect { h: room.h - wanted, ..room }) >= LARGE_CELL;
        let yielded = if stays_large { wanted } else { 0.0 };
        let spare = match self.view.body {
            Body::Board(_) => (room.h - table.natural_size(room).y).max(yielded),
            // The pause menu takes what the board left, too.
            _ => spacing.gap * 4.0,
        };
        let width = if table.scrolls_in(room) { top.h } else { 0.0 };
        // It reaches down beside the figures, if they are few.
        let deep = (self.view.status.len() <= 3).then(|| top.cut_right(width));
        let mut title = top.cut_top(spacing.header * SLIM_TITLE);
        let (overview, figures) =
            (deep.unwrap_or_else(|| title.cut_right(width)), Figures::Row(top));
        let message = body
            .cut_bottom((spacing.message + spare).min(MESSAGE_WITH_BUTTONS * spacing.text_scale));
        body.cut_bottom(spacing.gap);
        Layout { title, figures, gauge, body, overview, message, buttons, ..Layout::default() }
    }

    /// Any body, which is a board if it has a `table`, and a sidebar with all the rest.
    fn sideways(self, mut body: Rect, table: Option<Table>) -> Layout {
        let Self { spacing, view, .. } = self;
        let wanted = table.map_or(body.w * 0.73, |table| table.natural_size(body).x);
        let width = (body.w - wanted - spacing.margin).clamp(NARROWEST_SIDEBAR, spacing.sidebar);
        let mut side = body.cut_right(width);
        body.cut_right(spacing.margin * if table.is_some() { 1.0 } else { 2.0 });
        let tab = body.cut_top(if view.tab.is_some() { FINGER } else { 0.0 });
        body.cut_top(tab.h.min(spacing.margin));

        let buttons = self.cut_button_rows(&mut side, FINGER);
        let is_whole = table.map(|table| !table.scrolls_in(body));
        let mut title =
            side.cut_top(spacing.header * if is_whole == Some(true) { SLIM_TITLE } else { 1.0 });
        let overview = title.cut_right(if is_whole == Some(false) { 1.5 * title.h } else { 0.0 });
        let below_two_rows = side.h - spacing.grid_height(2, 1, spacing.header) - THIN_GAUGE;
        let figures = self.cut_figures(&mut side, if table.is_some() { 3 } else { 2 });
        let gauge = side.cut_top(if view.gauge.is_some() { THIN_GAUGE } else { 0.0 });
        let mut message = side.inset(0.0, spacing.gap);
        // A board must not move when it gains a second row of figures.
        let is_cramped = TALL_MESSAGE + 8.0 > if table.is_some() { below_two_rows } else { side.h };
        if is_cramped {
            message = body.cut_bottom(FINGER);
            body.cut_bottom(spacing.gap);
        }
        Layout { title, tab, figures, gauge, body, overview, message, buttons, ..Layout::default() }
    }

    fn title_screen(self, mut area: Rect, menu_height: f32) -> Layout {
        let spacing = self.spacing;
        if spacing.format == Format::Sideways {
            let body = area.cut_right((area.w * 0.58).max(310.0));
            area.cut_right(2.0 * spacing.margin);
            let message = if area.w < 300.0 { 72.0 } else { FINGER } * spacing.text_scale;
            let layout = self.footed(area, message, FINGER);
            return Layout { logo: layout.body, body, ..layout };
        }
        let layout = self.footed(area, self.page_message(), spacing.button);
        let mut logo = layout.body;
        let body = if logo.w > logo.h * 1.15 {
            logo.cut_right((logo.w * 0.5).clamp(400.0, 490.0))
        } else {
            let list = logo.cut_bottom(menu_height.min(logo.h * 0.76));
            list.middle(list.w.min(470.0), list.h)
        };
        Layout { logo, body, ..layout }
    }

    fn page(self, mut area: Rect) -> Layout {
        let Self { spacing, view, .. } = self;
        let between = spacing.gap.max(8.0) / 2.0;
        let mut title = area.cut_top(spacing.header.max(FINGER));
        let tab = match &view.tab {
            Some(tab) if spacing.is_phone() || !tab.names.is_empty() => area.cut_top(FINGER),
            Some(_) => title.cut_right((area.w * 0.68).min(520.0)),
            None => Rect::default(),
        };
        area.cut_top(between);
        let mut figures = title;
        if view.status.len() > usize::from(title.w == area.w) {
            figures = area.cut_top(spacing.header);
            area.cut_top(between);
        }
        let gauge = area.cut_top(if view.gauge.is_some() { GAUGE } else { 0.0 });
        area.cut_top(between);
        // Bodies start at the top, so they can take the room that a message does not need.
        let message = match (&view.message, &view.body) {
            (Some(message), _) if !message.buttons.is_empty() => {
                (TALL_MESSAGE + 20.0).max(self.words + FINGER + 24.0)
            }
            (None, Body::Menu(_)) if view.warning.is_none() && spacing.is_phone() => 0.0,
            (Some(_), _) | (None, Body::Menu(_)) => self.page_message(),
            (None, _) => 0.0,
        };
        // Many buttons, as in a resumed game, need the height for names under their icons.
        let button =
            if view.buttons.len() > 6 { spacing.button.max(FINGER) } else { spacing.button };
        let footed = self.footed(area, message, button);
        Layout { title, tab, figures: Figures::Row(figures), gauge, ..footed }
    }

    fn page_message(self) -> f32 {
        self.words.max(if self.spacing.is_phone() { 58.0 } else { self.spacing.message })
    }

    /// A body over a message and buttons of these heights.
    fn footed(self, mut body: Rect, message: f32, button: f32) -> Layout {
        let buttons = self.cut_button_rows(&mut body, button);
        let strip = body.cut_bottom(message + 2.0 * self.spacing.gap);
        let message = strip.middle(strip.w.min(PAGE_WIDTH), message.min(strip.h));
        Layout { body, message, buttons, ..Layout::default() }
    }

    /// Buttons in as few rows as hold them.
    fn cut_button_rows(self, area: &mut Rect, height: f32) -> Vec<Rect> {
        let widest = self.view.buttons.len() as f32 * (BUTTON_WIDTH.1 + self.spacing.gap);
        let width = if self.spacing.is_phone() { area.w } else { area.w.min(widest) };
        let mut column = area.middle(width, area.h);
        let places =
            self.cut_buttons(&mut column, self.spacing.fitting(width, BUTTON_WIDTH.0), height);
        area.h = column.h;
        places
    }

    fn cut_buttons(self, area: &mut Rect, columns: usize, height: f32) -> Vec<Rect> {
        let (spacing, count) = (self.spacing, self.view.buttons.len());
        spacing.grid(
            area.cut_bottom(spacing.grid_height(count, columns, height)),
            count,
            columns,
            height,
        )
    }

    fn cut_figures(self, area: &mut Rect, columns: usize) -> Figures {
        let (spacing, count) = (self.spacing, self.view.status.len());
        let area = area.cut_top(spacing.grid_height(count, columns, spacing.header));
        Figures::Grid(spacing.grid(area, count, columns, spacing.header))
    }
}
