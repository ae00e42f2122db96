//! Plays every level with a simulated player, to show the campaign's curve: `campaign [GAMES]`.
//!
//! The player looks at tiles at random until one has a legal partner, and takes that pair with no
//! thought for what follows. When stuck it shuffles, and with no shuffle left it gives up.

use std::time::Duration;

use anyhow::{Context, Result};
use lianlian_bench::{Samples, heading, row};
use lianlian_controller::view::Icon;
use lianlian_controller::{Config, Controller, Event, Moment, Setup, Start, State};
use lianlian_core::Grid;
use lianlian_core::link::{Board, Pair, Rules, Square};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Seconds to look at one tile, and to click a pair.
const STEADY: [f64; 2] = [0.45, 1.0];
const QUICK: [f64; 2] = [0.3, 0.7];

struct End {
    won: bool,
    stars: u8,
    seconds: f64,
}

fn main() -> Result<()> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(200), |games| games.parse())?;
    heading(&[
        "Level",
        "Time limit",
        "Steady: median win",
        "Steady: wins",
        "Quick: wins",
        "Quick: three stars",
    ]);
    for level in 1.. {
        let Ok(game) = begin(level, 0) else { break };
        let results =
            |pace| (0..games).map(|seed| play(level, seed, pace)).collect::<Result<Vec<_>>>();
        let (steady, quick) = (results(STEADY)?, results(QUICK)?);
        let share = |ends: &[End], counts: fn(&End) -> bool| {
            format!(
                "{:.0}%",
                100.0 * ends.iter().filter(|end| counts(end)).count() as f64 / games as f64
            )
        };
        let times: Samples = steady.iter().filter(|end| end.won).map(|end| end.seconds).collect();
        row(&[
            &game.view().title,
            &figure(&game, Icon::Clock)?,
            &format!("{:.0} s", times.median()),
            &share(&steady, |end| end.won),
            &share(&quick, |end| end.won),
            &share(&quick, |end| end.stars == 3),
        ]);
    }
    Ok(())
}

fn begin(level: usize, seed: u64) -> Result<Controller> {
    let setup = Setup::new(Config::default(), &seed.to_string());
    Ok(Controller::new(setup, Start::Level(Some(level)), Moment::default())?)
}

fn figure(game: &Controller, icon: Icon) -> Result<String> {
    let figure = game.view().status.into_iter().find(|figure| figure.icon == icon);
    Ok(figure.context("the figure is not on show")?.value)
}

fn play(level: usize, seed: u64, [look, click]: [f64; 2]) -> Result<End> {
    let (mut game, mut seconds) = (begin(level, seed)?, 0.0);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut send = |game: &mut Controller, line: String, after: f64| {
        seconds += after;
        game.handle(Event::Line(line), Moment::new(Duration::from_secs_f64(seconds), 0));
        game.report().is_some_and(|report| report.ok || report.state == State::Lost)
    };
    loop {
        let report = game.report().context("no game is on screen")?;
        match report.state {
            State::Playing => {}
            State::Stuck if send(&mut game, "shuffle".into(), 0.0) => continue,
            state => {
                let stars = game.view().message.and_then(|message| message.stars).unwrap_or(0);
                return Ok(End {
                    won: state == State::Won,
                    stars,
                    seconds: report.millis as f64 / 1000.0,
                });
            }
        }
        let squares: Grid<Square> =
            serde_json::from_value(serde_json::to_value(report)?["board"].take())?;
        let board = Board::new(squares, Rules::default())?;
        let legal: f64 = figure(&game, Icon::Link)?.parse()?;
        let chance = (2.0 * legal / board.tiles() as f64).min(1.0);
        let looks = 1 + std::iter::repeat_with(|| random.random_bool(chance))
            .take_while(|found| !found)
            .count();

        // A level with no border refuses some of these, at no cost.
        let (mut pairs, mut after) = (board.pairs(), looks as f64 * look + click);
        pairs.shuffle(&mut random);
        let taken = |Pair(first, second)| {
            send(&mut game, format!("{first} {second}"), std::mem::take(&mut after))
        };
        anyhow::ensure!(pairs.into_iter().any(taken), "level {level} refused every pair");
    }
}
