//! Geometry in character cells. It is signed, since what is scrolled away lies off the screen.

/// A place, a size or a distance, in columns and rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub(super) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub(super) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(super) fn size(self) -> Offset {
        Offset::new(self.width, self.height)
    }

    pub(crate) fn contains(self, at: Offset) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    /// Each column and row in it.
    pub(super) fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }

    pub(super) fn holds(self, size: Offset) -> bool {
        size.x <= self.width && size.y <= self.height
    }

    pub(super) fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Smaller by this much on every side, or larger where it is negative.
    pub(super) fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    /// The middle of this area, no larger than `size`.
    pub(super) fn middle(self, size: Offset) -> Self {
        let (width, height) = (size.x.min(self.width), size.y.min(self.height));
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    pub(super) fn row(self, index: i32) -> Self {
        Self { y: self.y + index, height: 1, ..self }
    }

    /// Cuts `rows` off the top, and gives them.
    pub(super) fn take_top(&mut self, rows: i32) -> Self {
        let taken = Self { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (taken.bottom(), self.height - taken.height);
        taken
    }

    pub(super) fn take_left(&mut self, columns: i32) -> Self {
        let taken = Self { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (taken.right(), self.width - taken.width);
        taken
    }

    pub(super) fn take_bottom(&mut self, rows: i32) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }
}
