//! Mangled input: it may be refused, but it never panics or lets a control character through.
//!
//! `LIANLIAN_FUZZ` multiplies the number of cases.

use data_encoding::Specification;
use lianlian_controller::{
    Action, Config, Device, Event, MouseButton, Pack, Phrase, Records, Setup, Shelf, Start,
    Storage, Store, Target, Theme,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::player::{Home, Player, TRAP, WIDE, cell, link_board, mines_board};
use lianlian_controller::GameKind;

const NUMBERS: [&str; 12] = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "61",
    "255",
    "256",
    "0.5",
    "1e308",
    "4294967295",
    "18446744073709551615",
];
const SCRAPS: [&str; 10] =
    ["\\u001b[2J", "\x1b", "\"", "\n", "[", "{", "连", "\u{202e}", "null", "undo"];

/// Many variants of `text`, each with a few numbers, lines or characters changed.
fn mangled(text: &str, cases: u64) -> impl Iterator<Item = String> {
    let scale = std::env::var("LIANLIAN_FUZZ").map_or(1, |scale| scale.parse().unwrap());
    (0..cases * scale).map(move |seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..random.random_range(1..4)).fold(text.into(), |text, _| mangle(text, &mut random))
    })
}

fn mangle(mut text: String, random: &mut Xoshiro256PlusPlus) -> String {
    let at = text.floor_char_boundary(random.random_range(0..=text.len()));
    let is_digit = |c: char| c.is_ascii_digit();
    match (random.random_range(0..6), text[at..].find(is_digit)) {
        (0..3, Some(gap)) => {
            let digits = text[at + gap..].chars().take_while(|&c| is_digit(c)).count();
            text.replace_range(at + gap..at + gap + digits, NUMBERS.choose(random).unwrap());
        }
        (3, _) => {
            let mut lines: Vec<_> = text.split_inclusive('\n').chain([""]).collect();
            let place = random.random_range(0..lines.len());
            lines[place] = lines.choose(random).unwrap();
            return lines.concat();
        }
        (4, _) => drop(text.drain(at..text.ceil_char_boundary(at + 3))),
        _ => text.insert_str(at, SCRAPS.choose(random).unwrap()),
    }
    text
}

#[track_caller]
fn assert_tame(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() || c == '\u{202e}'), "{text:?}");
}

/// Counts what was accepted and refused, since a fuzzer that sees only one of those tests little.
#[derive(Default)]
struct Outcomes([u32; 2]);

impl Outcomes {
    fn note<T>(&mut self, outcome: Result<T, Phrase>) -> Option<T> {
        self.0[usize::from(outcome.is_ok())] += 1;
        outcome.map_err(|problem| assert_tame(&problem.to_string())).ok()
    }

    #[track_caller]
    fn assert_mixed(self) {
        assert!(self.0.iter().all(|&count| count > 0), "{:?}", self.0);
    }
}

fn poke(mut player: Player) {
    if player.offers(Action::Replay) {
        for key in ["tab", "t", "t", "o", "end", "t", "e", "i", "esc", "left", "n"] {
            assert_tame(&player.wait(700).keys(key).message());
        }
    }
    for line in ["pause", "undo", "redo", "hint", "1 1", "shuffle", "rewind", "share", "restart"] {
        assert_tame(&player.wait(700).types(line).message());
        assert_tame(&player.game.view().title);
    }
}

fn setup() -> Setup {
    Setup::new(Config::default(), "")
}

#[test]
fn journals() {
    let mut link = Player::new("link.shift = 'down'", link_board(&format!("title: T\n{TRAP}")));
    link.types("1 6 2 6").wait(6000).types("hint; shuffle; undo; redo; undo; undo; 1 4 2 4");
    let mut mines = Player::new("mines.question_marks = true", Start::Mines);
    mines.types("5 5; f 1 1; f 1 1; f 1 1; 5 5; hint; odds; undo; redo; f 9 9");
    let mut strict = Player::new("mines.strict = true", mines_board(WIDE));
    strict.wait(50).press(MouseButton::Left, cell(2, 4)).release(MouseButton::Left, cell(2, 4));
    strict.types("5 8; undo; 1 8; undo; 1 5");
    let mut lesson = Player::new("", Start::LevelOf(GameKind::Mines, Some(31)));
    lesson.types("1 1; next; 8 8; hint; f 1 8");
    let mut battle =
        Player::new("link.width = 6\nlink.height = 6", Start::SoloBattle { rivals: 3 });
    battle.types("start").wait(3000);
    for pair in battle.solution().iter().take(15) {
        battle.wait(1500).types(&format!("{} {}", pair.0, pair.1)).keys("1 2");
    }
    assert!(battle.home.newest(Shelf::Unfinished).contains(r#""do":"hit""#));
    let mut tile_puzzle = Player::new("", Start::Puzzle(GameKind::Link, Some(3)));
    tile_puzzle.types("hint; hint");
    let mut mine_puzzle = Player::new("", Start::Puzzle(GameKind::Mines, Some(3)));
    mine_puzzle.types("hint; f 1 1; 5 5; 1 5; 5 1; undo");
    for player in [link, mines, strict, lesson, tile_puzzle, mine_puzzle, battle] {
        let mut outcomes = Outcomes::default();
        for file in mangled(&player.home.newest(Shelf::Unfinished), 500) {
            let home = Home::new();
            home.put_game("game", file.as_bytes());
            outcomes.note(home.try_start(setup(), Start::ReplayLast)).into_iter().for_each(poke);
            outcomes.note(home.try_start(setup(), Start::Resume)).into_iter().for_each(poke);
        }
        outcomes.assert_mixed();
    }
}

#[test]
fn other_programs_replays() {
    let mut outcomes = Outcomes::default();
    for file in mangled(crate::speed::RAWVF, 500) {
        let start = Start::Replay { path: "replay".into(), file: file.into() };
        outcomes.note(Home::new().try_start(setup(), start)).into_iter().for_each(poke);
    }
    outcomes.assert_mixed();
}

/// Keys and clicks in any order, through lessons, strict games and their reviews.
#[test]
fn lessons_and_reviews_in_any_order() {
    let keys = [
        "t", "t", "o", "tab", "enter", "f", "u", "y", "v", "n", "r", "i", "e", "left", "down",
        "esc",
    ];
    let mut titles = std::collections::HashSet::new();
    for seed in 0..64 {
        let start = if seed % 2 == 0 {
            Start::Mines
        } else {
            Start::LevelOf(GameKind::Mines, Some(1 + seed as usize / 2))
        };
        let mut player = Player::seeded("mines.strict = true\nmines.mines = 16", start, seed);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..200 {
            let at = cell(random.random_range(1..10), random.random_range(1..10));
            let button = *[MouseButton::Left, MouseButton::Right, MouseButton::Middle]
                .choose(&mut random)
                .unwrap();
            match random.random_range(0..3) {
                0 => player.press(button, at).release(button, at),
                _ => player.keys(keys.choose(&mut random).unwrap()),
            };
            assert_tame(&player.wait(random.random_range(0..1500)).message());
            titles.insert(player.game.view().title);
        }
    }
    assert!(
        ["Replay", "Practice", "Figures"]
            .iter()
            .all(|it| titles.iter().any(|title| title.starts_with(it)))
    );
}

/// Random moves, hints, skips and reviews, from any rung. All that it saves must open.
#[test]
fn puzzles_in_any_order() {
    let keys = [
        "t", "t", "u", "y", "w", "s", "o", "f", "z", "enter", "tab", "v", "n", "r", "c", "p", "esc",
    ];
    let mut told = String::new();
    for seed in 0..32 {
        let game = [GameKind::Link, GameKind::Mines][seed as usize % 2];
        let mut player = Player::new("", Start::Puzzle(game, Some(1 + 2 * seed as usize)));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..150 {
            let mut device = Device::default();
            (device.touch, device.tall) = (random.random(), random.random());
            let at = cell(random.random_range(1..8), random.random_range(1..8));
            let board = player.game.report().and_then(|_| player.tiles());
            let pairs = board.map(|board| board.pairs()).unwrap_or_default();
            match (random.random_range(0..8), pairs.choose(&mut random)) {
                (0, _) => player.send(Event::Device(device)),
                (1 | 2, _) => player.keys(keys.choose(&mut random).unwrap()),
                (_, Some(pair)) => player.types(&format!("{} {}", pair.0, pair.1)),
                _ => player.press(MouseButton::Left, at).release(MouseButton::Left, at),
            };
            assert_tame(&player.wait(random.random_range(0..1500)).message());
            assert!(player.game.view().warning.is_none());
            told += &player.message();
        }
        let home = player.home.clone();
        drop(player);
        home.history();
    }
    assert!(["After it", "Nothing proved", "Skip this"].iter().all(|words| told.contains(words)));
}

/// A phone that is turned, held and paused at random, with every aid on. All that it saves must open.
#[test]
fn thumbs_and_calm_play_in_any_order() {
    let settings = "mines.click_flags = true\nmines.dim_satisfied = true\nmines.time_limit = 60";
    let mut seen = std::collections::HashSet::new();
    for seed in 0..64 {
        let starts = [Start::Mines, Start::Link, Start::Menu, Start::Daily(GameKind::Link)];
        let specials = "link.ice = 8\nlink.crates = 6\nlink.locks = 6\nlink.bombs = 3\nlink.kinds = 2\nlink.map = 'random'";
        let settings = format!(
            "{settings}\nui.calm = {}\n{}",
            seed % 3 == 0,
            if seed % 8 < 4 { specials } else { "" }
        );
        let mut player = Player::seeded(&settings, starts[seed as usize % 4].clone(), seed);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..200 {
            let at = cell(random.random_range(1..10), random.random_range(1..10));
            let mut device = Device::default();
            (device.touch, device.tall, device.quits) = (true, random.random(), false);
            device.site = Some("https://games.test/".into());
            device.storage = *[Storage::Installable, Storage::InApp].choose(&mut random).unwrap();
            let address = player.game.address();
            let buttons = player.game.view().buttons;
            let tap = |target| Event::Press(MouseButton::Left, target);
            match (random.random_range(0..12), buttons.choose(&mut random)) {
                (0, _) => player.send(Event::Device(device)),
                (1, _) => player.send(Event::Hold(at)),
                (2, Some(button)) => player.send(tap(Target::Button(button.action))),
                (3 | 4, _) => player.send(tap(Target::Item(random.random_range(0..8)))),
                (6, _) if address.is_some() => {
                    player.send(Event::Code(address.unwrap_or_default()))
                }
                (5, _) => player.types(&format!("look {at}; find {at}; row {}", at.row)),
                _ => player.press(MouseButton::Left, at).release(MouseButton::Left, at),
            };
            assert_tame(&player.wait(random.random_range(0..3000)).message());
            assert!(player.game.view().warning.is_none());
        }
        let home = player.home.clone();
        drop(player);
        seen.extend(home.history().iter().map(|game| game["state"].to_string()));
    }
    assert!(seen.len() >= 2, "{seen:?}");
}

#[test]
fn score_files() {
    let home = Home::new();
    home.start("", link_board("title: T\nA A")).types("1 1 1 2");
    home.start("", Start::Daily(lianlian_controller::GameKind::Mines)).follow_hints();
    let mut outcomes = Outcomes::default();
    for file in mangled(&home.newest(Shelf::Scores), 300) {
        let home = Home::new();
        home.add_score("1", file.as_bytes()).unwrap();
        let records = Records::read(&home);
        outcomes.note(records.problems().first().cloned().map_or(Ok(()), Err));
        records.iter().for_each(|record| assert_tame(&record.describe().to_string()));
        let mut player = home.start("", Start::Menu);
        assert_tame(&player.choose("Leaderboard").rows().concat().concat());
        assert_tame(&player.keys("right").message());
    }
    outcomes.assert_mixed();
}

/// The check is made right again, so that the changed bits reach the reader.
#[test]
fn share_codes() {
    let mut alphabet = Specification::new();
    alphabet.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    let base32 = alphabet.encoding().unwrap();
    let puzzles = [GameKind::Link, GameKind::Mines].map(|game| Start::Puzzle(game, Some(2)));
    for start in [link_board(TRAP), Start::Mines].into_iter().chain(puzzles) {
        let code = Player::new("", start).types("5 5; share").message();
        let sound = base32.decode(&code.as_bytes()[2..]).unwrap();
        let mut outcomes = Outcomes::default();
        for (seed, text) in (0..).zip(mangled(&code, 500)) {
            outcomes.note(Home::new().try_start(setup(), Start::Code(text)));
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut bytes = sound[..sound.len() - 4].to_vec();
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(0..sound.len() - 4)] ^= 1 << random.random_range(0..8);
            }
            bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
            let code = Start::Code(format!("LL{}", base32.encode(&bytes)));
            outcomes.note(Home::new().try_start(setup(), code)).into_iter().for_each(poke);
        }
        outcomes.assert_mixed();
    }
}

#[test]
fn lines() {
    let mut player = Player::new("", link_board(TRAP));
    for sound in ["1 4 2 4", "f 1,2", "undo", "restart"] {
        for line in mangled(sound, 500) {
            assert_tame(&player.types(&line).message());
        }
    }
}

#[test]
fn configs() {
    let mut outcomes = Outcomes::default();
    for text in mangled(&Config::default().to_toml(), 400) {
        let mut config = Config::default();
        let merged = config.merge(&text, "config.toml".as_ref());
        let begin = |()| Home::new().try_start(Setup::new(config, ""), Start::Link);
        outcomes.note(merged.and_then(begin)).into_iter().for_each(poke);
    }
    outcomes.assert_mixed();
}

#[test]
fn packs_and_themes() {
    let pack =
        "id = \"p\"\ntitle = \"P\"\n[[level]]\nid = \"a\"\ntitle = \"A\"\nwidth = 4\nfill = 0.5
                [[level]]\nid = \"b\"\ntitle.en = \"B\"\ntitle.zh = \"乙\"\nboard = \"1 2 2 1\"";
    let mut outcomes = Outcomes::default();
    for text in mangled(pack, 300) {
        let mut setup = setup();
        setup.pack = outcomes.note(Pack::parse(&text, "pack.toml".as_ref()));
        if setup.pack.is_some() {
            poke(Home::new().try_start(setup, Start::Level(None)).unwrap());
        }
    }
    for text in mangled(lianlian_assets::THEMES[0].1, 100) {
        outcomes.note(Theme::parse(&text, "theme.toml".as_ref()));
    }
    outcomes.assert_mixed();
}
