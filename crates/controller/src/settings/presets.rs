//! Named boards.

use toml::Value;

use super::config::Config;
use super::schema::Setting;
use crate::games::GameKind;
use crate::say;
use crate::text::{Phrase, suggest};

impl Config {
    /// Sets a game's board to a preset, such as `classic` or `expert`.
    pub fn set_preset(&mut self, game: GameKind, name: &str) -> Result<(), Phrase> {
        let names = || game.presets().iter().map(|preset| preset.name);
        let Some(preset) = game.presets().iter().find(|preset| preset.name == name) else {
            let allowed = names().collect::<Vec<_>>().join(", ");
            return Err(say!("error.preset", name, allowed).then(suggest(name, names())));
        };
        for &(key, value) in preset.values {
            Setting::find(key)?.write(self, &value.into())?;
        }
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
            .find(|preset| preset.values.iter().all(holds))
            .map(|preset| preset.name)
    }

    /// Takes from `source` the keys that a game's presets set.
    pub(crate) fn copy_board(&mut self, game: GameKind, source: &Self) -> Result<(), Phrase> {
        let source = source.in_force();
        for (key, _) in game.presets().iter().take(1).flat_map(|preset| preset.values) {
            let setting = Setting::find(key)?;
            setting.write(self, &setting.read(&source))?;
        }
        Ok(())
    }

    /// Moves to the next preset, or with `step` -1 to the one before.
    pub(crate) fn step_preset(&mut self, game: GameKind, step: i32) -> Result<(), Phrase> {
        let all = game.presets();
        let at = all.iter().position(|preset| Some(preset.name) == self.preset(game));
        let next = at.map_or(0, |at| (at as i32 + step).rem_euclid(all.len() as i32));
        all.get(next as usize).map_or(Ok(()), |preset| self.set_preset(game, preset.name))
    }
}

impl Setting {
    /// Its key, and those that must be saved with it for the saved file to be valid by itself.
    pub(crate) fn saved_with(&self) -> Vec<&str> {
        let group =
            self.game().map(GameKind::sizing_keys).filter(|keys| keys.contains(&&*self.key));
        group.map_or(vec![&self.key], <[_]>::to_vec)
    }
}
