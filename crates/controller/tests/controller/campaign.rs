//! The campaign, and players' own level packs.

use lianlian_controller::view::{ItemValue, Mark};
use lianlian_controller::{Action, Config, Pack, Setup, Start, State};

use crate::player::{Home, Player};

const CAMPAIGN: &str = lianlian_assets::CAMPAIGN;

fn parse(text: &str) -> Result<Pack, String> {
    Pack::parse(text, "pack.toml".as_ref()).map_err(|problem| problem.to_string())
}

fn with_pack(pack: &Pack, seed: u64, start: Start) -> Player {
    let mut setup = Setup::new(Config::default(), &seed.to_string());
    setup.pack = Some(pack.clone());
    Home::new().try_start(setup, start).unwrap()
}

fn hints_clear_every_level(seeds: u64) {
    let unlimited =
        CAMPAIGN.replace("hints = 2\n", "").replace("[[level]]", "[[level]]\nhints = 'unlimited'");
    let pack = parse(&unlimited).unwrap();
    let levels = with_pack(&pack, 0, Start::Levels).items().len();
    assert!(levels >= 36);
    for level in 1..=levels {
        for seed in 0..seeds {
            let state = with_pack(&pack, seed, Start::Level(Some(level))).follow_hints().state();
            assert_eq!(state, State::Won, "level {level}, seed {seed}");
        }
    }
}

#[test]
fn hints_alone_clear_every_level() {
    hints_clear_every_level(1);
}

#[test]
#[ignore = "slow"]
fn full_size_hints_alone_clear_every_level_on_20_seeds() {
    hints_clear_every_level(20);
}

#[test]
fn the_campaign_brings_in_every_shift() {
    for shift in &lianlian_core::link::Shift::ALL[1..] {
        assert!(CAMPAIGN.contains(&format!("shift = \"{}\"", shift.name())), "{shift:?}");
    }
}

fn take_lesson(player: &mut Player) -> Vec<String> {
    let mut lessons = Vec::new();
    while player.state() == State::Playing {
        lessons.push(player.message());
        let pair = player.marked(Mark::Hint);
        player.types(&format!("{} {}", pair[0], pair[1]));
    }
    lessons
}

#[test]
fn the_first_level_teaches_each_sort_of_path_in_turn() {
    let lessons = take_lesson(&mut Player::new("", Start::Level(Some(1))));
    let mut rest = lessons.iter();
    for idea in ["straight line", "turn a corner", "turn twice", "outside"] {
        assert!(rest.any(|lesson| lesson.contains(idea)), "{idea} in {lessons:#?}");
    }
}

#[test]
fn a_win_earns_stars_and_opens_the_next_level_for_good() {
    let mut player = Player::new("", Start::Levels);
    player.keys("right enter").is_told("Win level 1 first");
    take_lesson(player.keys("left enter"));
    assert_eq!(player.button(Action::New).game.view().title, "2. Warm-up");

    let cards = player.home.start("", Start::Levels).items();
    assert_eq!(cards[0].value, ItemValue::Stars(3));
    assert_eq!([cards[1].enabled, cards[2].enabled], [true, false]);
}

#[test]
fn slowness_and_help_each_cost_a_star() {
    let pack = parse("id = 'p'\ntitle = 'P'\n[[level]]\nid = 'a'\ntitle = 'A'\nboard = 'A A'");
    let stars = |millis, moves| {
        let mut player = with_pack(pack.as_ref().unwrap(), 0, Start::Level(None));
        player.wait(millis).types(moves).game.view().message.unwrap().stars
    };
    assert_eq!(stars(0, "1 1 1 2"), Some(3));
    assert_eq!([stars(170_000, "1 1 1 2"), stars(0, "hint; 1 1 1 2")], [Some(2); 2]);
    assert_eq!(stars(170_000, "hint; 1 1 1 2"), Some(1));
}

#[test]
fn a_pack_is_checked_on_load() {
    let pack =
        |keys| parse(&format!("id = 'p'\ntitle = 'P'\n\n[[level]]\nid = 'a'\ntitle = 'A'\n{keys}"));
    with_pack(&pack("width = 4").unwrap(), 0, Start::Levels).is_told("all can be won");
    for (keys, complaint) in [
        ("board = \"AB\\nBA\"", "pack.toml, line 4: The level a cannot be won"),
        ("board = 'AAA'", "odd number of tiles"),
        ("shape = 'o#o'\nborder = false", "The walls leave no way"),
        ("widht = 4", "Did you mean width?"),
        ("[[level]]\nid = 'a'\ntitle = 'B'", "Two levels have the id a"),
    ] {
        let problem = pack(keys).unwrap_err();
        assert!(problem.contains(complaint), "{problem}");
    }
}
