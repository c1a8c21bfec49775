//! Who may manage a reservation or an enquiry: its owner, or whoever has its token. Anybody else is
//! told that the record does not exist.

use std::fmt;

use jiff::Timestamp;
use maitre_engine::{
    CallerId, ConfirmationNumber, Contact, Day, Digest, Enquiry, EnquiryId, Reservation, Rid, Zone,
    minute_of,
};
use maitre_store::{
    ChargeFilter, Tx,
    tables::{charges, enquiries, links, reservations},
};
use serde::{Deserialize, Serialize};

use crate::{
    audit::AuditTarget,
    caller::Caller,
    error::{Error, Result, code::Code},
    limits::MANAGE_LINK_DAYS,
    rights::has_lost_access,
    secret::Secret,
};

/// What a manage token opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Reservation(ConfirmationNumber),
    Enquiry(EnquiryId),
    /// The id of a checkout.
    Payment(i64),
}

impl Subject {
    /// The guest's page for it, from the server's root.
    pub fn path(self, token: &Secret) -> String {
        match self {
            Subject::Reservation(number) => format!("/manage/{number}/{token}"),
            Subject::Enquiry(id) => format!("/enquiry/{id}/{token}"),
            Subject::Payment(id) => format!("/pay/{id}/{token}"),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Subject::Reservation(number) => number.fmt(f),
            Subject::Enquiry(id) => write!(f, "enquiry {id}"),
            Subject::Payment(id) => write!(f, "payment {id}"),
        }
    }
}

/// What decides who may manage a record.
pub struct Ownership<'a> {
    pub rid: Rid,
    pub made_by: &'a CallerId,
    pub contact: &'a Contact,
    /// The hash of the manage token that the record's maker was given.
    pub first_token: Digest,
}

/// The id of a record that a manage token can open.
pub trait Managed: Copy {
    type Record;
    const WHAT: &str;

    fn subject(self) -> Subject;
    fn load(self, tx: &mut Tx) -> Result<Option<Self::Record>>;
    fn ownership(record: &Self::Record) -> Ownership<'_>;
    fn day(record: &Self::Record) -> Day;

    /// Loads the record if the caller owns it or has a working token for it, and notes it in
    /// `audit`.
    fn find(
        self,
        tx: &mut Tx,
        caller: &Caller,
        now: Timestamp,
        token: Option<&Secret>,
        audit: &mut AuditTarget,
    ) -> Result<Self::Record> {
        let (found, subject) = (self.load(tx)?, self.subject().to_string());
        audit.subject = Some(subject.clone());
        let hint = "Check the number. Unless this caller made it, send its manage_token.";
        let not_found = || Error::not_found(Self::WHAT).hint(hint);
        let record = found.ok_or_else(not_found)?;
        let Ownership { rid, made_by, contact, first_token } = Self::ownership(&record);
        audit.rid = Some(rid);
        if caller.owns(rid, made_by) || caller.has_proved(contact, Self::day(&record)) {
            return Ok(record);
        }
        let token = token.ok_or_else(not_found)?.digest();
        if token != first_token && !links::exists(tx, &subject, &token)? {
            return Err(not_found());
        }
        let given_to = match token == first_token {
            true => Some(made_by.clone()),
            false => links::given_to(tx, &subject, &token)?,
        };
        check_recipient(tx, given_to, Some(rid))?;
        if has_expired(tx, self.subject(), Self::day(&record), &token, now)? {
            let error = Error::new(Code::NotFound, "This link has expired.");
            return Err(error.hint("Contact the restaurant about a past booking."));
        }
        Ok(record)
    }
}

/// Refuses a token that was given to a member of staff, or to a host's key, that has since lost
/// access to the venue.
pub fn check_recipient(tx: &mut Tx, given_to: Option<CallerId>, rid: Option<Rid>) -> Result<()> {
    if given_to.map_or(Ok(false), |id| has_lost_access(tx, &id, rid))? {
        let error = Error::new(Code::NotFound, "This link no longer works.");
        return Err(error.hint("Use the link in the restaurant's mail or text, or contact them."));
    }
    Ok(())
}

/// A token lasts for `MANAGE_LINK_DAYS` after the latest of its record's day, the day that it was
/// mailed, and the booking's last fee or refund.
fn has_expired(
    tx: &mut Tx,
    subject: Subject,
    day: Day,
    token: &Digest,
    now: Timestamp,
) -> Result<bool> {
    let day_of = |instant| Zone::UTC.local(minute_of(instant)).date();
    let is_recent = |day| day_of(now).days_since(day) <= MANAGE_LINK_DAYS;
    if is_recent(day)
        || links::mailed_at(tx, &subject.to_string(), token)?.map(day_of).is_some_and(is_recent)
    {
        return Ok(false);
    }
    let Subject::Reservation(number) = subject else { return Ok(true) };
    let last =
        charges::list(tx, &ChargeFilter { number: Some(number), ..Default::default() }, 1)?.pop();
    Ok(!last.is_some_and(|charge| is_recent(day_of(charge.created_at))))
}

impl Managed for ConfirmationNumber {
    type Record = Reservation;
    const WHAT: &str = "reservation";

    fn subject(self) -> Subject {
        Subject::Reservation(self)
    }

    fn load(self, tx: &mut Tx) -> Result<Option<Reservation>> {
        Ok(reservations::get(tx, self)?)
    }

    fn ownership(r: &Reservation) -> Ownership<'_> {
        Ownership {
            rid: r.rid,
            made_by: &r.made_by,
            contact: &r.contact,
            first_token: r.manage_digest,
        }
    }

    fn day(r: &Reservation) -> Day {
        r.sitting.day
    }
}

impl Managed for EnquiryId {
    type Record = Enquiry;
    const WHAT: &str = "enquiry";

    fn subject(self) -> Subject {
        Subject::Enquiry(self)
    }

    fn load(self, tx: &mut Tx) -> Result<Option<Enquiry>> {
        Ok(enquiries::get(tx, self)?)
    }

    fn ownership(e: &Enquiry) -> Ownership<'_> {
        Ownership {
            rid: e.rid,
            made_by: &e.made_by,
            contact: &e.contact,
            first_token: e.manage_digest,
        }
    }

    fn day(e: &Enquiry) -> Day {
        e.day
    }
}
