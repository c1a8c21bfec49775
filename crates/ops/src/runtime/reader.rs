//! What a query reads: memory where it can, the store where it must.

use std::{ops::RangeInclusive, sync::Arc, time::Instant};

use jiff::Timestamp;
use maitre_engine::{
    Ask, ConfirmationNumber, Day, DayBook, EntryId, Minute, Offer, Rid, Search, Service, Venue,
};
use maitre_store::{Stamp, Tx};

use super::{AuditTarget, Core, cache::Head, managed::Managed};
use crate::{
    Caller, Code, Error, Result,
    error::Sequel,
    operations::{VenueRef, pass_of},
    relay::{RemoteQueries, check_own},
    secret::Secret,
};

/// Gives a day's verdicts within a period.
pub(crate) trait Offers: FnMut(Day, &RangeInclusive<Minute>) -> Result<Vec<Offer>> {}
impl<F: FnMut(Day, &RangeInclusive<Minute>) -> Result<Vec<Offer>>> Offers for F {}

pub(crate) struct Reader<'a> {
    pub core: &'a Core,
    pub caller: &'a Caller,
    pub now: Timestamp,
    pub audit: AuditTarget,
    pub abroad: RemoteQueries,
    /// Whether this thread may wait for the store, or spend long in the solver.
    may_block: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(core: &'a Core, caller: &'a Caller, may_block: bool) -> Reader<'a> {
        let (audit, abroad) = Default::default();
        Reader { core, caller, now: core.clock.now(), audit, abroad, may_block }
    }

    /// Comes before any work that is too slow for an async thread.
    pub fn require_blocking_thread(&self) -> Result<()> {
        self.may_block.then_some(()).ok_or_else(needs_patience)
    }

    pub fn read<T, E: Into<Error>>(&self, work: impl FnOnce(&mut Tx) -> Result<T, E>) -> Result<T> {
        self.require_blocking_thread()?;
        self.core.store.read(|tx| work(tx).map_err(E::into))
    }

    /// A read that no index narrows, if `is_wide`. Few of those may run at once.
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
        let rid = self.core.rid(name, |key| self.read(|tx| tx.rid_of(key)))?;
        let venue = self.venue_numbered(rid);
        if self.core.is_misfiled(name, &venue) {
            self.core.cache.forget(rid);
            return self.venue(name);
        }
        venue.inspect(|_| self.audit.rid = Some(rid))
    }

    pub fn venue_numbered(&self, rid: Rid) -> Result<Arc<Venue>> {
        Ok(self.head(rid)?.venue)
    }

    pub fn version(&self, rid: Rid) -> Result<i64> {
        Ok(self.head(rid)?.stamp.version)
    }

    /// A venue whose book the caller's key covers.
    pub fn own_venue(&mut self, name: &VenueRef) -> Result<Arc<Venue>> {
        let venue = self.venue(name)?;
        self.caller.check_covers(venue.rid).and_then(|()| check_own(&venue)).map(|()| venue)
    }

    pub fn managed<M: Managed>(&mut self, id: M, token: Option<&Secret>) -> Result<M::Record> {
        self.require_blocking_thread()?;
        self.core.store.read(|tx| id.find(tx, (self.caller, self.now), token, &mut self.audit))
    }

    /// A search for a party. A reservation that is `moving` does not count against it.
    pub fn search<'s>(
        &'s self,
        venue: &'s Venue,
        ask: &'s Ask,
        moving: Option<ConfirmationNumber>,
    ) -> Result<Search<'s, impl Offers>> {
        let is_member = self.caller.connection().is_ok() && !venue.file.memberships.is_empty();
        let pass =
            is_member.then(|| self.read(|tx| pass_of(tx, venue, self.caller.id()))).transpose()?;
        let offers = move |day, period: &RangeInclusive<Minute>| {
            let service = self.service_without(venue.rid, day, moving)?;
            if self.may_block {
                return Ok(service.offers(ask, period));
            }
            service.quick_offers(ask, period).ok_or_else(needs_patience)
        };
        Ok(Search { venue, now: self.now, ask, pass: pass.unwrap_or_default(), offers })
    }

    pub fn service_without(
        &self,
        rid: Rid,
        day: Day,
        moving: Option<ConfirmationNumber>,
    ) -> Result<Arc<Service>> {
        let service = self.service(rid, day)?;
        let absent = moving.map(EntryId::Reservation).filter(|&id| service.has(id));
        Ok(absent.map_or(service.clone(), |id| Arc::new(service.without(vec![id]))))
    }

    pub fn service(&self, rid: Rid, day: Day) -> Result<Arc<Service>> {
        let cache = &self.core.cache;
        let known = cache.service(&self.head(rid)?, day);
        if let Some(service) = known.filter(|service| service.is_current(self.now)) {
            return Ok(service);
        }
        let (head, day_books) = match cache.spread(rid, day) {
            Some((head, [Some(before), Some(own), Some(after)])) => (head, [before, own, after]),
            _ => self.load(rid, day)?,
        };
        if day_books.iter().any(|day_book| day_book.is_unsettled(self.now)) {
            self.require_blocking_thread()?;
        }
        let service = Arc::new(Service::open(head.venue.clone(), day, day_books, self.now));
        cache.keep_service(&head, day, service.clone());
        Ok(service)
    }

    fn head(&self, rid: Rid) -> Result<Head> {
        if let Some(head) = self.core.cache.head(rid).filter(Head::is_fresh) {
            return Ok(head);
        }
        let began = Instant::now();
        let (venue, stamp) = self.read(|tx| self.stamped(tx, rid))?;
        Ok(self.core.cache.observe(venue, stamp, began, std::iter::empty()))
    }

    fn load(&self, rid: Rid, day: Day) -> Result<(Head, [Arc<DayBook>; 3])> {
        let began = Instant::now();
        let (venue, stamp, day_books) = self.read(|tx| {
            let (venue, stamp) = self.stamped(tx, rid)?;
            let day_books = tx.day_books_around(&venue, day, self.now)?;
            Ok::<_, Error>((venue, stamp, day_books.map(Arc::new)))
        })?;
        let filed = (-1..).map(|n| day.plus(n)).zip(day_books.clone());
        Ok((self.core.cache.observe(venue, stamp, began, filed), day_books))
    }

    fn stamped(&self, tx: &mut Tx, rid: Rid) -> Result<(Arc<Venue>, Stamp)> {
        let stamp = tx.stamp(rid)?.ok_or_else(no_venue)?;
        Ok((self.core.venue_at(tx, rid, stamp)?, stamp))
    }
}

impl Core {
    /// A venue's key changes only when another book is restored. If it has, it is forgotten.
    pub(super) fn is_misfiled(&self, name: &VenueRef, found: &Result<Arc<Venue>>) -> bool {
        let VenueRef::Key(key) = name else { return false };
        let is_wrong = found
            .as_ref()
            .map_or_else(|error| error.code == Code::NotFound, |venue| venue.file.key != *key);
        is_wrong && self.cache.rids.remove(key).is_some()
    }

    pub(super) fn rid(
        &self,
        name: &VenueRef,
        look_up: impl FnOnce(&maitre_engine::Slug) -> Result<Option<Rid>>,
    ) -> Result<Rid> {
        let key = match name {
            VenueRef::Rid(rid) => return Ok(*rid),
            VenueRef::Key(key) => key,
        };
        if let Some(rid) = self.cache.rids.get(key) {
            return Ok(rid);
        }
        let found = look_up(key)?.inspect(|&rid| self.cache.rids.insert(key.clone(), rid));
        found.ok_or_else(no_venue)
    }

    /// The venue as it is at `stamp`.
    pub(super) fn venue_at(&self, tx: &mut Tx, rid: Rid, stamp: Stamp) -> Result<Arc<Venue>> {
        match self.cache.head(rid).filter(|head| head.stamp.edition == stamp.edition) {
            Some(head) => Ok(head.venue),
            None => tx.venue(rid)?.map(Arc::new).ok_or_else(no_venue),
        }
    }
}

pub(crate) fn no_venue() -> Error {
    Error::not_found("venue")
        .hint("Find the venue's id with search_venues, or GET /v2/restaurants.")
}

fn needs_patience() -> Error {
    Error::new(Code::Unavailable, "").then(Sequel::NeedsPatience)
}
