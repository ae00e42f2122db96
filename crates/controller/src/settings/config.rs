//! The settings in force.

use std::path::PathBuf;

use lianlian_core::{Cell, Seed, link, mines};

use super::keymap::Keymap;
use crate::api::budgets;
use crate::games::mines::Mines;
use crate::games::seam::{Chosen, Configure, is_theme_file};
use crate::games::{GameKind, Options, Rules};
use crate::text::Language;

/// The settings in force. Layers are merged in turn, and the later one wins.
///
/// ```
/// use lianlian_controller::Config;
///
/// let mut config = Config::default();
/// config.merge("[link]\nwidth = 6\nheight = 4", "config.toml".as_ref())?;
/// config.set("link.height", "8")?;
/// config.check()?;
/// assert_eq!(config.link_recipe().shape.size().to_string(), "6x8");
/// # Ok::<(), lianlian_controller::Phrase>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub(crate) games: Options,
    pub(crate) ui: Ui,
    pub(crate) keys: Keymap,
    pub(crate) chosen: Chosen,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ui {
    pub calm: bool,
    pub text_scale: f64,
    pub rulers: bool,
    pub long_press: f64,
    pub language: String,
    pub theme: String,
    pub tiles: String,
    pub tile_folder: String,
    pub ascii: bool,
    pub animation: bool,
    pub sound: bool,
    pub volume: u32,
    pub player_name: String,
}

impl Default for Ui {
    fn default() -> Self {
        Self {
            language: "auto".into(),
            theme: "auto".into(),
            calm: false,
            text_scale: 1.0,
            rulers: false,
            long_press: 0.4,
            tiles: "auto".into(),
            tile_folder: String::new(),
            ascii: false,
            animation: true,
            sound: true,
            volume: 60,
            player_name: String::new(),
        }
    }
}

impl Config {
    pub(crate) fn rules(&self, game: GameKind) -> Rules {
        self.games.rules(game, &self.chosen)
    }

    /// These settings, with the values that a game would really use.
    pub(crate) fn in_force(&self) -> Self {
        Self { games: self.games.in_force(&self.chosen), ..self.clone() }
    }

    /// Takes the shift and border that a board file's header sets.
    pub fn set_board_headers(&mut self, file: &link::BoardFile) {
        self.games.link.rules = self.games.link.rules.clone().under_header(file);
    }

    /// How the next Link game will be dealt. A random map needs [`link_recipe_for`](Self::link_recipe_for).
    pub fn link_recipe(&self) -> link::Recipe {
        self.link_recipe_for(Seed::new(""))
    }

    /// How a Link game will be dealt from `seed`, which chooses a random map.
    pub fn link_recipe_for(&self, seed: Seed) -> link::Recipe {
        self.in_force().games.link.rules.drawn(seed).recipe(None)
    }

    /// How the next Mines game will be dealt.
    pub fn mines_recipe(&self) -> mines::Recipe {
        Mines::rules(&self.games.mines).recipe()
    }

    /// The mines that it would get, at the grade that is set.
    pub fn deal_mines(&self, first: Cell, seed: Seed) -> Result<mines::Layout, mines::Error> {
        Mines::rules(&self.games.mines).lay(first, seed, &mut budgets::mines_deal())
    }

    /// The language to speak where the system's locale is `locale`.
    pub fn language(&self, locale: &str) -> Language {
        Language::for_locale(if self.ui.language == "auto" { locale } else { &self.ui.language })
    }

    /// The name that the player has chosen, which may be empty. An exported game carries this, and
    /// never the login name.
    pub fn player_name(&self) -> &str {
        &self.ui.player_name
    }

    /// The player's own theme file, if `ui.theme` names one.
    pub fn theme_file(&self) -> Option<PathBuf> {
        is_theme_file(&self.ui.theme).then(|| self.path("ui.theme", &self.ui.theme))
    }

    pub(crate) fn tile_folder(&self) -> Option<PathBuf> {
        (!self.ui.tile_folder.is_empty()).then(|| self.path("ui.tile_folder", &self.ui.tile_folder))
    }

    fn path(&self, key: &str, named: &str) -> PathBuf {
        let place = self.chosen.get(key).and_then(Option::as_ref);
        place.map_or_else(|| named.into(), |place| place.resolve(named))
    }
}
