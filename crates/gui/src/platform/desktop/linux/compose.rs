//! Dead keys and the Compose key, by libxkbcommon, which miniquad needs too.

use std::ffi::{CStr, c_char, c_int, c_void};

use super::function;

const LIBRARY: &CStr = c"libxkbcommon.so.0";
const COMPOSING: c_int = 1;
const COMPOSED: c_int = 2;

type Object = *mut c_void;

/// An `xkb_compose_state`, which lasts as long as the program.
pub(super) struct Composer {
    state: Object,
    feed: unsafe extern "C" fn(Object, u32) -> c_int,
    status: unsafe extern "C" fn(Object) -> c_int,
    text: unsafe extern "C" fn(Object, *mut u8, usize) -> c_int,
}

impl Composer {
    pub(super) fn new() -> Option<Self> {
        type NewContext = unsafe extern "C" fn(c_int) -> Object;
        type NewTable = unsafe extern "C" fn(Object, *const c_char, c_int) -> Object;
        type NewState = unsafe extern "C" fn(Object, c_int) -> Object;
        // This locale's table is the one that has the accents of every language.
        let locale = c"en_US.UTF-8".as_ptr();
        // SAFETY: these are the signatures in xkbcommon-compose.h, and no null result is used.
        unsafe {
            let new_table: NewTable = function(LIBRARY, c"xkb_compose_table_new_from_locale")?;
            let new_state: NewState = function(LIBRARY, c"xkb_compose_state_new")?;
            let context = function::<NewContext>(LIBRARY, c"xkb_context_new")?(0).as_mut()?;
            Some(Self {
                state: new_state(new_table(context, locale, 0).as_mut()?, 0).as_mut()?,
                feed: function(LIBRARY, c"xkb_compose_state_feed")?,
                status: function(LIBRARY, c"xkb_compose_state_get_status")?,
                text: function(LIBRARY, c"xkb_compose_state_get_utf8")?,
            })
        }
    }

    /// What the key types as part of a sequence. `None` leaves it its usual meaning.
    pub(super) fn feed(&mut self, keysym: u32) -> Option<String> {
        let mut text = [0; 64];
        // SAFETY: the state is alive, and the buffer has the length that we say it has.
        unsafe {
            // A modifier is ignored, and leaves the last key's status standing.
            let is_taken = (self.feed)(self.state, keysym) != 0;
            if !is_taken || !matches!((self.status)(self.state), COMPOSING | COMPOSED) {
                return None;
            }
            (self.text)(self.state, text.as_mut_ptr(), text.len());
        }
        Some(CStr::from_bytes_until_nul(&text).ok()?.to_string_lossy().into())
    }
}
