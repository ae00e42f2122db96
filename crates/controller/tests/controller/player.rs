//! The one helper: a player at a controller.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use lianlian_controller::internal::{Backup, Summary};
use lianlian_controller::view::{Body, Card, Item, Mark, Menu, MenuStyle, Square};
use lianlian_controller::{
    Action, Config, Controller, Event, GameFile, Key, Moment, MouseButton, Phrase, Records, Setup,
    Shelf, Start, State, Store, Target,
};
use lianlian_core::{Budget, Cell, link, mines};
use serde_json::Value;

/// Linking the two `A`s on the right loses, with one move still to make.
pub(crate) const TRAP: &str = "
    A B . A . C
    B A . A . C";

/// Every pair is side by side.
pub(crate) const ROWS: &str = "
    A A B B
    C C D D
    E E F F
    G G H H";

/// The first cell opens the left of the board. It can be finished without a guess.
pub(crate) const FIELD: &str = "
    first: 1,1
    ...*..
    ......
    ......
    ....*.
    *.....";

/// Like [`FIELD`], but nothing is known of the three columns on the right.
pub(crate) const WIDE: &str = "
    first: 1,1
    ...*...*
    ........
    .......*
    ....*...
    *.......";

/// The last two cells are a toss-up.
pub(crate) const TOSS: &str = "
    first: 1,1
    ...*
    ....";

/// Noon on 17 February 2026.
pub(crate) const NOON: i64 = 1_771_329_600;

pub(crate) fn cell(row: usize, column: usize) -> Cell {
    Cell::numbered(row, column).unwrap()
}

pub(crate) fn config(toml: &str) -> Config {
    let mut config = Config::default();
    config.merge(toml, "config.toml".as_ref()).unwrap();
    config
}

pub(crate) fn link_board(picture: &str) -> Start {
    Start::LinkBoard(link::BoardFile::parse(picture).unwrap())
}

pub(crate) fn mines_board(picture: &str) -> Start {
    Start::MinesBoard(mines::BoardFile::parse(picture).unwrap())
}

/// A store that outlives its controllers, as a data folder outlives a process.
#[derive(Clone)]
pub(crate) struct Home {
    store: Rc<dyn Store>,
    runs: Rc<std::cell::Cell<u32>>,
    /// What has been saved, as lines of a config file.
    settings: Rc<RefCell<BTreeMap<String, String>>>,
    /// Days since [`NOON`].
    pub day: i64,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self::on(Setup::new(Config::default(), "").store.into(), 0)
    }

    /// Homes whose games meet need `first_run`s that are far apart.
    pub(crate) fn on(store: Rc<dyn Store>, first_run: u32) -> Self {
        Self { store, runs: Rc::new(first_run.into()), settings: Rc::default(), day: 0 }
    }

    /// Merges all that `other` holds, and gives what the player is told.
    pub(crate) fn import(&self, other: &Self) -> String {
        let file = Event::File { name: "backup".into(), content: Backup::of(other).content };
        self.start("", Start::Menu).send(file).message()
    }

    pub(crate) fn history(&self) -> Vec<Value> {
        Summary::of_all(self).map(|game| game.unwrap().to_json()).collect()
    }

    pub(crate) fn results(&self) -> Vec<Value> {
        Records::read(self).iter().map(|result| serde_json::json!(result)).collect()
    }

    pub(crate) fn try_start(&self, mut setup: Setup, start: Start) -> Result<Player, Phrase> {
        setup.store = Box::new(self.clone());
        setup.run = self.runs.replace(self.runs.get() + 1);
        let wall = NOON + self.day * 86_400;
        let mut game = Controller::new(setup, start, Moment::new(Duration::ZERO, wall))?;
        game.run_jobs();
        Ok(Player { game, home: self.clone(), uptime: Duration::ZERO, wall })
    }

    pub(crate) fn start(&self, toml: &str, start: Start) -> Player {
        self.try_start(Setup::new(config(toml), "seed"), start).unwrap()
    }

    /// At the title screen, with the settings that were saved.
    pub(crate) fn reload(&self) -> Player {
        let settings = self.settings.borrow().clone();
        let lines = settings.iter().map(|(key, value)| format!("{key} = {value}\n"));
        self.start(&lines.collect::<String>(), Start::Menu)
    }

    /// The newest file on `shelf`.
    pub(crate) fn newest(&self, shelf: Shelf) -> String {
        String::from_utf8(self.read(shelf, &self.list(shelf)[0]).unwrap()).unwrap()
    }

    pub(crate) fn put_game(&self, name: &str, content: &[u8]) {
        self.create(name).save(content, 0).unwrap();
    }
}

impl Store for Home {
    fn list(&self, shelf: Shelf) -> Vec<String> {
        self.store.list(shelf)
    }
    fn is_empty(&self, shelf: Shelf) -> bool {
        self.store.is_empty(shelf)
    }
    fn locate(&self, shelf: Shelf, name: &str) -> String {
        self.store.locate(shelf, name)
    }
    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        self.store.read(shelf, name)
    }
    fn create(&self, name: &str) -> Box<dyn GameFile> {
        self.store.create(name)
    }
    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase> {
        self.store.claim(shelf, name)
    }
    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase> {
        self.store.add_score(name, line)
    }
    fn append(&self, shelf: Shelf, name: &str, lines: &[u8]) -> Result<(), Phrase> {
        self.store.append(shelf, name, lines)
    }
    fn sync(&self) -> Result<(), Phrase> {
        self.store.sync()
    }
    fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), Phrase> {
        let saved = settings.iter().map(|(key, value)| (key.to_string(), value.clone()));
        self.settings.borrow_mut().extend(saved);
        self.store.save_settings(settings)
    }
}

pub(crate) struct Player {
    pub game: Controller,
    pub home: Home,
    uptime: Duration,
    /// In seconds. It moves only when a test moves it.
    pub wall: i64,
}

impl Player {
    pub(crate) fn new(toml: &str, start: Start) -> Self {
        Home::new().start(toml, start)
    }

    pub(crate) fn seeded(toml: &str, start: Start, seed: u64) -> Self {
        Home::new().try_start(Setup::new(config(toml), &seed.to_string()), start).unwrap()
    }

    /// Sends `event`, and leaves its jobs waiting.
    pub(crate) fn send_only(&mut self, event: Event) -> &mut Self {
        self.game.handle(event, Moment::new(self.uptime, self.wall));
        self
    }

    pub(crate) fn send(&mut self, event: Event) -> &mut Self {
        self.send_only(event).game.run_jobs();
        self
    }

    /// Commands of line mode, with `;` between them.
    pub(crate) fn types(&mut self, lines: &str) -> &mut Self {
        lines.split(';').fold(self, |player, line| player.send(Event::Line(line.into())))
    }

    /// Names of keys, with spaces between them.
    pub(crate) fn keys(&mut self, names: &str) -> &mut Self {
        let keys = names.split(' ').map(|name| Key::from_name(name).unwrap());
        keys.fold(self, |player, key| player.send(Event::Key(key)))
    }

    /// After a typed line, messages name cells. After any key they point at marks again.
    pub(crate) fn looks(&mut self) -> &mut Self {
        self.keys("f12")
    }

    pub(crate) fn press(&mut self, button: MouseButton, cell: Cell) -> &mut Self {
        self.send(Event::Press(button, Target::Cell(cell)))
    }

    pub(crate) fn release(&mut self, button: MouseButton, cell: Cell) -> &mut Self {
        self.send(Event::Release(button, Target::Cell(cell)))
    }

    pub(crate) fn button(&mut self, action: Action) -> &mut Self {
        assert!(self.offers(action), "{action:?} is not on offer");
        self.send(Event::Press(MouseButton::Left, Target::Button(action)))
    }

    /// Clicks the menu item with this label. From the title, it first opens the menu that has it.
    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        if self.game.view().title == "More" && self.items().iter().all(|item| item.label != label) {
            self.keys("esc");
        }
        if !self.is_at_title() {
            return self.tap(label);
        }
        match label {
            "Settings" | "Leaderboard" | "History" | "Calendar" | "Help" => {
                self.tap("More").tap(label)
            }
            "Daily tiles" | "Daily mines" => self.tap("Dailies").tap(label),
            "Campaign" | "Arcade" | "Relaxed" => self.choose("Lianliankan").tap(label),
            "Lessons" | "Strict" => self.choose("Minesweeper").tap(label),
            // A newcomer's first tap leads to a level.
            "Lianliankan" | "Minesweeper" if self.tap(label).game.report().is_some() => {
                while !self.keys("esc").is_at_title() {}
                self.tap(label)
            }
            "Lianliankan" | "Minesweeper" => self,
            _ => self.tap(label),
        }
    }

    pub(crate) fn is_at_title(&self) -> bool {
        matches!(self.game.view().body, Body::Menu(Menu { style: MenuStyle::Title(_), .. }))
    }

    pub(crate) fn tap(&mut self, label: &str) -> &mut Self {
        let index = self.items().iter().position(|item| item.label == label).expect(label);
        self.send(Event::Press(MouseButton::Left, Target::Item(index)))
    }

    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        self.uptime += Duration::from_millis(millis);
        self.send(Event::Tick)
    }

    /// Plays what the hints say, for as long as they are certain.
    pub(crate) fn follow_hints(&mut self) -> &mut Self {
        while self.state() == State::Playing && self.types("hint").json()["certain"] == true {
            let hint = self.json()["hint"].to_string();
            assert_eq!(self.types(hint.trim_matches(['[', ']'])).json()["ok"], true, "{hint}");
        }
        self
    }

    /// The Lianliankan board on show, if there is one.
    pub(crate) fn tiles(&self) -> Option<link::Board> {
        let mut json = self.json();
        let shift = serde_json::from_value(json["shift"].take()).ok()?;
        let rules = link::Rules { shift, border: json["border"] == true };
        let specials: Vec<link::SpecialCell> =
            serde_json::from_value(json["specials"].take()).ok()?;
        let board = link::Board::new(serde_json::from_value(json["board"].take()).ok()?, rules);
        board.ok()?.with_specials(&specials).ok()
    }

    pub(crate) fn solution(&self) -> Vec<link::Pair> {
        match link::solve(&self.tiles().unwrap(), &mut Budget::millis(2000)) {
            link::Verdict::Winnable(pairs) => pairs,
            verdict => panic!("{verdict:?}"),
        }
    }

    /// Clears a Lianliankan board with no hint.
    pub(crate) fn clear_board(&mut self) -> &mut Self {
        self.solution()
            .iter()
            .fold(self, |player, pair| player.types(&format!("{} {}", pair.0, pair.1)))
    }

    pub(crate) fn card(&self) -> Option<Card> {
        self.game.view().message?.card
    }

    pub(crate) fn headline(&self) -> String {
        self.game.view().message.and_then(|message| message.headline).unwrap_or_default()
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::to_value(self.game.report().expect("no game is on screen")).unwrap()
    }

    pub(crate) fn state(&self) -> State {
        self.game.report().unwrap().state
    }

    pub(crate) fn score(&self) -> u64 {
        self.game.report().unwrap().score
    }

    pub(crate) fn millis(&self) -> u64 {
        self.game.report().unwrap().millis
    }

    pub(crate) fn message(&self) -> String {
        self.game.view().message.map(|message| message.text).unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn is_told(&mut self, words: &str) -> &mut Self {
        assert!(self.message().contains(words), "{:?} lacks {words:?}", self.message());
        self
    }

    pub(crate) fn figure(&self, label: &str) -> String {
        let mut status = self.game.view().status.into_iter();
        status.find(|figure| figure.label == label).expect(label).value
    }

    pub(crate) fn offers(&self, action: Action) -> bool {
        let view = self.game.view();
        let mut buttons = view.buttons.iter().chain(view.message.iter().flat_map(|it| &it.buttons));
        buttons.any(|button| button.action == action && button.enabled)
    }

    pub(crate) fn label(&self, action: Action) -> String {
        let mut buttons = self.game.view().buttons.into_iter();
        buttons.find(|button| button.action == action).expect("no such button").label
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let Body::Menu(menu) = self.game.view().body else { panic!("no menu is on screen") };
        menu.items
    }

    pub(crate) fn rows(&self) -> Vec<Vec<String>> {
        let Body::Table(table) = self.game.view().body else { panic!("no table is on screen") };
        (0..table.len).map(|index| table.row(index)).collect()
    }

    pub(crate) fn squares(&self) -> Vec<(Cell, Square)> {
        let Body::Board(board) = self.game.view().body else { panic!("no board is on screen") };
        board.size.cells().map(|cell| (cell, board.square(cell))).collect()
    }

    pub(crate) fn marked(&self, mark: Mark) -> Vec<Cell> {
        let squares = self.squares().into_iter();
        squares.filter(|(_, square)| square.mark == Some(mark)).map(|(cell, _)| cell).collect()
    }
}
