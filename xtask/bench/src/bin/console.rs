//! Measures the console binary that lies beside this one, as a player meets it. Needs Linux's
//! `/proc`. Times are by the wall clock.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use lianlian_bench::{Samples, duration, heading, row};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

const RUNS: usize = 41;

fn main() -> Result<()> {
    let (empty, full) = (tempfile::tempdir()?, tempfile::tempdir()?);
    record_games(full.path(), 10_000)?;
    heading(&["Console, 80x24", "Median"]);
    for (name, home) in [("no", empty.path()), ("10,000", full.path())] {
        let first_frame = median(|| Ok(Running::start(home, &[], "Quit")?.1))?;
        row(&[&format!("First frame, {name} recorded games"), &first_frame]);
    }
    let leaderboard =
        median(|| Running::start(full.path(), &[], "Quit")?.0.press("kk\r", "[All]"))?;
    row(&["Leaderboard opens, 10,000 recorded games", &leaderboard]);

    let (game, _) = Running::start(empty.path(), &["link"], "Menu")?;
    let before = game.cpu_seconds()?;
    std::thread::sleep(Duration::from_secs(10));
    row(&["CPU time a second in an idle game", &duration((game.cpu_seconds()? - before) / 10.0)]);
    row(&["Peak memory", &format!("{:.1} MiB", game.peak_kib()? / 1024.0)]);

    heading(&["A move with its save and its frame", "Usual", "Ten times the cells"]);
    let link = ["link --size 18x10", "link --size 60x30"];
    let mines = ["mines --size 30x16 --mines 99", "mines --size 100x48 --mines 990"];
    for (name, sizes) in [("Link, 18x10 and 60x30", link), ("Mines, 30x16 and 100x48", mines)] {
        let [usual, large] = sizes.map(|game| move_time(empty.path(), game));
        row(&[name, &usual?, &large?]);
    }
    Ok(())
}

fn binary() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("lianlian-console"))
}

fn median(run: impl FnMut() -> Result<f64>) -> Result<String> {
    let samples = std::iter::repeat_with(run).take(RUNS).collect::<Result<Samples>>()?;
    Ok(duration(samples.median()))
}

/// Wins one real game, and copies its files under other names.
fn record_games(home: &Path, games: usize) -> Result<()> {
    let mut player = Command::new(binary()?)
        .args(["link", "--size", "2x1", "--data-dir"])
        .arg(home)
        .env("XDG_CONFIG_HOME", home)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    player.stdin.take().context("no pipe")?.write_all(b"1 1 1 2\n")?;
    ensure!(player.wait()?.success(), "the game failed");
    let game = fs::read_dir(home.join("finished"))?.next().context("no game was recorded")??.path();
    let (scores, name) =
        (home.join("scores/1.jsonl"), game.file_stem().context("no name")?.to_string_lossy());
    let (record, mut records) = (fs::read_to_string(&scores)?, String::new());
    for number in 0..games {
        fs::copy(&game, game.with_file_name(format!("{name}-{number}.jsonl")))?;
        records += &record.replace(&*name, &format!("{name}-{number}"));
    }
    Ok(fs::write(scores, records)?)
}

/// Makes one move, then times undoing and redoing it, from the key to the end of the frame.
fn move_time(home: &Path, game: &str) -> Result<String> {
    let arguments: Vec<_> = game.split(' ').chain(["--seed", "bench"]).collect();
    let (mut running, _) = Running::start(home, &arguments, "Menu")?;
    let moves: &[&str] = if game.starts_with("link") { &["s"] } else { &["\r", "t", "\r"] };
    for key in moves {
        running.press(key, FRAME_END)?;
        std::thread::sleep(Duration::from_millis(300));
    }
    // Going to the help and back reads past the frames drawn meanwhile.
    running.press("?", "Keys")?;
    running.press("\x1b", "Paused")?;
    running.press("p", "Undo")?;
    let mut keys = ["u", "y"].into_iter().cycle();
    median(|| running.press(keys.next().unwrap_or_default(), FRAME_END))
}

/// Ratatui hides the cursor after each frame.
const FRAME_END: &str = "\x1b[?25l";

struct Running {
    child: Box<dyn Child + Send + Sync>,
    screen: Box<dyn Read + Send>,
    keys: Box<dyn Write + Send>,
}

impl Running {
    /// Also gives the seconds until `awaited` is on screen.
    fn start(home: &Path, arguments: &[&str], awaited: &str) -> Result<(Self, f64)> {
        let terminal = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(binary()?);
        command.args(arguments.iter().chain(&["--lang", "en"]));
        command.env("LIANLIAN_DATA_DIR", home);
        command.env("XDG_CONFIG_HOME", home);
        let (screen, keys) = (terminal.master.try_clone_reader()?, terminal.master.take_writer()?);
        let started = Instant::now();
        let mut running = Self { child: terminal.slave.spawn_command(command)?, screen, keys };
        drop(terminal.slave);
        running.press("", awaited)?;
        Ok((running, started.elapsed().as_secs_f64()))
    }

    /// Gives the seconds until a frame with `awaited` has been drawn.
    fn press(&mut self, keys: &str, awaited: &str) -> Result<f64> {
        let (started, mut drawn, mut chunk) = (Instant::now(), String::new(), [0; 1 << 16]);
        self.keys.write_all(keys.as_bytes())?;
        while !(drawn.ends_with(FRAME_END) && drawn.contains(awaited)) {
            let length = self.screen.read(&mut chunk)?;
            ensure!(length > 0, "the console ended before it drew {awaited:?}");
            drawn += &String::from_utf8_lossy(&chunk[..length]);
        }
        Ok(started.elapsed().as_secs_f64())
    }

    fn proc(&self) -> Result<PathBuf> {
        Ok(format!("/proc/{}", self.child.process_id().context("no process")?).into())
    }

    fn cpu_seconds(&self) -> Result<f64> {
        let of_thread = |thread: std::io::Result<fs::DirEntry>| -> Result<f64> {
            let facts = fs::read_to_string(thread?.path().join("schedstat"))?;
            Ok(facts.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9)
        };
        fs::read_dir(self.proc()?.join("task"))?.map(of_thread).sum()
    }

    fn peak_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(self.proc()?.join("status"))?;
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
        Ok(peak.trim_end_matches("kB").trim().parse()?)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.keys.write_all(b"q");
        let _ = std::io::copy(&mut self.screen, &mut std::io::sink());
        let _ = self.child.wait();
    }
}
