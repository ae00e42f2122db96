//! Tests of the Link engine, through its public items alone.

mod deals;
mod files;
mod losses;
mod puzzle_reference;
mod puzzles;
mod reference;
mod rules;
mod special_deals;
mod special_reference;
mod special_rules;
mod special_verdicts;
mod verdicts;

use lianlian_core::link::{Board, BoardFile, Pair, Rules, Shift, Special, SpecialCell, Square};
use lianlian_core::{Cell, Grid, Size};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// The board in a picture, whose rows may also be parted by `/`.
fn board(picture: &str) -> Board {
    let file = BoardFile::parse(&picture.replace('/', "\n")).unwrap();
    let (shift, border) = (file.shift.unwrap_or_default(), file.border.unwrap_or(true));
    Board::new(file.squares, Rules { shift, border })
        .unwrap()
        .with_specials(&file.specials)
        .unwrap()
}

/// A cell as players name it.
fn cell(row: usize, col: usize) -> Cell {
    Cell::numbered(row, col).unwrap()
}

fn pair([r1, c1, r2, c2]: [usize; 4]) -> Pair {
    Pair(cell(r1, c1), cell(r2, c2))
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A board under any rules, with even counts, perhaps walls, and tiles that need not be settled.
fn random_board(random: &mut Random, max_side: usize, max_pairs: usize) -> Board {
    let size = size(random.random_range(1..=max_side), random.random_range(1..=max_side));
    let walls = random.random_range(0..=size.area() / 4) * random.random_range(0..2);
    let room = ((size.area() - walls) / 2).min(max_pairs);
    let pairs = random.random_range(0..=room).max(random.random_range(0..=room));
    let kinds = random.random_range(1..=pairs.max(1));
    let mut codes: Vec<_> = (0..2 * pairs).map(|tile| (tile / 2 % kinds + 1) as i64).collect();
    codes.extend(vec![-1; walls]);
    codes.resize(size.area(), 0);
    codes.shuffle(random);
    let squares = Grid::from_vec(size, codes).unwrap().map(|&c| Square::from_code(c).unwrap());
    let rules = Rules { shift: *Shift::ALL.choose(random).unwrap(), border: random.random() };
    Board::new(squares, rules).unwrap()
}

/// `board` with some sorts of special, on cells at random.
fn with_random_specials(board: Board, random: &mut Random) -> Board {
    let [ice, crates, locks, bombs] = [0.2, 1.0, 0.2, 0.12]
        .map(|most| random.random_range(0.0..most) * f64::from(random.random_range(0..2)));
    let mut specials = Vec::new();
    for (cell, square) in board.squares().iter() {
        let fuse = random.random_range(1..=board.tiles() as u16 / 2 + 1);
        let chances = match square {
            Square::Empty => vec![],
            Square::Wall => vec![(Special::Crate, crates)],
            Square::Tile(_) => vec![
                (Special::Ice, ice),
                (Special::Lock, locks),
                (Special::Key, locks / 2.0),
                (Special::Bomb { fuse }, bombs),
            ],
        };
        let drawn = chances.into_iter().find(|&(_, chance)| random.random_bool(chance));
        specials.extend(drawn.map(|(special, _)| SpecialCell { cell, special }));
    }
    if specials.iter().all(|placed| placed.special != Special::Key) {
        specials.retain(|placed| placed.special != Special::Lock);
    }
    board.with_specials(&specials).unwrap()
}

/// The cells that have a special of this name.
fn cells_of(board: &Board, name: &str) -> Vec<Cell> {
    board.specials().iter().filter(|it| it.special.name() == name).map(|it| it.cell).collect()
}
