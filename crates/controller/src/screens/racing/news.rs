//! What is said beside the board in a race: who did what to whom, and that the race is closing.

use super::battle::{name, targets};
use crate::api::view::Tone;
use crate::formats::journal::Header;
use crate::games::Progress;
use crate::games::seam::{Attack, Battle, Note};
use crate::say;
use crate::session::{Play, Session};
use crate::text::{Millis, Phrase};

/// How long news stays on show.
const FRESH_FOR: Millis = 4000;
/// What is due no later than this is as good as there, for clocks differ by as much.
const CLOCKS_APART: Millis = 500;

/// What has happened, and when.
type News = (Millis, Phrase);

/// The game's `own` note, or what of the race matters more, or both.
pub(crate) fn beside(own: Option<Note>, play: &Play, session: &Session) -> Option<Note> {
    let news = of_battle(&play.header, &play.progress, play.elapsed(&session.cx));
    let is_urgent = play.note.is_some() || own.as_ref().is_some_and(|note| note.tone == Tone::Bad);
    let note = match news {
        Some(news) if play.note.is_none() && news.tone == Tone::Bad => Some(Note {
            text: news.text.then(own.filter(|_| is_urgent).map(|own| own.text)),
            ..news
        }),
        news => news.filter(|_| !is_urgent).or(own),
    };
    let Some(call) = last_call(play, session) else { return note };
    // Only trouble is worth the room beside it.
    let trouble = note.filter(|note| play.refused || note.tone == Tone::Bad);
    Some(Note { tone: Tone::Bad, text: trouble.map_or(call.clone(), |note| note.text.then(call)) })
}

/// The warning that a race is about to close.
fn last_call(play: &Play, session: &Session) -> Option<Phrase> {
    let closes = session.racing_room()?.roster.as_ref()?.closes?;
    let seconds = closes.saturating_sub(play.elapsed(&session.cx)).div_ceil(1000);
    Some(say!("race.closing", seconds))
}

/// The latest that concerns the player, after the attack that they suffer for as long as that lasts.
pub(crate) fn of_battle(header: &Header, game: &Progress, at: Millis) -> Option<Note> {
    let latest = latest(header, game, at);
    match game.effect(at).and_then(|it| worded(it.item.told("hit-you"), it, header)) {
        Some((since, text)) => {
            let later = latest.filter(|(at, _)| *at > since).map(|(_, text)| text);
            Some(Note { tone: Tone::Bad, text: text.then(later) })
        }
        None => Some(Note { tone: Tone::Good, text: latest?.1 }),
    }
}

/// With nothing fresh to tell, it is that an attack of the player's waits behind others.
fn latest(header: &Header, game: &Progress, at: Millis) -> Option<News> {
    let battle = game.running_battle()?;
    let words = |text, attack| worded(text, attack, header);
    let is_on_target = |attack: &Attack| targets(game).any(|seat| seat == attack.other);
    let waiting = by_player(game, |rival| rival.incoming.clone())
        .find(|it| it.at > at + CLOCKS_APART && is_on_target(it))
        .and_then(|it| words(say!("battle.queued"), it));

    let gained = battle.gained.map(|(item, at)| match item {
        Some(item) => {
            (at, say!("battle.gained", item = item.label()).then(item.told("item-about")))
        }
        None => (at, say!("battle.no-room")),
    });
    let sent = battle.sent.filter(is_on_target).and_then(|it| words(say!("battle.sent"), it));
    let sent = sent.map(|(at, text)| (at, waiting.clone().map_or(text, |(_, waits)| waits)));
    let landed =
        by_player(game, |rival| rival.suffered).filter_map(|it| words(it.item.told("you-hit"), it));
    let stopped = by_player(game, |rival| rival.blocked)
        .filter_map(|it| words(say!("battle.was-blocked"), it));
    let blocked = battle.blocked.and_then(|it| words(say!("battle.blocked"), it));

    let all = gained.into_iter().chain(sent).chain(landed).chain(stopped).chain(blocked);
    all.filter(|(since, _)| at < since + FRESH_FOR).max_by_key(|(since, _)| *since).or(waiting)
}

/// The player's own among the `attacks` on each rival, with that rival as the other seat.
fn by_player<All: IntoIterator<Item = Attack>>(
    game: &Progress,
    attacks: impl Fn(&Battle) -> All,
) -> impl Iterator<Item = Attack> {
    (1..).zip(&game.rivals).flat_map(move |(other, rival)| {
        let all = rival.game.battle().map(&attacks).into_iter().flatten();
        all.filter(|it| it.other == 0).map(move |it| Attack { other, ..it })
    })
}

fn worded(text: Phrase, attack: Attack, header: &Header) -> Option<News> {
    let text = text.with("name", name(header, attack.other)?);
    Some((attack.at, text.with("item", attack.item.label())))
}
