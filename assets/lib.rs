//! The files of this folder, embedded so that a binary runs from anywhere.
//!
//! This crate serves Lianlian's other crates, and has no API of its own.
#![doc(hidden)]

/// Each theme's name and TOML.
pub const THEMES: [(&str, &str); 3] = [
    ("dark", include_str!("themes/dark.toml")),
    ("light", include_str!("themes/light.toml")),
    ("high-contrast", include_str!("themes/high-contrast.toml")),
];

/// Each tile set's name and faces. The first eight faces differ most, as small games use those.
pub const TILE_SETS: [(&str, &str); 3] = [
    ("pictures", include_str!("tiles/pictures.txt")),
    ("chinese", include_str!("tiles/chinese.txt")),
    ("ascii", include_str!("tiles/ascii.txt")),
];

/// The English catalogue.
pub const ENGLISH: &str = include_str!("lang/en.toml");

/// The Simplified Chinese catalogue.
pub const CHINESE: &str = include_str!("lang/zh.toml");

/// The campaign's level pack.
pub const CAMPAIGN: &str = include_str!("levels/campaign.toml");
