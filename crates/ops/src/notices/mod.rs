//! Telling people and programs what happened. All of it leaves through the outbox.

mod calendar;
mod events;
mod letter;
mod undelivered;

pub(crate) use events::Event;
use jiff::{SignedDuration, Timestamp};
use maitre_engine::*;
use maitre_store::Channel;
use serde::{Deserialize, Serialize};
pub(crate) use undelivered::UNDELIVERED;

use crate::{
    Error, Result,
    cards::no_show_due_at,
    runtime::{Subject, WriteContext},
    views::warnings,
};

/// A reminder this soon after the last mail would only annoy.
const QUIET_FOR: SignedDuration = SignedDuration::from_hours(1);

/// The facts of a mail or a text as they were. Its words and its link are made when it is sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub kind: Kind,
    pub rid: Rid,
    pub subject: Subject,
    pub at: LocalTime,
    pub party: PartySize,
    pub minutes: Option<Minutes>,
    pub revision: i64,
    /// Or the sum that was charged or refunded.
    pub fee: Option<Money>,
    /// What the guest accepted, if they left a card.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<String>,
    /// What the venue cannot meet of the party's needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// When an offer ends.
    pub until: Option<Timestamp>,
    /// A message, or why a request was declined.
    pub text: Option<String>,
    /// Who the party is. Only a notice to the venue has this.
    pub guest: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Booked,
    Changed,
    Cancelled,
    Reminder,
    Message,
    Requested,
    Declined,
    Waitlisted,
    Offered,
    Charged,
    Refunded,
    /// A party did not come, and the venue keeps what it paid in advance.
    PrepaymentKept,
    /// A card came when its table, or its change, was no longer to be had.
    NotBooked,
    RefundFailed,
    FeeUnpaid,
    ChargeUnknown,
    Disputed,
    DisputeWon,
    DisputeLost,
}

impl Notice {
    pub fn new(kind: Kind, rid: Rid, subject: Subject, at: LocalTime, party: PartySize) -> Notice {
        let (minutes, revision, fee, terms, warnings, until, text, guest) = Default::default();
        Notice {
            kind,
            rid,
            subject,
            at,
            party,
            minutes,
            revision,
            fee,
            terms,
            warnings,
            until,
            text,
            guest,
        }
    }

    pub fn of_reservation(kind: Kind, r: &Reservation) -> Notice {
        let Sitting { at, party, minutes, .. } = r.sitting;
        let notice = Notice::new(kind, r.rid, Subject::Reservation(r.number), at, party);
        let is_bound = r.guarantee.is_some() && matches!(kind, Kind::Booked | Kind::Changed);
        let terms = if is_bound { r.terms.in_words(party) } else { Vec::new() };
        Notice { minutes: Some(minutes), revision: r.revision, fee: r.fee, terms, ..notice }
    }

    pub fn of_enquiry(kind: Kind, e: &Enquiry) -> Notice {
        let offer = e.offer.filter(|_| kind == Kind::Offered);
        let at = offer.map_or(e.at, |offer| offer.at);
        let notice = Notice::new(kind, e.rid, Subject::Enquiry(e.id), at, e.party);
        Notice { until: offer.map(|offer| offer.expires_at), ..notice }
    }
}

impl WriteContext<'_, '_> {
    /// Tells everyone who should know of a new or changed reservation.
    pub fn announce(
        &mut self,
        venue: &Venue,
        before: Option<&Reservation>,
        after: &Reservation,
        tells_guest: bool,
    ) -> Result<()> {
        self.emit_reservation(venue, before.map(|before| before.state), after)?;
        let starts_at = after.starts_at(venue);
        let kind = match before {
            Some(before) if after.state == State::Cancelled && before.state != after.state => {
                Some(Kind::Cancelled)
            }
            _ if !after.state.is_expected() => None,
            Some(before) if before.state != State::Cancelled => {
                differs(before, after).then_some(Kind::Changed)
            }
            _ => Some(Kind::Booked),
        };
        if let Some(mut notice) = kind.map(|kind| Notice::of_reservation(kind, after)) {
            if after.state.is_expected() {
                notice.warnings = warnings::about_booking(venue, after);
            }
            let is_history = after.is_past(venue, self.now) && after.fee.is_none();
            if tells_guest && !is_history {
                self.tell_guest(&after.contact, &notice, self.now)?;
            }
            self.tell_venue(venue, (&after.contact, &after.extras), notice)?;
        }
        if after.state == State::NoShow && before.is_some_and(|before| before.state != after.state)
        {
            self.tell_of_kept_prepayment(venue, after)?;
        }
        // Each revision gets a reminder of its own, and only the last one's is sent.
        let hours = i64::from(venue.file.booking.reminder_hours);
        let due = starts_at - SignedDuration::from_hours(hours);
        let is_worthwhile =
            due > self.now + if kind.is_some() { QUIET_FOR } else { SignedDuration::ZERO };
        if after.state.is_expected() && after.reminds && hours > 0 && is_worthwhile {
            self.tell_guest(&after.contact, &Notice::of_reservation(Kind::Reminder, after), due)?;
        }
        Ok(())
    }

    /// No charge will tell the guest of it. It waits as a no-show fee does, and may yet be undone.
    fn tell_of_kept_prepayment(&mut self, venue: &Venue, r: &Reservation) -> Result<()> {
        let kept = r.terms.prepayment.filter(|_| r.fee.is_some() && r.guarantee.is_some());
        let Some(kept) = kept else { return Ok(()) };
        let notice =
            Notice { fee: Some(kept.amount), ..Notice::of_reservation(Kind::PrepaymentKept, r) };
        self.tell_guest(&r.contact, &notice, no_show_due_at(venue, r, self.now))
    }

    pub fn tell_guest(&mut self, contact: &Contact, notice: &Notice, due: Timestamp) -> Result<()> {
        let ways =
            [(Channel::Mail, contact.email.as_deref()), (Channel::Text, contact.phone.as_deref())];
        for (channel, address) in ways {
            address.map_or(Ok(()), |address| self.post((channel, address), notice, due))?;
        }
        Ok(())
    }

    /// Staff are not told of what they did themselves.
    pub fn tell_venue(
        &mut self,
        venue: &Venue,
        party: (&Contact, &Extras),
        notice: Notice,
    ) -> Result<()> {
        if self.caller.hosts(venue.rid) { Ok(()) } else { self.mail_venue(venue, party, notice) }
    }

    pub fn mail_venue(
        &mut self,
        venue: &Venue,
        party: (&Contact, &Extras),
        notice: Notice,
    ) -> Result<()> {
        let Some(address) = venue.file.email.as_deref() else { return Ok(()) };
        let notice = Notice { guest: Some(letter::describe(party.0, party.1)), ..notice };
        self.post((Channel::Mail, address), &notice, self.now)
    }

    fn post(&mut self, to: (Channel, &str), notice: &Notice, due: Timestamp) -> Result<()> {
        let payload = serde_json::to_string(notice).map_err(Error::internal)?;
        let kind = serde_json::to_value(notice.kind).map_err(Error::internal)?;
        let (kind, subject) = (kind.as_str().unwrap_or_default(), notice.subject.to_string());
        Ok(self.tx.enqueue(to, (kind, Some(&subject), &payload), self.now, due)?)
    }
}

/// Whether a guest would notice. Tables and the staff's notes are not their concern.
fn differs(before: &Reservation, after: &Reservation) -> bool {
    let (old, new) = (&before.sitting, &after.sitting);
    (old.at, old.party, &old.wishes, &before.extras, &before.contact)
        != (new.at, new.party, &new.wishes, &after.extras, &after.contact)
}
