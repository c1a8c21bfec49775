//! The book in memory: bounded caches of venues, day books and services.
//!
//! A venue's day books are cached under a generation number. This process's commits replace day
//! books in place. A version that another process wrote starts a new generation, and the old day
//! books age out.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use maitre_engine::{Day, DayBook, Rid, Service, Slug, Venue};
use maitre_store::Stamp;
use parking_lot::{Mutex, MutexGuard};
use quick_cache::{Weighter, sync::Cache};

use crate::write_context::Draft;

/// How long a change by another process can go unseen.
pub(crate) const TRUSTED_FOR: Duration = Duration::from_millis(500);
const VENUES: usize = 20_000;
const DAY_BOOK_BYTES: u64 = 160 << 20;
const SERVICE_BYTES: u64 = 96 << 20;

/// A cached venue, with the version of its book and the time when that version was last checked.
#[derive(Clone)]
pub(crate) struct Head {
    pub venue: Arc<Venue>,
    pub stamp: Stamp,
    generation: u64,
    checked: Instant,
}

impl Head {
    pub(crate) fn is_fresh(&self) -> bool {
        self.checked.elapsed() < TRUSTED_FOR
    }
}

type Filing = (u64, Day);

pub(crate) struct BookCache {
    pub rids: Cache<Slug, Rid>,
    heads: Cache<Rid, Head>,
    day_books: Cache<Filing, Arc<DayBook>, Bytes>,
    services: Cache<Filing, Arc<Service>, Bytes>,
    generations: AtomicU64,
    /// Held while a venue's head and day books are read or replaced together.
    latches: [Mutex<()>; 64],
}

impl BookCache {
    pub(crate) fn new() -> BookCache {
        BookCache {
            rids: Cache::new(VENUES),
            heads: Cache::new(VENUES),
            day_books: Cache::with_weighter(100_000, DAY_BOOK_BYTES, Bytes),
            services: Cache::with_weighter(30_000, SERVICE_BYTES, Bytes),
            generations: AtomicU64::new(0),
            latches: [const { Mutex::new(()) }; 64],
        }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.day_books.weight() + self.services.weight()
    }

    pub(crate) fn head(&self, rid: Rid) -> Option<Head> {
        self.heads.get(&rid)
    }

    pub(crate) fn forget(&self, rid: Rid) {
        self.heads.remove(&rid);
    }

    pub(crate) fn service(&self, head: &Head, day: Day) -> Option<Arc<Service>> {
        self.services.get(&(head.generation, day))
    }

    /// The cached day books of the day before, the day and the day after, with their venue.
    pub(crate) fn spread(&self, rid: Rid, day: Day) -> Option<(Head, [Option<Arc<DayBook>>; 3])> {
        let _latch = self.latch(rid);
        let head = self.head(rid)?;
        let day_books = [-1, 0, 1].map(|n| self.day_books.get(&(head.generation, day.plus(n))));
        Some((head, day_books))
    }

    /// Caches what a read that began at `began` found, unless a later commit is cached already.
    pub(crate) fn observe(
        &self,
        venue: Arc<Venue>,
        stamp: Stamp,
        began: Instant,
        day_books: impl Iterator<Item = (Day, Arc<DayBook>)>,
    ) -> Head {
        let _latch = self.latch(venue.rid);
        let known = self.head(venue.rid);
        let same = known.as_ref().filter(|known| known.stamp == stamp);
        let generation = same.map_or_else(|| self.new_generation(), |known| known.generation);
        let checked = same.map_or(began, |known| known.checked.max(began));
        let head = Head { venue, stamp, generation, checked };
        if !known.is_some_and(|known| known.stamp.version > stamp.version && known.checked >= began)
        {
            day_books
                .for_each(|(day, day_book)| self.day_books.insert((generation, day), day_book));
            self.heads.insert(head.venue.rid, head.clone());
        }
        head
    }

    pub(crate) fn keep_service(&self, head: &Head, day: Day, service: Arc<Service>) {
        let _latch = self.latch(head.venue.rid);
        if self.head(head.venue.rid).is_some_and(|known| known.stamp == head.stamp) {
            self.services.insert((head.generation, day), service);
        }
    }

    /// Caches a commit. This comes before the commit's callers are answered, so that they read
    /// their own writes.
    pub(crate) fn publish(&self, draft: Draft) {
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
        for (day, day_book) in draft.day_books {
            self.day_books.insert((generation, day), day_book);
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

impl Weighter<Filing, Arc<DayBook>> for Bytes {
    fn weight(&self, _: &Filing, day_book: &Arc<DayBook>) -> u64 {
        (200 + size_of_val(day_book.entries())) as u64
    }
}

impl Weighter<Filing, Arc<Service>> for Bytes {
    fn weight(&self, _: &Filing, service: &Arc<Service>) -> u64 {
        (4000 + service.entry_count() * 300) as u64
    }
}
