//! Item battles of a model player against three steady computers, beside plain races on the same boards.
//!
//! The player has only the screen. It searches as a computer does, at a pace of its own, and uses
//! each item as soon as that is of use.

use std::time::Duration;

use anyhow::Context;
use lianlian_bench::{heading, row};
use lianlian_controller::view::{Body, Icon};
use lianlian_controller::{
    Action, BattleItem, Config, Controller, Cue, Event, GameKind, Moment, MouseButton, Setup,
    Start, State, Target,
};
use lianlian_core::link::{Board, Pair, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const RACES: u64 = 200;
/// The presets, with their pairs.
const BOARDS: [(&str, u64); 2] = [("small", 50), ("classic", 72)];
/// In milliseconds, as a steady computer takes them.
const TAP: f64 = 500.0;

struct Player {
    game: Controller,
    now: Duration,
    random: Xoshiro256PlusPlus,
    /// The time that it takes, as a share of a steady computer's.
    pace: f64,
    pairs: u64,
    /// Whether it has just been frozen, and so has had the time to find a pair.
    has_looked: bool,
    was_refused: bool,
    gained: usize,
    suffered: usize,
    /// What each racer had left when the first was half-way.
    half_way: Option<Vec<u64>>,
}

impl Player {
    fn send(&mut self, event: Event) {
        self.game.handle(event, Moment::new(self.now, 0));
        self.game.run_jobs();
    }

    fn of_each(&self, field: &str) -> Vec<Value> {
        let report = json!(self.game.report());
        report["race"]["players"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|it| it[field].clone())
            .collect()
    }

    /// Gives whether that went undisturbed.
    fn think(&mut self, millis: f64) -> bool {
        let millis = millis * self.pace * self.random.random_range(0.6..1.4);
        self.wait(self.now + Duration::from_millis(millis as u64))
    }

    fn wait(&mut self, end: Duration) -> bool {
        while self.now < end {
            self.now = end.min(self.now + Duration::from_millis(400));
            self.send(Event::Tick);
            let cues = self.game.take_cues();
            self.gained += cues.iter().filter(|cue| matches!(cue, Cue::Gained(_))).count();
            if cues.iter().any(|cue| matches!(cue, Cue::Hit { on: 0, .. })) {
                self.suffered += usize::from(self.game.view().effect.is_some());
                return false;
            }
        }
        true
    }

    fn take_a_turn(&mut self) -> anyhow::Result<()> {
        let left = Vec::from_iter(self.of_each("left").iter().flat_map(Value::as_u64));
        if left.iter().any(|&left| left <= self.pairs / 2) {
            self.half_way.get_or_insert(left);
        }
        let (view, report) = (self.game.view(), json!(self.game.report()));
        let Body::Board(shown) = &view.body else { anyhow::bail!("no board") };
        let board = Board::new(serde_json::from_value(report["board"].clone())?, Rules::default())?;
        let is_seen = |pair: &Pair| [pair.0, pair.1].iter().all(|&it| !shown.square(it).is_fogged);
        let seen = Vec::from_iter(board.pairs().into_iter().filter(is_seen));
        let gift =
            seen.iter().find(|pair| [pair.0, pair.1].iter().any(|&it| shown.square(it).has_gift));
        let pair = gift.or(seen.choose(&mut self.random)).copied();
        let hint: Option<Pair> = serde_json::from_value(report["hint"].clone())?;
        let is_full = view.buttons.iter().take(Action::ITEMS.len()).all(|it| it.enabled);
        let is_useful =
            |icon| icon != Icon::Shuffle || is_full || board.pairs().len() * 12 <= board.tiles();
        let item = view
            .buttons
            .iter()
            .find(|it| Action::ITEMS.contains(&it.action) && it.suggested && is_useful(it.icon));
        let item = item.filter(|_| hint.is_none() && !std::mem::take(&mut self.was_refused));
        let (item, effect) = (item.map(|it| it.action), view.effect.as_ref().map(|it| it.item));
        let search =
            |pairs: usize| 1500.0 + 500.0 * (board.tiles() / (2 * pairs).max(1)).min(12) as f64;
        let left = view.effect.as_ref().map_or(0.0, |it| f64::from(it.seconds) * 1000.0);
        let thought = match effect {
            _ if hint.is_some() || self.has_looked => TAP,
            Some(BattleItem::Fog) => search(seen.len()).min(left + search(board.pairs().len())),
            Some(BattleItem::Mirror) => search(seen.len()) + TAP,
            _ => search(seen.len()),
        };
        drop(view);
        self.has_looked = effect == Some(BattleItem::Freeze);

        if let Some(item) = item {
            self.think(TAP);
            self.send(Event::Press(MouseButton::Left, Target::Button(item)));
            self.was_refused = self.game.report().is_some_and(|report| !report.ok);
        } else if let Some(pair) = hint.or(pair).filter(|_| effect != Some(BattleItem::Freeze)) {
            if self.think(thought) {
                self.send(Event::Line(format!("{} {}", pair.0, pair.1)));
            }
        } else {
            self.wait(self.now + Duration::from_millis(100));
        }
        Ok(())
    }
}

fn race(
    (preset, pairs): (&str, u64),
    has_items: bool,
    pace: f64,
    seed: u64,
) -> anyhow::Result<Player> {
    let start = match has_items {
        true => Start::SoloBattle { rivals: 1 },
        false => Start::SoloRace { game: GameKind::Link, rivals: 1 },
    };
    let mut config = Config::default();
    config.set_preset(GameKind::Link, preset)?;
    let game = Controller::new(Setup::new(config, &seed.to_string()), start, Moment::default())?;
    let (now, random) = (Duration::ZERO, Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut player = Player {
        game,
        now,
        random,
        pace,
        pairs,
        has_looked: false,
        was_refused: false,
        gained: 0,
        suffered: 0,
        half_way: None,
    };
    // After Start, the player and the first computer come the free seats. Two steps make one steady.
    for seat in [3, 3, 4, 4] {
        player.send(Event::Press(MouseButton::Left, Target::Item(seat)));
    }
    player.send(Event::Line("start".into()));
    player.wait(Duration::from_secs(3));
    while matches!(player.game.report().context("no race")?.state, State::Playing | State::Stuck) {
        player.take_a_turn()?;
    }
    Ok(player)
}

fn main() -> anyhow::Result<()> {
    heading(&[
        "Board",
        "Its time a move",
        "Items",
        "It wins",
        "Won from behind",
        "From 3 pairs behind",
        "Earned",
        "Suffered",
    ]);
    let asked = std::env::args().nth(1);
    let boards =
        BOARDS.into_iter().filter(|board| asked.as_ref().is_none_or(|name| name == board.0));
    for (board, pace) in boards.flat_map(|board| [0.8, 0.9, 1.0, 1.1].map(|pace| (board, pace))) {
        for has_items in [false, true] {
            let mut sums = [0; 5];
            for seed in 0..RACES {
                let player = race(board, has_items, pace, seed)?;
                let winner = player
                    .of_each("place")
                    .iter()
                    .position(|place| *place == 1)
                    .context("no winner")?;
                let left = player.half_way.context("no half-way")?;
                let behind = left[winner] - left.iter().min().context("no racer")?;
                let counts = [
                    (winner == 0).into(),
                    (behind > 0).into(),
                    (behind >= 3).into(),
                    player.gained,
                    player.suffered,
                ];
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            }
            let [wins, comebacks, great, earned, suffered] =
                sums.map(|sum| sum as f64 / RACES as f64);
            let [pace, wins, comebacks, great] =
                [pace, wins, comebacks, great].map(|it| format!("{:.0}%", it * 100.0));
            let [earned, suffered] = [earned, suffered].map(|mean| format!("{mean:.1}"));
            row(&[
                board.0,
                &pace,
                if has_items { "yes" } else { "no" },
                &wins,
                &comebacks,
                &great,
                &earned,
                &suffered,
            ]);
        }
    }
    Ok(())
}
