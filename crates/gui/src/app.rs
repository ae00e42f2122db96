//! The main loop: take input, act on cues, draw, and sleep until there is more to do.

use std::time::{Duration, Instant};

use lianlian_controller::{Cue, Event, Language, Look, TileSet, say};
use lianlian_host::Host;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::math::Vec2;
use macroquad::miniquad::window;
use macroquad::window::next_frame;

use crate::compose::compose;
use crate::input::{Input, Inputs};
use crate::paint::{Outfit, Painter};
use crate::platform::{self, Sleeper};
use crate::scene::{Scene, Screen};
use crate::stage::Stage;
use crate::text::Fonts;

/// Animation keeps to this pace, also where the display does not hold it back.
const FRAME: Duration = Duration::from_micros(16_000);

/// The running game and all that shows it.
pub(crate) struct App {
    host: Host,
    look: Look,
    fonts: Fonts,
    painter: Painter,
    stage: Stage,
    /// The layout of the present view, until something changes it.
    scene: Option<Scene>,
    fullscreen: bool,
    #[cfg(feature = "sound")]
    speaker: crate::sound::Speaker,
}

impl App {
    pub(crate) fn new(host: Host, fonts: Fonts, outfit: Outfit) -> Self {
        let mut stage = Stage::new(Instant::now());
        stage.own_faces = outfit.own_faces();
        let mut app = Self {
            look: host.look().clone(),
            host,
            fonts,
            painter: Painter::new(outfit),
            stage,
            scene: None,
            fullscreen: false,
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
        let sleeper = Sleeper::new();
        self.host.on_wake(sleeper.alarm());
        let mut shown = None;
        loop {
            let began = Instant::now();
            let arrived = inputs.take();
            let resized = shown.replace(screen()) != Some(screen());
            if is_quit_requested() {
                self.host.send(Event::Quit);
            }
            // macroquad presents a frame only once we yield, so the time to sleep is at the start
            // of the next one, and only if that brought no news.
            let mut has_changed =
                self.host.poll() || resized || !arrived.is_empty() || self.stage.motion.is_moving();
            if !has_changed && !self.host.is_done() {
                sleeper.sleep(self.host.timeout());
                has_changed = self.host.poll();
            }
            if has_changed {
                self.catch_up();
                arrived.into_iter().for_each(|input| self.handle(input));
                self.draw();
            } else {
                self.painter.paint_again();
            }
            if self.host.is_done() {
                break;
            }
            next_frame().await;
            if self.stage.motion.is_moving() {
                std::thread::sleep(FRAME.saturating_sub(began.elapsed()));
            }
        }
        if !self.fullscreen {
            let size = screen().pixels / platform::pixels_per_window_unit();
            self.host.window_memory().keep_size(size.x as u32, size.y as u32);
        }
    }

    fn handle(&mut self, input: Input) {
        let scene = self.take_scene();
        let only_points = matches!(input, Input::Move(_)) && self.stage.held.is_empty();
        if let Some(event) = self.stage.interpret(input, &scene) {
            self.host.send(event);
        }
        // The next click may be in this same frame, and must meet the screen that this one left.
        if only_points {
            self.scene = Some(scene);
        } else {
            self.catch_up();
        }
    }

    /// Acts on what has changed in the game since the last call.
    fn catch_up(&mut self) {
        self.scene = None;
        if *self.host.look() != self.look {
            self.adopt_look();
        }
        self.stage.motion.advance(Instant::now());
        for cue in self.host.take_cues() {
            #[cfg(feature = "sound")]
            self.speaker.play(&cue, self.look.volume);
            match &cue {
                Cue::Copy(text) => window::clipboard_set(text),
                Cue::Fullscreen => {
                    self.fullscreen = !self.fullscreen;
                    window::set_fullscreen(self.fullscreen);
                }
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
            let (outfit, problems) = Outfit::load(&self.look, screen().pixels);
            self.stage.own_faces = outfit.own_faces();
            self.painter.dress(outfit);
            problems.into_iter().for_each(|problem| self.host.send(Event::Warning(problem)));
        }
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
