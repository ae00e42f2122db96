//! The pages of a proof over the board on show: what stays marked, the flags, and the counter.

use std::collections::HashMap;

use lianlian_core::Cell;
use lianlian_core::mines::{Field, Seen, Step};

use super::argument::{self, Mood};
use super::page::{Page, Role};
use crate::api::view::Mark;
use crate::say;
use crate::sort::Sort as _;
use crate::text::{Phrase, named};

pub(super) struct Book {
    /// Never empty.
    pub pages: Vec<Page>,
    /// Each cell that is proved, with the first page that takes it as known.
    known: HashMap<Cell, (Mark, usize)>,
}

impl Book {
    /// `flags` are known as mines from the start.
    pub(super) fn new(first: Page, flags: &[Cell]) -> Self {
        let known = flags.iter().map(|&flag| (flag, (Mark::KnownMine, 0))).collect();
        Self { pages: vec![first], known }
    }

    /// With a cell `about`, the last step speaks of that one alone.
    pub(super) fn add_steps(&mut self, steps: &[Step], about: Option<Cell>, field: &Field) {
        let (earlier, last) = match (steps.split_last(), about) {
            (Some((last, earlier)), Some(cell)) => {
                (earlier, argument::pages(last, Mood::About(cell)))
            }
            _ => (steps, Vec::new()),
        };
        for page in argument::runs(earlier).flat_map(argument::pages_of_run).chain(last) {
            self.add(page, field);
        }
    }

    fn add(&mut self, mut page: Page, field: &Field) {
        let doubted = self.doubted(&page, field);
        if let Some(left) = page.left {
            page = page.after(self.count(left, doubted.len(), field));
        } else if !doubted.is_empty() {
            let by_name =
                say!("proof.doubted-named", cells = named(&doubted), count = doubted.len());
            page = page.then(say!("proof.doubted").or_named(by_name));
        }
        for &cell in doubted.iter().filter(|cell| !self.known.contains_key(cell)) {
            page.roles.entry(cell).or_insert(Role::DOUBTED);
        }
        for (&cell, &role) in &page.roles {
            let known = match role {
                Role::MINE => Mark::KnownMine,
                Role::SAFE => Mark::KnownSafe,
                _ => continue,
            };
            self.known.insert(cell, (known, self.pages.len() + 1));
        }
        self.pages.push(page);
    }

    fn is_known_mine(&self, cell: Cell) -> bool {
        matches!(self.known.get(&cell), Some((Mark::KnownMine, _)))
    }

    /// The flags that a reader of `page` would count, though they are not proved.
    fn doubted(&self, page: &Page, field: &Field) -> Vec<Cell> {
        let size = field.size();
        let numbers = page.roles.keys().filter(|&&cell| matches!(field.seen(cell), Seen::Open(_)));
        let mut cells = match page.left {
            Some(_) => Vec::from_iter(size.cells()),
            None => numbers.flat_map(|&number| size.neighbours(number)).collect(),
        };
        let is_found = |cell| page.left.is_none() && page.roles.get(&cell) == Some(&Role::MINE);
        cells.retain(|&cell| {
            field.seen(cell) == Seen::Flag && !self.is_known_mine(cell) && !is_found(cell)
        });
        cells.order_by(Ord::cmp);
        cells.dedup();
        cells
    }

    /// Gets from the counter on the screen to the mines that are `left`.
    fn count(&self, left: usize, doubted: usize, field: &Field) -> Phrase {
        let is_found = |&&cell: &&Cell| self.is_known_mine(cell) && field.seen(cell) != Seen::Flag;
        let found = self.known.keys().filter(is_found).count();
        if found + doubted == 0 {
            return say!("proof.counter-left", left);
        }
        say!("proof.counter", count = field.mines() as i64 - field.flags() as i64)
            .then((doubted > 0).then(|| say!("proof.counter-doubted", count = doubted)))
            .then((found > 0).then(|| say!("proof.counter-found", count = found)))
            .then(say!("proof.counter-leaves", left))
    }

    pub(super) fn role(&self, cell: Cell, page: usize) -> Option<Role> {
        let known = || self.known.get(&cell).filter(|&&(_, since)| since <= page);
        self.pages[page].roles.get(&cell).copied().or_else(|| Some(Role::unsigned(known()?.0)))
    }

    /// Tells a proof of just one page on the first page already. Gives whether it did.
    pub(super) fn fold(&mut self) -> bool {
        let [first, only] = &mut self.pages[..] else { return false };
        *first = only.clone().after(first.text.clone());
        true
    }
}
