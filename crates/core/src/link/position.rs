//! A board as dealers and solvers play it: tiles keep their identity, and moves undo quickly.

use std::ops::Range;
use std::sync::Arc;

use super::lanes::{Lane, LaneEvent, Lanes};
use super::lines::Lines;
use super::obstacles::{Obstacle, Obstacles};
use super::spot::{Spot, Table};
use super::tile_set::{Tile, TileSet};
use super::{Board, Kind, Pair};
use crate::Size;

/// Two tiles to remove together.
pub(super) type Move = [Tile; 2];

/// What a link query costs, in units of a [`Budget`](crate::Budget).
pub(super) const QUERY_WORK: u64 = 2;

/// What specials add to the cost of a move.
const OBSTACLE_WORK: u64 = 6;

/// A tile's move in one pass of a shift.
pub(super) struct Slid {
    pub tile: Tile,
    pub from: Spot,
    pub to: Spot,
}

/// The tiles of a board, and the line of moves that has been played on it.
pub(super) struct Position {
    size: Size,
    lines: Lines,
    /// They run through crates, which cut them only while they stand.
    lanes: Arc<Lanes>,
    obstacles: Option<Box<Obstacles>>,
    present: TileSet,
    /// For each tile, its kind and the numbers of all tiles of that kind.
    kinds: Vec<(Kind, Range<Tile>)>,
    /// For the first tile of each kind, how many of the kind are left.
    counts: Vec<u16>,
    /// Where each tile is, or was when it was removed.
    spots: Vec<Spot>,
    /// The tile that each spot holds or held last, or else a number past the last.
    occupants: Table<u16>,
    /// Whether the shift had nothing to move at the start.
    settled: bool,
    /// The moves so far, the slides that they caused, and the spots that they opened or blocked.
    played: Vec<Move>,
    slides: Vec<Slid>,
    toggles: Vec<Spot>,
    /// For each move, where its slides and its toggles begin.
    starts: Vec<(usize, usize)>,
    /// Work done since [`take_work`](Self::take_work).
    work: u64,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        let mut tiles: Vec<_> = board.placed().map(|(cell, kind)| (kind, Spot::of(cell))).collect();
        tiles.sort_unstable();
        let dealt = tiles.len();
        let mut settled = true;
        board.lanes.pack(&mut board.lines.clone(), |_| settled = false);
        let mut position = Self {
            size: board.size(),
            lines: board.lines.clone(),
            lanes: Arc::clone(&board.lanes),
            obstacles: None,
            present: TileSet::new(dealt),
            kinds: Vec::with_capacity(tiles.len()),
            counts: vec![0; dealt],
            spots: Vec::with_capacity(tiles.len()),
            occupants: Table::new(dealt as u16),
            settled,
            played: Vec::with_capacity(tiles.len() / 2),
            slides: Vec::new(),
            toggles: Vec::new(),
            starts: Vec::with_capacity(tiles.len() / 2),
            work: 4 * board.size().area() as u64,
        };
        for group in tiles.chunk_by(|a, b| a.0 == b.0) {
            let alike = position.dealt()..position.dealt() + group.len();
            for (tile, &(kind, spot)) in alike.clone().zip(group) {
                position.kinds.push((kind, alike.clone()));
                position.spots.push(spot);
                position.lay(tile);
            }
        }
        let specials = board.specials();
        if !specials.is_empty() {
            let squares = board.squares_without(&specials);
            position.lanes = Arc::new(Lanes::new(&squares, board.rules().shift));
            let axis = position.lanes.only_axis();
            let obstacles = Obstacles::new(&specials, dealt, axis, |spot| position.occupant(spot));
            position.obstacles = Some(Box::new(obstacles));
        }
        position
    }

    /// The specials, if the board had any.
    pub(super) fn obstacles(&self) -> Option<&Obstacles> {
        self.obstacles.as_deref()
    }

    /// Whether a tile is neither frozen nor locked.
    #[inline]
    pub(super) fn is_free(&self, tile: Tile) -> bool {
        self.obstacles().is_none_or(|it| !it.is_frozen(tile) && !it.is_locked(tile))
    }

    /// The bombs that are left and could run out, each with its fuse, the shortest first.
    pub(super) fn bombs(&self) -> impl Iterator<Item = (Tile, usize)> {
        let bombs = self.obstacles().map_or(&[][..], Obstacles::bombs).iter();
        let left = bombs.filter(|&&(tile, _)| self.present.contains(tile));
        left.map(|&(tile, last)| (tile, last.saturating_sub(self.played.len())))
    }

    pub(super) fn shortest_fuse(&self) -> Option<usize> {
        self.bombs().next().map(|(_, fuse)| fuse)
    }

    /// Whether a move would let a fuse run out.
    #[inline]
    pub(super) fn burns_out(&self, tiles: Move) -> bool {
        self.obstacles.is_some()
            && self
                .bombs()
                .find(|(bomb, _)| !tiles.contains(bomb))
                .is_some_and(|(_, fuse)| fuse <= 1)
    }

    /// Whether a move would break a crate.
    pub(super) fn breaks_crate(&self, tiles: Move) -> bool {
        let Some(crates) = self.obstacles().and_then(Obstacles::crates) else { return false };
        let beside = tiles.map(|tile| self.spot(tile).neighbours());
        beside.as_flattened().iter().any(|&spot| crates.is_blocked(spot))
    }

    /// The obstacles that the last move cleared.
    pub(super) fn last_cleared(&self) -> impl Iterator<Item = Obstacle> {
        self.obstacles().into_iter().flat_map(|it| it.last_cleared(self.played.len()))
    }

    /// Whether the last move let tiles through a crate, and so perhaps into spots that were open.
    #[inline]
    pub(super) fn slid_through_crate(&self) -> bool {
        self.obstacles.is_some()
            && !self.last_slides().is_empty()
            && self.last_cleared().any(|obstacle| matches!(obstacle, Obstacle::Crate(_)))
    }

    pub(super) fn lanes(&self) -> &Lanes {
        &self.lanes
    }

    /// Which spots are blocked now.
    pub(super) fn lines(&self) -> &Lines {
        &self.lines
    }

    /// How many tiles there were at the start.
    pub(super) fn dealt(&self) -> Tile {
        self.spots.len()
    }

    /// How many tiles are left.
    pub(super) fn left(&self) -> usize {
        self.spots.len() - 2 * self.played.len()
    }

    /// The tiles that are left, as a set.
    pub(super) fn present(&self) -> &TileSet {
        &self.present
    }

    /// The tiles that are left.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        self.present.within(0..self.dealt())
    }

    pub(super) fn kind(&self, tile: Tile) -> Kind {
        self.kinds[tile].0
    }

    /// The numbers of all the tiles that were dealt of this one's kind.
    pub(super) fn alike(&self, tile: Tile) -> Range<Tile> {
        self.kinds[tile].1.clone()
    }

    /// The other tiles of this one's kind that are left.
    pub(super) fn mates(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        self.present.within(self.alike(tile)).filter(move |&mate| mate != tile)
    }

    /// If a kind has four tiles left, the two besides these. Pairing either two forces the other.
    pub(super) fn other_two(&self, [a, b]: Move) -> Option<Move> {
        let mut others = self.mates(a).filter(|&mate| mate != b);
        let two = [others.next()?, others.next()?];
        others.next().is_none().then_some(two)
    }

    /// The tiles behind one that is left, in its lane of the shift's first pass.
    pub(super) fn behind(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let spot = self.spot(tile);
        let lane = (self.lanes.passes() > 0).then(|| self.lanes.holding(0, spot));
        let spots = lane.into_iter().flat_map(move |lane| lane.loaded_spots(&self.lines, spot));
        spots.map(|spot| self.occupant(spot))
    }

    pub(super) fn spot(&self, tile: Tile) -> Spot {
        self.spots[tile]
    }

    /// The tile at a blocked spot. For a wall or the outside, [`dealt`](Self::dealt).
    pub(super) fn occupant(&self, spot: Spot) -> Tile {
        self.occupants[spot].into()
    }

    /// Whether a path joins two tiles, whatever their kinds.
    pub(super) fn joins(&self, [a, b]: Move) -> bool {
        self.lines.link(self.spot(a), self.spot(b))
    }

    /// Whether two like tiles can be removed, unless a fuse has run out.
    pub(super) fn allows(&self, [a, b]: Move) -> bool {
        self.joins([a, b]) && self.is_free(a) && self.is_free(b)
    }

    /// The legal move that `pair` names.
    pub(super) fn move_of(&self, pair: Pair) -> Option<Move> {
        let tile_at = |cell| {
            let spot = self.size.contains(cell).then(|| Spot::of(cell))?;
            let tile = self.occupant(spot);
            (self.lines.is_blocked(spot) && self.present.contains(tile)).then_some(tile)
        };
        let [a, b] = [tile_at(pair.0)?, tile_at(pair.1)?];
        let is_pair = a != b && self.kind(a) == self.kind(b);
        (is_pair && self.allows([a, b]) && self.shortest_fuse() != Some(0)).then_some([a, b])
    }

    /// Whether a solution that makes this move later could as well make it now. No other tile rests
    /// on its two, so it does nothing but open paths.
    #[inline]
    pub(super) fn is_quiet(&self, [a, b]: Move) -> bool {
        // On a board that is yet to settle, any move makes tiles slide.
        self.lanes.bear_nothing(&self.lines, self.spot(a), self.spot(b))
            && self.is_settled()
            && self.obstacles().is_none_or(|obstacles| self.need_not_wait(obstacles, [a, b]))
    }

    /// Whether the specials give no reason to put off a move.
    #[inline(never)]
    fn need_not_wait(&self, obstacles: &Obstacles, tiles: Move) -> bool {
        // Where tiles slide, these two may later lie beside other ice and crates than now.
        let may_clear = |&tile: &Tile| obstacles.is_near_breakable(self.spot(tile));
        // A move that comes sooner delays those that it passes. If it takes the most urgent bomb,
        // they all still come before any fuse ends.
        let shortest = self.shortest_fuse();
        let mut urgent = self.bombs().take_while(|&(_, fuse)| Some(fuse) == shortest);
        (self.lanes.passes() == 0 || !tiles.iter().any(may_clear))
            && (shortest.is_none() || urgent.any(|(bomb, _)| tiles.contains(&bomb)))
    }

    /// Whether a legal move cannot spoil a winnable position: it quietly takes a kind's last pair.
    #[inline]
    pub(super) fn is_safe(&self, tiles: Move) -> bool {
        self.counts[self.alike(tiles[0]).start] == 2 && self.is_quiet(tiles)
    }

    /// Whether the last move is sure to have blocked no spot that was open.
    pub(super) fn only_opens(&self) -> bool {
        self.lanes.passes() < 2 && self.was_settled() && !self.slid_through_crate()
    }

    /// Whether the tiles lie as a shift has left them, or would leave them.
    pub(super) fn is_settled(&self) -> bool {
        self.settled || !self.played.is_empty()
    }

    /// Whether they did before the last move.
    pub(super) fn was_settled(&self) -> bool {
        self.settled || self.played.len() > 1
    }

    /// The moves played so far.
    pub(super) fn line(&self) -> &[Move] {
        &self.played
    }

    /// The pairs played so far, each where its tiles were at the time.
    pub(super) fn pairs_played(&self) -> impl Iterator<Item = Pair> {
        let cell = |tile| self.spot(tile).cell();
        self.played.iter().map(move |&[a, b]| Pair::ordered(cell(a), cell(b)))
    }

    /// Removes two tiles, whatever their kinds, and shifts the rest.
    pub(super) fn play(&mut self, tiles: Move) {
        let previous = self.starts.last().map(|&(_, toggles)| toggles);
        let current = self.toggles.len();
        self.played.push(tiles);
        self.starts.push((self.slides.len(), current));
        for tile in tiles {
            self.present.remove(tile);
            self.counts[self.kinds[tile].1.start] -= 1;
            self.lines.toggle(self.spots[tile]);
            self.toggles.push(self.spots[tile]);
        }
        if self.obstacles.is_some() {
            self.clear_obstacles(tiles);
        }
        let Self { lines, lanes, obstacles, spots, occupants, slides, toggles, .. } = self;
        let mut record = |toggles: &mut Vec<Spot>, step| match step {
            LaneEvent::Slide { from, to } => {
                let tile = usize::from(occupants[from]);
                (spots[tile], occupants[to]) = (to, tile as u16);
                slides.push(Slid { tile, from, to });
            }
            LaneEvent::Toggle(spot) => toggles.push(spot),
        };
        let crates = obstacles.as_deref().and_then(Obstacles::crates);
        let mut pack = |lane: &Lane, toggles: &mut Vec<Spot>| match crates {
            None => lane.pack(lines, |step| record(toggles, step)),
            Some(crates) => lane.pack_among(crates, lines, &mut |step| record(toggles, step)),
        };
        if let Some(previous) = previous {
            // A lane has no gap to close unless it has changed since it last packed. Before the
            // first of two passes, that may have been in the second pass of the move before.
            for pass in 0..lanes.passes() {
                let since = if pass + 1 < lanes.passes() { previous } else { current };
                for index in since..toggles.len() {
                    pack(lanes.holding(pass, toggles[index]), toggles);
                }
            }
        } else {
            lanes.all().iter().for_each(|lane| pack(lane, toggles));
        }
        self.work += (4 * (self.toggles.len() - current) + self.last_slides().len()) as u64;
    }

    /// Thaws, breaks and unlocks what gives way now that `tiles` are gone.
    #[inline(never)]
    fn clear_obstacles(&mut self, tiles: Move) {
        let Some(obstacles) = &mut self.obstacles else { return };
        for spot in tiles.map(|tile| self.spots[tile].neighbours()).into_iter().flatten() {
            if self.lines.is_blocked(spot)
                && obstacles.strike(spot, self.occupants[spot].into(), self.played.len())
            {
                self.lines.toggle(spot);
                self.toggles.push(spot);
            }
        }
        obstacles.unlock(&self.present, &self.spots, self.played.len());
        self.work += OBSTACLE_WORK;
    }

    /// What the last move made slide.
    pub(super) fn last_slides(&self) -> &[Slid] {
        &self.slides[self.starts.last().map_or(0, |start| start.0)..]
    }

    /// Names the tiles that the last move took, slid or freed, and one end of each path that it opened.
    pub(super) fn each_affected(&self, mut name: impl FnMut(Tile)) {
        let (Some(&tiles), Some(&(_, toggles))) = (self.played.last(), self.starts.last()) else {
            return;
        };
        tiles.into_iter().for_each(&mut name);
        self.last_slides().iter().for_each(|slid| name(slid.tile));
        if let Some(obstacles) = self.obstacles() {
            for obstacle in obstacles.last_cleared(self.played.len()) {
                if let Obstacle::Ice(tile) | Obstacle::Lock(tile) = obstacle {
                    name(tile);
                }
            }
        }
        for &spot in self.toggles[toggles..].iter().filter(|&&spot| !self.lines.is_blocked(spot)) {
            self.lines.each_end_through(spot, |end| name(self.occupant(end)));
        }
    }

    /// Takes back the last move, and says which it was.
    pub(super) fn undo(&mut self) -> Option<Move> {
        let (tiles, (slides, toggles)) = (self.played.pop()?, self.starts.pop()?);
        self.toggles.drain(toggles..).for_each(|spot| self.lines.toggle(spot));
        for Slid { tile, from, .. } in self.slides.drain(slides..).rev() {
            (self.spots[tile], self.occupants[from]) = (from, tile as u16);
        }
        tiles.into_iter().for_each(|tile| self.lay(tile));
        if let Some(obstacles) = &mut self.obstacles {
            while let Some(obstacle) = obstacles.put_back(self.played.len() + 1) {
                if let Obstacle::Crate(spot) = obstacle {
                    self.occupants[spot] = self.spots.len() as u16;
                }
            }
        }
        Some(tiles)
    }

    /// Counts a tile as present, at its spot.
    fn lay(&mut self, tile: Tile) {
        self.present.insert(tile);
        self.counts[self.kinds[tile].1.start] += 1;
        self.occupants[self.spots[tile]] = tile as u16;
    }

    /// Lets two tiles trade places. Neither may have a special.
    pub(super) fn swap(&mut self, a: Tile, b: Tile) {
        self.spots.swap(a, b);
        for tile in [a, b] {
            self.occupants[self.spots[tile]] = tile as u16;
        }
    }

    /// The work done since the last call, in units of a [`Budget`](crate::Budget).
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }
}
