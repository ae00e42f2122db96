//! Has the browser draw pictures.

use std::task::Poll;

use macroquad::math::UVec2;

use super::Fit;
use crate::platform::Call;
use crate::raster::{Pixels, Raster};

/// A picture that can be drawn at any size.
pub(crate) struct Picture(String);

impl Picture {
    pub(crate) fn from_svg(svg: String) -> Option<Self> {
        Some(Self(svg))
    }

    /// Draws the picture in the middle of the sheet. It is pending while the browser reads the SVG.
    pub(crate) fn raster(&self, size: UVec2, fit: Fit) -> Poll<Option<Raster>> {
        let call = Call::DrawPicture { extent: size.to_array(), covers: matches!(fit, Fit::Cover) };
        match call.send(self.0.as_bytes()).as_deref() {
            Ok(b"true") => Poll::Ready(Some(Raster { size, pixels: Pixels::Sheet })),
            Ok(_) => Poll::Pending,
            Err(_) => Poll::Ready(None),
        }
    }
}
