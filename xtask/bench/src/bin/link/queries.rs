//! The link query and the move list, beside the baselines.

use std::hint::black_box;

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_core::link::{Board, Pair, Shift};

use crate::baselines::Plain;
use crate::boards::{dealt, play_randomly, recipe};

#[derive(Clone)]
struct Case {
    board: Board,
    plain: Plain,
    like_pairs: Vec<Pair>,
}

impl Case {
    /// Also checks that all three methods agree on `board`.
    fn new(board: Board) -> Self {
        let (cells, squares) = (board.size().cells(), board.squares());
        let like_pairs: Vec<_> = (cells.clone())
            .flat_map(|a| cells.clone().map(move |b| Pair(a, b)))
            .filter(|&Pair(a, b)| a < b && squares[a].kind().is_some() && squares[a] == squares[b])
            .collect();
        let plain = Plain::new(&board);
        for &pair in &like_pairs {
            assert_eq!([plain.search(pair), plain.scan(pair)], [board.can_link(pair); 2]);
        }
        assert_eq!(plain.all_moves().len(), board.pairs().len());
        Self { board, plain, like_pairs }
    }
}

pub(crate) fn run(samples: usize) {
    heading(&["Work", "Ours", "Line scan", "Ratio", "Search", "Ratio"]);
    let mut recipe = recipe(18, 8, 36, Shift::None);
    let half_played = (0..).filter_map(|n| {
        let mut board = dealt(&recipe, n).board;
        (play_randomly(&mut board, 36, n).len() == 36).then_some(board)
    });
    compare("18x8 half played", half_played.take(samples));
    recipe.fill = 0.5;
    recipe.kinds = 18;
    compare("18x8 dealt half full", (0..samples).map(|n| dealt(&recipe, n).board));
}

fn compare(name: &str, boards: impl Iterator<Item = Board>) {
    let cases: Vec<_> = boards.map(Case::new).collect();
    for (cache, label) in [(Cache::Warm, "warm"), (Cache::Cold, "cold")] {
        let ours = per_query(&cases, cache, 15, |case, pair| case.board.can_link(pair));
        let scan = per_query(&cases, cache, 15, |case, pair| case.plain.scan(pair));
        let search = per_query(&cases, cache, 1, |case, pair| case.plain.search(pair));
        let beside = |peer: f64, ours: f64| format!("{} | {:.1}x", duration(peer), peer / ours);
        let work = format!("Link query, {name}, {label}");
        row(&[&work, &duration(ours), &beside(scan, ours), &beside(search, ours)]);

        let ours = per_board(&cases, cache, 15, |case| case.board.pairs().len());
        let scan = per_board(&cases, cache, 15, |case| case.plain.all_moves().len());
        let work = format!("All moves, {name}, {label}");
        row(&[&work, &duration(ours), &beside(scan, ours), "", ""]);
    }
}

/// Where a board is when it is asked.
#[derive(Clone, Copy)]
enum Cache {
    /// It has just been written, as in a game.
    Warm,
    /// All the other boards have been read since.
    Cold,
}

fn per_query(
    cases: &[Case],
    cache: Cache,
    rounds: usize,
    links: impl Fn(&Case, Pair) -> bool,
) -> f64 {
    let queries: usize = cases.iter().map(|case| case.like_pairs.len()).sum();
    let count = |case: &Case| case.like_pairs.iter().filter(|&&pair| links(case, pair)).count();
    per_board(cases, cache, rounds, count) * cases.len() as f64 / queries as f64
}

/// The median round. Each visits every board once, so that the processor cannot learn a board.
fn per_board(cases: &[Case], cache: Cache, rounds: usize, work: impl Fn(&Case) -> usize) -> f64 {
    let time = |cases: &[Case]| timed(|| black_box(cases).iter().map(&work).sum::<usize>()).1;
    let round = |_| match cache {
        Cache::Warm => cases.chunks(32).map(<[Case]>::to_vec).map(|copies| time(&copies)).sum(),
        Cache::Cold => time(cases),
    };
    (0..rounds).map(round).collect::<Samples>().median() / cases.len() as f64
}
