//! Where the player's files are, and writing to their config without disturbing it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use lianlian_controller::{Config, Phrase, say};
use toml_edit::{DocumentMut, Item, Table, Value};

use crate::files::{self, about, cannot_write};

fn folders() -> Result<impl BaseStrategy, Phrase> {
    etcetera::base_strategy::choose_native_strategy().map_err(|_| say!("error.no-home"))
}

pub(crate) fn user_file() -> Result<PathBuf, Phrase> {
    Ok(folders()?.config_dir().join("lianlian").join("config.toml"))
}

pub(crate) fn data_folder() -> Result<PathBuf, Phrase> {
    Ok(folders()?.data_dir().join("lianlian"))
}

/// Sets each dotted key to its TOML value, keeping the comments and order of the file.
pub(crate) fn save(path: &Path, settings: &[(&str, String)]) -> Result<(), Phrase> {
    let text = if path.exists() { files::read_text(path)? } else { Config::template() };
    // This also makes sure that the tables below are tables.
    Config::default().merge(&text, path)?;
    let mut document: DocumentMut =
        text.parse().map_err(|error: toml_edit::TomlError| about(path)(error.message()))?;
    for (key, value) in settings {
        let mut value: Value =
            value.parse().map_err(|error: toml_edit::TomlError| about(*key)(error.message()))?;
        let (tables, name) = key.rsplit_once('.').unwrap_or_default();
        let table = tables.split('.').fold(document.as_item_mut(), |outer, name| {
            // Indexing alone would make an inline table, which suits only the inside of another.
            if let Some(outer) = outer.as_table_mut() {
                outer.entry(name).or_insert(Item::Table(Table::new()));
            }
            &mut outer[name]
        });
        let item = &mut table[name];
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    }
    write(path, &document.to_string())
}

/// Replaces the whole file at once, so that a kill leaves the old one or the new.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), Phrase> {
    let replace = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        // A config that is a link into someone's dotfiles must stay one.
        let mut file =
            AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    replace().map_err(cannot_write(path))
}
