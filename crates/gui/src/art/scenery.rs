//! The landscapes in `art/scenery`, which stand behind everything.
//!
//! Each is 1280 by 800. A wide window's board hides the middle, and an upright phone shows only
//! the middle 370 across, so each has something to see at its sides and at its top and foot.

use std::task::{Poll, ready};

use lianlian_controller::{Scenery, Theme};

use super::{files, styled};
use crate::colour::{Shade, WHITE};

pub(crate) fn landscape(scenery: Scenery, theme: &Theme) -> Poll<String> {
    let file = match scenery {
        Scenery::Meadow => "meadow.svg",
        Scenery::Bamboo => "bamboo.svg",
        Scenery::Town => "town.svg",
        Scenery::River => "river.svg",
        Scenery::Summit => "summit.svg",
        _ => "hills.svg",
    };
    let svg = ready!(files::read(file));
    // Snow and mist are white by day. At night they are dim, as light text lies over them.
    let is_day = theme.background.contrast(WHITE) < theme.text.contrast(WHITE);
    let snow = theme.horizon.toward(WHITE, if is_day { 0.9 } else { 0.12 });
    Poll::Ready(styled(
        &svg,
        &[
            (
                "main",
                scenery
                    .tint(theme.background.toward(theme.horizon, if is_day { 0.0 } else { 0.4 })),
            ),
            ("horizon", scenery.tint(theme.horizon)),
            ("hills", scenery.tint(theme.hills)),
            ("snow", scenery.tint(snow)),
            ("moon", theme.moon),
        ],
    ))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;

    use super::*;
    use crate::pictures::{Fit, Picture};

    #[test]
    fn every_scenery_is_its_own_opaque_picture_in_every_theme() {
        use Scenery::*;
        let mut seen = HashSet::new();
        for (name, text) in lianlian_assets::THEMES {
            let theme = Theme::parse(text, Path::new(name)).unwrap();
            for scenery in [Hills, Meadow, Bamboo, Town, River, Summit] {
                let Poll::Ready(svg) = landscape(scenery, &theme) else { panic!("it is pending") };
                let picture = Picture::from_svg(svg).unwrap();
                let pixmap = picture.render(160, 100, Fit::Cover).unwrap();
                assert!(pixmap.pixels().iter().all(|pixel| pixel.is_opaque()), "{scenery:?}");
                assert!(seen.insert(pixmap.take()), "{scenery:?} in {name}");
            }
        }
    }
}
