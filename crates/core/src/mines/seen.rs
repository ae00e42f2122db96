//! What a cell shows to the player.

/// What a player has put on a covered cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Nothing.
    #[default]
    None,
    /// A flag, which keeps the cell from being opened by a click.
    Flag,
    /// A question mark, which is only a reminder.
    Question,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seen {
    /// Covered and unmarked.
    Covered,
    /// Flagged. After a win, every mine is.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Open, touching this many mines.
    Open(u8),
    /// After a loss: a mine without a flag.
    Mine,
    /// After a loss: the mine that went off.
    Fatal,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Seen {
    /// The character that stands for this in a text board.
    pub fn symbol(self) -> char {
        match self {
            Self::Covered | Self::Question => '?',
            Self::Flag => 'F',
            Self::Open(number) => char::from_digit(number.into(), 9).unwrap_or('?'),
            Self::Mine => '*',
            Self::Fatal => 'X',
            Self::WrongFlag => 'x',
        }
    }
}

impl From<Mark> for Seen {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::None => Self::Covered,
            Mark::Flag => Self::Flag,
            Mark::Question => Self::Question,
        }
    }
}
