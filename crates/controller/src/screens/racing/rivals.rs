//! A race's players, as the game's screen, a replay and line mode show them.

use serde_json::json;

use super::battle;
use crate::api::BattleItem;
use crate::api::view::{Icon, Rival, Surface};
use crate::formats::entrant::Entrant;
use crate::formats::journal::Header;
use crate::games::Progress;
use crate::games::seam::{Battle, Stat};
use crate::race::protocol::{Player, Roster};
use crate::say;
use crate::session::{Play, Session};
use crate::sort::Sort as _;
use crate::text::{Millis, Phrase, stopwatch_face};

fn own_name(session: &Session) -> Phrase {
    session.cx.preferences.player_name().map_or(say!("race.you"), Phrase::from)
}

fn rival_names(header: &Header) -> impl Iterator<Item = Phrase> {
    header.rivals.iter().map(Entrant::name)
}

/// In a room of the player's own program, nobody has been told their name.
pub(super) fn name_in_room(index: usize, roster: &Roster, session: &Session) -> Phrase {
    let is_solo = session.room.as_ref().is_some_and(|room| room.connection().is_none());
    if is_solo && index == roster.you {
        own_name(session)
    } else {
        roster.players[index].entrant.name()
    }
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

/// In a battle that is being played, `aim` is the seat that the player's attacks go to.
pub(crate) fn beside_the_board(
    header: &Header,
    progress: &Progress,
    at: Millis,
    aim: Option<usize>,
    session: &Session,
) -> Vec<Rival> {
    let is_live = session.play.as_ref().is_some_and(|play| std::ptr::eq(&play.header, header));
    let rival = |(seat, (entrant, game)): (usize, (&Entrant, &Progress))| {
        let is_away = is_live && in_room(seat, session).is_some_and(|player| !player.connected);
        let standing = match game.place {
            Some(place) => say!("race.placed", place),
            None if is_away => say!("race.is-away"),
            None => game.left().into(),
        };
        let (battle, effect) = (game.running_battle(), battle::effect(game, at, session));
        let is_aimed_at = aim.filter(|_| battle.is_some()).map(|aim| aim == seat);
        let more = [
            effect
                .as_ref()
                .map(|it| say!("battle.for-seconds", state = &it.label, seconds = it.seconds)),
            (is_aimed_at == Some(true)).then(|| say!("battle.is-aimed-at")),
            battle.filter(|it| it.items().next().is_some()).map(battle::in_words),
        ];
        let spoken = more.into_iter().flatten().fold(standing.clone(), Phrase::dot);
        Rival {
            name: session.text(entrant.name()),
            standing: session.text(standing),
            done: game.share_done(),
            percent: percent(game),
            sketch: game.glimpse(),
            face: entrant.computer().map(|computer| computer.character.face()),
            is_aimed_at,
            items: battle.into_iter().flat_map(Battle::items).collect(),
            holds: battle
                .and_then(battle::names)
                .map(|names| session.text(names))
                .unwrap_or_default(),
            effect,
            spoken: session.text(spoken),
        }
    };
    (1..).zip(header.rivals.iter().zip(&progress.rivals)).map(rival).collect()
}

/// In a race on a minefield, the figure that the miniatures show of the rivals.
pub(crate) fn own_share(progress: &Progress) -> Option<Stat> {
    let is_shown = !progress.rivals.is_empty() && progress.board().surface == Surface::Field;
    is_shown.then(|| Stat::new(Icon::Chart, say!("race.opened"), percent(progress)))
}

fn percent(game: &Progress) -> String {
    format!("{}%", (game.share_done() * 100.0) as u8)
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
    let order =
        play.progress.game.battle().map_or(say!("race.by-arrival"), |_| say!("battle.by-arrival"));
    was_too_late.then(|| say!("race.too-late")).or(is_swapped.then_some(order))
}

/// The room, for programs.
pub(crate) fn report(session: &Session) -> Option<serde_json::Value> {
    let room = session.room.as_ref()?;
    let roster = room.roster.as_ref()?;
    let racing = session.racing_room().and(session.play.as_ref()).zip(room.race.as_ref());
    let player = |(index, player): (usize, &Player)| {
        // The roster is not sent for each move.
        let game = racing.zip(player.racer).filter(|_| player.place.is_none());
        let game =
            game.and_then(|((play, race), racer)| games(&play.progress).nth(race.seat_of(racer)));
        let holds = |&item: &BattleItem| {
            game.and_then(Progress::running_battle).is_some_and(|it| it.holds(item))
        };
        let at = room.race.as_ref().map_or(0, |race| race.elapsed(&session.cx));
        json!({
            "name": session.text(name_in_room(index, roster, session)),
            "items": Vec::from_iter(BattleItem::ALL.into_iter().filter(holds)),
            "effects": Vec::from_iter(game.and_then(|game| Some(game.effect(at)?.item))),
            "left": game.map(Progress::left).or(player.left),
            "place": player.place,
            "connected": player.connected && (index != roster.you || room.is_up()),
            "computer": !player.entrant.is_person(),
        })
    };
    let players = Vec::from_iter(roster.players.iter().enumerate().map(player));
    Some(json!({ "url": room.link(), "phase": room.phase(&session.cx), "players": players }))
}
