//! The desktop's main loop: take input, act on cues, draw, and sleep until there is more to do.

use std::thread;
use std::time::{Duration, Instant};

use lianlian_controller::{Action, Cue, Device, Event, Key, Look, Target};
use lianlian_host::{Failure, Host};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::math::Vec2;
use macroquad::miniquad::window;
use macroquad::window::next_frame;

use super::clipboard::Clipboard;
use super::inputs::Inputs;
use super::window_state::WindowState;
use crate::app::App;
use crate::input::Input;
use crate::paint::Backdrop;
use crate::pictures::Loader;
use crate::platform::{Sleeper, accept_drops, dropped};
use crate::scene::Screen;
use crate::text::Fonts;

/// Animation keeps to this pace, also where the display does not hold it back.
const FRAME_TIME: Duration = Duration::from_micros(16_000);

/// The game, with the desktop's services.
pub(super) struct Window {
    app: App,
    state: WindowState,
    sleeper: Sleeper,
    clipboard: Clipboard,
    pictures: Loader,
    /// The look whose pictures were asked for.
    pictured: Look,
    /// Whether the input method is on.
    is_typing: Option<bool>,
    /// Whether the last thing that the player did was to close the window.
    was_closed: bool,
}

impl Window {
    pub(super) fn new(mut host: Host, fonts: Fonts, backdrop: Backdrop) -> Self {
        let (state, sleeper, pictured) =
            (WindowState::new(&host), Sleeper::new(), host.look().clone());
        host.on_wake(sleeper.alarm());
        accept_drops(sleeper.alarm());
        let mut app = App::new(host, fonts, backdrop, screen(), device());
        app.stage.viewport.chosen_zoom = state.last_zoom();
        Self {
            app,
            state,
            clipboard: Clipboard::new(sleeper.alarm()),
            pictures: Loader::start(&pictured, sleeper.alarm()),
            pictured,
            sleeper,
            is_typing: None,
            was_closed: false,
        }
    }

    pub(super) async fn run(mut self) -> Result<(), Failure> {
        prevent_quit();
        let mut inputs = Inputs::new();
        let mut is_first = true;
        loop {
            let began = Instant::now();
            let has_news = std::mem::take(&mut is_first)
                | inputs.gather()
                | self.app.adapt(screen(), device())
                | self.hear_close_button();
            // macroquad presents a frame only once we yield, so the time to sleep is at the start
            // of the next one, and only if that brought no news.
            let mut has_changed = self.poll() || has_news || self.app.is_moving();
            if !has_changed && !self.app.host.is_done() {
                self.sleeper.sleep(self.app.host.timeout());
                has_changed = self.poll();
            }
            if has_changed {
                self.app.catch_up();
                while let Some(input) = inputs.next(self.app.host.is_typing()) {
                    self.handle(input);
                }
                self.app.keep_time();
                self.serve();
                self.app.draw();
            } else {
                self.app.draw_again();
            }
            if self.app.host.is_done() {
                break;
            }
            next_frame().await;
            if self.app.is_moving() {
                thread::sleep(FRAME_TIME.saturating_sub(began.elapsed()));
            }
        }
        self.state.close(self.app.stage.viewport.chosen_zoom);
        self.app.host.finish()
    }

    /// Handles the close button, and returns whether it was pressed.
    fn hear_close_button(&mut self) -> bool {
        // The first request asks about what is unsaved, and a second does not wait for the answer.
        if is_quit_requested() && std::mem::replace(&mut self.was_closed, true) {
            self.app.host.send(Event::Quit);
        } else if is_quit_requested() {
            self.app.click(Target::Button(Action::Quit));
        }
        is_quit_requested()
    }

    /// Takes in what other threads have done. Gives whether the view may have changed.
    fn poll(&mut self) -> bool {
        dropped::take().into_iter().for_each(|path| self.app.host.open_file(path));
        let pictures = self.pictures.take();
        let pictures = pictures.map(|(own, problems)| self.app.show_pictures(own, problems));
        self.hear_from_clipboard() | pictures.is_some() | self.app.host.poll()
    }

    fn hear_from_clipboard(&mut self) -> bool {
        let events = self.clipboard.take_events();
        let has_news = !events.is_empty();
        events.into_iter().for_each(|event| self.app.host.send(event));
        has_news
    }

    fn handle(&mut self, input: Input) {
        self.was_closed &= !matches!(input, Input::Key(_) | Input::Press(..));
        if input == Input::Key(Key::Ctrl('v')) {
            self.clipboard.paste();
            self.hear_from_clipboard();
            return self.app.catch_up();
        }
        self.app.handle(input);
        self.serve();
    }

    /// Does what the game has asked of the desktop.
    fn serve(&mut self) {
        for cue in self.app.take_cues() {
            match cue {
                Cue::Copy(text) => self.clipboard.copy(&text),
                Cue::Fullscreen => self.state.toggle_fullscreen(),
                _ => {}
            }
        }
        let (look, is_typing) = (self.app.host.look(), self.app.host.is_typing());
        if (&look.theme, &look.tile_folder) != (&self.pictured.theme, &self.pictured.tile_folder) {
            self.pictured = look.clone();
            self.pictures = Loader::start(look, self.sleeper.alarm());
        }
        if self.is_typing.replace(is_typing) != Some(is_typing) {
            // An input method is wanted for text, and would swallow the keys of a game.
            window::set_ime_enabled(is_typing);
        }
    }
}

fn screen() -> Screen {
    Screen::new(Vec2::from(window::screen_size()), window::dpi_scale())
}

fn device() -> Device {
    let mut device = Device::default();
    device.lacks = match cfg!(feature = "sound") {
        true => &["ui.ascii"],
        false => &["ui.ascii", "ui.sound", "ui.volume", "keys.mute"],
    };
    device
}
