//! When a computer attacks, and whom. It knows only what the miniatures show a player.

use crate::api::BattleItem;
use crate::formats::entrant::Character;
use crate::games::Progress;
use crate::games::seam::BattleAct;

/// The fox strikes once the leader has cleared this share of the board.
const HOME_STRETCH: f32 = 0.6;

/// The attack that the computer in `seat` makes before its next move, if any. It keeps its item
/// while its victim is still recovering from another.
pub(super) fn attack(
    character: Character,
    seat: usize,
    games: &[Progress],
    draw: u32,
) -> Option<BattleAct> {
    let (own, battle) = (&games[seat], games[seat].game.battle()?);
    let item = [BattleItem::Freeze, BattleItem::Fog, BattleItem::Mirror]
        .into_iter()
        .find(|&it| battle.holds(it))?;
    // Counted from its own seat, so that a tie is not always the first seat's bad luck.
    let others = || (1..games.len()).map(|step| (seat + step) % games.len());
    let rivals = || others().filter(|&it| !games[it].standing().is_over());
    let leader = rivals().min_by_key(|&it| games[it].left())?;
    let choice = match character {
        Character::Tiger => Some(leader),
        Character::Panda => {
            let grudge = battle.suffered.into_iter().chain(battle.blocked).max_by_key(|it| it.at);
            grudge.and_then(|attack| rivals().find(|&it| it == attack.other))
        }
        Character::Fox => Some(leader).filter(|&it| games[it].share_done() >= HOME_STRETCH),
        Character::Monkey => rivals().nth(draw as usize % rivals().count()),
        Character::Rabbit => {
            rivals().filter(|&it| games[it].left() <= own.left()).max_by_key(|&it| games[it].left())
        }
    };
    // Nobody lets an item go to waste.
    let is_pressed = battle.is_full() || own.share_done().max(games[leader].share_done()) >= 0.8;
    let on = choice.or(is_pressed.then_some(leader))?;
    (games[on].game.battle()?.open_from <= own.at).then_some(BattleAct::Attack { item, on })
}
