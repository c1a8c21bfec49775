//! Turns a row of the outbox into something to send. Links and codes are made only now, so the
//! outbox holds no secret.

use jiff::{SignedDuration, Timestamp};
use maitre_booking::overlapping;
use maitre_engine::{Email, Venue, canonical_mailbox};
use maitre_identity::{code_letter, staff_letter};
use maitre_integrations::{Integrations, Letter, Webhook};
use maitre_runtime::{
    Result, Subject, WriteContext, digest,
    limits::{MAILS_AN_HOUR, TEXTS_AN_HOUR},
};
use maitre_store::{
    Channel, Delivery, DinerFilter, Tx,
    tables::{links, reservations, tallies, webhooks},
};

use super::{staleness::is_stale, text_replies::has_stopped_texts};
use crate::mail::{
    alert_choices::has_left,
    delivery_failures::{UNDELIVERED, UndeliveredAlert},
    digest::{DIGEST, QueuedDigest, digest_letter},
    notice::{Notice, NoticeKind},
};

const UNREADABLE: Preparation = Preparation::Drop("it cannot be read");
const HAS_LEFT: Preparation = Preparation::Drop("its recipient no longer works at the venue");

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
        Channel::Mail if delivery.kind == UNDELIVERED => return prepare_alert(ctx, delivery, id),
        Channel::Mail if delivery.kind == DIGEST => return prepare_digest(ctx, delivery, id),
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

fn prepare_alert(ctx: &mut WriteContext, delivery: &Delivery, id: String) -> Result<Preparation> {
    let Ok(UndeliveredAlert { letter, staff }) = serde_json::from_str(&delivery.payload) else {
        return Ok(UNREADABLE);
    };
    Ok(match staff {
        Some((staff, rid)) if has_left(ctx.tx, Some(&staff), rid)? => HAS_LEFT,
        _ => Preparation::Ready(Outgoing::Letter(letter, id)),
    })
}

fn prepare_digest(ctx: &mut WriteContext, delivery: &Delivery, id: String) -> Result<Preparation> {
    let Some(digest) = QueuedDigest::of(delivery) else {
        return Ok(UNREADABLE);
    };
    if has_left(ctx.tx, digest.staff.as_ref(), digest.rid)? {
        return Ok(HAS_LEFT);
    }
    Ok(match digest_letter(ctx, &digest, &delivery.recipient)? {
        Some(letter) => Preparation::Ready(Outgoing::Letter(letter, id)),
        None => Preparation::Drop("there is nothing to tell, or it is no longer wanted"),
    })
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
        return Ok(UNREADABLE);
    };
    let venue = ctx.read_venue(notice.rid)?;
    if is_stale(ctx, &notice, &venue)? {
        return Ok(Preparation::Drop("it is out of date"));
    }
    if has_left(ctx.tx, notice.staff.as_ref(), notice.rid)? {
        return Ok(HAS_LEFT);
    }
    if notice.is_for_venue() {
        let letter = notice.letter_to_venue(ctx.core, &venue, to);
        return Ok(Preparation::Ready(Outgoing::Letter(letter, id)));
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
    // An address such as a booking service's would make every letter read all of its guests.
    let address = whose.email.map(Email::folded).or(whose.phone.map(|(it, _)| it.to_string()));
    if let Some(address) = address
        && reservations::is_widely_shared(ctx.tx, &address)?
    {
        return Ok(false);
    }
    let core = ctx.core;
    let venue_of = |tx: &mut Tx, rid| core.read_venue(tx, rid);
    Ok(!overlapping(ctx.tx, whose, (&r, venue), venue_of)?.is_empty())
}

fn new_mailed_link(ctx: &mut WriteContext, subject: Subject) -> Result<String> {
    let token = ctx.secret("manage_");
    links::insert_mailed(ctx.tx, &subject.to_string(), &token.digest(), ctx.now)?;
    Ok(ctx.core.url(&subject.path(&token)))
}
