//! A frame as a snapshot: its text, a map with one letter for each style, and the letters' key.

use vt100::{Cell, Color};

pub(super) fn describe(ansi: &str) -> String {
    let lines: Vec<_> = ansi.lines().collect();
    let mut terminal = vt100::Parser::new(lines.len() as u16, 1000, 0);
    terminal.process(lines.join("\r\n").as_bytes());
    let (screen, (_, columns)) = (terminal.screen(), terminal.screen().cursor_position());

    let (mut text, mut map, mut styles) = (String::new(), String::new(), Vec::new());
    for (row, line) in (0..).zip(screen.rows(0, columns)) {
        text += &format!("{line}|\n");
        for cell in (0..columns).filter_map(|column| screen.cell(row, column)) {
            if cell.is_wide_continuation() {
                map.push(' ');
                continue;
            }
            let style = style(cell);
            let index = styles.iter().position(|known| *known == style).unwrap_or(styles.len());
            styles.extend((index == styles.len()).then_some(style));
            map.push(letter(index));
        }
        map.push('\n');
    }
    let key =
        styles.iter().enumerate().map(|(index, style)| format!("{} {style}\n", letter(index)));
    format!("{text}\n{map}\n{}", key.collect::<String>())
}

fn letter(index: usize) -> char {
    ('a'..='z').chain('A'..='Z').chain('À'..).nth(index).unwrap()
}

fn style(cell: &Cell) -> String {
    let name = |colour| match colour {
        Color::Default => "default".into(),
        Color::Idx(index) => index.to_string(),
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
    };
    let effects = [
        (cell.bold(), " bold"),
        (cell.italic(), " italic"),
        (cell.underline(), " underlined"),
        (cell.inverse(), " reversed"),
    ];
    let effects: String = effects.iter().filter(|(on, _)| *on).map(|(_, name)| *name).collect();
    format!("{} on {}{effects}", name(cell.fgcolor()), name(cell.bgcolor()))
}
