//! The help: each game's rules in pictures, the keys as they are bound, and the credits.

use super::parts::{buttons, tabs};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Block, Body, Icon, View};
use crate::api::{Action, BattleItem, Cue};
use crate::games::GameKind;
use crate::games::seam::{HelpBlock, Offer, REST};
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

pub(crate) struct Help {
    page: usize,
}

impl Help {
    /// Opens at the rules of the game in play.
    pub(crate) fn new(session: &Session) -> Self {
        Self { page: session.play.as_ref().map_or(0, |play| play.header.game() as usize) }
    }
}

/// One for each game, one for the keys where there are any, and the credits.
fn pages(session: &Session) -> Vec<Phrase> {
    let keys = session.cx.device.keyboard.then(|| say!("page.keys"));
    GameKind::ALL.iter().map(|game| game.title()).chain(keys).chain([say!("help.about")]).collect()
}

impl Screen for Help {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let pages = pages(session);
        let page = self.page.min(pages.len() - 1);
        let blocks = match GameKind::ALL.get(page) {
            Some(&game) => rules(game, session),
            None if page + 1 < pages.len() => keys(session),
            None => about(session),
        };
        let offers = [
            Offer::labelled(Action::Left, Icon::Previous, say!("button.previous-page")),
            Offer::labelled(Action::Right, Icon::Next, say!("button.next-page")),
            Offer::new(Action::Back),
        ];
        View {
            tab: tabs(session, pages, page),
            buttons: buttons(session, offers),
            ..View::new(session.text(say!("menu.help")), Body::Text(blocks))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if let Some(page) = input.page(self.page, pages(session).len()) {
            self.page = page;
            session.cx.cues.push(Cue::Scene);
        }
        session.cx.cues.extend(input.rows().map(Cue::Scroll));
        Ok(if matches!(input, Input::Action(Action::Back | Action::Help)) {
            Go::Back
        } else {
            Go::Stay
        })
    }
}

fn paragraph(session: &Session, text: Phrase) -> Block<'static> {
    Block::Paragraph(session.text(text))
}

fn heading(session: &Session, text: Phrase) -> Block<'static> {
    Block::Heading(session.text(text))
}

fn rules(game: GameKind, session: &Session) -> Vec<Block<'static>> {
    let block = |topic| match topic {
        HelpBlock::Heading(text) => heading(session, text),
        HelpBlock::Paragraph(text) => paragraph(session, text),
        HelpBlock::Pictures(pictures) => Block::Pictures(
            pictures.into_iter().map(|(board, caption)| (board, session.text(caption))).collect(),
        ),
    };
    let mut parts =
        [game.help(session.cx.device.touch).into_iter().map(block).collect(), items(game, session)];
    // A battle's clock runs on, so what is new in it must need no scrolling.
    if session
        .racing_room()
        .and(session.play.as_ref())
        .is_some_and(|play| play.progress.game.battle().is_some())
    {
        parts.reverse();
    }
    parts.into_iter().flatten().collect()
}

fn items(game: GameKind, session: &Session) -> Vec<Block<'static>> {
    let Some(earning) = game.earning() else { return Vec::new() };
    let about = |item: BattleItem| {
        paragraph(
            session,
            say!("join.valued", label = item.label(), value = item.told("item-about")),
        )
    };
    let rules = earning.then(say!("battle.help", seconds = REST / 1000));
    let head = [heading(session, say!("battle.name")), paragraph(session, rules)];
    head.into_iter().chain(BattleItem::ALL.map(about)).collect()
}

fn keys(session: &Session) -> Vec<Block<'static>> {
    let row =
        |&action: &Action| (session.config().keys.captions(action), session.text(action.label()));
    vec![
        Block::Keys(Action::ALL.iter().map(row).collect()),
        paragraph(session, say!("help.rebind")),
    ]
}

fn about(session: &Session) -> Vec<Block<'static>> {
    vec![
        heading(session, say!("help.version", version = env!("CARGO_PKG_VERSION"))),
        paragraph(session, say!("help.promise")),
        paragraph(session, say!("help.licence")),
        heading(session, say!("help.credits-heading")),
        paragraph(session, say!("help.credit-art")),
        paragraph(session, say!("help.credit-font")),
        paragraph(session, say!("help.credit-ideas")),
    ]
}
