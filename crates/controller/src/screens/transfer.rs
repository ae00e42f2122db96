//! Games and results on their way in and out: imports, exports and other files to save.

use super::leaving;
use super::screen::{Go, Handled};
use crate::api::view::Tone;
use crate::api::{Cue, Storage};
use crate::formats::backup::{Backup, Extent, Import};
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

pub(super) fn import(export: Vec<u8>, path: String, session: &mut Session) -> Handled {
    let merging = Import::new(export, path)?;
    leaving::after_leaving(session, |session| {
        // The merge may have to rename the game in play.
        session.close_game();
        merge(merging, session)
    })
}

fn merge(mut merging: Import, session: &mut Session) -> Handled {
    session.cx.library.forget_latest();
    match merging.advance(session.cx.library.store()) {
        None => Ok(Go::next_slice(merging.percent(), session, |session| merge(merging, session))),
        Some(outcome) => {
            session.imports += 1;
            session.read_shelf();
            let tone = if outcome.is_ok() { Tone::Good } else { Tone::Bad };
            session.tell(tone, outcome.unwrap_or_else(|problem| problem));
            Ok(Go::Home)
        }
    }
}

pub(super) fn export(session: &mut Session) -> Handled {
    let name = format!("lianlian-{}.jsonl", session.cx.now.date_time().format("%F-%H%M%S"));
    let Backup { content, left_out } = session.export(Extent::Whole);
    save(name, content, left_out, session)
}

/// Hands a file to the frontend. It is "exported" only once that says so, which a browser never does.
pub(super) fn save(
    name: String,
    content: Vec<u8>,
    left_out: Vec<Phrase>,
    session: &mut Session,
) -> Handled {
    let told = match &session.cx.device {
        device if device.storage == Storage::InApp => return Err(say!("backup.no-downloads")),
        device if device.site.is_some() => say!("backup.downloading", name = &name),
        _ => say!("backup.saving", name = &name),
    };
    let tone = if left_out.is_empty() { Tone::Plain } else { Tone::Bad };
    session.tell(tone, left_out.into_iter().take(3).fold(told, Phrase::then));
    session.cx.cues.push(Cue::SaveFile { name, content });
    Ok(Go::Stay)
}
