//! The project's chores, run as `cargo xtask TASK`.

mod ci;
mod cross;
mod desktop;
mod dist;
mod released;
mod screenshots;
mod sounds;
mod web;
mod window;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, bail, ensure};
use xtask::cargo::command as cargo_command;

use crate::dist::Profile;

const USAGE: &str = "usage: cargo xtask TASK

  ci [PART]             every check that a change must pass, or one of: code, api, window, outside, nginx, browser, windows
  bench [NAME [ARG…]]   measure: link, mines, events, console, window, browser, campaign, battles, server, or all of them
  dist [--target NAME]  pack an archive in target/dist, for this platform or x86_64-pc-windows-gnu
  web                   build the site in target/web
  serve [ADDRESS]       build the site and serve it, with races: on 127.0.0.1:8080, or for a home network on 0.0.0.0:8080
  screenshots           take the manual's pictures from the real binaries
  sounds                synthesise assets/sounds";

const BENCHMARKS: [&str; 9] =
    ["link", "mines", "events", "console", "window", "browser", "campaign", "battles", "server"];

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["ci"] => ci::run_all(),
        ["ci", part] => ci::run_part(part),
        ["bench"] => BENCHMARKS.into_iter().try_for_each(|name| bench(name, &[])),
        ["bench", name, ref rest @ ..] if BENCHMARKS.contains(&name) => bench(name, rest),
        ["dist"] => dist::pack(None, Profile::Release).map(drop),
        ["dist", "--target", target] => dist::pack(Some(target), Profile::Release).map(drop),
        ["web"] => web::write(&web::build()?).map(drop),
        ["serve"] => serve("127.0.0.1:8080"),
        ["serve", address] => serve(address),
        ["screenshots"] => screenshots::run(),
        ["sounds"] => sounds::run(),
        _ => bail!(USAGE),
    }
}

fn serve(address: &str) -> anyhow::Result<()> {
    let site = web::write(&web::build()?)?;
    let mut server = cargo_command("run --package lianlian-server --");
    run(server.args(["--listen", address, "--web"]).arg(site))
}

fn bench(name: &str, arguments: &[&str]) -> anyhow::Result<()> {
    match name {
        "window" => return window::bench(),
        "browser" => return web::npm("bench", &[("LIANLIAN_SITE", &web::write(&web::build()?)?)]),
        "console" => cargo("build --release --package lianlian-console")?,
        "server" => cargo("build --release --package lianlian-server")?,
        _ => {}
    }
    cargo(&format!(
        "run --release --package lianlian-bench --bin {name} -- {}",
        arguments.join(" ")
    ))
}

/// Runs cargo with `arguments`, which are split at spaces.
fn cargo(arguments: &str) -> anyhow::Result<()> {
    run(&mut cargo_command(arguments))
}

/// Runs a command that must succeed.
fn run(command: &mut Command) -> anyhow::Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// What `cargo metadata` says of the workspace and its dependencies.
fn metadata() -> anyhow::Result<serde_json::Value> {
    Ok(serde_json::from_slice(&output(&mut cargo_command("metadata --format-version=1"))?)?)
}

/// Where cargo builds.
fn target_folder(metadata: &serde_json::Value) -> anyhow::Result<&Path> {
    metadata["target_directory"].as_str().map(Path::new).context("no target folder")
}

/// What a command that must succeed prints.
fn output(command: &mut Command) -> anyhow::Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}
