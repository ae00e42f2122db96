//! Keeps the last frame on the graphics card, and repaints only the part that has changed.
//!
//! A ticking clock then costs little, even where OpenGL runs on the processor.

use macroquad::math::UVec2;

use super::gpu::{Gpu, Target};
use super::quad::{Quad, damage, overlap};

/// The frame that is on show.
#[derive(Default)]
pub(super) struct Surface {
    target: Option<Target>,
    shown: Vec<Quad>,
}

impl Surface {
    /// Makes `quads` the frame. The first of them fills a window of this size.
    pub(super) fn paint(&mut self, quads: Vec<Quad>, window: UVec2, gpu: &mut Gpu) {
        let target = self.target.filter(|target| target.size == window);
        let target = target.unwrap_or_else(|| gpu.target(window, self.target));
        if let Some(damaged) = damage(&self.shown, &quads) {
            let is_damaged =
                |quad: &&Quad| quad.bounds().is_some_and(|it| overlap(it, damaged).is_some());
            gpu.paint(target, &Vec::from_iter(quads.iter().filter(is_damaged)), damaged);
        }
        (self.target, self.shown) = (Some(target), quads);
    }

    pub(super) fn show(&self, gpu: &mut Gpu) {
        self.target.into_iter().for_each(|target| gpu.show(target));
    }
}
