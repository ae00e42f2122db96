//! Files that the player hands over, whatever the screen.

use lianlian_core::text::{Encoding, decode};

use super::screen::Handled;
use super::{launch, packs, replay, transfer};
use crate::formats::backup;
use crate::formats::loader::{Loader, is_journal};
use crate::formats::review::Examine;
use crate::formats::share;
use crate::games::Initial;
use crate::games::seam::{BoardSource, Imported};
use crate::modes::given;
use crate::pack::Pack;
use crate::say;
use crate::session::Session;

/// The largest board file, in MiB.
const BOARD_LIMIT: usize = 1;

/// Opens a backup, a replay, a pack, a share code or a board, by what it holds.
pub(crate) fn open(path: String, content: Vec<u8>, session: &mut Session) -> Handled {
    if backup::is_backup(&content) {
        return transfer::import(content, path, session);
    } else if let Some(read) = Imported::read(&content) {
        return replay::watch(Examine::new(&content), Loader::import(read, path), session);
    } else if is_journal(&content) {
        return replay::open(content, path, session);
    } else if content.len() > BOARD_LIMIT << 20 {
        return Err(say!("file.too-large", path, limit = BOARD_LIMIT));
    }
    let text = decode(&content, Encoding::Unicode);
    let text = (!text.contains(char::REPLACEMENT_CHARACTER)).then_some(&*text);
    if let Some(text) = text.filter(|text| Pack::is_meant(text)) {
        return packs::open_pack(Pack::parse(text, path.as_ref())?, session);
    } else if let Some(code) = text.filter(|text| share::is_code(text)) {
        return launch::code(code.into(), session);
    }
    let board = Initial::read_board(
        &BoardSource { bytes: &content, text },
        &session.cx.preferences.settings().in_force().games,
    );
    board
        .and_then(|(start, title)| launch::begin(given::board(start, title), session))
        .map_err(|problem| say!("error.about", subject = path, problem))
}
