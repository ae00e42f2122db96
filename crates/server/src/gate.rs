//! The limits for each address, so that no one client can use up the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

/// A school can have all its pupils behind one address.
const MOST_CONNECTIONS: usize = 256;
const JOINS: Quota = quota(2, 120);

pub(crate) const fn quota(each_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZero::new(each_second).unwrap()).allow_burst(NonZero::new(burst).unwrap())
}

#[derive(Clone)]
pub(crate) struct Gate {
    connections: Arc<Mutex<HashMap<IpAddr, usize>>>,
    joins: Arc<DefaultKeyedRateLimiter<IpAddr>>,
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
    pub(crate) fn new() -> Self {
        Self { connections: Arc::default(), joins: Arc::new(RateLimiter::keyed(JOINS)) }
    }

    fn connections(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.connections.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn admit(&self, address: IpAddr) -> Option<Pass> {
        let (mut all, client) = (self.connections(), client(address));
        let connections = all.entry(client).or_default();
        (*connections < MOST_CONNECTIONS).then(|| {
            *connections += 1;
            Pass { gate: self.clone(), client }
        })
    }

    /// Forgets the addresses that no limit holds any more.
    pub(crate) fn sweep(&self) {
        self.connections().retain(|_, connections| *connections > 0);
        self.connections().shrink_to_fit();
        self.joins.retain_recent();
        self.joins.shrink_to_fit();
    }
}

impl Pass {
    pub(crate) fn may_join(&self) -> bool {
        self.gate.joins.check_key(&self.client).is_ok()
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.gate.connections().entry(self.client).and_modify(|connections| *connections -= 1);
    }
}
