//! Any game's boards: ordered, dealt, read from a file or a code, and told apart.

use lianlian_core::{Seed, Size};

use super::list::{GameKind, Initial, Listed, Options, Order, Rules, with_held, with_kind};
use super::seam::{BitReader, BitWriter, BoardSource, Chosen, Deal, Drawing, Race, Share};
use crate::api::view::Sketch;
use crate::say;
use crate::text::Phrase;

impl Order {
    pub(crate) fn new(rules: Rules) -> Self {
        with_held!(rules, Rules(rules), G => G::order(rules).into())
    }

    pub(crate) fn daily(game: GameKind) -> Self {
        with_kind!(game, G => G::daily().into())
    }

    pub(crate) fn race(rules: Rules) -> Self {
        with_held!(rules, Rules(rules), G => G::race_order(rules).into())
    }

    pub(crate) fn arcade(game: GameKind) -> Option<Self> {
        with_kind!(game, G => G::arcade().map(Self::from))
    }

    pub(crate) fn level(
        game: GameKind,
        options: &Options,
        chosen: &Chosen,
        drawing: &Drawing,
    ) -> Result<Self, Phrase> {
        with_kind!(game, G => G::level(G::options(options), chosen, drawing).map(Self::from))
    }

    pub(crate) fn rules(&self) -> Rules {
        with_held!(self, Order(order), G => G::ordered_rules(order).clone().into())
    }

    pub(crate) fn deal(self, seed: Seed) -> Result<Initial, Phrase> {
        with_held!(self, Order(order), G => G::deal(order, seed).map(Initial::from))
    }

    pub(crate) fn sketch(&self) -> Sketch {
        with_held!(self, Order(order), G => G::sketch(order))
    }

    pub(crate) fn deals_quickly(&self) -> bool {
        with_held!(self, Order(order), G => G::deals_quickly(order))
    }

    pub(crate) fn teaches(&self, topic: &str) -> bool {
        with_held!(self, Order(order), G => G::teaches(order, topic))
    }

    pub(crate) fn is_fixed(&self) -> bool {
        with_held!(self, Order(order), G => G::is_fixed(order))
    }

    pub(crate) fn prove(&self, millis: u32) -> Result<Option<bool>, Phrase> {
        with_held!(self, Order(order), G => G::prove(order, millis))
    }
}

impl Initial {
    /// A board of any game, with its title. The first game's files may hold any token, so it is
    /// asked last.
    pub(crate) fn read_board(
        file: &BoardSource,
        options: &Options,
    ) -> Result<(Self, Option<String>), Phrase> {
        let read = |&game: &GameKind| {
            with_kind!(game, G => {
                let read = G::read_board(file, G::options(options))?;
                Some(read.map(|(initial, title)| (initial.into(), title)))
            })
        };
        GameKind::ALL.iter().rev().find_map(read).unwrap_or(Err(say!("file.unknown-sort")))
    }

    pub(crate) fn rules(&self) -> Rules {
        with_held!(self, Initial(initial), G => G::initial_rules(initial).clone().into())
    }

    pub(crate) fn for_a_race(self) -> Self {
        with_held!(self, Initial(initial), G => G::for_a_race(initial).into())
    }

    /// Equal for equal boards. Score files hold it, so it never changes.
    pub(crate) fn fingerprint(&self) -> u32 {
        let text = with_held!(self, Initial(initial), G => G::board_text(initial));
        crc32fast::hash((text + "\n").as_bytes())
    }

    /// Equal for boards of which one gives the other away.
    pub(crate) fn seen_board_key(&self) -> String {
        let rules = self.rules();
        let mut hash = sha1_smol::Sha1::from(format!("{} {} ", rules.game().name(), rules.size()));
        hash.update(&with_held!(self, Initial(initial), G => G::seen_board_key(initial)));
        hash.digest().to_string()[..16].into()
    }

    pub(crate) fn write(&self, bits: &mut BitWriter) -> Option<()> {
        let rules = self.rules();
        for number in [rules.game() as usize, rules.size().width(), rules.size().height()] {
            bits.number(number as u64);
        }
        with_held!(self, Initial(initial), G => G::write(initial, bits))
    }

    pub(crate) fn read(bits: &mut BitReader) -> Option<Self> {
        let game = *GameKind::ALL.get(bits.number()? as usize)?;
        let size = Size::new(bits.number()? as usize, bits.number()? as usize)?;
        with_kind!(game, G => G::read(bits, size).map(Self::from))
    }
}
