//! What a controller is given at the start.

use lianlian_core::{link, mines};

use crate::api::{Memory, Network, Store, Theme};
use crate::games::seam::PuzzleId;
use crate::games::{self, GameKind};
use crate::modes::{Destination, arcade, daily, free, given, puzzle};
use crate::pack::{Pack, PackName};
use crate::screens::racing::rooms;
use crate::screens::{Go, Handled, launch, levels, replay, route};
use crate::session::Session;
use crate::settings::Config;

/// What the controller needs from the world outside.
#[non_exhaustive]
pub struct Setup {
    /// The settings.
    pub config: Config,
    /// The seed of the first game. Those of later games follow from it.
    pub seed: String,
    /// Whether the player chose that seed. If so, its games rank apart.
    pub is_seed_chosen: bool,
    /// Where games are kept. By default they last until the controller is dropped.
    pub store: Box<dyn Store>,
    /// A random number, which keeps the names of this run's games apart from any other run's.
    pub run: u32,
    /// The system's locale, for `language = "auto"`.
    pub locale: String,
    /// The player's name, where the config gives none.
    pub user: String,
    /// The theme that [`Config::theme_file`] names.
    pub theme: Option<Theme>,
    /// Levels to play in place of the campaign, or of the lessons.
    pub pack: Option<Pack>,
    /// How to host and join races.
    pub network: Network,
}

impl Setup {
    /// A setup that stores nothing outside the program.
    pub fn new(config: Config, seed: &str) -> Self {
        let (store, locale, user) = (Box::new(Memory::default()), String::new(), String::new());
        Self {
            config,
            seed: seed.into(),
            is_seed_chosen: false,
            store,
            run: 0,
            locale,
            user,
            theme: None,
            pack: None,
            network: Network::default(),
        }
    }
}

/// What to begin with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Start {
    /// The title screen.
    Menu,
    /// A game as the config sets it.
    Game(GameKind),
    /// Short for `Game(GameKind::Link)`.
    Link,
    /// Short for `Game(GameKind::Mines)`.
    Mines,
    /// A Link board as written, under the config's shift and border.
    LinkBoard(link::BoardFile),
    /// A Mines layout as written.
    MinesBoard(mines::BoardFile),
    /// The list of a game's levels, or of those in [`Setup::pack`].
    LevelsOf(GameKind),
    /// One of them, counted from 1, or else the first that is not yet won. It goes on where it was left.
    LevelOf(GameKind, Option<usize>),
    /// Short for `LevelsOf(GameKind::Link)`.
    Levels,
    /// Short for `LevelOf(GameKind::Link, _)`.
    Level(Option<usize>),
    /// Today's daily, from where it was left, or its result once it is won.
    Daily(GameKind),
    /// The list of a game's puzzles.
    Puzzles(GameKind),
    /// One of them, counted from 1, or else the next to solve. It goes on where it was left.
    Puzzle(GameKind, Option<usize>),
    /// The game's puzzle of the day.
    PuzzleOfTheDay(GameKind),
    /// The board of a share code.
    Code(String),
    /// The newest unfinished game, paused.
    Resume,
    /// A replay of the last game.
    ReplayLast,
    /// A replay of a game file.
    Replay {
        /// What to call the file in a message.
        path: String,
        /// Its content.
        file: Vec<u8>,
    },
    /// The unfinished arcade run, or a new one if there is none or the seed is chosen.
    Arcade,
    /// The lobby of a race against so many computers, on a board as the config sets it.
    SoloRace {
        /// What to race at.
        game: GameKind,
        /// From 1 to 5.
        rivals: usize,
    },
    /// The lobby of a new room.
    HostRace(GameKind),
    /// Like `SoloRace`, for an item battle at Lianliankan.
    SoloBattle {
        /// From 1 to 5.
        rivals: usize,
    },
    /// Like `HostRace`, for the same.
    HostBattle,
    /// The lobby of the room with this link.
    JoinRace(String),
}

impl Start {
    pub(super) fn begin(self, session: &mut Session) -> Handled {
        // A game that a command names is as its config and flags say, whatever card was chosen last.
        match self {
            Self::Game(game) | Self::SoloRace { game, .. } | Self::HostRace(game) => {
                session.cx.preferences.choose(game, None)
            }
            Self::SoloBattle { .. } | Self::HostBattle => {
                session.cx.preferences.choose(GameKind::Link, None)
            }
            _ => {}
        }
        let options = session.cx.preferences.settings().in_force().games;
        // A pack that the player has named is what they want to play, whichever game it is for.
        let named = session.new_games.packs.opened.as_ref().map(Pack::name);
        let pack = |game| named.unwrap_or_else(|| PackName::built_in(game));
        match self {
            Self::Menu => Ok(Go::Stay),
            Self::Game(game) => {
                launch::begin(free::configured(game, None, &session.world()), session)
            }
            Self::Link => Self::Game(GameKind::Link).begin(session),
            Self::Mines => Self::Game(GameKind::Mines).begin(session),
            Self::LinkBoard(file) => {
                let board = games::link::Initial::given(
                    options.link.rules,
                    file.squares,
                    file.specials,
                    None,
                );
                launch::begin(given::board(board.into(), file.title), session)
            }
            Self::MinesBoard(file) => {
                let board =
                    games::mines::Initial::given(&options.mines.rules, file.layout, file.first);
                launch::begin(given::board(board.into(), file.title), session)
            }
            Self::LevelsOf(game) => route::to(Destination::Levels(pack(game), None), session),
            Self::LevelOf(game, Some(number)) => levels::play(pack(game), number, session),
            Self::LevelOf(game, None) => levels::begin_next(pack(game), session),
            Self::Levels => Self::LevelsOf(GameKind::Link).begin(session),
            Self::Level(number) => Self::LevelOf(GameKind::Link, number).begin(session),
            Self::Daily(game) => launch::go_on(game, daily::of(session.cx.now.today()), session),
            Self::Puzzles(game) => {
                route::to(Destination::Levels(PackName::puzzles(game), None), session)
            }
            Self::Puzzle(game, Some(number)) => {
                levels::play(PackName::puzzles(game), number, session)
            }
            Self::Puzzle(game, None) => levels::begin_next(PackName::puzzles(game), session),
            Self::PuzzleOfTheDay(game) => {
                launch::go_on(game, puzzle::of(PuzzleId::Day(session.cx.now.today())), session)
            }
            Self::Arcade => route::to(arcade::of(GameKind::Link), session),
            Self::SoloRace { game, rivals } => rooms::solo(game, rivals, false, session),
            Self::SoloBattle { rivals } => rooms::solo(GameKind::Link, rivals, true, session),
            Self::HostRace(game) => rooms::host(game, false, session),
            Self::HostBattle => rooms::host(GameKind::Link, true, session),
            Self::JoinRace(link) => rooms::join(&link, session),
            Self::Code(code) => rooms::follow_link(code, session),
            Self::Resume => launch::resume_newest(session),
            Self::ReplayLast => replay::last(session),
            Self::Replay { path, file } => replay::open(file, path, session),
        }
    }
}
