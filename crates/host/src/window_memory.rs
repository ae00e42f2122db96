//! What the window keeps from one launch to the next.

use std::fs;
use std::path::PathBuf;

use crate::files;

const SIZE_FILE: &str = "window-size";
const ZOOM_FILE: &str = "window-zoom";

/// The window's last size and zoom. One that cannot be read or stored is no loss worth a message.
#[derive(Clone)]
pub struct WindowMemory {
    data_folder: PathBuf,
}

impl WindowMemory {
    pub(crate) fn new(data_folder: PathBuf) -> Self {
        Self { data_folder }
    }

    pub fn size(&self) -> Option<(u32, u32)> {
        parse_sides(&self.read(SIZE_FILE)?)
    }

    pub fn keep_size(&self, width: u32, height: u32) {
        self.write(SIZE_FILE, &format!("{width}x{height}\n"));
    }

    /// A board's columns and rows, and the size of its cells as a multiple of their natural size.
    pub fn zoom(&self) -> Option<((u32, u32), f32)> {
        let text = self.read(ZOOM_FILE)?;
        let (board, factor) = text.trim().split_once(' ')?;
        parse_sides(board).zip(factor.parse().ok().filter(|zoom| (0.01..=100.0).contains(zoom)))
    }

    pub fn keep_zoom(&self, (columns, rows): (u32, u32), factor: f32) {
        self.write(ZOOM_FILE, &format!("{columns}x{rows} {factor}\n"));
    }

    fn read(&self, name: &str) -> Option<String> {
        files::read_text(&self.data_folder.join(name)).ok()
    }

    fn write(&self, name: &str, text: &str) {
        let _ = fs::create_dir_all(&self.data_folder);
        let _ = fs::write(self.data_folder.join(name), text);
    }
}

fn parse_sides(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.trim().split_once('x')?;
    let side = |text: &str| text.parse().ok().filter(|side| (1..=16_384).contains(side));
    side(width).zip(side(height))
}
