//! The terminal's mouse reports, in the controller's terms.

use std::time::Duration;

use crossterm::event::{self, MouseEvent, MouseEventKind};
use lianlian_controller::{Event, MouseButton, Target};

use crate::draw::Offset;
use crate::renderer::Renderer;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct Mouse {
    /// What the controller last heard that the pointer is over.
    over: Option<Target>,
    /// Where and when a button last went down, and whether that brought another screen.
    last_press: Option<(Offset, Duration, bool)>,
    /// What the left button stands for until it comes up.
    left_means: Option<MouseButton>,
    grab: Option<Grab>,
}

/// The middle button, held on a board that scrolls.
struct Grab {
    at: Offset,
    has_panned: bool,
    /// A press on a tile acts at once, so it waits until the grab has proved to be a click.
    withheld: Option<Target>,
}

impl Mouse {
    /// Another screen has come, which the second half of a double click must not act on.
    pub(crate) fn change_scene(&mut self) {
        self.over = None;
        if let Some((.., brought_scene)) = &mut self.last_press {
            *brought_scene = true;
        }
    }

    /// A key was used, so the next click is not the second half of a double click.
    pub(crate) fn forget_press(&mut self) {
        self.last_press = None;
    }

    pub(crate) fn translate(
        &mut self,
        used: MouseEvent,
        renderer: &mut Renderer,
        now: Duration,
    ) -> Vec<Event> {
        let at = Offset::new(used.column.into(), used.row.into());
        let is_modified = !used.modifiers.is_empty();
        let wheel = |steps| if is_modified { (steps, 0) } else { (0, steps) };
        let (x, y) = match used.kind {
            MouseEventKind::Down(which) => {
                return Vec::from_iter(self.press(button(which), is_modified, at, renderer, now));
            }
            MouseEventKind::Up(which) => return self.release(button(which), renderer.target(at)),
            MouseEventKind::Drag(event::MouseButton::Middle) if self.grab.is_some() => {
                return Vec::from_iter(self.pan(at, renderer));
            }
            MouseEventKind::Drag(_) if matches!(self.over, Some(Target::Gauge(_))) => {
                // The bar is one row high, and the pointer may stray from it.
                let row = self.last_press.map_or(at.y, |(start, ..)| start.y);
                let target = renderer.target(Offset::new(at.x, row));
                return Vec::from_iter(
                    matches!(target, Target::Gauge(_)).then_some(Event::Hover(target)),
                );
            }
            MouseEventKind::Drag(_) | MouseEventKind::Moved => {
                renderer.point(at);
                let target = renderer.target(at);
                let is_new = self.over.replace(target) != Some(target);
                return Vec::from_iter(is_new.then_some(Event::Hover(target)));
            }
            MouseEventKind::ScrollUp => wheel(-1),
            MouseEventKind::ScrollDown => wheel(1),
            MouseEventKind::ScrollLeft => (-1, 0),
            MouseEventKind::ScrollRight => (1, 0),
        };
        Vec::from_iter(renderer.turn_wheel(Offset::new(x, y)))
    }

    fn press(
        &mut self,
        mut button: MouseButton,
        is_modified: bool,
        at: Offset,
        renderer: &mut Renderer,
        now: Duration,
    ) -> Option<Event> {
        // Turning a page changes the scene too, but its arrow may be clicked again at once.
        if let Some((place, time, true)) = self.last_press
            && place == at
            && now < time + DOUBLE_CLICK
            && !matches!(renderer.target(at), Target::Tab(_))
        {
            return None;
        }
        let target = renderer.press(at);
        (self.over, self.last_press) = (Some(target), Some((at, now, false)));
        if button == MouseButton::Left {
            // Ctrl, Shift or Alt: terminals differ in which they keep for themselves.
            if is_modified && matches!(target, Target::Cell(_)) {
                button = MouseButton::Right;
            }
            self.left_means = Some(button);
        } else if button == MouseButton::Middle && renderer.board_scrolls() {
            let withheld = renderer.shows_tiles().then_some(target);
            self.grab = Some(Grab { at, has_panned: false, withheld });
            if withheld.is_some() {
                return None;
            }
        }
        Some(Event::Press(button, target))
    }

    fn release(&mut self, button: MouseButton, target: Target) -> Vec<Event> {
        let meant = self.left_means.take_if(|_| button == MouseButton::Left).unwrap_or(button);
        match self.grab.take_if(|_| button == MouseButton::Middle) {
            Some(Grab { has_panned: true, .. }) => Vec::new(),
            Some(Grab { withheld: Some(pressed), .. }) => {
                vec![Event::Press(button, pressed), Event::Release(button, target)]
            }
            _ => vec![Event::Release(meant, target)],
        }
    }

    /// The first move ends the click, with a release on nothing.
    fn pan(&mut self, to: Offset, renderer: &mut Renderer) -> Option<Event> {
        let grab = self.grab.as_mut()?;
        let by = Offset::new(grab.at.x - to.x, grab.at.y - to.y);
        // A column is so narrow that a click may slip by one.
        if !grab.has_panned && by.x.abs() <= 1 && by.y == 0 {
            return None;
        }
        renderer.pan(by);
        let is_first = !grab.has_panned;
        (grab.at, grab.has_panned) = (to, true);
        is_first.then_some(Event::Release(MouseButton::Middle, Target::Nothing))
    }
}

fn button(button: event::MouseButton) -> MouseButton {
    match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Right => MouseButton::Right,
    }
}
