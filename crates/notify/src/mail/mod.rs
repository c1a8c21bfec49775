//! Who is mailed or texted about each event.

pub(crate) mod alerts;
pub(crate) mod calendar;
mod enquiries;
pub(crate) mod letter;
pub(crate) mod notice;
mod payment_requests;
pub(crate) mod undelivered;

use jiff::{SignedDuration, Timestamp};
use maitre_booking::warnings_about_booking;
use maitre_engine::{Area, Contact, Extras, Reservation, State, Venue, minute_of};
use maitre_payments::{CheckoutParty, no_show_due_at, party_of_checkout};
use maitre_runtime::{
    Audience, ChargeChange, Error, Event, ReservationEvent, Result, Subject, WriteContext,
};
use maitre_store::{
    Channel, Charge, DeliveryClass, NewDelivery, Sender, Tx,
    tables::{outbox, reservations},
};
use maitre_text::Locale;

use crate::mail::{
    enquiries::{ask_to_confirm, tell_of_enquiry},
    letter::describe,
    notice::{Notice, NoticeKind},
    payment_requests::ask_for_payment,
};

/// A reminder this soon after the last mail would only annoy.
const QUIET_FOR: SignedDuration = SignedDuration::from_hours(1);
const UNPAID: &str = "The payment that was asked for did not come in time. There is no fee.";

pub fn follow_with_mail(ctx: &mut WriteContext, event: Event) -> Result<()> {
    match event {
        Event::Reservation(event) if event.audience != Audience::OnlyWebhooks => {
            tell_of_reservation(ctx, event)
        }
        Event::Enquiry { venue, enquiry, change } => tell_of_enquiry(ctx, venue, enquiry, change),
        Event::AwaitsConfirmation { enquiry } => ask_to_confirm(ctx, enquiry),
        Event::Message { venue, reservation: r, message } => {
            let notice = Notice {
                text: Some(message.text.to_string()),
                ..Notice::of_reservation(NoticeKind::Message, r)
            };
            match message.sender {
                Sender::Guest if ctx.caller.hosts(venue.rid) => Ok(()),
                Sender::Guest => tell_venue(ctx, venue, &r.contact, &r.extras, notice),
                Sender::Venue => tell_guest(ctx, &r.contact, &notice, ctx.now),
            }
        }
        Event::Charge { charge, change } => tell_of_charge(ctx, charge, change),
        Event::FeeLinkMade { checkout, reservation: r, amount } => {
            let notice = Notice {
                subject: Subject::Payment(checkout),
                fee: Some(amount),
                ..Notice::of_reservation(NoticeKind::FeeUnpaid, r)
            };
            tell_guest(ctx, &r.contact, &notice, ctx.now)
        }
        Event::PaymentRequested { checkout, venue, reservation, terms } => {
            ask_for_payment(ctx, checkout, (venue, reservation), terms)
        }
        Event::AreaClosed { reservation, area } => tell_of_closed_area(ctx, reservation, area),
        Event::PaidTooLate { checkout, amount } => {
            let Some((notice, contact)) =
                notice_of_checkout(ctx.tx, NoticeKind::NotBooked, checkout)?
            else {
                return Ok(());
            };
            let fee = Some(amount).filter(|paid| paid.amount_minor > 0);
            tell_guest(ctx, &contact, &Notice { fee, ..notice }, ctx.now)
        }
        Event::Reservation(_)
        | Event::TablesFreed { .. }
        | Event::CreditBought { .. }
        | Event::PricedCallFinished { .. } => Ok(()),
    }
}

fn tell_of_reservation(ctx: &mut WriteContext, event: ReservationEvent) -> Result<()> {
    let ReservationEvent { actor, venue, before, after, audience } = event;
    if let Some(before) = before {
        readdress_waiting_mail(ctx.tx, before, &after.contact)?;
    }
    let was_pending = before.is_some_and(|before| before.pending_payment().is_some());
    let is_pending = after.pending_payment().is_some();
    let kind = match before {
        _ if event.is_cancellation() => Some(NoticeKind::Cancelled),
        _ if !after.state.is_expected() => None,
        Some(before) if was_pending && !is_pending => {
            let is_paid =
                (&before.guarantee, before.prepaid()) != (&after.guarantee, after.prepaid());
            Some(if is_paid { NoticeKind::Paid } else { NoticeKind::Booked })
        }
        Some(before) if before.state != State::Cancelled => {
            guest_would_notice(before, after).then_some(NoticeKind::Changed)
        }
        _ => Some(NoticeKind::Booked),
    };
    if let Some(mut notice) = kind.map(|kind| Notice::of_reservation(kind, after)) {
        if after.state.is_expected() {
            let (warnings, receipt) = (warnings_about_booking(venue, after), after.receipt(venue));
            notice = Notice { warnings, receipt, ..notice.with_menu(venue, &after.terms) };
        }
        if let Some(request) = after.pending_payment() {
            let due = venue.zone().local(minute_of(request.due_at));
            notice.warnings.push(Locale::English.deadline(request.amount, due));
        } else if after.payment_request.is_some_and(|request| request.has_lapsed) {
            notice.text = Some(UNPAID.into());
        }
        // The request for payment stands in for the confirmation until it is paid.
        let is_awaited = is_pending && notice.kind == NoticeKind::Booked;
        let is_history = after.is_past(venue, ctx.now) && after.fee.is_none();
        if audience == Audience::GuestAndVenue && !is_history && !is_awaited {
            // A confirmation is routine because it is due when its reservation was made.
            let due = if before.is_none() { after.created_at } else { ctx.now };
            let class =
                if before.is_none() { DeliveryClass::Routine } else { DeliveryClass::Ordinary };
            write_to_guest(ctx, &after.contact, &notice, due, class)?;
        }
        // Staff are not told of what they did themselves.
        if !actor.caller.hosts(venue.rid) {
            tell_venue(ctx, venue, &after.contact, &after.extras, notice)?;
        }
    }
    if after.state == State::NoShow && before.is_some_and(|before| before.state != after.state) {
        tell_of_kept_prepayment(ctx, venue, after)?;
    }

    // Each revision gets a reminder of its own, and only the last one's is sent.
    let hours = i64::from(venue.file.booking.reminder_hours);
    let due = after.starts_at(venue) - SignedDuration::from_hours(hours);
    let earliest = if kind.is_some() { ctx.now + QUIET_FOR } else { ctx.now };
    if after.state.is_expected() && after.reminds && !is_pending && hours > 0 && due > earliest {
        tell_guest(ctx, &after.contact, &Notice::of_reservation(NoticeKind::Reminder, after), due)?;
    }
    Ok(())
}

fn tell_of_closed_area(ctx: &mut WriteContext, r: &Reservation, area: &Area) -> Result<()> {
    let outcome = match r.sitting.tables.is_empty() {
        true => "We have no other table for you yet, and will be in touch.",
        false => "You have a table in another part of the restaurant, at the same time.",
    };
    let text = format!("Sorry, the {area} is closed then. {outcome} Cancelling costs nothing.");
    let notice = Notice { text: Some(text), ..Notice::of_reservation(NoticeKind::AreaClosed, r) };
    tell_guest(ctx, &r.contact, &notice, ctx.now)
}

/// Sends waiting mail and texts to the corrected address in place of the old one.
fn readdress_waiting_mail(tx: &mut Tx, before: &Reservation, new: &Contact) -> Result<()> {
    let old = &before.contact;
    for (old, new) in
        [(old.email.as_deref(), new.email.as_deref()), (old.phone.as_deref(), new.phone.as_deref())]
    {
        if let Some(old) = old.filter(|&old| Some(old) != new) {
            outbox::readdress(tx, before.number, old, new)?;
        }
    }
    Ok(())
}

/// Whether the guest should be told of a change. Tables and the staff's notes are not the guest's
/// concern.
fn guest_would_notice(before: &Reservation, after: &Reservation) -> bool {
    let (old, new) = (&before.sitting, &after.sitting);
    (old.at, old.party, &old.wishes, &before.extras, &before.contact)
        != (new.at, new.party, &new.wishes, &after.extras, &after.contact)
}

/// Tells a no-show that their prepayment is kept, since no charge follows that would tell them. The
/// mail waits as long as a no-show fee does, because staff may yet undo the no-show.
fn tell_of_kept_prepayment(ctx: &mut WriteContext, venue: &Venue, r: &Reservation) -> Result<()> {
    let kept = r.terms.prepayment.filter(|_| r.fee.is_some() && r.guarantee.is_some());
    let Some(kept) = kept else { return Ok(()) };
    let notice =
        Notice { fee: Some(kept.amount), ..Notice::of_reservation(NoticeKind::PrepaymentKept, r) };
    tell_guest(ctx, &r.contact, &notice, no_show_due_at(venue, r, ctx.now))
}

fn tell_of_charge(ctx: &mut WriteContext, charge: &Charge, change: ChargeChange) -> Result<()> {
    let (kind, tells_guest, tells_venue) = match change {
        ChargeChange::FeeCharged => (NoticeKind::Charged, true, false),
        ChargeChange::FeePaid => (NoticeKind::Charged, true, true),
        ChargeChange::FeeFailed => (NoticeKind::FeeUnpaid, false, true),
        ChargeChange::Refunded => (NoticeKind::Refunded, true, false),
        ChargeChange::RefundFailed => (NoticeKind::RefundFailed, true, true),
        ChargeChange::Unknown => (NoticeKind::ChargeUnknown, false, true),
        ChargeChange::Disputed => (NoticeKind::Disputed, false, true),
        ChargeChange::DisputeWon => (NoticeKind::DisputeWon, false, true),
        ChargeChange::DisputeLost => (NoticeKind::DisputeLost, false, true),
    };
    // The notice is about the charge's reservation, or if it has none, the booking that its
    // checkout was for.
    let about = match (charge.number, charge.checkout) {
        (Some(number), _) => reservations::get(ctx.tx, number)?
            .map(|r| (Notice::of_reservation(kind, &r), r.contact)),
        (None, Some(checkout)) => notice_of_checkout(ctx.tx, kind, checkout)?,
        (None, None) => None,
    };
    let Some((notice, contact)) = about else { return Ok(()) };
    let notice = Notice { fee: Some(charge.amount), ..notice };
    if tells_guest {
        tell_guest(ctx, &contact, &notice, ctx.now)?;
    }
    if !tells_venue {
        return Ok(());
    }
    let facts = [("Stripe's payment", &charge.payment), ("Stripe says", &charge.failure)];
    let facts = facts.map(|(label, fact)| Some(format!("{label}: {}", fact.as_ref()?)));
    let text = facts.into_iter().flatten().reduce(|all, line| format!("{all}\n{line}"));
    let venue = ctx.read_venue(notice.rid)?;
    tell_venue(ctx, &venue, &contact, &Extras::default(), Notice { text, ..notice })
}

/// A notice that links to a checkout, and whom it is for.
fn notice_of_checkout(tx: &mut Tx, kind: NoticeKind, id: i64) -> Result<Option<(Notice, Contact)>> {
    let notice = |CheckoutParty { rid, at, size, contact }| {
        (Notice::new(kind, rid, Subject::Payment(id), at, size), contact)
    };
    Ok(party_of_checkout(tx, id)?.map(notice))
}

fn tell_guest(
    ctx: &mut WriteContext,
    contact: &Contact,
    notice: &Notice,
    due: Timestamp,
) -> Result<()> {
    let class = match notice.kind {
        NoticeKind::Offered
        | NoticeKind::ToConfirm
        | NoticeKind::FeeUnpaid
        | NoticeKind::PaymentRequested
        | NoticeKind::AreaClosed => DeliveryClass::Urgent,
        NoticeKind::Reminder => DeliveryClass::Routine,
        _ => DeliveryClass::Ordinary,
    };
    write_to_guest(ctx, contact, notice, due, class)
}

fn write_to_guest(
    ctx: &mut WriteContext,
    contact: &Contact,
    notice: &Notice,
    due: Timestamp,
    class: DeliveryClass,
) -> Result<()> {
    for (channel, address) in
        [(Channel::Mail, contact.email.as_deref()), (Channel::Text, contact.phone.as_deref())]
    {
        let Some(address) = address else { continue };
        enqueue_notice(ctx, channel, address, notice, due, class)?;
    }
    Ok(())
}

fn tell_venue(
    ctx: &mut WriteContext,
    venue: &Venue,
    contact: &Contact,
    extras: &Extras,
    notice: Notice,
) -> Result<()> {
    let Some(address) = venue.file.email.as_deref() else { return Ok(()) };
    let notice = Notice { guest: Some(describe(contact, extras)), ..notice };
    let is_offer = notice.kind == NoticeKind::Offered;
    let class = if is_offer { DeliveryClass::Urgent } else { DeliveryClass::Ordinary };
    enqueue_notice(ctx, Channel::Mail, address, &notice, ctx.now, class)
}

fn enqueue_notice(
    ctx: &mut WriteContext,
    channel: Channel,
    address: &str,
    notice: &Notice,
    due: Timestamp,
    class: DeliveryClass,
) -> Result<()> {
    let payload = serde_json::to_string(notice).map_err(Error::internal)?;
    let kind = serde_json::to_value(notice.kind).map_err(Error::internal)?;
    let (kind, subject) = (kind.as_str().unwrap_or_default(), notice.subject.to_string());
    let delivery = NewDelivery {
        channel,
        recipient: address,
        kind,
        subject: Some(&subject),
        payload: &payload,
        due_at: due,
        class,
        guest_of: notice.guest.is_none().then_some(notice.rid),
    };
    Ok(outbox::enqueue(ctx.tx, delivery, ctx.now)?)
}
