//! Opens the window, or says why there can be none.

use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use lianlian_controller::{Phrase, say};
use lianlian_host::{Failure, Host};
use macroquad::math::{UVec2, Vec2};
use macroquad::miniquad::conf::{Conf, Icon, Platform};

use super::window::Window;
use crate::paint::Backdrop;
use crate::pictures::{Fit, Picture};
use crate::platform::Monitor;
use crate::text::Fonts;

/// The size of a first window, at ordinary pixel density.
const USUAL_SIZE: Vec2 = Vec2::new(1080.0, 720.0);

/// The most of a screen that a window may grow to, which leaves room for its title and a task bar.
const LARGEST_SHARE: Vec2 = Vec2::new(0.9, 0.85);

/// The layout holds down to this size.
const SMALLEST_SIZE: (u32, u32) = (480, 360);

/// Plays in a window until the player leaves.
pub(super) fn open(host: Host) -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    crate::platform::linux::map_large_buffers();
    #[cfg(target_os = "linux")]
    let monitor = crate::platform::linux::monitor();
    #[cfg(windows)]
    let monitor = crate::platform::windows::monitor();
    // macOS sizes a window in points, and keeps it on the screen.
    #[cfg(not(any(target_os = "linux", windows)))]
    let monitor = None;
    let (size, look) = (opening_size(host.window_memory().size(), monitor), host.look().clone());
    // Starting OpenGL takes a while, in which the fonts and backdrop can be made ready.
    let loading = thread::spawn(move || {
        (Fonts::new(), Backdrop::new(&look, None).drawn_for(UVec2::from(size).as_vec2()))
    });
    let opened = Arc::new(AtomicBool::new(false));

    // miniquad reports a missing display by panicking, which is no news for the player.
    let usual_hook = panic::take_hook();
    let is_open = Arc::clone(&opened);
    panic::set_hook(Box::new(move |panic| {
        if is_open.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));

    let (now_open, (end, ending)) = (Arc::clone(&opened), mpsc::channel());
    let play = async move {
        now_open.store(true, Ordering::Relaxed);
        let (fonts, backdrop) = loading.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        end.send(Window::new(host, fonts, backdrop).run().await).ok();
    };
    let settings = settings(size);
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(settings, play))) {
        Ok(()) => ending.try_recv().unwrap_or(Ok(())),
        Err(panic) if opened.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(Failure::Other(why_no_window(monitor))),
    }
}

fn opening_size(remembered: Option<(u32, u32)>, monitor: Option<Monitor>) -> (u32, u32) {
    let Some(Monitor { size: screen, scale }) = monitor else {
        return remembered.unwrap_or(USUAL_SIZE.as_uvec2().into());
    };
    let room = (screen * LARGEST_SHARE).max(USUAL_SIZE.min(screen));
    let fits = |size: &(u32, u32)| UVec2::from(*size).as_vec2().cmple(screen).all();
    remembered
        .filter(fits)
        .unwrap_or((USUAL_SIZE * scale.max(1.0)).min(room).round().as_uvec2().into())
}

fn why_no_window(monitor: Option<Monitor>) -> Phrase {
    match monitor {
        Some(_) => say!("window.no-opengl"),
        None if env::var_os("WAYLAND_DISPLAY").is_some() => say!("window.no-xwayland"),
        None => say!("window.no-display"),
    }
}

fn settings((width, height): (u32, u32)) -> Conf {
    Conf {
        window_title: "Lianlian".into(),
        window_width: width.clamp(SMALLEST_SIZE.0, 8192) as i32,
        window_height: height.clamp(SMALLEST_SIZE.1, 8192) as i32,
        high_dpi: true,
        icon: icon(),
        platform: Platform { linux_wm_class: "lianlian", ..Platform::default() },
        ..Conf::default()
    }
}

fn icon() -> Option<Icon> {
    let icon = Picture::from_svg(lianlian_assets::ICON.into())?;
    let square = |side| Some(icon.render(side, side, Fit::Inside)?.take_demultiplied());
    Some(Icon {
        small: square(16)?.try_into().ok()?,
        medium: square(32)?.try_into().ok()?,
        big: square(64)?.try_into().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_opens_within_the_screen_at_any_scale() {
        let at = |scale| Some(Monitor { size: Vec2::new(1920.0, 1080.0), scale });
        let sizes = [1.0, 1.25, 1.5, 2.0].map(|scale| opening_size(None, at(scale)));
        assert_eq!(sizes, [(1080, 720), (1350, 900), (1620, 918), (1728, 918)]);
        assert_eq!(opening_size(Some((1900, 1000)), at(2.0)), (1900, 1000));
        assert_eq!(opening_size(Some((2160, 1440)), at(2.0)), (1728, 918));
    }
}
