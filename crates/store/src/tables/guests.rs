//! Guests. A guest has a home venue, and is seen by the venues in its group.

mod bulk;
mod cache;
mod candidates;
mod history;
mod matching;
mod regrouping;
mod search;

use std::sync::LazyLock;

pub use bulk::{contacts_of, count_visits};
pub use cache::GuestCache;
pub use history::{allergies_on_record, said_on_bookings};
use jiff::Timestamp;
use maitre_engine::{Aliases, Contact, Email, Gpid, Guest, Rid};
pub use matching::{came_with, find_match, link};
pub(crate) use matching::{find_match_at, with_email};
pub use regrouping::{divide, unite};
pub use search::{GuestFilter, common_tags, list};

use crate::{
    Result, Tx, select,
    tables::reservations,
    tx::Sequence,
    value::{Param, Row, Value, json, params, text},
    words,
};

pub(super) const CONTACT: &str = "first_name, last_name, email, phone";

pub(super) fn contact_values(contact: &Contact) -> [Value<'_>; 4] {
    params![contact.first_name, contact.last_name, contact.email, contact.phone]
}

pub(crate) fn contact(row: &mut Row) -> Result<Contact> {
    let (first_name, last_name) = (row.take()?, row.take()?);
    Ok(Contact { first_name, last_name, email: row.take()?, phone: row.take()? })
}

const KNOWN: &str =
    "aliases, authors, notes, allergies, tags, marketing_consent, stated_visits, stated_at";

static WRITTEN: LazyLock<String> =
    LazyLock::new(|| format!("rid, {CONTACT}, {KNOWN}, email_key, name_key, words, updated_at"));

static STORED: LazyLock<String> =
    LazyLock::new(|| format!("gpid, revision, rid, {CONTACT}, {KNOWN}"));

static READ: LazyLock<String> = LazyLock::new(|| {
    let visits = "SELECT COUNT(*) FROM reservations
                  WHERE reservations.gpid = guests.gpid AND state IN ('seated', 'completed')";
    format!(
        "{}, ({visits}),
         CASE WHEN stated_at IS NOT NULL THEN stated_visits + ({visits} AND seated_at > stated_at) END",
        *STORED
    )
});

/// An SQL condition that is true of the guests of the venue `$2` and of its group.
const IS_SEEN: &str = "(SELECT circle FROM venues WHERE rid = guests.rid)
                     = (SELECT circle FROM venues WHERE rid = $2)";

fn values(guest: &Guest, now: Timestamp) -> Vec<Value<'_>> {
    let mut values = vec![guest.home.value()];
    values.extend(contact_values(&guest.contact));
    values.push(json(&Some(&guest.aliases).filter(|aliases| !aliases.is_empty())));
    values.push(json(&guest.authors));
    values.extend([guest.notes.value(), json(&guest.allergies), json(&guest.tags)]);
    values.push(guest.marketing_consent.value());
    values.extend(
        guest
            .stated_visits
            .as_ref()
            .map_or([Value::Null, Value::Null], |(count, at)| [count.value(), at.value()]),
    );
    values.push(text(guest.contact.email.as_ref().map(Email::folded)));
    values.push(text(name_key(&guest.contact, &guest.aliases)));
    values.extend([text(words::of_guest(guest)), Value::Int(now.as_microsecond())]);
    values
}

/// The key by which a guest is found by name. Empty for a guest with several names, who is then a
/// candidate for any name.
fn name_key(contact: &Contact, aliases: &Aliases) -> String {
    if aliases.other_names.is_empty() { contact.name().key() } else { String::new() }
}

fn aliases(row: &mut Row) -> Result<Aliases> {
    Ok(row.json::<Option<_>>()?.unwrap_or_default())
}

fn guest(row: &mut Row) -> Result<Guest> {
    let stored = guest_without_visits(row)?;
    // A count that another system stated already includes the visits that were imported from it.
    let visits = row.take::<i64>()?.max(row.take::<Option<i64>>()?.unwrap_or(0));
    Ok(Guest { visits, ..stored })
}

fn guest_without_visits(row: &mut Row) -> Result<Guest> {
    let (gpid, revision, home, contact) = (row.take()?, row.take()?, row.take()?, contact(row)?);
    let (aliases, authors) = (aliases(row)?, row.json::<Option<_>>()?);
    let mut guest = Guest {
        gpid,
        revision,
        home,
        contact,
        aliases,
        authors: Default::default(),
        notes: row.take()?,
        allergies: row.json()?,
        tags: row.json()?,
        marketing_consent: row.take()?,
        stated_visits: row.take::<Option<_>>()?.zip(row.take()?),
        visits: 0,
    };
    match authors {
        Some(authors) => guest.authors = authors,
        None => guest.credit_new_remarks(None, &Default::default()),
    }
    Ok(guest)
}

/// Ignores `guest.gpid`, and returns the new id.
pub fn insert(tx: &mut Tx, guest: &Guest, now: Timestamp) -> Result<Gpid> {
    static SQL: LazyLock<String> =
        LazyLock::new(|| select::insert_sql("guests", &format!("{}, gpid", *WRITTEN)));
    let gpid = Gpid(tx.next_id(Sequence::Guests)?);
    let email = text(guest.contact.email.as_ref().map(Email::folded));
    let keys = [gpid.value(), email, guest.contact.phone.value()];
    tx.defer(&SQL, values(guest, now).into_iter().chain([gpid.value()]), &keys)?;
    index_aliases(tx, gpid, guest).map(|()| gpid)
}

/// Saves a guest and raises the stored revision by one, whatever `guest.revision` is.
pub fn update(tx: &mut Tx, guest: &Guest, now: Timestamp) -> Result<()> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        select::update_sql("guests", &WRITTEN, "gpid")
            .replace("SET", "SET revision = revision + 1,")
    });
    let old_contact = contact_of(tx, guest.gpid)?.unwrap_or_default();
    let mut values = values(guest, now);
    values.push(guest.gpid.value());
    tx.execute(&SQL, &values)?;
    let sql = "DELETE FROM guest_addresses WHERE gpid = $1 AND on_record = 1 RETURNING address";
    let mut old: Vec<String> = tx.all(sql, &params![guest.gpid], |row| row.take())?;
    old.extend(addresses(&Aliases::from(&old_contact)));
    index_aliases(tx, guest.gpid, guest)?;
    let main = Aliases::from(&guest.contact);
    let new: Vec<_> = addresses(&main).chain(addresses(&guest.aliases)).collect();
    if old.iter().any(|address| !new.contains(address)) {
        reservations::mark_own_addresses_of(tx, guest.gpid)?;
    }
    let name = text(name_key(&guest.contact, &guest.aliases));
    tx.execute(
        "UPDATE guest_addresses SET name_key = $1 WHERE gpid = $2",
        &[name, guest.gpid.value()],
    )
}

/// The folded emails, and the phones.
fn addresses(aliases: &Aliases) -> impl Iterator<Item = String> {
    let emails = aliases.other_emails.iter().map(Email::folded);
    emails.chain(aliases.other_phones.iter().map(ToString::to_string))
}

fn index_aliases(tx: &mut Tx, gpid: Gpid, guest: &Guest) -> Result<()> {
    for address in addresses(&guest.aliases) {
        tx.execute(
            "INSERT INTO guest_addresses (gpid, address, rid, on_record) VALUES ($1, $2, $3, 1)
             ON CONFLICT (gpid, address) DO UPDATE SET rid = $3, on_record = 1",
            &params![gpid, address, guest.home],
        )?;
    }
    Ok(())
}

/// Gives one guest's reservations to another, and deletes the first.
pub fn merge(tx: &mut Tx, gone: Gpid, kept: Gpid) -> Result<()> {
    tx.execute("UPDATE reservations SET gpid = $1 WHERE gpid = $2", &params![kept, gone])?;
    tx.execute(
        "INSERT INTO guest_addresses (gpid, address, rid, on_record)
         SELECT $1, address, rid, 0 FROM guest_addresses WHERE gpid = $2
         ON CONFLICT (gpid, address) DO NOTHING",
        &params![kept, gone],
    )?;
    reservations::mark_own_addresses_of(tx, kept)?;
    tx.execute("DELETE FROM guests WHERE gpid = $1", &params![gone])
}

/// None if the guest is not one of the venue's or of its group's.
pub fn seen_by(tx: &mut Tx, rid: Rid, gpid: Gpid) -> Result<Option<Guest>> {
    static SQL: LazyLock<String> =
        LazyLock::new(|| format!("SELECT {} FROM guests WHERE gpid = $1 AND {IS_SEEN}", *READ));
    tx.one(&SQL, &params![gpid, rid], guest)
}

/// The guest with `visits` left at 0, for work that reads a guest once for each of their bookings.
pub fn get_without_visits(tx: &mut Tx, gpid: Gpid) -> Result<Option<Guest>> {
    let sql = format!("SELECT {} FROM guests WHERE gpid = $1", *STORED);
    tx.one(&sql, &params![gpid], guest_without_visits)
}

pub fn get(tx: &mut Tx, gpid: Gpid) -> Result<Option<Guest>> {
    static SQL: LazyLock<String> =
        LazyLock::new(|| format!("SELECT {} FROM guests WHERE gpid = $1", *READ));
    tx.one(&SQL, &params![gpid], guest)
}

pub fn contact_of(tx: &mut Tx, gpid: Gpid) -> Result<Option<Contact>> {
    let sql = format!("SELECT {CONTACT} FROM guests WHERE gpid = $1");
    Ok(tx.all_by_key(&sql, &params![gpid], 1, contact)?.pop())
}

/// The guests of a venue and of its group, in order.
pub fn gpids_seen_by(tx: &mut Tx, rid: Rid) -> Result<Vec<Gpid>> {
    let sql = "SELECT gpid FROM venues JOIN guests ON guests.rid = venues.rid
               WHERE circle IN (SELECT circle FROM venues WHERE rid = $1) ORDER BY gpid";
    tx.all(sql, &params![rid], |row| row.take())
}
