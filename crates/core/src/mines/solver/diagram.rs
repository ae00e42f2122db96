//! All the arrangements of mines that fit one part, as paths through a layered graph.
//!
//! Each layer decides how many mines one group holds. Two partial arrangements that leave the same
//! needs on the half-done numbers have the same future, so they meet in one node. That is why the
//! graph stays small while the arrangements grow exponentially.

use std::ops::Range;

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
    pub(super) ways: u8,
}

/// Every path from node 0 to the last node is an arrangement, and every edge is on such a path.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    /// Layer by layer.
    pub(super) edges: Vec<Edge>,
    /// The edges of each group of the part.
    layers: Vec<Range<usize>>,
    pub(super) nodes: usize,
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
        // A number holds a slot in `Needs` from its first group to its last.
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

            // The group may take no more than a number needs, and no less than its other cells
            // can leave to it.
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

            // Sorting brings together the moves that leave the same needs, which share a node.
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
