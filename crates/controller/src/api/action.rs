//! What a key or a button can do.

use super::icon::Icon;
use super::key::Key;
use crate::text::Phrase;

macro_rules! actions {
    ($($(#[$doc:meta])* $action:ident $name:literal $icon:ident [$($key:literal),*] $(+ $later:literal)*;)*) => {
        /// What a key or a button does. The `[keys]` table of the config binds keys to these.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Action {
            $($(#[$doc])* $action,)*
            /// Answers yes to a question. Only its button sends this, and it has no key of its own.
            Confirm,
        }

        impl Action {
            pub(crate) const ALL: &[Self] = &[$(Self::$action),*];

            /// Its key in the config.
            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$action => $name,)* Self::Confirm => "confirm" }
            }

            pub(crate) fn icon(self) -> Icon {
                match self { $(Self::$action => Icon::$icon,)* Self::Confirm => Icon::Play }
            }

            pub(crate) fn default_keys(self) -> Vec<Key> {
                let names: &[&str] = match self { $(Self::$action => &[$($key,)* $($later),*],)* Self::Confirm => &[] };
                names.iter().filter_map(|name| Key::from_name(name)).collect()
            }

            /// Whether `key` became a default of this action after the first release. A player may
            /// have bound it before that, so it gives way to them.
            pub(crate) fn gives_way(self, key: Key) -> bool {
                let names: &[&str] = match self { $(Self::$action => &[$($later),*],)* Self::Confirm => &[] };
                names.iter().any(|name| Key::from_name(name) == Some(key))
            }
        }
    };
}

// Every new default key goes after a `+`.
actions! {
    /// Moves up, or speeds up a replay.
    Up "up" Speed ["up", "k"];
    /// Moves down, or slows a replay.
    Down "down" Leaf ["down", "j"];
    /// Moves left, lowers a value, turns a page back, or steps a replay back.
    Left "left" Previous ["left", "h"];
    /// Moves right, raises a value, turns a page, or steps a replay.
    Right "right" Next ["right", "l"];
    /// Moves far up.
    PageUp "page_up" Previous ["pageup"];
    /// Moves far down.
    PageDown "page_down" Next ["pagedown"];
    /// Moves to the start.
    Home "home" Rewind ["home"];
    /// Moves to the end.
    End "end" Next ["end"];
    /// Picks the tile, cell or item under the cursor.
    Pick "pick" Play ["enter", "space"];
    /// Flags a cell, or marks all tiles of a kind.
    Mark "mark" Flag ["f"];
    /// Asks for a hint.
    Hint "hint" Hint ["t"];
    /// Goes back a page of a hint.
    HintBack "hint_back" Previous [] + "backspace";
    /// Shuffles the tiles.
    Shuffle "shuffle" Shuffle ["s"];
    /// Takes back a move.
    Undo "undo" Undo ["u"];
    /// Makes an undone move again.
    Redo "redo" Redo ["y"];
    /// Goes back to the last position that can be won.
    Rewind "rewind" Rewind ["w"];
    /// Shows or hides the odds of mines.
    Odds "odds" Odds ["o"];
    /// Pauses or resumes.
    Pause "pause" Pause ["p"];
    /// Starts a new game.
    New "new" New ["n"] + "f2";
    /// Starts the same board again.
    Restart "restart" Restart ["r"];
    /// Shows and copies the board's share code.
    Share "share" Share ["c"];
    /// Replays a game.
    Replay "replay" History ["v"];
    /// Deletes a game from the history.
    Delete "delete" Delete ["d", "delete"];
    /// Makes the board larger.
    ZoomIn "zoom_in" Tiles ["+", "="];
    /// Makes the board smaller.
    ZoomOut "zoom_out" Tiles ["-"];
    /// Turns sound off or on.
    Mute "mute" Settings ["m"];
    /// Enters or leaves full screen.
    Fullscreen "fullscreen" Settings ["f11"];
    /// Shows the help.
    Help "help" Help ["?", "f1"];
    /// Leaves the screen.
    Back "back" Back ["esc"];
    /// Ends the program.
    Quit "quit" Quit ["q"];
    /// Turns to the next tab, position or mark, or between a result and its board.
    Turn "turn" Next [] + "tab";
    /// Shows another part of a list.
    Filter "filter" Filter [] + "/";
    /// Removes the abandoned games from the history.
    Clear "clear" Clear [] + "x";
    /// Races the ghost of the game that is being replayed.
    Ghost "ghost" Ghost [] + "g";
    /// Shows all the figures of a game, or the chart of a leaderboard.
    Figures "figures" Chart [] + "i";
    /// Ranks a leaderboard by another figure.
    Sort "sort" Sort [] + "b";
    /// Saves the game that is being replayed for other programs.
    Export "export" Export [] + "e";
    /// Uses the first item of a battle.
    Item1 "item_1" Gift [] + "1";
    /// Uses the second.
    Item2 "item_2" Gift [] + "2";
    /// Uses the third.
    Item3 "item_3" Gift [] + "3";
    /// Aims a battle's attacks at the next rival.
    Aim "aim" Aim [] + "a";
    /// Goes to the lesson for the mistake that has just been made.
    Lesson "lesson" Lesson [] + "z";
}

impl Action {
    /// One for each item that a player can hold.
    pub const ITEMS: [Self; 3] = [Self::Item1, Self::Item2, Self::Item3];

    pub(crate) fn label(self) -> Phrase {
        Phrase::named("action", self.name())
    }

    /// Whether holding its key should go on doing it.
    pub(crate) fn repeats(self) -> bool {
        let steps = matches!(self, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut);
        steps || self.rows().or(self.columns()).is_some()
    }

    /// How many rows this moves a cursor, down being positive.
    pub(crate) fn rows(self) -> Option<i32> {
        match self {
            Self::Up => Some(-1),
            Self::Down => Some(1),
            Self::PageUp => Some(-10),
            Self::PageDown => Some(10),
            Self::Home => Some(-1_000_000),
            Self::End => Some(1_000_000),
            _ => None,
        }
    }

    /// How many columns this moves a cursor, right being positive.
    pub(crate) fn columns(self) -> Option<i32> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}
