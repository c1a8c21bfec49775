//! The morning digest: noting what it will tell, and queueing one for each reader each day.

mod contents;
mod letter;

use jiff::Timestamp;
use maitre_engine::{
    AlertTopic, CallerId, Day, Extras, LocalTime, Reservation, Rid, State, Venue, minute_of,
};
use maitre_runtime::{Actor, Error, Maitre, ReservationEvent, Result, WriteContext};
use maitre_store::{
    Channel, Delivery, DeliveryClass, DueDigest, NewDelivery, NewsKind,
    tables::{alert_choices, booking_news, outbox},
};
use serde::{Deserialize, Serialize};

pub(crate) use letter::digest_letter;

/// The outbox `kind` of a digest.
pub(crate) const DIGEST: &str = "digest";
/// When a digest is due, on its venue's clock.
const HOUR: i64 = 7;
/// Few enough that no booking is kept waiting.
const QUEUED_AT_ONCE: i64 = 50;

/// A digest as the outbox stores it. What it tells is read when it is sent.
#[derive(Serialize, Deserialize)]
pub(crate) struct QueuedDigest {
    pub rid: Rid,
    /// None for the venue's own address.
    pub staff: Option<CallerId>,
    day: Day,
    since: Timestamp,
    until: Timestamp,
}

impl QueuedDigest {
    /// None if the delivery is something else.
    pub(crate) fn of(delivery: &Delivery) -> Option<QueuedDigest> {
        (delivery.kind == DIGEST).then(|| serde_json::from_str(&delivery.payload).ok())?
    }

    pub(super) fn due_at(&self) -> LocalTime {
        LocalTime::after(self.day, HOUR * 60)
    }
}

fn local_date(venue: &Venue, now: Timestamp) -> Day {
    venue.zone().local(minute_of(now)).date()
}

fn morning_of(venue: &Venue, day: Day) -> Timestamp {
    venue.zone().instant(LocalTime::after(day, HOUR * 60)).0
}

pub(super) fn next_morning(venue: &Venue, now: Timestamp) -> Timestamp {
    let today = local_date(venue, now);
    let day = if now < morning_of(venue, today) { today } else { today.plus(1) };
    morning_of(venue, day)
}

/// Notes a booking, a change or a cancellation, if anybody at its venue gets a digest.
pub(super) fn note_for_digest(ctx: &mut WriteContext, event: ReservationEvent) -> Result<()> {
    let ReservationEvent { venue, before, after, .. } = event;
    if venue.alert_recipients(AlertTopic::Digest).is_empty() {
        return Ok(());
    }
    let kind = match before {
        _ if event.is_cancellation() => NewsKind::Cancelled,
        _ if !after.state.is_expected() => return Ok(()),
        None => NewsKind::Booked,
        Some(before) if before.state == State::Cancelled => NewsKind::Restored,
        Some(before) if what_is_booked(before) != what_is_booked(after) => NewsKind::Changed,
        Some(_) => return Ok(()),
    };
    Ok(booking_news::insert(ctx.tx, venue.rid, after.number, kind, ctx.now)?)
}

/// Another table, a note by staff or a guest's confirmation is no news.
fn what_is_booked(r: &Reservation) -> impl PartialEq + use<'_> {
    let Extras { special_request, allergies, dietary, needs, upgrades, answers, .. } = &r.extras;
    let extras = (special_request, allergies, dietary, needs, upgrades, answers);
    (r.sitting.at, r.sitting.party, &r.sitting.wishes, extras)
}

/// Puts the digests that have fallen due in the outbox. With none due, it costs one look at an index.
pub async fn queue_due_digests(maitre: &Maitre) -> Result<()> {
    loop {
        let now = maitre.now();
        let mut due =
            maitre.read(move |tx| alert_choices::due_digests(tx, now, QUEUED_AT_ONCE)).await?;
        if due.is_empty() {
            return Ok(());
        }
        // Several venues are locked in order of rid.
        due.sort_by_key(|digest| digest.rid);
        let queue = move |ctx: &mut WriteContext| due.iter().try_for_each(|it| queue(ctx, it));
        maitre.write(Actor::system(), queue).await?;
    }
}

fn queue(ctx: &mut WriteContext, due: &DueDigest) -> Result<()> {
    // Under the lock, all that happened before now has been committed.
    let venue = ctx.lock_any_venue(due.rid)?;
    let (now, day) = (ctx.now, local_date(&venue, ctx.now));
    // It falls due in the night after an outage, or a change of zone. It then waits for the morning.
    let is_night = now < morning_of(&venue, day);
    let next_since = if is_night { due.since } else { now };
    if !alert_choices::advance_digest(ctx.tx, due, next_since, next_morning(&venue, now))? {
        return Ok(());
    }
    let recipients = venue.alert_recipients(AlertTopic::Digest);
    let recipient = recipients.iter().find(|it| it.staff == due.staff.as_ref());
    let Some(recipient) = recipient.filter(|_| !is_night) else { return Ok(()) };
    let (rid, staff, since) = (due.rid, due.staff.clone(), due.since);
    let digest = QueuedDigest { rid, staff, day, since, until: now };
    let delivery = NewDelivery {
        channel: Channel::Mail,
        recipient: recipient.address,
        kind: DIGEST,
        subject: Some(&outbox::digest_subject(rid)),
        payload: &serde_json::to_string(&digest).map_err(Error::internal)?,
        due_at: now,
        class: DeliveryClass::Ordinary,
        guest_of: None,
    };
    Ok(outbox::enqueue(ctx.tx, delivery, now)?)
}
