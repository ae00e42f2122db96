//! A virtual screen with an empty home folder, and one of the binaries on it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use tempfile::TempDir;
use xtask::xvfb::{HEIGHT, Process, WIDTH, Xvfb, spawn};

#[derive(Clone, Copy)]
pub(crate) enum Frontend {
    Window,
    Terminal,
}

/// The screen at one moment, as an X window dump.
#[derive(PartialEq)]
pub(crate) struct Frame(Vec<u8>);

impl Frame {
    /// Cuts the bare desktop away. A palette makes the file a third of the size.
    pub(crate) fn save(&self, path: &Path) -> anyhow::Result<()> {
        let mut convert = Command::new("convert");
        convert.args("xwd:- -bordercolor black -border 1 -trim +repage -strip".split(' '));
        convert.args("+dither -colors 256 -quality 90".split(' ')).arg(path);
        let mut convert = spawn(convert.stdin(Stdio::piped()))?;
        convert.0.stdin.take().context("no pipe")?.write_all(&self.0)?;
        ensure!(convert.0.wait()?.success(), "cannot write {}", path.display());
        Ok(())
    }

    /// A sample that is enough to compare frames by.
    fn pixels(&self) -> impl Iterator<Item = &[u8]> {
        self.0.rchunks(4).step_by(17).take(1080 * 720 / 17)
    }
}

/// Cargo puts the binaries beside this one.
pub(crate) fn binary(name: &str) -> anyhow::Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(name))
}

pub(crate) struct Desktop {
    program: Option<Process>,
    server: Xvfb,
    home: TempDir,
}

impl Desktop {
    /// `ui` is the `[ui]` table of the config.
    pub(crate) fn new(ui: &str) -> anyhow::Result<Self> {
        let home = TempDir::new()?;
        let folder = home.path().join("lianlian");
        fs::create_dir(&folder)?;
        fs::write(folder.join("config.toml"), format!("[ui]\nsound = false\n{ui}\n"))?;
        Ok(Self { program: None, server: Xvfb::start(home.path())?, home })
    }

    /// Starts `game`, and waits until it is on show.
    pub(crate) fn open(&mut self, frontend: Frontend, game: &str) -> anyhow::Result<()> {
        // Keys go to the window under the pointer, which should be over no cell.
        self.xdotool(&["mousemove", "2", "2"])?;
        let mut program = match frontend {
            Frontend::Window => self.command(binary("lianlian-gui")?),
            Frontend::Terminal => {
                let mut terminal = self.command("xfce4-terminal");
                terminal.args(["--disable-server", "--hide-menubar", "--hide-scrollbar"]);
                terminal.args(["--geometry=80x24", "--font=DejaVu Sans Mono 16", "--execute"]);
                terminal.arg(binary("lianlian-console")?).stderr(Stdio::null());
                terminal
            }
        };
        self.program = Some(spawn(program.args(game.split(' ')))?);
        self.settle().map(drop)
    }

    /// Runs `program` in place of the last one, and gives the time until it has painted.
    pub(crate) fn launch(
        &mut self,
        program: &Path,
        arguments: &[&str],
    ) -> anyhow::Result<Duration> {
        self.program = None;
        self.wait_until_painted(false)?;
        self.xdotool(&["mousemove", "2", "2"])?;
        let began = Instant::now();
        self.program = Some(spawn(self.command(program).args(arguments).stderr(Stdio::null()))?);
        self.wait_until_painted(true)?;
        Ok(began.elapsed())
    }

    /// The running program's folder in `/proc`.
    pub(crate) fn proc(&self) -> anyhow::Result<PathBuf> {
        Ok(format!("/proc/{}", self.program.as_ref().context("no program")?.0.id()).into())
    }

    /// What the console's `deal` says of the board that `game` starts on.
    pub(crate) fn deal(&self, game: &str) -> anyhow::Result<serde_json::Value> {
        let mut console = self.command(binary("lianlian-console")?);
        console.arg("deal").args(game.split(' ')).arg("--json").stderr(Stdio::inherit());
        Ok(serde_json::from_slice(&console.output()?.stdout)?)
    }

    /// Presses keys, and gives the screen once it is at rest.
    pub(crate) fn press(&self, keys: &[&str]) -> anyhow::Result<Frame> {
        self.xdotool(&[&["key"], keys].concat())?;
        self.settle()
    }

    /// Presses a key, and gives the frame that is least like the screen before and after.
    pub(crate) fn catch_motion(&self, key: &str) -> anyhow::Result<Frame> {
        let before = self.frame()?;
        let _pressing = spawn(self.command("xdotool").args(["key", key]))?;
        let mut frames = Vec::new();
        for _ in 0..60 {
            sleep(Duration::from_millis(20));
            frames.push(self.frame()?);
        }
        let after = self.settle()?;
        let novelty = |frame: &Frame| {
            let pixels = frame.pixels().zip(before.pixels().zip(after.pixels()));
            pixels.filter(|(now, (before, after))| now != before && now != after).count()
        };
        frames.into_iter().max_by_key(novelty).context("no frames")
    }

    /// Waits for a painted screen that keeps still for most of a tick of the clock.
    pub(crate) fn settle(&self) -> anyhow::Result<Frame> {
        let (began, mut last) = (Instant::now(), self.frame()?);
        let mut changed = began;
        while began.elapsed() < Duration::from_secs(60) {
            sleep(Duration::from_millis(50));
            let frame = self.frame()?;
            if frame != last || !self.is_painted()? {
                (last, changed) = (frame, Instant::now());
            } else if changed.elapsed() > Duration::from_millis(600) {
                return Ok(frame);
            }
        }
        bail!("the screen stays blank, or does not come to rest")
    }

    fn wait_until_painted(&self, painted: bool) -> anyhow::Result<()> {
        let began = Instant::now();
        while self.is_painted()? != painted {
            ensure!(began.elapsed() < Duration::from_secs(60), "the screen does not change");
            sleep(Duration::from_millis(3));
        }
        Ok(())
    }

    /// Whether more than flat colour shows. It reads a few rows only, to leave the CPU to the program.
    fn is_painted(&self) -> anyhow::Result<bool> {
        let (mut screen, mut row) = (File::open(&self.server.screen)?, [0; 4 * WIDTH]);
        let mut rows = HashSet::new();
        for from_bottom in (40..HEIGHT as i64).step_by(40) {
            screen.seek(SeekFrom::End(-from_bottom * row.len() as i64))?;
            screen.read_exact(&mut row)?;
            rows.insert(row.to_vec());
        }
        Ok(rows.len() > 3)
    }

    fn frame(&self) -> anyhow::Result<Frame> {
        Ok(Frame(fs::read(&self.server.screen)?))
    }

    pub(crate) fn xdotool(&self, arguments: &[&str]) -> anyhow::Result<()> {
        let mut xdotool = spawn(self.command("xdotool").args(arguments))?;
        ensure!(xdotool.0.wait()?.success(), "xdotool failed");
        Ok(())
    }

    /// Nothing of the user's own settings or locale reaches the pictures.
    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.server.display).env("LANG", "C.UTF-8");
        command.env("HOME", self.home.path()).env("XDG_CONFIG_HOME", self.home.path());
        command
    }
}
