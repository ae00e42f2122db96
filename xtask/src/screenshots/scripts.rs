//! The keys that bring each game to a telling moment. Both frontends take the same ones.

use std::iter::repeat_n;

use anyhow::Context;
use serde_json::from_value;

use crate::desktop::{Desktop, Frame};

/// A row and a column, from 1.
type Cell = (usize, usize);

/// Stops with the longest path of the middle game on show.
pub(super) fn link(desktop: &Desktop, game: &str) -> anyhow::Result<Frame> {
    let pairs: Vec<[usize; 4]> = from_value(desktop.deal(game)?["solution"].take())?;
    let span = |&index: &usize| {
        let [row, column, row2, column2] = pairs[index];
        (1 + row.abs_diff(row2)) * column.abs_diff(column2)
    };
    let shown = (pairs.len() / 4..pairs.len() * 2 / 5).max_by_key(span).context("too few pairs")?;
    let tiles = pairs[..=shown].iter().flat_map(|&[a, b, c, d]| [(a, b), (c, d)]);
    let keys = keys(tiles.map(|tile| (tile, "Return")));
    let (last, before) = keys.split_last().context("no keys")?;
    desktop.press(before)?;
    desktop.catch_motion(last)
}

/// Clears the left of the board, and shows the first step of a hint.
pub(super) fn mines(desktop: &Desktop, game: &str) -> anyhow::Result<Frame> {
    let rows: Vec<String> =
        from_value(desktop.deal(&format!("{game} --first 8,4"))?["board"].take())?;
    desktop.press(&keys([((8, 4), "Return")]))?;
    let reach = rows[0].len() * 3 / 5;
    let cells = (1usize..).zip(&rows).flat_map(|(row, text)| {
        let cleared = text.chars().take(reach - row.abs_diff(7).pow(2) / 14);
        (1..).zip(cleared).map(move |(column, sign)| ((row, column), sign))
    });
    desktop
        .press(&keys(cells.map(|(cell, sign)| (cell, if sign == '*' { "f" } else { "Return" }))))?;
    desktop.press(&["t", "t"])
}

/// Takes the cursor from the top left corner to each cell in turn, and presses its key there.
fn keys(steps: impl IntoIterator<Item = (Cell, &'static str)>) -> Vec<&'static str> {
    let (mut keys, mut at) = (vec!["Home", "Prior", "Prior"], (1, 1));
    for (to, key) in steps {
        keys.extend(repeat_n(if to.0 > at.0 { "Down" } else { "Up" }, to.0.abs_diff(at.0)));
        keys.extend(repeat_n(if to.1 > at.1 { "Right" } else { "Left" }, to.1.abs_diff(at.1)));
        keys.push(key);
        at = to;
    }
    keys
}
