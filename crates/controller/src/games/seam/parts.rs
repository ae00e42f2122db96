//! What a game may have. `games/list.rs` says which game has which, and the screens offer no more.

use lianlian_core::{Cell, Size, Watch};
use serde_json::Value;

use super::battle::Battle;
use super::bits::{BitReader, BitWriter};
use super::game::Game;
use super::offer::Stat;
use super::play::{Next, Reply, Wait};
use super::puzzle::PuzzleId;
use super::review::{Export, Exported, Imported, Reviewed};
use super::setting::Chosen;
use super::speed_stats::SpeedStats;
use crate::api::view::{Face, Icon};
use crate::text::{Millis, Phrase};
use crate::work::Work;

/// Jobs, for what takes too long to answer at once.
pub(crate) trait Think: Game {
    type Request: Work;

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

pub(crate) trait Daily: Game {
    /// That day's puzzle, which no config changes.
    fn daily(date: chrono::NaiveDate) -> Self::Order;
}

/// Small boards with no clock, which only thinking solves.
pub(crate) trait Puzzles: Game {
    /// Its deal is the same everywhere, whatever the seed and the config.
    fn puzzle_order(id: PuzzleId) -> Self::Order;
    fn puzzle(rules: &Self::Rules) -> Option<PuzzleId>;
}

/// Stages that follow each other in one journal.
pub(crate) trait Run: Game {
    fn first_stage() -> Self::Order;
    /// In a run, the stage that it has come to, from 1.
    fn stage(&self) -> Option<usize>;
}

/// The pack of levels that comes with a game.
pub(crate) struct BuiltInPack {
    /// As `text` gives it, so that stars are found without reading that.
    pub id: &'static str,
    /// In the catalogues.
    pub name: &'static str,
    pub icon: Icon,
    pub text: &'static str,
    /// Whether levels without end follow those of `text`.
    pub is_endless: bool,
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

pub(crate) trait Levels: Game {
    const PACK: BuiltInPack;

    fn level(
        options: &Self::Options,
        chosen: &Chosen,
        drawing: &Drawing,
    ) -> Result<Self::Order, Phrase>;
    /// The title and order of the level that comes so far `beyond` the pack's last, if that goes on.
    fn endless(_beyond: usize) -> Option<(Phrase, Self::Order)> {
        None
    }
    /// Whether every deal of `order` is the same board.
    fn is_fixed(order: &Self::Order) -> bool;
    /// Whether `order` can be won, as far as about `millis` of work can tell.
    fn prove(order: &Self::Order, millis: u32) -> Result<Option<bool>, Phrase>;
    /// The words that a level with this `intro` has on the map, or in play. They stay true when the board
    /// is upright.
    fn intro(rules: &Self::Rules, intro: Phrase, is_playing: bool) -> Phrase;
}

/// Levels that are positions to solve, where care counts and speed does not.
pub(crate) trait Lessons: Game {
    /// Whether a level of `order` is the lesson for what a review names as `topic`.
    fn teaches(order: &Self::Order, topic: &str) -> bool;
    /// The positions that were missed or solved wastefully so far.
    fn mistakes(&self) -> usize;
    /// After a move that has lost the game, the topic of the step that was there to find.
    fn missed_topic(&self) -> Option<&'static str>;
}

/// A file that may hold a board, with its text if it is text.
pub(crate) struct BoardSource<'a> {
    pub bytes: &'a [u8],
    pub text: Option<&'a str>,
}

/// A board with the title that its file gives it.
pub(crate) type Titled<Board> = Result<(Board, Option<String>), Phrase>;

/// Boards that come and go as files and share codes.
pub(crate) trait Share: Game {
    /// Gives `None` if the file is not meant for this game.
    fn read_board(file: &BoardSource, options: &Self::Options) -> Option<Titled<Self::Initial>>;
    /// The game's part of a share code, after its size.
    fn write(initial: &Self::Initial, bits: &mut BitWriter) -> Option<()>;
    fn read(bits: &mut BitReader, size: Size) -> Option<Self::Initial>;
    /// Whether it is one whole board under our own rules, which others could play too.
    fn is_whole(&self) -> bool {
        true
    }
}

/// How long a steady computer takes over what needs no search.
pub(crate) const TAP: Millis = 500;

/// A move that a computer means to make.
pub(crate) struct BotMove<Move> {
    pub own: Move,
    /// How long the rules make anyone wait.
    pub wait: Millis,
    /// How long a steady player then thinks.
    pub thought: Millis,
}

pub(crate) trait Race: Game {
    /// A board that is fair to all, from the moment that it is shown.
    fn race_order(rules: Self::Rules) -> Self::Order;
    /// The same board with no countdown and no aid.
    fn for_a_race(initial: Self::Initial) -> Self::Initial;
    /// A computer's next move, from only what a player sees, planned `at`. `draw` stands for chance.
    fn computer_move(&self, at: Millis, draw: u32) -> Option<BotMove<Self::Move>>;
    /// What a rival may see of `cell`, with this share of the race `done`.
    fn glimpse(&self, cell: Cell, done: f32) -> Face;
}

/// Races with items. The game says what earns one, and what a compass, a shuffle and fog do.
pub(crate) trait Items: Game {
    /// How items are earned, in a sentence.
    fn earning() -> Phrase;
    fn battle(&self) -> Option<&Battle>;
    /// Whether fog, while there is any, hides `cell`.
    fn is_under_fog(&self, cell: Cell) -> bool;
}

/// Going over a game afterwards.
pub(crate) trait Review: Game {
    /// The moves that stand, as a review counts them.
    fn moves_made(&self) -> usize;
    /// Goes over those moves, which were made at `times`.
    fn review(&self, times: &[Millis], watch: &Watch) -> Reviewed;
    /// This position as a game of its own, if there is anything left to play.
    fn practice(&self) -> Option<Self::Initial>;
}

/// Faces that a tile set draws.
pub(crate) trait Tiled: Game {
    /// The tile set that these rules call for, unless the player has chosen one.
    fn tiles(rules: &Self::Rules) -> Option<&'static str>;
    /// How far along a tile set its faces may begin, so that small boards do not all look alike.
    fn first_face(&self) -> u8;
}

/// A page of a proof is on show.
#[derive(Clone, Copy)]
pub(crate) struct Explaining {
    /// The cell to bring into sight.
    pub focus: Option<Cell>,
    /// Whether the page says what to do. Until then, the cursor would give that away.
    pub is_advice: bool,
    /// Whether the player has asked for more than what shows first after a loss.
    pub is_studied: bool,
    pub has_earlier_page: bool,
}

/// Hint and Odds that explain any position, and a loss that explains itself.
pub(crate) trait Proofs: Game {
    fn explaining(&self) -> Option<Explaining>;
    /// Has Hint explain the move that comes next in a replay, which is at `cell`.
    fn study(&mut self, cell: Cell);
    /// Whether the player wants a number dimmed once it has its flags.
    fn dims_numbers(options: &Self::Options) -> bool;
    fn shows_odds(&self) -> bool;
    /// Whether the board itself shows how the game was lost, so that no card should cover it.
    fn shows_its_loss(&self) -> bool;
    /// Words for a loss, where the usual ones would be untrue.
    fn headline(&self) -> Option<Phrase>;
}

/// The figures and the replay files of speed players.
pub(crate) trait Speed: Game {
    /// Whether the player has asked for those figures during play.
    fn is_live(options: &Self::Options) -> bool;
    fn live_figures(&self, at: Millis) -> Option<Vec<Stat>>;
    fn speed_stats(&self) -> Option<SpeedStats>;
    fn has_details(&self) -> bool;
    /// All its figures, each with its name in the catalogues.
    fn details(&self, at: Millis) -> Vec<(&'static str, Phrase)>;
    /// The same as fields in the JSON of a review.
    fn facts(&self, at: Millis) -> Value;
    /// Another program's replay, or `None` if `bytes` are none.
    fn import(bytes: &[u8]) -> Option<Import<Self>>;
    /// This game as an EVF file.
    fn export(&self, export: &Export) -> Option<Exported>;
}

type Import<G> = Result<Imported<<G as Game>::Initial, <G as Game>::Move>, Phrase>;
