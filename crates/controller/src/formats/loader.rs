//! Playing a game file through the rules, a slice at a time, so that no length holds up a frame.
//!
//! A game in play cannot be sent back from a worker as data, so this is not a job.

use lianlian_core::Cell;

use super::journal::{Entry, Header};
use super::lines::{Bookmark, Fault, Versioned, is_torn};
use crate::api::Cue;
use crate::games::seam::{Act, Effect};
use crate::games::{GameKind, Progress};
use crate::say;
use crate::text::{Millis, Phrase};

/// The work of one slice, in units of about 30 ns.
pub(crate) const SLICE: usize = 150_000;

/// An entry that shows something, as a replay needs it.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// Where its line begins in the file.
    offset: usize,
    pub at: Millis,
    /// The cell that it is about.
    pub cell: Option<Cell>,
}

pub(crate) struct Loader {
    path: String,
    /// The file, less a torn last entry once that is met.
    pub file: Vec<u8>,
    pub header: Header,
    game: GameKind,
    pub progress: Progress,
    pub steps: Vec<Step>,
    bookmark: Bookmark,
}

impl Loader {
    /// Reads the header of `file`, which errors call `path`.
    pub(crate) fn new(file: Vec<u8>, path: String) -> Result<Self, Phrase> {
        let mut bookmark = Bookmark::default();
        let first = bookmark.next(&file).unwrap_or_default();
        let blame = |fault: Fault| fault.at(&path, bookmark.line.max(1));
        let header = Header::from_line(first).map_err(blame)?;
        let progress = header.begin().map_err(Fault::Damaged).map_err(blame)?;
        Ok(Self { path, file, game: header.game(), header, progress, steps: Vec::new(), bookmark })
    }

    /// Plays, and so checks, the next entries. Gives whether the file is at its end.
    pub(crate) fn advance(&mut self) -> Result<bool, Phrase> {
        let mut spent = 0;
        while spent < SLICE {
            let Some(line) = self.bookmark.next(&self.file) else { return Ok(true) };
            let offset = self.bookmark.offset - line.len();
            let entry = match Entry::from_line(line, self.game) {
                Ok(entry) => entry,
                Err(Fault::Damaged(_)) if is_torn(line) => {
                    self.file.truncate(offset);
                    return Ok(true);
                }
                Err(fault) => return Err(fault.at(&self.path, self.bookmark.line)),
            };
            let cell = match entry.act.effect() {
                _ if entry.by.is_some() => None,
                Effect::Changes(cell) => cell,
                Effect::Helps(cell) => Some(cell),
                Effect::Counts | Effect::Replaces => None,
            };
            // A race's clocks may differ by a moment, and a replay's never goes back.
            let at = self.steps.last().map_or(0, |step| step.at).max(entry.at);
            self.steps.extend((!matches!(entry.act, Act::Wait | Act::Seen)).then_some(Step {
                offset,
                at,
                cell,
            }));
            let illegal =
                || Fault::Damaged(say!("file.illegal-entry")).at(&self.path, self.bookmark.line);
            let cues = entry.apply(&mut self.progress).ok_or_else(illegal)?;
            spent += work(line, &cues, &self.progress);
        }
        Ok(false)
    }

    pub(crate) fn percent(&self) -> u8 {
        (self.bookmark.offset as u64 * 100 / self.file.len().max(1) as u64) as u8
    }

    fn line(&self, index: usize) -> &[u8] {
        Bookmark { offset: self.steps[index].offset, line: 0 }.next(&self.file).unwrap_or_default()
    }

    /// All that the player did, for a ghost to do again.
    pub(crate) fn own_entries(&self) -> impl Iterator<Item = Entry> {
        let entries =
            (0..self.steps.len()).flat_map(|index| Entry::from_line(self.line(index), self.game));
        entries.filter(|entry| entry.by.is_none() && !matches!(entry.act, Act::Place { .. }))
    }

    /// Carries out step `index` again, on a game that has come just that far. Gives its cues, and
    /// the work that it was.
    pub(crate) fn repeat(&self, index: usize, progress: &mut Progress) -> (Vec<Cue>, usize) {
        let line = self.line(index);
        let entry = Entry::from_line(line, self.game).ok();
        let cues = entry.and_then(|entry| entry.apply(progress)).unwrap_or_default();
        let spent = work(line, &cues, progress);
        (cues, spent)
    }
}

/// Roughly what an entry cost, told from what it did.
fn work(line: &[u8], cues: &[Cue], progress: &Progress) -> usize {
    let cells = progress.shown().size().area();
    let of_cue = |cue: &Cue| match cue {
        Cue::Opened(opened) => opened.len() * 3,
        Cue::Linked { .. } | Cue::Jumped => cells / 2,
        // Its solution is played out.
        Cue::Shuffled | Cue::Scene => cells * cells / 8,
        _ => 0,
    };
    line.len() + cues.iter().map(of_cue).sum::<usize>()
}
