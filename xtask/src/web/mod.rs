//! Builds the site: a page, its service worker, and a folder that is named for all that it holds.
//! So no cache between server and player can mix the files of two versions.

mod font;
mod manifest;
mod page;
mod reorder;
pub(crate) mod wasm;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use crate::dist::{Contents, licences};
use crate::{metadata, output, run, target_folder};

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

/// Names the race server, for a site on a host that serves only files.
const RACE_SERVER: &str = "LIANLIAN_RACE_SERVER";

pub(crate) fn build() -> anyhow::Result<Contents> {
    let (metadata, built) = (metadata()?, wasm::build()?);
    let mut files = manifest::files()?;
    files.extend(font::spare()?.map(|font| ("chinese.ttf".into(), font)));
    files.extend(read_folder("assets/sounds")?);
    let mut art = Contents::new();
    for name in ["files.json", "inter.ttf"] {
        art.insert(name.into(), fs::read(built.art.join(name))?);
    }
    files.insert("art.bin".into(), wasm::pack(wasm::EMPTY, &art)?);

    let mut game = read_folder(&format!("{SOURCES}/src"))?;
    for script in game.values_mut() {
        *script = trim_lines(str::from_utf8(script)?).into();
    }
    let facts = json!({
        "sounds": Vec::from_iter(files.keys().filter_map(|name| name.strip_suffix(".wav"))),
        "hasSpareFont": files.contains_key("chinese.ttf"),
        "server": env::var(RACE_SERVER).ok().filter(|server| !server.is_empty()),
    });
    game.insert("facts.json".into(), facts.to_string().into());
    game.insert("gl.js".into(), gl_js(&metadata)?);
    files.insert("game.bin".into(), wasm::pack(&built.game, &game)?);
    files.insert("unpack.wasm".into(), built.unpacker);

    let template = |name| fs::read_to_string(Path::new(SOURCES).join(name));
    let mut blanks = Vec::new();
    for name in ["page.css", "boot.js", "download.js"] {
        blanks.push((name, trim_lines(&template(name)?)));
    }
    blanks.push(("size", files["game.bin"].len().to_string()));
    let index = fill(&page::fill_in(&template("index.html")?)?, &blanks);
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
        licences::notices(&metadata, &["lianlian-gui", "lianlian-unpack"], TARGET)?.into(),
    );
    Ok(site)
}

/// miniquad's half in JavaScript, from the very version that was linked.
fn gl_js(metadata: &Value) -> anyhow::Result<Vec<u8>> {
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "miniquad")
        .and_then(|package| package["manifest_path"].as_str());
    let manifest = Path::new(manifest.context("miniquad is no dependency")?);
    let script = fs::read_to_string(manifest.with_file_name("js/gl.js"))?;
    // graphics.js gives it a new canvas when the old one is lost.
    let (fixed, changing) = ("const canvas =", "var canvas =");
    ensure!(script.contains(fixed), "gl.js has no `{fixed}`");
    // It would stop the page for each extension that is missing, even one that we do not use.
    Ok(trim_lines(&script.replace(fixed, changing).replace("alert(", "console.warn(")).into())
}

/// Without indentation and lines of comment, which are a third of a script.
fn trim_lines(text: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_comment || *line == "/**" || line.starts_with("//");
        is_in_comment = is_comment && !line.starts_with("//") && *line != "*/";
        let is_short_comment = line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
        !is_comment && !is_short_comment
    };
    text.lines().map(str::trim).filter(is_code).map(|line| format!("{line}\n")).collect()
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
