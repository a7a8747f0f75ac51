//! Filters and reorders several parallel arrays in place.
//!
//! Collecting the items into new arrays would be simpler, but every page of a new array costs a page
//! fault, and a soup's arena is swept many times a second.

/// A plan to keep some items of an array, in a new order.
pub(super) struct Reordering {
    /// For each index of the result in turn, the index to swap it with.
    swaps: Vec<usize>,
}

impl Reordering {
    /// The plan that turns an array of `len` items into the items at the distinct indices `kept`.
    pub fn new(kept: &[usize], len: usize) -> Self {
        // An item is known by its first index. These two lists follow the items through the swaps.
        let mut index_of_item = Vec::from_iter(0..len);
        let mut item_at_index = index_of_item.clone();
        let mut swaps = Vec::with_capacity(kept.len());
        for (index, &item) in kept.iter().enumerate() {
            let source = index_of_item[item];
            let displaced = item_at_index[index];
            item_at_index[source] = displaced;
            index_of_item[displaced] = source;
            swaps.push(source);
        }
        Self { swaps }
    }

    /// Reorders `items`, and leaves them room to double.
    pub fn apply<T>(&self, items: &mut Vec<T>) {
        for (index, &source) in self.swaps.iter().enumerate() {
            items.swap(index, source);
        }
        items.truncate(self.swaps.len());
        items.shrink_to(2 * items.len());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::subsequence;

    use super::*;
    use crate::testing::seeded_config;

    proptest! {
        #![proptest_config(seeded_config(100))]

        #[test]
        fn the_kept_items_end_in_their_order(kept in subsequence(Vec::from_iter(0..40), 0..=40).prop_shuffle()) {
            let mut items = Vec::from_iter(0..40);
            Reordering::new(&kept, items.len()).apply(&mut items);
            prop_assert_eq!(items, kept);
        }
    }
}
