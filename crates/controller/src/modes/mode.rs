//! What a mode decides, what it knows when it does, and where its answers lead.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use chrono::NaiveDate;

use super::achievements::{Achievement, Achievements, Scored};
use crate::api::view::Icon;
use crate::api::{Action, LookOverride};
use crate::games::seam::{Intent, Offer, StartContext};
use crate::games::{GameKind, Initial, Order, Outcome, Progress, Rules};
use crate::pack::{PackName, Packs};
use crate::say;
use crate::settings::Config;
use crate::text::Phrase;

/// A way to play. Each default is what free play does. A mode changes nothing: it only answers.
pub(crate) trait Mode: Any + Debug + Send + Sync {
    fn title(&self, rules: &Rules) -> Phrase {
        rules.title()
    }
    fn title_in_play(&self, rules: &Rules, _: &Progress) -> Phrase {
        self.title(rules)
    }
    fn look(&self, _: GameKind, _: &Progress, _: &Packs) -> LookOverride {
        LookOverride::default()
    }

    /// A fresh game of this mode.
    fn begin(&self, _: GameKind, _: &World) -> Result<NewGame, Phrase> {
        Err(say!("play.not-in-this-game"))
    }
    /// What comes after this game for certain, so that its board can be dealt ahead.
    fn successor(&self) -> Option<Arc<dyn Mode>> {
        None
    }
    /// Of the games that share a tag, one is under way, and a new one ends it. Their files' names
    /// hold the tag, so that it is found without reading every game.
    fn file_name_tag(&self) -> Option<String> {
        None
    }
    /// Whether all games with its tag have one board, so that even a look uses up the first try.
    fn has_one_board(&self) -> bool {
        false
    }
    /// This mode for a game that is played from `day`, if that makes a difference.
    fn played_on(&self, _day: NaiveDate) -> Option<Arc<dyn Mode>> {
        None
    }
    /// What to tell a player who comes back to an unfinished game.
    fn reminder(&self, _today: NaiveDate) -> Option<Phrase> {
        None
    }

    fn start_context(&self) -> StartContext<'static> {
        StartContext::default()
    }
    fn refusal(&self, _: Intent, _: &Progress) -> Option<Phrase> {
        None
    }
    /// The buttons beside the board, from the `usual` ones.
    fn buttons(&self, usual: Vec<Offer>, _: &InPlay) -> Vec<Offer> {
        usual
    }
    /// New's button, where New goes on to the next of a series. Line mode's `next` then does so too.
    fn skip(&self) -> Option<Offer> {
        None
    }
    /// What to offer, after the game's own ways out, when no move can be made.
    fn when_stuck(&self, _: &InPlay) -> Offer {
        Offer::new(Action::New)
    }
    /// The question that New or Restart asks first, and the label of its yes.
    fn warning(&self, _: Action, _: &InPlay) -> Option<(Phrase, Phrase)> {
        None
    }
    /// Where New leads.
    fn next(&self, now: &InPlay) -> Result<Destination, Phrase>;
    fn restart(&self, now: &InPlay) -> Result<Destination, Phrase> {
        Ok(now.same_board())
    }
    fn back(&self, _: &InPlay) -> Destination {
        Destination::Back
    }
    fn ending(&self, _: &InPlay) -> Ending {
        Ending::usual()
    }

    /// Results compare only under equal rules and an equal key.
    fn table_key(&self) -> String;
    /// The title of that table, and its rules in detail.
    fn table_heading(&self, rules: &Rules) -> (Phrase, Vec<Phrase>) {
        (self.title(rules), rules.details(true))
    }
    /// Whether its result says so if it can set no record.
    fn is_played_for_rank(&self) -> bool {
        true
    }
    fn stars(&self, _: Outcome) -> Option<u8> {
        None
    }
    fn achievement(&self, _: &Scored) -> Option<Achievement> {
        None
    }
    /// The days in a row, in a mode that counts them, and whether a win of this game adds to them.
    fn streak(&self, _: GameKind, _: &Achievements, _today: NaiveDate) -> Option<(usize, bool)> {
        None
    }
}

/// What a mode may know of the program around it.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub today: NaiveDate,
    pub config: &'a Config,
    pub packs: &'a Packs,
    pub last_deal: &'a LastDeal,
    /// Filled in for the menus, and to begin a mode that has one board.
    pub achieved: &'a Achievements,
    /// The names of the unfinished games. Filled in for the menus.
    pub unfinished: &'a [String],
}

/// What New repeats in free play.
#[derive(Default)]
pub(crate) struct LastDeal {
    /// Cleared when one of that game's settings changes.
    pub rules: Option<Rules>,
    pub variant: Option<&'static str>,
}

/// What a mode may know of its game in play.
pub(crate) struct InPlay<'a> {
    pub world: World<'a>,
    pub game: GameKind,
    pub start: &'a Initial,
    pub progress: &'a Progress,
    /// While a room's referee watches.
    pub seat: Option<Seat>,
    /// In a lesson, the puzzle whose mistake has led there.
    pub waiting_puzzle: Option<&'a Arc<dyn Mode>>,
}

impl InPlay<'_> {
    /// The number and title of the lesson for the mistake that is on show.
    pub(crate) fn lesson(&self) -> Option<(usize, Phrase)> {
        let topic = self.progress.game.missed_topic()?;
        self.world.packs.get(&PackName::built_in(self.game)).ok()?.teaching(topic)
    }

    /// The button that leads back to that puzzle.
    pub(crate) fn way_to_puzzle(&self) -> Option<Offer> {
        self.waiting_puzzle
            .map(|_| Offer::labelled(Action::Back, Icon::Puzzle, say!("puzzle.return")))
    }

    /// The board on show, from its start. One that is yet to be dealt is simply begun again.
    pub(super) fn same_board(&self) -> Destination {
        Destination::Retry(self.progress.game.initial().unwrap_or_else(|| self.start.clone()))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub is_host: bool,
    /// A ghost's room has none.
    pub has_lobby: bool,
}

#[allow(clippy::large_enum_variant, reason = "there are only a few at a time")]
pub(crate) enum Destination {
    Back,
    /// The game of this mode that is under way, or else a fresh one.
    Continue(GameKind, Arc<dyn Mode>),
    Begin(NewGame),
    /// This board again, in the mode of the game in play.
    Retry(Initial),
    /// With the level to put the focus on, or else the first that is not yet won.
    Levels(PackName, Option<usize>),
    /// That first one itself.
    NextLevel(PackName),
    /// The items of [`Section::Within`](super::Section::Within) this name.
    Menu(&'static str),
    Calendar(GameKind, NaiveDate),
    RaceMenu,
    Lobby,
    Rematch,
    LeaveRace,
}

pub(crate) struct NewGame {
    pub mode: Arc<dyn Mode>,
    pub board: BoardFrom,
    pub intro: Option<Phrase>,
    /// Whether the board is known to have been seen, whatever the notes say.
    pub is_retry: bool,
    pub variant: Option<&'static str>,
    /// The name of a finished game to show in its place, if that is still stored.
    pub instead: Option<String>,
}

impl NewGame {
    pub(crate) fn new(mode: impl Mode, board: BoardFrom) -> Self {
        let mode = Arc::new(mode);
        Self { mode, board, intro: None, is_retry: false, variant: None, instead: None }
    }
}

pub(crate) enum BoardFrom {
    /// A fresh draw from the player's seed.
    Drawn(Order),
    /// The same board for everyone, from this seed.
    Seeded(Order, String),
    Ready(Initial),
}

/// What a mode says when its game is over.
#[derive(Default)]
pub(crate) struct Ending {
    /// The likeliest first.
    pub ways_on: Vec<Offer>,
    /// In the place of the game's own.
    pub headline: Option<Phrase>,
    /// The words for having finished all that the mode has.
    pub finale: Option<Phrase>,
    /// What each star is for, and whether it is earned. They take the place of a rank.
    pub goals: Vec<(Phrase, bool)>,
    /// How to earn the next star or get past a mistake, for where there is no card.
    pub advice: Option<Phrase>,
    pub hides_figures: bool,
}

impl Ending {
    pub(super) fn leading_to(ways_on: impl IntoIterator<Item = Offer>) -> Self {
        Self { ways_on: ways_on.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn usual() -> Self {
        Self::leading_to(
            [Action::New, Action::Restart, Action::Replay, Action::Share].map(Offer::new),
        )
    }
}
