//! The settings, the boards chosen over them, and the look that follows.

use super::library::Library;
use crate::api::{Look, LookOverride, Theme, TileSet};
use crate::formats::lines::{Versioned, to_line};
use crate::formats::notes::BoardChoice;
use crate::games::GameKind;
use crate::say;
use crate::settings::{Config, Setting};
use crate::text::{Language, Phrase};

pub(crate) struct Preferences {
    /// As files, flags and the settings screen have them. No card or custom board changes them.
    settings: Config,
    /// For each game.
    choices: Vec<BoardChoice>,
    /// The settings with those choices.
    config: Config,
    look: Look,
    look_override: LookOverride,
    own_theme: Option<Theme>,
    locale: String,
    user: String,
    /// Whether the frontend has no font for Chinese.
    english_only: bool,
    is_system_light: bool,
}

impl Preferences {
    pub(crate) fn new(
        settings: Config,
        own_theme: Option<Theme>,
        locale: String,
        user: String,
        library: &Library,
    ) -> Self {
        let choice = |&game: &GameKind| {
            let (config, last) = (checksum(&settings, game), library.board_choice(game));
            let preset = last.clone().filter(|last| last.config == config).and_then(|it| it.preset);
            let custom = last.map(|last| last.custom).unwrap_or_default();
            BoardChoice { version: BoardChoice::VERSION, game, preset, custom, config }
        };
        let asked = LookOverride::default();
        let mut preferences = Self {
            choices: GameKind::ALL.iter().map(choice).collect(),
            config: settings.clone(),
            look: look(&settings, own_theme.as_ref(), Language::English, asked, false),
            settings,
            look_override: asked,
            own_theme,
            locale,
            user,
            english_only: false,
            is_system_light: false,
        };
        preferences.apply();
        preferences
    }

    /// Works out the config and the look anew.
    fn apply(&mut self) {
        let with_choice = |config: Config, choice: &BoardChoice| {
            with_card(&config, choice, choice.preset.as_deref()).unwrap_or(config)
        };
        self.config = self.choices.iter().fold(self.settings.clone(), with_choice);
        let language =
            if self.english_only { Language::English } else { self.config.language(&self.locale) };
        self.look = look(
            &self.config,
            self.own_theme.as_ref(),
            language,
            self.look_override,
            self.is_system_light,
        );
    }

    pub(crate) fn keep_to_english(&mut self) {
        self.english_only = true;
        self.apply();
    }

    pub(crate) fn follow_system(&mut self, is_light: bool) {
        self.is_system_light = is_light;
        self.apply();
    }

    /// A preset's or a map's name, [`BoardChoice::CUSTOM`], or `None` for the board of the settings.
    pub(crate) fn chosen_card(&self, game: GameKind) -> Option<&str> {
        self.choices[game as usize].preset.as_deref()
    }

    /// The settings as choosing that card would make them, if it can be chosen.
    pub(crate) fn card(&self, game: GameKind, card: Option<&str>) -> Option<Config> {
        with_card(&self.settings, &self.choices[game as usize], card)
    }

    /// Puts a card in force, for this run of the program.
    pub(crate) fn choose(&mut self, game: GameKind, card: Option<&str>) {
        self.choices[game as usize].preset = card.map(String::from);
        self.apply();
    }

    /// Puts the board of `config` in force: as the card that gives it, or else as the custom one.
    pub(crate) fn choose_custom(&mut self, game: GameKind, config: &Config) {
        let changes = |config: &Config| config.changes(game, &self.settings);
        let gives_it = |card: &Option<&str>| {
            self.card(game, *card).is_some_and(|it| changes(&it) == changes(config))
        };
        let card = [config.preset(game), None].into_iter().find(gives_it);
        if card.is_none() {
            self.choices[game as usize].custom = changes(config);
        }
        self.choose(game, card.unwrap_or(Some(BoardChoice::CUSTOM)));
    }

    /// Keeps the card in force for later runs.
    pub(crate) fn remember_choice(&self, game: GameKind, library: &mut Library) {
        let config = checksum(&self.settings, game);
        let choice = BoardChoice { config, ..self.choices[game as usize].clone() };
        if library.board_choice(game).as_ref() != Some(&choice) {
            library.note(BoardChoice::FILE_NAME.into(), &choice);
        }
    }

    /// Takes `keys` from `changed` into the settings and the player's file. They overrule any card.
    pub(crate) fn change(
        &mut self,
        changed: &Config,
        keys: &[&str],
        library: &mut Library,
    ) -> Result<(), Phrase> {
        let (mut settings, mut lines, mut game) = (self.settings.clone(), Vec::new(), None);
        settings.keys = changed.keys.clone();
        for &key in keys {
            let (setting, is_binding) = (Setting::find(key)?, key.starts_with("keys."));
            let value = changed.value_to_save(setting);
            if !is_binding {
                settings.assign(key, &value)?;
            }
            lines.push((key, value.to_string()));
            game = setting.game();
        }
        settings.disagreement().map_or(Ok(()), |(_, problem)| Err(problem))?;
        self.settings = settings;
        if let Some(game) = game {
            let choice = &mut self.choices[game as usize];
            if keys.iter().any(|key| game.board_keys().contains(key)) {
                choice.preset = None;
            } else if choice.preset.as_deref() == Some(BoardChoice::CUSTOM) {
                choice.custom.retain(|key, _| !keys.contains(&&**key));
            }
            self.remember_choice(game, library);
        }
        self.apply();
        library.store().save_settings(&lines).map_err(|problem| say!("settings.not-saved", problem))
    }

    pub(crate) fn settings(&self) -> &Config {
        &self.settings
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

    /// What the screen asks for, but letters and the player's own pictures begin at the first face.
    pub(crate) fn look_override(&self) -> LookOverride {
        let Look { tiles, tile_folder, ascii, .. } = &self.look;
        let is_in_order = *ascii || *tiles == TileSet::ASCII || tile_folder.is_some();
        LookOverride {
            first_face: if is_in_order { 0 } else { self.look_override.first_face },
            ..self.look_override
        }
    }

    pub(crate) fn set_look_override(&mut self, asked: LookOverride) {
        if std::mem::replace(&mut self.look_override, asked) != asked {
            self.look = look(
                &self.config,
                self.own_theme.as_ref(),
                self.look.language,
                asked,
                self.is_system_light,
            );
        }
    }
}

fn with_card(config: &Config, choice: &BoardChoice, card: Option<&str>) -> Option<Config> {
    match card {
        None => Some(config.clone()),
        Some(BoardChoice::CUSTOM) => {
            config.with_changes(&choice.custom).filter(|_| !choice.custom.is_empty())
        }
        Some(name) => {
            config.with_preset(choice.game, name).or_else(|| config.with_map(choice.game, name))
        }
    }
}

fn checksum(settings: &Config, game: GameKind) -> u32 {
    crc32fast::hash(&to_line(&settings.rules(game)))
}

fn look(
    config: &Config,
    own_theme: Option<&Theme>,
    language: Language,
    asked: LookOverride,
    is_system_light: bool,
) -> Look {
    let ui = &config.ui;
    let of_the_system = if is_system_light { "light" } else { "dark" };
    let theme = Theme::built_in(if ui.theme == "auto" { of_the_system } else { &ui.theme })
        .or_else(|| own_theme.cloned())
        .or_else(|| Theme::built_in("dark"));
    Look {
        language,
        theme: theme.expect("a test reads the embedded themes"),
        tiles: TileSet::built_in(&ui.tiles)
            .or(ui.calm.then_some(TileSet::SHAPES))
            .or(asked.tiles)
            .unwrap_or(TileSet::PICTURES),
        is_tile_set_chosen: TileSet::built_in(&ui.tiles).is_some(),
        scenery: asked.scenery,
        tile_folder: config.tile_folder(),
        animation: ui.animation && !ui.calm,
        is_calm: ui.calm,
        text_scale: ui.text_scale as f32,
        rulers: ui.rulers,
        long_press: ui.long_press as f32 * if ui.calm { 2.5 } else { 1.0 },
        volume: if ui.sound { ui.volume as f32 / 100.0 } else { 0.0 },
        ascii: ui.ascii,
    }
}
