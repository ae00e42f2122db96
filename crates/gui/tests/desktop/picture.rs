//! Finds cells and buttons in a screenshot, so that a test clicks on what a player would see.

use std::ops::Range;

/// Pixels from the left and from the top.
pub(crate) type Point = (usize, usize);

const BLUE: usize = 0;
const GREEN: usize = 1;

/// A theme in which only cells are blue, and only the highlight is green.
pub(super) fn theme() -> String {
    let recolour = |line: &str| {
        let (key, value) = line.split_once(" = ")?;
        let colour = match key {
            "tile" | "tile_side" | "covered" => "'#0000ff'",
            "accent" => "'#00ff00'",
            "open" => "'#000000'",
            _ => "'#606060'",
        };
        let colours = vec![colour; value.matches('#').count()].join(", ");
        Some(if value.starts_with('[') {
            format!("{key} = [{colours}]\n")
        } else {
            format!("{key} = {colours}\n")
        })
    };
    lianlian_assets::THEMES[0].1.lines().filter_map(recolour).collect()
}

/// The screen, as blue, green, red and a spare byte for each pixel.
pub(crate) struct Picture {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Picture {
    /// Reads the file in which Xvfb keeps its screen.
    pub(super) fn from_xwd(mut file: Vec<u8>) -> Self {
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (width, height) = (field(4), field(5));
        Self { width, height, bytes: file.split_off(file.len() - 4 * width * height) }
    }

    /// It looks at the last pixel, since Wine leaves room for a frame above and beside the first.
    pub(super) fn is_painted(&self) -> bool {
        self.bytes[self.bytes.len() - 4..][..3] != [0; 3]
    }

    /// The middle and the width of the highlighted item or button.
    pub(crate) fn highlight(&self) -> Option<(Point, usize)> {
        // Icons have its colour too, but are smaller than a finger.
        let rows = bands(self.height, 30, |y| self.count(GREEN, 0..self.width, y..y + 1) > 20);
        rows.iter().find_map(|rows| {
            let is_filled = |x| 3 * self.count(GREEN, x..x + 1, rows.clone()) > rows.len();
            let columns = bands(self.width, 44, is_filled).into_iter().next()?;
            Some(((middle(&columns), middle(rows)), columns.len()))
        })
    }

    /// The middle of the card that has the focus: the space between two tall, thin lines. Those
    /// of the card under the pointer are thinner still.
    pub(crate) fn ring(&self) -> Option<Point> {
        let sides = bands(self.width, 2, |x| self.count(GREEN, x..x + 1, 0..self.height) > 130);
        let [left, right] = &sides[..] else { return None };
        if left.len().max(right.len()) > 8 {
            return None;
        }
        let rows = bands(self.height, 100, |y| self.count(GREEN, left.clone(), y..y + 1) > 1);
        Some((left.start.midpoint(right.end), middle(rows.first()?)))
    }

    /// The middle of each cell, row by row, if a full board of this size is on show.
    pub(crate) fn cells(&self, width: usize, height: usize) -> Option<Vec<Vec<Point>>> {
        let rows = bands(self.height, 8, |y| self.count(BLUE, 0..self.width, y..y + 1) > 20);
        let columns = bands(self.width, 8, |x| self.count(BLUE, x..x + 1, 0..self.height) > 20);
        let row = |row| columns.iter().map(|column| (middle(column), middle(row))).collect();
        let is_whole = (columns.len(), rows.len()) == (width, height);
        (is_whole && is_even(&columns) && is_even(&rows)).then(|| rows.iter().map(row).collect())
    }

    /// The pixels of a rectangle in which one channel far outweighs the others.
    fn count(&self, channel: usize, columns: Range<usize>, rows: Range<usize>) -> usize {
        let mut count = 0;
        for y in rows {
            for x in columns.clone() {
                let level =
                    |step| i32::from(self.bytes[4 * (y * self.width + x) + (channel + step) % 3]);
                count += usize::from(level(0) - level(1) > 110 && level(0) - level(2) > 110);
            }
        }
        count
    }
}

/// The stretches of `0..end`, none shorter than `shortest`, over which `holds` holds.
fn bands(end: usize, shortest: usize, holds: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let held: Vec<usize> = (0..end).filter(|&at| holds(at)).collect();
    let runs = held.chunk_by(|at, next| at + 1 == *next).filter(|run| run.len() >= shortest);
    runs.map(|run| run[0]..run[0] + run.len()).collect()
}

/// While a board is being dealt, a lone tile's letter can split one band into two narrow ones.
fn is_even(bands: &[Range<usize>]) -> bool {
    let steps = || bands.windows(2).map(|pair| middle(&pair[1]) - middle(&pair[0]));
    steps().all(|step| steps().all(|other| 3 * step <= 4 * other))
}

fn middle(band: &Range<usize>) -> usize {
    band.start.midpoint(band.end)
}
