//! The one keymap of both frontends.

use crate::{Action, Key};

/// The keys of each action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keymap(Vec<Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        Self(Action::ALL.iter().map(|action| action.default_keys()).collect())
    }
}

impl Keymap {
    /// Interrupt, paste and suspend belong to the system.
    pub(crate) const RESERVED: [Key; 3] = [Key::Ctrl('c'), Key::Ctrl('v'), Key::Ctrl('z')];

    pub(crate) fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    pub(crate) fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0[action as usize] = keys;
    }

    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        // With Caps Lock on, a capital that has no use of its own acts as its small letter.
        self.users(key).next().or_else(|| match key {
            Key::Char(letter) => self.users(Key::Char(letter.to_ascii_lowercase())).next(),
            _ => None,
        })
    }

    /// All the keys of `action`, as the help lists them.
    pub(crate) fn captions(&self, action: Action) -> String {
        self.keys(action).iter().map(|key| key.caption()).collect::<Vec<_>>().join(" ")
    }

    /// A key that two actions claim.
    pub(crate) fn conflict(&self) -> Option<(Key, [Action; 2])> {
        self.0.iter().flatten().find_map(|&key| {
            let mut users = self.users(key);
            Some((key, [users.next()?, users.next()?]))
        })
    }

    fn users(&self, key: Key) -> impl Iterator<Item = Action> {
        Action::ALL.iter().copied().filter(move |&action| self.keys(action).contains(&key))
    }
}
