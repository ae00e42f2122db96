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
#[doc(hidden)]
pub const GAME_LIMIT: u64 = 128;

/// Storage for bytes. The controller alone knows what they mean.
pub trait Store {
    /// The names on `shelf`, the most recently written first.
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
    /// Writes settings to the player's config: each a dotted key and a value in TOML.
    fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), Phrase>;
}

/// A game's file, which no other program writes to.
pub trait GameFile {
    /// Makes the file hold `content`. It already holds the first `kept` bytes of that.
    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase>;
    /// Moves the file to another shelf.
    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase>;
    /// Removes the file.
    fn delete(self: Box<Self>) -> Result<(), Phrase>;
}
