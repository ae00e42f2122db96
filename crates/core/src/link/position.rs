//! A board as dealers and solvers play it: tiles keep their identity, and moves undo quickly.

use rand::RngExt;

use super::lanes::{Lanes, Wake};
use super::lines::Lines;
use super::{Board, Kind, Pair, Slide};
use crate::seed::Random;
use crate::{Cell, Grid};

/// One tile, wherever it slides. Tiles of a kind have consecutive numbers.
pub(super) type Tile = usize;

/// Two tiles to remove together.
pub(super) type Move = [Tile; 2];

/// What a link query costs, in units of a [`Budget`](crate::Budget).
pub(super) const QUERY_WORK: u64 = 1;

struct Entry {
    kind: Kind,
    cell: Cell,
    /// The highest number of a tile of this kind.
    last_alike: Tile,
    present: bool,
    /// The tiles still present form a ring, in order of number. A removed tile keeps its links, so
    /// that undoing can put it back (Knuth's dancing links).
    previous: Tile,
    next: Tile,
}

/// A place in the round of all tiles, so that on a large board moves are found only as needed.
pub(super) struct Cursor {
    /// Where to go on, or a removed tile before that.
    next: Tile,
    left: usize,
}

impl Cursor {
    pub(super) const DONE: Self = Self { next: 0, left: 0 };
}

pub(super) struct Position {
    lines: Lines,
    lanes: Lanes,
    entries: Vec<Entry>,
    /// The tile that each cell holds, or held last.
    occupants: Grid<Tile>,
    /// Only under a straight shift does the wake tell all that a tile's presence can affect.
    wakes: Option<Grid<Wake>>,
    /// Whether the shift had nothing to move at the start.
    settled: bool,
    played: Vec<Move>,
    /// For each move played, where its slides begin.
    first_slides: Vec<usize>,
    slides: Vec<(Tile, Slide)>,
    /// Work done since [`take_work`](Self::take_work).
    work: u64,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        let mut tiles: Vec<_> = board.placed().map(|(cell, kind)| (kind, cell)).collect();
        tiles.sort_unstable();
        let mut settled = true;
        board.lanes.pack(&mut board.lines.clone(), |_| settled = false);
        let mut position = Self {
            settled,
            lines: board.lines.clone(),
            lanes: board.lanes.clone(),
            entries: Vec::with_capacity(tiles.len()),
            occupants: board.squares().map(|_| 0),
            played: Vec::with_capacity(tiles.len() / 2),
            wakes: board.rules().shift.is_straight().then(|| board.lanes.wakes(board.size())),
            first_slides: Vec::new(),
            slides: Vec::new(),
            work: 4 * board.size().area() as u64,
        };
        for (tile, &(kind, cell)) in tiles.iter().enumerate() {
            let [previous, next] = [tile + tiles.len() - 1, tile + 1].map(|t| t % tiles.len());
            let last_alike = tiles.partition_point(|other| other.0 <= kind) - 1;
            position.entries.push(Entry { kind, cell, last_alike, present: true, previous, next });
            position.occupants[cell] = tile;
        }
        position
    }

    pub(super) fn lines(&self) -> &Lines {
        &self.lines
    }

    /// How many tiles there were at the start.
    pub(super) fn dealt(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn left(&self) -> usize {
        self.dealt() - 2 * self.played.len()
    }

    pub(super) fn kind(&self, tile: Tile) -> Kind {
        self.entries[tile].kind
    }

    pub(super) fn cell(&self, tile: Tile) -> Cell {
        self.entries[tile].cell
    }

    pub(super) fn tile_at(&self, cell: Cell) -> Option<Tile> {
        let tile = *self.occupants.get(cell)?;
        self.entries.get(tile).filter(|entry| entry.present && entry.cell == cell).and(Some(tile))
    }

    /// The tiles that are left, once around the ring from `start`.
    pub(super) fn tiles_from(&self, start: Tile) -> impl Iterator<Item = Tile> + Clone {
        let first = (start..self.dealt()).chain(0..start).find(|&tile| self.entries[tile].present);
        std::iter::successors(first, |&tile| Some(self.entries[tile].next)).take(self.left())
    }

    /// The other tiles of this one's kind that are left.
    pub(super) fn mates(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let walk = move |step: fn(&Entry, Tile) -> Option<Tile>| {
            std::iter::successors(Some(tile), move |&at| step(&self.entries[at], at))
                .skip(1)
                .take_while(move |&other| self.kind(other) == self.kind(tile))
        };
        walk(|entry, at| (entry.next > at).then_some(entry.next))
            .chain(walk(|entry, at| (entry.previous < at).then_some(entry.previous)))
    }

    /// Whether a path joins two tiles, whatever their kinds.
    pub(super) fn joins(&self, [a, b]: Move) -> bool {
        self.lines.link(self.cell(a), self.cell(b))
    }

    /// The legal move that `pair` names.
    pub(super) fn move_of(&self, pair: Pair) -> Option<Move> {
        let [a, b] = [self.tile_at(pair.0)?, self.tile_at(pair.1)?];
        (a != b && self.kind(a) == self.kind(b) && self.joins([a, b])).then_some([a, b])
    }

    /// Whether a move takes tiles that no other rests on, so that it does nothing but open paths.
    pub(super) fn is_quiet(&self, tiles: Move) -> bool {
        let [a, b] = tiles.map(|tile| self.cell(tile));
        // On a board that is yet to settle, any move makes tiles slide.
        (self.settled || !self.played.is_empty())
            && self.wakes.as_ref().is_some_and(|wakes| {
                wakes[a].is_clear(&self.lines, a, b) && wakes[b].is_clear(&self.lines, b, a)
            })
    }

    /// Whether a legal move cannot spoil a winnable position: it quietly takes a kind's last pair.
    pub(super) fn is_safe(&self, tiles: Move) -> bool {
        self.is_quiet(tiles) && self.mates(tiles[0]).nth(1).is_none()
    }

    /// The moves played so far.
    pub(super) fn line(&self) -> &[Move] {
        &self.played
    }

    /// The pairs played so far, each where its tiles were at the time.
    pub(super) fn pairs_played(&self) -> impl Iterator<Item = Pair> {
        self.played.iter().map(|&[a, b]| Pair::ordered(self.cell(a), self.cell(b)))
    }

    /// Begins a round of the legal moves at a random tile.
    pub(super) fn cursor(&self, random: &mut Random) -> Cursor {
        Cursor { next: random.random_range(0..self.dealt().max(1)), left: self.left() }
    }

    /// Adds the next batch of a round's moves to `moves`, which may be none. On a board of the
    /// usual size one batch is all. `None` once the round is over.
    pub(super) fn find_moves(&mut self, cursor: &mut Cursor, moves: &mut Vec<Move>) -> Option<()> {
        const BATCH_STEPS: u64 = 400;
        if cursor.left == 0 {
            return None;
        }
        let (mut steps, mut queries) = (0, 0);
        let (mut a, mut left) = (self.tiles_from(cursor.next).next()?, cursor.left);
        while left > 0 && steps < BATCH_STEPS {
            let tile = &self.entries[a];
            let enclosed = self.lines.encloses(tile.cell);
            let mut b = tile.next;
            while a < b && b <= tile.last_alike {
                let mate = &self.entries[b];
                // Most tiles of a crowded board are enclosed, and need no query.
                let shut_in = enclosed | self.lines.encloses(mate.cell);
                if !shut_in | touch(tile.cell, mate.cell) {
                    queries += 1;
                    if self.lines.link(tile.cell, mate.cell) {
                        moves.push([a, b]);
                    }
                }
                (b, steps) = (mate.next, steps + 1);
            }
            (a, left, steps) = (tile.next, left - 1, steps + 1);
        }
        *cursor = Cursor { next: a, left };
        self.work += steps / 4 + queries * QUERY_WORK;
        Some(())
    }

    /// Removes two tiles, whatever their kinds, and shifts the rest.
    pub(super) fn play(&mut self, tiles: Move) {
        let slides_before = self.slides.len();
        self.played.push(tiles);
        self.first_slides.push(slides_before);
        for tile in tiles {
            let Entry { cell, previous, next, .. } = self.entries[tile];
            self.entries[tile].present = false;
            self.entries[previous].next = next;
            self.entries[next].previous = previous;
            self.lines.toggle(cell);
        }
        self.lanes.pack(&mut self.lines, |slide| {
            let tile = self.occupants[slide.from];
            self.entries[tile].cell = slide.to;
            self.occupants[slide.to] = tile;
            self.slides.push((tile, slide));
        });
        self.work += (6 + self.lanes.len() / 6 + self.slides.len() - slides_before) as u64;
    }

    /// What the last move made slide.
    pub(super) fn last_slides(&self) -> &[(Tile, Slide)] {
        &self.slides[self.first_slides.last().copied().unwrap_or(0)..]
    }

    /// Takes back the last move, and says which it was.
    pub(super) fn undo(&mut self) -> Option<Move> {
        let ([a, b], slides_before) = (self.played.pop()?, self.first_slides.pop()?);
        for (tile, Slide { from, to }) in self.slides.drain(slides_before..).rev() {
            self.entries[tile].cell = from;
            self.occupants[from] = tile;
            self.lines.toggle(from);
            self.lines.toggle(to);
        }
        for tile in [b, a] {
            let Entry { cell, previous, next, .. } = self.entries[tile];
            self.entries[tile].present = true;
            self.entries[previous].next = tile;
            self.entries[next].previous = tile;
            self.occupants[cell] = tile;
            self.lines.toggle(cell);
        }
        Some([a, b])
    }

    /// Lets two tiles trade places.
    pub(super) fn swap(&mut self, a: Tile, b: Tile) {
        for (tile, cell) in [(a, self.cell(b)), (b, self.cell(a))] {
            self.entries[tile].cell = cell;
            self.occupants[cell] = tile;
        }
    }

    /// The work done since the last call, in units of a [`Budget`](crate::Budget).
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }
}

pub(super) fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}
