//! Takes connections, and routes their requests.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use lianlian_controller::internal::{Reason, is_room_code};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{interval, sleep, timeout};

use crate::limits::{Limits, Permit};
use crate::rooms::Rooms;
use crate::site::Site;
use crate::socket::{self, CLIENT_TIMEOUT};

const MOST_CONNECTIONS: u32 = 8192;
const LONGEST_MESSAGE: usize = 64 << 10;
/// How long a connection that only fetches files may last, however slowly it reads them.
const LONGEST_FETCH: Duration = Duration::from_secs(300);

pub struct Options {
    pub site: Site,
    /// The reverse proxy whose `X-Forwarded-For` is trusted.
    pub proxy: Option<IpAddr>,
    pub log: fn(&str),
}

struct Server {
    site: Site,
    proxy: Option<IpAddr>,
    limits: Arc<Limits>,
    rooms: Arc<Rooms>,
}

/// What a connection holds for as long as it is open.
struct Peer {
    address: IpAddr,
    /// A proxy needs none, since its clients get their own.
    permit: Option<Permit>,
    _slot: OwnedSemaphorePermit,
}

/// Serves until `stop` ends, and then tells all players so.
pub async fn serve(listener: TcpListener, options: Options, stop: impl Future<Output = ()>) {
    let Options { site, proxy, log } = options;
    let (stop_all, stopping) = watch::channel(false);
    let (limits, rooms) = (Arc::new(Limits::new()), Arc::new(Rooms::new(stopping, log)));
    let server = Arc::new(Server { site, proxy, limits, rooms });
    let routes = Router::new().route("/health", get(health)).route("/race/{code}", get(race));
    let routes = routes.fallback(get(file)).with_state(Arc::clone(&server));
    let slots = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
    let (mut stop, mut sweeps) = (pin!(stop), interval(Duration::from_secs(10)));
    loop {
        tokio::select! {
            () = &mut stop => break,
            _ = sweeps.tick() => server.limits.sweep(),
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => {
                    if let Some(peer) = server.admit(from.ip().to_canonical(), &slots) {
                        tokio::spawn(serve_http(stream, peer, routes.clone(), Arc::clone(&server)));
                    }
                }
                // Most likely all file descriptors are in use, and some will soon be free.
                Err(error) => {
                    log(&format!("cannot take a connection: {error}"));
                    sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
    drop(listener);
    stop_all.send_replace(true);
    let _ = timeout(Duration::from_secs(2), slots.acquire_many(MOST_CONNECTIONS)).await;
}

impl Server {
    fn admit(&self, address: IpAddr, slots: &Arc<Semaphore>) -> Option<Peer> {
        let permit =
            if Some(address) == self.proxy { None } else { Some(self.limits.admit(address)?) };
        Some(Peer { address, permit, _slot: Arc::clone(slots).try_acquire_owned().ok()? })
    }
}

async fn serve_http(stream: TcpStream, peer: Peer, routes: Router, server: Arc<Server>) {
    // A move must not wait for the next one to fill its packet.
    let _ = stream.set_nodelay(true);
    let (routes, peer) = (TowerToHyperService::new(routes), Arc::new(peer));
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(Arc::clone(&peer));
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(CLIENT_TIMEOUT).max_buf_size(16 << 10);
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let mut stopping = server.rooms.stopping.clone();
    tokio::select! {
        _ = timeout(LONGEST_FETCH, connection) => {}
        _ = stopping.wait_for(|&is_stopping| is_stopping) => {}
    }
}

async fn health(State(server): State<Arc<Server>>) -> String {
    format!("ok, {} rooms\n", server.rooms.count())
}

async fn file(State(server): State<Arc<Server>>, uri: Uri) -> Response {
    server.site.file(uri.path()).unwrap_or((StatusCode::NOT_FOUND, "Not found\n").into_response())
}

/// The last address is the one that the proxy added. A client can write any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    line.rsplit(',').next()?.trim().parse().ok()
}

async fn race(
    State(server): State<Arc<Server>>,
    Path(code): Path<String>,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let forwarded = peer.permit.is_none().then(|| forwarded_for(&headers).unwrap_or(peer.address));
    let permit = forwarded.and_then(|address| server.limits.admit(address));
    let Some(may_join) = permit.as_ref().or(peer.permit.as_ref()).map(Permit::may_join) else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let code = match may_join {
        true => Some(code).filter(|code| is_room_code(code)).ok_or(Reason::NoRoom),
        false => Err(Reason::Busy),
    };
    // The usual buffer of 128 KiB would be most of a player's cost.
    let upgrade = upgrade.read_buffer_size(4096).max_frame_size(LONGEST_MESSAGE);
    upgrade.max_message_size(LONGEST_MESSAGE).on_upgrade(async move |socket| {
        socket::run(socket, code, Arc::clone(&server.rooms)).await;
        drop((peer, permit));
    })
}
