//! Turns the bytes of a player's picture into pixels.

use std::error::Error;
use std::io::Cursor;
use std::sync::atomic::{AtomicBool, Ordering};

use jpeg_decoder::PixelFormat;
use lianlian_controller::{Phrase, say};
use resvg::tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree, roxmltree};

use super::{Fit, Picture, crop};

const LONGEST_SIDE: usize = 8192;

/// The kinds of file that are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Jpeg,
    Png,
    Svg,
    Webp,
}

/// What a picture is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Face,
    Background,
}

/// The picture in a frame of this size, or why it cannot be shown.
pub(super) fn decode(
    bytes: Vec<u8>,
    format: Format,
    [width, height]: [u32; 2],
    purpose: Use,
) -> Result<Pixmap, Phrase> {
    if is_huge(&bytes) {
        return Err(say!("picture.too-many-pixels", side = LONGEST_SIDE));
    }
    let picture = match format {
        Format::Jpeg => Picture::Bitmap(jpeg(&bytes, width.max(height) as u16).map_err(cause)?),
        Format::Png => Picture::Bitmap(Pixmap::decode_png(&bytes).map_err(cause)?),
        Format::Svg => svg(&bytes)?,
        Format::Webp => Picture::Bitmap(webp(&bytes).map_err(cause)?),
    };
    drop(bytes);
    // A photo gains in size by losing its edges. A drawing, or what has been cut out, must stay whole.
    let is_photo =
        |pixmap: &Pixmap| format != Format::Png && pixmap.pixels().iter().all(|it| it.is_opaque());
    let (picture, fit) = match picture {
        picture if purpose == Use::Background => (picture, Fit::Cover),
        Picture::Bitmap(pixmap) if is_photo(&pixmap) => {
            (Picture::Bitmap(crop::face(&pixmap).unwrap_or(pixmap)), Fit::Inside)
        }
        picture => (picture, Fit::Inside),
    };
    let shows = |pixmap: &Pixmap| pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0);
    picture.render(width, height, fit).filter(shows).ok_or(say!("picture.blank"))
}

/// A library's or the system's words for what went wrong.
pub(super) fn cause(error: impl ToString) -> Phrase {
    (&error.to_string()).into()
}

fn is_huge(bitmap: &[u8]) -> bool {
    imagesize::blob_size(bitmap).is_ok_and(|size| size.width.max(size.height) > LONGEST_SIDE)
}

/// Refuses a drawing of which a part would be left out.
fn svg(bytes: &[u8]) -> Result<Picture, Phrase> {
    let syntax = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let text = str::from_utf8(bytes).map_err(cause)?;
    let document = roxmltree::Document::parse_with_options(text, syntax).map_err(cause)?;
    let has_letters = |node: roxmltree::Node| {
        node.descendants().any(|part| part.text().is_some_and(|text| !text.trim().is_empty()))
    };
    if document.descendants().any(|node| node.has_tag_name("text") && has_letters(node)) {
        return Err(say!("picture.has-text"));
    }

    let (links, holds_huge) = (AtomicBool::new(false), AtomicBool::new(false));
    let refuse = |reason: &AtomicBool| {
        reason.store(true, Ordering::Relaxed);
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|mime, data, options, resolvers| match is_huge(&data) {
            true => refuse(&holds_huge),
            false => embedded(mime, data, options, resolvers),
        }),
        resolve_string: Box::new(|_, _, _| refuse(&links)),
    };
    let tree = Tree::from_xmltree(&document, &Options::default(), &Resolvers { image_href });
    if links.load(Ordering::Relaxed) {
        Err(say!("picture.has-link"))
    } else if holds_huge.load(Ordering::Relaxed) {
        Err(say!("picture.too-many-pixels", side = LONGEST_SIDE))
    } else {
        Ok(Picture::Vector(Box::new(tree.map_err(cause)?)))
    }
}

/// A photo the right way up. It is shrunk towards `side` as it is decoded, so it is never whole
/// in memory.
fn jpeg(bytes: &[u8], side: u16) -> Result<Pixmap, Box<dyn Error>> {
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    let (width, height) = decoder.scale(side, side)?;
    let samples = decoder.decode()?;
    let format = decoder.info().ok_or("no frame")?.pixel_format;
    let mut pixmap = Pixmap::new(width.into(), height.into()).ok_or("no pixels")?;
    for (pixel, sample) in pixmap.pixels_mut().iter_mut().zip(samples.chunks(format.pixel_bytes()))
    {
        let [red, green, blue] = match (format, sample) {
            (PixelFormat::L8, &[grey]) => [grey; 3],
            (PixelFormat::RGB24, &[red, green, blue]) => [red, green, blue],
            (PixelFormat::CMYK32, &[cyan, magenta, yellow, black]) => [cyan, magenta, yellow]
                .map(|ink| (u16::from(255 - ink) * u16::from(255 - black) / 255) as u8),
            _ => return Err("more than 8 bits a sample".into()),
        };
        *pixel = ColorU8::from_rgba(red, green, blue, 255).premultiply();
    }
    let orientation = decoder.exif_data().and_then(|data| {
        let tags = exif::Reader::new().read_raw(data.to_vec()).ok()?;
        tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
    });
    Ok(orientation.and_then(|orientation| turned(&pixmap, orientation)).unwrap_or(pixmap))
}

/// Of an animation, the first frame.
fn webp(bytes: &[u8]) -> Result<Pixmap, Box<dyn Error>> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions();
    let mut samples = vec![0; decoder.output_buffer_size().ok_or("too many pixels")?];
    decoder.read_image(&mut samples)?;
    let mut pixmap = Pixmap::new(width, height).ok_or("no pixels")?;
    for (pixel, sample) in
        pixmap.pixels_mut().iter_mut().zip(samples.chunks(3 + usize::from(decoder.has_alpha())))
    {
        *pixel =
            ColorU8::from_rgba(sample[0], sample[1], sample[2], *sample.get(3).unwrap_or(&255))
                .premultiply();
    }
    Ok(pixmap)
}

/// What an EXIF orientation makes of `stored`, unless that is no change.
fn turned(stored: &Pixmap, orientation: u32) -> Option<Pixmap> {
    let (width, height) = (stored.width(), stored.height());
    let (right, bottom) = (width as f32, height as f32);
    let transform = match orientation {
        2 => Transform::from_row(-1.0, 0.0, 0.0, 1.0, right, 0.0),
        3 => Transform::from_row(-1.0, 0.0, 0.0, -1.0, right, bottom),
        4 => Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, bottom),
        5 => Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0),
        6 => Transform::from_row(0.0, 1.0, -1.0, 0.0, bottom, 0.0),
        7 => Transform::from_row(0.0, -1.0, -1.0, 0.0, bottom, right),
        8 => Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, right),
        _ => return None,
    };
    let (width, height) = if orientation >= 5 { (height, width) } else { (width, height) };
    let mut pixmap = Pixmap::new(width, height)?;
    pixmap.draw_pixmap(0, 0, stored.as_ref(), &PixmapPaint::default(), transform, None);
    Some(pixmap)
}

#[cfg(test)]
mod tests {
    use jpeg_encoder::{ColorType, Encoder};

    use super::*;

    fn face(bytes: &[u8], format: Format) -> Result<Pixmap, Phrase> {
        decode(bytes.into(), format, [32, 32], Use::Background)
    }

    fn drawing(content: &str) -> Result<Pixmap, Phrase> {
        let svg =
            format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{content}</svg>");
        face(svg.as_bytes(), Format::Svg)
    }

    #[test]
    fn a_drawing_that_would_lose_a_part_is_refused_with_the_reason() {
        let square = "<rect width='4' height='4'/>";
        for (content, reason) in [
            ("<text y='8'>A</text>".into(), say!("picture.has-text")),
            (format!("{square}<text><tspan>A</tspan></text>"), say!("picture.has-text")),
            (format!("{square}<image href='cat.png'/>"), say!("picture.has-link")),
            (String::new(), say!("picture.blank")),
        ] {
            assert_eq!(drawing(&content).err(), Some(reason), "{content}");
        }
        assert!(drawing(&format!("{square}<text> </text>")).is_ok());
    }

    #[test]
    fn a_bitmap_inside_a_drawing_is_shown() {
        let mut red = Pixmap::new(2, 2).unwrap();
        red.fill(resvg::tiny_skia::Color::from_rgba8(255, 0, 0, 255));
        let data: String =
            red.encode_png().unwrap().iter().map(|byte| format!("%{byte:02x}")).collect();
        let shown = drawing(&format!("<image width='9' height='9' href='data:image/png,{data}'/>"));
        assert_eq!(shown.unwrap().pixel(16, 16), red.pixel(0, 0));
    }

    #[test]
    fn a_webp_is_a_photo_unless_it_has_been_cut_out() {
        let corner_of = |alpha: u8| {
            let mut file = Vec::new();
            image_webp::WebPEncoder::new(&mut file)
                .encode(&[200, 0, 0, alpha].repeat(64 * 32), 64, 32, image_webp::ColorType::Rgba8)
                .unwrap();
            let face = decode(file, Format::Webp, [32, 32], Use::Face).unwrap();
            [(16, 16), (16, 2)].map(|(x, y)| face.pixel(x, y).unwrap().alpha())
        };
        assert_eq!([corner_of(255), corner_of(128)], [[255, 255], [128, 0]]);
    }

    #[test]
    fn a_photo_is_turned_as_its_exif_says() {
        // Red is stored at the top left, and green at the top right.
        let colour = |index: usize| match (index % 128 < 64, index / 128 < 48) {
            (true, true) => [255, 0, 0],
            (false, true) => [0, 255, 0],
            _ => [0, 0, 0],
        };
        let samples: Vec<u8> = (0..128 * 96).flat_map(colour).collect();
        let corners = ["rg..", "gr..", "..gr", "..rg", "r.g.", ".r.g", ".g.r", "g.r."];
        for (orientation, expected) in (1..).zip(corners) {
            let mut exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".to_vec();
            exif.extend([orientation, 0, 0, 0, 0, 0, 0]);
            let mut file = Vec::new();
            let mut encoder = Encoder::new(&mut file, 90);
            encoder.add_app_segment(1, exif).unwrap();
            encoder.encode(&samples, 128, 96, ColorType::Rgb).unwrap();

            let shown = face(&file, Format::Jpeg).unwrap();
            let name = |(x, y)| match shown.pixel(x, y).unwrap() {
                pixel if pixel.red() > 200 => 'r',
                pixel if pixel.green() > 200 => 'g',
                _ => '.',
            };
            let found = String::from_iter([(6, 6), (26, 6), (6, 26), (26, 26)].map(name));
            assert_eq!(found, expected, "orientation {orientation}");
            assert_eq!(jpeg(&file, 16).unwrap().pixels().len(), 16 * 12);
        }
    }
}
