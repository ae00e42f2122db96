//! The lengths that depend on the kind of screen and on the pointer.

use macroquad::math::Rect;

use crate::geometry::Cut;
use crate::scene::Screen;

/// The least width and height of anything that a finger must hit.
pub(super) const FINGER: f32 = 44.0;

/// The kinds of screen. A small window counts as a phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// A phone held upright: everything is stacked.
    Upright,
    /// A phone held sideways: the body takes the whole height, and the rest stands beside it.
    Sideways,
    /// A desktop or a tablet.
    Large,
}

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub(super) format: Format,
    pub(super) margin: f32,
    pub(super) gap: f32,
    /// The width of a sidebar, at most.
    pub(super) sidebar: f32,
    /// The heights of a title or a figure, of a message, of a button, and of a list's row.
    pub(super) header: f32,
    pub(super) message: f32,
    pub(super) button: f32,
    pub(super) row: f32,
    /// The least side of a small target, such as an arrow.
    pub(super) target: f32,
    /// The room that a scrollbar takes. With none, it lies thinly over the content.
    pub(super) gutter: f32,
    pub(super) text_scale: f32,
}

impl Spacing {
    const ROOMY: Self = Self {
        format: Format::Large,
        margin: 14.0,
        gap: 8.0,
        sidebar: 288.0,
        header: 48.0,
        message: 44.0,
        button: 38.0,
        row: 38.0,
        target: 34.0,
        gutter: 14.0,
        text_scale: 1.0,
    };
    const TIGHT: Self = Self {
        margin: 8.0,
        gap: 5.0,
        sidebar: 250.0,
        header: 40.0,
        button: 30.0,
        row: 34.0,
        ..Self::ROOMY
    };
    const PHONE: Self =
        Self { margin: 6.0, gap: 4.0, header: 38.0, message: 44.0, ..Self::ROOMY.for_fingers() };

    /// What holds text grows with it: the bars around a board by less, since they cannot scroll.
    pub(super) fn of(screen: Screen) -> Self {
        let (usual, text_scale) = (Self::for_usual_text(screen), screen.text_scale);
        let bars = 1.0 + (text_scale - 1.0) * (screen.safe_area().h / 1200.0).min(0.7);
        let [header, message, button] =
            [usual.header, usual.message, usual.button].map(|it| it * bars);
        Self { header, message, button, sidebar: usual.sidebar * bars, text_scale, ..usual }
    }

    /// The height of a button that has its name under its icon.
    pub(super) fn stacked_button(self) -> f32 {
        self.button.max(FINGER)
    }

    fn for_usual_text(screen: Screen) -> Self {
        let Rect { w: width, h: height, .. } = screen.safe_area();
        if width > height && height < if screen.touch { 620.0 } else { 500.0 } {
            return Self { format: Format::Sideways, ..Self::PHONE };
        } else if width < 600.0 {
            return Self { format: Format::Upright, ..Self::PHONE };
        }
        let spacing = if height < 680.0 { Self::TIGHT } else { Self::ROOMY };
        if screen.touch { spacing.for_fingers() } else { spacing }
    }

    const fn for_fingers(self) -> Self {
        Self { button: FINGER, row: 50.0, target: FINGER, gutter: 0.0, ..self }
    }

    pub(super) fn is_phone(self) -> bool {
        self.format != Format::Large
    }

    /// How many places of at least this width fit side by side in `room`.
    pub(super) fn fitting(self, room: f32, width: f32) -> usize {
        (((room + self.gap) / (width + self.gap)) as usize).max(1)
    }

    /// The height of `count` places with at most `columns` in a row.
    pub(super) fn grid_height(self, count: usize, columns: usize, height: f32) -> f32 {
        (count.div_ceil(columns) as f32 * (height + self.gap) - self.gap).max(0.0)
    }

    /// Those places, from the top of `area`. Rows are as even as can be, with any shorter first.
    pub(super) fn grid(
        self,
        mut area: Rect,
        count: usize,
        columns: usize,
        height: f32,
    ) -> Vec<Rect> {
        let mut places = Vec::new();
        for rows_left in (1..=count.div_ceil(columns)).rev() {
            places
                .extend(area.cut_top(height).columns((count - places.len()) / rows_left, self.gap));
            area.cut_top(self.gap);
        }
        places
    }
}

/// Room around the items for their shadows.
pub(super) const MENU_MARGIN: f32 = 6.0;
