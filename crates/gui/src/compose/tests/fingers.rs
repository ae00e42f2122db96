//! What several fingers at once mean, from the touches to the controller's events.

use lianlian_controller::{Action, GameKind};
use lianlian_core::Cell;
use macroquad::miniquad::TouchPhase::{self, Ended, Moved, Started};

use super::*;
use crate::clock::Instant;
use crate::touch::{Fingers, Gesture, Touch};

fn at(finger: u64, phase: TouchPhase, x: f32) -> Touch {
    Touch { finger, phase, place: vec2(x, 300.0) }
}

/// The places of the taps among touches, each so many milliseconds after the start.
fn taps(touches: &[(u64, Touch)]) -> Vec<f32> {
    let (mut fingers, start) = (Fingers::default(), Instant::now());
    let gestures = touches
        .iter()
        .map(|&(millis, touch)| fingers.follow(touch, start + Duration::from_millis(millis)));
    gestures
        .filter_map(|it| if let Some(Gesture::Tap(place)) = it { Some(place.x) } else { None })
        .collect()
}

#[test]
fn taps_that_overlap_all_count_in_either_order() {
    let down = [(0, at(1, Started, 100.0)), (40, at(2, Started, 300.0)), (50, at(1, Moved, 103.0))];
    let up = [(80, at(1, Ended, 103.0)), (80, at(2, Ended, 300.0))];
    assert_eq!(taps(&[&down[..], &up].concat()), [100.0, 300.0]);
    assert_eq!(taps(&[&down[..], &[up[1], up[0]]].concat()), [300.0, 100.0]);
}

#[test]
fn a_finger_that_holds_the_phone_neither_taps_nor_hinders_a_tap() {
    let touches = [
        (0, at(1, Started, 5.0)),
        (2000, at(2, Started, 300.0)),
        (2020, at(1, Moved, 25.0)),
        (2080, at(2, Ended, 300.0)),
        (3000, at(1, Ended, 25.0)),
    ];
    assert_eq!(taps(&touches), [300.0]);
}

#[test]
fn a_pinch_taps_nothing_even_where_one_finger_stays_put() {
    for (first, second) in [(100.0, 340.0), (91.0, 309.0), (60.0, 300.0)] {
        let touches = [
            (0, at(1, Started, 100.0)),
            (20, at(2, Started, 300.0)),
            (60, at(1, Moved, first)),
            (60, at(2, Moved, second)),
            (200, at(1, Ended, first)),
            (220, at(2, Ended, second)),
        ];
        assert_eq!(taps(&touches), [0.0; 0], "{first}, {second}");
    }
}

#[test]
fn a_long_press_takes_the_time_that_is_set_and_a_mouse_a_little_more() {
    let mut player = Player::new(&[], Start::Mines, Fonts::embedded());
    player.send(Event::Tick);
    let place = player.find(|zone| matches!(zone, Zone::Cells(_)));
    let finger = Input::Touch(Touch { finger: 1, phase: Started, place });
    for (input, millis) in [(finger, 60_000), (Input::Press(MouseButton::Left, place), 90_000)] {
        player.input(input);
        let after = |millis| Instant::now() + Duration::from_millis(millis);
        assert!(player.stage.hold(after(millis - 20_000), 60.0).is_empty());
        let events = player.stage.hold(after(millis), 60.0);
        assert!(matches!(events[..], [Event::Hold(cell)] if cell == Cell::new(4, 4)));
    }
}

#[test]
fn a_double_tap_repeats_a_button_but_spares_one_that_takes_its_place() {
    // After a mistake in a puzzle, Undo gives way to Skip, and Odds stays.
    for (action, gap, presses) in
        [(Action::Undo, 150, 1), (Action::Undo, 450, 2), (Action::Odds, 150, 2)]
    {
        let mut player =
            Player::new(&[], Start::Puzzle(GameKind::Mines, Some(50)), Fonts::embedded());
        player.screen = screens().find(|screen| screen.touch).unwrap();
        player.send(Event::Tick);
        player.blunder();
        let is_it = |(_, zone): &(_, Zone)| *zone == Zone::Target(Target::Button(action));
        let places = player.scene().zones.into_iter().filter(is_it).map(|(area, _)| area.center());
        let place = places.max_by(|one, other| one.y.total_cmp(&other.y)).unwrap();
        let (start, mut count) = (Instant::now(), 0);
        for (millis, phase) in [(0, Started), (0, Ended), (gap, Started), (gap, Ended)] {
            let (scene, now) = (player.scene(), start + Duration::from_millis(millis));
            for event in player.stage.touch(Touch { finger: 1, phase, place }, now, &scene) {
                count += usize::from(matches!(event, Event::Press(_, Target::Button(_))));
                player.send(event);
            }
        }
        assert_eq!(count, presses, "{action:?} after {gap} ms");
    }
}

#[test]
fn an_expert_board_starts_with_cells_that_a_finger_can_hit() {
    let expert = [("mines.width", "30"), ("mines.height", "16"), ("mines.mines", "99")];
    let mut player = Player::new(&expert, Start::Mines, Fonts::embedded());
    for screen in screens().filter(|screen| screen.touch) {
        (player.screen, player.stage) = (screen, Stage::default());
        let is_large =
            |&(_, zone): &(_, Zone)| matches!(zone, Zone::Cells(cells) if cells.pitch.x >= 28.0);
        assert!(player.scene().zones.iter().any(is_large), "{screen:?}");
    }
}

#[test]
fn taps_at_one_place_take_the_text_size_to_its_limit_and_change_nothing_else() {
    for screen in screens().filter(|screen| screen.touch && screen.text_scale == 1.0) {
        let mut player = Player::new(&[], Start::Menu, Fonts::embedded());
        let mut device = lianlian_controller::Device::default();
        device.touch = true;
        player.send(Event::Device(device));
        [Icon::Menu, Icon::Settings].into_iter().for_each(|icon| player.choose(icon));
        (player.screen, player.stage) = (screen, Stage::default());
        let place = player.find(|zone| zone == Zone::Target(Target::Step(2, 1)));
        for _ in 0..10 {
            let target = player.scene().target_at(place / screen.scale);
            assert_eq!(target, Target::Step(2, 1), "{screen:?}");
            player.send(Event::Press(MouseButton::Left, target));
        }
        assert_eq!(player.game.look().text_scale, 2.0);
    }
}

#[test]
fn the_words_about_a_loss_leave_its_cell_in_sight_on_a_board_that_scrolls() {
    let expert = [("mines.width", "30"), ("mines.height", "16"), ("mines.mines", "99")];
    let mut player = Player::new(&expert, Start::Mines, Fonts::embedded());
    player.send(Event::Line("8 15".into()));
    player.blunder();
    let Body::Board(Board { spotlight: Some(corners), .. }) = player.game.view().body else {
        panic!("nothing is explained")
    };
    for screen in
        screens().filter(|screen| screen.touch && screen.area().size().min_element() < 400.0)
    {
        (player.screen, player.stage) = (screen, Stage::default());
        let scene = player.scene();
        let cells = scene.zones.iter().find_map(|(_, zone)| match zone {
            Zone::Cells(cells) => Some(cells),
            _ => None,
        });
        let middle = cells
            .unwrap()
            .place(corners[0])
            .center()
            .midpoint(cells.unwrap().place(corners[1]).center());
        assert!(matches!(scene.target_at(middle), Target::Cell(_)), "{screen:?}");
    }
}
