//! The open window as the desktop sees it: its size, and full screen.

use lianlian_host::{Host, WindowMemory};
use macroquad::math::{UVec2, Vec2};
use macroquad::miniquad::window;

use crate::viewport::Zoom;

/// The window, and what it keeps for the next launch.
pub(crate) struct WindowState {
    memory: WindowMemory,
    /// During full screen, the size to go back to.
    windowed_size: Option<UVec2>,
    #[cfg(windows)]
    native: crate::platform::windows::Window,
}

impl WindowState {
    pub(crate) fn new(host: &Host) -> Self {
        Self {
            memory: host.window_memory().clone(),
            windowed_size: None,
            #[cfg(windows)]
            native: crate::platform::windows::Window::adopt(),
        }
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        let restored = self.windowed_size.take();
        window::set_fullscreen(restored.is_none());
        if restored.is_none() {
            self.windowed_size = Some(size());
        }
        #[cfg(windows)]
        match restored {
            Some(size) => self.native.restore(size),
            None => self.native.note_position(),
        }
    }

    pub(crate) fn last_zoom(&self) -> Option<Zoom> {
        self.memory.zoom().map(|(board, factor)| Zoom { board, factor })
    }

    pub(crate) fn close(&self, zoom: Option<Zoom>) {
        let size = self.windowed_size.unwrap_or_else(size);
        self.memory.keep_size(size.x, size.y);
        if let Some(Zoom { board, factor }) = zoom {
            self.memory.keep_zoom(board, factor);
        }
    }
}

/// macOS sizes a window in points, the others in pixels.
fn size() -> UVec2 {
    let unit = if cfg!(target_os = "macos") { window::dpi_scale() } else { 1.0 };
    (Vec2::from(window::screen_size()) / unit).as_uvec2()
}
