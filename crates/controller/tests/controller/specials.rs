//! Ice, crates, locks and bombs, wherever a game goes.

use lianlian_controller::view::{Body, Mark, Narrator};
use lianlian_controller::{Action, Cue, Device, Event, MouseButton, Shelf, Start, State};
use lianlian_core::link::{Shift, Special};
use serde_json::{Value, json};

use crate::player::*;

const ICE: &str = "ice: 2,1\nA A\nB B";
const BOMB: &str = "bombs: 1,1=2\nA A\nB B\nC C";
const MIX: &str =
    "[link]\nwidth = 8\nheight = 6\nkinds = 8\nice = 6\ncrates = 4\nlocks = 6\nbombs = 2\n";

fn position(player: &Player) -> [Value; 2] {
    ["board", "specials"].map(|field| player.json()[field].take())
}

#[test]
fn a_tile_that_cannot_be_picked_says_why_until_it_can() {
    for (board, cell, reason, opening, special) in [
        (ICE, "2 1", "Frozen: clear a pair beside it.", "1 1 1 2", Special::Ice),
        (
            "locks: 2,1\nkeys: 1,1 1,2\nA A\nB B",
            "2 1",
            "Locked: clear the keys first.",
            "1 1 1 2",
            Special::Lock,
        ),
        ("crates: 1,3\nA A #\nB B .", "1 3", "A crate blocks paths", "1 1 1 2", Special::Crate),
    ] {
        let mut player = Player::new("", link_board(board));
        assert!(player.types(cell).is_told(reason).marked(Mark::Selected).is_empty());
        player.types(&format!("2 2 {cell}")).is_told(reason).game.take_cues();
        let cues = player.types(opening).game.take_cues();
        assert!(
            cues.iter().any(|cue| matches!(cue, Cue::SpecialGone(gone, _) if *gone == special))
        );
        assert_eq!(player.json()["specials"], json!([]));
        assert_eq!(player.types("2 1 2 2").state(), State::Won);
    }
}

#[test]
fn a_fuse_that_runs_out_is_a_dead_end_that_can_be_rewound_or_shuffled() {
    let mut player = Player::new("", link_board(BOMB));
    player.types("2 1 2 2").is_told("The bomb at 1,1 must go within 1 pair.");
    assert_eq!(player.json()["specials"], json!([{ "cell": [1, 1], "is": "bomb", "fuse": 1 }]));
    player.types("3 1 3 2").is_told("The fuse of the bomb at 1,1 has run out.");
    assert!(
        player.state() == State::Stuck
            && player.game.take_cues().contains(&Cue::Exploded(cell(1, 1)))
    );
    assert_eq!(player.types("rewind").json()["specials"][0]["fuse"], 1);
    assert_eq!(player.types("3 1 3 2; shuffle").follow_hints().state(), State::Won);
}

#[test]
fn a_fuse_that_runs_out_is_named_in_relaxed_play_and_stays_on_show_in_its_lesson() {
    let mut relaxed = Player::new("link.time_limit = 0", link_board(BOMB));
    relaxed.types("2 1 2 2; 3 1 3 2").is_told("A bomb's fuse ran out");
    let mut pupil = Player::new("", Start::Level(Some(65)));
    pupil.types("3 1 3 2; 3 3 3 4; 1 1 2 1").is_told("has run out");
    assert_eq!(pupil.state(), State::Stuck);
}

#[test]
fn under_every_shift_they_outlast_undo_shuffle_resume_a_code_and_an_import() {
    for shift in Shift::ALL {
        let toml = format!("{MIX}shift = {:?}\ntime_limit = 0", shift.name());
        let mut player = Player::new(&toml, Start::Link);
        let start = position(&player);
        assert_eq!(start[1].as_array().unwrap().len(), 6 + 4 + 6 + 2 + 2);
        let code = player.types("share").message();
        assert_eq!(position(&Player::new("", Start::Code(code))), start);

        for pair in &player.solution()[..3] {
            player.types(&format!("{} {}", pair.0, pair.1));
        }
        let shuffled = position(player.types("shuffle"));
        assert_eq!(position(player.types("undo; undo; undo; undo")), start);
        assert_eq!(position(player.types("redo; redo; redo; redo")), shuffled);

        let (home, other) = (player.home.clone(), Home::new());
        drop(player);
        other.import(&home);
        let mut player = other.start("", Start::Resume);
        assert_eq!(position(player.types("pause")), shuffled);
        assert_eq!(player.follow_hints().state(), State::Won, "{shift:?}");
        let file = other.newest(Shelf::Finished).into();
        let mut replay = Player::new("", Start::Replay { path: "game".into(), file });
        assert_eq!(position(replay.types("restart")), start);
    }
}

#[test]
fn they_turn_with_an_upright_board_and_are_spoken() {
    let (mut player, mut device) =
        (Player::new("", link_board("ice: 1,3\nA A B B")), Device::default());
    player.types("row 1").is_told("frozen");
    player.types("find 1 4").is_told("frozen");
    let Body::Board(board) = player.game.view().body else { panic!("no board") };
    assert!(Narrator::specials(&board, player.game.look()).unwrap().ends_with("at 1,3."));
    drop(board);
    device.tall = true;
    let squares = player.send(Event::Device(device)).squares();
    let frozen = Vec::from_iter(squares.iter().filter(|it| it.1.special.is_some()).map(|it| it.0));
    assert_eq!(frozen, [cell(3, 1)]);
    for at in [cell(1, 1), cell(2, 1)] {
        player.press(MouseButton::Left, at).release(MouseButton::Left, at);
    }
    assert!(player.game.take_cues().contains(&Cue::SpecialGone(Special::Ice, frozen)));
}

#[test]
fn computers_finish_a_race_among_them() {
    let start = Start::SoloRace { game: lianlian_controller::GameKind::Link, rivals: 5 };
    let mut player = Player::new(&format!("{MIX}map = \"random\""), start);
    player.choose("Start").wait(4000);
    assert!(!player.json()["specials"].as_array().unwrap().is_empty());
    (0..900).for_each(|_| _ = player.wait(1000));
    let players = player.json()["race"]["players"].take();
    assert!(players.as_array().unwrap().iter().all(|it| it["place"].is_u64()), "{players}");
    assert!(!player.offers(Action::Undo));
}

#[test]
fn the_first_level_of_each_teaches_its_rule_by_marked_pairs() {
    for (level, rule) in
        [(41, "Ice thaws"), (49, "A crate blocks"), (57, "Locks open"), (65, "A bomb's number")]
    {
        let mut player = Player::new("", Start::Level(Some(level)));
        player.is_told(rule);
        while let [first, second] = player.marked(Mark::Hint)[..] {
            player.types(&format!("{first} {second}"));
        }
        assert_eq!(player.state(), State::Won, "level {level}");
    }
}

#[test]
fn an_impossible_count_or_a_bad_header_names_its_cause() {
    for (toml, cause) in [
        ("crates = 99", "99 crates leave no room"),
        ("ice = 101", "need 101 tiles"),
        ("ice = 100", "thaws 100 frozen"),
    ] {
        let setup = lianlian_controller::Setup::new(config(&format!("[link]\n{toml}")), "seed");
        let problem = Home::new().try_start(setup, Start::Link).err().unwrap().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
    for (header, cause) in [
        ("ice: 9,9", "9,9 is off the board"),
        ("ice: x", "x in ice is no cell"),
        ("ice: 1,3", "no tile at 1,3"),
        ("crates: 1,1", "must be a #"),
        ("locks: 1,1", "no keys"),
        ("bombs: 1,1", "needs a fuse"),
        ("ice: 1,1\nkeys: 1,1", "listed twice"),
    ] {
        let content = format!("{header}\nA A .").into();
        Player::new("", Start::Menu)
            .send(Event::File { name: "board.txt".into(), content })
            .is_told(cause);
    }
}

#[test]
fn a_stored_code_of_version_2_opens_its_board() {
    let code = "LL0AAY0BB4J1C01YGK00Z91A1KCH43J2ZEM4CJ8H004ACZ9RR";
    let board =
        "ice: 1,1\nlocks: 1,2\nkeys: 2,1 2,2\nbombs: 1,4=12 2,4=3\ncrates: 1,3\nA A # B\nC C . B";
    assert_eq!(
        position(&Player::new("", Start::Code(code.into()))),
        position(&Player::new("", link_board(board)))
    );
}
