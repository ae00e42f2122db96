//! The way into a room, for others to read or scan.

use std::sync::Arc;

/// A room's link, to show beside its lobby.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Invitation {
    /// To type or to copy.
    pub link: String,
    /// The same, to scan.
    pub qr_code: Option<QrCode>,
    /// Who can join by it.
    pub note: String,
}

/// A square of modules, with its light margin. Draw it black on white in any theme.
#[derive(Clone, Debug)]
pub struct QrCode {
    side: usize,
    dark: Arc<[bool]>,
}

impl QrCode {
    /// Half of what the standard asks for. Phones read it, and it fits a terminal of 24 rows.
    const MARGIN: i32 = 2;

    pub(crate) fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(text, qrcodegen::QrCodeEcc::Low).ok()?;
        let span = || -Self::MARGIN..code.size() + Self::MARGIN;
        let modules = span().flat_map(|y| span().map(move |x| (x, y)));
        Some(Self {
            side: span().len(),
            dark: modules.map(|(x, y)| code.get_module(x, y)).collect(),
        })
    }

    /// Its width and height, in modules.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether the module in column `x` and row `y` is dark. All is light beyond the edge.
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        x < self.side && self.dark.get(y * self.side + x) == Some(&true)
    }
}
