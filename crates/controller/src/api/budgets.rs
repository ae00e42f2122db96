//! How hard the game searches. The tool commands use the same budgets, so they agree with it.

use lianlian_core::Budget;

/// For a verdict on the position that the player is looking at.
pub fn link_verdict() -> Budget {
    Budget::millis(1500)
}

/// For each earlier position, when tracing the move that lost.
pub(crate) fn link_trace() -> Budget {
    Budget::millis(200)
}

/// For the pair that a battle's compass shows, which must come at once.
pub(crate) fn link_compass() -> Budget {
    Budget::millis(30)
}

/// For laying the mines.
pub fn mines_deal() -> Budget {
    Budget::millis(4000)
}

/// For telling whether a whole board needs a guess.
pub fn mines_check() -> Budget {
    Budget::millis(3000)
}

/// For a hint, or for the odds.
pub fn mines_advice() -> Budget {
    Budget::millis(1000)
}

/// A computer rival's look at its minefield. It thinks between frames, so this is short.
pub fn rival_move() -> Budget {
    Budget::millis(3)
}

/// For going over a whole game of Minesweeper.
pub fn review() -> Budget {
    Budget::millis(2000)
}
