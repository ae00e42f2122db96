//! Splitting the frontier into parts that share no number, each in a good order to count it.

use std::ops::Deref;

use super::Notes;

/// A list of at most eight indices: a cell has no more neighbours than that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u32;
        self.len += 1;
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.deref().iter().map(|&item| item as usize)
    }
}

impl Deref for Few {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.items[..usize::from(self.len)]
    }
}

/// Unknown cells that touch the very same numbers. Only how many of them are mines matters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) cells: Few,
    /// Places in `Part::numbers`.
    pub(super) numbers: Few,
}

/// Numbers that are tied together by the unknown cells that they share.
#[derive(Clone, Debug, Default)]
pub(super) struct Part {
    pub(super) numbers: Vec<usize>,
    /// In an order that keeps few numbers half done at any time.
    pub(super) groups: Vec<Group>,
}

/// The parts that `numbers` form, if all other numbers are ignored.
pub(super) fn parts(notes: &Notes, numbers: &[usize]) -> Vec<Part> {
    let groups = groups(notes, numbers);
    let mut groups_of = vec![Few::default(); numbers.len()];
    for (index, group) in groups.iter().enumerate() {
        group.numbers.iter().for_each(|number| groups_of[number].push(index));
    }
    let mut groups_left: Vec<usize> = groups_of.iter().map(|groups| groups.len()).collect();
    let mut is_placed = vec![false; groups.len()];
    let mut place_in_part = vec![None; numbers.len()];
    let (mut parts, mut begun) = (Vec::new(), Vec::new());
    for start in 0..numbers.len() {
        let mut part = Part::default();
        let mut next = (groups_left[start] > 0).then_some(start);
        while let Some(current) = next {
            for index in groups_of[current].iter() {
                if std::mem::replace(&mut is_placed[index], true) {
                    continue;
                }
                let mut group = Group { numbers: Few::default(), ..groups[index] };
                for number in groups[index].numbers.iter() {
                    groups_left[number] -= 1;
                    group.numbers.push(*place_in_part[number].get_or_insert_with(|| {
                        begun.push(number);
                        part.numbers.push(numbers[number]);
                        part.numbers.len() - 1
                    }));
                }
                part.groups.push(group);
            }
            // Go on with the number that is nearest to being done.
            begun.retain(|&number| groups_left[number] > 0);
            next = begun.iter().copied().min_by_key(|&number| groups_left[number]);
        }
        parts.extend((!part.groups.is_empty()).then_some(part));
    }
    parts
}

/// The groups around `numbers`, which name those by their places in that list.
fn groups(notes: &Notes, numbers: &[usize]) -> Vec<Group> {
    let mut touches = Vec::with_capacity(4 * numbers.len());
    for (place, &number) in numbers.iter().enumerate() {
        touches.extend(notes.unknown_around(number).map(|cell| (cell as u64) << 32 | place as u64));
    }
    touches.sort_unstable();
    let mut groups: Vec<Group> = Vec::with_capacity(touches.len() / 2);
    // Equal groups have the same first number, so only those need comparing.
    let mut led_by = vec![Few::default(); numbers.len()];
    for touches in touches.chunk_by(|left, right| left >> 32 == right >> 32) {
        let mut around = Few::default();
        touches.iter().for_each(|&touch| around.push(touch as u32 as usize));
        let rivals = &mut led_by[around[0] as usize];
        let known = rivals.iter().find(|&index| groups[index].numbers == around);
        let index = known.unwrap_or_else(|| {
            rivals.push(groups.len());
            groups.push(Group { cells: Few::default(), numbers: around });
            groups.len() - 1
        });
        groups[index].cells.push((touches[0] >> 32) as usize);
    }
    groups
}
