//! What a press of a key means, on any layout.

use lianlian_controller::Key;
use macroquad::miniquad::{KeyCode, KeyMods};

use crate::input::Input;

/// All that is known of one press of a key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub(crate) code: KeyCode,
    /// What the layout makes of it.
    pub(crate) character: Option<char>,
    /// The letter that a US keyboard has in its place.
    pub(crate) place: Option<char>,
    /// X11's name for it, which also tells dead keys apart.
    #[cfg(target_os = "linux")]
    pub(crate) keysym: u32,
    pub(crate) modifiers: KeyMods,
    pub(crate) is_repeat: bool,
}

impl Stroke {
    pub(crate) fn new(code: KeyCode, modifiers: KeyMods, is_repeat: bool) -> Self {
        Self {
            code,
            character: None,
            place: index_in(code, KeyCode::A, KeyCode::Z).map(|index| char::from(b'a' + index)),
            #[cfg(target_os = "linux")]
            keysym: 0,
            modifiers,
            is_repeat,
        }
    }

    /// What the game should see, if anything.
    pub(crate) fn input(&self, is_typing: bool) -> Option<Input> {
        self.key(is_typing).map(if self.is_repeat { Input::Repeat } else { Input::Key })
    }

    fn key(&self, is_typing: bool) -> Option<Key> {
        self.named_key().or_else(|| self.character_key(is_typing))
    }

    fn named_key(&self) -> Option<Key> {
        // With Num Lock on, the keypad types digits.
        let navigates = self.text().is_none();
        Some(match (self.code, navigates) {
            (KeyCode::Up, _) | (KeyCode::Kp8, true) => Key::Up,
            (KeyCode::Down, _) | (KeyCode::Kp2, true) => Key::Down,
            (KeyCode::Left, _) | (KeyCode::Kp4, true) => Key::Left,
            (KeyCode::Right, _) | (KeyCode::Kp6, true) => Key::Right,
            (KeyCode::Home, _) | (KeyCode::Kp7, true) => Key::Home,
            (KeyCode::End, _) | (KeyCode::Kp1, true) => Key::End,
            (KeyCode::PageUp, _) | (KeyCode::Kp9, true) => Key::PageUp,
            (KeyCode::PageDown, _) | (KeyCode::Kp3, true) => Key::PageDown,
            (KeyCode::Delete, _) | (KeyCode::KpDecimal, true) => Key::Delete,
            (KeyCode::Enter | KeyCode::KpEnter, _) | (KeyCode::Kp5, true) => Key::Enter,
            (KeyCode::Escape, _) => Key::Esc,
            // Alt+Tab is for the desktop.
            (KeyCode::Tab, _) if !self.modifiers.alt => Key::Tab,
            (KeyCode::Backspace, _) => Key::Backspace,
            _ => Key::F(1 + index_in(self.code, KeyCode::F1, KeyCode::F12)?),
        })
    }

    fn character_key(&self, is_typing: bool) -> Option<Key> {
        // Ctrl with Alt is how Windows reports AltGr, which types.
        if (self.modifiers.ctrl && !self.modifiers.alt) || self.modifiers.logo {
            let letter = match self.character {
                Some(control @ '\u{1}'..='\u{1a}') => char::from(b'a' - 1 + control as u8),
                Some(typed) if is_latin(typed) => typed.to_ascii_lowercase(),
                _ => self.place?,
            };
            return letter.is_ascii_lowercase().then_some(Key::Ctrl(letter));
        }
        let typed = self.text()?;
        Some(Key::Char(match self.place.filter(|_| !is_typing && !is_latin(typed)) {
            Some(letter) if self.modifiers.shift => letter.to_ascii_uppercase(),
            letter => letter.unwrap_or(typed),
        }))
    }

    fn text(&self) -> Option<char> {
        // macOS gives arrows and function keys characters from the private use area.
        self.character
            .filter(|typed| !typed.is_control() && !('\u{e000}'..='\u{f8ff}').contains(typed))
    }
}

fn is_latin(character: char) -> bool {
    matches!(character, '\0'..='\u{2ff}' | '\u{1e00}'..='\u{1eff}')
}

fn index_in(code: KeyCode, first: KeyCode, last: KeyCode) -> Option<u8> {
    let codes = first as u16..=last as u16;
    codes.contains(&(code as u16)).then(|| (code as u16 - first as u16) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(code: KeyCode, character: Option<char>) -> Stroke {
        Stroke { character, ..Stroke::new(code, KeyMods::default(), false) }
    }

    #[test]
    fn a_letter_that_is_not_latin_acts_by_its_place_except_in_text() {
        for typed in ['а', 'φ', 'כ', 'ب', 'ด'] {
            let keys = [false, true].map(|typing| stroke(KeyCode::F, Some(typed)).key(typing));
            assert_eq!(keys, [Some(Key::Char('f')), Some(Key::Char(typed))]);
        }
        assert_eq!(stroke(KeyCode::F, Some('u')).key(false), Some(Key::Char('u')));
    }

    #[test]
    fn ctrl_goes_with_the_layout_s_letter_or_else_the_place() {
        let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
        let key = |code, typed, modifiers| Stroke { modifiers, ..stroke(code, typed) }.key(true);
        assert_eq!(key(KeyCode::V, Some('м'), ctrl), Some(Key::Ctrl('v')));
        assert_eq!(key(KeyCode::V, None, ctrl), Some(Key::Ctrl('v')));
        assert_eq!(key(KeyCode::Period, Some('\u{16}'), ctrl), Some(Key::Ctrl('v')));
        let alt_gr = KeyMods { alt: true, ..ctrl };
        assert_eq!(key(KeyCode::Z, Some('ż'), alt_gr), Some(Key::Char('ż')));
    }

    #[test]
    fn the_keypad_moves_unless_it_types() {
        assert_eq!(stroke(KeyCode::Kp8, None).key(false), Some(Key::Up));
        assert_eq!(stroke(KeyCode::Kp8, Some('8')).key(true), Some(Key::Char('8')));
    }

    #[test]
    fn function_keys_stop_at_twelve() {
        let keys = [KeyCode::F1, KeyCode::F12, KeyCode::F13].map(|f| stroke(f, None).key(false));
        assert_eq!(keys, [Some(Key::F(1)), Some(Key::F(12)), None]);
    }
}
