//! A third frontend, for a printer and a keyboard. It has both games and every screen, and knows
//! no rule: it turns words into events, and prints views.
//!
//! Type names of keys, such as `down down enter` or `t`, and `q` to quit.

#![expect(clippy::disallowed_types, reason = "the clock belongs to the frontend")]

use std::error::Error;
use std::time::Instant;

use lianlian_controller::view::{Block, Board, Body, Face, ItemValue, View};
use lianlian_controller::{Config, Controller, Event, Key, Moment, Setup, Start, TileSet};
use lianlian_core::Cell;

fn main() -> Result<(), Box<dyn Error>> {
    let started = Instant::now();
    let now = || Moment::new(started.elapsed(), 0);
    let mut game = Controller::new(Setup::new(Config::default(), "teletype"), Start::Menu, now())?;
    print_view(&game.view());
    for line in std::io::stdin().lines() {
        for key in line?.split_whitespace().filter_map(Key::from_name) {
            game.handle(Event::Key(key), now());
            game.run_jobs();
        }
        if game.is_done() {
            break;
        }
        // Paper has no use for animation or sound.
        game.take_cues();
        print_view(&game.view());
    }
    Ok(())
}

fn print_view(view: &View) {
    println!("\n{}", view.title);
    view.status.iter().for_each(|figure| println!("{}: {}", figure.label, figure.value));
    let pointer = |is_focus| if is_focus { '>' } else { ' ' };
    match &view.body {
        Body::Board(board) => print_board(board),
        Body::Menu(menu) => {
            for (index, item) in menu.items.iter().enumerate() {
                let value = match &item.value {
                    ItemValue::Choice(text) | ItemValue::Text(text) | ItemValue::Typing(text) => {
                        text
                    }
                    _ => "",
                };
                println!("{} {} {value}", pointer(index == menu.focus), item.label);
            }
        }
        Body::Table(table) => {
            for index in 0..table.len {
                println!("{} {}", pointer(index == table.focus), table.row(index).join("  "));
            }
        }
        Body::Text(blocks) => blocks.iter().for_each(|block| match block {
            Block::Heading(text) | Block::Paragraph(text) => println!("{text}"),
            Block::Keys(keys) => keys.iter().for_each(|(key, does)| println!("{key}: {does}")),
            _ => {}
        }),
        _ => {}
    }
    view.message.iter().for_each(|message| println!("{}", message.text));
    let keys = view.buttons.iter().filter_map(|button| Some((button.key.as_ref()?, &button.label)));
    println!("{}", keys.map(|(key, label)| format!("[{key}] {label}  ")).collect::<String>());
}

fn print_board(board: &Board) {
    for row in 0..board.size.height() as u8 {
        for cell in (0..board.size.width() as u8).map(|col| Cell::new(row, col)) {
            let square = board.square(cell);
            let face = match square.face {
                Face::Tile(index) => TileSet::ASCII.face(index).to_owned(),
                Face::Number(mines @ 1..) => mines.to_string(),
                Face::Empty | Face::Number(0) => ".".into(),
                Face::Flag => "F".into(),
                Face::Mine | Face::Exploded => "*".into(),
                _ => "#".into(),
            };
            match square.mark {
                _ if board.cursor == Some(cell) => print!("[{face}]"),
                Some(_) => print!("({face})"),
                None => print!(" {face} "),
            }
        }
        println!();
    }
}
