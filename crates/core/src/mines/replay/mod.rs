//! Speed players' replays and figures: reading AVF, RMV, EVF and RAWVF, playing them back by their
//! programs' rules, and writing our own games as EVF.
//!
//! ```
//! use lianlian_core::Cell;
//! use lianlian_core::mines::replay::{Effect, LayoutFigures, Mode, Recorder, Replay};
//! use lianlian_core::mines::{BoardFile, Outcome};
//!
//! let mut recorder = Recorder::new(BoardFile::parse("..*.")?.layout, Mode::Standard, "Mei");
//! recorder.open(0, Cell::new(0, 0));
//! recorder.open(500, Cell::new(0, 3));
//! let file = recorder.to_evf(0);
//!
//! let replay = Replay::read(&file)?;
//! assert_eq!((replay.player(), LayoutFigures::of(replay.layout()).zini), ("Mei", 2));
//! let first = replay.play().find(|step| step.effect != Effect::Nothing).unwrap();
//! assert_eq!(first.effect, Effect::Opened(Cell::new(0, 0)));
//! let end = replay.end();
//! assert_eq!(end.outcome(), Outcome::Won);
//! assert_eq!(end.figures().bbbv_per_second(), Some(4.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod buttons;
mod error;
mod event;
mod figures;
mod formats;
mod path;
mod playback;
mod recorder;
mod zini;

use std::sync::Arc;

pub use error::{Damage, Error};
pub use event::{Button, Mouse, MouseEvent, Point};
pub use figures::{Clicks, Figures, LayoutFigures};
pub use formats::Format;
pub use path::{decode_path, encode_path};
pub use playback::{Effect, Playback, PlayedEvent};
pub use recorder::Recorder;

use super::Layout;

/// The largest replay or encoded path that is read: 8 MiB, some hours of play.
pub const MAX_BYTES: usize = 8 << 20;

/// A recorded game. Clones share their events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    format: Format,
    layout: Layout,
    player: String,
    mode: Mode,
    rules: ClickRules,
    events: Arc<Vec<MouseEvent>>,
}

/// How a board was dealt and played, as far as a ranking cares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Random mines, and a safe first click.
    #[default]
    Standard,
    /// Random mines, and a first click that is always an opening.
    OpeningFirst,
    /// Dealt so as to need no guess.
    NoGuess,
    /// The player could know the board beforehand, which ranking sites call UPK.
    KnownBoard,
    /// Played with hints, odds, undo or other help, however it was dealt.
    Assisted,
    /// A program's own variant, such as one that forgives guesses.
    Other,
}

/// The settings that change what a click does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ClickRules {
    question_marks: bool,
    left_chords: bool,
}

impl Replay {
    /// Reads a replay of any [`Format`], which it tells by the content. Of what the file says about
    /// its player, only the name is kept.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        formats::read(bytes)
    }

    /// The format that it came in. A [`Recorder`]'s is EVF.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Where the mines lay.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The player's name, read as UTF-8. It is untrusted text, and may be empty.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// What the file says about the deal and any help.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The events. Their times never decrease.
    pub fn events(&self) -> &[MouseEvent] {
        &self.events
    }

    /// A playback that stands before the first event.
    pub fn play(&self) -> Playback {
        Playback::new(self.clone())
    }

    /// A playback that stands after the last event, for the outcome and the final figures.
    pub fn end(&self) -> Playback {
        let mut playback = self.play();
        playback.by_ref().for_each(drop);
        playback
    }
}
