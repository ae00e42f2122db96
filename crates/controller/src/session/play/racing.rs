//! The game in play as a race: it keeps to the room's clock, and takes in the room's entries.

use super::Play;
use crate::api::Cue;
use crate::formats::journal::Entry;
use crate::formats::lines::{lines, to_line};
use crate::games::seam::Act;
use crate::session::clock::Clock;
use crate::session::context::Context;
use crate::text::Millis;

impl Play {
    /// Makes this a race that is `elapsed` old.
    pub(in crate::session) fn join_race(&mut self, elapsed: Millis, cx: &Context) {
        (self.unrefereed, self.paused, self.news) = (Some(Vec::new()), false, None);
        if !self.standing().is_over() {
            self.run_clock_from(elapsed.max(self.progress.at), cx);
        }
    }

    /// All entries so far, the rivals' too.
    pub(crate) fn journal(&self) -> Vec<Entry> {
        let entries = lines(self.log.content()).skip(1);
        entries.flat_map(|(_, line)| Entry::from_line(line, self.header.game())).collect()
    }

    /// Puts the end of a game that is over at `at`, if that is later. Gives the time of its end.
    pub(in crate::session) fn finish_at(&mut self, at: Millis, cx: &mut Context) -> Millis {
        self.copy_in(Entry { at, by: None, act: Act::Wait }, cx);
        self.clock = Clock::stopped_at(self.progress.at);
        self.progress.at
    }

    /// Whether only computers race, so that the race can wait while the player is away.
    pub(crate) fn is_against_computers(&self) -> bool {
        let rivals = &self.header.rivals;
        !rivals.is_empty() && rivals.iter().all(|rival| rival.computer().is_some())
    }

    /// Puts a race's clock forward, should it be behind.
    pub(in crate::session) fn keep_up_with(&mut self, elapsed: Millis, cx: &Context) {
        if self.clock.is_running() && self.elapsed(cx) < elapsed {
            self.run_clock_from(elapsed, cx);
        }
    }

    fn run_clock_from(&mut self, elapsed: Millis, cx: &Context) {
        self.clock = Clock::stopped_at(elapsed);
        self.clock.run(true, cx.now.uptime);
    }

    pub(crate) fn is_racing(&self) -> bool {
        self.unrefereed.is_some()
    }

    /// Enters a referee's news: a rival's entry, or an item, an attack or a place for the player.
    pub(in crate::session) fn hear(&mut self, entry: Entry, cx: &mut Context) {
        let is_own = entry.by.is_none();
        let at = match is_own {
            true if self.standing().is_over() => self.progress.at,
            true => entry.at.max(self.progress.at),
            false => entry.at,
        };
        let is_place = matches!(entry.act, Act::Place { .. });
        let heard = cx.cues.len();
        let is_entered = self.copy_in(Entry { at, ..entry }, cx);
        // The answer to the last move would hide such news.
        if cx.cues[heard..]
            .iter()
            .any(|cue| matches!(cue, Cue::Gained(_) | Cue::Hit { from: 0, .. }))
        {
            self.note = None;
        }
        if is_entered && is_own && is_place {
            // The place is part of the result, so that is recorded anew.
            (self.clock, self.note, self.earned) = (Clock::stopped_at(at), None, None);
            self.touched = true;
            self.settle(cx);
        }
    }

    /// Lets an attack land, if one is due.
    pub(in crate::session) fn take_hit(&mut self, cx: &mut Context) {
        let next = self.progress.running_battle().and_then(|battle| battle.next_hit());
        if let Some((due, hit)) = next
            && due <= self.elapsed(cx)
        {
            self.enter_if_room(Act::Battle(hit), cx);
            self.note = None;
        }
    }

    /// Enters a move that the player made in an earlier run.
    pub(in crate::session) fn restore(&mut self, entry: Entry, cx: &mut Context) {
        self.keep_up_with(entry.at, cx);
        self.touched = true;
        self.copy_in(Entry { at: entry.at.max(self.progress.at), ..entry }, cx);
    }

    fn copy_in(&mut self, entry: Entry, cx: &mut Context) -> bool {
        let has_room = self.log.has_room_for(&to_line(&entry));
        let cues = has_room.then(|| entry.clone().apply(&mut self.progress));
        let Some(cues) = cues.flatten() else { return false };
        cx.cues.extend(cues);
        self.write(&entry, &[], cx);
        true
    }
}
