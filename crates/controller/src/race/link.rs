//! The link to a room: `SITE#race=CODE`.

use std::fmt;

use crate::say;
use crate::text::Phrase;

const MARK: &str = "#race=";
/// Of five bits each.
const CODE_LETTERS: usize = 16;
/// A QR code of more is too fine to scan.
const LONGEST_SITE: usize = 200;

#[derive(Clone)]
pub(crate) struct RaceLink {
    /// Begins with `http://` or `https://`, and ends in a slash.
    pub site: String,
    pub code: String,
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

impl RaceLink {
    /// `site` may lack its scheme and its last slash, or name a page.
    pub(crate) fn new(site: &str, code: String) -> Result<Self, Phrase> {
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
        Ok(Self { site: format!("{scheme}://{folder}/"), code })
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
                Self::new(site.trim_start_matches(|c| has_scheme && is_foreign(c)), code)
            }
            _ => Err(say!("race.bad-link", link = text)),
        }
    }

    /// The code is in the path, so that a proxy can send each room to a machine of its own.
    pub(crate) fn socket(&self) -> String {
        format!("{}race/{}", self.site.replacen("http", "ws", 1), self.code)
    }
}

impl fmt::Display for RaceLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{MARK}{}", self.site, self.code)
    }
}
