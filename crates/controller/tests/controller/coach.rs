//! Every page of every hint, loss, review and lesson is true, and follows from what is on show.

use std::collections::BTreeSet;

use lianlian_controller::view::{Face, Square};
use lianlian_controller::{Action, GameKind, Start, State};
use lianlian_core::Cell;
use rand::RngExt;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::player::Player;
use crate::reader::Reader;

const GRADES: [&str; 4] = ["basic", "pairs", "chains", "counting"];

fn cells(player: &Player, is_wanted: impl Fn(Square) -> bool) -> Vec<Cell> {
    player.squares().into_iter().filter(|&(_, it)| is_wanted(it)).map(|(cell, _)| cell).collect()
}

fn signed(player: &Player, sign: &str) -> Vec<Cell> {
    cells(player, |square| square.sign == Some(sign))
}

fn on_each(player: &mut Player, verb: &str, cells: &[Cell]) {
    cells.iter().for_each(|cell| _ = player.types(&format!("{verb} {cell}")));
}

fn is_on_last_page(player: &Player) -> bool {
    let label = player.label(Action::Hint);
    match label.split_once(' ').and_then(|(_, pages)| pages.split_once('/')) {
        Some((page, pages)) => page == pages,
        None => label != "Explain",
    }
}

/// Reads from the page on show to the last, and does `meanwhile` on each.
fn read_on(player: &mut Player, mut meanwhile: impl FnMut(&mut Player)) -> (Reader, usize) {
    let mut reader = Reader::default();
    for pages in 1.. {
        meanwhile(player);
        reader.read(player);
        if is_on_last_page(player) {
            return (reader, pages);
        }
        player.button(Action::Hint);
    }
    unreachable!()
}

/// The pages of each hint that needs more than pairs, or `None` for one that gives no reason.
type HardHints = Vec<Option<usize>>;

/// A player who flags nothing, or what is proved, or at random too; and who sometimes guesses.
fn play_and_review(logic: &str, seed: u64, hard: &mut HardHints) {
    let (side, mines) = if seed % 10 == 9 { (16, 45) } else { (9, 17) };
    let settings = format!(
        "[mines]\nwidth = {side}\nheight = {side}\nmines = {mines}\nlogic = '{logic}'\nwin_by_flags = false\nstrict = {}",
        seed % 4 == 3
    );
    let (mut player, mut random) =
        (Player::seeded(&settings, Start::Mines, seed), Random::seed_from_u64(seed));
    let mut any = |player: &Player, face, chance| {
        let cells = cells(player, |square| square.face == face);
        (random.random_bool(chance) && !cells.is_empty())
            .then(|| cells[random.random_range(..cells.len())])
    };
    let whim = if seed % 3 == 2 { 0.05 } else { 0.0 };
    player.types("5 5");
    while player.state() == State::Playing {
        if let Some(guess) = any(&player, Face::Covered, 0.06) {
            if player.wait(2500).types(&guess.to_string()).looks().state() == State::Lost {
                let (reader, _) = read_on(&mut player, |_| {});
                assert!(
                    reader.proved.contains_key(&guess)
                        || player.message().contains('◆')
                        || player.message().contains("as safe as any")
                );
                player.types("undo");
            }
            continue;
        }
        let (reader, pages) = read_on(player.button(Action::Hint), |player| {
            let doubted = any(player, Face::Flag, 4.0 * whim)
                .filter(|it| cells(player, Square::is_doubted).contains(it));
            on_each(player, "f", any(player, Face::Covered, whim).or(doubted).as_slice());
            player.looks();
        });
        if reader.patterns.contains("Chain") || reader.patterns.contains("Counting") {
            hard.push((!reader.is_opaque).then_some(pages));
        }
        let safe = signed(&player, "✓");
        let wrong = cells(&player, |it| it.sign == Some("✓") && it.face == Face::Flag);
        let mut mines = cells(&player, |it| it.face == Face::Covered && !seed.is_multiple_of(3));
        mines.retain(|cell| reader.proved.get(cell) == Some(&true));
        on_each(&mut player, "f", &[wrong, mines].concat());
        on_each(&mut player, "", &safe[..1]);
    }
    assert_eq!(player.state(), State::Won);

    player.wait(1000).keys("v");
    let marks = player.game.view().pins.len();
    for _ in 0..marks {
        Reader::default().read(player.button(Action::Turn));
        let at_hand = cells(&player, |square| square.is_played);
        read_on(player.button(Action::Hint), |player| {
            assert!(at_hand.is_empty() || cells(player, |square| square.is_played) == at_hand);
        });
    }
}

fn games_are_explained_truly(seeds: u64) {
    for logic in GRADES {
        let mut hard = HardHints::new();
        (0..seeds).for_each(|seed| play_and_review(logic, seed, &mut hard));
        let mut pages = Vec::from_iter(hard.iter().flatten());
        pages.sort();
        let share = |part: usize| pages.get(pages.len() * part / 100);
        println!(
            "{logic}: {} of {} hard hints give reasons, in {:?} pages and {:?} at p90",
            pages.len(),
            hard.len(),
            share(50),
            share(90)
        );
        assert!(!hard.is_empty() || GRADES[..2].contains(&logic));
        assert!(100 * pages.len() >= 95 * hard.len());
    }
}

#[test]
fn every_page_about_a_game_follows_from_the_screen() {
    games_are_explained_truly(20);
}

#[test]
#[ignore = "slow"]
fn full_size_every_page_about_a_game_follows_from_the_screen() {
    games_are_explained_truly(1000);
}

/// The names that hints give to what the lessons up to `number` have had as topics.
fn taught(number: usize) -> BTreeSet<&'static str> {
    let course: toml::Table = lianlian_assets::LESSONS.parse().unwrap();
    let lessons = &course["level"].as_array().unwrap()[..number];
    let names = |topic: &toml::Value| match topic.as_str().unwrap() {
        "one-one" => &["1-1", "Two numbers"][..],
        "one-two" => &["1-2"],
        "one-two-one" => &["1-2-1"],
        "one-two-two-one" => &["1-2-2-1"],
        "reduced-one-one" => &["Reduced 1-1"],
        "reduced-one-two" => &["Reduced 1-2"],
        "reduced-one-two-one" => &["Reduced 1-2-1"],
        "reduced-one-two-two-one" => &["Reduced 1-2-2-1"],
        "hole" => &["Hole"],
        "triangle" => &["Triangle"],
        "pair" => &["Any pair"],
        "chain" => &["Chain"],
        "all-found" => &["All found"],
        "counting" => &["Counting"],
        _ => &[],
    };
    let topics = lessons.iter().flat_map(|lesson| lesson["drill"]["topics"].as_array().unwrap());
    topics.flat_map(names).copied().collect()
}

/// Does all that the last page of a hint says.
fn obey(player: &mut Player) {
    let told = player.message();
    let [mines, safe, number, best] = ["▲", "✓", "A", "◆"].map(|sign| signed(player, sign));
    for (words, verb, cells) in [
        ("Flag the ▲", "f", &mines),
        ("Open the ✓", "", &safe),
        ("then pick the", "", &number),
        ("Pick it", "", &number),
        ("best guess", "", &best),
    ] {
        on_each(player, verb, if told.contains(words) { cells } else { &[] });
    }
    // An eager player opens the other cells that were shown to be safe, too.
    if player.json()["lesson"]["waits"] == true {
        on_each(player, "", &safe.repeat(3));
    }
}

/// Reads each hint of a lesson, and does as told to the end.
pub(crate) fn do_as_told(player: &mut Player) -> BTreeSet<String> {
    let mut needed = BTreeSet::new();
    // This puts the introduction aside. The first page of the first hint lies under it.
    let mut is_shown = true;
    while player.types("back").json()["ok"] == true {}
    for _ in 0..2000 {
        if player.state() != State::Playing {
            break;
        } else if player.json()["lesson"]["waits"] == true {
            player.button(Action::Turn);
        }
        player.looks();
        if !std::mem::take(&mut is_shown) {
            player.button(Action::Hint);
        }
        let (mut reader, _) = read_on(player, |_| {});
        if reader.patterns.iter().eq(["Two numbers"]) {
            reader.patterns.insert("Any pair".into());
        }
        needed.extend(reader.patterns);
        obey(player);
    }
    needed
}

fn lessons_teach_truly(seeds: u64) {
    let lessons = lianlian_assets::LESSONS.matches("[[level]]").count();
    assert!(lessons >= 30);
    for (number, seed) in
        (1..=lessons).flat_map(|number| (0..seeds).map(move |seed| (number, seed)))
    {
        let mut player = Player::seeded("", Start::LevelOf(GameKind::Mines, Some(number)), seed);
        let (needed, taught) = (do_as_told(&mut player), taught(number));
        assert!(
            needed.iter().all(|name| taught.contains(&**name)),
            "lesson {number}, seed {seed}: {needed:?}"
        );
        let goals = player.card().map(|card| card.goals).unwrap_or_default();
        assert!(goals.len() == 3 && goals[1].1, "lesson {number}, seed {seed}: {goals:?}");
    }
}

#[test]
fn obeying_a_lesson_is_no_mistake_and_needs_only_what_was_taught() {
    lessons_teach_truly(8);
}

#[test]
#[ignore = "slow"]
fn full_size_obeying_a_lesson_is_no_mistake_and_needs_only_what_was_taught() {
    lessons_teach_truly(100);
}
