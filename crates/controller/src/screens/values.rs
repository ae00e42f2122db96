//! How a form shows a setting's value, and where its arrows lead.

use toml::Value;

use super::screen::cycle;
use crate::games::seam::{Allowed, UNLIMITED, Unit, on_off, time_limit};
use crate::say;
use crate::settings::{Config, Setting};
use crate::text::Phrase;

impl Setting {
    pub(super) fn shown(&self, config: &Config) -> Phrase {
        match (&self.allowed, self.read(config)) {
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
        match typed.trim_end_matches('%').parse::<f64>() {
            Ok(percent) if self.unit == Some(Unit::Share) && percent > 1.0 && percent <= 100.0 => {
                (percent / 100.0).into()
            }
            _ => self.allowed.read(typed),
        }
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
            (&Allowed::Number { max, step }, Value::Float(from)) => {
                (((from + step * f64::from(by)) * 100.0).round() / 100.0).clamp(0.0, max).into()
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
