//! A virtual screen for the window's tests, screenshots and benchmark.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, bail};

/// The screen's width in pixels.
pub const WIDTH: usize = 1080;
/// The screen's height in pixels.
pub const HEIGHT: usize = 720;

/// A process that is ended when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets an X server remove its socket.
        if let Ok(None) = self.0.try_wait() {
            Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status().ok();
            self.0.wait().ok();
        }
    }
}

/// Starts `command`, and names its program if that fails.
pub fn spawn(command: &mut Command) -> anyhow::Result<Process> {
    command.spawn().map(Process).with_context(|| format!("cannot run {:?}", command.get_program()))
}

/// An X server with one screen.
pub struct Xvfb {
    /// The value for `DISPLAY`.
    pub display: String,
    /// The file that always holds the screen, as an X window dump.
    pub screen: PathBuf,
    _server: Process,
}

impl Xvfb {
    /// Starts a server that keeps its screen in `folder`, and waits until it is ready.
    pub fn start(folder: &Path) -> anyhow::Result<Self> {
        for display in (70..80).map(|number| format!(":{number}")) {
            let mut server = Command::new("Xvfb");
            server.args([
                &display,
                "-displayfd",
                "1",
                "-screen",
                "0",
                &format!("{WIDTH}x{HEIGHT}x24"),
            ]);
            server.args(["-nocursor", "-noreset", "-fbdir"]).arg(folder);
            let mut server = spawn(server.stdout(Stdio::piped()).stderr(Stdio::null()))?;
            // A server names its display once it is ready, and exits if that is taken.
            let output = server.0.stdout.take().context("no pipe")?;
            if BufReader::new(output).lines().next().is_some() {
                return Ok(Self { display, screen: folder.join("Xvfb_screen0"), _server: server });
            }
        }
        bail!("no display from :70 to :79 is free")
    }
}
