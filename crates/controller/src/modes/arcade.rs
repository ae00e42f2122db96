//! The arcade: one run through every stage of a game. It is over for good when it ends.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::achievements::{Achievement, Scored};
use super::listing::{Listing, MenuItem, Section};
use super::mode::*;
use crate::api::view::Icon;
use crate::api::{Action, LookOverride, Scenery, TileSet};
use crate::games::seam::{Intent, Offer, Standing, StartContext};
use crate::games::{GameKind, Progress, Rules};
use crate::pack::Packs;
use crate::say;
use crate::text::Phrase;

const NAME: &str = "arcade";
pub(super) const LISTING: Listing =
    Listing { menu, group: Some(NAME), ..Listing::of::<Arcade>(NAME) };

/// The sceneries that a run passes through, three stages each.
const JOURNEY: [Scenery; 5] =
    [Scenery::Meadow, Scenery::Bamboo, Scenery::River, Scenery::Town, Scenery::Summit];

#[derive(Debug, Serialize, Deserialize)]
struct Arcade {}

pub(crate) fn of(game: GameKind) -> Destination {
    Destination::Continue(game, Arc::new(Arcade {}))
}

fn menu(world: &World) -> Vec<MenuItem> {
    let has_run = world.unfinished.iter().any(|name| name.contains(NAME));
    let item = |&game: &GameKind| {
        let best = world.achieved.best(NAME, game.name());
        let best = best.map(|(stage, _)| say!("arcade.best", stage));
        game.first_stage().map(|_| MenuItem {
            note: has_run.then(|| say!("arcade.under-way")).or(best),
            ..MenuItem::new(Section::MoreOf(game), NAME, Icon::Arcade, of(game))
        })
    };
    GameKind::ALL.iter().filter_map(item).collect()
}

fn stage(progress: &Progress) -> usize {
    progress.game.stage().unwrap_or(1)
}

impl Mode for Arcade {
    fn title(&self, _: &Rules) -> Phrase {
        say!("menu.arcade")
    }

    fn title_in_play(&self, _: &Rules, progress: &Progress) -> Phrase {
        say!("arcade.title", stage = stage(progress))
    }

    fn look(&self, _: GameKind, progress: &Progress, _: &Packs) -> LookOverride {
        let scenery = JOURNEY[(stage(progress) - 1) / 3 % JOURNEY.len()];
        LookOverride { scenery, tiles: TileSet::built_in("animals"), first_face: 0 }
    }

    fn begin(&self, game: GameKind, _: &World) -> Result<NewGame, Phrase> {
        let first = BoardFrom::Drawn(game.first_stage().ok_or(say!("arcade.no-run"))?);
        Ok(NewGame { intro: Some(say!("arcade.intro")), ..NewGame::new(Self {}, first) })
    }

    fn file_name_tag(&self) -> Option<String> {
        Some(NAME.into())
    }

    fn start_context(&self) -> StartContext<'static> {
        StartContext { is_run: true, ..StartContext::default() }
    }

    fn refusal(&self, _: Intent, progress: &Progress) -> Option<Phrase> {
        progress.standing().is_over().then(|| say!("play.over"))
    }

    fn warning(&self, _: Action, now: &InPlay) -> Option<(Phrase, Phrase)> {
        let has_come_far = stage(now.progress) > 1 || now.progress.standing().is_success();
        has_come_far.then(|| (say!("arcade.confirm-new"), say!("button.new-run")))
    }

    fn next(&self, now: &InPlay) -> Result<Destination, Phrase> {
        self.begin(now.game, &now.world).map(Destination::Begin)
    }

    fn restart(&self, now: &InPlay) -> Result<Destination, Phrase> {
        Ok(Destination::Retry(now.start.clone()))
    }

    fn ending(&self, now: &InPlay) -> Ending {
        let is_won = now.progress.standing() == Standing::Won;
        let again = Offer::labelled(Action::New, Icon::New, say!("button.new-run"));
        Ending {
            headline: is_won.then(|| say!("headline.arcade")),
            finale: is_won.then(|| say!("arcade.finale")),
            ..Ending::leading_to([again, Offer::new(Action::Replay)])
        }
    }

    fn table_key(&self) -> String {
        NAME.into()
    }

    fn table_heading(&self, rules: &Rules) -> (Phrase, Vec<Phrase>) {
        (self.title(rules), vec![say!("menu-about.arcade")])
    }

    fn achievement(&self, result: &Scored) -> Option<Achievement> {
        Some(Achievement {
            series: NAME.into(),
            item: result.game.name().into(),
            mark: result.stage?,
        })
    }
}
