//! The one rule that says which guest a name, an email and a phone belong to.

use jiff::Timestamp;
use maitre_engine::{Aliases, Contact, FullName, Gpid, Guest, Reservation, Rid, Venue};

use super::candidates::{
    AddressKind, Candidate, CandidateSource, Sought, StoredGuests, at_address_sql,
};
use crate::{Result, Tx, tables::guests, value::params};

/// The guest of the venue's group who has this name, and this email or phone. A phone does not
/// count if the two have different emails. Part of a name will do if only one guest fits it.
pub fn find_match(tx: &mut Tx, venue: &Venue, contact: &Contact) -> Result<Option<Gpid>> {
    find_match_at(tx, venue.rid, contact)
}

pub(crate) fn find_match_at(tx: &mut Tx, rid: Rid, given: &Contact) -> Result<Option<Gpid>> {
    match_among(tx, &mut StoredGuests(rid), given)
}

pub(super) fn match_among(
    tx: &mut Tx,
    source: &mut impl CandidateSource,
    given: &Contact,
) -> Result<Option<Gpid>> {
    let (sought, mut found) = (Sought::new(given), Vec::new());
    for kind in [AddressKind::Email, AddressKind::Phone] {
        let candidates = sought.candidates(tx, source, kind)?;
        if let Some(gpid) = sought.exact_match(&candidates) {
            return Ok(Some(gpid));
        }
        found.extend(candidates);
    }
    found.retain(|guest| guest.has_name(|own| own.may_be(&sought.name)));
    match found.first() {
        Some(only) if found.iter().all(|guest| guest.gpid == only.gpid) => {
            Ok(is_unclaimed(tx, only, &sought.name)?.then_some(only.gpid))
        }
        _ => Ok(None),
    }
}

/// Whether no other person has booked under this guest's record. Once Ada Lovelace has booked under
/// a record that says only "Lovelace", it is not Bob Lovelace's.
fn is_unclaimed(tx: &mut Tx, guest: &Candidate, name: &FullName) -> Result<bool> {
    if guest.has_name(|own| name.is_short_for(own)) {
        return Ok(true);
    }
    let sql = "SELECT DISTINCT first_name, last_name FROM reservations WHERE gpid = $1";
    let booked = tx.all(sql, &params![guest.gpid], |row| {
        Ok(FullName::new(row.take::<Option<_>>()?.as_ref(), row.take::<Option<_>>()?.as_ref()))
    })?;
    Ok(booked.iter().all(|booked| booked.may_be(name)))
}

pub(crate) fn with_email(tx: &mut Tx, rid: Rid, folded: &str) -> Result<Vec<Gpid>> {
    tx.all(&at_address_sql(AddressKind::Email, None), &params![rid, *folded], |row| row.take())
}

/// Whether this is the guest's only booking, and their record may be no older than it.
pub fn came_with(tx: &mut Tx, gpid: Gpid, booking: &Reservation) -> Result<bool> {
    let sql = "SELECT gpid FROM guests WHERE gpid = $1 AND updated_at >= $2 AND NOT EXISTS
               (SELECT 1 FROM reservations WHERE gpid = $1 AND number <> $3)";
    Ok(tx.one(sql, &params![gpid, booking.created_at, booking.number], |_| Ok(()))?.is_some())
}

/// The guest for a booking, given the one that [`find_match`] found or a host chose. A new person
/// with an email or phone gets a record. A known guest's record is not changed, but the booking's
/// addresses will find them from now on.
pub fn link(
    tx: &mut Tx,
    rid: Rid,
    known: Option<Gpid>,
    given: &Contact,
    now: Timestamp,
) -> Result<Option<Gpid>> {
    let Some(gpid) = known else {
        let new = given.is_reachable().then(|| guests::insert(tx, &Guest::new(rid, given), now));
        return new.transpose();
    };
    let Some(main) = guests::contact_of(tx, gpid)? else {
        return link(tx, rid, None, given, now);
    };
    let main: Vec<_> = guests::addresses(&Aliases::from(&main)).collect();
    for address in guests::addresses(&Aliases::from(given)).filter(|new| !main.contains(new)) {
        tx.execute(
            "INSERT INTO guest_addresses (gpid, address, rid, on_record, name_key)
             VALUES ($1, $2, $3, 0, (SELECT name_key FROM guests WHERE gpid = $1))
             ON CONFLICT (gpid, address) DO NOTHING",
            &params![gpid, address, rid],
        )?;
    }
    Ok(known)
}
