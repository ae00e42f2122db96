//! Line mode: one command a line in, and the game out as plain text or JSON.

use std::io::{self, BufRead, Read};

use lianlian_controller::internal::printable_json;
use lianlian_controller::view::{Board, Body, Item, ItemValue, Menu, Tone, View};
use lianlian_controller::{Event, Look, State, say};
use lianlian_core::Cell;
use lianlian_host::files::TEXT_LIMIT;
use lianlian_host::{Failure, Host, print, warn};
use unicode_width::UnicodeWidthStr;

use crate::draw::glyphs;

pub(crate) fn play(mut host: Host, json: bool) -> Result<(), Failure> {
    let ended = converse(&mut host, json);
    host.finish().and(ended)
}

fn converse(host: &mut Host, json: bool) -> Result<(), Failure> {
    // A resumed game starts paused, to let the player reach the mouse. Line mode has none.
    if host.report().is_some_and(|report| report.state == State::Paused) {
        if let Some(problem) = host.view().message.filter(|message| message.tone == Tone::Bad) {
            warn(&problem.text);
        }
        host.send(Event::Line("pause".into()));
    }
    while !host.is_done() {
        show(host, json)?;
        let line = host.attend_while(read_line)?;
        host.send(line.map_or(Event::Quit, Event::Line));
    }
    Ok(())
}

/// Prints every step of a recorded game.
pub(crate) fn replay(mut host: Host, json: bool) -> Result<(), Failure> {
    host.send(Event::Line("restart".into()));
    while host.report().is_some_and(|report| report.ok) {
        show(&mut host, json)?;
        host.send(Event::Line("redo".into()));
    }
    Ok(())
}

/// Stops at the limit, so that an endless line is refused too.
fn read_line() -> Result<Option<String>, Failure> {
    let (mut line, longest) = (Vec::new(), TEXT_LIMIT << 20);
    match io::stdin().lock().take(longest + 1).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => Ok(None),
        Ok(length) if length as u64 > longest => {
            Err(say!("line.too-long", limit = TEXT_LIMIT).into())
        }
        Ok(_) => Ok(Some(String::from_utf8_lossy(&line).into())),
    }
}

fn show(host: &mut Host, json: bool) -> Result<(), Failure> {
    host.wait_for_answers();
    host.take_cues();
    if json {
        print(format!("{}\n", printable_json(&host.report())))
    } else {
        print(describe(&host.view(), host.look()))
    }
}

fn describe(view: &View, look: &Look) -> String {
    let figures = view.status.iter().map(|figure| format!("{} {}", figure.label, figure.value));
    let mut lines =
        vec![[view.title.clone()].into_iter().chain(figures).collect::<Vec<_>>().join("  ")];
    lines.extend(view.rivals.iter().map(|rival| format!("{} {}", rival.name, rival.standing)));
    match &view.body {
        Body::Board(board) => lines.extend(grid(board, look)),
        Body::Menu(Menu { items, invitation: Some(invitation), .. }) => {
            lines.extend(items.iter().filter_map(lobby_line));
            lines.extend([invitation.link.clone(), invitation.note.clone()]);
        }
        Body::Menu(_) | Body::Table(_) | Body::Text(_) => {}
    }
    if let Some(message) = &view.message {
        let stars = message.stars.map(|stars| format!(" {}", glyphs::stars(stars)));
        lines
            .extend(message.headline.clone().map(|headline| headline + &stars.unwrap_or_default()));
        lines.push(message.spoken.clone());
    }
    lines.extend(view.warning.clone());
    let text = lines.join("\n") + "\n\n";
    if look.ascii { text.chars().map(glyphs::in_ascii).collect() } else { text }
}

fn lobby_line(item: &Item) -> Option<String> {
    match &item.value {
        ItemValue::Text(value) | ItemValue::Remark(value) => {
            Some(format!("{}  {value}", item.label))
        }
        ItemValue::None
        | ItemValue::Choice(_)
        | ItemValue::Typing(_)
        | ItemValue::Stars(_)
        | ItemValue::Tick(_) => None,
    }
}

/// The board under a line of column numbers, each row after its own number.
fn grid(board: &Board, look: &Look) -> Vec<String> {
    let (columns, margin) = (0..board.size.width(), board.size.height().to_string().len());
    let boxed = |text: &str, [before, after]: [&str; 2]| {
        format!("{}{before}{text}{after}", " ".repeat(3usize.saturating_sub(text.width())))
    };
    let square = |cell| {
        let square = board.square(cell);
        let signs = glyphs::signs(square.mark).unwrap_or([" "; 2]);
        match square.odds {
            Some(odds) => boxed(&glyphs::odds(odds, 3), signs),
            None => {
                boxed(glyphs::reasoned(square).unwrap_or(glyphs::spoken(square.face, look)), signs)
            }
        }
    };
    let numbers = columns.clone().map(|col| boxed(&(col + 1).to_string(), [" "; 2]));
    let rows = (0..board.size.height()).map(|row| {
        let squares = columns.clone().map(|col| square(Cell::new(row as u8, col as u8)));
        format!("{:margin$}{}", row + 1, squares.collect::<String>())
    });
    let heading = " ".repeat(margin) + &numbers.collect::<String>();
    [heading].into_iter().chain(rows).map(|line| line.trim_end().to_owned()).collect()
}
