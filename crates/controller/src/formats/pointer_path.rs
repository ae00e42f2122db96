//! The pointer's path in a game file. Each entry carries the part that came before it.

use data_encoding::BASE64_NOPAD;
use lianlian_core::mines::replay::{MouseEvent, decode_path, encode_path};
use serde::{Deserialize, Serialize};

use super::identity::Timestamp;
use super::journal::Entry;
use super::lines::to_line;

pub(crate) fn entry_line(
    entry: &Entry,
    played: Option<Timestamp>,
    events: &[MouseEvent],
) -> Vec<u8> {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        entry: &'a Entry,
        #[serde(skip_serializing_if = "Option::is_none")]
        played: Option<Timestamp>,
        #[serde(skip_serializing_if = "String::is_empty")]
        path: String,
    }
    to_line(&Line { entry, played, path: BASE64_NOPAD.encode(&encode_path(events)) })
}

/// A damaged path is passed over, since no rule depends on it.
pub(super) fn path_in(line: &[u8]) -> Option<Vec<MouseEvent>> {
    #[derive(Deserialize)]
    struct Line<'a> {
        path: &'a str,
    }
    // It is the last field, and most lines have none.
    line.trim_ascii_end().ends_with(b"\"}").then_some(())?;
    let Line { path } = serde_json::from_slice(line).ok()?;
    decode_path(&BASE64_NOPAD.decode(path.as_bytes()).ok()?)
}
