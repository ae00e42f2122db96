//! The history's groups, filters and folds.

use lianlian_controller::{GameKind, Shelf, Start, Store};

use crate::player::{FIELD, Home, Player, mines_board};

/// Twenty abandoned minefields among a lost one, a daily, a run and the game to continue.
fn flooded() -> Player {
    let home = Home::new();
    home.start("", mines_board(FIELD)).types("1 4");
    home.start("", Start::Daily(GameKind::Link));
    home.start("", Start::Arcade).types("hint");
    home.start("", Start::Mines).types(&["5 5"; 20].join("; new; "));
    home.start("", Start::Link).types("hint");
    let mut player = home.start("", Start::Menu);
    player.choose("History");
    player
}

fn states(player: &Player) -> Vec<String> {
    player.rows().into_iter().map(|row| format!("{}: {}", row[1], row[2])).collect()
}

#[test]
fn quick_restarts_fold_into_a_line_that_opens() {
    let mut player = flooded();
    assert_eq!(
        (player.rows().len(), &*states(&player)[1]),
        (5, "Minesweeper 9x9/10: Unfinished ×20")
    );
    assert_eq!(player.keys("down enter").rows().len(), 24);
}

#[test]
fn tabs_and_the_filter_narrow_the_list() {
    let mut player = flooded();
    assert_eq!(states(player.keys("left")), ["Arcade, stage 1: Unfinished"]);
    assert_eq!(states(player.keys("right / / /")), ["Minesweeper 6x5/3: Lost"]);
}

#[test]
fn tidying_asks_first_and_keeps_what_is_still_wanted() {
    let mut player = flooded();
    player.keys("x").is_told("Remove 20 abandoned games").keys("esc");
    assert_eq!(player.home.list(Shelf::Unfinished).len(), 23);
    assert_eq!(player.keys("x").wait(1000).keys("enter").rows().len(), 4);
    assert_eq!(player.home.list(Shelf::Unfinished).len(), 3);
    player.keys("x").is_told("No abandoned game");
}
