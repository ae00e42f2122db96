//! Drops a file on a window as a file manager does: by XDND, offering only a list of URIs.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::Desktop;

const VERSION: u32 = 5;
/// Its x and y, in the two halves of a word.
const POINT: u32 = 500 << 16 | 400;

impl Desktop {
    /// Returns once the window has said that the drop is finished.
    pub(crate) fn drop_file(&self, path: &Path) {
        let (server, screen) = x11rb::connect(Some(&self.server.display)).unwrap();
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let (source, root) = (server.generate_id().unwrap(), server.setup().roots[screen].root);
        let class = WindowClass::INPUT_ONLY;
        server
            .create_window(0, source, root, 0, 0, 1, 1, 0, class, 0, &Default::default())
            .unwrap();
        server.set_selection_owner(source, atom("XdndSelection"), 0_u32).unwrap();
        let below = server.translate_coordinates(root, root, 500, 400).unwrap();
        let (window, uri_list) = (below.reply().unwrap().child, atom("text/uri-list"));
        let tell = |name, data: [u32; 5]| {
            let message = ClientMessageEvent::new(32, window, atom(name), data);
            server.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap()
        };
        let path = percent_encode(path.as_os_str().as_bytes(), NON_ALPHANUMERIC).to_string();
        let list = format!("file://{}\r\n", path.replace("%2F", "/"));

        tell("XdndEnter", [source, VERSION << 24, uri_list, 0, 0]);
        tell("XdndPosition", [source, 0, POINT, 0, atom("XdndActionCopy")]);
        self.wait("the end of a drop", || {
            match server.poll_for_event().unwrap()? {
                Event::ClientMessage(it) if it.type_ == atom("XdndFinished") => return Some(()),
                Event::ClientMessage(status) => {
                    assert_eq!(status.data.as_data32()[1] & 1, 1, "the window refuses the file");
                    tell("XdndDrop", [source, 0, 0, 0, 0]);
                }
                Event::SelectionRequest(asked) => {
                    let (requestor, property) = (asked.requestor, asked.property);
                    assert_eq!(asked.target, uri_list);
                    let (mode, list) = (PropMode::REPLACE, list.as_bytes());
                    server.change_property8(mode, requestor, property, uri_list, list).unwrap();
                    let notice = SelectionNotifyEvent {
                        response_type: SELECTION_NOTIFY_EVENT,
                        sequence: 0,
                        time: asked.time,
                        requestor,
                        selection: asked.selection,
                        target: uri_list,
                        property,
                    };
                    server.send_event(false, requestor, EventMask::NO_EVENT, notice).unwrap();
                    server.flush().unwrap();
                }
                _ => {}
            }
            None
        });
    }
}
