//! The languages, and their catalogues in `assets/lang`.

use std::collections::HashMap;
use std::sync::LazyLock;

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

    pub(super) fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| read(lianlian_assets::ENGLISH));
        static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| read(lianlian_assets::CHINESE));
        fn read(text: &str) -> Catalogue {
            let catalogue = toml::from_str(text).expect("a test reads the embedded catalogues");
            #[cfg(test)]
            let catalogue = with_test_game(catalogue);
            catalogue
        }
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }
}

/// Sentences by table, then by key.
type Catalogue = HashMap<String, HashMap<String, String>>;

/// Text that a file brings along, in one language or in both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected text, or a table with `en` and `zh`")]
pub(crate) enum Localized {
    Same(String),
    Each { en: String, zh: String },
}

impl Localized {
    pub(super) fn in_language(&self, language: Language) -> &str {
        match (self, language) {
            (Self::Same(text), _)
            | (Self::Each { en: text, .. }, Language::English)
            | (Self::Each { zh: text, .. }, Language::Chinese) => text,
        }
    }
}

#[cfg(test)]
fn with_test_game(mut catalogue: Catalogue) -> Catalogue {
    let more: Catalogue = toml::from_str(include_str!("../../tests/lights/words.toml")).unwrap();
    more.into_iter().for_each(|(table, words)| catalogue.entry(table).or_default().extend(words));
    catalogue
}
