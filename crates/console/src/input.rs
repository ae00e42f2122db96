//! The terminal's input, in the controller's terms.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};
use lianlian_controller::{Event, Key, MouseButton};

use crate::draw::Offset;
use crate::screen::Screen;

pub(crate) fn translate(input: event::Event, screen: &mut Screen) -> Option<Event> {
    match input {
        event::Event::Key(pressed) => key(pressed).map(Event::Key),
        event::Event::Mouse(used) => mouse(used, screen),
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::FocusLost => Some(Event::Away),
        event::Event::FocusGained | event::Event::Resize(..) => None,
    }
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

fn mouse(used: MouseEvent, screen: &mut Screen) -> Option<Event> {
    let at = Offset::new(used.column.into(), used.row.into());
    let button = |button| match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Right => MouseButton::Right,
    };
    let wheel = |steps| if used.modifiers.is_empty() { (0, steps) } else { (steps, 0) };
    let (x, y) = match used.kind {
        MouseEventKind::Down(which) => return Some(Event::Press(button(which), screen.press(at))),
        MouseEventKind::Up(which) => return Some(Event::Release(button(which), screen.target(at))),
        MouseEventKind::Drag(_) | MouseEventKind::Moved => {
            return Some(Event::Hover(screen.target(at)));
        }
        MouseEventKind::ScrollUp => wheel(-1),
        MouseEventKind::ScrollDown => wheel(1),
        MouseEventKind::ScrollLeft => (-1, 0),
        MouseEventKind::ScrollRight => (1, 0),
    };
    screen.turn_wheel(Offset::new(x, y))
}
