//! Draws `assets/icon.svg` as a Windows icon, and for the site.

use anyhow::Context;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// What Explorer and the taskbar ask for, at their usual scales.
const SIZES: [u32; 7] = [16, 20, 24, 32, 48, 64, 256];

pub(super) fn ico() -> anyhow::Result<Vec<u8>> {
    let mut icon = IconDir::new(ResourceType::Icon);
    for size in SIZES {
        let pixmap = render(lianlian_assets::ICON, size)?;
        let image = IconImage::from_rgba_data(size, size, pixmap.take_demultiplied());
        icon.add_entry(IconDirEntry::encode(&image)?);
    }
    let mut file = Vec::new();
    icon.write(&mut file)?;
    Ok(file)
}

pub(crate) fn render(svg: &str, size: u32) -> anyhow::Result<Pixmap> {
    let svg = Tree::from_data(svg.as_bytes(), &Options::default(), &Resolvers::default())?;
    let mut pixmap = Pixmap::new(size, size).context("an icon of no size")?;
    let scale = size as f32 / svg.size().width();
    resvg::render(&svg, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
