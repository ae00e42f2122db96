//! The controller, joined to the real clock, to threads for its jobs, and to the network.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local};
use lianlian_controller::{
    Answer, Controller, Cue, Event, GAME_LIMIT, Moment, NetCommand, NetEvent, Setup, Start,
};

use crate::network::Network;
use crate::{Failure, WindowMemory, files};

type Wake = Box<dyn Fn() + Send + Sync>;

/// A running game, for a frontend to send events to and draw.
pub struct Host {
    controller: Controller,
    started: Instant,
    notifier: Notifier,
    news: mpsc::Receiver<News>,
    /// Those that an answer needs, and those that only look ahead.
    running_jobs: [usize; 2],
    network: Option<Network>,
    window_memory: WindowMemory,
    /// The folder for files that the player saves.
    exports: PathBuf,
}

/// What other threads have for this one.
enum News {
    /// With whether its job only looked ahead.
    Answer(Answer, bool),
    Event(Event),
    /// The blocking call of [`Host::attend_while`] has returned.
    Done,
}

/// Sends news, and wakes the frontend to read it.
#[derive(Clone)]
struct Notifier {
    news: mpsc::Sender<News>,
    wake: Arc<Mutex<Wake>>,
}

impl Notifier {
    fn send(&self, news: News) {
        if self.news.send(news).is_ok() {
            self.wake.lock().unwrap_or_else(PoisonError::into_inner)();
        }
    }
}

fn moment(started: Instant) -> Moment {
    // `Local::now` panics before 1970.
    let wall = DateTime::<Local>::from(SystemTime::now());
    Moment::from_millis(started.elapsed(), wall.naive_local().and_utc().timestamp_millis())
}

impl Host {
    pub(crate) fn new(setup: Setup, start: Start, data_folder: PathBuf) -> Result<Self, Failure> {
        let (started, (sender, news)) = (Instant::now(), mpsc::channel());
        let mut host = Self {
            controller: Controller::new(setup, start, moment(started))?,
            started,
            notifier: Notifier { news: sender, wake: Arc::new(Mutex::new(Box::new(|| {}))) },
            news,
            running_jobs: [0; 2],
            network: None,
            exports: data_folder.join("exports"),
            window_memory: WindowMemory::new(data_folder),
        };
        host.start_work();
        while host.controller.awaits_server() {
            host.attend();
        }
        host.controller.refusal().map_or(Ok(host), |refusal| Err(Failure::Other(refusal)))
    }

    /// Sets what another thread calls when it has news, so that the frontend polls.
    pub fn on_wake(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        let mut slot = self.notifier.wake.lock().unwrap_or_else(PoisonError::into_inner);
        *slot = Box::new(wake);
        // A job may have ended already.
        slot();
    }

    pub fn send(&mut self, event: Event) {
        self.controller.handle(event, moment(self.started));
        self.start_work();
    }

    /// Hands over a file. It is read on a thread, as it may be large or on a slow share.
    pub fn open_file(&self, path: PathBuf) {
        let notifier = self.notifier.clone();
        thread::spawn(move || {
            let file = |content| Event::File { name: path.display().to_string(), content };
            notifier.send(News::Event(
                files::read(&path, GAME_LIMIT).map_or_else(Event::FileFailed, file),
            ))
        });
    }

    /// Ends the run. It has failed if some play is still not saved.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.send(Event::Quit);
        self.network.take().into_iter().for_each(Network::finish);
        self.controller.unsaved().map_or(Ok(()), |problem| Err(Failure::Other(problem)))
    }

    /// Takes in finished jobs, network events and the passing of time. Gives whether the view may have changed.
    pub fn poll(&mut self) -> bool {
        let is_due = self.timeout().is_some_and(|left| left.is_zero());
        if is_due {
            self.send(Event::Tick);
        }
        let news: Vec<_> = self.news.try_iter().collect();
        let has_news = is_due || !news.is_empty();
        news.into_iter().for_each(|news| self.receive(news));
        has_news
    }

    /// Blocks until no job is running that the player waits for, and no server owes an answer.
    pub fn wait_for_answers(&mut self) {
        while self.running_jobs[0] > 0
            || (self.running_jobs[1] > 0 && self.controller.is_waiting())
            || self.controller.awaits_server()
        {
            self.attend();
        }
    }

    /// Runs the blocking call `wait`. Meanwhile it keeps answering a race's server, which would
    /// otherwise count the player as disconnected. With `on_news` it also keeps time, and calls that
    /// after each event.
    pub fn attend_while<T: Send>(
        &mut self,
        wait: impl FnOnce() -> T + Send,
        mut on_news: Option<impl FnMut(&mut Self)>,
    ) -> T {
        if self.network.is_none() && on_news.is_none() {
            return wait();
        }
        let notifier = self.notifier.clone();
        thread::scope(|scope| {
            let waiter = scope.spawn(move || (wait(), notifier.send(News::Done)).0);
            while self.attend() {
                on_news.iter_mut().for_each(|on_news| on_news(self));
            }
            waiter.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// Waits for one piece of news or for the deadline. Gives `false` for [`News::Done`].
    fn attend(&mut self) -> bool {
        match self.news.recv_timeout(self.timeout().unwrap_or(Duration::MAX)) {
            Ok(News::Done) => return false,
            Ok(news) => self.receive(news),
            Err(_) => self.send(Event::Tick),
        }
        true
    }

    fn receive(&mut self, news: News) {
        match news {
            News::Answer(answer, is_ahead) => {
                self.running_jobs[usize::from(is_ahead)] -= 1;
                self.send(Event::Answer(answer));
            }
            News::Event(event) => self.send(event),
            News::Done => {}
        }
    }

    /// A thread each is enough: the controller wants few jobs at a time, and the others end early.
    fn start_work(&mut self) {
        for job in self.controller.take_jobs() {
            let (notifier, is_ahead) = (self.notifier.clone(), job.is_ahead());
            self.running_jobs[usize::from(is_ahead)] += 1;
            thread::spawn(move || notifier.send(News::Answer(job.run(), is_ahead)));
        }
        for command in self.controller.take_net_commands() {
            self.run_net_command(command);
        }
    }

    fn run_net_command(&mut self, command: NetCommand) {
        let notifier = self.notifier.clone();
        let start =
            || Network::start(move |net_event| notifier.send(News::Event(Event::Net(net_event))));
        match (self.network.take().map_or_else(start, Ok), command) {
            (Ok(network), command) => self.network.insert(network).run(command),
            (Err(error), NetCommand::Listen { id, .. } | NetCommand::Connect { id, .. }) => {
                let ended = NetEvent::Ended { id, cause: error.to_string() };
                self.notifier.send(News::Event(Event::Net(ended)))
            }
            (Err(_), _) => {}
        }
    }

    /// How long the frontend may sleep before it polls. `None` is until something happens.
    pub fn timeout(&self) -> Option<Duration> {
        Some(self.controller.deadline()?.saturating_sub(self.started.elapsed()))
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        let cues = self.controller.take_cues();
        for cue in &cues {
            if let Cue::SaveFile { name, content } = cue {
                let path = self.exports.join(name);
                let saved = files::write(&path, content).map(|()| path.display().to_string());
                self.send(saved.map_or_else(Event::FileFailed, Event::Saved));
            }
        }
        cues
    }

    pub fn fall_back_to_english(&mut self) {
        self.controller.fall_back_to_english();
    }

    pub fn window_memory(&self) -> &WindowMemory {
        &self.window_memory
    }
}

/// For reading only. Changes go through the host, which then starts the work that they ask for.
impl Deref for Host {
    type Target = Controller;

    fn deref(&self) -> &Controller {
        &self.controller
    }
}
