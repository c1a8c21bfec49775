//! The one rule that says which guest a name, an email and a phone belong to.

use jiff::Timestamp;
use maitre_engine::{Aliases, Contact, Email, FullName, Gpid, Guest, Reservation, Rid, Venue};

use super::{CONTACT, aliases, contact};
use crate::{
    Result, Tx,
    tables::guests,
    value::{Param, Row, params, text},
};

/// If this many guests share an address, as a hotel's guests do, only a whole name finds one.
const MOST_AT_AN_ADDRESS: usize = 50;
const MOST_NAMESAKES: usize = 1000;

/// A guest who has the email or the phone that was given.
struct Candidate {
    gpid: Gpid,
    contact: Contact,
    aliases: Aliases,
}

impl Candidate {
    fn read(row: &mut Row) -> Result<Candidate> {
        Ok(Candidate { gpid: row.take()?, contact: contact(row)?, aliases: aliases(row)? })
    }

    fn has_name(&self, test: impl Fn(&FullName) -> bool) -> bool {
        self.aliases.names(&self.contact).iter().any(test)
    }
}

/// A query for the guests of venue `$1`'s group who have the address `$2`, in `column` or among
/// their other addresses. With `by_name`, only those who may have the name `$3` or `$4`.
fn guests_at_address_sql(column: &str, by_name: bool) -> String {
    let in_group = "circle = (SELECT circle FROM venues WHERE rid = $1)";
    let [main_name, other_name] = ["guests", "guest_addresses"].map(|table| {
        if by_name { format!("AND {table}.name_key IN ($3, $4, '')") } else { String::new() }
    });
    format!(
        "SELECT gpid, {CONTACT}, aliases FROM venues JOIN guests ON guests.rid = venues.rid
         WHERE {in_group} AND {column} = $2 {main_name}
         UNION ALL
         SELECT guests.gpid, {CONTACT}, aliases
         FROM guest_addresses CROSS JOIN guests CROSS JOIN venues
         WHERE address = $2 {other_name} AND guests.gpid = guest_addresses.gpid
           AND venues.rid = guests.rid AND {in_group}"
    )
}

/// The guest of the venue's group who has this name, and this email or phone. A phone does not
/// count if the two have different emails. Part of a name will do if only one guest fits it.
pub fn find_match(tx: &mut Tx, venue: &Venue, contact: &Contact) -> Result<Option<Gpid>> {
    find_match_at(tx, venue.rid, contact)
}

pub(crate) fn find_match_at(tx: &mut Tx, rid: Rid, given: &Contact) -> Result<Option<Gpid>> {
    let (name, email) = (given.name(), given.email.as_ref().map(Email::folded));
    let named = |found: &[Candidate]| {
        let exact = found.iter().filter(|guest| guest.has_name(|own| own.is(&name)));
        exact.map(|guest| guest.gpid).min()
    };
    let mut found = candidates(tx, rid, "email_key", email.as_deref(), &name)?;
    if let Some(gpid) = named(&found) {
        return Ok(Some(gpid));
    }
    let mut by_phone = candidates(tx, rid, "phone", given.phone.as_deref(), &name)?;
    by_phone.retain(|guest| email.is_none() || guest.aliases.emails(&guest.contact).is_empty());
    if let Some(gpid) = named(&by_phone) {
        return Ok(Some(gpid));
    }
    found.extend(by_phone);
    found.retain(|guest| guest.has_name(|own| own.may_be(&name)));
    match found.first() {
        Some(only) if found.iter().all(|guest| guest.gpid == only.gpid) => {
            Ok(is_unclaimed(tx, only, &name)?.then_some(only.gpid))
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

fn candidates(
    tx: &mut Tx,
    rid: Rid,
    column: &str,
    address: Option<&str>,
    name: &FullName,
) -> Result<Vec<Candidate>> {
    let Some(address) = address else { return Ok(Vec::new()) };
    let sql = format!("{} LIMIT {MOST_AT_AN_ADDRESS}", guests_at_address_sql(column, false));
    let found = tx.all(&sql, &params![rid, *address], Candidate::read)?;
    if found.len() < MOST_AT_AN_ADDRESS {
        return Ok(found);
    }
    let [first, last] = name.parts();
    let sql = format!("{} LIMIT {MOST_NAMESAKES}", guests_at_address_sql(column, true));
    let values = [rid.value(), address.value(), text(name.key()), text([last, first].concat())];
    let mut found = tx.all(&sql, &values, Candidate::read)?;
    found.retain(|guest| guest.has_name(|own| own.is(name)));
    Ok(found)
}

pub(crate) fn with_email(tx: &mut Tx, rid: Rid, folded: &str) -> Result<Vec<Gpid>> {
    tx.all(&guests_at_address_sql("email_key", false), &params![rid, *folded], |row| row.take())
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
    let addresses = |contact: &Contact| {
        let phone = contact.phone.as_ref().map(ToString::to_string);
        contact.email.as_ref().map(Email::folded).into_iter().chain(phone).collect::<Vec<_>>()
    };
    for address in addresses(given).iter().filter(|new| !addresses(&main).contains(new)) {
        tx.execute(
            "INSERT INTO guest_addresses (gpid, address, rid, on_record, name_key)
             VALUES ($1, $2, $3, 0, (SELECT name_key FROM guests WHERE gpid = $1))
             ON CONFLICT (gpid, address) DO NOTHING",
            &params![gpid, address, rid],
        )?;
    }
    Ok(known)
}
