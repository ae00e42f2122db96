//! The faces of mahjong tiles, from `art/mahjong`. They need no font.
//!
//! `faces.svg` has a group for each face, whose id is the face's text. It uses the figures of
//! `strokes.txt`, which the brush paints.

use super::brush;

/// One face by itself, with only the figures that it uses, so that it is quick to read.
pub(super) fn svg(face: &str, faces: &str, strokes: &str) -> Option<String> {
    let (shared, groups) = faces.trim_end().strip_suffix("</svg>")?.split_once("</defs>")?;
    let mut groups = groups.split(r#"<g id=""#);
    let group = groups.find(|group| group.split('"').next() == Some(face))?;
    let svg = format!(r#"{shared}</defs><g id="{group}</svg>"#);
    let figures = brush::paths(strokes, |name| svg.contains(&format!("\"#{name}\"")))?;
    Some(svg.replace("<!-- strokes.txt -->", &figures))
}
