//! Runs the controller's network commands on a thread of their own, which starts with the first of them.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use lianlian_controller::{Listener, NetCommand, NetEvent};
use lianlian_server::{Addresses, Options, Site, bind};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::{runtime, task, time};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};

/// The same each time, so that one firewall rule is enough. If it is taken, any other will do.
const USUAL_PORT: u16 = 7373;
/// A player who reconnects gets the whole race in one message.
const LONGEST_MESSAGE: usize = 4 << 20;
/// How long a task that is ending has to send its last messages.
const GRACE_PERIOD: Duration = Duration::from_millis(500);

type Notify = Arc<dyn Fn(NetEvent) + Send + Sync>;

pub(crate) struct Network {
    net_commands: UnboundedSender<NetCommand>,
    thread: JoinHandle<()>,
}

impl Network {
    pub(crate) fn start(notify: impl Fn(NetEvent) + Send + Sync + 'static) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let (net_commands, to_run) = unbounded_channel();
        let thread = thread::spawn(move || {
            runtime.block_on(run(to_run, Arc::new(notify)));
            // Looking up a name cannot be cancelled, and must not hold up the program's end.
            runtime.shutdown_background();
        });
        Ok(Self { net_commands, thread })
    }

    pub(crate) fn run(&self, command: NetCommand) {
        let _ = self.net_commands.send(command);
    }

    /// Waits until all commands are done.
    pub(crate) fn finish(self) {
        drop(self.net_commands);
        let _ = self.thread.join();
    }
}

/// A task, which ends by itself once its sender is dropped.
type Running<Sender> = Option<(Sender, task::JoinHandle<()>)>;

async fn end<Sender>(running: Running<Sender>) {
    if let Some((sender, mut task)) = running {
        drop(sender);
        let _ = time::timeout(GRACE_PERIOD, &mut task).await;
        task.abort();
    }
}

async fn run(mut net_commands: UnboundedReceiver<NetCommand>, notify: Notify) {
    let mut socket: Running<UnboundedSender<String>> = None;
    let mut server = None;
    while let Some(command) = net_commands.recv().await {
        match command {
            NetCommand::Listen { id, address } => match listen(address).await {
                Ok((listener, running)) => {
                    server = running;
                    notify(NetEvent::Listening { id, listener });
                }
                Err(error) => notify(NetEvent::Ended { id, cause: error.to_string() }),
            },
            NetCommand::Connect { id, url, first } => {
                socket.take().into_iter().for_each(|(_, task)| task.abort());
                let ((sender, texts), notify) = (unbounded_channel(), Arc::clone(&notify));
                let _ = sender.send(first);
                let task = tokio::spawn(async move {
                    let ended =
                        converse(url, texts, |text| notify(NetEvent::Heard { id, text })).await;
                    let cause = ended.err().unwrap_or(tungstenite::Error::ConnectionClosed);
                    notify(NetEvent::Ended { id, cause: cause.to_string() });
                });
                socket = Some((sender, task));
            }
            NetCommand::Send(text) => drop(socket.as_ref().map(|(sender, _)| sender.send(text))),
            NetCommand::HangUp => end(socket.take()).await,
            NetCommand::StopListening => end(server.take()).await,
        }
    }
}

async fn listen(
    address: Option<SocketAddr>,
) -> io::Result<(Listener, Running<oneshot::Sender<()>>)> {
    let anywhere = |port| bind((Ipv4Addr::UNSPECIFIED, port).into());
    let listener = match address {
        Some(address) => bind(address).await?,
        None => match anywhere(USUAL_PORT).await {
            Ok(listener) => listener,
            Err(_) => anywhere(0).await?,
        },
    };
    let (Addresses { own, shared }, site) =
        (Addresses::of(listener.local_addr()?), Site::bundled());
    let told = Listener { own, shared, has_page: site.is_some() };
    let options = Options { site: site.unwrap_or_default(), proxy: None, log: |_| {} };
    let (running, stopped) = oneshot::channel();
    let stop = async { stopped.await.unwrap_or_default() };
    Ok((told, Some((running, tokio::spawn(lianlian_server::serve(listener, options, stop))))))
}

async fn converse(
    url: String,
    mut texts: UnboundedReceiver<String>,
    hear: impl Fn(String),
) -> tungstenite::Result<()> {
    let limits = WebSocketConfig::default().max_message_size(Some(LONGEST_MESSAGE));
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(url, Some(limits), true).await?;
    loop {
        tokio::select! {
            text = texts.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await?,
                None => break,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => hear(text.as_str().into()),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
    socket.close(None).await?;
    // Ending with a message unread would reset the socket, and could lose what was just sent.
    while socket.next().await.transpose()?.is_some() {}
    Ok(())
}
