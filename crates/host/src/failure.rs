//! How a command ends when it cannot do its work.

use std::io::{self, Write};
use std::process::ExitCode;

use lianlian_controller::{Language, Phrase, say};

/// Why a command stopped, which decides the exit status.
#[derive(Debug)]
pub enum Failure {
    /// Bad arguments, config or input: status 2.
    BadInput(Phrase),
    /// Anything else: status 1.
    Other(Phrase),
    /// Nobody reads the output any more, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn report(self, language: Language) -> ExitCode {
        let (cause, status) = match self {
            Self::BadInput(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        warn(&cause.in_language(language));
        status.into()
    }
}

impl<Cause: Into<Phrase>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::BadInput(cause.into())
    }
}

/// Tells of a problem on standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn warn(problem: &str) {
    let _ = writeln!(io::stderr(), "lianlian: {problem}");
}

/// Writes to standard output at once. Unlike `print!`, it does not panic on a closed pipe.
pub fn print(output: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(output.as_ref()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Other(say!("error.output", cause = error.to_string())),
        }
    })
}
