//! The puzzles of both games, and all else that they meet.

use lianlian_controller::view::{Body, ItemValue, Mark, Tick};
use lianlian_controller::{
    Action, Config, Device, Event, GameKind, MouseButton, Setup, Shelf, Start, State, Store,
};
use lianlian_core::link::{self, Pair, Verdict};
use lianlian_core::mines::{self, Safety};
use lianlian_core::{Budget, Cell};
use serde_json::json;

use crate::player::{Home, Player};

const GAMES: [GameKind; 2] = [GameKind::Link, GameKind::Mines];

fn puzzle(game: GameKind, number: usize) -> Start {
    Start::Puzzle(game, Some(number))
}

fn budget() -> Budget {
    Budget::millis(1000)
}

fn line(Pair(first, second): Pair) -> String {
    format!("{first} {second}")
}

impl Player {
    fn position(&self) -> mines::Position {
        let rows: Vec<String> = serde_json::from_value(self.json()["board"].take()).unwrap();
        let mines = self.json()["mines"].as_u64().unwrap() as usize;
        mines::Position::parse(&rows.join("\n"), mines).unwrap()
    }

    /// Makes one sound move, with no hint.
    fn step(&mut self) -> &mut Self {
        let line = match self.json()["mines"].is_null() {
            true => line(self.solution()[0]),
            false => mines::prove(&self.position(), &mut budget()).unwrap().safe()[0].to_string(),
        };
        assert_eq!(self.types(&line).json()["ok"], true, "{line}");
        self
    }

    fn solve(&mut self) -> &mut Self {
        while self.state() == State::Playing {
            self.step();
        }
        assert_eq!(self.state(), State::Won);
        self
    }

    fn goals(&self) -> Vec<bool> {
        self.card().unwrap().goals.into_iter().map(|(_, is_met)| is_met).collect()
    }

    fn stars(&self) -> Option<u8> {
        self.game.view().message?.stars
    }

    fn title(&self) -> String {
        self.game.view().title
    }
}

/// Sound moves from the start of puzzle `number`, then a pair that loses, and the board before it.
fn trap(number: u32) -> (Vec<Pair>, Pair, link::Board) {
    let link::Puzzle { mut board, solution, .. } = link::puzzle(number);
    for (made, &sound) in solution.iter().enumerate() {
        let loses = |&pair: &Pair| {
            let mut board = board.clone();
            board.remove(pair).unwrap();
            link::solve(&board, &mut budget()) == Verdict::Lost
        };
        if let Some(pair) = board.pairs().into_iter().find(loses) {
            return (solution[..made].to_vec(), pair, board);
        }
        board.remove(sound).unwrap();
    }
    panic!("puzzle {number} has no trap beside its solution");
}

/// Falls into that trap, and plays on until no pair is left.
fn get_stuck(player: &mut Player, number: u32) {
    let (sound, pair, mut board) = trap(number);
    sound.into_iter().for_each(|pair| _ = player.types(&line(pair)));
    let mut next = Some(pair);
    while let Some(pair) = next {
        assert!(!player.message().contains("lost"), "the dead end was given away");
        player.types(&line(pair));
        board.remove(pair).unwrap();
        next = board.pairs().first().copied();
    }
    assert_eq!(player.state(), State::Stuck);
}

/// A cell of mine puzzle `number` that nothing proves safe at first.
fn unproved(number: u32, is_mine: bool) -> Cell {
    let puzzle = mines::puzzle(number);
    let is_unproved = |&cell: &Cell| {
        let safety = mines::safety(&puzzle.field().position(), cell, &mut budget());
        puzzle.layout.is_mine(cell) == is_mine && safety != Ok(Safety::Proved)
    };
    puzzle.layout.size().cells().find(is_unproved).unwrap()
}

#[test]
fn a_puzzle_is_the_dealers_whatever_the_seed_and_the_config() {
    let settings = "link.shift = 'down'\nlink.time_limit = 5\nmines.time_limit = 5";
    for (number, seed) in [(1, 1), (50, 2), (1_000_000, 3)] {
        let link = Player::seeded(settings, puzzle(GameKind::Link, number), seed).json();
        let board = link::puzzle(number as u32).board;
        assert_eq!(
            [&link["board"], &link["shift"]],
            [&json!(board.squares()), &json!(board.rules().shift)]
        );
        assert_eq!(
            [&link["millis_left"], &link["puzzle"]],
            [&json!(null), &json!({ "number": number })]
        );
        let player = Player::seeded(settings, puzzle(GameKind::Mines, number), seed);
        assert_eq!(player.position(), mines::puzzle(number as u32).field().position());
    }
    for number in [0, 1_000_001, usize::MAX] {
        let refused = Home::new()
            .try_start(Setup::new(Config::default(), ""), puzzle(GameKind::Mines, number));
        assert!(refused.is_err_and(|it| it.to_string().contains("from 1 to 1000000")));
    }
}

#[test]
fn there_is_no_clock_no_score_and_no_shuffle() {
    for (game, calm) in GAMES.into_iter().flat_map(|game| [(game, false), (game, true)]) {
        let mut player = Player::new(&format!("ui.calm = {calm}"), puzzle(game, 4));
        player.step().wait(86_400_000);
        let status = player.game.view().status;
        assert!(status.iter().all(|it| !["Time", "Score", "Combo"].contains(&&*it.label)));
        assert!(!player.offers(Action::Shuffle) && player.types("shuffle").json()["ok"] == false);
        assert_eq!(player.solve().stars(), Some(3));
        assert!(player.card().unwrap().figures.is_empty());
        // Calm play changes nothing here, so its stars are the usual ones.
        let list = player.home.start("", Start::Puzzles(game));
        assert_eq!(list.items()[3].value, ItemValue::Stars(3));
    }
}

#[test]
fn a_hint_and_an_undo_each_cost_a_star_of_their_own() {
    for game in GAMES {
        for (lines, goals) in [
            ("hint", [true, false, true]),
            ("undo", [true, true, false]),
            ("hint; undo", [true, false, false]),
        ] {
            let mut player = Player::new("", puzzle(game, 7));
            assert_eq!(player.step().types(lines).solve().goals(), goals, "{game:?} {lines}");
            let stars = goals.into_iter().filter(|&it| it).count();
            assert_eq!(player.home.results()[0]["stars"], stars);
        }
    }
}

#[test]
fn a_hint_first_nudges_and_then_tells() {
    let mut player = Player::new("", puzzle(GameKind::Link, 5));
    let kind = player.keys("t").is_told("marked kind").marked(Mark::Related);
    assert!(player.marked(Mark::Hint).is_empty() && player.label(Action::Hint) == "Hint 1/2");
    assert!(matches!(player.game.view().body, Body::Board(board) if board.route.is_none()));
    let pair = player.keys("t").marked(Mark::Hint);
    assert!(pair.len() == 2 && pair.iter().all(|cell| kind.contains(cell)));
    assert_eq!(player.follow_hints().stars(), Some(2));

    let mut player = Player::new("", puzzle(GameKind::Mines, 100));
    assert!(player.keys("t").is_told("Look at").marked(Mark::Hint).is_empty());
    assert_eq!(player.follow_hints().stars(), Some(2));
}

#[test]
fn a_dead_end_shows_the_pair_that_lost_and_why() {
    let mut has_marked_tiles = false;
    for number in (1..=120).step_by(7) {
        let mut player =
            Player::new("link.warn_dead_end = true", puzzle(GameKind::Link, number as usize));
        get_stuck(&mut player, number);
        let (sound, pair @ Pair(first, second), board) = trap(number);
        player
            .is_told(&format!("{first} and {second} (move {})", sound.len() + 1))
            .is_told("After it");
        player
            .types("rewind")
            .is_told(&format!("not by linking {first} and {second}"))
            .is_told("After it");
        assert_eq!(player.json()["board"], json!(board.squares()));
        assert_eq!(player.marked(Mark::Danger), [first.min(second), first.max(second)]);

        // The marked tiles are the ones that the pair slides into their trouble.
        let mut after = board.clone();
        let slides = after.remove(pair).unwrap().slides;
        let slid = |cell| slides.iter().find(|it| it.from == cell).map_or(cell, |it| it.to);
        let mut marked = Vec::from_iter(player.marked(Mark::Related).into_iter().map(slid));
        let mut doomed = link::why_lost(&after, &mut budget()).unwrap().cells().to_vec();
        marked.sort();
        doomed.sort();
        assert_eq!(marked, doomed, "puzzle {number}");
        has_marked_tiles |= !marked.is_empty();

        assert!(!player.step().message().contains("After it"));
        assert_eq!(player.solve().goals(), [true, true, false]);
    }
    assert!(has_marked_tiles);
}

#[test]
fn each_new_feature_is_introduced_in_a_sentence() {
    let is_new = |&number: &u32| link::Feature::introduced_at(number).is_some();
    let told = (1..=300).filter(is_new).map(|number| {
        let told = Player::new("", puzzle(GameKind::Link, number as usize)).message();
        assert!(told.starts_with("New: "), "{told}");
        told
    });
    let told = Vec::from_iter(told);
    assert!(
        told.len() >= 7
            && told.iter().all(|it| told.iter().filter(|&other| other == it).count() == 1)
    );
    assert!(Player::new("", puzzle(GameKind::Link, 1)).message().contains("The order decides"));
}

#[test]
fn a_mistake_shows_a_layout_that_refutes_it_and_never_the_real_one() {
    for is_mine in [false, true] {
        let (mut player, cell) =
            (Player::new("", puzzle(GameKind::Mines, 60)), unproved(60, is_mine));
        let dealt = mines::puzzle(60);
        assert_eq!(player.types(&cell.to_string()).is_told("Nothing proved").state(), State::Stuck);
        let rows: Vec<String> = serde_json::from_value(player.json()["board"].take()).unwrap();
        let rows = rows.join("\n").replace('X', "*").replace(|it| !"*\n".contains(it), ".");
        let shown = mines::BoardFile::parse(&rows).unwrap().layout;
        assert!(
            shown.is_mine(cell) && shown.mines() == dealt.layout.mines() && shown != dealt.layout
        );
        assert!(dealt.open.iter().all(|&at| shown.number(at) == dealt.layout.number(at)));
        assert_eq!(player.looks().wait(600).keys("enter").solve().goals(), [true, true, false]);
    }
}

#[test]
fn a_mistake_leads_to_the_lesson_for_what_was_there_to_find() {
    for number in [1, 9, 30, 100] {
        let mut player = Player::new("", puzzle(GameKind::Mines, number as usize));
        let before = player.types("lesson").is_told("after a mistake").json()["board"].take();
        let told = player.types(&unproved(number, false).to_string()).message();
        let lesson = player.looks().wait(600).button(Action::Lesson).title();
        assert!(told.ends_with(&format!("\"{}\".", lesson.split_once(". ").unwrap().1)), "{told}");
        assert!(player.json()["lesson"].is_object());
        if number < 30 {
            assert_eq!(player.follow_hints().looks().label(Action::Back), "Back to the puzzle");
            player.wait(600).keys("enter");
        } else {
            player.keys("p").choose("Back to the puzzle");
        }
        assert_eq!(player.is_told("Nothing proved").types("undo").json()["board"], before);
        assert_eq!(player.solve().goals(), [true, true, false]);
    }
}

#[test]
fn only_the_lesson_for_the_mistake_leads_back_to_the_puzzle() {
    let mut player = Player::new("", puzzle(GameKind::Mines, 9));
    player.types(&unproved(9, false).to_string()).types("lesson").follow_hints().types("new");
    assert_eq!(player.looks().keys("esc").title(), "Lessons");
    assert_eq!(player.keys("left enter").wait(600).keys("esc").title(), "Lessons");
}

#[test]
fn help_after_a_mistake_costs_its_star_and_every_sentence_fits_the_board() {
    let slip = unproved(60, false);
    for (help, told) in [("odds", "chance of a mine"), ("hint", "")] {
        let mut player = Player::new("", puzzle(GameKind::Mines, 60));
        player.types(&slip.to_string()).types(help).is_told(told);
        assert!(
            !player.message().contains("now shown")
                && !player.json()["board"].to_string().contains('*')
        );
        player.types(&slip.to_string()).is_told("Undo the mistake first");
        assert_eq!(player.types("undo").solve().goals(), [true, false, false], "{help}");
    }
}

#[test]
fn a_restart_asks_before_it_gives_up_any_move() {
    for game in GAMES {
        let mut player = Player::new("", puzzle(game, 7));
        let at_first = player.keys("r").json()["board"].take();
        let begun = player.step().json()["board"].take();
        assert_eq!(
            player.keys("r").is_told("Start this puzzle over?").keys("esc").json()["board"],
            begun
        );
        assert_eq!(player.wait(1000).keys("r enter").json()["board"], at_first);
    }
}

#[test]
fn a_mistake_waits_for_its_undo_however_the_puzzle_is_left() {
    let slip = unproved(60, false);
    for way_out in ["quit", "skip", "kill", "import"] {
        let mut player = Player::new("", puzzle(GameKind::Mines, 60));
        let before = player.types(&format!("f {}", unproved(60, true))).json()["board"].take();
        let shown = player.types(&slip.to_string()).json()["board"].take();
        assert_eq!(
            player.types(&format!("f {slip}")).is_told("Nothing proved").json()["ok"],
            false
        );
        let message = player.looks().game.view().message.unwrap();
        assert!(message.buttons.iter().map(|it| it.action).eq([Action::Undo, Action::Lesson]));
        let mut home = player.home.clone();
        match way_out {
            "kill" => {}
            "import" => {
                home = Home::on(Setup::new(Config::default(), "").store.into(), 1000);
                home.import(&player.home);
            }
            line => _ = player.types(line),
        }
        drop(player);
        assert!(home.results().is_empty(), "{way_out}");
        let mut player = home.start("", puzzle(GameKind::Mines, 60));
        assert_eq!(player.is_told("Nothing proved").json()["board"], shown, "{way_out}");
        assert_eq!(player.types("undo").json()["board"], before, "{way_out}");
        assert_eq!(player.solve().goals(), [true, true, false]);
    }
}

#[test]
fn the_next_puzzle_is_dealt_ahead() {
    for game in GAMES {
        let mut player = Player::new("", puzzle(game, 30));
        for number in 31..34 {
            player.solve().send_only(Event::Line("next".into()));
            assert_eq!(player.json()["puzzle"]["number"], number);
            let jobs = player.game.take_jobs();
            assert!(jobs.len() == 1 && jobs[0].is_ahead() && !player.game.is_waiting());
            jobs.into_iter().for_each(|job| _ = player.send(Event::Answer(job.run())));
        }
        // One who is quicker than the dealer waits for that very job.
        player.send_only(Event::Line("skip".into())).send_only(Event::Line("skip".into()));
        let jobs = player.game.take_jobs();
        assert!(jobs.len() == 1 && player.game.is_waiting());
        jobs.into_iter().for_each(|job| _ = player.send(Event::Answer(job.run())));
        assert_eq!(player.json()["board"], Player::new("", puzzle(game, 35)).json()["board"]);
    }
}

#[test]
fn a_skipped_puzzle_waits_and_the_ladder_goes_on() {
    for game in GAMES {
        let home = Home::new();
        let mut player = home.start("", Start::Puzzle(game, None));
        player.looks().button(Action::New);
        assert!(player.title().ends_with("puzzle 2") && home.list(Shelf::Unfinished).len() <= 1);
        let board = player.step().json()["board"].take();
        player.looks().wait(600).button(Action::New).is_told("Skip this puzzle?").keys("enter");
        player.solve();
        drop(player);
        // A puzzle far up the ladder, as from a friend, does not move the player there.
        home.start("", puzzle(game, 40)).solve();
        assert_eq!(home.start("", Start::Puzzle(game, None)).json()["puzzle"]["number"], 4);
        assert_eq!(home.start("", puzzle(game, 2)).json()["board"], board);
    }
}

#[test]
fn the_title_leads_to_each_puzzle_and_the_list_goes_on_without_end() {
    let mut player = Player::new("", Start::Menu);
    assert_eq!(player.choose("Puzzles").tap("Mine puzzles").title(), "Mine puzzle 1");
    player.solve().looks().keys("esc");
    assert_eq!(
        (player.title(), &player.items()[0].value),
        ("Mine puzzles".into(), &ItemValue::Stars(3))
    );
    (0..5).for_each(|_| _ = player.wait(600).keys("tab"));
    assert_eq!(player.keys("left enter").title(), "Mine puzzle 40");
    player.keys("esc").wait(600).keys("esc");
    assert_eq!(player.choose("Puzzles").items()[1].note.as_deref(), Some("3 stars"));
    assert_eq!(player.tap("Tile puzzles").title(), "Tile puzzle 1");

    player.send(Event::Code("https://games.test/#puzzle=mines-1000000".into()));
    assert_eq!(player.solve().title(), "Mine puzzle 1000000");
    assert_eq!(player.types("next").title(), "Mine puzzle 2");
    player.send(Event::Code("puzzle=chess-1".into())).is_told("names no puzzle");
    player.send(Event::Code("puzzle=link-0".into())).is_told("no level 0");
}

#[test]
fn each_day_has_a_puzzle_of_its_own() {
    for (game, label) in GAMES.into_iter().zip(["Today's tile puzzle", "Today's mine puzzle"]) {
        let mut home = Home::new();
        let mut player = home.start("", Start::Menu);
        let board = player.choose("Puzzles").tap(label).json()["board"].take();
        assert_eq!(player.json()["puzzle"], json!({ "day": "2026-02-17" }));
        assert_eq!(Player::seeded("", Start::PuzzleOfTheDay(game), 9).json()["board"], board);
        assert_eq!(player.solve().stars(), Some(3));
        drop(player);
        assert_eq!(home.start("", Start::PuzzleOfTheDay(game)).state(), State::Won);
        let tick = |home: &Home| {
            let items = home.start("", Start::Menu).choose("Puzzles").items();
            items.into_iter().find(|item| item.label == label).unwrap().value
        };
        assert_eq!(tick(&home), ItemValue::Tick(Tick::Won));
        // It is neither the daily nor a rung of the ladder.
        assert!(home.start("", Start::Daily(game)).json()["puzzle"].is_null());
        assert_eq!(home.start("", Start::Puzzle(game, None)).json()["puzzle"]["number"], 1);
        home.day += 7;
        assert_eq!(tick(&home), ItemValue::None);
        assert_ne!(home.start("", Start::PuzzleOfTheDay(game)).json()["board"], board);
    }
}

#[test]
fn a_code_opens_the_same_puzzle_for_its_stars() {
    for game in GAMES {
        for start in [puzzle(game, 3), puzzle(game, 110), Start::PuzzleOfTheDay(game)] {
            let mut player = Player::new("", start);
            let (at_first, title) = (player.json(), player.title());
            let code = player.step().types("share").message();
            let mut friend = Player::new("link.shift = 'up'", Start::Code(code));
            assert_eq!((friend.json(), friend.title()), (at_first, title));
            assert_eq!(friend.solve().stars(), Some(3));
            assert!(friend.offers(Action::Share));
        }
    }
}

#[test]
fn an_undo_after_the_end_takes_no_star_away() {
    for game in GAMES {
        let mut player = Player::new("", puzzle(game, 2));
        player.solve().types("undo").is_told("first win stays");
        assert_eq!((player.solve().stars(), player.goals()), (Some(3), vec![true; 3]));
        player.types("restart; hint").solve();
        assert_eq!(player.stars(), Some(2));
        assert_eq!(player.looks().keys("esc").items()[1].value, ItemValue::Stars(3));
    }
}

#[test]
fn a_puzzle_survives_a_kill_an_import_and_a_second_tab() {
    for game in GAMES {
        let home = Home::new();
        home.start("", puzzle(game, 1)).solve();
        let mut player = home.start("", puzzle(game, 20));
        let board = player.step().step().types("undo").json()["board"].take();
        // The second tab may be refused the game, but it must not harm it.
        drop(home.try_start(Setup::new(Config::default(), ""), puzzle(game, 20)));
        assert_eq!(home.start("", puzzle(game, 21)).solve().stars(), Some(3));
        drop(player);

        let other = Home::on(Setup::new(Config::default(), "").store.into(), 1000);
        other.import(&home);
        for (home, start) in [(&other, puzzle(game, 20)), (&home, Start::Resume)] {
            let mut player = home.start("", start);
            assert_eq!(player.json()["board"], board);
            assert_eq!(player.solve().goals(), [true, true, false]);
        }
        home.import(&other);
        assert_eq!(other.start("", Start::Puzzle(game, None)).json()["puzzle"]["number"], 2);
        assert_eq!(
            home.start("", Start::Menu).choose("Puzzles").items()[game as usize].note.as_deref(),
            Some("8 stars")
        );
    }
}

#[test]
fn a_review_finds_the_mistake_and_its_practice_is_no_puzzle() {
    let mut link = Player::new("", puzzle(GameKind::Link, 8));
    get_stuck(&mut link, 8);
    link.types("restart");
    let mut mines = Player::new("", puzzle(GameKind::Mines, 8));
    mines.types(&unproved(8, false).to_string()).types("undo").solve();
    for (player, fault) in [(link, "lost"), (mines, "risk")] {
        let file = player.home.newest(Shelf::Finished).into_bytes();
        let mut replay = Player::new("", Start::Replay { path: "game".into(), file });
        assert!(replay.title().ends_with("puzzle 8"));
        replay.keys("tab").is_told(fault).keys("g").is_told("ghost");
        assert!(
            replay.keys("n").title().starts_with("Practice") && replay.json()["puzzle"].is_null()
        );
    }
}

#[test]
fn an_upright_board_is_played_where_it_is_shown() {
    let is_wide = |size: lianlian_core::Size| size.width() > size.height();
    let mut device = Device::default();
    (device.touch, device.tall) = (true, true);
    let number = (1..300).rfind(|&it| is_wide(link::puzzle(it).board.size())).unwrap();
    for (game, number) in [(GameKind::Link, number), (GameKind::Mines, 150)] {
        let mut player = Player::new("", puzzle(game, number as usize));
        player.send(Event::Device(device.clone()));
        for _ in 0..2000 {
            let told = player.message();
            let cells = player.marked(Mark::Hint);
            if player.state() == State::Won {
                break;
            } else if told.starts_with("Open") && !cells.is_empty() || told.starts_with("Link the")
            {
                for cell in cells {
                    player.press(MouseButton::Left, cell).release(MouseButton::Left, cell);
                }
            } else {
                player.wait(600).button(Action::Hint);
            }
        }
        assert_eq!(player.goals(), [true, false, true], "{game:?}");
    }
}
