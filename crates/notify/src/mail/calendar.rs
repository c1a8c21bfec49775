//! A booking as an iCalendar file that follows RFC 5546, so that a later file for the same
//! booking replaces or removes the event in the guest's calendar.

use icalendar::{Calendar, Component, Event, EventLike, EventStatus, Property};
use jiff::{SignedDuration, Timestamp};
use maitre_engine::{Instant, Venue};
use maitre_integrations::Integrations;
use maitre_runtime::Core;
use url::Url;

use crate::mail::{
    letter::signature,
    notice::{Notice, NoticeKind},
};

impl Notice {
    /// The calendar file, or None if this kind of notice has none. `attendee` is the address that
    /// the file is mailed to. A download has none.
    pub fn calendar(
        &self,
        core: &Core,
        venue: &Venue,
        attendee: Option<&str>,
        now: Timestamp,
    ) -> Option<String> {
        let (method, status) = match (self.kind, attendee) {
            (kind, Some(_)) if kind.confirms() => ("REQUEST", EventStatus::Confirmed),
            (kind, None) if kind.confirms() => ("PUBLISH", EventStatus::Confirmed),
            (NoticeKind::Cancelled, _) => ("CANCEL", EventStatus::Cancelled),
            _ => return None,
        };
        // Times are written in UTC, which every calendar shows correctly.
        let stamp = |instant: Timestamp| instant.strftime("%Y%m%dT%H%M%SZ").to_string();
        let Instant(start) = venue.zone().instant(self.at);
        let locale = self.locale(venue);
        let home = core.url("/");
        let server = home.split('/').nth(2).unwrap_or_default();
        let mut event = Event::with_uid(&format!("{}-{}@{server}", self.rid, self.subject));
        event
            .sequence(self.revision as u32)
            .status(status)
            .summary(
                &locale
                    .say("calendar-title")
                    .with("restaurant", &venue.file.name)
                    .count(self.party)
                    .to_string(),
            )
            .location(&signature(venue).join(", "))
            .description(
                &locale.say("confirmation-number").with("number", self.subject).to_string(),
            )
            .add_property("DTSTAMP", stamp(now))
            .add_property("DTSTART", stamp(start))
            .add_property("DTEND", stamp(start + SignedDuration::from_mins(self.minutes?.into())))
            .append_property(organizer(core, venue));
        if let Some(address) = attendee {
            let mut guest = Property::new("ATTENDEE", mailto(address));
            guest.add_parameter("PARTSTAT", "ACCEPTED").add_parameter("RSVP", "FALSE");
            event.append_property(guest);
        }
        Some(Calendar::new().append_property(("METHOD", method)).push(event.done()).to_string())
    }
}

/// The event's organizer. It is the mail's sender where there is one, since calendars distrust an
/// update from anybody else.
fn organizer(core: &Core, venue: &Venue) -> Property {
    let smtp = core.feature::<Integrations>().and_then(|integrations| integrations.smtp.as_ref());
    let address = smtp.map(|smtp| smtp.sender()).or(venue.file.email.as_deref());
    let mut organizer =
        Property::new("ORGANIZER", mailto(address.unwrap_or("nobody@maitre.invalid")));
    // A parameter cannot hold a double quote.
    organizer.add_parameter("CN", &venue.file.name.replace('"', "'")).done()
}

/// Characters outside ASCII are percent-encoded, as a URI needs.
fn mailto(address: &str) -> String {
    let uri = format!("mailto:{address}");
    Url::parse(&uri).map_or(uri, String::from)
}
