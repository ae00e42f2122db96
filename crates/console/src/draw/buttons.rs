//! Rows of buttons. Each keeps its place when its count changes or it is switched on or off.

use lianlian_controller::view::{Button, Tone};
use lianlian_controller::{Action, Target};

use super::Area;
use super::canvas::{Canvas, flow, ink, width};

/// Buttons broken into rows.
pub(super) struct ButtonRows<'a> {
    rows: Vec<(&'a [Button], i32)>,
    /// The columns around each button's words.
    padding: i32,
}

impl<'a> ButtonRows<'a> {
    /// Buttons stand closer if that saves a row.
    pub(super) fn new(buttons: &'a [Button], columns: i32) -> Self {
        let [roomy, close] = [2, 1].map(|padding| Self {
            rows: flow(buttons, columns, 0, |button| slot_width(button) + padding),
            padding,
        });
        if close.height() < roomy.height() { close } else { roomy }
    }

    pub(super) fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area) {
        for (y, &(row, used)) in (area.y..area.bottom()).zip(&self.rows) {
            let mut x = area.x + (area.width - used) / 2;
            for button in row {
                let slot = Area::new(x, y, slot_width(button) + self.padding, 1);
                draw_button(canvas, slot, button);
                x = slot.right();
            }
        }
    }
}

fn key(button: &Button) -> String {
    button.key.as_ref().map_or(String::new(), |key| format!("{key} "))
}

/// Any count is given two columns. A third digit takes one of the padding.
fn slot_width(button: &Button) -> i32 {
    /// The longest name of an item, which may come and go.
    const ITEM: i32 = 7;
    if Action::ITEMS.contains(&button.action) {
        return width(&key(button)) + ITEM;
    }
    let digits = button.label.matches(|c: char| c.is_ascii_digit()).count() as i32;
    width(&key(button)) + width(&button.label) - digits + 2 * digits.signum()
}

fn draw_button(canvas: &mut Canvas, slot: Area, button: &Button) {
    let theme = canvas.theme;
    let (key_style, style) = match button {
        Button { active: true, .. } => {
            // A switch that is on. The tick and the underline show that without colour too.
            let on = canvas.badge(Tone::Good);
            canvas.repeat(slot, " ", on);
            canvas.text(slot.x, slot.y, "✓", on);
            (on, on.underlined())
        }
        Button { enabled: false, .. } => (ink(theme.dim), ink(theme.dim).italic()),
        Button { suggested: true, .. } => [canvas.chip(slot, true, true); 2].into(),
        _ => (ink(theme.accent).bold(), ink(theme.text)),
    };
    let after_key = canvas.text(slot.x + 1, slot.y, &key(button), key_style);
    canvas.text(after_key, slot.y, &button.label, style);
    canvas.add_target(slot, Target::Button(button.action));
}
