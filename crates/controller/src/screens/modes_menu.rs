//! The modes' items, for the screens that list some of them.

use super::chooser::Entry;
use crate::api::Shelf;
use crate::api::view::{Icon, ItemValue};
use crate::formats::achievements::Tally;
use crate::formats::records_query::RecordsQuery;
use crate::jobs::Pending;
use crate::modes::achievements::Achievements;
use crate::modes::{self, Destination, MenuItem, Section, World};
use crate::session::Session;
use crate::text::Phrase;

/// What the items' notes and ticks are made from.
#[derive(Default)]
pub(super) struct ModesMenu {
    unfinished: Vec<String>,
    achieved: Achievements,
    tallying: Option<Pending<RecordsQuery<Tally>>>,
}

/// An item whose words are in the catalogues' `menu` and `menu-about`.
pub(super) fn entry<T>(choice: T, icon: Icon, name: &str) -> Entry<T> {
    Entry {
        about: Some(Phrase::named("menu-about", name)),
        ..Entry::command(choice, icon, Phrase::named("menu", name))
    }
}

impl ModesMenu {
    /// Looks at what is stored, as another screen may have added to it.
    pub(super) fn refresh(&mut self, session: &mut Session) {
        self.unfinished = session.list(Shelf::Unfinished);
        let tally = session.tally();
        self.tallying = Some(session.cx.start(tally));
    }

    pub(super) fn collect(&mut self) {
        if let Some(Ok((achieved, _))) = Pending::collect(&mut self.tallying) {
            self.achieved = achieved;
        }
    }

    fn items(&self, session: &Session) -> Vec<MenuItem> {
        let Self { achieved, unfinished, .. } = self;
        modes::menu(&World { achieved, unfinished, ..session.world() })
    }

    /// `choice` makes the screen's own from an item's place among all.
    pub(super) fn entries<T>(
        &self,
        section: Section,
        choice: fn(usize) -> T,
        session: &Session,
    ) -> Vec<Entry<T>> {
        let items = self.items(session).into_iter().enumerate();
        let to_entry = |(index, item): (usize, MenuItem)| Entry {
            note: item.note,
            value: item.tick.map_or(ItemValue::None, ItemValue::Tick),
            ..entry(choice(index), item.icon, &item.name)
        };
        items.filter(|(_, item)| item.section == section).map(to_entry).collect()
    }

    pub(super) fn destination(&self, index: usize, session: &Session) -> Destination {
        self.items(session).swap_remove(index).leads_to
    }
}
