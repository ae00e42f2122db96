//! The game in play, with its clock, its file and its running job.

mod clock;
mod result;
mod saved;

use std::time::Duration;

use lianlian_core::Cell;

pub(crate) use self::clock::Clock;
use self::result::Outcome;
use self::saved::Saved;
use crate::app::Context;
use crate::game::{Intent, Next, Note, Progress, Reply, Standing, Wait};
use crate::job::Pending;
use crate::journal::{Act, Entry, Header, Journal, Millis};
use crate::{Answer, Cue, Phrase, Shelf, say};

/// How much thinking time a kill can lose.
const HEARTBEAT: Millis = 5000;
/// A job that takes longer than this shows its progress.
const PATIENCE: Duration = Duration::from_millis(150);
const MOST_QUEUED: usize = 256;

pub(crate) struct Play {
    pub header: Header,
    pub progress: Progress,
    pub saved: Saved,
    clock: Clock,
    paused: bool,
    /// Whether the player has done anything worth keeping.
    touched: bool,
    seconds_shown: u64,

    /// The running job, and when it began.
    pending: Option<(Pending, Duration)>,
    /// Moves made while the board was being dealt.
    queued: Vec<Intent>,

    pub cursor: Cell,
    /// The cursor hides while the mouse is in use.
    pub shows_cursor: bool,
    pub note: Option<Note>,
    pub refused: bool,
    pub outcome: Option<Outcome>,
    /// Whether the game's present end is in the score files.
    recorded: bool,
    pub save_problem: Option<Phrase>,
}

impl Play {
    pub(crate) fn begin(header: Header, name: String, cx: &mut Context) -> Result<Self, Phrase> {
        let progress = Progress::new(&header)?;
        let mut saved =
            Saved::new(name.clone(), cx.store.create(&name), Shelf::Unfinished, Vec::new());
        saved.push(&header);
        let mut play = Self::new(header, progress, saved);
        play.settle(cx);
        Ok(play)
    }

    /// Takes up a stored game, paused. Its file is not changed until the next move.
    pub(crate) fn resume(shelf: Shelf, name: &str, cx: &mut Context) -> Result<Self, Phrase> {
        let (claimed, mut content) = cx.store.claim(shelf, name)?;
        let path = cx.store.locate(shelf, name);
        let journal = Journal::parse(&content, &path)?;
        let progress = Progress::load(&journal, &path)?;
        content.truncate(journal.sound);
        let mut play =
            Self::new(journal.header, progress, Saved::new(name.into(), claimed, shelf, content));
        play.paused = !play.standing().is_over();
        play.recorded = shelf == Shelf::Finished;
        play.touched = true;
        play.settle(cx);
        Ok(play)
    }

    fn new(header: Header, progress: Progress, saved: Saved) -> Self {
        Self {
            clock: Clock::stopped_at(progress.at),
            seconds_shown: progress.seconds_shown(progress.at),
            cursor: progress.game.first_cursor(),
            header,
            progress,
            saved,
            paused: false,
            touched: false,
            pending: None,
            queued: Vec::new(),
            shows_cursor: true,
            note: None,
            refused: false,
            outcome: None,
            recorded: false,
            save_problem: None,
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        self.progress.game.standing()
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
        if let Some(allowed) = self.progress.game.time_allowed().filter(|&allowed| at >= allowed) {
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
            self.enter(Act::Wait, cx);
            self.store(cx);
        }
    }

    pub(crate) fn deadline(&self, cx: &Context) -> Option<Duration> {
        let tick = self.clock.when(self.progress.next_change(self.elapsed(cx)));
        let progress =
            self.progress.game.wait().and(self.pending.as_ref()).map(|_| cx.now.uptime + PATIENCE);
        tick.into_iter().chain(progress).min()
    }

    pub(crate) fn set_paused(&mut self, paused: bool, cx: &mut Context) {
        if paused && self.clock.is_running() {
            self.enter(Act::Wait, cx);
        }
        self.paused = paused && !self.standing().is_over();
        self.settle(cx);
    }

    /// Pauses if the clock is running, because the player is looking elsewhere.
    pub(crate) fn step_away(&mut self, cx: &mut Context) {
        self.set_paused(self.paused || self.clock.is_running(), cx);
    }

    /// Makes way for another game. One in which nothing was done is not worth keeping.
    pub(crate) fn close(mut self, cx: &mut Context) {
        if self.touched {
            self.step_away(cx);
        } else {
            // Should this fail, the history merely keeps one game more.
            let _ = self.delete();
        }
    }

    pub(crate) fn delete(self) -> Result<(), Phrase> {
        self.saved.delete()
    }

    pub(crate) fn intend(&mut self, intent: Intent, cx: &mut Context) {
        if self.progress.game.wait() == Some(Wait::Deal) {
            return self.queued.extend((self.queued.len() < MOST_QUEUED).then_some(intent));
        }
        let size = self.progress.game.size();
        let reply = match intent.cells().find(|&cell| !size.contains(cell)) {
            Some(cell) => Reply::refuse(say!(
                "play.off-board",
                cell,
                rows = size.height(),
                columns = size.width()
            )),
            None => self.progress.game.interpret(intent, self.elapsed(cx), &cx.config),
        };
        (self.note, self.refused) = (None, false);
        self.perform(reply, cx);
        self.settle(cx);
    }

    pub(crate) fn learn(&mut self, answer: Answer, cx: &mut Context) {
        let Some(finding) = self.pending.as_ref().and_then(|(pending, _)| pending.accept(answer))
        else {
            return;
        };
        self.pending = None;
        let reply = self.progress.game.learn(finding);
        // After a failure the game must not ask for the same work again by itself.
        let (failed, queued) = (reply.refused, std::mem::take(&mut self.queued));
        self.perform(reply, cx);
        if !failed {
            self.settle(cx);
            queued.into_iter().for_each(|intent| self.intend(intent, cx));
        }
    }

    /// What the player has been kept waiting for, and how much of its budget is spent.
    pub(crate) fn long_wait(&self, cx: &Context) -> Option<(Wait, u8)> {
        let (pending, _) =
            self.pending.as_ref().filter(|(_, since)| cx.now.uptime >= *since + PATIENCE)?;
        Some((self.progress.game.wait()?, pending.percent()))
    }

    pub(crate) fn stop_waiting(&mut self) {
        self.progress.game.stop_waiting();
        self.pending = None;
        self.queued.clear();
    }

    fn perform(&mut self, reply: Reply, cx: &mut Context) {
        let entered = reply.act.is_none_or(|act| self.enter(act, cx));
        debug_assert!(
            entered || self.standing().is_over(),
            "a game proposed what its own rules forbid"
        );
        self.refused |= reply.refused || !entered;
        self.note = if entered {
            reply.note.or(self.note.take())
        } else {
            Reply::refuse(say!("play.over")).note
        };
        cx.cues.extend(reply.cue);
        if let Some(cell) = reply.look_at {
            (self.cursor, self.shows_cursor) = (cell, true);
        }
    }

    /// Applies `act` now, and writes it in the journal.
    fn enter(&mut self, act: Act, cx: &mut Context) -> bool {
        let entry = Entry { at: self.elapsed(cx), act };
        let Some(cues) = self.progress.apply(&entry) else { return false };
        if !matches!(entry.act, Act::Wait | Act::Assist | Act::Miss) {
            // The running job was about the position before.
            self.pending = None;
        }
        self.touched |= entry.act != Act::Wait;
        self.saved.push(&entry);
        cx.cues.extend(cues);
        true
    }

    /// Lets the game do what it does by itself, then brings the clock and the files up to date.
    fn settle(&mut self, cx: &mut Context) {
        // The longest chain is a shuffle and an answer; the bound is a backstop.
        for _ in 0..8 {
            if self.pending.is_some() || self.paused {
                break;
            }
            match self.progress.game.advance(self.elapsed(cx), &cx.config) {
                Some(Next::Reply(reply)) => self.perform(reply, cx),
                Some(Next::Work(work)) => self.pending = Some((cx.jobs.start(work), cx.now.uptime)),
                None => break,
            }
        }
        self.clock.run(!self.paused && self.standing() == Standing::Playing, cx.now.uptime);
        self.store(cx);
    }

    /// A game leaves the unfinished shelf last and returns to it first. So wherever a kill falls,
    /// the game is there to be resumed, and resuming it makes up what was not yet written.
    fn store(&mut self, cx: &mut Context) {
        let stored = if self.standing().is_over() {
            let (flushed, recorded) = (self.saved.flush(), self.record(cx));
            flushed.and(recorded).and_then(|()| self.saved.shelve(Shelf::Finished))
        } else {
            (self.outcome, self.recorded) = (None, false);
            self.saved.shelve(Shelf::Unfinished).and_then(|()| self.saved.flush())
        };
        self.save_problem = stored.err();
    }
}
