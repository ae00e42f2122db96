//! One race, from its start to the last place. Times are on the referee's own clock.

use super::debt::Debt;
use super::prizes::prize;
use super::source::{Source, draw};
use crate::formats::journal::Entry;
use crate::games::Progress;
use crate::games::seam::{Act, BattleAct, Standing};
use crate::sort::Sort as _;
use crate::text::Millis;

/// After the winner, the others have half as long again, and at least this.
const LEAST_GRACE: Millis = 30_000;

pub(crate) struct Referee {
    /// These two by seat.
    games: Vec<Progress>,
    racers: Vec<Racer>,
    /// When the race ends, once someone has won.
    closes: Option<Millis>,
    /// Each entry that has been made or accepted since this was last emptied, with its seat.
    pub news: Vec<(usize, Entry)>,
}

struct Racer {
    source: Source,
    seed: String,
    made: usize,
    /// When it came to have what it has left.
    since: Millis,
    /// What happens to it next by itself, and when.
    next: Option<(Millis, Due)>,
    debt: Debt,
}

enum Due {
    Entry(Entry),
    /// Its finish counts.
    Place,
}

impl Referee {
    /// The racers take their seats in this order, from 0.
    pub(crate) fn new(games: Vec<Progress>, sources: Vec<Source>, seed: &str) -> Self {
        let racer = |(seat, source): (usize, Source)| {
            let (seed, debt) = (format!("{seed} seat {seat}"), Debt::default());
            Racer { next: None, source, seed, made: 0, since: 0, debt }
        };
        let racers = sources.into_iter().enumerate().map(racer).collect();
        let mut referee = Self { games, racers, closes: None, news: Vec::new() };
        (0..referee.games.len()).for_each(|seat| referee.plan(seat));
        referee
    }

    pub(crate) fn closes(&self) -> Option<Millis> {
        self.closes.filter(|_| !self.is_over())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.games.iter().all(|game| game.place.is_some())
    }

    pub(crate) fn game(&self, seat: usize) -> &Progress {
        &self.games[seat]
    }

    /// When something will next happen by itself.
    pub(crate) fn due(&self) -> Option<Millis> {
        self.next_due().map(|(at, _)| at).into_iter().chain(self.closes()).min()
    }

    fn next_due(&self) -> Option<(Millis, usize)> {
        let planned = |(seat, racer): (usize, &Racer)| Some((racer.next.as_ref()?.0, seat));
        self.racers.iter().enumerate().filter_map(planned).min()
    }

    /// Lets all that is due by `now` happen, in its order.
    pub(crate) fn advance(&mut self, now: Millis) {
        while let Some((at, seat)) = self.next_due()
            && at <= now.min(self.closes.unwrap_or(now))
            && let Some((_, due)) = self.racers[seat].next.take()
        {
            match due {
                Due::Entry(entry) => _ = self.enter(seat, entry, at),
                Due::Place => self.count_finish(seat, at),
            }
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

    /// Takes an entry that arrives `now`, and answers it. Gives whether the rules allow it.
    pub(crate) fn enter(&mut self, seat: usize, entry: Entry, now: Millis) -> bool {
        let earned = |game: &Progress| game.game.battle().map_or(0, |battle| battle.earned);
        let before = earned(&self.games[seat]);
        let attack = match entry.act {
            Act::Battle(BattleAct::Attack { on, .. }) if on == seat || on >= self.games.len() => {
                return false;
            }
            Act::Battle(BattleAct::Attack { item, on }) => Some((item, on)),
            _ => None,
        };
        if !self.accept(seat, entry, now) {
            return false;
        }
        for count in before..earned(&self.games[seat]) {
            let draw = draw(&format!("{} item", self.racers[seat].seed), count);
            if let Some(item) = prize(seat, &self.games, draw) {
                self.tell(seat, BattleAct::Gain { item }, now);
            }
        }
        if let Some((item, on)) = attack
            && let Some(victim) = self.games[on].game.battle()
        {
            let due = victim.open_from.max(now);
            self.tell(on, BattleAct::Incoming { item, from: seat, due }, now);
        }
        true
    }

    /// The entry takes the time of the racer's last, since the next may be on its way already.
    fn tell(&mut self, seat: usize, act: BattleAct, now: Millis) {
        self.accept(seat, Entry { at: self.games[seat].at, by: None, act: Act::Battle(act) }, now);
    }

    /// Takes an entry with no answer, as for a journal that holds the answers too.
    pub(crate) fn accept(&mut self, seat: usize, entry: Entry, now: Millis) -> bool {
        let (game, racer) = (&mut self.games[seat], &mut self.racers[seat]);
        let left = game.left();
        let attack = game.game.battle().and_then(|battle| battle.incoming.front().copied());
        if entry.clone().apply(game).is_none() {
            return false;
        }
        racer.made += usize::from(!entry.is_referees());
        if game.left() != left {
            racer.since = now;
            racer.debt.note_pair(now);
        }
        if let Act::Battle(act) = entry.act {
            racer.debt.note(act, attack, now);
        }
        let is_interrupted = matches!(entry.act, Act::Battle(BattleAct::Incoming { .. }));
        self.news.push((seat, entry));
        if game.standing() != Standing::Won {
            if is_interrupted { self.plan_hit(seat) } else { self.plan(seat) }
        } else if let Some(owed @ 1..) = game.game.battle().map(|it| racer.debt.total(it, now)) {
            racer.next = Some((now + owed, Due::Place));
        } else {
            self.count_finish(seat, now);
        }
        true
    }

    fn plan(&mut self, seat: usize) {
        let Racer { source, seed, made, next, .. } = &mut self.racers[seat];
        *next = source.next(seat, &self.games, *made, seed).map(|it| (it.at, Due::Entry(it)));
        self.plan_hit(seat);
    }

    /// An attack that lands on a computer before its next move makes it think again.
    fn plan_hit(&mut self, seat: usize) {
        let (game, racer) = (&self.games[seat], &mut self.racers[seat]);
        if let Some((due, hit)) = game.game.battle().and_then(|battle| battle.next_hit())
            && racer.next.as_ref().is_some_and(|(planned, _)| due <= *planned)
        {
            let at = due.max(game.at);
            racer.next = Some((at, Due::Entry(Entry { at, by: None, act: Act::Battle(hit) })));
        }
    }

    fn count_finish(&mut self, seat: usize, now: Millis) {
        self.closes.get_or_insert(now + (now / 2).max(LEAST_GRACE));
        self.place(seat, self.games[seat].at);
    }

    fn place(&mut self, seat: usize, at: Millis) {
        let place = 1 + self.games.iter().filter(|game| game.place.is_some()).count();
        let game = &mut self.games[seat];
        let entry = Entry { at: at.max(game.at), by: None, act: Act::Place { place } };
        entry.clone().apply(game);
        self.racers[seat].next = None;
        self.news.push((seat, entry));
    }
}
