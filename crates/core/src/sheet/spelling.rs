//! Other ways to write a character or a number, which mean what they look like.

/// `text` with what a Chinese keyboard types turned into the ASCII that it stands for.
///
/// Unicode's own folding, NFKC, would miss `。` and merge tiles such as `①` and `1`.
pub(crate) fn narrow(text: &str) -> String {
    let narrow = |character| match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '。' | '｡' | '·' => '.',
        '、' | '､' => ',',
        '“' | '”' => '"',
        _ => character,
    };
    text.chars().map(narrow).collect()
}

/// The whole number in a token such as `2`, `2.0`, `2,00`, `−1.` or `2.000e+00`.
pub(crate) fn whole_number(token: &str) -> Option<i64> {
    /// Up to here, a float holds every whole number.
    const EXACT: f64 = 9e15;
    let token = token.replace(['−', '–', '—'], "-");
    // `1E2` may be a name, and `1,000` a thousand.
    let is_name = token.contains(['e', 'E']) && !token.contains(['.', ',', '+']);
    let is_grouped = token.split_once(',').is_some_and(|(_, digits)| digits.len() == 3);
    let number: f64 = token.replace(',', ".").parse().ok().filter(|_| !is_name && !is_grouped)?;
    (number.fract() == 0.0 && number.abs() < EXACT).then_some(number as i64)
}
