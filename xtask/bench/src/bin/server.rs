//! The race server under load, on loopback: rooms of six, each player at two moves a second.

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use lianlian_bench::{Samples, duration, heading, row};
use lianlian_controller::{Config, Controller, GameKind, Moment, NetCommand, Setup, Start};
use lianlian_host::Disk;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const ROOMS: usize = 500;
const SEATS: usize = 6;
const MOVES: usize = 60;
const PACE: Duration = Duration::from_millis(500);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What a real host sends: its first message, and a 16x9 board with its solution.
struct Script {
    join: Value,
    board: Value,
}

fn script(start: Start) -> anyhow::Result<Script> {
    let (folder, mut config) = (tempfile::tempdir()?, Config::default());
    config.merge("[link]\nwidth = 16\nheight = 9\nkinds = 36", "bench".as_ref())?;
    let mut setup = Setup::new(config.clone(), "bench");
    setup.network.server = Some("localhost".into());
    let mut host = Controller::new(setup, start, Moment::default())?;
    let Some(NetCommand::Connect { first, .. }) = host.take_net_commands().pop() else {
        bail!("no join")
    };

    let mut setup = Setup::new(config, "bench");
    setup.store = Box::new(Disk::new(folder.path().into(), folder.path().join("config.toml")));
    let _game = Controller::new(setup, Start::Link, Moment::default())?;
    let file = std::fs::read_dir(folder.path().join("unfinished"))?.next().context("no game")??;
    let header = std::fs::read_to_string(file.path())?;
    let mut header: Value = serde_json::from_str(header.lines().next().context("no header")?)?;
    Ok(Script { join: serde_json::from_str(&first)?, board: header["start"].take() })
}

async fn say(socket: &mut Socket, call: Value) -> anyhow::Result<()> {
    Ok(socket.send(Message::text(call.to_string())).await?)
}

async fn hear(socket: &mut Socket) -> anyhow::Result<Value> {
    let notice: Value = serde_json::from_str(socket.next().await.context("closed")??.to_text()?)?;
    ensure!(notice.get("refused").or(notice.get("declined")).is_none(), "{notice}");
    Ok(notice)
}

/// What a racer needs of a message. Reading no more leaves the cores to the server.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Notice<'a> {
    Beat,
    Roster(IgnoredAny),
    Round(IgnoredAny),
    #[serde(borrow)]
    Entries(Vec<(usize, Line<'a>)>),
}

#[derive(Deserialize)]
struct Line<'a> {
    #[serde(rename = "do")]
    verb: &'a str,
    item: Option<&'a str>,
}

async fn take_seat(
    address: &str,
    room: usize,
    seat: usize,
    script: &Script,
) -> anyhow::Result<Socket> {
    let code: String = format!("{room:016}").bytes().map(|digit| char::from(digit + 49)).collect();
    let mut request = format!("ws://{address}/race/{code}").into_client_request()?;
    let home = format!("10.0.{}.{}", room / 256, room % 256);
    request.headers_mut().insert("x-forwarded-for", home.parse()?);
    let small = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = connect_async_with_config(request, Some(small), true).await?;
    let mut join = script.join.clone();
    join["join"]["key"] = format!("{seat:016}").into();
    say(&mut socket, join).await?;
    hear(&mut socket).await?;
    Ok(socket)
}

/// Gives the seconds that each move of a rival took to arrive. `sent` has the times, by seat.
async fn play(
    mut socket: Socket,
    seat: usize,
    first_move: Instant,
    sent: &RefCell<[Vec<Instant>; SEATS]>,
    script: &Script,
) -> anyhow::Result<Vec<f64>> {
    let (mut heard, mut delays) = ([0; SEATS], Vec::new());
    let clock = |made: usize| made.saturating_sub(1) * 500;
    while heard != [MOVES; SEATS] {
        let made = sent.borrow()[seat].len();
        let due = first_move + PACE * made as u32;
        tokio::select! {
            () = sleep_until(due), if made < MOVES => {
                // A move that this program is late with counts as delayed.
                sent.borrow_mut()[seat].push(due);
                let pair = &script.board["link"]["solution"][made];
                let entry = json!({ "at": clock(made + 1), "do": "remove", "pair": pair });
                say(&mut socket, json!({ "move": { "round": 1, "entry": entry } })).await?;
            }
            message = socket.next() => {
                let text = message.context("closed")??.into_text()?;
                let entries = match serde_json::from_str(&text).with_context(|| text.to_string())? {
                    Notice::Beat => {
                        say(&mut socket, json!("beat")).await?;
                        continue;
                    }
                    Notice::Roster(IgnoredAny) | Notice::Round(IgnoredAny) => continue,
                    Notice::Entries(entries) => entries,
                };
                for (by, Line { verb, item }) in entries {
                    // Each attack is used at once. None is taken, so that all keep their pace.
                    if by == seat && verb == "gain" && matches!(item, Some("freeze" | "fog" | "mirror")) {
                        let entry = json!({ "at": clock(made), "do": "attack", "item": item, "on": (seat + 1) % SEATS });
                        say(&mut socket, json!({ "move": { "round": 1, "entry": entry } })).await?;
                    }
                    if verb != "remove" {
                        continue;
                    }
                    let delay = sent.borrow()[by][heard[by]].elapsed();
                    delays.extend((by != seat).then_some(delay.as_secs_f64()));
                    heard[by] += 1;
                }
            }
        }
    }
    say(&mut socket, json!("leave")).await?;
    while let Some(Ok(_)) = socket.next().await {}
    Ok(delays)
}

/// The rooms open one after another over five seconds, and then all play at once.
async fn race(address: &str, room: usize, script: &Script) -> anyhow::Result<Vec<f64>> {
    sleep(Duration::from_secs(5) * room as u32 / ROOMS as u32).await;
    let mut sockets = Vec::new();
    for seat in 0..SEATS {
        sockets.push(take_seat(address, room, seat, script).await?);
    }
    say(&mut sockets[0], json!({ "start": { "board": script.board, "seed": "bench" } })).await?;
    while hear(&mut sockets[0]).await?.get("round").is_none() {}
    let (begins, sent) = (Instant::now() + Duration::from_secs(3), RefCell::default());
    let players = sockets.into_iter().enumerate().map(|(seat, socket)| {
        play(socket, seat, begins + PACE.mul_f64(rand::random()), &sent, script)
    });
    Ok(try_join_all(players).await?.concat())
}

/// A figure of the process's memory, in MiB. This needs Linux.
fn memory(process: u32, field: &str) -> anyhow::Result<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)).context("no such field")?;
    let kib: f64 = line.trim_matches(|c: char| !c.is_ascii_digit()).parse()?;
    Ok(format!("{:.1} MiB", kib / 1024.0))
}

async fn measure(address: &str, server: u32) -> anyhow::Result<()> {
    heading(&["Rooms", "Arrivals", "Median", "p99", "Longest", "Before", "Peak", "After"]);
    let plain = Start::HostRace(GameKind::Link);
    for (wave, start) in [("battles", &Start::HostBattle); 3].into_iter().chain([("races", &plain)])
    {
        let script = script(start.clone())?;
        let before = memory(server, "VmRSS")?;
        let rooms =
            try_join_all((0..ROOMS).map(|room| race(address, room, &script))).await?.concat();
        let (count, delays) = (rooms.len().to_string(), Samples::from_iter(rooms));
        let [median, p99, longest] = [50.0, 99.0, 100.0].map(|at| duration(delays.percentile(at)));
        sleep(Duration::from_secs(15)).await;
        let (peak, after) = (memory(server, "VmHWM")?, memory(server, "VmRSS")?);
        row(&[wave, &count, &median, &p99, &longest, &before, &peak, &after]);
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(8192)?;
    let mut command = Command::new(std::env::current_exe()?.with_file_name("lianlian-server"));
    command.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1"]);
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let line = BufReader::new(server.stdout.take().context("no pipe")?).lines().next();
    let line = line.context("the server did not start")??;
    let work = measure(line.split('/').nth(2).context("no address")?, server.id());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome =
        runtime.block_on(async { tokio::time::timeout(Duration::from_secs(600), work).await });
    server.kill().and_then(|()| server.wait())?;
    outcome?
}
