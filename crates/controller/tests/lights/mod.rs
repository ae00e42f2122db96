//! A third game, with no optional part: pick every light of a row. It is built into the crate's
//! unit tests, to show all that a new game needs.

use lianlian_core::{Cell, Seed, Size};
use serde::{Deserialize, Serialize};

use crate::api::view::{Board, Face, Icon, Sketch, Square, Surface};
use crate::api::{Action, Cue, Facts};
use crate::games::seam::*;
use crate::say;
use crate::text::{Millis, Phrase};

/// Its options, rules, order and start, all in one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    count: u32,
}

impl Default for Row {
    fn default() -> Self {
        Self { count: 3 }
    }
}

impl AsRef<Self> for Row {
    fn as_ref(&self) -> &Self {
        self
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "do")]
pub(crate) struct PutOut {
    cell: Cell,
}

#[derive(Clone)]
pub(crate) struct Lights {
    row: Row,
    out: Vec<Cell>,
}

impl Game for Lights {
    const NAME: &'static str = "lights";
    const ICON: Icon = Icon::Star;
    const HAS_SCORE: bool = false;
    type Options = Row;
    type Rules = Row;
    type Order = Row;
    type Initial = Row;
    type Move = PutOut;
}

impl Configure for Lights {
    fn settings() -> Vec<Setting<Row>> {
        vec![setting!("lights.count", Row => count, Allowed::count(9))]
    }
    fn rules(options: &Row) -> Row {
        options.clone()
    }
    fn check(_: &Row) -> Result<(), Phrase> {
        Ok(())
    }
    fn size(row: &Row) -> Size {
        size(row.count, 1)
    }
    fn title(_: &Row) -> Phrase {
        Phrase::named("game", Self::NAME)
    }
    fn details(_: &Row, _: bool) -> Vec<Phrase> {
        Vec::new()
    }
    fn measures(row: &Row, _: bool) -> Phrase {
        row.count.into()
    }
}

impl Deal for Lights {
    fn order(row: Row) -> Row {
        row
    }
    fn deal(row: Row, _: Seed) -> Result<Row, Phrase> {
        Ok(row)
    }
    fn deals_quickly(_: &Row) -> bool {
        true
    }
    fn sketch(row: &Row) -> Sketch {
        Sketch::new(Surface::Tiles, Self::size(row), |_| Face::Tile(0))
    }
    fn board_text(row: &Row) -> String {
        row.count.to_string()
    }
    fn seen_board_key(_: &Row) -> Vec<u8> {
        Vec::new()
    }
}

impl Help for Lights {
    fn help(_: bool) -> Vec<HelpBlock> {
        vec![HelpBlock::Paragraph(Phrase::named("menu-about", Self::NAME))]
    }
}

impl Moves for Lights {
    fn begin(row: &Row, _: StartContext) -> Result<Self, Phrase> {
        Ok(Self { row: row.clone(), out: Vec::new() })
    }
    fn apply(&mut self, act: Act<PutOut>, _: Millis) -> Option<Vec<Cue>> {
        match act {
            Act::Move(PutOut { cell }) if !self.out.contains(&cell) => self.out.push(cell),
            Act::Undo { moves: 1 } => self.out.truncate(self.out.len().checked_sub(1)?),
            _ => return None,
        }
        Some(Vec::new())
    }
    fn effect(own: &PutOut) -> Effect {
        Effect::Changes(Some(own.cell))
    }
    fn initial(&self) -> Option<Row> {
        Some(self.row.clone())
    }
}

impl Interpret for Lights {
    fn interpret(&mut self, intent: Intent, _: Millis, _: &Row) -> Reply<PutOut> {
        match intent {
            Intent::Pick(cell) | Intent::Click(cell) if !self.out.contains(&cell) => {
                Reply::play(PutOut { cell })
            }
            Intent::Undo if !self.out.is_empty() => Reply::act(Act::Undo { moves: 1 }),
            _ => Reply::refuse(say!("play.not-in-this-game")),
        }
    }
}

impl Status for Lights {
    fn standing(&self) -> Standing {
        if self.left() == 0 { Standing::Won } else { Standing::Playing }
    }
    fn left(&self) -> usize {
        self.row.count as usize - self.out.len()
    }
}

impl Show for Lights {
    fn board(&self) -> Board<'_> {
        let face = |cell| if self.out.contains(&cell) { Face::Empty } else { Face::Tile(0) };
        Board::new(Self::size(&self.row), Surface::Tiles, move |cell| Square::of(face(cell)))
    }
    fn first_cursor(&self) -> Cell {
        Cell::default()
    }
    fn figures(&self, _: Millis) -> Vec<Stat> {
        Vec::new()
    }
    fn result_figures(&self, _: Millis) -> Vec<Stat> {
        Vec::new()
    }
    fn offers(&self) -> Vec<Offer> {
        vec![Offer::new(Action::Undo)]
    }
    fn remark(&self, _: Millis) -> Option<Note> {
        None
    }
    fn report(&self) -> Facts {
        Facts::default()
    }
}

mod tests {
    use std::time::Duration;

    use crate::view::Body;
    use crate::{
        Action, Config, Controller, Event, GameKind, Moment, MouseButton, Setup, Start, State,
        Target,
    };

    struct Player(Controller, u64);

    impl Player {
        fn new(start: Start) -> Self {
            Self(
                Controller::new(Setup::new(Config::default(), "seed"), start, Moment::default())
                    .unwrap(),
                0,
            )
        }

        fn send(&mut self, event: Event) -> &mut Self {
            self.1 += 1;
            self.0.handle(event, Moment::new(Duration::from_secs(self.1), 0));
            self.0.run_jobs();
            // Every word of the view must be in the catalogue.
            self.0.view();
            self
        }

        fn press(&mut self, action: Action) -> &mut Self {
            self.send(Event::Press(MouseButton::Left, Target::Button(action)))
        }

        fn choose(&mut self, label: &str) -> &mut Self {
            let Body::Menu(menu) = self.0.view().body else { panic!("no menu") };
            let index = menu.items.iter().position(|item| item.label == label).expect(label);
            self.send(Event::Press(MouseButton::Left, Target::Item(index)))
        }

        fn types(&mut self, lines: &str) -> State {
            lines.split(';').fold(&mut *self, |player, line| player.send(Event::Line(line.into())));
            self.0.report().unwrap().state
        }
    }

    #[test]
    fn a_third_game_is_played_from_the_title_and_is_saved_ranked_and_replayed() {
        let mut player = Player::new(Start::Menu);
        player.choose("Lights").choose("As set");
        assert_eq!(player.types("1 1;1 2;undo"), State::Playing);
        assert_eq!(player.press(Action::Back).choose("Continue").types("1 2;1 3"), State::Won);
        assert!(player.0.view().message.unwrap().card.is_some());
        player.press(Action::Replay).press(Action::End);
        assert_eq!(player.0.report().unwrap().state, State::Won);
        for list in ["Leaderboard", "History"] {
            player.press(Action::Back).press(Action::Back).press(Action::Back);
            player.choose("More").choose(list);
            let Body::Table(table) = player.0.view().body else { panic!("no table") };
            assert!(table.row(0).join(" ").contains("Lights"), "{list}");
        }
    }

    #[test]
    fn what_it_lacks_is_refused_and_no_action_panics() {
        let setup = || Setup::new(Config::default(), "seed");
        assert!(
            Controller::new(setup(), Start::Daily(GameKind::Lights), Moment::default()).is_err()
        );
        for &first in Action::ALL {
            for moves in ["1 1", "1 1;1 2;1 3"] {
                let mut player = Player::new(Start::Game(GameKind::Lights));
                player.types(moves);
                player.press(first);
                Action::ALL.iter().fold(&mut player, |player, &action| player.press(action));
            }
        }
    }
}
