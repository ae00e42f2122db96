//! The commands of line mode.

use lianlian_core::Cell;

use crate::api::view::Reading;
use crate::api::{Action, BattleItem};
use crate::games::seam::Intent;
use crate::say;
use crate::text::{Language, Phrase, narrow, suggest};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Intent(Intent),
    Action(Action),
    Help,
    Share,
    Read(Reading),
    /// Shows the whole board, also in brief lines.
    Board,
    /// Of a race.
    Start,
    /// An item of a battle, on the rival of this name unless that is empty.
    Use(BattleItem, String),
    /// Only shows the game again, as a race goes on by itself.
    Status,
    /// An empty line, which only shows the game again.
    Nothing,
}

const WORDS: [(&str, Command); 19] = [
    ("hint", Command::Intent(Intent::Hint)),
    ("back", Command::Intent(Intent::HintBack)),
    ("shuffle", Command::Intent(Intent::Shuffle)),
    ("undo", Command::Intent(Intent::Undo)),
    ("redo", Command::Intent(Intent::Redo)),
    ("rewind", Command::Intent(Intent::Rewind)),
    ("odds", Command::Intent(Intent::Odds)),
    ("next", Command::Intent(Intent::NextStage)),
    ("skip", Command::Intent(Intent::NextStage)),
    ("lesson", Command::Action(Action::Lesson)),
    ("pause", Command::Action(Action::Pause)),
    ("new", Command::Action(Action::New)),
    ("restart", Command::Action(Action::Restart)),
    ("start", Command::Start),
    ("status", Command::Status),
    ("quit", Command::Action(Action::Quit)),
    ("board", Command::Board),
    ("help", Command::Help),
    ("share", Command::Share),
];

fn item(word: Option<&str>) -> Result<BattleItem, Phrase> {
    let is_meant = |item: &BattleItem| {
        word == Some(item.name()) || word == Some(&item.label().in_language(Language::Chinese))
    };
    let names = BattleItem::ALL.map(BattleItem::name).join(", ");
    BattleItem::ALL.into_iter().find(is_meant).ok_or(say!("battle.which-item", names))
}

pub(crate) fn parse(line: &str) -> Result<Command, Phrase> {
    let plain: String = line.chars().map(narrow).collect::<String>().to_lowercase();
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '、' | '\u{feff}');
    let all_words = || plain.split(is_gap).filter(|word| !word.is_empty());
    let words: Vec<_> = all_words().take(5).collect();
    let unknown = || {
        let advice = words.first().and_then(|word| suggest(word, WORDS.map(|(name, _)| name)));
        say!("line.unknown", line = line.trim()).then(advice.unwrap_or(say!("line.try-help")))
    };
    let cell = |row: &str, col: &str| {
        if !row.bytes().chain(col.bytes()).all(|byte| byte.is_ascii_digit()) {
            return Err(unknown());
        }
        let cell =
            row.parse().ok().zip(col.parse().ok()).and_then(|(row, col)| Cell::numbered(row, col));
        cell.ok_or(say!("line.no-such-cell", row, col))
    };
    Ok(match words[..] {
        [] => Command::Nothing,
        ["use", ..] => Command::Use(item(words.get(1).copied())?, all_words().skip(2).collect()),
        [word] => WORDS.iter().find(|(name, _)| *name == word).ok_or_else(unknown)?.1.clone(),
        ["row", row] => Command::Read(Reading::Row(cell(row, "1")?)),
        ["look", row, col] => Command::Read(Reading::Look(cell(row, col)?)),
        ["find", row, col] => Command::Read(Reading::Find(cell(row, col)?)),
        [row, col] => Command::Intent(Intent::Pick(cell(row, col)?)),
        ["f", row, col] => Command::Intent(Intent::Mark(cell(row, col)?)),
        [row, col, row2, col2] => Command::Intent(Intent::Pair(cell(row, col)?, cell(row2, col2)?)),
        _ => return Err(unknown()),
    })
}
