//! The small pictures of buttons, items and figures.

/// The subject of a small picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each name is its own description")]
pub enum Icon {
    Back,
    Calendar,
    Clock,
    Combo,
    Delete,
    Flag,
    Help,
    Hint,
    History,
    Leaf,
    Link,
    Map,
    Menu,
    Mine,
    New,
    Next,
    Odds,
    Pause,
    Play,
    Previous,
    Quit,
    Redo,
    Restart,
    Rewind,
    Settings,
    Share,
    Shift,
    Shuffle,
    Speed,
    Star,
    Tiles,
    Trophy,
    Undo,
    OpenFile,
    Export,
    #[doc(hidden)]
    Arcade,
    #[doc(hidden)]
    Board,
    #[doc(hidden)]
    Clear,
    #[doc(hidden)]
    Filter,
    #[doc(hidden)]
    Name,
    #[doc(hidden)]
    Race,
    #[doc(hidden)]
    Ghost,
    #[doc(hidden)]
    Chart,
    #[doc(hidden)]
    Click,
    #[doc(hidden)]
    Lesson,
    #[doc(hidden)]
    Pin,
    #[doc(hidden)]
    Sort,
}
