//! Making the opening of a new game: by dealing, from the date, or from a given board.

use chrono::NaiveDate;
use lianlian_core::link::{self, Difficulty, Kind, Pair, Square};
use lianlian_core::mines::{self, Layout};
use lianlian_core::{Cell, Grid, Seed};

use crate::journal::{self, Opening, Origin};
use crate::rules::{LinkRules, MinesRules, Rules};
use crate::{GameKind, Phrase, TileSet, budgets, say};

impl Opening {
    pub(crate) fn deal(rules: Rules, seed: Seed) -> Result<Self, Phrase> {
        match rules {
            Rules::Link(rules) => Self::deal_link(rules, None, seed),
            Rules::Mines(rules) => Ok(Self::Mines { rules, layout: None, first: None }),
        }
    }

    pub(crate) fn deal_link(
        rules: LinkRules,
        shape: Option<&Grid<Square>>,
        seed: Seed,
    ) -> Result<Self, Phrase> {
        let deal = link::deal(&rules.recipe(shape), seed)?;
        Ok(Self::Link { rules, board: deal.board.squares().clone(), solution: Some(deal.solution) })
    }

    /// The same for everyone on `date`, whatever their config.
    pub(crate) fn daily(game: GameKind, date: NaiveDate) -> Result<Self, Phrase> {
        let seed = Seed::new(&format!("daily {} {date}", game.name()));
        match game {
            GameKind::Link => {
                let rules = LinkRules {
                    width: 14,
                    height: 8,
                    kinds: 28,
                    time_limit: 300,
                    ..LinkRules::default()
                };
                Self::deal_link(rules, None, seed)
            }
            GameKind::Mines => {
                let rules =
                    MinesRules { width: 16, height: 16, mines: 45, ..MinesRules::default() };
                let first = rules.recipe().size.centre();
                let layout = mines::deal(&rules.recipe(), first, seed, &mut budgets::mines_deal())?;
                Ok(Self::Mines { rules, layout: Some(layout), first: Some(first) })
            }
        }
    }

    /// A board taken as written. What only a dealer would use of `rules` is made to describe it.
    pub(crate) fn given_link(
        rules: LinkRules,
        board: Grid<Square>,
        solution: Option<Vec<Pair>>,
    ) -> Self {
        let (width, height) = (board.size().width() as u32, board.size().height() as u32);
        let kinds = kinds(&board).len() as u32;
        let rules =
            LinkRules { width, height, kinds, fill: 1.0, difficulty: Difficulty::Normal, ..rules };
        Self::Link { rules, board, solution }
    }

    /// A layout taken as written, which nobody has promised to be free of guesses.
    pub(crate) fn given_mines(
        win_by_flags: bool,
        time_limit: u32,
        layout: Layout,
        first: Option<Cell>,
    ) -> Self {
        let (width, height) = (layout.size().width() as u32, layout.size().height() as u32);
        let mines = layout.mines() as u32;
        let rules = MinesRules {
            width,
            height,
            mines,
            no_guess: false,
            win_by_flags,
            time_limit,
            ..MinesRules::default()
        };
        Self::Mines { rules, layout: Some(layout), first }
    }

    /// The origin of this opening when it was given, not dealt.
    pub(crate) fn given_origin(&self, title: Option<String>) -> Origin {
        let board = match self {
            Self::Link { board, .. } => journal::to_line(board),
            Self::Mines { layout, first, .. } => journal::to_line(&(layout, first)),
        };
        Origin::Given { title, fingerprint: crc32fast::hash(&board) }
    }
}

/// The kind that each face stands for, or why the board cannot be played.
///
/// Kind n shows face n where it can. A board file's larger numbers take the faces in order.
pub(crate) fn faces(board: &link::Board) -> Result<Vec<Kind>, Phrase> {
    board.check_even()?;
    let kinds = kinds(board.squares());
    match kinds.last() {
        None => Err(say!("error.no-tiles")),
        Some(last) if last.number() as usize <= TileSet::FACES => {
            Ok((1..=last.number()).filter_map(Kind::new).collect())
        }
        Some(_) if kinds.len() <= TileSet::FACES => Ok(kinds),
        Some(_) => Err(say!("error.too-many-faces", kinds = kinds.len(), max = TileSet::FACES)),
    }
}

/// The kinds on a board, in order.
fn kinds(board: &Grid<Square>) -> Vec<Kind> {
    let kind = |(_, square): (_, &Square)| {
        if let &Square::Tile(kind) = square { Some(kind) } else { None }
    };
    let kinds: std::collections::BTreeSet<_> = board.iter().filter_map(kind).collect();
    kinds.into_iter().collect()
}
