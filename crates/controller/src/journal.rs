//! The game file: a header line, then one timed entry a line, all JSON. It gives undo, save and
//! replay. Random outcomes are written out, so reading it runs no dealer.

use lianlian_core::link::{Pair, Square};
use lianlian_core::mines::Layout;
use lianlian_core::{Cell, Grid};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::rules::{LinkRules, MinesRules, Rules};
use crate::words::Localized;
use crate::{Phrase, say};

/// The version of game files and score files that this program writes.
pub(crate) const VERSION: u32 = 1;

/// Time on a game's own clock.
pub(crate) type Millis = u64;

/// How a game began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Header {
    pub version: u32,
    /// The local date and time, as `2026-02-17 20:30`.
    pub date: String,
    /// What the deals and shuffles still to come are drawn from.
    pub seed: String,
    pub origin: Origin,
    /// Whether the player had seen this board before.
    pub retry: bool,
    pub start: Opening,
}

/// The rules, and the board before the first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Opening {
    Link {
        rules: LinkRules,
        board: Grid<Square>,
        solution: Option<Vec<Pair>>,
    },
    /// Without a layout, the first click deals one. With `first`, that cell starts open.
    Mines {
        rules: MinesRules,
        layout: Option<Layout>,
        first: Option<Cell>,
    },
}

impl Opening {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Link { rules, .. } => Rules::Link(rules.clone()),
            Self::Mines { rules, .. } => Rules::Mines(rules.clone()),
        }
    }
}

/// Where a game's board came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Origin {
    Dealt,
    Daily {
        date: String,
    },
    Level {
        pack: String,
        id: String,
        number: usize,
        title: Localized,
        lesson: bool,
    },
    /// A board file or a share code. Equal boards have equal fingerprints.
    Given {
        title: Option<String>,
        fingerprint: u32,
    },
}

impl Origin {
    /// The name of a game from here, played under `rules`.
    pub(crate) fn title(&self, rules: &Rules) -> Phrase {
        match self {
            Self::Dealt | Self::Given { title: None, .. } => rules.name(),
            Self::Daily { .. } => Phrase::named("daily", rules.game().name()),
            Self::Level { number, title, .. } => say!("levels.title", number = *number, title),
            Self::Given { title: Some(title), .. } => title.into(),
        }
    }
}

/// Something that happened in a game, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub at: Millis,
    #[serde(flatten)]
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Act {
    /// The clock reached this time.
    Wait,
    TimeUp,
    /// The player had help that costs nothing.
    Assist,
    Undo {
        moves: usize,
    },
    Redo,

    Remove {
        pair: Pair,
    },
    Hint {
        pair: Pair,
    },
    /// An `automatic` shuffle is free, and is undone with the move that called for it.
    Shuffle {
        board: Grid<Square>,
        solution: Vec<Pair>,
        automatic: bool,
    },

    /// The mines were laid, and `cell` was opened.
    Lay {
        layout: Layout,
        cell: Cell,
    },
    Open {
        cell: Cell,
    },
    Chord {
        cell: Cell,
    },
    Flag {
        cell: Cell,
    },
    Question {
        cell: Cell,
    },
    Unmark {
        cell: Cell,
    },
    /// A click that opened nothing, which counts against efficiency.
    Miss,
}

/// One line of a game file or a score file.
pub(crate) fn to_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("these types have only text keys");
    line.push(b'\n');
    line
}

/// Reads a line that states its version.
pub(crate) fn from_versioned_line<T: DeserializeOwned>(
    line: &[u8],
    version: fn(&T) -> u32,
) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let cause = match serde_json::from_slice(line) {
        Ok(value) if version(&value) == VERSION => return Ok(value),
        Ok(_) => say!("file.no-such-version"),
        Err(error) => error.to_string().into(),
    };
    match serde_json::from_slice(line) {
        Ok(Versioned { version }) if version > VERSION.into() => Err(Fault::Newer(version)),
        _ => Err(Fault::Damaged(cause)),
    }
}

/// What is wrong with a line.
pub(crate) enum Fault {
    Newer(u64),
    Damaged(Phrase),
}

impl Fault {
    pub(crate) fn at(self, path: &str, line: usize) -> Phrase {
        match self {
            Self::Newer(version) => say!("file.newer", path, version),
            Self::Damaged(cause) => say!("file.damaged", path, line, cause),
        }
    }
}

/// The lines of a file that hold something, each with its number and its line end, if it has one.
pub(crate) fn lines(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    (1..)
        .zip(file.split_inclusive(|&byte| byte == b'\n'))
        .filter(|(_, line)| !line.trim_ascii().is_empty())
}

/// A game file that has been read, but not yet played through.
pub(crate) struct Journal {
    pub header: Header,
    /// Each with its line.
    pub entries: Vec<(usize, Entry)>,
    /// How many bytes of the file are sound. The rest is a torn entry.
    pub sound: usize,
}

impl Journal {
    /// Reads `file`, which errors call `path`.
    pub(crate) fn parse(file: &[u8], path: &str) -> Result<Self, Phrase> {
        let mut lines = lines(file);
        let (number, first) = lines.next().unwrap_or((1, &[]));
        let header = from_versioned_line(first, |header: &Header| header.version)
            .map_err(|fault| fault.at(path, number))?;
        let mut journal = Self { header, entries: Vec::new(), sound: file.len() };
        for (number, line) in lines {
            match serde_json::from_slice(line) {
                Ok(entry) => journal.entries.push((number, entry)),
                // Only a write that was cut short leaves a line without its end.
                Err(_) if !line.ends_with(b"\n") => journal.sound -= line.len(),
                Err(error) => return Err(Fault::Damaged(error.to_string().into()).at(path, number)),
            }
        }
        Ok(journal)
    }
}
