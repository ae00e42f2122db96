//! How a mode makes itself known: its stored name, its tab, and its items in the menus.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use super::mode::{Destination, Mode, World};
use crate::api::view::{Icon, Tick};
use crate::games::GameKind;
use crate::text::Phrase;
use crate::work::Data;

pub(super) struct Listing {
    /// In journals and results, so it never changes.
    pub name: &'static str,
    /// Its tab in the leaderboard and the history, which its neighbour may share. Otherwise it has its game's.
    pub group: Option<&'static str>,
    pub menu: fn(&World) -> Vec<MenuItem>,
    pub read: fn(Value) -> serde_json::Result<Arc<dyn Mode>>,
    /// Gives `None` for another mode.
    pub write: fn(&dyn Any) -> Option<Value>,
}

impl Listing {
    pub(super) const fn of<M: Mode + Data>(name: &'static str) -> Self {
        Self {
            name,
            group: None,
            menu: |_| Vec::new(),
            read: |fields| Ok(Arc::new(serde_json::from_value::<M>(fields)?)),
            write: |mode| serde_json::to_value(mode.downcast_ref::<M>()?).ok(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Section {
    /// A large button on the title screen.
    Main,
    /// The row under those.
    Today,
    /// A card beside that game's boards.
    MoreOf(GameKind),
    /// In the list behind More.
    More,
    /// In the menu that [`Destination::Menu`] opens by this name.
    Within(&'static str),
}

pub(crate) struct MenuItem {
    pub section: Section,
    /// In the catalogues' `menu` and `menu-about`.
    pub name: String,
    pub icon: Icon,
    pub note: Option<Phrase>,
    pub tick: Option<Tick>,
    pub leads_to: Destination,
}

impl MenuItem {
    pub(super) fn new(section: Section, name: &str, icon: Icon, leads_to: Destination) -> Self {
        Self { section, name: name.into(), icon, note: None, tick: None, leads_to }
    }
}
