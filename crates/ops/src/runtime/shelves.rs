//! The book in memory: bounded caches of venues, pages and services.
//!
//! A venue's pages are filed under a generation. This process's commits replace pages in place.
//! A version that it did not write starts a new generation, and the old pages age out.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use maitre_engine::{Day, Page, Rid, Service, Slug, Venue};
use maitre_store::Stamp;
use parking_lot::{Mutex, MutexGuard};
use quick_cache::{Weighter, sync::Cache};

use super::desk::Draft;

/// How long a change by another process can go unseen.
pub(super) const TRUSTED_FOR: Duration = Duration::from_millis(500);

const VENUES: usize = 20_000;
const PAGE_BYTES: u64 = 160 << 20;
const SERVICE_BYTES: u64 = 96 << 20;

/// What is known of one venue's book.
#[derive(Clone)]
pub(super) struct Head {
    pub venue: Arc<Venue>,
    pub stamp: Stamp,
    generation: u64,
    checked: Instant,
}

impl Head {
    pub fn is_fresh(&self) -> bool {
        self.checked.elapsed() < TRUSTED_FOR
    }
}

type Filing = (u64, Day);

pub(super) struct Shelves {
    pub rids: Cache<Slug, Rid>,
    heads: Cache<Rid, Head>,
    pages: Cache<Filing, Arc<Page>, Bytes>,
    services: Cache<Filing, Arc<Service>, Bytes>,
    generations: AtomicU64,
    /// Held while a venue's head and pages are read or replaced together.
    latches: [Mutex<()>; 64],
}

impl Shelves {
    pub fn new() -> Shelves {
        Shelves {
            rids: Cache::new(VENUES),
            heads: Cache::new(VENUES),
            pages: Cache::with_weighter(100_000, PAGE_BYTES, Bytes),
            services: Cache::with_weighter(30_000, SERVICE_BYTES, Bytes),
            generations: AtomicU64::new(0),
            latches: [const { Mutex::new(()) }; 64],
        }
    }

    pub fn bytes(&self) -> u64 {
        self.pages.weight() + self.services.weight()
    }

    pub fn head(&self, rid: Rid) -> Option<Head> {
        self.heads.get(&rid)
    }

    pub fn forget(&self, rid: Rid) {
        self.heads.remove(&rid);
    }

    pub fn service(&self, head: &Head, day: Day) -> Option<Arc<Service>> {
        self.services.get(&(head.generation, day))
    }

    /// Those pages of a day and its neighbours that are in memory, with the head they belong to.
    pub fn spread(&self, rid: Rid, day: Day) -> Option<(Head, [Option<Arc<Page>>; 3])> {
        let _latch = self.latch(rid);
        let head = self.head(rid)?;
        let pages = [-1, 0, 1].map(|n| self.pages.get(&(head.generation, day.plus(n))));
        Some((head, pages))
    }

    /// Files what a read that began at `began` found, unless a commit has overtaken it.
    pub fn observe(
        &self,
        venue: Arc<Venue>,
        stamp: Stamp,
        began: Instant,
        pages: impl Iterator<Item = (Day, Arc<Page>)>,
    ) -> Head {
        let _latch = self.latch(venue.rid);
        let known = self.head(venue.rid);
        let same = known.as_ref().filter(|known| known.stamp == stamp);
        let generation = same.map_or_else(|| self.new_generation(), |known| known.generation);
        let checked = same.map_or(began, |known| known.checked.max(began));
        let head = Head { venue, stamp, generation, checked };
        if !known.is_some_and(|known| known.stamp.version > stamp.version && known.checked >= began)
        {
            pages.for_each(|(day, page)| self.pages.insert((generation, day), page));
            self.heads.insert(head.venue.rid, head.clone());
        }
        head
    }

    pub fn keep_service(&self, head: &Head, day: Day, service: Arc<Service>) {
        let _latch = self.latch(head.venue.rid);
        if self.head(head.venue.rid).is_some_and(|known| known.stamp == head.stamp) {
            self.services.insert((head.generation, day), service);
        }
    }

    /// Files a commit, before anyone is told of it.
    pub fn publish(&self, draft: Draft) {
        let _latch = self.latch(draft.venue.rid);
        let generation = match self.head(draft.venue.rid) {
            Some(known) if draft.follows(known.stamp) => known.generation,
            Some(known) if known.stamp == draft.stamp => return,
            Some(known)
                if known.stamp.version > draft.stamp.version && known.checked >= draft.locked =>
            {
                return;
            }
            _ => self.new_generation(),
        };
        for day in draft.changed.iter().flat_map(|day| [-1, 0, 1].map(|n| day.plus(n))) {
            self.services.remove(&(generation, day));
        }
        for (day, page) in draft.pages {
            self.pages.insert((generation, day), page);
        }
        let head =
            Head { venue: draft.venue, stamp: draft.stamp, generation, checked: Instant::now() };
        self.heads.insert(head.venue.rid, head);
    }

    fn latch(&self, rid: Rid) -> MutexGuard<'_, ()> {
        self.latches[rid.0 as usize % self.latches.len()].lock()
    }

    fn new_generation(&self) -> u64 {
        self.generations.fetch_add(1, Ordering::Relaxed)
    }
}

/// Estimates of the memory that a cached thing takes.
#[derive(Clone)]
struct Bytes;

impl Weighter<Filing, Arc<Page>> for Bytes {
    fn weight(&self, _: &Filing, page: &Arc<Page>) -> u64 {
        (200 + size_of_val(page.entries())) as u64
    }
}

impl Weighter<Filing, Arc<Service>> for Bytes {
    fn weight(&self, _: &Filing, service: &Arc<Service>) -> u64 {
        (4000 + service.entry_count() * 300) as u64
    }
}
