//! Writing into a frame with clipping, and noting what can be clicked.

use std::borrow::Cow;

use lianlian_controller::view::Tone;
use lianlian_controller::{Look, Rgb, Target, Theme, unbreakable_pieces};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::{Area, Offset, glyphs};
use crate::colours::{Depth, colour, mix};

/// Across, down, and the corners: top left, top right, bottom left and bottom right.
pub(super) type Stroke = [&'static str; 6];
pub(super) const THIN: Stroke = ["─", "│", "╭", "╮", "╰", "╯"];
pub(super) const DOUBLE: Stroke = ["═", "║", "╔", "╗", "╚", "╝"];
pub(super) const SOLID: Stroke = ["━", "┃", "┏", "┓", "┗", "┛"];
pub(super) const DASHED: Stroke = ["╌", "╎", "╭", "╮", "╰", "╯"];

/// What a click means.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Zone {
    Target(Target),
    Gauge,
    Pan(Offset),
    /// A page's words, which a player may want to select.
    Text,
}

pub(crate) struct Canvas<'a> {
    pub(super) look: &'a Look,
    pub(super) theme: &'a Theme,
    depth: Depth,
    /// Whether the terminal gives two columns to symbols of ambiguous width.
    pub(super) has_wide_symbols: bool,
    buffer: &'a mut Buffer,
    clip: Area,
    zones: Vec<(Area, Zone)>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        buffer: &'a mut Buffer,
        look: &'a Look,
        depth: Depth,
        has_wide_symbols: bool,
    ) -> Self {
        let clip = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        let mut canvas = Self {
            look,
            theme: &look.theme,
            depth,
            has_wide_symbols,
            buffer,
            clip,
            zones: Vec::new(),
        };
        canvas.fill(clip, look.theme.background);
        canvas
    }

    /// Fits the frame to what the terminal can show, and gives what can be clicked.
    pub(crate) fn finish(self) -> Vec<(Area, Zone)> {
        self.depth.reduce(self.buffer);
        let stand_in = match (self.look.ascii, self.has_wide_symbols) {
            (true, _) => glyphs::in_ascii,
            (false, true) => glyphs::narrow,
            (false, false) => return self.zones,
        };
        for cell in &mut self.buffer.content {
            if let Ok(symbol) = cell.symbol().parse() {
                cell.set_char(stand_in(symbol));
            }
            // Left as it is, it would push the rest of its row out of place.
            if self.has_wide_symbols && cell.symbol().width() != cell.symbol().width_cjk() {
                cell.set_char('?');
            }
        }
        self.zones
    }

    pub(super) fn area(&self) -> Area {
        self.clip
    }

    pub(super) fn has_colours(&self) -> bool {
        self.depth != Depth::None
    }

    /// Whether half blocks can stand for edges and gaps.
    pub(super) fn has_blocks(&self) -> bool {
        self.has_colours() && !self.look.ascii
    }

    /// Whether a slightly darker colour keeps its hue.
    pub(super) fn has_shades(&self) -> bool {
        self.depth == Depth::True
    }

    /// Runs `draw` clipped to `area`.
    pub(super) fn within<T>(&mut self, area: Area, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.overlap(area);
        let result = draw(self);
        self.clip = outer;
        result
    }

    pub(super) fn add_zone(&mut self, area: Area, zone: Zone) {
        self.zones.push((area.overlap(self.clip), zone));
    }

    pub(super) fn add_target(&mut self, area: Area, target: Target) {
        self.add_zone(area, Zone::Target(target));
    }

    pub(super) fn fill(&mut self, area: Area, ground: Rgb) {
        self.repeat(area, " ", ink(self.theme.text).bg(colour(ground)));
    }

    /// Fills `area`, and blanks any wide character that reaches into it from the left.
    pub(super) fn cover(&mut self, area: Area, ground: Rgb) {
        for (x, y) in (Area { x: area.x - 1, width: 1, ..area }).overlap(self.clip).cells() {
            let cell = &mut self.buffer[(x as u16, y as u16)];
            if width(cell.symbol()) > 1 {
                cell.set_symbol(" ");
            }
        }
        self.fill(area, ground);
    }

    /// Lights up the ground of what is in `area`, and underlines it for where there is no colour.
    pub(super) fn underline(&mut self, area: Area, tint: Rgb) {
        let style = Style::new().bg(colour(mix(self.theme.panel, tint, 22))).underlined();
        for (x, y) in area.overlap(self.clip).cells() {
            self.buffer[(x as u16, y as u16)].set_style(style);
        }
    }

    /// Fades what is in `area` into the background.
    pub(super) fn dim(&mut self, area: Area) {
        let fade = |shade: Color| match shade {
            Color::Rgb(red, green, blue) => {
                colour(mix(Rgb(red, green, blue), self.theme.background, 70))
            }
            other => other,
        };
        for (x, y) in area.overlap(self.clip).cells() {
            let cell = &mut self.buffer[(x as u16, y as u16)];
            (cell.fg, cell.bg) = (fade(cell.fg), fade(cell.bg));
        }
    }

    /// Covers `area` with a one-column `symbol`.
    pub(super) fn repeat(&mut self, area: Area, symbol: &str, style: Style) {
        for (x, y) in area.overlap(self.clip).cells() {
            let cell = &mut self.buffer[(x as u16, y as u16)];
            cell.modifier = Default::default();
            cell.set_symbol(symbol).set_style(style);
        }
    }

    /// Gives the column after the text. A wide character that would be cut in half is left out.
    pub(super) fn text(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        for symbol in text.graphemes(true) {
            let place = Area::new(x, y, width(symbol), 1);
            if place.width > 0 && place.overlap(self.clip) == place {
                self.repeat(place, " ", style);
                self.buffer[(x as u16, y as u16)].set_symbol(symbol);
            }
            x = place.right();
        }
        x
    }

    /// Writes `text` so that it ends just before column `end`.
    pub(super) fn right_aligned(&mut self, end: i32, y: i32, text: &str, style: Style) {
        self.text(end - width(text), y, text, style);
    }

    pub(super) fn centred(&mut self, row: Area, text: &str, style: Style) {
        let text = shorten(text, row.width);
        self.text(row.x + (row.width - width(&text)) / 2, row.y, &text, style);
    }

    /// Wraps `text`, and centres each line.
    pub(super) fn paragraph(&mut self, area: Area, text: &str, style: Style) {
        for (index, line) in (0..area.height).zip(wrap(text, area.width)) {
            self.centred(area.row(index), &line, style);
        }
    }

    /// A line just outside `area`.
    pub(super) fn outline(&mut self, area: Area, stroke: Stroke, style: Style) {
        let [across, down, corners @ ..] = stroke;
        let line = across.repeat(area.width as usize);
        for (y, ends) in [area.y - 1, area.bottom()].into_iter().zip(corners.chunks(2)) {
            self.text(area.x - 1, y, &ends.join(&line), style);
        }
        for x in [area.x - 1, area.right()] {
            self.repeat(Area { x, width: 1, ..area }, down, style);
        }
    }

    /// Paints `area` as something to choose, and gives the style for its text.
    pub(super) fn chip(&mut self, area: Area, focused: bool, enabled: bool) -> Style {
        let theme = self.theme;
        let style = match (focused, enabled) {
            // Reversed, so that the focus shows without colour too.
            (true, _) => ink(theme.accent).bg(colour(theme.on_accent)).reversed().bold(),
            (false, true) => ink(theme.text).bg(colour(theme.panel)),
            (false, false) => ink(theme.dim).bg(colour(theme.background)),
        };
        self.repeat(area, " ", style);
        style
    }

    /// A thin line along `row`, whose first `filled` columns are thick.
    pub(super) fn progress(&mut self, row: Area, filled: i32, style: Style) {
        self.repeat(row, "─", ink(mix(self.theme.panel, self.theme.dim, 45)));
        self.repeat(Area { width: filled.min(row.width), ..row }, "━", style);
    }

    /// The style for a word on a patch of its tone's colour.
    pub(super) fn badge(&self, tone: Tone) -> Style {
        self.tone(tone, self.theme.accent).bg(colour(self.theme.background)).reversed().bold()
    }

    pub(super) fn tone(&self, tone: Tone, plain: Rgb) -> Style {
        ink(match tone {
            Tone::Good => self.theme.good,
            Tone::Bad => self.theme.bad,
            _ => plain,
        })
    }
}

pub(super) fn ink(rgb: Rgb) -> Style {
    Style::new().fg(colour(rgb))
}

pub(super) fn width(text: &str) -> i32 {
    text.width() as i32
}

pub(super) fn wrap(text: &str, columns: i32) -> Vec<Cow<'_, str>> {
    let words = WordSeparator::Custom(|line| Box::new(unbreakable_pieces(line).map(Word::from)));
    textwrap::wrap(text, textwrap::Options::new(columns.max(1) as usize).word_separator(words))
}

pub(super) fn shorten(text: &str, columns: i32) -> Cow<'_, str> {
    match columns {
        _ if width(text) <= columns => text.into(),
        ..=0 => "".into(),
        _ => format!("{}…", text.unicode_truncate(columns as usize - 1).0).into(),
    }
}

/// Breaks `items` into rows of at most `columns`, each row with its width.
pub(super) fn flow<T>(
    items: &[T],
    columns: i32,
    gap: i32,
    measure: impl Fn(&T) -> i32,
) -> Vec<(&[T], i32)> {
    let (mut rows, mut start, mut used) = (Vec::new(), 0, -gap);
    for (index, item) in items.iter().enumerate() {
        if index > start && used + gap + measure(item) > columns {
            rows.push((&items[start..index], used));
            (start, used) = (index, -gap);
        }
        used += gap + measure(item);
    }
    rows.extend((start < items.len()).then(|| (&items[start..], used)));
    rows
}
