//! The figures of a layout and of a game.

use lianlian_core::mines::replay::{Clicks, Figures, LayoutFigures};
use rand::RngExt;

use super::toollib;
use crate::reference::*;

#[test]
fn a_layouts_figures_agree_with_ms_toollib() {
    let mut random = random(33);
    for _ in 0..1000 {
        let size = size(random.random_range(1..=30), random.random_range(1..=16));
        let mines = random.random_range(0..=size.area() / 3);
        let layout = any_layout(size, mines, any_cell(size, &mut random), &mut random);
        let (ours, board) = (LayoutFigures::of(&layout), toollib::board(&layout));
        let theirs = [
            ms_toollib::cal_bbbv(&board),
            ms_toollib::cal_zini(&board),
            ms_toollib::cal_op(&board),
            ms_toollib::cal_isl(&board),
        ];
        assert_eq!([ours.bbbv, ours.zini, ours.openings, ours.islands], theirs, "{board:?}");
        assert_eq!(ours.bbbv, layout.bbbv());
    }
}

#[test]
fn the_largest_boards_have_figures() {
    let size = size(255, 255);
    for mines in [0, 5000, 13_000, 40_000, size.area() - 1] {
        let layout = any_layout(size, mines, at(1, 1), &mut random(34));
        let figures = LayoutFigures::of(&layout);
        assert_eq!(figures.bbbv, layout.bbbv());
        assert!((1..=figures.bbbv).contains(&figures.zini));
    }
}

#[test]
fn ratios_follow_their_definitions() {
    let figures = Figures::new(4000, 30, 10, Clicks::new(10, 6, 4), Clicks::new(5, 2, 1));
    assert_eq!((figures.estimated_millis(), figures.bbbv_per_second()), (Some(12_000), Some(2.5)));
    assert_eq!((figures.ioe(), figures.correctness()), (Some(0.5), Some(0.4)));
    assert_eq!((figures.throughput(), figures.no_flags()), (Some(1.25), false));

    let none = Figures::default();
    assert_eq!([none.bbbv_per_second(), none.ioe(), none.correctness()], [None; 3]);
    assert_eq!((none.throughput(), none.estimated_millis(), none.no_flags()), (None, None, true));
}
