//! Keeps the last frame on the graphics card, and repaints only the part that has changed.
//!
//! A ticking clock then costs little, even where OpenGL runs on the processor.

use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Rect, Vec2, Vec4};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, RenderTarget, render_target};

use super::quad::{CORNERS, Quad, damage, overlap};
use crate::geometry::rect;

/// The most quads in one draw call.
pub(super) const BATCH: usize = 2048;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 place;
varying lowp vec4 tint;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    place = texcoord;
    tint = color0 / 255.0;
}";

/// The frame that is on show.
pub(super) struct Surface {
    target: Option<RenderTarget>,
    shown: Vec<Quad>,
    painting: Material,
    copying: Material,
}

impl Surface {
    pub(super) fn new() -> Self {
        // Sprites have their alpha multiplied in, so that their edges stay clean when scaled.
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = BlendState::new(Equation::Add, BlendFactor::One, behind);
        Self {
            target: None,
            shown: Vec::new(),
            painting: material("tint * texture2D(Texture, place)", Some(over)),
            copying: material("texture2D(Texture, place)", None),
        }
    }

    /// Shows `quads`, of which the first fills a window of this size.
    pub(super) fn show(&mut self, quads: Vec<Quad>, window: Vec2) {
        let target = self.target.take().filter(|target| target.texture.size() == window);
        let target = target.unwrap_or_else(|| {
            let target = render_target(window.x as u32, window.y as u32);
            target.texture.set_filter(FilterMode::Nearest);
            target
        });
        if let Some(damaged) = damage(&self.shown, &quads) {
            self.repaint(&quads, damaged, &target);
        }

        (self.target, self.shown) = (Some(target), quads);
        self.show_again();
    }

    /// Shows the last frame once more.
    pub(super) fn show_again(&self) {
        let Some(RenderTarget { texture, .. }) = &self.target else { return };
        let whole = rect(Vec2::ZERO, texture.size());
        set_camera(&camera(whole, None));
        gl_use_material(&self.copying);
        draw(&[&Quad {
            texture: texture.clone(),
            source: rect(Vec2::ZERO, Vec2::ONE),
            corners: CORNERS.map(|corner| corner * whole.size()),
            tints: [[255; 4]; 2],
            clip: whole,
        }]);
    }

    fn repaint(&self, quads: &[Quad], damaged: Rect, target: &RenderTarget) {
        let is_damaged =
            |quad: &&Quad| quad.bounds().is_some_and(|bounds| overlap(bounds, damaged).is_some());
        let quads: Vec<&Quad> = quads.iter().filter(is_damaged).collect();
        for same_clip in quads.chunk_by(|quad, next| quad.clip == next.clip) {
            let area = overlap(same_clip[0].clip, damaged).unwrap_or(damaged);
            set_camera(&camera(area, Some(target)));
            gl_use_material(&self.painting);
            let same_texture = same_clip.chunk_by(|quad, next| quad.texture == next.texture);
            same_texture.flat_map(|quads| quads.chunks(BATCH)).for_each(draw);
        }
    }
}

/// A material whose pixels are given by a GLSL expression.
fn material(colour: &str, color_blend: Option<BlendState>) -> Material {
    let fragment = format!(
        "#version 100
        precision highp float;
        varying highp vec2 place;
        varying lowp vec4 tint;
        uniform sampler2D Texture;
        void main() {{ gl_FragColor = {colour}; }}"
    );
    let pipeline_params = PipelineParams { color_blend, ..Default::default() };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: &fragment };
    load_material(source, MaterialParams { pipeline_params, ..Default::default() })
        .expect("macroquad's own shaders need the same GLSL")
}

/// A camera that counts in pixels, and reaches only `area`.
fn camera(area: Rect, target: Option<&RenderTarget>) -> Camera2D {
    Camera2D {
        target: area.center(),
        zoom: 2.0 / area.size(),
        viewport: Some((area.x as i32, area.y as i32, area.w as i32, area.h as i32)),
        render_target: target.cloned(),
        ..Default::default()
    }
}

/// Draws quads that share a texture.
fn draw(quads: &[&Quad]) {
    let vertices = quads.iter().flat_map(|quad| {
        (0..4).map(|corner| Vertex {
            position: quad.corners[corner].extend(0.0),
            uv: quad.source.point() + quad.source.size() * CORNERS[corner],
            color: quad.tints[corner / 2],
            normal: Vec4::ZERO,
        })
    });
    let indices =
        (0..quads.len() as u16).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| 4 * quad + corner));
    let texture = quads.first().map(|quad| quad.texture.clone());
    draw_mesh(&Mesh { vertices: vertices.collect(), indices: indices.collect(), texture });
}
