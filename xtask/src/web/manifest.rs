//! What a home screen needs: a name in each language, and icons.

use serde_json::json;

use super::page::{LANGUAGES, colour, look_up};
use crate::dist::{Contents, icon};

/// The share of an icon that is left as margin where a system cuts out its own shape.
const MARGIN: f32 = 0.14;

pub(super) fn files() -> anyhow::Result<Contents> {
    let mut files = Contents::from([("icon.svg".into(), lianlian_assets::ICON.into())]);
    let (mut icons, background) = (Vec::new(), colour("background")?);
    for (name, purpose, side) in [
        ("icon", "any", 192),
        ("icon", "any", 512),
        ("icon-full", "maskable", 180),
        ("icon-full", "maskable", 512),
    ] {
        let svg = if purpose == "any" { lianlian_assets::ICON.into() } else { filled(&background) };
        let name = format!("{name}-{side}.png");
        icons.push(json!({ "src": name, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": purpose }));
        files.insert(name, icon::render(&svg, side)?.encode_png()?);
    }
    for (tag, catalogue) in LANGUAGES {
        let manifest = json!({
            "name": look_up(catalogue, "menu.title")?,
            "description": look_up(catalogue, "browser.description")?,
            "lang": tag,
            "start_url": "../index.html",
            "scope": "../",
            "display": "standalone",
            "background_color": background,
            "theme_color": background,
            "categories": ["games"],
            "icons": icons,
        });
        files.insert(format!("{tag}.webmanifest"), manifest.to_string().into());
    }
    Ok(files)
}

/// The icon on a square of this colour.
fn filled(colour: &str) -> String {
    let (icon, scale) = (lianlian_assets::ICON, 1.0 - 2.0 * MARGIN);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="{colour}"/>
        <g transform="translate({MARGIN} {MARGIN}) scale({scale})">{icon}</g></svg>"#
    )
}
