//! The clipboard, on a thread of its own: the program that holds it may be slow to answer, or hang.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use lianlian_controller::Event;

/// How long to wait for an answer, so that a paste comes before the keys that follow it.
const PATIENCE: Duration = Duration::from_millis(150);

enum Request {
    Copy(String),
    Paste,
}

enum Answer {
    Copied(bool),
    Pasted(Option<String>),
}

/// Takes requests, and answers them with events.
pub(crate) struct Clipboard {
    /// Dropping it ends the thread.
    requests: Option<Sender<Request>>,
    answers: Receiver<Answer>,
    events: Vec<Event>,
    is_pasting: bool,
}

impl Clipboard {
    /// `wake` is called whenever there is an answer to take.
    pub(crate) fn new(wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            // On X11, what we copied is on offer only while this lives.
            let mut system = None;
            for request in inbox {
                system = system.or_else(|| arboard::Clipboard::new().ok());
                let system = system.as_mut();
                let _ = outbox.send(match request {
                    Request::Copy(text) => {
                        Answer::Copied(system.is_some_and(|system| system.set_text(text).is_ok()))
                    }
                    Request::Paste => {
                        Answer::Pasted(system.and_then(|system| system.get_text().ok()))
                    }
                });
                wake();
            }
        });
        Self { requests: Some(requests), answers, events: Vec::new(), is_pasting: false }
    }

    pub(crate) fn copy(&mut self, text: &str) {
        self.ask(Request::Copy(text.into()));
    }

    pub(crate) fn paste(&mut self) {
        if !std::mem::replace(&mut self.is_pasting, true) {
            self.ask(Request::Paste);
            while self.is_pasting
                && let Ok(answer) = self.answers.recv_timeout(PATIENCE)
            {
                self.receive(answer);
            }
        }
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        while let Ok(answer) = self.answers.try_recv() {
            self.receive(answer);
        }
        std::mem::take(&mut self.events)
    }

    fn ask(&self, request: Request) {
        let _ = self.requests.as_ref().map(|requests| requests.send(request));
    }

    fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Copied(has_worked) => self.events.push(Event::Copied(has_worked)),
            Answer::Pasted(text) => {
                self.is_pasting = false;
                self.events.extend(text.map(Event::Paste));
            }
        }
    }
}

impl Drop for Clipboard {
    /// Gives the thread time to hand a copy over to the desktop's clipboard manager.
    fn drop(&mut self) {
        self.requests = None;
        while self.answers.recv_timeout(PATIENCE).is_ok() {}
    }
}
