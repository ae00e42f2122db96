//! The characters that stand for things, so that nothing depends on colour alone.

use lianlian_controller::view::{Face, ItemValue, Mark, Square, Tick};
use lianlian_controller::{Look, TileSet};
use lianlian_core::link::Special;
use unicode_width::UnicodeWidthChar;

pub(super) const CURSOR: [&str; 2] = ["[", "]"];

const SMALL: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

pub(crate) const CRATE: &str = "%";
pub(crate) const FOG: &str = "~";
pub(super) const GIFT: &str = "$";

/// What stands on either side of a special tile's face, with so many columns for the second. A fuse
/// of two digits that has no room there takes both sides, if the left is free. Those are small, so
/// that a neighbour's fuse does not run into them.
pub(super) fn special_signs(
    special: Special,
    columns: i32,
    is_left_free: bool,
    has_small_digits: bool,
) -> Option<[String; 2]> {
    let sign = match special {
        Special::Ice => "*",
        Special::Lock => "=",
        Special::Key => "+",
        Special::Crate => return None,
        Special::Bomb { fuse: fuse @ 10..100 } if columns < 2 && is_left_free => {
            let write = |digit: u16| {
                if has_small_digits { SMALL[usize::from(digit)].into() } else { digit.to_string() }
            };
            return Some([fuse / 10, fuse % 10].map(write));
        }
        Special::Bomb { fuse } => {
            let fuse = Some(fuse.to_string()).filter(|it| it.len() as i32 <= columns);
            return Some(["@".into(), fuse.unwrap_or("~".into())]);
        }
    };
    Some([sign.into(), sign.into()])
}

/// What stands on either side of a marked face.
pub(crate) fn signs(mark: Option<Mark>) -> Option<[&'static str; 2]> {
    match mark? {
        Mark::Selected => Some(["<", ">"]),
        Mark::Hint => Some(["(", ")"]),
        Mark::Related => Some(["'", "'"]),
        Mark::Danger => Some(["!", "!"]),
        Mark::SupposedMine | Mark::SupposedSafe => Some(["{", "}"]),
        Mark::Pressed | Mark::KnownMine | Mark::KnownSafe | Mark::Doubted => None,
    }
}

/// What a proof has found or supposes under a covered cell.
pub(crate) fn reasoned(square: Square) -> Option<&'static str> {
    match square.mark? {
        Mark::KnownMine | Mark::SupposedMine => Some("*"),
        Mark::KnownSafe | Mark::SupposedSafe => Some("-"),
        Mark::Selected
        | Mark::Pressed
        | Mark::Hint
        | Mark::Related
        | Mark::Danger
        | Mark::Doubted => None,
    }
}

/// A cell of a minefield with what a message calls it, in at most so many `columns`.
pub(super) fn signed(square: Square, look: &Look, columns: i32) -> String {
    let is_blank = matches!(square.face, Face::Covered | Face::Question);
    let (own, sign) = (face(square.face, look), square.sign.or(reasoned(square)));
    let played = (square.is_played && square.face != Face::Exploded).then_some("×");
    let mut parts = Vec::from_iter([sign, played].into_iter().flatten());
    let length = |parts: &[&str]| parts.concat().chars().count() as i32;
    if parts.is_empty() || (!is_blank && length(&parts) < columns) {
        parts.insert(0, own);
    }
    parts.truncate(if length(&parts) > columns { 1 } else { parts.len() });
    parts.concat()
}

/// The player's tiles, if the terminal can show them.
pub(super) fn tiles(look: &Look) -> TileSet {
    if look.ascii { TileSet::ASCII } else { look.tiles }
}

pub(super) fn face(face: Face, look: &Look) -> &'static str {
    match face {
        Face::Tile(index) => tiles(look).face(index),
        Face::Wall => "#",
        Face::Covered => "·",
        Face::Flag => "⚑",
        Face::Question => "?",
        Face::Number(number @ 1..=8) => &"12345678"[usize::from(number) - 1..number.into()],
        Face::Mine => "*",
        Face::Exploded => "X",
        Face::WrongFlag => "x",
        Face::Empty | Face::Number(_) => " ",
    }
}

/// A face for line mode, where a blank would not be read aloud. Mines is spelled as in its files.
pub(crate) fn spoken(shown: Face, look: &Look) -> &'static str {
    match shown {
        Face::Empty => ".",
        Face::Number(0) => "0",
        Face::Covered => "?",
        Face::Flag => "F",
        Face::Question => "??",
        _ => face(shown, look),
    }
}

/// Always two digits or a percent sign, so that odds cannot be taken for an open number. With no
/// room for the sign, the second digit is small, so that neighbours do not run together.
pub(crate) fn odds(percent: u8, columns: i32) -> String {
    match (percent, columns) {
        (100, 4..) => "100%".into(),
        (100, _) => "*".into(),
        (0, ..=2) => "✓".into(),
        (_, ..=2) => format!("{}{}", percent / 10, SMALL[usize::from(percent % 10)]),
        _ => format!("{percent:2}%"),
    }
}

/// How a day's puzzle went, if it has been played.
pub(super) fn tick(value: &ItemValue) -> &'static str {
    match value {
        ItemValue::Tick(Tick::Won) => "✓",
        ItemValue::Tick(Tick::Late) => "~",
        ItemValue::Tick(Tick::Lost) => "×",
        ItemValue::None
        | ItemValue::Choice(_)
        | ItemValue::Text(_)
        | ItemValue::Typing(_)
        | ItemValue::Stars(_)
        | ItemValue::Remark(_) => "",
    }
}

pub(crate) fn stars(won: u8) -> String {
    (0..3).map(|star| if star < won { '★' } else { '☆' }).collect()
}

/// The nearest to one of our own symbols that is one column wide in every terminal.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '─' => '╌',
        '━' | '═' => '╍',
        '│' => '╎',
        '┃' | '║' => '╏',
        '★' => '✦',
        '☆' => '✧',
        '·' => '∙',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '—' | '–' => '-',
        // Only some small digits are ambiguous, but a mixture would be hard to read.
        '₀'..='₉' => in_ascii(symbol),
        _ if symbol.width() != symbol.width_cjk() => in_ascii(symbol),
        _ => symbol,
    }
}

/// The nearest ASCII for one of our own symbols. Words stay as they are.
pub(crate) fn in_ascii(symbol: char) -> char {
    match symbol {
        '─' | '╌' => '-',
        '━' | '═' => '=',
        '║' | '╔' | '╗' | '╚' | '╝' => '#',
        '│' | '┃' => '|',
        '╎' => ':',
        '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' => '+',
        '←' | '‹' | '◂' => '<',
        '→' | '›' | '▸' => '>',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        '★' | '✦' => '*',
        '☆' | '·' => '.',
        '…' => '~',
        '×' => 'x',
        '⚑' => 'F',
        '▒' => '#',
        '▏' | '₀'..='₉' => '_',
        '✓' => '+',
        '▲' => '!',
        '△' => '^',
        '○' => 'o',
        '◆' => '@',
        '•' => '\'',
        _ => symbol,
    }
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;

    #[test]
    fn every_face_is_at_most_two_columns_in_every_terminal() {
        for (name, _) in lianlian_assets::TILE_SETS {
            let set = TileSet::built_in(name).unwrap();
            for face in (0..TileSet::FACES as u8).map(|index| set.face(index)) {
                assert!((1..=2).contains(&face.width()), "{face} in {name}");
                // Terminals disagree on variation selectors and on ambiguous widths.
                assert!(face.is_ascii() || face.chars().count() == 1, "{face} in {name}");
                assert_eq!(face.width(), face.width_cjk(), "{face} in {name}");
            }
        }
    }
}
