//! Reading what the player names, within the limits, and writing it. `-` is standard input.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use lianlian_controller::internal::Recording;
use lianlian_controller::{GAME_LIMIT, Phrase, say};
use lianlian_core::{link, mines};

/// The largest config, theme, board or level pack, in MiB.
pub const TEXT_LIMIT: u64 = 1;

pub(crate) fn cannot_read(path: &Path) -> impl Fn(io::Error) -> Phrase {
    move |error| say!("file.cannot-read", path, cause = error.to_string())
}

pub(crate) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Phrase {
    move |error| say!("file.cannot-write", path, cause = error.to_string())
}

pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Phrase> {
    if path == "-" {
        read_from(io::stdin(), None, path, limit)
    } else {
        read_file(&File::open(path).map_err(cannot_read(path))?, path, limit)
    }
}

pub(crate) fn read_file(file: &File, path: &Path, limit: u64) -> Result<Vec<u8>, Phrase> {
    read_from(
        file,
        file.metadata().ok().filter(|facts| facts.is_file()).map(|facts| facts.len()),
        path,
        limit,
    )
}

/// Stops at the limit, so that an endless source is refused too.
fn read_from(
    source: impl Read,
    length: Option<u64>,
    path: &Path,
    limit: u64,
) -> Result<Vec<u8>, Phrase> {
    // A buffer that doubles as it goes could need three times the memory. Unused room costs none.
    let (mut bytes, room) =
        (Vec::new(), length.map_or(limit << 20, |length| length.min(limit << 20)));
    let _ = bytes.try_reserve_exact(room as usize + 1);
    source.take((limit << 20) + 1).read_to_end(&mut bytes).map_err(cannot_read(path))?;
    if bytes.len() as u64 > limit << 20 {
        Err(say!("file.too-large", path, limit))
    } else {
        bytes.shrink_to_fit();
        Ok(bytes)
    }
}

/// Replaces the whole file at once, so that a kill or a full disk leaves the old one or the new.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Phrase> {
    let replace = || -> io::Result<()> {
        // A device or a pipe is written in place, and a symlink is followed, not replaced.
        if path.exists() && !path.is_file() {
            return fs::write(path, &content);
        }
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file =
            AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
        file.write_all(content.as_ref())?;
        file.commit()
    };
    replace().map_err(cannot_write(path))
}

pub fn read_text(path: &Path) -> Result<String, Phrase> {
    decode(&read(path, TEXT_LIMIT)?, path)
}

/// Refuses invalid text, since a lossy reading would merge different kinds of tile.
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

pub fn read_recording(path: &Path) -> Result<Recording, Phrase> {
    Recording::read(read(path, GAME_LIMIT)?, path.display().to_string())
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
