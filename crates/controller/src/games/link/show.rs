//! What the player sees of a Link game.

use lianlian_core::Cell;
use lianlian_core::link::{Pair, Path, Shift, Square};

use super::blame::Blame;
use super::known::Known;
use super::score::left;
use super::state::{Link, Step};
use crate::api::view::{self, Face, Icon, Mark, Route, Surface, Tone};
use crate::api::{Action, Facts};
use crate::games::seam::{Allowance, Note, Offer, Show, Standing, Stat, Status};
use crate::say;
use crate::text::{Millis, Phrase};

impl Show for Link {
    fn surface(&self) -> Surface {
        Surface::Tiles
    }

    fn first_cursor(&self) -> Cell {
        self.size().cells().find(|&cell| self.kind_at(cell).is_some()).unwrap_or_default()
    }

    fn square(&self, cell: Cell) -> view::Square {
        let face = match self.board.squares()[cell] {
            Square::Tile(kind) => self.face(kind),
            Square::Wall => Face::Wall,
            Square::Empty => Face::Empty,
        };
        let is_in = |pair: Option<Pair>| pair.is_some_and(|pair| pair.0 == cell || pair.1 == cell);
        let mark = if self.selected == Some(cell) {
            Some(Mark::Selected)
        } else if is_in(self.hint.map(|hint| hint.pair).or(self.taught_pair())) {
            Some(Mark::Hint)
        } else if self.obstacle.cells.contains(&cell) || is_in(self.losing_pair()) {
            Some(Mark::Danger)
        } else {
            (self.marked_kind.is_some() && self.kind_at(cell) == self.marked_kind)
                .then_some(Mark::Related)
        };
        view::Square { mark, ..view::Square::of(face) }
    }

    fn route(&self) -> Option<Route> {
        let taught =
            || Some(Route { corners: self.taught_path()?.corners().to_vec(), legal: true });
        self.obstacle.route.clone().or_else(taught)
    }

    fn figures(&self, at: Millis) -> Vec<Stat> {
        let combo = self.score.combo(&self.rules().scoring, at).max(1);
        let combo_tone = if combo > 1 { Tone::Good } else { Tone::Plain };
        let mut stats = vec![
            Stat::new(Icon::Star, say!("figure.score"), self.score()),
            Stat::new(Icon::Tiles, say!("figure.pairs-left"), self.board.tiles() / 2),
            Stat {
                tone: combo_tone,
                ..Stat::new(Icon::Combo, say!("figure.combo"), format!("×{combo}"))
            },
            Stat::new(Icon::Link, say!("figure.available"), self.pairs().len()),
        ];
        if self.rules().shift != Shift::None {
            stats.push(Stat::new(Icon::Shift, say!("figure.shift"), self.rules().arrows()));
        }
        stats
    }

    fn figures_change(&self, at: Millis) -> Option<Millis> {
        self.score.combo_ends(&self.rules().scoring).filter(|&end| end > at)
    }

    fn offers(&self) -> Vec<Offer> {
        let rationed = |action, left: Allowance| {
            let offer = Offer::new(action).enabled(left != Some(0));
            match left {
                Some(left) => {
                    Offer { label: say!("join.counted", label = offer.label, left), ..offer }
                }
                None => offer,
            }
        };
        let is_lost = matches!(self.verdict(), Known::Lost);
        let can_rewind = is_lost && !matches!(self.blame(), Blame::Nothing);
        let shuffles = left(self.rules().shuffles, self.score.shuffles);
        let hint = rationed(Action::Hint, left(self.rules().hints, self.score.hints));
        vec![
            if is_lost { hint.enabled(false) } else { hint },
            rationed(Action::Shuffle, shuffles).suggested(is_lost && shuffles != Some(0)),
            Offer::new(Action::Rewind).enabled(can_rewind).suggested(can_rewind),
            Offer::new(Action::Undo).enabled(self.last_move() > 0),
            Offer::new(Action::Redo).enabled(!self.undone.is_empty()),
        ]
        .into_iter()
        .map(|offer| if self.standing().is_over() { offer.enabled(false) } else { offer })
        .collect()
    }

    fn remark(&self, _: Millis) -> Option<Note> {
        let (tone, text) = match self.standing() {
            Standing::Won if self.score.time_bonus > 0 => (
                Tone::Good,
                say!("link.won-with-bonus", score = self.score(), bonus = self.score.time_bonus),
            ),
            Standing::Won => (Tone::Good, say!("link.won", score = self.score())),
            Standing::Lost => (Tone::Bad, say!("link.timed-out", pairs = self.board.tiles() / 2)),
            Standing::Stuck if self.is_about_to_shuffle() => return None,
            Standing::Stuck => (Tone::Bad, say!("link.stuck").then(self.post_mortem())),
            _ if matches!(self.verdict(), Known::Lost) => {
                (Tone::Bad, say!("link.dead-end").then(self.post_mortem()))
            }
            _ => (Tone::Plain, self.teaching()?),
        };
        Some(Note { tone, text })
    }

    fn report(&self) -> Facts {
        Facts {
            board: serde_json::json!(self.board.squares()),
            selected: self.selected,
            hint: serde_json::json!(self.hint.map(|hint| hint.pair)),
            certain: self.hint.map(|hint| hint.certain),
        }
    }
}

impl Link {
    /// A lesson takes the kinds in order.
    fn taught_pair(&self) -> Option<Pair> {
        self.is_lesson
            .then(|| self.pairs().iter().copied().min_by_key(|pair| self.kind_at(pair.0)))
            .flatten()
    }

    fn taught_path(&self) -> Option<Path> {
        self.board.link(self.taught_pair()?).ok()
    }

    fn teaching(&self) -> Option<Phrase> {
        let path = self.taught_path()?;
        let (width, height) = (0..self.size().width() as i16, 0..self.size().height() as i16);
        let is_inside = path
            .corners()
            .iter()
            .all(|point| height.contains(&point.row) && width.contains(&point.col));
        Some(match path.turns() {
            _ if !is_inside => say!("lesson.outside"),
            0 => say!("lesson.straight"),
            1 => say!("lesson.one-turn"),
            _ => say!("lesson.two-turns"),
        })
    }

    fn post_mortem(&self) -> Option<Phrase> {
        let Blame::After { depth, sure } = self.blame() else { return None };
        let made =
            self.done[..depth].iter().filter(|step| matches!(step, Step::Pair { .. })).count();
        Some(match self.pair_at(depth).filter(|_| sure) {
            Some(Pair(first, second)) => say!("link.losing-move", number = made + 1, first, second),
            None => say!("link.last-winnable", number = made + 1),
        })
    }
}
