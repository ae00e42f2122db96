//! What each level asks for: its features, its size and its difficulty.

use crate::link::{Rules, Shift};
use crate::seed::{Random, below};

/// Something that the ladder shows on a gentle board before it uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Paths may not leave the board.
    NoBorder,
    /// Some cells are walls.
    Walls,
    /// Tiles slide.
    Shift(Shift),
    /// Some tiles are frozen.
    Ice,
    /// Some walls can be broken.
    Crates,
    /// Some tiles wait for the keys.
    Locks,
    /// Some tiles must go in time.
    Bombs,
}

/// Each feature, after the level that introduces it.
const INTRODUCTIONS: [(u32, Feature); 12] = [
    (3, Feature::NoBorder),
    (5, Feature::Walls),
    (8, Feature::Shift(Shift::Down)),
    (12, Feature::Ice),
    (17, Feature::Bombs),
    (22, Feature::Crates),
    (27, Feature::Locks),
    (33, Feature::Shift(Shift::Left)),
    (41, Feature::Shift(Shift::Up)),
    (54, Feature::Shift(Shift::Right)),
    (63, Feature::Shift(Shift::SplitHorizontal)),
    (76, Feature::Shift(Shift::GatherVertical)),
];

impl Feature {
    /// What `level` shows for the first time.
    pub fn introduced_at(level: u32) -> Option<Self> {
        INTRODUCTIONS.iter().find(|it| it.0 == level).map(|it| it.1)
    }
}

/// The difficulty that a level must have.
pub(super) struct Goal {
    /// The most that random play may win. It must win at least 60% of that.
    pub chance: f64,
    /// The deepest that a trap may lie.
    pub depth: usize,
    /// How many of the habits must fail, from the first.
    pub habits: usize,
}

impl Goal {
    pub(super) fn of(level: u32) -> Self {
        // It falls by a like share with each level: from 45% to under 2% at 100, and 1.3% at 300.
        let fall = |level| if level < 100 { 0.9685 } else { 0.998 };
        let chance = (1..level.min(300)).fold(0.45, |chance, level| chance * fall(level));
        let is_gentle = Feature::introduced_at(level).is_some();
        Self {
            chance: if is_gentle { f64::min(2.0 * chance, 0.45) } else { chance },
            depth: match level {
                ..20 => 2,
                20..60 => 3,
                _ => 4,
            },
            habits: if is_gentle { 3 } else { (3 + level as usize / 10).min(7) },
        }
    }
}

/// What a board is made of.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub rules: Rules,
    /// About how many tiles.
    pub tiles: usize,
    /// The most walls and specials, so that the board stays easy to read.
    pub marks: usize,
    pub walls: bool,
    pub ice: bool,
    pub crates: bool,
    pub locks: bool,
    pub bombs: bool,
}

impl Style {
    /// A style for `level`, with no feature that is yet to be introduced.
    pub(super) fn draw(level: u32, random: &mut Random) -> Self {
        let tiles = match level {
            ..2 => 12,
            2..10 => 16,
            10..30 => 20,
            30..70 => 24,
            _ => 28,
        };
        let mut style = Self { tiles, marks: 2 * tiles / 5, ..Self::default() };
        let known = known_at(level);
        let Some(&(since, newest)) = known.last() else { return style };
        style.add(Feature::NoBorder);
        // A new feature has its level to itself, and stays for the next.
        if level <= since + 1 {
            style.add(newest);
        }
        if level == since {
            return Self { tiles: tiles.min(20), marks: 4, ..style };
        }
        let mut any = || known[below(known.len(), random)].1;
        // Half of the features are shifts, but a board has only one. So only one draw may give it.
        style.add(any());
        for _ in 0..u32::from(level > 15) + 2 * u32::from(level > 40) {
            match any() {
                Feature::Shift(_) => {}
                _ if style.sorts_of_mark() >= 3 => {}
                feature => style.add(feature),
            }
        }
        style
    }

    /// Walls and one sort of special, with no shift: a hard board is quickest to find among those.
    /// A level with a feature to show keeps its style, as does one that knows too few.
    pub(super) fn narrowed(self, level: u32, random: &mut Random) -> Self {
        let special = [Feature::Locks, Feature::Ice, Feature::Bombs][below(3, random)];
        let is_known = known_at(level).iter().any(|it| it.1 == special);
        if !is_known || Feature::introduced_at(level).is_some() {
            return self;
        }
        let mut style = Self { tiles: self.tiles, marks: self.marks, ..Self::default() };
        [Feature::NoBorder, Feature::Walls, special].into_iter().for_each(|it| style.add(it));
        style
    }

    fn sorts_of_mark(&self) -> usize {
        [self.walls, self.ice, self.crates, self.locks, self.bombs].map(usize::from).iter().sum()
    }

    fn add(&mut self, feature: Feature) {
        match feature {
            Feature::NoBorder => self.rules.border = false,
            Feature::Walls => self.walls = true,
            Feature::Shift(shift) if self.rules.shift == Shift::None => self.rules.shift = shift,
            Feature::Shift(_) => {}
            Feature::Ice => self.ice = true,
            Feature::Crates => self.crates = true,
            Feature::Locks => self.locks = true,
            Feature::Bombs => self.bombs = true,
        }
    }
}

fn known_at(level: u32) -> &'static [(u32, Feature)] {
    &INTRODUCTIONS[..INTRODUCTIONS.iter().filter(|it| it.0 <= level).count()]
}
