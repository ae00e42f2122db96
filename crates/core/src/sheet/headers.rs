//! The `key: value` lines at the top of a board file.

use super::separator::{DELIMITERS, Separator};
use super::{TextError, excerpt, narrow};

/// A `key: value` line. The key is in lower case.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub key: String,
    pub value: String,
    pub line: usize,
}

/// Reads the headers, and leaves `lines` just after the last of them.
pub(super) fn read<'a>(
    lines: &mut (impl Iterator<Item = (&'a str, usize)> + Clone),
    keys: &[&str],
) -> Result<Vec<Header>, TextError> {
    let mut headers: Vec<Header> = Vec::new();
    let mut ahead = lines.clone();
    while let Some((text, line)) = ahead.find(|(text, _)| !text.chars().all(is_padding)) {
        let Some((key, value)) = split_header(text) else { break };
        if !keys.contains(&key.as_str()) {
            let (key, allowed) = (excerpt(&key), keys.join(", "));
            return Err(TextError::UnknownHeader { line, key, allowed });
        } else if headers.iter().any(|header| header.key == key) {
            return Err(TextError::RepeatedHeader { line, key });
        }
        // A title is prose, and keeps its punctuation.
        let value = if key == "title" { value } else { narrow(&value) };
        headers.push(Header { key, value, line });
        *lines = ahead.clone();
    }
    Ok(headers)
}

fn split_header(text: &str) -> Option<(String, String)> {
    let mut text = text.trim_matches(is_padding).to_owned();
    if text.starts_with('"') {
        text = Separator::of([text.as_str()].into_iter()).split(&text, usize::MAX).join(",");
    }
    let (key, value) = text.split_once([':', '：'])?;
    // A colon may also be a tile, so only a word before it makes a header.
    let is_word = key.chars().take_while(|c| c.is_alphabetic()).count() >= 2
        && key.chars().all(|c| c.is_alphanumeric() || " _-".contains(c));
    is_word.then(|| (narrow(key.trim()).to_lowercase(), value.trim_matches(is_padding).to_owned()))
}

/// Whether a spreadsheet might put `c` around a header, to fill its row.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}
