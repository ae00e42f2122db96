//! The project's chores, run as `cargo xtask TASK`.

mod desktop;
mod dist;
mod screenshots;
mod sounds;
mod window;

use std::path::Path;
use std::process::Command;

use anyhow::{bail, ensure};

const USAGE: &str = "usage: cargo xtask TASK

  ci                    every check that a change must pass
  bench [NAME [ARG…]]   measure: link, mines, console, window, campaign, or all of them
  dist                  pack an archive for this platform in target/dist
  screenshots           take the manual's pictures from the real binaries
  sounds                synthesise assets/sounds";

/// Clippy's `--all-targets` builds the benchmarks too. The last two need what `.ci/run` installs.
const CHECKS: [&str; 6] = [
    "fmt --all --check",
    "check --workspace --locked",
    "clippy --workspace --all-targets -- --deny warnings",
    "test --workspace",
    "test --workspace --bin lianlian-gui --test window -- --ignored",
    "test --workspace --test mines -- --ignored sgt_mines_accepts",
];

const BENCHMARKS: [&str; 5] = ["link", "mines", "console", "window", "campaign"];

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["ci"] => CHECKS.into_iter().try_for_each(cargo),
        ["bench"] => BENCHMARKS.into_iter().try_for_each(|name| bench(name, &[])),
        ["bench", name, ref rest @ ..] if BENCHMARKS.contains(&name) => bench(name, rest),
        ["dist"] => dist::run(),
        ["screenshots"] => screenshots::run(),
        ["sounds"] => sounds::run(),
        _ => bail!(USAGE),
    }
}

fn bench(name: &str, arguments: &[&str]) -> anyhow::Result<()> {
    match name {
        "window" => return window::bench(),
        "console" => cargo("build --release --package lianlian-console")?,
        _ => {}
    }
    cargo(&format!(
        "run --release --package lianlian-bench --bin {name} -- {}",
        arguments.join(" ")
    ))
}

/// Runs cargo with `arguments`, which are split at spaces.
fn cargo(arguments: &str) -> anyhow::Result<()> {
    let status = Command::new(env!("CARGO")).args(arguments.split_whitespace()).status()?;
    ensure!(status.success(), "`cargo {arguments}` failed");
    Ok(())
}

/// What a command that must succeed prints.
fn output(command: &mut Command) -> anyhow::Result<Vec<u8>> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}
