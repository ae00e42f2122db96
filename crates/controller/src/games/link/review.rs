//! Going over a Link game for its longest pauses and the moves that lost it.

use std::cmp::Reverse;

use lianlian_core::Watch;
use lianlian_core::link::Pair;
use serde_json::json;

use super::blame::Blame;
use super::known::Known;
use super::rules::{Initial, Rules};
use super::state::{Link, Undoable};
use crate::games::seam::{Act, Landmark, Moves, Review, Reviewed, Status, Think};
use crate::say;
use crate::sort::Sort as _;
use crate::text::Millis;
use crate::work::Work;

/// How many pauses to report, and the milliseconds that make one.
const PAUSES: usize = 3;
const SHORTEST_PAUSE: Millis = 2000;
/// How many of the last shuffles are looked behind.
const SHUFFLES: usize = 8;

impl Review for Link {
    fn moves_made(&self) -> usize {
        self.done.len()
    }

    fn review(&self, times: &[Millis], watch: &Watch) -> Reviewed {
        let waits = times.iter().scan(self.score.began, |last, &at| {
            Some(at.saturating_sub(std::mem::replace(last, at)))
        });
        let mut waits =
            Vec::from_iter(waits.enumerate().filter(|&(_, wait)| wait >= SHORTEST_PAUSE));
        waits.order_by_key(|&(_, wait)| Reverse(wait));
        let pause = |(made, wait)| {
            let mut pause = Landmark::pause(made, wait);
            if let Some(Pair(first, second)) = self.pair_at(made) {
                let found = say!("review.pair-marked").or_named(say!("review.pair", first, second));
                (pause.text, pause.cells) = (pause.text.then(found), vec![first, second]);
            }
            pause
        };
        let mut landmarks = Vec::from_iter(waits.into_iter().take(PAUSES).map(pause));

        let shuffles = (0..self.done.len())
            .filter(|&depth| matches!(self.done[depth], Undoable::Shuffle { .. }));
        let mut game = Self { timed_out: false, ..self.clone() };
        let mut is_cut_short = false;
        for end in [self.done.len()].into_iter().chain(shuffles.rev().take(SHUFFLES)) {
            game.apply(Act::Undo { moves: game.done.len() - end }, 0);
            let losing = game.losing_move(watch);
            is_cut_short |= matches!(
                (game.verdict(), game.blame()),
                (Known::Undecided, _) | (Known::Lost, Blame::After { sure: false, .. })
            );
            landmarks.extend(losing);
        }
        landmarks.order_by_key(|landmark| landmark.made);
        Reviewed {
            landmarks,
            is_cut_short,
            clean: Some(say!("review.no-losing-move")),
            ..Reviewed::default()
        }
    }

    fn practice(&self) -> Option<Initial> {
        let solution = self.verdict().solution().map(<[_]>::to_vec);
        let rules = Rules { puzzle: None, ..self.rules().clone().relaxed() };
        (self.left() > 0).then(|| {
            Initial::given(rules, self.board.squares().clone(), self.board.specials(), solution)
        })
    }
}

impl Link {
    /// The pair after which this position's board could no longer be cleared.
    fn losing_move(&mut self, watch: &Watch) -> Option<Landmark> {
        // Each verdict halves what is in doubt, so this many settle any game.
        for _ in 0..u32::BITS {
            let depth = match (self.verdict(), self.blame()) {
                (Known::Unasked, _) => self.done.len(),
                (Known::Lost, Blame::Tracing(depth)) => depth,
                (Known::Lost, Blame::After { depth, sure: true }) => {
                    let pair @ Pair(first, second) = self.pair_at(depth)?;
                    let text =
                        say!("review.lost-marked").or_named(say!("review.lost", first, second));
                    let (cells, facts) = (vec![first, second], json!({ "pair": pair }));
                    return Some(Landmark {
                        cells,
                        facts,
                        ..Landmark::fault(depth, "losing-move", text)
                    });
                }
                _ => break,
            };
            self.learn(self.ask(depth).run(watch));
        }
        None
    }
}
