//! The open rooms. Each is a task of its own, and shares nothing with the others.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lianlian_controller::internal::{ConnectionId, Outgoing, Reason, Room};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

const MOST_ROOMS: usize = 1000;
/// Past so many rooms, one whose players are all asleep makes way.
const CROWDED: usize = 900;
/// A client that is so many messages behind is cut off. It can come back.
const LONGEST_BACKLOG: usize = 1024;

pub(crate) struct Hall {
    rooms: Mutex<HashMap<String, mpsc::Sender<(ConnectionId, Knock)>>>,
    connections: AtomicU64,
    pub stopping: watch::Receiver<bool>,
    pub log: fn(&str),
}

/// What a room hears of a connection.
pub(crate) enum Knock {
    /// Its first message, and where its mail goes.
    First(String, mpsc::Sender<String>),
    Text(String),
    Closed,
}

/// A connection's way to its room.
pub(crate) struct Door {
    connection: ConnectionId,
    room: mpsc::Sender<(ConnectionId, Knock)>,
}

impl Door {
    /// Waits while the room is behind, and so holds up only its own client.
    pub(crate) async fn knock(&self, knock: Knock) -> Option<()> {
        self.room.send((self.connection, knock)).await.ok()
    }
}

/// Takes its room off the list however the room's task ends.
struct Listing {
    hall: Arc<Hall>,
    code: String,
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.hall.rooms().remove(&self.code);
    }
}

impl Hall {
    pub(crate) fn new(stopping: watch::Receiver<bool>, log: fn(&str)) -> Self {
        Self { rooms: Mutex::default(), connections: AtomicU64::new(0), stopping, log }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, mpsc::Sender<(ConnectionId, Knock)>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn room_count(&self) -> usize {
        self.rooms().len()
    }

    /// Hands a connection's `first` message to the room `code`, and gives the mail for it.
    pub(crate) async fn enter(
        self: &Arc<Self>,
        code: String,
        first: String,
    ) -> Result<(Door, mpsc::Receiver<String>), Reason> {
        let door = Door {
            connection: self.connections.fetch_add(1, Ordering::Relaxed),
            room: self.room(code)?,
        };
        let (outbox, mail) = mpsc::channel(LONGEST_BACKLOG);
        door.knock(Knock::First(first, outbox)).await.ok_or(Reason::NoRoom)?;
        Ok((door, mail))
    }

    fn room(self: &Arc<Self>, code: String) -> Result<mpsc::Sender<(ConnectionId, Knock)>, Reason> {
        let mut rooms = self.rooms();
        if let Some(room) = rooms.get(&code) {
            return Ok(room.clone());
        } else if rooms.len() >= MOST_ROOMS {
            return Err(Reason::Busy);
        }
        let (room, knocks) = mpsc::channel(16);
        rooms.insert(code.clone(), room.clone());
        drop(rooms);
        tokio::spawn(run(Listing { hall: Arc::clone(self), code }, knocks));
        Ok(room)
    }
}

async fn run(listing: Listing, mut knocks: mpsc::Receiver<(ConnectionId, Knock)>) {
    let (mut room, mut outboxes, opened) = (Room::default(), HashMap::new(), Instant::now());
    let (mut stopping, mut is_open) = (listing.hall.stopping.clone(), false);
    // The whole code would let a reader of the log in.
    let log = |what: &str| (listing.hall.log)(&format!("room {}... {what}", &listing.code[..4]));
    loop {
        let due = opened + room.deadline().unwrap_or_default();
        tokio::select! {
            Some((connection, knock)) = knocks.recv() => match knock {
                Knock::First(text, outbox) => {
                    outboxes.insert(connection, outbox);
                    room.hear(connection, &text, opened.elapsed());
                }
                Knock::Text(text) => room.hear(connection, &text, opened.elapsed()),
                Knock::Closed => {
                    outboxes.remove(&connection);
                    room.lose(connection, opened.elapsed());
                }
            },
            () = sleep_until(due), if is_open => room.tick(opened.elapsed()),
            _ = stopping.wait_for(|&is_stopping| is_stopping) => room.close(Reason::Closing),
        }
        post(&mut room, &mut outboxes);
        if room.is_empty() || (room.is_asleep() && listing.hall.room_count() > CROWDED) {
            if is_open {
                log("closed");
            }
            return;
        } else if !std::mem::replace(&mut is_open, true) {
            log("opened");
        }
    }
}

/// Dropping an outbox ends its connection, which then knocks to say so.
fn post(room: &mut Room, outboxes: &mut HashMap<ConnectionId, mpsc::Sender<String>>) {
    for (connection, message) in room.take_mail() {
        let is_posted = match (message, outboxes.get(&connection)) {
            (Outgoing::Text(text), Some(outbox)) => outbox.try_send(text).is_ok(),
            _ => false,
        };
        if !is_posted {
            outboxes.remove(&connection);
        }
    }
}
