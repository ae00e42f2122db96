//! Where each file of the data folder is, and which was written last.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use lianlian_controller::Shelf;

const ENDING: &str = ".jsonl";
/// An empty file with the date of the game that was finished last, so that none need be searched.
const LAST_FINISHED: &str = ".last-finished";

#[derive(Clone)]
pub(super) struct DataFolder(pub PathBuf);

impl DataFolder {
    pub(super) fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.0.join(shelf.name())
    }

    pub(super) fn file(&self, shelf: Shelf, name: &str) -> PathBuf {
        self.shelf(shelf).join(format!("{name}{ENDING}"))
    }

    /// The names on `shelf` in no order, each after the date of its last write.
    pub(super) fn dated_files(
        &self,
        shelf: Shelf,
    ) -> impl Iterator<Item = (Option<SystemTime>, String)> {
        fs::read_dir(self.shelf(shelf)).into_iter().flatten().flatten().filter_map(|entry| {
            let name = entry.file_name().to_str()?.strip_suffix(ENDING)?.to_owned();
            Some((entry.metadata().and_then(|facts| facts.modified()).ok(), name))
        })
    }

    /// The date of the newest game, which is in the future if the clock has gone back.
    pub(super) fn newest_date(&self) -> Option<SystemTime> {
        let finished = fs::metadata(self.0.join(LAST_FINISHED)).and_then(|facts| facts.modified());
        self.dated_files(Shelf::Unfinished).filter_map(|(date, _)| date).chain(finished).max()
    }

    pub(super) fn note_finish(&self, date: SystemTime) -> io::Result<()> {
        File::create(self.0.join(LAST_FINISHED))?.set_modified(date)
    }
}
