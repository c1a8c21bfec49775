//! Reservations and enquiries, for those who may manage them. To others they do not exist.

use std::fmt;

use maitre_engine::{
    CallerId, ConfirmationNumber, Digest, Email, Enquiry, EnquiryId, Reservation, Rid,
};
use maitre_store::Tx;
use serde::{Deserialize, Serialize};

use super::About;
use crate::{Caller, Error, Result, secret::Secret};

/// What a manage token opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Reservation(ConfirmationNumber),
    Enquiry(EnquiryId),
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Subject::Reservation(number) => number.fmt(f),
            Subject::Enquiry(id) => write!(f, "enquiry {id}"),
        }
    }
}

/// The id of a record that is managed.
pub(crate) trait Managed: Copy {
    type Record;
    const WHAT: &str;

    fn subject(self) -> Subject;
    fn load(self, tx: &mut Tx) -> Result<Option<Self::Record>>;
    fn owner(record: &Self::Record) -> (Rid, &CallerId, Option<&Email>, Digest);

    fn find(
        self,
        tx: &mut Tx,
        caller: &Caller,
        token: Option<&Secret>,
        about: &mut About,
    ) -> Result<Self::Record> {
        let (found, subject) = (self.load(tx)?, self.subject().to_string());
        let mut is_allowed = false;
        if let Some((rid, made_by, email, first_token)) = found.as_ref().map(Self::owner) {
            about.rid = Some(rid);
            is_allowed = match token.map(Secret::digest) {
                _ if caller.owns(rid, made_by, email) => true,
                Some(token) => token == first_token || tx.has_link(&subject, &token)?,
                None => false,
            };
        }
        about.subject = Some(subject);
        let hint = "Check the number. Unless this caller made it, send its manage_token.";
        found.filter(|_| is_allowed).ok_or_else(|| Error::not_found(Self::WHAT).hint(hint))
    }
}

impl Managed for ConfirmationNumber {
    type Record = Reservation;
    const WHAT: &str = "reservation";

    fn subject(self) -> Subject {
        Subject::Reservation(self)
    }

    fn load(self, tx: &mut Tx) -> Result<Option<Reservation>> {
        Ok(tx.reservation(self)?)
    }

    fn owner(r: &Reservation) -> (Rid, &CallerId, Option<&Email>, Digest) {
        (r.rid, &r.made_by, r.contact.email.as_ref(), r.manage_digest)
    }
}

impl Managed for EnquiryId {
    type Record = Enquiry;
    const WHAT: &str = "enquiry";

    fn subject(self) -> Subject {
        Subject::Enquiry(self)
    }

    fn load(self, tx: &mut Tx) -> Result<Option<Enquiry>> {
        Ok(tx.enquiry(self)?)
    }

    fn owner(e: &Enquiry) -> (Rid, &CallerId, Option<&Email>, Digest) {
        (e.rid, &e.made_by, e.contact.email.as_ref(), e.manage_digest)
    }
}
