//! Any game's boards: ordered, dealt and told apart.

use lianlian_core::Seed;

use super::list::*;
use super::seam::*;
use crate::api::view::Sketch;
use crate::text::Phrase;

impl Order {
    pub(crate) fn new(rules: Rules) -> Self {
        with_game!(rules, Rules(rules), G => G::order(rules).into())
    }

    pub(crate) fn rules(&self) -> Rules {
        with_game!(self, Order(order), G => order.as_ref().clone().into())
    }

    pub(crate) fn deal(self, seed: Seed) -> Result<Initial, Phrase> {
        with_game!(self, Order(order), G => G::deal(order, seed).map(Initial::from))
    }

    pub(crate) fn sketch(&self) -> Sketch {
        with_game!(self, Order(order), G => G::sketch(order))
    }

    pub(crate) fn deals_quickly(&self) -> bool {
        with_game!(self, Order(order), G => G::deals_quickly(order))
    }
}

impl Initial {
    pub(crate) fn rules(&self) -> Rules {
        with_game!(self, Initial(initial), G => initial.as_ref().clone().into())
    }

    /// Equal for equal boards. Score files hold it, so it never changes.
    pub(crate) fn fingerprint(&self) -> u32 {
        let text = with_game!(self, Initial(initial), G => G::board_text(initial));
        crc32fast::hash((text + "\n").as_bytes())
    }

    /// Equal for boards of which one gives the other away.
    pub(crate) fn seen_board_key(&self) -> String {
        let rules = self.rules();
        let mut hash = sha1_smol::Sha1::from(format!("{} {} ", rules.game().name(), rules.size()));
        hash.update(&with_game!(self, Initial(initial), G => G::seen_board_key(initial)));
        hash.digest().to_string()[..16].into()
    }
}
