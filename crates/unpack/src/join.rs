//! From the streams back to their module.

use crate::operands::Recoding;
use crate::walk::{self, Carrier, STREAMS, Stream, read_number, write_number};

/// The length of the module that was `split`.
pub fn joined_length(split: &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(*split.first_chunk()?) as usize)
}

/// Fills `module`, which has the [`joined_length`], with what was `split`.
pub fn join(split: &[u8], module: &mut [u8]) -> Option<()> {
    let (mut streams, mut rest) = ([&[][..]; STREAMS], split.get(4..)?);
    for stream in &mut streams {
        let (length, after) = rest.split_first_chunk()?;
        (*stream, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    }
    walk::module(&mut Joiner { streams, module, filled: 0 })
}

struct Joiner<'a> {
    streams: [&'a [u8]; STREAMS],
    module: &'a mut [u8],
    filled: usize,
}

impl Joiner<'_> {
    fn take(&mut self, stream: Stream) -> Option<u8> {
        self.streams[stream as usize].split_off_first().copied()
    }

    fn put(&mut self, byte: u8) -> Option<()> {
        *self.module.get_mut(self.filled)? = byte;
        self.filled += 1;
        Some(())
    }
}

impl Carrier for Joiner<'_> {
    fn is_done(&self) -> bool {
        self.filled == self.module.len()
    }

    fn byte(&mut self, stream: Stream) -> Option<u8> {
        let byte = self.take(stream)?;
        self.put(byte).and(Some(byte))
    }

    fn recoded(&mut self, stream: Stream, recoding: &mut dyn Recoding) -> Option<()> {
        let operand = recoding.decode(read_number(|| self.take(stream))?);
        write_number(operand, |byte| self.put(byte))
    }

    fn next_opcode(&self) -> Option<u8> {
        self.streams[Stream::Opcodes as usize].first().copied()
    }

    fn function(&mut self, body: fn(&mut Self) -> Option<()>) -> Option<()> {
        let start = self.filled;
        body(self)?;
        // The length goes before the body, which makes way.
        let length = self.filled - start;
        let width = (length | 1).ilog2() as usize / 7 + 1;
        self.module.get_mut(start..self.filled + width)?.copy_within(..length, width);
        self.filled = start;
        write_number(length as u32, |byte| self.put(byte))?;
        self.filled += length;
        Some(())
    }
}
