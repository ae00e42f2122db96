//! The levels of a pack, which are played for stars: the campaign, the lessons, and players' own.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::achievements::{Achievement, Scored};
use super::free;
use super::listing::{Listing, MenuItem, Section};
use super::mode::*;
use crate::api::view::Icon;
use crate::api::{Action, LookOverride};
use crate::games::seam::{Offer, Standing, StartContext};
use crate::games::{GameKind, Outcome, Progress, Rules};
use crate::pack::{Pack, PackName, Packs};
use crate::say;
use crate::text::{Localized, Phrase, clock_face};

pub(super) const LISTING: Listing =
    Listing { menu, group: Some("levels"), ..Listing::of::<Level>("level") };

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    pack: String,
    id: String,
    number: usize,
    title: Localized,
    /// Whether each move is shown and explained beforehand.
    lesson: bool,
}

/// Level `number` of `pack`, counted from 1.
pub(super) fn of(pack: &Pack, number: usize) -> Result<Arc<dyn Mode>, Phrase> {
    let level = pack.level(number)?;
    let (id, title, lesson) = (level.id.clone(), level.title.clone(), level.lesson);
    Ok(Arc::new(Level { pack: pack.id.clone(), id, number, title, lesson }))
}

pub(super) fn series(pack: &str, is_calm: bool) -> String {
    if is_calm { format!("calm pack {pack}") } else { format!("pack {pack}") }
}

/// The most that a level has earned. Calm play has stars of its own, of which only the one for the
/// win counts outside it.
pub(crate) fn stars(world: &World, pack: &str, level: &str) -> u8 {
    let best =
        |is_calm| world.achieved.best(&series(pack, is_calm), level).map_or(0, |best| best.0);
    best(false).max(if world.config.ui.calm { best(true) } else { best(true).min(1) }) as u8
}

/// The ids of the levels that have been won.
pub(crate) fn won<'a>(world: &World<'a>, pack: &str) -> BTreeSet<&'a str> {
    [false, true]
        .into_iter()
        .flat_map(|is_calm| world.achieved.items(&series(pack, is_calm)))
        .collect()
}

pub(crate) fn all_stars(world: &World, pack: &str) -> usize {
    won(world, pack).into_iter().map(|level| usize::from(stars(world, pack, level))).sum()
}

fn menu(world: &World) -> Vec<MenuItem> {
    let item = |&game: &GameKind| {
        let pack = game.built_in_pack()?;
        let stars = all_stars(world, pack.id);
        Some(MenuItem {
            note: (stars > 0).then(|| say!("levels.stars", stars)),
            ..MenuItem::new(
                Section::MoreOf(game),
                pack.name,
                pack.icon,
                Destination::Levels(PackName::built_in(game), None),
            )
        })
    };
    GameKind::ALL.iter().filter_map(item).collect()
}

impl Level {
    fn pack_name(&self, game: GameKind) -> PackName {
        PackName { game, id: self.pack.clone() }
    }

    /// Its pack, unless that has been taken off the shelf.
    fn pack<'a>(&self, game: GameKind, packs: &'a Packs) -> Option<&'a Pack> {
        packs.get(&self.pack_name(game)).ok()
    }

    /// The level to play next, which is this one until it is won.
    fn following<'a>(&self, now: &InPlay<'a>) -> Option<(&'a Pack, usize)> {
        let pack = self.pack(now.game, now.world.packs)?;
        let step = usize::from(now.progress.standing() == Standing::Won);
        Some((pack, self.number.saturating_add(step).clamp(1, pack.last())))
    }
}

/// A win's three stars, each with what it is for, and how to earn one that is missing.
fn goals(progress: &Progress, win: Outcome) -> (Vec<(Phrase, bool)>, Option<Phrase>) {
    let marked =
        |goals: [Phrase; 3]| goals.into_iter().zip([true, win.quick, win.unaided]).collect();
    if progress.game.lesson_mistakes().is_some() {
        return (
            marked([
                say!("drill.goal-won"),
                say!("drill.goal-flawless"),
                say!("drill.goal-unaided"),
            ]),
            None,
        );
    }
    if win.calm {
        return (
            marked([
                say!("levels.goal-won"),
                say!("levels.goal-no-shuffle"),
                say!("levels.goal-no-hint"),
            ]),
            None,
        );
    }
    let quick = match progress.time_for_a_star() {
        Some(millis) => say!("levels.goal-quick", time = clock_face(millis / 1000)),
        None => say!("levels.goal-untimed"),
    };
    let advice = (!win.unaided).then(|| say!("levels.star-unaided"));
    let advice = advice.or((!win.quick).then(|| say!("levels.star-quick")));
    (marked([say!("levels.goal-won"), quick, say!("levels.goal-unaided")]), advice)
}

impl Mode for Level {
    fn title(&self, _: &Rules) -> Phrase {
        say!("levels.title", number = self.number, title = &self.title)
    }

    fn look(&self, game: GameKind, _: &Progress, packs: &Packs) -> LookOverride {
        let chapter = self.pack(game, packs).and_then(|pack| pack.chapter(self.number));
        chapter.map(|chapter| chapter.look()).unwrap_or_default()
    }

    fn begin(&self, game: GameKind, world: &World) -> Result<NewGame, Phrase> {
        let level = world.packs.get(&self.pack_name(game))?.level(self.number)?;
        let intro =
            level.intro.as_ref().and_then(|intro| level.order.rules().intro(intro.into(), true));
        let board = match (level.order.clone(), level.seed.clone()) {
            (order, Some(seed)) => BoardFrom::Seeded(order, seed),
            (order, None) => BoardFrom::Drawn(order),
        };
        Ok(NewGame { intro, ..NewGame::new(self.clone(), board) })
    }

    fn file_name_tag(&self) -> Option<String> {
        let both = format!("{:?} {:?}", self.pack, self.id);
        Some(format!("level{:08x}", crc32fast::hash(both.as_bytes())))
    }

    fn start_context(&self) -> StartContext<'static> {
        StartContext { is_guided: self.lesson, ..StartContext::default() }
    }

    fn next(&self, now: &InPlay) -> Result<Destination, Phrase> {
        match self.following(now) {
            Some((pack, number)) if number != self.number => {
                Ok(Destination::Continue(now.game, of(pack, number)?))
            }
            Some(_) => self.begin(now.game, &now.world).map(Destination::Begin),
            None => free::another(now),
        }
    }

    /// A lesson gets new positions, as the answers to these are known.
    fn restart(&self, now: &InPlay) -> Result<Destination, Phrase> {
        match self.following(now).and(now.progress.game.lesson_mistakes()) {
            Some(_) => self.begin(now.game, &now.world).map(Destination::Begin),
            None => Ok(now.same_board()),
        }
    }

    fn back(&self, now: &InPlay) -> Destination {
        if let Some(puzzle) = now.waiting_puzzle {
            return Destination::Continue(now.game, puzzle.clone());
        }
        let map = |(_, number)| Destination::Levels(self.pack_name(now.game), Some(number));
        self.following(now).map_or(Destination::Back, map)
    }

    fn ending(&self, now: &InPlay) -> Ending {
        let is_won = now.progress.standing() == Standing::Won;
        let following = self.following(now).filter(|_| is_won).map(|(_, number)| number);
        let last = now.game.built_in_pack().filter(|_| following == Some(self.number));
        let first = match (&last, following) {
            _ if is_won && let Some(offer) = now.way_to_puzzle() => offer,
            (Some(_), _) => Offer::labelled(Action::Back, Icon::Map, say!("button.map")),
            (_, Some(_)) => Offer::labelled(Action::New, Icon::Next, say!("button.next-level")),
            _ => Offer::labelled(Action::New, Icon::New, say!("button.try-again")),
        };
        let others = [Action::Restart, Action::Replay, Action::Share].map(Offer::new);
        let (goals, advice) =
            now.progress.first_win.map(|win| goals(now.progress, win)).unwrap_or_default();
        let headline = last.as_ref().map(|pack| Phrase::named("headline", pack.name));
        Ending {
            headline: headline.or(is_won.then(|| say!("headline.level"))),
            finale: last.map(|_| say!("levels.finale", levels = self.number)),
            goals,
            advice,
            ..Ending::leading_to([first].into_iter().chain(others))
        }
    }

    fn table_key(&self) -> String {
        format!("level {:?} {:?}", self.pack, self.id)
    }

    fn table_heading(&self, rules: &Rules) -> (Phrase, Vec<Phrase>) {
        (self.title(rules), vec![rules.measures(false)])
    }

    fn is_played_for_rank(&self) -> bool {
        false
    }

    fn stars(&self, outcome: Outcome) -> Option<u8> {
        outcome.stars()
    }

    fn achievement(&self, result: &Scored) -> Option<Achievement> {
        let mark = result.stars?.min(3).into();
        Some(Achievement {
            series: series(&self.pack, result.is_calm),
            item: self.id.clone(),
            mark,
        })
    }
}
