//! The licences of everything that goes into the binaries.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::Context;
use serde_json::Value;

use crate::{cargo_command, output};

/// Art whose crate states only the licence of the code around it, or is used only while building.
const ART: [(&str, &str); 3] = [
    ("Part of the Inter font, copyright 2016 The Inter Project Authors", "OFL-1.1"),
    ("Twemoji graphics, by Twitter, Inc. and other contributors, unchanged", "CC-BY-4.0"),
    ("Lucide icons, copyright Lucide Contributors and, for those from Feather, Cole Bemis", "ISC"),
];

/// The start-up code that the linker adds.
const MINGW: (&str, &str) = ("The MinGW-w64 runtime, copyright the mingw-w64 project", "ZPL-2.1");

/// The site's spare font.
const CHINESE_FONT: (&str, &str) = (
    "Part of WenQuanYi Micro Hei, copyright Google, the WenQuanYi Board of Trustees and Qianqian Fang",
    "Apache-2.0",
);

/// Each licence text once, under the list of all that it covers.
pub(crate) fn notices(metadata: &Value, binaries: &[&str], target: &str) -> anyhow::Result<String> {
    let mut tree = cargo_command("tree --edges=normal,no-proc-macro --prefix=none --no-dedupe");
    tree.args(["--target", target]);
    tree.args(binaries.iter().map(|name| format!("--package={name}")));
    let tree = String::from_utf8(output(&mut tree)?)?;
    let linked: BTreeSet<&str> = tree.lines().collect();

    let mut covered = BTreeMap::<String, Vec<String>>::new();
    let runtime = target.ends_with("-windows-gnu").then_some(MINGW);
    let font = (target == crate::web::TARGET).then_some(CHINESE_FONT);
    for (credit, licence) in ART.into_iter().chain(runtime).chain(font) {
        covered.entry(standard_text(licence)?).or_default().push(credit.into());
    }
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name| package[name].as_str().unwrap_or_default();
        // The tree gives our own crates with their folder, so they match nothing.
        let name = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(&*name) {
            continue;
        }
        let mut texts = shipped_texts(&Path::new(field("manifest_path")).with_file_name(""))?;
        if texts.is_empty() {
            texts.push(standard_text(field("license")).context(name.clone())?);
        }
        let credit = format!("{name} ({}) {}", field("license"), field("repository"));
        texts.into_iter().for_each(|text| covered.entry(text).or_default().push(credit.clone()));
    }
    let rule = "=".repeat(80);
    let section = |(text, credits): (String, Vec<String>)| {
        format!("{rule}\n{}\n{rule}\n\n{text}\n\n", credits.join("\n"))
    };
    Ok(covered.into_iter().map(section).collect())
}

/// The licence files anywhere in a crate, as fonts and C code bring their own.
fn shipped_texts(folder: &Path) -> anyhow::Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_licence = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE"]
            .iter()
            .any(|start| name.starts_with(start));
        if is_licence && entry.file_type().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().into());
        }
    }
    Ok(texts)
}

/// The usual wording of every licence in an SPDX expression.
fn standard_text(expression: &str) -> anyhow::Result<String> {
    let expression = spdx::Expression::parse_mode(expression, spdx::ParseMode::LAX)?;
    let licences = expression.requirements().filter_map(|needed| needed.req.license.id());
    Ok(licences.map(|licence| licence.text().trim()).collect::<Vec<_>>().join("\n\n"))
}
