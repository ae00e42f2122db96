//! What a race asks of the network, and hears from it. The controller itself opens no socket.

use std::net::SocketAddr;

/// How this program hosts and joins races.
#[derive(Clone, Debug, Default)]
pub struct Network {
    /// At least 128 random bits, from which room codes and the keys to seats are drawn.
    pub secret: String,
    /// The site on which to open a room. With none, the program listens itself.
    pub server: Option<String>,
    /// Where it then listens, if the player has said so.
    pub listen: Option<SocketAddr>,
}

/// Something to do on the network. `id` comes back in the [`NetEvent`] that answers it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum NetCommand {
    /// Run a server in this program.
    Listen { id: u32, address: Option<SocketAddr> },
    /// Open a WebSocket in place of any other, and send `first`.
    Connect { id: u32, url: String, first: String },
    /// Send this text on the socket.
    Send(String),
    /// Close the socket, once all is sent.
    HangUp,
    /// Stop the server.
    StopListening,
}

/// What has come of a [`NetCommand`].
#[allow(missing_docs, reason = "each variant tells of its fields")]
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NetEvent {
    /// The server runs.
    Listening { id: u32, listener: Listener },
    /// The socket has brought this text.
    Heard { id: u32, text: String },
    /// The socket has closed, or the command has failed.
    Ended { id: u32, cause: String },
}

/// A server in this program.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Listener {
    /// Its address as seen from this machine.
    pub own: SocketAddr,
    /// Its addresses as seen from others, the likeliest first.
    pub shared: Vec<SocketAddr>,
    /// Whether it serves the page, so that a browser can join.
    pub has_page: bool,
}
