//! A Chinese font for the rare device that has none, cut down to the characters that the game uses.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Context;
use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags};

/// Names the file of WenQuanYi Micro Hei, where it is not in one of the usual places.
const SETTING: &str = "LIANLIAN_CHINESE_FONT";

/// Debian's, Fedora's and Arch's.
const USUAL_PLACES: [&str; 3] = [
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/wqy-microhei-fonts/wqy-microhei.ttc",
    "/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc",
];

pub(super) fn spare() -> anyhow::Result<Option<Vec<u8>>> {
    let usual = || USUAL_PLACES.map(PathBuf::from).into_iter().find(|path| path.exists());
    let Some(path) = env::var_os(SETTING).map(PathBuf::from).or_else(usual) else {
        eprintln!(
            "note: the site will rely on each device's own Chinese font. To carry one, install fonts-wqy-microhei or set {SETTING}."
        );
        return Ok(None);
    };
    let file = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let font =
        FontRef::from_index(&file, 0).with_context(|| format!("{} is no font", path.display()))?;
    let faces = lianlian_assets::TILE_SETS.map(|(_, faces)| faces);
    let texts = [lianlian_assets::CHINESE, lianlian_assets::CAMPAIGN, lianlian_assets::LESSONS]
        .into_iter()
        .chain(faces);
    let letters = texts.flat_map(str::chars).filter(|letter| !letter.is_ascii());
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::empty(),
        &IntSet::empty(),
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(Some(skera::subset_font(&font, &plan)?))
}
