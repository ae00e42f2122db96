//! Linux, through X11.
#![allow(unsafe_code, reason = "miniquad offers none of this, so we ask Xlib and glibc")]

mod compose;
mod input;
mod sleep;
mod xdnd;

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null;

use macroquad::math::ivec2;

pub(crate) use self::input::NativeInput;
pub(crate) use self::sleep::Sleeper;
pub(crate) use self::xdnd::accept_drops;
use super::common::Monitor;

const XLIB: &CStr = c"libX11.so.6";

type Display = *mut c_void;

/// Looks up a C function. Its library is never unloaded.
///
/// # Safety
///
/// `F` must be a pointer to a function of the right signature.
unsafe fn function<F>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both names end in a nul, and neither null result is used.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY).as_mut()?;
        let address = libc::dlsym(library, name.as_ptr());
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}

/// Stops ALSA from writing to stderr when it finds no device.
#[cfg(feature = "sound")]
pub(crate) fn hush_sound_library() {
    extern "C" fn ignore() {}
    type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
    // SAFETY: it takes a variadic handler, whose arguments the caller cleans up.
    unsafe {
        if let Some(set) = function::<SetHandler>(c"libasound.so.2", c"snd_lib_error_set_handler") {
            set(ignore);
        }
    }
}

/// Keeps window-sized buffers off the heap. Once glibc has freed one, it would put the next there,
/// and each resize would leave a hole that is never given back.
pub(crate) fn map_large_buffers() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it takes plain numbers, and locks what it changes.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}

/// miniquad's connection to the X server.
fn current_display() -> Option<Display> {
    type Current = unsafe extern "C" fn() -> Display;
    // SAFETY: this is the signature in glx.h.
    let display = unsafe { function::<Current>(c"libGL.so.1", c"glXGetCurrentDisplay")?() };
    (!display.is_null()).then_some(display)
}

/// `None` if there is no X server.
pub(crate) fn monitor() -> Option<Monitor> {
    type Open = unsafe extern "C" fn(*const c_char) -> Display;
    type Side = unsafe extern "C" fn(Display, c_int) -> c_int;
    type Resource = unsafe extern "C" fn(Display, *const c_char, *const c_char) -> *const c_char;
    // SAFETY: these are the signatures in Xlib.h, and no null result is used.
    unsafe {
        function::<unsafe extern "C" fn() -> c_int>(XLIB, c"XInitThreads")?();
        // It stays open, because a server restarts when its last client leaves.
        let display: Display = function::<Open>(XLIB, c"XOpenDisplay")?(null()).as_mut()?;
        let side = |name| Some(function::<Side>(XLIB, name)?(display, 0));
        let size = ivec2(side(c"XDisplayWidth")?, side(c"XDisplayHeight")?).as_vec2();
        let resource: Resource = function(XLIB, c"XGetDefault")?;
        let dots_per_inch = resource(display, c"Xft".as_ptr(), c"dpi".as_ptr());
        let scale = if dots_per_inch.is_null() { 1.0 } else { libc::atof(dots_per_inch) / 96.0 };
        Some(Monitor { size, scale: scale as f32 })
    }
}
