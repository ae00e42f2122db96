//! Any game's names, settings, rules and help.

use super::list::{GameKind, Listed, Options, Rules, with_held, with_kind};
use super::seam::{Chosen, Configure, Deal, Game, Help, HelpBlock, Preset, Setting};
use crate::api::view::Icon;
use crate::text::Phrase;

impl GameKind {
    /// Its name on the command line, and its table in the config.
    pub fn name(self) -> &'static str {
        with_kind!(self, G => G::NAME)
    }

    pub(crate) fn title(self) -> Phrase {
        Phrase::named("game", self.name())
    }

    pub(crate) fn icon(self) -> Icon {
        with_kind!(self, G => G::ICON)
    }

    pub(crate) fn has_score(self) -> bool {
        with_kind!(self, G => G::HAS_SCORE)
    }

    pub(crate) fn presets(self) -> &'static [Preset] {
        with_kind!(self, G => G::PRESETS)
    }

    pub(crate) fn sizing_keys(self) -> &'static [&'static str] {
        with_kind!(self, G => G::SIZING)
    }

    /// The name and icon of each of its modes.
    pub(crate) fn modes(self) -> Vec<(&'static str, Icon)> {
        with_kind!(self, G => G::MODES.iter().map(|mode| (mode.name, mode.icon)).collect())
    }

    pub(crate) fn settings(self) -> Vec<Setting<Options>> {
        with_kind!(self, G => {
            G::settings().into_iter().map(|setting| setting.within(G::options, G::options_mut)).collect()
        })
    }

    pub(crate) fn help(self, touch: bool) -> Vec<HelpBlock> {
        with_kind!(self, G => G::help(touch))
    }
}

impl Options {
    /// With the values that games would really use.
    pub(crate) fn in_force(&self, chosen: &Chosen) -> Self {
        let mut all = self.clone();
        for &game in GameKind::ALL {
            with_kind!(game, G => *G::options_mut(&mut all) = G::in_force(G::options(self), chosen));
        }
        all
    }

    pub(crate) fn rules(&self, game: GameKind, chosen: &Chosen) -> Rules {
        with_kind!(game, G => G::rules(&G::in_force(G::options(self), chosen)).into())
    }

    pub(crate) fn is_live(&self, game: GameKind) -> bool {
        with_kind!(game, G => G::is_live(G::options(self)))
    }

    pub(crate) fn fit(&mut self, game: GameKind, key: &str) {
        with_kind!(game, G => G::fit(G::options_mut(self), key))
    }
}

impl Rules {
    pub(crate) fn check(&self) -> Result<(), Phrase> {
        with_held!(self, Rules(rules), G => G::check(rules))
    }

    pub(crate) fn title(&self) -> Phrase {
        with_held!(self, Rules(rules), G => G::title(rules))
    }

    pub(crate) fn details(&self, dealt: bool) -> Vec<Phrase> {
        with_held!(self, Rules(rules), G => G::details(rules, dealt))
    }

    pub(crate) fn measures(&self) -> Phrase {
        with_held!(self, Rules(rules), G => G::measures(rules))
    }

    pub(crate) fn tiles(&self) -> Option<&'static str> {
        with_held!(self, Rules(rules), G => G::tiles(rules))
    }

    pub(crate) fn size(&self) -> lianlian_core::Size {
        with_held!(self, Rules(rules), G => <G as Deal>::size(rules))
    }

    pub(crate) fn intro(&self, intro: Phrase) -> Phrase {
        with_held!(self, Rules(rules), G => G::intro(rules, intro))
    }

    /// These rules as the mode `name` varies them.
    pub(crate) fn in_mode(self, name: Option<&str>) -> Self {
        with_held!(self, Rules(rules), G => {
            let mode = G::MODES.iter().find(|mode| Some(mode.name) == name);
            mode.iter().fold(rules, |rules, mode| (mode.vary)(rules)).into()
        })
    }

    /// The mode that these rules are already in.
    pub(crate) fn mode(&self) -> Option<&'static str> {
        let mut names = self.game().modes().into_iter().map(|(name, _)| name);
        names.find(|&name| self.clone().in_mode(Some(name)) == *self)
    }
}
