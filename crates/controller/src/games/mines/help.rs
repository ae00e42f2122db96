//! Minesweeper's page of the help.

use lianlian_core::{Grid, Size};

use super::figures::DETAILS;
use super::state::Mines;
use crate::api::view::{Board, Face, Mark, Square, Surface};
use crate::games::seam::{Help, HelpBlock};
use crate::say;
use crate::text::Phrase;

impl Help for Mines {
    fn help(touch: bool) -> Vec<HelpBlock> {
        // The corner's 1 has one covered neighbour, and that mine is all that the middle 1 needs.
        let pictures = [
            (["1??", "11?", "???"], say!("help.count")),
            (["1F?", "11?", "???"], say!("help.flag")),
            (["1F!", "11!", "!!!"], say!("help.chord")),
        ];
        let [device, controls] = match touch {
            true => [say!("help.touch-heading"), say!("help.mines-touch")],
            false => [say!("help.mouse-heading"), say!("help.mines-mouse")],
        };
        let captioned = |(rows, caption): ([&str; 3], _)| Some((picture(&rows)?, caption));
        let mut topics = vec![
            HelpBlock::Paragraph(say!("help.mines-goal")),
            HelpBlock::Pictures(pictures.into_iter().filter_map(captioned).collect()),
            HelpBlock::Heading(say!("help.guess-heading")),
            HelpBlock::Paragraph(say!("help.mines-guess")),
            HelpBlock::Heading(device),
            HelpBlock::Paragraph(controls),
            HelpBlock::Heading(say!("help.review-heading")),
            HelpBlock::Paragraph(say!("help.mines-review")),
            HelpBlock::Heading(say!("help.figures-heading")),
        ];
        topics.extend(DETAILS.map(|name| {
            let (label, value) =
                (Phrase::named("detail", name), Phrase::named("detail-about", name));
            HelpBlock::Paragraph(say!("join.valued", label, value))
        }));
        topics
    }
}

/// `?` is covered, `F` a flag, `*` a mine, `!` a covered cell that is safe, and a digit is open.
pub(super) fn picture(rows: &[impl AsRef<str>]) -> Option<Board<'static>> {
    let square = |symbol: u8| match symbol {
        b'F' => Square::of(Face::Flag),
        b'*' => Square::of(Face::Mine),
        b'!' => Square { mark: Some(Mark::Hint), ..Square::of(Face::Covered) },
        b'0'..=b'8' => Square::of(Face::Number(symbol - b'0')),
        _ => Square::of(Face::Covered),
    };
    let size = Size::new(rows.first()?.as_ref().len(), rows.len())?;
    let squares = rows.iter().flat_map(|row| row.as_ref().bytes().map(square));
    let squares = Grid::from_vec(size, squares.collect())?;
    Some(Board::new(size, Surface::Field, move |cell| squares[cell]))
}
