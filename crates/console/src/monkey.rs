//! Throws random events, times and sizes at the controller, and draws every frame.

use std::collections::BTreeSet;
use std::time::Duration;

use lianlian_controller::{
    Config, Controller, Event, GameKind, Job, Key, Moment, MouseButton, Setup, Start, Target,
};
use lianlian_core::Cell;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::{Buffer, Cell as BufferCell};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::colours::Depth;
use crate::draw::Offset;
use crate::renderer::Renderer;

const KEYS: &str = "up down left right enter enter enter enter esc esc tab home end pageup pagedown \
                    backspace f t t s u y w o p n r c v d + - m ? 0 1 2 3 9 a 连 ctrl+u";
const LINES: [&str; 8] = ["use fog", "1 1", "1 1 1 2", "f 2 2", "hint", "share", "help", "\x1b[2J"];

fn event(random: &mut Random, renderer: &mut Renderer, area: Rect, game: &Controller) -> Event {
    let button = *[MouseButton::Left; 4]
        .iter()
        .chain(&[MouseButton::Middle, MouseButton::Right])
        .nth(random.random_range(0..6))
        .unwrap();
    let [x, y] = [area.width, area.height].map(|side| random.random_range(0..=side).into());
    let target = match random.random_range(0..8) {
        0 => Target::Item(random.random_range(0..50)),
        1 => Target::Cell(Cell::new(random.random_range(0..9), random.random_range(0..9))),
        _ => renderer.press(Offset::new(x, y)),
    };
    let hint = serde_json::json!(game.report())["hint"].to_string().replace(['[', ']'], "");
    match random.random_range(0..30) {
        _ if hint != "null" && random.random() => Event::Line(hint),
        0..15 => {
            let names: Vec<_> = KEYS.split(' ').collect();
            Event::Key(Key::from_name(names.choose(random).unwrap()).unwrap())
        }
        15..20 => Event::Press(button, target),
        20..23 => Event::Release(button, target),
        23 => Event::Hover(target),
        24 => renderer.turn_wheel(Offset::new(x % 3 - 1, y - 9)).unwrap_or(Event::Tick),
        25 => Event::Paste("LL\x07\n连".into()),
        26 => Event::Away,
        _ => Event::Line((*LINES.choose(random).unwrap()).into()),
    }
}

fn begin(random: &mut Random) -> Controller {
    let mut config = Config::default();
    let mut set = |key, values: &[&str]| config.set(key, values.choose(random).unwrap()).unwrap();
    set("ui.language", &["en", "zh"]);
    set("ui.ascii", &["true", "false"]);
    set("link.width", &["1", "3", "4", "30"]);
    set("link.height", &["2", "3"]);
    set("link.shift", &["none", "down", "inward"]);
    set("link.time_limit", &["0", "20", "300"]);
    set("link.warn_dead_end", &["true", "false"]);
    set("mines.width", &["5", "40"]);
    set("mines.no_guess", &["true", "false"]);
    let starts = [
        Start::Menu,
        Start::SoloBattle { rivals: 5 },
        Start::Link,
        Start::Mines,
        Start::Levels,
        Start::Daily(GameKind::Link),
        Start::Puzzle(GameKind::Link, None),
        Start::Puzzle(GameKind::Mines, Some(12)),
    ];
    let setup = Setup::new(config, &random.random::<u32>().to_string());
    Controller::new(setup, starts.choose(random).unwrap().clone(), Moment::default()).unwrap()
}

/// `LIANLIAN_FUZZ` multiplies the number of runs.
#[test]
fn any_input_at_any_size_draws_a_frame() {
    let scale: u64 = std::env::var("LIANLIAN_FUZZ").map_or(1, |scale| scale.parse().unwrap());
    let mut headlines = BTreeSet::new();
    for seed in 0..32 * scale {
        let random = &mut Random::seed_from_u64(seed);
        let depth = *[Depth::None, Depth::True].choose(random).unwrap();
        let (mut game, mut renderer) = (begin(random), Renderer::new(depth));
        let is_wide = random.random();
        if is_wide {
            renderer.avoid_wide_symbols();
        }
        let (mut now, mut area, mut jobs) =
            (Duration::ZERO, Rect::new(0, 0, 1, 1), Vec::<Job>::new());
        for _ in 0..250 {
            let (view, mut buffer) = (game.view(), Buffer::empty(area));
            headlines.extend(view.message.as_ref().and_then(|message| message.headline.clone()));
            renderer.draw(view, game.look(), now, &mut buffer);
            assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
            let is_ambiguous =
                |cell: &&BufferCell| cell.symbol().width() != cell.symbol().width_cjk();
            assert_eq!(buffer.content.iter().find(is_ambiguous).filter(|_| is_wide), None);

            if random.random_bool(0.1) {
                area = Rect::new(0, 0, random.random_range(1..100), random.random_range(1..36));
            }
            now += Duration::from_millis(*[0, 30, 30, 400, 7000].choose(random).unwrap());
            // Answers come late, and out of order.
            jobs.extend(game.take_jobs());
            let event = match jobs.pop_if(|_| random.random()) {
                Some(job) => Event::Answer(job.run()),
                None => event(random, &mut renderer, area, &game),
            };
            game.handle(event, Moment::new(now, 0));
            game.take_cues().into_iter().for_each(|cue| renderer.follow(cue, now));
        }
    }
    assert!(headlines.len() >= 5, "the games must get somewhere: {headlines:?}");
}
