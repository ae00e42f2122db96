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
pub(crate) struct Race {
    /// Whether it is an item battle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub items: bool,
}

pub(crate) fn title(rules: &Rules, has_items: bool) -> Phrase {
    let game = rules.title();
    if has_items { say!("battle.title", game) } else { say!("race.title", game) }
}

impl Mode for Race {
    fn title(&self, rules: &Rules) -> Phrase {
        title(rules, self.items)
    }

    fn start_context(&self) -> StartContext<'static> {
        StartContext { is_race: true, has_items: self.items, ..StartContext::default() }
    }

    fn refusal(&self, intent: Intent, _: &Progress) -> Option<Phrase> {
        intent
            .is_aid()
            .then(|| if self.items { say!("battle.no-aid") } else { say!("race.no-aid") })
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
        let refusal = if self.items { say!("battle.no-retry") } else { say!("race.no-retry") };
        now.seat.map(|_| Destination::Rematch).ok_or(refusal)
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
        let rematch = match now.seat {
            Some(seat) => seat
                .is_host
                .then(|| Offer::labelled(Action::New, Icon::Race, say!("button.rematch"))),
            None => Some(Offer::new(Action::New)),
        };
        let lobby = now.seat.filter(|seat| seat.has_lobby);
        let lobby = lobby.map(|_| Offer::labelled(Action::Back, Icon::Menu, say!("button.lobby")));
        let ways_on =
            rematch.into_iter().chain(lobby).chain([Action::Replay, Action::Share].map(Offer::new));
        Ending { hides_figures: true, ..Ending::leading_to(ways_on) }
    }

    fn table_key(&self) -> String {
        if self.items { "battle" } else { "race" }.into()
    }

    fn is_played_for_rank(&self) -> bool {
        false
    }
}
