//! The controller, joined to the browser's clock, storage and socket, and to workers for its jobs.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use lianlian_controller::{Controller, Event, NetCommand, NetEvent, Receipt, Setup, Start};
use serde::Deserialize;

use super::bridge::{Call, Thrown};
use super::settings;
use super::store::BrowserStore;
use crate::clock::web::{Instant, moment};

/// What the browser knows at the start.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Surroundings {
    locale: String,
    random: [u32; 3],
    reduces_motion: bool,
    /// The page's address.
    pub(crate) site: String,
    /// Where races are held, if not on the site.
    server: Option<String>,
}

/// A running game. Events must come through [`send`](Self::send), so that their jobs start.
pub(crate) struct Host {
    controller: Controller,
    /// The jobs that workers have, by number.
    running: BTreeMap<u32, Receipt>,
    jobs_begun: u32,
}

impl Host {
    pub(crate) fn new(surroundings: &Surroundings) -> Self {
        let (config, problem) = settings::load(surroundings.reduces_motion);
        let [high, low, run] = surroundings.random;
        let mut setup = Setup::new(config, &format!("{high:08x}{low:08x}"));
        setup.store = Box::new(BrowserStore::new(run));
        setup.run = run;
        setup.network.secret = Call::Secret.ask_text().unwrap_or_default();
        setup.network.server = surroundings.server.clone();
        setup.locale = surroundings.locale.clone();
        let controller = Controller::new(setup, Start::Menu, moment())
            .expect("the config has been checked, and the menu needs nothing else");
        let mut host = Self { controller, running: BTreeMap::new(), jobs_begun: 0 };
        host.send(problem.map_or(Event::Tick, Event::Warning));
        host
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.controller.handle(event, moment());
        for (id, _) in self.running.extract_if(.., |_, receipt| !receipt.is_wanted()) {
            Call::StopJob { id }.tell();
        }
        for job in self.controller.take_jobs() {
            let ((request, receipt), id) = (job.into_text(), self.jobs_begun);
            self.jobs_begun += 1;
            self.running.insert(id, receipt);
            Call::StartJob { id }.send(request.as_bytes()).ok();
        }
        self.controller.take_net_commands().into_iter().for_each(|command| self.run(command));
    }

    fn run(&mut self, command: NetCommand) {
        match command {
            NetCommand::Connect { id, url, first } => {
                // For example, an https page may not open a ws:// socket.
                if let Err(Thrown(cause)) = (Call::Connect { id, url, first }).send(&[]) {
                    self.send(Event::Net(NetEvent::Ended { id, cause }));
                }
            }
            NetCommand::Send(text) => Call::Transmit { text }.tell(),
            NetCommand::HangUp => Call::HangUp.tell(),
            // A page cannot listen. Its rooms are on the site's server.
            NetCommand::Listen { .. } | NetCommand::StopListening => {}
        }
    }

    /// Takes in what a worker has found.
    pub(crate) fn answer(&mut self, id: u32, finding: &str) {
        if let Some(receipt) = self.running.remove(&id) {
            self.send(Event::Answer(receipt.answer(finding)));
        }
    }

    /// Takes in the passing of time. Gives whether the view may have changed.
    pub(crate) fn poll(&mut self) -> bool {
        let is_due = self.timeout().is_some_and(|left| left.is_zero());
        if is_due {
            self.send(Event::Tick);
        }
        is_due
    }

    pub(crate) fn timeout(&self) -> Option<Duration> {
        Some(self.controller.deadline()?.saturating_sub(Instant::START.elapsed()))
    }
}

impl Deref for Host {
    type Target = Controller;

    fn deref(&self) -> &Controller {
        &self.controller
    }
}

impl DerefMut for Host {
    fn deref_mut(&mut self) -> &mut Controller {
        &mut self.controller
    }
}
