//! A race's players, as the game's screen, a replay and line mode show them.

use serde_json::json;

use crate::api::view::Rival;
use crate::formats::entrant::Entrant;
use crate::formats::journal::Header;
use crate::games::Progress;
use crate::race::protocol::{Player, Roster};
use crate::say;
use crate::session::{Play, Session};
use crate::sort::Sort as _;
use crate::text::{Phrase, stopwatch_face};

fn own_name(session: &Session) -> Phrase {
    session.cx.preferences.player_name().map_or(say!("race.you"), Phrase::from)
}

fn rival_names(header: &Header) -> impl Iterator<Item = Phrase> {
    Entrant::names(header.rivals.iter())
}

pub(crate) fn names_in_room(roster: &Roster) -> impl Iterator<Item = Phrase> {
    Entrant::names(roster.players.iter().map(|player| &player.entrant))
}

/// What the room knows of the racer who has `seat` in the game in play.
fn in_room(seat: usize, session: &Session) -> Option<&Player> {
    let room = session.racing_room()?;
    let (race, roster) = (room.race.as_ref()?, room.roster.as_ref()?);
    roster.players.iter().find(|player| player.racer.map(|racer| race.seat_of(racer)) == Some(seat))
}

/// Each game of a race by its seat: the player's, then the rivals'.
fn games(progress: &Progress) -> impl Iterator<Item = &Progress> {
    [progress].into_iter().chain(&progress.rivals)
}

pub(crate) fn beside_the_board(
    header: &Header,
    progress: &Progress,
    session: &Session,
) -> Vec<Rival> {
    let is_live = session.play.as_ref().is_some_and(|play| std::ptr::eq(&play.header, header));
    let rival = |(seat, (name, game)): (usize, (Phrase, &Progress))| {
        let is_away = is_live && in_room(seat, session).is_some_and(|player| !player.connected);
        let standing = match game.place {
            Some(place) => say!("race.placed", place),
            None if is_away => say!("race.is-away"),
            None => game.left().into(),
        };
        let (name, standing) = (session.text(name), session.text(standing));
        Rival { name, standing, done: game.share_done(), sketch: game.glimpse() }
    };
    (1..).zip(rival_names(header).zip(&progress.rivals)).map(rival).collect()
}

/// Those who have a place in its order, then the rest by what they have left.
pub(crate) fn places(play: &Play, session: &Session) -> Vec<[String; 3]> {
    let names = [own_name(session)].into_iter().chain(rival_names(&play.header));
    let mut racers = Vec::from_iter(names.zip(games(&play.progress)).enumerate());
    racers.order_by_key(|(_, (_, game))| (game.place.is_none(), game.place, game.left()));
    let row = |(seat, (name, game)): (usize, (Phrase, &Progress))| {
        let result = game
            .first_win
            .map_or(say!("race.left", left = game.left()), |_| stopwatch_face(game.at).into());
        let wins = in_room(seat, session).map(|player| player.wins).filter(|&wins| wins > 0);
        let name =
            game.place.map_or(name.clone(), |number| say!("race.place-and-name", number, name));
        [name, result, wins.map_or("".into(), |wins| say!("race.wins", wins))]
            .map(|cell| session.text(cell))
    };
    racers.into_iter().filter(|_| !play.header.rivals.is_empty()).map(row).collect()
}

/// Why the places differ from what the times suggest, if they do.
pub(crate) fn caveat(play: &Play, session: &Session) -> Option<Phrase> {
    let was_too_late = play.progress.first_win.is_some()
        && in_room(0, session).is_some_and(|own| own.place.is_some() && own.left > Some(0));
    let finish = |game: &Progress| game.first_win.and(game.place).map(|place| (place, game.at));
    let mut finishes = Vec::from_iter(games(&play.progress).filter_map(finish));
    finishes.order_by(Ord::cmp);
    let is_swapped = !finishes.is_sorted_by_key(|&(_, millis)| millis);
    was_too_late.then(|| say!("race.too-late")).or(is_swapped.then(|| say!("race.by-arrival")))
}

/// The room, for programs.
pub(crate) fn report(session: &Session) -> Option<serde_json::Value> {
    let room = session.room.as_ref()?;
    let roster = room.roster.as_ref()?;
    let racing = session.racing_room().and(session.play.as_ref()).zip(room.race.as_ref());
    let player = |(index, (name, player)): (usize, (Phrase, &Player))| {
        let name = match room.connection() {
            None if index == roster.you => own_name(session),
            _ => name,
        };
        // The roster is not sent for each move.
        let game = racing.zip(player.racer).filter(|_| player.place.is_none());
        let game =
            game.and_then(|((play, race), racer)| games(&play.progress).nth(race.seat_of(racer)));
        json!({
            "name": session.text(name),
            "left": game.map(Progress::left).or(player.left),
            "place": player.place,
            "connected": player.connected && (index != roster.you || room.is_up()),
            "computer": !player.entrant.is_person(),
        })
    };
    let players =
        Vec::from_iter(names_in_room(roster).zip(&roster.players).enumerate().map(player));
    Some(json!({ "url": room.link(), "phase": room.phase(&session.cx), "players": players }))
}
