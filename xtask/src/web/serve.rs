//! Serves the site, to try it or to play in a home network.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, anyhow};
use tiny_http::{Header, Response, Server};

use crate::dist::Contents;

/// Only this machine can reach it.
pub(crate) const USUAL_ADDRESS: &str = "127.0.0.1:8080";

/// Builds the site, and serves it until the program is ended.
pub(crate) fn run(address: &str) -> anyhow::Result<()> {
    let address: SocketAddr = address
        .parse()
        .with_context(|| format!("{address} is not an address such as {USUAL_ADDRESS}"))?;
    let server =
        Server::http(address).map_err(|error| anyhow!("cannot listen on {address}: {error}"))?;
    let port = server.server_addr().to_ip().context("no port")?.port();
    let site = super::build()?;
    super::write(&site)?;
    for ip in reachable_at(address.ip())? {
        println!("Play at http://{}/", SocketAddr::new(ip, port));
    }
    for request in server.incoming_requests() {
        let response = match file(&site, request.url()) {
            Some((path, bytes)) => {
                let kind = mime_guess::from_path(path).first_or_octet_stream();
                let header = Header::from_bytes("Content-Type", kind.as_ref())
                    .map_err(|()| anyhow!("{kind}"))?;
                Response::from_data(bytes).with_header(header)
            }
            None => Response::from_string("Not found").with_status_code(404),
        };
        // One slow phone must not hold up the others, and one that has left needs no answer.
        std::thread::spawn(|| request.respond(response));
    }
    Ok(())
}

fn reachable_at(ip: IpAddr) -> anyhow::Result<Vec<IpAddr>> {
    if !ip.is_unspecified() {
        return Ok(vec![ip]);
    }
    let own = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
    Ok(own.filter(|own| own.is_ipv4() == ip.is_ipv4()).collect())
}

/// Only the site's own files are looked at, so no path can lead anywhere else.
fn file<'a>(site: &'a Contents, url: &str) -> Option<(&'a str, &'a [u8])> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let (path, bytes) = site.get_key_value(if path.is_empty() { "index.html" } else { path })?;
    Some((path, bytes))
}
