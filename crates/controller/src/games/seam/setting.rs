//! How a game, or the program, describes its part of the config.

use std::collections::HashMap;

use lianlian_core::Size;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Value;

use super::allowed::{Allowance, Allowed, UNLIMITED};
use crate::api::view::Icon;
use crate::say;
use crate::text::toml_file::Place;
use crate::text::{Phrase, clock_face, suggest};

/// The keys that the player set, each with its line, or with `None` if it was set directly.
pub(crate) type Chosen = HashMap<String, Option<Place>>;

/// The two values of a game's `map` setting that name no map.
pub(crate) const NO_MAP: &str = "none";
pub(crate) const RANDOM_MAP: &str = "random";

/// A named board, as the keys that it sets.
pub(crate) struct Preset {
    pub name: &'static str,
    pub values: &'static [(&'static str, u32)],
}

/// A variation on whatever rules are set, with an item on the title screen.
pub(crate) struct Variant<Rules> {
    pub name: &'static str,
    pub icon: Icon,
    pub vary: fn(Rules) -> Rules,
}

/// A key of the config, which is kept somewhere in a `T`.
pub(crate) struct Setting<T> {
    pub key: String,
    pub allowed: Allowed,
    pub unit: Option<Unit>,
    get: Box<dyn Fn(&T) -> Value + Send + Sync>,
    set: Box<Setter<T>>,
    /// Where the value alone does not tell what to call it.
    wording: Option<Box<Wording<T>>>,
}

/// What a setting's number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Seconds,
    Points,
    Times,
    Percent,
    /// From 0 to 1 in the config, and in percent on screen.
    Share,
}

type Wording<T> = dyn Fn(&T) -> Phrase + Send + Sync;

/// Gives `None` for a value of the wrong type.
type Setter<T> = dyn Fn(&mut T, &Value) -> Option<()> + Send + Sync;

/// The [`Setting`] of a key that is kept in a field.
macro_rules! setting {
    ($key:literal, $type:ty => $($field:ident).+, $allowed:expr) => {
        $crate::games::seam::Setting::new(
            $key.into(),
            $allowed,
            |within: &$type| $crate::games::seam::to_value(&within.$($field).+),
            |within, value| $crate::games::seam::from_value(value).map(|new| within.$($field).+ = new),
        )
    };
}
pub(crate) use setting;

/// TOML has no `None`, so an [`Allowance`] without a limit is a word.
pub(crate) fn to_value(field: &impl Serialize) -> Value {
    Value::try_from(field).unwrap_or_else(|_| UNLIMITED.into())
}

pub(crate) fn from_value<T: DeserializeOwned>(value: &Value) -> Option<T> {
    let none =
        || serde_json::from_slice(b"null").ok().filter(|_| value.as_str() == Some(UNLIMITED));
    value.clone().try_into().ok().or_else(none)
}

impl<T: 'static> Setting<T> {
    pub(crate) fn new(
        key: String,
        allowed: Allowed,
        get: impl Fn(&T) -> Value + Send + Sync + 'static,
        set: impl Fn(&mut T, &Value) -> Option<()> + Send + Sync + 'static,
    ) -> Self {
        Self { key, allowed, unit: None, get: Box::new(get), set: Box::new(set), wording: None }
    }

    pub(crate) fn counting(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }

    pub(crate) fn worded_by(self, wording: fn(&T) -> Phrase) -> Self {
        Self { wording: Some(Box::new(wording)), ..self }
    }

    pub(crate) fn wording(&self, within: &T) -> Option<Phrase> {
        self.wording.as_ref().map(|wording| wording(within))
    }

    /// The same setting, in something that holds a `T`.
    pub(crate) fn within<Outer: 'static>(
        self,
        part: fn(&Outer) -> &T,
        part_mut: fn(&mut Outer) -> &mut T,
    ) -> Setting<Outer> {
        let Self { key, allowed, unit, get, set, wording } = self;
        Setting {
            key,
            allowed,
            unit,
            get: Box::new(move |outer| get(part(outer))),
            set: Box::new(move |outer, value| set(part_mut(outer), value)),
            wording: wording.map(|it| Box::new(move |outer: &Outer| it(part(outer))) as _),
        }
    }

    pub(crate) fn read(&self, within: &T) -> Value {
        (self.get)(within)
    }

    pub(crate) fn write(&self, within: &mut T, value: &Value) -> Result<(), Phrase> {
        let is_meant = |name: &&str| value.as_str().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let value =
            &self.allowed.names().into_iter().find(is_meant).map_or(value.clone(), Value::from);
        self.allowed.admits(value).then(|| (self.set)(within, value)).flatten().ok_or_else(|| {
            let allowed = self.allowed.describe();
            let problem =
                say!("error.bad-value", key = &self.key, value = value.to_string(), allowed);
            problem.then(value.as_str().and_then(|typed| suggest(typed, self.allowed.names())))
        })
    }
}

/// A rule with its value, under the name that its setting has.
pub(crate) fn detail(key: &str, value: impl Into<Phrase>) -> Phrase {
    say!("join.valued", label = Phrase::named("setting", key), value)
}

pub(crate) fn on_off(on: bool) -> Phrase {
    if on { say!("value.on") } else { say!("value.off") }
}

pub(crate) fn time_limit(seconds: u32) -> Phrase {
    if seconds == 0 { say!("value.no-limit") } else { clock_face(seconds.into()).into() }
}

pub(crate) fn allowance(allowance: Allowance) -> Phrase {
    allowance.map_or(say!("value.unlimited"), Phrase::from)
}

/// The size that two settings give. A file's sides may be anything, so they are brought in range.
pub(crate) fn size(width: u32, height: u32) -> Size {
    let side = |cells: u32| cells.clamp(1, 255) as usize;
    Size::new(side(width), side(height)).expect("both sides are in range")
}
