//! Finds out whether the terminal draws characters of ambiguous width, such as lines and blocks,
//! two columns wide. Many are set up so for Chinese, and nothing in the environment tells.
//!
//! The probe prints some, and asks where the cursor has got to.

use std::io;

use crossterm::cursor::{self, MoveTo};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

const SAMPLE: [char; 3] = ['─', '▀', '·'];

/// A question to the terminal, whose answer may be on its way.
pub(crate) struct WidthProbe {
    #[cfg(not(unix))]
    column: u16,
}

impl WidthProbe {
    /// Call it before the first frame.
    pub(crate) fn send() -> io::Result<Self> {
        execute!(io::stdout(), MoveTo(0, 0), Print(String::from_iter(SAMPLE)))?;
        let probe = Self::ask()?;
        execute!(io::stdout(), Clear(ClearType::All)).map(|()| probe)
    }

    /// Waits for the answer, and meanwhile calls `read_input` for each event. No answer means narrow.
    pub(crate) fn finds_wide(self, read_input: impl FnMut() -> io::Result<()>) -> bool {
        self.column(read_input).is_ok_and(|column| usize::from(column) > SAMPLE.len())
    }
}

#[cfg(unix)]
impl WidthProbe {
    fn ask() -> io::Result<Self> {
        execute!(io::stdout(), Print("\x1b[6n")).map(|()| Self {})
    }

    /// `cursor::position` holds up all input for two seconds if nothing answers, so it is called
    /// only once an answer has come. That shows as bytes which make no event: crossterm keeps
    /// the answers to itself, and gives the oldest first.
    fn column(self, mut read_input: impl FnMut() -> io::Result<()>) -> io::Result<u16> {
        use std::os::fd::AsRawFd;
        use std::time::{Duration, Instant};

        use crossterm::event;
        use filedescriptor::{Error, POLLIN, poll, pollfd};

        const PATIENCE: Duration = Duration::from_secs(1);
        const MOMENT: Duration = Duration::from_millis(1);

        // From its first use, crossterm notes resizes.
        event::poll(Duration::ZERO)?;
        let deadline = Instant::now() + PATIENCE;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let mut input = [pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
            let has_bytes = match poll(&mut input, Some(left)) {
                Ok(_) if input[0].revents == POLLIN => true,
                Err(Error::Poll(error)) if error.kind() == io::ErrorKind::Interrupted => false,
                _ => break,
            };
            if has_bytes && !event::poll(MOMENT)? {
                return Ok(cursor::position()?.0);
            }
            while event::poll(MOMENT)? {
                read_input()?;
            }
            // The answer may have come unseen among those events. Another will come alone.
            Self::ask()?;
        }
        Err(io::ErrorKind::TimedOut.into())
    }
}

/// The Windows console answers at once.
#[cfg(not(unix))]
impl WidthProbe {
    fn ask() -> io::Result<Self> {
        Ok(Self { column: cursor::position().map_or(0, |(column, _)| column) })
    }

    fn column(self, _: impl FnMut() -> io::Result<()>) -> io::Result<u16> {
        Ok(self.column)
    }
}
