//! Tours every screen at several sizes, and checks the scenes. No display is needed.

mod fingers;
mod inspect;
mod layout;

use std::collections::BTreeSet;
use std::time::Duration;

use lianlian_controller::internal::{Outgoing, Room};
use lianlian_controller::view::{Board, Body, Icon, View};
use lianlian_controller::{
    Config, Controller, Device, Event, Key, Listener, Moment, MouseButton, NetCommand, NetEvent,
    Setup, Start, State, Storage, Target,
};
use lianlian_core::{Budget, link};
use macroquad::math::{Vec2, vec2};

use super::compose;
use crate::input::Input;
use crate::scene::{Insets, Scene, Screen, Zone};
use crate::stage::Stage;
use crate::text::Fonts;

/// Width, height and pixel density.
const SCREENS: [(f32, f32, f32); 7] = [
    (480.0, 360.0, 1.0),
    (800.0, 600.0, 1.0),
    (480.0, 900.0, 1.0),
    (1080.0, 720.0, 1.0),
    (1366.0, 640.0, 1.0),
    (1440.0, 1080.0, 2.0),
    (3840.0, 2160.0, 2.0),
];

/// Phones and tablets, each way up, with the insets of their top and bottom in logical pixels.
const TOUCH_SCREENS: [(f32, f32, f32, f32); 7] = [
    (390.0, 844.0, 0.0, 0.0),
    (390.0, 844.0, 47.0, 34.0),
    (844.0, 390.0, 0.0, 21.0),
    (360.0, 640.0, 0.0, 0.0),
    (640.0, 360.0, 0.0, 0.0),
    (768.0, 1024.0, 24.0, 20.0),
    (1024.0, 768.0, 24.0, 20.0),
];

fn screens() -> impl Iterator<Item = Screen> {
    let windows = SCREENS.map(|(width, height, density)| Screen::new(vec2(width, height), density));
    let touched = TOUCH_SCREENS.map(|(width, height, top, bottom)| Screen {
        touch: true,
        insets: Insets { top: 2.0 * top, bottom: 2.0 * bottom, ..Insets::default() },
        ..Screen::new(2.0 * vec2(width, height), 2.0)
    });
    // The phones again, with text twice as large.
    let enlarged = touched.into_iter().take(5).map(|screen| Screen { text_scale: 2.0, ..screen });
    windows.into_iter().chain(touched).chain(enlarged)
}

/// Trips from the title screen, which between them pass every screen. Each clicks the items with
/// these icons, and then presses keys. `WIN` follows hints to the end of a game, and `FIND` needs none.
const TOUR: [(&[Icon], &str); 28] = [
    (&[Icon::Mine], "t"),
    (&[Icon::Menu, Icon::Trophy], ""),
    (&[Icon::Menu, Icon::History], ""),
    (&[Icon::Menu, Icon::Help], "right right right"),
    (
        &[Icon::Link],
        "end right right right enter down down down down down down left home enter enter t s p p c esc \
         p WIN tab tab c esc v right",
    ),
    (&[Icon::Mine], "enter enter t o f t f WIN"),
    (&[Icon::Mine], "right right enter enter t o"),
    (
        &[Icon::Mine],
        "home down enter enter t t t t MINE t t o tab i esc v tab t t o v down esc end",
    ),
    (
        &[Icon::Mine, Icon::Lesson],
        "enter t t esc tab tab tab tab tab enter t t t t t t MINE t tab WIN",
    ),
    (&[Icon::Menu, Icon::Trophy], "right right enter b / i"),
    (&[Icon::Link, Icon::Map], "right enter tab tab tab tab tab enter WIN tab enter"),
    (&[Icon::Menu, Icon::Calendar], "pageup tab enter p"),
    (&[Icon::Link, Icon::Arcade], "FIND enter n"),
    (&[Icon::Link, Icon::Leaf], "FIND enter J o enter"),
    (
        &[Icon::Race],
        "down enter down down down down down right down right home enter WAIT WAIT FIND tab v",
    ),
    (&[Icon::Race, Icon::Gift], "WAIT FIGHT a esc enter"),
    (&[Icon::Race], "down down down enter esc up enter ROOM down enter esc end esc enter"),
    (&[Icon::Menu, Icon::Trophy], "/ enter right"),
    (&[Icon::Menu, Icon::History], "d x / right"),
    (&[Icon::Menu, Icon::Settings], "end enter Я enter tab tab tab tab down enter k"),
    (&[Icon::Menu, Icon::Share], "L L enter"),
    (&[Icon::Link], "home right right right enter tab tab right enter"),
    (&[Icon::Link, Icon::Map], "tab tab tab tab tab tab tab tab enter"),
    (&[Icon::Calendar], ""),
    (&[Icon::Puzzle, Icon::Link], "t t WIN enter n p esc tab tab tab enter t"),
    (&[Icon::Puzzle, Icon::Mine], "t MINE t tab tab enter WIN c"),
    (&[], "IPHONE"),
    (&[Icon::Menu, Icon::Shield], "c"),
];

/// A game, and a window that shows it.
struct Player {
    game: Controller,
    stage: Stage,
    fonts: Fonts,
    screen: Screen,
    clock: Duration,
}

impl Player {
    fn new(settings: &[(&str, &str)], start: Start, fonts: Fonts) -> Self {
        let mut config = Config::default();
        settings.iter().for_each(|(key, value)| config.set(key, value).unwrap());
        let game = Controller::new(Setup::new(config, "tour"), start, Moment::default()).unwrap();
        let (stage, screen) = (Stage::default(), Screen::new(vec2(1080.0, 720.0), 1.0));
        Self { game, stage, fonts, screen, clock: Duration::ZERO }
    }

    fn scene(&mut self) -> Scene {
        compose(&self.game.view(), self.game.look(), self.screen, &mut self.stage, &mut self.fonts)
    }

    fn send(&mut self, event: Event) {
        self.clock += Duration::from_millis(300);
        self.game.handle(event, Moment::new(self.clock, 1_800_000_000));
        self.game.run_jobs();
        self.game.take_cues().into_iter().for_each(|cue| self.stage.follow(cue));
    }

    fn input(&mut self, input: Input) {
        let scene = self.scene();
        for event in self.stage.interpret(input, &scene) {
            self.send(event);
        }
    }

    fn press(&mut self, key: &str) {
        self.input(Input::Key(Key::from_name(key).unwrap()));
    }

    /// The middle, in pixels, of the first zone that is `wanted`.
    fn find(&mut self, wanted: impl Fn(Zone) -> bool) -> Vec2 {
        let zones = self.scene().zones;
        zones.iter().find(|(_, zone)| wanted(*zone)).unwrap().0.center() * self.screen.scale
    }

    fn choose(&mut self, icon: Icon) {
        let Body::Menu(menu) = self.game.view().body else { panic!("no menu is on show") };
        let item = menu.items.iter().position(|item| item.icon == Some(icon)).unwrap();
        let point = self.find(|zone| zone == Zone::Target(Target::Item(item)));
        self.input(Input::Press(MouseButton::Left, point));
        self.input(Input::Release(MouseButton::Left, point));
    }

    fn report(&self) -> serde_json::Value {
        serde_json::to_value(self.game.report().unwrap()).unwrap()
    }

    fn win(&mut self) {
        for _ in 0..500 {
            self.send(Event::Line("hint".into()));
            let report = self.report();
            let Some(hint) = report["hint"].as_array() else {
                if report["state"] == "playing" { continue } else { break }
            };
            self.send(Event::Line(hint.iter().map(|number| format!("{number} ")).collect()));
        }
        assert_eq!(self.game.report().unwrap().state, State::Won);
    }

    /// Opens covered cells in reading order, until one is a mine or a mistake.
    fn blunder(&mut self) {
        let rows: Vec<String> = serde_json::from_value(self.report()["board"].take()).unwrap();
        for (row, line) in (1..).zip(rows) {
            for (column, _) in (1..).zip(line.chars()).filter(|&(_, face)| face == '?') {
                if !self.report()["board"].to_string().contains('*') {
                    self.send(Event::Line(format!("{row} {column}")));
                }
            }
        }
    }

    /// Takes the lead of a battle, and waits for an attack.
    fn draw_fire(&mut self) {
        self.link_pairs(12);
        for _ in 0..400 {
            if self.game.view().effect.is_none() {
                self.send(Event::Tick);
            }
        }
        assert!(self.game.view().effect.is_some());
    }

    fn link_pairs(&mut self, most: usize) {
        let report = self.report();
        let squares = serde_json::from_value(report["board"].clone()).unwrap();
        let shift = link::Shift::from_name(report["shift"].as_str().unwrap()).unwrap();
        let board = link::Board::new(squares, link::Rules { shift, border: true }).unwrap();
        let link::Verdict::Winnable(pairs) = link::solve(&board, &mut Budget::millis(1000)) else {
            panic!("no solution")
        };
        for link::Pair(first, second) in pairs.into_iter().take(most) {
            self.send(Event::Line(format!("{first} {second}")));
        }
    }

    /// Stands in for the server that the game has asked for, and lets a guest in.
    fn open_the_room(&mut self) {
        let Some(NetCommand::Listen { id, .. }) = self.game.take_net_commands().pop() else {
            panic!()
        };
        let [own, shared @ ..] = ["127.0.0.1", "192.168.100.200", "10.0.0.2"]
            .map(|ip| format!("{ip}:7373").parse().unwrap());
        let listener = Listener { own, shared: shared.into(), has_page: false };
        self.send(Event::Net(NetEvent::Listening { id, listener }));
        let Some(NetCommand::Connect { id, first, .. }) = self.game.take_net_commands().pop()
        else {
            panic!()
        };
        let guest = r#"{"join":{"version":3,"key":"0123456789abcdef","name":"Guinevere"}}"#;
        let mut room = Room::default();
        (0..).zip([&first, guest]).for_each(|(wire, text)| room.hear(wire, text, self.clock));
        for (wire, letter) in room.take_mail() {
            if let (0, Outgoing::Text(text)) = (wire, letter) {
                self.send(Event::Net(NetEvent::Heard { id, text }));
            }
        }
        self.send(Event::Key(Key::Home));
    }

    /// The faults of the present view on every screen, after `change` has had its way with it.
    fn faults(&mut self, change: impl Fn(&mut View)) -> Vec<String> {
        self.faults_on(screens(), change)
    }

    fn faults_on(
        &mut self,
        screens: impl Iterator<Item = Screen>,
        change: impl Fn(&mut View),
    ) -> Vec<String> {
        let mut view = self.game.view();
        change(&mut view);
        let mut found = Vec::new();
        for screen in screens {
            let (stage, size) = (&mut Stage::default(), screen.area().size());
            let scene = compose(&view, self.game.look(), screen, stage, &mut self.fonts);
            let faults = inspect::faults(&view, &scene, self.game.look().theme.background);
            found.extend(
                faults
                    .iter()
                    .map(|fault| format!("{}, {size} x{}: {fault}", view.title, screen.text_scale)),
            );
        }
        found
    }
}

/// Calls `look` after each step of the tour.
fn tour(language: &str, theme: &str, tiles: &str, fonts: Fonts, mut look: impl FnMut(&mut Player)) {
    let settings = [
        ("ui.language", language),
        ("ui.theme", theme),
        ("ui.tiles", tiles),
        ("link.hints", "unlimited"),
        ("link.height", "4"),
    ];
    let mut player = Player::new(&settings, Start::Menu, fonts);
    let mut titles = BTreeSet::new();
    for (icons, steps) in TOUR {
        (0..5).for_each(|_| player.press("esc"));
        look(&mut player);
        for &icon in icons {
            player.choose(icon);
            look(&mut player);
        }
        titles.insert(player.game.view().title);
        for step in steps.split_whitespace() {
            match step {
                "WIN" => player.win(),
                "FIND" => player.link_pairs(usize::MAX),
                "MINE" => player.blunder(),
                "ROOM" => player.open_the_room(),
                "FIGHT" => player.draw_fire(),
                "IPHONE" => {
                    let mut device = Device::default();
                    (device.site, device.storage) =
                        (Some("https://games.test/".into()), Storage::Expiring);
                    player.send(Event::Device(device));
                }
                "WAIT" => {
                    player.clock += Duration::from_secs(10);
                    player.send(Event::Tick);
                }
                key => player.press(key),
            }
            look(&mut player);
            titles.insert(player.game.view().title);
        }
    }
    assert!(titles.len() >= 20, "the tour has lost its way: {titles:?}");
}

fn assert_legible(language: &str, theme: &str, tiles: &str, fonts: Fonts) {
    let mut faults = BTreeSet::new();
    tour(language, theme, tiles, fonts, |player| faults.extend(player.faults(|_| {})));
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The longest sentence outside the help must fit beside a headline, and as a warning.
fn longest_message(language: &str, catalogue: &str, fonts: Fonts) {
    let is_message = |table: &&str| {
        !["help]", "line]", "command]", "argument]", "flag]"]
            .iter()
            .any(|name| table.starts_with(name))
    };
    let lines = catalogue.split("\n[").filter(is_message).flat_map(str::lines);
    let texts = lines.filter_map(|line| Some(line.split_once(" = ")?.1));
    let longest = texts.max_by_key(|text| text.len()).unwrap();
    let mut player =
        Player::new(&[("ui.language", language), ("link.shift", "down")], Start::Link, fonts);
    player.press("t");
    let faults = player.faults(|view| {
        let message = view.message.as_mut().unwrap();
        (message.text, message.headline) = (longest.into(), Some(view.status[0].label.clone()));
    });
    assert!(faults.is_empty(), "{faults:#?}");
    let faults = player.faults(|view| view.warning = Some(longest.into()));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_is_legible_in_english() {
    assert_legible("en", "dark", "pictures", Fonts::embedded());
    longest_message("en", lianlian_assets::ENGLISH, Fonts::embedded());
}

/// A theme changes no layout, so one screen is enough.
#[test]
fn every_screen_is_legible_in_the_other_themes() {
    let mut faults = BTreeSet::new();
    for theme in ["light", "high-contrast"] {
        tour("en", theme, "ascii", Fonts::embedded(), |player| {
            faults.extend(player.faults_on([player.screen].into_iter(), |_| {}))
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "needs a Chinese font"]
fn every_screen_is_legible_in_chinese() {
    assert_legible("zh", "dark", "chinese", Fonts::new());
    longest_message("zh", lianlian_assets::CHINESE, Fonts::new());
}

#[test]
fn the_inspection_sees_missing_letters_and_text_that_is_cut_short() {
    let mut player = Player::new(&[], Start::Menu, Fonts::embedded());
    for (warning, fault) in [
        ("连".into(), "lacks a glyph"),
        ("word ".repeat(500), "is cut short"),
        ("w".repeat(150), "has a split word"),
    ] {
        let faults = player.faults(|view| view.warning = Some(String::clone(&warning)));
        assert!(faults.iter().any(|found| found.ends_with(fault)), "{faults:#?}");
    }
}

fn huge_field() -> (Player, Vec2) {
    let settings = [("mines.width", "255"), ("mines.height", "255"), ("ui.rulers", "true")];
    let mut player = Player::new(&settings, Start::Mines, Fonts::embedded());
    let point = player.find(|zone| matches!(zone, Zone::Cells(_))) + vec2(130.0, 70.0);
    player.input(Input::Move(point));
    player.input(Input::Wheel(vec2(20.0, 30.0)));
    (player, point)
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_outlasts_a_pause() {
    let (mut player, point) = huge_field();
    let (before, corner) = (player.scene(), vec2(100.0, 100.0));
    assert!(matches!(before.target_at(point), Target::Cell(cell) if cell.row > 50));
    player.input(Input::Zoom(3.0));
    let zoomed = player.scene();
    assert_eq!(zoomed.target_at(point), before.target_at(point));
    assert_ne!(zoomed.target_at(corner), before.target_at(corner));

    player.press("p");
    assert_eq!(player.game.report().unwrap().state, State::Paused);
    player.press("p");
    assert_eq!(player.scene().target_at(corner), zoomed.target_at(corner));
}

#[test]
fn a_huge_board_costs_only_the_cells_in_sight() {
    let (mut player, _) = huge_field();
    assert!(player.scene().shapes.len() < 1500);
}

#[test]
fn a_huge_board_opens_with_its_cursor_in_the_middle() {
    let settings = [("mines.width", "255"), ("mines.height", "255")];
    let mut player = Player::new(&settings, Start::Mines, Fonts::embedded());
    let middle = player.find(|zone| matches!(zone, Zone::Cells(_)));
    let Body::Board(Board { follow: Some(cursor), .. }) = player.game.view().body else {
        panic!("no cursor")
    };
    assert_eq!(player.scene().target_at(middle), Target::Cell(cursor));
}

#[test]
#[cfg(target_os = "linux")]
fn leaving_the_window_pauses_but_going_full_screen_does_not() {
    let mut player = Player::new(&[], Start::Link, Fonts::embedded());
    player.press("f11");
    for state in [State::Playing, State::Paused] {
        player.input(Input::FocusLost);
        assert_eq!(player.game.report().unwrap().state, state);
    }
}

#[test]
fn dragging_a_scrollbar_reaches_the_last_row() {
    let (mut player, point) = huge_field();
    let thumb = player.find(|zone| matches!(zone, Zone::Scrollbar(bar) if bar.axis == 1));
    player.input(Input::Press(MouseButton::Left, thumb));
    player.input(Input::Move(thumb + Vec2::Y * 2000.0));
    assert!(matches!(player.scene().target_at(point), Target::Cell(cell) if cell.row > 240));
}

#[test]
fn a_menu_follows_a_pointer_that_moves_but_not_one_that_was_there() {
    let mut player = Player::new(&[], Start::Menu, Fonts::embedded());
    let about = |player: &Player| player.game.view().message.unwrap().text;
    let [second, third] =
        [1, 2].map(|item| player.find(|zone| zone == Zone::Target(Target::Item(item))));
    let first = about(&player);
    player.input(Input::Move(second));
    assert_eq!(about(&player), first);
    player.input(Input::Move(third));
    assert_ne!(about(&player), first);
}
