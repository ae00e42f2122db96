//! What `download.js` calls. An instance unpacks one download, and never frees its memory.
#![allow(unsafe_code, reason = "the page calls in by name")]

use core::arch::wasm32;
use core::mem::MaybeUninit;
use core::{ptr, slice};

use crate::lzma::Decoder;

#[link(wasm_import_module = "lianlian")]
unsafe extern "C" {
    /// Writes at most `room` bytes that have arrived, and gives their number.
    fn read(place: *mut u8, room: usize) -> usize;
    fn finish(module: *const u8, length: usize);
}

/// How much one step unpacks. The page has much more than this at hand, until the end.
const STEP: usize = 1 << 14;

/// The unit in which memory grows.
const PAGE: usize = 1 << 16;

/// Unpacks some more, and at the end calls `finish`.
type Unpacker = &'static mut dyn FnMut() -> Option<()>;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    wasm32::unreachable()
}

#[unsafe(no_mangle)]
extern "C" fn begin() -> Option<&'static mut Unpacker> {
    let (arrived, mut unread) = (new_bytes(STEP)?, 0..0);
    let mut decoder = Decoder::new(move || {
        if unread.is_empty() {
            // SAFETY: the page writes no more than the room that it is told of.
            unread = 0..unsafe { read(arrived.as_mut_ptr(), arrived.len()) };
        }
        arrived.get(unread.next()?).copied()
    })?;
    let streams = new_bytes(decoder.length())?;
    let unpacker: Unpacker = keep(move || {
        if decoder.step(streams, STEP)? {
            let module = new_bytes(crate::joined_length(streams)?)?;
            crate::join(streams, module)?;
            // SAFETY: the page only reads.
            unsafe { finish(module.as_ptr(), module.len()) };
        }
        Some(())
    })?;
    keep(unpacker)
}

/// Gives whether all is well.
#[unsafe(no_mangle)]
extern "C" fn step(unpacker: Option<&mut Unpacker>) -> bool {
    unpacker.and_then(|unpacker| unpacker()).is_some()
}

fn new_bytes(length: usize) -> Option<&'static mut [u8]> {
    isize::try_from(length).ok()?;
    let page = wasm32::memory_grow::<0>(length.div_ceil(PAGE));
    let start = ptr::with_exposed_provenance_mut(page.checked_mul(PAGE)?);
    // SAFETY: the pages are new, so they are zeroed and nothing else points to them. A failure to
    // grow gives the largest number, which has overflowed above.
    Some(unsafe { slice::from_raw_parts_mut(start, length) })
}

/// Gives `value` a place that outlasts the call.
fn keep<T>(value: T) -> Option<&'static mut T> {
    let place = new_bytes(size_of::<T>())?.as_mut_ptr().cast::<MaybeUninit<T>>();
    // SAFETY: there is room, and a page's start suits any alignment.
    Some(unsafe { &mut *place }.write(value))
}
