//! Takes from the art and font crates only what the game can show, as whole they weigh 10 MB.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{env, fs};

use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use read_fonts::types::{NameId, Tag};
use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags};
use twemoji_assets::svg::SvgTwemojiAsset;

/// Letters for players' names, beside those of the catalogues. The system's fonts have the rest.
const LETTERS: [RangeInclusive<char>; 6] =
    [' '..='ž', 'Ǎ'..='ǜ', 'Ѐ'..='џ', '‐'..='…', '←'..='↓', '\u{fffd}'..='\u{fffd}'];

/// What hints call cells.
const SIGNS: &str = "✓▲△○◆";

/// Kerning, accents, punctuation that suits capitals, and figures of one width.
const FEATURES: [&[u8; 4]; 5] = [b"kern", b"ccmp", b"mark", b"calt", b"tnum"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    fs::write(folder.join("emoji.rs"), emoji()?)?;
    fs::write(folder.join("inter.ttf"), inter()?)?;
    Ok(())
}

/// Rust for a list of each face that is an emoji, with its SVG.
fn emoji() -> Result<String, Box<dyn Error>> {
    let mut entries = String::new();
    let faces = lianlian_assets::TILE_SETS.iter().flat_map(|(_, set)| set.split_whitespace());
    // Some faces are in two sets.
    for face in faces.collect::<BTreeSet<_>>() {
        if let Some(picture) = SvgTwemojiAsset::from_emoji(face) {
            writeln!(entries, "({face:?}, {:?}),", &**picture)?;
        }
    }
    Ok(format!("&[{entries}]"))
}

fn inter() -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let written = [lianlian_assets::ENGLISH, lianlian_assets::CHINESE].map(str::chars);
    let letters =
        LETTERS.into_iter().flatten().chain(written.into_iter().flatten()).chain(SIGNS.chars());
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::<Tag>::all(),
        &FEATURES.map(Tag::new).into_iter().collect(),
        &IntSet::<NameId>::all(),
        &IntSet::<u16>::all(),
    );
    Ok(skera::subset_font(&font, &plan)?)
}
