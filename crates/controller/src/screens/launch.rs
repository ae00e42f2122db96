//! The ways in which a game begins, or is taken up again.

use chrono::NaiveDate;

use super::races;
use super::screen::{Go, Handled};
use crate::api::Shelf;
use crate::api::view::Tone;
use crate::formats::identity::NAME_TIME;
use crate::formats::journal::Header;
use crate::formats::lines::{Bookmark, Versioned};
use crate::formats::loader::Loader;
use crate::formats::origin::Origin;
use crate::formats::share::Decode;
use crate::games::seam::Note;
use crate::games::{GameKind, Initial, Order, Rules};
use crate::jobs::DealBoard;
use crate::say;
use crate::session::{GameLog, Play, Session};
use crate::text::Phrase;

/// How a new game came about.
struct Background {
    origin: Origin,
    /// Whether the board is a fresh draw from the game's seed.
    is_drawn: bool,
    seeded: bool,
    /// Whether the board is known to have been seen, whatever the notes say.
    retry: bool,
    intro: Option<Phrase>,
}

impl Background {
    fn new(origin: Origin) -> Self {
        Self { origin, is_drawn: false, seeded: false, retry: false, intro: None }
    }

    fn drawn(origin: Origin, session: &Session) -> Self {
        Self { is_drawn: true, seeded: session.dealer.is_seed_chosen, ..Self::new(origin) }
    }
}

fn begin(start: Initial, background: Background, session: &mut Session) -> Handled {
    races::after_leaving(session, move |session| {
        let Background { origin, is_drawn, seeded, retry, intro } = background;
        let header = Header { seeded, retry, ..header(start, origin, session) };
        let name = new_name(&header, file_name_tag(&header.origin), session);
        let mut play = Play::begin(header, name, is_drawn && !seeded, &mut session.cx)?;
        play.note = play.note.or(intro.map(|text| Note { tone: Tone::Plain, text }));
        enter(play, session)
    })
}

/// Of a first try that begins now.
fn header(start: Initial, mut origin: Origin, session: &Session) -> Header {
    if let Origin::Daily { date, late } = &mut origin {
        *late = *date < session.cx.now.today();
    }
    Header::new(start, session.dealer.next_seed(), origin)
}

/// For the file of a game that begins now. It ends in `file_name_tag`, unless its date holds that.
pub(super) fn new_name(
    header: &Header,
    file_name_tag: Option<String>,
    session: &mut Session,
) -> String {
    let (time, dealer) = (session.cx.now.date_time().format(NAME_TIME), &mut session.dealer);
    let name = format!("{time}-{}-{:08x}-{}", header.game().name(), dealer.run, dealer.games_begun);
    dealer.games_begun += 1;
    match file_name_tag.filter(|file_name_tag| !name.contains(file_name_tag)) {
        Some(file_name_tag) => format!("{name}-{file_name_tag}"),
        None => name,
    }
}

/// What the name of such a game holds, so that it is found again without reading every file.
fn file_name_tag(origin: &Origin) -> Option<String> {
    match origin {
        Origin::Daily { date, .. } => Some(date.format("%Y%m%d").to_string()),
        Origin::Arcade => Some("arcade".into()),
        Origin::Level { pack, id, .. } => {
            Some(format!("level{:08x}", crc32fast::hash(format!("{pack:?} {id:?}").as_bytes())))
        }
        _ => None,
    }
}

/// The names of the unfinished games that may be from `origin`, the most recently played first.
pub(super) fn likely_from(origin: &Origin, session: &Session) -> Vec<String> {
    file_name_tag(origin)
        .map_or(Vec::new(), |file_name_tag| session.newest(Shelf::Unfinished, &file_name_tag))
}

fn unfinished(game: GameKind, origin: &Origin, session: &Session) -> Option<String> {
    likely_from(origin, session).into_iter().find(|name| {
        let file = session.read_game(Shelf::Unfinished, name).unwrap_or_default();
        let header = Header::from_line(Bookmark::default().next(&file).unwrap_or_default());
        header.is_ok_and(|header| {
            file_name_tag(&header.origin) == file_name_tag(origin) && header.game() == game
        })
    })
}

pub(super) fn enter(play: Play, session: &mut Session) -> Handled {
    if let Origin::Level { .. } = play.header.origin {
        session.dealer.pack(play.header.game())?;
    }
    session.switch_to(play);
    Ok(Go::Play)
}

fn order(order: Order, seed: String, background: Background, session: &mut Session) -> Handled {
    Ok(Go::after(DealBoard { order, seed }, session, |dealt, session| {
        begin(dealt?, background, session)
    }))
}

fn deal(rules: Rules, session: &mut Session) -> Handled {
    session.dealer.last_rules = Some(rules.clone());
    order(
        Order::new(rules),
        session.dealer.next_seed(),
        Background::drawn(Origin::Dealt, session),
        session,
    )
}

/// A game as the settings describe it, varied by `mode`.
pub(crate) fn configured(
    game: GameKind,
    mode: Option<&'static str>,
    session: &mut Session,
) -> Handled {
    session.dealer.mode = mode;
    deal(session.config().rules(game).in_mode(mode), session)
}

/// The same, where the player has just chosen the board: that is remembered.
pub(super) fn chosen(game: GameKind, session: &mut Session) -> Handled {
    session.cx.preferences.remember_preset(game, &mut session.cx.library);
    configured(game, None, session)
}

pub(crate) fn given(start: Initial, title: Option<String>, session: &mut Session) -> Handled {
    (session.dealer.last_rules, session.dealer.mode) = (None, None);
    let origin = Origin::Given { title, fingerprint: start.fingerprint() };
    begin(start, Background::new(origin), session)
}

/// A position of a replay, which ranks apart since the player has seen how it goes on.
pub(super) fn practice(start: Initial, session: &mut Session) -> Handled {
    (session.dealer.last_rules, session.dealer.mode) = (None, None);
    let title = Some(session.text(say!("review.practice")));
    let origin = Origin::Given { title, fingerprint: start.fingerprint() };
    begin(start, Background { retry: true, ..Background::new(origin) }, session)
}

pub(crate) fn code(code: String, session: &mut Session) -> Handled {
    Ok(Go::after(Decode(code), session, |decoded, session| given(decoded?, None, session)))
}

pub(crate) fn level(game: GameKind, number: usize, session: &mut Session) -> Handled {
    let (level, origin) =
        session.dealer.pack(game)?.level(number).map(|(level, origin)| (level.clone(), origin))?;
    let intro = level.intro.as_ref().map(|intro| level.order.rules().intro(intro.into()));
    let background = if level.order.is_fixed() {
        Background::new(origin)
    } else {
        Background::drawn(origin, session)
    };
    order(level.order, session.dealer.next_seed(), Background { intro, ..background }, session)
}

/// Goes on with a try that was left half-way, or else begins the level.
pub(super) fn unwon_level(game: GameKind, number: usize, session: &mut Session) -> Handled {
    let (_, origin) = session.dealer.pack(game)?.level(number)?;
    match unfinished(game, &origin, session) {
        Some(name) => resume(Shelf::Unfinished, name, session),
        None => level(game, number, session),
    }
}

/// Goes on with the puzzle of `date`, or else begins it.
pub(crate) fn daily(game: GameKind, date: NaiveDate, session: &mut Session) -> Handled {
    let origin = Origin::Daily { date, late: false };
    if let Some(name) = unfinished(game, &origin, session) {
        return resume(Shelf::Unfinished, name, session);
    }
    Ok(Go::after(session.tally(), session, move |(achieved, _), session| {
        let (dailies, today) = (achieved.dailies(game), session.cx.now.today());
        let intro = match dailies.streak(today) {
            _ if date < today => say!("daily.late"),
            0 => say!("daily.intro"),
            days => say!("daily.intro").then(say!("daily.streak", days)),
        };
        let retry = dailies.tick(date).is_some();
        let background = Background { retry, intro: Some(intro), ..Background::new(origin) };
        (session.dealer.last_rules, session.dealer.mode) = (Some(Order::daily(game).rules()), None);
        order(Order::daily(game), format!("daily {} {date}", game.name()), background, session)
    }))
}

/// Goes on with the run that is under way, unless a chosen seed asks for its own.
pub(crate) fn arcade(game: GameKind, session: &mut Session) -> Handled {
    let is_seeded = session.dealer.is_seed_chosen && session.dealer.games_begun == 0;
    match unfinished(game, &Origin::Arcade, session).filter(|_| !is_seeded) {
        Some(name) => resume(Shelf::Unfinished, name, session),
        None => new_run(game, session),
    }
}

fn new_run(game: GameKind, session: &mut Session) -> Handled {
    let first = Order::arcade(game).ok_or(say!("arcade.no-run"))?;
    let intro = Some(say!("arcade.intro"));
    let background = Background { intro, ..Background::drawn(Origin::Arcade, session) };
    order(first, session.dealer.next_seed(), background, session)
}

/// Another game like the one in play, unless the settings have been changed since it was dealt.
pub(super) fn another(session: &mut Session) -> Handled {
    let Some(Play { header, .. }) = &session.play else { return Ok(Go::Stay) };
    let game = header.game();
    match (session.following_level(), session.dealer.last_rules.clone()) {
        _ if header.origin == Origin::Arcade => new_run(game, session),
        (Some(number), _) => level(game, number, session),
        (None, Some(rules)) if rules.game() == game => deal(rules, session),
        _ => {
            session.cx.preferences.recall_preset(game, &session.cx.library);
            configured(game, session.dealer.mode, session)
        }
    }
}

/// The board or the run in play, from its start. One that is yet to be dealt is simply begun again.
pub(super) fn restart(session: &mut Session) -> Handled {
    let Some(Play { header, progress, .. }) = &session.play else { return Ok(Go::Stay) };
    if header.origin == Origin::Race {
        return Err(say!("race.no-retry"));
    }
    let background = Background { seeded: header.seeded, ..Background::new(header.origin.clone()) };
    let board = progress.game.initial().filter(|_| header.origin != Origin::Arcade);
    begin(board.unwrap_or_else(|| header.start.clone()), background, session)
}

/// Plays a file through a slice at a time, and then goes on with the outcome.
pub(super) fn load(
    loader: Result<Loader, Phrase>,
    session: &mut Session,
    then: impl FnOnce(Result<Loader, Phrase>, &mut Session) -> Handled + 'static,
) -> Handled {
    match loader.and_then(|mut loader| Ok((loader.advance()?, loader))) {
        Ok((false, loader)) => {
            Ok(Go::next_slice(loader.percent(), session, |session| load(Ok(loader), session, then)))
        }
        loaded => then(loaded.map(|(_, loader)| loader), session),
    }
}

pub(super) fn resume(shelf: Shelf, name: String, session: &mut Session) -> Handled {
    take_up(shelf, name, session, |taken, session| enter(taken?, session))
}

/// Goes on with the newest unfinished game that can be opened.
pub(crate) fn resume_newest(session: &mut Session) -> Handled {
    if let Some(play) = session.play.as_mut().filter(|play| !play.standing().is_over()) {
        play.set_paused(false, &mut session.cx);
        return Ok(Go::Play);
    }
    resume_first_of(session.newest(Shelf::Unfinished, "").into_iter(), None, session)
}

fn resume_first_of(
    mut names: std::vec::IntoIter<String>,
    problem: Option<Phrase>,
    session: &mut Session,
) -> Handled {
    let Some(name) = names.next() else {
        return Err(problem.unwrap_or(say!("history.nothing-to-resume")));
    };
    take_up(Shelf::Unfinished, name, session, |taken, session| match taken {
        Ok(play) => {
            session.notice = problem.map(|text| Note { tone: Tone::Bad, text });
            enter(play, session)
        }
        Err(new) if names.len() == 0 => Err(problem.unwrap_or(new)),
        Err(new) => Ok(Go::next_slice(0, session, |session| {
            resume_first_of(names, problem.or(Some(new)), session)
        })),
    })
}

fn take_up(
    shelf: Shelf,
    name: String,
    session: &mut Session,
    then: impl FnOnce(Result<Play, Phrase>, &mut Session) -> Handled + 'static,
) -> Handled {
    if session.in_play(&name).is_some() {
        return Ok(Go::Play);
    }
    let then = |play: Result<Play, Phrase>, session: &mut Session| {
        if let Ok(Play { header, .. }) = &play {
            (session.dealer.last_rules, session.dealer.mode) = (None, header.start.rules().mode());
        }
        then(play, session)
    };
    if session.cx.library.is_unsaved(&name) {
        return then(Play::open(shelf, &name, &mut session.cx), session);
    }
    let store = session.cx.library.store();
    let (file, content) = match store.claim(shelf, &name) {
        Ok(claimed) => claimed,
        Err(problem) => return then(Err(problem), session),
    };
    load(Loader::new(content, store.locate(shelf, &name)), session, move |loaded, session| {
        let log = |content| GameLog::new(name, file, shelf, content);
        then(loaded.map(|loader| Play::resume(loader, log, &mut session.cx)), session)
    })
}
