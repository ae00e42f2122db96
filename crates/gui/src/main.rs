//! Lianlian in a window, and in a browser's page.
//!
//! The controller owns every screen and rule. This crate turns input into its events, and its
//! views and cues into pictures and sounds:
//!
//! ```text
//! input ─▶ stage ─▶ Event          View ─▶ compose ─▶ Scene ─▶ paint
//!            ▲                                          │
//!            └──────────── what is under the pointer ───┘
//! ```
//!
//! A [`Scene`](scene::Scene) is plain data, so layout and hit-testing are tested without a display.
#![cfg_attr(not(test), windows_subsystem = "windows")]
#![cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only a desktop has the rest"))]

mod app;
mod art;
mod clock;
mod colour;
mod compose;
mod font;
mod framed_board;
mod geometry;
mod input;
mod keyboard;
mod motion;
mod paint;
mod pictures;
mod platform;
mod raster;
mod scene;
mod shell;
#[cfg(feature = "sound")]
mod sound;
mod stage;
mod text;
mod touch;
mod viewport;

use std::process::ExitCode;

fn main() -> ExitCode {
    shell::main()
}
