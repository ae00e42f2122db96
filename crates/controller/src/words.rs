//! Sentences for the player, looked up in the catalogues of `assets/lang`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use lianlian_core::{Cell, Size, link, mines};
use serde::{Deserialize, Serialize};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language for a tag or locale such as `zh`, `zh_CN.UTF-8` or `fr-FR`.
    pub fn for_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub(crate) fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| read(lianlian_assets::ENGLISH));
        static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| read(lianlian_assets::CHINESE));
        fn read(text: &str) -> Catalogue {
            toml::from_str(text).expect("a test reads the embedded catalogues")
        }
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }
}

/// Sentences by table, then by key.
type Catalogue = HashMap<String, HashMap<String, String>>;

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
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(Words);

#[derive(Clone, Debug, PartialEq)]
enum Words {
    Keyed {
        key: Cow<'static, str>,
        values: Vec<(Cow<'static, str>, Phrase)>,
    },
    Verbatim(Localized),
    /// Text of our own making, which needs no taming.
    Unabridged(String),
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

    /// This sentence, then `next` if there is one.
    pub(crate) fn then(self, next: impl Into<Option<Phrase>>) -> Self {
        match next.into() {
            Some(second) => say!("join.sentences", first = self, second),
            None => self,
        }
    }

    /// The text, free of control characters.
    pub fn in_language(&self, language: Language) -> String {
        match &self.0 {
            Words::Verbatim(text) => tame(text.in_language(language)),
            Words::Unabridged(text) => text.clone(),
            Words::Keyed { key, values } => {
                let (table, name) = key.split_once('.').unwrap_or_default();
                let template = language.catalogue().get(table).and_then(|table| table.get(name));
                debug_assert!(template.is_some(), "{key} is not in the catalogue");
                fill(template.map_or(key, |template| template), |name| {
                    let found = values.iter().find(|(known, _)| known == name);
                    debug_assert!(found.is_some(), "{key} needs a value for {name}");
                    found.map(|(_, value)| value.in_language(language)).unwrap_or_default()
                })
            }
        }
    }

    /// Words one of the model's errors, which serialize as a `code` and the facts.
    fn of_error(table: &str, error: &impl Serialize) -> Self {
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

/// Text from a user or a file, made safe to show and short enough to read.
fn tame(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut tamed: String =
        text.chars().take(LONGEST).map(|c| if is_unsafe(c) { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        tamed += "...";
    }
    tamed
}

/// Control characters, and the marks that break a line or reverse what follows them.
pub(crate) fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
verbatim!(&str, String, &String, u8, u32, u64, usize, i64, Cell, Size);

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

/// Text that a file brings along, in one language or in both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected text, or a table with `en` and `zh`")]
pub(crate) enum Localized {
    Same(String),
    Each { en: String, zh: String },
}

impl Localized {
    fn in_language(&self, language: Language) -> &str {
        match (self, language) {
            (Self::Same(text), _)
            | (Self::Each { en: text, .. }, Language::English)
            | (Self::Each { zh: text, .. }, Language::Chinese) => text,
        }
    }
}

/// "Did you mean …?", if one of `names` is close to what was `typed`.
pub(crate) fn suggest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<Phrase> {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.7).then(|| say!("error.did-you-mean", name))
}

/// A time as `m:ss`, or `h:mm:ss` from an hour.
pub(crate) fn clock_face(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time as `m:ss.cc`, for results.
pub(crate) fn stopwatch_face(millis: u64) -> String {
    format!("{}.{:02}", clock_face(millis / 1000), millis % 1000 / 10)
}
