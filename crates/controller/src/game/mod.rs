//! The seam between the games. A third game implements [`Game`], and touches no frontend.

mod link;
mod mines;
mod progress;

use lianlian_core::{Cell, Size, Watch};
use serde::Serialize;

pub(crate) use self::progress::Progress;
use crate::journal::{Act, Header, Millis, Opening};
use crate::view::{Icon, Route, Square, Surface, Tone};
use crate::{Action, Config, Cue, Phrase};

/// A game in play.
///
/// Input is interpreted apart from being carried out: [`interpret`](Self::interpret) and
/// [`advance`](Self::advance) only propose an [`Act`], and [`apply`](Self::apply) alone changes
/// the game, for play, loading and replay alike.
pub(crate) trait Game {
    /// Carries out `act`, or gives `None` and changes nothing if the rules forbid it.
    fn apply(&mut self, act: &Act, at: Millis) -> Option<Vec<Cue>>;
    fn interpret(&mut self, intent: Intent, at: Millis, config: &Config) -> Reply;
    /// What the game does next by itself, such as answering a hint once it knows the answer.
    fn advance(&mut self, at: Millis, config: &Config) -> Option<Next>;
    fn learn(&mut self, finding: Finding) -> Reply;
    /// What the player is waiting for a job to bring.
    fn wait(&self) -> Option<Wait>;
    fn stop_waiting(&mut self);

    fn standing(&self) -> Standing;
    /// When the clock runs out, time won back included.
    fn time_allowed(&self) -> Option<Millis>;
    fn score(&self) -> u64;
    /// Whether the game's own rules call it assisted, beyond hints and undo.
    fn is_assisted(&self) -> bool;
    fn has_shuffled(&self) -> bool;
    /// This very board, to play again or to share, once it is dealt.
    fn opening(&self) -> Option<Opening>;

    fn size(&self) -> Size;
    fn surface(&self) -> Surface;
    fn first_cursor(&self) -> Cell;
    fn square(&self, cell: Cell) -> Square;
    fn route(&self) -> Option<Route>;
    fn figures(&self, at: Millis) -> Vec<Stat>;
    /// When the figures will next change by themselves.
    fn figures_change(&self, at: Millis) -> Option<Millis>;
    fn offers(&self) -> Vec<Offer>;
    /// What stays true of this position, such as why it is lost.
    fn remark(&self, at: Millis) -> Option<Note>;
    fn report(&self) -> Facts;
}

/// Sets up the game that `header` describes, or says what is wrong with the header.
pub(crate) fn open(header: &Header) -> Result<Box<dyn Game>, Phrase> {
    Ok(match &header.start {
        Opening::Link { rules, board, solution } => {
            Box::new(link::Link::new(header, rules, board, solution.as_deref())?)
        }
        Opening::Mines { rules, layout, first } => {
            Box::new(mines::Mines::new(header, rules, layout.as_ref(), *first)?)
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The clock has not started.
    Ready,
    Playing,
    Stuck,
    Won,
    Lost,
}

impl Standing {
    pub(crate) fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What the player wants, by whichever key, click or typed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Pick(Cell),
    Pair(Cell, Cell),
    Mark(Cell),
    Chord(Cell),
    Hint,
    Shuffle,
    Undo,
    Redo,
    Rewind,
    Odds,
}

impl Intent {
    pub(crate) fn of(action: Action, cursor: Cell) -> Option<Self> {
        Some(match action {
            Action::Pick => Self::Pick(cursor),
            Action::Mark => Self::Mark(cursor),
            Action::Hint => Self::Hint,
            Action::Shuffle => Self::Shuffle,
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
            Action::Rewind => Self::Rewind,
            Action::Odds => Self::Odds,
            _ => return None,
        })
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let cells = match self {
            Self::Pick(cell) | Self::Mark(cell) | Self::Chord(cell) => Some([cell, cell]),
            Self::Pair(first, second) => Some([first, second]),
            _ => None,
        };
        cells.into_iter().flatten()
    }
}

/// A game's answer to the player.
#[derive(Default)]
pub(crate) struct Reply {
    pub refused: bool,
    pub act: Option<Act>,
    pub note: Option<Note>,
    pub cue: Option<Cue>,
    /// A cell to bring the cursor to.
    pub look_at: Option<Cell>,
}

impl Reply {
    pub(crate) fn act(act: Act) -> Self {
        Self { act: Some(act), ..Self::default() }
    }

    pub(crate) fn refuse(reason: Phrase) -> Self {
        Self { refused: true, ..Self::default() }.noting(Tone::Bad, reason)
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

pub(crate) enum Next {
    Reply(Reply),
    Work(Work),
}

pub(crate) type Work = Box<dyn FnOnce(&Watch) -> Finding + Send>;

pub(crate) enum Finding {
    Link(link::Finding),
    Mines(mines::Finding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// There is no board yet, so moves queue up.
    Deal,
    Solver,
}

/// A figure for the status bar.
pub(crate) struct Stat {
    pub icon: Icon,
    pub label: Phrase,
    pub value: Phrase,
    pub tone: Tone,
}

impl Stat {
    pub(crate) fn new(icon: Icon, label: Phrase, value: impl Into<Phrase>) -> Self {
        Self { icon, label, value: value.into(), tone: Tone::Plain }
    }
}

/// An action to put on a button.
pub(crate) struct Offer {
    pub action: Action,
    pub label: Phrase,
    pub icon: Icon,
    pub enabled: bool,
    pub suggested: bool,
    pub active: bool,
}

impl Offer {
    pub(crate) fn new(action: Action) -> Self {
        let label = Phrase::named("button", action.name());
        Self { action, label, icon: action.icon(), enabled: true, suggested: false, active: false }
    }

    pub(crate) fn labelled(action: Action, icon: Icon, label: Phrase) -> Self {
        Self { label, icon, ..Self::new(action) }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn active(self, active: bool) -> Self {
        Self { active, ..self }
    }

    pub(crate) fn suggested(self, suggested: bool) -> Self {
        Self { suggested, ..self }
    }
}

/// A game's own part of line mode's JSON.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Facts {
    pub board: serde_json::Value,
    pub selected: Option<Cell>,
    pub hint: serde_json::Value,
    pub certain: Option<bool>,
}
