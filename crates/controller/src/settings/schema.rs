//! The one list of settings, which serves files, flags, forms and `config show`.

use std::sync::LazyLock;

use toml::Value;

use super::config::Config;
use super::keymap::Keymap;
use crate::api::{Action, Key};
use crate::games::GameKind;
use crate::games::seam::{self, Allowed, Unit, setting};
use crate::say;
use crate::text::{Phrase, suggest};

pub(crate) type Setting = seam::Setting<Config>;

pub(crate) const LONGEST_NAME: usize = 32;

static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    use Allowed::{Name, Number, Switch, Text, Theme, Whole};
    let names = |assets: &[(&'static str, &str)]| assets.iter().map(|&(name, _)| name).collect();
    let of_games = GameKind::ALL.iter().flat_map(|game| game.settings());
    let of_games = of_games
        .map(|setting| setting.within(|config: &Config| &config.games, |config| &mut config.games));
    let of_ui = [
        setting!("ui.language", Config => ui.language, Name(vec!["auto", "en", "zh"])),
        setting!("ui.calm", Config => ui.calm, Switch),
        setting!("ui.text_scale", Config => ui.text_scale, Number { min: 1.0, max: 2.0, step: 0.25 })
            .counting(Unit::Share),
        setting!("ui.theme", Config => ui.theme, Theme([vec!["auto"], names(&lianlian_assets::THEMES)].concat())),
        setting!("ui.tiles", Config => ui.tiles, Name([vec!["auto"], names(&lianlian_assets::TILE_SETS)].concat())),
        setting!("ui.tile_folder", Config => ui.tile_folder, Text { longest: 400 }),
        setting!("ui.rulers", Config => ui.rulers, Switch),
        setting!("ui.long_press", Config => ui.long_press, Number { min: 0.1, max: 3.0, step: 0.1 })
            .counting(Unit::Seconds),
        setting!("ui.ascii", Config => ui.ascii, Switch),
        setting!("ui.animation", Config => ui.animation, Switch),
        setting!("ui.sound", Config => ui.sound, Switch),
        setting!("ui.volume", Config => ui.volume, Whole { min: 0, max: 100, step: 10 })
            .counting(Unit::Percent),
        setting!("ui.player_name", Config => ui.player_name, Text { longest: LONGEST_NAME }),
    ];
    of_games.chain(of_ui).chain(Action::ALL.iter().copied().map(binding)).collect()
});

/// The tables of the config, in its order.
pub(crate) static TABLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut tables: Vec<_> = SETTINGS.iter().map(|setting| split(&setting.key).0.into()).collect();
    tables.dedup();
    tables
});

fn binding(action: Action) -> Setting {
    Setting::new(
        format!("keys.{}", action.name()),
        Allowed::Keys(action),
        move |config| {
            config.keys.keys(action).iter().map(Key::to_string).collect::<Vec<_>>().into()
        },
        move |config, value| read_keys(value).map(|keys| config.keys.bind(action, keys)),
    )
}

fn read_keys(value: &Value) -> Option<Vec<Key>> {
    const MOST: usize = 8;
    let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let key =
        |name: &Value| Key::from_name(name.as_str()?).filter(|key| !Keymap::RESERVED.contains(key));
    names.iter().map(key).collect::<Option<Vec<_>>>().filter(|keys| keys.len() <= MOST)
}

impl Setting {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        SETTINGS.iter()
    }

    pub(crate) fn in_table(table: &str) -> impl Iterator<Item = &'static Self> {
        SETTINGS.iter().filter(move |setting| split(&setting.key).0 == table)
    }

    pub(crate) fn find(key: &str) -> Result<&'static Self, Phrase> {
        SETTINGS.iter().find(|setting| setting.key == key).ok_or_else(|| {
            let (table, name) = split(key);
            let mut allowed: Vec<_> = Self::in_table(table).map(Self::name).collect();
            allowed.extend(
                TABLES.iter().map(|key| split(key)).filter(|key| key.0 == table).map(|key| key.1),
            );
            // A right name in the wrong table is a likelier slip than a misspelling.
            let misplaced = SETTINGS.iter().find(|setting| setting.name() == name);
            let advice = misplaced.map(|setting| say!("error.did-you-mean", name = &setting.key));
            let problem = say!("error.unknown-key", key, allowed = allowed.join(", "));
            problem.then(advice.or_else(|| suggest(name, allowed)))
        })
    }

    /// The key without its table.
    pub(crate) fn name(&self) -> &str {
        split(&self.key).1
    }

    /// The game whose setting this is.
    pub(crate) fn game(&self) -> Option<GameKind> {
        GameKind::ALL.iter().copied().find(|game| self.key.split('.').next() == Some(game.name()))
    }
}

fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('.').unwrap_or(("", key))
}
