//! Reading a replay and counting its figures, beside ms_toollib.
//!
//! The games are our own exports, and the real ones in `$MINES_CASES/replays` if that is set.

use std::path::Path;

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_core::mines::replay::{
    Format, LayoutFigures, Mode, Mouse, MouseEvent, Point, Recorder, Replay,
};
use lianlian_core::mines::{FirstClick, Mark, Recipe, Seen};
use lianlian_core::{Cell, Seed};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, RmvVideo};

use crate::{begin, dealt, no_guess, with_guessing};

/// A mouse that reports 125 times a second, and about four clicks in that second.
const MILLIS_PER_MOVE: u32 = 8;
const MOVES_PER_CLICK: i32 = 30;

pub(crate) fn speed(samples: u64, seed: Seed) {
    let recipes = [no_guess(8, 8, 10), no_guess(30, 16, 99), no_guess(60, 36, 540)];
    let ours = recipes.map(|recipe| ("ours".to_owned(), exported(recipe, seed)));
    heading(&["Replay", "Board", "Events", "Read and count", "ms_toollib"]);
    for (name, file) in ours.into_iter().chain(real_files()) {
        let Ok(replay) = Replay::read(&file) else { continue };
        let median = |work: &dyn Fn()| {
            duration((0..samples).map(|_| timed(work).1).collect::<Samples>().median())
        };
        let count = || {
            let replay = Replay::read(&file).expect("it was read before");
            std::hint::black_box((replay.end().figures(), LayoutFigures::of(replay.layout())));
        };
        let is_read = toollib_counts(replay.format(), &file);
        let theirs = || _ = toollib_counts(replay.format(), &file);
        row(&[
            &name,
            &replay.layout().size().to_string(),
            &replay.events().len().to_string(),
            &median(&count),
            &if is_read { median(&theirs) } else { "not read".to_owned() },
        ]);
    }
}

/// A win that flags or opens every cell in reading order, with the pointer moving in between.
fn exported(recipe: Recipe, seed: Seed) -> Vec<u8> {
    let first = Cell::new(0, 0);
    let layout = dealt(&with_guessing(recipe, FirstClick::Safe), first, seed);
    let mut field = begin(&layout, first);
    let mut recorder = Recorder::new(layout.clone(), Mode::Standard, "");
    recorder.open(0, first);
    let mut millis = 0;
    for cell in layout.size().cells() {
        if field.seen(cell) != Seen::Covered {
            continue;
        }
        let Point { x, y, .. } = Point::centre(cell);
        for away in (0..MOVES_PER_CLICK).rev() {
            millis += MILLIS_PER_MOVE;
            recorder.pointer(MouseEvent::new(millis, Mouse::Move, Point::new(x - away, y)));
        }
        if layout.is_mine(cell) {
            recorder.mark(millis, cell, Mark::Flag);
        } else {
            _ = field.open(cell);
            recorder.open(millis, cell);
        }
    }
    recorder.to_evf(0)
}

fn real_files() -> Vec<(String, Vec<u8>)> {
    let Some(cases) = std::env::var_os("MINES_CASES") else { return Vec::new() };
    let entries = Path::new(&cases).join("replays").read_dir().expect("the cases have replays");
    let named = |entry: std::fs::DirEntry| {
        Some((entry.file_name().into_string().ok()?, std::fs::read(entry.path()).ok()?))
    };
    let mut files: Vec<_> = entries.flatten().filter_map(named).collect();
    files.sort();
    files
}

/// Has ms_toollib read and count `file`, and says whether it could.
fn toollib_counts(format: Format, file: &[u8]) -> bool {
    macro_rules! count {
        ($kind:ty) => {{
            let mut video = <$kind>::new(file.to_vec(), "");
            video.parse().map(|()| video.data.analyse()).is_ok()
        }};
    }
    match format {
        Format::Avf => count!(AvfVideo),
        Format::Rmv => count!(RmvVideo),
        Format::Evf => count!(EvfVideo),
        _ => false,
    }
}
