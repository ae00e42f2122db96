//! Boards that lie over the settings: presets, maps, and the player's custom one.

use std::collections::BTreeMap;

use toml::Value;

use super::config::Config;
use super::schema::Setting;
use crate::games::GameKind;
use crate::games::seam::NO_MAP;
use crate::say;
use crate::text::{Phrase, suggest};

/// Keys with their values, as they would be typed after a flag.
pub(crate) type Changes = BTreeMap<String, String>;

fn map_setting(game: GameKind) -> Option<&'static Setting> {
    Setting::in_table(game.name()).find(|setting| setting.key.ends_with(".map"))
}

/// The names of a game's maps.
pub(crate) fn maps(game: GameKind) -> Vec<&'static str> {
    let names = map_setting(game).map(|setting| setting.allowed.names());
    names.into_iter().flatten().filter(|&name| name != NO_MAP).collect()
}

impl Config {
    /// Sets a game's board to a preset, such as `classic` or `expert`.
    pub fn set_preset(&mut self, game: GameKind, name: &str) -> Result<(), Phrase> {
        let names = || game.presets().iter().map(|preset| preset.name);
        let Some(preset) =
            game.presets().iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
        else {
            let allowed = names().collect::<Vec<_>>().join(", ");
            return Err(say!("error.preset", name, allowed).then(suggest(name, names())));
        };
        for &(key, value) in preset.values {
            Setting::find(key)?.write(self, &value.into())?;
        }
        map_setting(game).map_or(Ok(()), |map| map.write(self, &NO_MAP.into()))?;
        self.chosen.retain(|key, _| !game.sizing_keys().contains(&key.as_str()));
        Ok(())
    }

    /// The preset that a game's board matches.
    pub(crate) fn preset(&self, game: GameKind) -> Option<&'static str> {
        let holds = |&(key, value): &(&str, u32)| {
            !game.sizing_keys().contains(&key)
                || Setting::find(key).is_ok_and(|setting| setting.read(self) == Value::from(value))
        };
        game.presets()
            .iter()
            .find(|preset| self.map(game).is_none() && preset.values.iter().all(holds))
            .map(|preset| preset.name)
    }

    /// These settings with a preset's board. If they have that already, they keep their time limit.
    pub(crate) fn with_preset(&self, game: GameKind, name: &str) -> Option<Self> {
        let mut changed = self.clone();
        if self.preset(game) != Some(name) {
            changed.set_preset(game, name).and_then(|()| changed.check()).ok()?;
        }
        Some(changed)
    }

    /// The map that a game's board is.
    pub(crate) fn map(&self, game: GameKind) -> Option<&'static str> {
        let value = map_setting(game)?.read(self);
        maps(game).into_iter().find(|&name| value.as_str() == Some(name))
    }

    /// These settings with that map, and nothing else changed.
    pub(crate) fn on_map(&self, game: GameKind, name: &str) -> Option<Self> {
        let mut changed = self.clone();
        map_setting(game)?.write(&mut changed, &name.into()).ok()?;
        changed.chosen.retain(|key, _| !game.sizing_keys().contains(&key.as_str()));
        Some(changed)
    }

    /// These settings with that map's board, as its card has it.
    pub(crate) fn with_map(&self, game: GameKind, name: &str) -> Option<Self> {
        let mut changed = self.on_map(game, name)?;
        changed.games.suit_map(game);
        changed.check().ok().map(|()| changed)
    }

    pub(crate) fn with_changes(&self, changes: &Changes) -> Option<Self> {
        let mut changed = self.clone();
        changes.iter().try_for_each(|(key, value)| changed.set(key, value)).ok()?;
        changed.check().ok().map(|()| changed)
    }

    /// The board of `game`, and each of its other options that differs from `base`.
    pub(crate) fn changes(&self, game: GameKind, base: &Self) -> Changes {
        let differs = |setting: &&Setting| {
            setting.game() == Some(game)
                && (game.board_keys().contains(&&*setting.key)
                    || setting.read(self) != setting.read(base))
        };
        let typed = |setting: &Setting| {
            (setting.key.clone(), self.value_to_save(setting).to_string().replace('"', ""))
        };
        Setting::all().filter(differs).map(typed).collect()
    }

    /// The number of kinds is saved as it has shrunk, but a lifted limit as it was set.
    pub(crate) fn value_to_save(&self, setting: &Setting) -> Value {
        let is_sizing =
            setting.game().is_some_and(|game| game.sizing_keys().contains(&&*setting.key));
        if is_sizing { setting.read(&self.in_force()) } else { setting.read(self) }
    }

    /// Moves to the next preset, or with `step` -1 to the one before.
    pub(crate) fn step_preset(&mut self, game: GameKind, step: i32) -> Result<(), Phrase> {
        let all = game.presets();
        let at = all.iter().position(|preset| Some(preset.name) == self.preset(game));
        let next = at.map_or(0, |at| (at as i32 + step).rem_euclid(all.len() as i32));
        all.get(next as usize).map_or(Ok(()), |preset| self.set_preset(game, preset.name))
    }
}
