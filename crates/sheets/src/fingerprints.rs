//! Fingerprints, by which a row is recognized when it is imported again.
//!
//! They are stored (as `marks`), so the parts that one is made from must never change.

use std::collections::HashMap;

use maitre_engine::{Contact, Rid, State};
use sha2::{Digest, Sha256};

use crate::{Party, Person};

pub(crate) struct Fingerprints {
    rid: Rid,
    /// How often each fingerprint has repeated. Two walk-ins can have identical rows.
    seen: HashMap<i64, u32>,
    first: Option<i64>,
}

fn name(contact: &Contact) -> String {
    let names = [&contact.first_name, &contact.last_name].into_iter().flatten();
    names.map(|name| name.to_lowercase()).collect::<Vec<_>>().join(" ")
}

impl Fingerprints {
    pub(crate) fn new(rid: Rid) -> Fingerprints {
        Fingerprints { rid, seen: HashMap::new(), first: None }
    }

    fn of(&self, parts: impl serde::Serialize) -> i64 {
        let mut json = Vec::with_capacity(1024);
        // Nothing that a row holds fails to serialize.
        drop(serde_json::to_writer(&mut json, &(self.rid, parts)));
        let hash = Sha256::digest(json);
        hash.iter().take(8).fold(0, |mark, &byte| mark << 8 | i64::from(byte))
    }

    fn next(&mut self, first: i64) -> i64 {
        let count = *self.seen.entry(first).and_modify(|count| *count += 1).or_insert(0);
        if count == 0 { first } else { self.of((first, count)) }
    }

    /// Two files may both count their ids from 1, so an id alone is never enough.
    pub(crate) fn of_guest_id(&self, id: &str, contact: &Contact) -> i64 {
        self.of(("guest", id, name(contact)))
    }

    /// For a guest with nothing but a name. `unread` is what shows of a masked or broken address.
    pub(crate) fn of_name(&self, contact: &Contact, unread: &str) -> i64 {
        self.of(("name", contact.name().key(), unread))
    }

    pub(crate) fn of_content(&self, guest: &Option<Person>, party: &Option<Party>) -> i64 {
        self.of((guest, party))
    }

    /// A file's fingerprint is the content hash of its first row.
    pub(crate) fn of_sheet(&mut self, content: i64) -> i64 {
        *self.first.get_or_insert(content)
    }

    pub(crate) fn of_person(&mut self, person: &Person) -> i64 {
        self.next(self.of((
            "person",
            person.mark,
            name(&person.contact),
            &person.contact.email,
            &person.contact.phone,
        )))
    }

    pub(crate) fn of_party(&mut self, party: &Party) -> i64 {
        let (name, number) = (name(&party.contact), party.own.as_ref().map(|(number, _)| number));
        let when = (party.at, name.is_empty().then_some(party.size));
        self.next(match &party.external_reference {
            Some(id) => self.of(("id", id, number, name.is_empty().then_some(when), &name)),
            None => self.of((
                "party",
                when,
                party.state == State::Cancelled,
                &name,
                &party.contact.phone,
            )),
        })
    }
}
