//! What the canvas shows, for real elements of the page: those that a screen reader meets, and the
//! text field.

use lianlian_controller::view::{Block, Board, Body, Card, Item, ItemValue, Table, Tick, View};
use lianlian_controller::{Look, Phrase, Rgb, Target, say};
use macroquad::math::Rect;
use serde::Serialize;

use crate::scene::{Scene, Zone};

/// Left, top, width and height, in the pixels of CSS.
type Area = [f32; 4];

fn area(Rect { x, y, w, h }: Rect, scene: &Scene, density: f32) -> Area {
    [x, y, w, h].map(|length| length * scene.screen.scale / density)
}

fn css(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[derive(Default, PartialEq, Serialize)]
pub(super) struct Outline {
    language: String,
    background: String,
    title: String,
    /// These four are read out whenever they change.
    warning: String,
    message: String,
    cursor: String,
    /// What the last move did.
    pub(super) result: String,
    parts: Vec<Part>,
    board: Option<BoardPlace>,
}

#[derive(PartialEq, Serialize)]
struct BoardPlace {
    name: String,
    /// Of all its cells, and of the part that is in sight.
    area: Area,
    seen: Area,
    /// The row and column that keys act on, from 0.
    cursor: Option<[u8; 2]>,
}

#[derive(PartialEq, Serialize)]
struct Part {
    role: Role,
    name: String,
    /// Where it is drawn, so that a finger or a magnifier finds it.
    area: Option<Area>,
    disabled: bool,
    pressed: bool,
    #[serde(skip)]
    target: Target,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Button,
    Heading,
    Text,
}

impl Outline {
    pub(super) fn of(view: &View, scene: &Scene, look: &Look, density: f32) -> Self {
        let mut writer = Writer { scene, look, density, parts: Vec::new(), board: None };
        for figure in &view.status {
            writer.add(Role::Text, writer.valued(&figure.label, &figure.value));
        }
        for (index, rival) in view.rivals.iter().enumerate() {
            let name = writer.valued(&rival.name, &rival.spoken);
            match rival.is_aimed_at {
                Some(is_aimed_at) => {
                    writer.button(name, Target::Rival(index)).pressed = is_aimed_at
                }
                None => _ = writer.add(Role::Text, name),
            }
        }
        if let Some(tab) = &view.tab {
            writer.add(Role::Heading, tab.label.clone());
            if scene.zones.iter().any(|(_, zone)| *zone == Zone::Target(Target::Page(0))) {
                for (page, name) in tab.names.iter().enumerate() {
                    writer.button(name.clone(), Target::Page(page)).pressed = page == tab.current;
                }
            } else {
                writer.button(writer.word(say!("button.previous-page")), Target::Tab(-1));
                writer.button(writer.word(say!("button.next-page")), Target::Tab(1));
            }
        }
        view.message.iter().flat_map(|message| &message.card).for_each(|card| writer.card(card));
        let cursor = writer.body(&view.body);
        let answers =
            view.message.iter().flat_map(|message| message.back.iter().chain(&message.buttons));
        for button in answers.chain(&view.buttons) {
            let part = writer.button(button.label.clone(), Target::Button(button.action));
            (part.disabled, part.pressed) = (!button.enabled, button.active);
        }
        let message = view.message.iter().flat_map(|message| {
            let stars = message.stars.map(|stars| writer.word(say!("reader.stars", stars)));
            [message.headline.clone(), stars, Some(message.spoken.clone())]
        });
        Self {
            language: writer.word(say!("browser.language")),
            background: css(look.theme.background),
            title: view.title.clone(),
            warning: view.warning.clone().unwrap_or_default(),
            message: Vec::from_iter(message.flatten()).join(" "),
            cursor: cursor.unwrap_or_default(),
            result: String::new(),
            parts: writer.parts,
            board: writer.board,
        }
    }

    pub(super) fn target(&self, part: usize) -> Target {
        self.parts.get(part).map_or(Target::Nothing, |part| part.target)
    }
}

struct Writer<'a> {
    scene: &'a Scene,
    look: &'a Look,
    density: f32,
    parts: Vec<Part>,
    board: Option<BoardPlace>,
}

impl Writer<'_> {
    fn word(&self, phrase: Phrase) -> String {
        phrase.in_language(self.look.language)
    }

    fn valued(&self, label: &str, value: &str) -> String {
        self.word(say!("join.valued", label, value))
    }

    fn add(&mut self, role: Role, name: String) -> &mut Part {
        let target = Target::Nothing;
        self.parts.push_mut(Part {
            role,
            name,
            area: None,
            disabled: false,
            pressed: false,
            target,
        })
    }

    fn button(&mut self, name: String, target: Target) -> &mut Part {
        // A message's button may do the same as one of the screen's own, and is listed before it.
        let earlier = self.parts.iter().filter(|part| part.target == target).count();
        let zone =
            self.scene.zones.iter().filter(|(_, zone)| *zone == Zone::Target(target)).nth(earlier);
        let area = zone.map(|&(place, _)| area(place, self.scene, self.density));
        let part = self.add(Role::Button, name);
        (part.area, part.target) = (area, target);
        part
    }

    /// Adds the body's parts, and returns the name of the one that has the focus.
    fn body(&mut self, body: &Body) -> Option<String> {
        match body {
            Body::Board(board) => return self.board(board),
            Body::Menu(menu) => {
                let words = menu.invitation.iter().flat_map(|it| [&it.link, &it.note]);
                words.for_each(|text| _ = self.add(Role::Text, text.clone()));
                menu.items.iter().enumerate().for_each(|(index, item)| self.item(index, item));
                return menu.items.get(menu.focus).map(|item| self.item_name(item));
            }
            Body::Table(table) => {
                // There may be thousands of rows, so only those in sight are listed.
                for (_, zone) in &self.scene.zones {
                    if let &Zone::Target(target @ Target::Item(index)) = zone {
                        self.button(self.row(table, index), target);
                    }
                }
                return Some(self.row(table, table.focus));
            }
            Body::Text(blocks) => blocks.iter().for_each(|block| self.block(block)),
        }
        None
    }

    fn item_name(&self, item: &Item) -> String {
        match &item.value {
            ItemValue::Choice(value) | ItemValue::Text(value) | ItemValue::Remark(value) => {
                self.valued(&item.label, value)
            }
            &ItemValue::Stars(stars) => {
                self.valued(&item.label, &self.word(say!("reader.stars", stars)))
            }
            &ItemValue::Tick(tick) => self.valued(&item.label, &self.outcome(tick != Tick::Lost)),
            ItemValue::None | ItemValue::Typing(_) => item.label.clone(),
        }
    }

    fn outcome(&self, is_won: bool) -> String {
        self.word(if is_won { say!("reader.won") } else { say!("reader.lost") })
    }

    fn card(&mut self, card: &Card) {
        for figure in &card.figures {
            self.add(Role::Text, self.valued(&figure.label, &figure.value));
        }
        card.places.iter().for_each(|place| _ = self.add(Role::Text, place.join(" ")));
        for (goal, is_met) in &card.goals {
            self.add(Role::Text, self.valued(goal, &self.outcome(*is_met)));
        }
    }

    fn item(&mut self, index: usize, item: &Item) {
        item.heading.iter().for_each(|heading| _ = self.add(Role::Heading, heading.clone()));
        self.button(self.item_name(item), Target::Item(index)).disabled = !item.enabled;
        item.note
            .iter()
            .chain(item.about.iter().filter(|_| self.scene.screen.touch))
            .for_each(|note| _ = self.add(Role::Text, note.clone()));
        if let ItemValue::Choice(_) = item.value {
            let label = &item.label;
            self.button(self.word(say!("reader.previous", label)), Target::Step(index, -1));
            self.button(self.word(say!("reader.next", label)), Target::Step(index, 1));
        }
    }

    fn row(&self, table: &Table, index: usize) -> String {
        let cells = table.columns.iter().zip(table.row(index));
        Vec::from_iter(cells.map(|(column, text)| self.valued(&column.title, &text))).join(", ")
    }

    fn block(&mut self, block: &Block) {
        let texts = match block {
            Block::Heading(text) | Block::Paragraph(text) => vec![text.clone()],
            Block::Count(seconds) => vec![seconds.to_string()],
            Block::Pictures(pictures) => {
                pictures.iter().map(|(_, caption)| caption.clone()).collect()
            }
            Block::Keys(keys) => {
                keys.iter().map(|(key, meaning)| self.valued(meaning, key)).collect()
            }
            Block::Chart(chart) => vec![chart.dates.join(" – "), chart.range.join(" – ")],
            Block::Sketch(_) => Vec::new(),
        };
        for text in texts {
            self.add(if let Block::Heading(_) = block { Role::Heading } else { Role::Text }, text);
        }
    }

    fn board(&mut self, board: &Board) -> Option<String> {
        let (rows, columns) = (board.size.height(), board.size.width());
        let place = |place| area(place, self.scene, self.density);
        self.board = self.scene.zones.iter().find_map(|&(seen, zone)| {
            let Zone::Cells(cells) = zone else { return None };
            let (name, cursor) =
                (self.word(say!("reader.board", rows, columns)), board.cursor.or(board.follow));
            let cursor = cursor.map(|cell| [cell.row, cell.col]);
            Some(BoardPlace { name, area: place(cells.area()), seen: place(seen), cursor })
        });

        Some(board.spoken(board.cursor.or(board.follow)?, self.look))
    }
}

/// The text field, which lies over the box that the canvas has drawn.
#[derive(Serialize)]
pub(super) struct Field {
    label: String,
    /// What it holds when it opens.
    text: String,
    is_figure: bool,
    area: Area,
    ink: String,
    ground: String,
}

impl Field {
    pub(super) fn of(view: &View, scene: &Scene, look: &Look, density: f32) -> Option<Self> {
        let Body::Menu(menu) = &view.body else { return None };
        let Item { label, value: ItemValue::Typing(text), is_figure, .. } =
            menu.items.get(menu.focus)?
        else {
            return None;
        };
        Some(Self {
            label: label.clone(),
            text: text.clone(),
            is_figure: *is_figure,
            // A field that has scrolled out of sight must keep the keyboard.
            area: area(scene.text_box.unwrap_or_default(), scene, density),
            ink: css(look.theme.text),
            ground: css(look.theme.background),
        })
    }
}
