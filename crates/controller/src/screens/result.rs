//! What the game's screen says beside the board, and the card that tells how a game has ended.

use super::parts::{buttons, figures, message};
use super::rivals;
use crate::api::Action;
use crate::api::view::{Button, Card, Icon, Message, Tone};
use crate::formats::origin::Origin;
use crate::formats::pack::Pack;
use crate::games::seam::{Note, Offer, Standing, Stat};
use crate::say;
use crate::session::{Play, Session};
use crate::text::{Phrase, clock_face, stopwatch_face};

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
pub(super) struct Ending<'a> {
    play: &'a Play,
    session: &'a Session,
}

impl<'a> Ending<'a> {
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
        match (self.play.progress.shown().speaks_for_itself(), is_turned) {
            (true, false) => Side::Explained,
            (false, true) => Side::Board,
            _ => Side::Card,
        }
    }

    pub(super) fn is_on_card(self, action: Action, side: Side) -> bool {
        side == Side::Card && self.buttons(side).iter().any(|button| button.action == action)
    }

    fn level(self) -> Option<usize> {
        let Origin::Level { number, .. } = self.play.header.origin else { return None };
        Some(number)
    }

    fn is_finale(self) -> bool {
        let is_last_level =
            self.level().is_some() && self.level() == self.session.following_level();
        self.play.standing() == Standing::Won
            && (is_last_level || self.play.header.origin == Origin::Arcade)
    }

    pub(super) fn default_action(self) -> DefaultAction {
        let is_record = self.play.earned.as_ref().is_some_and(|earned| earned.is_record());
        let is_nameless = self.session.cx.preferences.player_name().is_none();
        match self.play.standing() {
            Standing::Cleared => DefaultAction::NextStage,
            // The lessons come first, and should run on unbroken.
            _ if is_record && is_nameless && self.level().is_none() => DefaultAction::Sign,
            _ => DefaultAction::Do(self.ways_on()[0].action),
        }
    }

    /// The likeliest first.
    fn ways_on(self) -> Vec<Offer> {
        let (play, [retry, replay, share]) =
            (self.play, [Action::Restart, Action::Replay, Action::Share].map(Offer::new));
        let new = |icon, label| Offer::labelled(Action::New, icon, label);
        match (play.standing(), &play.header.origin) {
            (Standing::Stuck, _) => {
                let is_a_way_out = |offer: &Offer| {
                    offer.enabled
                        && matches!(offer.action, Action::Shuffle | Action::Rewind | Action::Undo)
                };
                let ways_out = play.progress.shown().offers().into_iter().filter(is_a_way_out);
                ways_out.chain([Offer::new(Action::New)]).collect()
            }
            (Standing::Cleared, _) => {
                vec![Offer::labelled(Action::Back, Icon::Menu, say!("button.menu"))]
            }
            (_, Origin::Race) if self.session.racing_client().is_some_and(|it| !it.is_host()) => {
                vec![Offer::labelled(Action::Back, Icon::Race, say!("button.lobby")), replay, share]
            }
            (_, Origin::Race) if play.is_racing() => {
                vec![new(Icon::Race, say!("button.rematch")), replay, share]
            }
            (_, Origin::Race) => vec![Offer::new(Action::New), replay, share],
            (_, Origin::Arcade) => vec![new(Icon::New, say!("button.new-run")), replay],
            (_, Origin::Level { .. }) if self.is_finale() => {
                vec![
                    Offer::labelled(Action::Back, Icon::Map, say!("button.map")),
                    retry,
                    replay,
                    share,
                ]
            }
            (Standing::Won, Origin::Level { .. }) if self.session.following_level().is_some() => {
                vec![new(Icon::Next, say!("button.next-level")), retry, replay, share]
            }
            (_, Origin::Level { .. }) => {
                vec![new(Icon::New, say!("button.try-again")), retry, replay, share]
            }
            (Standing::Lost, Origin::Daily { .. }) => {
                vec![retry, Offer::new(Action::New), replay, share]
            }
            _ => vec![Offer::new(Action::New), retry, replay, share],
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
            Side::Card => Offer::labelled(Action::Turn, Icon::Board, say!("button.board")),
            _ => Offer::labelled(Action::Turn, Icon::Trophy, say!("button.result")),
        };
        let game = self.play.progress.shown();
        let details =
            (game.has_details() && side != Side::Board).then(|| Offer::new(Action::Figures));
        let has_room = |(index, offer): &(usize, Offer)| match offer.action {
            Action::Share => game.is_whole(),
            // Beside the board, the figures take the place of the second way to play on.
            Action::New | Action::Restart => *index == 0 || side == Side::Card || details.is_none(),
            _ => true,
        };
        let ways_on = Vec::from_iter(self.ways_on().into_iter().enumerate().filter(has_room));
        let offers = own.into_iter().chain(ways_on.into_iter().map(|(_, offer)| offer));
        let room = side.ways_on() - usize::from(side == Side::Explained && details.is_some());
        let offers = offers.take(room).chain(details).chain([turn]);
        let offers = offers.enumerate().map(|(index, offer)| offer.suggested(index == 0));
        let mut all = buttons(self.session, offers.chain([Offer::new(Action::Pick)]));
        all[0].key = all.pop().and_then(|pick| pick.key);
        all
    }

    fn headline(self) -> Option<Phrase> {
        match (self.is_finale(), self.level(), self.play.standing()) {
            (true, Some(_), _) => {
                Some(Phrase::named("headline", Pack::of_our_own(self.play.header.game())[1]))
            }
            (true, None, _) => Some(say!("headline.arcade")),
            (_, Some(_), Standing::Won) => Some(say!("headline.level")),
            _ => self.play.progress.headline(),
        }
    }

    fn figures(self) -> Vec<Stat> {
        let progress = &self.play.progress;
        if progress.standing() == Standing::Stuck || self.play.header.origin == Origin::Race {
            return Vec::new();
        }
        let mut stats =
            vec![Stat::new(Icon::Clock, say!("figure.time-taken"), stopwatch_face(progress.at))];
        stats.extend(progress.shown().achievements(progress.at));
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

    /// A level's three stars, each with what it is for.
    fn goals(self) -> Vec<(Phrase, bool)> {
        let progress = &self.play.progress;
        let Some(win) = progress.first_win.filter(|_| self.level().is_some()) else {
            return Vec::new();
        };
        if progress.shown().is_flawless().is_some() {
            return vec![
                (say!("drill.goal-won"), true),
                (say!("drill.goal-flawless"), win.quick),
                (say!("drill.goal-unaided"), win.unaided),
            ];
        }
        let quick = match progress.shown().time_allowed() {
            Some(allowed) => say!("levels.goal-quick", time = clock_face(allowed / 3 * 2 / 1000)),
            None => say!("levels.goal-untimed"),
        };
        vec![
            (say!("levels.goal-won"), true),
            (quick, win.quick),
            (say!("levels.goal-unaided"), win.unaided),
        ]
    }

    /// What the result has earned, but for what a card shows in its figures and goals.
    fn honours(self) -> Option<Phrase> {
        let earned = self.play.earned.as_ref()?;
        let finale = self.is_finale().then(|| match self.level() {
            Some(levels) => say!("levels.finale", levels),
            None => say!("arcade.finale"),
        });
        let is_new_best = earned.is_record() && earned.honours.previous_best.is_some();
        let said = [
            finale,
            is_new_best.then(|| say!("scores.new-best")),
            earned.honours.days.map(|days| say!("daily.streak", days)),
            earned.caveat.clone(),
            rivals::caveat(self.play, self.session),
        ];
        said.into_iter().flatten().reduce(Phrase::then)
    }

    /// The rest, for where there is no card.
    fn standing(self) -> Option<Phrase> {
        let (earned, win) = (self.play.earned.as_ref()?, self.play.progress.first_win);
        match (self.level().and(win), earned.honours.rank) {
            _ if self.play.progress.shown().is_flawless().is_some() => None,
            (Some(win), _) if !win.unaided => Some(say!("levels.star-unaided")),
            (Some(win), _) => (!win.quick).then(|| say!("levels.star-quick")),
            (_, Some([rank, wins])) if earned.honours.is_apart => {
                Some(say!("scores.rank-apart", rank, wins))
            }
            (_, Some([rank, wins])) if rank > 1 => Some(say!("scores.rank", rank, wins)),
            _ => None,
        }
    }

    pub(super) fn message(self, side: Side) -> Option<Message> {
        let Self { play, session } = self;
        let Note { tone, text } = latest_note(play, session)?;
        // A proof needs all of the board in sight.
        if side == Side::Explained
            && play.progress.shown().explaining().is_some_and(|it| it.is_studied)
        {
            return Some(message(session, Note { tone, text }));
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
        let card = || Card {
            text: on_card.map(|text| session.text(text)).unwrap_or_default(),
            figures: figures(session, self.figures()),
            goals: self
                .goals()
                .into_iter()
                .map(|(goal, is_met)| (session.text(goal), is_met))
                .collect(),
            places: rivals::places(play, session),
            is_finale: self.is_finale(),
        };
        let told = match side {
            Side::Board if play.note.is_none() => "".into(),
            _ => text.then(self.standing().filter(|_| play.note.is_none())),
        };
        Some(Message {
            headline: self.headline().map(|headline| session.text(headline)),
            stars: play.earned.as_ref().and_then(|earned| earned.stars),
            buttons: self.buttons(side),
            card: (side == Side::Card).then(card),
            ..message(session, Note { tone, text: told })
        })
    }
}

/// The answer to the last move, or else what stays true of the position, and any news.
pub(super) fn latest_note(play: &Play, session: &Session) -> Option<Note> {
    let is_cut_short = play.progress.place.is_some() && play.standing() == Standing::Lost;
    let remark = || match is_cut_short {
        true => Some(Note { tone: Tone::Bad, text: say!("race.closed") }),
        false => play.progress.shown().remark(play.elapsed(&session.cx)),
    };
    Some(match (play.note.clone().or_else(remark), play.news.clone()) {
        (Some(Note { tone, text }), news) => Note { tone, text: text.then(news) },
        (None, news) => Note { tone: Tone::Plain, text: news? },
    })
}
