//! The help: each game's rules in pictures, the keys as they are bound, and the credits.

use lianlian_core::link::{self, BoardFile, Kind, Pair};
use lianlian_core::{Cell, Size};

use super::{Go, Input, Screen, buttons, cycle, tab};
use crate::app::App;
use crate::game::Offer;
use crate::view::{Block, Board, Body, Face, Icon, Mark, Route, Square, Surface, View};
use crate::{Action, Cue, GameKind, Phrase, say};

const PAGES: usize = 4;

pub(super) struct Help {
    page: usize,
}

impl Help {
    /// Opens at the rules of the game in play.
    pub(super) fn new(app: &App) -> Self {
        let is_mines = app
            .play
            .as_ref()
            .is_some_and(|play| play.header.start.rules().game() == GameKind::Mines);
        Self { page: is_mines.into() }
    }
}

impl Screen for Help {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let (name, blocks) = match self.page {
            0 => (say!("game.link"), link_rules(app)),
            1 => (say!("game.mines"), mines_rules(app)),
            2 => (say!("page.keys"), keys(app)),
            _ => (say!("help.about"), about(app)),
        };
        let offers = [
            Offer::labelled(Action::Left, Icon::Previous, say!("button.previous-page")),
            Offer::labelled(Action::Right, Icon::Next, say!("button.next-page")),
            Offer::new(Action::Back),
        ];
        View {
            tab: tab(app, name, self.page, PAGES),
            buttons: buttons(app, offers),
            ..View::new(app.text(say!("menu.help")), Body::Text(blocks))
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        if let Some(step) = input.pages() {
            self.page = cycle(self.page, step, PAGES);
            app.cx.cues.push(Cue::Scene);
        }
        app.cx.cues.extend(input.rows().map(Cue::Scroll));
        Ok(if matches!(input, Input::Action(Action::Back | Action::Help)) {
            Go::Back
        } else {
            Go::Stay
        })
    }
}

fn paragraph(app: &App, text: Phrase) -> Block<'static> {
    Block::Paragraph(app.text(text))
}

fn heading(app: &App, text: Phrase) -> Block<'static> {
    Block::Heading(app.text(text))
}

fn link_rules(app: &App) -> Vec<Block<'static>> {
    let pictures = [
        ("232\n1.1\n343", say!("help.straight")),
        ("1..\n23.\n421", say!("help.one-turn")),
        ("1.2\n3.4\n2.1", say!("help.two-turns")),
        ("121\n343\n424", say!("help.outside")),
    ];
    let picture = |(text, caption)| Some((link_picture(text)?, app.text(caption)));
    vec![
        paragraph(app, say!("help.link-goal")),
        Block::Pictures(pictures.into_iter().filter_map(picture).collect()),
        heading(app, say!("help.score-heading")),
        paragraph(app, say!("help.link-score")),
        heading(app, say!("help.stuck-heading")),
        paragraph(app, say!("help.link-stuck")),
        heading(app, say!("help.mouse-heading")),
        paragraph(app, say!("help.link-mouse")),
    ]
}

/// The path between the two tiles of kind 1 comes from the real rule.
fn link_picture(text: &str) -> Option<Board<'static>> {
    let squares = BoardFile::parse(text).ok()?.squares;
    let first = link::Square::Tile(Kind::new(1)?);
    let ends: Vec<_> =
        squares.iter().filter(|(_, square)| **square == first).map(|(cell, _)| cell).collect();
    let path = link::Board::new(squares.clone(), link::Rules::default())
        .ok()?
        .link(Pair(ends[0], ends[1]))
        .ok()?;
    let (size, route) =
        (squares.size(), Some(Route { corners: path.corners().to_vec(), legal: true }));
    let look_up = Box::new(move |cell| match squares[cell] {
        link::Square::Tile(kind) => Square {
            mark: ends.contains(&cell).then_some(Mark::Selected),
            ..Square::of(Face::Tile(kind.number() as u8 - 1))
        },
        _ => Square::of(Face::Empty),
    });
    Some(Board { size, surface: Surface::Tiles, cursor: None, follow: None, route, look_up })
}

fn mines_rules(app: &App) -> Vec<Block<'static>> {
    let pictures = [
        (["01?", "011", "000"], say!("help.count")),
        (["01F", "011", "000"], say!("help.flag")),
        (["!!F", "!11", "!!!"], say!("help.chord")),
    ];
    let picture = |(rows, caption)| Some((mines_picture(rows)?, app.text(caption)));
    vec![
        paragraph(app, say!("help.mines-goal")),
        Block::Pictures(pictures.into_iter().filter_map(picture).collect()),
        heading(app, say!("help.guess-heading")),
        paragraph(app, say!("help.mines-guess")),
        heading(app, say!("help.mouse-heading")),
        paragraph(app, say!("help.mines-mouse")),
    ]
}

/// `!` is a covered cell that is safe to open.
fn mines_picture(rows: [&'static str; 3]) -> Option<Board<'static>> {
    let look_up = Box::new(move |cell: Cell| {
        match rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)] {
            b'F' => Square::of(Face::Flag),
            b'?' => Square::of(Face::Covered),
            b'!' => Square { mark: Some(Mark::Hint), ..Square::of(Face::Covered) },
            digit => Square::of(Face::Number(digit - b'0')),
        }
    });
    Some(Board {
        size: Size::new(3, 3)?,
        surface: Surface::Field,
        cursor: None,
        follow: None,
        route: None,
        look_up,
    })
}

fn keys(app: &App) -> Vec<Block<'static>> {
    let row = |&action: &Action| (app.cx.config.keys.captions(action), app.text(action.label()));
    vec![Block::Keys(Action::ALL.iter().map(row).collect()), paragraph(app, say!("help.rebind"))]
}

fn about(app: &App) -> Vec<Block<'static>> {
    vec![
        heading(app, say!("help.version", version = env!("CARGO_PKG_VERSION"))),
        paragraph(app, say!("help.promise")),
        paragraph(app, say!("help.licence")),
        heading(app, say!("help.credits-heading")),
        paragraph(app, say!("help.credit-art")),
        paragraph(app, say!("help.credit-font")),
        paragraph(app, say!("help.credit-ideas")),
    ]
}
