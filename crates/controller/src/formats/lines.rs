//! Files of JSON lines, and their versions.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::say;
use crate::text::Phrase;

/// A line that states the version of its format.
pub(crate) trait Versioned: DeserializeOwned + 'static {
    /// The step from each version to the next, from version 1. A field that a version adds has a
    /// default, so that older lines parse, and its step sets what a default cannot.
    const MIGRATIONS: &[fn(&mut Self)];
    /// The version that this program writes.
    const VERSION: u32 = Self::MIGRATIONS.len() as u32 + 1;

    /// The version that it was written in.
    fn version(&self) -> u32;

    fn from_line(line: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Stated {
            version: u64,
        }
        let mut value: Self =
            serde_json::from_slice(line).map_err(|error| match serde_json::from_slice(line) {
                Ok(Stated { version }) if version > Self::VERSION.into() => Fault::Newer(version),
                _ => error.into(),
            })?;
        let first_step =
            value.version().checked_sub(1).ok_or(Fault::Damaged(say!("file.no-such-version")))?;
        let steps = Self::MIGRATIONS
            .get(first_step as usize..)
            .ok_or(Fault::Newer(value.version().into()))?;
        steps.iter().for_each(|migrate| migrate(&mut value));
        Ok(value)
    }
}

/// What is wrong with a line.
pub(crate) enum Fault {
    Newer(u64),
    /// Sound JSON with a name that this version has never heard of. A newer one that plays on in
    /// an old game leaves such entries under the old header.
    Unknown(String),
    Damaged(Phrase),
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        let unknown =
            message.strip_prefix("unknown variant `").or(message.strip_prefix("unknown field `"));
        match unknown.and_then(|rest| rest.split_once('`')) {
            Some((name, _)) => Self::Unknown(name.into()),
            None => Self::Damaged(message.into()),
        }
    }
}

impl Fault {
    pub(crate) fn at(self, path: &str, line: usize) -> Phrase {
        match self {
            Self::Newer(version) => say!("file.newer", path, version),
            Self::Unknown(name) => say!("file.unknown-name", path, line, name),
            Self::Damaged(cause) => say!("file.damaged", path, line, cause),
        }
    }
}

pub(crate) fn to_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("these types have only text keys");
    line.push(b'\n');
    line
}

/// Only a write that was cut short leaves a line without its end.
pub(crate) fn is_torn(line: &[u8]) -> bool {
    !line.ends_with(b"\n")
}

/// A place in a file, from which reading can go on later.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    pub offset: usize,
    /// The number of the last line read.
    pub line: usize,
}

impl Bookmark {
    /// The next line that holds something, with its line end if it has one.
    pub(crate) fn next<'a>(&mut self, file: &'a [u8]) -> Option<&'a [u8]> {
        const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
        if self.offset == 0 && file.starts_with(BYTE_ORDER_MARK) {
            self.offset = BYTE_ORDER_MARK.len();
        }
        let mut rest = file[self.offset..].split_inclusive(|&byte| byte == b'\n');
        rest.find(|line| {
            (self.offset, self.line) = (self.offset + line.len(), self.line + 1);
            !line.trim_ascii().is_empty()
        })
    }
}

/// The lines of a file that hold something, each with its number.
pub(crate) fn lines(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut bookmark = Bookmark::default();
    std::iter::from_fn(move || bookmark.next(file).map(|line| (bookmark.line, line)))
}

/// The first line that holds something, or else an empty one.
pub(crate) fn first_line(file: &[u8]) -> &[u8] {
    Bookmark::default().next(file).unwrap_or_default()
}

/// A file as a job carries it. Bytes that are not text make their line a damaged one.
pub(crate) fn into_text(file: Vec<u8>) -> String {
    String::from_utf8(file)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).replace('\u{fffd}', "\0"))
}
