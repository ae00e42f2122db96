//! Sentences for the player, looked up in the catalogues of `assets/lang`.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use lianlian_core::{Cell, Size, link, mines};
use serde::{Deserialize, Serialize};

use super::language::{Language, Localized};
use super::untrusted::tame;
use crate::orientation::Orientation;

/// Makes a [`Phrase`] from a key of the catalogues and values for its placeholders.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::keyed($key)$(.with(stringify!($name), $crate::say!(@ $name $($value)?)))*
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Something to tell the player, in whichever language they read. Every error is one.
///
/// ```
/// use lianlian_controller::{Config, Language};
///
/// let error = Config::default().set("link.shift", "dwon").unwrap_err();
/// assert!(error.in_language(Language::English).contains("Did you mean down?"));
/// assert!(error.in_language(Language::Chinese).contains("down"));
/// ```
// It is serialized only on the way to and from a job's worker: no file holds this form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Phrase(Words);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Words {
    Keyed {
        key: Cow<'static, str>,
        values: Vec<(Cow<'static, str>, Phrase)>,
    },
    Verbatim(Localized),
    /// Text of our own making, which needs no taming.
    Unabridged(String),
    /// Named by where the player sees it.
    Cell(Cell),
    /// Something that has a direction on a board that stands upright on a tall screen: as it lies, and there.
    Directed(Box<[Phrase; 2]>),
    /// Something about cells: for those who see them marked, and for those who need their names.
    Pointing(Box<[Phrase; 2]>),
}

/// Who a phrase is worded for.
#[derive(Clone, Copy)]
pub(crate) struct Reader {
    pub language: Language,
    pub orientation: Orientation,
    pub sees_marks: bool,
    pub is_screen_tall: bool,
    /// A sentence may have a twin for fingers, whose key ends in `-touch`.
    pub uses_touch: bool,
}

impl Phrase {
    #[doc(hidden)]
    pub fn keyed(key: impl Into<Cow<'static, str>>) -> Self {
        Self(Words::Keyed { key: key.into(), values: Vec::new() })
    }

    #[doc(hidden)]
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Phrase>) -> Self {
        if let Words::Keyed { values, .. } = &mut self.0 {
            values.push((name.into(), value.into()));
        }
        self
    }

    /// The entry `name` of a table with one entry for each shift, action or the like.
    pub(crate) fn named(table: &str, name: &str) -> Self {
        Self::keyed(format!("{table}.{}", name.replace(['.', '_'], "-")))
    }

    pub(crate) fn unabridged(text: String) -> Self {
        Self(Words::Unabridged(text))
    }

    /// These words, or `turned` where a board of this `size` would stand upright.
    pub(crate) fn or_turned(self, turned: Phrase, size: Size) -> Self {
        let can_turn = Orientation::of(size, true, false).is_turned();
        if can_turn { Self(Words::Directed(Box::new([self, turned]))) } else { self }
    }

    /// These words about marked cells, or `named` for a reader who sees no marks.
    pub(crate) fn or_named(self, named: Phrase) -> Self {
        Self(Words::Pointing(Box::new([self, named])))
    }

    /// This sentence, then `next` if there is one.
    pub(crate) fn then(self, next: impl Into<Option<Phrase>>) -> Self {
        match next.into() {
            Some(second) => say!("join.sentences", first = self, second),
            None => self,
        }
    }

    /// These words, and `second` as the next item of a list.
    pub(crate) fn comma(self, second: Phrase) -> Self {
        say!("join.list", first = self, second)
    }

    /// These words, a dot, and `second`.
    pub(crate) fn dot(self, second: impl Into<Phrase>) -> Self {
        say!("join.dotted", first = self, second)
    }

    /// The text, free of control characters.
    pub fn in_language(&self, language: Language) -> String {
        let (orientation, [sees_marks, is_screen_tall, uses_touch]) = Default::default();
        self.worded(Reader { language, orientation, sees_marks, is_screen_tall, uses_touch })
    }

    pub(crate) fn worded(&self, reader: Reader) -> String {
        let Reader { language, orientation, sees_marks, is_screen_tall, uses_touch } = reader;
        match &self.0 {
            Words::Cell(cell) => orientation.shown(*cell).to_string(),
            Words::Directed(both) => both[usize::from(is_screen_tall)].worded(reader),
            Words::Pointing(both) => both[usize::from(!sees_marks)].worded(reader),
            Words::Verbatim(text) => tame(text.in_language(language)),
            Words::Unabridged(text) => text.clone(),
            Words::Keyed { key, values } => {
                let (table, name) = key.split_once('.').unwrap_or_default();
                let find = |name: &str| language.catalogue().get(table)?.get(name);
                let template = uses_touch
                    .then(|| find(&format!("{name}-touch")))
                    .flatten()
                    .or_else(|| find(name));
                debug_assert!(template.is_some(), "{key} is not in the catalogue");
                fill(template.map_or(key, |template| template), |name| {
                    let found = values.iter().find(|(known, _)| known == name);
                    debug_assert!(found.is_some(), "{key} needs a value for {name}");
                    found.map(|(_, value)| value.worded(reader)).unwrap_or_default()
                })
            }
        }
    }

    /// Words one of the model's errors, which serialize as a `code` and the facts.
    pub(crate) fn of_error(table: &str, error: &impl Serialize) -> Self {
        let facts = serde_json::to_value(error).unwrap_or_default();
        let code = facts["code"].as_str().unwrap_or_default();
        let facts = facts.as_object().into_iter().flatten();
        facts.fold(Self::named(table, code), |phrase, (name, fact)| {
            phrase.with(name.clone(), fact.as_str().map_or_else(|| fact.to_string(), Into::into))
        })
    }
}

/// Replaces `{name}` by its value, and `{name|mine|mines}` by the form that suits that number.
fn fill(template: &str, value_of: impl Fn(&str) -> String) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        match placeholder.split('|').collect::<Vec<_>>()[..] {
            [name, one, many] => text += if value_of(name) == "1" { one } else { many },
            _ => text += &value_of(placeholder),
        }
        text += rest;
    }
    text
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}

impl std::error::Error for Phrase {}

macro_rules! verbatim {
    ($($type:ty),*) => {$(
        impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                Self(Words::Verbatim(Localized::Same(value.to_string())))
            }
        }
    )*};
}
verbatim!(&str, String, &String, u8, u32, u64, usize, i64, Size);

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        Self(Words::Cell(cell))
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        path.display().to_string().into()
    }
}

impl From<&Localized> for Phrase {
    fn from(text: &Localized) -> Self {
        Self(Words::Verbatim(text.clone()))
    }
}

impl From<link::Error> for Phrase {
    fn from(error: link::Error) -> Self {
        Self::of_error(
            if let link::Error::Text(_) = error { "text-error" } else { "link-error" },
            &error,
        )
    }
}

impl From<mines::Error> for Phrase {
    fn from(error: mines::Error) -> Self {
        Self::of_error(
            if let mines::Error::Text(_) = error { "text-error" } else { "mines-error" },
            &error,
        )
    }
}

/// "Did you mean …?", if one of `names` is close to what was `typed`.
pub(crate) fn suggest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<Phrase> {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.7).then(|| say!("error.did-you-mean", name))
}
