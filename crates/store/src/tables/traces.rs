//! Every row that concerns one person, to be shown to them or erased.

mod erasing;
mod person;

use maitre_engine::{
    ConfirmationNumber, Contact, DinerId, Email, EnquiryId, FullName, Gpid, Phone, Rid, Slug,
    WholeName,
};

pub use self::erasing::{
    RecentRows, erase_beside_person, erase_beside_reservations, erase_person, erase_recent,
    find_recent, reservations_of,
};
use self::person::{CHECKOUTS, CONVERSATIONS, ENQUIRIES, Person, RESERVATIONS};
use crate::{
    Result, Tx,
    select::{LISTED_AT_ONCE, Select},
    tables::{guests, members, outbox::routine},
    value::{Column, Param, params},
};

/// The person whose records are to be found: by a guest's id, or by an email address or a phone
/// number.
#[derive(Default)]
pub struct PersonQuery {
    pub gpid: Option<Gpid>,
    pub email: Option<Email>,
    pub phone: Option<Phone>,
    /// Says who is meant, where several people use that email or phone.
    pub name: Option<FullName>,
}

/// The ids of the rows that concern one person.
#[derive(Clone, Default)]
pub struct Traces {
    pub guests: Vec<Gpid>,
    pub reservations: Vec<ConfirmationNumber>,
    pub enquiries: Vec<EnquiryId>,
    pub diners: Vec<DinerId>,
    pub conversations: Vec<Vec<u8>>,
    /// Each membership's email address, venue and id.
    pub memberships: Vec<(String, Rid, Slug)>,
    /// Everyone who uses the email or phone that was sought, if that is more than one person.
    pub sharers: Vec<WholeName>,
    checkouts: Vec<i64>,
    /// The folded email and the phone that were sought, unless they are shared. Mail to a shared
    /// address is told apart by the record that it is about.
    own_addresses: Vec<String>,
}

impl Traces {
    /// What the outbox, the audit log and the stored replies call the person's records.
    fn subjects(&self) -> Vec<String> {
        let reservations = self.reservations.iter().map(ToString::to_string);
        reservations.chain(self.subjects_beside_reservations()).collect()
    }

    fn subjects_beside_reservations(&self) -> Vec<String> {
        (self.guests.iter().map(ToString::to_string))
            .chain(self.enquiries.iter().map(|id| format!("enquiry {id}")))
            .chain(self.checkouts.iter().map(|id| format!("payment {id}")))
            .chain(self.conversations.iter().map(|digest| conversation_subject(digest)))
            .chain(self.diners_as_callers())
            .collect()
    }

    fn diners_as_callers(&self) -> Vec<String> {
        self.diners.iter().map(|id| format!("diner_{id}")).collect()
    }

    /// The ids of the deliveries to the person or about them, in order.
    pub fn deliveries(&self, tx: &mut Tx) -> Result<Vec<i64>> {
        let mut found = deliveries_about(tx, &self.subjects())?;
        found.extend(routine::about(tx, &self.reservations)?);
        found.extend(deliveries_to(tx, &self.own_addresses)?);
        Ok(in_order(found))
    }

    /// The ids of the audit entries that name the person or their records, in order.
    pub fn audit_entries(&self, tx: &mut Tx) -> Result<Vec<i64>> {
        audit_entries(tx, &self.subjects(), &self.diners_as_callers())
    }
}

/// What the audit log and the stored replies call a conversation that has no booking.
pub fn conversation_subject(digest: &[u8]) -> String {
    digest.iter().take(8).fold("conversation ".into(), |name, byte| format!("{name}{byte:02x}"))
}

fn in_order<T: Ord>(mut keys: Vec<T>) -> Vec<T> {
    keys.sort();
    keys.dedup();
    keys
}

/// The keys of the rows that meet `condition`, in which `(?)` stands for a list of any length.
fn ids<T: Column + Ord>(
    tx: &mut Tx,
    table: &'static str,
    key: &str,
    condition: &str,
    list: &[impl Param],
) -> Result<Vec<T>> {
    let mut found = Vec::new();
    for list in list.chunks(LISTED_AT_ONCE) {
        let mut select = Select::from(table, key);
        select.and_among(condition, Some(list));
        found.extend(select.all(tx, |row| row.take())?);
    }
    Ok(in_order(found))
}

/// Leaves out routine confirmations, which are found from their reservations.
fn deliveries_about(tx: &mut Tx, subjects: &[String]) -> Result<Vec<i64>> {
    let is_about = format!("{} AND subject IN (?)", routine::HAS_SUBJECT_ENTRY);
    ids(tx, "outbox", "id", &is_about, subjects)
}

fn deliveries_to(tx: &mut Tx, addresses: &[String]) -> Result<Vec<i64>> {
    let is_to = "LOWER(recipient) IN (?)";
    let mut found = ids(tx, "outbox", "id", &format!("is_indexed = 1 AND {is_to}"), addresses)?;
    for address in addresses {
        for near in routine::near_address(tx, address)?.chunks(LISTED_AT_ONCE) {
            let mut select = Select::from("outbox", "id");
            select.and_among("id IN (?)", Some(near));
            select.and(is_to, params![address]);
            found.extend(select.all(tx, |row| row.take::<i64>())?);
        }
    }
    Ok(found)
}

fn audit_entries(tx: &mut Tx, subjects: &[String], diners: &[String]) -> Result<Vec<i64>> {
    let mut found = ids(tx, "audit", "id", "subject IN (?)", subjects)?;
    let is_by_diner = "caller LIKE 'diner%' AND caller IN (?)";
    found.extend(ids::<i64>(tx, "audit", "id", is_by_diner, diners)?);
    Ok(in_order(found))
}

/// Finds a person's records.
pub fn find(tx: &mut Tx, sought: &PersonQuery) -> Result<Traces> {
    let person = person::person(tx, sought)?;
    let mut traces = Traces { guests: person.gpids(), ..Traces::default() };
    traces.reservations = reservations_of(tx, &traces.guests)?;
    if sought.gpid.is_none() {
        traces.reservations = person::rows_of(tx, &person, &RESERVATIONS, &traces.reservations)?;
    }
    traces.enquiries = person::rows_of(tx, &person, &ENQUIRIES, &traces.reservations)?;
    traces.checkouts = person::rows_of(tx, &person, &CHECKOUTS, &[])?;
    traces.conversations = person::rows_of(tx, &person, &CONVERSATIONS, &traces.reservations)?;
    traces.memberships = memberships_of(tx, &person)?;
    traces.diners = accounts_of(tx, &person)?;
    if !person.is_shared() {
        let phone = sought.phone.as_ref().map(ToString::to_string);
        traces.own_addresses.extend(sought.email.iter().map(Email::folded).chain(phone));
    }
    traces.sharers = person.sharers;
    Ok(traces)
}

/// The person's accounts: one under their email, and one under their phone.
fn accounts_of(tx: &mut Tx, person: &Person) -> Result<Vec<DinerId>> {
    let PersonQuery { email, phone, name, .. } = person.sought;
    let mut found = Vec::new();
    for address in email.iter().map(Email::folded).chain(phone.iter().map(Phone::to_string)) {
        let sql = "SELECT id, first_name, last_name FROM diners WHERE address = $1";
        let account = tx.one(sql, &params![address], |row| {
            let (id, first_name, last_name) = (row.take()?, row.take()?, row.take()?);
            Ok((id, Contact { first_name, last_name, ..Contact::default() }.name()))
        })?;
        let theirs = account.filter(|(_, own)| name.is_none() || person.has_name(own));
        found.extend(theirs.map(|(id, _): (DinerId, _)| id));
    }
    Ok(found)
}

/// A membership belongs to an address, so it stays while another guest has that address.
fn memberships_of(tx: &mut Tx, person: &Person) -> Result<Vec<(String, Rid, Slug)>> {
    let mut found = Vec::new();
    for email in person.emails() {
        let is_sought = person.sought.email.as_ref().is_some_and(|own| own.folded() == email);
        for (rid, membership) in members::of_email(tx, &Email::stored(&email))? {
            let holders = guests::with_email(tx, rid, &email)?;
            let is_theirs = match &holders[..] {
                [] => is_sought && !person.is_shared(),
                holders => holders.iter().all(|gpid| person.gpids().contains(gpid)),
            };
            found.extend(is_theirs.then(|| (email.clone(), rid, membership)));
        }
    }
    Ok(found)
}
