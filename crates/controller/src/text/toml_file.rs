//! Reading TOML files, with errors that give the file and the line.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::phrase::Phrase;
use crate::say;

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    path: PathBuf,
    line: usize,
}

impl Place {
    /// The line that holds byte `offset` of `text`.
    pub(crate) fn new(path: &Path, text: &str, offset: usize) -> Self {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self { path: path.to_owned(), line }
    }

    pub(crate) fn blame(&self, problem: Phrase) -> Phrase {
        say!("error.at-line", path = &*self.path, line = self.line, problem)
    }

    /// A path that this line names.
    pub(crate) fn resolve(&self, named: &str) -> PathBuf {
        beside(&self.path, Path::new(named))
    }
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, Phrase> {
    toml::from_str(text).map_err(|error| explain(&error, text, path))
}

pub(crate) fn explain(error: &toml::de::Error, text: &str, path: &Path) -> Phrase {
    let place = Place::new(path, text, error.span().map_or(0, |span| span.start));
    let source = text.lines().nth(place.line - 1).unwrap_or_default().trim();
    place.blame(say!("error.toml", cause = error.message().replace('\n', "; "), source))
}

/// A relative path in a file starts from that file's folder.
pub(crate) fn beside(file: &Path, named: &Path) -> PathBuf {
    file.parent().unwrap_or(file).join(named)
}
