//! Lianliankan's page of the help.

use lianlian_core::Size;
use lianlian_core::link::{self, BoardFile, Kind, Pair, Special};

use super::specials::rule;
use super::state::Link;
use crate::api::view::{Board, Face, Mark, Route, Square, Surface};
use crate::games::seam::{Help, HelpBlock};
use crate::say;
use crate::text::Phrase;

const SPECIALS: [Special; 4] =
    [Special::Ice, Special::Crate, Special::Lock, Special::Bomb { fuse: 5 }];

impl Help for Link {
    fn help(touch: bool) -> Vec<HelpBlock> {
        let pictures = [
            ("232\n1.1\n343", say!("help.straight")),
            ("1..\n23.\n421", say!("help.one-turn")),
            ("1.2\n3.4\n2.1", say!("help.two-turns")),
            ("121\n343\n424", say!("help.outside")),
        ];
        let [device, controls] = match touch {
            true => [say!("help.touch-heading"), say!("help.link-touch")],
            false => [say!("help.mouse-heading"), say!("help.link-mouse")],
        };
        let captioned = |(text, caption)| Some((picture(text)?, caption));
        vec![
            HelpBlock::Paragraph(say!("help.link-goal")),
            HelpBlock::Pictures(pictures.into_iter().filter_map(captioned).collect()),
            HelpBlock::Heading(say!("special.heading")),
            HelpBlock::Pictures(SPECIALS.into_iter().filter_map(special_picture).collect()),
            HelpBlock::Paragraph(
                SPECIALS.into_iter().map(rule).fold(say!("special.beside"), Phrase::then),
            ),
            HelpBlock::Heading(say!("help.score-heading")),
            HelpBlock::Paragraph(say!("help.link-score")),
            HelpBlock::Heading(say!("help.stuck-heading")),
            HelpBlock::Paragraph(say!("help.link-stuck")),
            HelpBlock::Heading(device),
            HelpBlock::Paragraph(controls),
        ]
    }
}

/// A lock is shown beside its key.
fn special_picture(special: Special) -> Option<(Board<'static>, Phrase)> {
    let size = Size::new(1 + usize::from(special == Special::Lock), 1)?;
    let board = Board::new(size, Surface::Tiles, move |cell| Square {
        special: Some(if cell.col == 0 { special } else { Special::Key }),
        ..Square::of(if special == Special::Crate { Face::Wall } else { Face::Tile(cell.col) })
    });
    Some((board, Phrase::named("special-name", special.name())))
}

/// The path between the two tiles of kind 1 comes from the real rule.
fn picture(text: &str) -> Option<Board<'static>> {
    let squares = BoardFile::parse(text).ok()?.squares;
    let first = link::Square::Tile(Kind::new(1)?);
    let ends: Vec<_> =
        squares.iter().filter(|(_, square)| **square == first).map(|(cell, _)| cell).collect();
    let path = link::Board::new(squares.clone(), link::Rules::default())
        .ok()?
        .link(Pair(ends[0], ends[1]))
        .ok()?;
    let route = Some(Route { corners: path.corners().to_vec(), legal: true, is_hint: false });
    let board = Board::new(squares.size(), Surface::Tiles, move |cell| match squares[cell] {
        link::Square::Tile(kind) => Square {
            mark: ends.contains(&cell).then_some(Mark::Selected),
            ..Square::of(Face::Tile(kind.number() as u8 - 1))
        },
        _ => Square::of(Face::Empty),
    });
    Some(Board { route, ..board })
}
