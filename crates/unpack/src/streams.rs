//! Sorts a module's bytes by what they mean: opcodes in one stream, locals in another, and so on.
//! Like then stands beside like, and code compresses a tenth better.
//!
//! One walk serves both ways, so any bytes come back whole, even an opcode that it does not know.

#[derive(Clone, Copy)]
enum Stream {
    Other,
    Opcodes,
    Locals,
    Offsets,
    Constants,
    Calls,
    Labels,
    Floats,
}

const STREAMS: usize = Stream::Floats as usize + 1;

/// The id of the section that holds the functions.
const CODE: u8 = 10;

/// Each stream after its length.
pub fn split(module: &[u8]) -> Vec<u8> {
    let (mut streams, mut bytes) = ([const { Vec::new() }; STREAMS], module.iter().copied());
    Walk::through(|stream| bytes.next().inspect(|&byte| streams[stream as usize].push(byte)));
    let with_length =
        |stream: Vec<u8>| (stream.len() as u32).to_le_bytes().into_iter().chain(stream);
    streams.into_iter().flat_map(with_length).collect()
}

/// The module that was [`split`].
pub fn join(mut split: &[u8]) -> Option<Vec<u8>> {
    let (mut streams, mut module) = ([&[][..]; STREAMS], Vec::with_capacity(split.len()));
    for stream in &mut streams {
        let (length, rest) = split.split_first_chunk()?;
        (*stream, split) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    }
    Walk::through(|stream| {
        streams[stream as usize].split_off_first().copied().inspect(|&byte| module.push(byte))
    });
    Some(module)
}

/// `carry` moves the next byte between the module and a stream, and gives it.
struct Walk<Carry> {
    carry: Carry,
    carried: usize,
}

impl<Carry: FnMut(Stream) -> Option<u8>> Walk<Carry> {
    /// Ends when the bytes do.
    fn through(carry: Carry) -> Option<()> {
        let mut walk = Self { carry, carried: 0 };
        walk.bytes(Stream::Other, 8)?;
        loop {
            let (id, length) = (walk.byte(Stream::Other)?, walk.number(Stream::Other)?);
            if id == CODE {
                (0..walk.number(Stream::Other)?).try_for_each(|_| walk.function())?;
            } else {
                walk.bytes(Stream::Other, length)?;
            }
        }
    }

    fn function(&mut self) -> Option<()> {
        let end = self.number(Stream::Other)?.saturating_add(self.carried);
        for _ in 0..self.number(Stream::Other)? {
            self.numbers(Stream::Other, 2)?;
        }
        while self.carried < end {
            self.instruction()?;
        }
        Some(())
    }

    fn instruction(&mut self) -> Option<()> {
        match self.byte(Stream::Opcodes)? {
            // A block's type, a global, a memory, or the rest of a long opcode.
            0x02..=0x04 | 0x23 | 0x24 | 0x3f | 0x40 | 0xfc => self.numbers(Stream::Opcodes, 1),
            0x0c | 0x0d => self.numbers(Stream::Labels, 1),
            0x0e => {
                let cases = self.number(Stream::Labels)?;
                self.numbers(Stream::Labels, cases.saturating_add(1))
            }
            0x10 => self.numbers(Stream::Calls, 1),
            0x11 => self.numbers(Stream::Opcodes, 2),
            0x20..=0x22 => self.numbers(Stream::Locals, 1),
            // A load or store, whose alignment goes with the opcode.
            0x28..=0x3e => {
                self.byte(Stream::Opcodes).and_then(|_| self.numbers(Stream::Offsets, 1))
            }
            0x41 | 0x42 => self.numbers(Stream::Constants, 1),
            0x43 => self.bytes(Stream::Floats, 4),
            0x44 => self.bytes(Stream::Floats, 8),
            _ => Some(()),
        }
    }

    fn byte(&mut self, stream: Stream) -> Option<u8> {
        self.carried += 1;
        (self.carry)(stream)
    }

    fn bytes(&mut self, stream: Stream, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.byte(stream).map(drop))
    }

    /// One in LEB128. Only a count or a length is looked at, and those are small.
    fn number(&mut self, stream: Stream) -> Option<usize> {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = self.byte(stream)?;
            number |= u32::from(byte & 0x7f).unbounded_shl(shift);
            shift = shift.saturating_add(7);
            if byte < 0x80 {
                return Some(number as usize);
            }
        }
    }

    fn numbers(&mut self, stream: Stream, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.number(stream).map(drop))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &[u8] = b"\0asm\x01\0\0\0";

    #[test]
    fn operands_leave_their_opcodes() {
        // local.get 7, local.get 9, call 300, end
        let code = [CODE, 11, 1, 9, 0, 0x20, 7, 0x20, 9, 0x10, 0xac, 2, 0x0b];
        let split = split(&[HEAD, &code].concat());
        for stream in
            [&[4, 0, 0, 0, 0x20, 0x20, 0x10, 0x0b][..], &[2, 0, 0, 0, 7, 9], &[2, 0, 0, 0, 0xac, 2]]
        {
            assert!(split.windows(stream.len()).any(|part| part == stream), "{stream:?}");
        }
    }

    #[test]
    fn any_bytes_come_back_whole() {
        let mut state = 1_u32;
        for length in 0..500 {
            let noise = (0..length).map(|_| {
                state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                (state >> 24) as u8
            });
            let module = [HEAD, &[CODE, 0, 3, 100, 0], &Vec::from_iter(noise)].concat();
            assert_eq!(join(&split(&module)), Some(module));
        }
    }
}
