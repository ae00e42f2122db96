//! What speed players look for: figures, rankings, the pointer's path, and other programs' replays.

use lianlian_controller::internal::Recording;
use lianlian_controller::view::{Block, Body, ItemValue};
use lianlian_controller::{
    Action, Cue, Event, MouseButton, Records, Shelf, Start, State, Store, Target,
};
use lianlian_core::mines::replay::{Mode, Point, Replay};
use lianlian_core::{Cell, Seed};
use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::player::{FIELD, Home, Player, cell, config, mines_board};

fn click(player: &mut Player, button: MouseButton, at: Cell) -> &mut Player {
    player.send(Event::Hover(Target::Cell(at))).press(button, at).wait(60).release(button, at)
}

fn details(player: &mut Player) -> Vec<(String, String)> {
    let figure = |item: lianlian_controller::view::Item| match item.value {
        ItemValue::Remark(value) => (item.label, value),
        other => panic!("{other:?}"),
    };
    player.keys("i").items().into_iter().map(figure).collect()
}

#[test]
fn every_click_counts_and_the_figures_are_one_press_away() {
    let mut player = Player::new("", mines_board(FIELD));
    click(&mut player, MouseButton::Right, cell(1, 4));
    click(&mut player, MouseButton::Left, cell(1, 4));
    click(&mut player, MouseButton::Right, cell(2, 4));
    // The right button's half of a chord is no click of its own.
    player.press(MouseButton::Right, cell(2, 4)).press(MouseButton::Left, cell(2, 4));
    player.release(MouseButton::Left, cell(2, 4)).release(MouseButton::Right, cell(2, 4));
    player.wait(1820).types("4 5");
    let found = Vec::from_iter(details(&mut player).into_iter().map(|(_, value)| value));
    let expected = ["0:02.00", "0:10.00", "1/5", "0.50", "3", "2", "1", "0.17", "0.50", "0.33"];
    assert_eq!(found[..10], expected);
}

#[test]
fn a_win_by_flags_says_how_much_was_solved() {
    let mut player = Player::new("", mines_board(FIELD));
    player.types("f 1 4; f 4 5; f 5 1").is_told("3BV 1/5");
}

#[test]
fn live_figures_have_hundredths_and_keep_the_whole_3bv_to_the_end() {
    let mut player = Player::new("mines.live_figures = true", mines_board(FIELD));
    player.wait(1234);
    let figures = ["Time", "3BV", "Clicks"].map(|label| player.figure(label));
    assert_eq!(figures, ["0:01.23", "1", "1"]);
    assert!(player.game.deadline().unwrap().as_millis() < 1300);
}

/// Wins a new deal from what a guide's hints say, with `pause` before each click.
fn win(home: &Home, seed: u64, pause: u64, flags: bool) {
    let setup = || lianlian_controller::Setup::new(config(""), &seed.to_string());
    let mut guide = Home::new().try_start(setup(), Start::Mines).unwrap();
    let mut player = home.try_start(setup(), Start::Mines).unwrap();
    let layout = config("").deal_mines(cell(5, 5), Seed::new(&seed.to_string())).unwrap();
    let mut mine = layout.size().cells().find(|&cell| layout.is_mine(cell)).filter(|_| flags);
    while guide.state() == State::Playing {
        let line = guide.types("hint").json()["hint"].to_string().replace(['[', ']'], "");
        guide.types(&line);
        player.types(&line).wait(pause);
        if let Some(mine) = mine.take() {
            player.types(&format!("f {mine}"));
        }
    }
    assert_eq!(player.state(), State::Won);
}

#[test]
fn the_leaderboard_sorts_by_each_figure_filters_flags_and_charts_the_means() {
    let home = Home::new();
    (0..13).for_each(|seed| win(&home, seed, 2000 - 100 * seed, seed % 2 == 0));
    let mut player = home.start("", Start::Menu);
    player.choose("Leaderboard").keys("enter");
    let column = |player: &Player, index: usize| -> Vec<f64> {
        player.rows().iter().map(|row| row[index].replace("0:", "").parse().unwrap()).collect()
    };
    assert!(column(&player, 2).is_sorted() && !column(&player, 4).iter().rev().is_sorted());
    assert!(column(player.button(Action::Sort), 3).iter().rev().is_sorted());
    assert!(column(player.button(Action::Sort), 4).iter().rev().is_sorted());
    assert_eq!(player.button(Action::Filter).rows().len(), 6);

    player.button(Action::Filter).button(Action::Sort).button(Action::Figures);
    let Body::Text(blocks) = player.game.view().body else { panic!("no page") };
    let [_, Block::Chart(chart), Block::Paragraph(means)] = &blocks[..] else { panic!("no chart") };
    assert_eq!((chart.points.len(), chart.means.len()), (13, 9));
    let records = Records::read(&home);
    let times =
        Vec::from_iter(records.iter().map(|record| json!(record)["millis"].as_u64().unwrap()));
    for count in [5, 12] {
        let best = times.windows(count).map(|run| run.iter().sum::<u64>()).min().unwrap() as f64;
        let best = (best / count as f64).round() as u64;
        assert!(
            means.contains(&format!("0:{:02}.{:02} at best", best / 1000, best % 1000 / 10)),
            "{means}"
        );
    }
}

#[test]
fn a_replay_shows_the_pointer_where_it_was_and_the_path_takes_few_bytes() {
    let mut player = Player::new("", mines_board(FIELD));
    for step in 0..1000 {
        player.wait(10).send(Event::Point(Point::new(step % 380, step / 4)));
    }
    click(&mut player, MouseButton::Left, cell(1, 4));
    assert!(player.home.newest(Shelf::Finished).len() < 2500);
    player.wait(600).keys("v").wait(3000);
    let Body::Board(board) = player.game.view().body else { panic!("no board") };
    let trail = board.trail.unwrap();
    assert!(
        trail.points.len() > 10 && (trail.points.last().unwrap().x - 300).abs() <= 3,
        "{trail:?}"
    );
}

/// A game of clicks of every kind, some wasted. Gives its file.
fn random_game(seed: u64) -> Vec<u8> {
    let settings = format!(
        "[mines]\nwin_by_flags = false\nwidth = 8\nheight = 8\nno_guess = {}",
        seed.is_multiple_of(2)
    );
    let (mut player, mut random) =
        (Player::seeded(&settings, Start::Mines, seed), rand::rngs::StdRng::seed_from_u64(seed));
    let layout = config(&settings).deal_mines(cell(4, 4), Seed::new(&seed.to_string())).unwrap();
    click(&mut player, MouseButton::Left, cell(4, 4));
    while player.state() == State::Playing {
        let at = Cell::new(random.random_range(0..8), random.random_range(0..8));
        let button = match random.random_range(0..100) {
            0 => MouseButton::Left,
            1..20 => MouseButton::Middle,
            _ if layout.is_mine(at) => MouseButton::Right,
            _ => MouseButton::Left,
        };
        click(player.wait(random.random_range(20..400)), button, at);
    }
    player.home.newest(Shelf::Finished).into()
}

fn reviewed(file: Vec<u8>) -> Value {
    Recording::read(file, "game".into()).unwrap().review().0
}

#[test]
fn ms_toollib_and_our_own_reader_agree_with_100_exported_games() {
    let mut wins = 0;
    for seed in 0..100 {
        let file = random_game(seed);
        let evf =
            Recording::read(file.clone(), "game".into()).unwrap().to_evf("梅").unwrap().content;
        let (ours, mut video) = (reviewed(file), EvfVideo::new(evf.clone(), ""));
        video.parse().unwrap();
        video.data.analyse();
        let counts = &video.data.game_dynamic_params;
        let row = |row: &Vec<i32>| {
            String::from_iter(row.iter().map(|&code| if code < 0 { '*' } else { '.' }))
        };
        let theirs = json!({
            "board": Vec::from_iter(video.data.board.iter().map(row)), "millis": counts.rtime_ms,
            "left": counts.left, "right": counts.right, "double": counts.double,
        });
        let imported = reviewed(evf.clone());
        for (field, value) in theirs.as_object().unwrap() {
            assert_eq!([&ours[field], &imported[field]], [value; 2], "{field}, seed {seed}");
        }
        assert_eq!(ours["won"], imported["won"]);
        let mode = if seed % 2 == 0 { Mode::NoGuess } else { Mode::OpeningFirst };
        assert_eq!(Replay::read(&evf).unwrap().mode(), mode);
        wins += usize::from(ours["won"] == true);
    }
    assert!((20..100).contains(&wins), "{wins}");
}

#[test]
fn a_replay_saves_an_assisted_game_as_such_and_with_no_login_name() {
    let mut player = Player::new("", Start::Mines);
    player.follow_hints().keys("v e");
    let saved = player.game.take_cues().into_iter().find_map(|cue| match cue {
        Cue::SaveFile { content, .. } => Replay::read(&content).ok(),
        _ => None,
    });
    assert_eq!(
        saved.map(|it| (it.mode(), it.player().to_owned())),
        Some((Mode::Assisted, String::new()))
    );
}

/// A flag before the first click stops the opening, so it must be lifted and its cell opened.
pub(crate) const RAWVF: &str = "RawVF_Version: Rev5\nPlayer: \u{1b}[2JMei\nWidth: 5\nHeight: 1\nMines: 1\nBoard:\n0000*\nEvents:\n\
    0.00 rc 2 1 (24 8)\n0.10 rr 2 1 (24 8)\n0.20 lc 1 1 (8 8)\n0.30 lr 1 1 (8 8)\n\
    1.00 rc 5 1 (72 8)\n1.10 rr 5 1 (72 8)\n2.00 rc 2 1 (24 8)\n2.10 rr 2 1 (24 8)\n\
    2.20 lc 2 1 (24 8)\n2.30 lr 2 1 (24 8)\n";

#[test]
fn a_dropped_replay_plays_by_its_own_rules_and_enters_no_ranking() {
    let mut player = Player::new("", Start::Menu);
    player.send(Event::File { name: "by-content.txt".into(), content: RAWVF.into() });
    assert_eq!(player.game.view().title, "Replay: \u{fffd}[2JMei (RAWVF)");
    assert_eq!(player.wait(1000).json()["board"], json!(["0F??F"]));
    assert_eq!((player.wait(1100).state(), player.millis()), (State::Won, 2000));
    player.is_told("1 wrong flag");
    assert!(
        Records::read(&player.home).iter().next().is_none()
            && player.home.is_empty(Shelf::Finished)
    );

    player.keys("home").button(Action::New);
    assert_eq!(player.json()["board"], json!(["?????"]));
    assert_eq!(player.types("1 1").state(), State::Won);
    assert!(Records::read(&player.home).iter().all(|record| !record.is_ranked()));
}

#[test]
fn a_replay_that_cannot_be_read_says_why() {
    let evf = Recording::read(random_game(0), "game".into()).unwrap().to_evf("").unwrap().content;
    let problem = |file: &[u8]| Recording::read(file.into(), "x".into()).err().unwrap().to_string();
    assert_eq!(problem(&evf[..evf.len() / 2]), "x: This EVF replay is damaged: it is cut short.");
    assert!(problem(b"\x11MV").contains("MVF is not supported"));
    assert!(problem(&RAWVF.as_bytes()[..RAWVF.len() - 13]).contains("cut short"));
    assert!([&b"hello"[..], b""].map(problem).iter().all(|it| it.contains("neither a game")));
}

#[test]
fn a_win_by_flags_is_saved_only_after_a_word_on_what_the_file_shows() {
    let mut player = Player::new("", mines_board(FIELD));
    let has_saved = |player: &mut Player| {
        player.game.take_cues().iter().any(|cue| matches!(cue, Cue::SaveFile { .. }))
    };
    player.types("f 1 4; f 4 5; f 5 1").keys("v e").is_told("will show an unfinished game");
    assert!(!has_saved(&mut player) && has_saved(player.keys("enter")));
    assert_eq!(reviewed(player.home.newest(Shelf::Finished).into())["complete"], true);
}
