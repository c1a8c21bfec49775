//! Makes bounded caches that take little memory while they are empty.

use std::hash::Hash;

use quick_cache::{OptionsBuilder, UnitWeighter, Weighter, sync::Cache};

/// The library's own choice grows with the machine's cores, and a sandbox has thousands of caches.
const SHARDS: usize = 16;

/// A cache of up to so many items.
pub fn cache_of<K: Eq + Hash, V: Clone>(items: usize) -> Cache<K, V> {
    weighed_cache(items, items as u64, UnitWeighter)
}

/// A cache of up to so much weight, which is expected to be about so many items.
pub(crate) fn weighed_cache<K: Eq + Hash, V: Clone, W: Weighter<K, V> + Clone>(
    items: usize,
    weight: u64,
    weighter: W,
) -> Cache<K, V, W> {
    let mut options = OptionsBuilder::new();
    options.shards(SHARDS).estimated_items_capacity(items).weight_capacity(weight);
    let options = options.build().expect("a cache's size is set");
    Cache::with_options(options, weighter, Default::default(), Default::default())
}
