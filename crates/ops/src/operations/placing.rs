//! The steps that every command which gives a party a table goes through.

use std::sync::Arc;

use jiff::SignedDuration;
use maitre_engine::*;

use super::pass_of;
use crate::{
    Code, Error, Result,
    error::Sequel,
    runtime::{Near, WriteContext},
    secret::Secret,
    views::ReservationView,
};

impl WriteContext<'_, '_> {
    /// A request by the caller, with the tables and the times that it may use.
    pub(crate) fn request<'r>(
        &mut self,
        venue: &Venue,
        at: LocalTime,
        ask: Ask,
    ) -> Result<Request<'r>> {
        let is_staff = self.caller.hosts(venue.rid);
        let pass = Pass { by_request: is_staff, ..pass_of(self.tx, venue, self.caller.id())? };
        Ok(Request {
            pass,
            ..Request::new(at, ask, if is_staff { Channel::Staff } else { Channel::Online })
        })
    }

    /// `maker` comes with the reservation that would move into the hold.
    pub(crate) fn put_hold(
        &mut self,
        venue: &Venue,
        Placement { sitting, kept, .. }: Placement,
        (made_by, replaces): (CallerId, Option<ConfirmationNumber>),
        minutes: i64,
    ) -> Result<(Hold, Secret)> {
        let (expires_at, secret) =
            (self.now + SignedDuration::from_mins(minutes), self.secret("hold_"));
        let mut hold = Hold {
            id: HoldId(0),
            rid: venue.rid,
            sitting,
            made_by,
            expires_at,
            replaces,
            kept,
            end: None,
        };
        hold.id = self.tx.insert_hold(&hold, &secret.digest())?;
        self.set_entry(
            venue.rid,
            hold.sitting.day,
            EntryId::Hold(hold.id),
            Entry::hold(venue, &hold),
        )?;
        Ok((hold, secret))
    }

    /// Decides a request, re-seats whom it must, and ends the holds that it makes pointless.
    pub(crate) fn place(&mut self, venue: &Venue, request: &Request) -> Result<Placement> {
        let day = request.day(venue);
        let is_newcomer = request.channel == Channel::Online && request.hold.is_none();
        let yields_to_waitlist = is_newcomer && self.forget_expired_holds(venue.rid, day)?;
        if yields_to_waitlist {
            self.offer_to_waitlist(venue.rid, day)?;
        }
        let placement = self.service(venue.rid, day)?.decide(request).map_err(|refusal| {
            let mut error = refused(refusal, venue, request);
            if let Some(Sequel::FindAlternatives(near)) = &mut error.sequel {
                near.undone_offers = yields_to_waitlist.then_some(day);
            }
            error
        })?;
        self.record_moves(venue.rid, day, &placement.moves)?;
        if let Some(hold) = request.hold {
            self.end_hold(hold, HoldEnd::Booked)?;
        }
        if let Some(reservation) = request.reservation {
            self.release_holds_for(reservation)?;
        }
        Ok(placement)
    }

    /// A hold, live or not, read under its venue's lock.
    pub(crate) fn hold(&mut self, id: &Secret) -> Result<(Arc<Venue>, Hold)> {
        let read = |ctx: &mut WriteContext| {
            ctx.tx.hold(&id.digest())?.ok_or_else(|| Error::not_found("hold").at("hold_id"))
        };
        let rid = read(self)?.rid;
        Ok((self.lock(rid)?, read(self)?))
    }

    pub(crate) fn live_hold(&mut self, id: &Secret) -> Result<(Arc<Venue>, Hold)> {
        let (venue, hold) = self.hold(id)?;
        let expired = |message| Error::new(Code::HoldExpired, message);
        match hold.end {
            None if hold.is_live(self.now) => Ok((venue, hold)),
            None => Err(expired("The hold has expired.")),
            Some(HoldEnd::Released) => Err(expired("The hold was released.")),
            Some(HoldEnd::Booked) => Err(expired("The hold has already become a booking.")
                .hint("If that booking was yours, it stands. Do not book again.")),
        }
    }

    pub(crate) fn end_hold(&mut self, hold: &Hold, end: HoldEnd) -> Result<()> {
        self.tx.end_hold(hold.id, end)?;
        self.set_entry(hold.rid, hold.sitting.day, EntryId::Hold(hold.id), None)
    }

    /// A hold for a move was planned around the reservation as it stood.
    pub(crate) fn release_holds_for(&mut self, reservation: &Reservation) -> Result<()> {
        let holds = self.tx.live_holds(reservation.rid, self.now)?;
        let mut stale = holds.iter().filter(|hold| hold.replaces == Some(reservation.number));
        stale.try_for_each(|hold| self.end_hold(hold, HoldEnd::Released))
    }

    /// Refuses a second booking by one caller for one person at one time: most likely a retry.
    pub(crate) fn check_no_duplicate(
        &mut self,
        venue: &Venue,
        request: &Request,
        (gpid, contact): (Gpid, &Contact),
        maker: &CallerId,
    ) -> Result<()> {
        let (day, start) = (request.day(venue), venue.zone().minute(request.at));
        let turn =
            request.ask.minutes.unwrap_or(venue.turn_near(day, request.at, request.ask.party));
        let twin = self.tx.reservations_around(gpid, day)?.into_iter().find(|other| {
            let minutes = other.sitting.minutes_in(venue.zone());
            (other.rid, &other.made_by) == (venue.rid, maker)
                && Some(other.number) != request.reservation.map(|r| r.number)
                && other.contact.is_same_person(contact)
                && (minutes.start < start + i64::from(turn) && start < minutes.end)
        });
        let Some(twin) = twin.filter(|_| !request.overrides) else { return Ok(()) };
        // Others may share the address of a caller with no key, so it is told no more than it must be.
        if self.caller.is_anonymous() {
            let hint = "Use the link in the guest's confirmation. Do not book again.";
            return Err(Error::new(
                Code::DuplicateBooking,
                "You have already booked this guest in.",
            )
            .hint(hint));
        }
        let message = format!("You have already booked this guest in at {}.", twin.sitting.at);
        let error = Error::new(Code::DuplicateBooking, message);
        Err(error.with(|details| details.confirmation_number = Some(twin.number)))
    }

    /// Stores a changed reservation under its next revision. No change is no revision.
    pub(crate) fn save(
        &mut self,
        venue: &Venue,
        before: &Reservation,
        mut after: Reservation,
        tells_guest: bool,
    ) -> Result<ReservationView> {
        if after != *before {
            (after.revision, after.updated_at) = (before.revision + 1, self.now);
            if after.contact != before.contact {
                self.follow_contact(venue, before, &mut after)?;
            }
            let is_refunded = after.prepaid() < before.prepaid();
            if is_refunded
                || (after.state.has_table(), after.fee) != (before.state.has_table(), before.fee)
            {
                self.reconcile(venue, &mut after)?;
            }
            self.tx.update_reservation(&after)?;
            if after.contact != before.contact && after.fee.is_some() {
                self.resend_fee_link(after.number)?;
            }
            self.set_entry(
                venue.rid,
                before.sitting.day,
                EntryId::Reservation(after.number),
                None,
            )?;
            self.enter(venue, &after)?;
            self.announce(venue, Some(before), &after, tells_guest)?;
        }
        let is_watched = self.caller.hosts(venue.rid) && after.state.has_table();
        let service = is_watched.then(|| self.service(venue.rid, after.sitting.day)).transpose()?;
        let alert = service.and_then(|service| service.alert(after.number));
        Ok(ReservationView::new(after, venue, self.caller, self.now).with_alert(alert))
    }

    /// Puts a stored reservation on its page.
    pub(crate) fn enter(&mut self, venue: &Venue, r: &Reservation) -> Result<()> {
        let entry = Entry::reservation(venue, r.number, r.state, r.seated_at, &r.sitting);
        self.set_entry(venue.rid, r.sitting.day, EntryId::Reservation(r.number), entry)
    }
}

/// The time and size of a request that has a hold. Any that it repeats must agree.
pub(crate) fn held(
    hold: &Hold,
    at: Option<LocalTime>,
    party: Option<PartySize>,
) -> Result<(LocalTime, PartySize)> {
    let Sitting { at: held_at, party: held_party, .. } = hold.sitting;
    if at.is_some_and(|at| at != held_at) {
        return Err(Error::invalid("date_time", format!("must be the hold's, {held_at}")));
    }
    if party.is_some_and(|party| party != held_party) {
        return Err(Error::invalid("party_size", format!("must be the hold's, {held_party}")));
    }
    Ok((held_at, held_party))
}

pub(crate) fn unavailable(reason: Reason, what: String) -> Error {
    let error = Error::new(Code::SlotUnavailable, format!("{what} {}", reason.explain()));
    error.with(|details| details.reason = Some(reason.code()))
}

pub(crate) fn refused(refusal: Refusal, venue: &Venue, request: &Request) -> Error {
    let Request { at, ref ask, reservation, .. } = *request;
    match refusal {
        Refusal::Invalid(invalid) => invalid.into(),
        Refusal::CardRequired => {
            let message = format!("This booking for {} needs a card.", ask.party);
            Error::new(Code::CardRequired, message)
        }
        Refusal::Unavailable(reason) => {
            let near = Near {
                rid: venue.rid,
                at,
                ask: ask.clone(),
                moving: reservation.map(|r| r.number),
                undone_offers: None,
            };
            let error = unavailable(reason, format!("No table for {} at {at}.", ask.party));
            error.then(Sequel::FindAlternatives(near))
        }
    }
}
