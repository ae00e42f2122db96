//! Share codes: a game's rules and layout as letters and digits. docs/files.md gives the format.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use lianlian_core::link::{self, Board, Pair, Shift, Square};
use lianlian_core::mines::Layout;
use lianlian_core::{Cell, Grid, Size};

use crate::journal::Opening;
use crate::rules::{Allowance, LinkRules, Scoring};
use crate::{Phrase, say};

const VERSION: u8 = 1;
const PREFIX: &str = "LL";
/// More than the largest board needs.
pub(crate) const LONGEST: usize = 40_000;

/// Crockford's base 32, which forgives case, dashes, line breaks, and O, I or L for 0 or 1.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut spec = Specification::new();
    spec.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    spec.translate.from.push_str("abcdefghjkmnpqrstvwxyzOoIiLl");
    spec.translate.to.push_str("ABCDEFGHJKMNPQRSTVWXYZ001111");
    spec.ignore.push_str("- \t\r\n");
    spec.encoding().expect("the alphabet has 32 different symbols")
});

pub(crate) fn encode(opening: &Opening) -> Option<String> {
    let mut bits = Writer::default();
    match opening {
        Opening::Link { rules, board, solution } => {
            write_link(&mut bits, rules, board, solution.as_deref())?
        }
        Opening::Mines { rules, layout, first } => {
            let layout = layout.as_ref()?;
            bits.number(1);
            bits.size(layout.size());
            bits.number(rules.time_limit.into());
            bits.fixed(rules.win_by_flags.into(), 1);
            bits.optional(first.map(|cell| u32::from(u16::from_be_bytes([cell.row, cell.col]))));
            layout.size().cells().for_each(|cell| bits.fixed(layout.is_mine(cell).into(), 1));
        }
    }
    let mut bytes = [&[VERSION], &*bits.bytes].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    Some(format!("{PREFIX}{}", BASE32.encode(&bytes)))
}

pub(crate) fn decode(code: &str) -> Result<Opening, Phrase> {
    let code = code.trim();
    if code.len() > LONGEST {
        return Err(say!("code.too-long", max = LONGEST));
    }
    let body = code
        .split_at_checked(PREFIX.len())
        .filter(|(prefix, _)| prefix.eq_ignore_ascii_case(PREFIX));
    let (_, body) = body.ok_or(say!("code.not-a-code"))?;
    let bytes = BASE32.decode(body.as_bytes()).map_err(|_| say!("code.mistyped"))?;
    let checked = bytes
        .split_last_chunk()
        .filter(|(bytes, sum)| crc32fast::hash(bytes).to_be_bytes() == **sum);
    match checked.ok_or(say!("code.mistyped"))?.0 {
        [VERSION, bytes @ ..] => read(&mut Reader { bytes, at: 0 }).ok_or(say!("code.no-board")),
        _ => Err(say!("code.newer")),
    }
}

fn write_link(
    bits: &mut Writer,
    rules: &LinkRules,
    squares: &Grid<Square>,
    solution: Option<&[Pair]>,
) -> Option<()> {
    let scoring = &rules.scoring;
    let millis = |seconds: f64| (seconds * 1000.0).round() as u32;
    bits.number(0);
    bits.size(squares.size());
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

    // The proof travels with the board, each move as its place among the legal pairs.
    bits.fixed(solution.is_some().into(), 1);
    let mut board = Board::new(squares.clone(), rules.paths()).ok()?;
    for &pair in solution.unwrap_or_default() {
        let pairs = sorted_pairs(&board);
        bits.fixed(
            pairs.binary_search(&sorted(pair)).ok()? as u64,
            bits_for(pairs.len() as u64 - 1),
        );
        board.remove(pair).ok()?;
    }
    Some(())
}

fn read(bits: &mut Reader) -> Option<Opening> {
    let (game, size) =
        (bits.number()?, Size::new(bits.number()? as usize, bits.number()? as usize)?);
    match game {
        0 => read_link(bits, size),
        1 => {
            let (time_limit, win_by_flags) = (bits.number()?, bits.flag()?);
            let first = bits.optional()?.map(|both| Cell::new((both >> 8) as u8, both as u8));
            let mines = size.cells().map(|_| bits.flag()).collect::<Option<_>>()?;
            let layout = Layout::new(Grid::from_vec(size, mines)?).ok()?;
            Some(Opening::given_mines(win_by_flags, time_limit, layout, first))
        }
        _ => None,
    }
}

fn read_link(bits: &mut Reader, size: Size) -> Option<Opening> {
    let rules = LinkRules {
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
        ..LinkRules::default()
    };
    let width = bits.number().filter(|&width| width <= 33)?;
    let squares = size.cells().map(|_| Square::from_code(bits.fixed(width)? as i64 - 1));
    let squares = Grid::from_vec(size, squares.collect::<Option<_>>()?)?;

    let mut board = link::Board::new(squares.clone(), rules.paths()).ok()?;
    let mut solution = bits.flag()?.then(Vec::new);
    while let Some(solution) = solution.as_mut().filter(|_| board.tiles() > 0) {
        let pairs = sorted_pairs(&board);
        let &(first, second) =
            pairs.get(bits.fixed(bits_for((pairs.len() as u64).checked_sub(1)?))? as usize)?;
        solution.push(board.remove(Pair(first, second)).ok()?.pair);
    }
    Some(Opening::given_link(rules, squares, solution))
}

fn sorted(Pair(first, second): Pair) -> (Cell, Cell) {
    (first.min(second), first.max(second))
}

/// Sorted here, because the format must not depend on the order in which the model finds pairs.
fn sorted_pairs(board: &Board) -> Vec<(Cell, Cell)> {
    let mut pairs: Vec<_> = board.pairs().into_iter().map(sorted).collect();
    pairs.sort_unstable();
    pairs
}

fn bits_for(largest: u64) -> u32 {
    u64::BITS - largest.leading_zeros()
}

/// Writes bits, the highest first.
#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    len: usize,
}

impl Writer {
    fn fixed(&mut self, value: u64, width: u32) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.len / 8 + 1, 0);
            self.bytes[self.len / 8] |= ((value >> bit & 1) as u8) << (7 - self.len % 8);
            self.len += 1;
        }
    }

    /// The Elias gamma code of `value + 1`, so small numbers are short.
    fn number(&mut self, value: u64) {
        let width = bits_for(value + 1);
        self.fixed(0, width - 1);
        self.fixed(value + 1, width);
    }

    fn optional(&mut self, value: Allowance) {
        self.fixed(value.is_some().into(), 1);
        value.into_iter().for_each(|value| self.number(value.into()));
    }

    fn size(&mut self, size: Size) {
        self.number(size.width() as u64);
        self.number(size.height() as u64);
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1;
        self.at += 1;
        Some(bit == 1)
    }

    fn fixed(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.flag()?)))
    }

    fn number(&mut self) -> Option<u32> {
        let zeros = (0..=32).find(|_| self.flag() == Some(true))?;
        u32::try_from((1 << zeros | self.fixed(zeros)?) - 1).ok()
    }

    fn optional(&mut self) -> Option<Allowance> {
        if self.flag()? { self.number().map(Some) } else { Some(None) }
    }
}
