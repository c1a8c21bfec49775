//! Who is mailed or texted about each event.

pub(crate) mod alert_choices;
pub(crate) mod calendar;
pub(crate) mod delivery_failures;
pub(crate) mod digest;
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
use maitre_engine::{AlertTopic, Contact, Extras, Venue};
use maitre_payments::{CheckoutParty, party_of_checkout};
use maitre_runtime::{Audience, ChargeChange, Error, Event, Result, Subject, WriteContext};
use maitre_store::{
    Channel, Charge, DeliveryClass, NewDelivery, Sender, Tx,
    tables::{self, outbox},
};
use maitre_text::Locale;

use crate::mail::{
    digest::note_for_digest,
    enquiries::{ask_to_confirm, tell_of_enquiry},
    notice::{Notice, NoticeKind},
    payment_requests::ask_for_payment,
    reservations::{tell_of_closed_area, tell_of_reservation},
    to_venue::{describe, labelled},
};

pub fn follow_with_mail(ctx: &mut WriteContext, event: Event) -> Result<()> {
    match event {
        Event::Reservation(event) if event.audience != Audience::OnlyWebhooks => {
            note_for_digest(ctx, event)?;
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
    let facts =
        [("staff-label-payment", &charge.payment), ("staff-label-failure", &charge.failure)];
    let facts = facts.map(|(key, fact)| (key, fact.as_deref().unwrap_or_default().to_owned()));
    let venue = ctx.read_venue(notice.rid)?;
    tell_venue(ctx, &venue, &contact, &Extras::default(), |locale| {
        let text = labelled(locale, facts).trim_end().to_owned();
        Notice { text: Some(text).filter(|text| !text.is_empty()), ..notice }
    })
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

/// Mails the venue's own address and its staff, as far as each has chosen this kind of mail.
fn tell_venue(
    ctx: &mut WriteContext,
    venue: &Venue,
    contact: &Contact,
    extras: &Extras,
    notice: impl FnOnce(Locale) -> Notice + Clone,
) -> Result<()> {
    if venue.file.email.is_none() && venue.alerts.staff.is_empty() {
        return Ok(());
    }
    let notice_in = |language| {
        let locale = Locale::of(&venue.file, Some(language));
        let guest = Some(describe(locale, contact, extras));
        Notice { guest, staff_language: Some(language), ..notice.clone()(locale) }
    };
    let mut notice = notice_in(venue.alerts.own_address.language);
    let is_offer = notice.kind == NoticeKind::Offered;
    let class = if is_offer { DeliveryClass::Urgent } else { DeliveryClass::Ordinary };
    for recipient in venue.alert_recipients(topic_of(notice.kind)) {
        if notice.staff_language != Some(recipient.language) {
            notice = notice_in(recipient.language);
        }
        notice.staff = recipient.staff.cloned();
        enqueue_notice(ctx, Channel::Mail, recipient.address, &notice, ctx.now, class)?;
    }
    Ok(())
}

fn topic_of(kind: NoticeKind) -> AlertTopic {
    match kind {
        NoticeKind::Booked => AlertTopic::Bookings,
        NoticeKind::Requested | NoticeKind::Offered => AlertTopic::Requests,
        NoticeKind::Message => AlertTopic::Messages,
        // A venue hears of a paid fee only when charging it had failed.
        NoticeKind::Charged
        | NoticeKind::FeeUnpaid
        | NoticeKind::RefundFailed
        | NoticeKind::ChargeUnknown
        | NoticeKind::Disputed
        | NoticeKind::DisputeWon
        | NoticeKind::DisputeLost => AlertTopic::Trouble,
        _ => AlertTopic::Changes,
    }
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
        guest_of: (!notice.is_for_venue()).then_some(notice.rid),
    };
    Ok(outbox::enqueue(ctx.tx, delivery, ctx.now)?)
}
