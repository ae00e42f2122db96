//! The player's part in one race: what keeps the game in play and the room's journals in step.

use std::collections::VecDeque;

use serde_json::json;

use super::context::Context;
use super::play::Play;
use crate::formats::entrant::SEATS;
use crate::formats::journal::{Entry, Header};
use crate::games::seam::Act;
use crate::race::protocol::{Briefing, ClientMessage, Line, line};
use crate::text::Millis;

pub(crate) struct RaceSync {
    pub header: Header,
    pub(super) number: u32,
    /// The player's number among the racers.
    pub(super) you: usize,
    /// The uptime in milliseconds at which the race starts. For one who came back, it can be below 0.
    starts: i64,
    /// How many entries the room has told of.
    heard: usize,
    /// Those that wait for the game to begin.
    inbox: Vec<(usize, Entry)>,
    /// The player's moves that the room has yet to confirm.
    unconfirmed: VecDeque<Entry>,
    /// How many of those have been sent on the present connection.
    sent: usize,
    /// Whether the game in play is this race's.
    pub(super) has_begun: bool,
}

fn uptime(cx: &Context) -> i64 {
    cx.now.uptime.as_millis() as i64
}

impl RaceSync {
    /// `None` if the briefing describes no race.
    pub(super) fn new(briefing: Briefing, cx: &Context) -> Option<Self> {
        let Briefing { number, board, seed, mut racers, items, you, clock, entries } = briefing;
        (you < racers.len() && racers.len() <= SEATS).then(|| racers.remove(you))?;
        let header = Header::of_race(board, seed, racers, items);
        header.begin().ok()?;
        let mut race = Self {
            header,
            number,
            you,
            starts: uptime(cx) - i64::from(clock),
            heard: 0,
            inbox: Vec::new(),
            unconfirmed: VecDeque::new(),
            sent: 0,
            has_begun: false,
        };
        race.hear(entries)?;
        Some(race)
    }

    /// Takes in the room's `clock`. A program that stalled or slept has fallen behind it.
    pub(super) fn set_clock(&mut self, clock: i32, cx: &Context) {
        self.starts = self.starts.min(uptime(cx) - i64::from(clock));
    }

    /// Goes on after a cut.
    pub(super) fn catch_up(&mut self, briefing: Briefing, cx: &Context) -> Option<()> {
        self.sent = 0;
        self.set_clock(briefing.clock, cx);
        self.hear(briefing.entries.into_iter().skip(self.heard).collect())
    }

    pub(super) fn hear(&mut self, entries: Vec<(usize, Line)>) -> Option<()> {
        for (racer, entry) in entries {
            (racer <= self.header.rivals.len()).then_some(())?;
            let entry = Entry::from_line(entry.get().as_bytes(), self.header.game()).ok()?;
            self.heard += 1;
            self.inbox.push((racer, entry.reseated(|racer| self.seat_of(racer))));
        }
        Some(())
    }

    /// Milliseconds until the start, and 0 from then on.
    pub(crate) fn time_to_go(&self, cx: &Context) -> Millis {
        (self.starts - uptime(cx)).max(0) as Millis
    }

    pub(crate) fn elapsed(&self, cx: &Context) -> Millis {
        (uptime(cx) - self.starts).max(0) as Millis
    }

    /// A racer's number in the player's journal: 0 for the player, and then the rivals.
    pub(crate) fn seat_of(&self, racer: usize) -> usize {
        if racer == self.you { 0 } else { racer + usize::from(racer < self.you) }
    }

    fn racer_in(&self, seat: usize) -> usize {
        if seat == 0 { self.you } else { seat - usize::from(seat <= self.you) }
    }

    /// The player's moves that the room has told of.
    fn own_moves(&self) -> impl Iterator<Item = &Entry> {
        let own = self.inbox.iter().filter(|(racer, _)| *racer == self.you);
        own.map(|(_, entry)| entry).filter(|entry| entry.is_own_move())
    }

    /// Whether `play` is this race's game, with no move that differs from what the room has.
    pub(crate) fn fits(&self, play: &Play) -> bool {
        let stored = play.journal().into_iter().filter(Entry::is_own_move);
        play.header.seed == self.header.seed
            && stored.zip(self.own_moves()).all(|(own, told)| json!(own.act) == json!(told.act))
    }

    /// Joins a game that [`fits`](Self::fits) to the race. Each side gets what only the other has,
    /// and nothing in the journal changes.
    pub(super) fn begin(&mut self, play: &mut Play, cx: &mut Context) {
        let (journal, cues) = (play.journal(), cx.cues.len());
        let mut stored = [0_usize; SEATS];
        // The player's own moves are matched one by one, below.
        let is_counted = |entry: &Entry| matches!(entry.act, Act::Battle(act) if act.is_referees());
        let counted = journal.iter().filter(|entry| entry.by.is_some() || is_counted(entry));
        counted.for_each(|entry| stored[entry.by.unwrap_or(0)] += 1);
        for (racer, entry) in std::mem::take(&mut self.inbox) {
            match &mut stored[self.seat_of(racer)] {
                count @ 1.. if racer != self.you || is_counted(&entry) => *count -= 1,
                _ => self.inbox.push((racer, entry)),
            }
        }
        self.unconfirmed = journal.into_iter().filter(Entry::is_own_move).collect();
        self.has_begun = true;
        let elapsed = self.elapsed(cx);
        play.join_race(elapsed, cx);
        self.enter_news(play, cx);
        // A board that was cleared alone, on a clock that can pause, is finished only now.
        if let Some(last) = self.unconfirmed.back_mut()
            && play.standing().is_over()
            && play.progress.place.is_none()
        {
            last.at = play.finish_at(elapsed, cx);
        }
        play.settle(cx);
        cx.cues.truncate(cues);
    }

    fn enter_news(&mut self, play: &mut Play, cx: &mut Context) {
        for (racer, entry) in std::mem::take(&mut self.inbox) {
            let by = Some(self.seat_of(racer)).filter(|&seat| seat > 0);
            if by.is_some() || entry.is_referees() {
                play.hear(Entry { by, ..entry }, cx);
            } else if self.unconfirmed.pop_front().is_some() {
                self.sent = self.sent.saturating_sub(1);
            } else {
                play.restore(Entry { by, ..entry }, cx);
            }
        }
    }

    /// Enters the room's news in the game, and gives what the room has yet to be told.
    pub(super) fn exchange(&mut self, play: &mut Play, cx: &mut Context) -> Vec<ClientMessage> {
        let Some(moves) = play.unrefereed.as_mut().filter(|_| self.has_begun) else {
            return Vec::new();
        };
        self.unconfirmed.extend(moves.drain(..));
        self.enter_news(play, cx);
        play.take_hit(cx);
        self.unconfirmed.extend(play.unrefereed.iter_mut().flat_map(|moves| moves.drain(..)));
        let unsent = self.unconfirmed.iter().skip(self.sent);
        let message = |entry: &Entry| {
            let entry = line(&entry.clone().reseated(|seat| self.racer_in(seat)));
            ClientMessage::Move { round: self.number, entry }
        };
        let messages = unsent.map(message).collect();
        self.sent = self.unconfirmed.len();
        messages
    }
}
