//! The archive for Linux and macOS, laid out to be unpacked into `~/.local` or `/usr/local`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{BINARIES, Contents, GAMES};
use crate::output;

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

/// The binaries in `built` write their own man pages, so they must run on this machine.
pub(super) fn contents(built: &Path, manual: Contents, site: Contents) -> anyhow::Result<Contents> {
    let in_docs = |(path, bytes)| (format!("share/doc/lianlian/{path}"), bytes);
    let mut contents: Contents = manual.into_iter().map(in_docs).collect();
    contents.extend(
        site.into_iter().map(|(path, bytes)| (format!("share/lianlian/web/{path}"), bytes)),
    );
    for name in BINARIES {
        contents.insert(format!("bin/{name}"), fs::read(built.join(name))?);
    }
    for name in GAMES {
        let binary = built.join(name);
        for (command, path) in [
            ("man", format!("share/man/man6/{name}.6")),
            ("completions bash", format!("share/bash-completion/completions/{name}")),
            ("completions zsh", format!("share/zsh/site-functions/_{name}")),
            ("completions fish", format!("share/fish/vendor_completions.d/{name}.fish")),
        ] {
            contents.insert(path, output(Command::new(&binary).args(command.split(' ')))?);
        }
    }
    contents.insert("share/applications/lianlian.desktop".into(), DESKTOP_ENTRY.into());
    let icon = fs::read("assets/icon.svg")?;
    contents.insert("share/icons/hicolor/scalable/apps/lianlian.svg".into(), icon);
    Ok(contents)
}

pub(super) fn pack(contents: &Contents, folder: &str, file: File) -> anyhow::Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    for (path, bytes) in contents {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if path.starts_with("bin/") { 0o755 } else { 0o644 });
        // Any fixed time will do but 0, at which GNU tar warns.
        header.set_mtime(1_700_000_000);
        archive.append_data(&mut header, format!("{folder}/{path}"), &bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
