//! What becomes of enquiries: offers to those who wait, bookings, and endings.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use maitre_engine::*;
use maitre_store::{EnquiryFilter, Tx};

use super::{enquiries::not_now, party::NewBooking};
use crate::{
    Error, Result,
    caller::diner_named,
    limits::OPEN_ENQUIRIES_ON_A_DAY,
    notices::{Event, Kind, Notice},
    runtime::{Subject, WriteContext},
    views::ReservationView,
};

pub(crate) fn open_enquiries(tx: &mut Tx, rid: Rid, day: Day) -> Result<Vec<Enquiry>> {
    let filter = EnquiryFilter { day: Some(day), only_open: true, ..Default::default() };
    Ok(tx.enquiries(rid, &filter, 2 * OPEN_ENQUIRIES_ON_A_DAY)?)
}

/// The memberships of the diner who made something, if a diner did.
pub(crate) fn pass_of(tx: &mut Tx, venue: &Venue, maker: &CallerId) -> Result<Pass> {
    let diner = diner_named(maker).filter(|_| !venue.file.memberships.is_empty());
    let diner = diner.map(|id| tx.diner(id)).transpose()?.flatten();
    let all = diner.map(|diner| tx.memberships(&diner.email)).transpose()?.unwrap_or_default();
    let memberships =
        all.into_iter().filter(|(rid, _)| *rid == venue.rid).map(|(_, id)| id).collect();
    Ok(Pass { memberships, by_request: false })
}

/// The free time nearest to the one that a waiting party wants.
pub(crate) fn best_time(
    venue: &Venue,
    service: &Service,
    e: &Enquiry,
    pass: Pass,
    now: Timestamp,
) -> Option<LocalTime> {
    let is_waiting = (e.kind, e.state) == (EnquiryKind::Waitlist, EnquiryState::Waiting);
    let (ask, zone) = (Some(e.ask()).filter(|_| is_waiting)?, venue.zone());
    let offers = |day, period: &RangeInclusive<Minute>| {
        Ok::<_, Error>(if day == e.day { service.offers(&ask, period) } else { Vec::new() })
    };
    let times = Search { venue, now, ask: &ask, pass, offers }.times(e.period(zone)).ok()?.ok()?;
    times.into_iter().min_by_key(|&time| (zone.minute(time) - zone.minute(e.at)).abs())
}

impl WriteContext<'_, '_> {
    /// Ends what has lapsed, and holds each free table for the first party that it fits.
    pub(crate) fn offer_to_waitlist(&mut self, rid: Rid, day: Day) -> Result<()> {
        let (venue, mut service) = (self.locked_venue(rid)?, None);
        // Or else placing the first offer would find them, and work the list from within.
        self.forget_expired_holds(rid, day)?;
        for mut enquiry in open_enquiries(self.tx, rid, day)? {
            if enquiry.state_at(venue.zone(), self.now) == EnquiryState::Expired {
                enquiry.state = EnquiryState::Expired;
                self.save_enquiry(&venue, &enquiry)?;
                continue;
            }
            let current = service.take().map_or_else(|| self.service(rid, day), Ok)?;
            let pass = pass_of(self.tx, &venue, &enquiry.made_by)?;
            match best_time(&venue, &current, &enquiry, pass.clone(), self.now) {
                Some(at) => self.offer(&venue, enquiry, at, pass)?,
                None => service = Some(current),
            }
        }
        Ok(())
    }

    fn offer(
        &mut self,
        venue: &Venue,
        mut enquiry: Enquiry,
        at: LocalTime,
        pass: Pass,
    ) -> Result<()> {
        let request =
            Request { pass, only_holds: true, ..Request::new(at, enquiry.ask(), Channel::Online) };
        let placement = self.place(venue, &request)?;
        let minutes = venue.file.booking.offer_minutes.into();
        let (hold, secret) =
            self.put_hold(venue, placement, (CallerId::stored("waitlist"), None), minutes)?;
        enquiry.state = EnquiryState::Offered;
        enquiry.offer = Some(TableOffer { at, expires_at: hold.expires_at, hold: secret.digest() });
        self.save_enquiry(venue, &enquiry)?;
        let notice = Notice::of_enquiry(Kind::Offered, &enquiry);
        if self.core.can_write_to(&enquiry.contact) {
            return self.tell_guest(&enquiry.contact, &notice, self.now);
        }
        self.mail_venue(venue, (&enquiry.contact, &enquiry.extras), notice)
    }

    /// Keeps an offer open for as long as its table waits for a card.
    pub(crate) fn extend_offer(&mut self, id: EnquiryId, until: Timestamp) -> Result<()> {
        let Some(mut enquiry) = self.tx.enquiry(id)? else { return Ok(()) };
        enquiry.offer.iter_mut().for_each(|offer| offer.expires_at = until);
        Ok(self.tx.update_enquiry(&enquiry)?)
    }

    pub(super) fn offered_hold(&mut self, enquiry: &Enquiry) -> Result<Option<Hold>> {
        let hold = enquiry.offer.map(|offer| self.tx.hold(&offer.hold)).transpose()?.flatten();
        Ok(hold.filter(|hold| hold.is_live(self.now)))
    }

    /// The booking belongs to whoever enquired, and opens with the same tokens.
    pub(super) fn book_enquiry(
        &mut self,
        venue: &Venue,
        enquiry: Enquiry,
        request: &Request,
    ) -> Result<ReservationView> {
        let Enquiry { contact, mut extras, made_by, manage_digest, .. } = enquiry.clone();
        extras.upgrades = venue.in_own_currency(&extras.upgrades);
        let new = NewBooking {
            state: if request.seated_at.is_some() { State::Seated } else { State::Confirmed },
            source: Some(Line::stored(if enquiry.kind == EnquiryKind::Request {
                "Request"
            } else {
                "Waitlist"
            })),
            enquiry: Some(enquiry.id),
            ..NewBooking::new(contact, extras, made_by, manage_digest)
        };
        let reservation = self.book(venue, request, new)?;
        let view = ReservationView::new(reservation, venue, self.caller, self.now);
        Ok(view.with_warnings(self.core, venue))
    }

    pub(super) fn mark_booked(
        &mut self,
        venue: &Venue,
        id: EnquiryId,
        number: ConfirmationNumber,
    ) -> Result<()> {
        let Some(mut enquiry) = self.tx.enquiry(id)? else { return Ok(()) };
        self.tx.copy_links(
            &Subject::Enquiry(id).to_string(),
            &Subject::Reservation(number).to_string(),
        )?;
        (enquiry.state, enquiry.number) = (EnquiryState::Booked, Some(number));
        self.save_enquiry(venue, &enquiry)
    }

    pub(super) fn close_enquiry(
        &mut self,
        venue: &Venue,
        mut enquiry: Enquiry,
        state: EnquiryState,
    ) -> Result<Enquiry> {
        match enquiry.state_at(venue.zone(), self.now) {
            current if current.is_open() => enquiry.state = state,
            current => return Err(not_now(current, "It has already ended")),
        }
        if let Some(hold) = self.offered_hold(&enquiry)? {
            self.end_hold(&hold, HoldEnd::Released)?;
        }
        self.save_enquiry(venue, &enquiry).map(|()| enquiry)
    }

    fn save_enquiry(&mut self, venue: &Venue, enquiry: &Enquiry) -> Result<()> {
        self.tx.update_enquiry(enquiry)?;
        self.emit_enquiry(venue, Event::EnquiryUpdated, enquiry)
    }
}
