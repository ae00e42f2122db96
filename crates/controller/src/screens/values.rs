//! How a form shows a setting's value, and where its arrows lead.

use toml::Value;

use super::screen::cycle;
use crate::games::seam::{Allowed, UNLIMITED, Unit, on_off, time_limit};
use crate::say;
use crate::settings::{Config, Setting};
use crate::text::{Phrase, narrow};

impl Setting {
    pub(super) fn shown(&self, config: &Config) -> Phrase {
        match (&self.allowed, self.read(config)) {
            _ if let Some(words) = self.wording(config) => words,
            (Allowed::Keys(action), _) => config.keys.captions(*action).into(),
            (Allowed::TimeLimit, Value::Integer(seconds)) => time_limit(seconds as u32),
            (_, Value::Boolean(on)) => on_off(on),
            (allowed, Value::String(name)) if allowed.names().contains(&&*name) => {
                Phrase::named("value", &name)
            }
            _ => {
                let value = self.typed(config);
                match self.unit {
                    Some(Unit::Seconds) => say!("unit.seconds", value),
                    Some(Unit::Points) => say!("unit.points", value),
                    Some(Unit::Times) => format!("×{value}").into(),
                    Some(Unit::Percent | Unit::Share) => format!("{value}%").into(),
                    None => value.into(),
                }
            }
        }
    }

    /// The value that the player means by `typed`.
    pub(super) fn meant(&self, typed: &str) -> Value {
        if !self.is_figure() {
            return self.allowed.read(typed);
        }
        let typed = typed.chars().map(narrow).collect::<String>().replace('。', ".");
        match (&self.allowed, typed.trim_end_matches('%').parse::<f64>()) {
            (Allowed::TimeLimit, _) if let Some(seconds) = seconds(&typed) => seconds.into(),
            (&Allowed::Number { max, .. }, Ok(percent))
                if self.unit == Some(Unit::Share) && percent > max =>
            {
                (percent / 100.0).into()
            }
            _ => self.allowed.read(typed.trim_end_matches('%')),
        }
    }

    pub(super) fn label(&self) -> Phrase {
        match self.allowed {
            Allowed::Keys(action) => action.label(),
            _ => Phrase::named("setting", &self.key),
        }
    }

    /// What a form says of a value that it cannot take. It names no key of the config.
    pub(super) fn complaint(&self) -> Phrase {
        let allowed = match self.allowed {
            Allowed::TimeLimit => say!("allowed.clock"),
            Allowed::Number { min, max, .. } if self.unit == Some(Unit::Share) => {
                say!(
                    "allowed.number",
                    min = format!("{}%", min * 100.0),
                    max = format!("{}%", max * 100.0)
                )
            }
            _ => self.allowed.describe(),
        };
        say!("settings.bad-value", label = self.label(), allowed)
    }

    /// The value as the player would type it.
    pub(super) fn typed(&self, config: &Config) -> String {
        match self.read(config) {
            Value::String(text) => text,
            Value::Float(share) if self.unit == Some(Unit::Share) => {
                ((share * 1e4).round() / 100.0).to_string()
            }
            Value::Float(number) => number.to_string(),
            value => value.to_string(),
        }
    }

    pub(super) fn is_figure(&self) -> bool {
        matches!(
            self.allowed,
            Allowed::Whole { .. }
                | Allowed::Number { .. }
                | Allowed::TimeLimit
                | Allowed::Allowance
        )
    }

    /// The value one arrow away, where the setting has arrows. `by` is -1 or 1.
    pub(super) fn stepped(&self, config: &Config, by: i32) -> Option<Value> {
        let moved =
            |from: i64, step: i64, min, max| (from + step * i64::from(by)).clamp(min, max).into();
        Some(match (&self.allowed, self.read(config)) {
            (&Allowed::Whole { min, max, step }, Value::Integer(from)) => {
                moved(from, step, min, max)
            }
            (Allowed::TimeLimit, Value::Integer(from)) => moved(from, 30, 0, Allowed::LONGEST_TIME),
            (&Allowed::Number { min, max, step }, Value::Float(from)) => {
                (((from + step * f64::from(by)) * 100.0).round() / 100.0).clamp(min, max).into()
            }
            (Allowed::Switch, Value::Boolean(on)) => (!on).into(),
            // The counts from 0 to 9 and "unlimited" make a ring.
            (Allowed::Allowance, from) => {
                match cycle(from.as_integer().map_or(10, |count| count.min(9) as usize), by, 11) {
                    10 => UNLIMITED.into(),
                    count => (count as i64).into(),
                }
            }
            (Allowed::Name(names) | Allowed::Theme(names), Value::String(from)) => {
                let at = names.iter().position(|name| *name == from);
                names[at.map_or(0, |at| cycle(at, by, names.len()))].into()
            }
            _ => return None,
        })
    }
}

/// Reads `180`, `3:00` or `1:00:00`. A phone's number pad has no colon, so a point or a comma will do.
fn seconds(clock: &str) -> Option<i64> {
    let mut parts = clock.split([':', '.', ',']).map(str::trim);
    let first = parts.next()?.parse::<u32>().ok()?;
    parts.try_fold(i64::from(first), |sum, part| {
        let part = part.parse::<u8>().ok().filter(|&it| part.len() == 2 && it < 60)?;
        sum.checked_mul(60)?.checked_add(part.into())
    })
}
