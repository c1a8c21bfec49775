//! What a command writes on. It changes the store and its draft of the pages together.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use jiff::Timestamp;
use maitre_engine::{
    ConfirmationNumber, Day, DayBook, Entry, EntryId, Move, Reservation, Rid, Service, Venue,
};
use maitre_store::{EVERY_VENUE, Stamp, Tx};

use super::{AuditTarget, Core, managed::Managed, reader::no_venue};
use crate::{Caller, Door, Error, Result, operations::VenueRef, secret::Secret};

/// One venue's book, as it will be once the transaction commits.
#[derive(Clone)]
pub(super) struct Draft {
    pub venue: Arc<Venue>,
    pub stamp: Stamp,
    pub locked: Instant,
    pub day_books: BTreeMap<Day, Arc<DayBook>>,
    pub changed: BTreeSet<Day>,
}

pub(super) type Drafts = BTreeMap<Rid, Draft>;

impl Draft {
    fn new(venue: Arc<Venue>, stamp: Stamp) -> Draft {
        let (day_books, changed) = Default::default();
        Draft { venue, stamp, locked: Instant::now(), day_books, changed }
    }

    /// Whether pages from the time of `earlier` are right, but for those that this draft has.
    pub fn follows(&self, earlier: Stamp) -> bool {
        earlier == Stamp { version: self.stamp.version - 1, ..self.stamp }
    }
}

pub(crate) struct WriteContext<'a, 't> {
    pub core: &'a Core,
    pub tx: &'a mut Tx<'t>,
    pub caller: &'a Caller,
    pub door: Door,
    /// Read again after each lock, so that time never runs backwards in one book.
    pub now: Timestamp,
    pub audit: AuditTarget,
    /// Beside `about.rid`, the venues in whose audit log this write belongs.
    pub(super) other_audited_venues: Vec<Rid>,
    /// What this call has been charged from credit.
    pub billed: Option<maitre_engine::Money>,
    /// The work of earlier commands in the same transaction.
    batch: &'a Drafts,
    drafts: Drafts,
    freed: BTreeSet<(Rid, Day)>,
}

impl<'a, 't> WriteContext<'a, 't> {
    pub(super) fn new(
        core: &'a Core,
        tx: &'a mut Tx<'t>,
        caller: &'a Caller,
        batch: &'a Drafts,
    ) -> Self {
        let (audit, drafts, freed) = Default::default();
        WriteContext {
            billed: None,
            core,
            tx,
            caller,
            door: Door::CommandLine,
            now: core.clock.now(),
            audit,
            other_audited_venues: Vec::new(),
            batch,
            drafts,
            freed,
        }
    }

    pub(super) fn into_drafts(self) -> Drafts {
        self.drafts
    }

    /// Puts this write in the audit log of each of these venues. None is for every venue.
    pub fn audit_at(&mut self, venues: Option<&[Rid]>) {
        let mut venues = venues.unwrap_or(&[EVERY_VENUE]).iter().copied();
        (self.audit.rid, self.other_audited_venues) = (venues.next(), venues.collect());
    }

    pub fn secret(&self, prefix: &str) -> Secret {
        Secret::mint(prefix, &*self.core.entropy)
    }

    pub fn rid(&mut self, name: &VenueRef) -> Result<Rid> {
        self.core.rid(name, |key| Ok(self.tx.rid_of(key)?))
    }

    /// Locks a venue that the caller may use.
    pub fn venue(&mut self, name: &VenueRef) -> Result<Arc<Venue>> {
        let rid = self.rid(name)?;
        let venue = self.lock(rid);
        if self.core.is_misfiled(name, &venue) {
            return self.venue(name);
        }
        venue.and_then(|venue| self.caller.check_covers(rid).map(|()| venue))
    }

    /// Refuses a venue whose book is a provider's.
    pub fn lock(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        let venue = self.locked_venue(rid)?;
        self.audit.rid = Some(rid);
        crate::relay::check_own(&venue).map(|()| venue)
    }

    pub fn locked_venue(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        Ok(self.draft(rid)?.venue.clone())
    }

    /// For work that does not touch the book.
    pub fn venue_unlocked(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        let stamp = self.tx.stamp(rid)?.ok_or_else(no_venue)?;
        self.core.venue_at(self.tx, rid, stamp)
    }

    /// A record that the caller may manage, read under its venue's lock.
    pub fn managed<M: Managed>(
        &mut self,
        id: M,
        token: Option<&Secret>,
    ) -> Result<(Arc<Venue>, M::Record)> {
        let (rid, ..) =
            M::owner(&id.find(self.tx, (self.caller, self.now), token, &mut self.audit)?);
        Ok((self.lock(rid)?, id.find(self.tx, (self.caller, self.now), token, &mut self.audit)?))
    }

    /// A reservation that may get other tables, so its day is settled first.
    pub fn reservation(
        &mut self,
        number: ConfirmationNumber,
        token: Option<&Secret>,
    ) -> Result<(Arc<Venue>, Reservation)> {
        let (venue, found) = self.managed(number, token)?;
        if self.settle(venue.rid, found.sitting.day)? {
            self.managed(number, token)
        } else {
            Ok((venue, found))
        }
    }

    /// Stores a venue. If it is not new, it must be locked.
    pub fn put_venue(&mut self, venue: Venue) -> Result<Arc<Venue>> {
        let point = crate::concierge::position_of(&venue.file.address, venue.zone());
        let (stamp, venue) =
            (self.tx.put_venue(&venue, point)?.ok_or_else(no_venue)?, Arc::new(venue));
        self.drafts.insert(venue.rid, Draft::new(venue.clone(), stamp));
        Ok(venue)
    }

    /// A day's service, with the moves that opening it made already recorded.
    pub fn service(&mut self, rid: Rid, day: Day) -> Result<Service> {
        let (day_books, venue) = (self.day_books(rid, day)?, self.draft(rid)?.venue.clone());
        let service = Service::open(venue, day, day_books, self.now);
        self.record_moves(rid, day, service.settled())?;
        Ok(service)
    }

    pub fn record_moves(&mut self, rid: Rid, day: Day, moves: &[Move]) -> Result<()> {
        for change in moves {
            self.tx.record_move(change, self.now)?;
            self.day_book_mut(rid, day)?.apply(change);
        }
        Ok(())
    }

    /// Follows every change to a stored reservation, hold or block.
    pub fn set_entry(
        &mut self,
        rid: Rid,
        day: Day,
        id: EntryId,
        entry: Option<Entry>,
    ) -> Result<()> {
        let (now, frees) = (self.now, entry.is_none());
        let day_book = self.day_book_mut(rid, day)?;
        day_book.set(id, entry);
        if day_book.prune(now) || frees {
            self.freed.insert((rid, day));
        }
        Ok(())
    }

    /// True if a day had expired holds, whose tables the waitlist has not been offered yet.
    pub fn forget_expired_holds(&mut self, rid: Rid, day: Day) -> Result<bool> {
        let ([_, day_book, _], now) = (self.day_books(rid, day)?, self.now);
        Ok(day_book.has_expired_holds(now) && self.day_book_mut(rid, day)?.prune(now))
    }

    /// Follows changes to the store that no page was told of. It locks the venue.
    pub fn forget_day_books(&mut self, rid: Rid) -> Result<()> {
        let venue = self.draft(rid)?.venue.clone();
        // A version is skipped, so this draft follows none that any node has in memory.
        let stamp = self.tx.lock_book(rid)?.ok_or_else(no_venue)?;
        self.drafts.insert(rid, Draft::new(venue, stamp));
        Ok(())
    }

    /// Finds tables for the parties of a day that need them. True if anyone moved.
    pub fn settle(&mut self, rid: Rid, day: Day) -> Result<bool> {
        let is_unsettled =
            self.day_books(rid, day)?.iter().any(|day_book| day_book.is_unsettled(self.now));
        Ok(is_unsettled && !self.service(rid, day)?.settled().is_empty())
    }

    /// Gives the room that a command freed to parties with no table, and then to the waitlist.
    pub(super) fn reassign_freed_tables(&mut self) -> Result<()> {
        for (rid, day) in std::mem::take(&mut self.freed) {
            self.settle(rid, day)?;
            self.offer_to_waitlist(rid, day)?;
        }
        Ok(())
    }

    fn draft(&mut self, rid: Rid) -> Result<&mut Draft> {
        if !self.drafts.contains_key(&rid) {
            let draft = match self.batch.get(&rid) {
                Some(draft) => draft.clone(),
                None => {
                    let stamp = self.tx.lock_book(rid)?.ok_or_else(no_venue)?;
                    self.now = self.core.clock.now();
                    Draft::new(self.core.venue_at(self.tx, rid, stamp)?, stamp)
                }
            };
            self.drafts.insert(rid, draft);
        }
        self.drafts.get_mut(&rid).ok_or_else(no_venue)
    }

    /// The pages of a day and its neighbours. Memory is trusted only at the locked version.
    pub fn day_books(&mut self, rid: Rid, day: Day) -> Result<[Arc<DayBook>; 3]> {
        let (days, core) = ([-1, 0, 1].map(|n| day.plus(n)), self.core);
        let draft = self.draft(rid)?;
        let mut known = days.map(|day| draft.day_books.get(&day).cloned());
        if known.iter().any(Option::is_none)
            && let Some((head, cached)) = core.cache.spread(rid, day)
            && draft.follows(head.stamp)
        {
            known
                .iter_mut()
                .zip(cached)
                .for_each(|(known, cached)| *known = known.take().or(cached));
        }
        let venue = draft.venue.clone();
        let day_books = match known {
            [Some(before), Some(own), Some(after)] => [before, own, after],
            _ => self.tx.day_books_around(&venue, day, self.now)?.map(Arc::new),
        };
        self.draft(rid)?.day_books.extend(days.into_iter().zip(day_books.clone()));
        Ok(day_books)
    }

    fn day_book_mut(&mut self, rid: Rid, day: Day) -> Result<&mut DayBook> {
        self.day_books(rid, day)?;
        let draft = self.draft(rid)?;
        draft.changed.insert(day);
        draft
            .day_books
            .get_mut(&day)
            .map(Arc::make_mut)
            .ok_or_else(|| Error::internal("a page is lost"))
    }
}
