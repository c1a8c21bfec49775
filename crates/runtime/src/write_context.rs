//! What a command writes with. It changes the store and its draft of the day books together.

use std::{sync::Arc, time::Instant};

use jiff::Timestamp;
use maitre_engine::{
    ConfirmationNumber, Day, DayBook, Entry, EntryId, Move, Reservation, Rid, Service, Solver,
    Venue,
};
use maitre_places::Point;
use maitre_store::{
    EVERY_VENUE, Stamp, Tx,
    tables::{alert_choices, audit, books, day_books, venues},
};

use crate::{
    actor::{Actor, Door},
    audit::AuditTarget,
    caller::Caller,
    draft::{BookVersion, Draft, Drafts, OpenBooks},
    error::{Error, Result},
    events::{EnquiryChange, Event},
    floor_changes::FloorChanges,
    maitre::Core,
    managed::{Managed, Subject},
    secret::Secret,
    venue_day::VenueDay,
    venue_ref::{VenueRef, check_own_book, no_venue, unless_deleted},
};

pub struct WriteContext<'a, 't> {
    pub core: &'a Core,
    pub tx: &'a mut Tx<'t>,
    pub actor: &'a Actor,
    /// The actor's caller.
    pub caller: &'a Caller,
    /// The time. It is read again after each lock, so that time never runs backwards in one book.
    pub now: Timestamp,
    pub audit: AuditTarget,
    /// Beside `audit.rid`, the venues in whose audit log this write belongs.
    pub(crate) other_audited_venues: Vec<Rid>,
    /// Set by a write that ends a credential, which this node must then stop trusting at once.
    pub revokes_access: bool,
    /// The work of earlier commands in the same transaction.
    batch: &'a OpenBooks,
    drafts: Drafts,
    pub(crate) floor_changes: FloorChanges,
    /// If this notes a question, the write is undone, and is run again once that is answered.
    pub solver: Solver<'a>,
}

impl<'a, 't> WriteContext<'a, 't> {
    pub(crate) fn new(
        core: &'a Core,
        tx: &'a mut Tx<'t>,
        actor: &'a Actor,
        batch: &'a OpenBooks,
    ) -> Self {
        WriteContext {
            core,
            tx,
            actor,
            caller: &actor.caller,
            now: core.clock.now(),
            audit: AuditTarget::default(),
            other_audited_venues: Vec::new(),
            revokes_access: false,
            batch,
            drafts: Drafts::new(),
            floor_changes: FloorChanges::default(),
            solver: Solver::unlimited(&core.searches.findings),
        }
    }

    pub(crate) fn into_drafts(self) -> Drafts {
        self.drafts
    }

    /// Passes an event to the audit log and to every subscriber.
    pub fn publish(&mut self, event: Event) -> Result<()> {
        audit_event(self, event)?;
        self.core.hooks.subscribers.iter().try_for_each(|subscriber| subscriber(self, event))
    }

    /// Locks the venue, and returns the version of its book.
    pub fn version(&mut self, rid: Rid) -> Result<BookVersion> {
        let draft = self.draft(rid)?;
        // A draft is the version after the stored one.
        Ok(BookVersion { committed: draft.stamp.version - 1, uncommitted_changes: draft.changes })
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
        self.core.cache.rid(name, |key| Ok(venues::rid_of(self.tx, key)?))
    }

    /// Locks a venue that the caller may use.
    pub fn lock_named_venue(&mut self, name: &VenueRef) -> Result<Arc<Venue>> {
        let rid = self.rid(name)?;
        let venue = self.lock_own_venue(rid);
        if self.core.cache.forget_stale_key(name, &venue) {
            return self.lock_named_venue(name);
        }
        venue.and_then(|venue| self.caller.check_covers(rid).map(|()| venue))
    }

    /// Locks a venue, and names it in the audit entry. Refuses a venue whose book is a provider's.
    pub fn lock_own_venue(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        let venue = unless_deleted(self.lock_any_venue(rid)?)?;
        self.audit.rid = Some(rid);
        check_own_book(&venue).map(|()| venue)
    }

    /// Locks any venue, even a provider's, with no check.
    pub fn lock_any_venue(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        Ok(self.draft(rid)?.venue.clone())
    }

    /// Like `lock_any_venue`, but gives None at once if another write has the lock. A write that
    /// holds one venue may take another only in this way, unless it locks them in order of rid.
    pub fn try_lock_venue(&mut self, rid: Rid) -> Result<Option<Arc<Venue>>> {
        let is_free = self.drafts.contains_key(&rid) || books::try_lock(self.tx, rid)?.is_some();
        is_free.then(|| self.lock_any_venue(rid)).transpose()
    }

    /// Reads a venue without locking it, for work that does not touch its book.
    pub fn read_venue(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        self.core.read_venue(self.tx, rid)
    }

    /// A record that the caller may manage, read under its venue's lock.
    pub fn managed<M: Managed>(
        &mut self,
        id: M,
        token: Option<&Secret>,
    ) -> Result<(Arc<Venue>, M::Record)> {
        let unlocked = id.find(self.tx, self.caller, self.now, token, &mut self.audit)?;
        let rid = M::ownership(&unlocked).rid;
        Ok((
            self.lock_own_venue(rid)?,
            id.find(self.tx, self.caller, self.now, token, &mut self.audit)?,
        ))
    }

    /// Like `managed`, for a reservation that may get other tables. The parties of its day that
    /// have no table are seated first.
    pub fn reservation_to_reseat(
        &mut self,
        number: ConfirmationNumber,
        token: Option<&Secret>,
    ) -> Result<(Arc<Venue>, Reservation)> {
        let (venue, found) = self.managed(number, token)?;
        if self.reseat_unassigned(venue.rid, found.sitting.day)? {
            self.managed(number, token)
        } else {
            Ok((venue, found))
        }
    }

    /// Stores a venue. If it is not new, it must be locked.
    pub fn put_venue(&mut self, mut venue: Venue, point: Option<Point>) -> Result<Arc<Venue>> {
        let stored = venues::put(self.tx, &venue, point)?;
        venue.alerts = alert_choices::of_venue(self.tx, venue.rid, stored)?;
        let venue = Arc::new(venue);
        let locked = self.drafts.get(&venue.rid).map(|draft| draft.stamp.version);
        let stamp = Stamp { version: locked.unwrap_or(stored.version), ..stored };
        self.drafts.insert(venue.rid, Draft::new(venue.clone(), stamp));
        Ok(venue)
    }

    /// Makes every node read the mail that a venue's staff have chosen again. Call this after
    /// changing it.
    pub fn reload_alerts(&mut self, rid: Rid) -> Result<()> {
        let version = self.draft(rid)?.stamp.version;
        books::raise_alerts_edition(self.tx, rid)?;
        let stamp = Stamp { version, ..books::get(self.tx, rid)?.ok_or_else(no_venue)?.stamp };
        let venue = venues::get_with_alerts(self.tx, rid, stamp)?.ok_or_else(no_venue)?;
        self.drafts.insert(rid, Draft::new(Arc::new(venue), stamp));
        Ok(())
    }

    /// A day's service, with the moves that opening it made already recorded.
    pub fn service(&mut self, rid: Rid, day: Day) -> Result<Service> {
        let (day_books, venue) = (self.day_books(rid, day)?, self.draft(rid)?.venue.clone());
        let service = Service::open(venue, day, day_books, self.now, &self.solver);
        self.record_moves(rid, day, service.reseating_moves())?;
        Ok(service)
    }

    pub fn record_moves(&mut self, rid: Rid, day: Day, moves: &[Move]) -> Result<()> {
        for change in moves {
            day_books::record_move(self.tx, change, self.now)?;
            self.day_book_mut(rid, day)?.apply(change);
        }
        Ok(())
    }

    /// Updates an entry of a day book, or with None removes it. Call this after every change to a
    /// stored reservation, hold or block.
    pub fn set_entry(
        &mut self,
        rid: Rid,
        day: Day,
        id: EntryId,
        entry: Option<Entry>,
    ) -> Result<()> {
        let (now, place, is_removed) = (self.now, VenueDay { rid, day }, entry.is_none());
        entry.iter().for_each(|entry| self.floor_changes.note_added(place, entry));
        let day_book = self.day_book_mut(rid, day)?;
        let (old, had_expired_holds) = (day_book.set(id, entry), day_book.prune(now));
        if is_removed {
            self.floor_changes.note_removed(place, old);
        }
        if had_expired_holds {
            self.floor_changes.note_freed(place);
        }
        Ok(())
    }

    /// Drops a day's expired holds from its day book. True if there were any: the waitlist has yet
    /// to be offered their tables.
    pub fn forget_expired_holds(&mut self, rid: Rid, day: Day) -> Result<bool> {
        let ([_, day_book, _], now) = (self.day_books(rid, day)?, self.now);
        Ok(day_book.has_expired_holds(now) && self.day_book_mut(rid, day)?.prune(now))
    }

    /// Locks the venue, and makes every node reload its day books. Call this when changing the
    /// store without `set_entry`.
    pub fn forget_day_books(&mut self, rid: Rid) -> Result<()> {
        let draft = self.draft(rid)?;
        // A version is skipped, so this draft follows none that any node has in memory.
        let stamp = Stamp { version: draft.stamp.version + 1, ..draft.stamp };
        *draft = Draft::new(draft.venue.clone(), stamp);
        Ok(())
    }

    /// Finds tables for the parties of a day that need them. True if anyone moved.
    pub fn reseat_unassigned(&mut self, rid: Rid, day: Day) -> Result<bool> {
        let may_need_reseating =
            self.day_books(rid, day)?.iter().any(|day_book| day_book.may_need_reseating(self.now));
        Ok(may_need_reseating && !self.service(rid, day)?.reseating_moves().is_empty())
    }

    /// Publishes an event for each day on which this write freed a table. This is a write's last
    /// step.
    pub(crate) fn publish_freed_tables(&mut self) -> Result<()> {
        let mut freed = self.floor_changes.take_freed().into_iter();
        freed.try_for_each(|VenueDay { rid, day }| self.publish(Event::TablesFreed { rid, day }))
    }

    fn draft(&mut self, rid: Rid) -> Result<&mut Draft> {
        if !self.drafts.contains_key(&rid) {
            let draft = match (self.batch.changed.get(&rid), self.batch.locked.get(&rid)) {
                (Some(draft), _) => Draft { changes: draft.changes + 1, ..draft.clone() },
                (None, Some(draft)) => draft.clone(),
                (None, None) => {
                    let book = books::lock(self.tx, rid)?.ok_or_else(no_venue)?;
                    self.now = self.core.clock.now();
                    let venue = self.core.cache.venue_at(self.tx, rid, book.stamp)?;
                    self.core.cache.put_read(venue.clone(), &book, Instant::now(), [].into_iter());
                    Draft::after(venue, book)
                }
            };
            self.drafts.insert(rid, draft);
        }
        self.drafts.get_mut(&rid).ok_or_else(no_venue)
    }

    /// The day books of a day and its neighbours. Memory is trusted only at the locked version.
    pub fn day_books(&mut self, rid: Rid, day: Day) -> Result<[Arc<DayBook>; 3]> {
        let (days, core) = ([-1, 0, 1].map(|n| day.plus(n)), self.core);
        let draft = self.draft(rid)?;
        let mut known = days.map(|day| draft.day_books.get(&day).cloned());
        if known.iter().any(Option::is_none)
            && let Some((cached_venue, cached)) = core.cache.day_books_around(rid, day)
            && draft.follows(cached_venue.stamp)
        {
            known
                .iter_mut()
                .zip(cached)
                .for_each(|(known, cached)| *known = known.take().or(cached));
        }
        let venue = draft.venue.clone();
        let day_books = match known {
            [Some(before), Some(own), Some(after)] => [before, own, after],
            _ => day_books::around(self.tx, &venue, day, self.now)?.map(Arc::new),
        };
        self.draft(rid)?.day_books.extend(days.into_iter().zip(day_books.clone()));
        Ok(day_books)
    }

    fn day_book_mut(&mut self, rid: Rid, day: Day) -> Result<&mut DayBook> {
        self.day_books(rid, day)?;
        let draft = self.draft(rid)?;
        draft.changed.insert(day);
        draft.changes += 1;
        draft
            .day_books
            .get_mut(&day)
            .map(Arc::make_mut)
            .ok_or_else(|| Error::internal("a day book is lost"))
    }
}

/// Follows an event in the audit log. During a call, a new record becomes the subject of the call's
/// entry. A change that a payment, a provider or the waitlist caused has no call, so it gets its own
/// entry.
fn audit_event(ctx: &mut WriteContext, event: Event) -> Result<()> {
    match event {
        Event::Reservation(event) => {
            let subject = Some(event.after.number.to_string());
            if matches!(event.actor.door, Door::Payment | Door::Provider | Door::Waitlist) {
                let target = AuditTarget { rid: Some(event.after.rid), subject };
                audit::insert(
                    ctx.tx,
                    &event.actor.audit_entry(event.operation(), ctx.now, target, "ok"),
                )?;
            } else if event.before.is_none() {
                ctx.audit.subject = subject;
            }
        }
        Event::Enquiry { enquiry, change: EnquiryChange::Made, .. } => {
            ctx.audit.subject = Some(Subject::Enquiry(enquiry.id).to_string());
        }
        _ => {}
    }
    Ok(())
}
