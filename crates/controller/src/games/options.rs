//! Any game's names, settings, rules and help.

use super::list::*;
use super::seam::*;
use crate::api::view::Icon;
use crate::text::Phrase;

impl GameKind {
    /// Its name on the command line, and its table in the config.
    pub fn name(self) -> &'static str {
        with_game!(self, GameKind(), G => G::NAME)
    }

    pub(crate) fn title(self) -> Phrase {
        Phrase::named("game", self.name())
    }

    pub(crate) fn icon(self) -> Icon {
        with_game!(self, GameKind(), G => G::ICON)
    }

    pub(crate) fn has_score(self) -> bool {
        with_game!(self, GameKind(), G => G::HAS_SCORE)
    }

    pub(crate) fn presets(self) -> &'static [Preset] {
        with_game!(self, GameKind(), G => G::PRESETS)
    }

    pub(crate) fn sizing_keys(self) -> &'static [&'static str] {
        with_game!(self, GameKind(), G => G::SIZING)
    }

    /// The keys that describe its board: those, and the ones that its presets set.
    pub(crate) fn board_keys(self) -> Vec<&'static str> {
        let of_presets = self.presets().iter().take(1).flat_map(|preset| preset.values);
        let others =
            of_presets.map(|&(key, _)| key).filter(|key| !self.sizing_keys().contains(key));
        self.sizing_keys().iter().copied().chain(others).collect()
    }

    /// The name and icon of each of its variants.
    pub(crate) fn variants(self) -> Vec<(&'static str, Icon)> {
        with_game!(self, GameKind(), G => G::VARIANTS.iter().map(|variant| (variant.name, variant.icon)).collect())
    }

    pub(crate) fn settings(self) -> Vec<Setting<Options>> {
        with_game!(self, GameKind(), G => {
            G::settings().into_iter().map(|setting| setting.within(G::options, G::options_mut)).collect()
        })
    }

    pub(crate) fn help(self, touch: bool) -> Vec<HelpBlock> {
        with_game!(self, GameKind(), G => G::help(touch))
    }
}

impl Options {
    /// With the values that games would really use.
    pub(crate) fn in_force(&self, chosen: &Chosen) -> Self {
        let mut all = self.clone();
        for &game in GameKind::ALL {
            with_game!(game, GameKind(), G => *G::options_mut(&mut all) = G::in_force(G::options(self), chosen));
        }
        all
    }

    pub(crate) fn rules(&self, game: GameKind, chosen: &Chosen) -> Rules {
        with_game!(game, GameKind(), G => G::rules(&G::in_force(G::options(self), chosen)).into())
    }

    pub(crate) fn suit_map(&mut self, game: GameKind) {
        with_game!(game, GameKind(), G => G::suit_map(G::options_mut(self)))
    }

    pub(crate) fn fit(&mut self, game: GameKind, key: &str) {
        with_game!(game, GameKind(), G => G::fit(G::options_mut(self), key))
    }
}

impl Rules {
    pub(crate) fn check(&self) -> Result<(), Phrase> {
        with_game!(self, Rules(rules), G => G::check(rules))
    }

    pub(crate) fn title(&self) -> Phrase {
        match self.puzzle() {
            Some(id) => id.title(self.game().name()),
            None => with_game!(self, Rules(rules), G => G::title(rules)),
        }
    }

    pub(crate) fn details(&self, dealt: bool) -> Vec<Phrase> {
        with_game!(self, Rules(rules), G => <G as Configure>::details(rules, dealt))
    }

    pub(crate) fn measures(&self, is_calm: bool) -> Phrase {
        with_game!(self, Rules(rules), G => G::measures(rules, is_calm))
    }

    pub(crate) fn size(&self) -> lianlian_core::Size {
        with_game!(self, Rules(rules), G => G::size(rules))
    }

    /// These rules as the variant `name` has them.
    pub(crate) fn varied(self, name: Option<&str>) -> Self {
        with_game!(self, Rules(rules), G => {
            let variant = G::VARIANTS.iter().find(|variant| Some(variant.name) == name);
            variant.iter().fold(rules, |rules, variant| (variant.vary)(rules)).into()
        })
    }

    /// The variant that these rules are already in.
    pub(crate) fn variant(&self) -> Option<&'static str> {
        let mut names = self.game().variants().into_iter().map(|(name, _)| name);
        names.find(|&name| self.clone().varied(Some(name)) == *self)
    }
}
