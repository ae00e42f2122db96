//! A race, as one player's game. The room that deals it and gives its places is in `race`.

use serde::{Deserialize, Serialize};

use super::free;
use super::listing::{Listing, MenuItem, Section};
use super::mode::*;
use crate::api::Action;
use crate::api::view::Icon;
use crate::games::seam::{Intent, Offer, StartContext};
use crate::games::{Progress, Rules};
use crate::say;
use crate::text::Phrase;

pub(super) const LISTING: Listing = Listing {
    menu: |_| vec![MenuItem::new(Section::Main, "race", Icon::Race, Destination::RaceMenu)],
    ..Listing::of::<Race>("race")
};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Race {}

pub(crate) fn title(rules: &Rules) -> Phrase {
    say!("race.title", game = rules.title())
}

impl Mode for Race {
    fn title(&self, rules: &Rules) -> Phrase {
        title(rules)
    }

    fn start_context(&self) -> StartContext<'static> {
        StartContext { is_race: true, ..StartContext::default() }
    }

    fn refusal(&self, intent: Intent, _: &Progress) -> Option<Phrase> {
        intent.is_aid().then(|| say!("race.no-aid"))
    }

    fn buttons(&self, mut usual: Vec<Offer>, now: &InPlay) -> Vec<Offer> {
        usual.retain(|offer| match offer.action {
            Action::Pause | Action::Back => now.seat.is_none(),
            action => action == Action::Mark,
        });
        usual.push(Offer::new(Action::Help));
        let label = match self.back(now) {
            Destination::Lobby => say!("button.lobby"),
            _ => say!("button.leave"),
        };
        usual.extend(now.seat.map(|_| Offer::labelled(Action::Back, Icon::Menu, label)));
        usual
    }

    fn next(&self, now: &InPlay) -> Result<Destination, Phrase> {
        now.seat.map_or_else(|| free::another(now), |_| Ok(Destination::Rematch))
    }

    fn restart(&self, now: &InPlay) -> Result<Destination, Phrase> {
        now.seat.map(|_| Destination::Rematch).ok_or(say!("race.no-retry"))
    }

    fn back(&self, now: &InPlay) -> Destination {
        match now.seat {
            Some(_) if !now.progress.standing().is_over() => Destination::LeaveRace,
            Some(Seat { has_lobby: true, .. }) => Destination::Lobby,
            _ => Destination::Back,
        }
    }

    /// The table of places stands in for the figures.
    fn ending(&self, now: &InPlay) -> Ending {
        let first = match now.seat.map(|seat| seat.is_host) {
            Some(true) => Offer::labelled(Action::New, Icon::Race, say!("button.rematch")),
            Some(false) => Offer::labelled(Action::Back, Icon::Race, say!("button.lobby")),
            None => Offer::new(Action::New),
        };
        let ways_on = [first, Offer::new(Action::Replay), Offer::new(Action::Share)];
        Ending { hides_figures: true, ..Ending::leading_to(ways_on) }
    }

    fn table_key(&self) -> String {
        "race".into()
    }

    fn is_played_for_rank(&self) -> bool {
        false
    }
}
