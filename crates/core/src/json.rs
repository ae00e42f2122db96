//! How the model is spelled in JSON. Scripts and stored games rely on it, so it is written out
//! here and not derived: the types may change shape, and their spelling may not.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::link::{Difficulty, Pair, Shift, Square};
use crate::mines::{FirstClick, Layout, Position, Seen};
use crate::{Cell, Grid, Size};

/// Spells `$type` as `$plain`. Reading gives `None` for what is not `$expected`.
macro_rules! spelling {
    ($type:ty as $plain:ty, $expected:literal, $write:expr, $read:expr) => {
        #[doc = concat!("Written as ", $expected, ".")]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $plain = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Option<Self> = $read;
                read(Deserialize::deserialize(deserializer)?)
                    .ok_or_else(|| D::Error::custom(concat!("expected ", $expected)))
            }
        }
    };
}

spelling!(Cell as [usize; 2], "a row and a column, from 1", |cell| cell.numbers(), |[row, col]| {
    Cell::numbered(row, col)
});
spelling!(
    Pair as [usize; 4],
    "the row and column of two cells, from 1",
    |pair| {
        let ([row, col], [row2, col2]) = (pair.0.numbers(), pair.1.numbers());
        [row, col, row2, col2]
    },
    |[row, col, row2, col2]| Some(Pair(Cell::numbered(row, col)?, Cell::numbered(row2, col2)?))
);
spelling!(
    Square as i64,
    "0 for empty, -1 for a wall, or a kind from 1",
    |square| square.code(),
    Square::from_code
);
spelling!(Shift as String, "the name of a shift", |shift| shift.name().into(), |name| {
    Shift::from_name(&name)
});
spelling!(
    Difficulty as String,
    "`easy`, `normal` or `hard`",
    |level| level.name().into(),
    |name| Difficulty::from_name(&name)
);
spelling!(FirstClick as String, "`opening` or `safe`", |rule| rule.name().into(), |name| {
    FirstClick::from_name(&name)
});
spelling!(Layout as Vec<String>, "rows of `*` and `.`", Layout::rows, |rows| {
    let is_mine = |symbol| matches!(symbol, '*' | '.').then_some(symbol == '*');
    let rows = rows.iter().map(|row| row.chars().map(is_mine).collect());
    Layout::new(from_rows(rows.collect::<Option<_>>()?)?).ok()
});
// Only jobs carry a position, and no file does. To a solver, a question mark is a covered cell.
spelling!(
    Position as (Grid<char>, usize),
    "rows of symbols, and the mine total",
    |position| (position.cells.map(|seen| seen.symbol()), position.mines),
    |(symbols, mines)| {
        let seen = |&symbol: &char| match symbol.to_digit(9) {
            Some(number) => Seen::Open(number as u8),
            None if symbol == 'F' => Seen::Flag,
            None => Seen::Covered,
        };
        Some(Position::new(symbols.map(seen), mines))
    }
);

/// Written as a list of rows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_rows(Vec::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("expected 1 to 255 rows of equal length"))
    }
}

fn from_rows<T>(rows: Vec<Vec<T>>) -> Option<Grid<T>> {
    let size = Size::new(rows.first()?.len(), rows.len())?;
    let is_even = rows.iter().all(|row| row.len() == size.width());
    Grid::from_vec(size, rows.into_iter().flatten().collect()).filter(|_| is_even)
}
