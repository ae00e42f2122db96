//! Waits for input with a timeout, which miniquad cannot do.

use std::ffi::{c_int, c_long};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Display, XLIB, current_display, function};
use crate::platform::desktop::common::nap;

/// miniquad's connection to the X server.
struct Connection {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    take_event: unsafe extern "C" fn(Display, c_int, *mut [c_long; 24]) -> c_int,
}

impl Connection {
    fn current() -> Option<Self> {
        type Socket = unsafe extern "C" fn(Display) -> c_int;
        let display = current_display()?;
        // SAFETY: these are the signatures in Xlib.h.
        unsafe {
            Some(Self {
                display,
                socket: function::<Socket>(XLIB, c"XConnectionNumber")?(display),
                pending: function(XLIB, c"XPending")?,
                take_event: function(XLIB, c"XCheckTypedEvent")?,
            })
        }
    }

    fn has_events(&self) -> bool {
        // miniquad asks for raw motion from the whole desktop, which is no reason to wake.
        const RAW_MOTION: c_int = 35;
        // SAFETY: the display stays open while the window does, and an XEvent is 24 longs.
        unsafe {
            while (self.take_event)(self.display, RAW_MOTION, &mut [0; 24]) != 0 {}
            (self.pending)(self.display) > 0
        }
    }
}

/// Sleeps until there is input, the alarm rings or time is up.
pub(crate) struct Sleeper {
    connection: Option<Connection>,
    /// The end to ring, and the end to listen at.
    bell: Option<Arc<(UnixDatagram, UnixDatagram)>>,
}

impl Sleeper {
    pub(crate) fn new() -> Self {
        let bell = UnixDatagram::pair().and_then(|(ring, listen)| {
            ring.set_nonblocking(true)?;
            listen.set_nonblocking(true)?;
            Ok(Arc::new((ring, listen)))
        });
        Self { connection: Connection::current(), bell: bell.ok() }
    }

    /// A function that ends the sleep from any thread.
    pub(crate) fn alarm(&self) -> impl Fn() + Send + Sync + 'static {
        let bell = self.bell.clone();
        // Sending fails only when the bell is already ringing.
        move || drop(bell.as_ref().map(|bell| bell.0.send(&[0])))
    }

    pub(crate) fn sleep(&self, timeout: Option<Duration>) {
        let (Some(connection), Some(bell)) = (&self.connection, &self.bell) else {
            return nap(timeout);
        };
        let began = Instant::now();
        while !connection.has_events() && bell.1.recv(&mut [0]).is_err() {
            let millis = match timeout.map(|timeout| timeout.checked_sub(began.elapsed())) {
                Some(Some(left)) => left.as_millis().min(60_000) as c_int + 1,
                Some(None) => return,
                None => -1,
            };
            let mut watched = [connection.socket, bell.1.as_raw_fd()].map(|fd| libc::pollfd {
                fd,
                events: libc::POLLIN,
                revents: 0,
            });
            // SAFETY: the array has the two entries that we say it has.
            unsafe { libc::poll(watched.as_mut_ptr(), 2, millis) };
        }
    }
}
