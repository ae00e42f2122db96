//! Laying files and flags over the settings, and writing them out again.

use std::path::Path;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Value;
use toml::de::{DeTable, DeValue};

use super::config::Config;
use super::schema::{Setting, TABLES};
use crate::api::Action;
use crate::games::GameKind;
use crate::say;
use crate::sort::Sort as _;
use crate::text::Phrase;
use crate::text::toml_file::{self, Place};

impl Config {
    /// The first layer: the `config/config.toml` that was built into the program.
    pub fn embedded() -> Result<Self, Phrase> {
        let mut config = Self::default();
        config.merge(lianlian_config::TEXT, Path::new("config/config.toml"))?;
        config.chosen.clear();
        Ok(config)
    }

    /// The embedded file with every key commented out, as the start of a player's own.
    pub fn template() -> String {
        let is_key = |line: &str| !line.is_empty() && !line.starts_with(['#', '[']);
        let lines = lianlian_config::TEXT.lines();
        lines.map(|line| format!("{}{line}\n", if is_key(line) { "# " } else { "" })).collect()
    }

    /// Lays the file at `path`, whose content is `text`, over these settings.
    pub fn merge(&mut self, text: &str, path: &Path) -> Result<(), Phrase> {
        let table = DeTable::parse(text).map_err(|error| toml_file::explain(&error, text, path))?;
        self.merge_table("", table.get_ref(), text, path)
    }

    fn merge_table(
        &mut self,
        prefix: &str,
        table: &DeTable,
        text: &str,
        path: &Path,
    ) -> Result<(), Phrase> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.order_by_key(|(name, _)| name.span().start);
        for (name, value) in entries {
            let key = format!("{prefix}{}", name.get_ref());
            let place = Place::new(path, text, name.span().start);
            match value.get_ref() {
                DeValue::Table(table) if TABLES.contains(&key) => {
                    self.merge_table(&format!("{key}."), table, text, path)?;
                }
                _ => {
                    let value = Value::deserialize(value.clone().into_deserializer())
                        .map_err(|error| toml_file::explain(&error, text, path))?;
                    self.assign(&key, &value).map_err(|problem| place.blame(problem))?;
                    self.chosen.insert(key, Some(place));
                }
            }
        }
        Ok(())
    }

    /// Sets one key, such as `link.shift`, to a value as it would be typed after a flag.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Phrase> {
        self.assign(key, &Setting::find(key)?.allowed.read(value))
    }

    pub(crate) fn assign(&mut self, key: &str, value: &Value) -> Result<(), Phrase> {
        Setting::find(key)?.write(self, value)?;
        self.chosen.insert(key.to_owned(), None);
        Ok(())
    }

    /// Sets each key of `table`, and of the tables in it, under `prefix`.
    pub(crate) fn assign_table(&mut self, prefix: &str, table: &toml::Table) -> Result<(), Phrase> {
        table.iter().try_for_each(|(name, value)| match (format!("{prefix}.{name}"), value) {
            (key, Value::Table(inner)) if TABLES.contains(&key) => self.assign_table(&key, inner),
            (key, _) => self.assign(&key, value),
        })
    }

    /// Checks that the keys agree with each other. Call it after the last layer.
    pub fn check(&self) -> Result<(), Phrase> {
        let Some((keys, problem)) = self.disagreement() else { return Ok(()) };
        // The first of those keys that a file set is the likeliest place to mend it.
        Err(match keys.iter().find_map(|key| Some((key, self.chosen.get(key)?.as_ref()?))) {
            Some((key, place)) => place.blame(say!("error.about", subject = key, problem)),
            None => problem,
        })
    }

    /// Keys whose values do not go together, and why.
    pub(crate) fn disagreement(&self) -> Option<(Vec<String>, Phrase)> {
        for &game in GameKind::ALL {
            if let Err(problem) = self.rules(game).check() {
                return Some((game.sizing_keys().iter().map(|&key| key.into()).collect(), problem));
            }
        }
        let (key, actions) = self.keys.conflict()?;
        let [first, second] = actions.map(Action::label);
        let problem = say!("error.key-conflict", key = key.to_string(), first, second);
        Some((actions.map(|action| format!("keys.{}", action.name())).into(), problem))
    }

    /// Every setting, as a config file.
    pub fn to_toml(&self) -> String {
        let in_force = self.in_force();
        let table = |table: &str| {
            let line =
                |setting: &Setting| format!("{} = {}\n", setting.name(), setting.read(&in_force));
            format!("[{table}]\n{}", Setting::in_table(table).map(line).collect::<String>())
        };
        TABLES.iter().map(|name| table(name)).collect::<Vec<_>>().join("\n")
    }
}
