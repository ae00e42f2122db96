//! Carrying out the shared commands: reading the config's layers, and starting a game.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lianlian_controller::{
    Config, GAME_LIMIT, GameKind, Language, Network, Pack, Phrase, Setup, Start, Theme, say,
};

use super::{
    Command, ConfigCommand, GameCommand, Globals, LevelOptions, PlayCommand, RaceCommand, backup,
};
use crate::{Disk, Failure, Host, files, print, settings};

fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

fn read_pack(file: Option<PathBuf>) -> Result<Option<Pack>, Phrase> {
    file.map(|path| Pack::parse(&files::read_text(&path)?, &path)).transpose()
}

/// A seed from the system, so that no two runs deal alike.
pub fn fresh_seed() -> String {
    format!("{:016x}", rand::random::<u64>())
}

impl Globals {
    /// The config with all its layers but a game's flags.
    pub fn config(&self) -> Result<Config, Phrase> {
        self.layers(Some(settings::user_file()?).filter(|path| path.exists()))
    }

    /// The same, without the player's own file.
    pub fn impersonal_config(&self) -> Result<Config, Phrase> {
        self.layers(None)
    }

    fn layers(&self, user_file: Option<PathBuf>) -> Result<Config, Phrase> {
        let mut config = Config::embedded()?;
        for path in user_file.iter().chain(&self.config) {
            config.merge(&files::read_text(path)?, path)?;
        }
        self.lang.iter().try_for_each(|language| config.set("ui.language", language))?;
        Ok(config)
    }

    pub fn language(&self, config: &Config) -> Language {
        config.language(&locale())
    }

    pub fn disk(&self) -> Result<Disk, Phrase> {
        Ok(Disk::new(self.data_folder()?, settings::user_file()?))
    }

    fn data_folder(&self) -> Result<PathBuf, Phrase> {
        self.data_dir.clone().map_or_else(settings::data_folder, Ok)
    }

    /// Runs `command`. If that is to play, gives the game. `help` describes the whole binary.
    pub fn launch(
        &self,
        command: Option<Command>,
        no_menus: bool,
        help: fn() -> clap::Command,
    ) -> Result<Option<Host>, Failure> {
        match command {
            Some(Command::Config(command)) => self.manage_config(command)?,
            Some(Command::Export { file, force }) => {
                backup::export(&self.disk()?, &file, force, self.likely_language())?
            }
            Some(Command::Import { file }) => self.tell(backup::import(&self.disk()?, &file)?)?,
            Some(Command::Replay { file, evf: Some(out) }) => backup::export_evf(
                &self.disk()?,
                file,
                self.config()?.player_name(),
                &out,
                self.likely_language(),
            )?,
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut help(), help().get_name(), &mut script);
                print(script)?
            }
            Some(Command::Man) => {
                let mut page = Vec::new();
                let _ = clap_mangen::Man::new(help()).section("6").render(&mut page);
                print(page)?
            }
            command => return self.start(command, no_menus).map(Some),
        }
        Ok(None)
    }

    /// Starts what `command` asks for. With `no_menus`, a game starts where a menu would.
    fn start(&self, command: Option<Command>, no_menus: bool) -> Result<Host, Failure> {
        let (config, fresh) = (self.config()?, fresh_seed());
        let (mut setup, start) = match command {
            Some(Command::Play(play)) => play.prepare(config, &fresh, no_menus)?,
            command => (impersonal_setup(config, &fresh)?, other_start(command, no_menus)?),
        };
        setup.store = Box::new(self.disk()?);
        setup.run = rand::random();
        setup.locale = locale();
        setup.user =
            std::env::var("USER").or_else(|_| std::env::var("USERNAME")).unwrap_or_default();
        setup.network.secret = format!("{:032x}", rand::random::<u128>());
        Host::new(setup, start, self.data_folder()?)
    }

    fn manage_config(&self, command: ConfigCommand) -> Result<(), Failure> {
        let path: &Path = &settings::user_file()?;
        match command {
            ConfigCommand::Path => self.tell(path.into()),
            ConfigCommand::Init if path.exists() => {
                Err(Failure::Other(say!("tool.config-exists", path)))
            }
            ConfigCommand::Init => {
                files::write(path, Config::template()).map_err(Failure::Other)?;
                self.tell(say!("tool.config-written", path))
            }
            ConfigCommand::Show | ConfigCommand::Check => {
                let config = impersonal_setup(self.config()?, "")?.config;
                config.check()?;
                if let ConfigCommand::Show = command {
                    return print(config.to_toml());
                }
                self.tell(say!("tool.config-valid"))
            }
        }
    }

    fn tell(&self, phrase: Phrase) -> Result<(), Failure> {
        print(phrase.in_language(self.likely_language()) + "\n")
    }

    /// The language to use even when the config is what is wrong.
    pub(super) fn likely_language(&self) -> Language {
        match &self.lang {
            Some(language) => Language::for_locale(language),
            None => self.language(&self.config().unwrap_or_default()),
        }
    }

    /// Reports how the program ended, and gives its exit status.
    pub fn conclude(&self, outcome: Result<(), Failure>) -> ExitCode {
        outcome
            .map_or_else(|failure| failure.report(self.likely_language()), |()| ExitCode::SUCCESS)
    }
}

impl PlayCommand {
    /// An [`impersonal_setup`] with the command's flags, and what to begin with.
    pub fn prepare(
        self,
        mut config: Config,
        default_seed: &str,
        no_menus: bool,
    ) -> Result<(Setup, Start), Failure> {
        let (mut seed, mut pack, mut network) = (None, None, Network::default());
        let start = match self {
            Self::Game(game) => {
                seed = game.seed().map(String::from);
                game.apply(&mut config)?
            }
            Self::Campaign(LevelOptions { level, pack: file }) => {
                pack = read_pack(file)?;
                if level.is_some() || no_menus { Start::Level(level) } else { Start::Levels }
            }
            Self::Lessons(LevelOptions { level, pack: file }) => {
                pack = read_pack(file)?;
                if level.is_some() || no_menus {
                    Start::LevelOf(GameKind::Mines, level)
                } else {
                    Start::LevelsOf(GameKind::Mines)
                }
            }
            Self::Arcade { seed: chosen } => {
                seed = chosen;
                Start::Arcade
            }
            Self::Race { name, rivals, items, listen, server, command } => {
                name.iter().try_for_each(|name| config.set("ui.player_name", name))?;
                network = Network { listen, server, secret: String::new() };
                let mut choose = |game: Box<GameCommand>| {
                    seed = game.seed().map(String::from);
                    match game.apply(&mut config)? {
                        Start::Link => Ok(GameKind::Link),
                        Start::Mines if items => Err(Failure::from(say!("battle.only-link"))),
                        Start::Mines => Ok(GameKind::Mines),
                        _ => Err(Failure::from(say!("race.no-board-file"))),
                    }
                };
                match command {
                    RaceCommand::Host(game) if items => choose(game).map(|_| Start::HostBattle)?,
                    RaceCommand::Solo(game) if items => {
                        choose(game).map(|_| Start::SoloBattle { rivals })?
                    }
                    RaceCommand::Join { .. } if items => {
                        return Err(say!("battle.host-decides").into());
                    }
                    RaceCommand::Host(game) => Start::HostRace(choose(game)?),
                    RaceCommand::Join { url } => Start::JoinRace(url),
                    RaceCommand::Solo(game) => Start::SoloRace { game: choose(game)?, rivals },
                }
            }
            Self::Daily { game } => Start::Daily(game.into()),
            Self::Puzzles { game, today: true, .. } => Start::PuzzleOfTheDay(game.into()),
            Self::Puzzles { game, level: None, .. } if !no_menus => Start::Puzzles(game.into()),
            Self::Puzzles { game, level, .. } => Start::Puzzle(game.into(), level),
            Self::Open { code } => Start::Code(code),
        };
        let mut setup = impersonal_setup(config, seed.as_deref().unwrap_or(default_seed))?;
        (setup.is_seed_chosen, setup.pack, setup.network) = (seed.is_some(), pack, network);
        Ok((setup, start))
    }
}

/// The start for any other command, or for none.
fn other_start(command: Option<Command>, no_menus: bool) -> Result<Start, Phrase> {
    Ok(match command {
        Some(Command::Resume) => Start::Resume,
        Some(Command::Replay { file: None, .. }) => Start::ReplayLast,
        Some(Command::Replay { file: Some(path), .. }) => Start::Replay {
            file: files::read(&path, GAME_LIMIT)?,
            path: path.display().to_string(),
        },
        _ if no_menus => Start::Link,
        _ => Start::Menu,
    })
}

/// A setup that depends on `config` and the theme that it names, and on nothing else.
pub fn impersonal_setup(config: Config, seed: &str) -> Result<Setup, Phrase> {
    let theme = config
        .theme_file()
        .map(|path| Theme::parse(&files::read_text(&path)?, &path))
        .transpose()?;
    let mut setup = Setup::new(config, seed);
    setup.theme = theme;
    Ok(setup)
}
