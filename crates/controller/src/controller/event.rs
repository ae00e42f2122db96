//! What a frontend tells the controller.

use lianlian_core::Cell;
use lianlian_core::mines::replay::Point;

use crate::api::{Device, Key, MouseButton, NetEvent, Target};
use crate::jobs::Answer;
use crate::text::Phrase;

/// Something that happened.
#[non_exhaustive]
pub enum Event {
    /// Only time passed.
    Tick,
    /// A key went down, or repeats.
    Key(Key),
    /// Text was pasted.
    Paste(String),
    /// A mouse button went down.
    Press(MouseButton, Target),
    /// A mouse button came up.
    Release(MouseButton, Target),
    /// A finger or the left button has rested on this cell for [`Look::long_press`](crate::Look::long_press).
    /// It does what a tap does not: it flags, or opens while Flag is on.
    Hold(Cell),
    /// The pointer moved onto something else. A menu's focus follows it, as do a held cell and
    /// the keys that act on a cell.
    Hover(Target),
    /// The wheel turned this many steps, down being positive, over anything but a board.
    Wheel(i32),
    /// A command of line mode was typed, such as `3 4` or `hint`.
    Line(String),
    /// The player went away: focus was lost, or the program is being suspended.
    Away,
    /// The program is closing.
    Quit,
    /// A [`Job`](crate::Job) has finished.
    Answer(Answer),
    /// Whether a [`Cue::Copy`](crate::Cue::Copy) reached the clipboard, if the frontend can tell.
    Copied(bool),
    /// The frontend has a lasting problem to show.
    Warning(Phrase),
    /// What the player is playing on, at the start and whenever that changes.
    Device(Device),
    /// All that a text field of the frontend's own now holds.
    Text(String),
    /// A file was dropped or chosen: a board, a game to replay, or an export.
    #[allow(missing_docs, reason = "the variant tells of its fields")]
    File { name: String, content: Vec<u8> },
    /// A link with this share code, or to a room, was followed.
    Code(String),
    /// The pointer has moved to this very place on a minefield. The usual `Hover` follows if the
    /// cell is another.
    Point(Point),
    /// Where a `Cue::SaveFile` has put its file.
    Saved(String),
    /// Why such a file could not be written, or one that was dropped could not be read.
    FileFailed(Phrase),
    /// Something has come of a [`NetCommand`](crate::NetCommand).
    Net(NetEvent),
}
