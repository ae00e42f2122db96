//! Chooses the toolchain that builds for another platform.

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// Names the folder of a toolchain to use instead, where rustup cannot add a target.
const TOOLCHAIN: &str = "LIANLIAN_CROSS_RUST";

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
