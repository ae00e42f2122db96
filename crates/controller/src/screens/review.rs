//! The list that a replay opens: the lesson to take, what else to do with the game, and its marks.

use super::chooser::Entry;
use crate::api::Action;
use crate::api::view::{Icon, ItemValue};
use crate::formats::loader::Loader;
use crate::formats::review::{Stop, Timeline};
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, stopwatch_face};

/// A longer list is of no use, and the timeline still leads to every mark.
const MOST_MARKS: usize = 100;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Lesson(usize),
    Do(Action),
    Mark(usize),
}

/// The lesson of a review, as its number and its title.
pub(super) type Advised = (usize, Phrase);

pub(super) fn entries(
    recording: &Loader,
    timeline: Option<&Timeline>,
    lesson: Option<&Advised>,
    session: &Session,
) -> Vec<Entry<Choice>> {
    let summary = timeline.map(|timeline| timeline.summary.clone());
    let lesson = lesson.map(|(number, title)| Entry {
        about: summary.clone(),
        ..Entry::command(
            Choice::Lesson(*number),
            Icon::Lesson,
            say!("review.lesson", title = title.clone()),
        )
    });
    let game = &recording.progress.game;
    let actions = [
        (Action::Figures, game.has_details()),
        (Action::Export, game.has_details() && game.is_whole()),
        (Action::Ghost, recording.has_ghost()),
    ];
    let actions =
        actions.into_iter().filter(|&(_, is_offered)| is_offered).map(|(action, _)| Entry {
            about: Some(Phrase::named("review-about", action.name())),
            ..Entry::command(
                Choice::Do(action),
                action.icon(),
                Phrase::named("review-menu", action.name()),
            )
        });
    let mark = |(index, Stop { at, landmark, .. }): (usize, &Stop)| Entry {
        // The board is not on show here.
        about: Some(Phrase::unabridged(session.worded(&landmark.text, false))),
        value: ItemValue::Remark(stopwatch_face(*at)),
        ..Entry::new(Choice::Mark(index), Phrase::named("landmark", &landmark.kind))
    };
    let marks = timeline.iter().flat_map(|timeline| timeline.marks.iter().enumerate());
    let back = Entry {
        about: summary,
        ..Entry::command(Choice::Do(Action::Back), Icon::Board, say!("review-menu.back"))
    };
    lesson
        .into_iter()
        .chain([back])
        .chain(actions)
        .chain(marks.take(MOST_MARKS).map(mark))
        .collect()
}
