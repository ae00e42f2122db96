//! The level screen: a page for each chapter, and a card for each level.

use std::collections::HashMap;
use std::ops::Range;

use super::chooser::{Chooser, Entry};
use super::launch;
use super::parts::{figures, menu_buttons, tabs, turning};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Icon, ItemValue, MenuStyle, Sketch, Tone, View};
use crate::api::{Action, Cue, LookOverride};
use crate::games::GameKind;
use crate::games::seam::Stat;
use crate::jobs::Pending;
use crate::modes::{self, World, level};
use crate::pack::{CHAPTER_LENGTH, Pack, PackName, Proof, Prove};
use crate::say;
use crate::session::Session;
use crate::sort::Sort as _;
use crate::text::Phrase;

const PER_ROW: usize = 4;
/// A longer chapter is split, as each level on a page has its picture made.
const PER_PAGE: usize = 24;

struct Levels {
    pack: Pack,
    is_calm: bool,
    /// By the level's id.
    stars: HashMap<String, u8>,
    pages: Vec<Page>,
    page: usize,
    /// Of the levels on the page.
    cards: Vec<Card>,
    /// Within the page.
    chooser: Chooser,
    proving: Option<Pending<Prove>>,
}

struct Card {
    title: Phrase,
    about: Phrase,
    /// A puzzle is not dealt for its card, and a picture would be taken for its board.
    sketch: Option<Sketch>,
}

#[derive(Clone)]
struct Page {
    title: Phrase,
    look: LookOverride,
    levels: Range<usize>,
}

/// Reads the stars that have been won, and goes on with `then`.
fn with_levels(
    pack: PackName,
    session: &mut Session,
    then: impl FnOnce(Levels, &mut Session) -> Handled + 'static,
) -> Handled {
    Ok(Go::after(session.tally(), session, move |(achieved, problem), session| {
        let levels = Levels::new(
            session.new_games.packs.get(&pack)?,
            &World { achieved: &achieved, ..session.world() },
        );
        problem.into_iter().for_each(|problem| session.tell(Tone::Bad, problem));
        then(levels, session)
    }))
}

/// With the focus on level `number`, or else on the first that is not yet won.
pub(super) fn open(pack: PackName, number: Option<usize>, session: &mut Session) -> Handled {
    with_levels(pack, session, move |mut levels, session| {
        levels.show(number.unwrap_or_else(|| levels.next_number()));
        let (proof, rest) = (levels.pack.proof.clone(), levels.pack.rest_of_proof());
        levels.proving = rest.map(|rest| session.cx.start(rest));
        if let (Proof::Done(verdict), None) = (proof, &session.notice) {
            session.tell(Tone::Plain, verdict);
        }
        Ok(Go::Only(Box::new(levels)))
    })
}

/// Begins the first level that is not yet won.
pub(crate) fn begin_next(pack: PackName, session: &mut Session) -> Handled {
    with_levels(pack, session, |levels, session| {
        play(levels.pack.name(), levels.next_number(), session)
    })
}

/// Level `number`, from where it was left.
pub(crate) fn play(pack: PackName, number: usize, session: &mut Session) -> Handled {
    launch::go_on(pack.game, modes::of_level(session.new_games.packs.get(&pack)?, number)?, session)
}

/// The puzzle that a link ending in `puzzle=mines-100` names. Gives `None` for any other text.
pub(crate) fn follow_link(text: &str, session: &mut Session) -> Option<Handled> {
    let named = text.rsplit('#').next()?.trim().strip_prefix("puzzle=")?;
    let of_game = |&game: &GameKind| {
        let number = named.strip_prefix(game.name())?.strip_prefix('-')?.parse().ok()?;
        Some((PackName::puzzles(game), number))
    };
    let found = GameKind::ALL.iter().find_map(of_game).ok_or(say!("puzzle.bad-link", named));
    Some(found.and_then(|(pack, number)| play(pack, number, session)))
}

impl Page {
    fn of(pack: &Pack, levels: Range<usize>) -> Self {
        let chapter = pack.chapter(levels.start + 1);
        let title = chapter.as_ref().map_or(&pack.title, |chapter| &chapter.title).into();
        Self { title, look: chapter.map(|chapter| chapter.look()).unwrap_or_default(), levels }
    }
}

impl Levels {
    fn new(pack: &Pack, world: &World) -> Self {
        let mut pages = Vec::<Page>::new();
        for (index, level) in pack.levels.iter().enumerate() {
            match (&level.chapter, pages.last_mut()) {
                (None, Some(page)) if page.levels.len() < PER_PAGE => page.levels.end += 1,
                (None, Some(full)) => {
                    let page = Page { levels: index..index + 1, ..full.clone() };
                    pages.push(page);
                }
                _ => pages.push(Page::of(pack, index..index + 1)),
            }
        }
        let won = level::won(world, &pack.id).into_iter();
        let stars = won.map(|id| (id.into(), level::stars(world, &pack.id, id))).collect();
        let (page, cards, chooser, proving) = Default::default();
        Self {
            pack: pack.clone(),
            is_calm: world.config.ui.calm,
            stars,
            pages,
            page,
            cards,
            chooser,
            proving,
        }
    }

    /// Goes to level `number`. Of the endless chapters it lists the first, that level's, and each with a level
    /// that is open by a win. Where all are open, it lists those on either side too.
    fn show(&mut self, number: usize) {
        if self.pack.is_endless {
            let designed = self.pack.levels.len();
            let won = self.stars.keys().filter_map(|id| id.parse::<usize>().ok());
            let reach = if self.pack.is_open { CHAPTER_LENGTH } else { 0 };
            let indices = won.flat_map(|number| [number.saturating_sub(1), number]).chain([
                designed,
                (number - 1).saturating_sub(reach),
                number - 1,
                number - 1 + reach,
            ]);
            let endless = indices.filter(|index| (designed..self.pack.last()).contains(index));
            let mut starts =
                Vec::from_iter(endless.map(|index| index - (index - designed) % CHAPTER_LENGTH));
            starts.order_by(Ord::cmp);
            starts.dedup();
            self.cards.clear();
            self.pages.retain(|page| page.levels.start < designed);
            self.pages.extend(
                starts.into_iter().map(|start| Page::of(&self.pack, start..start + CHAPTER_LENGTH)),
            );
        }
        self.go_to(number - 1);
    }

    fn go_to(&mut self, index: usize) {
        let Some(page) = self.pages.iter().position(|page| page.levels.contains(&index)) else {
            return;
        };
        self.chooser.focus = index - self.pages[page].levels.start;
        if std::mem::replace(&mut self.page, page) != page || self.cards.is_empty() {
            self.cards =
                self.pages[page].levels.clone().filter_map(|index| self.card(index)).collect();
        }
    }

    fn card(&self, index: usize) -> Option<Card> {
        let level = self.pack.level(index + 1).ok()?;
        let rules = level.order.rules();
        let title = say!("levels.title", number = index + 1, title = &level.title);
        let about =
            say!("levels.about", title = title.clone(), measures = rules.measures(self.is_calm));
        let intro = level.intro.as_ref().and_then(|intro| rules.intro(intro.into(), false));
        let sketch = (!self.pack.is_puzzles).then(|| level.order.sketch());
        let sketch = sketch.map(|it| if self.is_open(index) { it } else { it.face_down() });
        Some(Card { title, about: about.then(intro), sketch })
    }

    fn stars(&self, index: usize) -> u8 {
        self.stars.get(&self.pack.level_id(index + 1)).copied().unwrap_or(0)
    }

    /// The first level that is not yet won, or else the last. A puzzle counts as skipped once one of
    /// the next few is solved.
    fn next_number(&self) -> usize {
        let reach = if self.pack.is_puzzles { CHAPTER_LENGTH } else { 1 };
        (0..self.pack.last())
            .find(|&index| (index..index + reach).all(|it| self.stars(it) == 0))
            .map_or(self.pack.last(), |index| index + 1)
    }

    fn is_open(&self, index: usize) -> bool {
        self.pack.is_open
            || index == 0
            || self.pack.levels.get(index).is_some_and(|level| level.is_open)
            || self.stars(index) > 0
            || self.stars(index - 1) > 0
    }

    fn entries(&self) -> Vec<Entry<usize>> {
        let entry = |(place, (index, card)): (usize, (usize, &Card))| Entry {
            about: Some(card.about.clone()),
            value: ItemValue::Stars(self.stars(index)),
            enabled: self.is_open(index),
            sketch: card.sketch.clone(),
            icon: card.sketch.is_none().then_some(Icon::Puzzle),
            beside: place % PER_ROW > 0,
            ..Entry::new(index, card.title.clone())
        };
        self.pages[self.page].levels.clone().zip(&self.cards).enumerate().map(entry).collect()
    }

    /// The level that `input` leads to, where that is not the menu's own business. Left and right
    /// follow the journey, from row to row and from chapter to chapter.
    fn reached(&self, input: &Input) -> Option<usize> {
        let at = self.pages[self.page].levels.start + self.chooser.focus;
        match input {
            Input::Action(Action::Left) => at.checked_sub(1),
            Input::Action(Action::Right) => Some(at + 1),
            _ => Some(self.pages[input.tab(self.page, self.pages.len())?].levels.start),
        }
    }
}

impl Screen for Levels {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let listed = self.pages.iter().flat_map(|page| page.levels.clone());
        let part: usize = listed.clone().map(|index| usize::from(self.stars(index))).sum();
        let stars = say!("join.out-of", part, whole = listed.count() * 3);
        let tab =
            tabs(session, self.pages.iter().map(|page| page.title.clone()).collect(), self.page);
        let turn = tab.as_ref().and_then(|_| turning(session, say!("button.chapter")));
        View {
            tab,
            status: figures(session, vec![Stat::new(Icon::Star, say!("figure.stars"), stars)]),
            buttons: menu_buttons(session, turn),
            ..self.chooser.view(
                session,
                (&self.pack.title).into(),
                MenuStyle::Cards,
                self.entries(),
            )
        }
    }

    fn look_override(&self, _: &Session) -> Option<LookOverride> {
        Some(self.pages[self.page].look)
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if let Some(found) = Pending::collect(&mut self.proving) {
            let (tone, verdict) = found
                .flatten()
                .map_or_else(|problem| (Tone::Bad, problem), |verdict| (Tone::Plain, verdict));
            if let Some(own) = &mut session.new_games.packs.opened {
                own.proof = Proof::Done(verdict.clone());
            }
            session.tell(tone, verdict);
        }
        if input == Input::Tick {
            return Ok(Go::Stay);
        }
        if let Some(index) = self.reached(&input) {
            let page = self.page;
            self.go_to(index);
            if self.page != page {
                session.cx.cues.push(Cue::Scene);
                if self.pack.is_puzzles {
                    self.show(index + 1);
                }
            }
            return Ok(Go::Stay);
        }
        match self.chooser.handle(&input, &self.entries()) {
            Some((index, _)) if self.is_open(index) => play(self.pack.name(), index + 1, session),
            Some((index, _)) => Err(say!("levels.locked", number = index)),
            None => input.by_default(),
        }
    }
}
