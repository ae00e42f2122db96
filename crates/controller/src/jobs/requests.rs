//! The one list of all that a job can be asked.

use lianlian_core::{Seed, Watch};
use serde::{Deserialize, Serialize};

use crate::formats::achievements::Tally;
use crate::formats::leaderboard::{Compare, Tables};
use crate::formats::records_query::RecordsQuery;
use crate::formats::review::Examine;
use crate::formats::share::{Decode, Encode};
use crate::formats::summary::Summarise;
use crate::games::{self, Initial, Order};
use crate::pack::Prove;
use crate::text::Phrase;
use crate::work::Work;

#[derive(Serialize, Deserialize)]
pub(crate) struct DealBoard {
    pub order: Order,
    pub seed: String,
}

impl Work for DealBoard {
    type Finding = Result<Initial, Phrase>;

    fn run(self, _: &Watch) -> Self::Finding {
        self.order.deal(Seed::new(&self.seed))
    }

    fn is_quick(&self) -> bool {
        self.order.deals_quickly()
    }
}

/// Does nothing. Work that must stay on the controller's thread waits for one between its slices,
/// so that the frontend can draw and take input.
#[derive(Serialize, Deserialize)]
pub(crate) struct Yield;

impl Work for Yield {
    type Finding = ();

    fn run(self, _: &Watch) {}
}

/// Work that is on the list.
pub(crate) trait Requested: Work {
    fn request(self) -> Request;
    fn found(finding: Finding) -> Option<Self::Finding>;
}

macro_rules! requests {
    ($($name:ident($Work:ty),)*) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Request { $($name($Work),)* }

        #[derive(Serialize, Deserialize)]
        pub(crate) enum Finding { $($name(<$Work as Work>::Finding),)* }

        impl Request {
            pub(super) fn run(self, watch: &Watch) -> Finding {
                match self { $(Self::$name(work) => Finding::$name(work.run(watch)),)* }
            }
        }

        $(impl Requested for $Work {
            fn request(self) -> Request {
                Request::$name(self)
            }

            fn found(finding: Finding) -> Option<Self::Finding> {
                if let Finding::$name(found) = finding { Some(found) } else { None }
            }
        })*
    };
}

requests! {
    Game(games::Request),
    DealBoard(DealBoard),
    Encode(Encode),
    Decode(Decode),
    Prove(Prove),
    Examine(Examine),
    Summarise(Summarise),
    Tables(RecordsQuery<Tables>),
    Compare(RecordsQuery<Compare>),
    Tally(RecordsQuery<Tally>),
    Yield(Yield),
}
