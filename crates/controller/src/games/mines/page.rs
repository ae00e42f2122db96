//! One page of a hint: its words, and the sign and colour of each cell that they speak of.

use std::collections::HashMap;

use lianlian_core::Cell;

use crate::api::view::{BEST_SIGN, Mark};
use crate::say;
use crate::text::{Phrase, named};

/// For numbers, and for the cells of each. None looks like a digit, a flag or another sign.
const LETTERS: [&str; 2] = ["ABCDEGHJKMNPRSTUVWYZ", "abcdeghjkmnprstuvwyz"];

/// What a cell is to a page. The catalogues use the same signs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Role {
    pub mark: Mark,
    pub sign: Option<&'static str>,
}

impl Role {
    pub(super) const MINE: Self = Self::new(Mark::Danger, "▲");
    pub(super) const SAFE: Self = Self::new(Mark::Hint, "✓");
    pub(super) const SUPPOSED_MINE: Self = Self::new(Mark::SupposedMine, "△");
    pub(super) const SUPPOSED_SAFE: Self = Self::new(Mark::SupposedSafe, "○");
    pub(super) const BEST: Self = Self::new(Mark::Selected, BEST_SIGN);
    pub(super) const SHARED: Self = Self::new(Mark::Related, "ab");
    /// Numbers that a page speaks of all together.
    pub(super) const DOTTED: Self = Self::new(Mark::Related, "•");
    pub(super) const DOUBTED: Self = Self::new(Mark::Doubted, "?");

    const fn new(mark: Mark, sign: &'static str) -> Self {
        Self { mark, sign: Some(sign) }
    }

    pub(super) const fn unsigned(mark: Mark) -> Self {
        Self { mark, sign: None }
    }

    /// Of a page's number with this place among them, from 0.
    pub(super) fn number(place: usize) -> Self {
        Self::lettered(LETTERS[0], place)
    }

    /// Of that number's covered cells.
    pub(super) fn group(place: usize) -> Self {
        Self::lettered(LETTERS[1], place)
    }

    fn lettered(letters: &'static str, place: usize) -> Self {
        let mark = if place.is_multiple_of(2) { Mark::Related } else { Mark::Selected };
        Self::new(mark, &letters[place % letters.len()..][..1])
    }

    pub(super) fn letter(self) -> Phrase {
        self.sign.unwrap_or_default().into()
    }
}

/// What one press of Hint shows.
#[derive(Clone)]
pub(super) struct Page {
    pub text: Phrase,
    pub roles: HashMap<Cell, Role>,
    /// The cell to bring into sight.
    pub focus: Option<Cell>,
    /// The mines that are left, if the text goes on from that.
    pub left: Option<usize>,
}

impl Page {
    pub(super) fn new(text: Phrase) -> Self {
        Self { text, roles: HashMap::new(), focus: None, left: None }
    }

    /// The first cell that is marked gets the focus.
    pub(super) fn marking(mut self, cells: &[Cell], role: Role) -> Self {
        self.roles.extend(cells.iter().map(|&cell| (cell, role)));
        Self { focus: self.focus.or(cells.first().copied()), ..self }
    }

    pub(super) fn lettering(self, numbers: &[Cell]) -> Self {
        let letter = |page: Self, (place, &cell)| page.marking(&[cell], Role::number(place));
        numbers.iter().enumerate().fold(self, letter)
    }

    /// Of the smallest rectangle that holds its cells.
    pub(super) fn corners(&self) -> Option<[Cell; 2]> {
        let (rows, cols) = (self.roles.keys().map(|it| it.row), self.roles.keys().map(|it| it.col));
        Some([
            Cell::new(rows.clone().min()?, cols.clone().min()?),
            Cell::new(rows.max()?, cols.max()?),
        ])
    }

    /// The same cells, with other words.
    pub(super) fn saying(self, text: Phrase) -> Self {
        Self { text, ..self }
    }

    pub(super) fn after(self, words: Phrase) -> Self {
        Self { text: words.then(self.text), ..self }
    }

    pub(super) fn then(self, words: impl Into<Option<Phrase>>) -> Self {
        Self { text: self.text.then(words), ..self }
    }
}

/// The cells that have `role`, by its sign or by their names.
pub(super) fn cells_with(role: Role, cells: &[Cell]) -> Phrase {
    let (sign, count) = (role.letter(), cells.len());
    let by_sign = match role.mark {
        Mark::Related => say!("proof.lettered-cells", sign, count),
        _ => say!("proof.signed-cells", sign, count),
    };
    by_sign.or_named(named(cells))
}

/// The cell of the move that is being explained.
pub(super) fn played(cell: Cell) -> Phrase {
    say!("proof.signed-cells", sign = "×", count = 1_usize).or_named(cell.into())
}

/// The number at `cell`, which has this `place` among a page's numbers.
pub(super) fn number(value: usize, cell: Cell, place: usize) -> Phrase {
    say!("proof.number", value, place = Role::number(place).letter().or_named(cell.into()))
}

pub(super) fn dotted_numbers(cells: &[Cell]) -> Phrase {
    let count = cells.len();
    say!("proof.dotted-numbers", count).or_named(say!(
        "proof.numbers-at",
        count,
        cells = named(cells)
    ))
}

/// The page that says to open `cells`.
pub(super) fn open(cells: &[Cell]) -> Page {
    Page::new(say!("proof.open", cells = cells_with(Role::SAFE, cells))).marking(cells, Role::SAFE)
}

/// A chance as a percentage that is never rounded to a certainty.
pub(super) fn percentage(risk: f64) -> String {
    format!("{:.1}", (risk * 100.0).clamp(0.1, 99.9)).trim_end_matches(".0").into()
}
