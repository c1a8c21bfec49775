//! Making a booking.

use std::sync::Arc;

use maitre_engine::{
    BookingToConfirm, CallerId, Channel, Contact, Enquiry, EnquiryId, EnquiryKind, Gpid, Line,
    Placement, Request, Reservation, Venue, Wishes,
};
use maitre_runtime::{
    Actor, Audience, Code, Door, Error, Event, Outcome, ReservationEvent, Result, WriteContext,
};
use maitre_store::tables::{guests, reservations};

use crate::service::{
    change_set::{ChangeSet, Record},
    commit::decide_and_commit,
    enquiries::mark_booked,
    new_booking::{NewBooking, Payment, add_labels},
    obstacle::Obstacle,
    quotas::{Allowance, Booker, Quotas},
    records::{Floor, record_new},
    snapshot::Snapshot,
    waits::check_wait_has_no_table,
};

/// A reservation that has been decided, and has no number or guest record yet.
pub struct Booked {
    reservation: Reservation,
    /// The guest record that its contact matched.
    known_guest: Option<Gpid>,
    enquiry: Option<EnquiryId>,
    is_confirmed: bool,
}

pub fn book(
    ctx: &mut WriteContext,
    actor: &Actor,
    venue: &Arc<Venue>,
    request: &Request,
    new: NewBooking,
) -> Result<Outcome<Reservation, Obstacle>> {
    decide_and_commit(ctx, actor, venue, request, |book| decide_booking(book, actor, request, new))
}

/// Decides a new booking. The typed contact details link it to a guest's record, but neither read
/// nor change that record.
pub fn decide_booking(
    book: &mut Snapshot,
    actor: &Actor,
    request: &Request,
    mut new: NewBooking,
) -> Result<Outcome<ChangeSet<Booked>, Obstacle>> {
    let (venue, party) = (book.venue, request.ask.party);
    // The upgrades of an enquiry or of a paid booking were checked when they were chosen.
    let is_exempt = request.channel == Channel::WalkIn || request.overrides;
    if !is_exempt && !request.is_accepted && new.enquiry.is_none() {
        venue.check_upgrades(&new.extras.upgrades, party)?;
    }
    // A guest whom a host chose may have been merged or erased while a payment was awaited.
    let chosen = new.gpid.map(|gpid| guests::seen_by(book.tx, venue.rid, gpid)).transpose()?;
    let known_guest = match chosen.flatten() {
        Some(guest) => Some(guest.gpid),
        None => guests::find_match(book.tx, venue, &new.contact)?,
    };
    if let Some(gpid) = known_guest {
        // A link or a wait may be older than a booking that the guest has since made another way.
        let may_be_stale = new.is_confirmed || actor.door == Door::Waitlist;
        let maker = Some(&new.made_by).filter(|_| !may_be_stale);
        check_no_duplicate(book, actor, request, gpid, &new.contact, maker)?;
    }
    if !request.overrides && !actor.caller.is_staff() {
        let start = venue.zone().minute(request.at);
        let period = start..start + i64::from(venue.turn_near(book.day, request.at, party));
        for check in book.guest_checks {
            check(book.tx, &actor.caller, &new.contact, period.clone())?;
        }
    }
    if let Some(id) = new.enquiry {
        check_wait_has_no_table(book.tx, id)?;
    }
    let by =
        Booker { known_guest, enquiry: new.enquiry, ..Booker::new(&new.made_by, &new.contact) };
    let allowance = Quotas::new(book.tx, &actor.caller, venue, book.now)
        .check_booking(book.day, request, &by)?;

    let quote = venue.quote(request.at, party, &new.extras.upgrades);
    let quote = quote.map(|quote| quote.in_area(venue, request.ask.wishes.area.as_ref()));
    let payment = new.payment;
    let pays_now = quote.as_ref().filter(|_| payment == Payment::Now);
    let request = &Request { quote: pays_now, ..request.clone() };
    let Placement { sitting, moves, .. } = match book.place(request) {
        Ok(placement) => placement,
        Err(refusal) => {
            return Obstacle::from_refusal(refusal, venue, request, || Some(new))
                .map(Outcome::Refused);
        }
    };

    if allowance == Allowance::Spent && !new.is_confirmed {
        let enquiry = booking_to_confirm(book, actor, request, new);
        return Ok(Outcome::Refused(Obstacle::NeedsConfirmation(Box::new(enquiry))));
    }

    if sitting.wishes.accessible && !Wishes::need_access(&new.extras.needs) {
        add_labels(&mut new.extras.needs, sitting.wishes.needs(), "needs")?;
    }
    let source = match request.channel {
        Channel::WalkIn => Line::stored("Walk-in"),
        _ => new.source.take().unwrap_or_else(|| actor.source()),
    };
    let (enquiry, is_confirmed) = (new.enquiry, new.is_confirmed);
    let mut reservation = new.into_reservation(venue, sitting, source, book.now);
    reservation.seated_at = request.seated_at;
    if let Some(quote) = &quote {
        payment.ask_for(quote.due, &mut reservation, venue, book.now);
    }
    let booked = Booked { reservation, known_guest, enquiry, is_confirmed };
    Ok(Outcome::Done(ChangeSet::placed(book, request, moves, booked)))
}

fn booking_to_confirm(
    book: &Snapshot,
    actor: &Actor,
    request: &Request,
    new: NewBooking,
) -> Enquiry {
    let booking = BookingToConfirm {
        source: new.source.unwrap_or_else(|| actor.source()),
        external_reference: new.external_reference,
        hold: request.hold.map(|hold| hold.id),
    };
    let enquiry = Enquiry::new(
        (book.venue.rid, book.day, request.at),
        EnquiryKind::Booking,
        request.ask.clone(),
        (new.contact, new.extras),
        (new.made_by, new.manage_digest),
        book.now,
    );
    Enquiry { id: new.enquiry.unwrap_or(enquiry.id), booking: Some(booking), ..enquiry }
}

impl Record for Booked {
    type Stored = Reservation;

    fn store(self, ctx: &mut WriteContext, actor: &Actor, venue: &Venue) -> Result<Reservation> {
        let Booked { mut reservation, known_guest, enquiry, is_confirmed } = self;
        reservation.gpid =
            guests::link(ctx.tx, venue.rid, known_guest, &reservation.contact, ctx.now)?;
        let reservation = record_new(ctx, venue, reservation, Floor::Update)?;
        // A host's wish that the guest is not told covers the confirmation and the reminders alike.
        let audience = Audience::with_guest_if(reservation.reminds);
        ctx.publish(Event::Reservation(ReservationEvent {
            actor,
            venue,
            before: None,
            after: &reservation,
            audience,
        }))?;
        if let Some(id) = enquiry {
            mark_booked(ctx, venue, id, reservation.number, is_confirmed)?;
        }
        Ok(reservation)
    }
}

/// Refuses a second booking by one maker for one person at one time: most likely a retry. With no
/// `maker`, anybody's booking counts.
pub(crate) fn check_no_duplicate(
    book: &mut Snapshot,
    actor: &Actor,
    request: &Request,
    gpid: Gpid,
    contact: &Contact,
    maker: Option<&CallerId>,
) -> Result<()> {
    let (venue, day) = (book.venue, book.day);
    let start = venue.zone().minute(request.at);
    let turn = request.ask.minutes.unwrap_or(venue.turn_near(day, request.at, request.ask.party));
    let duplicate = reservations::of_guest_around(book.tx, gpid, day)?.into_iter().find(|other| {
        let minutes = other.sitting.minutes_in(venue.zone());
        other.rid == venue.rid
            && maker.is_none_or(|maker| other.made_by == *maker)
            && Some(other.number) != request.reservation.map(|r| r.number)
            && other.contact.is_same_person(contact)
            && (minutes.start < start + i64::from(turn) && start < minutes.end)
    });
    let Some(duplicate) = duplicate.filter(|_| !request.overrides) else { return Ok(()) };
    // Others may share the address of a caller with no key, so it is told no more than it must be.
    if actor.caller.is_anonymous() || maker.is_none() {
        let message = maker.map_or(
            "This guest already has a table then.",
            |_| "You have already booked this guest in.",
        );
        let error = Error::new(Code::DuplicateBooking, message);
        return Err(error.hint("Use the link in the guest's confirmation. Do not book again."));
    }
    let message = format!("You have already booked this guest in at {}.", duplicate.sitting.at);
    Err(Error::new(Code::DuplicateBooking, message)
        .with(|details| details.confirmation_number = Some(duplicate.number)))
}
