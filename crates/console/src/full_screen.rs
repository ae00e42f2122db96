//! The full screen's loop: draw, then sleep until there is input, a signal, an answer or a tick.

use std::io::Write;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use crossterm::event;
use lianlian_controller::{Cue, Event, Key, say};
use lianlian_host::{Failure, Host};

use crate::colours::Depth;
use crate::mouse::Mouse;
use crate::reader::Reader;
use crate::renderer::Renderer;
use crate::terminal::Terminal;
use crate::width_probe::WidthProbe;
use crate::{clipboard, device, keyboard};

enum Wake {
    Input(event::Event),
    /// A signal or a finished copy, as the event that means the same.
    Event(Event),
    /// The terminal has turned out to draw characters of ambiguous width wide.
    WideSymbols,
    Answer,
}

const SUSPEND: Key = Key::Ctrl('z');

pub(crate) fn play(mut host: Host, depth: Depth) -> Result<(), Failure> {
    let ended = run(&mut host, depth);
    host.finish()?;
    ended.map_err(|error| Failure::Other(say!("error.terminal", cause = error.to_string())))
}

fn run(host: &mut Host, depth: Depth) -> io::Result<()> {
    let (waker, wakes) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(waker.clone())?;
    let terminal = Terminal::open()?;
    forward_input(WidthProbe::send()?, waker.clone());
    host.send(device::terminal());
    let answers = waker.clone();
    host.on_wake(move || drop(answers.send(Wake::Answer)));

    let (renderer, mouse) = (Renderer::new(depth), Mouse::default());
    let mut screen = FullScreen { host, terminal, renderer, mouse, waker, started: Instant::now() };
    while !screen.host.is_done() {
        screen.refresh()?;
        match wakes.recv_timeout(screen.timeout()) {
            Ok(wake) => screen.handle(wake)?,
            Err(_) => screen.renderer.invalidate(),
        }
    }
    Ok(())
}

struct FullScreen<'a> {
    host: &'a mut Host,
    terminal: Terminal,
    renderer: Renderer,
    mouse: Mouse,
    waker: Sender<Wake>,
    started: Instant,
}

impl FullScreen<'_> {
    /// Drawing after every change means that a click always meets the layout it was aimed at.
    fn refresh(&mut self) -> io::Result<()> {
        let Self { host, terminal, renderer, mouse, waker, .. } = self;
        if host.poll() {
            renderer.invalidate();
        }
        let now = self.started.elapsed();
        for cue in host.take_cues() {
            match &cue {
                Cue::Copy(text) => {
                    let waker = waker.clone();
                    let confirm = move || drop(waker.send(Wake::Event(Event::Copied(true))));
                    clipboard::copy(text.clone(), confirm)?;
                }
                Cue::Scene => mouse.change_scene(),
                // The eyes are on the board, and a terminal has no other sound.
                &Cue::Hit { from, on, .. }
                    if (from == 0 || on == 0) && host.look().volume > 0.0 =>
                {
                    io::stdout().write_all(b"\x07")?
                }
                _ => {}
            }
            renderer.follow(cue, now);
        }
        if renderer.is_stale(now) {
            terminal
                .draw(|frame| renderer.draw(host.view(), host.look(), now, frame.buffer_mut()))?;
        }
        Ok(())
    }

    fn timeout(&self) -> Duration {
        let now = self.started.elapsed();
        let animation = self.renderer.deadline().map(|deadline| deadline.saturating_sub(now));
        self.host.timeout().into_iter().chain(animation).min().unwrap_or(Duration::MAX)
    }

    fn handle(&mut self, wake: Wake) -> io::Result<()> {
        let was_selecting = self.renderer.is_selecting();
        let events = match wake {
            Wake::Input(input) => self.translate(input),
            Wake::Event(event) => vec![event],
            Wake::WideSymbols => {
                self.renderer.avoid_wide_symbols();
                return self.terminal.wipe();
            }
            Wake::Answer => Vec::new(),
        };
        for event in events {
            self.renderer.invalidate();
            if let Event::Key(SUSPEND) = event {
                self.renderer.stop_selecting();
                self.host.send(Event::Away);
                self.terminal.suspend()?;
            } else {
                self.host.send(event);
            }
        }
        if self.renderer.is_selecting() != was_selecting {
            self.terminal.listen_to_mouse(was_selecting)?;
        }
        Ok(())
    }

    fn translate(&mut self, input: event::Event) -> Vec<Event> {
        let event = match input {
            event::Event::Mouse(used) => {
                return self.mouse.translate(used, &mut self.renderer, self.started.elapsed());
            }
            event::Event::Key(pressed) => keyboard::translate(pressed),
            event::Event::Paste(text) => Some(Event::Paste(text)),
            event::Event::FocusLost => Some(Event::Away),
            event::Event::FocusGained | event::Event::Resize(..) => None,
        };
        self.mouse.forget_press();
        self.renderer.stop_selecting();
        self.renderer.invalidate();
        Vec::from_iter(event)
    }
}

/// Reading blocks, and spins once the terminal has hung up, so it gets a thread of its own.
fn forward_input(probe: WidthProbe, waker: Sender<Wake>) {
    thread::spawn(move || {
        let mut reader = Reader::default();
        let forward = |input| drop(waker.send(Wake::Input(input)));
        if probe
            .finds_wide(|| reader.read_whole().map(|events| events.into_iter().for_each(forward)))
        {
            let _ = waker.send(Wake::WideSymbols);
        }
        iter::from_fn(|| reader.read().ok()).flatten().for_each(forward);
        let _ = waker.send(Wake::Event(Event::Quit));
    });
}

#[cfg(unix)]
fn forward_signals(waker: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let event = if signal == SIGTSTP { Event::Key(SUSPEND) } else { Event::Quit };
            let _ = waker.send(Wake::Event(event));
        }
    });
    Ok(())
}
