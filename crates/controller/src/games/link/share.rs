//! Lianliankan in a board file and a share code.

use lianlian_core::link::{Board, BoardFile, Pair, Shift, Special, SpecialCell, Square};
use lianlian_core::{Cell, Grid, Size};

use super::rules::{Initial, Options, Rules, Scoring};
use super::state::Link;
use crate::games::seam::{BitReader, BitWriter, BoardSource, PuzzleId, Share, Titled, bits_for};
use crate::sort::Sort as _;
use crate::text::Phrase;

impl Share for Link {
    fn read_board(file: &BoardSource, options: &Options) -> Option<Titled<Initial>> {
        let given = |file: BoardFile| {
            let rules = options.rules.clone().under_header(&file);
            (Initial::given(rules, file.squares, file.specials, None), file.title)
        };
        Some(BoardFile::parse(file.text?).map(given).map_err(Phrase::from))
    }

    fn write(initial: &Initial, bits: &mut BitWriter) -> Option<()> {
        let Initial { rules, board: squares, specials, solution, .. } = initial;
        let scoring = &rules.scoring;
        let millis = |seconds: f64| (seconds * 1000.0).round() as u32;
        bits.number(Shift::ALL.iter().position(|&shift| shift == rules.shift)? as u64);
        bits.fixed(rules.border.into(), 1);
        bits.number(rules.time_limit.into());
        bits.optional(rules.hints);
        bits.optional(rules.shuffles);
        let (window, time_per_pair) = (millis(scoring.combo_window), millis(scoring.time_per_pair));
        for number in [
            scoring.pair_points,
            window,
            scoring.combo_cap,
            time_per_pair,
            scoring.hint_cost,
            scoring.shuffle_cost,
            scoring.time_bonus,
        ] {
            bits.number(number.into());
        }
        let codes = squares.map(|square| (square.code() + 1) as u64);
        let width = bits_for(codes.iter().map(|(_, &code)| code).max()?);
        bits.number(width.into());
        codes.iter().for_each(|(_, &code)| bits.fixed(code, width));

        if !specials.is_empty() {
            write_specials(specials, squares.size(), bits);
        }

        // The proof travels with the board, each move as its place among the legal pairs.
        bits.fixed(solution.is_some().into(), 1);
        let mut board = initial.lay().ok()?;
        for &pair in solution.iter().flatten() {
            let pairs = sorted_pairs(&board);
            bits.fixed(
                pairs.binary_search(&sorted(pair)).ok()? as u64,
                bits_for(pairs.len() as u64 - 1),
            );
            board.remove(pair).ok()?;
        }
        // Other codes end here, and are padded with zeros.
        if let Some(id) = rules.puzzle {
            bits.fixed(1, 1);
            id.write(bits)?;
        }
        Some(())
    }

    fn read(bits: &mut BitReader, size: Size) -> Option<Initial> {
        let rules = Rules {
            shift: *Shift::ALL.get(bits.number()? as usize)?,
            border: bits.flag()?,
            time_limit: bits.number()?,
            hints: bits.optional()?,
            shuffles: bits.optional()?,
            scoring: Scoring {
                pair_points: bits.number()?,
                combo_window: f64::from(bits.number()?) / 1000.0,
                combo_cap: bits.number()?,
                time_per_pair: f64::from(bits.number()?) / 1000.0,
                hint_cost: bits.number()?,
                shuffle_cost: bits.number()?,
                time_bonus: bits.number()?,
            },
            ..Rules::default()
        };
        let width = bits.number().filter(|&width| width <= 33)?;
        let squares = size.cells().map(|_| Square::from_code(bits.fixed(width)? as i64 - 1));
        let squares = Grid::from_vec(size, squares.collect::<Option<_>>()?)?;

        let specials = if bits.is_extended { read_specials(size, bits)? } else { Vec::new() };
        let mut initial = Initial::given(rules, squares, specials, None);
        let mut board = initial.lay().ok()?;
        let mut solution = bits.flag()?.then(Vec::new);
        while let Some(solution) = solution.as_mut().filter(|_| board.tiles() > 0) {
            let pairs = sorted_pairs(&board);
            let &(first, second) =
                pairs.get(bits.fixed(bits_for((pairs.len() as u64).checked_sub(1)?))? as usize)?;
            solution.push(board.remove(Pair(first, second)).ok()?.pair);
        }
        if bits.flag() == Some(true) {
            initial.rules.puzzle = Some(PuzzleId::read(bits)?);
        }
        Some(Initial { solution, ..initial })
    }
}

/// In the order of their numbers in a code. A bomb's is 4, plus its fuse.
const SPECIALS: [Special; 4] = [Special::Ice, Special::Crate, Special::Lock, Special::Key];

fn write_specials(specials: &[SpecialCell], size: Size, bits: &mut BitWriter) {
    bits.is_extended = true;
    for cell in size.cells() {
        let special = specials.iter().find(|it| it.cell == cell).map(|it| it.special);
        let number = |special: Special| {
            SPECIALS.iter().take_while(|&&it| it != special).count() as u32
                + u32::from(special.fuse().unwrap_or(0))
        };
        bits.optional(special.map(number));
    }
}

fn read_specials(size: Size, bits: &mut BitReader) -> Option<Vec<SpecialCell>> {
    let mut specials = Vec::new();
    for cell in size.cells() {
        let Some(number) = bits.optional()?.map(|number| number as usize) else { continue };
        let special = match SPECIALS.get(number) {
            Some(&special) => special,
            None => Special::Bomb { fuse: (number - SPECIALS.len()).try_into().ok()? },
        };
        specials.push(SpecialCell { cell, special });
    }
    Some(specials)
}

fn sorted(Pair(first, second): Pair) -> (Cell, Cell) {
    (first.min(second), first.max(second))
}

/// Sorted here, because the format must not depend on the order in which the model finds pairs.
fn sorted_pairs(board: &Board) -> Vec<(Cell, Cell)> {
    let mut pairs: Vec<_> = board.pairs().into_iter().map(sorted).collect();
    pairs.order_by(Ord::cmp);
    pairs
}
