//! The main loop: take input, act on cues, draw, and sleep until there is more to do.

use std::time::Duration;

use lianlian_controller::view::{Body, Surface};
use lianlian_controller::{
    Action, Cue, Event, Key, Language, Look, MouseButton, Target, TileSet, say,
};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::math::Vec2;
use macroquad::miniquad::window;
use macroquad::window::next_frame;

use crate::compose::compose;
use crate::input::{Input, Inputs};
use crate::paint::{Backdrop, Painter};
use crate::pictures::Loader;
use crate::platform::{self, Clipboard, Frame, Host, Instant, Sleeper};
use crate::scene::{Scene, Screen};
use crate::stage::Stage;
use crate::text::Fonts;

/// Animation keeps to this pace, also where the display does not hold it back.
const FRAME_TIME: Duration = Duration::from_micros(16_000);

/// The running game and all that shows it.
pub(crate) struct App {
    host: Host,
    look: Look,
    fonts: Fonts,
    painter: Painter,
    pictures: Loader,
    stage: Stage,
    /// The layout of the present view, until something changes it.
    scene: Option<Scene>,
    frame: Frame,
    sleeper: Sleeper,
    clipboard: Clipboard,
    /// What the frame was last told.
    is_typing: Option<bool>,
    #[cfg(feature = "sound")]
    speaker: crate::sound::Speaker,
}

impl App {
    pub(crate) fn new(host: Host, fonts: Fonts, backdrop: Backdrop) -> Self {
        let mut stage = Stage::new(Instant::now());
        let (frame, sleeper) = (Frame::new(&host), Sleeper::new());
        stage.viewport.chosen_zoom = frame.last_zoom();
        let mut app = Self {
            look: host.look().clone(),
            pictures: Loader::start(host.look(), sleeper.alarm()),
            host,
            fonts,
            painter: Painter::new(backdrop),
            stage,
            scene: None,
            frame,
            clipboard: Clipboard::new(sleeper.alarm()),
            sleeper,
            is_typing: None,
            #[cfg(feature = "sound")]
            speaker: crate::sound::Speaker::new(),
        };
        app.adopt_look();
        // The first screen is shown whole, with no entrance.
        app.host.take_cues();
        app
    }

    pub(crate) async fn run(mut self) {
        prevent_quit();
        let mut inputs = Inputs::new();
        self.host.on_wake(self.sleeper.alarm());
        let mut shown = None;
        loop {
            let began = Instant::now();
            let has_input = inputs.gather();
            let resized = shown.replace(screen()) != Some(screen());
            if is_quit_requested() {
                self.host.send(Event::Quit);
            }
            // macroquad presents a frame only once we yield, so the time to sleep is at the start
            // of the next one, and only if that brought no news.
            let mut has_changed =
                self.poll() || resized || has_input || self.stage.motion.is_moving();
            if !has_changed && !self.host.is_done() {
                self.sleeper.sleep(self.host.timeout());
                has_changed = self.poll();
            }
            if has_changed {
                self.catch_up();
                while let Some(input) = inputs.next(self.host.is_typing()) {
                    self.handle(input);
                }
                self.draw();
            } else {
                self.painter.paint_again();
            }
            if self.host.is_done() {
                break;
            }
            next_frame().await;
            if self.stage.motion.is_moving() {
                platform::rest(FRAME_TIME.saturating_sub(began.elapsed()));
            }
        }
        self.frame.close(self.stage.viewport.chosen_zoom);
    }

    /// Takes in what has happened apart from input. Gives whether the view may have changed.
    fn poll(&mut self) -> bool {
        self.hear_from_clipboard() | self.take_pictures() | self.host.poll()
    }

    fn hear_from_clipboard(&mut self) -> bool {
        let events = self.clipboard.take_events();
        let has_news = !events.is_empty();
        events.into_iter().for_each(|event| self.host.send(event));
        has_news
    }

    fn handle(&mut self, input: Input) {
        let scene = self.take_scene();
        let only_points = matches!(input, Input::Move(_)) && self.stage.held.is_empty();
        if matches!(input, Input::Press(MouseButton::Middle, _)) {
            self.stage.shows_minefield = matches!(
                self.host.view().body, Body::Board(board) if board.surface != Surface::Tiles
            );
        }
        match self.stage.interpret(input, &scene) {
            Some(Event::Key(Key::Ctrl('c'))) => self.share(),
            Some(Event::Key(Key::Ctrl('v'))) => {
                self.clipboard.paste();
                self.hear_from_clipboard();
            }
            Some(event) => self.host.send(event),
            None => {}
        }
        // The next click may be in this same frame, and must meet the screen that this one left.
        if only_points {
            self.scene = Some(scene);
        } else {
            self.catch_up();
        }
    }

    /// Ctrl+C ends a program in a terminal, but in a window it copies, or does nothing.
    fn share(&mut self) {
        if self.host.view().buttons.iter().any(|button| button.action == Action::Share) {
            let button = Target::Button(Action::Share);
            self.host.send(Event::Press(MouseButton::Left, button));
            self.host.send(Event::Release(MouseButton::Left, button));
        }
    }

    /// Acts on what has changed in the game since the last call.
    fn catch_up(&mut self) {
        self.scene = None;
        if *self.host.look() != self.look {
            self.adopt_look();
        }
        let is_typing = self.host.is_typing();
        if self.is_typing.replace(is_typing) != Some(is_typing) {
            self.frame.set_typing(is_typing);
        }
        self.stage.motion.advance(Instant::now());
        for cue in self.host.take_cues() {
            #[cfg(feature = "sound")]
            self.speaker.play(&cue, self.look.volume);
            match &cue {
                Cue::Copy(text) => self.clipboard.copy(text),
                Cue::Fullscreen => self.frame.toggle_fullscreen(),
                _ => {}
            }
            self.stage.follow(cue);
        }
    }

    fn adopt_look(&mut self) {
        let look = self.host.look();
        let has_chinese_faces = ![TileSet::PICTURES, TileSet::ASCII].contains(&look.tiles);
        if (look.language == Language::Chinese || has_chinese_faces) && !self.fonts.has_chinese() {
            self.host.fall_back_to_english();
            self.host.send(Event::Warning(say!("window.no-chinese-font")));
        }
        let old = std::mem::replace(&mut self.look, self.host.look().clone());
        self.stage.animated = self.look.animation;
        if (&old.theme, &old.tile_folder) != (&self.look.theme, &self.look.tile_folder) {
            self.painter.set_backdrop(Backdrop::new(screen().pixels, &self.look.theme, None));
            self.pictures = Loader::start(&self.look, self.sleeper.alarm());
        }
    }

    fn take_pictures(&mut self) -> bool {
        let Some((own, problems)) = self.pictures.take() else { return false };
        self.stage.own_faces = own.faces.len();
        self.painter.set_faces(own.faces);
        if own.background.is_some() {
            let backdrop = Backdrop::new(screen().pixels, &self.look.theme, own.background);
            self.painter.set_backdrop(backdrop);
        }
        problems.into_iter().for_each(|problem| self.host.send(Event::Warning(problem)));
        true
    }

    fn take_scene(&mut self) -> Scene {
        self.scene.take().unwrap_or_else(|| {
            compose(&self.host.view(), &self.look, screen(), &mut self.stage, &mut self.fonts)
        })
    }

    fn draw(&mut self) {
        // Hovering keeps a layout, but changes its highlights.
        self.scene = None;
        let scene = self.take_scene();
        self.painter.paint(&scene, &mut self.fonts);
    }
}

fn screen() -> Screen {
    Screen::new(Vec2::from(window::screen_size()), window::dpi_scale())
}
