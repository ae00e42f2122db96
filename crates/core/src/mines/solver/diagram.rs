//! All the arrangements of mines that fit one part, as paths through a layered graph.
//!
//! Each layer decides how many mines one group holds. Two partial arrangements that leave the same
//! needs on the half-done numbers have the same future, so they meet in one node. That is why the
//! graph stays small while the arrangements grow exponentially.

use std::ops::Range;

use super::count::{Count, risk};
use super::parts::Part;
use super::{Notes, State};
use crate::Budget;

/// What each half-done number still needs, four bits to a number.
type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;

/// Putting `mines` in a layer's group leads from one node to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) mines: u8,
    /// The ways to choose that many of the group's cells.
    ways: u8,
}

/// Every path from node 0 to the last node is an arrangement, and every edge is on such a path.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    edges: Vec<Edge>,
    /// The edges of each group of the part.
    layers: Vec<Range<usize>>,
    nodes: usize,
}

pub(super) enum Failure {
    /// No arrangement fits. The number is among those at fault.
    Impossible(usize),
    TooLarge,
}

impl Diagram {
    /// Draws the diagram of `part`, with at most `room` edges.
    pub(super) fn new(
        notes: &Notes,
        part: &Part,
        room: usize,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let mut cells_left: Vec<u8> =
            part.numbers.iter().map(|&number| notes.unknown_around(number).count() as u8).collect();
        let mut shifts = vec![None; part.numbers.len()];
        let mut used_slots = 0u32;
        let mut edges = Vec::with_capacity(8 * part.groups.len());
        let mut layers = Vec::with_capacity(part.groups.len());
        // The needs at each node of the latest layer, whose first node is `base`.
        let (mut nodes, mut base): (Vec<Needs>, u32) = (vec![0], 0);
        let (mut moves, mut limits) = (Vec::new(), Vec::with_capacity(8));
        for group in &part.groups {
            let size = group.cells.len() as u8;
            let (mut new_needs, mut one_mine): (Needs, Needs) = (0, 0);
            limits.clear();
            for number in group.numbers.iter() {
                if shifts[number].is_none() {
                    let slot = used_slots.trailing_ones();
                    if slot == SLOTS {
                        return Err(Failure::TooLarge);
                    }
                    used_slots |= 1 << slot;
                    shifts[number] = Some(4 * slot);
                    new_needs |= (notes.need(part.numbers[number]) as Needs) << (4 * slot);
                }
                let shift = shifts[number].unwrap_or_default();
                cells_left[number] -= size;
                one_mine |= 1 << shift;
                limits.push((shift, cells_left[number]));
            }
            for &(shift, _) in limits.iter().filter(|&&(_, cells_left)| cells_left == 0) {
                used_slots &= !(1 << (shift / 4));
            }

            for (from, needs) in (base..).zip(nodes.iter().map(|needs| needs + new_needs)) {
                let (mut least, mut most) = (0, size);
                for &(shift, cells_left) in &limits {
                    let need = (needs >> shift) as u8 & 15;
                    (least, most) = (least.max(need.saturating_sub(cells_left)), most.min(need));
                }
                moves.extend(
                    (least..most + 1)
                        .map(|mines| (needs - one_mine * Needs::from(mines), from, mines)),
                );
            }
            if moves.is_empty() {
                return Err(Failure::Impossible(part.numbers[group.numbers[0] as usize]));
            }
            if edges.len() + moves.len() > room || !budget.spend(8 + 6 * moves.len() as u64) {
                return Err(Failure::TooLarge);
            }

            moves.sort_unstable();
            base += nodes.len() as u32;
            nodes.clear();
            layers.push(edges.len()..edges.len() + moves.len());
            for (needs, from, mines) in moves.drain(..) {
                if nodes.last() != Some(&needs) {
                    nodes.push(needs);
                }
                let (to, ways) =
                    (base + nodes.len() as u32 - 1, WAYS[size as usize][mines as usize]);
                edges.push(Edge { from, to, mines, ways });
            }
        }
        Ok(Self { edges, layers, nodes: base as usize + 1 }.without_dead_ends())
    }

    fn without_dead_ends(mut self) -> Self {
        let mut leads_on = vec![false; self.nodes];
        leads_on[self.nodes - 1] = true;
        for edge in self.edges.iter().rev() {
            leads_on[edge.from as usize] |= leads_on[edge.to as usize];
        }
        let mut kept = 0;
        for layer in &mut self.layers {
            let start = kept;
            for index in layer.clone() {
                self.edges[kept] = self.edges[index];
                kept += usize::from(leads_on[self.edges[index].to as usize]);
            }
            *layer = start..kept;
        }
        self.edges.truncate(kept);
        self
    }

    pub(super) fn len(&self) -> usize {
        self.edges.len()
    }

    /// The edges that decide the part's group at `index`.
    pub(super) fn layer(&self, index: usize) -> &[Edge] {
        &self.edges[self.layers[index].clone()]
    }

    /// The cells that are safe, or mines, in every arrangement.
    pub(super) fn proved(&self, part: &Part, state: State) -> impl Iterator<Item = usize> {
        let groups = part.groups.iter().enumerate().filter(move |(index, group)| {
            let mines = if state == State::Mine { group.cells.len() as u8 } else { 0 };
            self.layer(*index).iter().all(|edge| edge.mines == mines)
        });
        groups.flat_map(|(_, group)| group.cells.iter())
    }

    /// Counts the paths to each node by their mines, if that takes at most `room` counts.
    pub(super) fn tally(&self, room: usize, budget: &mut Budget) -> Option<Tally> {
        let mut spans = vec![Span { least: u32::MAX, most: 0, start: 0 }; self.nodes];
        spans[0].least = 0;
        for edge in &self.edges {
            let (from, mines) = (spans[edge.from as usize], u32::from(edge.mines));
            let to = &mut spans[edge.to as usize];
            (to.least, to.most) =
                (to.least.min(from.least + mines), to.most.max(from.most + mines));
        }
        let mut len = 0;
        for span in &mut spans {
            span.start = len;
            len += span.len();
        }
        if len > room || !budget.spend(2 * (len + self.edges.len()) as u64) {
            return None;
        }
        let mut tally = Tally { spans, counts: vec![Count::ZERO; len] };
        tally.counts[0] = Count::ONE;
        for edge in &self.edges {
            for (from, to) in tally.links(edge) {
                let paths = tally.counts[from] * f64::from(edge.ways);
                tally.counts[to] += paths;
            }
        }
        Some(tally)
    }

    /// Writes the risk of each of the part's cells. `outside` holds, for each of the tally's
    /// totals, the ways to lay the other mines on the rest of the board.
    pub(super) fn weigh(&self, part: &Part, tally: &Tally, outside: &[Count], risks: &mut [f64]) {
        // For each count of the tally, the ways to go on from there to a whole layout.
        let mut onward = vec![Count::ZERO; tally.counts.len()];
        onward[tally.counts.len() - outside.len()..].copy_from_slice(outside);
        for (index, group) in part.groups.iter().enumerate().rev() {
            let (mut mined, mut clear) = (Count::ZERO, Count::ZERO);
            for edge in self.layer(index) {
                let mut layouts = Count::ZERO;
                for (from, to) in tally.links(edge) {
                    let ways = onward[to] * f64::from(edge.ways);
                    onward[from] += ways;
                    layouts += tally.counts[from] * ways;
                }
                mined += layouts * f64::from(edge.mines);
                clear += layouts * f64::from(group.cells.len() as u8 - edge.mines);
            }
            let risk = risk(mined, clear);
            group.cells.iter().for_each(|at| risks[at] = risk);
        }
    }
}

/// The mines on the paths to a node range from `least` to `most`. Their counts begin at `start`.
#[derive(Clone, Copy, Debug)]
struct Span {
    least: u32,
    most: u32,
    start: usize,
}

impl Span {
    fn len(self) -> usize {
        (self.most + 1).saturating_sub(self.least) as usize
    }
}

/// For each node of a diagram and each number of mines, how many arrangements lead there.
pub(super) struct Tally {
    spans: Vec<Span>,
    counts: Vec<Count>,
}

impl Tally {
    pub(super) fn len(&self) -> usize {
        self.counts.len()
    }

    /// The fewest mines that the part can hold.
    pub(super) fn least(&self) -> usize {
        self.spans[self.spans.len() - 1].least as usize
    }

    /// The number of arrangements with the fewest mines, with one more, and so on.
    pub(super) fn totals(&self) -> &[Count] {
        &self.counts[self.spans[self.spans.len() - 1].start..]
    }

    /// The places of the counts that `edge` leads from and to.
    fn links(&self, edge: &Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
        let offset = (from.least + u32::from(edge.mines) - to.least) as usize;
        (from.start..from.start + from.len()).zip(to.start + offset..)
    }
}

/// Pascal's triangle.
const WAYS: [[u8; 9]; 9] = {
    let mut ways = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut place = 9;
    while place < 81 {
        let (cells, mines) = (place / 9, place % 9);
        if mines > 0 {
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
        }
        place += 1;
    }
    ways
};
