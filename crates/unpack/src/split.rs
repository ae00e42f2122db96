//! From a module to its streams.

use crate::operands::Recoding;
use crate::walk::{self, Carrier, STREAMS, Stream, read_number, write_number};

/// The module's length, and then each stream after its own.
///
/// It is `None` for a module that would not come back whole: one with padded numbers in its code,
/// or with instructions newer than bulk memory.
pub fn split(module: &[u8]) -> Option<Vec<u8>> {
    let mut splitter = Splitter { rest: module, streams: [const { Vec::new() }; STREAMS] };
    walk::module(&mut splitter)?;
    let length = |bytes: &[u8]| (bytes.len() as u32).to_le_bytes().into_iter();
    let streams = splitter.streams.into_iter().flat_map(|stream| length(&stream).chain(stream));
    let split = Vec::from_iter(length(module).chain(streams));
    let mut joined = vec![0; module.len()];
    crate::join(&split, &mut joined)?;
    (joined == module).then_some(split)
}

/// Adds a number in LEB128, as WebAssembly has them.
pub fn push_number(bytes: &mut Vec<u8>, number: u32) {
    write_number(number, |byte| {
        bytes.push(byte);
        Some(())
    });
}

struct Splitter<'a> {
    rest: &'a [u8],
    streams: [Vec<u8>; STREAMS],
}

impl Splitter<'_> {
    fn take_number(&mut self) -> Option<u32> {
        read_number(|| self.rest.split_off_first().copied())
    }
}

impl Carrier for Splitter<'_> {
    fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    fn byte(&mut self, stream: Stream) -> Option<u8> {
        let byte = *self.rest.split_off_first()?;
        self.streams[stream as usize].push(byte);
        Some(byte)
    }

    fn recoded(&mut self, stream: Stream, recoding: &mut dyn Recoding) -> Option<()> {
        let code = recoding.encode(self.take_number()?);
        push_number(&mut self.streams[stream as usize], code);
        Some(())
    }

    fn next_opcode(&self) -> Option<u8> {
        self.rest.iter().copied().skip_while(|&byte| byte >= 0x80).nth(1)
    }

    fn function(&mut self, body: fn(&mut Self) -> Option<()>) -> Option<()> {
        self.take_number()?;
        body(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{join, joined_length};

    /// A module's head, and a section with one function that has these instructions.
    fn module(instructions: &[u8]) -> Vec<u8> {
        let with_length = |bytes: Vec<u8>| {
            let mut length = Vec::new();
            push_number(&mut length, bytes.len() as u32);
            [length, bytes].concat()
        };
        let function = with_length([&[0], instructions, &[0x0b]].concat());
        [b"\0asm\x01\0\0\0\x0a".to_vec(), with_length([vec![1], function].concat())].concat()
    }

    fn has_stream(split: &[u8], stream: &[u8]) -> bool {
        let stream = [&(stream.len() as u32).to_le_bytes(), stream].concat();
        split.windows(stream.len()).any(|part| part == stream)
    }

    #[test]
    fn operands_leave_their_opcodes() {
        // local.get 7, local.get 9, local.get 7, call 300
        let split = split(&module(&[0x20, 7, 0x20, 9, 0x20, 7, 0x10, 0xac, 2])).unwrap();
        for stream in [&[0x20, 0x20, 0x20, 0x10, 0x0b][..], &[7, 9, 1], &[0xac, 2]] {
            assert!(has_stream(&split, stream), "{stream:?}");
        }
    }

    #[test]
    fn even_steps_through_memory_look_alike() {
        let loads = [100, 108, 116, 124, 0].map(|offset| [0x29, 3, offset]);
        let split = split(&module(loads.as_flattened())).unwrap();
        assert!(has_stream(&split, &[117, 11, 11, 11, 0]));
    }

    #[test]
    fn any_operands_come_back_whole() {
        let (mut state, mut instructions) = (1_u32, Vec::new());
        for _ in 0..500 {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let opcodes: [&[u8]; 6] = [&[0x20], &[0x21], &[0x28, 2], &[0x36, 2], &[0x41], &[0x10]];
            instructions.extend(opcodes[(state >> 24) as usize % 6]);
            push_number(&mut instructions, (state >> 8) & ((1 << (state >> 28)) - 1));
            let module = module(&instructions);
            let (split, mut joined) = (split(&module).unwrap(), vec![0; module.len()]);
            assert_eq!(joined_length(&split), Some(module.len()));
            assert_eq!((join(&split, &mut joined), joined), (Some(()), module));
        }
    }

    #[test]
    fn what_would_change_is_refused() {
        assert_eq!(split(&module(&[0x20, 0x81, 0])), None);
        assert_eq!(split(&module(&[0x02, 0x40])), None);
    }

    #[test]
    fn streams_that_are_cut_short_do_not_join() {
        let module = module(&[0x20, 7, 0x41, 1, 0x6a]);
        let split = split(&module).unwrap();
        for length in 0..split.len() {
            assert_eq!(join(&split[..length], &mut vec![0; module.len()]), None);
        }
    }
}
