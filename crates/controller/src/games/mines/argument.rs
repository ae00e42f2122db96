//! One step of a proof in words, on pages that each mark the cells that they speak of.

use lianlian_core::Cell;
use lianlian_core::mines::{Argument, Case, Clue, Logic, Miscount, Pattern, Step};

use super::page::{Page, Role, cells_with, dotted_numbers, number, played};
use crate::api::view::Mark;
use crate::say;
use crate::text::{Phrase, named};

/// How a step's conclusion is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Certain,
    /// What follows from a supposition must never look or sound like advice.
    Supposed,
    /// Only this cell matters: that of the move which is being explained.
    About(Cell),
}

/// What a page has found, and the words for that.
struct Conclusion {
    parts: Vec<(Vec<Cell>, Role)>,
    words: Phrase,
}

impl Conclusion {
    fn new(mines: &[Cell], safe: &[Cell], mood: Mood) -> Self {
        let (table, roles) = match mood {
            Mood::Supposed => ("proof-supposed", [Role::SUPPOSED_MINE, Role::SUPPOSED_SAFE]),
            Mood::About(cell) if mines.contains(&cell) || safe.contains(&cell) => {
                let (key, mark) = if mines.contains(&cell) {
                    ("mines", Mark::Danger)
                } else {
                    ("safe", Mark::Hint)
                };
                let words = Phrase::named("proof-certain", key)
                    .with("cells", played(cell))
                    .with("count", 1_usize);
                return Self { parts: vec![(vec![cell], Role::unsigned(mark))], words };
            }
            _ => ("proof-certain", [Role::MINE, Role::SAFE]),
        };
        let groups = [(mines, "mines"), (safe, "safe")].into_iter().zip(roles);
        let part = |((cells, key), role): ((&[Cell], _), _)| {
            let words = Phrase::named(table, key).with("cells", cells_with(role, cells));
            (!cells.is_empty()).then(|| ((cells.to_vec(), role), words.with("count", cells.len())))
        };
        let (parts, words): (_, Vec<_>) = groups.filter_map(part).unzip();
        let words = words.into_iter().reduce(|first, second| say!("proof.both", first, second));
        Self { parts, words: words.unwrap_or("".into()) }
    }

    /// `page`, whose text has a place `so` for the conclusion.
    fn ending(&self, page: Page) -> Page {
        let page = Page { text: page.text.with("so", self.words.clone()), ..page };
        self.parts.iter().fold(page, |page, (cells, role)| page.marking(cells, *role))
    }
}

pub(super) fn pattern_name(pattern: Pattern) -> Phrase {
    Phrase::named("pattern", pattern.name())
}

pub(super) fn pages(step: &Step, mood: Mood) -> Vec<Page> {
    let mut pages = argue(step, mood);
    let has_name = step.pattern.logic() > Logic::Basic && step.pattern != Pattern::Pair;
    if let Some(first) = pages.first_mut().filter(|first| has_name && first.left.is_none()) {
        first.text =
            say!("join.valued", label = pattern_name(step.pattern), value = first.text.clone());
    }
    pages
}

/// The steps in their order, but with each long run in which a number needs all its covered cells
/// as one. In such a run no step depends on another.
pub(super) fn runs(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    const SHORTEST: usize = 3;
    let fills = |step: &Step| step.pattern == Pattern::AllMines;
    let runs = steps.chunk_by(move |one, next| fills(one) && fills(next));
    runs.flat_map(|run| run.chunks(if run.len() < SHORTEST { 1 } else { run.len() }))
}

pub(super) fn pages_of_run(run: &[Step]) -> Vec<Page> {
    if let [step] = run {
        return pages(step, Mood::Certain);
    }
    let numbers: Vec<Cell> = run.iter().flat_map(|step| step.numbers.clone()).collect();
    let mines: Vec<Cell> = run.iter().flat_map(|step| step.mines.clone()).collect();
    let page = Page::new(say!("proof.each-all-mines", numbers = dotted_numbers(&numbers)));
    vec![Conclusion::new(&mines, &[], Mood::Certain).ending(page.marking(&numbers, Role::DOTTED))]
}

fn clue_at(clue: &Clue, place: usize) -> Phrase {
    number(clue.value, clue.cell, place)
}

/// `count` mines, beyond those that are known if there are any.
fn amount(count: usize, has_known: bool) -> Phrase {
    if has_known { say!("proof.more-mines", count) } else { say!("proof.mines", count) }
}

fn need(clue: &Clue) -> Phrase {
    amount(clue.need(), !clue.known.is_empty())
}

fn argue(step: &Step, mood: Mood) -> Vec<Page> {
    let Step { numbers, mines, safe, .. } = step;
    let so = Conclusion::new(mines, safe, mood);
    let role = if let Argument::One(_) = step.argument { Role::number(0) } else { Role::DOTTED };
    let last = |text| so.ending(Page::new(text).marking(numbers, role));
    match &step.argument {
        Argument::One(clue) if safe.is_empty() => {
            let (number, count) = (clue_at(clue, 0), clue.covered.len());
            vec![last(say!("proof.all-mines", number, need = need(clue), count))]
        }
        Argument::One(clue) => {
            vec![last(say!("proof.all-safe", number = clue_at(clue, 0), count = clue.value))]
        }
        Argument::Two { low, high, shared } => compare(step, [low, high], shared, mood),
        Argument::Contradiction(case) => {
            let mut pages = follow(case, supposition(case), None);
            pages.push(so.ending(Page::new(say!("proof.impossible"))));
            pages
        }
        Argument::Cases { clue, cases } => {
            let mut pages = try_each(step, clue, cases);
            pages.push(so.ending(Page::new(say!("proof.every-case"))));
            pages
        }
        &Argument::Total { left, ref beside, least, most, ref elsewhere, ref clues } => {
            let (needs, others) = (sum(clues), elsewhere.len());
            let are_apart =
                clues.iter().map(|clue| clue.covered.len()).sum::<usize>() == beside.len();
            let (groups, text) = match left {
                0 => (None, say!("proof.all-found")),
                _ if clues.is_empty() => (None, say!("proof.all-left", others)),
                _ if are_apart && needs == left && safe == elsewhere => (
                    Some(add_up(clues, Bound::Least)),
                    say!("proof.total-used", cells = grouped(clues)),
                ),
                _ if needs + others == left && mines == elsewhere => {
                    let text =
                        say!("proof.total-spills", cells = grouped(clues), most = needs, others);
                    (Some(add_up(clues, Bound::Most)), text)
                }
                _ => {
                    let numbers = dotted_numbers(numbers);
                    let page = last(say!("proof.total-fits", numbers, least, most, others));
                    return vec![Page { left: Some(left), ..page }];
                }
            };
            let page = groups.clone().unwrap_or(Page::new("".into())).saying(text);
            groups.into_iter().chain([Page { left: Some(left), ..so.ending(page) }]).collect()
        }
        _ if step.total => {
            vec![last(say!("proof.together-total", numbers = dotted_numbers(numbers)))]
        }
        _ => vec![last(say!("proof.together", numbers = dotted_numbers(numbers)))],
    }
}

/// Two numbers: first the mines that do not fit the shared cells, and then the cells left safe.
fn compare(step: &Step, [low, high]: [&Clue; 2], shared: &[Cell], mood: Mood) -> Vec<Page> {
    let page = |text: Phrase| {
        let text = text.with("low", clue_at(low, 0)).with("high", clue_at(high, 1));
        Page::new(text.with("shared", cells_with(Role::SHARED, shared)))
            .lettering(&[low.cell, high.cell])
            .marking(shared, Role::SHARED)
    };
    let (mines, safe) = (&step.mines[..], &step.safe[..]);
    let overflow = (!mines.is_empty()).then(|| {
        let text = say!("proof.overflow", most = need(low), need = need(high), count = mines.len());
        Conclusion::new(mines, &[], mood).ending(page(text))
    });
    let has_ended = matches!(mood, Mood::About(cell) if mines.contains(&cell));
    let filled = (!safe.is_empty() && !has_ended).then(|| {
        let need = amount(low.need(), !high.known.is_empty() || !mines.is_empty());
        let text = match low.known.len() {
            0 => say!("proof.filled", need),
            known => say!("proof.filled-with-known", need, known),
        };
        Conclusion::new(&[], safe, mood).ending(page(text))
    });
    overflow.into_iter().chain(filled).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Least,
    Most,
}

fn sum(clues: &[Clue]) -> usize {
    clues.iter().map(Clue::need).sum()
}

/// All the cells of the groups that [`add_up`] marks.
fn grouped(clues: &[Clue]) -> Phrase {
    let count = clues.len();
    say!("proof.lettered-groups").or_named(say!("proof.these-groups", count))
}

/// Adds the needs of numbers. For the least that they hold, they must share no cell.
fn add_up(clues: &[Clue], bound: Bound) -> Page {
    let in_full = |(place, clue): (usize, &Clue)| {
        let cells = say!(
            "proof.lettered-cells",
            sign = Role::group(place).letter(),
            count = clue.covered.len()
        );
        let cells = cells.or_named(named(&clue.covered));
        say!("proof.group", number = clue_at(clue, place), need = need(clue), cells)
    };
    let in_short = |(place, clue): (usize, &Clue)| {
        say!("proof.summand", count = clue.need(), letter = Role::number(place).letter())
    };
    let each = || clues.iter().enumerate();
    let full = each().map(in_full).reduce(Phrase::then).unwrap_or("".into());
    let text = match (each().map(in_short).reduce(Phrase::comma), bound) {
        (Some(list), _) if clues.len() > 1 => {
            let total = match bound {
                Bound::Least => say!("proof.sum-least", sum = sum(clues)),
                Bound::Most => say!("proof.sum-most", sum = sum(clues)),
            };
            say!("proof.groups", list).or_named(full).then(total)
        }
        _ => full,
    };
    let page = Page::new(text).lettering(&Vec::from_iter(clues.iter().map(|clue| clue.cell)));
    each().rev().fold(page, |page, (place, clue)| page.marking(&clue.covered, Role::group(place)))
}

fn supposition(case: &Case) -> Page {
    let what = Conclusion::new(&case.mines, &case.safe, Mood::Supposed);
    let part = |(cells, role): &(Vec<Cell>, Role)| {
        let key = if *role == Role::SUPPOSED_MINE { "mines" } else { "safe" };
        Phrase::named("proof-suppose", key)
            .with("cells", cells_with(*role, cells))
            .with("count", cells.len())
    };
    let words =
        what.parts.iter().map(part).reduce(|first, second| say!("proof.both", first, second));
    Conclusion { words: words.unwrap_or("".into()), ..what }
        .ending(Page::new(say!("proof.suppose")))
}

fn try_each(step: &Step, clue: &Clue, cases: &[Case]) -> Vec<Page> {
    let (ways, cells) = (cases.len(), cells_with(Role::group(0), &clue.covered));
    let start = say!("proof.cases", number = clue_at(clue, 0), need = need(clue), cells, ways);
    let start = Page::new(start).lettering(&[clue.cell]).marking(&clue.covered, Role::group(0));
    let (cells, key, mark) = match step.safe.is_empty() {
        true => (&step.mines, "mines", Mark::SupposedMine),
        false => (&step.safe, "safe", Mark::SupposedSafe),
    };
    let agrees = Phrase::named("proof-agrees", key).with("cells", cells_with(Role::BEST, cells));
    let agrees = Page::new(agrees).marking(cells, Role { mark, ..Role::BEST });
    let way = |(way, case): (usize, &Case)| {
        let first = supposition(case).lettering(&[clue.cell]).after(say!("proof.case", way, ways));
        follow(case, first, Some(agrees.clone()))
    };
    [start].into_iter().chain((1..).zip(cases).flat_map(way)).collect()
}

/// A supposition, and all that it leads to. If nothing breaks, the last page is `agrees`.
fn follow(case: &Case, first: Page, agrees: Option<Page>) -> Vec<Page> {
    let forced = case.forced.iter().flat_map(|step| argue(step, Mood::Supposed));
    let end = match (&case.broken, &case.miscount) {
        (Some(clue), _) => vec![broken(clue)],
        (_, Some(miscount)) => miscounted(miscount),
        _ => Vec::from_iter(agrees),
    };
    let mut supposed = Vec::new();
    let with_earlier = |mut page: Page| {
        for &(cell, mark) in &supposed {
            page.roles.entry(cell).or_insert(Role::unsigned(mark));
        }
        let is_new =
            |(_, role): &(_, &Role)| [Role::SUPPOSED_MINE, Role::SUPPOSED_SAFE].contains(role);
        supposed.extend(page.roles.iter().filter(is_new).map(|(&cell, role)| (cell, role.mark)));
        page
    };
    [first].into_iter().chain(forced).chain(end).map(with_earlier).collect()
}

fn broken(clue: &Clue) -> Page {
    let (number, count) = (clue_at(clue, 0), clue.known.len());
    let text = match count > clue.value {
        true => say!("proof.too-many", number, count),
        false => say!("proof.too-few", number, count = count + clue.covered.len()),
    };
    Page::new(text).marking(&[clue.cell], Role { mark: Mark::Danger, ..Role::number(0) })
}

fn miscounted(Miscount { left, placed, groups, rest, .. }: &Miscount) -> Vec<Page> {
    let (needs, others) = (sum(groups), rest.as_ref().map_or(0, Vec::len));
    let parts = [
        (!groups.is_empty())
            .then(|| say!("proof.part-groups", count = needs, cells = grouped(groups))),
        (others > 0).then(|| say!("proof.part-others", count = others)),
    ];
    let parts = parts
        .into_iter()
        .flatten()
        .fold(say!("proof.part-supposed", count = *placed), Phrase::comma);
    let (sum, bound) =
        (placed + needs + others, rest.as_ref().map_or(Bound::Least, |_| Bound::Most));
    let text = match bound {
        Bound::Least => say!("proof.total-too-many", sum, parts),
        Bound::Most => say!("proof.total-too-few", sum, parts),
    };
    let added = add_up(groups, bound);
    let last = Page { left: Some(*left), ..added.clone().saying(text) };
    (!groups.is_empty()).then_some(added).into_iter().chain([last]).collect()
}

/// The words of `pages` in one piece, for where there is no board and no counter.
pub(super) fn in_one_piece(pages: Vec<Page>) -> Phrase {
    let words = |page: Page| match page.left {
        Some(left) => say!("proof.left", left).then(page.text),
        None => page.text,
    };
    pages.into_iter().map(words).reduce(Phrase::then).unwrap_or("".into())
}

impl Phrase {
    /// A step of a proof in full, with its cells named.
    pub fn of_step(step: &Step) -> Self {
        in_one_piece(pages(step, Mood::Certain))
    }
}
