//! Lianliankan's levels: reading one, and proving that it can be won.

use lianlian_core::link::{self, BoardFile, Difficulty, Verdict};
use lianlian_core::{Budget, Seed};

use super::faces::faces;
use super::jobs::has_walls;
use super::rules::{Options, Order, Rules, Tiles};
use super::state::Link;
use super::{journey, maps};
use crate::api::view::Icon;
use crate::games::seam::{BuiltInPack, Chosen, Drawing, Levels, size};
use crate::say;
use crate::text::Phrase;

impl Levels for Link {
    const PACK: BuiltInPack = BuiltInPack {
        id: "lianlian",
        name: "campaign",
        icon: Icon::Map,
        text: lianlian_assets::CAMPAIGN,
        is_endless: true,
    };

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
        if file.is_some() && rules.has_map() {
            return Err(say!("levels.map-and-drawing"));
        }
        let tiles = match file {
            Some(file) if drawing.board.is_some() => Tiles::Fixed(file.squares, file.specials),
            Some(file) if !file.specials.is_empty() => {
                return Err(say!("levels.specials-on-shape"));
            }
            // Crates take places too, and may even it out themselves.
            Some(file) if rules.crates.is_multiple_of(2) => {
                Tiles::Dealt(Some(maps::evened(file.squares)))
            }
            file => Tiles::Dealt(file.map(|file| file.squares)),
        };
        let rules = match &tiles {
            Tiles::Fixed(squares, _) | Tiles::Dealt(Some(squares)) => {
                rules.in_force(chosen, Some(squares))
            }
            Tiles::Dealt(None) => rules.in_force(chosen, None),
        };
        Ok(Order { rules, tiles, warn_dead_end: Some(options.warn_dead_end) })
    }

    fn endless(beyond: usize) -> Option<(Phrase, Order)> {
        let (title, rules) = journey::level(beyond);
        Some((title, Order { rules, tiles: Tiles::Dealt(None), warn_dead_end: Some(false) }))
    }

    fn is_fixed(order: &Order) -> bool {
        matches!(order.tiles, Tiles::Fixed(..))
    }

    fn prove(order: &Order, millis: u32) -> Result<Option<bool>, Phrase> {
        match &order.tiles {
            Tiles::Dealt(shape) => {
                order.rules.check(shape.as_ref())?;
                let mut recipe = order.rules.drawn(Seed::new("")).recipe(shape.as_ref());
                // Only walls and specials can keep the dealer from a board that can be cleared.
                if has_walls(&recipe.shape) || order.rules.has_specials() {
                    // A deal has no budget, but takes about a millisecond for so many cells.
                    if recipe.shape.size().area() > millis as usize * 150 {
                        return Ok(None);
                    }
                    recipe.difficulty = Difficulty::Easy;
                    link::deal(&recipe, Seed::new(""))?;
                }
                Ok(Some(true))
            }
            Tiles::Fixed(squares, specials) => {
                let board = link::Board::new(squares.clone(), order.rules.paths())?
                    .with_specials(specials)?;
                faces(&board)?;
                Ok(match (millis > 0).then(|| link::solve(&board, &mut Budget::millis(millis))) {
                    Some(Verdict::Winnable(_)) => Some(true),
                    Some(Verdict::Lost) => Some(false),
                    _ => None,
                })
            }
        }
    }

    fn intro(rules: &Rules, intro: Phrase, _: bool) -> Phrase {
        match rules.shift {
            link::Shift::None => intro,
            _ => intro.or_turned(rules.sliding("slide-about"), size(rules.width, rules.height)),
        }
    }
}
