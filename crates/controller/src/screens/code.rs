//! The share code of the game in play.

use super::parts::{buttons, remark};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Block, Body, Icon, Sketch, View};
use crate::api::{Action, Cue};
use crate::formats::journal::Header;
use crate::formats::share::Encode;
use crate::games::Outcome;
use crate::games::seam::Offer;
use crate::say;
use crate::session::{Play, Session};
use crate::text::{Phrase, stopwatch_face};

/// Spells the share code of the game in play, and goes on with `then`.
pub(crate) fn with_code(
    session: &mut Session,
    then: fn(String, &mut Session) -> Handled,
) -> Handled {
    if session.play.as_ref().is_some_and(|play| !play.progress.can_be_shared()) {
        return Err(say!("code.not-whole"));
    }
    let board = session.play.as_ref().and_then(|play| play.progress.game.initial());
    let request = Encode(board.ok_or(say!("code.not-dealt"))?);
    Ok(Go::after(request, session, move |code, session| {
        then(code.ok_or(say!("code.not-dealt"))?, session)
    }))
}

pub(super) struct ShowCode {
    /// The code, or where there is a site, the link that opens it.
    shared: String,
    sketch: Sketch,
    caption: Phrase,
}

/// The board as it began. It lies face down until the game is over, since the clock is stopped here.
fn sketch(play: &Play, session: &Session) -> Result<Sketch, Phrase> {
    let start = play.progress.game.initial().ok_or(say!("code.not-dealt"))?;
    let progress = Header { start, ..play.header.clone() }.begin()?;
    let sketch = Sketch::of(&session.cx.preferences.look_override().board(progress.board()));
    Ok(if play.standing().is_settled() { sketch } else { sketch.face_down() })
}

fn result_to_beat(play: &Play) -> Option<Phrase> {
    // A code holds one board, and so no run. A puzzle has no clock to beat.
    let Outcome { score, millis, assisted, .. } =
        play.progress.first_win.filter(|win| win.stage.is_none() && play.progress.has_clock())?;
    let time = stopwatch_face(millis);
    let result = if play.header.game().has_score() {
        say!("code.score-in", score, time)
    } else {
        time.into()
    };
    let result = if assisted { say!("scores.assisted", what = result) } else { result };
    Some(say!("code.to-beat", result))
}

impl ShowCode {
    pub(super) fn open(session: &mut Session) -> Handled {
        with_code(session, |code, session| {
            let shared = match &session.cx.device.site {
                Some(site) => format!("{site}#{code}"),
                None => code,
            };
            let play = session.play.as_ref().ok_or(say!("code.not-dealt"))?;
            let (sketch, name) = (sketch(play, session)?, play.header.name(&play.progress));
            let caption = result_to_beat(play).into_iter().fold(name, Phrase::dot);
            session.cx.cues.push(Cue::Copy(shared.clone()));
            Ok(Go::open(Self { shared, sketch, caption }))
        })
    }
}

impl Screen for ShowCode {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let about = if session.cx.device.site.is_some() {
            say!("code.about-link")
        } else {
            say!("code.about")
        };
        let blocks = vec![
            Block::Heading(session.text(self.caption.clone())),
            Block::Sketch(self.sketch.clone()),
            Block::Paragraph(session.text(about)),
            Block::Paragraph(self.shared.clone()),
        ];
        let copy = Offer::labelled(Action::Share, Icon::Share, say!("button.copy"));
        View {
            message: Some(remark(session, say!("code.copy-asked"))),
            buttons: buttons(session, [copy, Offer::new(Action::Back)]),
            ..View::new(session.text(say!("code.title")), Body::Text(blocks))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        session.cx.cues.extend(input.rows().map(Cue::Scroll));
        session.cx.cues.extend(
            (input == Input::Action(Action::Share)).then(|| Cue::Copy(self.shared.clone())),
        );
        input.by_default()
    }

    fn copies(&self) -> bool {
        true
    }
}
