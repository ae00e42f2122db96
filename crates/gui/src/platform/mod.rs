//! All that the window needs from the system under it, and all unsafe code.
//!
//! The rest of the crate uses only these names, so another system needs only a module that has them.

mod desktop;

#[cfg(feature = "sound")]
pub(crate) use desktop::hush_sound_library;
pub(crate) use desktop::{
    Clipboard, FULLSCREEN_DROPS_FOCUS, Frame, Host, Instant, NativeInput, Sleeper, WHEEL_STEP,
    load_system_fonts, main, rest,
};
