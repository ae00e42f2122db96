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

pub(crate) struct Limits {
    connections: Mutex<HashMap<IpAddr, usize>>,
    joins: DefaultKeyedRateLimiter<IpAddr>,
}

/// One connection, counted until this is dropped.
pub(crate) struct Permit {
    limits: Arc<Limits>,
    client: IpAddr,
}

/// The address that limits are counted by. For IPv6 it is the /64, since one home has a whole one.
fn client(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

impl Limits {
    pub(crate) fn new() -> Self {
        Self { connections: Mutex::default(), joins: RateLimiter::keyed(JOINS) }
    }

    fn connections(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.connections.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Permit> {
        let (mut all, client) = (self.connections(), client(address));
        let connections = all.entry(client).or_default();
        (*connections < MOST_CONNECTIONS).then(|| {
            *connections += 1;
            Permit { limits: Arc::clone(self), client }
        })
    }

    /// Forgets the addresses that have no connection and no recent join.
    pub(crate) fn sweep(&self) {
        self.connections().retain(|_, connections| *connections > 0);
        self.connections().shrink_to_fit();
        self.joins.retain_recent();
        self.joins.shrink_to_fit();
    }
}

impl Permit {
    pub(crate) fn may_join(&self) -> bool {
        self.limits.joins.check_key(&self.client).is_ok()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.limits.connections().entry(self.client).and_modify(|connections| *connections -= 1);
    }
}
