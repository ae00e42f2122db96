//! The board in words, for a player who listens: a part of it, or what has changed.

use lianlian_core::{Cell, Grid};

use super::board::Content;
use super::{Board, Body, Face, Mark, View};
use crate::api::icon::Icon;
use crate::api::look::Look;
use crate::say;
use crate::text::Phrase;

/// Tells what each move did. It remembers the board and the figures that it last saw.
pub struct Narrator {
    most_cells: usize,
    title: String,
    faces: Option<Grid<(Content, bool)>>,
    figures: Vec<(String, String)>,
    items: Option<String>,
}

impl Narrator {
    /// Where more cells than `most_cells` change at once, it only counts them.
    pub fn new(most_cells: usize) -> Self {
        Self { most_cells, title: String::new(), faces: None, figures: Vec::new(), items: None }
    }

    /// What has changed since the last call, but for the clock. Of another board it gives the size.
    pub fn changes(&mut self, view: &View, look: &Look) -> Option<String> {
        let Body::Board(board) = &view.body else { return None };
        let seen =
            |cell| (board.square(cell).content(), board.square(cell).mark == Some(Mark::Selected));
        let faces = Grid::from_fn(board.size, seen);
        let is_same_game = std::mem::replace(&mut self.title, view.title.clone()) == view.title;
        let before =
            self.faces.replace(faces.clone()).filter(|it| is_same_game && it.size() == board.size);
        let (rows, columns) = (board.size.height(), board.size.width());
        let mut said = match before {
            Some(before) => self.of_cells(&before, &faces, look),
            None => {
                self.figures.clear();
                vec![say!(
                    "join.valued",
                    label = &view.title,
                    value = say!("reader.board", rows, columns)
                )]
            }
        };
        let figures =
            view.status.iter().filter(|it| it.icon != Icon::Clock && it.icon != Icon::Combo);
        let figures = Vec::from_iter(figures.map(|it| (it.label.clone(), it.value.clone())));
        let changed = figures.iter().filter(|figure| !self.figures.contains(figure));
        said.extend(changed.map(|(label, value)| say!("join.valued", label, value)));
        self.figures = figures;
        if std::mem::replace(&mut self.items, view.items.clone()) != view.items {
            said.extend(view.items.as_ref().map(Phrase::from));
        }
        sentences(said).map(|said| said.in_language(look.language))
    }

    /// Where the special tiles and gifts of `board` are, if it has any.
    pub fn specials(board: &Board, look: &Look) -> Option<String> {
        let all = board.size.cells().map(|cell| (cell, board.square(cell).content()));
        let special =
            all.filter(|(_, content)| content.special.is_some() || content.has_gift).collect();
        sentences(grouped(special, look)).map(|said| said.in_language(look.language))
    }

    fn of_cells(
        &self,
        before: &Grid<(Content, bool)>,
        now: &Grid<(Content, bool)>,
        look: &Look,
    ) -> Vec<Phrase> {
        let count = |board: &Grid<(Content, bool)>, face| {
            board.iter().filter(|it| it.1.0.face == face).count()
        };
        let changed = now.iter().filter(|&(cell, now)| now.0 != before[cell].0);
        let changed = Vec::from_iter(changed.map(|(cell, now)| (cell, now.0)));
        let mut was = changed
            .iter()
            .map(|&(cell, _)| before[cell].0.face)
            .filter(|face| matches!(face, Face::Tile(_)));
        // Fog takes faces away too, and hides which were linked.
        let is_clear = before.iter().chain(now.iter()).all(|(_, seen)| !seen.0.is_fogged);
        let linked = was.find(|&face| is_clear && count(now, face) < count(before, face));
        let mut said =
            Vec::from_iter(linked.map(|tile| say!("reader.linked", tile = tile.spoken(look))));
        if changed.len() > self.most_cells {
            said.push(say!("reader.many-changed", count = changed.len()));
            return said;
        }
        said.extend(grouped(changed, look));
        let picked = now
            .iter()
            .filter(|&(cell, now)| now.1 && !before[cell].1 && matches!(now.0.face, Face::Tile(_)));
        said.extend(
            picked
                .map(|(cell, now)| at(now.0.spoken(look).comma(say!("reader.selected")), &[cell])),
        );
        said
    }
}

/// Where each content is.
fn grouped(cells: Vec<(Cell, Content)>, look: &Look) -> Vec<Phrase> {
    let mut groups = Vec::<(Content, Vec<Cell>)>::new();
    for (cell, content) in cells {
        match groups.iter_mut().find(|group| group.0 == content) {
            Some(group) => group.1.push(cell),
            None => groups.push((content, vec![cell])),
        }
    }
    groups.into_iter().map(|(content, cells)| at(content.spoken(look), &cells)).collect()
}

/// What is at `cells`.
fn at(what: Phrase, cells: &[Cell]) -> Phrase {
    let cells = Phrase::unabridged(Vec::from_iter(cells.iter().map(Cell::to_string)).join("; "));
    say!("reader.at", what, cells)
}

fn sentences(parts: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    parts.into_iter().map(|words| say!("reader.sentence", words)).reduce(Phrase::then)
}

/// What line mode can be asked to read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reading {
    /// A cell and its neighbours.
    Look(Cell),
    /// The row of this cell.
    Row(Cell),
    /// The other tiles of this one's kind.
    Find(Cell),
}

impl Reading {
    pub(crate) fn of(self, board: &Board, look: &Look) -> Result<Phrase, Phrase> {
        let (Self::Look(cell) | Self::Row(cell) | Self::Find(cell)) = self;
        let (size, face) = (board.size, |cell| board.square(cell).face);
        if !size.contains(cell) {
            return Err(say!("play.off-board", cell, rows = size.height(), columns = size.width()));
        }
        let spoken = |cell| board.square(cell).content().spoken(look);
        let told = match self {
            Self::Look(_) => {
                let cells = [cell].into_iter().chain(size.neighbours(cell));
                sentences(cells.map(|cell| at(spoken(cell), &[cell])))
            }
            Self::Row(_) => {
                let heading = if board.reads_backwards {
                    say!("reader.row-backwards")
                } else {
                    say!("reader.row")
                };
                let faces = board.columns().map(|col| spoken(Cell::new(cell.row, col)));
                sentences(
                    faces
                        .reduce(Phrase::comma)
                        .map(|faces| heading.with("row", cell.numbers()[0]).with("faces", faces)),
                )
            }
            Self::Find(_) if board.square(cell).is_fogged => {
                return Err(say!("battle.in-fog", cell));
            }
            Self::Find(_) if !matches!(face(cell), Face::Tile(_)) => {
                return Err(say!("link.no-tile", cell));
            }
            Self::Find(_) => {
                let others = size.cells().filter(|&it| it != cell && face(it) == face(cell));
                sentences(grouped(
                    others.map(|it| (it, board.square(it).content())).collect(),
                    look,
                ))
            }
        };
        Ok(told.unwrap_or("".into()))
    }
}
