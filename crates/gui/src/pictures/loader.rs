//! Reads the player's pictures on a thread, one by one, and keeps each only at the size that shows.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::thread;

use lianlian_controller::{Look, Phrase, Rgb, TileSet, say};
use resvg::tiny_skia::{BlendMode, Paint, Pixmap, Rect, Transform};

use super::decode::{Format, Use, cause, decode};
use super::{Picture, Pictures};

const MOST_BYTES: u64 = 32 << 20;

/// The sizes that are kept, in pixels.
const FACE: [u32; 2] = [256, 256];
const BACKGROUND: [u32; 2] = [2560, 1600];

/// The pictures that could be loaded, and what was wrong with the others.
type Loaded = (Pictures, Vec<Phrase>);

/// Pictures on their way. Dropping it stops the work.
#[derive(Default)]
pub(crate) struct Loader(Arc<Mutex<Option<Loaded>>>);

impl Loader {
    /// Begins on the pictures that `look` names, and calls `wake` when all are ready.
    pub(crate) fn start(look: &Look, wake: impl FnOnce() + Send + 'static) -> Self {
        let (folder, ground) = (look.tile_folder.clone(), look.theme.background);
        let background = look.theme.background_picture.clone();
        let loader = Self::default();
        let slot = Arc::downgrade(&loader.0);
        if folder.is_some() || background.is_some() {
            thread::spawn(move || {
                let is_wanted = || Weak::strong_count(&slot) > 0;
                let background = background.as_deref().map(|path| (path, ground));
                let loaded = load(folder.as_deref(), background, is_wanted);
                *slot.upgrade()?.lock().ok()? = Some(loaded);
                wake();
                Some(())
            });
            return loader;
        }
        Self(Arc::new(Mutex::new(Some(Loaded::default()))))
    }

    /// The result, once. Faces arrive together, so that a board changes its look only one time.
    pub(crate) fn take(&self) -> Option<Loaded> {
        self.0.lock().ok()?.take()
    }
}

/// The `background` comes with the colour to veil it in.
fn load(
    folder: Option<&Path>,
    background: Option<(&Path, Rgb)>,
    is_wanted: impl Fn() -> bool,
) -> Loaded {
    let mut problems = Vec::new();
    let files = folder.map(picture_files).transpose().unwrap_or_else(|problem| {
        problems.push(problem);
        None
    });
    let mut open = |path: &Path, size, purpose| {
        // A theme may name its background anything.
        let format = format(path)
            .or((!is_other_picture(path)).then_some(Format::Png))
            .ok_or(say!("picture.other-format"));
        let pixmap = format.and_then(|format| decode(read(path)?, format, size, purpose));
        pixmap.map_err(|cause| problems.push(unusable(path, cause))).ok()
    };
    let files = files.iter().flatten().take(TileSet::FACES).take_while(|_| is_wanted());
    let faces = files.filter_map(|path| open(path, FACE, Use::Face)).map(Picture::Bitmap).collect();
    let background = background
        .and_then(|(path, ground)| veiled(open(path, BACKGROUND, Use::Background)?, ground));
    (Pictures { faces, background }, problems)
}

/// A veil keeps headings readable on any picture.
fn veiled(mut pixmap: Pixmap, Rgb(red, green, blue): Rgb) -> Option<Picture> {
    let whole = Rect::from_xywh(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32)?;
    for (blend_mode, alpha) in [(BlendMode::DestinationOver, 255), (BlendMode::SourceOver, 140)] {
        let mut paint = Paint { blend_mode, ..Default::default() };
        paint.set_color_rgba8(red, green, blue, alpha);
        pixmap.fill_rect(whole, &paint, Transform::identity(), None);
    }
    Some(Picture::Bitmap(pixmap))
}

fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(cause)?;
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(cause)? as u64 > MOST_BYTES {
        return Err(say!("picture.too-many-bytes", size = MOST_BYTES >> 20));
    }
    Ok(bytes)
}

/// In the order of their names.
fn picture_files(folder: &Path) -> Result<Vec<PathBuf>, Phrase> {
    let entries = fs::read_dir(folder).map_err(|error| unusable(folder, cause(error)))?;
    let mut files: Vec<PathBuf> = entries
        .flatten()
        // macOS leaves a hidden `._name.png` beside each file that it copies.
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .filter(|path| format(path).is_some() || is_other_picture(path))
        .collect();
    files.sort();
    if files.is_empty() {
        return Err(say!("picture.no-pictures", path = folder.display().to_string()));
    }
    Ok(files)
}

fn format(path: &Path) -> Option<Format> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "jpg" | "jpeg" | "jfif" => Some(Format::Jpeg),
        "png" => Some(Format::Png),
        "svg" => Some(Format::Svg),
        "webp" => Some(Format::Webp),
        _ => None,
    }
}

/// One that cannot be read, but that the player surely meant.
fn is_other_picture(path: &Path) -> bool {
    let others = ["avif", "bmp", "gif", "heic", "heif", "jxl", "tif", "tiff"];
    path.extension().is_some_and(|own| others.iter().any(|other| own.eq_ignore_ascii_case(other)))
}

fn unusable(path: &Path, cause: Phrase) -> Phrase {
    say!("picture.bad-picture", path = path.display().to_string(), cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_file_is_named_and_the_others_are_kept_small() {
        let folder = tempfile::tempdir().unwrap();
        let square =
            "<svg xmlns='http://www.w3.org/2000/svg'><rect width='4000' height='3000'/></svg>";
        for (name, text) in
            [("a.SVG", square), ("b.jpg", "no"), ("._c.png", ""), ("d.txt", ""), ("e.HEIC", "")]
        {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let (pictures, problems) = load(Some(folder.path()), None, || true);
        assert_eq!(Vec::from_iter(pictures.faces.iter().map(|face| face.size().x)), [256.0]);
        let told = Vec::from_iter(problems.iter().map(Phrase::to_string));
        assert!(
            matches!(&told[..], [bad, other] if bad.contains("b.jpg") && other.contains("e.HEIC: it is no JPEG")),
            "{told:?}"
        );
        assert!(load(Some(folder.path()), None, || false).0.faces.is_empty());
    }
}
