//! An export as a link, `SITE#progress=…`, for where no file can go. What follows a `#` reaches no
//! server.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::api::GAME_LIMIT;
use crate::say;
use crate::text::Phrase;

const MARK: &str = "#progress=";

/// No browser takes a longer address.
pub(crate) const LONGEST: usize = 2 << 20;

pub(crate) fn write(site: &str, export: &[u8]) -> String {
    format!("{site}{MARK}{}", BASE64URL_NOPAD.encode(&compress_to_vec_zlib(export, 6)))
}

/// The export in `text`, if that is meant as such a link. A page hands over only what follows the `#`.
pub(crate) fn read(text: &str) -> Option<Result<Vec<u8>, Phrase>> {
    let code = text.split_once(MARK).map(|(_, code)| code).or(text.strip_prefix(&MARK[1..]))?;
    // Chats put brackets and punctuation around a link.
    let code = code.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next()?;
    let unpack = |packed: Vec<u8>| {
        decompress_to_vec_zlib_with_limit(&packed, (GAME_LIMIT as usize) << 20).ok()
    };
    let export = BASE64URL_NOPAD.decode(code.as_bytes()).ok().and_then(unpack);
    Some(export.ok_or(say!("keep.damaged")))
}
