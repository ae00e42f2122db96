//! What a controller is given at the start.

use lianlian_core::{link, mines};

use crate::api::{Memory, Network, Store, Theme};
use crate::formats::pack::Pack;
use crate::games::{self, GameKind};
use crate::screens::{Go, Handled, launch, levels, replay, rooms};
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
    #[doc(hidden)]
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
    /// A Link game, as the config sets it.
    Link,
    /// A Mines game, as the config sets it.
    Mines,
    /// A Link board as written, under the config's shift and border.
    LinkBoard(link::BoardFile),
    /// A Mines layout as written.
    MinesBoard(mines::BoardFile),
    /// The level screen.
    Levels,
    /// A level, counted from 1, or else the first that is not yet won.
    Level(Option<usize>),
    /// Today's puzzle, from where it was left.
    Daily(GameKind),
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
    /// The same two for the Minesweeper course.
    #[doc(hidden)]
    Lessons,
    #[doc(hidden)]
    Lesson(Option<usize>),
    /// The unfinished arcade run, or a new one if there is none or the seed is chosen.
    #[doc(hidden)]
    Arcade,
    /// The lobby of a race against so many computers, on a board as the config sets it.
    #[doc(hidden)]
    SoloRace { game: GameKind, rivals: usize },
    /// The lobby of a new room.
    #[doc(hidden)]
    HostRace(GameKind),
    /// The lobby of the room with this link.
    #[doc(hidden)]
    JoinRace(String),
}

impl Start {
    pub(super) fn begin(self, session: &mut Session) -> Handled {
        let options = session.config().in_force().games;
        // A pack that the player has named is what they want to play, whichever game it is for.
        let named = session.dealer.packs.first().map(|pack| pack.game);
        let is_course = matches!(self, Self::Lessons | Self::Lesson(_));
        let levels_of = named.unwrap_or(if is_course { GameKind::Mines } else { GameKind::Link });
        match self {
            Self::Menu => Ok(Go::Stay),
            Self::Link => launch::configured(GameKind::Link, None, session),
            Self::Mines => launch::configured(GameKind::Mines, None, session),
            Self::LinkBoard(file) => {
                let board = games::link::Initial::given(options.link.rules, file.squares, None);
                launch::given(board.into(), file.title, session)
            }
            Self::MinesBoard(file) => {
                let board =
                    games::mines::Initial::given(&options.mines.rules, file.layout, file.first);
                launch::given(board.into(), file.title, session)
            }
            Self::Levels | Self::Lessons => levels::open(levels_of, session),
            Self::Level(Some(number)) | Self::Lesson(Some(number)) => {
                launch::level(levels_of, number, session)
            }
            Self::Level(None) | Self::Lesson(None) => levels::begin_next(levels_of, session),
            Self::Daily(game) => launch::daily(game, session.cx.now.today(), session),
            Self::Arcade => launch::arcade(GameKind::Link, session),
            Self::SoloRace { game, rivals } => rooms::solo(game, rivals, session),
            Self::HostRace(game) => rooms::host(game, session),
            Self::JoinRace(link) => rooms::join(&link, session),
            Self::Code(code) => rooms::follow_link(code, session),
            Self::Resume => launch::resume_newest(session),
            Self::ReplayLast => replay::last(session),
            Self::Replay { path, file } => replay::open(file, path, session),
        }
    }
}
