//! The lobby of a race, and its countdown.

use std::rc::Rc;
use std::time::Duration;

use super::chooser::{Chooser, Entry};
use super::launch;
use super::parts::{buttons, remark};
use super::screen::{Go, Handled, Input, Screen, cycle};
use crate::api::view::{Block, Body, Icon, ItemValue, MenuStyle, View};
use crate::api::{Action, Cue, Facts, Report, State};
use crate::formats::entrant::{Entrant, MOST_RIVALS, Pace};
use crate::formats::journal::Header;
use crate::formats::loader::Loader;
use crate::formats::origin::Origin;
use crate::games::seam::Offer;
use crate::games::{GameKind, Initial, Order};
use crate::jobs::DealBoard;
use crate::race::Source;
use crate::say;
use crate::session::{Course, Phase, Room, Session};
use crate::settings::Config;
use crate::text::Phrase;

/// Rivals think between frames, which a larger board would hold up.
const MOST_CELLS: usize = 900;

struct Lobby {
    game: GameKind,
    /// The settings, with the board that has been chosen here.
    config: Config,
    seats: [Option<Pace>; MOST_RIVALS],
    chooser: Chooser,
}

#[derive(Clone, Copy)]
enum Row {
    Start,
    Game,
    Board,
    Seat(usize),
}

pub(crate) fn open(game: GameKind, rivals: usize, session: &mut Session) -> Handled {
    if !(1..=MOST_RIVALS).contains(&rivals) {
        return Err(say!("race.rival-count", max = MOST_RIVALS));
    }
    let config = session.config().clone();
    let paces = [Pace::Steady, Pace::Gentle, Pace::Swift];
    let seats = std::array::from_fn(|seat| (seat < rivals).then_some(paces[seat % paces.len()]));
    let lobby = Lobby { game, config, seats, chooser: Chooser::default() };
    session.room = Some(lobby.room());
    Ok(Go::open(lobby))
}

/// Races the game that `recording` holds, on its own board.
pub(super) fn race_ghost(recording: &Loader, session: &mut Session) -> Handled {
    let board = ghost_board(recording).ok_or(say!("race.no-ghost"))?;
    let Header { start: own, origin, .. } = &recording.header;
    let ghost = Entrant::Ghost { start: Box::new(own.clone()), was_race: *origin == Origin::Race };
    let entries = Source::Ghost(Rc::from_iter(recording.own_entries()));
    session.stop_racing();
    session.room = Some(Room::new(Course::Fixed(Box::new(board)), vec![(ghost, entries)]));
    start(session)
}

/// The board of a recording whose ghost can be raced: one board, that was won.
fn ghost_board(recording: &Loader) -> Option<Initial> {
    recording.progress.first_win.filter(|win| win.stage.is_none())?;
    recording.progress.game.initial()
}

/// Deals, and counts down. After a race, this is the rematch.
pub(crate) fn start(session: &mut Session) -> Handled {
    let room = session.room.as_ref().ok_or(say!("race.no-room"))?;
    let is_racing =
        session.play.as_ref().is_some_and(|play| play.is_racing() && !play.standing().is_over());
    if is_racing || room.phase(session.cx.now.uptime) == Phase::Countdown {
        return Err(say!("race.under-way"));
    } else if room.rivals.is_empty() {
        return Err(say!("race.rival-count", max = MOST_RIVALS));
    }
    match room.course.clone() {
        Course::Fixed(board) => count_down(*board, session),
        Course::Dealt(rules) if rules.size().area() > MOST_CELLS => {
            Err(say!("race.too-large", max = MOST_CELLS))
        }
        Course::Dealt(rules) => {
            let deal = DealBoard { order: Order::race(rules), seed: session.dealer.next_seed() };
            Ok(Go::after(deal, session, |dealt, session| count_down(dealt?, session)))
        }
    }
}

fn count_down(board: Initial, session: &mut Session) -> Handled {
    let header = launch::header(board.for_a_race(), Origin::Race, session);
    if header.begin()?.standing().is_over() {
        return Err(say!("race.nothing-to-do"));
    }
    session.stop_racing();
    let room = session.room.as_mut().ok_or(say!("race.no-room"))?;
    let rivals = room.rivals.iter().map(|rival| rival.0.clone()).collect();
    let seeded = session.dealer.is_seed_chosen;
    room.count_down(Header { rivals, seeded, ..header }, session.cx.now.uptime)?;
    Ok(Go::Only(Box::new(Countdown::default())))
}

/// No board is on show yet.
fn report() -> Option<Report> {
    Some(Report::new(State::Paused, Facts::default(), 0, 0, false))
}

impl Lobby {
    fn room(&self) -> Room {
        let rivals = self
            .seats
            .iter()
            .flatten()
            .map(|&pace| (Entrant::Computer(pace), Source::Computer(pace)));
        Room::new(Course::Dealt(self.config.rules(self.game)), rivals.collect())
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Row>> {
        let choice = |row, label, value: Phrase, about| Entry {
            value: ItemValue::Choice(session.text(value)),
            about: Some(about),
            ..Entry::new(row, label)
        };
        let rules = Phrase::named("race-rules", self.game.name());
        let board = Phrase::named("value", self.config.preset(self.game).unwrap_or("own"));
        let start = Entry {
            about: Some(rules.clone()),
            ..Entry::command(Row::Start, Icon::Play, say!("settings.start"))
        };
        let seat = |(seat, pace): (usize, &Option<Pace>)| {
            let number = self.seats[..=seat].iter().flatten().count();
            let label =
                pace.map_or(say!("race.free-seat"), |pace| Entrant::Computer(pace).name(number));
            choice(
                Row::Seat(seat),
                label,
                pace.map_or("-".into(), Pace::name),
                say!("race.seat-about"),
            )
        };
        let first = [
            start,
            choice(Row::Game, say!("race.game"), self.game.title(), rules),
            choice(Row::Board, say!("race.board"), board, self.config.rules(self.game).title()),
        ];
        first.into_iter().chain(self.seats.iter().enumerate().map(seat)).collect()
    }
}

impl Screen for Lobby {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let title = Origin::Race.title(&self.config.rules(self.game));
        View {
            buttons: buttons(session, [Action::Pick, Action::Help, Action::Back].map(Offer::new)),
            ..self.chooser.view(session, title, MenuStyle::List, self.entries(session))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if let Input::Intent(_) = input {
            return Err(say!("race.not-begun"));
        }
        let Some((row, step)) = self.chooser.handle(&input, &self.entries(session)) else {
            return input.by_default();
        };
        let step = if step == 0 { 1 } else { step };
        match row {
            Row::Start => return start(session),
            Row::Game => {
                self.game = GameKind::ALL[cycle(self.game as usize, step, GameKind::ALL.len())]
            }
            Row::Board => self.config.step_preset(self.game, step)?,
            Row::Seat(seat) => {
                let at = Pace::ALL.iter().position(|&pace| Some(pace) == self.seats[seat]);
                let at = cycle(at.unwrap_or(Pace::ALL.len()), step, Pace::ALL.len() + 1);
                self.seats[seat] = Pace::ALL.get(at).copied();
            }
        }
        session.room = Some(self.room());
        Ok(Go::Stay)
    }

    fn report(&self, _: &Session) -> Option<Report> {
        report()
    }
}

#[derive(Default)]
struct Countdown {
    /// The seconds that were last on show.
    shown: u64,
}

fn time_to_go(session: &Session) -> Option<Duration> {
    Some(session.room.as_ref()?.round()?.1.saturating_sub(session.cx.now.uptime))
}

fn seconds_to_go(session: &Session) -> u64 {
    time_to_go(session).map_or(0, |left| left.as_nanos().div_ceil(1_000_000_000) as u64)
}

impl Screen for Countdown {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let Some((header, _)) = session.room.as_ref().and_then(Room::round) else {
            return View::new(String::new(), Body::Text(Vec::new()));
        };
        let rules = Phrase::named("race-rules", header.game().name());
        let count = Block::Count(seconds_to_go(session) as u8);
        let title = session.text(Origin::Race.title(&header.start.rules()));
        View {
            message: Some(remark(session, rules)),
            buttons: buttons(
                session,
                [Offer::labelled(Action::Back, Icon::Back, say!("button.cancel"))],
            ),
            ..View::new(title, Body::Text(vec![count]))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let seconds = seconds_to_go(session);
        if std::mem::replace(&mut self.shown, seconds) != seconds {
            session.cx.cues.push(Cue::LowTime);
        }
        match (input, session.room.as_ref().and_then(Room::round)) {
            (Input::Tick, Some((header, starts))) if seconds == 0 => {
                let is_drawn = matches!(session.room, Some(Room { course: Course::Dealt(_), .. }));
                let mut play = launch::create(header.clone(), is_drawn, session)?;
                play.join_race(starts);
                launch::enter(play, session)
            }
            (Input::Intent(_), _) => Err(say!("race.not-begun")),
            (Input::Action(Action::Back), _) => Ok(Go::Home),
            _ => Ok(Go::Stay),
        }
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        let later = Duration::from_secs(seconds_to_go(session).saturating_sub(1));
        Some(session.cx.now.uptime + time_to_go(session)? - later)
    }

    fn report(&self, _: &Session) -> Option<Report> {
        report()
    }
}
