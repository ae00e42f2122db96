//! Keeps a browser's progress safe: by installing the page, or by a link that carries it elsewhere.

use super::parts::buttons;
use super::screen::{Go, Handled, Input, Question, Screen};
use super::transfer;
use crate::api::view::{Block, Body, Icon, View};
use crate::api::{Action, Cue, Shelf, Storage};
use crate::formats::backup::{Backup, Extent};
use crate::formats::progress_link;
use crate::games::seam::Offer;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

/// Finished games come along up to this many, if the link stays this short. Apps cut longer ones.
const MOST_REPLAYS: usize = 100;
const LONGEST_WITH_REPLAYS: usize = 32_000;

pub(super) struct KeepProgress {
    link: String,
    extent: Extent,
    left_out: Vec<Phrase>,
}

/// Whether there is something to lose, and a way to keep it.
pub(super) fn is_advised(session: &Session) -> bool {
    matches!(session.cx.device.storage, Storage::Installable | Storage::Expiring | Storage::InApp)
        && !session.cx.library.store().is_empty(Shelf::Scores)
}

/// Takes in the export that a link holds. A link may be anybody's, so it asks before it mixes that
/// with what is here.
pub(crate) fn receive(export: Vec<u8>, session: &mut Session) -> Handled {
    let import =
        |session: &mut Session| transfer::import(export, session.text(say!("keep.link")), session);
    let store = session.cx.library.store();
    if [Shelf::Scores, Shelf::Unfinished].into_iter().all(|shelf| store.is_empty(shelf)) {
        return import(session);
    }
    let (text, yes) = (say!("keep.confirm"), say!("keep.add"));
    Ok(Go::Ask(Question { text, yes, action: Action::Pick, then: Some(Box::new(import)) }))
}

impl KeepProgress {
    pub(super) fn open(session: &Session) -> Handled {
        let site = session.cx.device.site.as_deref().unwrap_or_default();
        let holding = |extent| {
            let Backup { content, left_out } = session.export(extent);
            Self { link: progress_link::write(site, &content), extent, left_out }
        };
        let whole =
            (session.list(Shelf::Finished).len() <= MOST_REPLAYS).then(|| holding(Extent::Whole));
        let whole = whole.filter(|it| it.link.len() <= LONGEST_WITH_REPLAYS);
        let screen = whole.unwrap_or_else(|| holding(Extent::NoReplays));
        if screen.link.len() > progress_link::LONGEST {
            return Err(say!("keep.too-much"));
        }
        Ok(Go::open(screen))
    }
}

impl Screen for KeepProgress {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let storage = session.cx.device.storage;
        let advice = match storage {
            Storage::Lasting => vec![say!("keep.lasting")],
            Storage::Evictable => vec![say!("keep.evictable")],
            Storage::Installable => vec![say!("keep.evictable"), say!("keep.install-about")],
            Storage::Expiring => vec![say!("keep.expiring"), say!("keep.home-screen")],
            Storage::InApp => vec![say!("keep.in-app"), say!("keep.open-in-browser")],
        };
        let holds = match self.extent {
            Extent::Whole => say!("keep.holds-all"),
            Extent::NoReplays => say!("keep.holds-no-replays"),
        };
        let paragraph = |words| Block::Paragraph(session.text(words));
        let mut blocks = Vec::from_iter(advice.into_iter().map(paragraph));
        blocks.push(Block::Heading(session.text(say!("keep.by-link"))));
        let left_out = self.left_out.iter().take(3).cloned();
        blocks.extend([say!("keep.paste"), holds].into_iter().chain(left_out).map(paragraph));

        let install = (storage == Storage::Installable)
            .then(|| Offer::labelled(Action::Pick, Icon::Export, say!("keep.install")));
        let copy = Offer::labelled(Action::Share, Icon::Share, say!("keep.copy"));
        View {
            buttons: buttons(session, install.into_iter().chain([copy, Offer::new(Action::Back)])),
            ..View::new(session.text(say!("menu.keep")), Body::Text(blocks))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        session.cx.cues.extend(match input {
            Input::Action(Action::Share) => Some(Cue::Copy(self.link.clone())),
            Input::Action(Action::Pick) => {
                (session.cx.device.storage == Storage::Installable).then_some(Cue::Install)
            }
            _ => input.rows().map(Cue::Scroll),
        });
        input.by_default()
    }

    fn copies(&self) -> bool {
        true
    }

    /// "Add to Home Screen" and "Open in browser" both take the address along.
    fn address(&self) -> Option<&str> {
        Some(&self.link)
    }
}
