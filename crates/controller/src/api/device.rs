//! What the player is playing on.

/// What a frontend can do, which decides what the screens offer and how they speak. The default
/// is a terminal. Send it as [`Event::Device`](crate::Event::Device) whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Device {
    /// Whether there are keys to name on the buttons.
    pub keyboard: bool,
    /// Whether a held key may arrive as more presses than one.
    pub keys_repeat: bool,
    /// Whether the pointer is a finger.
    pub touch: bool,
    /// Whether the screen is much taller than wide, so that a wide board should stand upright.
    pub tall: bool,
    /// Whether the system has a light theme, which `ui.theme = "auto"` follows.
    pub is_light: bool,
    /// Whether there is a program to end. A page is closed instead.
    pub quits: bool,
    /// Whether the frontend answers `Cue::ChooseFile` and `Cue::SaveFile`.
    pub files: bool,
    /// The address of the page, which with `#` and a share code opens that board.
    pub site: Option<String>,
    /// The settings that mean nothing here, such as `ui.ascii` in a window.
    pub lacks: &'static [&'static str],
}

impl Default for Device {
    fn default() -> Self {
        Self {
            keyboard: true,
            keys_repeat: true,
            touch: false,
            tall: false,
            is_light: false,
            quits: true,
            files: false,
            site: None,
            lacks: &[],
        }
    }
}
