//! Tells one person's rows from those of others who use the same email or phone.

use maitre_engine::{ConfirmationNumber, Contact, Email, FullName, Gpid, Guest, Rid, WholeName};

use super::PersonQuery;
use crate::{
    Result, Tx,
    select::Select,
    tables::{guests, guests::contact, reservations, traces},
    value::{Column, text},
};

/// A table whose rows hold a name and contact as they were typed.
pub(super) struct Table {
    name: &'static str,
    key: &'static str,
    /// The row's venue, and the reservation that the row belongs to. Either may be `NULL`.
    links: [&'static str; 2],
    /// The SQL for the row's folded email address.
    email: &'static str,
    condition: &'static str,
}

const NULL: &str = "CAST(NULL AS BIGINT)";

pub(super) const RESERVATIONS: Table = Table {
    name: "reservations",
    key: "number",
    links: ["rid", NULL],
    email: "email_key",
    condition: "1 = 1",
};
pub(super) const ENQUIRIES: Table = Table {
    name: "enquiries",
    key: "id",
    links: ["rid", "number"],
    email: "LOWER(email)",
    ..RESERVATIONS
};
/// A checkout that is being paid stays until its money is accounted for.
pub(super) const CHECKOUTS: Table =
    Table { name: "checkouts", key: "id", condition: "next_look IS NULL", ..RESERVATIONS };
pub(super) const CONVERSATIONS: Table =
    Table { name: "conversations", key: "digest", links: [NULL, "number"], ..RESERVATIONS };

struct Typed<K> {
    key: K,
    rid: Option<Rid>,
    contact: Contact,
}

pub(super) struct Person<'a> {
    pub sought: &'a PersonQuery,
    guests: Vec<Guest>,
    names: Vec<FullName>,
    /// Everyone who uses the email or phone that was sought, if that is more than one person.
    pub sharers: Vec<WholeName>,
}

impl Person<'_> {
    pub(super) fn gpids(&self) -> Vec<Gpid> {
        self.guests.iter().map(|guest| guest.gpid).collect()
    }

    pub(super) fn is_shared(&self) -> bool {
        !self.sharers.is_empty()
    }

    /// Whether this is the person's name. Part of a name will do only if nobody else uses the
    /// address.
    pub(super) fn has_name(&self, name: &FullName) -> bool {
        self.names.iter().any(|own| own.is(name) || !self.is_shared() && own.may_be(name))
    }

    /// The person's email addresses, folded.
    pub(super) fn emails(&self) -> std::collections::BTreeSet<String> {
        let on_record = self.guests.iter().flat_map(|guest| guest.aliases.emails(&guest.contact));
        on_record.chain(self.sought.email.as_ref().map(Email::folded)).collect()
    }

    fn addresses(&self) -> Vec<String> {
        let phones = (self.guests.iter())
            .flat_map(|guest| guest.contact.phone.iter().chain(guest.aliases.other_phones.iter()));
        let phones = phones.chain(&self.sought.phone).map(ToString::to_string);
        phones.chain(self.emails()).collect()
    }
}

pub(super) fn person<'a>(tx: &mut Tx, sought: &'a PersonQuery) -> Result<Person<'a>> {
    let mut person = Person { sought, guests: vec![], names: vec![], sharers: vec![] };
    if let Some(gpid) = sought.gpid {
        person.guests.extend(guests::get(tx, gpid)?);
        return Ok(person);
    }
    let addresses = person.addresses();
    let guests = guests_at(tx, &addresses)?;
    let mut users: Vec<_> = guests.iter().map(|g| (g.contact.clone(), g.names())).collect();
    // A reservation that is linked to a guest is that guest's, whatever name it is in.
    for table in [&Table { condition: "gpid IS NULL", ..RESERVATIONS }, &ENQUIRIES, &CHECKOUTS] {
        let typed = self::typed::<i64>(tx, table, &addresses)?.into_iter();
        users.extend(typed.map(|row| (row.contact.clone(), vec![row.contact.name()])));
    }
    let typed = self::typed::<Vec<u8>>(tx, &CONVERSATIONS, &addresses)?.into_iter();
    users.extend(typed.map(|row| (row.contact.clone(), vec![row.contact.name()])));

    person.names.extend(sought.name.clone().or(users.first().map(|user| user.0.name())));
    for (_, names) in &users {
        let is_named = |name: &FullName| person.names.iter().any(|own| own.is(name));
        if names.len() > 1 && names.iter().any(is_named) {
            person.names.extend(names.iter().cloned());
        }
    }
    if are_several(&person.names, users.iter().map(|(_, names)| &names[..])) {
        person.sharers = users.iter().filter_map(|user| user.0.whole_name()).collect();
        person.sharers.sort();
        person.sharers.dedup();
    }
    let is_theirs = |guest: &Guest| guest.names().iter().any(|name| person.has_name(name));
    person.guests = guests.into_iter().filter(is_theirs).collect();
    Ok(person)
}

fn guests_at(tx: &mut Tx, addresses: &[String]) -> Result<Vec<Guest>> {
    let mut gpids = traces::ids(tx, "guest_addresses", "gpid", "address IN (?)", addresses)?;
    for is_main in ["email_key IN (?)", "phone IN (?)"] {
        gpids.extend(traces::ids::<Gpid>(tx, "guests", "gpid", is_main, addresses)?);
    }
    let gpids = traces::in_order(gpids);
    gpids.into_iter().filter_map(|gpid| guests::get(tx, gpid).transpose()).collect()
}

/// The rows that have one of these addresses, and belong to no reservation.
fn typed<K: Column + Ord>(
    tx: &mut Tx,
    table: &Table,
    addresses: &[String],
) -> Result<Vec<Typed<K>>> {
    let Table { name, key, links: [rid, number], email, condition } = *table;
    let columns = format!("{key}, {rid}, first_name, last_name, {email}, phone");
    let mut found = Vec::new();
    for address in addresses {
        let column = if address.contains('@') { email } else { "phone" };
        let mut select = Select::from(name, &columns);
        select.and(&format!("{condition} AND {number} IS NULL"), []);
        if name == RESERVATIONS.name {
            let sql = reservations::with_address_sql(address, "?");
            let values = sql.matches('?').map(|_| text(address.clone()));
            select.and(&format!("number IN (SELECT number FROM ({sql}) typed)"), values);
        } else {
            select.and(&format!("{column} = ?"), [text(address.clone())]);
        }
        let mut rows = select.all(tx, |row| {
            Ok(Typed { key: row.take()?, rid: row.take()?, contact: contact(row)? })
        })?;
        rows.sort_by(|a: &Typed<K>, b| a.key.cmp(&b.key));
        found.extend(rows);
    }
    Ok(found)
}

/// The keys of a person's rows, with those that belong to one of `reservations`.
pub(super) fn rows_of<K: Column + Ord>(
    tx: &mut Tx,
    person: &Person,
    table: &Table,
    reservations: &[ConfirmationNumber],
) -> Result<Vec<K>> {
    let mut keys = traces::ids(tx, table.name, table.key, "number IN (?)", reservations)?;
    let mut others = self::typed(tx, table, &person.addresses())?;
    others.retain(|row| keys.binary_search(&row.key).is_err());
    let PersonQuery { email, phone, .. } = person.sought;
    let sought = Contact { email: email.clone(), phone: phone.clone(), ..Contact::default() };
    for Typed { key, rid, contact } in others {
        let guest = rid.map(|rid| guests::find_match_at(tx, rid, &contact)).transpose()?.flatten();
        if guest.is_some_and(|gpid| person.gpids().contains(&gpid))
            || contact.shares_an_address(&sought) && person.has_name(&contact.name())
        {
            keys.push(key);
        }
    }
    Ok(traces::in_order(keys))
}

/// Whether any two of these must be different people. Each is given by all their names.
fn are_several<'a>(first: &'a [FullName], others: impl Iterator<Item = &'a [FullName]>) -> bool {
    let any_pair = |a: &[FullName], b: &[FullName], test: fn(&FullName, &FullName) -> bool| {
        a.iter().any(|one| b.iter().any(|other| test(one, other)))
    };
    let mut seen = vec![first];
    for names in others {
        if !seen.iter().any(|known| any_pair(known, names, FullName::is)) {
            if !seen.iter().all(|known| any_pair(known, names, FullName::may_be)) {
                return true;
            }
            seen.push(names);
        }
    }
    false
}
