//! ms_toollib, the ranking sites' library, as an independent reference.

use lianlian_core::Grid;
use lianlian_core::mines::Layout;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{BaseVideo, EvfVideo};

pub(super) fn board(layout: &Layout) -> Vec<Vec<i32>> {
    let codes = Grid::from_fn(layout.size(), |cell| -i32::from(layout.is_mine(cell)));
    let mut board = codes.rows().map(<[i32]>::to_vec).collect();
    ms_toollib::cal_board_numbers(&mut board);
    board
}

/// An EVF file, read and played to its end.
pub(super) fn played(file: &[u8]) -> BaseVideo<Vec<Vec<i32>>> {
    let mut video = EvfVideo::new(file.to_vec(), "");
    video.parse().unwrap();
    video.data.analyse();
    video.data
}

pub(super) fn clicks(video: &BaseVideo<Vec<Vec<i32>>>) -> [usize; 3] {
    let counts = &video.game_dynamic_params;
    [counts.left, counts.right, counts.double]
}
