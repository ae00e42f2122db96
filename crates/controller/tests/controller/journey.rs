//! Maps, the levels without end, and the shelf of packs.

use std::collections::HashSet;

use lianlian_controller::{Action, Event, GameKind, MouseButton, Shelf, Start, State, Target};
use lianlian_core::link::{Board, Pair, Rules, SpecialCell};
use serde_json::{Value, from_value};

use crate::player::*;

const PACK: &str = "id = 'mine'\ntitle = 'My garden'\n[[level]]\nid = 'a'\ntitle = 'Pond'\nboard = 'A A'\n[[level]]\nid = 'b'\ntitle = 'Gate'\nmap = 'heart'\nice = 4\n";

fn start_of(player: &Player) -> Value {
    let header: Value =
        serde_json::from_str(player.home.newest(Shelf::Unfinished).lines().next().unwrap())
            .unwrap();
    header["start"]["link"].clone()
}

/// The level's start, with its solution checked.
fn checked(level: usize, seed: u64) -> Value {
    let player = Player::seeded("", Start::Level(Some(level)), seed);
    let (start, report) = (start_of(&player), player.json());
    let rules = Rules {
        shift: from_value(report["shift"].clone()).unwrap(),
        border: report["border"] == true,
    };
    let specials: Vec<SpecialCell> = from_value(report["specials"].clone()).unwrap();
    let board = Board::new(from_value(report["board"].clone()).unwrap(), rules).unwrap();
    let solution: Option<Vec<Pair>> = from_value(start["solution"].clone()).unwrap();
    assert!(
        board
            .with_specials(&specials)
            .unwrap()
            .is_cleared_by(&solution.unwrap_or_else(|| player.solution())),
        "level {level}"
    );
    start
}

#[test]
fn levels_1_to_500_can_be_cleared_and_no_ten_in_a_row_of_the_endless_are_alike() {
    let starts = Vec::from_iter((1..=500).map(|level| checked(level, 0)));
    // Stars are kept by a level's number, so a change to the dealer or the journey must not change it.
    assert_eq!(crc32fast::hash(Value::from(&starts[80..]).to_string().as_bytes()), 191_777_159);
    let look = |start: &Value| {
        let rules = &start["rules"];
        let sorts = ["ice", "crates", "locks", "bombs"].map(|sort| rules[sort].is_u64());
        (format!("{} {}", rules["map"], rules["shift"]), sorts)
    };
    for ten in starts[80..].windows(10) {
        let (boards, mixes): (HashSet<_>, HashSet<_>) = ten.iter().map(look).unzip();
        assert_eq!((boards.len(), mixes.len()), (10, 10));
    }
    for start in &starts[80..] {
        let pairs = start["solution"].as_array().unwrap().len() as f64;
        let each = start["rules"]["time_limit"].as_f64().unwrap() / pairs;
        assert!((3.8..7.7).contains(&each), "{each}");
    }
}

#[test]
#[ignore = "takes a minute"]
fn full_size_many_more_levels_can_be_cleared() {
    (501..4000).for_each(|level| drop(checked(level, 0)));
    (1..50).for_each(|seed| (41..=80).for_each(|level| drop(checked(level, seed))));
}

#[test]
fn an_endless_level_is_the_same_everywhere_and_leads_to_the_next() {
    for level in [81, 12_345, 1_000_000] {
        assert_eq!(checked(level, 1), checked(level, 2));
    }
    let mut player = Player::new("", Start::Level(Some(12_345)));
    for pair in from_value::<Vec<Pair>>(start_of(&player)["solution"].take()).unwrap() {
        player.types(&format!("{} {}", pair.0, pair.1));
    }
    assert!(player.types("new").game.view().title.starts_with("12346. "));
    let open = player.keys("esc").items().into_iter().filter(|item| item.enabled);
    assert_eq!(Vec::from_iter(open.map(|item| item.label[..5].to_owned())), ["12345", "12346"]);
}

#[test]
fn a_chapter_with_a_new_rule_is_open_from_the_start() {
    let mut player = Player::new("", Start::Levels);
    let items = player.keys("tab tab tab tab tab").items();
    assert_eq!(
        (&*items[0].label, items[0].enabled, items[1].enabled),
        ("41. First frost", true, false)
    );
}

#[test]
fn each_map_is_chosen_from_its_picture_and_stays_the_board_in_force() {
    let home = Home::new();
    home.start("", Start::Link);
    let mut names = HashSet::new();
    for (page, card) in (0..24).map(|map| (map / 8, map % 8)) {
        let mut player = home.reload();
        player
            .tap("Lianliankan")
            .tap("Maps")
            .send(Event::Press(MouseButton::Left, Target::Page(page)));
        let map = player.items().swap_remove(card);
        assert!(map.sketch.is_some() && names.insert(map.label.clone()));
        assert_eq!(
            player.tap(&map.label).game.view().title,
            format!("Lianliankan · {}", map.label)
        );
        assert_eq!(
            home.reload().tap("Lianliankan").tap("Relaxed").game.view().title,
            player.game.view().title
        );
    }
    let mut player = home.reload();
    player.tap("Lianliankan").tap("Maps").button(Action::Shuffle);
    let titles = HashSet::<_>::from_iter((0..8).map(|_| player.types("new").game.view().title));
    assert!(titles.len() > 3, "{titles:?}");
    assert_eq!(
        home.reload().tap("Lianliankan").tap("Classic").game.view().title,
        "Lianliankan 16x9"
    );
}

#[test]
fn a_race_and_each_new_daily_can_be_on_a_map() {
    let mut player = Player::new("", Start::SoloRace { game: GameKind::Link, rivals: 1 });
    player.tap("Choose a map").tap("Panda").tap("Start").wait(4000);
    assert!(player.game.view().title.contains("Panda"));

    let map_on = |day| {
        let mut home = Home::new();
        home.day = day;
        start_of(&home.start("", Start::Daily(GameKind::Link)))["rules"]["map"]
            .as_str()
            .map(String::from)
    };
    assert_eq!(map_on(0), None, "past dailies must stay as they were");
    assert_eq!(HashSet::<_>::from_iter((400..424).filter_map(map_on)).len(), 24);
}

#[test]
fn a_pack_stays_on_the_shelf_with_its_stars_and_travels() {
    let (home, other) = (Home::new(), Home::new());
    let mut player = home.reload();
    player.send(Event::File { name: "garden.toml".into(), content: PACK.into() });
    player.tap("1. Pond").clear_board();
    drop(player);
    other.import(&home);
    for home in [&home, &other] {
        let mut player = home.reload();
        let shelf = player.tap("More").tap("Level packs").items();
        assert!(format!("{:?}", shelf[0].value).contains("3 of 6 stars"));
        assert_eq!(player.tap("My garden").tap("2. Gate").state(), State::Playing);
        drop(player);
        // The campaign is still its own.
        assert_eq!(
            home.reload().tap("Lianliankan").tap("Campaign").items()[0].label,
            "1. First steps"
        );
        assert_eq!(home.start("", Start::Resume).keys("esc").game.view().title, "My garden");
    }
    let mut player = home.reload();
    player
        .wait(5000)
        .tap("More")
        .tap("Level packs")
        .button(Action::Delete)
        .wait(1000)
        .button(Action::Confirm);
    home.import(&other);
    assert!(home.reload().tap("More").items().iter().all(|item| item.label != "Level packs"));
    assert_eq!(home.results().len(), 1);
}

#[test]
fn a_level_that_cannot_be_meant_is_refused_with_what_to_write() {
    for (level, cause) in [
        ("shape = \"ice: 1,1\\noooo\"", "as in ice = 6"),
        ("map = 'heart'\nshape = 'oooo'", "only one of them"),
        ("map = 'hart'", "heart"),
        ("ice = 100", "thaws 100"),
    ] {
        let text = format!("id = 'x'\ntitle = 'X'\n[[level]]\nid = 'a'\ntitle = 'A'\n{level}");
        let problem =
            lianlian_controller::Pack::parse(&text, "x.toml".as_ref()).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}
