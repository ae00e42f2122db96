//! Minesweeper's page of the help.

use lianlian_core::{Cell, Size};

use super::state::Mines;
use crate::api::view::{Board, Face, Mark, Square, Surface};
use crate::games::seam::{Help, Topic};
use crate::say;

impl Help for Mines {
    fn help(touch: bool) -> Vec<Topic> {
        // The corner's 1 has one covered neighbour, and that mine is all that the middle 1 needs.
        let pictures = [
            (["1??", "11?", "???"], say!("help.count")),
            (["1F?", "11?", "???"], say!("help.flag")),
            (["1F!", "11!", "!!!"], say!("help.chord")),
        ];
        let captioned = |(rows, caption)| Some((picture(rows)?, caption));
        vec![
            Topic::Paragraph(say!("help.mines-goal")),
            Topic::Pictures(pictures.into_iter().filter_map(captioned).collect()),
            Topic::Heading(say!("help.guess-heading")),
            Topic::Paragraph(say!("help.mines-guess")),
            Topic::Heading(if touch {
                say!("help.touch-heading")
            } else {
                say!("help.mouse-heading")
            }),
            Topic::Paragraph(if touch {
                say!("help.mines-touch")
            } else {
                say!("help.mines-mouse")
            }),
        ]
    }
}

/// `!` is a covered cell that is safe to open.
fn picture(rows: [&'static str; 3]) -> Option<Board<'static>> {
    Some(Board::new(Size::new(3, 3)?, Surface::Field, move |cell: Cell| {
        match rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)] {
            b'F' => Square::of(Face::Flag),
            b'?' => Square::of(Face::Covered),
            b'!' => Square { mark: Some(Mark::Hint), ..Square::of(Face::Covered) },
            digit => Square::of(Face::Number(digit - b'0')),
        }
    }))
}
