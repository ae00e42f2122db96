//! Opens the window, or says why there can be none.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use lianlian_controller::{Event, say};
use lianlian_host::{Failure, Host};
use macroquad::math::UVec2;
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::miniquad::window;

use crate::app::App;
use crate::paint::Outfit;
use crate::text::Fonts;
use crate::{art, paint, platform};

/// The size of a first window, at ordinary pixel density.
const USUAL_SIZE: (u32, u32) = (1080, 720);

/// The layout holds down to this size.
const SMALLEST_SIZE: (u32, u32) = (480, 360);

/// Plays in a window until the player leaves.
pub(crate) fn open(mut host: Host) -> Result<(), Failure> {
    platform::map_large_buffers();
    let remembered = host.window_memory().size();
    let (size, look) = (remembered.unwrap_or(USUAL_SIZE), host.look().clone());
    // Starting OpenGL takes a while, in which the fonts and pictures can be made ready.
    let loading =
        thread::spawn(move || (Fonts::new(), Outfit::load(&look, UVec2::from(size).as_vec2())));
    let opened = Arc::new(AtomicBool::new(false));

    // miniquad reports a missing display by panicking, which is no news for the player.
    let usual_hook = panic::take_hook();
    let is_open = Arc::clone(&opened);
    panic::set_hook(Box::new(move |panic| {
        if is_open.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));

    let now_open = Arc::clone(&opened);
    let play = async move {
        now_open.store(true, Ordering::Relaxed);
        let growth = window::dpi_scale() / platform::pixels_per_window_unit();
        if remembered.is_none() && growth > 1.0 {
            let grown = |side: u32| (side as f32 * growth) as u32;
            window::set_window_size(grown(USUAL_SIZE.0), grown(USUAL_SIZE.1));
        }
        let (fonts, (outfit, problems)) =
            loading.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        problems.into_iter().for_each(|problem| host.send(Event::Warning(problem)));
        App::new(host, fonts, outfit).run().await;
    };
    let settings = settings(size);
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(settings, play))) {
        Ok(()) => Ok(()),
        Err(panic) if opened.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(Failure::other(say!("window.no-display"))),
    }
}

fn settings((width, height): (u32, u32)) -> macroquad::conf::Conf {
    let miniquad_conf = Conf {
        window_title: "Lianlian".into(),
        window_width: width.clamp(SMALLEST_SIZE.0, 8192) as i32,
        window_height: height.clamp(SMALLEST_SIZE.1, 8192) as i32,
        high_dpi: true,
        icon: icon(),
        platform: Platform { linux_wm_class: "lianlian", ..Platform::default() },
        ..Conf::default()
    };
    macroquad::conf::Conf {
        miniquad_conf,
        // A draw call must have room to spare.
        draw_call_vertex_capacity: 4 * (paint::BATCH + 1),
        draw_call_index_capacity: 6 * (paint::BATCH + 1),
        ..Default::default()
    }
}

fn icon() -> Option<Icon> {
    Some(Icon {
        small: art::window_icon(16)?.try_into().ok()?,
        medium: art::window_icon(32)?.try_into().ok()?,
        big: art::window_icon(64)?.try_into().ok()?,
    })
}
