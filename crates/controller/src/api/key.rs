//! Keys, and their names in the config and in scripts.

use std::fmt;

/// A key, whichever frontend it came from.
///
/// ```
/// use lianlian_controller::Key;
///
/// assert_eq!(Key::from_name("ctrl+y"), Some(Key::Ctrl('y')));
/// assert_eq!(Key::Char(' ').to_string(), "space");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the rest are named as on the keyboard")]
pub enum Key {
    /// A typed character, with Shift already applied. Space is one.
    Char(char),
    /// A lower-case letter with Ctrl held.
    Ctrl(char),
    /// A function key, from 1 to 12.
    F(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(&str, Key); 14] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("space", Key::Char(' ')),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
];

impl Key {
    /// The key that `name` stands for: one character, `ctrl+` a letter, `f1` to `f12`, or a word
    /// such as `enter`.
    pub fn from_name(name: &str) -> Option<Self> {
        if let Ok(character) = name.parse::<char>() {
            return (!character.is_control()).then_some(Self::Char(character));
        }
        let name = name.to_ascii_lowercase();
        if let Some(letter) = name.strip_prefix("ctrl+") {
            return letter.parse().ok().filter(char::is_ascii_lowercase).map(Self::Ctrl);
        }
        if let Some(number @ 1..=12) = name.strip_prefix('f').and_then(|n| n.parse().ok()) {
            return Some(Self::F(number));
        }
        NAMED.iter().find(|(known, _)| *known == name).map(|&(_, key)| key)
    }

    pub(crate) fn words() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|&(name, _)| name)
    }

    /// The key as it is printed on a keyboard.
    pub(crate) fn caption(self) -> String {
        match self {
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Ctrl(letter) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
            Self::Char(character) if character != ' ' => character.into(),
            _ => {
                let name = self.to_string();
                name[..1].to_uppercase() + &name[1..]
            }
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (_, Self::Ctrl(letter)) => write!(f, "ctrl+{letter}"),
            (_, Self::F(number)) => write!(f, "f{number}"),
            (_, Self::Char(character)) => write!(f, "{character}"),
            _ => Ok(()),
        }
    }
}
