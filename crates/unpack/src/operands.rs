//! Forms of an operand that repeat more often than the operand itself.

/// Each way must see the same operands of a function, in the same order.
pub(crate) trait Recoding {
    #[cfg(not(target_arch = "wasm32"))]
    fn encode(&mut self, operand: u32) -> u32;
    fn decode(&mut self, code: u32) -> u32;
}

/// Names a local by how many others have been used since. Locals past these keep their numbers.
pub(crate) struct RecentLocals([u8; 256]);

impl RecentLocals {
    pub(crate) fn new() -> Self {
        Self(core::array::from_fn(|local| local as u8))
    }
}

impl Recoding for RecentLocals {
    #[cfg(not(target_arch = "wasm32"))]
    fn encode(&mut self, local: u32) -> u32 {
        let place = (0..).zip(self.0).find(|&(_, recent)| u32::from(recent) == local);
        let code = place.map_or(local, |(place, _)| place);
        self.decode(code);
        code
    }

    fn decode(&mut self, code: u32) -> u32 {
        let Some(&local) = self.0.get(code as usize) else { return code };
        let mut carried = local;
        for recent in &mut self.0[..=code as usize] {
            carried = core::mem::replace(recent, carried);
        }
        local.into()
    }
}

/// Names an offset by its step from the last, since code goes through a struct field by field.
///
/// Code 0 is offset 0. The next codes are steps of whole words, and the rest all other offsets.
pub(crate) struct Offsets(pub u32);

impl Offsets {
    /// The longest step, either way, in bytes.
    const REACH: u32 = 32;
    const STEPS: u32 = 2 * Self::REACH / 4 + 1;
}

impl Recoding for Offsets {
    #[cfg(not(target_arch = "wasm32"))]
    fn encode(&mut self, offset: u32) -> u32 {
        let step = offset.wrapping_sub(self.0).wrapping_add(Self::REACH);
        self.0 = offset;
        match offset {
            0 => 0,
            _ if step.is_multiple_of(4) && step / 4 < Self::STEPS => 1 + step / 4,
            _ => offset.wrapping_add(Self::STEPS),
        }
    }

    fn decode(&mut self, code: u32) -> u32 {
        self.0 = match code {
            0 => 0,
            1..=Self::STEPS => self.0.wrapping_add(4 * (code - 1)).wrapping_sub(Self::REACH),
            _ => code - Self::STEPS,
        };
        self.0
    }
}
