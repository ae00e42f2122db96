//! A board as dealers and solvers play it: tiles keep their identity, and moves undo quickly.

use rand::{Rng, RngExt};

use super::lanes::Lanes;
use super::lines::Lines;
use super::{Board, Kind, Pair, Slide};
use crate::seed::Random;
use crate::{Cell, Grid, Seed};

/// One tile, wherever it slides. Tiles of a kind have consecutive numbers.
pub(super) type Tile = usize;

/// Two tiles to remove together.
pub(super) type Move = [Tile; 2];

/// What a link query costs, in units of a [`Budget`](crate::Budget).
pub(super) const QUERY_WORK: u64 = 1;

#[derive(Clone)]
struct Entry {
    kind: Kind,
    /// A random number that stands for the kind in fingerprints.
    key: u64,
    cell: Cell,
    present: bool,
    /// The tiles still present form a ring, in order of number. A removed tile keeps its links, so
    /// that undoing can put it back (Knuth's dancing links).
    previous: Tile,
    next: Tile,
}

#[derive(Clone)]
struct Played {
    tiles: Move,
    fingerprint: u128,
    slides_before: usize,
}

/// A place in the round of all like pairs, so that moves are found only as they are needed.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    first: Tile,
    at: Option<Move>,
}

#[derive(Clone)]
pub(super) struct Position {
    lines: Lines,
    lanes: Lanes,
    entries: Vec<Entry>,
    /// The tile that each cell holds, or held last.
    occupants: Grid<Tile>,
    cell_keys: Grid<u64>,
    fingerprint: u128,
    played: Vec<Played>,
    slides: Vec<Slide>,
    /// Work done since [`take_work`](Self::take_work).
    work: u64,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        let mut random = Seed::new("fingerprints").random();
        let mut tiles: Vec<_> = board.placed().map(|(cell, kind)| (kind, cell)).collect();
        tiles.sort_unstable();
        let mut position = Self {
            lines: board.lines.clone(),
            lanes: board.lanes.clone(),
            entries: Vec::with_capacity(tiles.len()),
            occupants: board.squares().map(|_| 0),
            cell_keys: board.squares().map(|_| random.next_u64()),
            fingerprint: 0,
            played: Vec::with_capacity(tiles.len() / 2),
            slides: Vec::new(),
            work: 4 * board.size().area() as u64,
        };
        for alike in tiles.chunk_by(|a, b| a.0 == b.0) {
            let key = random.next_u64();
            for &(kind, cell) in alike {
                let tile = position.entries.len();
                let [previous, next] = [tile + tiles.len() - 1, tile + 1].map(|t| t % tiles.len());
                position.entries.push(Entry { kind, key, cell, present: true, previous, next });
                position.occupants[cell] = tile;
                position.fingerprint ^= mark(key, position.cell_keys[cell]);
            }
        }
        position
    }

    pub(super) fn lines(&self) -> &Lines {
        &self.lines
    }

    /// 128 bits that tell this position from the others of its game, with odds of a mix-up far
    /// below those of a hardware fault.
    pub(super) fn fingerprint(&self) -> u128 {
        self.fingerprint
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

    /// The pairs played so far, each where its tiles were at the time.
    pub(super) fn pairs_played(&self) -> impl Iterator<Item = Pair> {
        self.played
            .iter()
            .map(|&Played { tiles: [a, b], .. }| Pair::ordered(self.cell(a), self.cell(b)))
    }

    /// Begins a round of the legal moves at a random tile.
    pub(super) fn cursor(&self, random: &mut Random) -> Cursor {
        let start = random.random_range(0..self.dealt().max(1) as u32) as Tile;
        let first = self.tiles_from(start).next();
        Cursor { first: first.unwrap_or(0), at: first.map(|tile| [tile, tile]) }
    }

    /// The next legal move of a round that was begun in this position.
    pub(super) fn next_move(&mut self, cursor: &mut Cursor) -> Option<Move> {
        let [mut a, mut b] = cursor.at.take()?;
        loop {
            let next = self.entries[b].next;
            if next > b && self.kind(next) == self.kind(a) {
                b = next;
                self.work += QUERY_WORK;
                if self.joins([a, b]) {
                    cursor.at = Some([a, b]);
                    return Some([a, b]);
                }
            } else {
                a = self.entries[a].next;
                b = a;
                self.work += 1;
                if a == cursor.first {
                    return None;
                }
            }
        }
    }

    /// Removes two tiles, whatever their kinds, and shifts the rest.
    pub(super) fn play(&mut self, tiles: Move) {
        let slides_before = self.slides.len();
        self.played.push(Played { tiles, fingerprint: self.fingerprint, slides_before });
        for tile in tiles {
            let Entry { key, cell, previous, next, .. } = self.entries[tile];
            self.entries[tile].present = false;
            self.entries[previous].next = next;
            self.entries[next].previous = previous;
            self.lines.toggle(cell);
            self.fingerprint ^= mark(key, self.cell_keys[cell]);
        }
        self.lanes.pack(&mut self.lines, |slide| {
            let tile = self.occupants[slide.from];
            let entry = &mut self.entries[tile];
            entry.cell = slide.to;
            self.occupants[slide.to] = tile;
            self.fingerprint ^= mark(entry.key, self.cell_keys[slide.from])
                ^ mark(entry.key, self.cell_keys[slide.to]);
            self.slides.push(slide);
        });
        self.work += (6 + self.lanes.len() / 6 + self.slides.len() - slides_before) as u64;
    }

    /// Takes back the last move, and says which it was.
    pub(super) fn undo(&mut self) -> Option<Move> {
        let Played { tiles: [a, b], fingerprint, slides_before } = self.played.pop()?;
        self.fingerprint = fingerprint;
        for Slide { from, to } in self.slides.drain(slides_before..).rev() {
            let tile = self.occupants[to];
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

    /// Lets two tiles trade places. Fingerprints mean nothing afterwards.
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

/// What a tile in a cell adds to a fingerprint: Zobrist hashing, with a product for the table.
fn mark(kind_key: u64, cell_key: u64) -> u128 {
    u128::from(kind_key) * u128::from(cell_key)
}
