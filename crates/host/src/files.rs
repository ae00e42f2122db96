//! Reading what the player names, within the limits. `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use lianlian_controller::{Phrase, say};
use lianlian_core::{link, mines};

/// The largest config, theme, board or level pack, in MiB.
pub const TEXT_LIMIT: u64 = 1;
/// The largest game or score file, in MiB.
pub(crate) const GAME_LIMIT: u64 = 64;

pub(crate) fn cannot_read(path: &Path) -> impl Fn(io::Error) -> Phrase {
    move |error| say!("file.cannot-read", path, cause = error.to_string())
}

pub(crate) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Phrase {
    move |error| say!("file.cannot-write", path, cause = error.to_string())
}

pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Phrase> {
    if path == "-" {
        read_from(io::stdin(), path, limit)
    } else {
        read_from(File::open(path).map_err(cannot_read(path))?, path, limit)
    }
}

/// Stops at the limit, so that an endless source is refused too.
pub(crate) fn read_from(source: impl Read, path: &Path, limit: u64) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Vec::new();
    source.take((limit << 20) + 1).read_to_end(&mut bytes).map_err(cannot_read(path))?;
    if bytes.len() as u64 > limit << 20 {
        Err(say!("file.too-large", path, limit))
    } else {
        Ok(bytes)
    }
}

pub fn read_text(path: &Path) -> Result<String, Phrase> {
    decode(&read(path, TEXT_LIMIT)?, path)
}

/// Read lossily, different kinds of tile would merge into one.
fn decode(bytes: &[u8], path: &Path) -> Result<String, Phrase> {
    match encoding_rs::UTF_8.decode(bytes) {
        (_, _, true) => Err(say!("file.not-text", path)),
        (text, ..) => Ok(text.into()),
    }
}

/// Puts the name of a file or flag before what is wrong with it.
pub fn about<E: Into<Phrase>>(subject: impl Into<Phrase>) -> impl FnOnce(E) -> Phrase {
    move |problem| say!("error.about", subject, problem)
}

pub fn read_link_board(path: &Path) -> Result<link::BoardFile, Phrase> {
    link::BoardFile::parse(&read_text(path)?).map_err(about(path))
}

/// `source` is a text layout, an MBF file, or a game ID of Simon Tatham's Mines or a link to one.
pub fn read_mines_board(source: &Path) -> Result<mines::BoardFile, Phrase> {
    let is_id = |text: &&str| {
        text.trim_start().starts_with(char::is_numeric) && text.contains([':', '：', '#'])
            || text.contains("://")
    };
    if let Some(id) = source.to_str().filter(is_id).filter(|_| !source.exists()) {
        return Ok(mines::BoardFile::parse(id)?);
    }
    let bytes = read(source, TEXT_LIMIT)?;
    let is_mbf = source
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("mbf") || end.eq_ignore_ascii_case("abf"));
    match mines::BoardFile::from_mbf(&bytes) {
        // A pipe has no name to go by, but no text has the exact length that an MBF header states.
        Err(_) if !is_mbf => mines::BoardFile::parse(&decode(&bytes, source)?),
        mbf => mbf,
    }
    .map_err(about(source))
}
