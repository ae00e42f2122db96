//! The main loops that drive an [`App`](crate::app::App): a desktop's window, and a browser's page.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
#[warn(dead_code)]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::main;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::main;
