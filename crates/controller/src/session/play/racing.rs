//! The game in play as a race: it keeps to the room's clock, and takes in the room's entries.

use super::Play;
use crate::formats::journal::Entry;
use crate::formats::lines::to_line;
use crate::session::clock::Clock;
use crate::session::context::Context;
use crate::text::Millis;

impl Play {
    /// Makes this a race that is `elapsed` old.
    pub(in crate::session) fn join_race(&mut self, elapsed: Millis, cx: &Context) {
        self.unrefereed = Some(Vec::new());
        self.run_clock_from(elapsed, cx);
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

    /// Enters a referee's news: a rival's entry, or the player's place.
    pub(in crate::session) fn hear(&mut self, entry: Entry, cx: &mut Context) {
        let is_own = entry.by.is_none();
        let at = if is_own { entry.at.max(self.progress.at) } else { entry.at };
        if self.copy_in(Entry { at, ..entry }, cx) && is_own {
            (self.clock, self.note) = (Clock::stopped_at(at), None);
            self.settle(cx);
        }
    }

    /// Enters a move that the player made in an earlier run. Gives whether the rules allow it.
    pub(in crate::session) fn restore(&mut self, entry: Entry, cx: &mut Context) -> bool {
        self.keep_up_with(entry.at, cx);
        self.touched = true;
        self.copy_in(entry, cx)
    }

    fn copy_in(&mut self, entry: Entry, cx: &mut Context) -> bool {
        let line = to_line(&entry);
        let cues = self.log.has_room_for(&line).then(|| entry.apply(&mut self.progress));
        let Some(cues) = cues.flatten() else { return false };
        cx.cues.extend(cues);
        self.log.push(&line);
        true
    }
}
