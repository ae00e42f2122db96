//! A third frontend, for a printer and a keyboard. It has both games, every mode and every screen,
//! and knows no rule: it turns words into events, and prints views.
//!
//! Type names of keys, such as `down down enter` or `t`. `/` begins a command of line mode, such as
//! `/1 1 1 2`. An empty line prints the screen again, and `q` quits.

#![expect(clippy::disallowed_types, reason = "the clock belongs to the frontend")]

use std::error::Error;
use std::time::{Instant, SystemTime};

use lianlian_controller::view::{Block, Board, Body, Face, Item, ItemValue, Message, View};
use lianlian_controller::{Config, Controller, Event, Key, Moment, Setup, Start, TileSet};
use lianlian_core::Cell;

fn main() -> Result<(), Box<dyn Error>> {
    let (started, date) = (Instant::now(), SystemTime::UNIX_EPOCH.elapsed()?);
    let now = || Moment::new(started.elapsed(), (date + started.elapsed()).as_secs() as i64);
    let mut game = Controller::new(Setup::new(Config::default(), "teletype"), Start::Menu, now())?;
    println!("{}", answer(&mut game, "", now()));
    let mut lines = std::io::stdin().lines();
    while !game.is_done()
        && let Some(line) = lines.next()
    {
        println!("{}", answer(&mut game, &line?, now()));
    }
    Ok(())
}

/// Carries out a typed line, and gives the screen.
pub(crate) fn answer(game: &mut Controller, line: &str, now: Moment) -> String {
    let events: Vec<_> = match line.strip_prefix('/') {
        Some(command) => vec![Event::Line(command.into())],
        None => line.split_whitespace().filter_map(Key::from_name).map(Event::Key).collect(),
    };
    for event in [Event::Tick].into_iter().chain(events) {
        game.handle(event, now);
        game.run_jobs();
    }
    // Paper has no use for animation or sound.
    game.take_cues();
    screen(&game.view()).join("\n")
}

fn screen(view: &View) -> Vec<String> {
    let mut lines = vec![String::new(), view.title.clone()];
    lines.extend(view.tab.iter().map(|tab| tab.label.clone()).chain(view.warning.clone()));
    lines.extend(view.status.iter().map(|figure| format!("{}: {}", figure.label, figure.value)));
    lines.extend(view.rivals.iter().map(|rival| format!("{}: {}", rival.name, rival.standing)));
    let row = |is_focus, text| format!("{} {text}", if is_focus { '>' } else { ' ' });
    match &view.body {
        Body::Board(shown) => lines.extend(board(shown)),
        Body::Menu(menu) => {
            lines.extend(menu.invitation.iter().map(|invitation| invitation.link.clone()));
            for (index, shown) in menu.items.iter().enumerate() {
                lines.extend(
                    shown
                        .heading
                        .clone()
                        .into_iter()
                        .chain([row(index == menu.focus, item(shown))]),
                );
            }
        }
        Body::Table(table) => {
            lines.extend((0..table.len).map(|at| row(at == table.focus, table.row(at).join("  "))))
        }
        Body::Text(blocks) => lines.extend(blocks.iter().flat_map(block)),
    }
    lines.extend(view.message.iter().flat_map(message));
    let buttons = view
        .message
        .iter()
        .flat_map(|message| message.back.iter().chain(&message.buttons))
        .chain(&view.buttons);
    let keys =
        buttons.filter_map(|button| Some(format!("[{}] {}  ", button.key.as_ref()?, button.label)));
    lines.push(keys.collect());
    lines
}

fn item(item: &Item) -> String {
    let value = match &item.value {
        ItemValue::None => String::new(),
        ItemValue::Choice(text) | ItemValue::Text(text) => text.clone(),
        ItemValue::Typing(text) | ItemValue::Remark(text) => text.clone(),
        ItemValue::Stars(stars) => "*".repeat((*stars).into()),
        ItemValue::Tick(tick) => format!("{tick:?}"),
    };
    format!("{} {value} {}", item.label, item.note.as_deref().unwrap_or_default())
}

fn block(block: &Block) -> Vec<String> {
    match block {
        Block::Heading(text) | Block::Paragraph(text) => vec![text.clone()],
        Block::Keys(keys) => keys.iter().map(|(key, does)| format!("{key}: {does}")).collect(),
        Block::Pictures(all) => all
            .iter()
            .flat_map(|(shown, caption)| [board(shown), vec![caption.clone()]].concat())
            .collect(),
        Block::Sketch(sketch) => board(&sketch.board()),
        Block::Count(seconds) => vec![seconds.to_string()],
        Block::Chart(chart) => {
            chart.points.iter().map(|at| "#".repeat((at * 40.0) as usize)).collect()
        }
    }
}

fn message(message: &Message) -> Vec<String> {
    let mut lines =
        Vec::from_iter(message.headline.clone().into_iter().chain([message.spoken.clone()]));
    if let Some(card) = &message.card {
        lines.extend(
            card.figures.iter().map(|figure| format!("{}: {}", figure.label, figure.value)),
        );
        lines.extend(
            card.goals.iter().map(|(goal, won)| format!("{} {goal}", if *won { '*' } else { '-' })),
        );
        lines.extend(card.places.iter().map(|place| place.join("  ")));
    }
    lines
}

fn board(board: &Board) -> Vec<String> {
    let square = |cell| {
        let square = board.square(cell);
        let face = match square.face {
            Face::Tile(index) => TileSet::ASCII.face(index).to_owned(),
            Face::Empty | Face::Number(0) => ".".into(),
            Face::Number(mines) => mines.to_string(),
            Face::Covered | Face::Wall => "#".into(),
            Face::Question => "?".into(),
            Face::Flag | Face::WrongFlag => "F".into(),
            Face::Mine | Face::Exploded => "*".into(),
        };
        match square.mark {
            _ if square.is_played => format!("×{face} "),
            _ if let Some(sign) = square.sign => format!("{face}{sign:2}"),
            _ if board.cursor == Some(cell) => format!("[{face}]"),
            Some(_) => format!("({face})"),
            None => format!(" {face} "),
        }
    };
    let row = |row| (0..board.size.width() as u8).map(|col| square(Cell::new(row, col))).collect();
    (0..board.size.height() as u8).map(row).collect()
}
