//! The headers of a board file that list specials, such as `ice: 1,2 3,4` and `bombs: 2,3=5`.

use std::fmt;

use super::{Error, Special, SpecialCell};
use crate::Cell;
use crate::sheet::{Header, excerpt};

fn key_of(special: Special) -> &'static str {
    match special {
        Special::Ice => "ice",
        Special::Crate => "crates",
        Special::Lock => "locks",
        Special::Key => "keys",
        Special::Bomb { .. } => "bombs",
    }
}

/// The specials that `headers` list, as written.
pub(super) fn read(headers: &[Header]) -> Result<Vec<SpecialCell>, Error> {
    let mut specials = Vec::new();
    for header in headers {
        let Some(sort) = Special::SORTS.into_iter().find(|&sort| key_of(sort) == header.key) else {
            continue;
        };
        // A list may also be written `1,2, 3,4` or `1,2;3,4`.
        let entries = header.value.split(|c: char| c.is_whitespace() || c == ';');
        for entry in entries.map(|entry| entry.trim_matches(',')).filter(|entry| !entry.is_empty())
        {
            specials.push(read_entry(header, sort, entry)?);
        }
    }
    Ok(specials)
}

fn read_entry(header: &Header, sort: Special, entry: &str) -> Result<SpecialCell, Error> {
    let line = header.line;
    let read_cell = |text: &str| {
        let cell = text.split_once(',');
        cell.and_then(|(row, col)| Cell::numbered(row.parse().ok()?, col.parse().ok()?))
            .ok_or_else(|| Error::BadCell { line, key: header.key.clone(), value: excerpt(entry) })
    };
    if sort.fuse().is_none() {
        return Ok(SpecialCell { cell: read_cell(entry)?, special: sort });
    }
    let (cell, fuse) = entry.split_once('=').unwrap_or((entry, ""));
    match (read_cell(cell)?, fuse.parse()) {
        (cell, Ok(fuse @ 1..)) => Ok(SpecialCell { cell, special: Special::Bomb { fuse } }),
        _ => Err(Error::BadFuse { line, value: excerpt(entry), max: u16::MAX }),
    }
}

/// Writes a line for each sort that is among `specials`.
pub(super) fn write(f: &mut fmt::Formatter<'_>, specials: &[SpecialCell]) -> fmt::Result {
    for key in Special::SORTS.map(key_of) {
        let listed = specials.iter().filter(|placed| key_of(placed.special) == key);
        if listed.clone().next().is_none() {
            continue;
        }
        write!(f, "{key}:")?;
        for SpecialCell { cell, special } in listed {
            write!(f, " {cell}")?;
            special.fuse().map_or(Ok(()), |fuse| write!(f, "={fuse}"))?;
        }
        writeln!(f)?;
    }
    Ok(())
}
