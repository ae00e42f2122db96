//! The settings in force, the look that follows from them, and the preset last played.

use std::collections::HashMap;

use super::library::Library;
use super::look_override::LookOverride;
use crate::api::{Look, Theme, TileSet};
use crate::formats::lines::{Versioned, to_line};
use crate::formats::notes::LastPreset;
use crate::games::GameKind;
use crate::say;
use crate::settings::{Config, Setting};
use crate::text::{Language, Phrase};

pub(crate) struct Preferences {
    config: Config,
    look: Look,
    look_override: LookOverride,
    /// For each game that has had one, the last config in which its board was no preset.
    customs: HashMap<&'static str, Config>,
    /// The config as the program began with it.
    launched_with: Config,
    /// The games whose options the player has met in this run, so that no older preset applies.
    recalled: Vec<GameKind>,
    own_theme: Option<Theme>,
    locale: String,
    user: String,
    /// Whether the frontend has no font for Chinese.
    english_only: bool,
}

impl Preferences {
    pub(crate) fn new(
        config: Config,
        own_theme: Option<Theme>,
        locale: String,
        user: String,
    ) -> Self {
        let look =
            look(&config, own_theme.as_ref(), config.language(&locale), LookOverride::default());
        let launched_with = config.clone();
        Self {
            config,
            look,
            look_override: LookOverride::default(),
            customs: HashMap::new(),
            launched_with,
            recalled: Vec::new(),
            own_theme,
            locale,
            user,
            english_only: false,
        }
    }

    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    pub(crate) fn look(&self) -> &Look {
        &self.look
    }

    pub(crate) fn player_name(&self) -> Option<&str> {
        [&*self.config.ui.player_name, &self.user].into_iter().find(|name| !name.is_empty())
    }

    /// As far as the settings let it: letters and the player's own pictures begin at the first.
    pub(crate) fn look_override(&self) -> LookOverride {
        let Look { tiles, tile_folder, ascii, .. } = &self.look;
        let is_in_order = *ascii || *tiles == TileSet::ASCII || tile_folder.is_some();
        LookOverride {
            first_face: if is_in_order { 0 } else { self.look_override.first_face },
            ..self.look_override
        }
    }

    pub(crate) fn set_look_override(&mut self, look_override: LookOverride) {
        if std::mem::replace(&mut self.look_override, look_override) != look_override {
            self.look =
                look(&self.config, self.own_theme.as_ref(), self.look.language, look_override);
        }
    }

    /// The settings in force, with the board of `game` as it last was when it was no preset.
    pub(crate) fn custom(&self, game: GameKind) -> Option<Config> {
        let is_custom = self.config.preset(game).is_none();
        let source = if is_custom { &self.config } else { self.customs.get(game.name())? };
        let mut config = self.config.clone();
        config.copy_board(game, source).ok().map(|()| config)
    }

    pub(crate) fn set(&mut self, config: Config) {
        let language =
            if self.english_only { Language::English } else { config.language(&self.locale) };
        self.look = look(&config, self.own_theme.as_ref(), language, self.look_override);
        let changed =
            GameKind::ALL.iter().filter(|&&game| config.rules(game) != self.config.rules(game));
        self.recalled
            .extend(changed.filter(|game| !self.recalled.contains(game)).collect::<Vec<_>>());
        for &game in GameKind::ALL.iter().filter(|&&game| self.config.preset(game).is_none()) {
            self.customs.insert(game.name(), self.config.clone());
        }
        self.config = config;
    }

    pub(crate) fn keep_to_english(&mut self) {
        self.english_only = true;
        self.set(self.config.clone());
    }

    /// Writes these keys, as they now stand, to the player's config file.
    pub(crate) fn save(&self, keys: &[&str], library: &Library) -> Result<(), Phrase> {
        // The number of kinds is saved as it has shrunk, but a lifted limit as it was set.
        let (set, in_force) = (&self.config, self.config.in_force());
        let value = |&key: &&str| {
            let setting = Setting::find(key)?;
            let config = if setting.saved_with().len() > 1 { &in_force } else { set };
            Ok((&*setting.key, setting.read(config).to_string()))
        };
        let settings: Vec<_> = keys.iter().map(value).collect::<Result<_, Phrase>>()?;
        library
            .store()
            .save_settings(&settings)
            .map_err(|problem| say!("settings.not-saved", problem))
    }

    /// Takes up the preset that an earlier run left off with, unless the config has changed since.
    pub(crate) fn recall_preset(&mut self, game: GameKind, library: &Library) {
        let last = library.last_preset(game).filter(|last| last.config == self.checksum(game));
        let mut config = self.config.clone();
        if let Some(preset) =
            last.and_then(|last| last.preset).filter(|_| !self.recalled.contains(&game))
            && config.preset(game) != Some(&preset)
            && config.set_preset(game, &preset).and_then(|()| config.check()).is_ok()
        {
            self.set(config);
        }
    }

    pub(crate) fn remember_preset(&self, game: GameKind, library: &mut Library) {
        let preset = self.config.preset(game).map(String::from);
        let now =
            LastPreset { version: LastPreset::VERSION, game, preset, config: self.checksum(game) };
        if library.last_preset(game).as_ref() != Some(&now) {
            library.note(LastPreset::FILE_NAME.into(), &now);
        }
    }

    fn checksum(&self, game: GameKind) -> u32 {
        crc32fast::hash(&to_line(&self.launched_with.rules(game)))
    }
}

fn look(
    config: &Config,
    own_theme: Option<&Theme>,
    language: Language,
    look_override: LookOverride,
) -> Look {
    let ui = &config.ui;
    let theme = Theme::built_in(&ui.theme)
        .or_else(|| own_theme.cloned())
        .or_else(|| Theme::built_in("dark"));
    Look {
        language,
        theme: theme.expect("a test reads the embedded themes"),
        tiles: TileSet::built_in(&ui.tiles).or(look_override.tiles).unwrap_or(TileSet::PICTURES),
        is_tile_set_chosen: TileSet::built_in(&ui.tiles).is_some(),
        scenery: look_override.scenery,
        tile_folder: config.tile_folder(),
        animation: ui.animation,
        volume: if ui.sound { ui.volume as f32 / 100.0 } else { 0.0 },
        ascii: ui.ascii,
    }
}
