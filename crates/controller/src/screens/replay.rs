//! The replay viewer, with the review's marks on its timeline.

use std::time::Duration;

use super::chooser::{Chooser, Entry};
use super::parts::{buttons, figures, message, paged, remark, slide};
use super::playhead::{Playhead, SPEEDS};
use super::racing::{battle, news, rivals, rooms};
use super::review::{self, Advised, Choice};
use super::screen::{Go, Handled, Input, Screen, cycle};
use super::study::Study;
use super::{details, launch, levels};
use crate::api::view::{
    BEST_SIGN, Board, Body, Gauge, Icon, Mark, MenuStyle, Message, Pin, Square, Surface, Tone, View,
};
use crate::api::{Action, Cue, LookOverride, Report, Shelf, Target};
use crate::formats::loader::Loader;
use crate::formats::review::{Examine, Stop, Timeline};
use crate::games::Progress;
use crate::games::seam::{Exported, Intent, Landmark, Note, Offer, Standing};
use crate::jobs::Pending;
use crate::modes::given;
use crate::pack::PackName;
use crate::say;
use crate::session::Session;
use crate::text::{Millis, Phrase};

/// Stands in for a game's name when a replay notes its board as seen.
const VIEWER: &str = "replay";
/// A click on the timeline goes to a mark that is within this share of it.
const SNAP: f32 = 0.02;

struct Replay {
    head: Playhead,
    examining: Option<Pending<Examine>>,
    timeline: Option<Timeline>,
    lesson: Option<Advised>,
    /// The mark that has been jumped to.
    stop: Option<usize>,
    study: Option<Study>,
    shows_odds: bool,
    /// Whether the pointer went down on the timeline, and has yet to come up.
    is_dragging: bool,
    /// While the list of marks is on show.
    list: Option<Chooser>,
}

/// Plays `file`, which errors call `path`.
pub(crate) fn open(file: Vec<u8>, path: String, session: &mut Session) -> Handled {
    watch(Examine::new(&file), Loader::open(file, path), session)
}

pub(super) fn watch(
    examine: Option<Examine>,
    loader: Result<Loader, Phrase>,
    session: &mut Session,
) -> Handled {
    launch::load(loader, session, |loaded, session| {
        let recording = loaded?;
        if let Some(board) = recording.progress.game.initial() {
            session.cx.library.sight(board.seen_board_key(), VIEWER, false, session.cx.now);
        }
        Ok(Go::open(Replay {
            head: Playhead::new(recording, session.cx.now.uptime)?,
            examining: examine.map(|examine| session.cx.start(examine)),
            timeline: None,
            lesson: None,
            stop: None,
            study: None,
            shows_odds: false,
            is_dragging: false,
            list: None,
        }))
    })
}

pub(super) fn stored(shelf: Shelf, name: &str, session: &mut Session) -> Handled {
    open(session.read_game(shelf, name)?, session.cx.library.store().locate(shelf, name), session)
}

/// The game that was finished last, or failing that the one that was left last.
pub(crate) fn last(session: &mut Session) -> Handled {
    let newest = session.find([Shelf::Finished, Shelf::Unfinished], "");
    let (shelf, name) = newest.ok_or(say!("history.empty"))?;
    stored(shelf, &name, session)
}

impl Replay {
    fn marks(&self) -> &[Stop] {
        self.timeline.as_ref().map_or(&[], |timeline| &timeline.marks)
    }

    fn has_proofs(&self) -> bool {
        self.head.recording.header.game().has_proofs()
    }

    fn progress(&self) -> &Progress {
        self.study.as_ref().map_or(&self.head.progress, |study| &study.progress)
    }

    /// The hint or the explanation on show, which has marks of its own.
    fn proof(&self) -> Option<Note> {
        let game = &self.study.as_ref()?.progress.game;
        game.shown().remark(self.head.at()).filter(|_| game.explaining().is_some())
    }

    fn landmark(&self) -> Option<&Landmark> {
        Some(&self.marks().get(self.stop?)?.landmark).filter(|_| self.proof().is_none())
    }

    fn jump(&mut self, stop: usize) {
        self.head.stop_before(self.marks()[stop].step);
        (self.stop, self.study) = (Some(stop), None);
    }

    fn next_mark(&mut self, session: &mut Session) {
        let ahead = self.marks().partition_point(|mark| mark.step < self.head.target);
        let next = self.stop.map_or(ahead, |stop| stop + 1).checked_rem(self.marks().len());
        match next {
            Some(stop) => self.jump(stop),
            None => session.tell(Tone::Plain, say!("review.no-mark")),
        }
    }

    fn seek(&mut self, share: f32) {
        let away = |&stop: &usize| (self.head.share(self.marks()[stop].at) - share).abs();
        let nearest =
            (0..self.marks().len()).min_by(|one, other| away(one).total_cmp(&away(other)));
        match nearest.filter(|stop| away(stop) <= SNAP) {
            Some(stop) => self.jump(stop),
            None => self.head.go_to_share(share),
        }
    }

    /// Keeps the study to the position on show, for as long as the replay stands still.
    fn keep_studying(&mut self, session: &mut Session) {
        let Playhead { ref progress, applied, target, is_playing, .. } = self.head;
        let is_there = |stop: &Stop| stop.step == target && !is_playing;
        self.stop = self.stop.filter(|&stop| is_there(&self.marks()[stop]));
        self.study.take_if(|study| study.step != target || is_playing);
        if self.study.is_none() && self.has_proofs() && applied == target && !is_playing {
            let marked = self.landmark().and_then(|landmark| landmark.cells.first().copied());
            let next_move = marked.or(self.head.recording.next_cell(applied));
            let study = self.study.insert(Study::new(progress, applied, next_move));
            if self.shows_odds != progress.game.shows_odds() {
                study.ask(Intent::Odds, &session.cx);
            }
        }
        self.study.iter_mut().for_each(|study| study.think(&mut session.cx));
    }

    fn ask(&mut self, intent: Intent, session: &mut Session) -> Handled {
        if !self.has_proofs() {
            return Err(say!("review.no-proofs"));
        }
        self.head.is_playing = false;
        self.keep_studying(session);
        self.shows_odds ^= intent == Intent::Odds;
        self.study.iter_mut().for_each(|study| study.ask(intent, &session.cx));
        Ok(Go::Stay)
    }

    fn take_review(&mut self, session: &mut Session) {
        let Some(Ok(Ok(timeline))) = Pending::collect(&mut self.examining) else { return };
        let game = self.head.recording.header.game();
        self.lesson = timeline.topic.as_ref().and_then(|topic| {
            session.new_games.packs.get(&PackName::built_in(game)).ok()?.teaching(topic)
        });
        self.timeline = Some(timeline);
    }

    fn show_list(&mut self, is_shown: bool, session: &mut Session) -> Handled {
        (self.list, self.head.is_playing) = (is_shown.then(Chooser::default), false);
        session.cx.cues.push(Cue::Scene);
        Ok(Go::Stay)
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Choice>> {
        review::entries(&self.head.recording, self.timeline.as_ref(), self.lesson.as_ref(), session)
    }

    fn choose(&mut self, input: Input, session: &mut Session) -> Handled {
        let entries = self.entries(session);
        match (self.list.as_mut().and_then(|list| list.handle(&input, &entries)), input) {
            (Some((Choice::Lesson(number), _)), _) => {
                levels::play(PackName::built_in(self.head.recording.header.game()), number, session)
            }
            (Some((Choice::Mark(stop), _)), _) => {
                self.jump(stop);
                self.show_list(false, session)
            }
            (Some((Choice::Do(action), _)), _) | (None, Input::Action(action)) => match action {
                Action::Back | Action::Replay => self.show_list(false, session),
                _ => self.command(action, false, session),
            },
            (None, Input::Confirmed(action)) => self.command(action, true, session),
            _ => Ok(Go::Stay),
        }
    }

    /// Actions on the game as a whole.
    fn command(&mut self, action: Action, is_sure: bool, session: &mut Session) -> Handled {
        let recording = &self.head.recording;
        match action {
            Action::Ghost => rooms::race_ghost(recording, session),
            Action::Figures => details::open(&recording.progress),
            Action::Export => {
                let Exported { content, caveat } =
                    recording.export(session.config().player_name())?;
                if let Some(caveat) = caveat.filter(|_| !is_sure) {
                    return Ok(Go::ask(caveat, say!("button.save-anyway"), action));
                }
                let name = format!("lianlian-{:08x}.evf", crc32fast::hash(&content));
                super::transfer::save(name, content, Vec::new(), session)
            }
            _ => Input::Action(action).by_default(),
        }
    }

    fn watch(&mut self, input: Input, session: &mut Session) -> Handled {
        let head = &mut self.head;
        match input {
            Input::Action(Action::Pause | Action::Pick) => {
                if head.target == head.len() {
                    head.go_to(0);
                }
                head.is_playing ^= true;
            }
            Input::Action(Action::Left | Action::Undo) | Input::Intent(Intent::Undo) => {
                head.step(-1)?
            }
            Input::Action(Action::Right | Action::Redo) | Input::Intent(Intent::Redo) => {
                head.step(1)?
            }
            // The pointer has one button for the speed, which goes round.
            Input::Action(Action::Up) if !session.cx.by_keys => {
                head.speed = cycle(head.speed, 1, SPEEDS.len())
            }
            Input::Action(Action::Up) => head.speed = slide(head.speed, 1, SPEEDS.len()),
            Input::Action(Action::Down) => head.speed = slide(head.speed, -1, SPEEDS.len()),
            Input::Action(Action::Home) => head.go_to(0),
            Input::Action(Action::Restart) => {
                // Line mode goes a step a line.
                head.is_playing = !session.cx.by_lines;
                head.go_to(0);
            }
            Input::Action(Action::End) => head.go_to(head.len()),
            Input::Action(Action::PageUp) => head.go_to_share(head.share(head.at()) - 0.1),
            Input::Action(Action::PageDown) => head.go_to_share(head.share(head.at()) + 0.1),
            Input::Seek(share) if share.is_finite() => {
                self.is_dragging = true;
                self.seek(share);
            }
            Input::Hover(Target::Gauge(share)) if self.is_dragging && share.is_finite() => {
                head.is_playing = false;
                self.seek(share);
            }
            Input::Release(_) => self.is_dragging = false,
            Input::Action(Action::Turn) => self.next_mark(session),
            Input::Action(Action::Hint) => return self.ask(Intent::Hint, session),
            Input::Action(Action::HintBack) => return self.ask(Intent::HintBack, session),
            Input::Action(Action::Odds) => return self.ask(Intent::Odds, session),
            Input::Action(Action::Replay) => return self.show_list(true, session),
            Input::Action(Action::New) => {
                // Before the first click, a dealt board is known only from how it went on.
                let is_dealt = head.progress.game.initial().is_some();
                let start = if is_dealt {
                    head.progress.game.practice()
                } else {
                    head.recording.progress.game.initial()
                };
                let (start, title) =
                    (start.ok_or(say!("review.no-practice"))?, say!("review.practice"));
                return launch::begin(given::practice(start, session.text(title)), session);
            }
            Input::Action(action) => return self.command(action, false, session),
            Input::Confirmed(action) => return self.command(action, true, session),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn offers(&self) -> Vec<Offer> {
        let Self { head, shows_odds, .. } = self;
        let play = match head.is_playing {
            true => Offer::new(Action::Pause),
            false => Offer::labelled(Action::Pause, Icon::Play, say!("button.play")),
        };
        let mut offers = vec![
            play,
            Offer::labelled(Action::Restart, Icon::Rewind, say!("button.from-start")),
            Offer::labelled(Action::Left, Icon::Previous, say!("button.step-back"))
                .enabled(head.applied > 0),
            Offer::labelled(Action::Right, Icon::Next, say!("button.step"))
                .enabled(head.applied < head.len()),
            Offer::labelled(Action::Up, Icon::Speed, format!("×{}", SPEEDS[head.speed]).into()),
            Offer::labelled(Action::Turn, Icon::Pin, say!("button.next-mark"))
                .suggested(true)
                .enabled(!self.marks().is_empty()),
        ];
        if self.has_proofs() {
            let own = self.progress().shown().offers();
            let hint = own.into_iter().find(|offer| offer.action == Action::Hint);
            let is_plain = |hint: &Offer| hint.label == Offer::new(Action::Hint).label;
            offers.extend(hint.map(|hint| Offer {
                label: if is_plain(&hint) { say!("button.proof") } else { hint.label.clone() },
                ..hint.suggested(false)
            }));
            offers.push(Offer::new(Action::Odds).active(*shows_odds));
        }
        offers.extend([
            Offer::labelled(Action::New, Icon::Restart, say!("button.practise")),
            Offer::labelled(Action::Replay, Icon::Menu, say!("button.summary")),
            Offer::new(Action::Back),
        ]);
        offers
    }

    fn message(&self, session: &Session) -> Message {
        let (progress, head) = (self.progress(), &self.head);
        let summary = self.timeline.as_ref().map(|timeline| timeline.summary.clone());
        // It may be anybody's game.
        let headline = match progress.place {
            Some(1) => Some(say!("replay.first-place")),
            None if progress.standing() == Standing::Won => Some(say!("replay.cleared")),
            _ => progress.headline(),
        };
        let headline = headline.map(|headline| session.text(headline));
        let ending = progress.shown().remark(head.at()).filter(|_| headline.is_some());
        match (self.proof(), self.landmark(), ending) {
            (Some(note), ..) => paged(message(session, note), progress, session),
            (_, Some(landmark), _) => {
                let tone = if landmark.is_fault { Tone::Bad } else { Tone::Plain };
                message(session, Note { tone, text: landmark.text.clone() })
            }
            (.., Some(Note { tone, text })) => {
                Message { headline, ..message(session, Note { tone, text: text.then(summary) }) }
            }
            _ if let Some(news) = news::of_battle(&head.recording.header, progress, head.at()) => {
                message(session, news)
            }
            _ => remark(
                session,
                say!("replay.progress", step = head.applied, steps = head.len()).then(summary),
            ),
        }
    }

    fn board(&self) -> Board<'_> {
        let (board, landmark) = (self.progress().board(), self.landmark());
        let is_studied = landmark.is_some() || self.proof().is_some();
        let trail = self.head.trail().filter(|_| !is_studied);
        let pointed = trail.as_ref().and_then(|trail| trail.points.last()?.cell(board.size));
        let marked = landmark.and_then(|landmark| landmark.cells.first().copied());
        let follow = self.progress().proof_focus().or(marked).or(pointed).or(self.head.last_cell());
        let is_field = board.surface == Surface::Field;
        let board = board.map_squares(move |cell, square| match landmark {
            Some(it) if it.better == Some(cell) => {
                Square { mark: Some(Mark::Selected), sign: Some(BEST_SIGN), ..square }
            }
            Some(it) if it.cells.contains(&cell) => {
                let mark = if it.kind == Landmark::PAUSE { Mark::Related } else { Mark::Danger };
                Square { mark: Some(mark), is_played: is_field, ..square }
            }
            _ => square,
        });
        let board = battle::fogged(board, &self.head.progress, self.head.at());
        let cursor = self.head.last_cell().filter(|_| trail.is_none() && !is_studied);
        Board { cursor, follow, trail, ..board }
    }
}

impl Screen for Replay {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let (head, header) = (&self.head, &self.head.recording.header);
        let title = say!("replay.title", game = header.name(&head.progress));
        if let Some(list) = &self.list {
            let pick = session.cx.device.keyboard.then_some(Action::Pick);
            let buttons = buttons(session, pick.into_iter().chain([Action::Back]).map(Offer::new));
            return View {
                buttons,
                ..list.view(session, title, MenuStyle::List, self.entries(session))
            };
        }
        let pin = |(index, stop): (usize, &Stop)| Pin {
            place: head.share(stop.at),
            tone: if stop.landmark.is_fault { Tone::Bad } else { Tone::Plain },
            is_current: self.stop == Some(index),
        };
        let mut view = View {
            status: figures(session, head.progress.figures(head.at(), true)),
            rivals: rivals::beside_the_board(header, &head.progress, head.at(), None, session),
            gauge: Some(Gauge {
                fill: head.share(head.at()),
                tone: Tone::Plain,
                is_timeline: true,
            }),
            pins: self.marks().iter().enumerate().map(pin).collect(),
            message: Some(self.message(session)),
            buttons: buttons(session, self.offers()),
            ..View::new(session.text(title), Body::Board(self.board()))
        };
        battle::show(&mut view, &head.progress, head.at(), session);
        view
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if input == Input::Tick {
            self.head.tick(session.cx.now.uptime);
            self.take_review(session);
        }
        let handled = if self.list.is_some() {
            self.choose(input, session)
        } else {
            self.watch(input, session)
        };
        self.head.catch_up(&mut session.cx);
        self.keep_studying(session);
        handled
    }

    fn uncover(&mut self, session: &mut Session) {
        self.head.as_of = session.cx.now.uptime;
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        let is_live = self.head.progress.game.live_figures(0).is_some();
        self.head.deadline(is_live && session.cx.preferences.look().animation)
    }

    fn report(&self, _: &Session) -> Option<Report> {
        Some(self.head.progress.report(self.head.at(), false))
    }

    fn look_override(&self, session: &Session) -> Option<LookOverride> {
        Some(session.look_override(&self.head.recording.header, &self.head.progress))
    }

    fn game<'a>(&'a self, _: &'a Session) -> Option<(&'a Progress, Millis)> {
        Some((&self.head.progress, self.head.at()))
    }
}
