//! A puzzle's figures once more, from every position that the reference rules can reach.

use std::collections::HashMap;

use lianlian_core::Budget;
use lianlian_core::link::{Loss, why_lost};

use super::special_reference::Model;
use super::*;

/// A position, with cells as bits.
pub(crate) struct Node {
    model: Model,
    next: Vec<usize>,
    /// How often random play wins.
    pub chance: f64,
    /// The tiles that some order of pairs takes, and those that some order finds without ice.
    takeable: u64,
    thawable: u64,
}

/// Every position of a board. Each comes after all that follow it, so the board itself is last.
pub(crate) struct Graph(pub Vec<Node>);

fn bit(cell: Cell) -> u64 {
    1 << (8 * cell.row + cell.col)
}

impl Graph {
    pub(crate) fn of(board: &Board) -> Self {
        let mut graph = Self(Vec::new());
        graph.add(Model::of(board), board.size(), &mut HashMap::new());
        graph
    }

    fn add(&mut self, model: Model, size: Size, seen: &mut HashMap<Model, usize>) -> usize {
        if let Some(&index) = seen.get(&model) {
            return index;
        }
        let (pairs, chance) = (model.pairs(), f64::from(model.is_cleared()));
        let bare = size.cells().filter(|&cell| model.get(cell).1 != Some(Special::Ice));
        let thawable = bare.map(bit).sum();
        let mut node = Node { model, next: Vec::new(), chance, takeable: 0, thawable };
        for &pair in &pairs {
            let (after, origins) = node.model.after_with_origins(pair);
            let index = self.add(after, size, seen);
            let after = &self.0[index];
            let traced = |cells: u64| -> u64 {
                let among = origins.iter().filter(|&(cell, _)| cells & bit(cell) != 0);
                among.filter_map(|(_, &origin)| origin).map(bit).sum()
            };
            node.next.push(index);
            node.chance += after.chance / pairs.len() as f64;
            node.takeable |= bit(pair.0) | bit(pair.1) | traced(after.takeable);
            node.thawable |= traced(after.thawable);
        }
        seen.insert(node.model.clone(), self.0.len());
        self.0.push(node);
        self.0.len() - 1
    }

    pub(crate) fn chance(&self) -> f64 {
        self.0.last().unwrap().chance
    }

    /// The positions just after a pair that loses.
    pub(crate) fn traps(&self) -> Vec<usize> {
        let winnable = self.0.iter().filter(|node| node.chance > 0.0);
        let mut traps: Vec<_> = winnable.flat_map(|node| node.next.clone()).collect();
        traps.retain(|&index| self.0[index].chance == 0.0);
        traps.sort_unstable();
        traps.dedup();
        traps
    }

    /// The most pairs before a dead end. The engine may point out a knot, which is then checked.
    pub(crate) fn depth(&self, index: usize) -> usize {
        let node = &self.0[index];
        if node.next.is_empty() || matches!(node.loss(), Some(Loss::Knot { .. } | Loss::Ice { .. }))
        {
            return 0;
        }
        1 + node.next.iter().map(|&next| self.depth(next)).max().unwrap()
    }

    /// The engine's reason for a position, checked in every respect.
    pub(crate) fn checked_loss(&self, index: usize) -> Option<Loss> {
        let (node, loss) = (&self.0[index], self.0[index].loss());
        if let Some(Loss::Stuck { pairs }) = loss {
            assert!(self.depth(index) <= pairs, "{}", node.model.board());
            assert_eq!(pairs == 0, node.next.is_empty(), "{}", node.model.board());
        }
        loss
    }
}

impl Node {
    /// The engine's reason, with what it says of the marked cells checked.
    fn loss(&self) -> Option<Loss> {
        let board = self.model.board();
        let loss = why_lost(&board, &mut Budget::millis(50));
        assert_eq!(loss.is_some(), self.chance == 0.0, "{board}");
        let loss = loss?;
        assert_eq!(loss.cells().is_empty(), matches!(loss, Loss::Stuck { .. }), "{board}");
        for &cell in loss.cells() {
            let (square, special) = self.model.get(cell);
            let is_as_said = match loss {
                Loss::Ice { .. } => self.thawable & bit(cell) == 0,
                Loss::Bomb { .. } => matches!(special, Some(Special::Bomb { .. })),
                _ => square.kind().is_some(),
            };
            assert!(is_as_said && self.takeable & bit(cell) == 0, "{loss:?} of {board}");
        }
        Some(loss)
    }
}

type Habit<'a> = &'a dyn Fn(&Model) -> Option<Pair>;

/// How many of the seven habits clear a board.
pub(crate) fn habits_that_win(board: &Board) -> usize {
    let apart = |Pair(a, b): Pair| i32::from(a.row.abs_diff(b.row) + a.col.abs_diff(b.col));
    let has_more = |model: &Model, Pair(a, _): Pair| {
        board.size().cells().filter(|&cell| model.get(cell).0 == model.get(a).0).count() > 2
    };
    let can_wait = |model: &Model, Pair(a, b): Pair| {
        [a, b]
            .iter()
            .all(|&it| !matches!(model.get(it).1, Some(Special::Key | Special::Bomb { .. })))
    };
    // Pairs come in reading order, and the first of the best is taken.
    let habits: [Habit; 7] = [
        &|model| model.pairs().first().copied(),
        &|model| model.pairs().last().copied(),
        &|model| model.pairs().into_iter().min_by_key(|&it| apart(it)),
        &|model| model.pairs().into_iter().min_by_key(|&it| -apart(it)),
        &|model| model.pairs().into_iter().min_by_key(|&it| (has_more(model, it), apart(it))),
        &|model| {
            let order = |&it: &Pair| (can_wait(model, it), has_more(model, it), apart(it));
            model.pairs().into_iter().min_by_key(order)
        },
        &|model| model.pairs().into_iter().min_by_key(|&it| !model.after(it).pairs().len()),
    ];
    let wins = |habit: &Habit| {
        let next = |model: &Model| Some(model.after(habit(model)?));
        std::iter::successors(Some(Model::of(board)), next).last().unwrap().is_cleared()
    };
    habits.into_iter().filter(wins).count()
}
