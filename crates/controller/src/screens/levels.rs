//! The level screen.

use std::collections::HashMap;

use super::chooser::{Chooser, Entry};
use super::launch;
use super::parts::{buttons, figures};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::Action;
use crate::api::view::{Icon, ItemValue, MenuStyle, Tone, View};
use crate::formats::leaderboard::Stars;
use crate::formats::pack::{Pack, Proof, Prove};
use crate::games::seam::{Offer, Stat};
use crate::jobs::Pending;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

const PER_ROW: usize = 8;

struct Levels {
    chooser: Chooser,
    title: Phrase,
    /// Each level's description and stars.
    levels: Vec<(Phrase, u8)>,
    proving: Option<Pending<Prove>>,
}

/// Reads the stars that have been won, and goes on with `then`.
fn with_levels(session: &mut Session, then: fn(Levels, &mut Session) -> Handled) -> Handled {
    let pack = session.dealer.pack()?.id.clone();
    Ok(Go::after(session.cx.consult(Stars { pack }), session, move |(stars, problem), session| {
        let levels = Levels::new(session.dealer.pack()?, &stars);
        problem.into_iter().for_each(|problem| session.tell(Tone::Bad, problem));
        then(levels, session)
    }))
}

pub(crate) fn open(session: &mut Session) -> Handled {
    with_levels(session, |mut levels, session| {
        let pack = session.dealer.pack()?;
        let (proof, rest) = (pack.proof.clone(), pack.rest_of_proof());
        levels.proving = rest.map(|rest| session.cx.start(rest));
        if let (Proof::Done(verdict), None) = (proof, &session.notice) {
            session.tell(Tone::Plain, verdict);
        }
        Ok(Go::Only(Box::new(levels)))
    })
}

/// Begins the first level that is not yet won.
pub(crate) fn begin_next(session: &mut Session) -> Handled {
    with_levels(session, |levels, session| launch::level(levels.next_number(), session))
}

impl Levels {
    fn new(pack: &Pack, stars: &HashMap<String, u8>) -> Self {
        let levels = (1usize..).zip(&pack.levels).map(|(number, level)| {
            let (title, size) =
                (say!("levels.title", number, title = &level.title), level.order.rules().size());
            let about = say!("levels.about", title, width = size.width(), height = size.height());
            (
                about.then(level.intro.as_ref().map(Phrase::from)),
                stars.get(&level.id).copied().unwrap_or(0),
            )
        });
        let (chooser, title) = (Chooser::default(), (&pack.title).into());
        let mut screen = Self { chooser, title, levels: levels.collect(), proving: None };
        screen.chooser.focus = screen.next_number() - 1;
        screen
    }

    /// The first level that is not yet won, or else the last.
    fn next_number(&self) -> usize {
        self.levels
            .iter()
            .position(|level| level.1 == 0)
            .map_or(self.levels.len(), |index| index + 1)
    }

    fn is_open(&self, index: usize) -> bool {
        index == 0 || self.levels[index].1 > 0 || self.levels[index - 1].1 > 0
    }

    fn entries(&self) -> Vec<Entry<usize>> {
        let entry = |(index, (about, stars)): (usize, &(Phrase, u8))| Entry {
            about: Some(about.clone()),
            value: ItemValue::Stars(*stars),
            enabled: self.is_open(index),
            beside: index % PER_ROW > 0,
            ..Entry::new(index, (index + 1).into())
        };
        self.levels.iter().enumerate().map(entry).collect()
    }
}

impl Screen for Levels {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let stars: usize = self.levels.iter().map(|level| usize::from(level.1)).sum();
        let stars = Stat::new(
            Icon::Star,
            say!("figure.stars"),
            format!("{stars}/{}", self.levels.len() * 3),
        );
        View {
            status: figures(session, vec![stars]),
            buttons: buttons(session, [Action::Pick, Action::Help, Action::Back].map(Offer::new)),
            ..self.chooser.view(session, self.title.clone(), MenuStyle::Cards, self.entries())
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if let Some(found) = Pending::collect(&mut self.proving) {
            let (tone, verdict) = found
                .flatten()
                .map_or_else(|problem| (Tone::Bad, problem), |verdict| (Tone::Plain, verdict));
            session.dealer.pack()?.proof = Proof::Done(verdict.clone());
            session.tell(tone, verdict);
        }
        if input == Input::Tick {
            return Ok(Go::Stay);
        }
        match self.chooser.handle(&input, &self.entries()) {
            Some((index, _)) if self.is_open(index) => launch::level(index + 1, session),
            Some((index, _)) => Err(say!("levels.locked", number = index)),
            None => input.by_default(),
        }
    }
}
