//! Turns the bytes of other programs' files into text.

/// How letters are written as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, or the UTF-16 that a byte order mark names.
    Unicode,
    /// The code page of Simplified Chinese Windows.
    Gbk,
}

/// The text in `bytes`, with U+FFFD for each part that is none.
#[cfg(not(feature = "own-decoder"))]
pub fn decode(bytes: &[u8], encoding: Encoding) -> String {
    match encoding {
        Encoding::Unicode => encoding_rs::UTF_8.decode(bytes).0.into(),
        Encoding::Gbk => encoding_rs::GBK.decode_without_bom_handling(bytes).0.into(),
    }
}

#[cfg(feature = "own-decoder")]
pub use self::own::{decode, use_decoder};

/// A browser has the tables, which would be a tenth of a page's download.
#[cfg(feature = "own-decoder")]
mod own {
    use std::sync::OnceLock;

    use super::Encoding;

    static DECODER: OnceLock<fn(&[u8], Encoding) -> String> = OnceLock::new();

    /// Has [`decode`] call `decoder`. The first that is given stays.
    pub fn use_decoder(decoder: fn(&[u8], Encoding) -> String) {
        DECODER.set(decoder).ok();
    }

    /// The text in `bytes`, with U+FFFD for each part that is none. Until [`use_decoder`], all is
    /// read as UTF-8.
    pub fn decode(bytes: &[u8], encoding: Encoding) -> String {
        DECODER
            .get()
            .map_or_else(|| String::from_utf8_lossy(bytes).into(), |it| it(bytes, encoding))
    }
}
