//! Checks sizes and places: on phones, in any window at all, and as a view changes.

use lianlian_controller::Action;
use lianlian_controller::view::{Menu, Message};
use macroquad::math::Rect;

use super::*;
use crate::geometry::Cut;
use crate::motion::noise;
use crate::scene::{Lattice, Shape};

impl Player {
    fn lay_out(&mut self, screen: Screen, change: impl Fn(&mut View)) -> Scene {
        let mut view = self.game.view();
        change(&mut view);
        compose(&view, self.game.look(), screen, &mut Stage::default(), &mut self.fonts)
    }
}

fn link(width: &str, height: &str) -> Player {
    let settings = [("link.width", width), ("link.height", height), ("link.shift", "down")];
    Player::new(&settings, Start::Link, Fonts::embedded())
}

/// As many as a replay has.
fn ten_buttons(view: &mut View) {
    view.buttons = view.buttons.iter().cycle().take(10).cloned().collect();
}

fn place_of(scene: &Scene, target: Target) -> Rect {
    scene.zones.iter().find(|(_, zone)| *zone == Zone::Target(target)).unwrap().0
}

fn cells(scene: &Scene) -> Lattice {
    let cells =
        |&(_, zone): &(Rect, Zone)| if let Zone::Cells(cells) = zone { Some(cells) } else { None };
    scene.zones.iter().find_map(cells).unwrap()
}

#[test]
fn every_screen_has_a_layout_at_every_size() {
    let mut seed = 0;
    tour("en", "dark", "ascii", Fonts::embedded(), |player| {
        let corners = [
            vec2(0.0, 0.0),
            vec2(1.0, 1.0),
            vec2(1.0, 900.0),
            vec2(900.0, 1.0),
            vec2(460.0, 720.0),
        ];
        let drawn = (0..12).map(|index| {
            // Squaring favours the small sizes, where the trouble is.
            vec2(noise(seed, 2 * index), noise(seed, 2 * index + 1)).powf(2.0) * 1600.0
        });
        for (index, pixels) in (100..).zip(corners.into_iter().chain(drawn)) {
            let density = [1.0, 1.0, 1.5, 3.0][(noise(seed, index) * 4.0) as usize];
            let inset = if index % 3 == 0 { 60.0 } else { 0.0 };
            let insets = Insets { top: inset, right: inset, bottom: inset, left: inset };
            let screen =
                Screen { touch: index % 2 == 0, insets, ..Screen::new(pixels.round(), density) };
            let scene =
                player.lay_out(screen, |view| view.warning = (index % 5 == 0).then(|| "!".into()));
            let painted = scene.shapes.iter().filter_map(|shape| match shape {
                Shape::Slab { area, .. }
                | Shape::Picture { area, .. }
                | Shape::Text { area, .. } => Some(area),
                _ => None,
            });
            for area in painted.chain(scene.zones.iter().map(|(area, _)| area)) {
                let is_sound =
                    (area.point() + area.size()).is_finite() && area.size().min_element() >= 0.0;
                assert!(is_sound, "{area:?} on {screen:?} in {}", player.game.view().title);
            }
        }
        seed += 1;
    });
}

#[test]
fn a_phone_shows_the_classic_board_whole_with_tiles_of_34_pixels() {
    for (mut player, size) in
        [(link("9", "16"), vec2(390.0, 844.0)), (link("16", "9"), vec2(844.0, 390.0))]
    {
        for density in [1.0, 2.0, 3.0] {
            let screen = Screen { touch: true, ..Screen::new(size * density, density) };
            let scene = player.lay_out(screen, |_| {});
            let cells = cells(&scene);
            let least = if size.x < size.y { 34.0 } else { 33.0 };
            assert!(screen.scale == density && cells.pitch.x >= least, "{cells:?} on {screen:?}");
            // An outside path runs about a quarter of a tile away.
            let paths = cells.area().inset(-cells.pitch.x * 0.4, -cells.pitch.x * 0.4);
            assert!(
                paths.point().min_element() > 0.0
                    && paths.right() < size.x
                    && paths.bottom() < size.y
            );
            let is_in_the_way = |(area, zone): &(Rect, Zone)| {
                !matches!(zone, Zone::Cells(_) | Zone::Gauge) && area.overlaps(&paths)
            };
            assert!(!scene.zones.iter().any(is_in_the_way));
        }
    }
}

#[test]
fn ten_buttons_are_legible_on_every_screen() {
    let faults = link("9", "16").faults(ten_buttons);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_result_keeps_its_buttons_clear_of_the_bar() {
    let mut player = Player::new(&[], Start::Mines, Fonts::embedded());
    player.press("t");
    let faults = player.faults(|view| {
        ten_buttons(view);
        let message = view.message.as_mut().unwrap();
        (message.headline, message.text) = (Some("You lost".into()), "word ".repeat(20));
        for action in [Action::Restart, Action::Replay, Action::Share, Action::Quit] {
            message.buttons.push(view.buttons[0].clone());
            message.buttons.last_mut().unwrap().action = action;
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_buttons_of_a_message_stay_put_when_the_solver_adds_to_its_text() {
    let mut player = link("16", "16");
    player.press("t");
    for screen in screens() {
        let [before, after] = [4, 12].map(|words| {
            let scene = player.lay_out(screen, |view| {
                let message = view.message.as_mut().unwrap();
                (message.headline, message.text) = (Some("You lost".into()), "word ".repeat(words));
                message.buttons = vec![view.buttons[0].clone()];
                message.buttons[0].action = Action::Replay;
            });
            place_of(&scene, Target::Button(Action::Replay))
        });
        assert!(after.contains(before.center()), "{before:?}, {after:?} on {screen:?}");
    }
}

#[test]
fn the_board_and_its_buttons_stay_put_while_the_rest_changes() {
    let changes: [fn(&mut View); 6] = [
        |view| view.buttons[0].label = "Hint (1000)".into(),
        |view| (view.buttons[1].enabled, view.buttons[2].active) = (false, true),
        |view| view.message = None,
        |view| {
            let Message { headline, text, .. } = view.message.as_mut().unwrap();
            (*headline, *text) = (Some("Stuck".into()), "word ".repeat(30));
        },
        |view| view.status.truncate(2),
        |view| view.gauge = None,
    ];
    let mut player = link("16", "9");
    player.press("t");
    for screen in screens() {
        let mut places = |change: fn(&mut View)| {
            let mut scene = player.lay_out(screen, change);
            let cells = cells(&scene);
            scene.zones.retain(|(_, zone)| matches!(zone, Zone::Target(Target::Button(_))));
            (cells, scene.zones)
        };
        let before = places(|_| {});
        for (index, change) in changes.into_iter().enumerate() {
            assert_eq!(places(change), before, "change {index} on {screen:?}");
        }
    }
}

#[test]
fn a_pause_leaves_the_buttons_where_they_are() {
    let mut player = link("16", "9");
    let buttons = player.game.view().buttons;
    for screen in screens() {
        let stage = &mut Stage::default();
        let [playing, paused] = [(); 2].map(|()| {
            let mut view = player.game.view();
            view.buttons.clone_from(&buttons);
            let mut zones =
                compose(&view, player.game.look(), screen, stage, &mut player.fonts).zones;
            drop(view);
            player.press("p");
            zones.retain(|(_, zone)| matches!(zone, Zone::Target(Target::Button(_))));
            zones
        });
        assert_eq!(playing, paused, "{screen:?}");
    }
}

#[test]
fn the_first_row_of_a_list_stays_put_however_many_follow() {
    let mut player = Player::new(&[], Start::Menu, Fonts::embedded());
    player.choose(Icon::Menu);
    player.choose(Icon::Settings);
    for screen in screens() {
        let [few, many] = [2, 40].map(|rows| {
            let scene = player.lay_out(screen, |view| {
                let Body::Menu(Menu { items, focus, .. }) = &mut view.body else {
                    panic!("no list")
                };
                (*items, *focus) = (items.iter().cycle().take(rows).cloned().collect(), 0);
            });
            place_of(&scene, Target::Step(0, 1))
        });
        assert!(few.point().abs_diff_eq(many.point(), 0.01), "{few:?}, {many:?} on {screen:?}");
    }
}

#[test]
fn rulers_name_the_cells_of_a_scrolled_board_at_any_zoom() {
    let (mut player, _) = huge_field();
    for zoom in [0.0, -9.0] {
        player.input(Input::Zoom(zoom));
        let scene = player.scene();
        let (seen, _) =
            scene.zones.iter().find(|(_, zone)| matches!(zone, Zone::Cells(_))).unwrap();
        let mut found = [0, 0];
        for shape in &scene.shapes {
            let Shape::Text { label, area, .. } = shape else { continue };
            let centre = area.center();
            if centre.y < seen.y && centre.x < seen.right() {
                let cell = cells(&scene).at(vec2(centre.x, seen.y)).unwrap();
                assert_eq!(label.text, (cell.col + 1).to_string());
                found[0] += 1;
            } else if centre.x < seen.x {
                let cell = cells(&scene).at(vec2(seen.x, centre.y)).unwrap();
                assert_eq!(label.text, (cell.row + 1).to_string());
                found[1] += 1;
            }
        }
        assert!(found[0] >= 8 && found[1] >= 8, "{found:?}");
    }
}

#[test]
fn a_long_press_fills_a_ring_beyond_the_fingertip() {
    let mut player = link("9", "16");
    let (finger, plain) = (vec2(200.0, 300.0), player.scene().shapes.len());
    let [early, late] = [0.4, 0.9].map(|done| {
        (player.stage.pointer, player.stage.long_press) = (Some(finger), Some(done));
        let place = |shape: &Shape| match shape {
            Shape::Pose(pose) if pose.transform.translation != Vec2::ZERO => {
                Some(pose.transform.translation)
            }
            _ => None,
        };
        Vec::from_iter(player.scene().shapes[plain..].iter().filter_map(place))
    });
    assert!(late.len() > 2 * early.len() && !early.is_empty());
    assert!(late.iter().all(|stamp| stamp.distance(finger) > 36.0));
}

#[test]
fn the_buttons_of_a_result_keep_their_columns_when_the_solver_adds_to_it() {
    let expert = [("mines.width", "30"), ("mines.height", "16"), ("mines.mines", "99")];
    let mut player = Player::new(&expert, Start::Mines, Fonts::embedded());
    player.win();
    for screen in screens() {
        let [before, after] = ["", " No guess was needed: 2,3 was sure to be safe."].map(|more| {
            let scene = player.lay_out(screen, |view| {
                let message = view.message.as_mut().unwrap();
                (message.text, message.card) = (format!("1,3 was a mine.{more}"), None);
                message.buttons.remove(3);
            });
            place_of(&scene, Target::Button(Action::Restart)).x
        });
        assert_eq!(before, after, "{screen:?}");
    }
}
