//! How fast odds, hints and moves are, and how often the hint's guesses win.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_controller::internal::budgets;
use lianlian_core::mines::{Advice, Field, FirstClick, Odds, Outcome, advise, odds};
use lianlian_core::{Cell, Seed};

use crate::dealing::open_by_hint;
use crate::peers::{toollib_odds, toollib_position};
use crate::{begin, dealt, name, no_guess, open_all, with_guessing};

fn our_odds(field: &Field) -> Odds {
    odds(&field.position(), &mut budgets::mines_advice()).expect("the position is real")
}

/// Opens all the safe cells, or else follows the hint and gives the seconds that its guess took.
/// A hint for each safe cell would lead to the same position, only more slowly.
fn play_a_turn(field: &mut Field) -> Option<f64> {
    let odds = our_odds(field);
    if open_all(field, |cell| odds.grid()[cell] == 0.0) {
        return None;
    }
    let (advice, seconds) = timed(|| advise(&field.position(), &mut budgets::mines_advice()));
    let Ok(Advice::Guess { cell, .. }) = advice else { panic!("{advice:?} where nothing is safe") };
    field.open(cell).expect("the cell is covered");
    Some(seconds)
}

/// Times the odds on every turn of expert games at which 20% to 80% of the 3BV is open.
pub(crate) fn odds_speed(games: u64, seed: Seed) {
    let (recipe, first) =
        (with_guessing(no_guess(30, 16, 99), FirstClick::Opening), Cell::new(3, 3));
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for game in 0..games {
        let layout = dealt(&recipe, first, seed.nth(game));
        let (mut field, bbbv) = (begin(&layout, first), layout.bbbv());
        while field.outcome() == Outcome::Playing {
            if (bbbv..=4 * bbbv).contains(&(5 * field.opened_bbbv())) {
                let (odds, seconds) = timed(|| our_odds(&field));
                assert!(odds.is_exact());
                ours.push(seconds);
                let position = toollib_position(&field);
                theirs.push(timed(|| toollib_odds(position, recipe.mines)).1);
            }
            play_a_turn(&mut field);
        }
    }
    let title = format!("Exact odds, {} expert mid-game positions", ours.len());
    heading(&[&title, "Ours", "ms_toollib", "Ratio"]);
    let (ours, theirs) = (Samples::from_iter(ours), Samples::from_iter(theirs));
    for (label, percent) in [("median", 50.0), ("p99", 99.0)] {
        let (ours, theirs) = (ours.percentile(percent), theirs.percentile(percent));
        row(&[label, &duration(ours), &duration(theirs), &format!("{:.1}x", theirs / ours)]);
    }
}

/// Plays uniformly random boards, which may need guesses, as the hint advises.
pub(crate) fn win_rates(games: u64, seed: Seed) {
    heading(&[
        "Following the hint",
        "Start",
        "Games",
        "Won (95% interval)",
        "Published",
        "A guess: median, p99, slowest",
    ]);
    let corner = (FirstClick::Safe, Cell::new(0, 0));
    for (recipe, (first_click, first), published) in [
        (no_guess(9, 9, 10), corner, "91.7%"),
        (no_guess(16, 16, 40), corner, "78.2%"),
        (no_guess(30, 16, 99), corner, "41%, 40.0%"),
        (no_guess(30, 16, 99), (FirstClick::Opening, Cell::new(3, 3)), "54.3%, 53.5%"),
    ] {
        let recipe = with_guessing(recipe, first_click);
        let mut guesses = Vec::new();
        let is_won = |&game: &u64| {
            let mut field = begin(&dealt(&recipe, first, seed.nth(game)), first);
            while field.outcome() == Outcome::Playing {
                guesses.extend(play_a_turn(&mut field));
            }
            field.outcome() == Outcome::Won
        };
        let won = (0..games).filter(is_won).count();
        let guesses = Samples::from_iter(guesses);
        let rate = won as f64 / games as f64;
        let margin = 1.96 * (rate * (1.0 - rate) / games as f64).sqrt();
        row(&[
            &name(&recipe),
            &format!("{} at {first}", first_click.name()),
            &games.to_string(),
            &format!("{:.2}% ± {:.2}", 100.0 * rate, 100.0 * margin),
            published,
            &[50.0, 99.0, 100.0].map(|percent| duration(guesses.percentile(percent))).join(", "),
        ]);
    }
}

/// Mean times on expert, on ten times its cells, and on the largest board, all equally dense.
pub(crate) fn scale(games: u64, seed: Seed) {
    heading(&["Board", "Cells", "No-guess deal", "A move", "Odds", "A hint"]);
    let mut usual = None;
    for recipe in [no_guess(30, 16, 99), no_guess(96, 50, 990), no_guess(255, 255, 13_411)] {
        let first = Cell::new(3, 3);
        let measure = |game| {
            let (layout, deal) = timed(|| dealt(&recipe, first, seed.nth(game)));
            let mut field = begin(&layout, first);
            let mut clicked = field.clone();
            let safe: Vec<Cell> =
                recipe.size.cells().filter(|&cell| !layout.is_mine(cell)).collect();
            let (moves, all_moves) =
                timed(|| safe.iter().filter(|&&cell| clicked.open(cell).is_ok()).count());

            let half = layout.bbbv() / 2;
            while field.opened_bbbv() < half {
                play_a_turn(&mut field);
            }
            let (_, odds) = timed(|| our_odds(&field));
            let (_, hint) = timed(|| open_by_hint(&mut field));
            [deal, all_moves / moves as f64, odds, hint]
        };
        let times: Vec<[f64; 4]> = (0..games).map(measure).collect();
        let means: [f64; 4] = std::array::from_fn(|job| {
            times.iter().map(|game| game[job]).collect::<Samples>().mean()
        });
        let (usual_cells, usual_means) = *usual.get_or_insert((recipe.size.area(), means));
        let [deal, step, odds, hint] = std::array::from_fn(|job| {
            format!("{} ({:.1}x)", duration(means[job]), means[job] / usual_means[job])
        });
        let cells = format!("{}x", recipe.size.area() / usual_cells);
        row(&[&name(&recipe), &cells, &deal, &step, &odds, &hint]);
    }
}
