//! The terminal's keys, in the controller's terms.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use lianlian_controller::{Event, Key};

pub(crate) fn translate(pressed: KeyEvent) -> Option<Event> {
    Some(match key(pressed)? {
        Key::Ctrl('c') => Event::Quit,
        // Some terminals send Backspace as this code.
        Key::Ctrl('h') => Event::Key(Key::Backspace),
        key => Event::Key(key),
    })
}

fn key(pressed: KeyEvent) -> Option<Key> {
    Some(match pressed.code {
        _ if pressed.kind == KeyEventKind::Release => return None,
        // Ctrl together with Alt is AltGr, which types a character.
        KeyCode::Char(letter)
            if pressed.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL =>
        {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
