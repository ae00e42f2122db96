//! What a frontend may animate, sound or do. The rules have already run, so a cue can be ignored.

use lianlian_core::Cell;
use lianlian_core::link::{Point, Slide, Special};

use super::battle_item::BattleItem;
use super::view::Face;
use crate::text::Phrase;

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    /// Another screen or board took the place of the last: drop animations, scrolling and zoom.
    Scene,
    /// The same board jumped to another position, as by an undo: drop animations.
    Jumped,
    /// A tile was selected.
    Selected(Cell),
    /// A pair was removed.
    #[non_exhaustive]
    Linked {
        /// The path, whose first and last points are where the two tiles were.
        corners: Vec<Point>,
        /// What the two tiles showed.
        face: Face,
        /// The tiles that then moved.
        slides: Vec<Slide>,
        /// The points earned.
        points: u64,
        /// The combo reached, from 1.
        combo: u32,
        /// The pairs in a row, which go on rising where the combo stops.
        streak: u32,
        /// A word for a streak that has just become notable.
        praise: Option<Box<Phrase>>,
    },
    /// With the last pair, ice thawed, crates broke, locks opened or bombs went, at these cells as
    /// they were before the slide.
    SpecialGone(Special, Vec<Cell>),
    /// A move on these cells was refused.
    Refused(Vec<Cell>),
    /// The tiles were shuffled.
    Shuffled,
    /// Cells were opened, spreading from the first.
    Opened(Vec<Cell>),
    /// A flag or question mark was set or lifted.
    Flagged(Cell),
    /// This mine went off, or this bomb's fuse ran out.
    Exploded(Cell),
    /// A position of a lesson was solved, and more are to come.
    Solved,
    /// One of the last ten seconds began.
    LowTime,
    /// The game was won.
    Won,
    /// The game was lost.
    Lost,
    /// Scroll the text page by this many lines, down being positive.
    Scroll(i32),
    /// Zoom the board in (1) or out (-1).
    Zoom(i8),
    /// Enter or leave full screen.
    Fullscreen,
    /// Put this text on the clipboard.
    Copy(String),
    /// Let the player choose a file, and send it as [`Event::File`](crate::Event::File).
    ChooseFile,
    /// Let the player keep this file.
    #[allow(missing_docs, reason = "the variant tells of its fields")]
    SaveFile { name: String, content: Vec<u8> },
    /// Have the browser offer to install the page.
    Install,
    /// Line mode is asked for the whole board.
    ShowBoard,
    /// The player has got an item, in this place of [`Action::ITEMS`](crate::Action::ITEMS).
    Gained(usize),
    /// An attack is on its way. Seat 0 is the player's, and the rivals follow in the view's order.
    #[allow(missing_docs, reason = "the variant tells of its fields")]
    Attacked { item: BattleItem, from: usize, on: usize },
    /// It has arrived, and a shield may have stopped it.
    #[allow(missing_docs, reason = "the variant tells of its fields")]
    Hit { item: BattleItem, from: usize, on: usize, is_blocked: bool },
    /// The board has been flipped from left to right, or back.
    Flipped,
}
