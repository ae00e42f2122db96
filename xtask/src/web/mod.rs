//! Builds the site: a page, its service worker, and a folder that is named for all that it holds.
//! So no cache between server and player can mix the files of two versions.

mod font;
mod manifest;
mod page;

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;
use serde_json::{Value, json};

use crate::dist::{Contents, licences};
use crate::{cross, metadata, output, run, target_folder};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// The page's own files, and its tests.
pub(crate) const SOURCES: &str = "crates/gui/web";

/// Writes the site to `target/web`, and gives that folder.
pub(crate) fn write(site: &Contents) -> anyhow::Result<PathBuf> {
    let folder = target_folder(&metadata()?)?.join("web");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (path, bytes) in site {
        let path = folder.join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    println!("{}", folder.display());
    Ok(folder)
}

pub(crate) fn build() -> anyhow::Result<Contents> {
    let metadata = metadata()?;
    let mut files = Contents::new();
    files.insert("game.bin".into(), gzip(&wasm()?)?);
    files.insert("gl.js".into(), gl_js(&metadata)?);
    files.insert("page.css".into(), fs::read(Path::new(SOURCES).join("page.css"))?);
    files.extend(manifest::files()?);
    files.extend(font::spare()?.map(|font| ("chinese.ttf".into(), font)));
    let sounds = read_folder("assets/sounds")?;
    let blanks = [
        ("size", files["game.bin"].len().to_string()),
        (
            "sounds",
            Vec::from_iter(sounds.keys().filter_map(|name| name.strip_suffix(".wav"))).join(" "),
        ),
        ("spare-font", if files.contains_key("chinese.ttf") { "yes" } else { "" }.into()),
    ];
    let scripts = read_folder(&format!("{SOURCES}/src"))?;
    for (name, script) in &scripts {
        files.insert(name.clone(), fill(str::from_utf8(script)?, &blanks).into());
    }
    files.extend(sounds);

    let template = |name| fs::read_to_string(Path::new(SOURCES).join(name));
    let index = page::fill_in(&template("index.html")?, scripts.keys())?;
    let worker = template("service-worker.js")?;
    let version =
        version(files.values().map(Vec::as_slice).chain([index.as_bytes(), worker.as_bytes()]));
    let mut site = Contents::from_iter(
        files.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)),
    );
    let contents = json!({ "version": version, "files": Vec::from_iter(site.keys()) });
    site.insert(
        "service-worker.js".into(),
        fill(&worker, &[("contents", contents.to_string())]).into(),
    );
    site.insert("index.html".into(), fill(&index, &[("version", version)]).into());
    site.insert(
        "THIRD-PARTY-LICENSES.txt".into(),
        licences::notices(&metadata, &["lianlian-gui"], TARGET)?.into(),
    );
    Ok(site)
}

pub(crate) fn wasm() -> anyhow::Result<Vec<u8>> {
    cross::add_target(TARGET)?;
    run(cross::cargo("rustc", TARGET)?.args([
        "--locked",
        "--profile=wasm",
        "--package=lianlian-gui",
        "--bin=lianlian-gui",
        "--",
        // The linker would pad every index to five bytes.
        "-Clink-arg=--compress-relocations",
    ]))?;
    Ok(fs::read(target_folder(&metadata()?)?.join(TARGET).join("wasm/lianlian-gui.wasm"))?)
}

/// miniquad's half in JavaScript, from the very version that was linked.
fn gl_js(metadata: &Value) -> anyhow::Result<Vec<u8>> {
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "miniquad")
        .and_then(|package| package["manifest_path"].as_str());
    let manifest = Path::new(manifest.context("miniquad is no dependency")?);
    let script = fs::read_to_string(manifest.with_file_name("js/gl.js"))?;
    // A quarter of it is indentation, and not every server compresses.
    Ok(Vec::from_iter(script.lines().map(str::trim_start)).join("\n").into())
}

fn read_folder(folder: &str) -> anyhow::Result<Contents> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?))
    };
    fs::read_dir(folder)?.map(read).collect()
}

/// Replaces each `{{name}}` by its text.
fn fill(template: &str, blanks: &[(&str, String)]) -> String {
    blanks.iter().fold(template.into(), |text: String, (name, value)| {
        text.replace(&format!("{{{{{name}}}}}"), value)
    })
}

/// Zopfli's gzip is about 4% smaller than zlib's best. More rounds than one gain little.
fn gzip(bytes: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut packed, iteration_count) = (Vec::new(), NonZero::<u64>::MIN);
    let options = zopfli::Options { iteration_count, ..Default::default() };
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

fn version<'a>(files: impl Iterator<Item = &'a [u8]>) -> String {
    let mut hash = sha1_smol::Sha1::new();
    files.for_each(|bytes| hash.update(bytes));
    format!("v-{:.12}", hash.digest().to_string())
}

/// Runs one of the scripts of `package.json` on the site.
pub(crate) fn npm(script: &str, variables: &[(&str, &Path)]) -> anyhow::Result<()> {
    let npm = || {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.current_dir(SOURCES).envs(variables.iter().copied());
        npm
    };
    output(npm().args(["install", "--no-save", "--no-audit", "--no-fund"]))?;
    run(npm().args(["run", "--silent", script]))
}
