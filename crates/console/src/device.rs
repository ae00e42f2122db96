//! What a terminal is, to the controller.

use lianlian_controller::{Device, Event};

/// The event that hides the settings which only a window has.
pub(crate) fn terminal() -> Event {
    let mut device = Device::default();
    device.lacks = &[
        "ui.text_scale",
        "ui.rulers",
        "ui.long_press",
        "ui.tile_folder",
        "ui.sound",
        "ui.volume",
        "keys.mute",
        "keys.fullscreen",
    ];
    Event::Device(device)
}
