//! The open rooms. Each is a task of its own, and shares nothing with the others.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lianlian_controller::internal::{ConnectionId, Outgoing, Reason, Room};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

const MOST_ROOMS: usize = 1000;
/// With more rooms than this, one closes if all its players have been cut off for minutes.
const CROWDED: usize = 900;
/// A client that is so many messages behind is cut off. It can come back.
const LONGEST_BACKLOG: usize = 1024;

type RoomSender = mpsc::Sender<(ConnectionId, ClientEvent)>;

pub(crate) struct Rooms {
    open: Mutex<HashMap<String, RoomSender>>,
    next_connection: AtomicU64,
    pub stopping: watch::Receiver<bool>,
    pub log: fn(&str),
}

/// What a room hears of a connection.
pub(crate) enum ClientEvent {
    /// Its first message, and the channel for the messages to it.
    First(String, mpsc::Sender<String>),
    Text(String),
    Closed,
}

/// Sends one connection's events to its room.
pub(crate) struct RoomHandle {
    connection: ConnectionId,
    room: RoomSender,
}

impl RoomHandle {
    /// Waits while the room is behind, and so holds up only its own client.
    pub(crate) async fn send(&self, event: ClientEvent) -> Option<()> {
        self.room.send((self.connection, event)).await.ok()
    }
}

/// Takes its room off the list however the room's task ends.
struct Registration {
    rooms: Arc<Rooms>,
    code: String,
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.rooms.lock().remove(&self.code);
    }
}

impl Rooms {
    pub(crate) fn new(stopping: watch::Receiver<bool>, log: fn(&str)) -> Self {
        Self { open: Mutex::default(), next_connection: AtomicU64::new(0), stopping, log }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, RoomSender>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn count(&self) -> usize {
        self.lock().len()
    }

    /// Hands a connection's `first` message to the room `code`, and gives the replies' channel.
    pub(crate) async fn enter(
        self: &Arc<Self>,
        code: String,
        first: String,
    ) -> Result<(RoomHandle, mpsc::Receiver<String>), Reason> {
        let handle = RoomHandle {
            connection: self.next_connection.fetch_add(1, Ordering::Relaxed),
            room: self.find_or_open(code)?,
        };
        let (outbox, outgoing) = mpsc::channel(LONGEST_BACKLOG);
        handle.send(ClientEvent::First(first, outbox)).await.ok_or(Reason::NoRoom)?;
        Ok((handle, outgoing))
    }

    fn find_or_open(self: &Arc<Self>, code: String) -> Result<RoomSender, Reason> {
        let mut open = self.lock();
        if let Some(room) = open.get(&code) {
            return Ok(room.clone());
        } else if open.len() >= MOST_ROOMS {
            return Err(Reason::Busy);
        }
        let (room, events) = mpsc::channel(16);
        open.insert(code.clone(), room.clone());
        drop(open);
        tokio::spawn(run(Registration { rooms: Arc::clone(self), code }, events));
        Ok(room)
    }
}

async fn run(registration: Registration, mut events: mpsc::Receiver<(ConnectionId, ClientEvent)>) {
    let Registration { rooms, code } = &registration;
    let (mut room, mut outboxes, opened) = (Room::default(), HashMap::new(), Instant::now());
    let (mut stopping, mut is_open) = (rooms.stopping.clone(), false);
    // With the whole code, anyone who reads the log could join.
    let log = |what: &str| (rooms.log)(&format!("room {}... {what}", &code[..4]));
    loop {
        let due = opened + room.deadline().unwrap_or_default();
        tokio::select! {
            Some((connection, event)) = events.recv() => match event {
                ClientEvent::First(text, outbox) => {
                    outboxes.insert(connection, outbox);
                    room.hear(connection, &text, opened.elapsed());
                }
                ClientEvent::Text(text) => room.hear(connection, &text, opened.elapsed()),
                ClientEvent::Closed => {
                    outboxes.remove(&connection);
                    room.lose(connection, opened.elapsed());
                }
            },
            () = sleep_until(due), if is_open => room.tick(opened.elapsed()),
            _ = stopping.wait_for(|&is_stopping| is_stopping) => room.close(Reason::Closing),
        }
        deliver(&mut room, &mut outboxes);
        if room.is_empty() || (room.is_asleep() && rooms.count() > CROWDED) {
            if is_open {
                log("closed");
            }
            return;
        } else if !std::mem::replace(&mut is_open, true) {
            log("opened");
        }
    }
}

/// Dropping an outbox ends its connection, which then reports `Closed`.
fn deliver(room: &mut Room, outboxes: &mut HashMap<ConnectionId, mpsc::Sender<String>>) {
    for (connection, message) in room.take_mail() {
        let is_sent = match (message, outboxes.get(&connection)) {
            (Outgoing::Text(text), Some(outbox)) => outbox.try_send(text).is_ok(),
            _ => false,
        };
        if !is_sent {
            outboxes.remove(&connection);
        }
    }
}
