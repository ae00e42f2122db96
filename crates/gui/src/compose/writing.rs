//! The type scale, and fitting text into its box.

use std::sync::Arc;

use lianlian_controller::Rgb;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, GAP};
use crate::geometry::{Cut, around, rect};
use crate::scene::Shape;
use crate::text::{Align, LEADING, Label, Setting};

/// Text shrinks no further than this to fit.
const SMALLEST: f32 = 10.0;

/// How letters look.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// In points.
    pub(super) size: f32,
    bold: bool,
    align: Align,
    /// Whether it follows the player's text size.
    grows: bool,
}

impl Style {
    pub(super) const SMALL: Self =
        Self { size: 12.0, bold: false, align: Align::Left, grows: true };
    pub(super) const BODY: Self = Self { size: 15.0, ..Self::SMALL };
    pub(super) const LABEL: Self = Self { size: 14.0, bold: true, ..Self::SMALL };
    pub(super) const HEADING: Self = Self { size: 18.0, ..Self::LABEL };
    pub(super) const TITLE: Self = Self { size: 24.0, ..Self::LABEL };

    pub(super) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// For text that is part of a picture, or that only measures what the least room is.
    pub(super) const fn fixed(self) -> Self {
        Self { grows: false, ..self }
    }

    pub(super) const fn plain(self) -> Self {
        Self { bold: false, ..self }
    }

    pub(super) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(super) fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    fn setting(self, scale: f32) -> Setting {
        let size = (self.size * scale).round() as u16;
        Setting { size, bold: self.bold, align: self.align, width: None, lines: None }
    }
}

impl Canvas<'_> {
    fn setting(&self, style: Style) -> Setting {
        style.setting(self.screen.scale * if style.grows { self.screen.text_scale } else { 1.0 })
    }

    /// A length that holds text, and so grows with it.
    pub(super) fn grown(&self, length: f32) -> f32 {
        length * self.screen.text_scale
    }

    /// The width of `text` on one line.
    pub(super) fn width(&mut self, text: &str, style: Style) -> f32 {
        (self.fonts.label(text, self.setting(style)).size.x + 1.0) / self.screen.scale
    }

    /// The height of `text` when wrapped.
    pub(super) fn height(&mut self, text: &str, style: Style, width: f32) -> f32 {
        let scale = self.screen.scale;
        let setting = Setting { width: Some((width * scale) as u16), ..self.setting(style) };
        self.fonts.label(text, setting).size.y / scale
    }

    /// Writes `text` halfway down `area`. To fit, it wraps, then shrinks, and only then breaks off.
    /// Returns the box that it took.
    pub(super) fn write(&mut self, text: &str, style: Style, colour: Rgb, area: Rect) -> Rect {
        let label = self.fit(text, style, area.size() * self.screen.scale);
        let size = label.size / self.screen.scale;
        let area = rect(area.point() + (area.size() - size) * vec2(style.align.share(), 0.5), size);
        self.push(Shape::Text { label, area, paint: colour.into() });
        area
    }

    /// Writes a sign of one or two characters, whose size is known to suit its place.
    pub(super) fn sign(&mut self, text: &str, size: f32, colour: Rgb, centre: Vec2) {
        let label = self.fonts.label(text, Style::LABEL.sized(size).setting(self.screen.scale));
        let area = around(centre, label.size / self.screen.scale);
        self.push(Shape::Text { label, area, paint: colour.into() });
    }

    pub(super) fn show_tooltip(&mut self, name: &str, subject: Rect) {
        let size = vec2(self.width(name, Style::LABEL) + 20.0, 28.0);
        let room = self.screen.safe_area().inset(GAP, GAP);
        let y = if subject.y < 60.0 { subject.bottom() + 6.0 } else { subject.y - size.y - 6.0 };
        let x = (subject.center().x - size.x / 2.0).min(room.right() - size.x).max(room.x);
        let area = rect(vec2(x, y), size);
        self.shadow(area, 8.0, 5.0);
        self.fill(area, 8.0, self.theme.text);
        self.write(name, Style::LABEL.centred(), self.theme.panel, area);
    }

    /// `room` is in pixels.
    fn fit(&mut self, text: &str, style: Style, room: Vec2) -> Arc<Label> {
        let (mut setting, usual) = (self.setting(style), style.setting(self.screen.scale).size);
        let smallest = ((style.size * 0.6).max(SMALLEST) * self.screen.scale).round() as u16;
        let width = Some(room.x as u16);
        loop {
            let line = self.fonts.label(text, setting);
            // Enlarged text takes only the height that there is.
            if line.size.x <= room.x && (setting.size <= usual || line.size.y <= room.y + 1.0) {
                return line;
            }
            let lines = ((room.y + 1.0) / (f32::from(setting.size) * LEADING).round()).max(1.0);
            if lines > 1.0 && !self.should_shrink_for_a_word(text, setting, smallest, room.x) {
                let wrapped = self.fonts.label(text, Setting { width, ..setting });
                if wrapped.size.y <= room.y + 1.0 {
                    return wrapped;
                }
            }
            if setting.size <= smallest {
                return self
                    .fonts
                    .label(text, Setting { width, lines: Some(lines as u16), ..setting });
            }
            setting.size -= 1;
        }
    }

    /// Whether wrapping would split a word that smaller letters keep whole.
    fn should_shrink_for_a_word(
        &mut self,
        text: &str,
        setting: Setting,
        smallest: u16,
        room: f32,
    ) -> bool {
        let mut fits =
            |word, size| self.fonts.label(word, Setting { size, ..setting }).size.x <= room.floor();
        text.split(|letter: char| !letter.is_ascii_graphic() || matches!(letter, '-' | '/'))
            .any(|word| !fits(word, setting.size) && fits(word, smallest))
    }
}
