//! Reading a binary file from front to back, where running out means that it was cut.

use super::{Damage, Error, Format};

pub(super) struct Cursor<'a> {
    format: Format,
    length: usize,
    pub(super) rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub(super) fn new(format: Format, bytes: &'a [u8]) -> Self {
        Self { format, length: bytes.len(), rest: bytes }
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.rest.split_off(..count).ok_or(self.cut())
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let (array, rest) = self.rest.split_first_chunk().ok_or(self.cut())?;
        self.rest = rest;
        Ok(*array)
    }

    pub(super) fn u8(&mut self) -> Result<u8, Error> {
        self.array().map(u8::from_be_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, Error> {
        self.array().map(u16::from_be_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i16, Error> {
        self.array().map(i16::from_be_bytes)
    }

    pub(super) fn u24(&mut self) -> Result<u32, Error> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    /// The bytes before the next `end`, which is passed too.
    pub(super) fn until(&mut self, end: u8) -> Result<&'a [u8], Error> {
        let length = self.rest.iter().position(|&byte| byte == end).ok_or(self.cut())?;
        Ok(&self.take(length + 1)?[..length])
    }

    pub(super) fn cut(&self) -> Error {
        self.format.damaged(Damage::Cut)
    }

    /// The error for an event of which `taken` bytes have been read.
    pub(super) fn bad_event(&self, taken: usize) -> Error {
        self.format.damaged(Damage::BadEvent { offset: self.length - self.rest.len() - taken })
    }
}
