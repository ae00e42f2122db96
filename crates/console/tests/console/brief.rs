//! Line mode for a player who listens: whole games from `--brief` lines, with no board ever printed.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use lianlian_core::{Budget, Cell, link, mines};

use crate::home::{FIELD, Home};

struct Listener {
    child: Child,
    heard: BufReader<ChildStdout>,
    /// What is known of each cell.
    faces: BTreeMap<Cell, String>,
    size: [usize; 2],
}

fn figures(text: &str) -> Vec<usize> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

impl Listener {
    fn new(home: &Home, game: &str) -> Self {
        let mut child = home.command(&format!("{game} --brief")).spawn().unwrap();
        let heard = BufReader::new(child.stdout.take().unwrap());
        let mut listener = Self { child, heard, faces: BTreeMap::new(), size: [0; 2] };
        let first = listener.hear();
        let size = figures(first.split_once(": ").unwrap().1);
        listener.size = [size[0], size[1]];
        (1..=size[0]).for_each(|row| listener.read_row(row));
        listener
    }

    /// An answer ends with an empty line.
    fn hear(&mut self) -> String {
        let lines = (&mut self.heard).lines().map(Result::unwrap).take_while(|it| !it.is_empty());
        let answer = Vec::from_iter(lines);
        assert!((1..=4).contains(&answer.len()), "{answer:#?}");
        answer.join(" ")
    }

    fn say(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.hear()
    }

    fn read_row(&mut self, row: usize) {
        let answer = self.say(&format!("row {row}"));
        let faces = answer.strip_prefix(&format!("Row {row}: ")).expect(&answer);
        for (column, face) in (1..).zip(faces.trim_end_matches('.').split(", ")) {
            self.faces.insert(Cell::numbered(row, column).unwrap(), face.into());
        }
    }

    /// Makes a move, and notes what it has changed.
    fn play(&mut self, line: &str) -> String {
        let answer = self.say(line);
        for (face, cells) in answer.split(". ").filter_map(|sentence| sentence.split_once(" at ")) {
            for cell in figures(cells).chunks_exact(2) {
                self.faces.insert(Cell::numbered(cell[0], cell[1]).unwrap(), face.into());
            }
        }
        answer
    }

    fn picture(&self, between: &str) -> String {
        let sign = |face| match face {
            "empty" => ".",
            "covered" => "?",
            face => face,
        };
        let signs = Vec::from_iter(self.faces.values().map(|face| sign(face.as_str())));
        signs.chunks(self.size[1]).map(|row| row.join(between) + "\n").collect()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn lianliankan_is_won_from_brief_lines_while_the_tiles_fall() {
    let home = Home::new();
    let mut listener = Listener::new(&home, "link --size 8x6 --shift down --seed 3");
    let rules = link::Rules { shift: link::Shift::Down, border: true };
    let mut answer = String::new();
    for _ in 0..24 {
        let squares = link::BoardFile::parse(&listener.picture(" ")).unwrap().squares;
        let board = link::Board::new(squares, rules).unwrap();
        let link::Verdict::Winnable(pairs) = link::solve(&board, &mut Budget::millis(2000)) else {
            panic!("{}", listener.picture(" "))
        };
        let link::Pair(one, other) = pairs[0];
        assert!(listener.say(&format!("find {one}")).contains(&format!(" {other}")));
        let tile = listener.faces[&one].clone();
        answer = listener.play(&format!("{one} {other}"));
        assert!(answer.starts_with(&format!("{tile} linked. ")), "{answer}");
    }
    assert!(answer.contains("You win!"), "{answer}");
}

#[test]
fn minesweeper_is_won_from_brief_lines() {
    let home = Home::new();
    let mut listener = Listener::new(&home, "mines --preset intermediate --seed 3");
    let mut answer = listener.play("8 8");
    while !answer.contains("You win!") {
        let position = mines::Position::parse(&listener.picture(""), 40).unwrap();
        let Ok(mines::Advice::Safe(safe)) = mines::advise(&position, &mut Budget::millis(2000))
        else {
            panic!("{answer}")
        };
        answer = listener.play(&safe.cell.to_string());
        assert_ne!(listener.faces[&safe.cell], "covered", "{answer}");
    }
}

#[test]
fn look_reads_the_neighbours_and_board_prints_everything() {
    let home = Home::new();
    let ask = |line| home.write("b.txt", FIELD).text("mines --board b.txt --brief", line);
    assert!(ask("look 1 3").contains("1 at 1,3. 0 at 1,2. covered at 1,4. 0 at 2,2."));
    assert!(ask("row 99").contains("off the board") && ask("find 1 1").contains("no tile"));
    assert!(ask("board").lines().count() > ask("look 1 1").lines().count() + 4);
}

#[test]
fn a_bot_sees_the_border_its_hints_and_the_time_left() {
    let home = Home::new();
    let mut bot = home.bot("link --hints 2 --time-limit 600 --no-border");
    let seen = bot.ask("hint");
    assert_eq!((&seen["border"], &seen["hints"]), (&false.into(), &1.into()));
    assert_eq!(seen["millis_left"].as_u64().unwrap() + seen["millis"].as_u64().unwrap(), 600_000);
    assert!(home.bot("mines").last["millis_left"].is_null());
}
