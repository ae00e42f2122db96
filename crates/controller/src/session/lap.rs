//! The player's part in one race: what keeps the game in play and the room's journals in step.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::context::Context;
use super::play::Play;
use crate::formats::entrant::MOST_RIVALS;
use crate::formats::journal::{Entry, Header};
use crate::games::seam::Act;
use crate::race::protocol::{Briefing, Call};
use crate::text::Millis;

pub(crate) struct Lap {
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

impl Lap {
    /// `None` if the briefing describes no race.
    pub(super) fn new(briefing: Briefing, cx: &Context) -> Option<Self> {
        let Briefing { number, board, seed, mut racers, you, clock, entries } = briefing;
        (you < racers.len() && racers.len() <= MOST_RIVALS + 1).then(|| racers.remove(you))?;
        let header = Header { date: cx.now.stamp(), ..Header::of_race(board, seed, racers) };
        header.begin().ok()?;
        let (inbox, unconfirmed) = Default::default();
        let starts = uptime(cx) - i64::from(clock);
        let mut lap = Self {
            header,
            number,
            you,
            starts,
            heard: 0,
            inbox,
            unconfirmed,
            sent: 0,
            has_begun: false,
        };
        lap.hear(entries)?;
        Some(lap)
    }

    /// Goes on after a cut. A machine that slept may have let its own clock stand.
    pub(super) fn catch_up(&mut self, briefing: Briefing, cx: &Context) -> Option<()> {
        (self.starts, self.sent) = (self.starts.min(uptime(cx) - i64::from(briefing.clock)), 0);
        self.hear(briefing.entries.into_iter().skip(self.heard).collect())
    }

    pub(super) fn hear(&mut self, entries: Vec<(usize, Value)>) -> Option<()> {
        for (racer, entry) in entries {
            let entry = Entry::from_line(entry.to_string().as_bytes(), self.header.game()).ok()?;
            self.heard += 1;
            self.inbox.push((racer, entry));
        }
        Some(())
    }

    /// Milliseconds until the start, and 0 from then on.
    pub(crate) fn time_to_go(&self, cx: &Context) -> Millis {
        (self.starts - uptime(cx)).max(0) as Millis
    }

    pub(super) fn elapsed(&self, cx: &Context) -> Millis {
        (uptime(cx) - self.starts).max(0) as Millis
    }

    /// A racer's number in the player's journal: 0 for the player, and then the rivals.
    pub(crate) fn seat_of(&self, racer: usize) -> usize {
        if racer == self.you { 0 } else { racer + usize::from(racer < self.you) }
    }

    /// Brings a new game to where the room has it. `made` are the moves in the journal of a program
    /// that was ended in this race, of which the room may have missed the last.
    pub(super) fn begin(&mut self, play: &mut Play, made: Vec<Entry>, cx: &mut Context) {
        let is_own_move = |(racer, entry): &&(usize, Entry)| {
            *racer == self.you && matches!(entry.act, Act::Move(_))
        };
        let (known, cues) = (self.inbox.iter().filter(is_own_move).count(), cx.cues.len());
        self.has_begun = true;
        play.join_race(self.elapsed(cx), cx);
        self.enter_news(play, cx);
        let missed = made.into_iter().skip(known);
        self.unconfirmed.extend(missed.take_while(|entry| play.restore(entry.clone(), cx)));
        play.settle(cx);
        cx.cues.truncate(cues);
    }

    fn enter_news(&mut self, play: &mut Play, cx: &mut Context) {
        for (racer, entry) in std::mem::take(&mut self.inbox) {
            let by = Some(self.seat_of(racer)).filter(|&seat| seat > 0);
            if by.is_some() || matches!(entry.act, Act::Place { .. }) {
                play.hear(Entry { by, ..entry }, cx);
            } else if self.unconfirmed.pop_front().is_some() {
                self.sent = self.sent.saturating_sub(1);
            } else {
                play.restore(Entry { by, ..entry }, cx);
            }
        }
    }

    /// Enters the room's news in the game, and gives what the room has yet to be told.
    pub(super) fn exchange(&mut self, play: &mut Play, cx: &mut Context) -> Vec<Call> {
        let Some(moves) = play.unrefereed.as_mut().filter(|_| self.has_begun) else {
            return Vec::new();
        };
        self.unconfirmed.extend(moves.drain(..));
        self.enter_news(play, cx);
        let unsent = self.unconfirmed.iter().skip(self.sent);
        let calls = unsent.map(|entry| Call::Move { round: self.number, entry: json!(entry) });
        let calls = calls.collect();
        self.sent = self.unconfirmed.len();
        calls
    }
}
