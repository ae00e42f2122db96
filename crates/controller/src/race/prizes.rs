//! Which item a player gets. Whoever is behind gets the better ones.

use crate::api::BattleItem::{self, *};
use crate::games::Progress;

const FOR_THE_LEADER: &[BattleItem] =
    &[Compass, Shuffle, Shield, Shield, Shield, Shield, Mirror, Fog];
const FOR_THE_PACK: &[BattleItem] =
    &[Compass, Compass, Shuffle, Shield, Shield, Mirror, Mirror, Fog, Freeze];
const FOR_STRAGGLERS: &[BattleItem] =
    &[Compass, Compass, Compass, Fog, Fog, Freeze, Freeze, Freeze];
/// The shares of the board by which one is clear of all the others, and far behind the first.
const AHEAD: f32 = 0.03;
const FAR_BEHIND: f32 = 0.07;

/// The next item for the racer in `seat`, or `None` if there is no room for it.
pub(super) fn prize(seat: usize, games: &[Progress], draw: u32) -> Option<BattleItem> {
    let battle = games[seat].game.battle().filter(|battle| !battle.is_full())?;
    let others = games.iter().enumerate().filter(|&(other, _)| other != seat);
    let best = others.map(|(_, game)| game.share_done()).fold(0.0, f32::max);
    let prizes = match best - games[seat].share_done() {
        behind if behind < -AHEAD => FOR_THE_LEADER,
        ..=FAR_BEHIND => FOR_THE_PACK,
        _ => FOR_STRAGGLERS,
    };
    // Two of a sort would be dull, and two shields might hold their places for good.
    let fresh = Vec::from_iter(prizes.iter().filter(|&&item| !battle.holds(item)));
    fresh.get(draw as usize % fresh.len().max(1)).map(|&&item| item)
}
