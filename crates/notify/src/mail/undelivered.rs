//! The mail and texts that did not go through, as a venue's staff see them.

use std::collections::HashSet;

use maitre_engine::{ConfirmationNumber, Day, LocalTime, Venue};
use maitre_runtime::{Result, Subject};
use maitre_store::{
    Tx,
    tables::{outbox, reservations},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::mail::{digest::QueuedDigest, notice::Notice};

const MOST_SHOWN: usize = 100;

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Undelivered")]
pub struct UndeliveredView {
    /// A guest's address or number, or the venue's own address.
    #[schemars(extend("x-untrusted" = true))]
    pub to: String,
    /// Of the latest mail or text.
    pub kind: String,
    /// In the words of the mail server or the text service.
    #[schemars(extend("x-untrusted" = true))]
    pub reason: Option<String>,
    /// Of the booking or the enquiry that it is about.
    pub date_time: LocalTime,
    pub confirmation_number: Option<ConfirmationNumber>,
    pub service_day: Option<Day>,
}

impl UndeliveredView {
    /// The latest failure for each address, newest first. A failure is left out once its booking's
    /// day has passed, or its address has been changed.
    pub fn list(tx: &mut Tx, venue: &Venue, today: Day) -> Result<Vec<UndeliveredView>> {
        let (mut views, mut addresses) = (Vec::new(), HashSet::new());
        for delivery in outbox::undelivered(tx, venue.rid, MOST_SHOWN)? {
            let notice = serde_json::from_str::<Notice>(&delivery.payload).ok();
            let (at, subject, is_to_venue) = match (notice, QueuedDigest::of(&delivery)) {
                (Some(notice), _) => (notice.at, Some(notice.subject), notice.is_for_venue()),
                (None, Some(digest)) => (digest.due_at(), None, true),
                (None, None) => continue,
            };
            let reservation = match subject {
                Some(Subject::Reservation(number)) => reservations::get(tx, number)?,
                _ => None,
            };
            let to = Some(&*delivery.recipient);
            let is_current = match &reservation {
                _ if is_to_venue => venue.file.email.as_deref() == to,
                Some(r) => r.contact.email.as_deref() == to || r.contact.phone.as_deref() == to,
                None => true,
            };
            let date_time = reservation.as_ref().map_or(at, |r| r.sitting.at);
            if is_current && date_time.date() >= today && addresses.insert(to.map(String::from)) {
                views.push(UndeliveredView {
                    to: delivery.recipient,
                    kind: delivery.kind,
                    reason: delivery.result,
                    date_time,
                    confirmation_number: reservation.as_ref().map(|r| r.number),
                    service_day: reservation.map(|r| r.sitting.day),
                });
            }
        }
        Ok(views)
    }
}
