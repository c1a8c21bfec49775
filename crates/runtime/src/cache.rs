//! The book in memory: bounded caches of venues, day books and services.
//!
//! A venue's day books are cached under a generation number. This process's commits replace day
//! books in place, and another node's remove those that they changed. If it is not known what
//! changed, a new generation starts, and the old day books age out.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use maitre_engine::{Day, DayBook, Rid, Service, Slug, Venue};
use maitre_store::{Book, Stamp};
use parking_lot::{Mutex, MutexGuard};
use quick_cache::{Weighter, sync::Cache};

use crate::{
    bounded_cache::{cache_of, weighed_cache},
    draft::Draft,
};

/// How long a change by another process can go unseen.
pub(crate) const TRUSTED_FOR: Duration = Duration::from_millis(500);
const VENUES: usize = 20_000;
const DAY_BOOK_BYTES: u64 = 160 << 20;
const SERVICE_BYTES: u64 = 96 << 20;

/// A cached venue, with the version of its book and the time when that version was last checked.
#[derive(Clone)]
pub(crate) struct CachedVenue {
    pub venue: Arc<Venue>,
    pub stamp: Stamp,
    generation: u64,
    checked: Instant,
}

impl CachedVenue {
    pub(crate) fn is_fresh_at(&self, now: Instant) -> bool {
        now.saturating_duration_since(self.checked) < TRUSTED_FOR
    }
}

type DayKey = (u64, Day);

pub(crate) struct BookCache {
    pub rids: Cache<Slug, Rid>,
    venues: Cache<Rid, CachedVenue>,
    day_books: Cache<DayKey, Arc<DayBook>, ByteWeigher>,
    services: Cache<DayKey, Arc<Service>, ByteWeigher>,
    generations: AtomicU64,
    /// Held while a venue and its day books are read or replaced together.
    latches: [Mutex<()>; 64],
}

impl BookCache {
    pub(crate) fn new() -> BookCache {
        BookCache {
            rids: cache_of(VENUES),
            venues: cache_of(VENUES),
            day_books: weighed_cache(100_000, DAY_BOOK_BYTES, ByteWeigher),
            services: weighed_cache(30_000, SERVICE_BYTES, ByteWeigher),
            generations: AtomicU64::new(0),
            latches: [const { Mutex::new(()) }; 64],
        }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.day_books.weight() + self.services.weight()
    }

    pub(crate) fn venue(&self, rid: Rid) -> Option<CachedVenue> {
        self.venues.get(&rid)
    }

    /// Drops every day book and service, as if they had aged out.
    pub(crate) fn forget_days(&self) {
        self.services.clear();
        self.day_books.clear();
    }

    pub(crate) fn forget(&self, rid: Rid) {
        self.venues.remove(&rid);
    }

    pub(crate) fn service(&self, cached: &CachedVenue, day: Day) -> Option<Arc<Service>> {
        self.services.get(&(cached.generation, day))
    }

    /// The cached day books of the day before, the day and the day after, with their venue.
    pub(crate) fn day_books_around(
        &self,
        rid: Rid,
        day: Day,
    ) -> Option<(CachedVenue, [Option<Arc<DayBook>>; 3])> {
        let _latch = self.latch(rid);
        let cached = self.venue(rid)?;
        let day_books = [-1, 0, 1].map(|n| self.day_books.get(&(cached.generation, day.plus(n))));
        Some((cached, day_books))
    }

    pub(crate) fn has_day_books_around(&self, rid: Rid, day: Day) -> bool {
        self.day_books_around(rid, day).is_some_and(|(_, found)| found.iter().all(Option::is_some))
    }

    /// Caches what a read that began at `began` found, unless a later commit is cached already.
    pub(crate) fn put_read(
        &self,
        venue: Arc<Venue>,
        book: &Book,
        began: Instant,
        day_books: impl Iterator<Item = (Day, Arc<DayBook>)>,
    ) -> CachedVenue {
        let _latch = self.latch(venue.rid);
        let (known, stamp) = (self.venue(venue.rid), book.stamp);
        let same = known.as_ref().filter(|known| known.stamp == stamp);
        let generation = same.map(|known| known.generation);
        let generation = generation.or_else(|| self.catch_up(known.as_ref()?, book));
        let generation = generation.unwrap_or_else(|| self.new_generation());
        let checked = same.map_or(began, |known| known.checked.max(began));
        let cached = CachedVenue { venue, stamp, generation, checked };
        if !known.is_some_and(|known| known.stamp.version > stamp.version && known.checked >= began)
        {
            day_books
                .for_each(|(day, day_book)| self.day_books.insert((generation, day), day_book));
            self.venues.insert(cached.venue.rid, cached.clone());
        }
        cached
    }

    /// Removes the days that have changed since `known` was cached, and gives its generation. None
    /// if those days are not known.
    fn catch_up(&self, known: &CachedVenue, book: &Book) -> Option<u64> {
        for day in book.days_changed_since(known.stamp)? {
            self.day_books.remove(&(known.generation, day));
            self.remove_services_around(known.generation, day);
        }
        Some(known.generation)
    }

    fn remove_services_around(&self, generation: u64, day: Day) {
        for n in [-1, 0, 1] {
            self.services.remove(&(generation, day.plus(n)));
        }
    }

    pub(crate) fn put_service(&self, cached: &CachedVenue, day: Day, service: Arc<Service>) {
        let _latch = self.latch(cached.venue.rid);
        if self.venue(cached.venue.rid).is_some_and(|known| known.stamp == cached.stamp) {
            self.services.insert((cached.generation, day), service);
        }
    }

    /// Caches a commit. This comes before the commit's callers are answered, so that they read
    /// their own writes.
    pub(crate) fn put_commit(&self, draft: Draft) {
        let _latch = self.latch(draft.venue.rid);
        let generation = match self.venue(draft.venue.rid) {
            Some(known) if draft.follows(known.stamp) => known.generation,
            // A read has cached this commit. Its time is renewed, so that no older read replaces it.
            Some(known) if known.stamp == draft.stamp => {
                let renewed = CachedVenue { checked: Instant::now(), ..known };
                return self.venues.insert(draft.venue.rid, renewed);
            }
            Some(known)
                if known.stamp.version > draft.stamp.version && known.checked >= draft.locked =>
            {
                return;
            }
            _ => self.new_generation(),
        };
        draft.changed.iter().for_each(|&day| self.remove_services_around(generation, day));
        for (day, day_book) in draft.day_books {
            self.day_books.insert((generation, day), day_book);
        }
        let cached = CachedVenue {
            venue: draft.venue,
            stamp: draft.stamp,
            generation,
            checked: Instant::now(),
        };
        self.venues.insert(cached.venue.rid, cached);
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
struct ByteWeigher;

impl Weighter<DayKey, Arc<DayBook>> for ByteWeigher {
    fn weight(&self, _: &DayKey, day_book: &Arc<DayBook>) -> u64 {
        (200 + size_of_val(day_book.entries())) as u64
    }
}

impl Weighter<DayKey, Arc<Service>> for ByteWeigher {
    fn weight(&self, _: &DayKey, service: &Arc<Service>) -> u64 {
        (4000 + service.entry_count() * 300) as u64
    }
}
