//! All that the rest of the program asks of a game. Each trait is one file of a game's folder.

use std::fmt::Debug;

use lianlian_core::{Cell, Seed, Size};

use super::bits::{BitReader, BitWriter};
use super::offer::{Offer, Stat};
use super::play::{Act, Effect, Intent, Next, Note, Reply, Standing, Wait};
use super::setting::{Chosen, Mode, Preset, Setting};
use super::speed_stats::SpeedStats;
use crate::api::view::{Board, Face, Icon, Route, Sketch, Square, Surface};
use crate::api::{Cue, Facts};
use crate::text::{Millis, Phrase};
use crate::work::{Data, Work};

/// A game in play, and the types that go with it.
pub(crate) trait Game: Clone {
    /// Its name in commands, files, the config and the catalogues.
    const NAME: &'static str;
    const ICON: Icon;
    /// Its table of the config.
    type Options: Clone + Debug + Default + PartialEq;
    /// What a game keeps of those options. Results compare only under equal rules.
    type Rules: Data + Clone;
    /// What its dealer is asked for.
    type Order: Data + Clone;
    /// The rules, and the board before the first move.
    type Initial: Data + Clone;
    type Move: Data + Clone;
    /// Its jobs.
    type Request: Work;
}

/// Settings, presets and the names of rules.
pub(crate) trait Configure: Game {
    const PRESETS: &'static [Preset];
    /// The keys that must agree with each other for a board to be dealt.
    const SIZING: &'static [&'static str];
    /// Other ways to play, each with an item on the title screen.
    const MODES: &'static [Mode<Self::Rules>] = &[];

    fn settings() -> Vec<Setting<Self::Options>>;
    /// The options with the values that a game would really use.
    fn in_force(options: &Self::Options, _: &Chosen) -> Self::Options {
        options.clone()
    }
    fn rules(options: &Self::Options) -> Self::Rules;
    fn check(rules: &Self::Rules) -> Result<(), Phrase>;
    /// Keeps the board playable now that `key` has changed.
    fn fit(options: &mut Self::Options, key: &str);

    /// The game and its board in a few words.
    fn title(rules: &Self::Rules) -> Phrase;
    /// Every rule that the title leaves out, the most telling first. Where the board was not
    /// `dealt`, the dealer's rules say nothing of it.
    fn details(rules: &Self::Rules, dealt: bool) -> Vec<Phrase>;
    /// The board's measures in a few words, for its card.
    fn measures(rules: &Self::Rules) -> Phrase;
    /// The tile set that these rules call for, unless the player has chosen one.
    fn tiles(_: &Self::Rules) -> Option<&'static str> {
        None
    }
    /// Whether the player has asked for a speed player's figures during play.
    fn is_live(_: &Self::Options) -> bool {
        false
    }
    /// Whether results rank by score, and not by time alone.
    const HAS_SCORE: bool;
}

/// A level as a pack writes it, but for its options.
pub(crate) struct Drawing<'a> {
    /// A board whose contents are dealt afresh each time.
    pub shape: Option<&'a str>,
    /// A board to play as written.
    pub board: Option<&'a str>,
    /// What a lesson drills.
    pub drill: Option<&'a toml::Table>,
}

/// A file that may hold a board, with its text if it is text.
pub(crate) struct BoardSource<'a> {
    pub bytes: &'a [u8],
    pub text: Option<&'a str>,
}

/// A board with the title that its file gives it.
type Titled<Board> = (Board, Option<String>);

/// Where boards come from.
pub(crate) trait Deal: Game {
    fn order(rules: Self::Rules) -> Self::Order;
    /// Today's puzzle, which no config changes.
    fn daily() -> Self::Order;
    /// The first stage of a run, if the game has one.
    fn arcade() -> Option<Self::Order> {
        None
    }
    fn level(
        options: &Self::Options,
        chosen: &Chosen,
        drawing: &Drawing,
    ) -> Result<Self::Order, Phrase>;
    /// Whether a level of `order` is the lesson for what a review names as `topic`.
    fn teaches(_: &Self::Order, _topic: &str) -> bool {
        false
    }
    /// The board that a file holds, or `None` if it is not meant for this game.
    fn read_board(
        _: &BoardSource,
        _: &Self::Options,
    ) -> Option<Result<Titled<Self::Initial>, Phrase>> {
        None
    }

    fn deal(order: Self::Order, seed: Seed) -> Result<Self::Initial, Phrase>;
    /// What a board of `order` looks like, with no deal.
    fn sketch(order: &Self::Order) -> Sketch;
    /// Whether dealing `order` is surely done in a moment.
    fn deals_quickly(order: &Self::Order) -> bool;
    /// Whether every deal of `order` is the same board.
    fn is_fixed(_: &Self::Order) -> bool {
        false
    }
    /// Whether `order` can be won, as far as about `millis` of work can tell.
    fn prove(_: &Self::Order, _millis: u32) -> Result<Option<bool>, Phrase> {
        Ok(Some(true))
    }

    fn ordered_rules(order: &Self::Order) -> &Self::Rules;
    fn initial_rules(initial: &Self::Initial) -> &Self::Rules;
    fn size(rules: &Self::Rules) -> Size;
    /// The board without its rules, as text. Results on a given board compare under its checksum.
    fn board_text(initial: &Self::Initial) -> String;
    /// What stays in a player's mind of this board, whatever its rules and its first move.
    fn seen_board_key(initial: &Self::Initial) -> Vec<u8>;
    /// The words that a level with this `intro` begins with. They stay true when the board is upright.
    fn intro(rules: &Self::Rules, intro: Phrase) -> Phrase;
}

/// The game's part of a share code, after its size.
pub(crate) trait Share: Game {
    fn write(initial: &Self::Initial, bits: &mut BitWriter) -> Option<()>;
    fn read(bits: &mut BitReader, size: Size) -> Option<Self::Initial>;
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

/// What a game is told as it begins.
#[derive(Clone, Copy)]
pub(crate) struct StartContext<'a> {
    /// What the deals and shuffles still to come are drawn from.
    pub seed: &'a str,
    /// Whether the board came from outside, so that nobody has vouched for it.
    pub is_given: bool,
    /// Whether each move is shown and explained beforehand.
    pub is_lesson: bool,
    /// Whether the board is the first stage of a run.
    pub is_run: bool,
    pub is_race: bool,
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

/// The game's dealings with its jobs.
pub(crate) trait Think: Game {
    /// What the game does next by itself, such as answering a hint once it knows the answer.
    fn advance(
        &mut self,
        at: Millis,
        options: &Self::Options,
    ) -> Option<Next<Self::Move, Self::Request>>;
    fn learn(&mut self, finding: <Self::Request as Work>::Finding) -> Reply<Self::Move>;
    fn wait(&self) -> Option<Wait>;
    fn stop_waiting(&mut self);
}

/// What a race makes of a game.
pub(crate) trait Race: Game {
    /// A board that is fair to all, from the moment that it is shown.
    fn race_order(rules: Self::Rules) -> Self::Order;
    /// The same board with no countdown and no aid.
    fn for_a_race(initial: Self::Initial) -> Self::Initial;
    /// A computer's next move, from only what a player sees, planned `at`. `draw` stands for chance.
    fn computer_move(&self, at: Millis, draw: u32) -> Option<BotMove<Self::Move>>;
}

/// A move that a computer means to make.
pub(crate) struct BotMove<Move> {
    pub own: Move,
    /// How long the rules make anyone wait.
    pub wait: Millis,
    /// How long a steady player then thinks.
    pub thought: Millis,
}

/// How a game stands.
pub(crate) trait Status {
    fn standing(&self) -> Standing;
    fn size(&self) -> Size;
    /// The pairs or cells that are still to be cleared.
    fn left(&self) -> usize;
    /// When the clock runs out, time won back included.
    fn time_allowed(&self) -> Option<Millis> {
        None
    }
    /// When the countdown began.
    fn time_began(&self) -> Millis {
        0
    }
    /// In a run, the stage that it has come to, from 1.
    fn stage(&self) -> Option<usize> {
        None
    }
    fn score(&self) -> u64 {
        0
    }
    /// Whether the game's own rules call it assisted, beyond hints and undo.
    fn is_assisted(&self) -> bool {
        false
    }
    /// Whether the player has spent something that costs a level its last star.
    fn has_spent_aid(&self) -> bool {
        false
    }
    /// In a level whose second star is for care and not for speed, whether that is earned.
    fn is_flawless(&self) -> Option<bool> {
        None
    }
    /// Whether it is one whole board under our own rules, which others could play too.
    fn is_whole(&self) -> bool {
        true
    }
    fn pace(&self) -> Option<SpeedStats> {
        None
    }
    /// The moves that stand, as a review counts them.
    fn moves_made(&self) -> usize;
}

#[derive(Clone, Copy)]
pub(crate) struct Explaining {
    /// The cell to bring into sight.
    pub focus: Option<Cell>,
    /// Whether the page says what to do. Until then, the cursor would give that away.
    pub is_advice: bool,
    /// Whether the player has asked for more than what shows first after a loss.
    pub is_studied: bool,
}

/// What the player sees of a game.
pub(crate) trait Show: Status {
    fn surface(&self) -> Surface;
    fn first_cursor(&self) -> Cell;
    fn square(&self, cell: Cell) -> Square;
    fn route(&self) -> Option<Route> {
        None
    }
    /// What a rival may see of `cell`, with this share of the race `done`.
    fn glimpse(&self, cell: Cell, done: f32) -> Face;
    fn is_fenced(&self) -> bool {
        false
    }
    /// How far along a tile set its faces may begin, so that small boards do not all look alike.
    fn first_face(&self) -> u8 {
        0
    }
    fn figures(&self, at: Millis) -> Vec<Stat>;
    /// The game's own figures on the card of a result.
    fn achievements(&self, at: Millis) -> Vec<Stat>;
    /// The figures as a speed player wants them, in the place of the usual ones.
    fn live_figures(&self, _: Millis) -> Option<Vec<Stat>> {
        None
    }
    fn has_details(&self) -> bool {
        false
    }
    /// All its figures, each with its name in the catalogues.
    fn details(&self, _: Millis) -> Vec<(&'static str, Phrase)> {
        Vec::new()
    }
    /// Words for its end, where the usual ones would be untrue.
    fn headline(&self) -> Option<Phrase> {
        None
    }
    /// While its remark is a page of a proof.
    fn explaining(&self) -> Option<Explaining> {
        None
    }
    fn shows_odds(&self) -> bool {
        false
    }
    /// Whether the board itself shows how the game has ended, so that no card should cover it.
    fn speaks_for_itself(&self) -> bool {
        false
    }
    /// When the figures will next change by themselves.
    fn figures_change(&self, _: Millis) -> Option<Millis> {
        None
    }
    /// The same actions in the same order from start to end, so that no button becomes another.
    fn offers(&self) -> Vec<Offer>;
    /// What stays true of this position, such as why it is lost.
    fn remark(&self, at: Millis) -> Option<Note>;
    fn report(&self) -> Facts;
}
