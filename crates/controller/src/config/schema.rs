//! The one list of settings, which serves files, flags, forms and `config show`.

use std::sync::LazyLock;

use lianlian_core::link::{self, Difficulty, Shift};
use lianlian_core::mines::FirstClick;
use toml::Value;

use super::{Config, Keymap};
use crate::rules::Allowance;
use crate::words::{is_unsafe, suggest};
use crate::{Action, Key, Phrase, TileSet, say};

pub(crate) const TABLES: [&str; 5] = ["link", "link.scoring", "mines", "ui", "keys"];
pub(crate) const UNLIMITED: &str = "unlimited";
pub(crate) const MAX_ALLOWANCE: i64 = 9999;

/// A key of the config.
pub(crate) struct Setting {
    pub key: String,
    pub allowed: Allowed,
    get: Box<dyn Fn(&Config) -> Value + Send + Sync>,
    set: Box<Setter>,
}

/// Gives `None` for a value of the wrong type.
type Setter = dyn Fn(&mut Config, &Value) -> Option<()> + Send + Sync;

/// The values that a setting takes. `step` is how far an arrow moves one in a form.
pub(crate) enum Allowed {
    Whole {
        min: i64,
        max: i64,
        step: i64,
    },
    /// Seconds, where 0 is no limit.
    TimeLimit,
    Number {
        max: f64,
        step: f64,
    },
    Switch,
    Allowance,
    Name(Vec<&'static str>),
    /// One of these names, or a theme file.
    Theme(Vec<&'static str>),
    Text {
        longest: usize,
    },
    Keys(Action),
}

static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    macro_rules! setting {
        ($key:literal, $($field:ident).+, $allowed:expr) => {
            Setting {
                key: $key.into(),
                allowed: $allowed,
                get: Box::new(|config| config.$($field).+.to_value()),
                set: Box::new(|config, value| Field::from_value(value).map(|new| config.$($field).+ = new)),
            }
        };
    }
    use Allowed::{Name, Number, Switch, Text, Theme, TimeLimit};
    let count = |max: usize| Allowed::Whole { min: 1, max: max as i64, step: 1 };
    let points = |step| Allowed::Whole { min: 0, max: 1_000_000, step };
    let names = |assets: &[(&'static str, &str)]| assets.iter().map(|&(name, _)| name).collect();
    let mut settings = vec![
        setting!("link.width", link.width, count(link::MAX_SIDE)),
        setting!("link.height", link.height, count(link::MAX_SIDE)),
        setting!("link.kinds", link.kinds, count(TileSet::FACES)),
        setting!("link.fill", link.fill, Number { max: 1.0, step: 0.05 }),
        setting!("link.shift", link.shift, Name(Shift::ALL.map(Shift::name).into())),
        setting!("link.border", link.border, Switch),
        setting!(
            "link.difficulty",
            link.difficulty,
            Name(Difficulty::ALL.map(Difficulty::name).into())
        ),
        setting!("link.time_limit", link.time_limit, TimeLimit),
        setting!("link.hints", link.hints, Allowed::Allowance),
        setting!("link.shuffles", link.shuffles, Allowed::Allowance),
        setting!("link.warn_dead_end", warn_dead_end, Switch),
        setting!("link.scoring.pair_points", link.scoring.pair_points, points(5)),
        setting!(
            "link.scoring.combo_window",
            link.scoring.combo_window,
            Number { max: 3600.0, step: 0.5 }
        ),
        setting!("link.scoring.combo_cap", link.scoring.combo_cap, count(1000)),
        setting!(
            "link.scoring.time_per_pair",
            link.scoring.time_per_pair,
            Number { max: 3600.0, step: 0.5 }
        ),
        setting!("link.scoring.hint_cost", link.scoring.hint_cost, points(5)),
        setting!("link.scoring.shuffle_cost", link.scoring.shuffle_cost, points(5)),
        setting!("link.scoring.time_bonus", link.scoring.time_bonus, points(1)),
        setting!("mines.width", mines.width, count(255)),
        setting!("mines.height", mines.height, count(255)),
        setting!("mines.mines", mines.mines, count(255 * 255)),
        setting!("mines.no_guess", mines.no_guess, Switch),
        setting!(
            "mines.first_click",
            mines.first_click,
            Name(FirstClick::ALL.map(FirstClick::name).into())
        ),
        setting!("mines.even_spread", mines.even_spread, Switch),
        setting!("mines.win_by_flags", mines.win_by_flags, Switch),
        setting!("mines.question_marks", question_marks, Switch),
        setting!("mines.time_limit", mines.time_limit, TimeLimit),
        setting!("ui.language", ui.language, Name(vec!["auto", "en", "zh"])),
        setting!("ui.theme", ui.theme, Theme(names(&lianlian_assets::THEMES))),
        setting!("ui.tiles", ui.tiles, Name(names(&lianlian_assets::TILE_SETS))),
        setting!("ui.tile_folder", ui.tile_folder, Text { longest: 400 }),
        setting!("ui.ascii", ui.ascii, Switch),
        setting!("ui.animation", ui.animation, Switch),
        setting!("ui.sound", ui.sound, Switch),
        setting!("ui.volume", ui.volume, Allowed::Whole { min: 0, max: 100, step: 10 }),
        setting!("ui.player_name", ui.player_name, Text { longest: 32 }),
    ];
    settings.extend(Action::ALL.iter().map(|&action| Setting {
        key: format!("keys.{}", action.name()),
        allowed: Allowed::Keys(action),
        get: Box::new(move |config| config.keys.keys(action).to_vec().to_value()),
        set: Box::new(move |config, value| {
            Field::from_value(value).map(|keys| config.keys.bind(action, keys))
        }),
    }));
    settings
});

impl Setting {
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

    pub(crate) fn read(&self, config: &Config) -> Value {
        (self.get)(config)
    }

    pub(super) fn write(&self, config: &mut Config, value: &Value) -> Result<(), Phrase> {
        self.allowed.admits(value).then(|| (self.set)(config, value)).flatten().ok_or_else(|| {
            let allowed = self.allowed.describe();
            let problem =
                say!("error.bad-value", key = &self.key, value = value.to_string(), allowed);
            problem.then(value.as_str().and_then(|typed| suggest(typed, self.allowed.names())))
        })
    }
}

fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('.').unwrap_or(("", key))
}

pub(super) fn is_theme_file(theme: &str) -> bool {
    theme.ends_with(".toml")
}

impl Allowed {
    pub(crate) const LONGEST_TIME: i64 = 86_400;

    fn admits(&self, value: &Value) -> bool {
        let within =
            |min, max| value.as_integer().is_some_and(|whole| (min..=max).contains(&whole));
        let text = value.as_str().filter(|text| !text.contains(is_unsafe));
        let is_named = text.is_some_and(|text| self.names().contains(&text));
        match *self {
            Self::Whole { min, max, .. } => within(min, max),
            Self::TimeLimit => within(0, Self::LONGEST_TIME),
            Self::Number { max, .. } => {
                f64::from_value(value).is_some_and(|number| (0.0..=max).contains(&number))
            }
            Self::Allowance => within(0, MAX_ALLOWANCE) || is_named,
            Self::Name(_) => is_named,
            Self::Theme(_) => is_named || text.is_some_and(is_theme_file),
            Self::Text { longest } => text.is_some_and(|text| text.chars().count() <= longest),
            // The field's type says all there is to say.
            Self::Switch | Self::Keys(_) => true,
        }
    }

    pub(crate) fn names(&self) -> Vec<&'static str> {
        match self {
            Self::Name(names) | Self::Theme(names) => names.clone(),
            Self::Allowance => vec![UNLIMITED],
            Self::Keys(_) => Key::words().collect(),
            _ => Vec::new(),
        }
    }

    fn describe(&self) -> Phrase {
        let names = self.names().join(", ");
        match *self {
            Self::Whole { min, max, .. } => say!("allowed.whole", min, max),
            Self::TimeLimit => say!("allowed.time-limit", max = Self::LONGEST_TIME),
            Self::Number { max, .. } => say!("allowed.number", max = max.to_string()),
            Self::Switch => say!("allowed.switch"),
            Self::Allowance => say!("allowed.allowance", max = MAX_ALLOWANCE),
            Self::Name(_) => say!("allowed.name", names),
            Self::Theme(_) => say!("allowed.theme", names),
            Self::Text { longest } => say!("allowed.text", longest),
            Self::Keys(_) => say!("allowed.keys", names),
        }
    }

    /// The value that `typed` stands for, where text needs no quotes.
    pub(crate) fn read(&self, typed: &str) -> Value {
        let literal = match self {
            Self::Name(_) | Self::Theme(_) | Self::Text { .. } | Self::Keys(_) => None,
            _ => (typed.parse().map(Value::Integer).ok())
                .or(typed.parse().map(Value::Float).ok())
                .or(typed.parse().map(Value::Boolean).ok()),
        };
        literal.unwrap_or_else(|| typed.into())
    }
}

/// A type that a setting is kept in.
trait Field: Sized {
    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! serde_fields {
    ($($type:ty),*) => {$(
        impl Field for $type {
            fn to_value(&self) -> Value {
                Value::try_from(self).expect("TOML has numbers, booleans and text")
            }

            fn from_value(value: &Value) -> Option<Self> {
                value.clone().try_into().ok()
            }
        }
    )*};
}
serde_fields!(u32, f64, bool, String, Shift, Difficulty, FirstClick);

impl Field for Allowance {
    fn to_value(&self) -> Value {
        self.map_or(UNLIMITED.into(), Value::from)
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(u32::from_value(value))
    }
}

impl Field for Vec<Key> {
    fn to_value(&self) -> Value {
        self.iter().map(Key::to_string).collect::<Vec<_>>().into()
    }

    fn from_value(value: &Value) -> Option<Self> {
        const MOST: usize = 8;
        let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let key = |name: &Value| {
            Key::from_name(name.as_str()?).filter(|key| !Keymap::RESERVED.contains(key))
        };
        names.iter().map(key).collect::<Option<Self>>().filter(|keys| keys.len() <= MOST)
    }
}
