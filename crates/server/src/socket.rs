//! One player's WebSocket, from its first message to its end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use lianlian_controller::internal::Reason;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::limits::quota;
use crate::rooms::{ClientEvent, RoomHandle, Rooms};

/// How long a client may take to send its headers or first message, or to read a message.
pub(crate) const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
/// A faster client is slowed down. The burst is for one that reconnects and sends its moves.
const MESSAGES: Quota = quota(100, 500);

struct Throttle {
    limiter: DefaultDirectRateLimiter,
    /// Whether the limiter has allowed the next message. A cancelled read must not ask it twice.
    is_allowed: bool,
}

pub(crate) async fn run(mut socket: WebSocket, code: Result<String, Reason>, rooms: Arc<Rooms>) {
    let mut throttle = Throttle { limiter: RateLimiter::direct(MESSAGES), is_allowed: false };
    // Closing a socket with a message unread would reset it, and lose the refusal.
    let Ok(Some(first)) = timeout(CLIENT_TIMEOUT, receive(&mut socket, &mut throttle)).await else {
        return;
    };
    match async { rooms.enter(code?, first).await }.await {
        Ok((room, outgoing)) => {
            relay(&mut socket, throttle, &room, outgoing).await;
            room.send(ClientEvent::Closed).await;
        }
        Err(reason) => drop(send(&mut socket, Message::text(reason.refusal())).await),
    }
    if send(&mut socket, Message::Close(None)).await.is_some() {
        let answered = async { while let Some(Ok(_)) = socket.recv().await {} };
        let _ = timeout(Duration::from_secs(1), answered).await;
    }
}

async fn relay(
    socket: &mut WebSocket,
    mut throttle: Throttle,
    room: &RoomHandle,
    mut outgoing: mpsc::Receiver<String>,
) -> Option<()> {
    loop {
        tokio::select! {
            biased;
            text = outgoing.recv() => send(socket, Message::text(text?)).await?,
            // A failed send does not end the loop: a closed room may have a last message queued.
            text = receive(socket, &mut throttle) => {
                room.send(ClientEvent::Text(text?)).await;
            }
        }
    }
}

/// `None` once the socket has closed, or has sent a binary or overlong message.
async fn receive(socket: &mut WebSocket, throttle: &mut Throttle) -> Option<String> {
    loop {
        if !throttle.is_allowed {
            throttle.limiter.until_ready().await;
            throttle.is_allowed = true;
        }
        let message = socket.recv().await?.ok()?;
        throttle.is_allowed = false;
        match message {
            Message::Text(text) => return Some(text.as_str().into()),
            Message::Ping(_) | Message::Pong(_) => {}
            Message::Binary(_) | Message::Close(_) => return None,
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(CLIENT_TIMEOUT, socket.send(message)).await.ok()?.ok()
}
