//! Where the player's files are, and writing to their config without disturbing it.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use lianlian_controller::{Config, Phrase, say};
use toml_edit::{DocumentMut, Item, Table, Value};

use crate::files::{self, about};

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
    files::write(path, document.to_string())
}
