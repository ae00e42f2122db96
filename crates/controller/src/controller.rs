//! The way in: events go to the screen on top, and its view comes out.

use std::time::Duration;

use crate::app::App;
use crate::journal::Opening;
use crate::line::{self, Command};
use crate::screens::{self, Go, Input, Screen};
use crate::view::{Message, Tone, View};
use crate::{
    Action, Cue, Event, GameKind, Job, Key, Look, Moment, MouseButton, Phrase, Report, Setup,
    Start, Target, say, share,
};

/// The whole game, but for drawing it.
pub struct Controller {
    app: App,
    title: Box<dyn Screen>,
    /// The screens over the title screen, the visible one last.
    screens: Vec<Box<dyn Screen>>,
    warning: Option<Phrase>,
    /// Whether the last input took effect, as far as its screen could tell at once.
    accepted: bool,
    done: bool,
}

impl Controller {
    /// Begins with `start`, or says why that cannot be done.
    pub fn new(setup: Setup, start: Start, now: Moment) -> Result<Self, Phrase> {
        setup.config.check()?;
        let mut app = App::new(setup, now);
        let go = begin(start, &mut app)?;
        let title = Box::new(screens::Title::new(&app));
        let mut controller =
            Self { app, title, screens: Vec::new(), warning: None, accepted: true, done: false };
        controller.go(go);
        Ok(controller)
    }

    /// Takes in what happened at `now`.
    pub fn handle(&mut self, event: Event, now: Moment) {
        let app = &mut self.app;
        app.cx.now = Moment { uptime: now.uptime.max(app.cx.now.uptime), ..now };
        if let Some(play) = &mut app.play {
            play.tick(&mut app.cx);
        }
        self.deliver(Input::Tick);
        match event {
            Event::Tick => {}
            Event::Key(key) => self.press_key(key),
            Event::Paste(text) => self.deliver(Input::Paste(text)),
            Event::Press(button, target) => self.click(button, target),
            Event::Release(_, target) => self.deliver(Input::Release(target.cell())),
            Event::Hover(target) => self.deliver(Input::Hover(target)),
            Event::Wheel(steps) => self.deliver(Input::Wheel(steps)),
            Event::Line(text) => self.obey(&text),
            Event::Away => {
                self.app.step_away();
                self.deliver(Input::Release(None));
            }
            Event::Quit => self.go(Go::Quit),
            Event::Answer(answer) => {
                if let Some(play) = &mut self.app.play {
                    play.learn(answer, &mut self.app.cx);
                }
            }
            Event::Copied(true) => self.app.tell(Tone::Good, say!("code.copied")),
            Event::Copied(false) => self.app.tell(Tone::Bad, say!("code.not-copied")),
            Event::Warning(warning) => self.warning = Some(warning),
        }
    }

    /// What to show now.
    pub fn view(&self) -> View<'_> {
        let app = &self.app;
        let mut view = self.top().view(app);
        if let Some(notice) = &app.notice {
            let (headline, stars) =
                view.message.map_or((None, None), |message| (message.headline, message.stars));
            view.message =
                Some(Message { headline, stars, ..screens::message(app, notice.clone()) });
        }
        let unsaved = app.play.as_ref().and_then(|play| play.save_problem.clone());
        let warning =
            unsaved.map(|problem| say!("play.not-saved", problem)).or(self.warning.clone());
        View { warning: warning.map(|warning| app.text(warning)), ..view }
    }

    /// The game or replay on screen, for programs.
    pub fn report(&self) -> Option<Report> {
        let (mut report, view) = (self.top().report(&self.app)?, self.view());
        report.ok &= self.accepted;
        report.message = view.message.map(|message| message.text).unwrap_or_default();
        report.warning = view.warning;
        Some(report)
    }

    /// How to show it.
    pub fn look(&self) -> &Look {
        &self.app.look
    }

    /// What has happened since the last call, for animation and sound.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.app.cx.cues)
    }

    /// The work that has come up since the last call.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.app.cx.jobs.waiting)
    }

    /// Runs all work on this thread, for a frontend that can afford to wait.
    pub fn run_jobs(&mut self) {
        while let Some(job) = self.app.cx.jobs.waiting.pop() {
            self.handle(Event::Answer(job.run()), self.app.cx.now);
        }
    }

    /// The uptime at which to send [`Event::Tick`], unless something else happens first.
    pub fn deadline(&self) -> Option<Duration> {
        self.top().deadline(&self.app)
    }

    /// Whether keys are text now, so that an input method should be on.
    pub fn is_typing(&self) -> bool {
        self.top().is_typing()
    }

    /// Whether the player has quit. Everything is saved by then.
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// Speaks English whatever the settings say, for a frontend that cannot draw Chinese.
    pub fn fall_back_to_english(&mut self) {
        self.app.english_only = true;
        self.app.configure(self.app.cx.config.clone());
    }

    fn top(&self) -> &dyn Screen {
        &**self.screens.last().unwrap_or(&self.title)
    }

    fn press_key(&mut self, key: Key) {
        let plain = if let Key::Char(typed) = key { Key::Char(line::narrow(typed)) } else { key };
        match self.app.cx.config.keys.action(plain) {
            _ if key == Key::Ctrl('c') => self.go(Go::Quit),
            Some(action) if !self.top().is_typing() => self.act(action),
            _ => self.deliver(Input::Typed(key)),
        }
    }

    fn click(&mut self, button: MouseButton, target: Target) {
        match target {
            Target::Cell(cell) => self.deliver(Input::Press(button, cell)),
            _ if button != MouseButton::Left => {}
            Target::Nothing => {}
            Target::Button(action) => self.act(action),
            Target::Item(index) => self.deliver(Input::Choose(index, 0)),
            Target::Step(index, step) => self.deliver(Input::Choose(index, step.signum().into())),
            Target::Tab(step) => self.deliver(Input::Turn(step.signum().into())),
            Target::Gauge(fraction) => self.deliver(Input::Seek(fraction)),
        }
    }

    fn obey(&mut self, text: &str) {
        let told = match line::parse(text) {
            Ok(Command::Intent(intent)) => return self.deliver(Input::Intent(intent)),
            Ok(Command::Action(action)) => return self.act(action),
            Ok(Command::Nothing) => Err(say!("line.try-help")),
            Ok(Command::Help) => Ok(say!("line.help")),
            Ok(Command::Share) => self.app.share_code().map(Phrase::unabridged),
            Err(problem) => Err(problem),
        };
        self.deliver(Input::Other);
        let outcome = told.map(|text| self.app.tell(Tone::Plain, text));
        self.conclude(outcome.map(|()| Go::Stay));
    }

    /// Actions that mean the same on every screen end here.
    fn act(&mut self, action: Action) {
        let cues = &mut self.app.cx.cues;
        match action {
            Action::Quit => self.go(Go::Quit),
            Action::Fullscreen => cues.push(Cue::Fullscreen),
            Action::ZoomIn => cues.push(Cue::Zoom(1)),
            Action::ZoomOut => cues.push(Cue::Zoom(-1)),
            Action::Mute => {
                let muted = screens::toggle_sound(&mut self.app);
                self.conclude(muted.map(|()| Go::Stay));
            }
            _ => self.deliver(Input::Action(action)),
        }
    }

    fn deliver(&mut self, input: Input) {
        let is_deliberate = !matches!(input, Input::Tick | Input::Hover(_) | Input::Release(_));
        if is_deliberate {
            (self.app.notice, self.accepted) = (None, true);
        }
        let screen = self.screens.last_mut().unwrap_or(&mut self.title);
        let outcome = screen.handle(input, &mut self.app);
        self.conclude(outcome);
    }

    fn conclude(&mut self, outcome: Result<Go, Phrase>) {
        match outcome {
            Ok(go) => self.go(go),
            Err(problem) => {
                self.accepted = false;
                self.app.tell(Tone::Bad, problem);
            }
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Quit => {
                self.done = true;
                return self.app.step_away();
            }
            Go::Open(screen) => {
                self.app.step_away();
                self.screens.push(screen);
            }
            Go::Back => {
                self.app.step_away();
                self.screens.pop();
                self.screens.last_mut().unwrap_or(&mut self.title).uncover(&mut self.app);
            }
            Go::Play => self.screens = screens::for_play(&self.app),
        }
        self.app.cx.cues.push(Cue::Scene);
    }
}

fn begin(start: Start, app: &mut App) -> Result<Go, Phrase> {
    match start {
        Start::Menu => return Ok(Go::Stay),
        Start::Levels => return Ok(Go::open(screens::Levels::new(app)?)),
        Start::ReplayLast => return Ok(Go::open(screens::Replay::last(app)?)),
        Start::Replay { path, file } => {
            return Ok(Go::open(screens::Replay::new(&file, &path, app)?));
        }
        Start::Link => app.deal(app.cx.config.rules(GameKind::Link)),
        Start::Mines => app.deal(app.cx.config.rules(GameKind::Mines)),
        Start::LinkBoard(file) => app.begin_link_board(file),
        Start::MinesBoard(file) => {
            let rules = &app.cx.config.mines;
            app.begin_given(
                Opening::given_mines(rules.win_by_flags, rules.time_limit, file.layout, file.first),
                file.title,
            )
        }
        Start::Level(Some(number)) => app.begin_level(number),
        Start::Level(None) => {
            screens::Levels::new(app).and_then(|levels| app.begin_level(levels.next_number()))
        }
        Start::Daily(game) => app.begin_daily(game),
        Start::Code(code) => app.begin_given(share::decode(&code)?, None),
        Start::Resume => app.resume_newest(),
    }?;
    Ok(Go::Play)
}
