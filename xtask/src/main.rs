//! The project's chores, run as `cargo xtask TASK`.

mod screenshots;
mod sounds;

fn main() -> anyhow::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("screenshots") => screenshots::run(),
        Some("sounds") => sounds::run(),
        _ => anyhow::bail!("usage: cargo xtask screenshots|sounds"),
    }
}
