//! Keeps only the latest worlds open. A closed one has no database connection and no cached days,
//! which are most of a world's memory.

use std::{
    collections::VecDeque,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;

use crate::world::World;

const MOST_OPEN: usize = 32;

/// The worlds that were used last, oldest first.
#[derive(Default)]
pub(super) struct OpenWorlds(Mutex<VecDeque<Weak<World>>>);

impl OpenWorlds {
    /// Notes that a world is in use, and closes any world whose place it takes.
    pub(super) fn note_use(&self, world: &Arc<World>) {
        let (mut open, world) = (self.0.lock(), Arc::downgrade(world));
        open.retain(|other| other.strong_count() > 0 && !other.ptr_eq(&world));
        open.push_back(world);
        if open.len() > MOST_OPEN
            && let Some(oldest) = open.pop_front().and_then(|oldest| oldest.upgrade())
        {
            // After a failure the store stays open, and nothing is lost.
            tokio::task::spawn_blocking(move || drop(oldest.maitre.release_memory()));
        }
    }
}
