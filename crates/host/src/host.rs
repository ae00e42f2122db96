//! The controller, joined to the real clock and to threads for its jobs.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local};
use lianlian_controller::view::View;
use lianlian_controller::{
    Answer, Controller, Cue, Event, Key, Look, Moment, Phrase, Report, Setup, Start,
};

use crate::{Failure, WindowMemory};

type Wake = Box<dyn Fn() + Send + Sync>;

/// A running game, for a frontend to send events to and draw.
pub struct Host {
    controller: Controller,
    started: Instant,
    answers: (mpsc::Sender<Answer>, mpsc::Receiver<Answer>),
    running: usize,
    wake: Arc<Mutex<Wake>>,
    window_memory: WindowMemory,
}

fn moment(started: Instant) -> Moment {
    // `Local::now` panics before 1970.
    let wall = DateTime::<Local>::from(SystemTime::now());
    Moment::new(started.elapsed(), wall.naive_local().and_utc().timestamp())
}

impl Host {
    pub(crate) fn new(setup: Setup, start: Start, data_folder: PathBuf) -> Result<Self, Phrase> {
        let started = Instant::now();
        let mut host = Self {
            controller: Controller::new(setup, start, moment(started))?,
            started,
            answers: mpsc::channel(),
            running: 0,
            wake: Arc::new(Mutex::new(Box::new(|| {}))),
            window_memory: WindowMemory::new(data_folder),
        };
        host.start_jobs();
        Ok(host)
    }

    /// Sets what a worker thread calls when its job has ended, so that the frontend polls.
    pub fn on_wake(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        let mut slot = self.wake.lock().unwrap_or_else(PoisonError::into_inner);
        *slot = Box::new(wake);
        // A job may have ended already.
        slot();
    }

    pub fn send(&mut self, event: Event) {
        self.controller.handle(event, moment(self.started));
        self.start_jobs();
    }

    /// Ends the run. It has failed if some play is still not saved.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.send(Event::Quit);
        self.controller.unsaved().map_or(Ok(()), |problem| Err(Failure::Other(problem)))
    }

    /// Takes in finished jobs and the passing of time. Gives whether the view may have changed.
    pub fn poll(&mut self) -> bool {
        let is_due = self.timeout().is_some_and(|left| left.is_zero());
        if is_due {
            self.send(Event::Tick);
        }
        let answers: Vec<_> = self.answers.1.try_iter().collect();
        let has_news = is_due || !answers.is_empty();
        answers.into_iter().for_each(|answer| self.receive(answer));
        has_news
    }

    /// Blocks until no job is running.
    pub fn wait_for_jobs(&mut self) {
        while self.running > 0
            && let Ok(answer) = self.answers.1.recv()
        {
            self.receive(answer);
        }
    }

    fn receive(&mut self, answer: Answer) {
        self.running -= 1;
        self.send(Event::Answer(answer));
    }

    /// A thread each is enough: the controller wants few jobs at a time, and the others end early.
    fn start_jobs(&mut self) {
        for job in self.controller.take_jobs() {
            let (answers, wake) = (self.answers.0.clone(), Arc::clone(&self.wake));
            self.running += 1;
            thread::spawn(move || {
                if answers.send(job.run()).is_ok() {
                    wake.lock().unwrap_or_else(PoisonError::into_inner)();
                }
            });
        }
    }

    /// How long the frontend may sleep before it polls. `None` is until something happens.
    pub fn timeout(&self) -> Option<Duration> {
        Some(self.controller.deadline()?.saturating_sub(self.started.elapsed()))
    }

    pub fn view(&self) -> View<'_> {
        self.controller.view()
    }

    pub fn report(&self) -> Option<Report> {
        self.controller.report()
    }

    pub fn look(&self) -> &Look {
        self.controller.look()
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        self.controller.take_cues()
    }

    pub fn is_typing(&self) -> bool {
        self.controller.is_typing()
    }

    pub fn repeats(&self, key: Key) -> bool {
        self.controller.repeats(key)
    }

    pub fn is_done(&self) -> bool {
        self.controller.is_done()
    }

    pub fn fall_back_to_english(&mut self) {
        self.controller.fall_back_to_english();
    }

    pub fn window_memory(&self) -> &WindowMemory {
        &self.window_memory
    }
}
