//! One page of an explanation, and its sentences about one number or two.

use std::collections::BTreeSet;

use lianlian_controller::view::{Face, Square};
use lianlian_core::{Cell, Grid};

use super::screen::{Number, Screen, touch};
use super::{Cells, Facts, all};

/// The page that is being read.
pub(super) struct Page<'a> {
    pub screen: &'a Screen,
    pub risks: Grid<f64>,
    /// What its sentences so far have shown.
    pub follows: Facts,
    /// The mines that are left, once it has said so, and the sum on the way there.
    pub left: Option<i64>,
    pub counted: i64,
}

impl Page<'_> {
    /// A flag that the page counts as a mine must be one in every layout.
    pub(super) fn rely_on(&self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            let Square { face, mark, .. } = self.screen.squares[&cell];
            assert!(
                (face, mark) != (Face::Flag, None) || self.risks[cell] == 1.0,
                "{cell} is not proved"
            );
        }
    }

    pub(super) fn number(&self, letter: &str) -> Number {
        let at = self.screen.only(letter);
        self.rely_on(self.screen.flags().into_iter().filter(|&flag| touch(flag, at)));
        self.screen.number_at(at)
    }

    /// What words such as "the ▲ cell is mine, and the ✓ cell is safe" say.
    pub(super) fn claimed(&self, words: &str) -> Facts {
        let part = |part: &str| {
            let (sign, what) =
                part.strip_prefix("the ").and_then(|it| it.split_once(" cell ")).expect(part);
            let is_mine = match (sign, what) {
                ("▲" | "△" | "×", "is mine") | ("△", "would be mine") => true,
                ("✓" | "×", "is safe") | ("○", "hold no mine" | "would hold no mine") => false,
                _ => panic!("unknown claim: {part}"),
            };
            assert!(!self.screen.signed(sign).is_empty(), "no cell has {sign}");
            all(self.screen.signed(sign), is_mine)
        };
        words.split(", and ").flat_map(part).collect()
    }

    /// Sentences about one number, or two.
    pub(super) fn local(
        &mut self,
        words: &str,
        figures: &[i64],
        patterns: &mut BTreeSet<String>,
    ) -> bool {
        let size = |cells: &Cells| cells.len() as i64;
        let mut pair = || {
            let (low, high, shared) =
                (self.number("A"), self.number("B"), self.screen.signed("ab"));
            assert_eq!(shared, &low.covered & &high.covered);
            patterns.insert("Two numbers".into());
            (&low.covered - &shared, &high.covered - &shared, low, high)
        };
        self.follows = match words {
            "The # at A needs # mine, and has only # covered cell for that" => {
                let it = self.number("A");
                assert!(
                    figures == [it.value, it.need, size(&it.covered)]
                        && it.need == size(&it.covered)
                );
                all(it.covered, true)
            }
            "The # at A already has its # mine" => {
                let it = self.number("A");
                assert!(figures == [it.value; 2] && it.need == 0);
                all(it.covered, false)
            }
            "Each of the number with dot has only as many covered cell as it still needs mine" => {
                let numbers = Vec::from_iter(
                    self.screen.signed("•").into_iter().map(|at| self.screen.number_at(at)),
                );
                assert!(numbers.iter().all(|it| it.need == size(&it.covered)));
                all(numbers.into_iter().flat_map(|it| it.covered), true)
            }
            "The # at A allows only # mine in the cell marked ab, but the # at B needs # mine, and has only # other cell" =>
            {
                let (_, own, low, high) = pair();
                assert_eq!(figures, [low.value, low.need, high.value, high.need, size(&own)]);
                assert_eq!(high.need, low.need + size(&own));
                all(own, true)
            }
            "The # at B must have # mine in the cell marked ab" => {
                let (_, own, _, high) = pair();
                assert!(own.is_empty() && figures == [high.value, high.need]);
                return true;
            }
            "That is all that the # at A needs" | "That fills the # at A, which has # already" => {
                let (own, others, low, high) = pair();
                assert!(others.is_empty() && low.need == high.need);
                assert!([low.value, low.value - low.need].starts_with(figures));
                assert_eq!(figures.len() == 2, low.need < low.value);
                all(own, false)
            }
            _ => return false,
        };
        true
    }
}
