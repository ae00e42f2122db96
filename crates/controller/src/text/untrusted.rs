//! Text from users and files, which must stay text wherever it is shown.

/// Text from a user or a file, made safe to show and short enough to read.
pub(super) fn tame(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut tamed: String =
        text.chars().take(LONGEST).map(|c| if is_unsafe(c) { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        tamed += "...";
    }
    tamed
}

/// Control characters, and the marks that break a line or reverse what follows them.
pub(crate) fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `value` as JSON in which every such character is an escape, so that a terminal can show it.
pub fn printable_json(value: &impl serde::Serialize) -> String {
    let mut printable = String::new();
    // Compact JSON has them only inside strings, where an escape means the same.
    for character in serde_json::json!(value).to_string().chars() {
        match is_unsafe(character) {
            true => printable += &format!("\\u{:04x}", u32::from(character)),
            false => printable.push(character),
        }
    }
    printable
}

/// A Chinese input method types full-width digits, letters and commas.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}
