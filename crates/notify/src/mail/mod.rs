//! Who is mailed or texted about each event.

pub(crate) mod alerts;
pub(crate) mod calendar;
mod enquiries;
pub(crate) mod letter;
pub(crate) mod notice;
mod payment_requests;
mod reservations;
mod to_guest;
mod to_venue;
pub(crate) mod undelivered;
mod undoing;

use jiff::Timestamp;
use maitre_engine::{Contact, Extras, Venue};
use maitre_payments::{CheckoutParty, party_of_checkout};
use maitre_runtime::{Audience, ChargeChange, Error, Event, Result, Subject, WriteContext};
use maitre_store::{
    Channel, Charge, DeliveryClass, NewDelivery, Sender, Tx,
    tables::{self, outbox},
};
use maitre_text::Locale;

use crate::mail::{
    enquiries::{ask_to_confirm, tell_of_enquiry},
    notice::{Notice, NoticeKind},
    payment_requests::ask_for_payment,
    reservations::{tell_of_closed_area, tell_of_reservation},
    to_venue::describe,
};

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
                Sender::Guest => tell_venue(ctx, venue, &r.contact, &r.extras, |_| notice),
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
        (Some(number), _) => tables::reservations::get(ctx.tx, number)?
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
    tell_venue(ctx, &venue, &contact, &Extras::default(), |_| Notice { text, ..notice })
}

/// A notice that links to a checkout, and whom it is for.
fn notice_of_checkout(tx: &mut Tx, kind: NoticeKind, id: i64) -> Result<Option<(Notice, Contact)>> {
    let notice = |CheckoutParty { rid, at, size, contact, extras }| {
        (Notice::new(kind, rid, Subject::Payment(id), at, size).for_guest(&extras), contact)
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
    let phone = contact.phone.as_deref().filter(|_| !notice.declines_texts);
    for (channel, address) in [(Channel::Mail, contact.email.as_deref()), (Channel::Text, phone)] {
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
    notice: impl FnOnce(Locale) -> Notice,
) -> Result<()> {
    let Some(address) = venue.file.email.as_deref() else { return Ok(()) };
    let notice =
        Notice { guest: Some(describe(contact, extras)), ..notice(Locale::for_staff(&venue.file)) };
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
