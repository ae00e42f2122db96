//! A position on its way to a solver in another instance of the program. No file holds this form.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Position, Seen};
use crate::Grid;

/// To a solver, a question mark is a covered cell.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.cells.map(|seen| seen.symbol()), self.mines).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (symbols, mines): (Grid<char>, _) = Deserialize::deserialize(deserializer)?;
        let seen = |symbol: &char| match symbol.to_digit(9) {
            Some(number) => Seen::Open(number as u8),
            None if *symbol == 'F' => Seen::Flag,
            None => Seen::Covered,
        };
        Ok(Self { cells: symbols.map(seen), mines })
    }
}
