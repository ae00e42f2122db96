//! Measures the longest that any one event holds the controller, with its save and its view.
//! Jobs run between the events, untimed, as they do on other threads in the game.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use lianlian_bench::{duration, heading, row, timed};
use lianlian_controller::view::{Body, Icon};
use lianlian_controller::{
    Config, Controller, Event, GameKind, Key, Moment, MouseButton, Pack, Setup, Start, State,
    Target,
};
use lianlian_host::Disk;

const LINK: &str = "[link]\ntime_limit = 0\n";
const HUGE_LINK: &str = "[link]\ntime_limit = 0\nwidth = 60\nheight = 60\n";

fn main() -> Result<()> {
    heading(&["Controller", "Events", "Longest", "In"]);
    let (folder, mut times) = (tempfile::tempdir()?, Times::default());
    let link = ["small", "medium", "classic", "shisen", "large", "huge"]
        .map(|name| (GameKind::Link, name));
    let mines = ["beginner", "intermediate", "expert", "evil"].map(|name| (GameKind::Mines, name));
    for (game, preset) in link.into_iter().chain(mines) {
        for shift in ["none", "inward"] {
            let mut config = config(&format!("{LINK}shift = '{shift}'"))?;
            config
                .set_preset(game, preset)
                .and_then(|()| config.set("link.time_limit", "0"))
                .map_err(plain)?;
            let start = if game == GameKind::Link { Start::Link } else { Start::Mines };
            Player::new(Setup::new(config, preset), start, folder.path(), &mut times)?
                .play_and_watch()?;
        }
    }
    times.print("Every preset: deal, play, share, replay");

    for (name, settings, start) in [
        ("Lianliankan 60x60", HUGE_LINK.into(), Start::Link),
        (
            "The same, inward, 42 kinds",
            format!("{HUGE_LINK}shift = 'inward'\nkinds = 42"),
            Start::Link,
        ),
        (
            "Minesweeper 255x255/6000",
            "[mines]\nwidth = 255\nheight = 255\nmines = 6000".into(),
            Start::Mines,
        ),
    ] {
        let folder = tempfile::tempdir()?;
        Player::new(Setup::new(config(&settings)?, "1"), start, folder.path(), &mut times)?
            .play_and_watch()?;
        times.print(name);
        history(folder.path(), &mut times)?;
        times.print("The history with 20 of those games");
    }
    hard_pack(&mut times)?;
    many_scores(&mut times)
}

fn plain(problem: lianlian_controller::Phrase) -> anyhow::Error {
    anyhow!("{problem}")
}

fn config(settings: &str) -> Result<Config> {
    let mut config = Config::default();
    config.merge(settings, Path::new("settings")).map_err(plain)?;
    Ok(config)
}

fn history(folder: &Path, times: &mut Times) -> Result<()> {
    let game = fs::read_dir(folder.join("finished"))?.next().context("no game was finished")??;
    for copy in 1..20 {
        fs::copy(game.path(), folder.join(format!("finished/{copy}.jsonl")))?;
    }
    let mut player = Player::new(Setup::new(Config::default(), ""), Start::Menu, folder, times)?;
    player.choose(Icon::History)?;
    player.keys("end up v end left left home esc enter");
    Ok(())
}

fn hard_pack(times: &mut Times) -> Result<()> {
    let rules = "width = 60\nheight = 60\nkinds = 42\nshift = 'inward'\nborder = false\ndifficulty = 'hard'";
    let levels: String =
        (0..500).map(|id| format!("[[level]]\nid = '{id}'\ntitle = 'L'\n{rules}\n")).collect();
    let (pack, seconds) =
        timed(|| Pack::parse(&format!("id = 'p'\ntitle = 'P'\n{levels}"), Path::new("pack")));
    times.add(seconds, "reading the pack");
    let (folder, mut setup) = (tempfile::tempdir()?, Setup::new(Config::default(), ""));
    setup.pack = Some(pack.map_err(plain)?);
    Player::new(setup, Start::Levels, folder.path(), times)?.keys("right left enter t s esc");
    times.print("A pack of 500 hard 60x60 levels");
    Ok(())
}

fn many_scores(times: &mut Times) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let setup = || Ok::<_, anyhow::Error>(Setup::new(config("[link]\nwidth = 2\nheight = 1")?, ""));
    Player::new(setup()?, Start::Link, folder.path(), &mut Times::default())?.line("1 1 1 2");
    let mut result: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.path().join("scores/1.jsonl"))?)?;
    for file in 1..=50u32 {
        let line = |index: u32| {
            (result["id"], result["millis"]) =
                (format!("{file}-{index}").into(), (index * file).into());
            format!("{result}\n")
        };
        fs::write(
            folder.path().join(format!("scores/{file}.jsonl")),
            (0..2000).map(line).collect::<String>(),
        )?;
    }
    let mut player = Player::new(setup()?, Start::Link, folder.path(), times)?;
    player.line("1 1 1 2");
    player.keys("esc esc");
    player.choose(Icon::Trophy)?;
    player.keys("enter end enter esc esc");
    times.print("100,000 scores: a win, the leaderboard");
    Ok(())
}

#[derive(Default)]
struct Times {
    events: usize,
    longest: (f64, String),
}

impl Times {
    fn add(&mut self, seconds: f64, what: &str) {
        self.events += 1;
        if seconds > self.longest.0 {
            self.longest = (seconds, what.into());
        }
    }

    fn print(&mut self, name: &str) {
        let Self { events, longest: (seconds, what) } = std::mem::take(self);
        row(&[name, &events.to_string(), &duration(seconds), &what]);
    }
}

struct Player<'a> {
    game: Controller,
    uptime: Duration,
    times: &'a mut Times,
}

impl<'a> Player<'a> {
    fn new(mut setup: Setup, start: Start, folder: &Path, times: &'a mut Times) -> Result<Self> {
        setup.store = Box::new(Disk::new(folder.into(), folder.join("config.toml")));
        setup.run = fs::read_dir(folder.join("finished")).map_or(0, Iterator::count) as u32;
        let game = Controller::new(setup, start, Moment::default()).map_err(plain)?;
        let mut player = Self { game, uptime: Duration::ZERO, times };
        player.send(Event::Tick, "the start");
        Ok(player)
    }

    /// Sends `event`, and then the answers of all the jobs that follow from it.
    fn send(&mut self, event: Event, what: &str) {
        self.uptime += Duration::from_secs(1);
        let mut events = vec![event];
        while let Some(event) = events.pop() {
            let ((), seconds) = timed(|| {
                self.game.handle(event, Moment::new(self.uptime, 0));
                drop((self.game.take_cues(), self.game.view()));
            });
            self.times.add(seconds, what);
            events.extend(self.game.take_jobs().into_iter().map(|job| Event::Answer(job.run())));
        }
    }

    fn line(&mut self, line: &str) {
        self.send(
            Event::Line(line.into()),
            if line.starts_with(char::is_numeric) { "a move" } else { line },
        );
    }

    fn keys(&mut self, names: &str) {
        for (name, key) in names.split(' ').filter_map(|name| Some((name, Key::from_name(name)?))) {
            self.send(Event::Key(key), &format!("the key {name}"));
        }
    }

    fn choose(&mut self, icon: Icon) -> Result<()> {
        let index = match self.game.view().body {
            Body::Menu(menu) => menu.items.iter().position(|item| item.icon == Some(icon)),
            _ => None,
        };
        let item = Target::Item(index.with_context(|| format!("no item has {icon:?}"))?);
        self.send(Event::Press(MouseButton::Left, item), "opening the screen");
        Ok(())
    }

    fn play_and_watch(&mut self) -> Result<()> {
        "new; 5 5; odds; odds; shuffle; undo; redo; share; restart"
            .split("; ")
            .for_each(|line| self.line(line));
        while self.game.report().is_some_and(|report| report.state == State::Playing) {
            self.line("hint");
            let hint = serde_json::json!(self.game.report())["hint"].to_string();
            ensure!(hint != "null", "there is no hint");
            self.line(hint.trim_matches(['[', ']']));
        }
        ["undo", "redo"].into_iter().for_each(|line| self.line(line));
        self.keys("v end left left pageup home right esc");
        Ok(())
    }
}
