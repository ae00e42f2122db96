//! What the page reports. `web/types.d.ts` has the same list.

use lianlian_controller::{MouseButton, NetEvent};
use macroquad::math::Vec2;
use macroquad::miniquad::{KeyCode, KeyMods, TouchPhase};
use serde::Deserialize;

use crate::input::Input;
use crate::keyboard::Stroke;
use crate::scene::{Insets, Screen};
use crate::touch::Touch;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum News {
    Input(RawInput),
    /// All that the text field holds.
    Text(String),
    /// A screen reader has pressed this part of the outline.
    Chosen(usize),
    /// A screen reader has pressed the cell in this row and column, from 0.
    Cell([u8; 2]),
    /// The browser's Back button.
    Back(()),
    Code(String),
    /// The name of a file, whose content waits to be asked for.
    File(String),
    Copied(bool),
    /// The canvas is a new one, as the last has lost its graphics.
    NewCanvas(()),
    /// The game's own font has come.
    NewFonts(()),
    Net(NetEvent),
    Found {
        id: u32,
        finding: String,
    },
}

/// Places are in the canvas's pixels.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum RawInput {
    Mousemove { place: [f32; 2] },
    Mousedown { place: [f32; 2], button: u8, held: Held },
    Mouseup { place: [f32; 2], button: u8 },
    Wheel { steps: [f32; 2], held: Held },
    Touch { finger: u64, phase: Phase, place: [f32; 2] },
    Keydown { key: String, code: String, repeat: bool, held: Held },
    Blur,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Touchstart,
    Touchmove,
    Touchend,
    Touchcancel,
}

#[derive(Deserialize)]
pub(super) struct Held {
    ctrl: bool,
    shift: bool,
    alt: bool,
    logo: bool,
}

/// The keys that type nothing, by a browser's names.
const NAMED_KEYS: [(&str, KeyCode); 25] = [
    ("ArrowUp", KeyCode::Up),
    ("ArrowDown", KeyCode::Down),
    ("ArrowLeft", KeyCode::Left),
    ("ArrowRight", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("Delete", KeyCode::Delete),
    ("Enter", KeyCode::Enter),
    ("Escape", KeyCode::Escape),
    ("Tab", KeyCode::Tab),
    ("Backspace", KeyCode::Backspace),
    ("F1", KeyCode::F1),
    ("F2", KeyCode::F2),
    ("F3", KeyCode::F3),
    ("F4", KeyCode::F4),
    ("F5", KeyCode::F5),
    ("F6", KeyCode::F6),
    ("F7", KeyCode::F7),
    ("F8", KeyCode::F8),
    ("F9", KeyCode::F9),
    ("F10", KeyCode::F10),
    ("F11", KeyCode::F11),
    ("F12", KeyCode::F12),
];

impl RawInput {
    /// What it means on a screen that does or does not take text.
    pub(super) fn meaning(self, is_typing: bool) -> Option<Input> {
        let named = |button: u8| {
            [MouseButton::Left, MouseButton::Middle, MouseButton::Right]
                .get(usize::from(button))
                .copied()
        };
        Some(match self {
            Self::Mousemove { place } => Input::Move(place.into()),
            Self::Mousedown { place, button, held } => {
                Input::press(named(button)?, place.into(), held.ctrl || held.shift)
            }
            Self::Mouseup { place, button } => Input::Release(named(button)?, place.into()),
            Self::Wheel { steps, held } => Input::wheel(steps.into(), held.ctrl, held.shift),
            Self::Touch { finger, phase, place } => {
                let phase = match phase {
                    Phase::Touchstart => TouchPhase::Started,
                    Phase::Touchmove => TouchPhase::Moved,
                    Phase::Touchend => TouchPhase::Ended,
                    Phase::Touchcancel => TouchPhase::Cancelled,
                };
                Input::Touch(Touch { finger, phase, place: place.into() })
            }
            Self::Keydown { key, code, repeat, held: Held { ctrl, shift, alt, logo } } => {
                let named = NAMED_KEYS.iter().find(|(name, _)| *name == key);
                let named = named.map_or(KeyCode::Unknown, |&(_, code)| code);
                let place =
                    code.strip_prefix("Key").and_then(|letter| letter.to_lowercase().parse().ok());
                let stroke = Stroke::new(named, KeyMods { ctrl, shift, alt, logo }, repeat);
                Stroke { character: key.parse().ok(), place, ..stroke }.input(is_typing)?
            }
            Self::Blur => Input::FocusLost,
        })
    }
}

/// The canvas, and what the player uses on it. Lengths are in its pixels.
#[derive(Default, Deserialize)]
pub(super) struct Display {
    size: [f32; 2],
    /// Pixels to one of CSS.
    pub(super) density: f32,
    /// Top, right, bottom and left.
    insets: [f32; 4],
    pub(super) touch: bool,
    pub(super) keyboard: bool,
    pub(super) light: bool,
    /// The browser's text size, as a multiple of its usual one.
    text: f32,
}

impl Display {
    pub(super) fn screen(&self) -> Screen {
        let [top, right, bottom, left] = self.insets;
        let insets = Insets { top, right, bottom, left };
        Screen {
            insets,
            touch: self.touch,
            text_scale: self.text.max(1.0),
            ..Screen::new(Vec2::from(self.size), self.density)
        }
    }
}
