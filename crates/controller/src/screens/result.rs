//! What the game's screen says beside the board, and the card that tells how a game has ended.

use super::parts::{buttons, figures, message};
use super::racing::rivals;
use crate::api::Action;
use crate::api::view::{Button, Card, Icon, Message, Tone};
use crate::games::seam::{Note, Offer, Standing, Stat};
use crate::modes::Ending;
use crate::say;
use crate::session::{Play, Session};
use crate::text::{Phrase, stopwatch_face};

/// What Enter does once no move can be made.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DefaultAction {
    Do(Action),
    NextStage,
    /// Put a name to a record.
    Sign,
}

/// What is in front.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Card,
    /// The board, with words that explain what it shows.
    Explained,
    /// The board, for which the card was put aside. As little as can be stands beside it.
    Board,
}

impl Side {
    /// How many it has room for.
    fn ways_on(self) -> usize {
        match self {
            Self::Card => 4,
            Self::Explained => 3,
            Self::Board => 1,
        }
    }
}

/// A game in which no move can be made, for now or for good.
#[derive(Clone, Copy)]
pub(super) struct Halted<'a> {
    play: &'a Play,
    session: &'a Session,
}

impl<'a> Halted<'a> {
    pub(super) fn of(session: &'a Session) -> Option<Self> {
        let play = session.play.as_ref().filter(|play| !play.is_paused())?;
        // A board that is about to shuffle itself has nothing to say.
        let is_told = || play.progress.shown().remark(play.progress.at).is_some();
        let has_halted = play.standing().is_settled()
            || (!play.progress.is_under_way() && play.standing() == Standing::Stuck && is_told());
        has_halted.then_some(Self { play, session })
    }

    /// `is_turned` is whether the player has turned from the side that shows first.
    pub(super) fn side(self, is_turned: bool) -> Side {
        match (self.play.progress.game.shows_its_loss(), is_turned) {
            (true, false) => Side::Explained,
            (false, true) => Side::Board,
            _ => Side::Card,
        }
    }

    pub(super) fn is_on_card(self, action: Action, side: Side) -> bool {
        side == Side::Card && self.buttons(side).iter().any(|button| button.action == action)
    }

    /// What the game's mode makes of it.
    fn ending(self) -> Ending {
        self.play.header.origin.ending(&self.session.for_mode(self.play))
    }

    pub(super) fn default_action(self) -> DefaultAction {
        let is_record = self.play.earned.as_ref().is_some_and(|earned| earned.is_record());
        let is_nameless = self.session.cx.preferences.player_name().is_none();
        match self.play.standing() {
            Standing::Cleared => DefaultAction::NextStage,
            // A new player meets levels first, and those should run on unbroken.
            _ if is_record && is_nameless && self.ending().goals.is_empty() => DefaultAction::Sign,
            _ => DefaultAction::Do(self.ways_on()[0].action),
        }
    }

    /// The likeliest first.
    fn ways_on(self) -> Vec<Offer> {
        match self.play.standing() {
            Standing::Stuck => {
                let is_a_way_out = |offer: &Offer| {
                    offer.enabled
                        && matches!(offer.action, Action::Shuffle | Action::Rewind | Action::Undo)
                };
                let ways_out = self.play.progress.shown().offers().into_iter().filter(is_a_way_out);
                let last = self.play.header.origin.when_stuck(&self.session.for_mode(self.play));
                ways_out.chain([last]).collect()
            }
            Standing::Cleared => {
                vec![Offer::labelled(Action::Back, Icon::Menu, say!("button.menu"))]
            }
            _ => self.ending().ways_on,
        }
    }

    /// The obvious one comes first, and names Enter as its key.
    fn buttons(self, side: Side) -> Vec<Button> {
        let own = match self.default_action() {
            DefaultAction::NextStage => {
                Some(Offer::labelled(Action::Pick, Icon::Next, say!("button.next-stage")))
            }
            DefaultAction::Sign => {
                Some(Offer::labelled(Action::Pick, Icon::Name, say!("button.sign")))
            }
            DefaultAction::Do(_) => None,
        };
        let turn = match side {
            Side::Card => Some(Offer::labelled(Action::Turn, Icon::Board, say!("button.board"))),
            // There is no result yet, and the card would say the same.
            Side::Explained if !self.play.standing().is_over() => None,
            _ => Some(Offer::labelled(Action::Turn, Icon::Trophy, say!("button.result"))),
        };
        let game = &self.play.progress.game;
        let details =
            (game.has_details() && side != Side::Board).then(|| Offer::new(Action::Figures));
        let has_room = |(index, offer): &(usize, Offer)| match offer.action {
            Action::Share => self.play.progress.can_be_shared(),
            // Beside the board, the figures take the place of the second way to play on.
            Action::New | Action::Restart => *index == 0 || side == Side::Card || details.is_none(),
            _ => true,
        };
        let ways_on = Vec::from_iter(self.ways_on().into_iter().enumerate().filter(has_room));
        let offers = own.into_iter().chain(ways_on.into_iter().map(|(_, offer)| offer));
        let room = side.ways_on() - usize::from(side == Side::Explained && details.is_some());
        let offers = offers.take(room).chain(details).chain(turn);
        let offers = offers.enumerate().map(|(index, offer)| offer.suggested(index == 0));
        let mut all = buttons(self.session, offers.chain([Offer::new(Action::Pick)]));
        all[0].key = all.pop().and_then(|pick| pick.key);
        all
    }

    fn figures(self) -> Vec<Stat> {
        let progress = &self.play.progress;
        if progress.standing() == Standing::Stuck || self.ending().hides_figures {
            return Vec::new();
        }
        let mut stats =
            vec![Stat::new(Icon::Clock, say!("figure.time-taken"), stopwatch_face(progress.at))];
        stats.extend(progress.shown().result_figures(progress.at));
        let Some(earned) = &self.play.earned else { return stats };
        if let Some([part, whole]) = earned.honours.rank {
            let tone = if earned.is_record() { Tone::Good } else { Tone::Plain };
            let rank = say!("join.out-of", part, whole);
            stats.push(Stat { tone, ..Stat::new(Icon::Trophy, say!("column.rank"), rank) });
        }
        let best = earned.honours.previous_best.as_ref();
        stats.extend(best.map(|best| Stat::new(Icon::History, say!("figure.previous-best"), best)));
        stats
    }

    /// What the result has earned, but for what a card shows in its figures and goals.
    fn honours(self) -> Option<Phrase> {
        let earned = self.play.earned.as_ref()?;
        let is_new_best = earned.is_record() && earned.honours.previous_best.is_some();
        let said = [
            self.ending().finale,
            is_new_best.then(|| say!("scores.new-best")),
            earned.honours.days.map(|days| say!("daily.streak", days)),
            earned.caveat.clone(),
            rivals::caveat(self.play, self.session),
        ];
        said.into_iter().flatten().reduce(Phrase::then)
    }

    /// The rest, for where there is no card.
    fn standing(self) -> Option<Phrase> {
        let ending = self.ending();
        if !ending.goals.is_empty() || ending.advice.is_some() {
            return ending.advice;
        }
        let honours = &self.play.earned.as_ref()?.honours;
        let [rank, wins] = honours.rank.filter(|[rank, _]| *rank > 1 && !honours.is_apart)?;
        Some(say!("scores.rank", rank, wins))
    }

    pub(super) fn message(self, side: Side) -> Message {
        let Self { play, session } = self;
        let silence = Note { tone: Tone::Plain, text: "".into() };
        let Note { tone, text } = latest_note(play, session).unwrap_or(silence);
        // A proof needs all of the board in sight.
        if side == Side::Explained
            && play.progress.game.explaining().is_some_and(|it| it.is_studied)
        {
            return message(session, Note { tone, text });
        }
        // A stray click after a win must not paint it as a loss.
        let tone = if play.standing().is_success() { Tone::Good } else { tone };
        let honours = self.honours().filter(|_| play.note.is_none());
        // The words for a win would only repeat the card's figures.
        let is_plain_win = play.standing() == Standing::Won && play.note.is_none();
        let request = (self.default_action() == DefaultAction::Sign).then(|| say!("name.ask"));
        let on_card = [(!is_plain_win).then(|| text.clone()), honours.clone(), request];
        let (on_card, text) =
            (on_card.into_iter().flatten().reduce(Phrase::then), text.then(honours));
        let Ending { headline, finale, goals, .. } = self.ending();
        let card = || Card {
            text: on_card.map(|text| session.text(text)).unwrap_or_default(),
            figures: figures(session, self.figures()),
            goals: goals.into_iter().map(|(goal, is_met)| (session.text(goal), is_met)).collect(),
            places: rivals::places(play, session),
            is_finale: finale.is_some(),
        };
        let told = match side {
            Side::Board if play.note.is_none() => "".into(),
            _ => text.then(self.standing().filter(|_| play.note.is_none())),
        };
        Message {
            headline: headline.or(play.progress.headline()).map(|headline| session.text(headline)),
            stars: play.earned.as_ref().and_then(|earned| earned.stars),
            buttons: self.buttons(side),
            card: (side == Side::Card).then(card),
            ..message(session, Note { tone, text: told })
        }
    }
}

/// The answer to the last move, or else what stays true of the position, and any news.
pub(super) fn latest_note(play: &Play, session: &Session) -> Option<Note> {
    let remark = || match play.standing() {
        Standing::Lost if play.progress.has_resigned => {
            Some(Note { tone: Tone::Plain, text: say!("play.resigned") })
        }
        Standing::Lost if play.progress.is_closed() => {
            Some(Note { tone: Tone::Bad, text: say!("race.closed") })
        }
        _ => play.progress.shown().remark(play.elapsed(&session.cx)),
    };
    Some(match (play.note.clone().or_else(remark), play.news.clone()) {
        (Some(Note { tone, text }), news) => Note { tone, text: text.then(news) },
        (None, news) => Note { tone: Tone::Plain, text: news? },
    })
}
