//! Where a listener can be reached. This lists the machine's interfaces, and contacts nobody.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use if_addrs::Interface;
use tokio::net::TcpListener;

/// Listens at `address`. Windows would let it do so on all interfaces while another program holds
/// the port on loopback, and this machine's own players would then reach that program.
pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    if address.ip().is_unspecified() && address.port() != 0 {
        match TcpListener::bind(Addresses::of(address).own).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => return Err(error),
            probe => drop(probe),
        }
    }
    TcpListener::bind(address).await
}

pub struct Addresses {
    /// From this machine.
    pub own: SocketAddr,
    /// From others, the likeliest first.
    pub shared: Vec<SocketAddr>,
}

impl Addresses {
    pub fn of(bound: SocketAddr) -> Self {
        let at = |ip| SocketAddr::new(ip, bound.port());
        let own: IpAddr = match bound.ip() {
            ip if ip.is_loopback() => return Self { own: bound, shared: Vec::new() },
            ip if !ip.is_unspecified() => return Self { own: bound, shared: vec![bound] },
            IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        };
        let is_usable = |it: &Interface| {
            !it.is_loopback() && !it.is_link_local() && it.ip().is_ipv4() == own.is_ipv4()
        };
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(is_usable);
        interfaces.sort_by_key(|it| (!it.is_oper_up(), unlikelihood(it.ip())));
        Self { own: at(own), shared: interfaces.iter().map(|it| at(it.ip())).collect() }
    }
}

/// Lower is likelier. Homes mostly use 192.168, offices 10, and the bridges of containers 172.
fn unlikelihood(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
        _ => 2,
    }
}
