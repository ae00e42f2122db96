//! Turning one of our games into mouse events that play the same under other programs' rules.

use std::sync::Arc;

use super::formats::write_evf;
use super::{Button, ClickRules, Format, Mode, Mouse, MouseEvent, Point, Replay};
use crate::Cell;
use crate::mines::{Change, Field, Layout, Mark, Outcome, Seen};

/// Builds a replay from the moves of a [`Field`], and from the pointer's path if there was one.
///
/// Give it each move in order, with its time, except those that were undone. Each becomes one click
/// of its kind, whether it was made by mouse, finger or key, and one that the field refused is a
/// wasted click. Moves off the board or after the end are left out. Three things come out
/// differently, since the other programs have no such rule:
///
/// - A flag that an opening swept away costs one more right click, which lifts it beforehand.
/// - A win by flags is a game that stops unfinished, at the last event that it is given.
/// - A fatal chord opens its safe cells too.
#[derive(Clone, Debug)]
pub struct Recorder {
    layout: Layout,
    mode: Mode,
    player: String,
    field: Field,
    has_started: bool,
    events: Vec<MouseEvent>,
    /// The real left button's last press, unless a click has come since.
    left_press: Option<Press>,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    event: usize,
    released: Option<u32>,
}

const OFF_BOARD: Point = Point::new(-1, -1);

impl Recorder {
    /// A recording of a game on `layout`, with no event yet.
    pub fn new(layout: Layout, mode: Mode, player: &str) -> Self {
        let field = Field::begun(&layout, &[]);
        // A zero byte would end the name in the file.
        let player = player.replace('\0', "");
        Self { layout, mode, player, field, has_started: false, events: vec![], left_press: None }
    }

    /// Adds an event of the pointer's path. It never clicks, since our buttons mean other things:
    /// a press only says when the click of the next move began.
    pub fn pointer(&mut self, event: MouseEvent) {
        if self.field.outcome() != Outcome::Playing {
            return;
        }
        match (event.mouse, &mut self.left_press) {
            (Mouse::Press(Button::Left), press) => {
                let is_on_board = event.point.cell(self.layout.size()).is_some();
                *press = is_on_board.then_some(Press { event: self.events.len(), released: None });
            }
            (Mouse::Release(Button::Left), Some(press)) => press.released = Some(event.millis),
            _ => {}
        }
        self.push(event.millis, Mouse::Move, event.point);
    }

    /// Adds a left click, which opens `cell`.
    pub fn open(&mut self, millis: u32, cell: Cell) {
        let Some(point) = self.aim(cell) else { return };
        let change = self.field.open(cell).ok();
        self.has_started |= change.is_some();
        self.press_left(millis, point, change);
        // Before the game, ms_toollib misses a release on a flag, but counts one off the board.
        let point = if self.has_started { point } else { OFF_BOARD };
        self.push(millis, Mouse::Release(Button::Left), point);
    }

    /// Adds a click of both buttons, which chords on `cell`.
    pub fn chord(&mut self, millis: u32, cell: Cell) {
        let Some(point) = self.aim(cell) else { return };
        let change = self.field.chord(cell).ok();
        self.press_left(millis, point, change);
        self.push(millis, Mouse::Press(Button::Right), point);
        self.push(millis, Mouse::Release(Button::Left), point);
        self.push(millis, Mouse::Release(Button::Right), point);
    }

    /// Adds a right click, which puts `mark` on `cell`. EVF's programs show no question marks, so
    /// a click that neither sets nor lifts a flag falls beside the board.
    pub fn mark(&mut self, millis: u32, cell: Cell, mark: Mark) {
        let Some(point) = self.aim(cell) else { return };
        let before = self.field.seen(cell);
        _ = self.field.mark(cell, mark);
        let toggles_flag = (before == Seen::Flag) != (mark == Mark::Flag);
        let is_on_cell = toggles_flag || matches!(before, Seen::Open(_));
        self.click_right(millis, if is_on_cell { point } else { OFF_BOARD });
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            format: Format::Evf,
            layout: self.layout.clone(),
            player: self.player.clone(),
            mode: self.mode,
            rules: ClickRules::default(),
            events: Arc::new(self.events.clone()),
        }
    }

    /// The game so far as an EVF 4 file, dated `started_unix_millis`. It states the mode, never
    /// claims to be official, and has no device ID, country or checksum.
    pub fn to_evf(&self, started_unix_millis: u64) -> Vec<u8> {
        write_evf(&self.replay(), started_unix_millis)
    }

    /// Where a click on `cell` falls, if one can be made: at the pointer, if that is on the cell.
    fn aim(&self, cell: Cell) -> Option<Point> {
        let size = self.layout.size();
        let pointer = self.events.last().map(|event| event.point);
        let pointer = pointer.filter(|point| point.cell(size) == Some(cell));
        (size.contains(cell) && self.field.outcome() == Outcome::Playing)
            .then(|| pointer.unwrap_or(Point::centre(cell)))
    }

    /// Begins the click that makes `change`, after lifting the flags that would stop its opening.
    fn press_left(&mut self, millis: u32, point: Point, change: Option<Change>) {
        for (cell, mark) in change.unwrap_or_default().former_marks {
            if mark == Seen::Flag {
                self.click_right(millis, Point::centre(cell));
            }
        }
        // A press that was released before this move belongs to no move.
        match self.left_press.take().filter(|press| press.released.is_none_or(|at| at >= millis)) {
            Some(press) => self.events[press.event].mouse = Mouse::Press(Button::Left),
            None => self.push(millis, Mouse::Press(Button::Left), point),
        }
    }

    fn click_right(&mut self, millis: u32, point: Point) {
        self.left_press = None;
        self.push(millis, Mouse::Press(Button::Right), point);
        self.push(millis, Mouse::Release(Button::Right), point);
    }

    fn push(&mut self, millis: u32, mouse: Mouse, point: Point) {
        let millis = self.events.last().map_or(millis, |last| last.millis.max(millis));
        self.events.push(MouseEvent::new(millis, mouse, point));
    }
}
