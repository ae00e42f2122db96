//! What every game has. Each trait is one file of a game's folder. `parts` has what a game may add.

use std::fmt::Debug;
use std::ops::Range;

use lianlian_core::{Cell, Seed, Size};

use super::offer::{Offer, Stat};
use super::play::{Act, Aid, Effect, Intent, Note, Reply, Standing};
use super::setting::{Chosen, Preset, Setting, Variant};
use crate::api::view::{Board, Icon, Sketch};
use crate::api::{Cue, Facts};
use crate::text::{Millis, Phrase};
use crate::work::Data;

/// A game in play, and the types that go with it.
pub(crate) trait Game: Clone {
    /// Its name in commands, files, the config and the catalogues.
    const NAME: &'static str;
    const ICON: Icon;
    /// Whether results rank by score, and not by time alone.
    const HAS_SCORE: bool;
    /// Its table of the config.
    type Options: Clone + Debug + Default + PartialEq;
    /// What a game keeps of those options. Results compare only under equal rules.
    type Rules: Data + Clone;
    /// What its dealer is asked for.
    type Order: Data + Clone + AsRef<Self::Rules>;
    /// The rules, and the board before the first move.
    type Initial: Data + Clone + AsRef<Self::Rules>;
    type Move: Data + Clone;
}

/// Settings, presets and the names of rules.
pub(crate) trait Configure: Game {
    const PRESETS: &'static [Preset] = &[];
    /// The keys that must agree with each other for a board to be dealt.
    const SIZING: &'static [&'static str] = &[];
    const VARIANTS: &'static [Variant<Self::Rules>] = &[];

    fn settings() -> Vec<Setting<Self::Options>>;
    /// The options with the values that a game would really use.
    fn in_force(options: &Self::Options, _: &Chosen) -> Self::Options {
        options.clone()
    }
    fn rules(options: &Self::Options) -> Self::Rules;
    fn check(rules: &Self::Rules) -> Result<(), Phrase>;
    /// Keeps the board playable now that `key` has changed.
    fn fit(_: &mut Self::Options, _key: &str) {}

    /// Suits the other options to the map that has been chosen, in a game that has a `map` setting.
    fn suit_map(_: &mut Self::Options) {}

    fn size(rules: &Self::Rules) -> Size;
    /// The game and its board in a few words.
    fn title(rules: &Self::Rules) -> Phrase;
    /// Every rule that the title leaves out, the most telling first. Where the board was not
    /// `dealt`, the dealer's rules say nothing of it.
    fn details(rules: &Self::Rules, dealt: bool) -> Vec<Phrase>;
    /// The board's measures in a few words, for its card. Calm play has no time limit.
    fn measures(rules: &Self::Rules, is_calm: bool) -> Phrase;
}

/// Where boards come from.
pub(crate) trait Deal: Game {
    fn order(rules: Self::Rules) -> Self::Order;
    fn deal(order: Self::Order, seed: Seed) -> Result<Self::Initial, Phrase>;
    /// Whether dealing `order` is surely done in a moment.
    fn deals_quickly(order: &Self::Order) -> bool;
    /// What a board of `order` looks like, with no deal.
    fn sketch(order: &Self::Order) -> Sketch;
    /// The board without its rules, as text. Results on a given board compare under its checksum.
    fn board_text(initial: &Self::Initial) -> String;
    /// What stays in a player's mind of this board, whatever its rules and its first move.
    fn seen_board_key(initial: &Self::Initial) -> Vec<u8>;
}

/// A piece of a help page.
pub(crate) enum HelpBlock {
    Heading(Phrase),
    Paragraph(Phrase),
    Pictures(Vec<(Board<'static>, Phrase)>),
}

pub(crate) trait Help: Game {
    /// The rules, for a player with a mouse or with `touch`.
    fn help(touch: bool) -> Vec<HelpBlock>;
}

/// What a game is told as it begins. Its mode sets the flags.
#[derive(Clone, Copy, Default)]
pub(crate) struct StartContext<'a> {
    /// What the deals and shuffles still to come are drawn from.
    pub seed: &'a str,
    /// Of its journal, so that a stored game replays to the result that it had.
    pub version: u32,
    /// Whether the board came from outside, so that nobody has vouched for it.
    pub is_given: bool,
    /// Whether each move is shown and explained beforehand.
    pub is_guided: bool,
    /// Whether the board is the first stage of a run.
    pub is_run: bool,
    pub is_race: bool,
    /// Whether that race is an item battle.
    pub has_items: bool,
}

/// The only code that changes a game, for play, loading and replay alike.
pub(crate) trait Moves: Game {
    fn begin(initial: &Self::Initial, context: StartContext) -> Result<Self, Phrase>;
    /// Carries out `act`, or gives `None` and changes nothing if the rules forbid it.
    fn apply(&mut self, act: Act<Self::Move>, at: Millis) -> Option<Vec<Cue>>;
    fn effect(own: &Self::Move) -> Effect;
    /// This very board, to play again or to share, once it is dealt.
    fn initial(&self) -> Option<Self::Initial>;
}

/// Input is interpreted apart from being carried out: a reply only proposes an act.
pub(crate) trait Interpret: Game {
    fn interpret(
        &mut self,
        intent: Intent,
        at: Millis,
        options: &Self::Options,
    ) -> Reply<Self::Move>;
}

/// How a game stands.
pub(crate) trait Status {
    fn standing(&self) -> Standing;
    /// The pairs or cells that are still to be cleared.
    fn left(&self) -> usize;
    /// From when the countdown runs, and when it runs out, time won back included.
    fn countdown(&self) -> Option<Range<Millis>> {
        None
    }
    fn score(&self) -> u64 {
        0
    }
    fn aid(&self) -> Aid {
        Aid::None
    }
}

/// What the player sees of a game.
pub(crate) trait Show: Status {
    fn board(&self) -> Board<'_>;
    fn first_cursor(&self) -> Cell;
    fn figures(&self, at: Millis) -> Vec<Stat>;
    /// The game's own figures on the card of a result.
    fn result_figures(&self, at: Millis) -> Vec<Stat>;
    /// When the figures will next change by themselves.
    fn figures_change(&self, _: Millis) -> Option<Millis> {
        None
    }
    /// At most three that are not spare. They keep their places, and change only once a position is lost.
    fn offers(&self) -> Vec<Offer>;
    /// What stays true of this position, such as why it is lost.
    fn remark(&self, at: Millis) -> Option<Note>;
    fn report(&self) -> Facts;
}
