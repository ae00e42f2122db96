//! Lianliankan's page of the help.

use lianlian_core::link::{self, BoardFile, Kind, Pair};

use super::state::Link;
use crate::api::view::{Board, Face, Mark, Route, Square, Surface};
use crate::games::seam::{Help, HelpBlock};
use crate::say;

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
            HelpBlock::Heading(say!("help.score-heading")),
            HelpBlock::Paragraph(say!("help.link-score")),
            HelpBlock::Heading(say!("help.stuck-heading")),
            HelpBlock::Paragraph(say!("help.link-stuck")),
            HelpBlock::Heading(device),
            HelpBlock::Paragraph(controls),
        ]
    }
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
