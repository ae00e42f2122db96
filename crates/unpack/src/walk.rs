//! Sorts a module's bytes by what they mean: opcodes in one stream, locals in another, and so on.
//! Like then stands beside like, and code compresses much better.
//!
//! One walk serves both ways, so that splitting and joining cannot disagree.

use crate::operands::{Offsets, RecentLocals, Recoding};

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Opcodes,
    Labels,
    Calls,
    LocalsRead,
    LocalsWritten,
    Offsets,
    /// Constants go by what uses them.
    Addends,
    Arguments,
    Stored,
    Assigned,
    Constants,
    WideConstants,
    Floats,
    Other,
}

pub(crate) const STREAMS: usize = Stream::Other as usize + 1;

/// The id of the section that holds the functions.
const CODE: u8 = 10;

/// Moves things from a module to its streams, or back. Each is `None` where its source runs out.
pub(crate) trait Carrier {
    /// Whether the whole module has been carried.
    fn is_done(&self) -> bool;
    /// Moves a byte, and gives it.
    fn byte(&mut self, stream: Stream) -> Option<u8>;
    /// Moves a number that its stream holds in another form.
    fn recoded(&mut self, stream: Stream, recoding: &mut dyn Recoding) -> Option<()>;
    /// The opcode that follows the number which is to be moved next.
    fn next_opcode(&self) -> Option<u8>;
    /// Moves a function with `body`. Its length follows from that, and so is in no stream.
    fn function(&mut self, body: fn(&mut Self) -> Option<()>) -> Option<()>;
}

/// Reads a number in LEB128. Of one that is too long, the high bits are lost.
pub(crate) fn read_number(mut next: impl FnMut() -> Option<u8>) -> Option<u32> {
    let (mut number, mut shift) = (0, 0_u32);
    loop {
        let byte = next()?;
        number |= u32::from(byte & 0x7f).unbounded_shl(shift);
        shift = shift.saturating_add(7);
        if byte < 0x80 {
            return Some(number);
        }
    }
}

/// Writes a number in LEB128.
pub(crate) fn write_number(mut number: u32, mut put: impl FnMut(u8) -> Option<()>) -> Option<()> {
    while number >= 0x80 {
        put(number as u8 | 0x80)?;
        number >>= 7;
    }
    put(number as u8)
}

/// Carries a whole module.
pub(crate) fn module(carrier: &mut impl Carrier) -> Option<()> {
    bytes(carrier, Stream::Other, 8)?;
    while !carrier.is_done() {
        let (id, length) = (carrier.byte(Stream::Other)?, number(carrier, Stream::Other)?);
        if id == CODE {
            (0..number(carrier, Stream::Other)?).try_for_each(|_| carrier.function(body))?;
        } else {
            bytes(carrier, Stream::Other, length)?;
        }
    }
    Some(())
}

fn body(carrier: &mut impl Carrier) -> Option<()> {
    for _ in 0..number(carrier, Stream::Other)? {
        numbers(carrier, Stream::Other, 2)?;
    }
    let (mut locals, mut loads, mut stores) = (RecentLocals::new(), Offsets(0), Offsets(0));
    let mut open_blocks = 1_usize;
    while open_blocks > 0 {
        match carrier.byte(Stream::Opcodes)? {
            0x02..=0x04 => {
                open_blocks += 1;
                numbers(carrier, Stream::Opcodes, 1)?;
            }
            0x0b => open_blocks -= 1,
            0x0c | 0x0d => numbers(carrier, Stream::Labels, 1)?,
            0x0e => {
                let cases = number(carrier, Stream::Labels)?;
                numbers(carrier, Stream::Labels, cases.saturating_add(1))?;
            }
            0x10 => numbers(carrier, Stream::Calls, 1)?,
            0x11 => numbers(carrier, Stream::Opcodes, 2)?,
            0x20 => carrier.recoded(Stream::LocalsRead, &mut locals)?,
            0x21 | 0x22 => carrier.recoded(Stream::LocalsWritten, &mut locals)?,
            // A global, or a memory.
            0x23 | 0x24 | 0x3f | 0x40 => numbers(carrier, Stream::Opcodes, 1)?,
            // A load or store, whose alignment goes with the opcode.
            opcode @ 0x28..=0x3e => {
                carrier.byte(Stream::Opcodes)?;
                let offsets = if opcode < 0x36 { &mut loads } else { &mut stores };
                carrier.recoded(Stream::Offsets, offsets)?;
            }
            0x41 => {
                let stream = match carrier.next_opcode()? {
                    0x6a => Stream::Addends,
                    0x10 => Stream::Arguments,
                    0x36 => Stream::Stored,
                    0x21 => Stream::Assigned,
                    _ => Stream::Constants,
                };
                numbers(carrier, stream, 1)?;
            }
            0x42 => numbers(carrier, Stream::WideConstants, 1)?,
            0x43 => bytes(carrier, Stream::Floats, 4)?,
            0x44 => bytes(carrier, Stream::Floats, 8)?,
            // A long opcode. Those of bulk memory name one or two memories, tables or segments.
            0xfc => match number(carrier, Stream::Opcodes)? {
                0..8 => {}
                8 | 10 | 12 | 14 => numbers(carrier, Stream::Opcodes, 2)?,
                _ => numbers(carrier, Stream::Opcodes, 1)?,
            },
            _ => {}
        }
    }
    Some(())
}

fn bytes(carrier: &mut impl Carrier, stream: Stream, count: u32) -> Option<()> {
    (0..count).try_for_each(|_| carrier.byte(stream).map(drop))
}

fn number(carrier: &mut impl Carrier, stream: Stream) -> Option<u32> {
    read_number(|| carrier.byte(stream))
}

fn numbers(carrier: &mut impl Carrier, stream: Stream, count: u32) -> Option<()> {
    (0..count).try_for_each(|_| number(carrier, stream).map(drop))
}
