//! An item battle on screen, live or in a replay: the items, the aim and the effects.

use crate::api::view::{Board, Effect, Face, Icon, Mark, Square, Tone, View};
use crate::api::{Action, BattleItem};
use crate::formats::journal::Header;
use crate::games::Progress;
use crate::games::seam::{Battle, Intent, Note, Offer, Stat};
use crate::say;
use crate::screens::parts::figures;
use crate::screens::screen::Input;
use crate::session::{Play, Session};
use crate::text::{Millis, Phrase, narrow};

/// An attack is kept rather than sent to wait for longer than this behind others.
const LONGEST_WAIT: Millis = 10_000;

/// The rival that the player has chosen to attack, by seat. With none, it is the leading one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Aim(Option<usize>);

/// The seats of the rivals that can still be attacked.
pub(super) fn targets(progress: &Progress) -> impl Iterator<Item = usize> {
    (1..).zip(&progress.rivals).filter(|(_, game)| !game.standing().is_over()).map(|it| it.0)
}

/// Only a referee passes an attack on.
pub(crate) fn can_attack(play: &Play) -> bool {
    play.is_racing() && play.progress.running_battle().is_some()
}

pub(super) fn name(header: &Header, seat: usize) -> Option<Phrase> {
    Some(header.rivals.get(seat.checked_sub(1)?)?.name())
}

impl Aim {
    pub(crate) fn seat(self, progress: &Progress) -> Option<usize> {
        let chosen = targets(progress).find(|&seat| Some(seat) == self.0);
        chosen.or_else(|| targets(progress).min_by_key(|&seat| progress.rivals[seat - 1].left()))
    }

    /// Answers what is about the items or the aim, or gives it back as what the game should get.
    pub(crate) fn handle(&mut self, input: Input, session: &mut Session) -> Result<Input, Phrase> {
        let Some(play) = session.play.as_ref().filter(|play| !play.is_paused()) else {
            return Ok(input);
        };
        let wield =
            |aim: Self, item| aim.intent(item, play, play.elapsed(&session.cx)).map(Input::Intent);
        let told = match input {
            Input::UseItem(item, name) => return wield(self.named(&name, play, session)?, item),
            Input::Action(action) if let Some(held) = item_of(action, &play.progress) => match held
            {
                Some(item) => return wield(*self, item),
                None => Some(say!("battle.empty-place")),
            },
            Input::Action(Action::Aim) | Input::Rival(_) if !can_attack(play) => {
                play.progress.running_battle().map(|_| say!("battle.out-of-race"))
            }
            Input::Action(Action::Aim) => self.turn(play),
            Input::Rival(rival) => self.choose(rival.saturating_add(1), play),
            input => return Ok(input),
        };
        if let Some(play) = &mut session.play {
            play.note = told.map(|text| Note { tone: Tone::Plain, text });
        }
        Ok(Input::Other)
    }

    /// Aims at `seat`, or at the leader again if it was the choice already. Gives what to tell.
    fn choose(&mut self, seat: usize, play: &Play) -> Option<Phrase> {
        let name = name(&play.header, seat)?;
        if targets(&play.progress).all(|target| target != seat) {
            return Some(say!("battle.has-finished", name));
        }
        self.0 = (self.0 != Some(seat)).then_some(seat);
        Some(self.0.map_or(say!("battle.aim-at-leader"), |_| say!("battle.aim-at", name)))
    }

    /// Goes through the rivals, and then back to the leader.
    fn turn(&mut self, play: &Play) -> Option<Phrase> {
        match targets(&play.progress).find(|&seat| Some(seat) > self.0) {
            Some(seat) => self.choose(seat, play),
            None => self.0.take().map(|_| say!("battle.aim-at-leader")),
        }
    }

    /// The same for one use, by a typed name with no spaces. An empty one changes nothing.
    fn named(self, typed: &str, play: &Play, session: &Session) -> Result<Self, Phrase> {
        let is_meant = |&seat: &usize| {
            let name = name(&play.header, seat).map(|name| session.text(name)).unwrap_or_default();
            let bare =
                name.chars().map(narrow).filter(|c| !c.is_whitespace() && !",、".contains(*c));
            bare.collect::<String>().to_lowercase() == typed
        };
        match targets(&play.progress).find(is_meant) {
            None if typed.is_empty() || play.progress.game.battle().is_none() => Ok(self),
            None => Err(say!("battle.no-such-rival", name = typed)),
            seat => Ok(Self(seat)),
        }
    }

    /// What it is to use `item` now, or why that would waste it.
    fn intent(self, item: BattleItem, play: &Play, at: Millis) -> Result<Intent, Phrase> {
        let battle = play.progress.game.battle().ok_or(say!("battle.no-items"))?;
        if !item.is_attack() || !battle.holds(item) || play.standing().is_over() {
            return Ok(Intent::Use(item, 0));
        }
        if !can_attack(play) {
            return Err(say!("battle.out-of-race"));
        }
        let seat = self.seat(&play.progress).ok_or(say!("battle.nobody-left"))?;
        let victim = play.progress.rivals[seat - 1].game.battle();
        match name(&play.header, seat) {
            Some(name) if victim.is_some_and(|it| it.open_from > at + LONGEST_WAIT) => {
                Err(say!("battle.swamped", name))
            }
            _ => Ok(Intent::Use(item, seat)),
        }
    }
}

/// The item that `action` stands for, or that its place is empty. `None` for any other action.
fn item_of(action: Action, progress: &Progress) -> Option<Option<BattleItem>> {
    let place = Action::ITEMS.iter().position(|&it| it == action)?;
    Some(progress.game.battle()?.held[place])
}

/// A button for each place, so that none ever moves.
pub(crate) fn offers(play: &Play, session: &Session) -> Vec<Offer> {
    let Some(battle) = play.progress.game.battle() else { return Vec::new() };
    let is_on = !play.is_paused() && !play.standing().is_over();
    let offer = |(action, held): (Action, Option<BattleItem>)| match held {
        Some(item) => Offer::labelled(action, item.icon(), item.label())
            .active(is_on && item == BattleItem::Shield)
            .suggested(item != BattleItem::Shield)
            .enabled(is_on && (!item.is_attack() || can_attack(play))),
        None => Offer::labelled(action, Icon::Gift, say!("battle.empty")).enabled(false),
    };
    // A finger has the miniatures for that.
    let aim = (session.cx.device.keyboard && play.header.rivals.len() > 1)
        .then(|| Offer::new(Action::Aim).enabled(is_on && can_attack(play)));
    Action::ITEMS.into_iter().zip(battle.held).map(offer).chain(aim).collect()
}

pub(super) fn effect(game: &Progress, at: Millis, session: &Session) -> Option<Effect> {
    let attack = game.effect(at)?;
    // A rival's clock may be a moment ahead.
    let seconds = (attack.ends() - at).min(attack.item.lasts()).div_ceil(1000) as u8;
    Some(Effect { item: attack.item, label: session.text(attack.item.told("suffering")), seconds })
}

pub(super) fn names(battle: &Battle) -> Option<Phrase> {
    battle.items().map(BattleItem::label).reduce(Phrase::comma)
}

pub(super) fn in_words(battle: &Battle) -> Phrase {
    names(battle).map_or(say!("battle.holds-none"), |items| say!("battle.holds", items))
}

/// The board as the attack in force leaves it to be seen. What is picked or shown comes out of the fog.
pub(crate) fn fogged<'a>(board: Board<'a>, game: &'a Progress, at: Millis) -> Board<'a> {
    if !game.suffers(BattleItem::Fog, at) {
        return board;
    }
    board.map_squares(|cell, square| match (square.face, square.mark) {
        (Face::Tile(_), None | Some(Mark::Related)) if game.game.is_under_fog(cell) => {
            Square { face: Face::Covered, mark: None, is_fogged: true, ..square }
        }
        _ => square,
    })
}

/// Adds the player's items and state to the view of a battle. The state takes the place of the
/// score, which counts for nothing in a race.
pub(crate) fn show(view: &mut View, game: &Progress, at: Millis, session: &Session) {
    let Some(battle) = game.game.battle() else { return };
    (view.effect, view.items) = (effect(game, at, session), Some(session.text(in_words(battle))));
    let state = match game.effect(at) {
        Some(attack) => Stat {
            tone: Tone::Bad,
            timer: Some((attack.ends() - at) as f32 / attack.item.lasts() as f32),
            ..Stat::new(attack.item.icon(), say!("battle.state"), attack.item.told("suffering"))
        },
        None => Stat::new(Icon::Race, say!("battle.state"), say!("battle.fine")),
    };
    let score = view.status.iter_mut().find(|figure| figure.icon == Icon::Star);
    score.into_iter().zip(figures(session, vec![state])).for_each(|(score, state)| *score = state);
}
