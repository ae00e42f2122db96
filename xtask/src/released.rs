//! Guards the released API of the libraries.

use std::fs;
use std::process::Command;

use crate::{cargo, cargo_command, metadata, output, run, target_folder};

/// The commit that was released.
const RELEASE: &str = "7fa183b";

/// A package of the release's tests and example, with the assets that they read, on today's libraries.
const CLIENT: &str = r#"
package = { name = "released-client", edition = "2024" }
workspace = {}
profile.dev.debug = false
lib = { name = "lianlian_assets", path = "assets/lib.rs" }
test = [
    { name = "link", path = "crates/core/tests/link/main.rs" },
    { name = "mines", path = "crates/core/tests/mines/main.rs" },
    { name = "controller", path = "crates/controller/tests/controller/main.rs" },
]
example = [{ name = "teletype", path = "crates/controller/examples/teletype.rs" }]

[dependencies]
lianlian-controller.path = 'ROOT/crates/controller'
lianlian-core.path = 'ROOT/crates/core'
crc32fast = "1"
data-encoding = "2"
ms_toollib = { version = "1.5.16", default-features = false, features = ["js"] }
rand = { version = "0.10", default-features = false }
serde = { version = "1", features = ["derive"] }
serde_json = "1"
toml = "1"
"#;

pub(crate) fn check_api() -> anyhow::Result<()> {
    compile_released_client()?;
    // Whatever the version number says, an addition may pass and a break may not.
    cargo(&format!(
        "semver-checks --baseline-rev {RELEASE} --release-type minor \
         --package lianlian-core --package lianlian-controller"
    ))
}

/// cargo-semver-checks does not compare types, so it would miss a changed parameter or field.
fn compile_released_client() -> anyhow::Result<()> {
    let folder = target_folder(&metadata()?)?.join("released");
    let sources =
        ["assets", "crates/core/tests", "crates/controller/tests", "crates/controller/examples"];
    let archive = output(Command::new("git").args(["archive", RELEASE]).args(sources))?;
    tar::Archive::new(&archive[..]).unpack(&folder)?;
    let root = std::env::current_dir()?;
    fs::write(folder.join("Cargo.toml"), CLIENT.replace("ROOT", &root.to_string_lossy()))?;
    fs::copy("Cargo.lock", folder.join("Cargo.lock"))?;
    run(cargo_command("check --quiet --all-targets").current_dir(folder))
}
