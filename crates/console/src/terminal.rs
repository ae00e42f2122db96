//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, terminal};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// Ratatui's own drop reports to stderr, which panics once the terminal has hung up.
pub(crate) struct Terminal(ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Terminal {
    pub(crate) fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // After a worker's panic, the game would otherwise go on in the restored terminal.
            std::process::exit(101);
        }));
        // A frame that is written at once does not flicker.
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        let terminal =
            Self(ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(output))?));
        enter().map(|()| terminal)
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }

    /// Makes the next frame start from nothing. Ratatui's `clear` would ask for the cursor's
    /// place, and the input thread would swallow the answer.
    pub(crate) fn wipe(&mut self) -> io::Result<()> {
        let area = self.0.size()?.into();
        self.0.resize(area)
    }

    /// While the program does not listen to the mouse, the terminal selects text with it.
    pub(crate) fn listen_to_mouse(&mut self, listens: bool) -> io::Result<()> {
        match listens {
            true => execute!(io::stdout(), EnableMouseCapture),
            false => execute!(io::stdout(), DisableMouseCapture),
        }
    }

    /// Gives the terminal to the shell, and returns when the shell hands it back.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            leave();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
            enter()?;
        }
        self.wipe()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableFocusChange)?;
    // The old Windows console has none, and types a paste as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored, as the terminal may be gone.
fn leave() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        DisableFocusChange,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_gives_the_terminal_back_and_can_be_read() {
        if std::env::var_os("LIANLIAN_PANIC").is_some() {
            let _terminal = Terminal::open().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || pty.master.get_termios().unwrap().local_flags;
        let (before, mut command) =
            (modes(), CommandBuilder::new(std::env::current_exe().unwrap()));
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env("LIANLIAN_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut shown = vt100::Parser::default();
        io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut shown).unwrap();
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(shown.screen().contents().contains("on purpose"));
        assert!(!shown.screen().alternate_screen() && modes() == before);
    }
}
