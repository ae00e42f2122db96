//! Special tiles in play: each rule by example, and random games against the reference.

use lianlian_core::link::{Hindrance, Refusal};

use super::special_reference::Model;
use super::*;

#[test]
fn ice_thaws_beside_a_pair_before_the_slide() {
    let mut tiles = board("shift: down / ice: 1,1 2,1 1,2 / BC / C. / AA");
    assert_eq!(tiles.hindrance(cell(2, 1)), Some(Hindrance::Frozen));
    assert_eq!(tiles.link(pair([2, 1, 1, 2])), Err(Refusal::NoTile(cell(2, 1))));
    assert_eq!(tiles.remove(pair([3, 1, 3, 2])).unwrap().specials.thawed, [cell(2, 1)]);
    assert_eq!(tiles, board("shift: down / ice: 2,1 3,2 / .. / B. / CC"));
}

#[test]
fn tiles_fall_through_a_crate_in_the_move_that_breaks_it() {
    let mut tiles = board("shift: down / crates: 1,2 2,1 / B# / #B / A. / .A");
    assert_eq!(tiles.remove(pair([3, 1, 4, 2])).unwrap().specials.broken, [cell(2, 1)]);
    assert_eq!(tiles, board("shift: down / crates: 1,2 / .# / .. / .. / BB"));
    assert!(tiles.is_cleared_by(&[pair([4, 1, 4, 2])]));
}

#[test]
fn locks_come_off_with_the_last_key() {
    let mut tiles = board("keys: 1,1 1,3 / locks: 1,5 / AABBCC");
    let first = tiles.remove(pair([1, 1, 1, 2])).unwrap().specials;
    assert_eq!(first.taken, [SpecialCell { cell: cell(1, 1), special: Special::Key }]);
    assert_eq!((first.unlocked, tiles.hindrance(cell(1, 5))), (vec![], Some(Hindrance::Locked)));
    assert_eq!(tiles.remove(pair([1, 3, 1, 4])).unwrap().specials.unlocked, [cell(1, 5)]);
    assert_eq!(tiles, board("....33"));
}

#[test]
fn a_fuse_allows_as_many_moves_as_it_shows() {
    let [a, b, c] = [pair([1, 1, 1, 2]), pair([1, 3, 1, 4]), pair([1, 5, 1, 6])];
    let mut tiles = board("bombs: 1,6=2 / AABBCC");
    assert!(tiles.is_cleared_by(&[a, c, b]));
    assert_eq!(tiles.remove(a).unwrap().specials.burnt_out, []);
    assert_eq!(tiles.remove(b).unwrap().specials.burnt_out, [cell(1, 6)]);
    assert_eq!(tiles.hindrance(cell(1, 5)), Some(Hindrance::BurntOut { bomb: cell(1, 6) }));
    assert_eq!(tiles.hindrance(cell(1, 1)), None);
    assert!(!tiles.has_pair() && tiles.remove(c).is_err());

    let stored = Board::new(tiles.squares().clone(), tiles.rules()).unwrap();
    assert_eq!(stored.with_specials(&tiles.specials()).unwrap().burnt_out(), Some(cell(1, 6)));
}

#[test]
fn random_games_follow_the_reference_there_and_back() {
    let (random, mut seen) = (&mut random(13), [0; 4]);
    for _ in 0..2000 {
        let mut board = with_random_specials(random_board(random, 7, 20), random);
        let mut history = Vec::new();
        loop {
            let (model, pairs) = (Model::of(&board), board.pairs());
            assert_eq!(pairs, model.pairs(), "{board}");
            assert_eq!(board.has_pair(), !pairs.is_empty(), "{board}");
            for pair in reference::like_pairs(&board) {
                assert_eq!(board.can_link(pair), pairs.contains(&pair), "{board}");
            }
            let Some(&pair) = pairs.choose(random) else { break };
            let before = board.clone();
            let removal = board.remove(pair).unwrap();
            assert_eq!(Model::of(&board), model.after(pair), "{before}{pair:?}");
            let it = &removal.specials;
            for (count, cells) in
                seen.iter_mut().zip([&it.thawed, &it.broken, &it.unlocked, &it.burnt_out])
            {
                *count += cells.len();
            }
            history.push((before, removal));
        }
        while let Some((before, removal)) = history.pop() {
            board.restore(&removal);
            assert_eq!((&board, board.pairs()), (&before, before.pairs()));
            assert_eq!(board.clone().remove(removal.pair), Ok(removal));
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
