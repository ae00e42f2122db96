//! Moving through a menu and choosing from it, for every screen that is one.

use super::parts::{remark, slide};
use super::screen::{Input, cycle};
use crate::api::view::{Body, Icon, Item, ItemValue, Menu, MenuStyle, Rank, Sketch, View};
use crate::api::{Action, Target};
use crate::session::Session;
use crate::text::Phrase;

/// An item of a menu, with what choosing it means to its screen.
pub(super) struct Entry<T> {
    pub choice: T,
    pub label: Phrase,
    /// A sentence to show while the item has the focus.
    pub about: Option<Phrase>,
    pub icon: Option<Icon>,
    pub value: ItemValue,
    pub enabled: bool,
    pub note: Option<Phrase>,
    pub heading: Option<Phrase>,
    pub sketch: Option<Sketch>,
    pub rank: Rank,
    pub face: Option<&'static str>,
    pub is_figure: bool,
    /// Whether it shares a row with the item before.
    pub beside: bool,
}

impl<T> Entry<T> {
    pub(super) fn new(choice: T, label: Phrase) -> Self {
        Self {
            choice,
            label,
            about: None,
            icon: None,
            value: ItemValue::None,
            enabled: true,
            note: None,
            heading: None,
            sketch: None,
            rank: Rank::Usual,
            face: None,
            beside: false,
            is_figure: false,
        }
    }

    pub(super) fn command(choice: T, icon: Icon, label: Phrase) -> Self {
        Self { icon: Some(icon), ..Self::new(choice, label) }
    }
}

/// `entries` in rows of at most `most`, as even as can be.
pub(super) fn in_rows<T>(entries: Vec<Entry<T>>, most: usize) -> impl Iterator<Item = Entry<T>> {
    let across = entries.len().div_ceil(entries.len().div_ceil(most).max(1));
    (0..).zip(entries).map(move |(index, entry)| Entry { beside: index % across > 0, ..entry })
}

/// A screen that is one field, with what has been `typed` into it.
pub(super) fn text_field(
    session: &Session,
    [title, label, about]: [Phrase; 3],
    typed: &str,
) -> View<'static> {
    let value = ItemValue::Typing(typed.into());
    let entry = Entry { value, about: Some(about), ..Entry::new((), label) };
    Chooser::default().view(session, title, MenuStyle::List, vec![entry])
}

#[derive(Default)]
pub(super) struct Chooser {
    pub focus: usize,
}

impl Chooser {
    /// Moves the focus, or gives what was chosen with the step of its arrow: 0 for the item itself.
    pub(super) fn handle<T: Copy>(
        &mut self,
        input: &Input,
        entries: &[Entry<T>],
    ) -> Option<(T, i32)> {
        self.focus = self.focus.min(entries.len().checked_sub(1)?);
        let has_arrows = matches!(entries[self.focus].value, ItemValue::Choice(_));
        let (index, step) = match *input {
            Input::Choose(index, step) => (index, step),
            Input::Hover(Target::Item(index) | Target::Step(index, _)) if index < entries.len() => {
                self.focus = index;
                return None;
            }
            Input::Action(Action::Pick) => (self.focus, 0),
            Input::Action(action) if has_arrows && action.columns().is_some() => {
                (self.focus, action.columns()?)
            }
            _ => {
                self.focus = self.moved(input, entries)?;
                return None;
            }
        };
        let choice = entries.get(index)?.choice;
        self.focus = index;
        Some((choice, step))
    }

    fn moved<T>(&self, input: &Input, entries: &[Entry<T>]) -> Option<usize> {
        let mut starts: Vec<_> =
            (0..entries.len()).filter(|&index| index == 0 || !entries[index].beside).collect();
        let (rows, row) = (starts.len(), starts.partition_point(|&start| start <= self.focus) - 1);
        starts.push(entries.len());
        let (row, column, step) = match (input, input.rows()) {
            (Input::Action(_), Some(step @ (-1 | 1))) => {
                (cycle(row, step, rows), self.focus - starts[row], 0)
            }
            (_, Some(step)) => (slide(row, step, rows), self.focus - starts[row], 0),
            (Input::Action(action), None) => (row, self.focus - starts[row], action.columns()?),
            _ => return None,
        };
        Some(starts[row] + slide(column, step, starts[row + 1] - starts[row]))
    }

    pub(super) fn view<T>(
        &self,
        session: &Session,
        title: Phrase,
        style: MenuStyle,
        mut entries: Vec<Entry<T>>,
    ) -> View<'static> {
        let focus = self.focus.min(entries.len().saturating_sub(1));
        // A finger cannot rest on an item, so a list has each description in its row.
        let is_in_rows = session.cx.device.touch && style == MenuStyle::List;
        let message = entries
            .get(focus)
            .filter(|_| !is_in_rows)
            .and_then(|entry| entry.about.clone())
            .map(|about| remark(session, about));
        for index in (1..entries.len()).rev().filter(|_| is_in_rows) {
            if entries[index].about == entries[index - 1].about {
                entries[index].about = None;
            }
        }
        let item = |entry: Entry<T>| Item {
            label: session.text(entry.label),
            icon: entry.icon,
            value: entry.value,
            enabled: entry.enabled,
            note: entry.note.map(|note| session.text(note)),
            heading: entry.heading.map(|heading| session.text(heading)),
            sketch: entry.sketch,
            rank: entry.rank,
            face: entry.face,
            is_figure: entry.is_figure,
            about: entry.about.map(|about| session.text(about)),
            beside: entry.beside,
        };
        let menu = Menu {
            style,
            items: entries.into_iter().map(item).collect(),
            focus,
            preview: None,
            invitation: None,
        };
        View { message, ..View::new(session.text(title), Body::Menu(menu)) }
    }
}
