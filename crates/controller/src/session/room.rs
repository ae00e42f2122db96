//! The room that the player races in: who is there, the tally, and the race under way.

use std::time::Duration;

use super::context::Context;
use super::play::Play;
use crate::formats::entrant::Entrant;
use crate::formats::journal::{Entry, Header};
use crate::games::{Initial, Rules};
use crate::race::{Referee, Source};
use crate::text::{Millis, Phrase};

const COUNTDOWN: Duration = Duration::from_secs(3);

pub(crate) struct Room {
    pub course: Course,
    pub rivals: Vec<(Entrant, Source)>,
    /// The seat of the winner of each earlier race. The player has seat 0.
    winners: Vec<usize>,
    round: Option<Round>,
}

/// What a room races on.
#[derive(Clone)]
pub(crate) enum Course {
    /// A new board each time.
    Dealt(Rules),
    /// A ghost's board.
    Fixed(Box<Initial>),
}

struct Round {
    header: Header,
    /// The uptime at which the countdown ends.
    starts: Duration,
    referee: Referee,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    Lobby,
    Countdown,
    Running,
    Over,
}

impl Room {
    pub(crate) fn new(course: Course, rivals: Vec<(Entrant, Source)>) -> Self {
        Self { course, rivals, winners: Vec::new(), round: None }
    }

    /// Counts down to the race that `header` begins.
    pub(crate) fn count_down(&mut self, header: Header, now: Duration) -> Result<(), Phrase> {
        let mut own = header.begin()?;
        let rivals = std::mem::take(&mut own.rivals)
            .into_iter()
            .zip(self.rivals.iter().map(|rival| rival.1.clone()));
        let referee = Referee::new([(own, Source::Person)].into_iter().chain(rivals), &header.seed);
        let earlier = self.round.replace(Round { header, starts: now + COUNTDOWN, referee });
        self.winners.extend(earlier.and_then(|round| round.referee.winner()));
        Ok(())
    }

    pub(crate) fn phase(&self, now: Duration) -> Phase {
        match &self.round {
            None => Phase::Lobby,
            Some(round) if now < round.starts => Phase::Countdown,
            Some(round) if round.referee.is_over() => Phase::Over,
            Some(_) => Phase::Running,
        }
    }

    /// The header of the race, and the uptime at which it starts.
    pub(crate) fn round(&self) -> Option<(&Header, Duration)> {
        self.round.as_ref().map(|round| (&round.header, round.starts))
    }

    pub(crate) fn wins(&self, seat: usize) -> usize {
        let latest = self.round.as_ref().and_then(|round| round.referee.winner());
        self.winners.iter().chain(&latest).filter(|&&winner| winner == seat).count()
    }

    /// When the race ends on its own clock, once someone has won.
    pub(crate) fn closes(&self) -> Option<Millis> {
        self.round.as_ref()?.referee.closes()
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        let round = self.round.as_ref()?;
        Some(round.starts + Duration::from_millis(round.referee.due()?))
    }

    /// Hands the player's moves to the referee, and enters what the referee has to tell.
    pub(super) fn run(&mut self, play: &mut Play, cx: &mut Context) {
        let Some(Round { starts, referee, .. }) = &mut self.round else { return };
        let Some(own) = play.unrefereed.as_mut() else { return };
        let now = cx.now.uptime.saturating_sub(*starts).as_millis() as Millis;
        referee.advance(now);
        own.drain(..).for_each(|entry| referee.enter(0, entry, now));
        for (seat, entry) in referee.news.drain(..) {
            play.hear(Entry { by: Some(seat).filter(|&seat| seat > 0), ..entry }, cx);
        }
    }
}
