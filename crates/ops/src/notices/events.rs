//! Events for webhooks. Each listener gets a record as its own key would read it.

use maitre_engine::{CallerId, Enquiry, Instant, Reservation, State, Venue};
use maitre_store::Channel;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Caller, Result,
    runtime::{Subject, WriteContext},
    views::{EnquiryView, ReservationView},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Event {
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

impl Event {
    pub fn name(self) -> String {
        json!(self).as_str().unwrap_or_default().into()
    }
}

impl WriteContext<'_, '_> {
    pub fn emit_reservation(
        &mut self,
        venue: &Venue,
        before: Option<State>,
        r: &Reservation,
    ) -> Result<()> {
        let event = match r.state {
            _ if before.is_none() => Event::Created,
            state if before == Some(state) || state.is_expected() => Event::Updated,
            State::Seated => Event::Seated,
            State::Completed => Event::Completed,
            State::NoShow => Event::NoShow,
            _ => Event::Cancelled,
        };
        let now = self.now;
        self.emit(venue, event, (Subject::Reservation(r.number), &r.made_by), |caller| {
            ReservationView::new(r.clone(), venue, caller, now)
        })
    }

    pub fn emit_enquiry(&mut self, venue: &Venue, event: Event, enquiry: &Enquiry) -> Result<()> {
        if event == Event::EnquiryCreated {
            self.audit.subject = Some(Subject::Enquiry(enquiry.id).to_string());
        }
        let now = self.now;
        self.emit(venue, event, (Subject::Enquiry(enquiry.id), &enquiry.made_by), |_| {
            EnquiryView::new(enquiry.clone(), venue, now)
        })
    }

    pub fn emit<V: Serialize>(
        &mut self,
        venue: &Venue,
        event: Event,
        (subject, made_by): (Subject, &CallerId),
        view: impl Fn(&Caller) -> V,
    ) -> Result<()> {
        for (webhook, key) in self.tx.listeners(venue.rid)? {
            let (listener, name) = (Caller::with_key(key), event.name());
            let is_wanted = webhook.events.is_empty() || webhook.events.contains(&name);
            if is_wanted && listener.owns(venue.rid, made_by, None) {
                let body =
                    json!({"type": name, "timestamp": Instant(self.now), "data": view(&listener)});
                let to = (Channel::Webhook, &*webhook.id);
                self.tx.enqueue(
                    to,
                    (&name, Some(&subject.to_string()), &body.to_string()),
                    self.now,
                    self.now,
                )?;
            }
        }
        Ok(())
    }
}
