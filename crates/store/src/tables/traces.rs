//! Every row that concerns one person, to be shown to them or erased.

mod person;

use maitre_engine::{
    ConfirmationNumber, Contact, DinerId, Email, EnquiryId, FullName, Gpid, Phone, Rid, Slug,
    WholeName,
};

use self::person::{CHECKOUTS, CONVERSATIONS, ENQUIRIES, Person, RESERVATIONS};
use crate::{
    Result, Tx,
    select::Select,
    tables::{guests, members},
    value::{Column, Param, Value, params, text},
};

const ALL: usize = i32::MAX as usize;
/// Fewer than either database takes as parameters.
const LISTED_AT_ONCE: usize = 5000;

/// The person whose records are to be found: by a guest's id, or by an email address or a phone
/// number.
#[derive(Default)]
pub struct PersonQuery {
    /// Limits the search for a guest's reservations to these venues. None means the whole server.
    pub venues: Option<Vec<Rid>>,
    pub gpid: Option<Gpid>,
    pub email: Option<Email>,
    pub phone: Option<Phone>,
    /// Says who is meant, where several people use that email or phone.
    pub name: Option<FullName>,
}

/// The ids of the rows that concern one person.
#[derive(Default)]
pub struct Traces {
    pub guests: Vec<Gpid>,
    pub reservations: Vec<ConfirmationNumber>,
    pub enquiries: Vec<EnquiryId>,
    pub diner: Option<DinerId>,
    pub conversations: Vec<Vec<u8>>,
    pub deliveries: Vec<i64>,
    pub audit: Vec<i64>,
    /// Each membership's email address, venue and id.
    pub memberships: Vec<(String, Rid, Slug)>,
    /// Everyone who uses the email or phone that was sought, if that is more than one person.
    pub sharers: Vec<WholeName>,
    replies: Vec<i64>,
    checkouts: Vec<i64>,
}

/// What the audit log and the stored replies call a conversation that has no booking.
pub fn conversation_subject(digest: &[u8]) -> String {
    digest.iter().take(8).fold("conversation ".into(), |name, byte| format!("{name}{byte:02x}"))
}

fn ids<T: Column + Ord>(
    tx: &mut Tx,
    table: &'static str,
    key: &'static str,
    among: Option<&[Rid]>,
    conditions: &[(&'static str, &[Value])],
) -> Result<Vec<T>> {
    let mut found = Vec::new();
    for (condition, values) in conditions {
        for values in values.chunks(LISTED_AT_ONCE) {
            let mut select = Select::from(table, key);
            select.and_among("rid IN (?)", among);
            select.and_among(condition, Some(values));
            found.extend(select.first(tx, "1", ALL, |row| row.take())?);
        }
    }
    found.sort();
    found.dedup();
    Ok(found)
}

/// Finds a person's rows. Several of its queries scan whole tables, so call it in a read
/// transaction.
pub fn find(tx: &mut Tx, sought: &PersonQuery) -> Result<Traces> {
    let (among, person) = (sought.venues.as_deref(), person::person(tx, sought)?);
    let mut traces = Traces { guests: person.gpids(), ..Traces::default() };
    let guests: Vec<_> = traces.guests.iter().map(Param::value).collect();
    traces.reservations = ids(tx, "reservations", "number", among, &[("gpid IN (?)", &guests)])?;
    if sought.gpid.is_none() {
        let typed = person::rows_of(tx, &person, &RESERVATIONS, &[])?;
        traces.reservations.extend::<Vec<ConfirmationNumber>>(typed);
        traces.reservations.sort();
        traces.reservations.dedup();
    }
    traces.enquiries = person::rows_of(tx, &person, &ENQUIRIES, &traces.reservations)?;
    traces.checkouts = person::rows_of(tx, &person, &CHECKOUTS, &[])?;
    traces.conversations = person::rows_of(tx, &person, &CONVERSATIONS, &traces.reservations)?;
    traces.memberships = memberships_of(tx, &person)?;
    traces.diner = account_of(tx, &person)?;
    let maker: Vec<_> = traces.diner.iter().map(|id| text(format!("diner_{id}"))).collect();
    // Mail to a shared address is told apart by the record that it is about.
    let is_own = !person.is_shared();
    let own_email: Vec<_> =
        sought.email.iter().filter(|_| is_own).map(|email| text(email.folded())).collect();
    let own_phone: Vec<_> = sought.phone.iter().filter(|_| is_own).map(Param::value).collect();
    let subjects = (traces.reservations.iter().map(ToString::to_string))
        .chain(traces.guests.iter().map(ToString::to_string))
        .chain(traces.enquiries.iter().map(|id| format!("enquiry {id}")))
        .chain(traces.checkouts.iter().map(|id| format!("payment {id}")))
        .chain(traces.conversations.iter().map(|digest| conversation_subject(digest)))
        .chain(traces.diner.map(|id| format!("diner_{id}")));
    let subjects: Vec<_> = subjects.map(text).collect();
    let about = ("subject IN (?)", &subjects[..]);
    let to = [("LOWER(recipient) IN (?)", &own_email[..]), ("recipient IN (?)", &own_phone), about];
    traces.deliveries = ids(tx, "outbox", "id", None, &to)?;
    traces.replies = ids(tx, "replies", "id", None, &[about])?;
    traces.audit = ids(tx, "audit", "id", None, &[about, ("caller IN (?)", &maker)])?;
    traces.sharers = person.sharers;
    Ok(traces)
}

fn account_of(tx: &mut Tx, person: &Person) -> Result<Option<DinerId>> {
    let Some(email) = &person.sought.email else { return Ok(None) };
    let sql = "SELECT id, first_name, last_name FROM diners WHERE email = $1";
    let account = tx.one(sql, &params![email.folded()], |row| {
        let (id, first_name, last_name) = (row.take()?, row.take()?, row.take()?);
        Ok((id, Contact { first_name, last_name, ..Contact::default() }.name()))
    })?;
    let is_theirs = |name| person.sought.name.is_none() || person.has_name(name);
    Ok(account.as_ref().filter(|(_, name)| is_theirs(name)).map(|(id, _)| *id))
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

fn for_each_id(tx: &mut Tx, sql: &str, keys: &[impl Param]) -> Result<()> {
    keys.iter().try_for_each(|key| tx.execute(sql, &[key.value()]))
}

/// Deletes or anonymises the rows in `traces`, except the reservations, which the caller
/// anonymises.
pub fn erase(tx: &mut Tx, sought: &PersonQuery, traces: &Traces) -> Result<()> {
    let subjects = traces.reservations.iter().map(ToString::to_string);
    let subjects: Vec<_> =
        subjects.chain(traces.enquiries.iter().map(|id| format!("enquiry {id}"))).collect();
    for_each_id(tx, "DELETE FROM links WHERE subject = $1", &subjects)?;
    for_each_id(tx, "DELETE FROM messages WHERE number = $1", &traces.reservations)?;
    for_each_id(tx, "UPDATE reservations SET gpid = NULL WHERE gpid = $1", &traces.guests)?;
    for_each_id(tx, "DELETE FROM guests WHERE gpid = $1", &traces.guests)?;
    for_each_id(tx, "DELETE FROM enquiries WHERE id = $1", &traces.enquiries)?;
    for_each_id(tx, "DELETE FROM conversations WHERE digest = $1", &traces.conversations)?;
    for_each_id(tx, "DELETE FROM outbox WHERE id = $1", &traces.deliveries)?;
    for_each_id(tx, "DELETE FROM checkouts WHERE id = $1", &traces.checkouts)?;
    for_each_id(tx, "DELETE FROM replies WHERE id = $1", &traces.replies)?;
    for_each_id(tx,
        "UPDATE audit SET subject = NULL, caller = CASE WHEN caller LIKE 'key%' OR caller = 'operator'
         THEN caller ELSE 'erased' END WHERE id = $1",
        &traces.audit,
    )?;
    for (email, rid, _) in &traces.memberships {
        let sql = "DELETE FROM members WHERE email_key = $1 AND rid = $2";
        tx.execute(sql, &params![email, rid])?;
    }
    if let Some(email) = sought.email.as_ref().filter(|_| traces.sharers.is_empty()) {
        tx.execute("DELETE FROM sign_ins WHERE LOWER(email) = $1", &params![email.folded()])?;
    }
    let steps = [
        "DELETE FROM grants WHERE connection IN (SELECT id FROM connections WHERE diner = $1)",
        "DELETE FROM connections WHERE diner = $1",
        "DELETE FROM cards WHERE diner = $1",
        "DELETE FROM diners WHERE id = $1",
    ];
    steps.into_iter().try_for_each(|sql| for_each_id(tx, sql, traces.diner.as_slice()))
}
