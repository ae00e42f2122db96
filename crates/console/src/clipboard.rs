//! Sending text to the clipboard, from inside a terminal.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::{env, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

/// Calls `confirm` if the text is known to have arrived. A terminal itself never says.
pub(crate) fn copy(text: String, confirm: impl FnOnce() + Send + 'static) -> io::Result<()> {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text))?;
    // By default tmux drops that code when a program sends it.
    if env::var_os("TMUX").is_some() {
        thread::spawn(move || give_to_tmux(&text).unwrap_or(false).then(confirm));
    }
    Ok(())
}

fn give_to_tmux(text: &str) -> io::Result<bool> {
    let mut tmux = Command::new("tmux");
    tmux.args(["load-buffer", "-w", "-"]).stdin(Stdio::piped());
    let mut tmux = tmux.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let is_written =
        tmux.stdin.take().is_some_and(|mut pipe| pipe.write_all(text.as_bytes()).is_ok());
    Ok(tmux.wait()?.success() && is_written)
}
