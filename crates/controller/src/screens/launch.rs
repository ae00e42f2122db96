//! Beginning the games that modes describe, and taking stored ones up again.

use std::sync::Arc;

use super::leaving::after_leaving;
use super::screen::{Go, Handled};
use crate::api::Shelf;
use crate::api::view::Tone;
use crate::formats::identity::NAME_TIME;
use crate::formats::journal::Header;
use crate::formats::lines::{Versioned, first_line};
use crate::formats::loader::Loader;
use crate::formats::share::Decode;
use crate::games::seam::Note;
use crate::games::{GameKind, Initial};
use crate::jobs::DealBoard;
use crate::modes::{BoardFrom, LastDeal, Mode, NewGame, Origin, World, free, given, puzzle};
use crate::say;
use crate::session::{GameLog, Play, Session};
use crate::text::Phrase;

/// Deals the board if need be, and begins.
pub(crate) fn begin(new: NewGame, session: &mut Session) -> Handled {
    let NewGame { mode, board, intro, is_retry: retry, variant, instead } = new;
    if let Some((shelf, name)) = instead.and_then(|name| Some((session.shelf_of(&name)?, name))) {
        return resume(shelf, name, session);
    }
    let is_drawn = matches!(board, BoardFrom::Drawn(_));
    let seeded = is_drawn && session.new_games.is_seed_chosen;
    let start = move |start, rules, session: &mut Session| {
        session.new_games.last_deal = LastDeal { rules, variant };
        let header = Header { seeded, retry, ..header(start, mode, session) };
        play(header, is_drawn && !seeded, intro, session)
    };
    let (order, seed) = match board {
        BoardFrom::Drawn(order) => (order, session.new_games.next_seed()),
        BoardFrom::Seeded(order, seed) => (order, seed),
        BoardFrom::Ready(board) => return start(board, None, session),
    };
    let rules = Some(order.rules());
    let job = match session.new_games.dealt_ahead.take_if(|(ahead, _)| !is_drawn && *ahead == seed)
    {
        Some((_, job)) => job,
        None => session.cx.start(DealBoard { order, seed }),
    };
    Ok(Go::after_job(job, |dealt, session| start(dealt?, rules, session)))
}

/// Puts `play` in play, and starts dealing the board that is sure to follow it.
fn switch_to(play: Play, session: &mut Session) -> Go {
    let next = play.header.origin.successor();
    let next = next.and_then(|mode| mode.begin(play.header.game(), &session.world()).ok());
    if let Some(NewGame { board: BoardFrom::Seeded(order, seed), .. }) = next
        && session.new_games.dealt_ahead.as_ref().is_none_or(|(ahead, _)| *ahead != seed)
    {
        let job = session
            .cx
            .jobs
            .start_ahead(DealBoard { order, seed: seed.clone() }, session.cx.now.uptime);
        session.new_games.dealt_ahead = Some((seed, job));
    }
    session.new_games.detour.take_if(|detour| !detour.leads_to(&play));
    session.switch_to(play);
    Go::Play
}

/// A game on the board that the player has just chosen, which is remembered.
pub(super) fn chosen(game: GameKind, session: &mut Session) -> Handled {
    session.cx.preferences.remember_choice(game, &mut session.cx.library);
    begin(free::configured(game, None, &session.world()), session)
}

/// Begins `board` in the mode of the game in play.
pub(super) fn retry(board: Initial, session: &mut Session) -> Handled {
    let Some(Play { header: old, .. }) = &session.play else { return Ok(Go::Stay) };
    let header = Header { seeded: old.seeded, ..header(board, old.origin.0.clone(), session) };
    play(header, false, None, session)
}

pub(crate) fn code(code: String, session: &mut Session) -> Handled {
    Ok(Go::after(Decode(code), session, |board, session| {
        let board = board?;
        let new = match board.rules().puzzle() {
            Some(id) => puzzle::shared(id, board),
            None => given::board(board, None),
        };
        begin(new, session)
    }))
}

/// Goes on with the game of `mode` that is under way, or else begins one.
pub(crate) fn go_on(game: GameKind, mode: Arc<dyn Mode>, session: &mut Session) -> Handled {
    // A seed on the command line asks for a board of its own.
    let is_seeded = session.new_games.is_seed_chosen && session.new_games.games_begun == 0;
    match under_way(game, &*mode, session).filter(|_| mode.has_one_board() || !is_seeded) {
        Some(name) => resume(Shelf::Unfinished, name, session),
        None if !mode.has_one_board() => begin(mode.begin(game, &session.world())?, session),
        None => Ok(Go::after(session.tally(), session, move |(achieved, _), session| {
            begin(mode.begin(game, &World { achieved: &achieved, ..session.world() })?, session)
        })),
    }
}

fn is_tagged(header: &Header, game: GameKind, tag: &str) -> bool {
    header.game() == game && header.origin.file_name_tag().as_deref() == Some(tag)
}

fn under_way(game: GameKind, mode: &dyn Mode, session: &Session) -> Option<String> {
    let tag = mode.file_name_tag()?;
    session.newest(Shelf::Unfinished, &tag).into_iter().find(|name| {
        let file = session.read_game(Shelf::Unfinished, name).unwrap_or_default();
        Header::from_line(first_line(&file)).is_ok_and(|header| is_tagged(&header, game, &tag))
    })
}

/// Of a first try that begins now.
fn header(start: Initial, mode: Arc<dyn Mode>, session: &Session) -> Header {
    let mode = mode.played_on(session.cx.now.today()).unwrap_or(mode);
    Header::new(start, session.new_games.next_seed(), Origin(mode))
}

/// `is_fresh` is whether the board was drawn at random for this game.
fn play(header: Header, is_fresh: bool, intro: Option<Phrase>, session: &mut Session) -> Handled {
    after_leaving(session, move |session| {
        let (game, tag) = (header.game(), header.origin.file_name_tag());
        let name = new_name(&header, tag.clone(), session);
        let mut play = Play::begin(header, name, is_fresh, &mut session.cx)?;
        play.note = play.note.or(intro.map(|text| Note { tone: Tone::Plain, text }));
        if let (Some(old), Some(tag)) = (&mut session.play, tag)
            && is_tagged(&old.header, game, &tag)
        {
            old.resign(&mut session.cx);
        }
        Ok(switch_to(play, session))
    })
}

fn enter(mut play: Play, session: &mut Session) -> Go {
    // A line that leads to a stored game is followed by moves, and not by Resume.
    if session.cx.by_lines {
        play.set_paused(false, &mut session.cx);
    }
    switch_to(play, session)
}

/// For the file of a game that begins now. It ends in `tag`, unless its date holds that.
pub(super) fn new_name(header: &Header, tag: Option<String>, session: &mut Session) -> String {
    let (time, new_games) = (session.cx.now.date_time().format(NAME_TIME), &mut session.new_games);
    let name =
        format!("{time}-{}-{:08x}-{}", header.game().name(), new_games.run, new_games.games_begun);
    new_games.games_begun += 1;
    match tag.filter(|tag| !name.contains(tag)) {
        Some(tag) => format!("{name}-{tag}"),
        None => name,
    }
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
    take_up(shelf, name, session, |taken, session| Ok(enter(taken?, session)))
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
            Ok(enter(play, session))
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
            // A variant that the settings give anyway must end when they do.
            let configured = session.config().rules(header.game()).variant();
            let variant = header.start.rules().variant().filter(|_| configured.is_none());
            session.new_games.last_deal = LastDeal { rules: None, variant };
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
