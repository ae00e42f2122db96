//! The lobby of a race: who is there, the rules, and the invitation for others.

use std::cell::RefCell;

use super::{races, rivals};
use crate::api::view::{Body, Icon, Invitation, ItemValue, MenuStyle, QrCode, Tone, View};
use crate::api::{Action, Cue, Report};
use crate::formats::entrant::{BotSpeed, Character, SEATS};
use crate::games::GameKind;
use crate::games::seam::{Offer, on_off};
use crate::modes;
use crate::race::protocol::{ClientMessage, Reason, RoomSettings, Roster};
use crate::say;
use crate::screens::chooser::{Chooser, Entry, in_rows};
use crate::screens::leaving;
use crate::screens::maps::Maps;
use crate::screens::name::AskName;
use crate::screens::parts::menu_buttons;
use crate::screens::screen::{Go, Handled, Input, Screen, cycle};
use crate::session::{Phase, RoomClient, Session};
use crate::settings::{self, Config};
use crate::text::Phrase;

pub(crate) struct Lobby {
    /// The settings, with the board that has been chosen here.
    config: Config,
    chooser: Chooser,
    /// How many were connected, and the phase, when the room was last looked at.
    last_seen: Option<(usize, Phase)>,
    /// The link that was last on show. Its code takes too long to make for each frame.
    qr_code: RefCell<(String, Option<QrCode>)>,
}

#[derive(Clone, Copy)]
enum Row {
    Start,
    Items,
    Game,
    Board,
    Map,
    You,
    Other,
    Seat(usize),
    Address,
}

fn room_and_roster(session: &Session) -> Option<(&RoomClient, &Roster)> {
    let room = session.room.as_ref()?;
    Some((room, room.roster.as_ref()?))
}

/// The host can change it, and a guest can only read it.
fn choice(row: Row, label: Phrase, value: Phrase, about: Phrase, session: &Session) -> Entry<Row> {
    let is_own =
        matches!(row, Row::Address) || session.room.as_ref().is_some_and(RoomClient::is_host);
    let value = if is_own { ItemValue::Choice } else { ItemValue::Remark }(session.text(value));
    Entry { value, about: Some(about), ..Entry::new(row, label) }
}

fn people(roster: &Roster, has_link: bool, session: &Session) -> Vec<Entry<Row>> {
    let people = roster.players.iter().enumerate().filter(|(_, player)| player.entrant.is_person());
    let entries = people.map(|(index, player)| {
        let is_you = index == roster.you;
        let left = player.left.map(|left| say!("race.left", left));
        let standing = player.place.map(|place| say!("race.placed", place)).or(left);
        let remarks = [
            standing.filter(|_| roster.is_running),
            (is_you && has_link).then(|| say!("race.you")),
            (index == roster.host && has_link).then(|| say!("race.is-host")),
            (!player.connected).then(|| say!("race.is-away")),
            (player.wins > 0).then(|| say!("race.wins", wins = player.wins)),
        ];
        let value = remarks.into_iter().flatten().reduce(Phrase::dot);
        let value = session.text(value.unwrap_or(say!("race.is-here")));
        let can_rename = is_you && has_link;
        Entry {
            value: if can_rename { ItemValue::Text } else { ItemValue::Remark }(value),
            about: can_rename.then(|| say!("race.rename")),
            ..Entry::new(
                if can_rename { Row::You } else { Row::Other },
                rivals::name_in_room(index, roster, session),
            )
        }
    });
    entries.collect()
}

/// The seats that people have left. A guest sees only those that a computer has.
fn seats(room: &RoomClient, roster: &Roster, session: &Session) -> Vec<Entry<Row>> {
    let people = roster.players.iter().filter(|player| player.entrant.is_person()).count();
    let computers = &roster.arrangement.computers;
    let free = computers.iter().enumerate().take(SEATS.saturating_sub(people));
    let entries = free.filter(|(_, pace)| pace.is_some() || room.is_host()).map(|(seat, pace)| {
        let character = pace.map(|_| Character::ALL[seat]);
        let label = character.map_or(say!("race.free-seat"), |it| it.told("character"));
        let temper =
            character.filter(|_| roster.arrangement.is_battle()).map(|it| it.told("temper"));
        let value = pace.map_or(say!("race.add-computer"), BotSpeed::name);
        let entry = choice(
            Row::Seat(seat),
            label,
            value,
            temper.unwrap_or(say!("race.seat-about")),
            session,
        );
        Entry { face: character.map(Character::face), ..entry }
    });
    entries.collect()
}

/// Who can join by the link.
fn reach(room: &RoomClient) -> Phrase {
    let Some(listener) = room.connection().and_then(|connection| connection.listener.as_ref())
    else {
        return say!("race.invite");
    };
    let reach = match listener.shared.is_empty() {
        true => say!("race.port-local"),
        false => say!("race.port-open", port = listener.own.port().to_string()),
    };
    reach.then(if listener.has_page { say!("race.invite") } else { say!("race.no-page") })
}

impl Lobby {
    pub(crate) fn open(session: &Session) -> Go {
        let (config, chooser) = (session.config().clone(), Chooser::default());
        Go::Only(Box::new(Self { config, chooser, last_seen: None, qr_code: RefCell::default() }))
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Row>> {
        let Some((room, roster)) = room_and_roster(session) else {
            let waiting = Entry::command(Row::Other, Icon::Race, say!("race.await-room"));
            return vec![Entry { enabled: false, ..waiting }];
        };
        let chosen = &roster.arrangement.rules;
        let (game, is_battle) = (chosen.game(), roster.arrangement.is_battle());
        let rules = races::rules(game, is_battle);
        let board = match self.config.preset(game).filter(|_| self.config.rules(game) == *chosen) {
            Some(preset) => Phrase::named("value", preset),
            None => chosen.measures(true),
        };
        let label = match room.is_host() {
            true => say!("settings.start"),
            false if room.phase(&session.cx) == Phase::Running => say!("race.await-next"),
            false => say!("race.await-host"),
        };
        let mut entries = vec![Entry {
            about: Some(rules.clone()),
            enabled: room.is_host() && room.is_up(),
            ..Entry::command(Row::Start, Icon::Play, label)
        }];
        let mut players = people(roster, room.connection().is_some(), session);
        players.extend(seats(room, roster, session));
        // A phone must show who is here, the link and Start at once.
        let is_touch = session.cx.device.touch;
        entries.extend(in_rows(players, if is_touch { SEATS / 2 } else { 1 }));
        entries.extend([
            choice(Row::Game, say!("race.game"), game.title(), rules, session),
            choice(Row::Board, say!("race.board"), board, chosen.title(), session),
        ]);
        if game.has_items() {
            entries.push(choice(
                Row::Items,
                say!("battle.items"),
                on_off(is_battle),
                say!("battle.items-about"),
                session,
            ));
        }
        if room.is_host() && !settings::maps(game).is_empty() {
            entries.push(Entry::command(Row::Map, Icon::Map, say!("maps.choose")));
        }
        entries.iter_mut().filter(|_| is_touch).for_each(|entry| entry.about = None);
        let listener = room.connection().and_then(|connection| connection.listener.as_ref());
        if let Some(listener) = listener.filter(|it| it.shared.len() > 1) {
            let address = listener.shared[room.invitation].ip().to_string().into();
            let (label, about) = (say!("race.address"), say!("race.address-about"));
            entries.push(choice(Row::Address, label, address, about, session));
        }
        entries
    }

    fn invitation(&self, session: &Session) -> Option<Invitation> {
        let room = session.room.as_ref().filter(|room| room.closed().is_none())?;
        let (link, mut made) = (room.link()?, self.qr_code.borrow_mut());
        if made.0 != link {
            *made = (link.clone(), QrCode::of(&link));
        }
        Some(Invitation { link, qr_code: made.1.clone(), note: session.text(reach(room)) })
    }

    fn change(&mut self, row: Row, step: i32, session: &mut Session) -> Handled {
        let (room, roster) = room_and_roster(session).ok_or(say!("race.no-room"))?;
        if let Some(problem) =
            room.trouble().or((!room.is_host()).then(|| Reason::NotHost.phrase()))
        {
            return Err(problem);
        }
        let RoomSettings { mut rules, mut computers, mut items } = roster.arrangement.clone();
        match row {
            Row::Seat(seat) => {
                let at = BotSpeed::ALL.iter().position(|&pace| Some(pace) == computers[seat]);
                let at = cycle(at.unwrap_or(BotSpeed::ALL.len()), step, BotSpeed::ALL.len() + 1);
                computers[seat] = BotSpeed::ALL.get(at).copied();
            }
            Row::Items => items ^= true,
            Row::Game => {
                let games = Vec::from_iter(GameKind::ALL.iter().filter(|game| game.has_races()));
                let at = games.iter().position(|&&game| game == rules.game()).unwrap_or(0);
                rules = self.config.rules(*games[cycle(at, step, games.len())]);
            }
            _ => {
                self.config.step_preset(rules.game(), step)?;
                rules = self.config.rules(rules.game());
            }
        }
        session.tell_room(&ClientMessage::Arrange(RoomSettings { rules, computers, items }));
        Ok(Go::Stay)
    }
}

fn race_on_map(game: GameKind, name: &str, session: &mut Session) -> Handled {
    let rules = session.config().with_map(game, name).ok_or(say!("maps.no-room"))?.rules(game);
    let (_, roster) = room_and_roster(session).ok_or(say!("race.no-room"))?;
    session.tell_room(&ClientMessage::Arrange(RoomSettings { rules, ..roster.arrangement }));
    Ok(Go::Back)
}

fn copy_link(session: &mut Session) -> Handled {
    if let Some(link) = session.room.as_ref().and_then(RoomClient::link) {
        session.cx.cues.push(Cue::Copy(link));
        session.tell(Tone::Plain, say!("code.copy-asked"));
    }
    Ok(Go::Stay)
}

fn turn_address(step: i32, session: &mut Session) -> Handled {
    if let Some(room) = &mut session.room {
        let count = room.connection().map_or(0, |connection| connection.invitations().len());
        room.invitation = cycle(room.invitation, step, count);
    }
    Ok(Go::Stay)
}

impl Screen for Lobby {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let title = room_and_roster(session).map_or(say!("menu.race"), |(_, roster)| {
            modes::race::title(&roster.arrangement.rules, roster.arrangement.is_battle())
        });
        let mut view = self.chooser.view(session, title, MenuStyle::List, self.entries(session));
        let invitation = self.invitation(session);
        let copy = Offer::labelled(Action::Share, Icon::Share, say!("button.copy"));
        let buttons = menu_buttons(session, invitation.is_some().then_some(copy));
        if let Body::Menu(menu) = &mut view.body {
            menu.invitation = invitation;
        }
        View { buttons, ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        // What was said of the room may no longer be true.
        let seen = room_and_roster(session).map(|(room, roster)| {
            let connected = roster.players.iter().filter(|player| player.connected && room.is_up());
            (connected.count(), room.phase(&session.cx))
        });
        if std::mem::replace(&mut self.last_seen, seen).is_some_and(|last| Some(last) != seen) {
            session.notice = None;
        }
        match (self.chooser.handle(&input, &self.entries(session)), input) {
            (Some((Row::Start, _)), _) => races::start(session),
            (Some((Row::You, _)), _) => Ok(Go::open(AskName::for_a_room())),
            (Some((Row::Map, _)), _) => {
                let (_, roster) = room_and_roster(session).ok_or(say!("race.no-room"))?;
                Ok(Go::open(Maps::new(roster.arrangement.rules.game(), session, race_on_map)))
            }
            (Some((Row::Other, _)), _) => Ok(Go::Stay),
            (Some((Row::Address, step)), _) => turn_address(step | 1, session),
            (Some((row, step)), _) => self.change(row, step | 1, session),
            (None, Input::Intent(_) | Input::UseItem(..)) => Err(say!("race.not-begun")),
            (None, Input::Action(Action::Share)) => copy_link(session),
            (None, Input::Action(Action::Back)) => leaving::leave(session),
            (None, input) => input.by_default(),
        }
    }

    fn report(&self, _: &Session) -> Option<Report> {
        Some(races::boardless_report())
    }
}
