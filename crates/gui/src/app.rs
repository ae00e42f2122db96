//! The running game and all that shows it. A platform feeds it input, and has it draw.

use lianlian_controller::{
    Action, Cue, Device, Event, Key, Language, Look, MouseButton, Phrase, Target, TileSet, say,
};

use crate::clock::Instant;
use crate::compose::compose;
use crate::input::Input;
use crate::paint::{Backdrop, Painter};
use crate::pictures::Pictures;
use crate::platform::Host;
use crate::scene::{Scene, Screen};
#[cfg(feature = "sound")]
use crate::sound::{Note, Speaker};
use crate::stage::Stage;
use crate::text::Fonts;

pub(crate) struct App {
    pub(crate) host: Host,
    pub(crate) stage: Stage,
    look: Look,
    fonts: Fonts,
    pub(crate) painter: Painter,
    screen: Screen,
    /// What the controller was last told.
    device: Option<Device>,
    /// The layout of the present view, until something changes it.
    scene: Option<Scene>,
    /// The cues that the platform has yet to see.
    cues: Vec<Cue>,
    #[cfg(feature = "sound")]
    speaker: Speaker,
}

impl App {
    pub(crate) fn new(
        host: Host,
        fonts: Fonts,
        backdrop: Backdrop,
        screen: Screen,
        device: Device,
    ) -> Self {
        let mut app = Self {
            look: host.look().clone(),
            host,
            stage: Stage::default(),
            fonts,
            painter: Painter::new(backdrop),
            screen,
            device: None,
            scene: None,
            cues: Vec::new(),
            #[cfg(feature = "sound")]
            speaker: Speaker::new(),
        };
        app.adopt_look();
        app.adapt(screen, device);
        // The first screen is shown whole, with no entrance.
        app.host.take_cues();
        app
    }

    /// Adapts the game to the screen and the device. Returns whether either has changed.
    pub(crate) fn adapt(&mut self, screen: Screen, mut device: Device) -> bool {
        (device.keys_repeat, device.touch, device.tall) = (false, screen.touch, screen.is_tall());
        let is_new = self.device.as_ref() != Some(&device);
        if is_new {
            self.host.send(Event::Device(device.clone()));
        }
        self.device = Some(device);
        is_new | (std::mem::replace(&mut self.screen, screen) != screen)
    }

    pub(crate) fn handle(&mut self, input: Input) {
        let input = match input {
            // A held Enter would open a text box and close it again.
            Input::Repeat(key) if key != Key::Enter && self.host.repeats(key) => Input::Key(key),
            input => input,
        };
        let only_points = matches!(input, Input::Move(_)) && self.stage.held.is_empty();
        let scene = self.take_scene();
        for event in self.stage.interpret(input, &scene) {
            match event {
                Event::Key(Key::Ctrl('c')) => self.share(),
                event => self.host.send(event),
            }
        }
        // Another click may come in this same frame, and needs the layout after this one.
        if only_points {
            self.scene = Some(scene);
        } else {
            self.catch_up();
        }
    }

    /// Clicks on `target`, wherever the pointer is.
    pub(crate) fn click(&mut self, target: Target) {
        self.host.send(Event::Press(MouseButton::Left, target));
        self.host.send(Event::Release(MouseButton::Left, target));
    }

    /// Ctrl+C ends a program in a terminal, but in a window it copies, or does nothing.
    fn share(&mut self) {
        if self.host.view().buttons.iter().any(|button| button.action == Action::Share) {
            self.click(Target::Button(Action::Share));
        }
    }

    /// Acts on what has changed in the game since the last call.
    pub(crate) fn catch_up(&mut self) {
        self.scene = None;
        if *self.host.look() != self.look {
            self.adopt_look();
        }
        self.stage.motion.advance(Instant::now());
        for cue in self.host.take_cues() {
            #[cfg(feature = "sound")]
            if let Some(note) = Note::of(&cue, self.look.volume) {
                self.speaker.play(note);
            }
            self.cues.push(cue.clone());
            self.stage.follow(cue);
        }
    }

    /// Advances a long press. Call it after the input, which may have ended the press.
    pub(crate) fn keep_time(&mut self) {
        self.stage
            .hold(Instant::now(), self.look.long_press)
            .into_iter()
            .for_each(|event| self.host.send(event));
        self.catch_up();
    }

    /// The cues since the last call, of which some ask for a service of the platform.
    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Whether the next frame will differ from the last, even if nothing happens.
    pub(crate) fn is_moving(&self) -> bool {
        self.stage.is_moving() || self.painter.is_behind()
    }

    fn adopt_look(&mut self) {
        let look = self.host.look();
        let has_chinese_faces = look.is_tile_set_chosen && look.tiles == TileSet::CHINESE;
        if (look.language == Language::Chinese || has_chinese_faces) && !self.fonts.has_chinese() {
            self.host.fall_back_to_english();
            self.host.send(Event::Warning(say!("window.no-chinese-font")));
        }
        let old = std::mem::replace(&mut self.look, self.host.look().clone());
        self.stage.animated = self.look.animation;
        if (&old.theme, &old.tile_folder) != (&self.look.theme, &self.look.tile_folder) {
            self.painter.set_backdrop(Backdrop::new(&self.look, None));
        } else if old.scenery != self.look.scenery {
            self.painter.set_scenery(self.look.scenery);
        }
    }

    /// Sets all text anew, once a page's own font has come.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn renew_fonts(&mut self) {
        self.fonts = Fonts::new();
        self.painter.forget_sprites();
    }

    /// Takes the player's own pictures into use.
    pub(crate) fn show_pictures(&mut self, own: Pictures, problems: Vec<Phrase>) {
        self.stage.own_faces = own.faces.len();
        self.painter.set_faces(own.faces);
        if own.background.is_some() {
            self.painter.set_backdrop(Backdrop::new(&self.look, own.background));
        }
        problems.into_iter().for_each(|problem| self.host.send(Event::Warning(problem)));
    }

    pub(crate) fn take_scene(&mut self) -> Scene {
        self.scene.take().unwrap_or_else(|| {
            compose(&self.host.view(), &self.look, self.screen, &mut self.stage, &mut self.fonts)
        })
    }

    /// Draws a frame, and gives what it shows.
    pub(crate) fn draw(&mut self) -> Scene {
        // Hovering keeps a layout, but changes its highlights.
        self.scene = None;
        let scene = self.take_scene();
        self.painter.paint(&scene, &mut self.fonts);
        scene
    }

    /// Shows the last frame once more.
    pub(crate) fn draw_again(&mut self) {
        self.painter.paint_again();
    }
}
