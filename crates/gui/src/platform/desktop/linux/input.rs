//! What X11 knows of input and miniquad does not pass on: a key's place, dead keys, the modifiers of
//! a click, and why focus was lost.
//!
//! Xlib lets us see each event as it joins the queue. miniquad later reports the same presses in the
//! same order, so each report is matched with the oldest note.

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use macroquad::miniquad::KeyMods;

use super::compose::Composer;
use super::{Display, XLIB, current_display, function, xdnd};
use crate::keyboard::Stroke;

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const BUTTON_PRESS: c_int = 4;
const FOCUS_OUT: c_int = 10;
const CLIENT_MESSAGE: c_int = 33;
const NOTIFY_GRAB: c_int = 1;

/// The rows of letters on a US keyboard, each with the X keycode of its first.
const LETTER_ROWS: [(c_uint, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// Xlib's `XKeyEvent`, which has the layout of its `XButtonEvent`.
#[derive(Clone, Copy)]
#[repr(C)]
struct PressEvent {
    head: EventHead,
    root_subwindow_and_time: [c_ulong; 3],
    position: [c_int; 4],
    state: c_uint,
    code: c_uint,
    same_screen: c_int,
}

/// Xlib's `XFocusChangeEvent`, as far as we read it.
#[repr(C)]
struct FocusEvent {
    head: EventHead,
    mode: c_int,
}

/// Xlib's `XAnyEvent`.
#[derive(Clone, Copy)]
#[repr(C)]
struct EventHead {
    kind: c_int,
    serial: c_ulong,
    is_sent: c_int,
    display: usize,
    window: c_ulong,
}

struct Notes {
    /// Each press of a key, and whether it is a repeat.
    keys: VecDeque<(PressEvent, bool)>,
    /// The modifiers at each press of a button or turn of the wheel.
    buttons: VecDeque<c_uint>,
    /// Tracked here, as miniquad misses a key that is released in another window.
    held_key: Option<c_uint>,
}

static NOTES: Mutex<Notes> =
    Mutex::new(Notes { keys: VecDeque::new(), buttons: VecDeque::new(), held_key: None });

fn notes() -> MutexGuard<'static, Notes> {
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}

type Decode = unsafe extern "C" fn(Display, *mut EventHead, *mut c_void) -> c_int;
type LookUp =
    unsafe extern "C" fn(*mut PressEvent, *mut c_char, c_int, *mut c_ulong, *mut c_void) -> c_int;

/// Xlib's own decoder, which is the same for all core events.
static XLIB_DECODE: OnceLock<Decode> = OnceLock::new();

/// Takes the place of Xlib's decoder. An event for which it gives 0 is dropped.
unsafe extern "C" fn decode(display: Display, event: *mut EventHead, wire: *mut c_void) -> c_int {
    // SAFETY: the arguments are Xlib's, an event is read only as what its kind says, and `wire` has
    // the 32 bytes of a core event.
    unsafe {
        if XLIB_DECODE.get().is_none_or(|decode| decode(display, event, wire) == 0) {
            return 0;
        }
        note(display, event, wire);
        // A window manager borrows the keyboard while the title bar is dragged.
        let is_loan =
            (*event).kind == FOCUS_OUT && (*event.cast::<FocusEvent>()).mode == NOTIFY_GRAB;
        let is_drag = (*event).kind == CLIENT_MESSAGE && xdnd::divert(&*wire.cast());
        c_int::from(!is_loan && !is_drag)
    }
}

/// Records an event. It returns 0, so that `XCheckIfEvent` leaves the event in the queue.
unsafe extern "C" fn note(_: Display, event: *mut EventHead, _: *mut c_void) -> c_int {
    // SAFETY: Xlib passes an XEvent, a union of plain numbers that is larger than this.
    let event = unsafe { *event.cast::<PressEvent>() };
    let mut notes = notes();
    match event.head.kind {
        KEY_PRESS => {
            let is_repeat = notes.held_key.replace(event.code) == Some(event.code);
            notes.keys.push_back((event, is_repeat));
        }
        KEY_RELEASE if notes.held_key == Some(event.code) => notes.held_key = None,
        FOCUS_OUT => notes.held_key = None,
        // miniquad reports three buttons and the four ways of the wheel.
        BUTTON_PRESS if (1..=7).contains(&event.code) => notes.buttons.push_back(event.state),
        _ => {}
    }
    0
}

/// Starts taking notes, from the events that are already waiting.
fn watch_events() -> Option<()> {
    type Search = unsafe extern "C" fn(Display, *mut [c_long; 24], Decode, *mut c_void) -> c_int;
    type Replace = unsafe extern "C" fn(Display, c_int, Decode) -> Decode;
    let display = current_display()?;
    // SAFETY: these are the signatures in Xlib.h and Xlibint.h, and an XEvent is 24 longs.
    unsafe {
        let replace: Replace = function(XLIB, c"XESetWireToEvent")?;
        function::<Search>(XLIB, c"XCheckIfEvent")?(display, &mut [0; 24], note, null_mut());
        for kind in [KEY_PRESS, KEY_RELEASE, BUTTON_PRESS, FOCUS_OUT, CLIENT_MESSAGE] {
            let _ = XLIB_DECODE.set(replace(display, kind, decode));
        }
    }
    Some(())
}

/// Adds to what miniquad reports.
pub(crate) struct NativeInput {
    look_up: Option<LookUp>,
    /// Its table takes a while to read, so that waits until text is typed.
    composer: Option<Composer>,
}

impl NativeInput {
    /// Whether miniquad reports a key's character before the key.
    pub(crate) const CHARACTER_COMES_FIRST: bool = true;

    pub(crate) fn new() -> Self {
        watch_events();
        // SAFETY: this is the signature in Xutil.h.
        Self { look_up: unsafe { function(XLIB, c"XLookupString") }, composer: None }
    }

    /// To be called once for each key that goes down.
    pub(crate) fn complete(&mut self, stroke: &mut Stroke) {
        let Some((mut event, is_repeat)) = notes().keys.pop_front() else { return };
        stroke.is_repeat = is_repeat;
        stroke.place = LETTER_ROWS.iter().find_map(|(first, letters)| {
            letters.chars().nth(event.code.checked_sub(*first)? as usize)
        });
        let mut keysym = 0;
        if let Some(look_up) = self.look_up {
            // SAFETY: the event's display is still open, and no text is asked for.
            unsafe { look_up(&raw mut event, null_mut(), 0, &raw mut keysym, null_mut()) };
        }
        stroke.keysym = keysym as u32;
    }

    /// To be called once for each press of a known button and each turn of the wheel.
    pub(crate) fn pointer_modifiers(&mut self) -> Option<KeyMods> {
        let state = notes().buttons.pop_front()?;
        Some(KeyMods { shift: state & 1 != 0, ctrl: state & 4 != 0, ..KeyMods::default() })
    }

    /// What the stroke types, if it is a dead key or follows one.
    pub(crate) fn compose(&mut self, stroke: &Stroke) -> Option<String> {
        self.composer = self.composer.take().or_else(Composer::new);
        self.composer.as_mut()?.feed(stroke.keysym)
    }
}
