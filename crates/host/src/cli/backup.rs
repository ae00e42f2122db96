//! The commands `export` and `import`, and `replay --evf`.

use std::path::{Path, PathBuf};

use lianlian_controller::internal::{Backup, Exported, Import, Recording};
use lianlian_controller::{Language, Phrase, say};

use crate::{Disk, Failure, files, print, warn};

/// The largest export, in MiB.
const LIMIT: u64 = 1024;

pub(super) fn export(
    disk: &Disk,
    path: &Path,
    may_replace: bool,
    language: Language,
) -> Result<(), Failure> {
    let holds_something = path.metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0);
    if holds_something && !may_replace && path != "-" {
        return Err(say!("backup.exists", path).into());
    }
    let Backup { content: backup, left_out } = Backup::of(disk);
    left_out.iter().for_each(|problem| warn(&problem.in_language(language)));
    if backup.len() as u64 > LIMIT << 20 {
        return Err(Failure::Other(say!("file.too-large", path, limit = LIMIT)));
    }
    write_or_print(backup, path)
}

/// Exports the game in `file`, or else the one that was finished last.
pub(super) fn export_evf(
    disk: &Disk,
    file: Option<PathBuf>,
    player: &str,
    path: &Path,
    language: Language,
) -> Result<(), Failure> {
    // `replay --evf FILE` is an easy slip for `replay FILE`, and must not overwrite that file.
    if path.is_file() {
        return Err(say!("review.exists", path).into());
    }
    let game = match file {
        Some(file) => files::read_recording(&file)?,
        None => Recording::last(disk)?,
    };
    let Exported { content, caveat } = game.to_evf(player)?;
    caveat.into_iter().for_each(|caveat| warn(&caveat.in_language(language)));
    write_or_print(content, path)
}

fn write_or_print(content: Vec<u8>, path: &Path) -> Result<(), Failure> {
    if path == "-" { print(content) } else { files::write(path, content).map_err(Failure::Other) }
}

/// Gives what was added.
pub(super) fn import(disk: &Disk, path: &Path) -> Result<Phrase, Phrase> {
    let mut merging = Import::new(files::read(path, LIMIT)?, path.display().to_string())?;
    loop {
        if let Some(outcome) = merging.advance(disk) {
            return outcome;
        }
    }
}
