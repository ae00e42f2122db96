//! The zip for Windows: one folder, with the programs on top.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::anyhow;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{BINARIES, Contents, icon};

pub(super) fn contents(built: &Path, manual: Contents, site: Contents) -> anyhow::Result<Contents> {
    let (mut contents, icon) = (manual, icon::ico()?);
    contents.extend(site.into_iter().map(|(path, bytes)| (format!("web/{path}"), bytes)));
    for name in BINARIES.map(|name| format!("{name}.exe")) {
        let program = with_icon(&fs::read(built.join(&name))?, &icon)?;
        contents.insert(name, program);
    }
    Ok(contents)
}

fn with_icon(program: &[u8], ico: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut program = editpe::Image::parse(program).map_err(|error| anyhow!("{error:?}"))?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico).map_err(|error| anyhow!("{error:?}"))?;
    program.set_resource_directory(resources).map_err(|error| anyhow!("{error:?}"))?;
    Ok(program.data().into())
}

pub(super) fn pack(contents: &Contents, folder: &str, file: File) -> anyhow::Result<()> {
    let mut archive = ZipWriter::new(file);
    for (path, bytes) in contents {
        archive.start_file(format!("{folder}/{path}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    archive.finish()?;
    Ok(())
}
