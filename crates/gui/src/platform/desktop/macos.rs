//! What miniquad does not tell on macOS.

use objc2::MainThreadMarker;
use objc2_app_kit::NSApplication;

/// Whether our window takes the keys.
pub(crate) fn has_focus() -> bool {
    let application = MainThreadMarker::new().map(NSApplication::sharedApplication);
    application.is_some_and(|it| it.isActive() && it.keyWindow().is_some())
}
