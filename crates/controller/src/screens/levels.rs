//! The level screen: a page for each chapter, and a card for each level.

use std::ops::Range;

use super::chooser::{Chooser, Entry};
use super::launch;
use super::parts::{figures, menu_buttons, tabs, turning};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Icon, ItemValue, MenuStyle, Sketch, Tone, View};
use crate::api::{Action, Cue, LookOverride};
use crate::games::seam::Stat;
use crate::games::{GameKind, Order};
use crate::jobs::Pending;
use crate::modes::{World, level};
use crate::pack::{Chapter, Pack, Proof, Prove};
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

const PER_ROW: usize = 4;
/// A longer chapter is split, as each level on a page has its picture made.
const PER_PAGE: usize = 24;

struct Levels {
    game: GameKind,
    has_locks: bool,
    title: Phrase,
    levels: Vec<Card>,
    pages: Vec<Page>,
    page: usize,
    /// Of the levels on the page.
    sketches: Vec<Sketch>,
    /// Within the page.
    chooser: Chooser,
    proving: Option<Pending<Prove>>,
}

struct Card {
    title: Phrase,
    about: Phrase,
    order: Order,
    stars: u8,
}

#[derive(Clone)]
struct Page {
    title: Phrase,
    look: LookOverride,
    levels: Range<usize>,
}

/// Reads the stars that have been won, and goes on with `then`.
fn with_levels(
    game: GameKind,
    session: &mut Session,
    then: impl FnOnce(Levels, &mut Session) -> Handled + 'static,
) -> Handled {
    Ok(Go::after(session.tally(), session, move |(achieved, problem), session| {
        let levels = Levels::new(
            session.new_games.packs.get(game)?,
            &World { achieved: &achieved, ..session.world() },
        );
        problem.into_iter().for_each(|problem| session.tell(Tone::Bad, problem));
        then(levels, session)
    }))
}

/// With the focus on level `number`, or else on the first that is not yet won.
pub(super) fn open(game: GameKind, number: Option<usize>, session: &mut Session) -> Handled {
    with_levels(game, session, move |mut levels, session| {
        number.into_iter().for_each(|number| levels.go_to(number - 1));
        let pack = session.new_games.packs.get(game)?;
        let (proof, rest) = (pack.proof.clone(), pack.rest_of_proof());
        levels.proving = rest.map(|rest| session.cx.start(rest));
        if let (Proof::Done(verdict), None) = (proof, &session.notice) {
            session.tell(Tone::Plain, verdict);
        }
        Ok(Go::Only(Box::new(levels)))
    })
}

/// Begins the first level that is not yet won.
pub(crate) fn begin_next(game: GameKind, session: &mut Session) -> Handled {
    with_levels(game, session, |levels, session| play(levels.game, levels.next_number(), session))
}

/// Level `number`, from where it was left.
pub(crate) fn play(game: GameKind, number: usize, session: &mut Session) -> Handled {
    launch::go_on(game, level::of(session.new_games.packs.get(game)?, number)?, session)
}

impl Levels {
    fn new(pack: &Pack, world: &World) -> Self {
        let (mut levels, mut pages) = (Vec::new(), Vec::<Page>::new());
        for (index, level) in pack.levels.iter().enumerate() {
            let title = say!("levels.title", number = index + 1, title = &level.title);
            let about = say!(
                "levels.about",
                title = title.clone(),
                measures = level.order.rules().measures(world.config.ui.calm)
            );
            levels.push(Card {
                title,
                about: about.then(
                    level
                        .intro
                        .as_ref()
                        .and_then(|intro| level.order.rules().intro(intro.into(), false)),
                ),
                order: level.order.clone(),
                stars: level::stars(world, &pack.id, &level.id),
            });
            match (&level.chapter, pages.last_mut()) {
                (None, Some(page)) if page.levels.len() < PER_PAGE => page.levels.end += 1,
                (None, Some(full)) => {
                    let page = Page { levels: index..index + 1, ..full.clone() };
                    pages.push(page);
                }
                (chapter, _) => pages.push(Page {
                    title: chapter.as_ref().map_or(&pack.title, |chapter| &chapter.title).into(),
                    look: chapter.as_ref().map(Chapter::look).unwrap_or_default(),
                    levels: index..index + 1,
                }),
            }
        }
        let mut screen = Self {
            game: pack.game,
            has_locks: !pack.is_open,
            title: (&pack.title).into(),
            levels,
            pages,
            page: 0,
            sketches: Vec::new(),
            chooser: Chooser::default(),
            proving: None,
        };
        screen.go_to(screen.next_number() - 1);
        screen
    }

    fn go_to(&mut self, index: usize) {
        if let Some(page) = self.pages.iter().position(|page| page.levels.contains(&index)) {
            (self.page, self.chooser.focus) = (page, index - self.pages[page].levels.start);
            let sketch = |index: usize| {
                let sketch = self.levels[index].order.sketch();
                if self.is_open(index) { sketch } else { sketch.face_down() }
            };
            self.sketches = self.pages[page].levels.clone().map(sketch).collect();
        }
    }

    /// The first level that is not yet won, or else the last.
    fn next_number(&self) -> usize {
        let unwon = self.levels.iter().position(|level| level.stars == 0);
        unwon.map_or(self.levels.len(), |index| index + 1)
    }

    fn is_open(&self, index: usize) -> bool {
        !self.has_locks
            || index == 0
            || self.levels[index].stars > 0
            || self.levels[index - 1].stars > 0
    }

    fn entries(&self) -> Vec<Entry<usize>> {
        let entry = |(place, index): (usize, usize)| {
            let Card { title, about, stars, .. } = &self.levels[index];
            Entry {
                about: Some(about.clone()),
                value: ItemValue::Stars(*stars),
                enabled: self.is_open(index),
                sketch: self.sketches.get(place).cloned(),
                beside: place % PER_ROW > 0,
                ..Entry::new(index, title.clone())
            }
        };
        self.pages[self.page].levels.clone().enumerate().map(entry).collect()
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
        let part: usize = self.levels.iter().map(|level| usize::from(level.stars)).sum();
        let stars = say!("join.out-of", part, whole = self.levels.len() * 3);
        let tab =
            tabs(session, self.pages.iter().map(|page| page.title.clone()).collect(), self.page);
        let turn = tab.as_ref().and_then(|_| turning(session, say!("button.chapter")));
        View {
            tab,
            status: figures(session, vec![Stat::new(Icon::Star, say!("figure.stars"), stars)]),
            buttons: menu_buttons(session, turn),
            ..self.chooser.view(session, self.title.clone(), MenuStyle::Cards, self.entries())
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
            if let Some(own) = &mut session.new_games.packs.own {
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
            session.cx.cues.extend((self.page != page).then_some(Cue::Scene));
            return Ok(Go::Stay);
        }
        match self.chooser.handle(&input, &self.entries()) {
            Some((index, _)) if self.is_open(index) => play(self.game, index + 1, session),
            Some((index, _)) => Err(say!("levels.locked", number = index)),
            None => input.by_default(),
        }
    }
}
