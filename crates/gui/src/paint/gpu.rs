//! Textures and quads on the graphics card.
//!
//! It speaks to miniquad, the layer under macroquad. So all that a browser can take from us is in
//! one value that can be made anew, and the page downloads none of macroquad's own drawing.

use macroquad::math::{Rect, UVec2, Vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend,
    ShaderMeta, ShaderSource, TextureAccess, TextureId, TextureParams, TextureSource,
    UniformBlockLayout, VertexAttribute, VertexFormat, window,
};

use super::quad::{CORNERS, Quad, overlap};
use crate::raster::{Pixels, Raster};

/// The most quads in one buffer.
const BATCH: usize = 4096;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 source;
attribute vec4 colour;
varying highp vec2 place;
varying lowp vec4 tint;
void main() {
    gl_Position = vec4(position, 0, 1);
    place = source;
    tint = colour / 255.0;
}";

#[repr(C)]
struct Vertex {
    position: Vec2,
    source: Vec2,
    colour: [u8; 4],
}

/// A texture that can be painted on.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) size: UVec2,
    texture: TextureId,
    pass: RenderPass,
}

pub(super) struct Gpu {
    backend: Box<dyn RenderingBackend>,
    painting: Pipeline,
    copying: Pipeline,
    indices: BufferId,
    /// One for each batch of a frame, as writing to a buffer that is in use would wait for the card.
    batches: Vec<BufferId>,
    /// One quad, which shows a target in the whole window.
    whole: BufferId,
}

impl Gpu {
    pub(super) fn new() -> Self {
        let mut backend = window::new_rendering_backend();
        // Sprites have their alpha multiplied in, so that their edges stay clean when scaled.
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = BlendState::new(Equation::Add, BlendFactor::One, behind);
        let painting = pipeline(&mut *backend, "tint * texture2D(picture, place)", Some(over));
        let copying = pipeline(&mut *backend, "texture2D(picture, place)", None);

        let of_quad = |quad| [0, 1, 2, 2, 1, 3].map(|corner| 4 * quad + corner);
        let indices = Vec::<u16>::from_iter((0..BATCH as u16).flat_map(of_quad));
        // A target's first row is its top, and a window's is its bottom.
        let whole = CORNERS.map(|source| Vertex {
            position: (2.0 * source - 1.0) * Vec2::new(1.0, -1.0),
            source,
            colour: [255; 4],
        });
        let mut constant = |kind, data| backend.new_buffer(kind, BufferUsage::Immutable, data);
        let indices = constant(BufferType::IndexBuffer, BufferSource::slice(&indices));
        let whole = constant(BufferType::VertexBuffer, BufferSource::slice(&whole));
        Self { backend, painting, copying, indices, batches: Vec::new(), whole }
    }

    /// A clear texture.
    pub(super) fn texture(&mut self, size: UVec2) -> TextureId {
        // Only WebGL clears a new one by itself.
        let zeros =
            (!cfg!(target_arch = "wasm32")).then(|| vec![0; (4 * size.x * size.y) as usize]);
        let source = zeros.as_deref().map_or(TextureSource::Empty, TextureSource::Bytes);
        self.backend.new_texture(TextureAccess::Static, source, parameters(size))
    }

    pub(super) fn write(&mut self, texture: TextureId, corner: UVec2, raster: &Raster) {
        let ([x, y], [width, height]) =
            (corner.as_ivec2().to_array(), raster.size.as_ivec2().to_array());
        match &raster.pixels {
            Pixels::Rgba(bytes) => {
                self.backend.texture_update_part(texture, x, y, width, height, bytes)
            }
            #[cfg(target_arch = "wasm32")]
            Pixels::Sheet => crate::platform::copy_sheet(&*self.backend, texture, [x, y]),
        }
    }

    pub(super) fn delete(&mut self, texture: TextureId) {
        self.backend.delete_texture(texture);
    }

    /// A target of this size, in place of `old`.
    pub(super) fn target(&mut self, size: UVec2, old: Option<Target>) -> Target {
        old.into_iter().for_each(|old| self.backend.delete_render_pass(old.pass));
        let texture = self.backend.new_render_texture(parameters(size));
        Target { size, texture, pass: self.backend.new_render_pass(texture, None) }
    }

    /// Paints as much of `quads` as lies in `area`.
    pub(super) fn paint(&mut self, target: Target, quads: &[&Quad], area: Rect) {
        let backend = &mut *self.backend;
        backend.begin_pass(Some(target.pass), PassAction::Nothing);
        backend.apply_pipeline(&self.painting);
        for (index, batch) in quads.chunks(BATCH).enumerate() {
            if index == self.batches.len() {
                let room = BufferSource::empty::<Vertex>(4 * BATCH);
                self.batches.push(backend.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    room,
                ));
            }
            let vertices = batch.iter().flat_map(|quad| vertices(quad, target.size.as_vec2()));
            backend
                .buffer_update(self.batches[index], BufferSource::slice(&Vec::from_iter(vertices)));
            let mut first = 0;
            for alike in
                batch.chunk_by(|one, next| (one.clip, one.texture) == (next.clip, next.texture))
            {
                let (Rect { x, y, w, h }, count) =
                    (overlap(alike[0].clip, area).unwrap_or(area), 6 * alike.len() as i32);
                backend.apply_scissor_rect(x as i32, y as i32, w as i32, h as i32);
                backend.apply_bindings_from_slice(
                    &[self.batches[index]],
                    self.indices,
                    &[alike[0].texture],
                );
                backend.draw(first, count, 1);
                first += count;
            }
        }
        backend.end_render_pass();
    }

    /// Fills the window with `target`.
    pub(super) fn show(&mut self, target: Target) {
        self.backend.begin_default_pass(PassAction::Nothing);
        self.backend.apply_pipeline(&self.copying);
        self.backend.apply_bindings_from_slice(&[self.whole], self.indices, &[target.texture]);
        self.backend.draw(0, 6, 1);
        self.backend.end_render_pass();
        self.backend.commit_frame();
    }
}

fn parameters(size: UVec2) -> TextureParams {
    TextureParams { width: size.x, height: size.y, ..TextureParams::default() }
}

fn vertices(quad: &Quad, target: Vec2) -> [Vertex; 4] {
    [0, 1, 2, 3].map(|corner| Vertex {
        position: 2.0 * quad.corners[corner] / target - 1.0,
        source: quad.source.point() + quad.source.size() * CORNERS[corner],
        colour: quad.tints[corner / 2],
    })
}

/// Draws pixels that are given by a GLSL expression.
fn pipeline(
    backend: &mut dyn RenderingBackend,
    colour: &str,
    color_blend: Option<BlendState>,
) -> Pipeline {
    let fragment = format!(
        "#version 100
        precision highp float;
        varying highp vec2 place;
        varying lowp vec4 tint;
        uniform sampler2D picture;
        void main() {{ gl_FragColor = {colour}; }}"
    );
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: &fragment };
    let uniforms = UniformBlockLayout { uniforms: Vec::new() };
    let shader =
        backend.new_shader(source, ShaderMeta { uniforms, images: vec!["picture".into()] });
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("source", VertexFormat::Float2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
    ];
    backend.new_pipeline(
        &[BufferLayout::default()],
        &attributes,
        shader.expect("every OpenGL that miniquad starts knows this GLSL"),
        PipelineParams { color_blend, ..Default::default() },
    )
}
