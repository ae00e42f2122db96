//! Where games, scores and settings are kept. The host supplies files; the default is memory.

use crate::text::Phrase;

/// A place in a [`Store`] that holds named files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shelf {
    /// Games that can be resumed. They stand apart so that start-up need not look at the rest.
    Unfinished,
    /// Games that were won or lost.
    Finished,
    /// Results.
    Scores,
    /// What else the game remembers, such as the boards that the player has seen.
    Notes,
}

impl Shelf {
    pub(crate) const GAMES: [Self; 2] = [Self::Unfinished, Self::Finished];

    /// Its name, fit for a folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Finished => "finished",
            Self::Scores => "scores",
            Self::Notes => "notes",
        }
    }
}

/// The largest game or score file that a store must be able to read, in MiB. No game outgrows it.
pub const GAME_LIMIT: u64 = 128;

/// Storage for bytes. The controller alone knows what they mean.
pub trait Store {
    /// The names on `shelf`, in any order.
    fn list(&self, shelf: Shelf) -> Vec<String>;
    /// Whether `shelf` holds nothing.
    fn is_empty(&self, shelf: Shelf) -> bool;
    /// What to call a file in a message.
    fn locate(&self, shelf: Shelf, name: &str) -> String;
    /// A file's content.
    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase>;
    /// A new file among the unfinished games. It comes to exist when it is first saved.
    fn create(&self, name: &str) -> Box<dyn GameFile>;
    /// Takes a game's file for this program alone, until it is dropped, and reads it.
    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase>;
    /// Adds to the end of a score file, which other programs may be adding to.
    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase>;
    /// Adds to the end of a file of scores or notes, as [`add_score`](Self::add_score) does.
    /// Where a store keeps no notes, they last until the program ends.
    fn append(&self, shelf: Shelf, name: &str, lines: &[u8]) -> Result<(), Phrase> {
        if shelf == Shelf::Scores { self.add_score(name, lines) } else { Ok(()) }
    }
    /// Removes a game, even one that cannot be read.
    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Phrase> {
        self.claim(shelf, name)?.0.delete()
    }
    /// Makes all that has been written so far outlast a power cut. It is asked for when something
    /// is earned, and never for a plain move.
    fn sync(&self) -> Result<(), Phrase> {
        Ok(())
    }
    /// Writes settings to the player's config: each a dotted key and a value in TOML.
    fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), Phrase>;
}

/// A game's file, which this program has taken.
pub trait GameFile {
    /// Whether another program has changed, moved or deleted it since, which only a store without
    /// locks allows. The controller then merges the two copies, and writes no more to this one.
    fn is_stale(&self) -> bool {
        false
    }
    /// Makes the file hold `content`. It already holds the first `kept` bytes of that. With none
    /// kept, a failure must leave the file as it was.
    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase>;
    /// Moves the file to another shelf.
    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase>;
    /// Removes the file.
    fn delete(self: Box<Self>) -> Result<(), Phrase>;
}
