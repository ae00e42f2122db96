//! The bit stream of a share code.

pub(crate) fn bits_for(largest: u64) -> u32 {
    u64::BITS - largest.leading_zeros()
}

/// Writes bits, the highest first.
#[derive(Default)]
pub(crate) struct BitWriter {
    pub bytes: Vec<u8>,
    /// Whether it holds what version 1 of a code cannot.
    pub is_extended: bool,
    len: usize,
}

impl BitWriter {
    pub(crate) fn fixed(&mut self, value: u64, width: u32) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.len / 8 + 1, 0);
            self.bytes[self.len / 8] |= ((value >> bit & 1) as u8) << (7 - self.len % 8);
            self.len += 1;
        }
    }

    /// The Elias gamma code of `value + 1`, so small numbers are short.
    pub(crate) fn number(&mut self, value: u64) {
        let width = bits_for(value + 1);
        self.fixed(0, width - 1);
        self.fixed(value + 1, width);
    }

    pub(crate) fn optional(&mut self, value: Option<u32>) {
        self.fixed(value.is_some().into(), 1);
        value.into_iter().for_each(|value| self.number(value.into()));
    }
}

pub(crate) struct BitReader<'a> {
    bytes: &'a [u8],
    pub is_extended: bool,
    at: usize,
}

impl<'a> BitReader<'a> {
    pub(crate) fn new(bytes: &'a [u8], is_extended: bool) -> Self {
        Self { bytes, is_extended, at: 0 }
    }

    pub(crate) fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1;
        self.at += 1;
        Some(bit == 1)
    }

    pub(crate) fn fixed(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.flag()?)))
    }

    pub(crate) fn number(&mut self) -> Option<u32> {
        let zeros = (0..=32).find(|_| self.flag() == Some(true))?;
        u32::try_from((1 << zeros | self.fixed(zeros)?) - 1).ok()
    }

    pub(crate) fn optional(&mut self) -> Option<Option<u32>> {
        if self.flag()? { self.number().map(Some) } else { Some(None) }
    }
}
