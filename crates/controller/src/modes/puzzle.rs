//! Puzzles: each game's endless ladder, and its puzzle of the day. They are played for stars.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::achievements::{Achievement, Scored};
use super::level;
use super::listing::{Listing, MenuItem, Section};
use super::mode::*;
use crate::api::view::{Icon, Tick};
use crate::api::{Action, LookOverride};
use crate::games::seam::{Offer, PuzzleId, Standing};
use crate::games::{GameKind, Initial, Outcome, Progress, Rules};
use crate::pack::{LAST_LEVEL, PackName, Packs};
use crate::say;
use crate::text::Phrase;

/// In the catalogues, for the title's item and the menu behind it.
const MENU: &str = "puzzles";
pub(super) const LISTING: Listing =
    Listing { menu, group: level::LISTING.group, ..Listing::of::<Puzzle>("puzzle") };

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Puzzle(PuzzleId);

pub(crate) fn of(id: PuzzleId) -> Arc<dyn Mode> {
    Arc::new(Puzzle(id))
}

/// The puzzle that a share code holds, which earns its stars as if it had been dealt here.
pub(crate) fn shared(id: PuzzleId, board: Initial) -> NewGame {
    NewGame::new(Puzzle(id), BoardFrom::Ready(board))
}

fn menu(world: &World) -> Vec<MenuItem> {
    let games = || GameKind::ALL.iter().copied().filter(|game| game.has_puzzles());
    let item = |sort: &str, game: GameKind, icon, leads_to| {
        MenuItem::new(Section::Within(MENU), &format!("{sort}-{}", game.name()), icon, leads_to)
    };
    let ladder = |game| {
        let stars = level::all_stars(world, &PackName::puzzles(game).id);
        MenuItem {
            note: (stars > 0).then(|| say!("levels.stars", stars)),
            ..item(MENU, game, game.icon(), Destination::NextLevel(PackName::puzzles(game)))
        }
    };
    let today = |game| {
        let puzzle = Puzzle(PuzzleId::Day(world.today));
        MenuItem {
            tick: puzzle.best(game, world).map(|_| Tick::Won),
            ..item(
                "puzzle-of-day",
                game,
                Icon::Calendar,
                Destination::Continue(game, Arc::new(puzzle)),
            )
        }
    };
    let way_in = MenuItem::new(Section::Today, MENU, Icon::Puzzle, Destination::Menu(MENU));
    [way_in].into_iter().chain(games().map(ladder)).chain(games().map(today)).collect()
}

impl Puzzle {
    /// Its place on the ladder. A file or a code may name one that the ladder lacks.
    fn number(self) -> Option<usize> {
        let PuzzleId::Number(number) = self.0 else { return None };
        Some((number as usize).clamp(1, LAST_LEVEL))
    }

    /// Its series and its item among the achievements. The ladder's are those of a pack.
    fn place(self, game: GameKind) -> (String, String) {
        match self.0 {
            PuzzleId::Number(it) => {
                (level::series(&PackName::puzzles(game).id, false), it.to_string())
            }
            PuzzleId::Day(date) => (format!("puzzle of the day {}", game.name()), date.to_string()),
        }
    }

    /// The name of the game that has earned it the most stars.
    fn best<'a>(self, game: GameKind, world: &World<'a>) -> Option<&'a str> {
        let (series, item) = self.place(game);
        Some(world.achieved.best(&series, &item)?.1)
    }
}

impl Mode for Puzzle {
    fn look(&self, game: GameKind, _: &Progress, packs: &Packs) -> LookOverride {
        let ladder = packs.get(&PackName::puzzles(game)).ok().zip(self.number());
        ladder.and_then(|(pack, number)| Some(pack.chapter(number)?.look())).unwrap_or_default()
    }

    /// A puzzle of the day that is solved shows its result, as a daily does.
    fn begin(&self, game: GameKind, world: &World) -> Result<NewGame, Phrase> {
        let seed = format!("{} {}", game.name(), self.table_key());
        Ok(NewGame {
            instead: self.best(game, world).filter(|_| self.has_one_board()).map(Into::into),
            ..NewGame::new(*self, BoardFrom::Seeded(game.puzzle_order(self.0)?, seed))
        })
    }

    fn successor(&self) -> Option<Arc<dyn Mode>> {
        let number = self.number().filter(|&number| number < LAST_LEVEL)?;
        Some(of(PuzzleId::Number(number as u32 + 1)))
    }

    fn file_name_tag(&self) -> Option<String> {
        Some(match self.0 {
            PuzzleId::Number(number) => format!("puzzle{number}"),
            PuzzleId::Day(date) => date.format("puzzleof%Y%m%d").to_string(),
        })
    }

    /// On the ladder nothing hangs on a first try, and a puzzle that is only skipped leaves no game.
    fn has_one_board(&self) -> bool {
        self.number().is_none()
    }

    fn skip(&self) -> Option<Offer> {
        Some(Offer::skip())
    }

    fn when_stuck(&self, now: &InPlay) -> Offer {
        now.lesson().map_or(Offer::skip(), |_| Offer::new(Action::Lesson))
    }

    fn warning(&self, action: Action, now: &InPlay) -> Option<(Phrase, Phrase)> {
        (now.progress.game.moves_made() > 0).then(|| match action {
            Action::New => (say!("puzzle.confirm-skip"), Offer::skip().label),
            _ => (say!("puzzle.confirm-restart"), action.label()),
        })
    }

    fn next(&self, now: &InPlay) -> Result<Destination, Phrase> {
        Ok(match self.successor() {
            Some(next) => Destination::Continue(now.game, next),
            None => Destination::NextLevel(PackName::puzzles(now.game)),
        })
    }

    fn back(&self, now: &InPlay) -> Destination {
        let step = usize::from(now.progress.standing() == Standing::Won);
        let focus = self.number().map(|number| (number + step).min(LAST_LEVEL));
        focus.map_or(Destination::Back, |_| Destination::Levels(PackName::puzzles(now.game), focus))
    }

    fn ending(&self, now: &InPlay) -> Ending {
        let [again, review, share] =
            [Action::Restart, Action::Replay, Action::Share].map(Offer::new);
        let (Standing::Won, Some(win)) = (now.progress.standing(), now.progress.first_win) else {
            // Whoever sees the board sees the button too.
            let advice = now
                .lesson()
                .map(|(_, title)| Phrase::from("").or_named(say!("puzzle.lesson", title)));
            let ending = Ending::leading_to([again, Offer::skip(), review]);
            return Ending { advice, hides_figures: true, ..ending };
        };
        let goal = |name| Phrase::named(name, now.game.name());
        let next = Offer::labelled(Action::New, Icon::Next, say!("puzzle.next"));
        Ending {
            headline: Some(say!("puzzle.headline")),
            goals: vec![
                (say!("puzzle.star-solved"), true),
                (goal("puzzle-unaided"), win.unaided),
                (goal("puzzle-flawless"), win.quick),
            ],
            advice: (!(win.unaided && win.quick)).then(|| say!("puzzle.all-stars")),
            hides_figures: true,
            ..Ending::leading_to([next, again, review, share])
        }
    }

    fn table_key(&self) -> String {
        self.file_name_tag().unwrap_or_default()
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
        let (series, item) = self.place(result.game);
        Some(Achievement { series, item, mark: result.stars?.min(3).into() })
    }
}
