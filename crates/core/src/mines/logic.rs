//! The grades of reasoning.

use serde::{Deserialize, Serialize};

/// A grade of reasoning, from the easiest up. Each includes those before it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Logic {
    /// One number at a time; and that the rest is safe once every mine is found.
    Basic,
    /// Two numbers at a time.
    Pairs,
    /// Any numbers together.
    Chains,
    /// The mine total too.
    Counting,
}

impl Logic {
    /// Every grade, from the easiest up.
    pub const ALL: [Self; 4] = [Self::Basic, Self::Pairs, Self::Chains, Self::Counting];

    /// The name that settings and files use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The grade called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}
