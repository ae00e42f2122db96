//! Takes dropped files, by the XDND protocol.
//!
//! miniquad asks for plain paths, where file managers offer a list of URIs. So the messages of a
//! drag are kept from it, and answered on a thread and a connection of their own.

use std::error::Error;
use std::ffi::{CStr, OsString, c_char, c_int, c_ulong};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::x11_utils::TryParse;

use super::{Display, XLIB, current_display, function};
use crate::platform::desktop::dropped;

/// How long the program that a file comes from may take to name it.
const PATIENCE: Duration = Duration::from_secs(3);
/// How much of its list is read, in words of four bytes.
const LIST_WORDS: u32 = 1 << 14;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy, XdndDrop, XdndFinished, XdndSelection, XdndStatus,
        URI_LIST: b"text/uri-list",
    }
}

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The types of the messages that need an answer, and where those go.
static DIVERSION: OnceLock<([Atom; 2], Sender<ClientMessageEvent>)> = OnceLock::new();

/// `wake` is called after each drop.
pub(crate) fn accept_drops(wake: impl Fn() + Send + 'static) {
    if let Some((position, drop)) = atom(c"XdndPosition").zip(atom(c"XdndDrop")) {
        let (sender, messages) = mpsc::channel();
        let _ = DIVERSION.set(([position, drop], sender));
        thread::spawn(move || answer_all(messages, wake));
    }
}

/// Gives whether this client message, as the server sent it, is one that we answer.
pub(super) fn divert(wire: &[u8; 32]) -> bool {
    let parsed = ClientMessageEvent::try_parse(wire).ok();
    DIVERSION.get().zip(parsed).is_some_and(|((types, sender), (message, _))| {
        types.contains(&message.type_) && sender.send(message).is_ok()
    })
}

fn atom(name: &CStr) -> Option<Atom> {
    type Intern = unsafe extern "C" fn(Display, *const c_char, c_int) -> c_ulong;
    // SAFETY: this is the signature in Xlib.h, and the name ends in a nul.
    let atom =
        unsafe { function::<Intern>(XLIB, c"XInternAtom")?(current_display()?, name.as_ptr(), 0) };
    Atom::try_from(atom).ok()
}

fn answer_all(messages: Receiver<ClientMessageEvent>, wake: impl Fn()) {
    // Most runs see no drag, so it connects only at the first.
    let mut target = None;
    for message in messages {
        target = target.or_else(|| DropTarget::connect().ok());
        if let Some(Ok(Some(path))) = target.as_ref().map(|target| target.answer(message)) {
            dropped::put(path);
            wake();
        }
    }
}

struct DropTarget {
    server: RustConnection,
    atoms: Atoms,
    /// A window that never shows, to which the list is delivered.
    inbox: u32,
}

impl DropTarget {
    fn connect() -> Outcome<Self> {
        let (server, screen) = RustConnection::connect(None)?;
        let (inbox, root) = (server.generate_id()?, server.setup().roots[screen].root);
        let class = WindowClass::INPUT_ONLY;
        server.create_window(0, inbox, root, 0, 0, 1, 1, 0, class, 0, &Default::default())?;
        let atoms = Atoms::new(&server)?.reply()?;
        Ok(Self { server, atoms, inbox })
    }

    /// Gives the file, if the message is its drop.
    fn answer(&self, message: ClientMessageEvent) -> Outcome<Option<PathBuf>> {
        let [source, _, time, ..] = message.data.as_data32();
        let (window, copy) = (message.window, self.atoms.XdndActionCopy);
        let (path, kind, data) = if message.type_ == self.atoms.XdndDrop {
            let path = first_file(&self.fetch_list(time).unwrap_or_default());
            let is_taken = u32::from(path.is_some());
            (path, self.atoms.XdndFinished, [window, is_taken, is_taken * copy, 0, 0])
        } else {
            (None, self.atoms.XdndStatus, [window, 1, 0, 0, copy])
        };
        let answer = ClientMessageEvent::new(32, source, kind, data);
        self.server.send_event(false, source, EventMask::NO_EVENT, answer)?;
        self.server.flush()?;
        Ok(path)
    }

    fn fetch_list(&self, time: u32) -> Outcome<Vec<u8>> {
        let Self { server, atoms, inbox } = self;
        server.convert_selection(
            *inbox,
            atoms.XdndSelection,
            atoms.URI_LIST,
            atoms.URI_LIST,
            time,
        )?;
        server.flush()?;
        let deadline = Instant::now() + PATIENCE;
        while !matches!(server.poll_for_event()?, Some(Event::SelectionNotify(_)))
            && Instant::now() < deadline
        {
            thread::sleep(Duration::from_millis(2));
        }
        let list =
            server.get_property(true, *inbox, atoms.URI_LIST, AtomEnum::ANY, 0, LIST_WORDS)?;
        Ok(list.reply()?.value)
    }
}

/// Such lists have `file:/path`, `file:///path` or `file://host/path`, a line each.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let mut lines = list.split(|byte| b"\r\n\0".contains(byte));
    let uri = lines.find_map(|line| line.strip_prefix(b"file:"))?;
    let host_and_path = uri.strip_prefix(b"//").unwrap_or(uri);
    let path = &host_and_path[host_and_path.iter().position(|&byte| byte == b'/')?..];
    Some(OsString::from_vec(percent_decode(path).collect()).into())
}

#[test]
fn a_list_of_uris_gives_its_first_file() {
    for (list, file) in [
        ("file:///a%20b/%E9%9B%B7.avf\r\nfile:///second\r\n", Some("/a b/雷.avf")),
        ("# a comment\nfile://desk/one", Some("/one")),
        ("file:/one\0", Some("/one")),
        ("https://example.org/one\r\n", None),
        ("file://", None),
    ] {
        assert_eq!(first_file(list.as_bytes()), file.map(PathBuf::from), "{list}");
    }
}
