//! Line mode: one command a line in, and the game out as plain text or JSON.

use std::io::{self, BufRead, Read};

use lianlian_controller::internal::printable_json;
use lianlian_controller::view::{Block, Board, Body, Item, ItemValue, Menu, Narrator, Tone, View};
use lianlian_controller::{BattleItem, Cue, Event, Look, State, say};
use lianlian_core::Cell;
use lianlian_core::link::Special;
use lianlian_host::files::TEXT_LIMIT;
use lianlian_host::{Failure, Host, print, warn};
use unicode_width::UnicodeWidthStr;

use crate::draw::glyphs;

/// What is printed after each line.
pub(crate) enum Style {
    Json,
    Board,
    /// Only what has changed, for a player who listens.
    Brief {
        narrator: Narrator,
    },
}

impl Style {
    pub(crate) fn new(json: bool, brief: bool) -> Self {
        /// More than a large opening is better read with `row`.
        const MOST_CELLS: usize = 200;
        match (json, brief) {
            (true, _) => Self::Json,
            (_, true) => Self::Brief { narrator: Narrator::new(MOST_CELLS) },
            _ => Self::Board,
        }
    }
}

pub(crate) fn play(mut host: Host, mut style: Style) -> Result<(), Failure> {
    let ended = converse(&mut host, &mut style);
    host.finish().and(ended)
}

fn converse(host: &mut Host, style: &mut Style) -> Result<(), Failure> {
    // A resumed game starts paused, to let the player reach the mouse. Line mode has none.
    if host.report().is_some_and(|report| report.state == State::Paused) {
        if let Some(problem) = host.view().message.filter(|message| message.tone == Tone::Bad) {
            warn(&problem.text);
        }
        host.send(Event::Line("pause".into()));
    }
    // A race may be taken up under a mirror, whose form depends on whether lines are typed.
    if host.view().effect.is_some() {
        host.send(Event::Line("status".into()));
    }
    while !host.is_done() {
        show(host, style)?;
        // A race goes on by itself, and a player must hear what it does. A program gets one answer a line.
        let (is_told, mut before) =
            (host.is_in_a_room() && !matches!(style, Style::Json), situation(host));
        let announce = |host: &mut Host| {
            let is_news = |cue: &Cue| {
                matches!(cue, Cue::Gained(_) | Cue::Hit { from: 0, .. } | Cue::Hit { on: 0, .. })
            };
            let has_news = host.take_cues().iter().any(is_news);
            if std::mem::replace(&mut before, situation(host)) != before || has_news {
                // The answer to the next line fails too.
                let _ = print_view(host, style, false);
            }
        };
        let line = host.attend_while(read_line, is_told.then_some(announce))?;
        host.send(line.map_or(Event::Quit, Event::Line));
    }
    Ok(())
}

/// What a player is told of unasked, when it changes.
fn situation(host: &Host) -> (Option<State>, Option<BattleItem>) {
    (host.report().map(|report| report.state), host.view().effect.map(|effect| effect.item))
}

/// Prints every step of a recorded game.
pub(crate) fn replay(mut host: Host, mut style: Style) -> Result<(), Failure> {
    host.send(Event::Line("restart".into()));
    while host.report().is_some_and(|report| report.ok) {
        show(&mut host, &mut style)?;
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

fn show(host: &mut Host, style: &mut Style) -> Result<(), Failure> {
    host.wait_for_answers();
    let is_board_asked = host.take_cues().contains(&Cue::ShowBoard);
    print_view(host, style, is_board_asked)
}

fn print_view(host: &Host, style: &mut Style, is_board_asked: bool) -> Result<(), Failure> {
    let (view, look) = (host.view(), host.look());
    let lines = match style {
        Style::Json => return print(format!("{}\n", printable_json(&host.report()))),
        Style::Brief { narrator } if !is_board_asked && matches!(view.body, Body::Board(_)) => {
            // With no change to tell of, as after `status`, the rivals are the news.
            let changes =
                narrator.changes(&view, look).map_or_else(|| rivals(&view), |it| vec![it]);
            let said = changes.into_iter().chain(words(&view));
            let said = Vec::from_iter(said.filter(|line| !line.is_empty()));
            if said.is_empty() {
                vec![say!("line.no-change").in_language(look.language)]
            } else {
                said
            }
        }
        _ => {
            let is_in_lobby = host.is_in_a_room() && matches!(view.body, Body::Menu(_));
            let mut lines = describe(&view, look);
            lines.extend(is_in_lobby.then(|| say!("line.lobby").in_language(look.language)));
            lines
        }
    };
    let text = lines.join("\n") + "\n\n";
    print(if look.ascii { text.chars().map(glyphs::in_ascii).collect() } else { text })
}

fn describe(view: &View, look: &Look) -> Vec<String> {
    let figures = view.status.iter().map(|figure| format!("{} {}", figure.label, figure.value));
    let mut lines =
        vec![[view.title.clone()].into_iter().chain(figures).collect::<Vec<_>>().join("  ")];
    lines.extend(rivals(view));
    lines.extend(view.items.clone());
    match &view.body {
        Body::Board(board) => {
            lines.extend(grid(board, look).into_iter().chain(Narrator::specials(board, look)))
        }
        Body::Menu(Menu { items, invitation: Some(invitation), .. }) => {
            lines.extend(items.iter().filter_map(lobby_line));
            lines.extend([invitation.link.clone(), invitation.note.clone()]);
        }
        Body::Text(blocks) if let [Block::Count(seconds)] = blocks[..] => {
            lines.push(say!("line.countdown", seconds).in_language(look.language))
        }
        Body::Menu(_) | Body::Table(_) | Body::Text(_) => {}
    }
    lines.extend(words(view));
    lines
}

fn rivals(view: &View) -> Vec<String> {
    view.rivals.iter().map(|rival| format!("{} {}", rival.name, rival.spoken)).collect()
}

/// The message and the warning.
fn words(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(message) = &view.message {
        let stars = message.stars.map(|stars| format!(" {}", glyphs::stars(stars)));
        lines
            .extend(message.headline.clone().map(|headline| headline + &stars.unwrap_or_default()));
        lines.push(message.spoken.clone());
    }
    lines.extend(view.warning.clone());
    lines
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
    let margin = board.size.height().to_string().len();
    let boxed = |text: &str, [before, after]: [&str; 2]| {
        format!("{}{before}{text}{after}", " ".repeat(3usize.saturating_sub(text.width())))
    };
    let square = |cell| {
        let square = board.square(cell);
        let signs = glyphs::signs(square.mark).unwrap_or([" "; 2]);
        match square.odds {
            Some(odds) => boxed(&glyphs::odds(odds, 3), signs),
            None if square.is_fogged => boxed(glyphs::FOG, signs),
            None if square.special == Some(Special::Crate) => boxed(glyphs::CRATE, signs),
            None => {
                boxed(glyphs::reasoned(square).unwrap_or(glyphs::spoken(square.face, look)), signs)
            }
        }
    };
    let numbers = board.columns().map(|col| boxed(&(col + 1).to_string(), [" "; 2]));
    let rows = (0..board.size.height()).map(|row| {
        let squares = board.columns().map(|col| square(Cell::new(row as u8, col)));
        format!("{:margin$}{}", row + 1, squares.collect::<String>())
    });
    let heading = " ".repeat(margin) + &numbers.collect::<String>();
    [heading].into_iter().chain(rows).map(|line| line.trim_end().to_owned()).collect()
}
