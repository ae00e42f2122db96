//! Decodes LZMA with fixed settings, into a buffer that has room for all of it.
//!
//! A general decoder is six times the size. The names are those of the format's specification.

/// How many bits of the byte before choose a literal's model: LZMA's `lc`. Its `lp` and `pb` are 0.
pub const LITERAL_CONTEXT: u32 = 1;

const STATES: usize = 12;

/// The first state that follows a match.
const AFTER_MATCH: usize = 7;

// Where each model begins among the chances.
const IS_MATCH: usize = 0;
const IS_REP: usize = IS_MATCH + STATES;
const IS_REP_0: usize = IS_REP + STATES;
const IS_REP_0_LONG: usize = IS_REP_0 + STATES;
const IS_REP_1: usize = IS_REP_0_LONG + STATES;
const IS_REP_2: usize = IS_REP_1 + STATES;
const SLOTS: usize = IS_REP_2 + STATES;
const NEAR_DISTANCES: usize = SLOTS + 4 * 64;
const ALIGN: usize = NEAR_DISTANCES + 128;
const MATCH_LENGTHS: usize = ALIGN + 16;
const REP_LENGTHS: usize = MATCH_LENGTHS + 512;
const LITERALS: usize = REP_LENGTHS + 512;
const CHANCES: usize = LITERALS + (0x300 << LITERAL_CONTEXT);

/// Chances are counted in so many bits.
const CHANCE_BITS: u32 = 11;

/// Decodes the bytes that `Input` gives, which is `None` at their end.
pub struct Decoder<Input> {
    input: Input,
    has_run_out: bool,
    range: u32,
    code: u32,
    chances: [u16; CHANCES],
    state: usize,
    /// The latest distances, each less one.
    reps: [u32; 4],
    length: usize,
    filled: usize,
}

impl<Input: FnMut() -> Option<u8>> Decoder<Input> {
    /// Reads the header of an `.lzma` file, which must have our settings and give the length.
    pub fn new(mut input: Input) -> Option<Self> {
        let mut header = [0; 18];
        for byte in &mut header {
            *byte = input()?;
        }
        let [settings, _, _, _, _, l0, l1, l2, l3, 0, 0, 0, 0, 0, code @ ..] = header else {
            return None;
        };
        (u32::from(settings) == LITERAL_CONTEXT).then_some(Self {
            input,
            has_run_out: false,
            range: u32::MAX,
            code: u32::from_be_bytes(code),
            chances: [1 << (CHANCE_BITS - 1); _],
            state: 0,
            reps: [0; _],
            length: u32::from_le_bytes([l0, l1, l2, l3]) as usize,
            filled: 0,
        })
    }

    /// How many bytes there are once decoded.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Decodes about `count` more bytes into `plain`, which is the same buffer at each call. Gives
    /// whether that was all, or `None` if the input is damaged or cut short.
    pub fn step(&mut self, plain: &mut [u8], count: usize) -> Option<bool> {
        let end = self.length.min(self.filled.saturating_add(count));
        while self.filled < end {
            if self.bit(IS_MATCH + self.state) == 0 {
                *plain.get_mut(self.filled)? = self.literal(plain);
                self.filled += 1;
            } else {
                let length = self.next_match();
                let source = self.filled.checked_sub(self.reps[0] as usize)?.checked_sub(1)?;
                // A match may overlap what it writes.
                for index in 0..length {
                    *plain.get_mut(self.filled + index)? = *plain.get(source + index)?;
                }
                self.filled += length;
            }
        }
        (!self.has_run_out).then_some(self.filled >= self.length)
    }

    fn literal(&mut self, plain: &[u8]) -> u8 {
        let back = |distance: u32| {
            let place = self.filled.wrapping_sub(distance as usize).wrapping_sub(1);
            plain.get(place).map_or(0, |&byte| usize::from(byte))
        };
        let (model, mut expected) =
            (LITERALS + 0x300 * (back(0) >> (8 - LITERAL_CONTEXT)), back(self.reps[0]));
        // After a match, the byte that would have come next guides each bit until one differs.
        let (mut symbol, mut guided) = (1, if self.state < AFTER_MATCH { 0 } else { 0x100 });
        while symbol < 0x100 {
            expected <<= 1;
            let bit = self.bit(model + guided + (expected & guided) + symbol);
            symbol = symbol << 1 | bit;
            guided &= !(expected ^ bit << 8);
        }
        self.state = self.state.saturating_sub(if self.state < 10 { 3 } else { 6 });
        symbol as u8
    }

    /// Gives the length of a match, and leaves its distance first among the latest.
    fn next_match(&mut self) -> usize {
        let (state, is_after_match) = (self.state, self.state >= AFTER_MATCH);
        if self.bit(IS_REP + state) == 0 {
            let length = self.match_length(MATCH_LENGTHS);
            let [first, second, third, _] = self.reps;
            self.reps = [self.distance(length), first, second, third];
            self.state = if is_after_match { 10 } else { 7 };
            return length;
        }
        if self.bit(IS_REP_0 + state) == 1 {
            let rep =
                if self.bit(IS_REP_1 + state) == 0 { 1 } else { 2 + self.bit(IS_REP_2 + state) };
            (0..rep).rev().for_each(|place| self.reps.swap(place, place + 1));
        } else if self.bit(IS_REP_0_LONG + state) == 0 {
            self.state = if is_after_match { 11 } else { 9 };
            return 1;
        }
        self.state = if is_after_match { 11 } else { 8 };
        self.match_length(REP_LENGTHS)
    }

    fn match_length(&mut self, model: usize) -> usize {
        if self.bit(model) == 0 {
            2 + self.tree(model + 8, 3)
        } else if self.bit(model + 1) == 0 {
            10 + self.tree(model + 16, 3)
        } else {
            18 + self.tree(model + 256, 8)
        }
    }

    fn distance(&mut self, length: usize) -> u32 {
        let slot = self.tree(SLOTS + 64 * (length - 2).min(3), 6) as u32;
        if slot < 4 {
            return slot;
        }
        let bits = slot / 2 - 1;
        let mut distance = (2 | slot & 1) << bits;
        if slot < 14 {
            return distance
                + self.reversed_tree(NEAR_DISTANCES + (distance - slot) as usize, bits);
        }
        for bit in (4..bits).rev() {
            self.range >>= 1;
            if self.code >= self.range {
                self.code -= self.range;
                distance |= 1 << bit;
            }
            self.refill();
        }
        distance | self.reversed_tree(ALIGN, 4)
    }

    fn tree(&mut self, model: usize, bits: u32) -> usize {
        (0..bits).fold(1, |node, _| node << 1 | self.bit(model + node)) - (1 << bits)
    }

    fn reversed_tree(&mut self, model: usize, bits: u32) -> u32 {
        (self.tree(model, bits) as u32).reverse_bits() >> (32 - bits)
    }

    #[inline(always)]
    fn bit(&mut self, place: usize) -> usize {
        let chance = &mut self.chances[place];
        let bound = (self.range >> CHANCE_BITS) * u32::from(*chance);
        let is_set = self.code >= bound;
        if is_set {
            (self.range, self.code) = (self.range - bound, self.code - bound);
            *chance -= *chance >> 5;
        } else {
            self.range = bound;
            *chance += ((1 << CHANCE_BITS) - *chance) >> 5;
        }
        self.refill();
        is_set.into()
    }

    #[inline(always)]
    fn refill(&mut self) {
        if self.range < 1 << 24 {
            (self.range, self.code) = (self.range << 8, self.code << 8 | self.next_byte());
        }
    }

    #[inline(never)]
    fn next_byte(&mut self) -> u32 {
        let byte = (self.input)();
        self.has_run_out |= byte.is_none();
        byte.unwrap_or(0).into()
    }
}
