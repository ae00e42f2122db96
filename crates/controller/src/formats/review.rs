//! A recorded game's review, and its export for other programs.

use lianlian_core::Watch;
use lianlian_core::mines::replay::MAX_BYTES;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::identity::{newest_first, time_of_date};
use super::loader::Loader;
use crate::api::{Shelf, Store};
use crate::games::seam::{Export, Exported, Landmark, Reviewed};
use crate::say;
use crate::sort::Sort as _;
use crate::text::{Millis, Phrase, stopwatch_face};
use crate::work::Work;

/// What there is to learn from a game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Timeline {
    pub marks: Vec<Stop>,
    pub summary: Phrase,
    /// Of the lesson that would help most.
    pub topic: Option<String>,
    /// If false, the budget ran out, and marks may be missing.
    is_complete: bool,
}

/// A landmark, with its place in the replay.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stop {
    /// How many steps come before its move.
    pub step: usize,
    pub at: Millis,
    pub landmark: Landmark,
}

impl Timeline {
    fn of(game: &Loader, watch: &Watch) -> Self {
        let (mut marks, mut whole) = (Vec::new(), Reviewed::default());
        game.each_board(|board, end| {
            let (steps, times) = game.moves(end);
            let part = board.game.review(&times, watch);
            let stop = |landmark: Landmark| {
                let (step, at) = (*steps.get(landmark.made)?, times[landmark.made]);
                Some(Stop { step, at, landmark })
            };
            marks.extend(part.landmarks.into_iter().filter_map(stop));
            // Of the boards that went wrong, the last one counts.
            if part.topic.is_some() {
                (whole.topic, whole.costliest) = (part.topic, part.costliest);
            }
            whole.clean = part.clean.or(whole.clean.take());
            whole.is_cut_short |= part.is_cut_short;
        });
        let summary = summary(&marks, &whole);
        Self { marks, summary, topic: whole.topic, is_complete: !whole.is_cut_short }
    }
}

fn summary(marks: &[Stop], reviewed: &Reviewed) -> Phrase {
    let kinds = marks.iter().map(|mark| &*mark.landmark.kind);
    let mut kinds = Vec::from_iter(kinds.filter(|&kind| kind != Landmark::PAUSE));
    kinds.order_by(Ord::cmp);
    let counted = |same: &[&str]| Phrase::named("landmarks", same[0]).with("count", same.len());
    let counts = kinds.chunk_by(PartialEq::eq).map(counted).reduce(Phrase::comma);
    let said = [
        counts
            .map(|counts| say!("review.counts", counts))
            .or_else(|| reviewed.clean.clone().filter(|_| !reviewed.is_cut_short)),
        reviewed.costliest.clone().map(|pattern| say!("review.costliest", pattern)),
        reviewed.is_cut_short.then(|| say!("review.cut-short")),
    ];
    said.into_iter().flatten().reduce(Phrase::then).unwrap_or(say!("review.nothing"))
}

/// Asks for the timeline of a file that has been read once already.
#[derive(Serialize, Deserialize)]
pub(crate) struct Examine(Vec<u8>);

impl Examine {
    /// A longer file would take more than a frame to hand over.
    pub(crate) fn new(file: &[u8]) -> Option<Self> {
        (file.len() <= MAX_BYTES).then(|| Self(file.into()))
    }
}

impl Work for Examine {
    type Finding = Result<Timeline, Phrase>;

    fn run(self, watch: &Watch) -> Self::Finding {
        Ok(Timeline::of(&Loader::open(self.0, String::new())?.finish()?, watch))
    }
}

impl Loader {
    /// The game as an EVF file, in which the player is called `player`.
    pub(crate) fn export(&self, player: &str) -> Result<Exported, Phrase> {
        let Self { header, progress, path, .. } = self;
        let export = Export {
            times: &self.moves(self.steps.len()).1,
            path,
            player,
            began: time_of_date(&header.date).unwrap_or(0).max(0) as u64,
            is_assisted: progress.is_assisted(),
            is_known: progress.is_retry || header.seeded || header.origin.start_context().is_given,
        };
        progress.game.export(&export).ok_or(say!("review.no-export"))
    }
}

/// A game of ours or another program's replay, for the command line.
pub struct Recording(Loader);

impl Recording {
    /// Plays `file` through, which errors call `path`.
    pub fn read(file: Vec<u8>, path: String) -> Result<Self, Phrase> {
        Loader::open(file, path)?.finish().map(Self)
    }

    /// The game in `store` that was finished last.
    pub fn last(store: &dyn Store) -> Result<Self, Phrase> {
        let shelf = Shelf::Finished;
        let names =
            newest_first(store.list(shelf), |name| store.read(shelf, name).unwrap_or_default());
        let name = names.first().ok_or(say!("scores.empty"))?;
        Self::read(store.read(shelf, name)?, store.locate(shelf, name))
    }

    /// The game as an EVF file, in which the player is called `player`.
    pub fn to_evf(&self, player: &str) -> Result<Exported, Phrase> {
        self.0.export(player)
    }

    /// The review for programs, and as lines for people.
    pub fn review(&self) -> (Value, Vec<Phrase>) {
        let Loader { header, progress, .. } = &self.0;
        let Timeline { marks, summary, topic, is_complete } =
            Timeline::of(&self.0, &Watch::default());
        let finding = |Stop { step, at, landmark }: &Stop| {
            let mut fields = landmark.facts.clone();
            (fields["kind"], fields["step"], fields["at"]) =
                (json!(landmark.kind), json!(step + 1), json!(at));
            fields
        };
        let mut fields = progress.game.facts(progress.at);
        fields["game"] = json!(header.game());
        fields["won"] = json!(progress.outcome().is_some_and(|end| end.won));
        fields["millis"] = json!(progress.at);
        fields["findings"] = marks.iter().map(finding).collect();
        fields["topic"] = json!(topic);
        fields["complete"] = json!(is_complete);

        let title = header.name(progress).dot(progress.state().label());
        let details = progress.game.details(progress.at).into_iter();
        let details = details
            .map(|(name, value)| say!("join.valued", label = Phrase::named("detail", name), value));
        let marks = marks.into_iter().map(|Stop { at, landmark, .. }| {
            say!("review.line", time = stopwatch_face(at), text = landmark.text)
        });
        (fields, [title].into_iter().chain(details).chain(marks).chain([summary]).collect())
    }
}
