//! All that a player or a solver may know about a board.

use super::board_file::read_cells;
use super::layout::MAX_SIDE;
use super::solver::{Notes, State, Survey};
use super::{Error, Seen};
use crate::sheet::{Sheet, SheetFormat};
use crate::{Budget, Cell, Grid};

const FORMAT: SheetFormat =
    SheetFormat { keys: &["title"], max_side: MAX_SIDE, is_cell: |token| seen(token).is_some() };

/// The open numbers, the flags and the mine total. No solver trusts a flag, until
/// [`with_proved_flags`](Self::with_proved_flags) has checked it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) cells: Grid<Seen>,
    pub(crate) mines: usize,
    /// The flags that a proof starts from.
    pub(super) proved_flags: Vec<Cell>,
}

impl Position {
    pub(crate) fn new(cells: Grid<Seen>, mines: usize) -> Self {
        Self { cells, mines, proved_flags: Vec::new() }
    }

    /// Reads a grid of `?` or `H` for covered, `F` for a flag, and `0` to `8` for open cells. The board
    /// has `mines` in all, flagged or not.
    ///
    /// ```
    /// use lianlian_core::mines::{Error, Position};
    ///
    /// assert!(Position::parse("01F\n01?", 1).is_ok());
    /// assert!(matches!(Position::parse("01*", 1), Err(Error::BadPositionCell { column: 3, .. })));
    /// ```
    pub fn parse(text: &str, mines: usize) -> Result<Self, Error> {
        Self::parse_with_total(text, Some(mines))
    }

    /// Like [`parse`](Self::parse), but with no `mines` given the text must state them, in a first
    /// line `WIDTHxHEIGHTxMINES` as JSMinesweeper writes it.
    pub fn parse_with_total(text: &str, mines: Option<usize>) -> Result<Self, Error> {
        let sheet = Sheet::parse(text, &FORMAT)?.without_margin();
        let fault = |line, column, token| Error::BadPositionCell { line, column, token };
        let cells = read_cells(&sheet, seen, fault)?;
        Ok(Self::new(cells, mines.or(sheet.mines).ok_or(Error::NoMineTotal)?))
    }

    /// The same position, whose proofs start from each flag that the numbers and the total prove
    /// right. A flag that is only lucky stays a covered cell, so this gives nothing away.
    ///
    /// ```
    /// use lianlian_core::mines::{Position, prove};
    /// use lianlian_core::{Budget, Cell};
    ///
    /// let budget = &mut Budget::millis(100);
    /// let proof = prove(&Position::parse("1F1?F?", 2)?.with_proved_flags(budget)?, budget)?;
    /// assert_eq!((proof.flags, proof.steps.len()), (vec![Cell::new(0, 1)], 1));
    /// # Ok::<(), lianlian_core::mines::Error>(())
    /// ```
    pub fn with_proved_flags(&self, budget: &mut Budget) -> Result<Self, Error> {
        let mut notes = Notes::of(self);
        notes.deduce()?;
        let lattice = notes.lattice();
        let is_flag = |&at: &usize| self.cells[lattice.cell(at)] == Seen::Flag;
        if notes.cells(State::Unknown).any(|at| is_flag(&at)) {
            let survey = Survey::new(&notes, budget)?;
            let census = survey.census(&notes, budget)?;
            notes.settle_all(
                &census.map_or_else(|| survey.facts().collect(), |it| it.proved(&notes)),
            );
        }
        let proved_flags = notes.cells(State::Mine).filter(is_flag).map(|at| lattice.cell(at));
        Ok(Self { proved_flags: proved_flags.collect(), ..self.clone() })
    }
}

fn seen(token: &str) -> Option<Seen> {
    match token.as_bytes() {
        b"?" | b"H" | b"h" => Some(Seen::Covered),
        b"F" | b"f" => Some(Seen::Flag),
        [digit @ b'0'..=b'8'] => Some(Seen::Open(digit - b'0')),
        _ => None,
    }
}
