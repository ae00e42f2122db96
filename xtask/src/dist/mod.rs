//! Packs both binaries and all that goes with them, laid out to be unpacked into `~/.local` or
//! `/usr/local`.

mod licences;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{cargo, output};

const BINARIES: [&str; 2] = ["lianlian-console", "lianlian-gui"];

const DESKTOP_ENTRY: &str = "[Desktop Entry]
Type=Application
Name=Lianlian
Name[zh_CN]=连连
Comment=Lianliankan and Minesweeper
Comment[zh_CN]=连连看和扫雷
Exec=lianlian-gui
Icon=lianlian
Categories=Game;LogicGame;
Keywords=lianliankan;onet;shisen-sho;minesweeper;
StartupWMClass=lianlian
";

pub(crate) fn run() -> anyhow::Result<()> {
    cargo(&format!("build --release --locked --package {}", BINARIES.join(" --package ")))?;
    let metadata = output(Command::new(env!("CARGO")).args(["metadata", "--format-version=1"]))?;
    let metadata: serde_json::Value = serde_json::from_slice(&metadata)?;
    let target = Path::new(metadata["target_directory"].as_str().context("no target folder")?);

    let folder = tempfile::tempdir()?;
    let place = |path: &str| -> anyhow::Result<PathBuf> {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().context("no parent folder")?)?;
        Ok(path)
    };
    for name in BINARIES {
        let binary = target.join(format!("release/{name}{EXE_SUFFIX}"));
        fs::copy(&binary, place(&format!("bin/{name}{EXE_SUFFIX}"))?)?;
        for (command, path) in [
            ("man", format!("share/man/man6/{name}.6")),
            ("completions bash", format!("share/bash-completion/completions/{name}")),
            ("completions zsh", format!("share/zsh/site-functions/_{name}")),
            ("completions fish", format!("share/fish/vendor_completions.d/{name}.fish")),
        ] {
            fs::write(place(&path)?, output(Command::new(&binary).args(command.split(' ')))?)?;
        }
    }
    fs::write(place("share/applications/lianlian.desktop")?, DESKTOP_ENTRY)?;
    fs::copy("assets/icon.svg", place("share/icons/hicolor/scalable/apps/lianlian.svg")?)?;

    let doc = |path: &str| place(&format!("share/doc/lianlian/{path}"));
    for path in ["README.md", "README.zh-CN.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(path, doc(path)?)?;
    }
    fs::copy("config/config.toml", doc("config/config.toml")?)?;
    fs::write(doc("THIRD-PARTY-LICENSES.txt")?, licences::notices(&metadata, &BINARIES)?)?;

    let name = format!("lianlian-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let path = target.join(format!("dist/{name}.tar.gz"));
    fs::create_dir_all(target.join("dist"))?;
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, folder.path())?;
    archive.append_dir_all(format!("{name}/share/doc/lianlian/docs"), "docs")?;
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
