//! The levels after the campaign's designed ones. Each follows from its number alone.
//!
//! Its board, its mix of special tiles and its strain go round in 3, 16 and 5 levels, and the maps
//! and shifts in 24 and 13. These share no factor that matters, so no ten levels in a row feel alike.

use lianlian_core::link::{Difficulty, Shift};

use super::maps;
use super::player_model::time_limit;
use super::rules::Rules;
use crate::api::TileSet;
use crate::text::Phrase;

/// Which of ice, crates, locks and bombs a level has, as bits. Each comes once.
const MIXES: [u8; 16] = [1, 6, 8, 3, 12, 2, 13, 0, 7, 10, 4, 9, 14, 5, 11, 15];

/// From 0 to 4. The hardest is followed by a breather.
const STRAINS: [u32; 5] = [1, 2, 3, 4, 0];

/// By strain: a rectangle's width and height, and the margin of the time limit.
const RECTANGLES: [(u32, u32); 5] = [(10, 6), (10, 8), (12, 8), (14, 8), (16, 9)];
const MARGINS: [f64; 5] = [2.5, 1.9, 1.7, 1.5, 1.35];

/// The title and rules of the level that comes `beyond` the last designed one, from 0.
pub(super) fn level(beyond: usize) -> (Phrase, Rules) {
    let (strain, mix) = (STRAINS[beyond % STRAINS.len()], MIXES[beyond % MIXES.len()]);
    let (mut rules, round) = (Rules::default(), beyond / 3);
    // Sliding tiles would spoil a map's picture.
    let title = if beyond % 3 == 1 {
        (rules.width, rules.height) = RECTANGLES[strain as usize];
        rules.shift = Shift::ALL[(round * 5 + 1) % Shift::ALL.len()];
        Phrase::named("journey", rules.shift.name())
    } else {
        rules = rules.on_map(maps::numbered(2 * round + beyond % 3 / 2));
        Phrase::named("value", &rules.map)
    };
    // The fewer sorts, the more of each.
    let tiles = 2 * rules.recipe(None).pairs() as u32;
    let share = tiles * (3 + strain) / (20 + 8 * mix.count_ones());
    let count = |bit: u8, count: u32| if mix & bit == 0 { 0 } else { count };
    (rules.ice, rules.crates) = (count(1, share), count(2, (share / 4).max(1) * 2));
    (rules.locks, rules.bombs) = (count(4, share * 3 / 4), count(8, 1 + strain / 2));
    rules.kinds = ((tiles - rules.crates) * (6 + strain) / 40).min(TileSet::FACES as u32);
    rules.difficulty = match strain {
        0 => Difficulty::Easy,
        4 => Difficulty::Hard,
        _ => Difficulty::Normal,
    };
    rules.time_limit = time_limit(&rules, MARGINS[strain as usize]);
    (title, rules)
}
