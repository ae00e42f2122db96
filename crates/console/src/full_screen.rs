//! The full screen's loop: draw, then sleep until there is input, a signal, an answer or a tick.

use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use crossterm::event::{self, MouseEventKind};
use lianlian_controller::{Cue, Event, Key, say};
use lianlian_host::{Failure, Host};

use crate::colours::Depth;
use crate::input;
use crate::reader::Reader;
use crate::screen::Screen;
use crate::terminal::Terminal;

enum Wake {
    Input(event::Event),
    /// A signal, as the event that means the same.
    Signal(Event),
    Answer,
}

const SUSPEND: Key = Key::Ctrl('z');

pub(crate) fn play(mut host: Host) -> Result<(), Failure> {
    let ended = run(&mut host);
    host.send(Event::Quit);
    ended.map_err(|error| Failure::other(say!("error.terminal", cause = error.to_string())))
}

fn run(host: &mut Host) -> io::Result<()> {
    let (waker, wakes) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(waker.clone())?;
    let mut terminal = Terminal::open()?;
    forward_input(waker.clone());
    host.on_wake(move || drop(waker.send(Wake::Answer)));

    let (mut screen, started) = (Screen::new(Depth::of_terminal()), Instant::now());
    while !host.is_done() {
        host.poll();
        let now = started.elapsed();
        for cue in host.take_cues() {
            match cue {
                Cue::Copy(text) => terminal.copy(&text)?,
                cue => screen.follow(cue, now),
            }
        }
        // Drawing after every event means that a click always meets the layout it was aimed at.
        terminal.draw(|frame| screen.draw(&host.view(), host.look(), now, frame.buffer_mut()))?;

        let animation = screen.deadline().map(|deadline| deadline.saturating_sub(now));
        let sleep = host.timeout().into_iter().chain(animation).min().unwrap_or(Duration::MAX);
        let event = match wakes.recv_timeout(sleep) {
            Ok(Wake::Input(input)) => input::translate(input, &mut screen),
            Ok(Wake::Signal(event)) => Some(event),
            Ok(Wake::Answer) | Err(_) => None,
        };
        match event {
            Some(Event::Key(SUSPEND)) => {
                host.send(Event::Away);
                terminal.suspend()?;
            }
            Some(event) => host.send(event),
            None => {}
        }
    }
    Ok(())
}

/// Reading blocks, and spins once the terminal has hung up, so it gets a thread of its own.
fn forward_input(waker: Sender<Wake>) {
    thread::spawn(move || {
        let mut reader = Reader::default();
        for input in iter::from_fn(|| reader.read().ok()).flatten() {
            if !matches!(input, event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                let _ = waker.send(Wake::Input(input));
            }
        }
        let _ = waker.send(Wake::Signal(Event::Quit));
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
            let _ = waker.send(Wake::Signal(event));
        }
    });
    Ok(())
}
