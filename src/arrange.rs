//! Stable sorting that adds next to nothing to the download.
//!
//! The standard sorts are compiled afresh for each call, at about 2 kB compressed apiece. These
//! all share one, which sorts positions. `clippy.toml` keeps the others out.

use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &|a, b| compare(&self[a], &self[b]));
        make(&swaps, self);
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            make(&swaps_that_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b])), self);
        }
    }
}

fn make<T>(swaps: &[usize], items: &mut [T]) {
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
#[expect(clippy::disallowed_methods, reason = "this is the one copy")]
fn swaps_that_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item from an earlier place has been swapped away by now, so follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}
