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
    /// What may become of the games that are stored.
    pub storage: Storage,
    /// The settings that mean nothing here, such as `ui.ascii` in a window.
    pub lacks: &'static [&'static str],
}

/// How safe a device's storage is. Where it is not, the player is led to a better place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Storage {
    /// Files, or a browser's storage that it has promised to keep.
    #[default]
    Lasting,
    /// A browser may clear it when space is short.
    Evictable,
    /// The same, but the browser offers to install the page, and answers `Cue::Install`.
    Installable,
    /// An iPhone or iPad clears it after a week away, and an app on its home screen starts empty.
    Expiring,
    /// The browser inside another app, such as WeChat. It also drops downloads.
    InApp,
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
            storage: Storage::Lasting,
            lacks: &[],
        }
    }
}
