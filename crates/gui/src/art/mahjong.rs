//! The faces of mahjong tiles, from `art/mahjong`. They need no font.
//!
//! `faces.svg` has a group for each face, whose id is the face's text. It uses the figures of
//! `strokes.txt`, which the brush paints.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::brush;

static FACES: LazyLock<Option<Tree>> = LazyLock::new(|| {
    let figures = brush::paths(include_str!("../../art/mahjong/strokes.txt"))?;
    let svg = include_str!("../../art/mahjong/faces.svg").replace("<!-- strokes.txt -->", &figures);
    Tree::from_data(svg.as_bytes(), &Options::default(), &Resolvers::default()).ok()
});

pub(super) fn render(face: &str, side: u32) -> Option<Pixmap> {
    let faces = FACES.as_ref()?;
    let group = faces.node_by_id(face)?;
    let zoom = side as f32 / faces.size().width();
    // resvg moves a node into the corner, but a face must keep its margins.
    let bounds = group.abs_layer_bounding_box()?;
    let transform = Transform::from_scale(zoom, zoom).pre_translate(bounds.x(), bounds.y());
    let mut pixmap = Pixmap::new(side, side)?;
    resvg::render_node(group, transform, &mut pixmap.as_mut())?;
    Some(pixmap)
}
