//! Share codes: a game's rules and layout as letters and digits. docs/files.md gives the format.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use lianlian_core::Watch;
use serde::{Deserialize, Serialize};

use crate::games::Initial;
use crate::games::seam::{BitReader, BitWriter};
use crate::say;
use crate::text::Phrase;
use crate::work::Work;

/// A code is of the first version unless it needs more, so that older programs open it.
const PLAIN: u8 = 1;
const EXTENDED: u8 = 2;
const PREFIX: &str = "LL";
/// More than the largest board needs.
pub(crate) const LONGEST: usize = 40_000;

/// Crockford's base 32, which forgives case, dashes, line breaks, and O, I or L for 0 or 1.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut spec = Specification::new();
    spec.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    spec.translate.from.push_str("abcdefghjkmnpqrstvwxyzOoIiLl");
    spec.translate.to.push_str("ABCDEFGHJKMNPQRSTVWXYZ001111");
    spec.ignore.push_str("- \t\r\n");
    spec.encoding().expect("the alphabet has 32 different symbols")
});

/// A large Lianliankan board's solution takes seconds to spell, so both ways are jobs.
#[derive(Serialize, Deserialize)]
pub(crate) struct Encode(pub Initial);

impl Work for Encode {
    type Finding = Option<String>;

    fn run(self, _: &Watch) -> Option<String> {
        encode(&self.0)
    }

    fn is_quick(&self) -> bool {
        self.0.rules().size().area() <= 300
    }
}

/// A code, or a link that ends in one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Decode(pub String);

impl Work for Decode {
    type Finding = Result<Initial, Phrase>;

    fn run(self, _: &Watch) -> Self::Finding {
        decode(code_in(&self.0))
    }

    fn is_quick(&self) -> bool {
        self.0.len() <= 500
    }
}

/// What follows a link's `#`, without the brackets and punctuation that chats put around it.
fn code_in(text: &str) -> &str {
    let is_foreign = |c: char| !(c.is_ascii_alphanumeric() || c.is_ascii_whitespace() || c == '-');
    let end = text.rsplit('#').next().unwrap_or_default().trim().trim_start_matches(is_foreign);
    end.split(is_foreign).next().unwrap_or_default()
}

/// Whether `text` is meant as a code, mistyped or not.
pub(crate) fn is_code(text: &str) -> bool {
    let code = code_in(text);
    code.starts_with(PREFIX)
        && code.contains(|c: char| c.is_ascii_digit())
        && !text.trim().contains('\n')
}

fn encode(initial: &Initial) -> Option<String> {
    let mut bits = BitWriter::default();
    initial.write(&mut bits)?;
    let mut bytes = [&[if bits.is_extended { EXTENDED } else { PLAIN }], &*bits.bytes].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    Some(format!("{PREFIX}{}", BASE32.encode(&bytes)))
}

fn decode(code: &str) -> Result<Initial, Phrase> {
    let code = code.trim();
    if code.len() > LONGEST {
        return Err(say!("code.too-long", max = LONGEST));
    }
    let body = code
        .split_at_checked(PREFIX.len())
        .filter(|(prefix, _)| prefix.eq_ignore_ascii_case(PREFIX));
    let (_, body) = body.ok_or(say!("code.not-a-code"))?;
    let bytes = BASE32.decode(body.as_bytes()).map_err(|_| say!("code.mistyped"))?;
    let checked = bytes
        .split_last_chunk()
        .filter(|(bytes, sum)| crc32fast::hash(bytes).to_be_bytes() == **sum);
    match checked.ok_or(say!("code.mistyped"))?.0 {
        [version @ (PLAIN | EXTENDED), bytes @ ..] => {
            Initial::read(&mut BitReader::new(bytes, *version == EXTENDED))
                .ok_or(say!("code.no-board"))
        }
        _ => Err(say!("code.newer")),
    }
}
