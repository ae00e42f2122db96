//! The Windows zip, unpacked where Wine can run it.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

const USER: &str = "player";

/// Rust's std asks this library for random numbers. Windows has it, and Wine 8 does not.
const BCRYPT_PRIMITIVES: &str = "
unsigned char SystemFunction036(void *data, unsigned long length);
__declspec(dllexport) int ProcessPrng(void *data, unsigned long long length) {
    return SystemFunction036(data, length);
}";

/// The folder of the programs. Its name is one that a player's could have.
static UNPACKED: LazyLock<PathBuf> = LazyLock::new(|| {
    let zip = std::env::var("LIANLIAN_ZIP").expect("LIANLIAN_ZIP names the Windows zip");
    let folder = scratch().join("我的 games");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    output(Command::new("unzip").arg(&zip).arg("-d").arg(&folder));
    folder.join(Path::new(&zip).file_stem().unwrap())
});

/// Wine's `C:` drive and registry, which take long to make, and so are kept between runs.
static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| {
    let prefix = scratch().join("prefix");
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        fs::create_dir_all(&prefix).unwrap();
        let mut boot = in_prefix("wine", &prefix);
        output(boot.args(["wineboot", "--init"]).env_remove("DISPLAY"));
        output(in_prefix("wineserver", &prefix).arg("--wait"));
        let source = scratch().join("bcryptprimitives.c");
        fs::write(&source, BCRYPT_PRIMITIVES).unwrap();
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        output(compiler.arg("-shared").arg(source).arg("-o").arg(library));
    }
    prefix
});

/// A run of Wine's server. It keeps to the first display that it meets, so each desktop has its own.
pub(super) struct Wine(());

impl Wine {
    /// `home` becomes `%APPDATA%`, where the programs look for their config.
    pub(super) fn start(home: &Path) -> Self {
        let app_data = PREFIX.join("drive_c/users").join(USER).join("AppData/Roaming");
        fs::remove_dir_all(&app_data).ok();
        symlink(home, app_data).unwrap();
        // A sound card that swallows all, or else ALSA complains on stderr where there is none.
        fs::write(scratch().join("alsa.conf"), "pcm.default { type null }").unwrap();
        Self(())
    }

    pub(super) fn command(&self, program: &str) -> Command {
        let mut wine = in_prefix("wine", &PREFIX);
        wine.arg(unpacked(program));
        wine
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // This ends only what runs in our prefix, and fails if nothing does.
        in_prefix("wineserver", &PREFIX).arg("--kill").stderr(Stdio::null()).status().ok();
        in_prefix("wineserver", &PREFIX).arg("--wait").status().ok();
    }
}

/// The path of a file from the zip.
pub(crate) fn unpacked(name: &str) -> PathBuf {
    UNPACKED.join(name)
}

/// What a command that must succeed prints.
pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

fn in_prefix(program: &str, prefix: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    command.env("USER", USER);
    // Else Wine offers to download .NET and a browser, and writes to the user's menus.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    command.env("ALSA_CONFIG_PATH", scratch().join("alsa.conf"));
    command
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine")
}
