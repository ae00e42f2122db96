//! The public ways from a config straight to one game's model.

use lianlian_core::{Cell, Seed, link, mines};

use super::config::Config;
use crate::api::budgets;
use crate::games::mines::Mines;
use crate::games::seam::Configure;

impl Config {
    /// Takes the shift and border that a board file's header sets.
    pub fn set_board_headers(&mut self, file: &link::BoardFile) {
        self.games.link.rules = self.games.link.rules.clone().under_header(file);
    }

    /// How the next Link game will be dealt.
    pub fn link_recipe(&self) -> link::Recipe {
        self.in_force().games.link.rules.recipe(None)
    }

    /// How the next Mines game will be dealt.
    pub fn mines_recipe(&self) -> mines::Recipe {
        Mines::rules(&self.games.mines).recipe()
    }

    /// The mines that the next Mines game would get, at the grade that is set.
    #[doc(hidden)]
    pub fn deal_mines(&self, first: Cell, seed: Seed) -> Result<mines::Layout, mines::Error> {
        Mines::rules(&self.games.mines).lay(first, seed, &mut budgets::mines_deal())
    }
}
