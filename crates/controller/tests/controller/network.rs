//! Players and a room, with a network between them that has delay and can be cut.

use std::collections::VecDeque;
use std::time::Duration;

use lianlian_controller::internal::{ConnectionId, Outgoing, Room};
use lianlian_controller::{Event, GameKind, NetCommand, NetEvent, Setup, Start};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::player::{Home, Player, config};

/// In milliseconds, as all times here.
const STEP: u64 = 50;

pub(crate) struct Network {
    pub room: Room,
    pub clients: Vec<Client>,
    pub random: Xoshiro256PlusPlus,
    /// The longest that a message takes.
    pub delay: u64,
    pub now: u64,
    /// Every message so far: those to the room, and those from it.
    pub calls: Vec<String>,
    pub notices: Vec<String>,
    settings: String,
    serial: u64,
}

pub(crate) struct Client {
    pub player: Player,
    name: String,
    /// The room's number for the connection, and the player's.
    pub line: Option<(ConnectionId, u32)>,
    /// With when each arrives. `None` closes the connection.
    up: VecDeque<(u64, ConnectionId, Option<String>)>,
    down: VecDeque<(u64, NetEvent)>,
    offline_until: u64,
    /// Until then its program does not run, and what it is sent waits.
    pub stalled_until: u64,
}

impl Network {
    /// With a host, whose name is `P0`.
    pub(crate) fn new(settings: &str, game: GameKind, delay: u64, seed: u64) -> Self {
        let (room, clients, calls, notices) = Default::default();
        let (random, settings) = (Xoshiro256PlusPlus::seed_from_u64(seed), settings.into());
        let mut network = Self {
            room,
            clients,
            random,
            delay,
            now: 0,
            calls,
            notices,
            settings,
            serial: seed << 16,
        };
        network.add("P0", Home::new(), Start::HostRace(game));
        network
    }

    fn run(&mut self, name: &str, home: Home, start: Start) -> Client {
        self.serial += 1;
        let settings = format!("ui.player_name = {}\n{}", Value::from(name), self.settings);
        let mut setup = Setup::new(config(&settings), &self.serial.to_string());
        setup.network.secret = self.serial.to_string();
        setup.network.server = Some("race.test".into());
        let (player, (up, down)) = (home.try_start(setup, start).unwrap(), Default::default());
        Client {
            player,
            name: name.into(),
            line: None,
            up,
            down,
            offline_until: 0,
            stalled_until: 0,
        }
    }

    fn add(&mut self, name: &str, home: Home, start: Start) -> &mut Player {
        let client = self.run(name, home, start);
        self.clients.push(client);
        &mut self.wait(2 * self.delay + 3 * STEP).clients.last_mut().unwrap().player
    }

    fn invitation(&self) -> Start {
        let link = self.clients.iter().find_map(|client| client.player.game.room_link());
        Start::JoinRace(link.unwrap())
    }

    pub(crate) fn join(&mut self, name: &str) -> &mut Player {
        self.join_from(Home::new(), name)
    }

    pub(crate) fn join_from(&mut self, home: Home, name: &str) -> &mut Player {
        self.add(name, home, self.invitation())
    }

    pub(crate) fn player(&mut self, index: usize) -> &mut Player {
        &mut self.clients[index].player
    }

    /// Starts a race, and waits out its countdown.
    pub(crate) fn start(&mut self) -> &mut Self {
        self.player(0).types("start");
        self.wait(3100 + 2 * self.delay)
    }

    /// Loses all that is on its way. Each side may be told, or may have to notice the silence.
    pub(crate) fn cut(&mut self, index: usize, millis: u64, [room_knows, player_knows]: [bool; 2]) {
        let client = &mut self.clients[index];
        (client.up, client.down) = Default::default();
        client.offline_until = self.now + millis;
        if let Some((wire, id)) = client.line.take() {
            client.up.extend(room_knows.then_some((self.now, wire, None)));
            let ended = NetEvent::Ended { id, cause: "cut".into() };
            client.down.extend(player_knows.then_some((self.now, ended)));
        }
    }

    /// Ends a program without warning, and starts it again with the same data folder.
    pub(crate) fn kill(&mut self, index: usize) {
        self.cut(index, 0, [true, false]);
        let Client { name, player, .. } = &self.clients[index];
        let again = self.run(&name.clone(), player.home.clone(), self.invitation());
        let up = std::mem::take(&mut self.clients[index].up);
        self.clients[index] = Client { up, ..again };
    }

    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / STEP {
            self.now += STEP;
            (0..self.clients.len()).for_each(|index| self.step(index));
            if self.room.deadline().is_some_and(|due| due <= self.clock()) {
                self.room.tick(self.clock());
            }
            self.post();
        }
        self
    }

    pub(crate) fn clock(&self) -> Duration {
        Duration::from_millis(self.now)
    }

    fn arrival(&mut self) -> u64 {
        self.now + self.random.random_range(self.delay / 2..=self.delay)
    }

    fn step(&mut self, index: usize) {
        let (now, clock, arrival) = (self.now, self.clock(), self.arrival());
        let Client { player, line, up, down, offline_until, stalled_until, .. } =
            &mut self.clients[index];
        if now < *stalled_until {
            return;
        }
        player.wait(STEP);
        while let Some((_, net_event)) = down.pop_front_if(|(due, _)| *due <= now) {
            player.send(Event::Net(net_event));
        }
        for command in player.game.take_net_commands() {
            if let NetCommand::Connect { .. } | NetCommand::HangUp = command {
                up.extend(line.take().map(|(wire, _)| (arrival, wire, None)));
            }
            match command {
                NetCommand::Connect { id, .. } if now < *offline_until => {
                    down.push_back((arrival, NetEvent::Ended { id, cause: "offline".into() }))
                }
                NetCommand::Connect { id, first, .. } => {
                    self.serial += 1;
                    *line = Some((self.serial, id));
                    up.push_back((arrival, self.serial, Some(first)));
                }
                NetCommand::Send(text) => {
                    up.extend(line.map(|(wire, _)| (arrival, wire, Some(text))))
                }
                NetCommand::HangUp => {}
                NetCommand::Listen { .. } | NetCommand::StopListening => {
                    panic!("there is a server")
                }
            }
        }
        while let Some((_, wire, text)) = up.pop_front_if(|(due, ..)| *due <= now) {
            match text {
                Some(text) => self.room.hear(wire, self.calls.push_mut(text), clock),
                None => self.room.lose(wire, clock),
            }
        }
    }

    fn post(&mut self) {
        for (wire, letter) in self.room.take_mail() {
            let arrival = self.arrival();
            for Client { line, down, .. } in &mut self.clients {
                let Some((_, id)) = line.filter(|line| line.0 == wire) else { continue };
                let net_event = match letter.clone() {
                    Outgoing::Text(text) => {
                        NetEvent::Heard { id, text: self.notices.push_mut(text).clone() }
                    }
                    Outgoing::End => {
                        *line = None;
                        NetEvent::Ended { id, cause: "closed".into() }
                    }
                };
                down.push_back((arrival, net_event));
            }
        }
    }
}
