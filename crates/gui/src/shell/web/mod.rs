//! A browser's page, and its workers. The other half is the JavaScript in `web/`.
#![allow(unsafe_code, reason = "the page calls in by name")]

mod grid;
mod news;
mod outline;
mod page;

use std::cell::RefCell;
use std::process::ExitCode;

use lianlian_controller::Job;
use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::window::next_frame;

use self::page::Page;
use crate::paint;
use crate::platform::Call;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Returns at once. The page then asks for each frame.
pub(crate) fn main() -> ExitCode {
    let platform = Platform { blocking_event_loop: true, ..Platform::default() };
    let settings =
        paint::settings(Conf { high_dpi: true, icon: None, platform, ..Conf::default() });
    macroquad::Window::from_config(settings, async {
        // miniquad's own hook does not call it an error.
        std::panic::set_hook(Box::new(|panic| Call::Panic { text: &panic.to_string() }.tell()));
        PAGE.set(Some(Page::open()));
        loop {
            PAGE.with_borrow_mut(|page| page.as_mut().map(Page::draw));
            next_frame().await;
        }
    });
    ExitCode::SUCCESS
}

/// Takes in what has happened, without drawing. It cannot wait for a frame: a hidden page gets
/// none, and a browser opens a keyboard or a file picker only while it handles the player's event.
#[unsafe(no_mangle)]
extern "C" fn update() {
    PAGE.with_borrow_mut(|page| page.as_mut().map(Page::update));
}

/// Hands over the font, which the page must load before the first frame.
#[unsafe(no_mangle)]
extern "C" fn lend_font() {
    Call::AddFont.send(crate::font::INTER).ok();
}

/// Runs one job, in a worker.
#[unsafe(no_mangle)]
extern "C" fn work() {
    let request = Call::Request.ask_text().unwrap_or_default();
    Call::Finding.send(Job::run_text(&request).as_bytes()).ok();
}
