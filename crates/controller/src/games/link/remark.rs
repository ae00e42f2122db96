//! What a Link game has to say of its position: praise, lessons, and why it is lost.

use lianlian_core::link::{Kind, Pair, Path, Shift};

use super::arcade::reward;
use super::blame::Blame;
use super::known::Known;
use super::state::{Link, Undoable};
use super::trap::Trap;
use crate::api::view::Tone;
use crate::games::seam::{Items, Note, Standing, Status};
use crate::say;
use crate::text::{Millis, Phrase, named};

/// The streaks that earn a new word.
const PRAISED: [u32; 6] = [3, 5, 10, 15, 20, 30];

pub(super) fn praise(streak: u32) -> Option<Phrase> {
    let reached = PRAISED.iter().rfind(|&&least| least <= streak)?;
    Some(Phrase::named("praise", &reached.to_string()))
}

impl Link {
    pub(super) fn comment(&self, at: Millis) -> Option<Note> {
        let (score, bonus, pairs) = (self.score(), self.score.time_bonus, self.left());
        let (tone, text) = match self.standing() {
            Standing::Cleared => (Tone::Good, self.stage_reward()?),
            Standing::Won if self.is_puzzle() => (Tone::Good, say!("puzzle.solved")),
            Standing::Won if bonus > 0 => (Tone::Good, say!("link.won-with-bonus", score, bonus)),
            Standing::Won => (Tone::Good, say!("link.won", score)),
            Standing::Lost if self.timed_out => (Tone::Bad, say!("link.timed-out", pairs)),
            Standing::Lost => (Tone::Bad, say!("arcade.no-shuffle")),
            Standing::Stuck if self.is_about_to_shuffle() && !self.is_race => return None,
            Standing::Stuck => (
                Tone::Bad,
                self.burnt_out().into_iter().chain([self.way_out()]).reduce(Phrase::then)?,
            ),
            _ if matches!(self.verdict(), Known::Lost) => {
                let lost =
                    if self.is_puzzle() { say!("puzzle.dead-end") } else { say!("link.dead-end") };
                (Tone::Bad, lost.then(self.post_mortem()))
            }
            _ if let Some(warning) = self.trap_warning() => (Tone::Plain, warning),
            _ if let Some(kind) = self.nudged_kind() => (Tone::Plain, self.nudge(kind)),
            _ if self.is_guided => (Tone::Plain, self.teaching()?),
            _ if let (Some(id), []) = (self.rules().puzzle, &self.done[..]) => {
                (Tone::Plain, self.puzzle_intro(id))
            }
            _ if let Some(warning) = self.fuse_warning() => (Tone::Bad, warning),
            _ if self.done.is_empty() => (Tone::Plain, self.unusual_rules()?),
            _ => {
                let streak = self.score.streak(&self.rules().scoring, at);
                (Tone::Good, say!("link.streak", praise = praise(streak)?, streak))
            }
        };
        Some(Note { tone, text })
    }

    /// What to do where no pair is left.
    fn way_out(&self) -> Phrase {
        match self.shuffles_left() {
            _ if self.is_race => say!("race.stuck"),
            _ if self.is_puzzle() => say!("puzzle.stuck").then(self.post_mortem()),
            Some(0) => say!("link.stuck-for-good").then(self.post_mortem()),
            _ => say!("link.stuck").then(self.post_mortem()),
        }
    }

    /// The pair of a hint, or in a lesson that of the first kind that has one.
    pub(super) fn advised_pair(&self) -> Option<Pair> {
        let taught = || self.pairs().iter().copied().min_by_key(|pair| self.kind_at(pair.0));
        let is_taught = self.is_guided && !matches!(self.verdict(), Known::Lost);
        self.hint
            .filter(|hint| !hint.is_nudge)
            .map(|hint| hint.pair)
            .or_else(|| is_taught.then(taught)?)
    }

    /// The kind that a hint points to, before it tells the pair.
    pub(super) fn nudged_kind(&self) -> Option<Kind> {
        self.kind_at(self.hint.filter(|hint| hint.is_nudge)?.pair.0)
    }

    fn nudge(&self, kind: Kind) -> Phrase {
        let tiles =
            Vec::from_iter(self.size().cells().filter(|&cell| self.kind_at(cell) == Some(kind)));
        say!("puzzle.nudge-marked").or_named(say!("puzzle.nudge", cells = named(&tiles)))
    }

    pub(super) fn advised_path(&self) -> Option<Path> {
        self.board.link(self.advised_pair()?).ok()
    }

    fn stage_reward(&self) -> Option<Phrase> {
        Some(match reward(self.stage?) {
            (_, 0) => say!("arcade.earned-hint"),
            _ => say!("arcade.earned-both"),
        })
    }

    pub(super) fn unusual_rules(&self) -> Option<Phrase> {
        let rules = self.rules();
        let slides = (rules.shift != Shift::None).then(|| rules.sliding("slide-about"));
        let fence = (!rules.border).then(|| say!("link.fenced"));
        let gifts = self.battle.as_ref().map(|_| Self::earning());
        slides
            .into_iter()
            .chain(fence)
            .chain(self.special_rules())
            .chain(gifts)
            .reduce(Phrase::then)
    }

    fn teaching(&self) -> Option<Phrase> {
        let path = self.advised_path()?;
        let (width, height) = (0..self.size().width() as i16, 0..self.size().height() as i16);
        let is_inside = path
            .corners()
            .iter()
            .all(|point| height.contains(&point.row) && width.contains(&point.col));
        let Pair(first, second) = self.advised_pair()?;
        let rule = match path.turns() {
            _ if let Some(rule) = self.special_lesson(Pair(first, second)) => rule,
            _ if !is_inside => say!("lesson.outside"),
            0 => say!("lesson.straight"),
            1 => say!("lesson.one-turn"),
            _ => say!("lesson.two-turns"),
        };
        Some(rule.then(say!("lesson.link-marked").or_named(say!("lesson.link", first, second))))
    }

    fn post_mortem(&self) -> Option<Phrase> {
        let Blame::After { depth, sure } = self.blame() else { return None };
        let is_pair = |step: &&Undoable| matches!(step, Undoable::Pair { .. });
        let number = self.done[..depth].iter().filter(is_pair).count() + 1;
        Some(match self.pair_at(depth).filter(|_| sure) {
            Some(Pair(first, second)) => say!("link.losing-move-number", number)
                .or_named(say!("link.losing-move", number, first, second))
                .then(self.trap.as_ref().and_then(Trap::in_hindsight)),
            None => say!("link.last-winnable", number),
        })
    }
}
