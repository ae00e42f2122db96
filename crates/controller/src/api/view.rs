//! What a frontend shows. The view says what is there, never how it looks.
//!
//! All text is in the player's language and free of control characters. Hidden mines, and the
//! board of a paused game, are not in the view, so no frontend can leak them.

use lianlian_core::link::Point;
use lianlian_core::{Cell, Size};
use serde::{Deserialize, Serialize};

use super::action::Action;
pub use super::card::Card;
pub use super::icon::Icon;
pub use super::sketch::Sketch;

/// One screen, as it is at this moment.
#[non_exhaustive]
pub struct View<'a> {
    /// The name of the screen or game.
    pub title: String,
    /// The page that is showing, where there are several. [`Target::Tab`](crate::Target::Tab)'s
    /// arrows turn it, as do [`Action::Left`] and [`Action::Right`] where no menu needs them.
    pub tab: Option<Tab>,
    /// Figures such as the score, the most important first.
    pub status: Vec<Figure>,
    /// A bar: time left, progress of a deal, or the place in a replay.
    pub gauge: Option<Gauge>,
    /// The main part.
    pub body: Body<'a>,
    /// What the game has to say. It comes and goes, so keep room for it beside the body.
    pub message: Option<Message>,
    /// A lasting problem, such as a game that cannot be saved.
    pub warning: Option<String>,
    /// What the player can do here, the most important first. Each is also a key hint.
    pub buttons: Vec<Button>,
}

impl<'a> View<'a> {
    pub(crate) fn new(title: String, body: Body<'a>) -> Self {
        Self {
            title,
            tab: None,
            status: Vec::new(),
            gauge: None,
            body,
            message: None,
            warning: None,
            buttons: Vec::new(),
        }
    }
}

/// The main part of a screen.
#[non_exhaustive]
pub enum Body<'a> {
    /// A game's board.
    Board(Board<'a>),
    /// Things to choose from.
    Menu(Menu),
    /// Rows and columns of text.
    Table(Table<'a>),
    /// Text to read, which the frontend scrolls.
    Text(Vec<Block<'a>>),
}

/// A board. Its cells are looked up one by one, so a frame costs only what it shows.
#[non_exhaustive]
pub struct Board<'a> {
    /// Its width and height.
    pub size: Size,
    /// What its cells are like.
    pub surface: Surface,
    /// The keyboard's cell, while keys are in use. When it moves, scroll it into sight.
    pub cursor: Option<Cell>,
    /// The cell to scroll into sight when it changes: the cursor's, even while that is hidden.
    pub follow: Option<Cell>,
    /// A path that stays on show: a hint, or the route of a refused pair.
    pub route: Option<Route>,
    /// Whether paths must stay inside the board.
    #[doc(hidden)]
    pub is_fenced: bool,
    pub(crate) look_up: Box<dyn Fn(Cell) -> Square + 'a>,
}

impl<'a> Board<'a> {
    pub(crate) fn new(size: Size, surface: Surface, look_up: impl Fn(Cell) -> Square + 'a) -> Self {
        let look_up = Box::new(look_up);
        Self { size, surface, cursor: None, follow: None, route: None, is_fenced: false, look_up }
    }

    /// What is at `cell`. Off the board there is nothing.
    pub fn square(&self, cell: Cell) -> Square {
        if self.size.contains(cell) { (self.look_up)(cell) } else { Square::of(Face::Empty) }
    }
}

/// What a board's cells are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// Loose tiles on a table. Paths may run around the outside, so leave a margin.
    Tiles,
    /// A field of cells that fill the whole board.
    Field,
}

/// A path through cell centres.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Both ends and every turn. A point may lie one cell outside the board.
    pub corners: Vec<Point>,
    /// Whether the rules allow it.
    pub legal: bool,
    /// Whether it is only proposed, and so must not look like a link that was made.
    #[doc(hidden)]
    pub is_hint: bool,
}

/// One cell of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Square {
    /// What is there.
    pub face: Face,
    /// Why it stands out, if it does.
    pub mark: Option<Mark>,
    /// The chance of a mine in percent, while odds are on show. 0 and 100 are certainties.
    pub odds: Option<u8>,
}

impl Square {
    /// A plain cell that shows `face`.
    pub fn of(face: Face) -> Self {
        Self { face, mark: None, odds: None }
    }
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// A gap between tiles.
    Empty,
    /// A wall.
    Wall,
    /// A tile, by its place in the [`TileSet`](crate::TileSet).
    Tile(u8),
    /// A cell not yet opened.
    Covered,
    /// A flagged cell.
    Flag,
    /// A cell with a question mark.
    Question,
    /// An open cell with this many mines around it. Zero is drawn blank.
    Number(u8),
    /// A mine, shown after a loss.
    Mine,
    /// The mine that ended the game.
    Exploded,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
}

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The first tile of a pair.
    Selected,
    /// Held down under the pointer.
    Pressed,
    /// What a hint says to pick.
    Hint,
    /// Worth a look: a tile of the marked kind, or a number that a hint reasons from.
    Related,
    /// Trouble: a known mine, a tile in the way, or the move that lost.
    Danger,
}

/// Things to choose from, in rows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Menu {
    /// What sort of menu it is.
    pub style: MenuStyle,
    /// The items in reading order. [`Target::Item`](crate::Target::Item) counts them from 0.
    pub items: Vec<Item>,
    /// The item that the keyboard is on. When it moves, scroll it into sight.
    pub focus: usize,
    /// A few tiles that show the look in force.
    #[doc(hidden)]
    pub preview: Option<Sketch>,
}

impl Menu {
    /// The items row by row, each row with the index of its first item.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &[Item])> {
        self.items.chunk_by(|_, next| next.beside).scan(0, |start, row| {
            *start += row.len();
            Some((*start - row.len(), row))
        })
    }
}

/// The sorts of menu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuStyle {
    /// The title screen, with a line to go under the logo.
    Title(String),
    /// One item a row, often with a value.
    List,
    /// Rows of cards, such as levels with their stars.
    Cards,
    /// The days of a month, a week to a row, under these names of the days. The first week is
    /// short, and ends in the last column.
    #[doc(hidden)]
    Calendar(Vec<String>),
}

/// One thing to choose.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// Its name.
    pub label: String,
    /// A picture to go with the name.
    pub icon: Option<Icon>,
    /// What it holds.
    pub value: ItemValue,
    /// Whether it can be chosen now.
    pub enabled: bool,
    /// A few words to go with the name, such as a size or a streak.
    #[doc(hidden)]
    pub note: Option<String>,
    /// The name of the part of the menu that begins here.
    #[doc(hidden)]
    pub heading: Option<String>,
    #[doc(hidden)]
    pub sketch: Option<Sketch>,
    #[doc(hidden)]
    pub rank: Rank,
    pub(crate) beside: bool,
}

/// How much an item matters beside the others.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Main,
    Usual,
    Minor,
}

/// How a day's puzzle went.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tick {
    Lost,
    /// Won after its day.
    Late,
    Won,
}

/// What a menu item holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemValue {
    /// Nothing: it is a command.
    None,
    /// A value with arrows, [`Target::Step`](crate::Target::Step), that change it.
    Choice(String),
    /// Text that the player can replace.
    Text(String),
    /// Text being typed. Show its end, with a caret.
    Typing(String),
    /// Stars won, out of three.
    Stars(u8),
    /// A puzzle that has been played.
    #[doc(hidden)]
    Tick(Tick),
}

/// Rows and columns of text. Rows are looked up one by one, as there may be thousands.
#[non_exhaustive]
pub struct Table<'a> {
    /// The columns.
    pub columns: Vec<Column>,
    /// The number of rows. [`Target::Item`](crate::Target::Item) counts them from 0.
    pub len: usize,
    /// The row that the keyboard is on. When it moves, scroll it into sight.
    pub focus: usize,
    pub(crate) look_up: Box<dyn Fn(usize) -> Vec<String> + 'a>,
}

impl Table<'_> {
    /// A row's text, column by column. Past the end there is none.
    pub fn row(&self, index: usize) -> Vec<String> {
        if index < self.len { (self.look_up)(index) } else { Vec::new() }
    }
}

/// A column of a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Column {
    /// Its heading.
    pub title: String,
    /// Whether it holds figures, which line up on the right.
    pub numeric: bool,
}

/// A piece of a text page.
#[non_exhaustive]
pub enum Block<'a> {
    /// A heading.
    Heading(String),
    /// Text to wrap. A share code is one long word.
    Paragraph(String),
    /// Small boards to show side by side where there is room, each with its caption.
    Pictures(Vec<(Board<'a>, String)>),
    /// Keys, each with what it does.
    Keys(Vec<(String, String)>),
    #[doc(hidden)]
    Sketch(Sketch),
}

/// The page that is showing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tab {
    /// Its name, with its number among the pages.
    pub label: String,
    /// The names of all pages, where they are few enough to stand side by side. A click on one is
    /// [`Target::Page`](crate::Target::Page).
    #[doc(hidden)]
    pub names: Vec<String>,
    #[doc(hidden)]
    pub current: usize,
}

/// A labelled figure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Figure {
    /// What it measures.
    pub label: String,
    /// The figure itself.
    pub value: String,
    /// A picture that can stand for the label.
    pub icon: Icon,
    /// How it should strike the player.
    pub tone: Tone,
    /// How much is left of the time that it lasts, from 0 to 1.
    #[doc(hidden)]
    pub timer: Option<f32>,
}

/// A bar that is partly full.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Gauge {
    /// How full, from 0 to 1.
    pub fill: f32,
    /// How it should strike the player.
    pub tone: Tone,
}

/// What the game has to say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Message {
    /// A few words to set large, when a game has ended or is stuck.
    pub headline: Option<String>,
    /// Stars won, out of three, to go with the headline.
    pub stars: Option<u8>,
    /// A sentence or two.
    pub text: String,
    /// How it should strike the player.
    pub tone: Tone,
    /// What to do about it, such as the ways on from a result. Show these with the message, and
    /// never in the place of the view's own buttons.
    pub buttons: Vec<Button>,
    /// More to tell, unless the player has put it aside to see the board.
    #[doc(hidden)]
    pub card: Option<Card>,
    /// The text for someone who cannot see marks on the board: it names the cells.
    #[doc(hidden)]
    pub spoken: String,
}

/// How something should strike the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Just so you know.
    Plain,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
}

/// An action on offer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Button {
    /// What it does; send it back as [`Target::Button`](crate::Target::Button).
    pub action: Action,
    /// Its name.
    pub label: String,
    /// The name of its key, if it has one.
    pub key: Option<String>,
    /// A picture that can stand for the name.
    pub icon: Icon,
    /// Whether it would do anything now. If not, it still explains why when pressed.
    pub enabled: bool,
    /// Whether it is the natural next step.
    pub suggested: bool,
    /// Whether it stands for a mode that is switched on, such as flagging with every click.
    pub active: bool,
}
