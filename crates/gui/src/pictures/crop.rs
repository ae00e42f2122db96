//! Cuts a square tile's face from a photo.

use resvg::tiny_skia::{IntRect, Pixmap};

/// How much more a portrait's top counts than its foot, since heads are at the top.
const HEAD_ROOM: f32 = 0.6;

/// The radius of the corners, as a share of the side. It suits the tile's own.
const RADIUS: f32 = 0.12;

/// The square that holds most of the photo's detail, with round corners.
pub(super) fn face(photo: &Pixmap) -> Option<Pixmap> {
    let (width, height) = (photo.width() as usize, photo.height() as usize);
    let (side, length, is_portrait) = (width.min(height), width.max(height), height > width);
    // Detail is how much neighbours differ. A sky, a wall and what is out of focus have little.
    let mut detail = vec![0.0; length];
    for (index, pair) in photo.pixels().windows(2).enumerate().filter(|it| (it.0 + 1) % width > 0) {
        let [one, next] = [pair[0], pair[1]].map(|it| [it.red(), it.green(), it.blue()]);
        let change: f32 = (0..3).map(|part| f32::from(one[part].abs_diff(next[part]))).sum();
        detail[if is_portrait { index / width } else { index % width }] += change;
    }
    let score = |start: usize| -> f32 {
        // What is in the middle of the square counts most, which keeps a subject off its edge.
        let weight = |at: usize| 1.0 - (at as f32 / side as f32 - 0.5).abs();
        let bias = |at: usize| {
            1.0 - f32::from(is_portrait) * HEAD_ROOM * (start + at) as f32 / length as f32
        };
        (0..side).map(|at| detail[start + at] * weight(at) * bias(at)).sum()
    };
    let starts = (0..=length - side).step_by(length.div_ceil(256));
    let start =
        starts.map(|start| (score(start), start)).max_by(|one, other| one.0.total_cmp(&other.0))?.1;
    let (x, y) = if is_portrait { (0, start) } else { (start, 0) };
    photo.clone_rect(IntRect::from_xywh(x as i32, y as i32, side as u32, side as u32)?).map(rounded)
}

fn rounded(mut square: Pixmap) -> Pixmap {
    let side = square.width() as usize;
    let (half, radius) = (side as f32 / 2.0, side as f32 * RADIUS);
    for (index, pixel) in square.data_mut().chunks_exact_mut(4).enumerate() {
        let [x, y] = [index % side, index / side]
            .map(|at| ((at as f32 + 0.5 - half).abs() - half + radius).max(0.0));
        let coverage = (radius + 0.5 - x.hypot(y)).clamp(0.0, 1.0);
        pixel.iter_mut().for_each(|part| *part = (f32::from(*part) * coverage).round() as u8);
    }
    square
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::ColorU8;

    use super::*;

    /// A grey photo with a striped red subject of 20 by 20 pixels at `corner`.
    fn photo([width, height]: [u32; 2], corner: [u32; 2]) -> Pixmap {
        let mut photo = Pixmap::new(width, height).unwrap();
        for (index, pixel) in (0..).zip(photo.pixels_mut()) {
            let [x, y] = [index % width, index / width];
            let is_subject = (corner[0]..corner[0] + 20).contains(&x)
                && (corner[1]..corner[1] + 20).contains(&y);
            let [red, other] = if is_subject { [255, (x % 2 * 60) as u8] } else { [90, 90] };
            *pixel = ColorU8::from_rgba(red, other, other, 255).premultiply();
        }
        photo
    }

    #[test]
    fn the_subject_stays_whole_wherever_it_is() {
        for (size, corner) in [
            ([60, 140], [20, 5]),
            ([60, 140], [20, 110]),
            ([140, 60], [8, 20]),
            ([140, 60], [112, 20]),
        ] {
            let face = face(&photo(size, corner)).unwrap();
            assert_eq!((face.width(), face.height()), (60, 60));
            assert_eq!(
                face.pixels().iter().filter(|pixel| pixel.red() == 255).count(),
                400,
                "{corner:?}"
            );
            assert_eq!(face.pixel(0, 0).unwrap().alpha(), 0);
        }
    }
}
