//! The player's config: a key in storage for each setting, with its value in TOML.

use lianlian_controller::{Config, Phrase, say};

use super::storage;

const FOLDER: &str = "settings";

pub(super) fn save(key: &str, value: &str) -> Result<(), Phrase> {
    storage::set(&format!("{FOLDER}/{key}"), value.as_bytes())
}

/// The config, and what was wrong with the settings that had to be dropped. The player has no file
/// to mend, so those are forgotten.
pub(super) fn load(reduces_motion: bool) -> (Config, Option<Phrase>) {
    let mut defaults = Config::embedded().unwrap_or_default();
    if reduces_motion {
        defaults.set("ui.animation", "false").ok();
    }
    let (mut config, mut problem) = (defaults.clone(), None);
    let paths = storage::names(FOLDER).into_iter().map(|key| (format!("{FOLDER}/{key}"), key));
    let paths = Vec::from_iter(paths);
    for (path, key) in &paths {
        let line = format!("{key} = {}", storage::get(path, None).unwrap_or_default());
        if let Err(found) = config.merge(&line, FOLDER.as_ref()) {
            storage::remove(path).ok();
            problem = Some(found);
        }
    }
    if let Err(found) = config.check() {
        paths.iter().for_each(|(path, _)| drop(storage::remove(path)));
        (config, problem) = (defaults, Some(found));
    }
    (config, problem.map(|problem| say!("browser.settings-dropped", problem)))
}
