//! The limits for each address, so that no one client can use up the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use crate::rate::{Debt, Rate};

/// A school can have all its pupils behind one address.
const MOST_CONNECTIONS: usize = 256;
const JOINS: Rate = Rate { each_second: 2, burst: 120 };

#[derive(Clone, Default)]
pub(crate) struct Gate(Arc<Mutex<HashMap<IpAddr, Client>>>);

struct Client {
    connections: usize,
    joins: Debt,
}

/// One connection, counted until this is dropped.
pub(crate) struct Pass {
    gate: Gate,
    client: IpAddr,
}

/// One home has a whole /64 of IPv6 addresses.
fn client(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

impl Gate {
    fn clients(&self) -> MutexGuard<'_, HashMap<IpAddr, Client>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn admit(&self, address: IpAddr) -> Option<Pass> {
        let (mut clients, client) = (self.clients(), client(address));
        let newcomer = || Client { connections: 0, joins: Debt::none(Instant::now()) };
        let Client { connections, .. } = clients.entry(client).or_insert_with(newcomer);
        (*connections < MOST_CONNECTIONS).then(|| {
            *connections += 1;
            Pass { gate: self.clone(), client }
        })
    }

    /// Forgets the addresses that no limit holds any more.
    pub(crate) fn sweep(&self) {
        let (mut clients, now) = (self.clients(), Instant::now());
        clients.retain(|_, client| client.connections > 0 || !client.joins.is_paid(now));
        clients.shrink_to_fit();
    }
}

impl Pass {
    pub(crate) fn may_join(&self) -> bool {
        let (mut clients, now) = (self.gate.clients(), Instant::now());
        let client = clients.get_mut(&self.client).filter(|it| it.joins.wait(JOINS, now).is_zero());
        client.map(|client| client.joins.add(JOINS, now)).is_some()
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.gate.clients().entry(self.client).and_modify(|client| client.connections -= 1);
    }
}
