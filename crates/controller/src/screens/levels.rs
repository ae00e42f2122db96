//! The level screen.

use super::chooser::{Chooser, Entry};
use super::{Go, Input, Screen, buttons, figures};
use crate::app::App;
use crate::game::{Offer, Stat};
use crate::view::{Icon, ItemValue, MenuStyle, Tone, View};
use crate::{Action, Phrase, Records, say};

const PER_ROW: usize = 8;

#[derive(Default)]
pub(crate) struct Levels {
    chooser: Chooser,
    title: Option<Phrase>,
    /// Each level's description and stars.
    levels: Vec<(Phrase, u8)>,
}

impl Levels {
    pub(crate) fn new(app: &mut App) -> Result<Self, Phrase> {
        let records = Records::read(&*app.cx.store);
        let pack = app.pack()?;
        let stars = records.stars(&pack.id);
        let levels = (1usize..).zip(&pack.levels).map(|(number, level)| {
            let title = say!("levels.title", number, title = &level.title);
            let about =
                say!("levels.about", title, width = level.rules.width, height = level.rules.height);
            (
                about.then(level.intro.as_ref().map(Phrase::from)),
                stars.get(&level.id).copied().unwrap_or(0),
            )
        });
        let mut screen = Self {
            chooser: Chooser::default(),
            title: Some((&pack.title).into()),
            levels: levels.collect(),
        };
        screen.chooser.focus = screen.next_number() - 1;
        match (records.problems().first(), pack.verdict.clone()) {
            (Some(problem), _) => app.tell(Tone::Bad, problem.clone()),
            (None, Some(verdict)) => app.tell(Tone::Plain, verdict),
            (None, None) => {}
        }
        Ok(screen)
    }

    /// The first level that is not yet won, or else the last.
    pub(crate) fn next_number(&self) -> usize {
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
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let stars: usize = self.levels.iter().map(|level| usize::from(level.1)).sum();
        let stars = Stat::new(
            Icon::Star,
            say!("figure.stars"),
            format!("{stars}/{}", self.levels.len() * 3),
        );
        let title = self.title.clone().unwrap_or(say!("menu.campaign"));
        View {
            status: figures(app, vec![stars]),
            buttons: buttons(app, [Action::Pick, Action::Help, Action::Back].map(Offer::new)),
            ..self.chooser.view(app, title, MenuStyle::Cards, self.entries())
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        match self.chooser.handle(&input, &self.entries()) {
            Some((index, _)) if self.is_open(index) => {
                app.begin_level(index + 1).map(|()| Go::Play)
            }
            Some((index, _)) => Err(say!("levels.locked", number = index)),
            None => input.by_default(app),
        }
    }

    fn uncover(&mut self, app: &mut App) {
        match Self::new(app) {
            Ok(fresh) => *self = fresh,
            Err(problem) => app.tell(Tone::Bad, problem),
        }
    }
}
