//! The commands `export` and `import`.

use std::path::Path;

use lianlian_controller::{Import, Phrase, say};

use crate::{Disk, Failure, files};

/// The largest export, in MiB.
const LIMIT: u64 = 1024;

/// Gives what is to be printed: the export itself if `path` is `-`, and otherwise nothing.
pub(super) fn export(disk: &Disk, path: &Path) -> Result<Vec<u8>, Failure> {
    let backup = lianlian_controller::export(disk).map_err(Failure::Other)?;
    if backup.len() as u64 > LIMIT << 20 {
        Err(Failure::Other(say!("file.too-large", path, limit = LIMIT)))
    } else if path == "-" {
        Ok(backup)
    } else {
        files::write(path, backup).map(|()| Vec::new()).map_err(Failure::Other)
    }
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
