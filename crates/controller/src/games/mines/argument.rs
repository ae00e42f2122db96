//! One step of a proof in words, on pages that each colour the cells that they speak of.

use std::collections::{HashMap, HashSet};

use lianlian_core::Cell;
use lianlian_core::mines::{Argument, Case, Clue, Logic, Pattern, Step};

use crate::api::view::Mark;
use crate::say;
use crate::text::Phrase;

/// A longer list of cells is cut short.
const MOST_NAMED: usize = 24;
/// Among more numbers than this, no sum is looked for.
const MOST_SUMMANDS: usize = 10;

/// What one press of Hint shows.
#[derive(Clone)]
pub(super) struct Page {
    pub text: Phrase,
    pub marks: HashMap<Cell, Mark>,
    /// The cell to bring into sight.
    pub focus: Option<Cell>,
}

impl Page {
    pub(super) fn new(text: Phrase) -> Self {
        Self { text, marks: HashMap::new(), focus: None }
    }

    /// The first cell that is marked gets the focus.
    pub(super) fn marking(mut self, cells: &[Cell], mark: Mark) -> Self {
        self.marks.extend(cells.iter().map(|&cell| (cell, mark)));
        Self { focus: self.focus.or(cells.first().copied()), ..self }
    }

    fn concluding(self, mines: &[Cell], safe: &[Cell], mood: Mood) -> Self {
        let [mine, clear] = match mood {
            Mood::Certain => [Mark::Danger, Mark::Hint],
            Mood::Supposed => [Mark::SupposedMine, Mark::SupposedSafe],
        };
        self.marking(mines, mine).marking(safe, clear)
    }
}

/// What follows from a supposition must never look or sound like advice.
#[derive(Clone, Copy)]
enum Mood {
    Certain,
    Supposed,
}

/// The cells by their rows and columns, for a reader who sees no marks.
pub(super) fn named(cells: &[Cell]) -> Phrase {
    let list = |cells: &[Cell]| {
        let names = cells.iter().map(|&cell| Phrase::from(cell));
        names.reduce(|first, second| say!("proof.list", first, second)).unwrap_or("".into())
    };
    match cells {
        _ if cells.len() > MOST_NAMED => {
            say!(
                "proof.and-more",
                cells = list(&cells[..MOST_NAMED]),
                count = cells.len() - MOST_NAMED
            )
        }
        [earlier @ .., _, last] => {
            say!("proof.and", first = list(&cells[..=earlier.len()]), second = *last)
        }
        _ => list(cells),
    }
}

pub(super) fn pattern_name(pattern: Pattern) -> Phrase {
    Phrase::named("pattern", pattern.name())
}

pub(super) fn pages(step: &Step) -> Vec<Page> {
    let mut pages = argue(step, Mood::Certain);
    let has_name = step.pattern.logic() > Logic::Basic && step.pattern != Pattern::Pair;
    if let Some(first) = pages.first_mut().filter(|_| has_name) {
        first.text =
            say!("join.valued", label = pattern_name(step.pattern), value = first.text.clone());
    }
    pages
}

/// Several steps in which a number needs all its covered cells. None depends on another.
pub(super) fn all_mines(steps: &[&Step]) -> Page {
    let numbers: Vec<Cell> = steps.iter().flat_map(|step| step.numbers.clone()).collect();
    let mines: Vec<Cell> = steps.iter().flat_map(|step| step.mines.clone()).collect();
    let so = conclusion(&mines, &[], Mood::Certain);
    Page::new(say!("proof.each-all-mines", numbers = blue_numbers(&numbers), so))
        .marking(&numbers, Mark::Related)
        .concluding(&mines, &[], Mood::Certain)
}

pub(super) fn blue_numbers(cells: &[Cell]) -> Phrase {
    let count = cells.len();
    say!("proof.blue-numbers", count).or_named(say!(
        "proof.numbers-at",
        count,
        cells = named(cells)
    ))
}

fn blue_cells(cells: &[Cell]) -> Phrase {
    let count = cells.len();
    let marked = if count == 1 { say!("proof.blue-cell") } else { say!("proof.blue-cells", count) };
    marked.or_named(named(cells))
}

fn number(clue: &Clue, colour: &str) -> Phrase {
    let value = clue.value;
    Phrase::named("proof-number", colour).with("value", value).or_named(say!(
        "proof.number-at",
        value,
        cell = clue.cell
    ))
}

/// `count` mines, beyond those that are known if there are any.
fn amount(count: usize, has_known: bool) -> Phrase {
    if has_known { say!("proof.more-mines", count) } else { say!("proof.mines", count) }
}

fn need(clue: &Clue) -> Phrase {
    amount(clue.need(), !clue.known.is_empty())
}

fn conclusion(mines: &[Cell], safe: &[Cell], mood: Mood) -> Phrase {
    let part = |cells: &[Cell], key: &str| {
        let worded = |table| Phrase::named(table, key).with("count", cells.len());
        let [marked, by_name] = match mood {
            Mood::Certain => ["proof-marked", "proof-named"],
            Mood::Supposed => ["supposed-marked", "supposed-named"],
        };
        (!cells.is_empty())
            .then(|| worded(marked).or_named(worded(by_name).with("cells", named(cells))))
    };
    let parts = [part(mines, "mines"), part(safe, "safe")].into_iter().flatten();
    parts.reduce(|first, second| say!("proof.both", first, second)).unwrap_or("".into())
}

fn argue(step: &Step, mood: Mood) -> Vec<Page> {
    let Step { numbers, mines, safe, .. } = step;
    let so = conclusion(mines, safe, mood);
    let page = |text| Page::new(text).marking(numbers, Mark::Related).concluding(mines, safe, mood);
    match &step.argument {
        Argument::One(clue) if safe.is_empty() => {
            let (number, count) = (number(clue, "blue"), clue.covered.len());
            vec![page(say!("proof.all-mines", number, need = need(clue), count, so))]
        }
        Argument::One(clue) => {
            vec![page(say!(
                "proof.all-safe",
                number = number(clue, "blue"),
                count = clue.value,
                so
            ))]
        }
        Argument::Two { low, high, shared } => compare(step, [low, high], shared, mood),
        Argument::Contradiction(case) => {
            let opposite = [(&case.mines, "mine"), (&case.safe, "safe")];
            let supposed = opposite.into_iter().filter(|(cells, _)| !cells.is_empty());
            let supposed = supposed.map(|(cells, key)| {
                let by_name = Phrase::named("suppose-named", key).with("cell", named(cells));
                Phrase::named("suppose-marked", key).or_named(by_name)
            });
            let mut pages = follow(case, supposed.reduce(Phrase::then).unwrap_or("".into()));
            pages.push(page(say!("proof.impossible", so)));
            pages
        }
        Argument::Cases { clue, cases } => {
            let (number, ways) = (number(clue, "blue"), cases.len());
            let start = say!("proof.cases", number = number.clone(), need = need(clue), ways);
            let mut pages = vec![
                Page::new(start)
                    .marking(&[clue.cell], Mark::Related)
                    .marking(&clue.covered, Mark::Related),
            ];
            for (way, case) in (1usize..).zip(cases) {
                let by_name = say!("proof.case-named", way, ways, cells = named(&case.mines));
                pages.extend(follow(case, say!("proof.case", way, ways).or_named(by_name)));
            }
            pages.push(page(say!("proof.every-case", so)));
            pages
        }
        &Argument::Total { left, ref beside, least, most, ref elsewhere, ref clues } => {
            let (cells, others) = (blue_cells(beside), elsewhere.len());
            let mut pages = Vec::new();
            let text = match left {
                0 => say!("proof.all-found", so),
                _ if beside.is_empty() => say!("proof.all-left", left, so),
                _ if least == left => {
                    pages = add_up(clues, least, None);
                    say!("proof.total-used", left, numbers = blue_numbers(numbers), cells, so)
                }
                _ if most + others == left && others > 0 => {
                    pages = add_up(clues, most, Some(beside));
                    say!("proof.total-spills", left, cells, most, others, so)
                }
                _ => say!("proof.total-fits", left, cells, least, most, others, so),
            };
            let page = Page::new(text).marking(numbers, Mark::Related);
            pages.push(page.marking(beside, Mark::Related).concluding(mines, safe, mood));
            pages
        }
        _ => vec![page(say!("proof.together", numbers = blue_numbers(numbers), so))],
    }
}

/// A page for each of the numbers whose needs make `sum`, if there are such. For a least sum they share
/// no cell, and for the most that some cells can hold they `cover` those.
fn add_up(clues: &[Clue], sum: usize, cover: Option<&[Cell]>) -> Vec<Page> {
    let subset = |bits: u32| {
        Vec::from_iter((0..).zip(clues).filter(|(at, _)| bits >> at & 1 == 1).map(|(_, clue)| clue))
    };
    let fits = |chosen: &Vec<&Clue>| {
        let cells = Vec::from_iter(chosen.iter().flat_map(|clue| &clue.covered));
        let distinct = HashSet::<_>::from_iter(&cells).len();
        chosen.iter().map(|clue| clue.need()).sum::<usize>() == sum
            && distinct == cover.map_or(cells.len(), <[_]>::len)
    };
    let subsets = if clues.len() <= MOST_SUMMANDS { 1 << clues.len() } else { 0 };
    let chosen = (1..subsets).map(subset).filter(fits).min_by_key(Vec::len);
    let mut sum = 0;
    let page = |(index, clue): (usize, &Clue)| {
        sum += clue.need();
        let (number, cells) = (number(clue, "blue"), blue_cells(&clue.covered));
        let so_far = if cover.is_some() {
            say!("proof.sum-most", sum)
        } else {
            say!("proof.sum-least", sum)
        };
        let text = say!("proof.summand", number, need = need(clue), cells)
            .then((index > 0).then_some(so_far));
        Page::new(text).marking(&[clue.cell], Mark::Related).marking(&clue.covered, Mark::Related)
    };
    chosen.into_iter().flatten().enumerate().map(page).collect()
}

/// Two numbers: first the mines that do not fit the shared cells, and then the cells left safe.
fn compare(step: &Step, [low, high]: [&Clue; 2], shared: &[Cell], mood: Mood) -> Vec<Page> {
    let page = |text| {
        Page::new(text)
            .marking(&[high.cell], Mark::Selected)
            .marking(&[low.cell], Mark::Related)
            .marking(shared, Mark::Related)
    };
    let words = |key| {
        Phrase::named("proof", key)
            .with("low", number(low, "blue"))
            .with("high", number(high, "yellow"))
            .with("shared", blue_cells(shared))
    };
    let (mines, safe) = (&step.mines[..], &step.safe[..]);
    let overflow = (!mines.is_empty()).then(|| {
        let text = words("overflow").with("most", need(low)).with("need", need(high));
        page(text.with("so", conclusion(mines, &[], mood))).concluding(mines, &[], mood)
    });
    let filled = (!safe.is_empty()).then(|| {
        let need = amount(low.need(), !high.known.is_empty() || !mines.is_empty());
        let key = if low.known.is_empty() { "filled" } else { "filled-with-known" };
        let text = words(key).with("need", need).with("known", low.known.len());
        let text = text.with("so", conclusion(&[], safe, mood));
        page(text).concluding(mines, safe, mood)
    });
    overflow.into_iter().chain(filled).collect()
}

/// A supposition, and all that it leads to.
fn follow(case: &Case, supposition: Phrase) -> Vec<Page> {
    let first = Page::new(supposition).concluding(&case.mines, &case.safe, Mood::Supposed);
    let mut supposed = first.marks.clone();
    let forced = case.forced.iter().flat_map(|step| argue(step, Mood::Supposed));
    let broken = case.broken.as_ref().map(|clue| {
        let (number, count) = (number(clue, "red"), clue.known.len());
        let text = match count > clue.value {
            true => say!("proof.too-many", number, count),
            false => say!("proof.too-few", number, count = count + clue.covered.len()),
        };
        Page::new(text).marking(&[clue.cell], Mark::Danger)
    });
    let later = forced.chain(broken).map(|mut page| {
        let is_supposed = |mark: &Mark| matches!(mark, Mark::SupposedMine | Mark::SupposedSafe);
        supposed.extend(page.marks.iter().filter(|(_, mark)| is_supposed(mark)));
        page.marks.extend(&supposed);
        page
    });
    [first].into_iter().chain(later).collect()
}

impl Phrase {
    /// A step of a proof in full, with its cells named.
    pub fn of_step(step: &Step) -> Self {
        pages(step).into_iter().map(|page| page.text).reduce(Self::then).unwrap_or("".into())
    }
}
