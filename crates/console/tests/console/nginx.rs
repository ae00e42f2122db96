//! Two servers behind nginx, with TLS, as the manual sets them up.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::home::{BINARY, Bot, Home, run};
use crate::race::{of_each, until};

/// It is asked to end when dropped, so that nginx takes its workers along.
struct Service(Child);

impl Drop for Service {
    fn drop(&mut self) {
        let _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status();
        let _ = self.0.wait();
    }
}

/// Its site has files that no other `version` has.
fn server(home: &Home, version: &str) -> (Service, String) {
    home.write(format!("{version}/index.html"), "");
    (0..8).for_each(|file| _ = home.write(format!("{version}/{version}/{file}"), ""));
    let mut command = Command::new(Path::new(BINARY).with_file_name("lianlian-server"));
    command.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1"]).stderr(Stdio::null());
    command.arg("--web").arg(home.path(version));
    let mut server = Service(command.stdout(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, line.split('/').nth(2).unwrap().into())
}

fn rooms(address: &str) -> usize {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer.rsplit(' ').nth(1).unwrap().parse().unwrap()
}

fn nginx(home: &Home, servers: [&str; 2]) -> (Service, String) {
    let certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 \
        -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
        -keyout privkey.pem -out fullchain.pem";
    assert!(
        run(home.program("/usr/bin/openssl").args(certificate.split(' ')), "").status.success()
    );

    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let manual = include_str!("../../../../docs/server.md");
    let site = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let site = site.replace("10.0.0.11:7373", servers[0]).replace("10.0.0.12:7373", servers[1]);
    let site = site.replace("443", &address).replace("/etc/ssl/lianlian/", "");
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let folders = folders.map(|name| format!("{name}_temp_path {name};")).concat();
    let http = format!("access_log off; {folders} {site}");
    home.write("nginx.conf", format!("daemon off; pid nginx.pid; events {{}} http {{ {http} }}"));
    let mut nginx = Command::new("/usr/sbin/nginx");
    nginx.args(["-e", "error.log", "-c", "nginx.conf", "-p"]).arg(home.path(""));
    let nginx = Service(nginx.spawn().unwrap());
    until("nginx", || TcpStream::connect(&address).is_ok());
    (nginx, address)
}

#[test]
#[ignore = "needs Debian's nginx and openssl, and a built lianlian-server"]
fn nginx_spreads_rooms_over_two_servers_and_keeps_each_together() {
    let home = Home::new();
    let ((_first, first), (_second, second)) = (server(&home, "old"), server(&home, "new"));
    let (_nginx, address) = nginx(&home, [&first, &second]);
    let hosting = format!("race --server https://{address} host link --size 6x4");
    let untrusted = run(&mut home.command(&hosting), "");
    assert!(String::from_utf8_lossy(&untrusted.stderr).contains("certificate"));

    let bot = |home_of_bot: &Home, arguments: &str| {
        let mut command = home_of_bot.command(&format!("--json {arguments}"));
        Bot::new(command.env("SSL_CERT_FILE", home.path("fullchain.pem")))
    };
    let (guest_home, mut pairs) = (Home::new(), Vec::new());
    while pairs.len() < 6 || rooms(&first) == 0 || rooms(&second) == 0 {
        assert!(pairs.len() < 30, "all rooms went to one server");
        let host = bot(&home, &hosting);
        let guest =
            bot(&guest_home, &format!("race join {}", host.last["race"]["url"].as_str().unwrap()));
        assert_eq!(of_each(&guest.last, "connected"), [true, true]);
        pairs.push((host, guest));
    }
    assert_eq!(rooms(&first) + rooms(&second), pairs.len());

    let (host, guest) = &mut pairs[0];
    host.ask("start");
    until("the start", || guest.ask("status")["state"] == "playing");
    guest.link(&guest_home, usize::MAX);
    until("the winner", || of_each(host.ask("status"), "place")[1] == 1);
}

#[test]
#[ignore = "needs Debian's nginx and openssl, and a built lianlian-server"]
fn nginx_serves_both_versions_during_an_upgrade_and_logs_no_room_code() {
    let home = Home::new();
    let ((old, first), (_new, second)) = (server(&home, "old"), server(&home, "new"));
    let (_nginx, address) = nginx(&home, [&first, &second]);
    let get = |path: &str| {
        let mut client = home.program("/usr/bin/openssl");
        client.args(["s_client", "-quiet", "-connect", &address]);
        String::from_utf8(run(&mut client, format!("GET {path} HTTP/1.0\r\n\r\n")).stdout).unwrap()
    };
    for file in 0..16 {
        let answer = get(&format!("/{}/{}", ["old", "new"][file / 8], file % 8));
        assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    }
    drop(old);
    ('a'..='p').for_each(|last| _ = get(&format!("/race/secretsecretsec{last}")));
    assert!(!std::fs::read_to_string(home.path("error.log")).unwrap().contains("secret"));
}
