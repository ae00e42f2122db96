//! Named board sizes, and keeping a board playable while its size changes.

use super::Config;
use crate::words::suggest;
use crate::{GameKind, Phrase, say};

/// A name, and the width, height and number of kinds or mines, and for Link the time limit.
type Preset = (&'static str, [u32; 3], u32);

const LINK: &[Preset] = &[
    ("small", [10, 10, 8], 180),
    ("medium", [14, 8, 28], 300),
    ("classic", [16, 9, 36], 420),
    ("shisen", [18, 8, 36], 420),
    ("large", [24, 12, 36], 900),
    ("huge", [30, 16, 40], 1500),
];

const MINES: &[Preset] = &[
    ("beginner", [9, 9, 10], 0),
    ("intermediate", [16, 16, 40], 0),
    ("expert", [30, 16, 99], 0),
    ("evil", [30, 20, 130], 0),
];

fn presets(game: GameKind) -> &'static [Preset] {
    match game {
        GameKind::Link => LINK,
        GameKind::Mines => MINES,
    }
}

/// The keys that must agree with each other for a board to be dealt.
pub(super) fn sizing_keys(game: GameKind) -> &'static [&'static str] {
    match game {
        GameKind::Link => &["link.kinds", "link.fill", "link.width", "link.height"],
        GameKind::Mines => &["mines.mines", "mines.width", "mines.height"],
    }
}

impl Config {
    /// Sets a game's board to a preset, such as `classic` or `expert`.
    pub fn set_preset(&mut self, game: GameKind, name: &str) -> Result<(), Phrase> {
        let names = || presets(game).iter().map(|preset| preset.0);
        let Some(&(_, [width, height, count], time_limit)) =
            presets(game).iter().find(|preset| preset.0 == name)
        else {
            let allowed = names().collect::<Vec<_>>().join(", ");
            return Err(say!("error.preset", name, allowed).then(suggest(name, names())));
        };
        match game {
            GameKind::Link => {
                (self.link.width, self.link.height, self.link.kinds) = (width, height, count);
                self.link.time_limit = time_limit;
            }
            GameKind::Mines => {
                (self.mines.width, self.mines.height, self.mines.mines) = (width, height, count)
            }
        }
        self.chosen.retain(|key, _| !sizing_keys(game).contains(&key.as_str()));
        Ok(())
    }

    /// The preset that a game's board matches.
    pub(crate) fn preset(&self, game: GameKind) -> Option<&'static str> {
        let board = match game {
            GameKind::Link => [self.link.width, self.link.height, self.link.kinds],
            GameKind::Mines => [self.mines.width, self.mines.height, self.mines.mines],
        };
        presets(game).iter().find(|preset| preset.1 == board).map(|preset| preset.0)
    }

    /// Moves to the next preset, or with `step` -1 to the one before.
    pub(crate) fn step_preset(&mut self, game: GameKind, step: i32) -> Result<(), Phrase> {
        let all = presets(game);
        let at = all.iter().position(|preset| Some(preset.0) == self.preset(game));
        let next = at.map_or(0, |at| (at as i32 + step).rem_euclid(all.len() as i32));
        self.set_preset(game, all[next as usize].0)
    }

    /// Lowers the kinds and the mines until they fit boards that have shrunk.
    pub(crate) fn fit_boards(&mut self) {
        self.link.kinds = self.link.kinds.min(self.link_recipe().pairs() as u32).max(1);
        if let Err(lianlian_core::mines::Error::TooManyMines { max, .. }) =
            self.mines_recipe().check()
        {
            self.mines.mines = (max as u32).max(1);
        }
    }

    /// `key`, and the keys that must be saved with it for the saved file to be valid by itself.
    pub(crate) fn saved_with(key: &str) -> Vec<&str> {
        let group = [GameKind::Link, GameKind::Mines]
            .map(sizing_keys)
            .into_iter()
            .find(|keys| keys.contains(&key));
        group.map_or(vec![key], <[_]>::to_vec)
    }
}
