//! A desktop of a test's own: an X server, a home folder, and the window as a player meets it.

mod drag;
mod picture;
pub(crate) mod wine;

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use xtask::xvfb::{Process, Xvfb, spawn};

pub(crate) use self::picture::{Picture, Point};
use self::wine::Wine;

/// Software drawing takes every core, so desktops take turns.
static TURN: Mutex<()> = Mutex::new(());

pub(crate) struct Desktop {
    window: Option<Process>,
    /// Where the programs are those of the Windows zip.
    wine: Option<Wine>,
    server: Xvfb,
    home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// `config` is the rest of the player's config.toml.
    pub(crate) fn new(config: &str) -> Self {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let home = TempDir::new().unwrap();
        let folder = home.path().join("lianlian");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("plain.toml"), picture::theme()).unwrap();
        let look = "[ui]\ntheme = 'plain.toml'\ntiles = 'ascii'\nlanguage = 'en'\nvolume = 1\n";
        fs::write(folder.join("config.toml"), [look, config].concat()).unwrap();
        Self { window: None, wine: None, server: Xvfb::start(home.path()).unwrap(), home, _turn }
    }

    /// A desktop whose programs are those of the Windows zip.
    pub(crate) fn with_wine(config: &str) -> Self {
        let mut desktop = Self::new(config);
        desktop.wine = Some(Wine::start(desktop.home.path()));
        desktop
    }

    /// Starts the window, and waits for its first frame.
    pub(crate) fn open(&mut self, arguments: &str) {
        let mut window = self.here(match &self.wine {
            Some(wine) => wine.command("lianlian-gui.exe"),
            None => Command::new(env!("CARGO_BIN_EXE_lianlian-gui")),
        });
        window.args(arguments.split_whitespace());
        window.stderr(File::create(self.file("stderr")).unwrap());
        self.window = Some(spawn(&mut window).unwrap());
        self.see("a first frame", |picture| picture.is_painted().then_some(()));
    }

    /// Quits by the key. The program must end well, having written nothing to stderr.
    pub(crate) fn quit(&mut self) {
        // By its keycode, which is the same in every layout.
        self.press(["24"]);
        let mut window = self.window.take().unwrap();
        let status = self.wait("the window to close", || window.0.try_wait().unwrap());
        assert_eq!(fs::read_to_string(self.file("stderr")).unwrap(), "");
        assert!(status.success());
        self.see("a bare desktop", |picture| (!picture.is_painted()).then_some(()));
    }

    /// Ends the window with no warning, as a crash would.
    pub(crate) fn kill(&mut self) {
        let mut window = self.window.take().unwrap();
        window.0.kill().unwrap();
        window.0.wait().unwrap();
        self.see("a bare desktop", |picture| (!picture.is_painted()).then_some(()));
    }

    /// Starts the console's line mode, with pipes to and from it.
    pub(crate) fn start_console(&self, arguments: &str) -> Child {
        let mut console = self.here(match &self.wine {
            Some(wine) => wine.command("lianlian-console.exe"),
            // Cargo gives a test only the binaries of its own package.
            None => xtask::cargo::command("run --quiet --package lianlian-console --"),
        });
        console.args(["--plain", "--json"]).args(arguments.split_whitespace());
        console.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }

    /// Types `lines` into the console's line mode, and gives its last answer.
    pub(crate) fn console(&self, arguments: &str, lines: &str) -> Value {
        let mut console = self.start_console(arguments);
        console.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        let output = console.wait_with_output().unwrap();
        assert!(output.status.success());
        serde_json::from_str(str::from_utf8(&output.stdout).unwrap().lines().last().unwrap())
            .unwrap()
    }

    /// Presses keys, with no pause between them.
    pub(crate) fn press<'a>(&self, keys: impl IntoIterator<Item = &'a str>) {
        self.xdotool(["key", "--delay", "0"].into_iter().chain(keys));
    }

    /// Clicks at each point, with no pause between them. Button 1 is the left, and 3 the right.
    pub(crate) fn click(&self, button: u8, points: impl IntoIterator<Item = Point>) {
        let click = |(x, y)| format!("mousemove {x} {y} mousedown {button} mouseup {button} ");
        self.xdotool(points.into_iter().map(click).collect::<String>().split_whitespace());
    }

    /// Runs one of the desktop's tools, and gives its output if it worked.
    pub(crate) fn run(&self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let program = words.next().unwrap();
        let output = self.command(program).args(words).output();
        let output = output.unwrap_or_else(|_| panic!("this test needs {program}"));
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    /// Waits until `find` finds `what` on the screen.
    pub(crate) fn see<T>(&self, what: &str, find: impl Fn(&Picture) -> Option<T>) -> T {
        self.wait(what, || find(&Picture::from_xwd(fs::read(&self.server.screen).unwrap())))
    }

    /// Waits until `find` finds `what` among the lines of the data files on a `shelf`.
    pub(crate) fn read<T>(
        &self,
        shelf: &str,
        what: &str,
        find: impl Fn(&[Value]) -> Option<T>,
    ) -> T {
        self.wait(what, || {
            let files = fs::read_dir(self.file(shelf)).ok()?.flatten();
            let text: String = files.flat_map(|file| fs::read_to_string(file.path())).collect();
            find(&text.lines().flat_map(serde_json::from_str).collect::<Vec<_>>())
        })
    }

    pub(crate) fn wait<T>(&self, what: &str, mut check: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        while began.elapsed() < Duration::from_secs(120) {
            if let Some(found) = check() {
                return found;
            }
            thread::sleep(Duration::from_millis(30));
        }
        let stderr = fs::read_to_string(self.file("stderr")).unwrap_or_default();
        panic!("waited in vain for {what}\n{stderr}");
    }

    fn xdotool<'a>(&self, arguments: impl Iterator<Item = &'a str>) {
        let status = self.command("xdotool").args(arguments).status();
        assert!(status.expect("these tests need xdotool").success());
    }

    fn command(&self, program: &str) -> Command {
        self.here(Command::new(program))
    }

    /// Points `command` at this desktop's screen and files.
    fn here(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.server.display).env("XDG_CONFIG_HOME", self.home.path());
        command.env("LIANLIAN_DATA_DIR", self.home.path());
        command
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }
}
