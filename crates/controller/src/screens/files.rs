//! Files that the player hands over or takes away, whatever the screen.

use super::screen::{Go, Handled};
use super::{launch, leaving, replay};
use crate::api::Cue;
use crate::api::view::Tone;
use crate::formats::backup::{self, Backup, Import};
use crate::formats::loader::{Loader, is_journal};
use crate::formats::review::Examine;
use crate::formats::share;
use crate::games::Initial;
use crate::games::seam::{BoardSource, Imported};
use crate::modes::given;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

/// The largest board file, in MiB.
const BOARD_LIMIT: usize = 1;

/// Opens a backup, a replay, a share code or a board, by what it holds.
pub(crate) fn open(path: String, content: Vec<u8>, session: &mut Session) -> Handled {
    if backup::is_backup(&content) {
        let merging = Import::new(content, path)?;
        return leaving::after_leaving(session, |session| {
            // The merge may have to rename the game in play.
            session.close_game();
            import(merging, session)
        });
    } else if let Some(read) = Imported::read(&content) {
        return replay::watch(Examine::new(&content), Loader::import(read, path), session);
    } else if is_journal(&content) {
        return replay::open(content, path, session);
    } else if content.len() > BOARD_LIMIT << 20 {
        return Err(say!("file.too-large", path, limit = BOARD_LIMIT));
    }
    let (text, _, is_binary) = encoding_rs::UTF_8.decode(&content);
    let text = (!is_binary).then_some(&*text);
    if let Some(code) = text.filter(|text| share::is_code(text)) {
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

fn import(mut merging: Import, session: &mut Session) -> Handled {
    session.cx.library.forget_latest();
    match merging.advance(session.cx.library.store()) {
        None => Ok(Go::next_slice(merging.percent(), session, |session| import(merging, session))),
        Some(outcome) => {
            let tone = if outcome.is_ok() { Tone::Good } else { Tone::Bad };
            session.tell(tone, outcome.unwrap_or_else(|problem| problem));
            Ok(Go::Home)
        }
    }
}

pub(super) fn export(session: &mut Session) -> Handled {
    let name = format!("lianlian-{}.jsonl", session.cx.now.date_time().format("%F-%H%M%S"));
    let Backup { content, left_out } = session.export();
    let tone = if left_out.is_empty() { Tone::Good } else { Tone::Bad };
    let told =
        left_out.into_iter().take(3).fold(say!("backup.exported", name = &name), Phrase::then);
    session.tell(tone, told);
    session.cx.cues.push(Cue::SaveFile { name, content });
    Ok(Go::Stay)
}
