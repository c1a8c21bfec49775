//! Turns a row of the outbox into something to send. Links and codes are made only now, so the
//! outbox holds no secret.

use jiff::{SignedDuration, Timestamp};
use maitre_booking::{overlapping, whole_wait};
use maitre_engine::{EnquiryId, EnquiryState, State, Venue, canonical_mailbox};
use maitre_identity::{code_letter, staff_letter};
use maitre_integrations::{Integrations, Letter, Webhook};
use maitre_payments::{deadline_of_checkout, reservation_of_checkout};
use maitre_runtime::{
    Result, Subject, WriteContext, digest,
    limits::{MAILS_AN_HOUR, TEXTS_AN_HOUR},
};
use maitre_store::{
    Channel, Delivery, DinerFilter, Tx,
    tables::{enquiries, links, reservations, tallies, webhooks},
};

use super::stop::has_stopped_texts;
use crate::mail::{
    alerts::UNDELIVERED,
    notice::{Notice, NoticeKind},
};

pub(crate) enum Outgoing {
    /// A mail, with its Message-ID.
    Letter(Letter, String),
    Text {
        to: String,
        body: String,
    },
    Webhook(Webhook),
}

pub(crate) enum Preparation {
    Ready(Outgoing),
    NotBefore(Timestamp),
    Drop(&'static str),
}

pub(crate) fn prepare_delivery(ctx: &mut WriteContext, delivery: &Delivery) -> Result<Preparation> {
    let id = format!("{}.{}", delivery.id, delivery.created_at.as_microsecond());
    if delivery.channel == Channel::Text && has_stopped_texts(ctx.tx, &delivery.recipient)? {
        return Ok(Preparation::Drop("its recipient has replied STOP"));
    }
    let (outgoing, reason_to_drop) = match delivery.channel {
        Channel::Mail if delivery.kind == UNDELIVERED => {
            let letter = serde_json::from_str(&delivery.payload).ok();
            (letter.map(|letter| Outgoing::Letter(letter, id)), "it cannot be read")
        }
        Channel::Text if delivery.kind == "code" => {
            let letter = code_letter(ctx, &delivery.recipient, &delivery.payload)?;
            (
                letter.map(|Letter { to, text, .. }| Outgoing::Text { to, body: text }),
                "the sign-in is over",
            )
        }
        Channel::Mail | Channel::Text => return prepare_notice(ctx, delivery, id),
        Channel::Code => {
            let letter = match &*delivery.kind {
                kind @ ("password" | "new_role") => staff_letter(ctx, kind, &delivery.payload)?,
                _ => code_letter(ctx, &delivery.recipient, &delivery.payload)?,
            };
            (letter.map(|letter| Outgoing::Letter(letter, id)), "the sign-in is over")
        }
        Channel::Webhook => {
            let outgoing = webhooks::get_working(ctx.tx, &delivery.recipient)?.map(|webhook| {
                let (id, body) =
                    (format!("msg_{}", id.replace('.', "_")), delivery.payload.clone());
                Outgoing::Webhook(Webhook { url: webhook.url, id, key: webhook.signing_key, body })
            });
            (outgoing, "the webhook is no longer active")
        }
    };
    Ok(outgoing.map_or(Preparation::Drop(reason_to_drop), Preparation::Ready))
}

fn prepare_notice(ctx: &mut WriteContext, delivery: &Delivery, id: String) -> Result<Preparation> {
    let (to, is_text) = (&delivery.recipient, delivery.channel == Channel::Text);
    let integrations = ctx.core.feature::<Integrations>();
    let goes_out =
        integrations.is_some_and(|o| if is_text { o.texts.is_some() } else { o.smtp.is_some() });
    if is_text && !goes_out {
        return Ok(Preparation::Drop("no text service is set"));
    }
    let Ok(mut notice) = serde_json::from_str::<Notice>(&delivery.payload) else {
        return Ok(Preparation::Drop("it cannot be read"));
    };
    let venue = ctx.read_venue(notice.rid)?;
    if is_stale(ctx, &notice, &venue)? {
        return Ok(Preparation::Drop("it is out of date"));
    }
    if notice.guest.is_some() {
        return Ok(Preparation::Ready(Outgoing::Letter(notice.letter_to_venue(&venue, to), id)));
    }
    if goes_out && delivery.attempts == 0 {
        let name = digest(&[b"sent to", canonical_mailbox(to).as_bytes()]);
        let (count, until) = tallies::add(ctx.tx, &name, ctx.now, SignedDuration::from_hours(1))?;
        if count > if is_text { TEXTS_AN_HOUR } else { MAILS_AN_HOUR } {
            return Ok(Preparation::NotBefore(until));
        }
    }
    let link = new_mailed_link(ctx, notice.subject)?;
    let is_double_booked = has_overlap(ctx, &notice, &venue, is_text)?;
    // The warning names no restaurant, since the guest may reply to this one.
    let locale = notice.locale(&venue);
    notice.warnings.extend(is_double_booked.then(|| locale.say("warn-booked-twice").into()));
    Ok(Preparation::Ready(match is_text {
        true => Outgoing::Text { to: to.clone(), body: notice.text_to_guest(&venue, &link) },
        false => {
            let calendar = notice.calendar(ctx.core, &venue, Some(to), ctx.now);
            Outgoing::Letter(
                Letter { calendar, ..notice.letter_to_guest(ctx.core, &venue, to, &link)? },
                id,
            )
        }
    }))
}

/// Whether the guest of a new or changed booking has another at the same time, under the address that
/// this notice goes to. Its caller may not be told that, so it is only looked for here.
fn has_overlap(
    ctx: &mut WriteContext,
    notice: &Notice,
    venue: &Venue,
    is_text: bool,
) -> Result<bool> {
    let (NoticeKind::Booked | NoticeKind::Changed, Subject::Reservation(number)) =
        (notice.kind, notice.subject)
    else {
        return Ok(false);
    };
    let Some(r) = reservations::get(ctx.tx, number)? else { return Ok(false) };
    let whose = DinerFilter {
        email: r.contact.email.as_ref().filter(|_| !is_text),
        phone: r.contact.phone.as_ref().filter(|_| is_text).map(|it| (it, r.sitting.day.plus(-1))),
        ..DinerFilter::default()
    };
    let core = ctx.core;
    let venue_of = |tx: &mut Tx, rid| core.read_venue(tx, rid);
    Ok(!overlapping(ctx.tx, whose, (&r, venue), venue_of)?.is_empty())
}

fn is_stale(ctx: &mut WriteContext, notice: &Notice, venue: &Venue) -> Result<bool> {
    let since_start = ctx.now - venue.zone().instant(notice.at).0;
    Ok(match (notice.kind, notice.subject) {
        (NoticeKind::Reminder, Subject::Reservation(number)) => {
            let is_current = reservations::get(ctx.tx, number)?
                .is_some_and(|r| r.revision == notice.revision && r.stranded(venue).is_none());
            !is_current || since_start.is_positive()
        }
        (NoticeKind::Offered, Subject::Enquiry(id)) => {
            let state = enquiries::get(ctx.tx, id)?.map(|e| e.state_at(venue.zone(), ctx.now));
            state != Some(EnquiryState::Offered)
        }
        (NoticeKind::ToConfirm, Subject::Enquiry(id)) => {
            let state = enquiries::get(ctx.tx, id)?.map(|e| e.state_at(venue.zone(), ctx.now));
            state != Some(EnquiryState::Unconfirmed)
        }
        (NoticeKind::Waitlisted | NoticeKind::OfferMissed, Subject::Enquiry(id))
            if has_table(ctx, id)? =>
        {
            true
        }
        (NoticeKind::PrepaymentKept, Subject::Reservation(number)) => {
            let found = reservations::get(ctx.tx, number)?;
            !found.is_some_and(|r| r.state == State::NoShow && r.fee.is_some())
        }
        (NoticeKind::PaymentRequested | NoticeKind::PaymentReminder, Subject::Payment(id)) => {
            let asked = reservation_of_checkout(ctx.tx, id)?;
            deadline_of_checkout(ctx.tx, id, ctx.now)? != notice.until
                || asked.is_some_and(|r| r.stranded(venue).is_some())
        }
        // A notice about money is worth sending, however late.
        _ if notice.fee.is_some() => false,
        (NoticeKind::Message | NoticeKind::NotBooked, _) => false,
        _ => since_start > SignedDuration::from_hours(24),
    })
}

fn has_table(ctx: &mut WriteContext, id: EnquiryId) -> Result<bool> {
    let wait =
        enquiries::get(ctx.tx, id)?.map(|enquiry| whole_wait(ctx.tx, enquiry)).transpose()?;
    Ok(wait.unwrap_or_default().iter().any(|part| part.number.is_some()))
}

fn new_mailed_link(ctx: &mut WriteContext, subject: Subject) -> Result<String> {
    let token = ctx.secret("manage_");
    links::insert_mailed(ctx.tx, &subject.to_string(), &token.digest(), ctx.now)?;
    Ok(ctx.core.url(&subject.path(&token)))
}
