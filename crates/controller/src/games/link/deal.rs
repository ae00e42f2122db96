//! Where Lianliankan's boards come from: the dealer, levels and files.

use lianlian_core::link::{self, BoardFile, Difficulty, Square, Verdict};
use lianlian_core::{Budget, Cell, Grid, Seed, Size};

use super::arcade;
use super::faces::faces;
use super::jobs::is_plain;
use super::rules::{Initial, Options, Order, Rules, Tiles};
use super::state::Link;
use crate::api::view::{Face, Sketch, Surface};
use crate::games::seam::{BoardSource, Chosen, Deal, Drawing, size};
use crate::say;
use crate::text::Phrase;

fn has_walls(shape: &Grid<Square>) -> bool {
    shape.iter().any(|(_, &square)| square == Square::Wall)
}

impl Deal for Link {
    fn order(rules: Rules) -> Order {
        Order { rules, tiles: Tiles::Dealt(None), warn_dead_end: None }
    }

    fn daily() -> Order {
        Self::order(Rules { width: 14, height: 8, kinds: 28, time_limit: 300, ..Rules::default() })
    }

    fn arcade() -> Option<Order> {
        Some(Self::order(arcade::first_rules()))
    }

    fn level(options: &Options, chosen: &Chosen, drawing: &Drawing) -> Result<Order, Phrase> {
        if drawing.drill.is_some() {
            return Err(say!("levels.not-for-this-game", key = "drill"));
        }
        let file = drawing.shape.or(drawing.board).map(BoardFile::parse).transpose()?;
        let mut rules = options.rules.clone();
        if let Some(file) = &file {
            // The level's own keys come after the header of its drawing.
            let is_open = |key| !chosen.contains_key(key);
            rules.shift = file.shift.filter(|_| is_open("link.shift")).unwrap_or(rules.shift);
            rules.border = file.border.filter(|_| is_open("link.border")).unwrap_or(rules.border);
        }
        let squares = file.map(|file| file.squares);
        let rules = rules.in_force(chosen, squares.as_ref());
        let tiles = match squares {
            Some(board) if drawing.board.is_some() => Tiles::Fixed(board),
            shape => Tiles::Dealt(shape),
        };
        Ok(Order { rules, tiles, warn_dead_end: Some(options.warn_dead_end) })
    }

    fn read_board(
        file: &BoardSource,
        options: &Options,
    ) -> Option<Result<(Initial, Option<String>), Phrase>> {
        let given = |file: BoardFile| {
            let rules = options.rules.clone().under_header(&file);
            (Initial::given(rules, file.squares, None), file.title)
        };
        Some(BoardFile::parse(file.text?).map(given).map_err(Phrase::from))
    }

    fn deal(Order { rules, tiles, warn_dead_end }: Order, seed: Seed) -> Result<Initial, Phrase> {
        Ok(match tiles {
            Tiles::Fixed(board) => Initial { warn_dead_end, ..Initial::given(rules, board, None) },
            Tiles::Dealt(shape) => Initial { warn_dead_end, ..rules.deal(shape.as_ref(), seed)? },
        })
    }

    fn sketch(order: &Order) -> Sketch {
        let shape = match &order.tiles {
            Tiles::Fixed(board) => board.clone(),
            Tiles::Dealt(shape) => order.rules.recipe(shape.as_ref()).shape,
        };
        let scattered = |cell: Cell| {
            crc32fast::hash(&[cell.row, cell.col, order.rules.width as u8]) / 7
                % order.rules.kinds.max(1)
        };
        Sketch::new(Surface::Tiles, shape.size(), |cell| match shape[cell] {
            Square::Tile(_) => Face::Tile(scattered(cell) as u8),
            Square::Wall => Face::Wall,
            Square::Empty => Face::Empty,
        })
    }

    fn deals_quickly(order: &Order) -> bool {
        match &order.tiles {
            Tiles::Fixed(_) => true,
            Tiles::Dealt(shape) => {
                order.rules.difficulty != Difficulty::Hard
                    && is_plain(&order.rules.recipe(shape.as_ref()).shape)
            }
        }
    }

    fn is_fixed(order: &Order) -> bool {
        matches!(order.tiles, Tiles::Fixed(_))
    }

    fn prove(order: &Order, millis: u32) -> Result<Option<bool>, Phrase> {
        match &order.tiles {
            Tiles::Dealt(shape) => {
                let mut recipe = order.rules.recipe(shape.as_ref());
                recipe.check()?;
                // Only walls can keep the dealer from a board that can be cleared.
                if has_walls(&recipe.shape) {
                    // A deal has no budget, but takes about a millisecond for so many cells.
                    if recipe.shape.size().area() > millis as usize * 150 {
                        return Ok(None);
                    }
                    recipe.difficulty = Difficulty::Easy;
                    link::deal(&recipe, Seed::new(""))?;
                }
                Ok(Some(true))
            }
            Tiles::Fixed(squares) => {
                let board = link::Board::new(squares.clone(), order.rules.paths())?;
                faces(&board)?;
                Ok(match (millis > 0).then(|| link::solve(&board, &mut Budget::millis(millis))) {
                    Some(Verdict::Winnable(_)) => Some(true),
                    Some(Verdict::Lost) => Some(false),
                    _ => None,
                })
            }
        }
    }

    fn ordered_rules(order: &Order) -> &Rules {
        &order.rules
    }

    fn initial_rules(initial: &Initial) -> &Rules {
        &initial.rules
    }

    fn size(rules: &Rules) -> Size {
        size(rules.width, rules.height)
    }

    fn board_text(initial: &Initial) -> String {
        serde_json::json!(initial.board).to_string()
    }

    /// Kinds are numbered as they come, since other faces on the same places are the same board.
    fn seen_board_key(initial: &Initial) -> Vec<u8> {
        let mut met = vec![Square::Empty, Square::Wall];
        let number = |(_, square): (_, &Square)| {
            met.iter().position(|known| known == square).unwrap_or_else(|| {
                met.push(*square);
                met.len() - 1
            }) as u8
        };
        initial.board.iter().map(number).collect()
    }

    fn intro(rules: &Rules, intro: Phrase) -> Phrase {
        match rules.shift {
            link::Shift::None => intro,
            _ => intro.or_turned(rules.sliding("slide-about")),
        }
    }
}
