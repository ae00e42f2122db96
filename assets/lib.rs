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

/// Each tile set's name and faces. Neighbours differ most, as a small game uses a run of them.
/// A face may name its ink, as in `火:red`. The others take the six inks in turn.
pub const TILE_SETS: [(&str, &str); 7] = [
    ("pictures", include_str!("tiles/pictures.txt")),
    ("mahjong", include_str!("tiles/mahjong.txt")),
    ("animals", include_str!("tiles/animals.txt")),
    ("food", include_str!("tiles/food.txt")),
    ("chinese", include_str!("tiles/chinese.txt")),
    ("ascii", include_str!("tiles/ascii.txt")),
    ("shapes", include_str!("tiles/shapes.txt")),
];

/// Joins a language's files. Every language has the same keys and placeholders: `{name}` is a
/// value, and `{name|mine|mines}` is the form that suits that number.
macro_rules! catalogue {
    ($language:literal) => {
        // A page has no command line, terminal or picture files.
        if cfg!(target_arch = "wasm32") {
            catalogue!($language: "screens" "teaching" "boards" "puzzles" "window")
        } else {
            catalogue!($language: "screens" "teaching" "boards" "puzzles" "window" "cli" "pictures" "terminal")
        }
    };
    ($language:literal: $($part:literal)*) => {
        concat!($(include_str!(concat!("lang/", $language, "/", $part, ".toml"))),*)
    };
}

/// The English catalogue.
pub const ENGLISH: &str = catalogue!("en");

/// The Simplified Chinese catalogue.
pub const CHINESE: &str = catalogue!("zh");

/// The words of the Chinese catalogue and packs, inside which no line breaks. One that is
/// missing here may be split at the end of a line, as in most Chinese print.
pub const CHINESE_WORDS: &str = include_str!("lang/zh/words.txt");

/// The campaign's level pack.
pub const CAMPAIGN: &str = include_str!("levels/campaign.toml");

/// Lianliankan's maps.
pub const MAPS: &str = include_str!("levels/maps.txt");

/// The Minesweeper course.
pub const LESSONS: &str = include_str!("levels/lessons.toml");

/// The program's icon, as SVG.
pub const ICON: &str = include_str!("icon.svg");

/// The window's sounds, as 16-bit mono WAV at 44.1 kHz. `cargo xtask sounds` makes them.
#[allow(missing_docs, reason = "each is named for when it is heard")]
pub mod sounds {
    pub const ATTACK: &[u8] = include_bytes!("sounds/attack.wav");
    pub const BLOCK: &[u8] = include_bytes!("sounds/block.wav");
    pub const BREAK: &[u8] = include_bytes!("sounds/break.wav");
    pub const DEFUSE: &[u8] = include_bytes!("sounds/defuse.wav");
    pub const EXPLOSION: &[u8] = include_bytes!("sounds/explosion.wav");
    pub const FLAG: &[u8] = include_bytes!("sounds/flag.wav");
    pub const FOG: &[u8] = include_bytes!("sounds/fog.wav");
    pub const FREEZE: &[u8] = include_bytes!("sounds/freeze.wav");
    pub const GAIN: &[u8] = include_bytes!("sounds/gain.wav");
    pub const LINK: &[u8] = include_bytes!("sounds/link.wav");
    pub const LOSS: &[u8] = include_bytes!("sounds/loss.wav");
    pub const LOW_TIME: &[u8] = include_bytes!("sounds/low-time.wav");
    pub const MIRROR: &[u8] = include_bytes!("sounds/mirror.wav");
    pub const OPEN: &[u8] = include_bytes!("sounds/open.wav");
    pub const PRAISE: &[u8] = include_bytes!("sounds/praise.wav");
    pub const REFUSE: &[u8] = include_bytes!("sounds/refuse.wav");
    pub const SELECT: &[u8] = include_bytes!("sounds/select.wav");
    pub const SHUFFLE: &[u8] = include_bytes!("sounds/shuffle.wav");
    pub const THAW: &[u8] = include_bytes!("sounds/thaw.wav");
    pub const UNLOCK: &[u8] = include_bytes!("sounds/unlock.wav");
    pub const WIN: &[u8] = include_bytes!("sounds/win.wav");
}
