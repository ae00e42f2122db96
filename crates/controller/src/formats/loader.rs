//! Playing a game file through the rules, a slice at a time, so that no length holds up a frame.
//!
//! A game in play cannot be sent back from a worker as data, so this is not a job.

use lianlian_core::Cell;
use lianlian_core::mines::replay::MouseEvent;

use super::journal::{Entry, Header};
use super::lineage::Lineage;
use super::lines::{Bookmark, Fault, Versioned, first_line, is_torn, to_line};
use super::pointer_path::path_in;
use crate::api::Cue;
use crate::games::seam::{Act, Effect, Imported};
use crate::games::{GameKind, Initial, Move, Progress};
use crate::modes::Origin;
use crate::modes::given::Given;
use crate::say;
use crate::text::{Millis, Phrase};

/// The work of one slice, in units of about 30 ns.
pub(crate) const SLICE: usize = 150_000;

/// The most events of the pointer that are kept: about seven hours of motion.
const LONGEST_PATH: usize = 1 << 20;

/// An entry that shows something, as a replay needs it.
#[derive(Clone, Copy)]
pub(crate) struct JournalStep {
    /// Where its line begins in the file.
    offset: usize,
    pub at: Millis,
    /// The cell that it is about.
    pub cell: Option<Cell>,
    /// The player's moves that stand after it.
    made: u32,
    /// Whether another board takes the place of the one before it.
    replaces: bool,
}

pub(crate) struct Loader {
    /// What errors call the file.
    name: String,
    /// The file, less a torn last entry once that is met.
    pub file: Vec<u8>,
    pub header: Header,
    game: GameKind,
    pub progress: Progress,
    pub lineage: Lineage,
    pub steps: Vec<JournalStep>,
    /// The pointer's path, in the order of time.
    pub path: Vec<MouseEvent>,
    /// The moves that stand before the first step.
    made_at_first: usize,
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
        Ok(Self { bookmark, ..Self::of(header, progress, file, path) })
    }

    fn of(header: Header, progress: Progress, file: Vec<u8>, name: String) -> Self {
        let (game, made_at_first) = (header.game(), progress.game.moves_made());
        let (steps, path, bookmark) = Default::default();
        let lineage = Lineage::new(first_line(&file), &progress);
        Self { name, file, game, header, progress, lineage, steps, path, made_at_first, bookmark }
    }

    /// Like [`new`](Self::new), but `file` may also be another program's replay.
    pub(crate) fn open(file: Vec<u8>, name: String) -> Result<Self, Phrase> {
        match Imported::read(&file) {
            Some(read) => Self::import(read, name),
            None if is_journal(&file) => Self::new(file, name),
            None => Err(say!("replay-error.not-a-replay", path = name)),
        }
    }

    pub(crate) fn import(
        read: Result<Imported<Initial, Move>, Phrase>,
        name: String,
    ) -> Result<Self, Phrase> {
        let Imported { start, title, moves, path } =
            read.map_err(|problem| say!("error.about", subject = &name, problem))?;
        let header =
            Header::new(start, String::new(), Origin::new(Given { title, fingerprint: 0 }));
        let line = |(at, own)| to_line(&Entry { at, by: None, act: Act::Move(own) });
        let (progress, file) = (header.begin()?, moves.into_iter().flat_map(line).collect());
        Ok(Self { path, ..Self::of(header, progress, file, name) })
    }

    /// Plays all the rest at once, for a job or a command.
    pub(crate) fn finish(mut self) -> Result<Self, Phrase> {
        while !self.advance()? {}
        Ok(self)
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
                Err(fault) => return Err(fault.at(&self.name, self.bookmark.line)),
            };
            let cell = match entry.act.effect() {
                _ if entry.by.is_some() => None,
                Effect::Changes(cell) => cell,
                Effect::Helps(cell) => Some(cell),
                Effect::Counts | Effect::Replaces => None,
            };
            // A race's clocks may differ by a moment, and a replay's never goes back.
            let at = self.steps.last().map_or(0, |step| step.at).max(entry.at);
            let (shows, replaces) = (
                !matches!(entry.act, Act::Wait | Act::Seen),
                entry.act.effect() == Effect::Replaces,
            );
            let illegal =
                || Fault::Damaged(say!("file.illegal-entry")).at(&self.name, self.bookmark.line);
            let cues = entry.apply(&mut self.progress).ok_or_else(illegal)?;
            self.lineage.follow(line, &self.progress);

            let made = self.progress.game.moves_made() as u32;
            self.steps.extend(shows.then_some(JournalStep { offset, at, cell, made, replaces }));
            for event in path_in(line).into_iter().flatten() {
                let is_in_order = self.path.last().is_none_or(|last| last.millis <= event.millis);
                self.path.extend((is_in_order && self.path.len() < LONGEST_PATH).then_some(event));
            }
            spent += work(line, &cues, &self.progress);
        }
        Ok(false)
    }

    /// For each move that stands after `end` steps, the number of steps before it, and its time.
    pub(crate) fn moves(&self, end: usize) -> (Vec<usize>, Vec<Millis>) {
        let mut moves = vec![(0, 0); self.made_at_first];
        for (index, step) in self.steps[..end].iter().enumerate() {
            moves.truncate(if step.replaces { 0 } else { moves.len() });
            moves.resize(step.made as usize, (index, step.at));
        }
        moves.into_iter().unzip()
    }

    /// Shows `visit` each board as it ended, with the number of steps until then. A lesson and a run
    /// have several.
    pub(crate) fn each_board(&self, mut visit: impl FnMut(&Progress, usize)) {
        let last = self.steps.iter().rposition(|step| step.replaces);
        if let Some((last, mut progress)) =
            last.and_then(|last| Some((last, self.header.begin().ok()?)))
        {
            for index in 0..=last {
                if self.steps[index].replaces {
                    visit(&progress, index);
                }
                self.repeat(index, &mut progress);
            }
        }
        visit(&self.progress, self.steps.len());
    }

    /// The cell of the player's first move after `count` steps.
    pub(crate) fn next_cell(&self, count: usize) -> Option<Cell> {
        let made = self.steps[..count].last().map_or(self.made_at_first as u32, |step| step.made);
        self.steps[count..].iter().find(|step| step.made != made || step.replaces)?.cell
    }

    /// Whether it can be raced against: one whole board, that was won with no items.
    pub(crate) fn has_ghost(&self) -> bool {
        self.progress.game.is_whole()
            && self.progress.game.battle().is_none()
            && self.progress.has_clock()
            && self.progress.first_win.is_some_and(|win| win.stage.is_none())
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

/// Whether `file` begins as one of our games does.
pub(crate) fn is_journal(file: &[u8]) -> bool {
    first_line(file).trim_ascii_start().starts_with(b"{\"")
}

/// Roughly what an entry cost, told from what it did.
fn work(line: &[u8], cues: &[Cue], progress: &Progress) -> usize {
    let cells = progress.board().size.area();
    let of_cue = |cue: &Cue| match cue {
        Cue::Opened(opened) => opened.len() * 3,
        Cue::Linked { .. } | Cue::Jumped => cells / 2,
        // Its solution is played out.
        Cue::Shuffled | Cue::Scene => cells * cells / 8,
        _ => 0,
    };
    line.len() + cues.iter().map(of_cue).sum::<usize>()
}
