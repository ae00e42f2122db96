//! Every check that a change must pass. All but `code` need what `.ci/run` installs.

use std::time::Instant;

use anyhow::Context;

use crate::dist::{self, Profile};
use crate::{USAGE, cargo, cargo_command, cross, metadata, released, run, target_folder, web};

type Check = fn() -> anyhow::Result<()>;

const PARTS: [(&str, Check); 7] = [
    ("code", code),
    ("api", released::check_api),
    ("window", window),
    ("outside", outside),
    ("nginx", nginx),
    ("browser", browser),
    ("windows", windows),
];

pub(crate) fn run_all() -> anyhow::Result<()> {
    let (before, after) = PARTS.split_at(2);
    before.iter().try_for_each(|(name, _)| run_part(name))?;
    // The window's tests mostly wait, so the page is built beside them. `browser` reports a failure.
    std::thread::scope(|scope| {
        scope.spawn(web::wasm::build);
        after.iter().try_for_each(|(name, _)| run_part(name))
    })
}

pub(crate) fn run_part(name: &str) -> anyhow::Result<()> {
    let (_, check) = PARTS.into_iter().find(|part| part.0 == name).context(USAGE)?;
    let began = Instant::now();
    check().with_context(|| format!("`cargo xtask ci {name}` failed"))?;
    println!("`cargo xtask ci {name}` passed in {:.0?}", began.elapsed());
    Ok(())
}

fn code() -> anyhow::Result<()> {
    cargo("fmt --all --check")?;
    cargo("check --workspace --locked")?;
    // `--all-targets` builds the benchmarks too.
    cargo("clippy --workspace --all-targets -- --deny warnings")?;
    cargo("test --workspace")
}

fn window() -> anyhow::Result<()> {
    cargo("test --workspace --bin lianlian-gui --test window -- --ignored --skip under_wine")
}

/// Our boards in another program, and other programs' boards in ours.
fn outside() -> anyhow::Result<()> {
    if std::env::var_os("MINES_CASES").is_some() {
        return cargo("test --workspace --test mines --test console -- --ignored outside");
    }
    println!("MINES_CASES is not set, so other programs' boards are not checked");
    cargo("test --workspace --test mines -- --ignored sgt_mines_accepts")
}

fn nginx() -> anyhow::Result<()> {
    // Cargo builds the server's binary only along with the server's own tests.
    cargo("test --workspace --test server --test console -- --ignored nginx")
}

fn browser() -> anyhow::Result<()> {
    let site = web::write(&web::build()?)?;
    run(cross::cargo("clippy", web::TARGET)?.args([
        "--package=lianlian-gui",
        "--package=lianlian-unpack",
        "--",
        "--deny=warnings",
    ]))?;
    web::npm("check", &[])?;
    // This gives both binaries as the tests have built them. `build` would choose other features.
    cargo("test --workspace --test console --test window --no-run")?;
    let console = target_folder(&metadata()?)?.join("debug/lianlian-console");
    web::npm("test", &[("LIANLIAN_SITE", &site), ("LIANLIAN_CONSOLE", &console)])
}

fn windows() -> anyhow::Result<()> {
    let zip = dist::pack(Some("x86_64-pc-windows-gnu"), Profile::Dev)?;
    let mut tests = cargo_command("test --workspace --test window -- --ignored under_wine");
    run(tests.env("LIANLIAN_ZIP", zip))
}
