//! What to deal: the shape, the kinds, the difficulty and the rules.

use super::{Error, Kind, Rules, SpecialCounts, Square};
use crate::{Cell, Grid, Size};

/// How a board is dealt. Each way gives a board that can be cleared.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Difficulty {
    /// Like tiles tend to lie together.
    Easy,
    /// Tiles lie at random, but for a few swaps.
    #[default]
    Normal,
    /// Tiles lie wholly at random. Where the solver clears no such board in time, as `Normal`.
    Hard,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The difficulty with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// An order for the dealer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Walls stay walls, empty cells stay empty, and any tile marks a place for a tile.
    pub shape: Grid<Square>,
    /// How many kinds to deal, numbered from 1.
    pub kinds: usize,
    /// The share of the places that get a tile, from 0 to 1.
    pub fill: f64,
    /// How to deal.
    pub difficulty: Difficulty,
    /// The rules under which the board must be clearable.
    pub rules: Rules,
    /// How many special tiles to deal. By default, none.
    pub specials: SpecialCounts,
}

impl Recipe {
    /// A full rectangle, with the default difficulty and rules.
    pub fn new(size: Size, kinds: usize) -> Self {
        Self::shaped(Grid::from_fn(size, |_| Square::Tile(Kind::FIRST)), kinds)
    }

    /// A full `shape`, with the default difficulty and rules.
    pub fn shaped(shape: Grid<Square>, kinds: usize) -> Self {
        Self {
            shape,
            kinds,
            fill: 1.0,
            difficulty: Difficulty::default(),
            rules: Rules::default(),
            specials: SpecialCounts::default(),
        }
    }

    /// How many pairs are dealt.
    pub fn pairs(&self) -> usize {
        // In binary, 0.58 × 100 falls just short of 58.
        const ROUNDING: f64 = 1e-9;
        let places = self.places().count();
        let filled = (self.fill.clamp(0.0, 1.0) * places as f64 / 2.0 + ROUNDING) as usize;
        filled.min(places.saturating_sub(self.specials.crates) / 2)
    }

    /// Fails if the numbers do not allow a deal.
    pub fn check(&self) -> Result<(), Error> {
        Error::check_size(self.shape.size())?;
        let (fill, kinds, pairs) = (self.fill, self.kinds, self.pairs());
        let SpecialCounts { ice, crates, locks, bombs } = self.specials;
        let specials =
            [locks, self.specials.keys(), bombs].into_iter().fold(ice, usize::saturating_add);
        if !(0.0..=1.0).contains(&fill) {
            Err(Error::BadFill { fill })
        } else if let Some(max) = self.places().count().checked_sub(2)
            && crates > max
        {
            Err(Error::TooManyCrates { crates, max })
        } else if pairs == 0 {
            Err(Error::NoPairFits { cells: self.places().count(), fill })
        } else if kinds == 0 {
            Err(Error::NoKinds)
        } else if kinds > pairs {
            Err(Error::TooManyKinds { kinds, pairs })
        } else if specials > 2 * pairs {
            Err(Error::TooManySpecials { specials, tiles: 2 * pairs })
        } else {
            Ok(())
        }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Cell> {
        self.shape.iter().filter_map(|(cell, square)| square.kind().and(Some(cell)))
    }
}
