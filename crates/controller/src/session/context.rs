//! The world, as a game in play sees it.

use super::library::Library;
use super::preferences::Preferences;
use crate::api::{Cue, Device, Moment, NetCommand, Network};
use crate::formats::records_query::{Query, RecordsQuery};
use crate::jobs::{Jobs, Pending, Requested};

pub(crate) struct Context {
    pub preferences: Preferences,
    pub library: Library,
    pub device: Device,
    pub now: Moment,
    /// Whether the player's last input came from the keyboard.
    pub by_keys: bool,
    /// Whether it was a typed line, whose writer may see no marks on the board.
    pub by_lines: bool,
    pub cues: Vec<Cue>,
    pub jobs: Jobs,
    pub network: Network,
    pub net_commands: Vec<NetCommand>,
    pub net_ids: u32,
}

impl Context {
    pub(crate) fn start<W: Requested>(&mut self, work: W) -> Pending<W> {
        self.jobs.start(work, self.now.uptime)
    }

    pub(super) fn next_net_id(&mut self) -> u32 {
        self.net_ids += 1;
        self.net_ids
    }

    /// `query`, with all the results that there are.
    pub(crate) fn records_query<Q: Query>(&self, query: Q) -> RecordsQuery<Q> {
        RecordsQuery(self.library.score_files(), query)
    }
}
