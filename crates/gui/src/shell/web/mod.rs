//! A browser's page, and its workers. The other half is the JavaScript in `web/`.
#![allow(unsafe_code, reason = "the page calls in by name")]

mod grid;
mod news;
mod outline;
mod page;

use std::cell::RefCell;
use std::process::ExitCode;

use lianlian_controller::Job;
use lianlian_core::text::Encoding;
use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::miniquad::{self, EventHandler};

use self::page::Page;
use crate::platform::Call;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Returns at once. The page then asks for each frame.
pub(crate) fn main() -> ExitCode {
    let platform = Platform { blocking_event_loop: true, ..Platform::default() };
    lianlian_core::text::use_decoder(decode_text);
    miniquad::start(Conf { high_dpi: true, icon: None, platform, ..Conf::default() }, || {
        // miniquad's own hook does not call it an error.
        std::panic::set_hook(Box::new(|panic| Call::Panic { text: &panic.to_string() }.tell()));
        PAGE.set(Some(Page::open()));
        Box::new(Frames)
    });
    ExitCode::SUCCESS
}

struct Frames;

impl EventHandler for Frames {
    fn update(&mut self) {}

    fn draw(&mut self) {
        PAGE.with_borrow_mut(|page| page.as_mut().map(Page::draw));
    }
}

fn decode_text(bytes: &[u8], encoding: Encoding) -> String {
    let text = Call::Decode { is_gbk: encoding == Encoding::Gbk }.send(bytes).unwrap_or_default();
    String::from_utf8(text).unwrap_or_default()
}

/// Takes in what has happened, without drawing. It cannot wait for a frame: a hidden page gets
/// none, and a browser opens a keyboard or a file picker only while it handles the player's event.
#[unsafe(no_mangle)]
extern "C" fn update() {
    PAGE.with_borrow_mut(|page| page.as_mut().map(Page::update));
}

/// Runs one job, in a worker.
#[unsafe(no_mangle)]
extern "C" fn work() {
    lianlian_core::text::use_decoder(decode_text);
    let request = Call::Request.ask_text().unwrap_or_default();
    Call::Finding.send(Job::run_text(&request).as_bytes()).ok();
}
