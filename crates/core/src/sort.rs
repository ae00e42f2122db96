//! Sorting that is compiled once. Each use of std's own adds a kilobyte to the page's download.
//!
//! It is slower, so the solvers' inner loops keep std's. The controller shares it, but it is no API.

use std::cmp::Ordering;

/// Both are stable.
pub trait Sort<T> {
    /// Sorts by comparing two items.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);
    /// Works out each key once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(place, source)| self.swap(place, source));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps(self.len(), &|one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(place, source)| self.swap(place, source));
    }
}

/// What to swap each place with, from the first to the last.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An earlier swap has sent it on.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sorts_as_std_does() {
        for count in 0..200_usize {
            let items = Vec::from_iter((0..count).map(|place| (place * place * count % 17, place)));
            let [mut expected, mut by_key, mut compared] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            compared.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!([&by_key, &compared], [&expected; 2]);
        }
    }
}
