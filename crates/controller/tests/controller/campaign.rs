//! The campaign, and players' own level packs.

use lianlian_controller::view::{ItemValue, Mark};
use lianlian_controller::{Action, Config, Pack, Scenery, Setup, Start, State};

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
    let levels = CAMPAIGN.matches("[[level]]").count();
    assert_eq!(levels, 80);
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
    with_pack(&pack("width = 4").unwrap(), 0, Start::Levels).is_told("it can be won");
    for (keys, complaint) in [
        ("board = \"AB\\nBA\"", "pack.toml, line 4: The level a cannot be won"),
        ("board = 'AAA'", "odd number of tiles"),
        ("shape = 'o#o'\nborder = false", "The walls leave no way"),
        ("widht = 4", "Did you mean width?"),
        ("chapter = { title = 'C', tiles = 'fod' }", "Did you mean food?"),
        ("[[level]]\nid = 'a'\ntitle = 'B'", "Two levels have the id a"),
    ] {
        let problem = pack(keys).unwrap_err();
        assert!(problem.contains(complaint), "{problem}");
    }
}

#[test]
fn each_chapter_has_its_own_look_unless_the_player_chose_the_tiles() {
    let look = |player: &Player| (player.game.look().scenery, player.game.look().tiles.name());
    let mut player = Player::new("", Start::Levels);
    assert_eq!((player.items().len(), look(&player)), (8, (Scenery::Meadow, "pictures")));
    assert_eq!(player.keys("tab").items()[0].label, "9. Balloons");
    assert_eq!(look(&player), (Scenery::Bamboo, "animals"));
    assert_eq!(look(player.keys("esc")), (Scenery::Hills, "pictures"));
    assert_eq!(look(&Player::new("", Start::Level(Some(40)))), (Scenery::Summit, "mahjong"));
    let own = Player::new("ui.tiles = 'pictures'", Start::Level(Some(40)));
    assert_eq!(look(&own), (Scenery::Summit, "pictures"));
}

#[test]
fn every_level_of_a_long_pack_is_on_a_page() {
    let level = |id| format!("[[level]]\nid = '{id}'\ntitle = 'L'\nboard = 'A A'\n");
    let pack = parse(&format!("id = 'p'\ntitle = 'P'\n{}", String::from_iter((0..50).map(level))));
    let mut player = with_pack(&pack.unwrap(), 0, Start::Levels);
    assert_eq!([(); 3].map(|()| player.keys("tab").items().len()), [24, 2, 24]);
}

#[test]
fn the_last_level_ends_with_a_finale_that_leads_back_to_the_map() {
    let pack = parse("id = 'p'\ntitle = 'P'\n[[level]]\nid = 'a'\ntitle = 'A'\nboard = 'A A'");
    let mut player = with_pack(&pack.unwrap(), 0, Start::Level(None));
    let card = player.wait(170_000).types("1 1 1 2").card().unwrap();
    assert!(card.is_finale && player.headline() == "Journey complete!");
    let goals = [
        ("Clear the board", true),
        ("Finish within 2:00", false),
        ("Use no hint, shuffle or undo", true),
    ];
    assert_eq!(card.goals, goals.map(|(goal, is_met)| (goal.into(), is_met)));
    assert_eq!(player.keys("enter").items()[0].value, ItemValue::Stars(2));
}

#[test]
fn the_map_opens_at_the_level_just_left_and_goes_on_with_it() {
    let home = Home::new();
    let score = home.start("", Start::Level(Some(1))).types("4 1 4 5").score();
    let mut player = home.start("", Start::Levels);
    assert_eq!((player.keys("enter").state(), player.score()), (State::Paused, score));
    assert_eq!(
        Player::new("", Start::Level(Some(40))).keys("esc").items()[7].label,
        "40. The summit"
    );
}

#[test]
fn line_mode_names_the_pair_that_the_first_level_marks() {
    let mut player = Player::new("", Start::Level(Some(1)));
    for _ in 0..2 {
        let pair = player.marked(Mark::Hint);
        let told = player.json()["message"].to_string();
        assert!(told.contains(&format!("{} and {}", pair[0], pair[1])), "{told}");
        player.types(&format!("{} {}", pair[0], pair[1]));
    }
}
