//! What a query reads: memory where it can, the store where it must.

use std::{
    any::Any,
    cell::{Cell, RefCell, RefMut},
    sync::Arc,
    time::Instant,
};

use jiff::Timestamp;
use maitre_engine::{
    ConfirmationNumber, Day, DayBook, EntryId, HoldId, Rid, Service, Solver, Unsolved, Venue,
};
use maitre_store::{
    Book, Tx,
    tables::{books, day_books, venues},
};

use crate::{
    audit::{AuditTarget, Audited},
    cache::CachedVenue,
    caller::Caller,
    error::{Error, Result, code::Code},
    hooks::BoxFuture,
    maitre::{Core, Maitre},
    managed::Managed,
    searches::reads::{QuerySearches, UnsolvedRun},
    secret::Secret,
    venue_day::VenueDay,
    venue_ref::{VenueRef, check_own_book, no_venue, unless_deleted},
};

/// What a query needs from other machines. A query never waits for one. It notes its questions
/// here, they are all fetched at once, and the query runs again with the answers.
pub trait Lookups: Any + Send {
    fn is_waiting(&self) -> bool;
    fn fetch(self: Box<Self>, maitre: &Maitre) -> BoxFuture<'_, Box<dyn Lookups>>;
}

pub struct Reader<'a> {
    pub core: &'a Core,
    pub caller: &'a Caller,
    pub now: Timestamp,
    pub audit: AuditTarget,
    /// When this run of the query began.
    began: Instant,
    /// At most one of each type.
    lookups: RefCell<Vec<Box<dyn Lookups>>>,
    /// Whether this thread may wait for the store.
    may_block: bool,
    /// The query asked for something slow on a thread that may not block.
    would_block: Cell<bool>,
    solver: Solver<'a>,
    searches: &'a QuerySearches,
    /// The service that the query is searching.
    searched: Cell<Option<Arc<Service>>>,
    /// A hold of the caller's own, which searches count as free.
    own_hold: Option<HoldId>,
}

/// What a query keeps from one run to the next.
pub(crate) struct Progress {
    pub lookups: Vec<Box<dyn Lookups>>,
    pub searches: QuerySearches,
}

impl Progress {
    pub(crate) fn new() -> Progress {
        Progress { lookups: Vec::new(), searches: QuerySearches::new() }
    }
}

/// What a query needs before it is run again.
pub(crate) enum Wants {
    BlockingThread,
    Searches(UnsolvedRun),
    Lookups(Box<dyn Lookups>),
}

pub(crate) struct Run<T> {
    /// It stands only if the query wants nothing more.
    pub answer: Audited<T>,
    pub wants: Option<Wants>,
    pub progress: Progress,
}

impl Reader<'_> {
    /// Runs a query once.
    pub(crate) fn run<T>(
        core: &Core,
        caller: &Caller,
        may_block: bool,
        Progress { lookups, searches }: Progress,
        query: &impl Fn(&mut Reader) -> Result<T>,
    ) -> Run<T> {
        let began = if may_block { Instant::now() } else { searches.began() };
        let mut reader = Reader {
            core,
            caller,
            now: core.clock.now(),
            audit: AuditTarget::default(),
            began,
            lookups: RefCell::new(lookups),
            may_block,
            would_block: Cell::new(false),
            solver: searches.solver(core, may_block),
            searches: &searches,
            searched: Cell::new(None),
            own_hold: None,
        };
        let result = query(&mut reader);
        let mut lookups = reader.lookups.into_inner();
        let wants = if reader.solver.has_questions() {
            let (questions, service) = (reader.solver.take_questions(), reader.searched.take());
            // A run that stopped half-way has noted only some of its look-ups.
            lookups.retain(|lookups| !lookups.is_waiting());
            Some(Wants::Searches(UnsolvedRun { questions, service, began }))
        } else if reader.would_block.get() {
            Some(Wants::BlockingThread)
        } else {
            let waiting = lookups.iter().position(|lookups| result.is_ok() && lookups.is_waiting());
            waiting.map(|n| Wants::Lookups(lookups.swap_remove(n)))
        };
        let answer = Audited { result, target: reader.audit };
        Run { answer, wants, progress: Progress { lookups, searches } }
    }

    /// If this notes a question, the query is run again once that is answered.
    pub fn solver(&self) -> &Solver<'_> {
        &self.solver
    }

    /// Call this before any work that is too slow for an async thread. On such a thread it fails,
    /// and the query is run again from the start on one that may block.
    pub fn require_blocking_thread(&self) -> Result<()> {
        if self.may_block {
            return Ok(());
        }
        self.would_block.set(true);
        Err(Error::new(Code::Internal, "The query would block."))
    }

    /// What this query wants from other machines, or on its second run, what it got.
    pub fn lookups<L: Lookups + Default>(&self) -> Result<RefMut<'_, L>> {
        self.require_blocking_thread()?;
        let mut all = self.lookups.borrow_mut();
        if !all.iter().any(|lookups| (&**lookups as &dyn Any).is::<L>()) {
            all.push(Box::new(L::default()));
        }
        let own = RefMut::filter_map(all, |all| {
            all.iter_mut().find_map(|lookups| (&mut **lookups as &mut dyn Any).downcast_mut())
        });
        own.map_err(|_| Error::internal("a query lost its look-ups"))
    }

    pub fn read<T, E: Into<Error>>(&self, work: impl FnOnce(&mut Tx) -> Result<T, E>) -> Result<T> {
        self.require_blocking_thread()?;
        self.core.store.read(|tx| work(tx).map_err(E::into))
    }

    /// Like `read`, for a read that may scan the whole book, as `is_wide` says. Only a few wide
    /// reads may run at once.
    pub fn scan<T, E: Into<Error>>(
        &self,
        is_wide: bool,
        work: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<T> {
        self.require_blocking_thread()?;
        let _turn = is_wide.then(|| self.core.scans.try_acquire()).transpose().map_err(|_| {
            let error =
                Error::new(Code::RateLimited, "Other searches of the whole book are running.");
            error.hint("Name a venue, or try again in a moment.").retry_after(1)
        })?;
        self.read(work)
    }

    pub fn venue(&mut self, name: &VenueRef) -> Result<Arc<Venue>> {
        let rid = self.core.cache.rid(name, |key| self.read(|tx| venues::rid_of(tx, key)))?;
        let venue = self.venue_by_rid(rid).and_then(unless_deleted);
        if self.core.cache.forget_stale_key(name, &venue) {
            self.core.cache.forget(rid);
            return self.venue(name);
        }
        venue.inspect(|_| self.audit.rid = Some(rid))
    }

    pub fn venue_by_rid(&self, rid: Rid) -> Result<Arc<Venue>> {
        Ok(self.fresh_venue(rid)?.venue)
    }

    pub fn version(&self, rid: Rid) -> Result<i64> {
        Ok(self.fresh_venue(rid)?.stamp.version)
    }

    /// A venue that the caller's key covers, and whose book is this server's.
    pub fn own_venue(&mut self, name: &VenueRef) -> Result<Arc<Venue>> {
        let venue = self.venue(name)?;
        self.caller.check_covers(venue.rid).and_then(|()| check_own_book(&venue)).map(|()| venue)
    }

    /// A record that the caller may manage.
    pub fn managed<M: Managed>(&mut self, id: M, token: Option<&Secret>) -> Result<M::Record> {
        self.require_blocking_thread()?;
        self.core.store.read(|tx| id.find(tx, self.caller, self.now, token, &mut self.audit))
    }

    /// A day's service to search, as if the reservation that is `moving` had no table in it.
    pub fn service_without(
        &self,
        rid: Rid,
        day: Day,
        moving: Option<ConfirmationNumber>,
    ) -> Result<Arc<Service>> {
        self.searched.set(None);
        let pinned = self.searches.pinned(VenueDay { rid, day });
        let service = pinned.map_or_else(|| self.service(rid, day), Ok)?;
        self.searched.set(Some(service.clone()));
        let own =
            moving.map(EntryId::Reservation).into_iter().chain(self.own_hold.map(EntryId::Hold));
        let absent: Vec<_> = own.filter(|&id| service.has(id)).collect();
        Ok(if absent.is_empty() { service } else { Arc::new(service.without(absent)) })
    }

    /// Makes later searches count a hold's table as free. A hold that is not found changes nothing.
    pub fn count_as_free(&mut self, hold_id: Option<&Secret>) -> Result<()> {
        let found = hold_id
            .map(|id| self.read(|tx| maitre_store::tables::holds::get(tx, &id.digest())))
            .transpose()?;
        self.own_hold = found.flatten().map(|hold| hold.id);
        Ok(())
    }

    pub fn service(&self, rid: Rid, day: Day) -> Result<Arc<Service>> {
        let cache = &self.core.cache;
        let known = cache.service(&self.fresh_venue(rid)?, day);
        if let Some(service) = known.filter(|service| service.is_current(self.now)) {
            return Ok(service);
        }
        let (cached, day_books) = match cache.day_books_around(rid, day) {
            Some((cached, [Some(before), Some(own), Some(after)])) => {
                (cached, [before, own, after])
            }
            _ => self.load(rid, day)?,
        };
        if day_books.iter().any(|day_book| day_book.may_need_reseating(self.now)) {
            self.require_blocking_thread()?;
        }
        let service =
            Arc::new(Service::open(cached.venue.clone(), day, day_books, self.now, &self.solver));
        if self.solver.has_questions() {
            return Err(Unsolved.into());
        }
        cache.put_service(&cached, day, service.clone());
        Ok(service)
    }

    fn fresh_venue(&self, rid: Rid) -> Result<CachedVenue> {
        if let Some(cached) = self.core.cache.venue(rid).filter(|it| it.is_fresh_at(self.began)) {
            return Ok(cached);
        }
        let began = Instant::now();
        let (venue, book) = self.read(|tx| self.venue_and_book(tx, rid))?;
        Ok(self.core.cache.put_read(venue, &book, began, std::iter::empty()))
    }

    fn load(&self, rid: Rid, day: Day) -> Result<(CachedVenue, [Arc<DayBook>; 3])> {
        let began = Instant::now();
        let (venue, book, day_books) = self.read(|tx| {
            let (venue, book) = self.venue_and_book(tx, rid)?;
            let day_books = day_books::around(tx, &venue, day, self.now)?;
            Ok::<_, Error>((venue, book, day_books.map(Arc::new)))
        })?;
        let by_day = (-1..).map(|n| day.plus(n)).zip(day_books.clone());
        Ok((self.core.cache.put_read(venue, &book, began, by_day), day_books))
    }

    fn venue_and_book(&self, tx: &mut Tx, rid: Rid) -> Result<(Arc<Venue>, Book)> {
        let book = books::get(tx, rid)?.ok_or_else(no_venue)?;
        Ok((self.core.cache.venue_at(tx, rid, book.stamp)?, book))
    }
}
