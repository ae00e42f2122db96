//! The link to a room: `SITE#race=CODE`, with `&server=ADDRESS` if the room is not on the site.

use std::fmt;

use crate::say;
use crate::text::Phrase;

const MARK: &str = "#race=";
const SERVER_MARK: &str = "&server=";
/// Of five bits each.
const CODE_LETTERS: usize = 16;
/// A QR code of more is too fine to scan.
const LONGEST_SITE: usize = 200;

#[derive(Clone)]
pub(crate) struct RaceLink {
    /// Begins with `http://` or `https://`, and ends in a slash.
    pub site: String,
    pub code: String,
    /// Where the room is, if `site` has only the page. It has the same form.
    pub server: Option<String>,
}

/// Whether `text` has the form of a room's code.
pub fn is_room_code(text: &str) -> bool {
    text.len() == CODE_LETTERS && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'2'..=b'7'))
}

/// A word in the form of a room's code, which gives nothing of `text` away.
pub(crate) fn digest(text: &str) -> String {
    let bytes = sha1_smol::Sha1::from(text).digest().bytes();
    data_encoding::BASE32_NOPAD.encode(&bytes)[..CODE_LETTERS].to_lowercase()
}

/// `site` may lack its scheme and its last slash, or name a page.
fn tidy(site: &str) -> Result<String, Phrase> {
    let (scheme, rest) = site.trim().split_once("://").unwrap_or(("http", site.trim()));
    let rest = rest.split(['?', '#']).next().unwrap_or_default();
    let folder = rest.strip_suffix("index.html").unwrap_or(rest).trim_end_matches('/');
    let is_plain = folder.bytes().all(|byte| byte.is_ascii_graphic())
        && (1..=LONGEST_SITE).contains(&folder.len());
    let scheme = match &*scheme.to_lowercase() {
        "http" | "ws" if is_plain => "http",
        "https" | "wss" if is_plain => "https",
        _ => return Err(say!("race.bad-server", site)),
    };
    Ok(format!("{scheme}://{folder}/"))
}

impl RaceLink {
    pub(crate) fn new(site: &str, server: Option<&str>, code: String) -> Result<Self, Phrase> {
        let (site, server) = (tidy(site)?, server.map(tidy).transpose()?);
        Ok(Self { server: server.filter(|server| *server != site), site, code })
    }

    /// Whether `text` is meant as a link to a room. A page hands over only what follows the `#`.
    pub(crate) fn is_meant(text: &str) -> bool {
        text.contains(MARK) || text.starts_with(&MARK[1..])
    }

    /// `home` is the site of a link that names none.
    pub(crate) fn parse(text: &str, home: Option<&str>) -> Result<Self, Phrase> {
        let text = text.trim();
        let parts = text.split_once(MARK).or(home.zip(text.strip_prefix(&MARK[1..])));
        // Chats put brackets and punctuation around a link.
        let is_foreign = |c: char| !c.is_ascii_alphanumeric();
        let bare = |code: &str| code.split(is_foreign).next().unwrap_or_default().to_lowercase();
        match parts.map(|(site, code)| (site, bare(code))) {
            Some((site, code)) if is_room_code(&code) => {
                let has_scheme = site.contains("://");
                let server = text
                    .split_once(SERVER_MARK)
                    .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_graphic()).next());
                let server = server.map(|server| server.trim_end_matches(is_foreign));
                Self::new(site.trim_start_matches(|c| has_scheme && is_foreign(c)), server, code)
            }
            _ => Err(say!("race.bad-link", link = text)),
        }
    }

    pub(crate) fn server(&self) -> &str {
        self.server.as_ref().unwrap_or(&self.site)
    }

    /// The code is in the path, so that a proxy can send each room to a machine of its own.
    pub(crate) fn socket(&self) -> String {
        format!("{}race/{}", self.server().replacen("http", "ws", 1), self.code)
    }
}

impl fmt::Display for RaceLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{MARK}{}", self.site, self.code)?;
        self.server.iter().try_for_each(|server| write!(formatter, "{SERVER_MARK}{server}"))
    }
}
