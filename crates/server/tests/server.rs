//! The real server on loopback, as clients meet it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

const BINARY: &str = env!("CARGO_BIN_EXE_lianlian-server");
const ROOM: &str = "abcdefghijklmnop";

struct Server {
    process: Child,
    address: String,
    _folder: TempDir,
}

struct Client(WebSocket<TcpStream>);

impl Server {
    /// It trusts the tests as its proxy, so that they can stand for many addresses.
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let site = folder.path().join("web");
        fs::create_dir_all(site.join("v1")).unwrap();
        for name in ["secret", "web/.secret", "web/index.html", "web/v1/main.js"] {
            fs::write(folder.path().join(name), format!("this is {name}")).unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink("../secret", site.join("link")).unwrap();
        let mut command = Command::new(BINARY);
        command.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1", "--web"]).arg(site);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().into(), _folder: folder }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (self.stream(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    fn try_connect(&self, room: &str, from: &str) -> Option<Client> {
        let mut request =
            format!("ws://{}/race/{room}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", from.parse().unwrap());
        Some(Client(tungstenite::client(request, self.stream()).ok()?.0))
    }

    /// Gives the client, and the server's first word.
    fn ask(&self, room: &str, from: &str, first: &Value) -> (Client, Value) {
        let mut client = self.try_connect(room, from).unwrap();
        client.say(first);
        let answer = client.hear().unwrap();
        (client, answer)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Client {
    fn say(&mut self, call: &Value) {
        self.0.send(Message::text(call.to_string())).unwrap();
    }

    /// The next message but for beats, or `None` at the end.
    fn hear(&mut self) -> Option<Value> {
        let texts = std::iter::from_fn(|| self.0.read().ok()?.into_text().ok());
        texts.map_while(|text| serde_json::from_str(&text).ok()).find(|notice| notice != "beat")
    }
}

/// The manual's example, under another name and key.
fn join(name: &str) -> Value {
    let manual = include_str!("../../../docs/server.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let mut call: Value = serde_json::from_str(example).unwrap();
    (call["join"]["name"], call["join"]["key"]) = (name.into(), format!("{name:-<16}").into());
    call
}

fn stray() -> Value {
    json!({ "join": { "version": 3, "key": "0123456789abcdef", "name": "" } })
}

#[test]
fn it_gives_out_the_site_and_nothing_else() {
    let server = Server::start();
    assert!(server.get("/?a=b").ends_with("this is web/index.html"));
    assert!(server.get("/v1/main.js").contains("content-type: text/javascript"));
    assert!(server.get("/health").ends_with("ok, 0 rooms\n"));
    for path in [
        "/../secret",
        "/%2e%2e/secret",
        "/v1/../../secret",
        "/..\\secret",
        "/.secret",
        "/link",
        "/v1/",
    ] {
        let answer = server.get(path);
        assert!(
            answer.starts_with("HTTP/1.1 4") && !answer.contains("this is"),
            "{path}: {answer}"
        );
    }
}

#[test]
fn a_folder_that_is_no_site_and_a_port_that_is_taken_are_named() {
    let (server, empty) = (Server::start(), TempDir::new().unwrap());
    let cases = [
        (["--web", empty.path().to_str().unwrap()], 2, "has no index.html"),
        (["--listen", &server.address], 1, "cannot listen on 127.0.0.1"),
    ];
    for (arguments, status, words) in cases {
        let output = Command::new(BINARY).args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8(output.stderr).unwrap().contains(words));
    }
}

#[test]
fn a_broken_client_is_sent_away_and_the_others_go_on() {
    let server = Server::start();
    let (mut host, roster) = server.ask(ROOM, "10.0.0.1", &join("Ann"));
    assert_eq!(roster["roster"]["players"][0]["entrant"]["person"]["name"], "Ann");
    let refusals = [
        (ROOM, json!({ "join": { "version": 99 } }), "version"),
        (ROOM, json!("start"), "broken"),
        ("aaaaaaaaaaaaaaaa", stray(), "no-room"),
        ("short", join("Bo"), "no-room"),
    ];
    for (room, first, reason) in refusals {
        let (mut client, answer) = server.ask(room, "10.0.0.2", &first);
        assert_eq!((answer, client.hear()), (json!({ "refused": reason }), None));
    }
    for message in
        [Message::binary(vec![0]), Message::text(json!({ "name": "x".repeat(70_000) }).to_string())]
    {
        let (mut client, _) = server.ask(ROOM, "10.0.0.2", &join("Bo"));
        let _ = client.0.send(message);
        assert_eq!(client.hear(), None);
        for is_connected in [true, false] {
            assert_eq!(host.hear().unwrap()["roster"]["players"][1]["connected"], is_connected);
        }
    }
}

#[test]
fn a_client_that_reads_nothing_holds_nobody_up() {
    let server = Server::start();
    let (_deaf, _) = server.ask(ROOM, "10.0.0.1", &join("Ann"));
    let (mut guest, _) = server.ask(ROOM, "10.0.0.2", &join("Bo"));
    for name in (0..400).map(|number| number.to_string()) {
        guest.say(&json!({ "name": name }));
        assert_eq!(
            guest.hear().unwrap()["roster"]["players"][1]["entrant"]["person"]["name"],
            name
        );
    }
}

#[test]
fn one_address_has_only_so_many_joins_and_connections() {
    let server = Server::start();
    let is_busy = |from: &str| server.ask(ROOM, from, &stray()).1["refused"] == "busy";
    // What a client writes before the proxy's own entry counts for nothing.
    let refused =
        (0..1000).position(|number| is_busy(&format!("10.1.0.{}, 10.0.0.1", number % 256)));
    assert!(refused >= Some(120), "{refused:?}");
    assert!(!is_busy("10.0.0.2"));

    let held =
        Vec::from_iter((0..300).map_while(|n| server.try_connect(ROOM, &format!("fd00::{n}"))));
    assert_eq!(held.len(), 256);
    assert!(!is_busy("fd00:1::1"));
}

#[test]
fn there_are_only_so_many_rooms() {
    let server = Server::start();
    // A room keeps its host's seat, and so stays open.
    let is_busy = |number: u32| {
        let room: String =
            format!("{number:016}").bytes().map(|digit| char::from(digit + 49)).collect();
        let from = format!("10.0.0.{}", number % 100);
        server.ask(&room, &from, &join("Ann")).1["refused"] == "busy"
    };
    assert_eq!((0..1100).position(is_busy), Some(1000));
}

#[test]
#[cfg(unix)]
fn a_stop_is_told_to_the_players_and_the_log_holds_no_name_and_no_code() {
    let mut server = Server::start();
    let (mut host, _) = server.ask(ROOM, "10.0.0.1", &join("Ann"));
    Command::new("sh").arg("-c").arg(format!("kill {}", server.process.id())).status().unwrap();
    assert_eq!((host.hear(), host.hear()), (Some(json!({ "refused": "closing" })), None));
    assert!(server.process.wait().unwrap().success());
    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    let told = Vec::from_iter(log.lines().map(|line| line.split_once(' ').unwrap().1));
    assert_eq!(told, ["started", "room abcd... opened", "room abcd... closed", "stopped"]);
}
