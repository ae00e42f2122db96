//! One race of a room: what it began with, its referee, and all that has been entered.

use std::time::Duration;

use super::protocol::{Briefing, Line, Reason, line};
use super::referee::Referee;
use super::seats::Seat;
use crate::formats::journal::{Entry, Header};
use crate::games::Initial;
use crate::games::seam::Act;
use crate::text::Millis;

type ByRacer<T> = Vec<(usize, T)>;

/// Computers think between frames, and between a server's messages, which more would hold up.
pub(crate) const MOST_CELLS: usize = 900;
const COUNTDOWN: Duration = Duration::from_secs(3);
/// How far ahead of the room's clock a player's may be at the start. It may gain a thousandth.
const LEEWAY: i64 = 250;
/// Bytes of moves that one person can send in one race.
const LONGEST_JOURNAL: usize = 256 << 10;

pub(super) struct Round {
    pub number: u32,
    pub referee: Referee,
    /// Its rivals are all the racers.
    header: Header,
    starts: Duration,
    /// What its clock reads at the start, which is more than 0 for a race that is resumed.
    head_start: Millis,
    entries: Vec<(usize, Entry)>,
    /// By racer.
    bytes_sent: Vec<usize>,
}

fn on_the_wire(entries: &[(usize, Entry)]) -> ByRacer<Line> {
    entries.iter().map(|(racer, entry)| (*racer, line(entry))).collect()
}

impl Round {
    pub(super) fn count_down<'a>(
        number: u32,
        board: Initial,
        seed: String,
        has_items: bool,
        field: impl Iterator<Item = &'a Seat>,
        now: Duration,
    ) -> Result<Self, Reason> {
        let (racers, sources): (Vec<_>, Vec<_>) =
            field.map(|seat| (seat.entrant.clone(), seat.source.clone())).unzip();
        let board = board.for_a_race().map_err(|_| Reason::Board)?;
        let has_items = has_items && board.rules().game().has_items();
        let header = Header::of_race(board, seed, racers, has_items);
        let games = header.rivals.iter().map(|entrant| header.begin_as(entrant));
        let games = games.collect::<Result<Vec<_>, _>>().map_err(|_| Reason::Board)?;
        match &games[..] {
            [] | [_] => return Err(Reason::Alone),
            [first, ..] if first.standing().is_over() || first.game.initial().is_none() => {
                return Err(Reason::Board);
            }
            _ => {}
        }
        Ok(Self {
            number,
            bytes_sent: vec![0; games.len()],
            referee: Referee::new(games, sources, &header.seed),
            header,
            starts: now + COUNTDOWN,
            head_start: 0,
            entries: Vec::new(),
        })
    }

    /// Skips the countdown, and goes on `at` this time from the moves in a player's `journal`.
    pub(super) fn resume(&mut self, journal: Vec<Entry>, at: Millis, now: Duration) {
        (self.starts, self.head_start) = (now, at);
        // The referee gives the places again by itself.
        for entry in
            journal.into_iter().filter(|entry| matches!(entry.act, Act::Move(_) | Act::Battle(_)))
        {
            let (racer, at) = (entry.by.unwrap_or(0), entry.at);
            self.referee.accept(racer, Entry { by: None, ..entry }, at);
        }
    }

    pub(super) fn elapsed(&self, now: Duration) -> Millis {
        self.clock(now).max(0) as Millis
    }

    pub(super) fn clock(&self, now: Duration) -> i64 {
        now.as_millis() as i64 - self.starts.as_millis() as i64 + self.head_start as i64
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        Some(
            self.starts
                + Duration::from_millis(self.referee.due()?.saturating_sub(self.head_start)),
        )
    }

    /// Takes a person's move. One that comes after the racer's place was merely late.
    pub(super) fn enter(&mut self, racer: usize, entry: &Line, now: Duration) -> Option<()> {
        if self.referee.game(racer).place.is_some() {
            return Some(());
        }
        let line = entry.get();
        let entry = Entry::from_line(line.as_bytes(), self.header.game()).ok()?;
        self.bytes_sent[racer] += line.len();
        let latest = u64::try_from(self.clock(now) + self.clock(now) / 1000 + LEEWAY).ok()?;
        let is_fair =
            entry.is_own_move() && entry.at <= latest && self.bytes_sent[racer] <= LONGEST_JOURNAL;
        (is_fair && self.referee.enter(racer, entry, self.elapsed(now))).then_some(())
    }

    /// The racer who knows all the news already, for having made it.
    pub(super) fn sole_author(&self) -> Option<usize> {
        let news = &self.referee.news;
        let (author, _) = news.first()?;
        news.iter().all(|(racer, entry)| racer == author && entry.is_own_move()).then_some(*author)
    }

    /// What has been entered since the last call, and the places among that.
    pub(super) fn take_news(&mut self) -> (ByRacer<Line>, ByRacer<usize>) {
        let place = |(racer, entry): &(usize, Entry)| match entry.act {
            Act::Place { place } => Some((*racer, place)),
            _ => None,
        };
        let news = &mut self.referee.news;
        let told = (on_the_wire(news), news.iter().filter_map(place).collect());
        self.entries.append(news);
        told
    }

    pub(super) fn briefing(&self, you: usize, now: Duration) -> Briefing {
        let Header { start: board, seed, rivals: racers, .. } = self.header.clone();
        let items = self.header.origin.start_context().has_items;
        let (clock, entries) = (self.clock(now) as i32, on_the_wire(&self.entries));
        Briefing { number: self.number, board, seed, racers, items, you, clock, entries }
    }
}
