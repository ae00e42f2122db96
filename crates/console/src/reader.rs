//! Reads the terminal's input, and joins a code whose pieces arrive close together.
//!
//! Arrows and clicks come as codes that start with the Esc key's byte. When a read ends on that
//! byte, as it may over SSH or in a burst, crossterm gives Esc and then the rest as typed keys. A
//! click would leave the game, and its closing `m` would mute it.

use std::time::Duration;
use std::{io, mem};

use crossterm::event::{self, Event, KeyCode};

/// An Esc that nothing follows for this long is the key.
const SILENCE: Duration = Duration::from_millis(50);
const ESC: &str = "\x1b";

#[derive(Default)]
pub(crate) struct Reader {
    /// The start of a code whose end may yet come.
    held: String,
}

impl Reader {
    /// Waits for input, and gives the events that it completes.
    pub(crate) fn read(&mut self) -> io::Result<Vec<Event>> {
        let is_silent = !self.held.is_empty() && !event::poll(SILENCE)?;
        Ok(if is_silent { self.release() } else { self.accept(event::read()?) })
    }

    /// Like [`read`](Self::read), but leaves no start of a code waiting for its end.
    pub(crate) fn read_whole(&mut self) -> io::Result<Vec<Event>> {
        let mut events = self.read()?;
        while !self.held.is_empty() {
            events.extend(self.read()?);
        }
        Ok(events)
    }

    fn accept(&mut self, input: Event) -> Vec<Event> {
        let key = input.as_key_press_event().map(|key| key.code);
        if let Some(KeyCode::Char(next)) = key
            && self.goes_on_with(next)
        {
            return Vec::from_iter(self.extend(next));
        }
        let mut events = self.release();
        match key {
            Some(KeyCode::Esc) => self.held.push_str(ESC),
            _ => events.push(input),
        }
        events
    }

    fn goes_on_with(&self, next: char) -> bool {
        match self.held.as_str() {
            "" => false,
            ESC => matches!(next, '[' | 'O'),
            _ => true,
        }
    }

    /// Gives the code's event, if `next` ends a known one.
    fn extend(&mut self, next: char) -> Option<Event> {
        self.held.push(next);
        let ended = terminput::Event::parse_from(self.held.as_bytes()).transpose()?;
        self.held.clear();
        terminput_crossterm::to_crossterm(ended.ok()?).ok()
    }

    /// Stops waiting: a lone Esc was the key, and half a code means nothing.
    fn release(&mut self) -> Vec<Event> {
        let was_key = mem::take(&mut self.held) == ESC;
        Vec::from_iter(was_key.then(|| Event::Key(KeyCode::Esc.into())))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

    use super::*;

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    /// What comes of `text` when each of its characters arrives as a key, and silence follows.
    fn read(text: &str) -> Vec<Event> {
        let mut reader = Reader::default();
        let keys = text.chars().map(|c| if c == '\x1b' { KeyCode::Esc } else { KeyCode::Char(c) });
        let mut events: Vec<Event> = keys.flat_map(|code| reader.accept(key(code))).collect();
        events.extend(reader.release());
        events
    }

    #[test]
    fn a_cut_code_is_put_together() {
        let mouse = |kind| {
            Event::Mouse(MouseEvent { kind, column: 119, row: 4, modifiers: KeyModifiers::NONE })
        };
        for (code, meant) in [
            ("\x1b[<0;120;5M", mouse(MouseEventKind::Down(MouseButton::Left))),
            ("\x1b[<2;120;5m", mouse(MouseEventKind::Up(MouseButton::Right))),
            ("\x1b[<35;120;5M", mouse(MouseEventKind::Moved)),
            ("\x1b[B", key(KeyCode::Down)),
            ("\x1b[5~", key(KeyCode::PageUp)),
            ("\x1bOP", key(KeyCode::F(1))),
            ("\x1b[O", Event::FocusLost),
        ] {
            assert_eq!(read(&format!("{code}t")), [meant, key(KeyCode::Char('t'))], "{code:?}");
        }
    }

    #[test]
    fn keys_stay_keys_and_keep_their_order() {
        let [esc, t, bracket] = [KeyCode::Esc, KeyCode::Char('t'), KeyCode::Char('[')];
        assert_eq!(read("\x1b"), [esc].map(key));
        assert_eq!(read("[\x1bt[\x1b\x1b"), [bracket, esc, t, bracket, esc, esc].map(key));
        assert_eq!(read("\x1b\x1b[A"), [esc, KeyCode::Up].map(key));
    }

    #[test]
    fn an_unknown_or_unfinished_code_types_nothing() {
        assert_eq!(read("\x1b[99~t"), [key(KeyCode::Char('t'))]);
        assert_eq!(read("\x1b[<0;12\x1b[A"), [key(KeyCode::Up)]);
        assert_eq!(read("\x1b[<0;12"), []);
    }
}
