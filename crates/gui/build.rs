//! Takes from the art and font crates only what the game can show, as whole they weigh 10 MB.
//!
//! It also gathers the larger art, of which a page fetches most later: see `src/art/files.rs`.

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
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

/// A page draws letter by letter, and has no use for the rest. Its browser has the other alphabets.
const PAGE_LETTERS: [RangeInclusive<char>; 3] = [' '..='ÿ', '‐'..='…', '←'..='↓'];
const PAGE_FEATURES: [&[u8; 4]; 1] = [b"kern"];

const FOLDERS: [&str; 2] = ["art/mahjong", "art/scenery"];

/// What the title screen shows, and so cannot wait.
const EARLY: [&str; 5] = ["hills.svg", "🍎", "🍋", "🏮", "🐼"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs\ncargo::rerun-if-changed=art");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let emoji = emoji()?;
    fs::write(out.join("emoji.rs"), format!("&{:?}", Vec::from_iter(emoji.keys())))?;
    fs::write(out.join("inter.ttf"), inter()?)?;

    let mut files = emoji;
    for entry in FOLDERS.into_iter().flat_map(|folder| Path::new(folder).read_dir()).flatten() {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into(), fs::read_to_string(entry.path())?);
    }
    let is_late = |name: &String, _: &mut String| is_page() && !EARLY.contains(&&**name);
    let late = BTreeMap::from_iter(files.extract_if(.., is_late));
    fs::write(out.join("files.rs"), format!("&{:?}", Vec::from_iter(&files)))?;
    fs::write(out.join("files.json"), serde_json::to_string(&late)?)?;
    Ok(())
}

fn is_page() -> bool {
    env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
}

/// Each face that is an emoji, with the shapes in its SVG.
fn emoji() -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let faces = lianlian_assets::TILE_SETS.iter().flat_map(|(_, set)| set.split_whitespace());
    let shapes = |(face, picture): (&str, &SvgTwemojiAsset)| {
        let inside = picture.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
        Ok((face.into(), inside.ok_or("an emoji is no SVG")?.0.into()))
    };
    faces.filter_map(|face| Some((face, SvgTwemojiAsset::from_emoji(face)?))).map(shapes).collect()
}

fn inter() -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let written = [lianlian_assets::ENGLISH, lianlian_assets::CHINESE].map(str::chars);
    let (letters, features): (&[_], &[_]) =
        if is_page() { (&PAGE_LETTERS, &PAGE_FEATURES) } else { (&LETTERS, &FEATURES) };
    let letters =
        letters.iter().cloned().flatten().chain(written.into_iter().flatten()).chain(SIGNS.chars());
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::<Tag>::all(),
        &features.iter().copied().map(Tag::new).collect(),
        &IntSet::<NameId>::all(),
        &IntSet::<u16>::all(),
    );
    let mut subset = skera::subset_font(&font, &plan)?;
    // A browser would narrow large letters along this axis, but the page measures each at one size.
    let axes = FontRef::new(&subset)?
        .table_directory
        .table_records()
        .iter()
        .find(|it| it.tag() == "fvar")
        .map(|it| it.offset() as usize)
        .ok_or("Inter has no axes")?;
    let axis = axes
        + subset[axes..]
            .windows(4)
            .position(|tag| tag == b"opsz")
            .ok_or("Inter has no optical size")?;
    subset[axis..axis + 4].copy_from_slice(b"XPSZ");
    Ok(subset)
}
