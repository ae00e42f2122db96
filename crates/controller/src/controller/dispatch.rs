//! The controller: events go in, and a view, cues and jobs come out.

use std::time::Duration;

use lianlian_core::mines::replay::{Button, Mouse};

use super::event::Event;
use super::line::{self, Command};
use super::repeat::{Press, Repeats};
use super::setup::{Setup, Start};
use super::stack::Stack;
use crate::api::view::{Body, Tone, View};
use crate::api::{Action, Cue, Device, Errand, Key, Look, Moment, MouseButton, Report, Target};
use crate::jobs::{Job, Jobs};
use crate::orientation::Orientation;
use crate::say;
use crate::screens::{self, Go, Handled, Input, files, races, rooms};
use crate::session::{Context, Dealer, Library, Preferences, Session, Spot, Visit};
use crate::text::Phrase;

const MOST_QUEUED: usize = 256;

/// The whole game, but for drawing it.
pub struct Controller {
    session: Session,
    stack: Stack,
    repeats: Repeats,
    /// Keys and lines that came during a wait. They are meant for what it leads to.
    queued: Vec<Event>,
    warning: Option<Phrase>,
    /// Whether the last input took effect, as far as its screen could tell.
    accepted: bool,
}

impl Controller {
    /// Begins with `start`, or says why that cannot be done.
    pub fn new(setup: Setup, start: Start, now: Moment) -> Result<Self, Phrase> {
        let Setup { config, seed, is_seed_chosen, store, run, locale, user, theme, pack, network } =
            setup;
        config.check()?;
        let cx = Context {
            preferences: Preferences::new(config, theme, locale, user),
            library: Library::new(store),
            device: Device::default(),
            now,
            by_keys: false,
            by_lines: false,
            cues: Vec::new(),
            jobs: Jobs::default(),
            network,
            errands: Vec::new(),
            errands_made: 0,
        };
        let dealer = Dealer {
            seed,
            is_seed_chosen,
            run,
            games_begun: 0,
            packs: Vec::from_iter(pack),
            last_rules: None,
            mode: None,
        };
        let mut session = Session {
            cx,
            play: None,
            visit: None,
            dealer,
            notice: None,
            orientation: Orientation::AsDealt,
        };
        let mut stack = Stack::new();
        stack.follow(start.begin(&mut session), &mut session)?;
        // There is no screen to keep alive yet, and the caller needs to know how the start went.
        while stack.waiting.is_some() && !session.visit.as_ref().is_some_and(Visit::awaits_answer) {
            session.cx.jobs.waiting.drain(..).for_each(|job| job.run().deliver());
            stack.poll(&mut session)?;
        }
        stack.deliver(Input::Tick, &mut session)?;
        stack.suit(&mut session);
        session.save();
        Ok(Self {
            session,
            stack,
            repeats: Repeats::default(),
            queued: Vec::new(),
            warning: None,
            accepted: true,
        })
    }

    /// Takes in what happened at `now`.
    pub fn handle(&mut self, event: Event, now: Moment) {
        self.session.cx.now = Moment { uptime: now.uptime.max(self.session.cx.now.uptime), ..now };
        self.session.keep_time();
        self.deliver(Input::Tick);
        // That tick may have begun a race whose rivals are already under way.
        self.session.run_race();
        // A disk that fails is tried again with each event, but not as often as a pointer moves.
        let skips_saving = matches!(event, Event::Hover(_) | Event::Point(_))
            && self.session.cx.library.problem.is_some();
        self.receive(event);
        self.settle();
        while self.stack.waiting.is_none() && !self.queued.is_empty() {
            let event = self.queued.remove(0);
            self.receive(event);
            self.settle();
        }
        if !skips_saving {
            self.session.save();
        }
    }

    /// What to show now.
    pub fn view(&self) -> View<'_> {
        let unsaved = self.session.cx.library.problem.clone();
        let trouble = self.session.visit.as_ref().and_then(Visit::trouble);
        let warning = unsaved.map(|problem| say!("play.not-saved", problem));
        let warning = warning.or(trouble).or(self.warning.clone());
        View {
            warning: warning.map(|warning| self.session.text(warning)),
            ..self.stack.view(&self.session)
        }
    }

    /// The game or replay on screen, for programs.
    pub fn report(&self) -> Option<Report> {
        let (mut report, view) = (self.stack.top().report(&self.session)?, self.view());
        report.ok &= self.accepted;
        report.message = view.message.map(|message| message.spoken).unwrap_or_default();
        report.warning = view.warning;
        screens::rivals::report(&self.session)
            .into_iter()
            .for_each(|race| report.add("race", race));
        Some(report)
    }

    /// How to show it.
    pub fn look(&self) -> &Look {
        self.session.cx.preferences.look()
    }

    /// What has happened since the last call, for animation and sound.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let (orientation, dress) = (self.session.orientation, self.session.cx.preferences.dress());
        self.session.cx.cues.drain(..).map(|cue| dress.cue(cue).oriented(orientation)).collect()
    }

    /// The work that has come up since the last call.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.session.cx.jobs.waiting)
    }

    /// What there is to do on the network, in its order.
    #[doc(hidden)]
    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.session.cx.errands)
    }

    /// Whether the player has asked a server for a seat or a start, and it has yet to answer.
    #[doc(hidden)]
    pub fn awaits_server(&self) -> bool {
        self.stack.waiting.is_some()
            && self.session.visit.as_ref().is_some_and(Visit::awaits_answer)
    }

    /// Why the last input, or a start that awaited a server, came to nothing.
    #[doc(hidden)]
    pub fn refusal(&self) -> Option<Phrase> {
        self.session.notice.as_ref().filter(|_| !self.accepted).map(|notice| notice.text.clone())
    }

    /// The link to the room on a server that the player is in.
    #[doc(hidden)]
    pub fn room_link(&self) -> Option<String> {
        self.session.room_code().and(self.session.visit.as_ref()?.link())
    }

    /// Runs all work on this thread, for a frontend that can afford to wait.
    pub fn run_jobs(&mut self) {
        while let Some(job) = self.session.cx.jobs.waiting.pop() {
            self.handle(Event::Answer(job.run()), self.session.cx.now);
        }
    }

    /// The uptime at which to send [`Event::Tick`], unless something else happens first.
    pub fn deadline(&self) -> Option<Duration> {
        self.stack.deadline(&self.session).into_iter().chain(self.session.race_deadline()).min()
    }

    /// Whether keys are text now, so that an input method should be on.
    pub fn is_typing(&self) -> bool {
        self.stack.top().is_typing()
    }

    /// Whether `key` should act again while it is held, for a frontend that can tell repeats apart.
    #[doc(hidden)]
    pub fn repeats(&self, key: Key) -> bool {
        self.is_typing() || self.session.config().keys.action(key).is_some_and(Action::repeats)
    }

    /// How many times Back can be pressed before the title screen, for a browser's history.
    #[doc(hidden)]
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// Whether the player has quit. Everything is saved by then, but for what is [`unsaved`].
    ///
    /// [`unsaved`]: Self::unsaved
    pub fn is_done(&self) -> bool {
        self.stack.is_done
    }

    /// What would be lost if the program ended now, and why.
    pub fn unsaved(&self) -> Option<Phrase> {
        self.session.cx.library.problem.clone().map(|problem| say!("play.lost-on-quit", problem))
    }

    /// Speaks English whatever the settings say, for a frontend that cannot draw Chinese.
    pub fn fall_back_to_english(&mut self) {
        self.session.cx.preferences.keep_to_english();
    }

    fn receive(&mut self, event: Event) {
        self.trace(&event);
        match event {
            Event::Tick | Event::Point(_) => {}
            Event::Saved(name) => self.session.tell(Tone::Good, say!("backup.exported", name)),
            Event::FileFailed(problem) => self.session.tell(Tone::Bad, problem),
            Event::Answer(answer) => answer.deliver(),
            Event::Traffic(traffic) => self.session.receive(traffic),
            Event::Quit => self.stack.quit(&mut self.session),
            Event::Away => {
                self.session.step_away();
                self.deliver(Input::Release(None));
            }
            Event::Device(device) => self.session.cx.device = device,
            Event::Warning(warning) => self.warning = Some(warning),
            Event::Copied(true) => self.session.tell(Tone::Good, say!("code.copied")),
            Event::Copied(false) => self.session.tell(Tone::Bad, say!("code.not-copied")),
            event if self.stack.waiting.is_some() => self.receive_while_waiting(event),
            Event::Key(key) => self.press_key(key),
            Event::Press(button, target) => self.click(button, self.dealt(target)),
            Event::Release(_, target) => self.deliver(Input::Release(self.dealt(target).cell())),
            Event::Hover(target) => {
                if target.cell().is_some() {
                    self.repeats.interrupt();
                }
                self.deliver(Input::Hover(self.dealt(target)));
            }
            Event::Wheel(steps) => self.deliver(Input::Wheel(steps)),
            Event::Paste(text) => self.deliver(Input::Paste(text)),
            Event::Text(text) => self.deliver(Input::Text(text)),
            Event::Line(text) => self.obey(&text),
            Event::File { name, content } => self.go(|session| files::open(name, content, session)),
            Event::Code(code) => self.go(|session| rooms::follow_link(code, session)),
        }
    }

    fn trace(&mut self, event: &Event) {
        let button = |button| match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
        };
        let Session { cx, play, orientation, .. } = &mut self.session;
        let within = |cell| Spot::In(orientation.dealt(cell));
        let (mouse, spot) = match *event {
            Event::Point(point) => (Mouse::Move, Spot::Exactly(orientation.dealt_spot(point))),
            Event::Hover(Target::Cell(cell)) => (Mouse::Move, within(cell)),
            Event::Press(it, Target::Cell(cell)) => (Mouse::Press(button(it)), within(cell)),
            Event::Release(it, Target::Cell(cell)) => (Mouse::Release(button(it)), within(cell)),
            _ => return,
        };
        play.iter_mut().for_each(|play| play.trace(mouse, spot, cx));
    }

    /// The pointer is aimed at a screen that is about to go, so it can only cancel or quit.
    fn receive_while_waiting(&mut self, event: Event) {
        let action = match event {
            Event::Key(Key::Ctrl('c')) => Some(Action::Quit),
            Event::Key(Key::Esc) => Some(Action::Back),
            Event::Key(key) => self.session.config().keys.action(key),
            Event::Press(MouseButton::Left, Target::Button(action)) => Some(action),
            _ => None,
        };
        match (action, &event) {
            (Some(action @ (Action::Back | Action::Quit)), _) => {
                self.stack.waiting = None;
                self.queued.clear();
                if self.session.visit.as_ref().is_some_and(|visit| visit.roster.is_none()) {
                    self.session.leave_room();
                }
                if action == Action::Quit {
                    self.act(action);
                }
            }
            (_, Event::Key(_) | Event::Line(_) | Event::File { .. })
                if self.queued.len() < MOST_QUEUED =>
            {
                self.queued.push(event)
            }
            _ => {}
        }
    }

    /// Hands on the findings that have come.
    fn settle(&mut self) {
        let outcome = self.stack.poll(&mut self.session);
        self.conclude(outcome);
        let Session { cx, play, .. } = &mut self.session;
        play.iter_mut().for_each(|play| play.collect(cx));
        self.session.run_race();
        if let Some(summons) = rooms::summons(&mut self.session) {
            self.stack.waiting = None;
            self.go(|_| Ok(summons));
        }
        self.deliver(Input::Tick);
        self.stack.suit(&mut self.session);
    }

    fn dealt(&self, target: Target) -> Target {
        target.cell().map_or(target, |cell| Target::Cell(self.session.orientation.dealt(cell)))
    }

    fn press_key(&mut self, key: Key) {
        (self.session.cx.by_keys, self.session.cx.by_lines) = (true, false);
        let action = match key {
            Key::Ctrl('c') if self.stack.top().copies() => Some(Action::Share),
            Key::Ctrl('c') => Some(Action::Quit),
            Key::Enter if self.stack.question.is_some() => Some(Action::Pick),
            Key::Esc if self.stack.question.is_some() => Some(Action::Back),
            _ => self.session.config().keys.action(key).filter(|_| !self.is_typing()),
        };
        let Some(action) = action else {
            self.repeats.interrupt();
            return self.deliver(Input::Typed(key));
        };
        let press = self.repeats.press(action, self.session.cx.now.uptime);
        match (action, if self.session.cx.device.keys_repeat { press } else { Press::Fresh }) {
            (Action::Pick, Press::Fresh) if self.stack.question.is_some() => {
                self.act(Action::Confirm)
            }
            (Action::Pick, _) if self.stack.question.is_some() => {}
            (Action::Mark | Action::Shuffle, Press::Doubtful | Press::Repeat) => {
                self.ask_again(action)
            }
            (_, Press::Repeat) if !action.repeats() => {}
            _ => self.act(action),
        }
    }

    fn click(&mut self, button: MouseButton, target: Target) {
        (self.session.cx.by_keys, self.session.cx.by_lines) = (false, false);
        let is_double = match target {
            Target::Button(action) => {
                self.repeats.press(action, self.session.cx.now.uptime) != Press::Fresh
            }
            _ => {
                self.repeats.interrupt();
                false
            }
        };
        match target {
            Target::Cell(cell) => self.deliver(Input::Press(button, cell)),
            _ if button != MouseButton::Left => {}
            Target::Nothing => {}
            Target::Button(Action::Mark) => self.deliver(Input::MarkButton),
            Target::Button(Action::Shuffle) if is_double => self.ask_again(Action::Shuffle),
            Target::Button(action) => self.act(action),
            Target::Item(index) => self.deliver(Input::Choose(index, 0)),
            Target::Step(index, step) => self.deliver(Input::Choose(index, step.signum().into())),
            Target::Tab(step) => self.deliver(Input::Turn(step.signum().into())),
            Target::Page(page) => self.deliver(Input::Page(page)),
            Target::Gauge(fraction) => self.deliver(Input::Seek(fraction)),
        }
    }

    /// For an action that may be a held key or a double click, and that must not be repeated so.
    fn ask_again(&mut self, action: Action) {
        let is_offered =
            self.view().buttons.iter().any(|button| button.action == action && button.enabled);
        let is_on_board = matches!(self.view().body, Body::Board(_));
        if is_offered || (is_on_board && action == Action::Mark) {
            self.go(|_| {
                Ok(Go::ask(Phrase::named("again", action.name()), say!("button.again"), action))
            });
        } else {
            self.act(action);
        }
    }

    fn obey(&mut self, text: &str) {
        self.repeats.interrupt();
        self.session.cx.by_lines = true;
        let command = match line::parse(text) {
            Ok(Command::Intent(intent)) => return self.deliver(Input::Intent(intent)),
            // Nobody may be there to answer a question.
            Ok(Command::Action(Action::Quit)) => return self.stack.quit(&mut self.session),
            Ok(Command::Action(action)) => return self.act(action),
            command => command,
        };
        self.deliver(Input::Other);
        self.go(|session| match command? {
            Command::Help => tell(say!("line.help"), session),
            Command::Start => races::start(session),
            Command::Status => Ok(Go::Stay),
            Command::Share => {
                screens::with_code(session, |code, session| tell(Phrase::unabridged(code), session))
            }
            _ => Err(say!("line.try-help")),
        });
    }

    /// Actions that mean the same on every screen end here.
    fn act(&mut self, action: Action) {
        let cues = &mut self.session.cx.cues;
        match action {
            Action::Confirm => match self.stack.question.take().map(|question| question.action) {
                Some(Action::Quit) => self.stack.quit(&mut self.session),
                Some(asked) => self.deliver(Input::Confirmed(asked)),
                None => {}
            },
            Action::Back if self.stack.question.is_some() => self.stack.question = None,
            Action::Quit if self.session.cx.device.quits => {
                let is_asked = self.stack.question.as_ref().is_some_and(|it| it.action == action);
                let warning = races::closing_warning(&self.session).filter(|_| !is_asked);
                self.go(|_| {
                    Ok(warning.map_or(Go::Quit, |text| Go::ask(text, action.label(), action)))
                })
            }
            Action::Fullscreen => cues.push(Cue::Fullscreen),
            Action::ZoomIn => cues.push(Cue::Zoom(1)),
            Action::ZoomOut => cues.push(Cue::Zoom(-1)),
            Action::Mute => self.go(|session| screens::toggle_sound(session).map(|()| Go::Stay)),
            _ => self.deliver(Input::Action(action)),
        }
    }

    fn deliver(&mut self, input: Input) {
        if input.is_deliberate() {
            self.clear_answers();
        }
        let outcome = self.stack.deliver(input, &mut self.session);
        self.conclude(outcome);
    }

    /// Does for the player what belongs to no screen.
    fn go(&mut self, act: impl FnOnce(&mut Session) -> Handled) {
        self.clear_answers();
        let handled = act(&mut self.session);
        let outcome = self.stack.follow(handled, &mut self.session);
        self.conclude(outcome);
    }

    fn clear_answers(&mut self) {
        (self.session.notice, self.stack.question, self.accepted) = (None, None, true);
    }

    fn conclude(&mut self, outcome: Result<(), Phrase>) {
        if let Err(problem) = outcome {
            self.accepted = false;
            self.session.tell(Tone::Bad, problem);
        }
    }
}

fn tell(text: Phrase, session: &mut Session) -> Handled {
    session.tell(Tone::Plain, text);
    Ok(Go::Stay)
}
