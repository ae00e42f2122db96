//! A standing server for races, and for the site.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lianlian_server::{Addresses, Options, Site, bind, serve};

/// Serves Lianlian's races, and its site
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where to listen. 0.0.0.0:7373 is open to other machines, and port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7373")]
    listen: SocketAddr,
    /// The site to serve. By default the one that came with this program, if there is one
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// The address of a reverse proxy, whose X-Forwarded-For then names the client
    #[arg(long, value_name = "IP")]
    proxy: Option<IpAddr>,
}

/// Unlike `eprintln!`, it does not panic on a closed pipe.
fn log(line: &str) {
    let _ = writeln!(io::stderr(), "{} {line}", chrono::Utc::now().format("%FT%TZ"));
}

fn fail(status: u8, problem: String) -> ExitCode {
    let _ = writeln!(io::stderr(), "lianlian-server: {problem}");
    status.into()
}

/// Ends at Ctrl+C, or when a service manager asks.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

/// glibc keeps what closed rooms have freed, unless it is asked to give that back.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
async fn give_memory_back() {
    loop {
        tokio::time::sleep(std::time::Duration::from_secs(5)).await;
        #[allow(unsafe_code, reason = "the call takes no pointer, and may be made at any time")]
        unsafe {
            libc::malloc_trim(0)
        };
    }
}

async fn run(address: SocketAddr, site: Option<Site>, proxy: Option<IpAddr>) -> io::Result<()> {
    let (listener, stop) = (bind(address).await?, stop_signal()?);
    let Addresses { own, shared } = Addresses::of(listener.local_addr()?);
    for address in [own].into_iter().chain(shared.into_iter().filter(|&it| it != own)) {
        let _ = writeln!(io::stdout(), "Listening on http://{address}/");
    }
    log(if site.is_some() { "started" } else { "started without a site, so no browser can join" });
    serve(listener, Options { site: site.unwrap_or_default(), proxy, log }, stop).await;
    log("stopped");
    Ok(())
}

#[tokio::main]
async fn main() -> ExitCode {
    let Arguments { listen, web, proxy } = Arguments::parse();
    let site = match web.map(|folder| (Site::read(&folder), folder)) {
        Some((Err(error), folder)) => return fail(2, format!("cannot serve {folder:?}: {error}")),
        Some((Ok(site), _)) => Some(site),
        None => Site::bundled(),
    };
    // Each player is an open file. Should this fail, the log tells when they run out.
    let _ = rlimit::increase_nofile_limit(16_384);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    tokio::spawn(give_memory_back());
    match run(listen, site, proxy).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(1, format!("cannot listen on {listen}: {error}")),
    }
}
