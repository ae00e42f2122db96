//! Collecting a file's events, in our units and as plain presses and releases.

use std::sync::Arc;

use super::super::buttons::Buttons;
use super::super::{MouseEvent, Point};
use super::{Button, Damage, Error, Format, Mouse};

pub(super) struct Track {
    format: Format,
    cell_pixels: i32,
    events: Vec<MouseEvent>,
    buttons: Buttons,
    left_is_shifted: bool,
    millis: u32,
    point: Point,
}

impl Track {
    pub(super) fn new(format: Format, cell_pixels: u8) -> Result<Self, Error> {
        if cell_pixels == 0 {
            return Err(format.damaged(Damage::BadSize));
        }
        Ok(Self {
            format,
            cell_pixels: cell_pixels.into(),
            events: Vec::new(),
            buttons: Buttons::default(),
            left_is_shifted: false,
            millis: 0,
            point: Point::default(),
        })
    }

    /// Sets the time and the pixel of the events to come. Time never runs backwards.
    pub(super) fn go_to(&mut self, millis: u32, x: i32, y: i32) {
        let scaled =
            |pixels: i32| pixels.saturating_mul(Point::PER_CELL).div_euclid(self.cell_pixels);
        self.point = Point::new(scaled(x), scaled(y));
        self.millis = self.millis.max(millis);
    }

    pub(super) fn push(&mut self, mut mouse: Mouse) {
        if mouse == Mouse::Release(Button::Left) && std::mem::take(&mut self.left_is_shifted) {
            mouse = Mouse::Release(Button::Middle);
        }
        self.buttons.follow(mouse);
        self.events.push(MouseEvent::new(self.millis, mouse, self.point));
    }

    /// With Shift, the left button chords as the middle one does.
    pub(super) fn press_left_with_shift(&mut self) {
        self.left_is_shifted = true;
        self.push(Mouse::Press(Button::Middle));
    }

    pub(super) fn press_if_up(&mut self, button: Button) {
        if !self.buttons.is_down(button) {
            self.push(Mouse::Press(button));
        }
    }

    pub(super) fn toggle(&mut self, button: Button) {
        let is_down = self.buttons.is_down(button);
        self.push(if is_down { Mouse::Release(button) } else { Mouse::Press(button) });
    }

    /// Some programs record from the release that starts the game, and so leave out its press.
    pub(super) fn finish(mut self) -> Result<Arc<Vec<MouseEvent>>, Error> {
        let is_button =
            |event: &MouseEvent| matches!(event.mouse, Mouse::Press(_) | Mouse::Release(_));
        if let Some(first) = self.events.iter().position(is_button)
            && self.events[first].mouse == Mouse::Release(Button::Left)
        {
            let press = MouseEvent { mouse: Mouse::Press(Button::Left), ..self.events[first] };
            self.events.insert(first, press);
        }
        if self.events.is_empty() {
            return Err(self.format.damaged(Damage::NoEvents));
        }
        Ok(Arc::new(self.events))
    }
}
