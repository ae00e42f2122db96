//! Collects the window's raw input, in order.
//!
//! macroquad's `is_mouse_button_pressed` would merge the clicks of one frame, and give them all the
//! last position.

use std::collections::VecDeque;

use lianlian_controller::{Key, MouseButton};
use macroquad::input::simulate_mouse_with_touch;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, TouchPhase};

use crate::input::Input;
use crate::keyboard::Stroke;
use crate::platform::NativeInput;
use crate::touch::Touch;

/// What miniquad reports for one notch of the wheel to the right, and one down.
const WHEEL_STEP: Vec2 = if cfg!(windows) {
    Vec2::new(120.0, -120.0)
} else if cfg!(target_os = "macos") {
    Vec2::splat(-30.0)
} else {
    Vec2::NEG_ONE
};

enum Arrival {
    Ready(Input),
    /// What it means depends on the screen that it meets.
    Stroke(Stroke),
}

/// The queue of input.
pub(crate) struct Inputs {
    subscriber: usize,
    native: NativeInput,
    queue: VecDeque<Arrival>,
    /// The character of the key that is about to be reported.
    character: Option<char>,
    /// Mouse events do not say which keys are held.
    held: KeyMods,
    pointer: Option<Vec2>,
}

impl Inputs {
    pub(crate) fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            native: NativeInput::new(),
            queue: VecDeque::new(),
            character: None,
            held: KeyMods::default(),
            pointer: None,
        }
    }

    /// Queues all that has happened since the last call, and gives whether there was anything.
    pub(crate) fn gather(&mut self) -> bool {
        repeat_all_miniquad_input(self, self.subscriber);
        !self.queue.is_empty()
    }

    /// The oldest input, as it is meant on a screen that does or does not take text.
    pub(crate) fn next(&mut self, is_typing: bool) -> Option<Input> {
        loop {
            let stroke = match self.queue.pop_front()? {
                Arrival::Ready(input) => return Some(input),
                Arrival::Stroke(stroke) => stroke,
            };
            if is_typing && let Some(text) = self.native.compose(&stroke) {
                for character in text.chars().rev() {
                    self.queue.push_front(Arrival::Ready(Input::Key(Key::Char(character))));
                }
            } else if let Some(input) = stroke.input(is_typing) {
                return Some(input);
            }
        }
    }

    fn push(&mut self, input: Input) {
        self.queue.push_back(Arrival::Ready(input));
    }

    fn pointer_modifiers(&mut self) -> KeyMods {
        self.native.pointer_modifiers().unwrap_or(self.held)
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
        self.pointer = Some(vec2(x, y));
        self.push(Input::Move(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        let Some(button) = mouse_button(button) else { return };
        let KeyMods { ctrl, shift, .. } = self.pointer_modifiers();
        self.push(Input::press(button, vec2(x, y), ctrl || shift));
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        if let Some(button) = mouse_button(button) {
            self.push(Input::Release(button, vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let KeyMods { ctrl, shift, .. } = self.pointer_modifiers();
        self.push(Input::wheel(vec2(x, y) / WHEEL_STEP, ctrl, shift));
        // Something else may now lie under the pointer.
        if let Some(pointer) = self.pointer {
            self.push(Input::Move(pointer));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.push(Input::Touch(Touch { finger, phase, place: vec2(x, y) }));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        match self.queue.back_mut() {
            _ if NativeInput::CHARACTER_COMES_FIRST => self.character = Some(character),
            Some(Arrival::Stroke(stroke)) if stroke.character.is_none() => {
                stroke.character = Some(character);
            }
            // An input method types with no key.
            _ => self.queue.push_back(Arrival::Stroke(Stroke {
                character: Some(character),
                ..Stroke::new(KeyCode::Unknown, modifiers, is_repeat)
            })),
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        self.hold(code, true);
        let mut stroke = Stroke::new(code, modifiers, is_repeat);
        stroke.character = self.character.take();
        self.native.complete(&mut stroke);
        self.queue.push_back(Arrival::Stroke(stroke));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.hold(code, false);
    }

    /// Despite its name, this is how miniquad reports any loss of focus.
    fn window_minimized_event(&mut self) {
        // There it also reports each move of the window so.
        #[cfg(target_os = "macos")]
        if crate::platform::macos::has_focus() {
            return;
        }
        self.held = KeyMods::default();
        self.push(Input::FocusLost);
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
