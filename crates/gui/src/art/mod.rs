//! Every picture that the window shows, as SVG.
//!
//! Our own drawings are the SVG files in `art/`. They take the theme's colours through classes
//! named after its roles, such as `class="tile-side"` for a fill and `class="text-line"` for a stroke.

mod brush;
mod files;
mod mahjong;
mod scenery;

use std::task::{Poll, ready};

use icondata_lu as lucide;
use lianlian_controller::view::Icon;
use lianlian_controller::{Rgb, Theme, TileSet};

pub(crate) use self::scenery::landscape;
use crate::colour::{FIRE, WHITE};

/// The faces that Twemoji has a picture of. `build.rs` picks them.
const EMOJI: &[&str] = include!(concat!(env!("OUT_DIR"), "/emoji.rs"));

/// A picture, at no size in particular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    /// A line icon, in white.
    Symbol(Symbol),
    /// One of our drawings, with the colour of its `main` class.
    Drawing(Drawing, Rgb),
    Emoji(&'static str),
    /// A mahjong tile's face, by its text.
    Mahjong(&'static str),
    /// One of the player's own tile faces.
    Own(u8),
}

/// The subject of a line icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Of(Icon),
    Left,
    Right,
    Check,
    Cross,
    Edit,
    Eye,
    Lock,
    Warning,
}

/// The files in `art/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Drawing {
    Bomb,
    Cloud,
    Covered,
    Crate,
    Disc,
    Flag,
    Gift,
    Glow,
    Ice,
    Key,
    Lantern,
    Lock,
    Mine,
    Moon,
    Open,
    Ring,
    Snowflake,
    Spark,
    Star,
    Tile,
    Wall,
}

impl Art {
    /// A drawing in white, to be tinted when it is painted.
    pub(crate) fn plain(drawing: Drawing) -> Self {
        Self::Drawing(drawing, WHITE)
    }

    /// The picture of a tile's face, unless it is to be written as text.
    pub(crate) fn face(tiles: TileSet, kind: u8) -> Option<Self> {
        let face = tiles.face(kind);
        if tiles == TileSet::MAHJONG {
            Some(Self::Mahjong(face))
        } else {
            EMOJI.contains(&face).then_some(Self::Emoji(face))
        }
    }

    /// The player's own faces have none. It is pending while a page waits for its file.
    pub(crate) fn svg(self, theme: &Theme) -> Poll<Option<String>> {
        Poll::Ready(match self {
            Self::Own(_) => None,
            Self::Symbol(symbol) => Some(symbol.svg()),
            Self::Emoji(emoji) => Some(outlined(&ready!(files::read(emoji)))),
            Self::Mahjong(face) => mahjong::svg(
                face,
                &ready!(files::read("faces.svg")),
                &ready!(files::read("strokes.txt")),
            ),
            Self::Drawing(drawing, main) => Some(styled(
                drawing.svg(),
                &[
                    ("main", main),
                    ("moon", theme.moon),
                    ("fire", FIRE),
                    ("text", theme.text),
                    ("tile-side", theme.tile_side),
                ],
            )),
        })
    }
}

/// An emoji with a dark line around it, so that a yellow or white face shows on ivory.
fn outlined(shapes: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.1 -1.1 38.2 38.2"><style>
        .edge * {{ fill: #4a2c18; stroke: #4a2c18; stroke-width: 2.1; stroke-linejoin: round }}
        .edge [fill=none] {{ fill: none; stroke: none }}
        </style><g class="edge" opacity=".72">{shapes}</g>{shapes}</svg>"#
    )
}

/// Gives each role a class for fills and one for strokes.
fn styled(svg: &str, roles: &[(&str, Rgb)]) -> String {
    let rule = |&(role, Rgb(red, green, blue)): &(&str, Rgb)| {
        let colour = format!("rgb({red},{green},{blue})");
        format!(".{role}{{fill:{colour};stop-color:{colour}}}.{role}-line{{stroke:{colour}}}")
    };
    svg.replacen('>', &format!("><style>{}</style>", String::from_iter(roles.iter().map(rule))), 1)
}

impl Drawing {
    fn svg(self) -> &'static str {
        match self {
            Self::Bomb => include_str!("../../art/bomb.svg"),
            Self::Cloud => include_str!("../../art/cloud.svg"),
            Self::Gift => include_str!("../../art/gift.svg"),
            Self::Crate => include_str!("../../art/crate.svg"),
            Self::Ice => include_str!("../../art/ice.svg"),
            Self::Key => include_str!("../../art/key.svg"),
            Self::Lock => include_str!("../../art/lock.svg"),
            Self::Covered => include_str!("../../art/covered.svg"),
            Self::Disc => include_str!("../../art/disc.svg"),
            Self::Flag => include_str!("../../art/flag.svg"),
            Self::Glow => include_str!("../../art/glow.svg"),
            Self::Lantern => include_str!("../../art/lantern.svg"),
            Self::Mine => include_str!("../../art/mine.svg"),
            Self::Moon => include_str!("../../art/moon.svg"),
            Self::Open => include_str!("../../art/open.svg"),
            Self::Ring => include_str!("../../art/ring.svg"),
            Self::Snowflake => include_str!("../../art/snowflake.svg"),
            Self::Spark => include_str!("../../art/spark.svg"),
            Self::Star => include_str!("../../art/star.svg"),
            Self::Tile => include_str!("../../art/tile.svg"),
            Self::Wall => include_str!("../../art/wall.svg"),
        }
    }
}

impl Symbol {
    fn svg(self) -> String {
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" color="#fff"
            stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">{}</svg>"##,
            self.outline()
        )
    }

    fn outline(self) -> &'static str {
        let icon = match self {
            Self::Left => lucide::LuChevronLeft,
            Self::Right => lucide::LuChevronRight,
            Self::Check => lucide::LuCheck,
            Self::Cross => lucide::LuX,
            Self::Edit => lucide::LuPencil,
            Self::Eye => lucide::LuEye,
            Self::Lock => lucide::LuLock,
            Self::Warning => lucide::LuTriangleAlert,
            Self::Of(Icon::Aim) => lucide::LuTarget,
            Self::Of(Icon::Compass) => lucide::LuCompass,
            Self::Of(Icon::Fog) => lucide::LuCloudFog,
            Self::Of(Icon::Freeze) => lucide::LuSnowflake,
            Self::Of(Icon::Gift) => lucide::LuGift,
            Self::Of(Icon::Mirror) => lucide::LuFlipHorizontal2,
            Self::Of(Icon::Arcade) => lucide::LuJoystick,
            Self::Of(Icon::Board) => lucide::LuEye,
            Self::Of(Icon::Clear) => lucide::LuEraser,
            Self::Of(Icon::Filter) => lucide::LuListFilter,
            Self::Of(Icon::Race) => lucide::LuSwords,
            Self::Of(Icon::Ghost) => lucide::LuGhost,
            Self::Of(Icon::Chart) => lucide::LuChartLine,
            Self::Of(Icon::Click) => lucide::LuMousePointerClick,
            Self::Of(Icon::Lesson) => lucide::LuGraduationCap,
            Self::Of(Icon::Puzzle) => lucide::LuPuzzle,
            Self::Of(Icon::Pin) => lucide::LuMapPin,
            Self::Of(Icon::Sort) => lucide::LuArrowDownWideNarrow,
            Self::Of(Icon::Name) => lucide::LuPenLine,
            Self::Of(Icon::Back) => lucide::LuArrowLeft,
            Self::Of(Icon::Calendar) => lucide::LuCalendarDays,
            Self::Of(Icon::Clock) => lucide::LuClock,
            Self::Of(Icon::Combo) => lucide::LuFlame,
            Self::Of(Icon::Delete) => lucide::LuTrash2,
            Self::Of(Icon::Flag) => lucide::LuFlag,
            Self::Of(Icon::Help) => lucide::LuCircleHelp,
            Self::Of(Icon::Hint) => lucide::LuLightbulb,
            Self::Of(Icon::History) => lucide::LuHistory,
            Self::Of(Icon::Leaf) => lucide::LuLeaf,
            Self::Of(Icon::Link) => lucide::LuRoute,
            Self::Of(Icon::Map) => lucide::LuMap,
            Self::Of(Icon::Menu) => lucide::LuMenu,
            Self::Of(Icon::Mine) => lucide::LuBomb,
            Self::Of(Icon::New) => lucide::LuSparkles,
            Self::Of(Icon::OpenFile) => lucide::LuFolderOpen,
            Self::Of(Icon::Export) => lucide::LuDownload,
            Self::Of(Icon::Next) => lucide::LuSkipForward,
            Self::Of(Icon::Odds) => lucide::LuPercent,
            Self::Of(Icon::Pause) => lucide::LuPause,
            Self::Of(Icon::Play) => lucide::LuPlay,
            Self::Of(Icon::Previous) => lucide::LuSkipBack,
            Self::Of(Icon::Quit) => lucide::LuPower,
            Self::Of(Icon::Redo) => lucide::LuRedo2,
            Self::Of(Icon::Restart) => lucide::LuRotateCcw,
            Self::Of(Icon::Rewind) => lucide::LuRewind,
            Self::Of(Icon::Settings) => lucide::LuSettings,
            Self::Of(Icon::Share) => lucide::LuShare2,
            Self::Of(Icon::Shield) => lucide::LuShieldCheck,
            Self::Of(Icon::Shift) => lucide::LuMove,
            Self::Of(Icon::Shuffle) => lucide::LuShuffle,
            Self::Of(Icon::Speed) => lucide::LuGauge,
            Self::Of(Icon::Star) => lucide::LuStar,
            Self::Of(Icon::Tiles) => lucide::LuLayoutGrid,
            Self::Of(Icon::Trophy) => lucide::LuTrophy,
            Self::Of(Icon::Undo) => lucide::LuUndo2,
            Self::Of(_) => lucide::LuCircle,
        };
        icon.data
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use resvg::tiny_skia::Pixmap;

    use super::*;
    use crate::pictures::{Fit, Picture};

    /// How much two pictures differ on a white tile, from 0 to 1.
    fn difference(one: &Pixmap, other: &Pixmap) -> f32 {
        let inked = |pixmap: &Pixmap| -> Vec<u8> {
            let pixels = pixmap.pixels().iter();
            pixels
                .flat_map(|p| [p.red(), p.green(), p.blue()].map(|part| p.alpha() - part))
                .collect()
        };
        let gaps = inked(one).into_iter().zip(inked(other)).map(|(a, b)| f32::from(a.abs_diff(b)));
        gaps.sum::<f32>() / (one.pixels().len() * 3 * 255) as f32
    }

    #[test]
    fn every_picture_face_is_drawn_and_distinct_on_a_small_tile() {
        const SIDE: u32 = 20;
        let theme = Theme::parse(lianlian_assets::THEMES[0].1, Path::new("")).unwrap();
        for name in ["pictures", "mahjong", "animals", "food"] {
            let tiles = TileSet::built_in(name).unwrap();
            let mut seen = vec![("a blank", Pixmap::new(SIDE, SIDE).unwrap())];
            for kind in 0..TileSet::FACES as u8 {
                let face = tiles.face(kind);
                let Poll::Ready(svg) = Art::face(tiles, kind).expect(face).svg(&theme) else {
                    panic!("{face} is pending")
                };
                let drawn = svg
                    .and_then(Picture::from_svg)
                    .and_then(|it| it.render(SIDE, SIDE, Fit::Inside))
                    .expect(face);
                for (other, pixmap) in &seen {
                    let gap = difference(&drawn, pixmap);
                    assert!(gap > 0.03, "{face} is only {gap:.3} from {other}");
                }
                seen.push((face, drawn));
            }
        }
    }
}
