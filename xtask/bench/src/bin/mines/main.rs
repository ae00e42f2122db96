//! Measures the Minesweeper engine beside its peers: `mines [PART [SAMPLES [SEED]]]`.
//!
//! Times are CPU time, and our engine has the same budgets as in the game.

mod dealing;
mod peers;
mod puzzles;
mod replays;
mod solving;
mod teaching;

use std::process::ExitCode;

use lianlian_controller::internal::budgets;
use lianlian_core::mines::{Field, FirstClick, Layout, Recipe, Seen, deal};
use lianlian_core::{Cell, Seed, Size};

/// Tune the engine on some other seed, so that this one's figures stay unbiased.
const SEED: &str = "held out";

/// A part's name, its usual number of samples, and what runs it.
type Part = (&'static str, u64, fn(u64, Seed));

const PARTS: [Part; 10] = [
    ("deal", 1000, dealing::speed),
    ("grades", 1000, teaching::grades),
    ("proofs", 1000, teaching::proofs),
    ("reviews", 200, teaching::reviews),
    ("puzzles", 1000, puzzles::ladder),
    ("odds", 200, solving::odds_speed),
    ("scale", 20, solving::scale),
    ("fair", 1000, dealing::fairness),
    ("wins", 20_000, solving::win_rates),
    ("replays", 21, replays::speed),
];

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let arg = |place: usize| args.get(place).map(String::as_str);
    let is_chosen = |name| arg(0).is_none_or(|chosen| chosen == "all" || chosen == name);
    let parts: Vec<Part> = PARTS.into_iter().filter(|&(name, ..)| is_chosen(name)).collect();
    let samples = arg(1).map(str::parse::<std::num::NonZeroU64>).transpose();
    let (Ok(samples), false) = (samples, parts.is_empty() || args.len() > 3) else {
        let names = PARTS.map(|(name, ..)| name).join("|");
        eprintln!("usage: mines [all|{names} [SAMPLES [SEED]]]");
        return ExitCode::from(2);
    };
    for (_, usual, run) in parts {
        run(samples.map_or(usual, u64::from), Seed::new(arg(2).unwrap_or(SEED)));
    }
    ExitCode::SUCCESS
}

fn no_guess(width: usize, height: usize, mines: usize) -> Recipe {
    Recipe::new(Size::new(width, height).expect("the size is valid"), mines)
}

fn with_guessing(mut recipe: Recipe, first_click: FirstClick) -> Recipe {
    (recipe.no_guess, recipe.first_click) = (false, first_click);
    recipe
}

fn name(recipe: &Recipe) -> String {
    format!("{}/{}", recipe.size, recipe.mines)
}

fn dealt(recipe: &Recipe, first: Cell, seed: Seed) -> Layout {
    deal(recipe, first, seed, &mut budgets::mines_deal()).expect("the dealer never fails here")
}

/// A game after its first click.
fn begin(layout: &Layout, first: Cell) -> Field {
    let mut field = Field::new(layout.size(), layout.mines(), false);
    field.lay(layout.clone()).expect("the field fits");
    field.open(first).expect("the cell is covered");
    field
}

/// Opens every covered cell that `is_safe`, and says whether there was one.
fn open_all(field: &mut Field, is_safe: impl Fn(Cell) -> bool) -> bool {
    let mut opened = false;
    field.size().cells().for_each(|cell| {
        opened |= is_safe(cell) && field.seen(cell) == Seen::Covered && field.open(cell).is_ok();
    });
    opened
}
