//! Where a line of text may break, in any frontend.

/// Signs that belong to what follows. A line that ended in 不 would seem to say the opposite.
const LEADERS: &str = "不没无别未第每";
/// Signs that belong to what went before.
const FOLLOWERS: &str = "的了着";

/// `text` in pieces that should each stay on one line, with the spaces that follow them.
///
/// Unicode lets Chinese break between any two characters, so its words are looked up.
pub fn unbreakable_pieces(text: &str) -> impl Iterator<Item = &str> {
    let is_in_a_word = |at: usize| {
        let (before, after) = (text[..at].chars().next_back()?, text[at..].chars().next()?);
        let both = &text[at - before.len_utf8()..at + after.len_utf8()];
        let is_chinese = !before.is_ascii() && !after.is_ascii();
        let is_bound = LEADERS.contains(before) || FOLLOWERS.contains(after);
        Some(is_chinese && (is_bound || lianlian_assets::CHINESE_WORDS.contains(both)))
    };
    let breaks = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
    breaks
        .filter(move |&at| is_in_a_word(at) != Some(true))
        .scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words() {
        let pieces = |text| Vec::from_iter(unbreakable_pieces(text)).join("|");
        assert_eq!(pieces("No hints are left."), "No |hints |are |left.");
        assert_eq!(pieces("这个棋盘不需要猜。"), "这个|棋盘|不需要|猜。");
    }
}
