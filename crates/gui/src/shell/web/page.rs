//! The game, with the page's services.

use lianlian_controller::view::{Narrator, View};
use lianlian_controller::{Action, Cue, Device, Event, Target};
use lianlian_core::Cell;
use serde_json::json;

use super::grid::Grid;
use super::news::{Display, News};
use super::outline::{Field, Outline};
use crate::app::App;
use crate::paint::Backdrop;
use crate::platform::{Call, Host, Surroundings};
use crate::scene::Scene;
use crate::text::Fonts;

/// Nobody listens to a longer list of cells after each move.
const MOST_TOLD: usize = 12;

pub(super) struct Page {
    app: App,
    site: String,
    display: Display,
    /// What the page was last given.
    outline: Outline,
    grid: Grid,
    narrator: Narrator,
}

impl Page {
    pub(super) fn open() -> Self {
        let surroundings: Surroundings = Call::Surroundings.ask().unwrap_or_default();
        let display: Display = Call::Screen.ask().unwrap_or_default();
        let (host, site, screen) = (Host::new(&surroundings), surroundings.site, display.screen());
        let backdrop = Backdrop::new(host.look(), None);
        let app = App::new(host, Fonts::new(), backdrop, screen, device(&display, &site));
        Self {
            app,
            site,
            display,
            outline: Outline::default(),
            grid: Grid::default(),
            narrator: Narrator::new(MOST_TOLD),
        }
    }

    pub(super) fn update(&mut self) {
        let has_changed = self.app.host.poll() | self.take_news();
        self.serve();
        if self.app.host.is_typing() {
            let scene = self.app.take_scene();
            self.place_field(&self.app.host.view(), &scene);
        }
        self.schedule(has_changed, false);
    }

    pub(super) fn draw(&mut self) {
        self.display = Call::Screen.ask().unwrap_or_default();
        self.app.adapt(self.display.screen(), device(&self.display, &self.site));
        self.app.host.poll();
        self.take_news();
        self.app.keep_time();
        self.serve();
        let (scene, density) = (self.app.draw(), self.display.density);
        let (view, look) = (self.app.host.view(), self.app.host.look());
        let mut outline = Outline::of(&view, &scene, look, density);
        let has_changed = self.grid.follow(&view, &scene, look);
        if has_changed {
            Call::Grid(json!(self.grid)).tell();
        }
        let told = has_changed.then(|| self.narrator.changes(&view, look)).flatten();
        if self.grid.is_shown() {
            outline.result = told.unwrap_or_else(|| self.outline.result.clone());
        }
        if outline != self.outline {
            Call::Outline(json!(outline)).tell();
            self.outline = outline;
        }
        self.place_field(&view, &scene);
        self.schedule(self.app.is_moving(), !self.app.painter.is_held());
    }

    fn place_field(&self, view: &View, scene: &Scene) {
        let field = Field::of(view, scene, self.app.host.look(), self.display.density);
        Call::Field { field: json!(field) }.tell();
    }

    /// Handles what the page has reported, and returns whether there was anything.
    fn take_news(&mut self) -> bool {
        let all: Vec<News> = Call::News.ask().unwrap_or_default();
        let has_news = !all.is_empty();
        for news in all {
            let app = &mut self.app;
            match news {
                News::Input(raw) => {
                    raw.meaning(app.host.is_typing())
                        .into_iter()
                        .for_each(|input| app.handle(input));
                    continue;
                }
                News::Text(text) => app.host.send(Event::Text(text)),
                News::Chosen(part) => app.click(self.outline.target(part)),
                News::Cell([row, col]) => app.click(Target::Cell(Cell::new(row, col))),
                News::Back(()) => app.click(Target::Button(Action::Back)),
                News::Code(code) => app.host.send(Event::Code(code)),
                News::File(name) => {
                    let content = Call::FileContent.send(&[]).unwrap_or_default();
                    app.host.send(Event::File { name, content });
                }
                News::Copied(has_worked) => app.host.send(Event::Copied(has_worked)),
                News::NewCanvas(()) => app.painter.renew(),
                News::NewFonts(()) => app.renew_fonts(),
                News::Net(net_event) => app.host.send(Event::Net(net_event)),
                News::Found { id, finding } => app.host.answer(id, &finding),
            }
            app.catch_up();
        }
        has_news
    }

    /// Does what the game has asked of the page.
    fn serve(&mut self) {
        for cue in self.app.take_cues() {
            match cue {
                Cue::Copy(text) => Call::Copy { text: &text }.tell(),
                Cue::Fullscreen => Call::Fullscreen.tell(),
                Cue::Install => Call::Install.tell(),
                Cue::ChooseFile => Call::ChooseFile.tell(),
                Cue::SaveFile { name, content } => {
                    drop(Call::SaveFile { name: &name }.send(&content))
                }
                // The finger hides the new flag, so a buzz confirms it.
                Cue::Flagged(_) if self.display.touch => Call::Buzz.tell(),
                _ => {}
            }
        }
        if !self.app.host.is_typing() {
            Call::Field { field: json!(null) }.tell();
        }
        Call::StayAwake { wanted: self.app.host.keeps_awake() }.tell();
        Call::Depth { depth: self.app.host.depth(), address: self.app.host.address() }.tell();
    }

    fn schedule(&self, draws: bool, is_shown: bool) {
        let timeout = self.app.host.timeout().map(|timeout| timeout.as_secs_f64() * 1000.0);
        Call::Schedule { draws, is_shown, timeout, has_unsaved: self.app.host.unsaved().is_some() }
            .tell();
    }
}

fn device(display: &Display, site: &str) -> Device {
    let mut device = Device::default();
    (device.keyboard, device.quits, device.files) = (display.keyboard, false, true);
    (device.is_light, device.storage) = (display.light, Call::Storage.ask().unwrap_or_default());
    (device.site, device.lacks) = (Some(site.into()), &["ui.ascii", "ui.tile_folder", "keys.quit"]);
    device
}
