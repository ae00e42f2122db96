//! `odds`: each cell's chance of a mine, and the cell that a hint would give.

use std::path::PathBuf;

use clap::Args;
use lianlian_controller::internal::budgets;
use lianlian_controller::{Phrase, say};
use lianlian_core::mines::{self, Advice, Position};
use lianlian_host::{Failure, files};
use serde_json::json;

use super::Output;

#[derive(Args)]
pub(crate) struct PositionFile {
    file: PathBuf,
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
}

impl PositionFile {
    pub(super) fn read(&self) -> Result<Position, Phrase> {
        let text = files::read_text(&self.file)?;
        Position::parse_with_total(&text, self.mines).map_err(files::about(&*self.file))
    }
}

pub(super) fn run(file: &PositionFile, output: Output) -> Result<(), Failure> {
    let position = file.read()?;
    let odds = mines::odds(&position, &mut budgets::mines_advice())?;
    let best = match mines::advise(&position, &mut budgets::mines_advice()) {
        Ok(Advice::Safe(deduction)) => Some(deduction.cell),
        Ok(Advice::Guess { cell, .. }) => Some(cell),
        Err(_) => None,
    };
    output.print(json!({ "odds": odds.grid(), "exact": odds.is_exact(), "best": best }), || {
        let percent = |chance: &f64| format!("{:6.1}", chance * 100.0);
        let rows = odds.grid().rows().map(|row| row.iter().map(percent).collect::<String>() + "\n");
        let remarks = [
            Some(if odds.is_exact() { say!("mines.odds") } else { say!("mines.odds-estimated") }),
            best.map(|cell| say!("tool.best", cell)),
        ];
        rows.chain(remarks.into_iter().flatten().map(|remark| output.line(remark))).collect()
    })
}
