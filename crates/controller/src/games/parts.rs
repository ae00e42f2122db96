//! Any game's optional parts, each with what stands in for it in a game that lacks it.

use lianlian_core::{Cell, Size, Watch};
use serde_json::Value;

use super::list::*;
use super::seam::*;
use crate::api::view::{Face, Sketch};
use crate::say;
use crate::text::{Millis, Phrase};
use crate::work::Work;

fn lacking() -> Phrase {
    say!("play.not-in-this-game")
}

impl GameKind {
    pub(crate) fn daily(self, date: chrono::NaiveDate) -> Option<Order> {
        with_part!(Daily, self, GameKind(), G => G::daily(date).into())
    }

    pub(crate) fn puzzle_order(self, id: PuzzleId) -> Result<Order, Phrase> {
        with_part!(Puzzles, self, GameKind(), G => G::puzzle_order(id).into()).ok_or_else(lacking)
    }

    pub(crate) fn has_puzzles(self) -> bool {
        with_part!(Puzzles, self, GameKind(), G => ()).is_some()
    }

    pub(crate) fn first_stage(self) -> Option<Order> {
        with_part!(Run, self, GameKind(), G => G::first_stage().into())
    }

    pub(crate) fn built_in_pack(self) -> Option<BuiltInPack> {
        with_part!(Levels, self, GameKind(), G => G::PACK)
    }

    pub(crate) fn level(
        self,
        all: &Options,
        chosen: &Chosen,
        drawing: &Drawing,
    ) -> Result<Order, Phrase> {
        with_part!(Levels, self, GameKind(), G => G::level(G::options(all), chosen, drawing)?.into())
            .ok_or_else(lacking)
    }

    pub(crate) fn endless(self, beyond: usize) -> Option<(Phrase, Order)> {
        with_part!(Levels, self, GameKind(), G => G::endless(beyond).map(|(title, order)| (title, order.into()))).flatten()
    }

    pub(crate) fn has_daily(self) -> bool {
        with_part!(Daily, self, GameKind(), G => ()).is_some()
    }

    pub(crate) fn has_races(self) -> bool {
        with_part!(Race, self, GameKind(), G => ()).is_some()
    }

    pub(crate) fn earning(self) -> Option<Phrase> {
        with_part!(Items, self, GameKind(), G => G::earning())
    }

    pub(crate) fn has_items(self) -> bool {
        with_part!(Items, self, GameKind(), G => ()).is_some()
    }

    pub(crate) fn has_proofs(self) -> bool {
        with_part!(Proofs, self, GameKind(), G => ()).is_some()
    }

    pub(crate) fn dims_numbers(self, all: &Options) -> bool {
        with_part!(Proofs, self, GameKind(), G => G::dims_numbers(G::options(all))) == Some(true)
    }

    pub(crate) fn is_live(self, all: &Options) -> bool {
        with_part!(Speed, self, GameKind(), G => G::is_live(G::options(all))) == Some(true)
    }
}

impl Rules {
    pub(crate) fn race_order(self) -> Result<Order, Phrase> {
        with_part!(Race, self, Rules(rules), G => G::race_order(rules).into()).ok_or_else(lacking)
    }

    pub(crate) fn puzzle(&self) -> Option<PuzzleId> {
        with_part!(Puzzles, self, Rules(rules), G => G::puzzle(rules)?)
    }

    pub(crate) fn tiles(&self) -> Option<&'static str> {
        with_part!(Tiled, self, Rules(rules), G => G::tiles(rules)?)
    }

    pub(crate) fn intro(&self, intro: Phrase, is_playing: bool) -> Option<Phrase> {
        with_part!(Levels, self, Rules(rules), G => G::intro(rules, intro, is_playing))
    }
}

impl Order {
    pub(crate) fn teaches(&self, topic: &str) -> bool {
        with_part!(Lessons, self, Order(order), G => G::teaches(order, topic)) == Some(true)
    }

    pub(crate) fn is_fixed(&self) -> bool {
        with_part!(Levels, self, Order(order), G => G::is_fixed(order)) == Some(true)
    }

    pub(crate) fn prove(&self, millis: u32) -> Result<Option<bool>, Phrase> {
        with_part!(Levels, self, Order(order), G => G::prove(order, millis)?).ok_or_else(lacking)
    }
}

impl Initial {
    /// A board of any game. The first game's files may hold any token, so it is asked last.
    pub(crate) fn read_board(file: &BoardSource, all: &Options) -> Titled<Self> {
        let read = |&game: &GameKind| {
            with_part!(Share, game, GameKind(), G => {
                G::read_board(file, G::options(all))?.map(|(board, title)| (board.into(), title))
            })
        };
        GameKind::ALL.iter().rev().find_map(read).unwrap_or(Err(say!("file.unknown-sort")))
    }

    pub(crate) fn write(&self, bits: &mut BitWriter) -> Option<()> {
        let rules = self.rules();
        for number in [rules.game() as usize, rules.size().width(), rules.size().height()] {
            bits.number(number as u64);
        }
        with_part!(Share, self, Initial(initial), G => G::write(initial, bits)?)
    }

    pub(crate) fn read(bits: &mut BitReader) -> Option<Self> {
        let game = *GameKind::ALL.get(bits.number()? as usize)?;
        let size = Size::new(bits.number()? as usize, bits.number()? as usize)?;
        with_part!(Share, game, GameKind(), G => G::read(bits, size)?.into())
    }

    pub(crate) fn for_a_race(self) -> Result<Self, Phrase> {
        with_part!(Race, self, Initial(it), G => G::for_a_race(it).into()).ok_or_else(lacking)
    }
}

/// Defines methods of a game in play that give their type's default where the part is lacking.
macro_rules! or_default {
    ($($Part:ident::$name:ident($($arg:ident: $Arg:ty),*) -> $Out:ty;)*) => {
        impl Running {
            $(pub(crate) fn $name(&self $(, $arg: $Arg)*) -> $Out {
                with_part!($Part, self, Running(game), G => $Part::$name(game $(, $arg)*))
                    .unwrap_or_default()
            })*
        }
    };
}

or_default! {
    Think::wait() -> Option<Wait>;
    Run::stage() -> Option<usize>;
    Lessons::missed_topic() -> Option<&'static str>;
    Share::is_whole() -> bool;
    Review::moves_made() -> usize;
    Review::review(times: &[Millis], watch: &Watch) -> Reviewed;
    Items::battle() -> Option<&Battle>;
    Items::is_under_fog(cell: Cell) -> bool;
    Tiled::first_face() -> u8;
    Proofs::explaining() -> Option<Explaining>;
    Proofs::shows_odds() -> bool;
    Proofs::shows_its_loss() -> bool;
    Proofs::headline() -> Option<Phrase>;
    Speed::live_figures(at: Millis) -> Option<Vec<Stat>>;
    Speed::speed_stats() -> Option<SpeedStats>;
    Speed::has_details() -> bool;
    Speed::details(at: Millis) -> Vec<(&'static str, Phrase)>;
    Speed::facts(at: Millis) -> Value;
    Speed::export(export: &Export) -> Option<Exported>;
}

impl Running {
    pub(crate) fn advance(&mut self, at: Millis, all: &Options) -> Option<Next<Move, Request>> {
        with_part!(Think, self, Running(game), G => match game.advance(at, G::options(all))? {
            Next::Reply(reply) => Next::Reply(reply.widen()),
            Next::Work(request) => Next::Work(request.into()),
        })
    }

    pub(crate) fn learn(&mut self, finding: Finding) -> Option<Reply<Move>> {
        with_part!(Think, self, Running(game), G => game.learn(finding.held()?).widen())
    }

    pub(crate) fn stop_waiting(&mut self) {
        with_part!(Think, self, Running(game), G => game.stop_waiting());
    }

    pub(crate) fn study(&mut self, cell: Cell) {
        with_part!(Proofs, self, Running(game), G => game.study(cell));
    }

    /// `None` in a game whose levels are no lessons.
    pub(crate) fn lesson_mistakes(&self) -> Option<usize> {
        with_part!(Lessons, self, Running(game), G => game.mistakes())
    }

    pub(crate) fn computer_move(&self, at: Millis, draw: u32) -> Option<BotMove<Move>> {
        with_part!(Race, self, Running(game), G => {
            let BotMove { own, wait, thought } = game.computer_move(at, draw)?;
            BotMove { own: own.into(), wait, thought }
        })
    }

    /// The board as a rival may see it, with this share of the race `done`.
    pub(crate) fn glimpse(&self, done: f32) -> Sketch {
        let board = self.shown().board();
        Sketch::new(board.surface, board.size, |cell| {
            with_part!(Race, self, Running(game), G => game.glimpse(cell, done))
                .unwrap_or(Face::Covered)
        })
    }

    pub(crate) fn practice(&self) -> Option<Initial> {
        with_part!(Review, self, Running(game), G => game.practice()?.into())
    }
}

impl Work for Request {
    type Finding = Finding;

    fn run(self, watch: &Watch) -> Finding {
        games_with!(Think, arms! self, Request(request), G => request.run(watch).into())
    }

    fn is_quick(&self) -> bool {
        games_with!(Think, arms! self, Request(request), G => request.is_quick())
    }
}

impl Imported<Initial, Move> {
    /// Another program's replay of any game, or `None` if `bytes` are none.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<Self, Phrase>> {
        GameKind::ALL.iter().find_map(|&game| {
            with_part!(Speed, game, GameKind(), G => G::import(bytes)?.map(|game| {
                let Imported { start, title, moves, path } = game;
                let moves = moves.into_iter().map(|(at, own)| (at, own.into())).collect();
                Self { start: start.into(), title, moves, path }
            }))
        })
    }
}
