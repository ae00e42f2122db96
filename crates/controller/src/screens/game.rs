//! The screen of the game in play: its board, its result, or the menu that hides it when paused.

use std::time::Duration;

use lianlian_core::Cell;

use super::chooser::{Chooser, Entry};
use super::code::ShowCode;
use super::form::Form;
use super::name::AskName;
use super::parts::{buttons, figures, message, paged, remark, slide};
use super::pointer::Pointer;
use super::racing::battle::{self, Aim};
use super::racing::{news, rivals};
use super::result::{DefaultAction, Halted, Side, latest_note};
use super::screen::{Go, Handled, Input, Screen};
use super::{details, launch, replay, route};
use crate::api::view::{
    Board, Body, Face, Gauge, Icon, Mark, MenuStyle, Message, Square, Tone, View,
};
use crate::api::{Action, Cue, LookOverride, Report, Shelf};
use crate::games::Progress;
use crate::games::seam::{Intent, Offer, Standing, Wait};
use crate::orientation::Orientation;
use crate::pack::PackName;
use crate::session::{Detour, Play, Session};
use crate::text::Millis;
use crate::{modes, say};

/// A card takes no Enter and no click for so long after it has come up, since a quick player's
/// next one was meant for the board.
const GRACE: Duration = Duration::from_millis(500);
/// How often a draining timer is redrawn, with animation and without.
const TIMER_STEPS: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];
/// How often a clock in hundredths is.
const LIVE_STEPS: [Duration; 2] = [Duration::from_millis(37), Duration::from_secs(1)];

#[derive(Default)]
pub(crate) struct GameScreen {
    /// Whether the player has turned from the side of a result that shows first.
    is_turned: bool,
    /// While no move can be made: since when, unless a typed line brought that about.
    halted_at: Option<Option<Duration>>,
    pointer: Pointer,
    /// The cursor shows only while keys are in use.
    shows_cursor: bool,
    pause_menu: Chooser,
    aim: Aim,
}

/// All that play has no button for. `None` is the settings, which have no key.
fn pause_entries(play: &Play, session: &Session) -> Vec<Entry<Option<Action>>> {
    let plain = |action: Action| Entry::command(Some(action), action.icon(), action.label());
    let spare = play.progress.shown().offers().into_iter();
    let spare = spare.filter(|offer| offer.is_spare && offer.enabled && !is_barred(offer, play));
    let spare = spare.map(|offer| match offer.active {
        true => Entry::command(
            Some(offer.action),
            offer.icon,
            say!("button.switch-off", what = offer.label),
        ),
        false => plain(offer.action),
    });
    let resume = Entry::command(Some(Action::Pause), Icon::Play, say!("button.resume"));
    let entry = |offer: Offer| Entry::command(Some(offer.action), offer.icon, offer.label);
    let settings = Entry::command(None, Icon::Settings, say!("menu.settings"));
    // The way out comes early, since a small screen shows only the first rows.
    let new = play.header.origin.skip().map_or(plain(Action::New), entry);
    let first = [resume, new, plain(Action::Restart), entry(way_out(play, session))];
    first
        .into_iter()
        .chain(spare)
        .chain([plain(Action::Share), settings, plain(Action::Help)])
        .collect()
}

impl Screen for GameScreen {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let Some(play) = &session.play else {
            return View::new(String::new(), Body::Text(Vec::new()));
        };
        let (progress, at) = (&play.progress, play.elapsed(&session.cx));
        let title = play.header.name(progress);
        let mut view = if play.is_paused() {
            let waits =
                if progress.has_clock() { say!("play.paused") } else { say!("puzzle.paused") };
            let paused = Message {
                headline: Some(session.text(say!("headline.paused"))),
                ..remark(session, waits.then(play.news.clone()))
            };
            View {
                message: Some(paused),
                ..self.pause_menu.view(
                    session,
                    title,
                    MenuStyle::List,
                    pause_entries(play, session),
                )
            }
        } else {
            let message = match Halted::of(session) {
                Some(halted) => Some(halted.message(halted.side(self.is_turned))),
                None => news::beside(latest_note(play, session), play, session)
                    .map(|note| message(session, note)),
            };
            let message = message.map(|message| paged(message, progress, session));
            View {
                message,
                ..View::new(session.text(title), Body::Board(self.board(play, session)))
            }
        };
        view.status = figures(session, progress.figures(at, is_live(play, session)));
        view.status.extend(figures(session, Vec::from_iter(rivals::own_share(progress))));
        view.gauge = countdown(progress, at);
        let aim = self.aim.seat(progress).filter(|_| battle::can_attack(play));
        view.rivals = rivals::beside_the_board(&play.header, progress, at, aim, session);
        battle::show(&mut view, progress, at, session);
        if let Some((wait, percent)) = play.long_wait(&session.cx).filter(|_| !play.is_paused()) {
            let text = if wait == Wait::Deal {
                say!("play.dealing", percent)
            } else {
                say!("play.thinking", percent)
            };
            view.message = Some(remark(session, text));
        }
        View { buttons: buttons(session, offers(play, session)), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let Some(halted) = Halted::of(session) else {
            (self.is_turned, self.halted_at) = (false, None);
            return self.play(input, session);
        };
        let (side, default_action) = (halted.side(self.is_turned), halted.default_action());
        let (now, cx) = (session.cx.now.uptime, &session.cx);
        let halted_at = *self.halted_at.get_or_insert((!cx.by_lines).then_some(now));
        let may_be_stray = match input {
            Input::Press(..) | Input::Action(Action::Pick) => true,
            Input::Action(action) => !cx.by_keys && !cx.by_lines && halted.is_on_card(action, side),
            _ => false,
        };
        match (input, default_action) {
            _ if may_be_stray && halted_at.is_some_and(|at| now < at + GRACE) => Ok(Go::Stay),
            (Input::Action(Action::Turn), _) => self.turn(session),
            (Input::Press(..), _) if side == Side::Card => self.turn(session),
            (Input::Action(Action::Pick), DefaultAction::Sign) => Ok(Go::open(AskName::default())),
            (Input::Action(Action::Pick), DefaultAction::NextStage) => {
                self.play(Input::Intent(Intent::NextStage), session)
            }
            (Input::Action(Action::Pick), DefaultAction::Do(action)) => {
                self.play(Input::Action(action), session)
            }
            (input @ Input::Action(Action::Hint | Action::HintBack | Action::Odds), _) => {
                // What they show must not lie under the card.
                self.is_turned &= side != Side::Card;
                self.play(input, session)
            }
            (input, _) => self.play(input, session),
        }
    }

    fn uncover(&mut self, session: &mut Session) {
        self.pointer = Pointer::default();
        // With no clock, there is no need to wait until the player is ready.
        if let Some(play) =
            session.play.as_mut().filter(|it| it.is_paused() && !it.progress.has_clock())
        {
            play.set_paused(false, &mut session.cx);
        }
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        let (play, cx) = (session.play.as_ref()?, &session.cx);
        let at = play.elapsed(cx);
        let drains = play.progress.effect(at).is_some()
            || play.progress.figures(at, false).iter().any(|stat| stat.timer.is_some());
        let steps = is_live(play, session).then_some(LIVE_STEPS).or(drains.then_some(TIMER_STEPS));
        let step = steps.map(|steps| steps[usize::from(!cx.preferences.look().animation)]);
        play.deadline(cx).map(|due| step.map_or(due, |step| due.min(cx.now.uptime + step)))
    }

    fn look_override(&self, session: &Session) -> Option<LookOverride> {
        let Play { header, progress, .. } = session.play.as_ref()?;
        Some(session.look_override(header, progress))
    }

    fn report(&self, session: &Session) -> Option<Report> {
        let play = session.play.as_ref()?;
        let mut report = play.progress.report(play.elapsed(&session.cx), play.is_paused());
        report.ok = !play.refused;
        Some(report)
    }

    fn game<'a>(&'a self, session: &'a Session) -> Option<(&'a Progress, Millis)> {
        session.play.as_ref().map(|play| (&play.progress, play.elapsed(&session.cx)))
    }
}

impl GameScreen {
    fn turn(&mut self, session: &mut Session) -> Handled {
        // A refusal must not stand in for the result's own words for good.
        session.play.iter_mut().for_each(|play| play.note = None);
        self.is_turned ^= true;
        Ok(Go::Stay)
    }

    fn play(&mut self, input: Input, session: &mut Session) -> Handled {
        let input = self.aim.handle(input, session)?;
        let paused = session.play.as_ref().filter(|play| play.is_paused());
        let pause_entries = paused.map(|play| pause_entries(play, session));
        let Some(play) = &mut session.play else { return Ok(Go::Back) };
        if input.is_deliberate() {
            play.refused = false;
        }
        if input == Input::Intent(Intent::NextStage) && play.header.origin.skip().is_some() {
            return self.command(Action::New, false, session);
        }
        if let Some(entries) = pause_entries {
            return match (self.pause_menu.handle(&input, &entries), input) {
                (Some((None, _)), _) => Ok(Go::open(Form::settings())),
                (Some((Some(action), _)), _)
                    if let Some(intent) = Intent::of(action, play.cursor) =>
                {
                    self.command(Action::Pause, false, session)?;
                    self.play(Input::Intent(intent), session)
                }
                (Some((Some(action), _)), _) | (None, Input::Action(action)) => {
                    self.command(action, false, session)
                }
                (None, Input::Confirmed(action)) => self.command(action, true, session),
                (None, Input::Intent(_) | Input::UseItem(..)) => Err(say!("line.paused")),
                _ => Ok(Go::Stay),
            };
        }
        let (game, is_over) = (play.progress.shown(), play.standing().is_settled());
        let Board { size, surface, .. } = game.board();
        // One press too many must not replace the result with a refusal.
        let on_the_board = |intent: Option<Intent>| intent.filter(|_| !is_over);
        let goes_on = || game.offers().into_iter().find(|offer| offer.action == Action::Turn);
        let intent = match input {
            // A program that only follows hints must get through a lesson too.
            Input::Intent(Intent::Hint) if goes_on().is_some_and(|offer| offer.enabled) => {
                play.intend(Intent::NextStage, &mut session.cx);
                Some(Intent::Hint)
            }
            Input::Intent(intent) => Some(intent),
            Input::MarkButton => on_the_board(Some(Intent::MarkMode)),
            Input::Press(button, cell) if size.contains(cell) => {
                let intent = self.pointer.press(button, cell, surface);
                (play.cursor, self.shows_cursor) = (cell, false);
                on_the_board(intent)
            }
            Input::Hold(cell) if size.contains(cell) => {
                (play.cursor, self.shows_cursor, self.pointer) = (cell, false, Pointer::default());
                on_the_board(Some(Intent::Hold(cell)))
            }
            Input::Release(cell) => on_the_board(self.pointer.release(cell).filter(|intent| {
                let &Intent::MarkedNothing(cell) = intent else { return true };
                size.contains(cell) && matches!(game.board().square(cell).face, Face::Number(_))
            })),
            Input::Action(Action::Turn) if goes_on().is_some() => Some(Intent::NextStage),
            Input::Action(Action::Pick) if goes_on().is_some_and(|offer| offer.enabled) => {
                Some(Intent::NextStage)
            }
            Input::Hover(target) => {
                self.shows_cursor &=
                    !self.pointer.hover(target.cell().filter(|&cell| size.contains(cell)));
                None
            }
            Input::Action(action) | Input::Confirmed(action) => {
                match Intent::of(action, self.pointer.aim().unwrap_or(play.cursor)) {
                    Some(intent) if intent.cells().next().is_some() => {
                        self.shows_cursor = self.pointer.aim().is_none();
                        on_the_board(Some(intent))
                    }
                    None if move_cursor(play, action, session.orientation) => {
                        self.pointer.give_way();
                        self.shows_cursor = true;
                        None
                    }
                    None => {
                        return self.command(action, matches!(input, Input::Confirmed(_)), session);
                    }
                    intent => intent,
                }
            }
            _ => None,
        };
        if let Some(intent) = intent {
            play.intend(intent, &mut session.cx);
        }
        // A hint brings the cursor to its cell, and Enter must then act there.
        if std::mem::take(&mut play.cursor_led) {
            self.pointer.give_way();
            let may_show = play.progress.game.explaining().is_none_or(|page| page.is_advice);
            self.shows_cursor = may_show && (self.shows_cursor || session.cx.by_keys);
        }
        Ok(Go::Stay)
    }

    /// Actions on the game as a whole.
    fn command(&mut self, action: Action, is_sure: bool, session: &mut Session) -> Handled {
        let Some(play) = &mut session.play else { return Ok(Go::Back) };
        match action {
            Action::Pause if play.standing() == Standing::Cleared => Ok(Go::Stay),
            Action::Pause if play.standing().is_over() => Err(say!("play.over")),
            Action::Pause if play.is_racing() => Err(say!("race.no-pause")),
            Action::Pause => {
                play.set_paused(!play.is_paused(), &mut session.cx);
                session.cx.cues.push(Cue::Jumped);
                *self = Self { shows_cursor: self.shows_cursor, ..Self::default() };
                Ok(Go::Stay)
            }
            Action::Back if play.long_wait(&session.cx).is_some() => {
                play.stop_waiting();
                Ok(Go::Stay)
            }
            Action::New | Action::Restart | Action::Back => leave(action, is_sure, session),
            Action::Share => ShowCode::open(session),
            Action::Lesson => take_lesson(session),
            Action::Replay if play.standing().is_over() => {
                let name = play.log.name.clone();
                replay::stored(Shelf::Finished, &name, session)
            }
            Action::Figures if play.standing().is_over() => details::open(&play.progress),
            _ => Input::Action(action).by_default(),
        }
    }

    fn board<'a>(&self, play: &'a Play, session: &Session) -> Board<'a> {
        let (game, is_over) = (play.progress.board(), play.standing().is_over());
        let held = self.pointer.held().filter(|&(cell, _)| !is_over && game.size.contains(cell));
        let pressed: Vec<Cell> = match held {
            Some((cell, _)) if matches!(game.square(cell).face, Face::Number(_)) => {
                game.size.neighbours(cell).collect()
            }
            Some((cell, true)) => game.size.neighbours(cell).chain([cell]).collect(),
            Some((cell, false)) => vec![cell],
            None => Vec::new(),
        };
        let board = game.map_squares(move |cell, square| match square.face {
            Face::Covered | Face::Question if pressed.contains(&cell) => {
                Square { mark: Some(Mark::Pressed), ..square }
            }
            _ => square,
        });
        let board = if play.header.game().dims_numbers(&session.config().games) {
            board.dimmed()
        } else {
            board
        };
        // Only a referee gives items.
        let board = match play.is_racing() {
            true => board,
            false => board.map_squares(|_, square| Square { has_gift: false, ..square }),
        };
        let board = battle::fogged(board, &play.progress, play.elapsed(&session.cx));
        let cursor = (self.shows_cursor && !play.standing().is_success()).then_some(play.cursor);
        let focus = play.progress.proof_focus().filter(|_| cursor.is_none());
        Board { cursor, follow: focus.or(Some(play.cursor)), ..board }
    }
}

/// Does New, Restart or Back as the game's mode has it.
fn leave(action: Action, is_sure: bool, session: &mut Session) -> Handled {
    let Some(play) = &session.play else { return Ok(Go::Back) };
    let (mode, now) = (&play.header.origin, session.for_mode(play));
    // In line mode nobody may be there to answer a question.
    let may_ask = !is_sure && !play.standing().is_over() && !session.cx.by_lines;
    let destination = match (action, mode.warning(action, &now)) {
        (Action::Back, _) => mode.back(&now),
        (_, Some((text, yes))) if may_ask => return Ok(Go::ask(text, yes, action)),
        (Action::New, _) => mode.next(&now)?,
        _ => mode.restart(&now)?,
    };
    route::to(destination, session)
}

/// Goes to the lesson for the mistake that is on show.
fn take_lesson(session: &mut Session) -> Handled {
    let Some(play) = &session.play else { return Ok(Go::Back) };
    let (game, now) = (play.header.game(), session.for_mode(play));
    let (number, _) = now.lesson().ok_or(say!("puzzle.no-lesson"))?;
    let lesson = modes::of_level(now.world.packs.get(&PackName::built_in(game))?, number)?;
    if play.standing() == Standing::Stuck {
        let puzzle = play.header.origin.0.clone();
        session.new_games.detour = Some(Detour { lesson: lesson.clone(), puzzle });
    }
    launch::go_on(game, lesson, session)
}

fn way_out(play: &Play, session: &Session) -> Offer {
    let menu = Offer::labelled(Action::Back, Icon::Menu, say!("button.menu"));
    session.for_mode(play).way_to_puzzle().unwrap_or(menu)
}

fn is_live(play: &Play, session: &Session) -> bool {
    play.header.game().is_live(&session.config().games)
}

/// Gives whether `action` is a move of the cursor.
fn move_cursor(play: &mut Play, action: Action, orientation: Orientation) -> bool {
    let (rows, columns) = match action {
        Action::Home | Action::End => (None, action.rows()),
        _ => (action.rows(), action.columns()),
    };
    let (down, right) = orientation.dealt_step(rows.unwrap_or(0), columns.unwrap_or(0));
    let (Cell { row, col }, size) = (play.cursor, play.progress.board().size);
    play.cursor = Cell::new(
        slide(row.into(), down, size.height()) as u8,
        slide(col.into(), right, size.width()) as u8,
    );
    rows.or(columns).is_some()
}

fn countdown(progress: &Progress, at: Millis) -> Option<Gauge> {
    let fill = progress.share_left(at)?;
    let tone = if progress.is_time_low(at) { Tone::Bad } else { Tone::Plain };
    Some(Gauge { fill, tone, is_timeline: false })
}

fn is_barred(offer: &Offer, play: &Play) -> bool {
    Intent::of(offer.action, play.cursor).and_then(|it| play.refusal(it)).is_some()
}

/// The game's own three, and Pause, behind which the rest waits.
fn offers(play: &Play, session: &Session) -> Vec<Offer> {
    let own = play.progress.shown().offers().into_iter().filter(|offer| !offer.is_spare);
    let own = own.map(|offer| {
        if play.is_paused() || is_barred(&offer, play) { offer.enabled(false) } else { offer }
    });
    let last = match play.long_wait(&session.cx) {
        _ if play.is_paused() => {
            Offer::labelled(Action::Pause, Icon::Play, say!("button.resume")).suggested(true)
        }
        Some(_) => Offer::labelled(Action::Back, Icon::Back, say!("button.cancel")),
        None if play.standing().is_settled() => way_out(play, session),
        None => Offer::new(Action::Pause),
    };
    let usual = own.chain([last]).collect();
    let mut offers = battle::offers(play, session);
    offers.extend(play.header.origin.buttons(usual, &session.for_mode(play)));
    offers
}
