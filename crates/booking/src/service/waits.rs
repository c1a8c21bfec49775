//! A wait across several venues or days. It has at most one offer at a time, and at most one table.
//!
//! Its enquiries are under different venues' locks, so it has a lock of its own. That is only ever
//! tried, and never waited for.

use jiff::Timestamp;
use maitre_engine::{Enquiry, EnquiryId, EnquiryState};
use maitre_runtime::{Code, Error, Result, digest};
use maitre_store::{Tx, tables::enquiries};

/// Every enquiry of this one's wait, including itself.
pub fn whole_wait(tx: &mut Tx, enquiry: Enquiry) -> Result<Vec<Enquiry>> {
    Ok(enquiry.wait.map(|first| enquiries::of_wait(tx, first)).unwrap_or(Ok(vec![enquiry]))?)
}

/// How the other enquiries of a wait stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Others {
    Waiting,
    /// One has an offer, or another write is deciding on one.
    Busy,
    Booked,
}

pub(crate) fn others_of(tx: &mut Tx, enquiry: &Enquiry, now: Timestamp) -> Result<Others> {
    let Some(first) = enquiry.wait else { return Ok(Others::Waiting) };
    let mut others = enquiries::of_wait(tx, first)?;
    others.retain(|other| other.id != enquiry.id);
    let has_offer = |other: &Enquiry| {
        other.state == EnquiryState::Offered && other.offer.is_some_and(|it| now < it.expires_at)
    };
    Ok(if others.iter().any(|other| other.state == EnquiryState::Booked) {
        Others::Booked
    } else if others.iter().any(has_offer) {
        Others::Busy
    } else {
        Others::Waiting
    })
}

/// False if another write has the lock of this enquiry's wait.
pub(crate) fn try_lock_wait(tx: &mut Tx, enquiry: &Enquiry) -> Result<bool> {
    let Some(EnquiryId(first)) = enquiry.wait else { return Ok(true) };
    Ok(tx.try_lock(&digest(&[b"wait", &first.to_be_bytes()]))?)
}

/// Refuses to book an enquiry whose wait already has its table.
pub(crate) fn check_wait_has_no_table(tx: &mut Tx, id: EnquiryId) -> Result<()> {
    let Some(enquiry) = enquiries::get(tx, id)? else { return Ok(()) };
    if !try_lock_wait(tx, &enquiry)? {
        let message = "This party is being found another table just now.";
        return Err(Error::new(Code::Unavailable, message).retry_after(1));
    }
    if whole_wait(tx, enquiry)?.iter().any(|other| other.state == EnquiryState::Booked) {
        let message = "This party has already taken another table.";
        return Err(Error::new(Code::InvalidTransition, message).hint("Read it with get_enquiry."));
    }
    Ok(())
}
