//! What the player sees of a Link game.

use lianlian_core::Cell;
use lianlian_core::link::{Pair, Shift, Square};

use super::blame::Blame;
use super::configure::SHISEN;
use super::known::Known;
use super::rules::{Rules, STAGES};
use super::state::Link;
use crate::api::view::{self, Board, Face, Icon, Mark, Route, Surface, Tone};
use crate::api::{Action, BattleItem, Facts};
use crate::games::seam::{Allowance, Note, Offer, Show, Standing, Stat, Status, Tiled};
use crate::say;
use crate::text::Millis;

impl Show for Link {
    fn board(&self) -> Board<'_> {
        let advised = || {
            let corners = self.advised_path()?.corners().to_vec();
            Some(Route { corners, legal: true, is_hint: true })
        };
        let board = Board::new(self.size(), Surface::Tiles, |cell| self.square(cell));
        Board {
            route: self.detour.clone().or_else(advised),
            is_fenced: !self.rules().border,
            ..board
        }
    }

    fn first_cursor(&self) -> Cell {
        self.size().cells().find(|&cell| self.kind_at(cell).is_some()).unwrap_or_default()
    }

    fn figures(&self, at: Millis) -> Vec<Stat> {
        let (pairs, open) = (self.left(), self.pairs().len());
        let mut stats = vec![
            Stat::new(Icon::Star, say!("figure.score"), self.score()),
            Stat::new(Icon::Tiles, say!("figure.pairs-left"), say!("figure.pairs", pairs)),
            self.combo_figure(at),
            Stat::new(Icon::Link, say!("figure.available"), say!("figure.links", open)),
        ];
        // A puzzle has no score and no combo.
        stats.retain(|stat| !self.is_puzzle() || !matches!(stat.icon, Icon::Star | Icon::Combo));
        if self.rules().shift != Shift::None {
            let is_mirrored = self.suffers(BattleItem::Mirror, at).is_some();
            let slides = self.rules().sliding_in_mirror("slide", is_mirrored);
            stats.push(Stat::new(Icon::Shift, say!("figure.shift"), slides));
        }
        stats
    }

    fn result_figures(&self, _: Millis) -> Vec<Stat> {
        let stage = |stage| {
            let reached = say!("join.out-of", part = stage, whole = STAGES);
            Stat::new(Icon::Arcade, say!("figure.stage"), reached)
        };
        let bonus = Some(self.score.time_bonus).filter(|&points| points > 0);
        let stats = [
            Some(Stat::new(Icon::Star, say!("figure.score"), self.score())),
            bonus.map(|points| Stat::new(Icon::Clock, say!("figure.time-bonus"), points)),
            Some(Stat::new(Icon::Combo, say!("figure.longest-streak"), self.score.longest_streak)),
            self.stage.map(stage),
        ];
        stats.into_iter().flatten().collect()
    }

    fn figures_change(&self, at: Millis) -> Option<Millis> {
        let changes = [self.score.streak_ends(&self.rules().scoring), self.shuffle_due()];
        changes.into_iter().flatten().filter(|&change| change > at).min()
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
        let shuffles = self.shuffles_left();
        let hint = rationed(Action::Hint, self.hints_left());
        let first = match is_lost {
            _ if can_rewind => Offer::new(Action::Rewind).suggested(true),
            true => hint.enabled(false),
            false if self.nudged_kind().is_some() => {
                Offer { label: say!("button.hint-page", page = 1u8, pages = 2u8), ..hint }
            }
            false => hint,
        };
        let second = match self.is_puzzle() {
            true => Offer::skip(),
            false => rationed(Action::Shuffle, shuffles).suggested(is_lost && shuffles != Some(0)),
        };
        let aids = [first, second];
        // A win can be undone, but time that has run out cannot.
        let steps = [
            Offer::new(Action::Undo).enabled(!self.timed_out && self.last_move() > 0),
            Offer::new(Action::Redo).enabled(!self.timed_out && !self.undone.is_empty()).spare(),
        ];
        let is_settled = self.standing().is_settled();
        let aids = aids.map(|offer| if is_settled { offer.enabled(false) } else { offer });
        aids.into_iter().chain(steps).collect()
    }

    fn remark(&self, at: Millis) -> Option<Note> {
        self.comment(at)
    }

    fn report(&self) -> Facts {
        let mut more = serde_json::Map::new();
        more.insert("shift".into(), self.rules().shift.name().into());
        more.insert("border".into(), self.rules().border.into());
        more.insert("specials".into(), serde_json::json!(self.board.specials()));
        more.insert("hints".into(), self.hints_left().into());
        more.insert("shuffles".into(), self.shuffles_left().into());
        more.extend(self.battle.as_ref().map(|_| ("gifts".into(), serde_json::json!(self.gifts))));
        more.extend(self.stage.map(|stage| ("stage".into(), stage.into())));
        Facts {
            board: serde_json::json!(self.board.squares()),
            selected: self.selected,
            hint: serde_json::json!(self.hint.map(|hint| hint.pair)),
            certain: self.hint.map(|hint| hint.certain),
            more,
        }
    }
}

impl Link {
    pub(super) fn square(&self, cell: Cell) -> view::Square {
        let face = match self.board.squares()[cell] {
            Square::Tile(kind) => self.face(kind),
            Square::Wall => Face::Wall,
            Square::Empty => Face::Empty,
        };
        let is_in = |pair: Option<Pair>| pair.is_some_and(|pair| pair.0 == cell || pair.1 == cell);
        let mark = if self.selected == Some(cell) {
            Some(Mark::Selected)
        } else if is_in(self.advised_pair()) {
            Some(Mark::Hint)
        } else if is_in(self.losing_pair()) {
            Some(Mark::Danger)
        } else {
            let kind = self.nudged_kind().or(self.marked_kind);
            let is_doomed = self.trap_ahead().is_some_and(|(trap, _)| trap.tiles.contains(&cell));
            (is_doomed || (kind.is_some() && self.kind_at(cell) == kind)).then_some(Mark::Related)
        };
        let (special, has_gift) = (self.board.special(cell), self.gifts.contains(&cell));
        view::Square { mark, special, has_gift, ..view::Square::of(face) }
    }

    fn combo_figure(&self, at: Millis) -> Stat {
        let (scoring, is_on) = (&self.rules().scoring, self.standing() == Standing::Playing);
        let streak = if is_on { self.score.streak(scoring, at) } else { 0 };
        let value = format!("×{}", scoring.combo(streak));
        Stat {
            tone: if streak > 1 { Tone::Good } else { Tone::Plain },
            timer: self.score.streak_left(scoring, at).filter(|_| is_on && !self.score.is_calm),
            ..Stat::new(Icon::Combo, say!("figure.combo"), value)
        }
    }
}

impl Tiled for Link {
    fn tiles(rules: &Rules) -> Option<&'static str> {
        let is_shisen = [rules.width, rules.height, rules.kinds] == SHISEN;
        is_shisen.then_some("mahjong")
    }

    fn first_face(&self) -> u8 {
        self.first_face
    }
}
