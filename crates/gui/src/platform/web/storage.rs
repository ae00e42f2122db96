//! Text under keys. `storage.js` has it written by the time it returns, which the controller needs
//! before it answers a move.

use lianlian_controller::{Phrase, say};

use super::bridge::{Call, Thrown};

/// Other pages of the same server share the storage.
const PREFIX: &str = "lianlian/";

/// The names in `folder`, in no order.
pub(super) fn names(folder: &str) -> Vec<String> {
    Call::Keys { prefix: &format!("{PREFIX}{folder}/") }.ask().unwrap_or_default()
}

/// The text at `path`, or its first `longest` characters. Nothing that we keep is empty.
pub(super) fn get(path: &str, longest: Option<usize>) -> Option<String> {
    let text = Call::Get { key: &format!("{PREFIX}{path}"), longest }.ask_text();
    text.filter(|text| !text.is_empty())
}

/// Writes all of `text`, or changes nothing.
pub(super) fn set(path: &str, text: &[u8]) -> Result<(), Phrase> {
    Call::Set { key: &format!("{PREFIX}{path}") }.send(text).map(drop).map_err(explain)
}

pub(super) fn remove(path: &str) -> Result<(), Phrase> {
    Call::Remove { key: &format!("{PREFIX}{path}") }.send(&[]).map(drop).map_err(explain)
}

fn explain(Thrown(name): Thrown) -> Phrase {
    match &*name {
        "QuotaExceededError" => say!("browser.storage-full"),
        _ => say!("browser.storage-denied"),
    }
}
