//! The shelf of the packs that the player has opened, with their stars.

use super::chooser::{Chooser, Entry};
use super::levels;
use super::parts::menu_buttons;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::Action;
use crate::api::view::{ItemValue, MenuStyle, Tone, View};
use crate::games::seam::Offer;
use crate::modes::achievements::Achievements;
use crate::modes::{World, level};
use crate::pack::Pack;
use crate::say;
use crate::session::Session;

pub(super) struct PackShelf {
    achieved: Achievements,
    chooser: Chooser,
}

/// Makes `pack` one of the player's, and shows its levels.
pub(super) fn open_pack(pack: Pack, session: &mut Session) -> Handled {
    let id = session.adopt_pack(pack);
    levels::open(id, None, session)
}

impl PackShelf {
    pub(super) fn open(session: &mut Session) -> Handled {
        Ok(Go::after(session.tally(), session, |(achieved, problem), session| {
            problem.into_iter().for_each(|problem| session.tell(Tone::Bad, problem));
            Ok(Go::open(Self { achieved, chooser: Chooser::default() }))
        }))
    }

    fn entries<'a>(&self, session: &'a Session) -> Vec<Entry<&'a Pack>> {
        let world = World { achieved: &self.achieved, ..session.world() };
        let entry = |pack: &'a Pack| {
            let (part, whole) = (level::all_stars(&world, &pack.id), 3 * pack.levels.len());
            Entry {
                value: ItemValue::Text(session.text(say!("packs.stars", part, whole))),
                ..Entry::command(pack, pack.game.icon(), (&pack.title).into())
            }
        };
        session.new_games.packs.shelved().map(entry).collect()
    }
}

impl Screen for PackShelf {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        View {
            buttons: menu_buttons(session, Some(Offer::new(Action::Delete))),
            ..self.chooser.view(session, say!("menu.packs"), MenuStyle::List, self.entries(session))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let entries = self.entries(session);
        let is_chosen = self.chooser.handle(&input, &entries).is_some();
        let Some(Entry { choice: pack, label, .. }) = entries.get(self.chooser.focus) else {
            return Ok(Go::Back);
        };
        match input {
            _ if is_chosen => levels::open(pack.name(), None, session),
            Input::Action(Action::Delete) => Ok(Go::ask(
                say!("packs.confirm-remove", title = label.clone()),
                say!("packs.remove"),
                Action::Delete,
            )),
            Input::Confirmed(Action::Delete) => {
                let id = pack.id.clone();
                session.remove_pack(&id);
                Ok(Go::Stay)
            }
            _ => input.by_default(),
        }
    }
}
