//! Collects the window's raw input, in order.
//!
//! macroquad's `is_mouse_button_pressed` would merge the clicks of one frame, and give them all the
//! last position.

use lianlian_controller::{Key, MouseButton};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, TouchPhase, window};

use crate::platform;

/// One thing that the player did. Places are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Move(Vec2),
    Press(MouseButton, Vec2),
    Release(MouseButton, Vec2),
    /// Steps of the wheel, right and down being positive.
    Wheel(Vec2),
    /// Steps of the wheel with Ctrl held, in being positive.
    Zoom(f32),
    Key(Key),
    Paste(String),
    FocusLost,
}

/// The queue of input.
pub(crate) struct Inputs {
    subscriber: usize,
    queue: Vec<Input>,
    /// Wheel events do not say which keys are held.
    held: KeyMods,
}

impl Inputs {
    pub(crate) fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            queue: Vec::new(),
            held: KeyMods::default(),
        }
    }

    /// All that has happened since the last call.
    pub(crate) fn take(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.queue)
    }

    fn hold(&mut self, code: KeyCode, down: bool) {
        match code {
            KeyCode::LeftControl | KeyCode::RightControl => self.held.ctrl = down,
            KeyCode::LeftShift | KeyCode::RightShift => self.held.shift = down,
            _ => {}
        }
    }
}

impl EventHandler for Inputs {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push(Input::Move(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.queue.extend(mouse_button(button).map(|button| Input::Press(button, vec2(x, y))));
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.queue.extend(mouse_button(button).map(|button| Input::Release(button, vec2(x, y))));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let steps = -vec2(x, y) / platform::WHEEL_STEP;
        self.queue.push(match self.held {
            KeyMods { ctrl: true, .. } => Input::Zoom(-steps.y),
            KeyMods { shift: true, .. } => Input::Wheel(vec2(steps.x + steps.y, 0.0)),
            _ => Input::Wheel(steps),
        });
    }

    /// macroquad has already passed each touch on as a click.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {}

    fn char_event(&mut self, character: char, modifiers: KeyMods, _: bool) {
        // macOS gives arrows and function keys characters from the private use area.
        let is_text = !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character);
        if is_text && !is_command(modifiers) {
            self.queue.push(Input::Key(Key::Char(character)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        self.hold(code, true);
        self.queue.extend(match key(code, modifiers) {
            Some(Key::Ctrl('v')) => window::clipboard_get().map(Input::Paste),
            key => key.map(Input::Key),
        });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.hold(code, false);
    }

    /// Despite its name, this is how miniquad reports any loss of focus.
    fn window_minimized_event(&mut self) {
        self.held = KeyMods::default();
        self.queue.push(Input::FocusLost);
    }
}

fn mouse_button(button: miniquad::MouseButton) -> Option<MouseButton> {
    match button {
        miniquad::MouseButton::Left => Some(MouseButton::Left),
        miniquad::MouseButton::Middle => Some(MouseButton::Middle),
        miniquad::MouseButton::Right => Some(MouseButton::Right),
        miniquad::MouseButton::Unknown => None,
    }
}

/// Whether Ctrl or Command is held. Ctrl with Alt is how Windows reports AltGr, which types.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

/// The key, unless it is one that arrives as a character.
fn key(code: KeyCode, modifiers: KeyMods) -> Option<Key> {
    let place_in = |first: KeyCode, last: KeyCode| {
        let codes = first as u16..=last as u16;
        codes.contains(&(code as u16)).then(|| (code as u16 - first as u16) as u8)
    };
    if let Some(place) = place_in(KeyCode::A, KeyCode::Z) {
        return is_command(modifiers).then_some(Key::Ctrl(char::from(b'a' + place)));
    }
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        // Alt+Tab is for the desktop.
        KeyCode::Tab if !modifiers.alt => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::F(1 + place_in(KeyCode::F1, KeyCode::F12)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_count_as_keys_only_with_ctrl() {
        let (plain, ctrl) = (KeyMods::default(), KeyMods { ctrl: true, ..KeyMods::default() });
        assert_eq!(key(KeyCode::Z, plain), None);
        assert_eq!(key(KeyCode::Z, ctrl), Some(Key::Ctrl('z')));
        assert_eq!(key(KeyCode::Z, KeyMods { alt: true, ..ctrl }), None);
    }

    #[test]
    fn function_keys_stop_at_twelve() {
        let keys = [KeyCode::F1, KeyCode::F12, KeyCode::F13].map(|f| key(f, KeyMods::default()));
        assert_eq!(keys, [Some(Key::F(1)), Some(Key::F(12)), None]);
    }
}
