//! The pieces that screens are built from.

use super::screen::Input;
use crate::api::view::{Body, Button, Column, Figure, Icon, Message, Tab, Table, Tone};
use crate::api::{Action, Key};
use crate::games::Progress;
use crate::games::seam::{Note, Offer, Stat};
use crate::modes::groups;
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, is_unsafe};

/// Moves `at` by `step` within `0..len`, stopping at the ends.
pub(super) fn slide(at: usize, step: i32, len: usize) -> usize {
    at.saturating_add_signed(step as isize).min(len.saturating_sub(1))
}

pub(crate) fn message(session: &Session, note: Note) -> Message {
    Message {
        headline: None,
        stars: None,
        spoken: session.worded(&note.text, false),
        text: session.text(note.text),
        card: None,
        tone: note.tone,
        buttons: Vec::new(),
        back: None,
    }
}

/// The same message with a way back, if it is a later page of a proof.
pub(super) fn paged(message: Message, progress: &Progress, session: &Session) -> Message {
    let is_later = progress.game.explaining().is_some_and(|page| page.has_earlier_page);
    let back = (is_later && message.card.is_none()).then(|| Offer::new(Action::HintBack));
    Message { back: buttons(session, back).pop(), ..message }
}

pub(crate) fn remark(session: &Session, text: Phrase) -> Message {
    message(session, Note { tone: Tone::Plain, text })
}

/// One page of so many, to be reached by arrows.
pub(super) fn tab(session: &Session, name: Phrase, page: usize, pages: usize) -> Option<Tab> {
    let label = session.text(say!("join.tab", name, page = page + 1, pages));
    Some(Tab { label, names: Vec::new(), current: page })
}

/// Pages with these names, side by side if they are few enough.
pub(super) fn tabs(session: &Session, names: Vec<Phrase>, page: usize) -> Option<Tab> {
    const MOST: usize = 6;
    let (name, pages) = (names.get(page)?.clone(), names.len());
    let names = names.into_iter().filter(|_| pages <= MOST).map(|name| session.text(name));
    Some(Tab { names: names.collect(), ..tab(session, name, page, pages).filter(|_| pages > 1)? })
}

/// Names the key that turns a page. A finger has the tabs themselves.
pub(super) fn turning(session: &Session, label: Phrase) -> Option<Offer> {
    session.cx.device.keyboard.then(|| Offer::labelled(Action::Turn, Icon::Next, label))
}

pub(super) fn figures(session: &Session, stats: Vec<Stat>) -> Vec<Figure> {
    let figure = |Stat { icon, label, value, tone, timer, is_spare }| Figure {
        label: session.text(label),
        value: session.text(value),
        icon,
        tone,
        timer: timer.filter(|_| !(icon == Icon::Combo && session.config().ui.calm)),
        is_spare,
    };
    stats.into_iter().map(figure).collect()
}

pub(super) fn buttons(session: &Session, offers: impl IntoIterator<Item = Offer>) -> Vec<Button> {
    let button = |Offer { action, label, icon, enabled, suggested, active, .. }| {
        let key = session
            .config()
            .keys
            .keys(action)
            .first()
            .filter(|_| session.cx.device.keyboard)
            .map(|key| key.caption());
        Button { action, label: session.text(label), key, icon, enabled, suggested, active }
    };
    offers.into_iter().map(button).collect()
}

/// The buttons of a menu, with one `more` of its own.
pub(super) fn menu_buttons(session: &Session, more: Option<Offer>) -> Vec<Button> {
    let [pick, help, back] = [Action::Pick, Action::Help, Action::Back].map(Offer::new);
    buttons(
        session,
        session.cx.device.keyboard.then_some(pick).into_iter().chain(more).chain([help, back]),
    )
}

/// A table of `len` rows. Each title comes with whether its column holds figures.
pub(super) fn table_body<'a, Row: IntoIterator<Item = Phrase>>(
    session: &'a Session,
    titles: impl IntoIterator<Item = (Phrase, bool)>,
    len: usize,
    focus: usize,
    row: impl Fn(usize) -> Row + 'a,
) -> Body<'a> {
    let column = |(title, numeric): (Phrase, bool)| Column { title: session.text(title), numeric };
    let look_up = Box::new(move |at| row(at).into_iter().map(|cell| session.text(cell)).collect());
    Body::Table(Table { columns: titles.into_iter().map(column).collect(), len, focus, look_up })
}

/// Yes and no, which Enter and Esc give whatever the keymap says.
pub(crate) fn answer_buttons(session: &Session, yes: Offer) -> Vec<Button> {
    let no = Offer::labelled(Action::Back, Icon::Back, say!("button.cancel"));
    let keyed = |(button, key): (Button, Key)| Button {
        key: session.cx.device.keyboard.then(|| key.caption()),
        ..button
    };
    buttons(session, [yes.suggested(true), no])
        .into_iter()
        .zip([Key::Enter, Key::Esc])
        .map(keyed)
        .collect()
}

pub(super) fn typing_buttons(session: &Session, confirm: Phrase) -> Vec<Button> {
    answer_buttons(session, Offer::labelled(Action::Pick, Icon::Play, confirm))
}

/// Lets `input` change text of at most `longest` characters.
pub(super) fn type_into(text: &mut String, input: &Input, longest: usize) {
    if let Input::Text(_) | Input::Typed(Key::Ctrl('u')) = input {
        text.clear();
    }
    let room = longest.saturating_sub(text.chars().count());
    let mut add = |added: &str| text.extend(added.chars().filter(|&c| !is_unsafe(c)).take(room));
    match input {
        Input::Typed(Key::Char(character)) => add(&character.to_string()),
        Input::Paste(more) | Input::Text(more) => add(more),
        Input::Typed(Key::Backspace) => drop(text.pop()),
        _ => {}
    }
}

/// The tabs of the leaderboard and of the history: everything, then each group.
#[derive(Default)]
pub(super) struct Groups {
    page: usize,
}

impl Groups {
    pub(super) fn is_all(&self) -> bool {
        self.page == 0
    }

    pub(super) fn admits(&self, group: &str) -> bool {
        self.is_all() || groups().nth(self.page - 1) == Some(group)
    }

    /// Gives whether `input` has turned the page.
    pub(super) fn turn(&mut self, input: &Input) -> bool {
        input.page(self.page, groups().count() + 1).map(|page| self.page = page).is_some()
    }

    pub(super) fn tab(&self, session: &Session) -> Option<Tab> {
        let names = [say!("group.all")]
            .into_iter()
            .chain(groups().map(|name| Phrase::named("group", name)));
        tabs(session, names.collect(), self.page)
    }
}
