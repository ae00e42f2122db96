//! Any game in play, with its moves and its jobs.

use lianlian_core::Watch;

use super::list::{
    Finding, GameKind, Holds, Initial, Listed, Move, Options, Request, Running, with_held,
    with_kind,
};
use super::seam::{
    Act, BotMove, Effect, Game, Intent, Interpret, Moves, Next, Race, Reply, Show, StartContext,
    Think, Wait,
};
use crate::api::Cue;
use crate::text::{Millis, Phrase};
use crate::work::Work;

impl Running {
    pub(super) fn begin(initial: &Initial, context: StartContext) -> Result<Self, Phrase> {
        with_held!(initial, Initial(initial), G => G::begin(initial, context).map(Self::from))
    }

    pub(super) fn apply(&mut self, act: Act<Move>, at: Millis) -> Option<Vec<Cue>> {
        with_held!(self, Running(game) => game.apply(act.convert(Holds::held)?, at))
    }

    pub(crate) fn shown(&self) -> &dyn Show {
        with_held!(self, Running(game) => game)
    }

    pub(crate) fn initial(&self) -> Option<Initial> {
        with_held!(self, Running(game) => game.initial().map(Initial::from))
    }

    pub(crate) fn interpret(
        &mut self,
        intent: Intent,
        at: Millis,
        options: &Options,
    ) -> Reply<Move> {
        with_held!(self, Running(game), G => game.interpret(intent, at, G::options(options)).widen())
    }

    pub(crate) fn advance(&mut self, at: Millis, options: &Options) -> Option<Next<Move, Request>> {
        with_held!(self, Running(game), G => Some(match game.advance(at, G::options(options))? {
            Next::Reply(reply) => Next::Reply(reply.widen()),
            Next::Work(request) => Next::Work(request.into()),
        }))
    }

    pub(crate) fn learn(&mut self, finding: Finding) -> Reply<Move> {
        with_held!(self, Running(game) => finding.held().map(|found| game.learn(found).widen()).unwrap_or_default())
    }

    pub(crate) fn computer_move(&self, at: Millis, draw: u32) -> Option<BotMove<Move>> {
        with_held!(self, Running(game) => {
            let BotMove { own, wait, thought } = game.computer_move(at, draw)?;
            Some(BotMove { own: own.into(), wait, thought })
        })
    }

    pub(crate) fn wait(&self) -> Option<Wait> {
        with_held!(self, Running(game) => game.wait())
    }

    pub(crate) fn stop_waiting(&mut self) {
        with_held!(self, Running(game) => game.stop_waiting())
    }
}

impl Move {
    /// Reads a line of a journal of `game`.
    pub(crate) fn parse(game: GameKind, line: &[u8]) -> serde_json::Result<Self> {
        with_kind!(game, G => serde_json::from_slice::<<G as Game>::Move>(line).map(Self::from))
    }
}

impl Act<Move> {
    pub(crate) fn effect(&self) -> Effect {
        match self {
            Self::Wait | Self::Assist | Self::Seen | Self::Place { .. } => Effect::Counts,
            Self::TimeUp | Self::Undo { .. } | Self::Redo => Effect::Changes(None),
            Self::Move(own) => with_held!(own, Move(own), G => G::effect(own)),
        }
    }
}

impl Work for Request {
    type Finding = Finding;

    fn run(self, watch: &Watch) -> Finding {
        with_held!(self, Request(request) => request.run(watch).into())
    }

    fn is_quick(&self) -> bool {
        with_held!(self, Request(request) => request.is_quick())
    }
}
