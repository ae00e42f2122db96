//! The player's own pictures: tile faces from a folder, and a theme's background.

use std::error::Error;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use lianlian_controller::{Look, Phrase, TileSet, say};
use macroquad::math::{Vec2, vec2};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

const MOST_BYTES: u64 = 32 << 20;
const LONGEST_SIDE: u32 = 8192;

/// A picture that can be drawn at any size.
pub(crate) enum Picture {
    Vector(Box<Tree>),
    Bitmap(Pixmap),
}

/// What to do when a picture has another shape than its frame.
#[derive(Clone, Copy)]
pub(crate) enum Fit {
    /// Show all of it.
    Inside,
    /// Fill the frame.
    Cover,
}

impl Picture {
    /// Reads SVG, whose classes take their looks from `style_sheet`.
    pub(crate) fn from_svg(
        svg: &[u8],
        style_sheet: Option<String>,
    ) -> Result<Self, Box<dyn Error>> {
        let options = Options { style_sheet, ..Options::default() };
        Ok(Self::Vector(Box::new(Tree::from_data(svg, &options, &Resolvers::default())?)))
    }

    /// Draws the picture in the middle of a new pixmap.
    pub(crate) fn render(&self, width: u32, height: u32, fit: Fit) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(width, height)?;
        let frame = vec2(width as f32, height as f32);
        let zoom = match fit {
            Fit::Inside => (frame / self.size()).min_element(),
            Fit::Cover => (frame / self.size()).max_element(),
        };
        let corner = (frame - self.size() * zoom) / 2.0;
        let transform = Transform::from_scale(zoom, zoom).post_translate(corner.x, corner.y);
        match self {
            Self::Vector(tree) => resvg::render(tree, transform, &mut pixmap.as_mut()),
            // Sampling skips pixels when it shrinks by more than half, so go by halves.
            Self::Bitmap(bitmap) if zoom < 0.45 && bitmap.width().min(bitmap.height()) > 1 => {
                let half = self.render(bitmap.width() / 2, bitmap.height() / 2, Fit::Cover)?;
                return Self::Bitmap(half).render(width, height, fit);
            }
            Self::Bitmap(bitmap) => {
                let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..Default::default() };
                pixmap.draw_pixmap(0, 0, bitmap.as_ref(), &paint, transform, None);
            }
        }
        Some(pixmap)
    }

    fn size(&self) -> Vec2 {
        match self {
            Self::Vector(tree) => vec2(tree.size().width(), tree.size().height()),
            Self::Bitmap(bitmap) => vec2(bitmap.width() as f32, bitmap.height() as f32),
        }
    }

    fn open(path: &Path) -> Result<Self, Phrase> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|cause| unreadable(path, &cause))?;
        let declared = imagesize::blob_size(&bytes).map_or(0, |size| size.width.max(size.height));
        if bytes.len() as u64 > MOST_BYTES || declared > LONGEST_SIDE as usize {
            let path = path.display().to_string();
            return Err(say!(
                "picture.huge-picture",
                path,
                side = LONGEST_SIDE,
                size = MOST_BYTES >> 20
            ));
        }
        let picture = if has_extension(path, "svg") {
            Self::from_svg(&bytes, None)
        } else {
            Pixmap::decode_png(&bytes).map(Self::Bitmap).map_err(Box::from)
        };
        picture.map_err(|cause| unreadable(path, &*cause))
    }
}

/// The pictures that a [`Look`] names.
pub(crate) struct Pictures {
    /// In the order of their file names.
    pub(crate) faces: Vec<Picture>,
    pub(crate) background: Option<Picture>,
}

impl Pictures {
    /// Loads what it can, and says what it could not.
    pub(crate) fn load(look: &Look) -> (Self, Vec<Phrase>) {
        let mut problems = Vec::new();
        let paths = look.tile_folder.as_deref().map(picture_paths).transpose();
        let paths = paths.unwrap_or_else(|problem| {
            problems.push(problem);
            None
        });
        let mut open = |path: &PathBuf| Picture::open(path).map_err(|why| problems.push(why)).ok();
        let faces = paths.iter().flatten().take(TileSet::FACES).filter_map(&mut open).collect();
        let background = look.theme.background_picture.as_ref().and_then(open);
        (Self { faces, background }, problems)
    }
}

fn picture_paths(folder: &Path) -> Result<Vec<PathBuf>, Phrase> {
    let entries = fs::read_dir(folder).map_err(|cause| unreadable(folder, &cause))?;
    let mut paths: Vec<PathBuf> = entries
        .flatten()
        // macOS leaves a hidden `._name.png` beside each file that it copies.
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .filter(|path| path.is_file() && (has_extension(path, "png") || has_extension(path, "svg")))
        .collect();
    paths.sort();
    if paths.is_empty() {
        return Err(say!("picture.no-pictures", path = folder.display().to_string()));
    }
    Ok(paths)
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn unreadable(path: &Path, cause: &dyn Error) -> Phrase {
    say!("picture.bad-picture", path = path.display().to_string(), cause = cause.to_string())
}
