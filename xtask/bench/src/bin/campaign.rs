//! Plays every level with a simulated player, to show the campaign's curve: `campaign [GAMES]`.
//!
//! The player looks at tiles at random until one has a legal partner, and takes that pair with no
//! thought for what follows. When stuck it shuffles, and with no shuffle left it gives up.
//!
//! The game's clock stands still and the player's time is added up beside it, so that one game
//! shows how every limit and every pace would have fared.

use anyhow::{Context, Result, ensure};
use lianlian_bench::{Samples, heading, row};
use lianlian_controller::view::Icon;
use lianlian_controller::{Config, Controller, Cue, Event, Moment, Setup, Start, State};
use lianlian_core::Grid;
use lianlian_core::link::{Board, Pair, Point, Rules, Square};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// How long a player takes, as a share of the times in [`Player`].
const STEADY: f64 = 1.0;
const QUICK: f64 = 0.7;

/// The seconds that a pair gives back in every level.
const TIME_PER_PAIR: f64 = 1.0;

fn main() -> Result<()> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(200), |games| games.parse())?;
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
    // The first level is a lesson, with no clock.
    for level in 2.. {
        let Ok(game) = begin(level, 0) else { break };
        let (pairs, limit) = ((board(&game)?.tiles() / 2) as f64, time_limit(&game)?);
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
fn play(level: usize, seed: u64) -> Result<Option<Vec<f64>>> {
    let mut game = begin(level, seed)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut player, mut times) = (Player::default(), Vec::new());
    loop {
        match game.report().context("no game is on screen")?.state {
            State::Playing => {}
            State::Won => return Ok(Some(times)),
            State::Stuck if shuffle(&mut game) => continue,
            _ => return Ok(None),
        }
        let board = board(&game)?;
        let legal: f64 = figure(&game, Icon::Link)?.parse()?;
        let chance = (2.0 * legal / board.tiles() as f64).min(1.0);
        player.look(&board);
        while !random.random_bool(chance) {
            player.look(&board);
        }

        // A level with no border refuses some of these, at no cost.
        let mut pairs = board.pairs();
        pairs.shuffle(&mut random);
        let taken = pairs.into_iter().find_map(|pair| take(&mut game, pair));
        let (corners, slid) = taken.with_context(|| format!("level {level} refused every pair"))?;
        player.trace(&corners);
        player.click(corners[0]);
        player.click(corners[corners.len() - 1]);
        times.push(player.seconds);
        player.find_bearings(slid);
    }
}

/// What each step of play costs the steady player. These are assumptions, not measurements.
#[derive(Default)]
struct Player {
    seconds: f64,
    pointer: Option<Point>,
}

impl Player {
    /// Looks at one tile, and for its partner over all the ground that the tiles cover.
    fn look(&mut self, board: &Board) {
        let tiles = board.squares().iter().filter(|(_, square)| square.kind().is_some());
        let (rows, cols): (Vec<_>, Vec<_>) = tiles.map(|(cell, _)| (cell.row, cell.col)).unzip();
        let span = |at: &[u8]| at.iter().max().zip(at.iter().min()).map_or(0, |(a, b)| a - b + 1);
        self.seconds += 0.2 + 0.015 * f64::from(span(&rows) + span(&cols));
    }

    /// Follows a path by eye, to see that it is clear.
    fn trace(&mut self, corners: &[Point]) {
        let length: f64 = corners.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
        self.seconds += 0.05 * length + 0.15 * (corners.len() - 2) as f64;
    }

    /// Points by Fitts's law, at a target one cell wide.
    fn click(&mut self, tile: Point) {
        let travel = self.pointer.replace(tile).map_or(0.0, |from| distance(from, tile));
        self.seconds += 0.2 + 0.12 * (1.0 + travel).log2();
    }

    /// Takes in the board again after so many tiles have slid.
    fn find_bearings(&mut self, slid: usize) {
        self.seconds += 0.1 * (1.0 + slid as f64).log2();
    }
}

/// In cells.
fn distance(a: Point, b: Point) -> f64 {
    f64::from(a.row - b.row).hypot(f64::from(a.col - b.col))
}

fn begin(level: usize, seed: u64) -> Result<Controller> {
    let setup = Setup::new(Config::default(), &seed.to_string());
    Ok(Controller::new(setup, Start::Level(Some(level)), Moment::default())?)
}

/// The corners of the pair's path and how many tiles slid, unless it is refused.
fn take(game: &mut Controller, Pair(first, second): Pair) -> Option<(Vec<Point>, usize)> {
    game.handle(Event::Line(format!("{first} {second}")), Moment::default());
    game.take_cues().into_iter().find_map(|cue| match cue {
        Cue::Linked { corners, slides, .. } => Some((corners, slides.len())),
        _ => None,
    })
}

/// Says whether that gave a move.
fn shuffle(game: &mut Controller) -> bool {
    game.handle(Event::Line("shuffle".into()), Moment::default());
    game.run_jobs();
    game.report().is_some_and(|report| report.state == State::Playing)
}

fn board(game: &Controller) -> Result<Board> {
    let report = game.report().context("no game is on screen")?;
    let squares: Grid<Square> =
        serde_json::from_value(serde_json::to_value(report)?["board"].take())?;
    Ok(Board::new(squares, Rules::default())?)
}

/// In seconds, for a game that has yet to begin.
fn time_limit(game: &Controller) -> Result<f64> {
    let clock = figure(game, Icon::Clock)?;
    let (minutes, seconds) = clock.split_once(':').context("the clock shows no minutes")?;
    let limit = 60.0 * minutes.parse::<f64>()? + seconds.parse::<f64>()?;
    ensure!(limit > 0.0, "the level has no time limit");
    Ok(limit)
}

fn figure(game: &Controller, icon: Icon) -> Result<String> {
    let figure = game.view().status.into_iter().find(|figure| figure.icon == icon);
    Ok(figure.context("the figure is not on show")?.value)
}
