//! Every mode is played to its end through the example frontend, by what it prints alone.

#[path = "../../examples/teletype.rs"]
#[expect(dead_code, reason = "its `main` is for people")]
mod example;

use std::time::Duration;

use lianlian_controller::{Controller, Moment, Setup, Start};
use lianlian_core::{Budget, Cell, link, mines};

use crate::player::{NOON, config};

struct Typist {
    game: Controller,
    millis: u64,
    paper: String,
}

impl Typist {
    fn new() -> Self {
        let setup = Setup::new(
            config(
                "ui.player_name = 'Mei'\nlink.width = 6\nlink.height = 4\nmines.time_limit = 999",
            ),
            "tea",
        );
        let game = Controller::new(setup, Start::Menu, Moment::new(Duration::ZERO, NOON)).unwrap();
        let mut typist = Self { game, millis: 0, paper: String::new() };
        typist.types("");
        typist
    }

    fn types(&mut self, line: &str) {
        self.millis += 600;
        let now = Moment::new(Duration::from_millis(self.millis), NOON);
        self.paper = example::answer(&mut self.game, line, now);
    }

    /// Walks the menu, along each row and then down, until the pointer is at `label`.
    fn choose(&mut self, label: &str) {
        let walk = ["right", "right", "right", "left", "left", "left", "down"].iter().cycle();
        for key in walk.take(200) {
            if self.paper.contains(&format!("\n> {label}")) {
                return self.types("enter");
            }
            self.types(key);
        }
        panic!("no {label} in {}", self.paper);
    }

    /// The printed board, with one character a cell.
    fn board(&self) -> Vec<String> {
        let is_cell =
            |cell: &[u8]| matches!(cell, [b' ', _, b' '] | [b'[', _, b']'] | [b'(', _, b')']);
        let rows = self.paper.lines().map(str::as_bytes);
        let rows = rows.filter(|row| !row.is_empty() && row.chunks(3).all(is_cell));
        rows.map(|row| row.chunks(3).map(|cell| char::from(cell[1])).collect()).collect()
    }

    fn clear_tiles(&mut self) {
        let spaced =
            |row: &String| row.chars().flat_map(|face| [face, ' ']).collect::<String>() + "\n";
        let file = link::BoardFile::parse(&self.board().iter().map(spaced).collect::<String>());
        let board = link::Board::new(file.unwrap().squares, link::Rules::default()).unwrap();
        let link::Verdict::Winnable(pairs) = link::solve(&board, &mut Budget::millis(2000)) else {
            panic!("{}", self.paper)
        };
        pairs.iter().for_each(|pair| self.types(&format!("/{} {}", pair.0, pair.1)));
    }

    fn clear_field(&mut self, mines: usize) {
        for _ in 0..256 {
            let rows = self.board().join("\n").replace('#', "?").replace('.', "0");
            let cell = match mines::advise(
                &mines::Position::parse(&rows, mines).unwrap(),
                &mut Budget::millis(500),
            ) {
                Ok(mines::Advice::Safe(found)) => found.cell,
                Ok(_) if !rows.contains('0') => Cell::new(4, 4),
                _ => return,
            };
            self.types(&format!("/{cell}"));
        }
    }

    /// Reads each proof to its last page, and opens the cells that it names.
    fn take_lesson(&mut self) {
        for _ in 0..200 {
            self.types("/hint");
            let cell =
                self.paper.lines().find_map(|line| line.strip_prefix("Open ")?.strip_suffix('.'));
            cell.map(|cell| format!("/{cell}")).into_iter().for_each(|line| self.types(&line));
            if self.paper.contains("Level cleared") {
                return;
            }
        }
    }
}

#[test]
fn every_mode_is_won_by_what_is_printed() {
    type Play = fn(&mut Typist);
    let modes: [(&[&str], Play, &str); 10] = [
        (&["Lianliankan", "As set"], Typist::clear_tiles, "You win!"),
        (&["Minesweeper", "Beginner"], |it| it.clear_field(10), "You win!"),
        (&["Lianliankan", "Relaxed"], Typist::clear_tiles, "You win!"),
        (&["Minesweeper", "Strict"], |it| it.clear_field(10), "You win!"),
        (&["Dailies", "Daily mines"], |it| it.clear_field(45), "Your streak: 1 day"),
        (&["Lianliankan", "Campaign", "1."], Typist::clear_tiles, "* Clear the board"),
        (&["Minesweeper", "Lessons", "2."], Typist::take_lesson, "Level cleared"),
        (&["Puzzles", "Tile puzzles"], Typist::clear_tiles, "Solved!"),
        (&["Lianliankan", "Arcade"], Typist::clear_tiles, "Stage 1 cleared"),
        (
            &["Race", "Race computers", "Start"],
            |it| {
                (0..5).for_each(|_| it.types(""));
                it.clear_tiles()
            },
            "1. Mei",
        ),
    ];
    for (way, play, ending) in modes {
        let mut typist = Typist::new();
        way.iter().for_each(|label| typist.choose(label));
        play(&mut typist);
        assert!(typist.paper.contains(ending), "{way:?} lacks {ending}: {}", typist.paper);
    }
}
