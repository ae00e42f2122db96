//! A reader of Minesweeper's explanations, who takes nothing on trust.
//!
//! It has only what is on show: faces, marks, signs, the counter and the English words. It does the
//! arithmetic of each sentence itself, and panics at one that is false, does not follow or is unknown.

mod page;
mod screen;

use std::collections::{BTreeMap, BTreeSet};

use lianlian_controller::view::{Face, Mark, Square};
use lianlian_core::{Cell, Grid};

use self::page::Page;
use self::screen::{Number, Screen, touch};
use crate::player::Player;

/// Cells, each with whether it is a mine.
type Facts = BTreeMap<Cell, bool>;
type Cells = BTreeSet<Cell>;

fn all(cells: impl IntoIterator<Item = Cell>, is_mine: bool) -> Facts {
    cells.into_iter().map(|cell| (cell, is_mine)).collect()
}

/// A sentence with its figures taken out, and all its words in the singular.
fn shape(sentence: &str) -> (String, Vec<f64>) {
    let mut figures = Vec::new();
    let word = |word: &str| {
        let (stem, sign) = word.split_at(word.trim_end_matches([',', ':', '%']).len());
        let stem = match stem {
            "mines" | "cells" | "numbers" | "flags" | "holds" | "moves" => &stem[..stem.len() - 1],
            "are" => "is",
            "more" | "a" if sign.is_empty() && !sentence.contains(" marked a") => return None,
            "more" => return None,
            _ => stem.parse().map_or(stem, |figure| {
                figures.push(figure);
                "#"
            }),
        };
        Some(format!("{stem}{sign}"))
    };
    (sentence.split(' ').filter_map(word).collect::<Vec<_>>().join(" "), figures)
}

/// One explanation, from its first page on.
#[derive(Default)]
pub(crate) struct Reader {
    /// The names of the patterns that it has needed.
    pub patterns: BTreeSet<String>,
    /// Whether a step has only been asserted, with no reason to follow.
    pub is_opaque: bool,
    pub proved: Facts,
    supposed: Facts,
    /// The suppositions that have been followed to their end, each with what it agreed on. A broken one has none.
    ended: Vec<(Facts, Option<Facts>)>,
    first_supposed: Facts,
    /// The number whose ways are being tried.
    split: Option<Number>,
    /// The cells in groups, the mines that these hold, and whether that is exact or only the most.
    groups: Option<(Cells, i64, bool)>,
    risks: Option<Grid<f64>>,
}

impl Reader {
    #[track_caller]
    pub(crate) fn read(&mut self, player: &Player) {
        let squares = player.squares().into_iter().collect();
        let screen = Screen { squares, counter: player.figure("Mines").parse().unwrap() };
        let text = player.message();
        let page = std::panic::AssertUnwindSafe(|| self.read_page(&screen, &text));
        if std::panic::catch_unwind(page).is_err() {
            let marked = screen.squares.iter().filter(|(_, it)| it.mark.is_some() || it.is_played);
            let marked = marked.map(|(cell, it)| format!("{cell} {:?} {:?}", it.mark, it.sign));
            panic!("{text}\n{:#}\n{:?}", player.json()["board"], Vec::from_iter(marked));
        }
    }

    fn read_page(&mut self, screen: &Screen, text: &str) {
        let risks = self.risks.get_or_insert_with(|| screen.risks()).clone();
        let mut page = Page { screen, risks, follows: Facts::new(), left: None, counted: 0 };
        let ends_supposition = ["what we supposed", "Every way that works", "Way "];
        if ends_supposition.iter().any(|words| text.contains(words)) {
            self.supposed.clear();
        }
        self.check_marks(&page);
        for sentence in text.trim_end_matches('.').split(". ") {
            let sentence = match sentence.split_once(": ") {
                Some((name, rest))
                    if rest.starts_with(char::is_uppercase) && !name.starts_with("What") =>
                {
                    self.patterns.insert(name.into());
                    rest
                }
                _ => sentence,
            };
            let (words, figures) = shape(sentence);
            self.read_sentence(&mut page, &words, &figures);
        }
    }

    /// All that is proved or supposed stays on show, and nothing else passes for it.
    fn check_marks(&self, Page { screen, risks, .. }: &Page) {
        for (cell, square) in &screen.squares {
            let known = self.supposed.get(cell).or(self.proved.get(cell));
            match square.mark {
                Some(Mark::KnownMine | Mark::KnownSafe) => {
                    assert_eq!(self.proved.get(cell).copied(), screen.premise(*cell), "{cell}");
                }
                Some(Mark::SupposedMine | Mark::SupposedSafe) if square.sign.is_none() => {
                    assert_eq!(self.supposed.get(cell).copied(), screen.premise(*cell), "{cell}");
                }
                Some(Mark::Doubted) => {
                    assert!(square.face == Face::Flag && known.is_none(), "{cell}")
                }
                None if square.face != Face::Flag => assert_eq!(known, None, "{cell} is forgotten"),
                _ => {}
            }
            match square.sign {
                Some("▲") => assert_eq!(risks[*cell], 1.0, "{cell}"),
                Some("✓") => assert_eq!(risks[*cell], 0.0, "{cell}"),
                _ => {}
            }
        }
    }

    fn read_sentence(&mut self, page: &mut Page, words: &str, figures: &[f64]) {
        if let Some(claim) = words.strip_prefix("Suppose that ") {
            assert!(self.supposed.is_empty());
            self.supposed = page.claimed(claim);
            assert!(self.supposed.keys().all(|cell| !self.proved.contains_key(cell)));
            return self.first_supposed = self.supposed.clone();
        }
        let parts =
            [", so ", "wrong: ", "agrees: "].into_iter().find_map(|link| words.split_once(link));
        let (reason, claim) = match (parts, words.strip_prefix("So the ")) {
            (Some((reason, claim)), _) if claim.starts_with("the ") => (reason, Some(claim)),
            (_, Some(claim)) if !claim.contains("while") => ("", Some(&words[3..])),
            _ => (words, None),
        };
        let whole = Vec::from_iter(figures.iter().map(|&figure| figure as i64));
        let is_known = reason.is_empty()
            || page.local(reason, &whole, &mut self.patterns)
            || self.supposing(page, reason, &whole)
            || self.counting(page, reason, &whole)
            || self.advice(page, reason, figures);
        assert!(is_known, "unknown words: {reason}");
        for (cell, is_mine) in claim.map(|claim| page.claimed(claim)).unwrap_or_default() {
            assert_eq!(page.follows.get(&cell), Some(&is_mine), "{cell} does not follow");
            let is_supposing = !self.supposed.is_empty();
            assert_eq!(words.contains(" would "), is_supposing, "the mood is wrong");
            if is_supposing { &mut self.supposed } else { &mut self.proved }.insert(cell, is_mine);
        }
    }

    fn end_supposition(&mut self, agreed: Option<Facts>) {
        assert!(!self.supposed.is_empty());
        self.ended.push((self.first_supposed.clone(), agreed));
    }

    fn supposing(&mut self, page: &mut Page, words: &str, figures: &[i64]) -> bool {
        let screen = page.screen;
        match words {
            "Then the # at A would touch # mine, which is too many" => {
                let it = page.number("A");
                assert!(figures == [it.value, it.value - it.need] && it.need < 0);
                self.end_supposition(None);
            }
            "Then the # at A could touch at most # mine, which is too few" => {
                let it = page.number("A");
                let most = it.value - it.need + it.covered.len() as i64;
                assert!(figures == [it.value, most] && most < it.value);
                self.end_supposition(None);
            }
            "So this way has mine in the ◆ cell" | "So this way has no mine in the ◆ cell" => {
                let (cell, is_mine) = (screen.only("◆"), !words.contains(" no "));
                assert_eq!(self.supposed.get(&cell), Some(&is_mine));
                self.end_supposition(Some(all([cell], is_mine)));
            }
            "So what we supposed was " => {
                let [(supposed, None)] = &std::mem::take(&mut self.ended)[..] else {
                    panic!("nothing broke")
                };
                assert_eq!(supposed.len(), 1);
                page.follows = supposed.iter().map(|(&cell, &is_mine)| (cell, !is_mine)).collect();
            }
            "The # at A can place # mine in the cell marked a in # ways" => {
                let it = page.number("A");
                assert!(
                    figures == [it.value, it.need, ways(&it)] && screen.signed("a") == it.covered
                );
                self.split = Some(it);
            }
            "Try each" => {}
            "Way # of #" => assert_eq!(
                figures,
                [self.ended.len() as i64 + 1, ways(self.split.as_ref().unwrap())]
            ),
            "Every way that works " => {
                let (number, ended) = (self.split.take().unwrap(), std::mem::take(&mut self.ended));
                let is_a_way = |way: &&Facts| {
                    way.keys().eq(&number.covered)
                        && way.values().filter(|&&it| it).count() as i64 == number.need
                };
                let tried = BTreeSet::from_iter(ended.iter().map(|(way, _)| way).filter(is_a_way));
                assert_eq!(tried.len() as i64, ways(&number));
                let agreed =
                    BTreeSet::from_iter(ended.iter().filter_map(|(_, agreed)| agreed.clone()));
                assert_eq!(agreed.len(), 1);
                page.follows = agreed.into_iter().next().unwrap();
            }
            _ if words.starts_with("Every way to satisfy") || words.starts_with("From # to #") => {
                self.is_opaque = true;
                let certain = page.risks.iter().filter(|&(_, &risk)| risk == 0.0 || risk == 1.0);
                page.follows = certain.map(|(cell, &risk)| (cell, risk == 1.0)).collect();
            }
            "Every way that adds up " => assert!(self.is_opaque),
            _ => return false,
        }
        true
    }

    fn counting(&mut self, page: &mut Page, words: &str, figures: &[i64]) -> bool {
        let screen = page.screen;
        // With no group on show, an earlier page's sum says nothing.
        let groups = self.groups.clone().filter(|_| !screen.grouped().is_empty());
        let (cells, sum, is_exact) = groups.unwrap_or((Cells::new(), 0, true));
        let others = &screen.covered() - &cells;
        let placed = self.supposed.values().filter(|&&is_mine| is_mine).count() as i64;
        let unproved = screen.cells(|it| it.is_doubted() || it.face == Face::WrongFlag).len()
            as i64
            + screen.cells(|it| it.face == Face::Flag && it.mark == Some(Mark::Danger)).len()
                as i64;
        let found = screen.cells(|it| it.mark == Some(Mark::KnownMine)).len() as i64;
        match words {
            "The counter shows that # mine is left" | "That leaves #" => {
                page.rely_on(screen.flags());
                assert_eq!(figures, [screen.counter + unproved - found]);
                assert_eq!(
                    figures[0],
                    if words.contains("leaves") { page.counted } else { screen.counter }
                );
                page.left = Some(figures[0]);
            }
            "The counter shows #" => {
                (page.counted, _) = (screen.counter, assert_eq!(figures, [screen.counter]))
            }
            "Add # for the unproved flag" => {
                (page.counted, _) = (page.counted + unproved, assert_eq!(figures, [unproved]))
            }
            "Take off the # mine found with no flag" => {
                (page.counted, _) = (page.counted - found, assert_eq!(figures, [found]))
            }
            "Every mine is found" => {
                assert_eq!(page.left, Some(0));
                self.patterns.insert("All found".into());
                page.follows = all(others, false);
            }
            "The # at A needs # mine in the cell marked a" => {
                let it = page.number("A");
                assert!(figures == [it.value, it.need] && screen.grouped() == it.covered);
                self.groups = Some((it.covered, it.need, true));
            }
            _ if words.starts_with(
                "Each lettered number still needs mine in the cell with its small letter: ",
            ) =>
            {
                let letters = words.split(" for ").skip(1).map(|rest| &rest[..1]);
                let (mut cells, mut sizes) = (Cells::new(), 0);
                for (letter, &need) in letters.zip(figures) {
                    let it = page.number(letter);
                    assert!(
                        it.need == need
                            && screen.signed(&letter.to_lowercase()).is_subset(&it.covered)
                    );
                    sizes += it.covered.len();
                    cells.extend(it.covered);
                }
                assert_eq!(cells, screen.grouped());
                self.groups = Some((cells.clone(), figures.iter().sum(), sizes == cells.len()));
            }
            "They share no cell, so that makes #" => assert!(is_exact && figures == [sum]),
            "So those cell hold no than #" => assert_eq!(figures, [sum]),
            "That is just what the lettered cell hold" => {
                assert!(is_exact && page.left == Some(sum) && cells == screen.grouped());
                page.follows = all(others, false);
            }
            "Just # covered cell is left for that"
            | "At most # can be in the lettered cell, and the board has only # other covered cell" =>
            {
                assert!([sum, others.len() as i64].ends_with(figures) && cells == screen.grouped());
                assert_eq!(page.left, Some(sum + others.len() as i64));
                page.follows = all(others, true);
            }
            _ if words.starts_with("But that would take #, which is too many: # supposed") => {
                let parts = [placed].into_iter().chain((!cells.is_empty()).then_some(sum));
                assert!(
                    is_exact
                        && figures[0] == placed + sum
                        && parts.eq(figures[1..].iter().copied())
                );
                assert!(figures[0] > page.left.unwrap() && cells == screen.grouped());
                self.end_supposition(None);
            }
            _ if words.starts_with("But there would be room for only #: # supposed") => {
                let parts = [
                    Some(placed),
                    (!cells.is_empty()).then_some(sum),
                    (!others.is_empty()).then_some(others.len() as i64),
                ];
                assert!(parts.into_iter().flatten().eq(figures[1..].iter().copied()));
                assert!(
                    figures[0] == figures[1..].iter().sum::<i64>()
                        && figures[0] < page.left.unwrap()
                );
                self.end_supposition(None);
            }
            _ => return false,
        }
        if page.left > Some(0) {
            self.patterns.insert("Counting".into());
        }
        true
    }

    /// What is said before and after the steps, and what a review says.
    fn advice(&self, page: &Page, words: &str, figures: &[f64]) -> bool {
        let Page { screen, risks, .. } = page;
        let risk = |sign| risks[screen.only(sign)];
        let is = |place: usize, risk: f64| (figures[place] - 100.0 * risk).abs() <= 0.1001;
        let covered = screen.cells(|it| !matches!(it.face, Face::Number(_)));
        let least = covered.iter().map(|&cell| risks[cell]).fold(1.0, f64::min);
        let are_proved = |sign, is_mine| {
            let cells = screen.signed(sign);
            !cells.is_empty() && cells.iter().all(|cell| self.proved.get(cell) == Some(&is_mine))
        };
        let is_played = || screen.signed("×").len() == 1;
        let around_a = || screen.number("A");
        let is_true = match words {
            "Look at the number with dot" => !screen.signed("•").is_empty(),
            "Open the ✓ cell" => are_proved("✓", false),
            "Flag the ▲ cell" => are_proved("▲", true),
            "A flag there is wrong: lift it first" => {
                !screen.signed("✓").is_disjoint(&screen.flags())
            }
            "An unproved flag counts as covered cell" => {
                !screen.cells(|it| it.is_doubted() || it.face == Face::WrongFlag).is_empty()
            }
            "The next move was at the × cell" => is_played(),
            "There was mine in the × cell" | "A flag was wrong, so the chord opened mine" => {
                risk("×") > 0.0
            }
            "The number gave it away" | "A mine that could be known: the × cell" => {
                risk("×") == 1.0
            }
            "It was sure to be safe" => risk("×") == 0.0,
            "Its risk was #%, while the ◆ cell was sure to be safe"
            | "A needless guess: the risk at the × cell was #%, while the ◆ cell was sure to be safe" => {
                is(0, risk("×")) && risk("◆") == 0.0
            }
            "So the ◆ cell was safe to open, while nothing settled the × cell" => {
                are_proved("◆", false) && risk("×") > 0.0 && risk("×") < 1.0
            }
            "No cell was sure to be safe, and at #% the × cell was as safe as any" => {
                least > 0.0 && is(0, risk("×")) && is(0, least)
            }
            "No cell was sure to be safe, but the risk was #% at the × cell and only #% at the ◆ cell" => {
                least > 0.0 && is(0, risk("×")) && is(1, risk("◆")) && is(1, least)
            }
            "That was not the safest cell" => risk("×") > least,
            "Nothing is certain" => least > 0.0,
            "The best guess is the ◆ cell, whose chance of mine is #%" => is(0, risk("◆")),
            "Nothing proved the × cell safe: the mine now shown fit every number too" => {
                let mines = screen.cells(|it| {
                    matches!(it.face, Face::Mine | Face::Exploded | Face::Flag) && !it.is_doubted()
                });
                let fits = |(&cell, it): (&Cell, &Square)| match it.face {
                    Face::Number(value) => {
                        mines.iter().filter(|&&mine| touch(mine, cell)).count()
                            == usize::from(value)
                    }
                    _ => true,
                };
                mines.contains(&screen.only("×")) && screen.squares.iter().all(fits)
            }
            "A wrong flag: the × cell had no mine" => risk("×") < 1.0,
            "Open cell that is sure to be safe" | "Open only cell that is sure to be safe" => {
                least == 0.0
            }
            "Flag cell that is sure to be mine" => {
                (&covered - &screen.flags()).iter().any(|&cell| risks[cell] == 1.0)
            }
            "The # at A has all its flag" => {
                around_a().need == 0 && is(0, around_a().value as f64 / 100.0)
            }
            "Flag the mine of the # at A, then pick it to open the rest" => around_a().need > 0,
            "Flag the ▲ cell, then pick the # at A" => {
                are_proved("▲", true) && around_a().need == screen.signed("▲").len() as i64
            }
            "With chord it takes # move, and cell by cell #" => {
                figures == [(around_a().need + 1) as f64, screen.signed("✓").len() as f64]
                    || screen.signed("▲").is_empty() && figures[0] >= figures[1]
            }
            // These state nothing about the board.
            _ => {
                return [
                    "Count the mine",
                    "Press Explain",
                    "Pick it to open",
                    "To flag cell",
                    "Clear the board",
                    "Open every safe cell around",
                    "Open the cell that is least likely",
                    "Of all the layouts",
                    "It went well",
                    "It was mine",
                    "That counted as mistake",
                    "A pause of",
                    "What there was to find",
                    "Nothing was certain",
                    "Flag mode",
                ]
                .iter()
                .any(|start| words.starts_with(start));
            }
        };
        assert!(is_true, "untrue: {words}");
        true
    }
}

/// In how many ways a number can place its mines.
fn ways(number: &Number) -> i64 {
    (0..1u32 << number.covered.len())
        .filter(|way| i64::from(way.count_ones()) == number.need)
        .count() as i64
}
