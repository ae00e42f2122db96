//! Counting the arrangements in a diagram, apart for each number of mines.
//!
//! One sweep forward counts the paths to each node, and one backward counts the ways to go on from
//! it. Their product at an edge is the number of layouts that use it, so two sweeps give the odds
//! of every cell.

use super::count::{Count, risk};
use super::diagram::{Diagram, Edge};
use super::parts::Part;
use crate::Budget;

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
    /// Counts the paths to each node by their mines, if that takes at most `room` counts.
    pub(super) fn new(diagram: &Diagram, room: usize, budget: &mut Budget) -> Option<Self> {
        let mut spans = vec![Span { least: u32::MAX, most: 0, start: 0 }; diagram.nodes];
        spans[0].least = 0;
        for edge in &diagram.edges {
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
        if len > room || !budget.spend(2 * (len + diagram.edges.len()) as u64) {
            return None;
        }
        let mut tally = Self { spans, counts: vec![Count::ZERO; len] };
        tally.counts[0] = Count::ONE;
        for edge in &diagram.edges {
            for (from, to) in tally.links(edge) {
                let paths = tally.counts[from] * f64::from(edge.ways);
                tally.counts[to] += paths;
            }
        }
        Some(tally)
    }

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

    /// Writes the risk of each of the part's cells. `outside` holds, for each of the
    /// totals, the ways to lay the other mines on the rest of the board.
    pub(super) fn weigh(
        &self,
        part: &Part,
        diagram: &Diagram,
        outside: &[Count],
        risks: &mut [f64],
    ) {
        // For each count of the tally, the ways to go on from there to a whole layout.
        let mut onward = vec![Count::ZERO; self.counts.len()];
        onward[self.counts.len() - outside.len()..].copy_from_slice(outside);
        for (index, group) in part.groups.iter().enumerate().rev() {
            let (mut mined, mut clear) = (Count::ZERO, Count::ZERO);
            for edge in diagram.layer(index) {
                let mut layouts = Count::ZERO;
                for (from, to) in self.links(edge) {
                    let ways = onward[to] * f64::from(edge.ways);
                    onward[from] += ways;
                    layouts += self.counts[from] * ways;
                }
                mined += layouts * f64::from(edge.mines);
                clear += layouts * f64::from(group.cells.len() as u8 - edge.mines);
            }
            let risk = risk(mined, clear);
            group.cells.iter().for_each(|at| risks[at] = risk);
        }
    }

    /// The mines of one arrangement that has `spare` more than the fewest, which must be possible.
    pub(super) fn arrangement(&self, part: &Part, diagram: &Diagram, spare: usize) -> Vec<usize> {
        let (mut mines, mut place) = (Vec::new(), self.spans[self.spans.len() - 1].start + spare);
        for (index, group) in part.groups.iter().enumerate().rev() {
            let back = diagram.layer(index).iter().find_map(|edge| {
                let (from, _) = self.links(edge).find(|&(_, to)| to == place)?;
                (!self.counts[from].is_zero()).then_some((from, edge.mines))
            });
            if let Some((from, count)) = back {
                mines.extend(group.cells.iter().take(count.into()));
                place = from;
            }
        }
        mines
    }

    /// The places of the counts that `edge` leads from and to.
    fn links(&self, edge: &Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
        let offset = (from.least + u32::from(edge.mines) - to.least) as usize;
        (from.start..from.start + from.len()).zip(to.start + offset..)
    }
}
