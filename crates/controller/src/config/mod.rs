//! The settings, and the layers that they are read from.

mod keymap;
mod presets;
pub(crate) mod schema;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use lianlian_core::{Grid, link, mines};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Value;
use toml::de::{DeTable, DeValue};

pub(crate) use self::keymap::Keymap;
use self::schema::Setting;
use crate::rules::{LinkRules, MinesRules, Rules};
use crate::toml_file::{self, Place};
use crate::{Action, GameKind, Language, Phrase, say};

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
    pub(crate) link: LinkRules,
    pub(crate) warn_dead_end: bool,
    pub(crate) mines: MinesRules,
    pub(crate) question_marks: bool,
    pub(crate) ui: Ui,
    pub(crate) keys: Keymap,
    /// The keys that the player set, each with its line, or with `None` if it was set directly.
    chosen: HashMap<String, Option<Place>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ui {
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
            theme: "dark".into(),
            tiles: "pictures".into(),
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
    /// The first layer: the `config/config.toml` that was built into the program.
    pub fn embedded() -> Result<Self, Phrase> {
        let mut config = Self::default();
        config.merge(lianlian_config::TEXT, Path::new("config/config.toml"))?;
        config.chosen.clear();
        Ok(config)
    }

    /// The embedded file with every key commented out, as the start of a player's own.
    pub fn template() -> String {
        let is_key = |line: &str| !line.is_empty() && !line.starts_with(['#', '[']);
        let lines = lianlian_config::TEXT.lines();
        lines.map(|line| format!("{}{line}\n", if is_key(line) { "# " } else { "" })).collect()
    }

    /// Lays the file at `path`, whose content is `text`, over these settings.
    pub fn merge(&mut self, text: &str, path: &Path) -> Result<(), Phrase> {
        let table = DeTable::parse(text).map_err(|error| toml_file::explain(&error, text, path))?;
        self.merge_table("", table.get_ref(), text, path)
    }

    fn merge_table(
        &mut self,
        prefix: &str,
        table: &DeTable,
        text: &str,
        path: &Path,
    ) -> Result<(), Phrase> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        for (name, value) in entries {
            let key = format!("{prefix}{}", name.get_ref());
            let place = Place::new(path, text, name.span().start);
            match value.get_ref() {
                DeValue::Table(table) if schema::TABLES.contains(&&*key) => {
                    self.merge_table(&format!("{key}."), table, text, path)?;
                }
                _ => {
                    let value = Value::deserialize(value.clone().into_deserializer())
                        .map_err(|error| toml_file::explain(&error, text, path))?;
                    self.assign(&key, &value).map_err(|problem| place.blame(problem))?;
                    self.chosen.insert(key, Some(place));
                }
            }
        }
        Ok(())
    }

    /// Sets one key, such as `link.shift`, to a value as it would be typed after a flag.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Phrase> {
        self.assign(key, &Setting::find(key)?.allowed.read(value))
    }

    /// Takes the shift and border that a board file's header sets.
    pub fn set_board_headers(&mut self, file: &link::BoardFile) {
        self.link.shift = file.shift.unwrap_or(self.link.shift);
        self.link.border = file.border.unwrap_or(self.link.border);
    }

    pub(crate) fn assign(&mut self, key: &str, value: &Value) -> Result<(), Phrase> {
        Setting::find(key)?.write(self, value)?;
        self.chosen.insert(key.to_owned(), None);
        Ok(())
    }

    /// Checks that the keys agree with each other. Call it after the last layer.
    pub fn check(&self) -> Result<(), Phrase> {
        let Some((keys, problem)) = self.disagreement() else { return Ok(()) };
        // The first of those keys that a file set is the likeliest place to mend it.
        Err(match keys.iter().find_map(|key| Some((key, self.chosen.get(key)?.as_ref()?))) {
            Some((key, place)) => place.blame(say!("error.about", subject = key, problem)),
            None => problem,
        })
    }

    /// Keys whose values do not go together, and why.
    pub(crate) fn disagreement(&self) -> Option<(Vec<String>, Phrase)> {
        let sizing = |game| presets::sizing_keys(game).iter().map(|&key| key.into()).collect();
        if let Err(problem) = self.link_recipe().check() {
            return Some((sizing(GameKind::Link), problem.into()));
        }
        if let Err(problem) = self.mines_recipe().check() {
            return Some((sizing(GameKind::Mines), problem.into()));
        }
        let (key, actions) = self.keys.conflict()?;
        let [first, second] = actions.map(Action::label);
        let problem = say!("error.key-conflict", key = key.to_string(), first, second);
        Some((actions.map(|action| format!("keys.{}", action.name())).into(), problem))
    }

    /// How the next Link game will be dealt.
    pub fn link_recipe(&self) -> link::Recipe {
        self.link_rules().recipe(None)
    }

    /// How the next Mines game will be dealt.
    pub fn mines_recipe(&self) -> mines::Recipe {
        self.mines.recipe()
    }

    pub(crate) fn link_rules(&self) -> LinkRules {
        self.link_rules_for(None)
    }

    /// The rules for a board of `shape`, or else of the size that is set.
    pub(crate) fn link_rules_for(&self, shape: Option<&Grid<link::Square>>) -> LinkRules {
        let mut rules = self.link.clone();
        if let Some(size) = shape.map(Grid::size) {
            (rules.width, rules.height) = (size.width() as u32, size.height() as u32);
        }
        if !self.chosen.contains_key("link.kinds") {
            rules.kinds = rules.kinds.min(rules.recipe(shape).pairs() as u32).max(1);
        }
        // Relaxed play lifts the limits of a config file, but a flag is never ignored.
        let is_lifted = |key| rules.time_limit == 0 && self.chosen.get(key) != Some(&None);
        let hints = rules.hints.filter(|_| !is_lifted("link.hints"));
        let shuffles = rules.shuffles.filter(|_| !is_lifted("link.shuffles"));
        LinkRules { hints, shuffles, ..rules }
    }

    pub(crate) fn rules(&self, game: GameKind) -> Rules {
        match game {
            GameKind::Link => Rules::Link(self.link_rules()),
            GameKind::Mines => Rules::Mines(self.mines.clone()),
        }
    }

    /// The language to speak where the system's locale is `locale`.
    pub fn language(&self, locale: &str) -> Language {
        Language::for_locale(if self.ui.language == "auto" { locale } else { &self.ui.language })
    }

    /// The player's own theme file, if `ui.theme` names one.
    pub fn theme_file(&self) -> Option<PathBuf> {
        schema::is_theme_file(&self.ui.theme).then(|| self.path("ui.theme", &self.ui.theme))
    }

    pub(crate) fn tile_folder(&self) -> Option<PathBuf> {
        (!self.ui.tile_folder.is_empty()).then(|| self.path("ui.tile_folder", &self.ui.tile_folder))
    }

    fn path(&self, key: &str, named: &str) -> PathBuf {
        let place = self.chosen.get(key).and_then(Option::as_ref);
        place.map_or_else(|| named.into(), |place| place.resolve(named))
    }

    /// These settings, with the values that a game would really use.
    pub(crate) fn in_force(&self) -> Self {
        Self { link: self.link_rules(), ..self.clone() }
    }

    /// Every setting, as a config file.
    pub fn to_toml(&self) -> String {
        let in_force = self.in_force();
        let table = |table: &str| {
            let line =
                |setting: &Setting| format!("{} = {}\n", setting.name(), setting.read(&in_force));
            format!("[{table}]\n{}", Setting::in_table(table).map(line).collect::<String>())
        };
        schema::TABLES.map(table).join("\n")
    }
}
