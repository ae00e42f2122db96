//! A race's players, as the game's screen, a replay and line mode show them.

use serde_json::json;

use crate::api::view::Rival;
use crate::formats::journal::Header;
use crate::games::Progress;
use crate::games::seam::Standing;
use crate::say;
use crate::session::{Play, Session};
use crate::text::{Phrase, stopwatch_face};

fn own_name(session: &Session) -> Phrase {
    session.cx.preferences.player_name().map_or(say!("race.you"), Phrase::from)
}

fn rival_names(header: &Header) -> impl Iterator<Item = Phrase> {
    (1..).zip(&header.rivals).map(|(number, rival)| rival.name(number))
}

/// Each game of a race by its seat: the player's, then the rivals'.
fn games(progress: &Progress) -> impl Iterator<Item = &Progress> {
    [progress].into_iter().chain(&progress.rivals)
}

fn left(game: &Progress) -> usize {
    if game.standing() == Standing::Won { 0 } else { game.shown().left() }
}

pub(super) fn beside_the_board(
    header: &Header,
    progress: &Progress,
    session: &Session,
) -> Vec<Rival> {
    let rival = |(name, game): (Phrase, &Progress)| Rival {
        name: session.text(name),
        standing: session
            .text(game.place.map_or(left(game).into(), |place| say!("race.placed", place))),
        done: game.share_done(),
        sketch: game.glimpse(),
    };
    rival_names(header).zip(&progress.rivals).map(rival).collect()
}

/// Those who have a place in its order, then the rest by what they have left.
pub(super) fn places(play: &Play, session: &Session) -> Vec<[String; 3]> {
    let names = [own_name(session)].into_iter().chain(rival_names(&play.header));
    let mut racers = Vec::from_iter(names.zip(games(&play.progress)).enumerate());
    racers.sort_by_key(|(_, (_, game))| (game.place.is_none(), game.place, left(game)));
    let room = session.room.as_ref().filter(|_| play.is_racing());
    let row = |(seat, (name, game)): (usize, (Phrase, &Progress))| {
        let result = game
            .first_win
            .map_or(say!("race.left", left = left(game)), |win| stopwatch_face(win.millis).into());
        let wins = room.map(|room| room.wins(seat)).filter(|&wins| wins > 0);
        let name =
            game.place.map_or(name.clone(), |number| say!("race.place-and-name", number, name));
        [name, result, wins.map_or("".into(), |wins| say!("race.wins", wins))]
            .map(|cell| session.text(cell))
    };
    racers.into_iter().filter(|_| !play.header.rivals.is_empty()).map(row).collect()
}

/// The room, for programs.
pub(crate) fn report(session: &Session) -> Option<serde_json::Value> {
    let room = session.room.as_ref()?;
    let racing = session.play.as_ref().filter(|play| play.is_racing());
    let rivals = (1..).zip(&room.rivals).map(|(number, (rival, _))| rival.name(number));
    let player = |(seat, name): (usize, Phrase)| {
        let game = racing.and_then(|play| games(&play.progress).nth(seat));
        let (left, place) = (game.map(left), game.and_then(|game| game.place));
        json!({ "name": session.text(name), "left": left, "place": place, "connected": true, "computer": seat > 0 })
    };
    let players =
        Vec::from_iter([own_name(session)].into_iter().chain(rivals).enumerate().map(player));
    Some(json!({ "url": null, "phase": room.phase(session.cx.now.uptime), "players": players }))
}
