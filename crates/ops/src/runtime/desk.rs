//! What a command writes on. It changes the store and its draft of the pages together.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use jiff::Timestamp;
use maitre_engine::{
    ConfirmationNumber, Day, Entry, EntryId, Move, Page, Reservation, Rid, Service, Venue,
};
use maitre_store::{Stamp, Tx};

use super::{About, Core, reader::no_venue};
use crate::{Caller, Error, Result, operations::VenueRef, secret::Secret};

/// One venue's book, as it will be once the transaction commits.
#[derive(Clone)]
pub(super) struct Draft {
    pub venue: Arc<Venue>,
    pub stamp: Stamp,
    pub locked: Instant,
    pub pages: BTreeMap<Day, Arc<Page>>,
    pub changed: BTreeSet<Day>,
}

pub(super) type Drafts = BTreeMap<Rid, Draft>;

impl Draft {
    fn new(venue: Arc<Venue>, stamp: Stamp) -> Draft {
        let (pages, changed) = Default::default();
        Draft { venue, stamp, locked: Instant::now(), pages, changed }
    }

    /// Whether pages from the time of `earlier` are right, but for those that this draft has.
    pub fn follows(&self, earlier: Stamp) -> bool {
        earlier == Stamp { version: self.stamp.version - 1, ..self.stamp }
    }
}

pub(crate) struct Desk<'a, 't> {
    pub core: &'a Core,
    pub tx: &'a mut Tx<'t>,
    pub caller: &'a Caller,
    /// Read again after each lock, so that time never runs backwards in one book.
    pub now: Timestamp,
    pub about: About,
    /// The work of earlier commands in the same transaction.
    batch: &'a Drafts,
    drafts: Drafts,
    touched: BTreeSet<(Rid, Day)>,
}

impl<'a, 't> Desk<'a, 't> {
    pub(super) fn new(
        core: &'a Core,
        tx: &'a mut Tx<'t>,
        caller: &'a Caller,
        batch: &'a Drafts,
    ) -> Self {
        let (about, drafts, touched) = Default::default();
        Desk { core, tx, caller, now: core.clock.now(), about, batch, drafts, touched }
    }

    pub(super) fn into_drafts(self) -> Drafts {
        self.drafts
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
        let venue = self.lock(rid)?;
        self.caller.check_covers(rid)?;
        Ok(venue)
    }

    pub fn lock(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        let venue = self.draft(rid)?.venue.clone();
        self.about.rid = Some(rid);
        Ok(venue)
    }

    /// A reservation that the caller may manage, read under its venue's lock.
    pub fn reservation(
        &mut self,
        number: ConfirmationNumber,
        token: Option<&Secret>,
    ) -> Result<(Arc<Venue>, Reservation)> {
        let found = self.tx.reservation(number)?;
        let Reservation { rid, sitting, .. } =
            self.about.managed(number, found, self.caller, token)?;
        let venue = self.lock(rid)?;
        self.settle(rid, sitting.day)?;
        let found = self.tx.reservation(number)?;
        Ok((venue, self.about.managed(number, found, self.caller, token)?))
    }

    /// Stores a venue. If it is not new, it must be locked.
    pub fn put_venue(&mut self, venue: Venue) -> Result<Arc<Venue>> {
        let (stamp, venue) = (self.tx.put_venue(&venue)?.ok_or_else(no_venue)?, Arc::new(venue));
        self.drafts.insert(venue.rid, Draft::new(venue.clone(), stamp));
        Ok(venue)
    }

    /// A day's service, with the moves that opening it made already recorded.
    pub fn service(&mut self, rid: Rid, day: Day) -> Result<Service> {
        let (pages, venue) = (self.pages(rid, day)?, self.draft(rid)?.venue.clone());
        let service = Service::open(venue, day, pages, self.now);
        self.record_moves(rid, day, service.settled())?;
        Ok(service)
    }

    pub fn record_moves(&mut self, rid: Rid, day: Day, moves: &[Move]) -> Result<()> {
        for change in moves {
            self.tx.record_move(change, self.now)?;
            self.page_mut(rid, day)?.apply(change);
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
        let now = self.now;
        let page = self.page_mut(rid, day)?;
        page.set(id, entry);
        page.prune(now);
        self.touched.insert((rid, day));
        Ok(())
    }

    /// Finds tables for the parties of a day that need them.
    pub fn settle(&mut self, rid: Rid, day: Day) -> Result<()> {
        if self.pages(rid, day)?.iter().any(|page| page.is_unsettled(self.now)) {
            self.service(rid, day)?;
        }
        Ok(())
    }

    /// Gives the room that a command freed to those who wait for it.
    pub(super) fn settle_changed(&mut self) -> Result<()> {
        std::mem::take(&mut self.touched)
            .into_iter()
            .try_for_each(|(rid, day)| self.settle(rid, day))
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
    fn pages(&mut self, rid: Rid, day: Day) -> Result<[Arc<Page>; 3]> {
        let (days, core) = ([-1, 0, 1].map(|n| day.plus(n)), self.core);
        let draft = self.draft(rid)?;
        let mut known = days.map(|day| draft.pages.get(&day).cloned());
        if known.iter().any(Option::is_none)
            && let Some((head, shelved)) = core.shelves.spread(rid, day)
            && draft.follows(head.stamp)
        {
            known
                .iter_mut()
                .zip(shelved)
                .for_each(|(known, shelved)| *known = known.take().or(shelved));
        }
        let venue = draft.venue.clone();
        let pages = match known {
            [Some(before), Some(own), Some(after)] => [before, own, after],
            _ => self.tx.pages_around(&venue, day, self.now)?.map(Arc::new),
        };
        self.draft(rid)?.pages.extend(days.into_iter().zip(pages.clone()));
        Ok(pages)
    }

    fn page_mut(&mut self, rid: Rid, day: Day) -> Result<&mut Page> {
        self.pages(rid, day)?;
        let draft = self.draft(rid)?;
        draft.changed.insert(day);
        draft
            .pages
            .get_mut(&day)
            .map(Arc::make_mut)
            .ok_or_else(|| Error::internal("a page is lost"))
    }
}
