//! Packs the binaries, the site, and all that goes with them.

pub(crate) mod icon;
pub(crate) mod licences;
mod unix;
mod windows;

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::{cargo_command, cross, metadata, run, target_folder, web};

const GAMES: [&str; 2] = ["lianlian-console", "lianlian-gui"];
const BINARIES: [&str; 3] = [GAMES[0], GAMES[1], "lianlian-server"];

/// An archive's files, by their paths in it.
pub(crate) type Contents = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy)]
pub(crate) enum Profile {
    Release,
    /// Builds in a fraction of the time, for the tests of an archive.
    Dev,
}

/// Makes the archive for `target`, or else for this machine, and gives its path.
pub(crate) fn pack(target: Option<&str>, profile: Profile) -> anyhow::Result<PathBuf> {
    let (os, arch) = match target.map(|target| (target, target.split_once("-pc-windows-"))) {
        None => (OS, ARCH),
        Some((_, Some((arch, _)))) => ("windows", arch),
        Some((target, None)) => bail!("only Windows can be packed from afar, not {target}"),
    };
    let (profile, profile_folder, suffix) = match profile {
        Profile::Release => ("release", "release", ""),
        Profile::Dev => ("dev", "debug", "-dev"),
    };
    let mut build = match target {
        Some(target) => cross::cargo("build", target)?,
        None => cargo_command("build"),
    };
    build.args(["--locked", "--profile", profile]);
    run(build.args(BINARIES.map(|name| format!("--package={name}"))))?;

    let metadata = metadata()?;
    let target_folder = target_folder(&metadata)?;
    let built = target_folder.join(target.unwrap_or_default()).join(profile_folder);
    let mut manual = manual()?;
    let notices = licences::notices(&metadata, &BINARIES, target.unwrap_or("host-tuple"))?;
    manual.insert("THIRD-PARTY-LICENSES.txt".into(), notices.into());

    let name = format!("lianlian-{}-{os}-{arch}{suffix}", env!("CARGO_PKG_VERSION"));
    let extension = if os == "windows" { "zip" } else { "tar.gz" };
    let path = target_folder.join(format!("dist/{name}.{extension}"));
    fs::create_dir_all(target_folder.join("dist"))?;
    let site = web::build()?;
    if os == "windows" {
        windows::pack(&windows::contents(&built, manual, site)?, &name, File::create(&path)?)?;
    } else {
        unix::pack(&unix::contents(&built, manual, site)?, &name, File::create(&path)?)?;
    }
    println!("{}", path.display());
    Ok(path)
}

/// What there is to read, at the paths that it has in the repository, so that its links hold.
fn manual() -> anyhow::Result<Contents> {
    let roots =
        ["README.md", "README.zh-CN.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"];
    let mut contents = Contents::new();
    for entry in roots.into_iter().chain(["config/config.toml"]).flat_map(walkdir::WalkDir::new) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.to_str().context("a name that is not UTF-8")?.replace('\\', "/");
            contents.insert(name, fs::read(&path)?);
        }
    }
    Ok(contents)
}
