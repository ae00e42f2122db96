//! How long a steady player takes, from which time limits are worked out. docs/boards.md gives the
//! model. Its times are assumptions, not measurements.

use lianlian_core::Seed;
use lianlian_core::link::{self, Board, Deal, Difficulty, Point, Removal};

use super::rules::Rules;

/// The time that a steady player has spent so far.
#[derive(Default)]
pub struct PlayerModel {
    /// In seconds.
    pub spent: f64,
    pointer: Option<Point>,
}

impl PlayerModel {
    /// Looks at so many tiles, each time for its partner over all the ground that the tiles cover.
    pub fn look(&mut self, board: &Board, times: f64) {
        let tiles = board.squares().iter().filter(|(_, square)| square.kind().is_some());
        let (rows, cols): (Vec<_>, Vec<_>) = tiles.map(|(cell, _)| (cell.row, cell.col)).unzip();
        let span = |at: &[u8]| at.iter().max().zip(at.iter().min()).map_or(0, |(a, b)| a - b + 1);
        self.spent += times * (0.2 + 0.015 * f64::from(span(&rows) + span(&cols)));
    }

    /// Follows the path by eye, clicks both tiles, and takes in the board again after a slide.
    pub fn take(&mut self, removal: &Removal) {
        let corners = removal.path.corners();
        let length: f64 = corners.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
        self.spent += 0.05 * length + 0.15 * removal.path.turns() as f64;
        for tile in [corners[0], corners[corners.len() - 1]] {
            // Fitts's law, at a target one cell wide.
            let travel = self.pointer.replace(tile).map_or(0.0, |from| distance(from, tile));
            self.spent += 0.2 + 0.12 * (1.0 + travel).log2();
        }
        self.spent += 0.1 * (1.0 + removal.slides.len() as f64).log2();
    }
}

/// In cells.
fn distance(one: Point, other: Point) -> f64 {
    f64::from(one.row - other.row).hypot(f64::from(one.col - other.col))
}

/// The seconds that leave a steady player `margin` times what a deal of these rules takes them,
/// along its solution. So that nothing rests on the model alone, a pair gets from 4 to 7.5 s.
pub(super) fn time_limit(rules: &Rules, margin: f64) -> u32 {
    let mut recipe = rules.recipe(None);
    // A hard deal takes too long for a menu.
    recipe.difficulty = Difficulty::Normal;
    let (mut player, pairs) = (PlayerModel::default(), recipe.pairs() as f64);
    if let Ok(Deal { mut board, solution }) = link::deal(&recipe, Seed::new("")) {
        for pair in solution {
            player.look(&board, (board.tiles() as f64 / 2.0 / board.pairs().len() as f64).max(1.0));
            board.remove(pair).iter().for_each(|removal| player.take(removal));
        }
    }
    let seconds = player.spent * margin - pairs * rules.scoring.time_per_pair;
    (seconds.clamp(4.0 * pairs, 7.5 * pairs) / 5.0).round() as u32 * 5
}
