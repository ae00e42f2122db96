//! Opening, chording, marking, winning and losing.

use std::collections::BTreeSet;

use lianlian_core::Cell;
use lianlian_core::mines::*;
use rand::RngExt;

use crate::reference::*;

fn layout(rows: &str) -> Layout {
    BoardFile::parse(&rows.replace(' ', "\n")).unwrap().layout
}

/// Plays moves such as `o1,2 f2,2 q1,1 c1,2` (open, flag, question, chord; `u` unmarks), of which
/// only the last may be refused. Boards are written with a space after each row.
fn play(rows: &str, moves: &str) -> Result<(String, Outcome), Refusal> {
    let layout = layout(rows);
    let mut field = Field::new(layout.size(), layout.mines(), true);
    field.lay(layout).unwrap();
    let mut last = Ok(());
    for word in moves.split(' ') {
        last.unwrap();
        let (row, col) = word[1..].split_once(',').unwrap();
        let cell = at(row.parse().unwrap(), col.parse().unwrap());
        last = make(&mut field, word.as_bytes()[0], cell).map(drop);
    }
    last.map(|()| (picture(&field).replace('\n', " "), field.outcome()))
}

fn make(field: &mut Field, verb: u8, cell: Cell) -> Result<Change, Refusal> {
    match verb {
        b'o' => field.open(cell),
        b'c' => field.chord(cell),
        b'f' => field.mark(cell, Mark::Flag),
        b'q' => field.mark(cell, Mark::Question),
        _ => field.mark(cell, Mark::None),
    }
}

#[track_caller]
fn check(rows: &str, moves: &str, expected: &str, outcome: Outcome) {
    assert_eq!(play(rows, moves), Ok((expected.into(), outcome)));
}

const BOARD: &str = "....* ..... ...*.";

#[test]
fn a_zero_opens_its_region_and_lifts_wrong_flags() {
    check(BOARD, "o1,1", "0001? 0012? 001??", Outcome::Playing);
    check(BOARD, "f2,2 f2,4 q3,1 o1,1", "0001? 0012? 001??", Outcome::Playing);
    check(BOARD, "o2,4", "????? ???2? ?????", Outcome::Playing);
}

#[test]
fn a_chord_opens_the_other_neighbours_or_says_why_not() {
    check(BOARD, "o1,1 f1,5 q2,5 c1,4", "0001F 00122 001??", Outcome::Playing);
    let refusal = |number, flags| Err(Refusal::FlagsDoNotAddUp { number, flags });
    assert_eq!(play(BOARD, "o1,1 f1,5 c2,4"), refusal(2, 1));
    assert_eq!(play(BOARD, "o1,1 f1,5 f2,5 c1,4"), refusal(1, 2));
    assert_eq!(play(BOARD, "o1,1 f3,4 c3,3"), Err(Refusal::NothingToOpen));
    assert_eq!(play(BOARD, "o1,1 c1,1"), Err(Refusal::NotANumber));
    assert_eq!(play(BOARD, "o1,1 c3,5"), Err(Refusal::NotANumber));
}

#[test]
fn other_refusals() {
    assert_eq!(play(BOARD, "f1,1 o1,1"), Err(Refusal::Flagged));
    assert_eq!(play(BOARD, "o1,1 o1,1"), Err(Refusal::AlreadyOpen));
    assert_eq!(play(BOARD, "o1,1 f1,1"), Err(Refusal::AlreadyOpen));
    assert_eq!(play(BOARD, "u1,1"), Err(Refusal::SameMark));
    assert_eq!(play(BOARD, "o4,1"), Err(Refusal::OffBoard));
    assert_eq!(play(BOARD, "o1,5 f1,1"), Err(Refusal::GameOver));
}

#[test]
fn a_loss_shows_the_mines_the_fatal_one_and_wrong_flags() {
    check(BOARD, "o1,1 f2,5 c1,4", "0001X 0012x 001*?", Outcome::Lost);
    check(BOARD, "f3,4 o1,5", "????X ????? ???F?", Outcome::Lost);
}

#[test]
fn a_win_takes_every_safe_cell_or_exactly_the_right_flags() {
    check(BOARD, "o1,1 o2,5 o3,5", "0001F 00122 001F1", Outcome::Won);
    check(BOARD, "o1,1 f1,5 f3,4", "0001F 0012? 001F?", Outcome::Won);
    check(BOARD, "o1,1 f2,5 f3,5 f1,5 f3,4", "0001F 0012F 001FF", Outcome::Playing);
    check(BOARD, "o1,1 f2,5 f3,4", "0001? 0012F 001F?", Outcome::Playing);
    check(BOARD, "o1,1 f2,5 f1,5 f3,4 u2,5", "0001F 0012? 001F?", Outcome::Won);
    check("..", "q1,1", "??", Outcome::Playing);

    let mut field = field_of(&layout("*.."));
    field.mark(at(1, 1), Mark::Flag).unwrap();
    assert_eq!(field.outcome(), Outcome::Playing, "this field is not won by flags");
}

#[test]
fn marks_may_come_before_the_mines_which_are_laid_once() {
    let mut field = Field::new(size(4, 1), 1, true);
    field.mark(at(1, 2), Mark::Flag).unwrap();
    assert_eq!(field.open(at(1, 1)), Err(Refusal::NotLaid));
    for wrong in ["**..", ".*."] {
        assert!(matches!(field.lay(layout(wrong)), Err(Error::LayoutMismatch { .. })));
    }
    field.lay(layout(".*..")).unwrap();
    assert_eq!(field.lay(layout(".*..")), Err(Error::AlreadyLaid));
    field.open(at(1, 1)).unwrap();
    assert_eq!(field.outcome(), Outcome::Won);
}

#[test]
fn the_largest_board_floods_in_one_move_nearest_cells_first() {
    let layout = any_layout(size(255, 255), 0, at(1, 1), &mut random(8));
    let change = field_of(&layout).open(at(255, 255)).unwrap();
    assert_eq!(change.opened().len(), 255 * 255);
    assert!(change.opened().is_sorted_by_key(|cell| 255 - cell.row.min(cell.col)));
}

fn naive_number(layout: &Layout, cell: Cell) -> usize {
    layout.size().cells().filter(|&other| touch(cell, other) && layout.is_mine(other)).count()
}

/// Grows the set around its zeros until nothing changes.
fn naive_flood(layout: &Layout, start: Cell) -> BTreeSet<Cell> {
    let mut region = BTreeSet::from([start]);
    loop {
        let zeros =
            Vec::from_iter(region.iter().copied().filter(|&cell| naive_number(layout, cell) == 0));
        let before = region.len();
        region.extend(
            layout.size().cells().filter(|&cell| zeros.iter().any(|&zero| touch(zero, cell))),
        );
        if region.len() == before {
            return region;
        }
    }
}

/// The cells that each unit of 3BV clears.
fn naive_bbbv(layout: &Layout) -> Vec<BTreeSet<Cell>> {
    let mut safe = Vec::from_iter(layout.size().cells().filter(|&cell| !layout.is_mine(cell)));
    safe.sort_by_key(|&cell| naive_number(layout, cell));
    let mut clicks: Vec<BTreeSet<Cell>> = Vec::new();
    for cell in safe {
        if !clicks.iter().any(|cleared| cleared.contains(&cell)) {
            clicks.push(naive_flood(layout, cell));
        }
    }
    clicks
}

#[test]
fn random_play_matches_naive_counts_floods_and_3bv_and_reverts_exactly() {
    let mut random = random(9);
    for _ in 0..300 {
        let board = size(random.random_range(1..=9), random.random_range(1..=7));
        let mines = random.random_range(0..=board.area() / 4);
        let layout = any_layout(board, mines, any_cell(board, &mut random), &mut random);
        let units = naive_bbbv(&layout);
        assert_eq!(layout.bbbv(), units.len(), "{:#?}", layout.rows());
        let mut field = Field::new(board, mines, random.random());
        field.lay(layout.clone()).unwrap();
        for _ in 0..100 {
            let verb = b"ooccffqu"[random.random_range(0..8)];
            let cell = any_cell(size(board.width() + 1, board.height()), &mut random);
            let before = field.clone();
            let Ok(change) = make(&mut field, verb, cell) else {
                assert_eq!(field, before);
                continue;
            };
            let open_now = BTreeSet::from_iter(open(&field));
            let mut expected = BTreeSet::from_iter(open(&before));
            if change.exploded().is_some() {
                assert_eq!((field.outcome(), field.position()), (Outcome::Lost, before.position()));
            } else if verb == b'o' {
                expected.extend(naive_flood(&layout, cell));
            } else if verb == b'c' {
                let others = board
                    .cells()
                    .filter(|&near| touch(cell, near) && before.seen(near) != Seen::Flag);
                expected.extend(others.flat_map(|near| naive_flood(&layout, near)));
            }
            assert_eq!(open_now, expected);
            assert_eq!(open(&before).len() + change.opened().len(), expected.len());
            assert!(
                change
                    .opened()
                    .iter()
                    .all(|&cell| shown(&field, cell) == naive_number(&layout, cell))
            );
            assert_eq!(
                field.opened_bbbv(),
                units.iter().filter(|unit| unit.is_subset(&open_now)).count()
            );
            assert_eq!(field.flags(), picture(&field).matches(['F', 'x']).count());

            let mut reverted = field.clone();
            reverted.revert(&change);
            assert_eq!(reverted, before);
            if field.outcome() != Outcome::Playing {
                field = reverted;
            }
        }
    }
}
