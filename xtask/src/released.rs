//! Builds and runs the examples that the release documented, on today's libraries.

use std::fs;
use std::io::Read;
use std::process::Command;

use anyhow::ensure;

use crate::{cargo_command, metadata, output, run, target_folder};

/// The commit that was released.
const RELEASE: &str = "070a5d6";
const EXAMPLE: &str = "crates/controller/examples/teletype.rs";
/// The release left this module out of its docs.
const HIDDEN: &str = ":!crates/core/src/mines/replay";

const CLIENT: &str = r#"
package = { name = "released-client", edition = "2024" }
workspace = {}
profile.dev = { debug = false, incremental = false }
lib.path = "lib.rs"
bin = [{ name = "teletype", path = "teletype.rs" }]

[dependencies]
lianlian-controller.path = 'ROOT/crates/controller'
lianlian-core.path = 'ROOT/crates/core'
serde_json = "1"
"#;

pub(crate) fn check_api() -> anyhow::Result<()> {
    let folder = target_folder(&metadata()?)?.join("released");
    let sources = ["crates/core/src", "crates/controller/src", EXAMPLE, HIDDEN];
    let archive = output(Command::new("git").args(["archive", RELEASE]).args(sources))?;
    fs::create_dir_all(&folder)?;
    let mut library = String::new();
    for (number, file) in tar::Archive::new(&archive[..]).entries()?.enumerate() {
        let (mut file, mut text) = (file?, String::new());
        file.read_to_string(&mut text)?;
        if file.path()?.ends_with(EXAMPLE) {
            fs::write(folder.join("teletype.rs"), text)?;
        } else {
            library += &format!("{}pub mod file_{number} {{}}\n", examples_in(&text));
        }
    }
    ensure!(library.contains("```"), "the release's examples were not found");
    let root = std::env::current_dir()?;
    fs::write(folder.join("lib.rs"), library)?;
    fs::write(folder.join("Cargo.toml"), CLIENT.replace("ROOT", &root.to_string_lossy()))?;
    fs::copy("Cargo.lock", folder.join("Cargo.lock"))?;
    run(cargo_command("test --quiet --doc").current_dir(&folder))?;

    // It chooses Lianliankan's first card, asks for a hint, and quits.
    fs::write(folder.join("keys"), "enter\nenter\nt\nq\n")?;
    let keys = fs::File::open(folder.join("keys"))?;
    let printed = output(cargo_command("run --quiet").current_dir(folder).stdin(keys))?;
    ensure!(
        String::from_utf8(printed)?.contains("Score: 0"),
        "the release's frontend dealt no game"
    );
    Ok(())
}

/// The blocks of code in a file's doc comments, as one doc comment.
fn examples_in(source: &str) -> String {
    let lines = source.lines().map(str::trim_start);
    let docs = lines.filter_map(|line| line.strip_prefix("///").or(line.strip_prefix("//!")));
    let mut is_inside = false;
    let is_code = |line: &&str| {
        let is_fence = line.starts_with(" ```");
        is_inside ^= is_fence;
        is_inside || is_fence
    };
    docs.filter(is_code).map(|line| format!("///{line}\n")).collect()
}
