//! The game in play, with its clock, its file and its running job.

mod racing;

use std::time::Duration;

use lianlian_core::Cell;
use lianlian_core::mines::replay::{Mouse, MouseEvent};

use super::clock::Clock;
use super::context::Context;
use super::game_job::GameJob;
use super::game_log::GameLog;
use super::result::{self, Earned};
use super::tracer::{Spot, Tracer};
use crate::api::view::{Board, Surface};
use crate::api::{Cue, Shelf};
use crate::formats::identity::Timestamp;
use crate::formats::journal::{Entry, Header};
use crate::formats::lineage::{End, Lineage};
use crate::formats::lines::to_line;
use crate::formats::loader::Loader;
use crate::formats::notes::Sighting;
use crate::formats::pointer_path::entry_line;
use crate::games::seam::{Act, Effect, Intent, Note, Reply, Standing, Wait};
use crate::games::{Move, Progress};
use crate::jobs::PATIENCE;
use crate::say;
use crate::text::{Millis, Phrase};

/// How much thinking time a kill can lose.
const HEARTBEAT: Millis = 5000;
const MOST_QUEUED: usize = 256;

pub(crate) struct Play {
    pub header: Header,
    pub progress: Progress,
    pub log: GameLog,
    lineage: Lineage,
    /// When the player came back to the game, until a line of the journal has said so.
    taken_up: Option<Timestamp>,
    clock: Clock,
    paused: bool,
    /// Whether there is anything worth keeping.
    touched: bool,
    seconds_shown: u64,

    job: GameJob,
    /// Moves made while the board was being dealt, or an earlier move judged.
    queued: Vec<Intent>,
    tracer: Tracer,

    /// There once the board is dealt, and noted as seen.
    sighting: Option<Sighting>,

    pub cursor: Cell,
    /// Whether the game has moved the cursor, and the screen has yet to hear of it.
    pub cursor_led: bool,
    pub note: Option<Note>,
    /// A change in how the game counts, which is told along with the next note.
    pub news: Option<Phrase>,
    pub refused: bool,
    /// There once the game's present end is recorded.
    pub earned: Option<Earned>,
    /// While a referee watches, the moves that it has yet to see.
    pub(super) unrefereed: Option<Vec<Entry>>,
}

impl Play {
    pub(crate) fn begin(
        mut header: Header,
        name: String,
        is_fresh: bool,
        cx: &mut Context,
    ) -> Result<Self, Phrase> {
        let mut progress = header.begin()?;
        (header.date, header.played) = (cx.now.stamp(), Some(cx.library.timestamp(cx.now)));
        let sighting = sight(&progress, &name, is_fresh, cx);
        header.retry |= sighting.as_ref().is_some_and(|own| cx.library.is_spoilt(own));
        progress.is_retry = header.retry;
        let (file, line) = (cx.library.store().create(&name), to_line(&header));
        let mut log = GameLog::new(name, file, Shelf::Unfinished, Vec::new());
        log.push(&line);
        let lineage = Lineage::new(&line, &progress);
        let mut play = Self { sighting, ..Self::new(header, progress, lineage, log) };
        // A first look is kept, so that coming back to it is still the first try.
        play.touched = play.header.origin.has_one_board() && !play.header.retry;
        play.settle(cx);
        Ok(play)
    }

    /// Takes up a stored or unsaved game at once. Its file must be known to be short.
    pub(crate) fn open(shelf: Shelf, name: &str, cx: &mut Context) -> Result<Self, Phrase> {
        let path = cx.library.store().locate(shelf, name);
        if cx.library.is_unsaved(name) {
            let loader = Loader::new(cx.library.read(shelf, name)?, path.clone())?.finish()?;
            let log = cx.library.take_unsaved(name).ok_or(say!("file.missing", path))?;
            return Ok(Self::resume(loader, |_| log, cx));
        }
        let (file, content) = cx.library.store().claim(shelf, name)?;
        let loader = Loader::new(content, path)?.finish()?;
        Ok(Self::resume(loader, |content| GameLog::new(name.into(), file, shelf, content), cx))
    }

    /// Takes up a game that has been loaded, paused if there is a board to hide.
    pub(crate) fn resume(
        loader: Loader,
        log: impl FnOnce(Vec<u8>) -> GameLog,
        cx: &mut Context,
    ) -> Self {
        let Loader { header, progress, lineage, file, .. } = loader;
        let mut play = Self::new(header, progress, lineage, log(file));
        play.sighting = sight(&play.progress, &play.log.name, false, cx);
        let is_over = play.standing().is_over();
        (play.paused, play.touched) = (!play.standing().is_settled(), true);
        if play.log.shelf() == Shelf::Finished && is_over {
            play.earn(cx);
        } else if let Some(&win) = play.lineage.ends.iter().find(|end| end.outcome.cleared) {
            // Its line may never have been written. A second one does no harm.
            play.record_end(win, cx);
        }
        play.taken_up = Some(cx.library.timestamp(cx.now));
        if !is_over && !play.header.rivals.is_empty() && !play.is_against_computers() {
            play.news = Some(say!("race.alone"));
        }
        if !is_over {
            play.news = play.news.or(play.header.origin.reminder(cx.now.today()));
            play.look_for_copies(cx);
        }
        play.settle(cx);
        play
    }

    fn new(header: Header, progress: Progress, lineage: Lineage, log: GameLog) -> Self {
        Self {
            clock: Clock::stopped_at(progress.at),
            seconds_shown: progress.seconds_shown(progress.at),
            cursor: progress.shown().first_cursor(),
            header,
            progress,
            log,
            lineage,
            taken_up: None,
            paused: false,
            touched: false,
            job: GameJob::default(),
            queued: Vec::new(),
            tracer: Tracer::default(),
            sighting: None,
            cursor_led: false,
            note: None,
            news: None,
            refused: false,
            earned: None,
            unrefereed: None,
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        self.progress.standing()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn elapsed(&self, cx: &Context) -> Millis {
        self.clock.read(cx.now.uptime)
    }

    /// Lets time pass. This comes before any other input at the same moment.
    pub(crate) fn tick(&mut self, cx: &mut Context) {
        if !self.clock.is_running() {
            return;
        }
        let at = self.elapsed(cx);
        if let Some(allowed) = self.progress.time_allowed().filter(|&allowed| at >= allowed) {
            self.clock = Clock::stopped_at(allowed);
            self.note = None;
            self.perform(Reply::act(Act::TimeUp), cx);
            return self.settle(cx);
        }
        let seconds = self.progress.seconds_shown(at);
        if std::mem::replace(&mut self.seconds_shown, seconds) > seconds
            && self.progress.is_time_low(at)
        {
            cx.cues.push(Cue::LowTime);
        }
        if at >= self.progress.at + HEARTBEAT {
            self.enter_if_room(Act::Wait, cx);
        }
        // Only in a race does a stuck board's clock run, and then it waits to shuffle itself.
        if self.standing() == Standing::Stuck {
            self.settle(cx);
        }
    }

    pub(crate) fn deadline(&self, cx: &Context) -> Option<Duration> {
        let tick = self.clock.when(self.progress.next_change(self.elapsed(cx)));
        let progress = self
            .progress
            .game
            .wait()
            .and(self.job.running.as_ref())
            .map(|_| cx.now.uptime + PATIENCE);
        tick.into_iter().chain(progress).min()
    }

    pub(crate) fn set_paused(&mut self, paused: bool, cx: &mut Context) {
        // A refusal answers one click, and means nothing after a break.
        self.note.take_if(|_| paused && self.refused);
        if paused && self.clock.is_running() {
            self.enter_if_room(Act::Wait, cx);
        } else if !paused && !self.standing().is_over() {
            self.taken_up = Some(cx.library.timestamp(cx.now));
            self.look_for_copies(cx);
        }
        self.paused = paused && !self.standing().is_settled();
        self.settle(cx);
    }

    /// Pauses if the clock is running, because the player is looking elsewhere.
    pub(super) fn step_away(&mut self, cx: &mut Context) {
        if self.clock.is_running() && !self.is_racing() {
            self.set_paused(true, cx);
        }
    }

    /// Makes way for another game. One in which nothing was done is not worth keeping.
    pub(crate) fn close(mut self, cx: &mut Context) {
        if self.touched {
            self.step_away(cx);
            cx.library.keep(self.log);
        } else {
            // Should this fail, the history merely keeps one game more.
            let _ = self.log.delete();
        }
    }

    /// Ends an unfinished game for another that takes its place, so that it does not come back.
    pub(crate) fn resign(&mut self, cx: &mut Context) {
        if self.touched && !self.standing().is_over() {
            self.enter_if_room(Act::Resign, cx);
            self.settle(cx);
        }
    }

    /// Why `intent` is not allowed, whatever the game's own rules say.
    pub(crate) fn refusal(&self, intent: Intent) -> Option<Phrase> {
        let closed = self.progress.is_closed().then(|| say!("play.over"));
        self.header.origin.refusal(intent, &self.progress).or(closed)
    }

    pub(crate) fn intend(&mut self, intent: Intent, cx: &mut Context) {
        if matches!(self.progress.game.wait(), Some(Wait::Deal | Wait::Judgement)) {
            return self.queued.extend((self.queued.len() < MOST_QUEUED).then_some(intent));
        }
        (self.note, self.news, self.refused, self.job.is_stalled) = (None, None, false, false);
        let was_won = self.standing() == Standing::Won;
        if !self.standing().is_over() {
            self.look_for_copies(cx);
        }
        let (size, at) = (self.progress.board().size, self.elapsed(cx));
        let reply = match intent.cells().find(|&cell| !size.contains(cell)) {
            Some(cell) => Reply::refuse(say!(
                "play.off-board",
                cell,
                rows = size.height(),
                columns = size.width()
            )),
            None => match self.refusal(intent) {
                Some(reason) => Reply::refuse(reason),
                None => self.progress.game.interpret(intent, at, &cx.preferences.config().games),
            },
        };
        self.perform(reply, cx);
        if was_won && self.standing() != Standing::Won {
            self.news = Some(say!("scores.win-stays"));
        }
        self.settle(cx);
    }

    /// Notes what the pointer does on a minefield, for the replay.
    pub(crate) fn trace(&mut self, mouse: Mouse, spot: Spot, cx: &Context) {
        let Board { surface, size, .. } = self.progress.board();
        if surface == Surface::Field && !self.paused && !self.standing().is_over() {
            self.tracer.trace(mouse, spot, size, self.elapsed(cx));
        }
    }

    /// Takes in the findings that have come.
    pub(crate) fn collect(&mut self, cx: &mut Context) {
        if self.learn(cx) {
            self.settle(cx);
            std::mem::take(&mut self.queued).into_iter().for_each(|intent| self.intend(intent, cx));
        }
        self.earned.iter_mut().for_each(Earned::collect);
    }

    /// Gives whether the game's job has ended.
    fn learn(&mut self, cx: &mut Context) -> bool {
        let Some(reply) = self.job.collect(&mut self.progress) else { return false };
        let may_deal = matches!(reply.act, Some(Act::Move(_)));
        self.perform(reply, cx);
        if self.job.is_stalled {
            self.stop_waiting();
        } else if may_deal {
            self.sighting = sight(&self.progress, &self.log.name, !self.header.seeded, cx);
            self.look_for_copies(cx);
        }
        true
    }

    /// What the player has been kept waiting for, and how much of its budget is spent.
    pub(crate) fn long_wait(&self, cx: &Context) -> Option<(Wait, u8)> {
        let job = self.job.running.as_ref().filter(|job| cx.now.uptime >= job.since + PATIENCE)?;
        Some((self.progress.game.wait()?, job.percent()))
    }

    pub(crate) fn stop_waiting(&mut self) {
        self.progress.game.stop_waiting();
        self.job.running = None;
        self.queued.clear();
    }

    /// A game is a first try until its board is on show anywhere else: in another game, in a
    /// replay, in this program or in another.
    fn look_for_copies(&mut self, cx: &mut Context) {
        if !self.progress.is_retry
            && self.sighting.as_ref().is_some_and(|it| cx.library.is_spoilt(it))
        {
            self.enter_if_room(Act::Seen, cx);
        }
    }

    fn perform(&mut self, reply: Reply<Move>, cx: &mut Context) {
        let Reply { refused, note, cue, look_at, .. } =
            match reply.act.clone().map(|act| self.enter(act, cx)) {
                Some(Err(problem)) => {
                    self.job.is_stalled = true;
                    self.stop_waiting();
                    Reply::refuse(problem)
                }
                _ => reply,
            };
        self.refused |= refused;
        self.note = note.or(self.note.take());
        cx.cues.extend(cue);
        self.cursor_led |= look_at.is_some();
        self.cursor = look_at.unwrap_or(self.cursor);
    }

    /// Enters an act that the rules always allow. If the journal is full, the next move says so.
    fn enter_if_room(&mut self, act: Act<Move>, cx: &mut Context) {
        let _ = self.enter(act, cx);
    }

    /// Applies `act` now, and writes it in the journal.
    fn enter(&mut self, act: Act<Move>, cx: &mut Context) -> Result<(), Phrase> {
        let entry = Entry { at: self.elapsed(cx), by: None, act };
        let (path, effect) = (std::mem::take(&mut self.tracer.events), entry.act.effect());
        if !self.log.has_room_for(&to_line(&entry)) {
            return Err(say!("play.journal-full"));
        }
        let is_doing = !matches!(entry.act, Act::Wait | Act::Seen | Act::Calm);
        let cues = entry.clone().apply(&mut self.progress);
        debug_assert!(
            cues.is_some() || self.standing().is_over(),
            "a game proposed what its own rules forbid"
        );
        cx.cues.extend(cues.ok_or(say!("play.over"))?);
        if effect != Effect::Counts {
            // The running job was about the position before.
            self.job.running = None;
        }
        if effect == Effect::Replaces {
            self.cursor = self.progress.shown().first_cursor();
        }
        self.touched |= is_doing;
        self.unrefereed.iter_mut().filter(|_| is_doing).for_each(|moves| moves.push(entry.clone()));
        self.write(&entry, &path, cx);
        Ok(())
    }

    /// Adds the line of an entry that has been applied. An end is dated, since it orders results.
    fn write(&mut self, entry: &Entry, path: &[MouseEvent], cx: &mut Context) {
        let is_settled = entry.by.is_none() && self.standing().is_settled();
        let played = is_settled.then(|| cx.library.timestamp(cx.now)).or(self.taken_up.take());
        let line = Some(entry_line(entry, played, path)).filter(|it| self.log.has_room_for(it));
        let line = line.unwrap_or_else(|| entry_line(entry, played, &[]));
        self.log.push(&line);
        self.lineage.follow(&line, &self.progress);
        cx.library.needs_sync |= is_settled;
    }

    /// Writes the result, if there is one. A second line for it only adds the player's name.
    pub(crate) fn record(&self, cx: &mut Context) {
        if let Some(&end) = self.lineage.ends.last().filter(|_| self.standing().is_over()) {
            self.record_end(end, cx);
        }
    }

    fn record_end(&self, end: End, cx: &mut Context) {
        let ends = [self.lineage.ends.first().copied().unwrap_or(end), end];
        result::record(&self.header, &self.log.name, ends, self.sighting.as_ref(), cx);
    }

    fn earn(&mut self, cx: &mut Context) {
        let Self { header, log, progress, .. } = self;
        let earned = |outcome| Earned::new(header, &log.name, outcome, progress.first_win, cx);
        self.earned = progress.outcome().map(earned);
    }

    /// Lets the game do what it does by itself, then brings the clock and the result up to date.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        let has_countdown = self.progress.time_allowed().is_some() && !self.standing().is_over();
        if cx.preferences.config().ui.calm && has_countdown && !self.paused {
            self.enter_if_room(Act::Calm, cx);
        }
        // The longest chain is the eight flags around a number; the bound is a backstop.
        for _ in 0..16 {
            if self.paused || self.progress.is_closed() {
                break;
            }
            self.learn(cx);
            let at = self.elapsed(cx);
            let Some(reply) = self.job.advance(&mut self.progress, at, cx) else { break };
            self.perform(reply, cx);
        }
        self.clock.run(!self.paused && self.progress.is_under_way(), cx.now.uptime);
        match self.progress.outcome() {
            None => (self.earned, self.log.destination) = (None, Shelf::Unfinished),
            Some(_) if self.earned.is_some() => {}
            Some(_) => {
                self.record(cx);
                (self.paused, self.log.destination) = (false, Shelf::Finished);
                // Saving may give the game another name, and the result is looked up by that.
                cx.library.save(Some(&mut self.log));
                self.earn(cx);
            }
        }
    }
}

/// Notes that the game `name` shows its board, once that is dealt.
fn sight(progress: &Progress, name: &str, is_fresh: bool, cx: &mut Context) -> Option<Sighting> {
    Some(cx.library.sight(progress.game.initial()?.seen_board_key(), name, is_fresh, cx.now))
}
