//! Who is in a room: people, who come and go, and machines in the seats that are left.

use std::time::Duration;

use super::protocol::{EarlierPlace, Line, Reason, SEAT_KEPT, SILENCE};
use super::source::Source;
use crate::formats::entrant::{BotSpeed, Character, Computer, Entrant, MOST_RIVALS, SEATS};
use crate::settings::LONGEST_NAME;
use crate::text::is_unsafe;

/// How many people who have gone a room remembers, and how many places of each.
const REMEMBERED: usize = 12;

/// A connection's number.
pub type ConnectionId = u64;

#[derive(Default)]
pub(super) struct Seats {
    people: Vec<Person>,
    /// Those who have gone, in that order. They can come back while a seat is free.
    absent: Vec<Person>,
    arrivals: u64,
    machines: [Option<Seat>; MOST_RIVALS],
}

pub(super) struct Seat {
    pub entrant: Entrant,
    pub source: Source,
    pub wins: usize,
    /// Its number in the last race.
    pub racer: Option<usize>,
}

pub(super) struct Person {
    pub seat: Seat,
    pub presence: Presence,
    key: String,
    /// The name that was asked for, which another may have too.
    name: String,
    number: usize,
    /// Orders the people, so that a host who comes back is the host again.
    arrival: u64,
    /// In the races before the last, in case the player never heard of one.
    pub places: Vec<EarlierPlace>,
    /// The player's own last moves, which go back with the next news and save a message each.
    pub receipts: Vec<(usize, Line)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    Here {
        connection: ConnectionId,
        heard: Duration,
    },
    Cut {
        since: Duration,
    },
    /// For so long that no race waits. The seat stays on show until its race is over.
    Away,
    /// The same, but on purpose.
    Left,
}

impl Seat {
    fn new(entrant: Entrant, source: Source) -> Self {
        Self { entrant, source, wins: 0, racer: None }
    }
}

impl Person {
    pub(super) fn connection(&self) -> Option<ConnectionId> {
        if let Presence::Here { connection, .. } = self.presence { Some(connection) } else { None }
    }

    pub(super) fn stays(&self) -> bool {
        !matches!(self.presence, Presence::Away | Presence::Left)
    }
}

fn plain(name: &str) -> String {
    let safe = name.trim().chars().filter(|&character| !is_unsafe(character));
    safe.take(LONGEST_NAME).collect()
}

impl Seats {
    pub(super) fn people(&self) -> &[Person] {
        &self.people
    }

    pub(super) fn person(&mut self, index: usize) -> &mut Person {
        &mut self.people[index]
    }

    pub(super) fn on(&self, connection: ConnectionId) -> Option<usize> {
        self.people.iter().position(|person| person.connection() == Some(connection))
    }

    pub(super) fn connections(&self) -> Vec<ConnectionId> {
        self.people.iter().filter_map(Person::connection).collect()
    }

    /// The first of those who are connected.
    pub(super) fn host(&self) -> Option<usize> {
        self.people.iter().position(|person| person.connection().is_some())
    }

    fn free(&self) -> usize {
        SEATS - self.people.iter().filter(|person| person.stays()).count()
    }

    /// Whether all have left on purpose, so that nobody is to be waited for.
    pub(super) fn is_abandoned(&self) -> bool {
        self.people.iter().chain(&self.absent).all(|person| person.presence == Presence::Left)
    }

    /// The seat that `key` holds or has held, or a new one. Two programs with one data folder have
    /// one key, so a seat that is in use goes only to its own name.
    pub(super) fn find(&mut self, key: String, name: &str, now: Duration) -> Result<usize, Reason> {
        let held = || self.people.iter().chain(&self.absent).filter(|person| person.key == key);
        let own = held().find(|person| person.name == plain(name));
        let own = own.or(held().find(|person| person.connection().is_none()));
        let (arrival, has_seat) = own.map_or((self.arrivals, false), |it| (it.arrival, it.stays()));
        let place = self.people.partition_point(|person| person.arrival < arrival);
        if has_seat {
            return Ok(place);
        } else if self.free() == 0 {
            return Err(Reason::Full);
        }
        let is_own = |person: &mut Person| person.arrival == arrival;
        let known =
            self.people.extract_if(.., is_own).chain(self.absent.extract_if(.., is_own)).next();
        let (seat, places) = match known {
            Some(Person { seat, places, .. }) => (seat, places),
            None => {
                self.arrivals += 1;
                let nobody = Entrant::Person { name: String::new(), number: 0 };
                (Seat::new(nobody, Source::Person), Vec::new())
            }
        };
        let is_unused = |number: &usize| self.people.iter().all(|other| other.number != *number);
        let (number, presence) =
            ((1..).find(is_unused).unwrap_or_default(), Presence::Cut { since: now });
        let receipts = Vec::new();
        let person =
            Person { seat, presence, key, name: String::new(), number, arrival, places, receipts };
        self.people.insert(place, person);
        self.rename(place, name);
        Ok(place)
    }

    /// Has each racer remember the `place` that race number `round` has ended with.
    pub(super) fn remember_places(&mut self, round: u32, place: impl Fn(usize) -> Option<usize>) {
        for Person { seat, places, .. } in self.people.iter_mut().chain(&mut self.absent) {
            places.extend(
                seat.racer
                    .and_then(|racer| Some(EarlierPlace { round, racer, place: place(racer)? })),
            );
            places.drain(..places.len().saturating_sub(REMEMBERED));
        }
    }

    pub(super) fn rename(&mut self, index: usize, name: &str) {
        let (name, number) = (plain(name), self.people[index].number);
        let is_taken = !name.is_empty()
            && self
                .people
                .iter()
                .any(|other| other.stays() && other.number != number && other.name == name);
        let shown = if is_taken { format!("{name} {number}") } else { name.clone() };
        self.people[index].seat.entrant = Entrant::Person { name: shown, number };
        self.people[index].name = name;
    }

    /// A computer whose pace stays keeps its wins.
    pub(super) fn arrange(&mut self, computers: [Option<BotSpeed>; MOST_RIVALS]) {
        for (index, seat) in self.machines.iter_mut().enumerate() {
            let computer =
                computers[index].map(|pace| Computer { pace, character: Character::ALL[index] });
            if seat.as_ref().and_then(|seat| seat.entrant.computer()) != computer {
                *seat = computer.map(|it| Seat::new(Entrant::Computer(it), Source::Computer(it)));
            }
        }
    }

    pub(super) fn seat_ghost(&mut self, ghost: Entrant, source: Source) {
        self.machines[0] = Some(Seat::new(ghost, source));
    }

    /// Each seat on show, with whether it is connected. A race keeps all who began it.
    pub(super) fn shown(&self, is_running: bool) -> impl Iterator<Item = (&Seat, bool)> {
        let free = self.free();
        let machines = self.machines.iter().enumerate().filter_map(move |(slot, seat)| {
            seat.as_ref().filter(|seat| slot < free || (is_running && seat.racer.is_some()))
        });
        let people = self.people.iter().map(|person| (&person.seat, person.connection().is_some()));
        people.chain(machines.map(|seat| (seat, true)))
    }

    /// Who would race if a race began now.
    pub(super) fn field(&self) -> impl Iterator<Item = &Seat> {
        let people = self.people.iter().filter(|person| person.stays()).map(|person| &person.seat);
        people.chain(self.machines.iter().take(self.free()).flatten())
    }

    /// Gives the [`field`](Self::field) its numbers.
    pub(super) fn line_up(&mut self) {
        self.clear_away(false);
        let free = self.free();
        self.all().for_each(|seat| seat.racer = None);
        let people = self.people.iter_mut().map(|person| &mut person.seat);
        let field = people.chain(self.machines.iter_mut().take(free).flatten());
        field.enumerate().for_each(|(racer, seat)| seat.racer = Some(racer));
    }

    fn all(&mut self) -> impl Iterator<Item = &mut Seat> {
        let people = self.people.iter_mut().chain(&mut self.absent).map(|person| &mut person.seat);
        people.chain(self.machines.iter_mut().flatten())
    }

    pub(super) fn count_win(&mut self, racer: usize) {
        self.all().filter(|seat| seat.racer == Some(racer)).for_each(|seat| seat.wins += 1);
    }

    /// Takes the silent for cut off, and frees the seats of those who did not come back. Gives
    /// whether anything has changed, and the connections of the silent.
    pub(super) fn time_out(&mut self, now: Duration) -> (bool, Vec<ConnectionId>) {
        let (mut has_changed, mut silent) = (false, Vec::new());
        for person in &mut self.people {
            person.presence = match person.presence {
                Presence::Here { connection, heard } if now >= heard + SILENCE => {
                    silent.push(connection);
                    Presence::Cut { since: now }
                }
                Presence::Cut { since } if now >= since + SEAT_KEPT => Presence::Away,
                _ => continue,
            };
            has_changed = true;
        }
        (has_changed, silent)
    }

    pub(super) fn clear_away(&mut self, is_running: bool) {
        let is_shown = |it: &Person| it.stays() || (is_running && it.seat.racer.is_some());
        self.absent.extend(self.people.extract_if(.., |person| !is_shown(person)));
        self.absent.drain(..self.absent.len().saturating_sub(REMEMBERED));
    }
}
