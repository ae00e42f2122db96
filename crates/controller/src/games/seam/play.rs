//! What passes between a game in play and the session around it.

use lianlian_core::Cell;
use serde::Serialize;

use super::battle::BattleAct;
use crate::api::view::Tone;
use crate::api::{Action, BattleItem, Cue};
use crate::text::Phrase;

/// Something that changes a game, and so is a line of its journal. `M` is the game's own moves.
#[derive(Clone, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Act<M> {
    /// The clock reached this time.
    Wait,
    TimeUp,
    /// The player had help that costs nothing.
    Assist,
    /// The player has seen this board elsewhere, so this is no first try.
    Seen,
    /// The countdown is off from here on, for calm play.
    Calm,
    Undo {
        moves: usize,
    },
    Redo,
    /// The player gave the game up, for another that takes its place.
    Resign,
    /// A race's referee gave this place.
    Place {
        place: usize,
    },
    #[serde(untagged)]
    Battle(BattleAct),
    #[serde(untagged)]
    Move(M),
}

impl<M> Act<M> {
    /// The same act with its move in another form, unless `convert` gives none.
    pub(crate) fn convert<N>(self, convert: impl FnOnce(M) -> Option<N>) -> Option<Act<N>> {
        Some(match self {
            Self::Wait => Act::Wait,
            Self::TimeUp => Act::TimeUp,
            Self::Assist => Act::Assist,
            Self::Seen => Act::Seen,
            Self::Calm => Act::Calm,
            Self::Undo { moves } => Act::Undo { moves },
            Self::Redo => Act::Redo,
            Self::Resign => Act::Resign,
            Self::Place { place } => Act::Place { place },
            Self::Battle(act) => Act::Battle(act),
            Self::Move(own) => Act::Move(convert(own)?),
        })
    }
}

/// What a move of a game's own means to the rest of the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The position changes, at this cell if at any one.
    Changes(Option<Cell>),
    /// The player is shown this cell, and the game is assisted.
    Helps(Cell),
    /// Another board takes the place of this one.
    Replaces,
    /// It is only counted.
    Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The clock has not started.
    Ready,
    Playing,
    Stuck,
    /// A stage of a run is won, and another is to come.
    Cleared,
    Won,
    Lost,
}

impl Standing {
    pub(crate) fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// Whether the board on show is done with, even if the game goes on.
    pub(crate) fn is_settled(self) -> bool {
        self.is_over() || self == Self::Cleared
    }

    pub(crate) fn is_success(self) -> bool {
        matches!(self, Self::Cleared | Self::Won)
    }
}

/// Help that a game's own rules give, beyond hints and undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aid {
    None,
    /// It costs a level its last star.
    Spent,
    /// It makes the game rank apart, too.
    Assisted,
}

/// What the player wants, by whichever key, click or typed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Pick(Cell),
    /// A pick with the left button, which a mode or a setting may give another meaning.
    Click(Cell),
    Pair(Cell, Cell),
    Mark(Cell),
    /// A long press, which does what a click does not.
    Hold(Cell),
    Chord(Cell),
    /// A right click on an open cell has ended, and no chord came of it.
    MarkedNothing(Cell),
    /// Switches whether a click marks.
    MarkMode,
    Hint,
    HintBack,
    Shuffle,
    Undo,
    Redo,
    Rewind,
    Odds,
    NextStage,
    /// An item of a battle. An attack goes to this seat.
    Use(BattleItem, usize),
}

impl Intent {
    pub(crate) fn of(action: Action, cursor: Cell) -> Option<Self> {
        Some(match action {
            Action::Pick => Self::Pick(cursor),
            Action::Mark => Self::Mark(cursor),
            Action::Hint => Self::Hint,
            Action::HintBack => Self::HintBack,
            Action::Shuffle => Self::Shuffle,
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
            Action::Rewind => Self::Rewind,
            Action::Odds => Self::Odds,
            _ => return None,
        })
    }

    /// Whether it asks for help, of which a race has none.
    pub(crate) fn is_aid(self) -> bool {
        self.cells().next().is_none() && !matches!(self, Self::MarkMode | Self::Use(..))
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let cells = match self {
            Self::Pick(cell)
            | Self::Click(cell)
            | Self::Mark(cell)
            | Self::Hold(cell)
            | Self::Chord(cell)
            | Self::MarkedNothing(cell) => Some([cell, cell]),
            Self::Pair(first, second) => Some([first, second]),
            _ => None,
        };
        cells.into_iter().flatten()
    }
}

/// A game's answer to the player.
pub(crate) struct Reply<M> {
    pub refused: bool,
    pub act: Option<Act<M>>,
    pub note: Option<Note>,
    pub cue: Option<Cue>,
    /// A cell to bring the cursor to.
    pub look_at: Option<Cell>,
}

impl<M> Default for Reply<M> {
    fn default() -> Self {
        Self { refused: false, act: None, note: None, cue: None, look_at: None }
    }
}

impl<M> Reply<M> {
    pub(crate) fn act(act: Act<M>) -> Self {
        Self { act: Some(act), ..Self::default() }
    }

    pub(crate) fn play(own: M) -> Self {
        Self::act(Act::Move(own))
    }

    pub(crate) fn widen<N: From<M>>(self) -> Reply<N> {
        let Self { refused, act, note, cue, look_at } = self;
        Reply {
            refused,
            act: act.and_then(|act| act.convert(|own| Some(own.into()))),
            note,
            cue,
            look_at,
        }
    }

    pub(crate) fn refuse(reason: Phrase) -> Self {
        Self::refuse_silently().noting(Tone::Bad, reason)
    }

    /// A refusal that is no alarm, as for a click that came to nothing.
    pub(crate) fn refuse_gently(reason: Phrase) -> Self {
        Self::refuse_silently().noting(Tone::Plain, reason)
    }

    /// With no note of its own, a refusal shows the position's remark, which says why.
    pub(crate) fn refuse_silently() -> Self {
        Self { refused: true, ..Self::default() }
    }

    pub(crate) fn tell(tone: Tone, text: Phrase) -> Self {
        Self::default().noting(tone, text)
    }

    pub(crate) fn noting(self, tone: Tone, text: Phrase) -> Self {
        Self { note: Some(Note { tone, text }), ..self }
    }

    pub(crate) fn cueing(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    pub(crate) fn looking_at(self, cell: Cell) -> Self {
        Self { look_at: Some(cell), ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub tone: Tone,
    pub text: Phrase,
}

/// What a game does by itself: reply, or start a job.
pub(crate) enum Next<M, R> {
    Reply(Reply<M>),
    Work(R),
}

/// What the player is waiting for a job to bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// There is no board yet, so moves queue up.
    Deal,
    /// The last move is being judged, so later ones queue up.
    Judgement,
    Solver,
}
