//! A game as far as its journal has come. Every entry passes through here, played or loaded.

use lianlian_core::Cell;

use super::list::{Initial, Move, Running};
use super::seam::{
    Act, Aid, Attack, Battle, Effect, PuzzleId, Show, SpeedStats, Standing, StartContext, Stat,
};
use crate::api::view::{Board, Icon, Sketch, Tone};
use crate::api::{BattleItem, Cue, Report, State};
use crate::say;
use crate::text::{Millis, Phrase, clock_face, stopwatch_face};

/// The last seconds of a countdown, which are urgent.
const LOW_TIME: Millis = 10_000;
/// Over thirty years: a later time was not played.
const LATEST: Millis = 1 << 40;

#[derive(Clone)]
pub(crate) struct Progress {
    pub game: Running,
    /// The time of the last entry.
    pub at: Millis,
    /// Whether the player has seen the board elsewhere.
    pub is_retry: bool,
    /// Whether the player has had a hint or the like, and whether they have taken a move back.
    was_hinted: bool,
    has_undone: bool,
    pub puzzle: Option<PuzzleId>,
    /// Whether its countdown has been switched off.
    pub is_calm: bool,
    pub has_resigned: bool,
    /// The first win. Undo goes on from it, but cannot take it away.
    pub first_win: Option<Outcome>,
    is_race: bool,
    /// What there was to clear at the start.
    whole: usize,
    /// In a race, once it is known.
    pub place: Option<usize>,
    /// The other games of a race.
    pub rivals: Vec<Progress>,
}

/// How a game ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// In a race, only for the one whom the referee has placed first.
    pub won: bool,
    pub cleared: bool,
    pub place: Option<usize>,
    pub score: u64,
    pub millis: Millis,
    pub assisted: bool,
    pub retry: bool,
    pub calm: bool,
    /// With a third of the time left, time won back included, or in a lesson with no mistake.
    /// In calm play, with no shuffle. In a puzzle, with no undo, which every mistake needs.
    pub quick: bool,
    /// In a puzzle, an undo does not count against this too.
    pub unaided: bool,
    /// How far a run came.
    pub stage: Option<usize>,
    pub pace: Option<SpeedStats>,
}

impl Outcome {
    /// One for the win, one for being quick, and one for needing no help.
    pub(crate) fn stars(self) -> Option<u8> {
        self.won.then(|| 1 + u8::from(self.quick) + u8::from(self.unaided))
    }

    pub(crate) fn is_runner_up(self) -> bool {
        self.cleared && !self.won
    }
}

impl Progress {
    pub(crate) fn new(
        initial: &Initial,
        context: StartContext,
        is_retry: bool,
    ) -> Result<Self, Phrase> {
        let game = Running::begin(initial, context)?;
        let (is_race, whole) = (context.is_race, game.shown().left());
        Ok(Self {
            game,
            at: 0,
            is_retry,
            was_hinted: false,
            has_undone: false,
            puzzle: initial.rules().puzzle(),
            is_calm: false,
            has_resigned: false,
            first_win: None,
            is_race,
            whole,
            place: None,
            rivals: Vec::new(),
        })
    }

    /// Carries out `act`, or gives `None` and changes nothing if it cannot have happened `at`.
    pub(crate) fn apply(&mut self, act: Act<Move>, at: Millis) -> Option<Vec<Cue>> {
        let (allowed, before) = (self.time_allowed(), self.standing());
        let is_timely = (self.at..=allowed.unwrap_or(LATEST).min(LATEST)).contains(&at);
        if !is_timely
            || (matches!(act, Act::Calm) && (allowed.is_none() || before.is_over()))
            || (matches!(act, Act::TimeUp) && (allowed != Some(at) || before.is_settled()))
        {
            return None;
        }
        // A run's hints are few and must be earned, so they are part of its rules.
        let undoes = matches!(act, Act::Undo { .. });
        let hints = matches!(act, Act::Assist)
            || (matches!(act.effect(), Effect::Helps(_)) && self.game.stage().is_none());
        let is_stopped = self.is_closed() && !matches!(act, Act::Wait | Act::Seen);
        if is_stopped || (self.is_race && (hints || undoes || matches!(act, Act::Redo))) {
            return None;
        }
        // A finish keeps its own time, however late its place comes.
        let at = if before.is_over() && matches!(act, Act::Place { .. }) { self.at } else { at };
        let calms = matches!(act, Act::Calm);
        self.is_retry |= matches!(act, Act::Seen);
        self.has_resigned |= matches!(act, Act::Resign);
        let mut cues = match act {
            Act::Place { place } => {
                self.place = Some(place);
                Vec::new()
            }
            Act::Wait | Act::Assist | Act::Seen | Act::Resign => Vec::new(),
            act => self.game.apply(act, at)?,
        };
        self.at = at;
        self.was_hinted |= hints;
        self.has_undone |= undoes;
        self.is_calm |= calms;
        match self.standing() {
            same if same == before => {}
            Standing::Won => {
                self.first_win = self.first_win.or(self.outcome());
                cues.push(Cue::Won);
            }
            Standing::Cleared => cues.push(Cue::Won),
            Standing::Lost if !self.has_resigned => cues.push(Cue::Lost),
            _ => {}
        }
        Some(cues)
    }

    pub(crate) fn shown(&self) -> &dyn Show {
        self.game.shown()
    }

    /// Whether it has ended from outside, with its place or by resignation. No undo reopens it.
    pub(crate) fn is_closed(&self) -> bool {
        self.place.is_some() || self.has_resigned
    }

    pub(crate) fn standing(&self) -> Standing {
        match self.shown().standing() {
            unfinished if self.is_closed() && !unfinished.is_over() => Standing::Lost,
            standing => standing,
        }
    }

    /// Whether its clock should run. A race waits for nobody.
    pub(crate) fn is_under_way(&self) -> bool {
        self.standing() == Standing::Playing || (self.is_race && self.standing() == Standing::Stuck)
    }

    /// The pairs or cells that are yet to be cleared.
    pub(crate) fn left(&self) -> usize {
        if self.standing() == Standing::Won { 0 } else { self.shown().left() }
    }

    /// How much of the board is cleared, from 0 to 1.
    pub(crate) fn share_done(&self) -> f32 {
        1.0 - self.left() as f32 / self.whole.max(1) as f32
    }

    /// The player's part in an item battle. It is of no account once the game is over.
    pub(crate) fn running_battle(&self) -> Option<&Battle> {
        self.game.battle().filter(|_| !self.standing().is_over())
    }

    /// In an item battle, the attack that is in force `at`.
    pub(crate) fn effect(&self, at: Millis) -> Option<Attack> {
        self.running_battle()?.effect(at)
    }

    pub(crate) fn suffers(&self, item: BattleItem, at: Millis) -> bool {
        self.effect(at).is_some_and(|attack| attack.item == item)
    }

    /// The board as a rival may see it.
    pub(crate) fn glimpse(&self) -> Sketch {
        self.game.glimpse(self.share_done())
    }

    pub(crate) fn state(&self) -> State {
        match self.standing() {
            Standing::Ready | Standing::Playing => State::Playing,
            Standing::Stuck => State::Stuck,
            Standing::Cleared | Standing::Won => State::Won,
            Standing::Lost => State::Lost,
        }
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.was_hinted || self.has_undone || self.shown().aid() == Aid::Assisted
    }

    /// How the game has ended, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let (game, assisted) = (self.shown(), self.is_assisted());
        let cleared = self.standing() == Standing::Won;
        self.standing().is_over().then(|| Outcome {
            won: cleared && (!self.is_race || self.place == Some(1)),
            cleared,
            place: self.place,
            // A race is won by time alone.
            score: if self.is_race { 0 } else { game.score() },
            millis: self.at,
            assisted,
            retry: self.is_retry,
            calm: self.is_calm,
            quick: match self.game.lesson_mistakes() {
                _ if self.puzzle.is_some() => !self.has_undone,
                Some(mistakes) => mistakes == 0,
                None if self.is_calm => game.aid() == Aid::None,
                None => self.time_for_a_star().is_none_or(|allowed| self.at <= allowed),
            },
            unaided: match self.puzzle {
                Some(_) => !self.was_hinted,
                None => !assisted && (self.is_calm || game.aid() == Aid::None),
            },
            stage: self.game.stage(),
            pace: self.game.speed_stats(),
        })
    }

    pub(crate) fn report(&self, at: Millis, paused: bool) -> Report {
        let (state, facts) = if paused {
            (State::Paused, self.shown().report().hidden())
        } else {
            (self.state(), self.shown().report())
        };
        let mut report = Report::new(state, facts, self.shown().score(), at, self.is_assisted());
        report.add("millis_left", self.time_left(at).into());
        self.puzzle.into_iter().for_each(|id| report.add("puzzle", serde_json::json!(id)));
        report
    }

    /// Whether its time is on show, and counts for anything.
    pub(crate) fn has_clock(&self) -> bool {
        self.puzzle.is_none()
    }

    /// When the clock runs out, time won back included.
    pub(crate) fn time_allowed(&self) -> Option<Millis> {
        Some(self.shown().countdown()?.end)
    }

    /// The latest win that counts as quick.
    pub(crate) fn time_for_a_star(&self) -> Option<Millis> {
        Some(self.time_allowed()? / 3 * 2)
    }

    pub(crate) fn time_left(&self, at: Millis) -> Option<Millis> {
        Some(self.time_allowed()?.saturating_sub(at))
    }

    /// How much of the countdown is left, from 0 to 1.
    pub(crate) fn share_left(&self, at: Millis) -> Option<f32> {
        let countdown = self.shown().countdown()?;
        Some(self.time_left(at)? as f32 / (countdown.end - countdown.start) as f32)
    }

    pub(crate) fn is_time_low(&self, at: Millis) -> bool {
        self.time_left(at).is_some_and(|left| left <= LOW_TIME)
    }

    /// The seconds on the clock's face: those left, or else those played.
    pub(crate) fn seconds_shown(&self, at: Millis) -> u64 {
        self.time_left(at).map_or(at / 1000, |left| left.div_ceil(1000))
    }

    /// When, with the clock running, a figure will next change.
    pub(crate) fn next_change(&self, at: Millis) -> Millis {
        let tick = at + self.time_left(at).map_or(1000 - at % 1000, |left| (left + 999) % 1000 + 1);
        let games = || [self].into_iter().chain(&self.rivals);
        let seconds =
            games().filter_map(|game| Some(at + (game.effect(at)?.ends() - at - 1) % 1000 + 1));
        let hit = self.game.battle().and_then(|battle| Some(battle.next_hit()?.0));
        let changes =
            seconds.chain(hit.filter(|&due| due > at)).chain(self.shown().figures_change(at));
        changes.fold(tick, Millis::min)
    }

    /// `is_live` asks for a speed player's figures, and the clock in hundredths.
    pub(crate) fn figures(&self, at: Millis, is_live: bool) -> Vec<Stat> {
        if !self.has_clock() {
            return self.shown().figures(at);
        }
        // The replay of a race goes on for as long as any rival played.
        let at = if self.standing().is_over() { at.min(self.at) } else { at };
        let (time, own) = match is_live.then(|| self.game.live_figures(at)).flatten() {
            Some(live) => (stopwatch_face(self.time_left(at).unwrap_or(at)), live),
            None => (clock_face(self.seconds_shown(at)), self.shown().figures(at)),
        };
        let mut clock = Stat::new(Icon::Clock, say!("figure.time"), time);
        clock.tone = if self.is_time_low(at) { Tone::Bad } else { Tone::Plain };
        std::iter::once(clock).chain(own).collect()
    }

    /// Whether a share code can hold its board.
    pub(crate) fn can_be_shared(&self) -> bool {
        self.game.is_whole() || self.puzzle.is_some()
    }

    pub(crate) fn board(&self) -> Board<'_> {
        self.shown().board()
    }

    /// The cell to bring into sight while a page of a proof is on show.
    pub(crate) fn proof_focus(&self) -> Option<Cell> {
        self.game.explaining()?.focus
    }

    /// A few words on how the game has ended or stalled.
    pub(crate) fn headline(&self) -> Option<Phrase> {
        if let Some(place) = self.place {
            return Some(Phrase::named("place", &place.clamp(1, 6).to_string()));
        }
        match self.standing() {
            _ if self.has_resigned => Some(say!("state.resigned")),
            _ if self.game.headline().is_some() => self.game.headline(),
            Standing::Ready | Standing::Playing => None,
            Standing::Stuck => Some(say!("headline.stuck")),
            Standing::Cleared => Some(say!("headline.stage", stage = self.game.stage()?)),
            // Only the referee knows whether it was first.
            Standing::Won if self.is_race => Some(say!("headline.finished")),
            Standing::Won => Some(say!("headline.won")),
            Standing::Lost if self.time_left(self.at) == Some(0) => Some(say!("headline.time-up")),
            Standing::Lost if self.game.stage().is_some() => Some(say!("headline.run-over")),
            Standing::Lost => Some(say!("headline.lost")),
        }
    }
}
