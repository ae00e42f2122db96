//! One race, from its start to the last place. Times are on the referee's own clock.

use super::source::Source;
use crate::formats::journal::Entry;
use crate::games::Progress;
use crate::games::seam::{Act, Standing};
use crate::sort::Sort as _;
use crate::text::Millis;

/// After the winner, the others have half as long again, and at least this.
const LEAST_GRACE: Millis = 30_000;

pub(crate) struct Referee {
    racers: Vec<Racer>,
    /// When the race ends, once someone has won.
    closes: Option<Millis>,
    /// Each entry that has been made or accepted since this was last emptied, with its seat.
    pub news: Vec<(usize, Entry)>,
}

struct Racer {
    progress: Progress,
    source: Source,
    seed: String,
    made: usize,
    /// When it came to have what it has left.
    since: Millis,
    next: Option<Entry>,
}

impl Referee {
    /// The racers take their seats in this order, from 0.
    pub(crate) fn new(racers: impl Iterator<Item = (Progress, Source)>, seed: &str) -> Self {
        let racer = |(seat, (progress, source)): (usize, (Progress, Source))| {
            let seed = format!("{seed} seat {seat}");
            let next = source.next(&progress, 0, &seed);
            Racer { next, progress, source, seed, made: 0, since: 0 }
        };
        Self { racers: racers.enumerate().map(racer).collect(), closes: None, news: Vec::new() }
    }

    pub(crate) fn closes(&self) -> Option<Millis> {
        self.closes.filter(|_| !self.is_over())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.racers.iter().all(|racer| racer.progress.place.is_some())
    }

    pub(crate) fn game(&self, seat: usize) -> &Progress {
        &self.racers[seat].progress
    }

    /// When something will next happen by itself.
    pub(crate) fn due(&self) -> Option<Millis> {
        self.next_move().map(|(at, _)| at).into_iter().chain(self.closes()).min()
    }

    fn next_move(&self) -> Option<(Millis, usize)> {
        let planned = |(seat, racer): (usize, &Racer)| Some((racer.next.as_ref()?.at, seat));
        self.racers.iter().enumerate().filter_map(planned).min()
    }

    /// Lets all that is due by `now` happen, in its order.
    pub(crate) fn advance(&mut self, now: Millis) {
        while let Some((at, seat)) = self.next_move()
            && at <= now.min(self.closes.unwrap_or(now))
            && let Some(entry) = self.racers[seat].next.take()
        {
            self.enter(seat, entry, at);
        }
        if let Some(closes) = self.closes().filter(|&closes| closes <= now) {
            self.place_the_rest(closes);
        }
    }

    /// Ends the race. Places go by what is left, and then by who got there first.
    pub(crate) fn place_the_rest(&mut self, at: Millis) {
        let seats = 0..self.racers.len();
        let mut unplaced = Vec::from_iter(seats.filter(|&seat| self.game(seat).place.is_none()));
        unplaced.order_by_key(|&seat| (self.game(seat).left(), self.racers[seat].since));
        unplaced.into_iter().for_each(|seat| self.place(seat, at));
    }

    /// Takes an entry that arrives `now`. Gives whether the rules allow it.
    pub(crate) fn enter(&mut self, seat: usize, entry: Entry, now: Millis) -> bool {
        let Racer { progress, source, seed, made, since, next } = &mut self.racers[seat];
        let left = progress.left();
        if entry.clone().apply(progress).is_none() {
            return false;
        }
        *made += 1;
        if progress.left() != left {
            *since = now;
        }
        self.news.push((seat, entry));
        if progress.standing() == Standing::Won {
            let at = progress.at;
            self.closes.get_or_insert(now + (now / 2).max(LEAST_GRACE));
            self.place(seat, at);
        } else {
            *next = source.next(progress, *made, seed);
        }
        true
    }

    fn place(&mut self, seat: usize, at: Millis) {
        let place = 1 + self.racers.iter().filter(|racer| racer.progress.place.is_some()).count();
        let Racer { progress, next, .. } = &mut self.racers[seat];
        let entry = Entry { at: at.max(progress.at), by: None, act: Act::Place { place } };
        entry.clone().apply(progress);
        *next = None;
        self.news.push((seat, entry));
    }
}
