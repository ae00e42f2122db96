//! The controller: events go in, and a view, cues and jobs come out.

mod actions;

use std::time::Duration;

use lianlian_core::mines::replay::{Button, Mouse};

use super::event::Event;
use super::repeat::Repeats;
use super::setup::{Setup, Start};
use super::stack::Stack;
use crate::api::view::{Tone, View};
use crate::api::{Action, Cue, Device, Key, Look, Moment, MouseButton, NetCommand, Report, Target};
use crate::jobs::{Job, Jobs};
use crate::orientation::Orientation;
use crate::pack::Packs;
use crate::say;
use crate::screens::racing::{rivals, rooms};
use crate::screens::{Handled, Input, files};
use crate::session::{Context, Library, NewGames, Play, Preferences, RoomClient, Session, Spot};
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
        let library = Library::new(store);
        let cx = Context {
            preferences: Preferences::new(config, theme, locale, user, &library),
            library,
            device: Device::default(),
            now,
            by_keys: false,
            by_lines: false,
            cues: Vec::new(),
            jobs: Jobs::default(),
            network,
            net_commands: Vec::new(),
            net_ids: 0,
        };
        let new_games = NewGames {
            seed,
            is_seed_chosen,
            run,
            games_begun: 0,
            packs: Packs::default(),
            last_deal: Default::default(),
            dealt_ahead: None,
            detour: None,
        };
        let mut session = Session {
            cx,
            play: None,
            room: None,
            new_games,
            imports: 0,
            notice: None,
            orientation: Orientation::default(),
        };
        session.read_shelf();
        pack.into_iter().for_each(|pack| drop(session.adopt_pack(pack)));
        let mut stack = Stack::default();
        stack.follow(start.begin(&mut session), &mut session)?;
        // There is no screen to keep alive yet, and the caller needs to know how the start went.
        while stack.waiting.is_some()
            && !session.room.as_ref().is_some_and(RoomClient::awaits_answer)
        {
            session.cx.jobs.waiting.drain(..).for_each(|job| job.run().deliver());
            stack.poll(&mut session)?;
        }
        stack.deliver(Input::Tick, &mut session)?;
        stack.apply_look(&mut session);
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
        let warning = unsaved.map(|problem| say!("play.not-saved", problem));
        let warning = warning.or(self.session.room_trouble()).or(self.warning.clone());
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
        rivals::report(&self.session).into_iter().for_each(|race| report.add("race", race));
        Some(report)
    }

    /// How to show it.
    pub fn look(&self) -> &Look {
        self.session.cx.preferences.look()
    }

    /// What has happened since the last call, for animation and sound.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let (orientation, asked) =
            (self.session.orientation, self.session.cx.preferences.look_override());
        self.session.cx.cues.drain(..).map(|cue| asked.cue(cue).oriented(orientation)).collect()
    }

    /// The work that has come up since the last call.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.session.cx.jobs.waiting)
    }

    /// What there is to do on the network, in its order.
    pub fn take_net_commands(&mut self) -> Vec<NetCommand> {
        std::mem::take(&mut self.session.cx.net_commands)
    }

    /// Whether the player waits for what an input leads to.
    pub fn is_waiting(&self) -> bool {
        self.stack.waiting.is_some()
    }

    /// Whether the player has asked a server for a seat or a start, and it has yet to answer.
    pub fn awaits_server(&self) -> bool {
        self.stack.waiting.is_some()
            && self.session.room.as_ref().is_some_and(RoomClient::awaits_answer)
    }

    /// Why the last input, or a start that awaited a server, came to nothing.
    pub fn refusal(&self) -> Option<Phrase> {
        self.session.notice.as_ref().filter(|_| !self.accepted).map(|notice| notice.text.clone())
    }

    /// Whether the player is in a race or its lobby, where things happen with no input.
    pub fn is_in_a_room(&self) -> bool {
        self.session.room.is_some()
    }

    /// The link to the room on a server that the player is in.
    pub fn room_link(&self) -> Option<String> {
        self.session.room_code().and(self.session.room.as_ref()?.link())
    }

    /// The link that a page's address bar should hold, if it is not just the site.
    pub fn address(&self) -> Option<String> {
        self.stack.top().address().map(Into::into).or_else(|| self.room_link())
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

    /// Whether the screen should stay on, though nobody touches it: in a game, and in a room.
    pub fn keeps_awake(&self) -> bool {
        let is_playing = |play: &Play| !play.is_paused() && !play.standing().is_over();
        self.session.room.is_some()
            || self.session.play.as_ref().is_some_and(is_playing) && self.depth() > 0
    }

    /// Whether keys are text now, so that an input method should be on.
    pub fn is_typing(&self) -> bool {
        self.stack.top().is_typing()
    }

    /// Whether `key` should act again while it is held, for a frontend that can tell repeats apart.
    pub fn repeats(&self, key: Key) -> bool {
        self.is_typing() || self.session.config().keys.action(key).is_some_and(Action::repeats)
    }

    /// How many times Back can be pressed before the title screen, for a browser's history.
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
            Event::Net(event) => self.session.receive(event),
            Event::Quit => self.stack.quit(&mut self.session),
            Event::Away => {
                self.session.step_away();
                self.session.cx.library.forget_latest();
                self.deliver(Input::Release(None));
            }
            Event::Device(device) => {
                self.session.cx.preferences.follow_system(device.is_light);
                self.session.cx.device = device;
            }
            Event::Warning(warning) => self.warning = Some(warning),
            Event::Copied(true) => self.session.tell(Tone::Good, say!("code.copied")),
            Event::Copied(false) => self.session.tell(Tone::Bad, say!("code.not-copied")),
            event if self.stack.waiting.is_some() => self.receive_while_waiting(event),
            Event::Key(key) => self.press_key(key),
            Event::Press(button, target) => self.click(button, self.dealt(target)),
            Event::Hold(cell) => {
                (self.session.cx.by_keys, self.session.cx.by_lines) = (false, false);
                self.deliver(Input::Hold(self.session.orientation.dealt(cell)));
            }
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
                if self.session.room.as_ref().is_some_and(|room| room.roster.is_none()) {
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
        self.stack.apply_look(&mut self.session);
    }

    fn dealt(&self, target: Target) -> Target {
        target.cell().map_or(target, |cell| Target::Cell(self.session.orientation.dealt(cell)))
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
