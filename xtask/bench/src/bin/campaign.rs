//! Plays levels with a simulated player, to show the campaign's curve: `campaign [GAMES [FIRST LAST]]`.
//!
//! The player looks at tiles at random until one has a legal partner, and takes that pair with no
//! thought for what follows. Only a bomb makes it look ahead, by a few pairs. When stuck it shuffles,
//! and with no shuffle left it gives up.
//!
//! The game's clock stands still and the player's time is added up beside it, so that one game
//! shows how every limit and every pace would have fared.

use anyhow::{Context, Result};
use lianlian_bench::{Samples, heading, row};
use lianlian_controller::internal::PlayerModel;
use lianlian_controller::{Config, Controller, Event, Moment, Setup, Start, State};
use lianlian_core::link::{Board, Pair, Rules, SpecialCell};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, from_value};

/// How long a player takes, as a share of the times in [`PlayerModel`].
const STEADY: f64 = 1.0;
const QUICK: f64 = 0.7;

/// The seconds that a pair gives back in every level.
const TIME_PER_PAIR: f64 = 1.0;

/// How many pairs ahead the player sees a way to a bomb.
const FORESIGHT: usize = 3;

fn main() -> Result<()> {
    let argument =
        |place, default| std::env::args().nth(place).map_or(Ok(default), |it| it.parse());
    let (games, first, last): (usize, _, _) =
        (argument(1, 200)?, argument(2, 1)?, argument(3, 120)?);
    heading(&[
        "Level",
        "Pairs",
        "Time limit",
        "For each pair",
        "Steady: median time",
        "Margin",
        "Steady: wins",
        "Quick: wins",
    ]);
    for level in first..=last {
        let game = begin(level, 0)?;
        // A lesson has no clock.
        let Some(millis) = report(&game)?["millis_left"].as_f64() else { continue };
        let (pairs, limit) = ((board(&game)?.tiles() / 2) as f64, millis / 1000.0);
        let played = (0..games).map(|seed| play(level, seed)).collect::<Result<Vec<_>>>()?;
        let cleared: Vec<_> = played.into_iter().flatten().collect();
        let wins = |pace| {
            let won = cleared.iter().filter(|times| is_in_time(times, pace, limit)).count();
            format!("{:.0}%", 100.0 * won as f64 / games as f64)
        };
        let totals: Samples = cleared.iter().filter_map(|times| times.last().copied()).collect();
        row(&[
            &game.view().title,
            &pairs.to_string(),
            &format!("{limit} s"),
            &format!("{:.1} s", limit / pairs),
            &format!("{:.0} s", totals.median()),
            &format!("{:.2}", (limit + pairs * TIME_PER_PAIR) / totals.median()),
            &wins(STEADY),
            &wins(QUICK),
        ]);
    }
    Ok(())
}

/// Whether each pair goes before the clock runs out.
fn is_in_time(times: &[f64], pace: f64, limit: f64) -> bool {
    (0..).zip(times).all(|(gone, time)| time * pace < limit + f64::from(gone) * TIME_PER_PAIR)
}

/// The seconds at which the steady player takes each pair, unless it gives up.
fn play(level: usize, seed: usize) -> Result<Option<Vec<f64>>> {
    let mut game = begin(level, seed)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
    let (mut player, mut times) = (PlayerModel::default(), Vec::new());
    loop {
        match game.report().context("no game is on screen")?.state {
            State::Playing => {}
            State::Won => return Ok(Some(times)),
            State::Stuck if shuffle(&mut game) => continue,
            _ => return Ok(None),
        }
        let mut board = board(&game)?;
        let mut pairs = board.pairs();
        let chance = (2.0 * pairs.len() as f64 / board.tiles() as f64).min(1.0);
        player.look(&board, 1.0);
        while !random.random_bool(chance) {
            player.look(&board, 1.0);
        }
        pairs.shuffle(&mut random);
        let urgent = shortest_fuse(&board).and_then(|_| {
            let leading = |moves| pairs.iter().find(|&&pair| defuses(&board, pair, moves));
            (1..=FORESIGHT).find_map(leading)
        });
        let pair @ Pair(first, second) = *urgent.unwrap_or(&pairs[0]);
        player.take(&board.remove(pair).ok().context("a legal pair was refused")?);
        game.handle(Event::Line(format!("{first} {second}")), Moment::default());
        times.push(player.spent);
    }
}

fn shortest_fuse(board: &Board) -> Option<u16> {
    board.specials().iter().filter_map(|it| it.special.fuse()).min()
}

/// Whether `pair` begins so many `moves` that take the bomb with the shortest fuse.
fn defuses(board: &Board, pair: Pair, moves: usize) -> bool {
    let (mut after, fuse) = (board.clone(), shortest_fuse(board));
    after.remove(pair).is_ok_and(|removal| {
        removal.specials.taken.iter().any(|it| it.special.fuse() == fuse)
            || (moves > 1 && after.pairs().into_iter().any(|next| defuses(&after, next, moves - 1)))
    })
}

fn begin(level: usize, seed: usize) -> Result<Controller> {
    let setup = Setup::new(Config::default(), &seed.to_string());
    Ok(Controller::new(setup, Start::Level(Some(level)), Moment::default())?)
}

/// Says whether that gave a move.
fn shuffle(game: &mut Controller) -> bool {
    game.handle(Event::Line("shuffle".into()), Moment::default());
    game.run_jobs();
    game.report().is_some_and(|report| report.state == State::Playing)
}

fn report(game: &Controller) -> Result<Value> {
    Ok(serde_json::to_value(game.report().context("no game is on screen")?)?)
}

fn board(game: &Controller) -> Result<Board> {
    let mut report = report(game)?;
    let rules =
        Rules { shift: from_value(report["shift"].take())?, border: report["border"] == true };
    let specials: Vec<SpecialCell> = from_value(report["specials"].take())?;
    Ok(Board::new(from_value(report["board"].take())?, rules)?.with_specials(&specials)?)
}
