//! The values that a setting takes, and the types that they are kept in.

use toml::Value;

use crate::api::{Action, Key};
use crate::say;
use crate::text::{Phrase, is_unsafe};

pub(crate) const UNLIMITED: &str = "unlimited";
const MAX_ALLOWANCE: i64 = 9999;

/// How many hints or shuffles a game allows. `None` is unlimited.
pub(crate) type Allowance = Option<u32>;

/// `step` is how far an arrow moves one in a form.
pub(crate) enum Allowed {
    Whole {
        min: i64,
        max: i64,
        step: i64,
    },
    /// Seconds, where 0 is no limit.
    TimeLimit,
    Number {
        min: f64,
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

pub(crate) fn is_theme_file(theme: &str) -> bool {
    theme.ends_with(".toml")
}

impl Allowed {
    pub(crate) const LONGEST_TIME: i64 = 86_400;

    pub(crate) const fn count(max: usize) -> Self {
        Self::Whole { min: 1, max: max as i64, step: 1 }
    }

    pub(super) fn admits(&self, value: &Value) -> bool {
        let within =
            |min, max| value.as_integer().is_some_and(|whole| (min..=max).contains(&whole));
        let text = value.as_str().filter(|text| !text.contains(is_unsafe));
        let is_named = text.is_some_and(|text| self.names().contains(&text));
        match *self {
            Self::Whole { min, max, .. } => within(min, max),
            Self::TimeLimit => within(0, Self::LONGEST_TIME),
            Self::Number { min, max, .. } => {
                value.clone().try_into::<f64>().is_ok_and(|number| (min..=max).contains(&number))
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

    pub(crate) fn describe(&self) -> Phrase {
        let names = self.names().join(", ");
        match *self {
            Self::Whole { min, max, .. } => say!("allowed.whole", min, max),
            Self::TimeLimit => say!("allowed.time-limit", max = Self::LONGEST_TIME),
            Self::Number { min, max, .. } => {
                say!("allowed.number", min = min.to_string(), max = max.to_string())
            }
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
