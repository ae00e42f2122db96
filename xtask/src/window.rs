//! Measures the release window under Xvfb, beside GNOME Mines. Needs Linux's `/proc`.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Context;

use crate::desktop::{Desktop, binary};

/// Where Debian puts it.
const GNOME_MINES: &str = "/usr/games/gnome-mines";

const STARTS: usize = 21;
const IDLE: Duration = Duration::from_secs(20);
const SIZES: [[&str; 2]; 4] = [["480", "360"], ["900", "500"], ["700", "700"], ["1080", "720"]];

pub(crate) fn bench() -> anyhow::Result<()> {
    crate::cargo("build --release --package lianlian-gui")?;
    let ours = binary("../release/lianlian-gui")?;
    println!("\n| Window, 1080x720 | Figure |\n|---|---|");
    for (name, program) in [("Lianlian", &*ours), ("GNOME Mines", Path::new(GNOME_MINES))] {
        if program.exists() {
            println!("| First frame, {name}: median | {:.0?} |", first_frame(program)?);
        }
    }
    for game in ["link", "mines"] {
        let mut desktop = Desktop::new("")?;
        desktop.launch(&ours, &[game])?;
        desktop.press(&["Return"])?;
        let before = cpu_time(&desktop)?;
        sleep(IDLE);
        let share = (cpu_time(&desktop)? - before).div_duration_f64(IDLE);
        println!("| `{game}` idle, its clock running | {:.2}% of a core |", share * 100.0);
        for games in 1..=200 {
            let [width, height] = SIZES[(games - 1) % SIZES.len()];
            desktop.xdotool(&["search", "--class", "lianlian", "windowsize", width, height])?;
            desktop.xdotool(&["key", "--delay", "60", "n", "Return", "t", "Return"])?;
            if [20, 100, 200].contains(&games) {
                desktop.settle()?;
                println!("| `{game}` after {games} games and resizes | {} |", memory(&desktop)?);
            }
        }
    }
    Ok(())
}

/// The starts share a home folder, so all but the first find their caches filled.
fn first_frame(program: &Path) -> anyhow::Result<Duration> {
    let mut desktop = Desktop::new("")?;
    let starts = (0..STARTS).map(|_| desktop.launch(program, &[]));
    let mut times = starts.collect::<anyhow::Result<Vec<_>>>()?;
    times.sort();
    Ok(times[STARTS / 2])
}

fn cpu_time(desktop: &Desktop) -> anyhow::Result<Duration> {
    let of_thread = |thread: std::io::Result<fs::DirEntry>| {
        let facts = fs::read_to_string(thread?.path().join("schedstat"))?;
        Ok(Duration::from_nanos(facts.split(' ').next().unwrap_or_default().parse()?))
    };
    fs::read_dir(desktop.proc()?.join("task"))?.map(of_thread).sum()
}

fn memory(desktop: &Desktop) -> anyhow::Result<String> {
    let status = fs::read_to_string(desktop.proc()?.join("status"))?;
    let resident =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no size")?;
    let kib: f64 = resident.trim_end_matches("kB").trim().parse()?;
    Ok(format!("{:.1} MiB", kib / 1024.0))
}
