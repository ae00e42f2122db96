//! The one keymap of both frontends.

use crate::api::{Action, Key};
use crate::text::narrow;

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
        self.0.get(action as usize).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn bind(&mut self, action: Action, keys: Vec<Key>) {
        for &other in Action::ALL {
            self.0[other as usize].retain(|key| !(keys.contains(key) && other.gives_way(*key)));
        }
        self.0[action as usize] = keys;
    }

    /// A character that has no use of its own acts as the one that its key types on an English
    /// keyboard, and with Caps Lock on as its small letter.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        let Key::Char(typed) = key else { return self.users(key).next() };
        let small = narrow(typed).to_lowercase().next().unwrap_or(typed);
        let meanings = [Some(typed), Some(narrow(typed)), Some(small), latin_twin(small)];
        meanings.into_iter().flatten().find_map(|character| self.users(Key::Char(character)).next())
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

/// The Latin letter on the same key. A terminal tells only what a key typed, never where it is.
fn latin_twin(letter: char) -> Option<char> {
    const LAYOUTS: [(&str, &str); 3] = [
        ("йцукенгшщзфывапролдячсмитьіў", "qwertyuiopasdfghjklzxcvbnmso"),
        ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
        ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
    ];
    let mut twins = LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    twins.find(|&(own, _)| own == letter).map(|(_, latin)| latin)
}
