//! One player's WebSocket, from its first message to its end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use lianlian_controller::internal::Reason;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::gate::quota;
use crate::hall::{Door, Hall, Knock};

/// For a request's head, for the first message, and for a client to take a message.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
/// A quicker client is read more slowly. One that comes back has its moves to send at once.
const MESSAGES: Quota = quota(100, 500);

struct Throttle {
    limiter: DefaultDirectRateLimiter,
    /// Whether the next message is paid for. A read that is cancelled must not pay again.
    is_paid: bool,
}

pub(crate) async fn converse(mut socket: WebSocket, code: Result<String, Reason>, hall: Arc<Hall>) {
    let mut throttle = Throttle { limiter: RateLimiter::direct(MESSAGES), is_paid: false };
    // Closing a socket with a message unread would reset it, and lose the refusal.
    let Ok(Some(first)) = timeout(PATIENCE, receive(&mut socket, &mut throttle)).await else {
        return;
    };
    match async { hall.enter(code?, first).await }.await {
        Ok((door, mail)) => {
            relay(&mut socket, throttle, &door, mail).await;
            door.knock(Knock::Closed).await;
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
    door: &Door,
    mut mail: mpsc::Receiver<String>,
) -> Option<()> {
    loop {
        tokio::select! {
            biased;
            text = mail.recv() => send(socket, Message::text(text?)).await?,
            // A room that has closed may still have left its last word in the mail.
            text = receive(socket, &mut throttle) => drop(door.knock(Knock::Text(text?)).await),
        }
    }
}

/// `None` once the socket has closed, or has sent what is no text or too long.
async fn receive(socket: &mut WebSocket, throttle: &mut Throttle) -> Option<String> {
    loop {
        if !throttle.is_paid {
            throttle.limiter.until_ready().await;
            throttle.is_paid = true;
        }
        let message = socket.recv().await?.ok()?;
        throttle.is_paid = false;
        match message {
            Message::Text(text) => return Some(text.as_str().into()),
            Message::Ping(_) | Message::Pong(_) => {}
            Message::Binary(_) | Message::Close(_) => return None,
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}
