//! Events for webhooks. Each listener gets a record as its own key would read it.

use maitre_booking::{EnquiryView, MessageView, ReservationView};
use maitre_engine::{CallerId, EnquiryKind, Instant, State, Venue};
use maitre_runtime::{
    Caller, EnquiryChange, Event, ReservationEvent, Result, Subject, WriteContext,
};
use maitre_store::{
    Channel, DeliveryClass, Listener, Listeners, NewDelivery,
    tables::{outbox, webhooks},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Event")]
pub enum EventType {
    #[serde(rename = "reservation.created")]
    Created,
    #[serde(rename = "reservation.updated")]
    Updated,
    #[serde(rename = "reservation.cancelled")]
    Cancelled,
    #[serde(rename = "reservation.seated")]
    Seated,
    #[serde(rename = "reservation.completed")]
    Completed,
    #[serde(rename = "reservation.no_show")]
    NoShow,
    #[serde(rename = "enquiry.created")]
    EnquiryCreated,
    #[serde(rename = "enquiry.updated")]
    EnquiryUpdated,
    #[serde(rename = "message.created")]
    Message,
}

impl EventType {
    pub(crate) fn name(self) -> String {
        json!(self).as_str().unwrap_or_default().into()
    }
}

pub fn follow_with_webhooks(ctx: &mut WriteContext, event: Event) -> Result<()> {
    let now = ctx.now;
    match event {
        Event::Reservation(ReservationEvent { venue, before, after: r, .. }) => {
            let kind = match r.state {
                _ if before.is_none() => EventType::Created,
                state if before.is_some_and(|before| before.state == state) => EventType::Updated,
                State::Booked | State::Confirmed => EventType::Updated,
                State::Seated => EventType::Seated,
                State::Completed => EventType::Completed,
                State::NoShow => EventType::NoShow,
                State::Cancelled => EventType::Cancelled,
            };
            let view = |caller: &Caller| ReservationView::new(r.clone(), venue, caller, now);
            enqueue_webhooks(ctx, venue, kind, Subject::Reservation(r.number), &r.made_by, view)
        }
        Event::Enquiry { venue, enquiry, change } if enquiry.kind != EnquiryKind::Booking => {
            let kind = match change {
                EnquiryChange::Made => EventType::EnquiryCreated,
                _ => EventType::EnquiryUpdated,
            };
            let view = |_: &Caller| EnquiryView::new(enquiry.clone(), venue, now);
            enqueue_webhooks(ctx, venue, kind, Subject::Enquiry(enquiry.id), &enquiry.made_by, view)
        }
        Event::Message { venue, reservation: r, message } => {
            let view = |_: &Caller| MessageView::from(message.clone());
            enqueue_webhooks(
                ctx,
                venue,
                EventType::Message,
                Subject::Reservation(r.number),
                &r.made_by,
                view,
            )
        }
        _ => Ok(()),
    }
}

fn enqueue_webhooks<V: Serialize>(
    ctx: &mut WriteContext,
    venue: &Venue,
    event: EventType,
    subject: Subject,
    made_by: &CallerId,
    view: impl Fn(&Caller) -> V,
) -> Result<()> {
    let Listeners { hosts: mut listeners, has_book_keys } = webhooks::listeners(ctx.tx, venue.rid)?;
    if has_book_keys {
        listeners.extend(webhooks::listeners_of_maker(ctx.tx, venue.rid, made_by)?);
    }
    // Sorted here, since an ORDER BY would cost more than the rest of the query.
    listeners.sort_by_cached_key(|found| (found.webhook.created_at, found.webhook.id.to_string()));
    for Listener { webhook, key } in listeners {
        let (listener, name) = (Caller::with_key(key), event.name());
        let is_wanted = webhook.events.is_empty() || webhook.events.contains(&name);
        if is_wanted && listener.owns(venue.rid, made_by) {
            let body =
                json!({"type": name, "timestamp": Instant(ctx.now), "data": view(&listener)});
            let delivery = NewDelivery {
                channel: Channel::Webhook,
                recipient: &webhook.id,
                kind: &name,
                subject: Some(&subject.to_string()),
                payload: &body.to_string(),
                due_at: ctx.now,
                class: DeliveryClass::Ordinary,
                guest_of: None,
            };
            outbox::enqueue(ctx.tx, delivery, ctx.now)?;
        }
    }
    Ok(())
}
