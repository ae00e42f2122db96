//! All that differs between operating systems, and all unsafe code.

pub(crate) use system::Sleeper;
#[cfg(feature = "sound")]
pub(crate) use system::hush_sound_library;

/// What miniquad reports for one notch of the wheel.
pub(crate) const WHEEL_STEP: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else {
    1.0
};

/// On X11, miniquad hides the window for a moment when it enters or leaves full screen.
pub(crate) const FULLSCREEN_DROPS_FOCUS: bool = cfg!(target_os = "linux");

/// macOS sizes a window in points, the others in pixels.
pub(crate) fn pixels_per_window_unit() -> f32 {
    if cfg!(target_os = "macos") { macroquad::miniquad::window::dpi_scale() } else { 1.0 }
}

/// Keeps window-sized buffers off the heap. Once glibc has freed one, it would put the next there,
/// and each resize would leave a hole that is never given back.
#[allow(unsafe_code, reason = "only glibc can be told")]
pub(crate) fn map_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes plain numbers, and locks what it changes.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}

/// How long to sleep where input cannot end the sleep.
fn nap(timeout: Option<std::time::Duration>) {
    let longest = std::time::Duration::from_millis(12);
    std::thread::sleep(timeout.map_or(longest, |timeout| timeout.min(longest)));
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::time::Duration;

    /// Sleeps so briefly that it needs no waking.
    pub(crate) struct Sleeper;

    impl Sleeper {
        pub(crate) fn new() -> Self {
            Self
        }

        pub(crate) fn alarm(&self) -> impl Fn() + Send + Sync + 'static {
            || {}
        }

        pub(crate) fn sleep(&self, timeout: Option<Duration>) {
            super::nap(timeout);
        }
    }

    #[cfg(feature = "sound")]
    pub(crate) fn hush_sound_library() {}
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "miniquad cannot wait for input with a timeout, so we ask Xlib")]
mod system {
    use std::ffi::{CStr, c_int, c_long, c_void};
    use std::os::fd::AsRawFd;
    use std::os::unix::net::UnixDatagram;
    use std::sync::Arc;
    use std::time::{Duration, Instant};

    /// Looks up a C function. Its library is never unloaded.
    ///
    /// # Safety
    ///
    /// `F` must be a pointer to a function of the right signature.
    unsafe fn function<F>(library: &CStr, name: &CStr) -> Option<F> {
        // SAFETY: both names end in a nul, and neither null result is used.
        unsafe {
            let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY).as_mut()?;
            let address = libc::dlsym(library, name.as_ptr());
            (!address.is_null()).then(|| std::mem::transmute_copy(&address))
        }
    }

    /// Stops ALSA from writing to stderr when it finds no device.
    #[cfg(feature = "sound")]
    pub(crate) fn hush_sound_library() {
        extern "C" fn ignore() {}
        type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
        // SAFETY: it takes a variadic handler, whose arguments the caller cleans up.
        unsafe {
            if let Some(set) =
                function::<SetHandler>(c"libasound.so.2", c"snd_lib_error_set_handler")
            {
                set(ignore);
            }
        }
    }

    type Display = *mut c_void;

    /// miniquad's connection to the X server.
    struct Connection {
        display: Display,
        socket: c_int,
        pending: unsafe extern "C" fn(Display) -> c_int,
        take_event: unsafe extern "C" fn(Display, c_int, *mut [c_long; 24]) -> c_int,
    }

    impl Connection {
        fn current() -> Option<Self> {
            type Current = unsafe extern "C" fn() -> Display;
            type Socket = unsafe extern "C" fn(Display) -> c_int;
            let xlib = c"libX11.so.6";
            // SAFETY: these are the signatures in glx.h and Xlib.h.
            unsafe {
                let display: Display =
                    function::<Current>(c"libGL.so.1", c"glXGetCurrentDisplay")?().as_mut()?;
                Some(Self {
                    display,
                    socket: function::<Socket>(xlib, c"XConnectionNumber")?(display),
                    pending: function(xlib, c"XPending")?,
                    take_event: function(xlib, c"XCheckTypedEvent")?,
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
                return super::nap(timeout);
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
}
