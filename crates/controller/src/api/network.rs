//! What a race asks of the network, and hears from it. The controller itself opens no socket.

use std::net::SocketAddr;

/// How this program hosts and joins races.
#[doc(hidden)]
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
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetCommand {
    /// Run a server in this program.
    Listen {
        id: u32,
        address: Option<SocketAddr>,
    },
    /// Open a WebSocket in place of any other, and send `first`.
    Connect {
        id: u32,
        url: String,
        first: String,
    },
    Send(String),
    /// Close the socket, once all is sent.
    HangUp,
    /// Stop the server.
    StopListening,
}

/// What has come of an [`NetCommand`].
#[doc(hidden)]
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NetEvent {
    Listening {
        id: u32,
        listener: Listener,
    },
    Heard {
        id: u32,
        text: String,
    },
    /// The socket has closed, or the command has failed.
    Ended {
        id: u32,
        cause: String,
    },
}

/// A server in this program.
#[doc(hidden)]
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Listener {
    /// Its address as seen from this machine.
    pub own: SocketAddr,
    /// Its addresses as seen from others, the likeliest first.
    pub shared: Vec<SocketAddr>,
    /// Whether it serves the page, so that a browser can join.
    pub has_page: bool,
}
