//! Queues that exist only while they are in use.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;

/// A queue for each key, which lasts for as long as some call is in it.
pub(crate) struct Queues<K, Q>(Mutex<HashMap<K, Weak<Q>>>);

impl<K: Eq + Hash, Q: Default> Queues<K, Q> {
    pub(crate) fn new() -> Self {
        Queues(Mutex::default())
    }

    pub(crate) fn get(&self, key: &K) -> Option<Arc<Q>> {
        self.0.lock().get(key)?.upgrade()
    }

    pub(crate) fn join(&self, key: K) -> Arc<Q> {
        let mut queues = self.0.lock();
        queues.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            queues.retain(|_, queue| queue.strong_count() > 0);
            let queue = Arc::default();
            queues.insert(key, Arc::downgrade(&queue));
            queue
        })
    }
}
