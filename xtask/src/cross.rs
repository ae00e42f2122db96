//! Chooses the toolchain that builds for another platform.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;

/// Names the folder of a toolchain to use instead, where rustup cannot add a target.
const TOOLCHAIN: &str = "LIANLIAN_CROSS_RUST";

/// Has rustup add `target`, unless the toolchain has it.
pub(crate) fn add_target(target: &str) -> anyhow::Result<()> {
    let libraries =
        crate::output(Command::new("rustc").args(["--print=target-libdir", "--target", target]))?;
    if env::var_os(TOOLCHAIN).is_some()
        || PathBuf::from(String::from_utf8(libraries)?.trim()).exists()
    {
        return Ok(());
    }
    crate::run(Command::new("rustup").args(["target", "add", target])).with_context(|| {
        format!("install Rust's {target} target, or name a toolchain that has it in {TOOLCHAIN}")
    })
}

/// `cargo SUBCOMMAND --target TARGET`.
pub(crate) fn cargo(subcommand: &str, target: &str) -> anyhow::Result<Command> {
    let arguments = [subcommand, "--target", target];
    let Some(toolchain) = env::var_os(TOOLCHAIN).map(PathBuf::from) else {
        return Ok(crate::cargo_command(&arguments.join(" ")));
    };
    let mut cargo = Command::new(toolchain.join("bin/cargo"));
    let path = env::var_os("PATH").unwrap_or_default();
    let path = [toolchain.join("bin")].into_iter().chain(env::split_paths(&path));
    cargo.args(arguments).env("PATH", env::join_paths(path)?);
    // `cargo xtask` has set these for its own toolchain.
    cargo.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    if !toolchain.join("lib/rustlib").join(target).exists() {
        cargo.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
    }
    Ok(cargo)
}
