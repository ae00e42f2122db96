//! What `download.js` calls.
#![allow(unsafe_code, reason = "the page calls in by name")]

use lzma_rust2::{LzmaReader, Read};

#[link(wasm_import_module = "lianlian")]
unsafe extern "C" {
    /// Writes at most `room` bytes that have arrived, and gives their number.
    fn read(place: *mut u8, room: usize) -> usize;
    fn finish(module: *const u8, length: usize);
}

/// How much one step unpacks. The page has much more than this at hand, until the end.
const STEP: usize = 1 << 14;

struct Download;

impl Read for Download {
    fn read(&mut self, buffer: &mut [u8]) -> lzma_rust2::Result<usize> {
        // SAFETY: the page writes no more than the room that it is told of.
        Ok(unsafe { read(buffer.as_mut_ptr(), buffer.len().min(STEP)) })
    }
}

struct Unpacker {
    reader: LzmaReader<Download>,
    streams: Vec<u8>,
}

#[unsafe(no_mangle)]
extern "C" fn begin() -> Option<Box<Unpacker>> {
    let reader = LzmaReader::new_mem_limit(Download, u32::MAX, None).ok()?;
    Some(Box::new(Unpacker { reader, streams: Vec::new() }))
}

/// Unpacks some more, and at the end calls `finish`. Gives whether all is well.
#[unsafe(no_mangle)]
extern "C" fn step(unpacker: Option<&mut Unpacker>) -> bool {
    let (Some(Unpacker { reader, streams }), mut part) = (unpacker, [0; STEP]) else {
        return false;
    };
    let Ok(length) = reader.read(&mut part) else { return false };
    streams.extend(&part[..length]);
    if length == 0 {
        let Some(module) = crate::streams::join(streams) else { return false };
        // SAFETY: the page only reads.
        unsafe { finish(module.as_ptr(), module.len()) };
    }
    true
}
