//! Runs cargo from a program that cargo runs.

use std::env;
use std::process::Command;

/// `cargo ARGUMENTS`, as if typed in a shell.
pub fn command(arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split_whitespace());
    // These describe the running package. ring's build script watches them, so with each change
    // it would be built again, along with all that uses it.
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"].iter().any(|it| name.starts_with(it)) {
            cargo.env_remove(name);
        }
    }
    cargo
}
