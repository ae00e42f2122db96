//! Free play: a fresh board as the settings or a card describe it, perhaps in a variant.

use serde::{Deserialize, Serialize};

use super::listing::{Listing, MenuItem, Section};
use super::mode::*;
use crate::games::{GameKind, Order, Rules};
use crate::text::Phrase;

pub(super) const LISTING: Listing = Listing { menu, ..Listing::of::<Free>("dealt") };

#[derive(Debug, Serialize, Deserialize)]
struct Free {}

fn menu(world: &World) -> Vec<MenuItem> {
    let of_game = |&game: &GameKind| {
        game.variants().into_iter().map(move |(name, icon)| {
            MenuItem::new(
                Section::MoreOf(game),
                name,
                icon,
                Destination::Begin(configured(game, Some(name), world)),
            )
        })
    };
    GameKind::ALL.iter().flat_map(of_game).collect()
}

fn deal(rules: Rules, variant: Option<&'static str>) -> NewGame {
    let board = BoardFrom::Drawn(Order::new(rules));
    NewGame { variant, ..NewGame::new(Free {}, board) }
}

/// A game on the board in force.
pub(crate) fn configured(game: GameKind, variant: Option<&'static str>, world: &World) -> NewGame {
    deal(world.config.rules(game).varied(variant), variant)
}

/// Another board like the last that was dealt, unless the settings have been changed since.
pub(super) fn another(now: &InPlay) -> Result<Destination, Phrase> {
    let LastDeal { rules, variant } = now.world.last_deal;
    Ok(Destination::Begin(match rules.clone().filter(|rules| rules.game() == now.game) {
        Some(rules) => deal(rules, *variant),
        None => configured(now.game, *variant, &now.world),
    }))
}

impl Mode for Free {
    fn next(&self, now: &InPlay) -> Result<Destination, Phrase> {
        another(now)
    }

    fn table_key(&self) -> String {
        "dealt".into()
    }
}
