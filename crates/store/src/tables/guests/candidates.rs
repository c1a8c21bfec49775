//! Looks up the guests who have a contact's email or phone, and so may be that person.

use std::{rc::Rc, sync::LazyLock};

use maitre_engine::{Aliases, Contact, Email, FullName, Gpid, Rid};

use super::{CONTACT, aliases, contact};
use crate::{
    Result, Tx,
    value::{Row, params},
};

/// If this many guests share an address, as a hotel's guests do, only a whole name finds one.
pub(super) const MOST_AT_AN_ADDRESS: usize = 50;
pub(super) const MOST_NAMESAKES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AddressKind {
    Email,
    Phone,
}

impl AddressKind {
    /// A contact's address of this kind, in the form in which it is looked up.
    pub(super) fn of(self, contact: &Contact) -> Option<String> {
        match self {
            AddressKind::Email => contact.email.as_ref().map(Email::folded),
            AddressKind::Phone => contact.phone.as_deref().map(String::from),
        }
    }

    /// A query for the first `MOST_AT_AN_ADDRESS` guests at an address.
    pub(super) fn first_guests_sql(self) -> &'static str {
        static SQL: LazyLock<[String; 2]> = LazyLock::new(|| {
            let sql = |kind| format!("{} LIMIT {MOST_AT_AN_ADDRESS}", at_address_sql(kind, None));
            [AddressKind::Email, AddressKind::Phone].map(sql)
        });
        &SQL[self as usize]
    }
}

/// A guest who has the email or the phone that was given.
pub(super) struct Candidate {
    pub gpid: Gpid,
    names: Vec<FullName>,
    has_email: bool,
}

pub(super) type Candidates = Vec<Rc<Candidate>>;

impl Candidate {
    pub(super) fn new(gpid: Gpid, contact: &Contact, aliases: &Aliases) -> Candidate {
        let has_email = contact.email.is_some() || !aliases.other_emails.is_empty();
        Candidate { gpid, names: aliases.names(contact), has_email }
    }

    pub(super) fn read(row: &mut Row) -> Result<Rc<Candidate>> {
        Ok(Rc::new(Candidate::new(row.take()?, &contact(row)?, &aliases(row)?)))
    }

    pub(super) fn has_name(&self, test: impl Fn(&FullName) -> bool) -> bool {
        self.names.iter().any(test)
    }
}

/// A query for the guests of venue `$1`'s group who have the address `$2`, as their main one or
/// among their others. `name_test` is a condition on the key of their name, such as `= $3`.
pub(super) fn at_address_sql(kind: AddressKind, name_test: Option<&str>) -> String {
    let column = if kind == AddressKind::Email { "email_key" } else { "phone" };
    let in_group = "circle = (SELECT circle FROM venues WHERE rid = $1)";
    let [main_name, other_name] = ["guests", "guest_addresses"].map(|table| {
        name_test.map(|test| format!("AND {table}.name_key {test}")).unwrap_or_default()
    });
    // Adding 0 keeps PostgreSQL from starting with all the guests of the group.
    format!(
        "SELECT gpid, {CONTACT}, aliases FROM venues CROSS JOIN guests
         WHERE {in_group} AND guests.rid = venues.rid AND {column} = $2 {main_name}
         UNION ALL
         SELECT guests.gpid, {CONTACT}, aliases
         FROM guest_addresses CROSS JOIN guests CROSS JOIN venues
         WHERE address = $2 {other_name} AND guests.gpid = guest_addresses.gpid + 0
           AND venues.rid = guests.rid + 0 AND {in_group}"
    )
}

/// Where the guests of a group are looked up: in the database, or in a cache of it.
pub(super) trait CandidateSource {
    /// At most `MOST_AT_AN_ADDRESS` of the guests at an address.
    fn first_at(&mut self, tx: &mut Tx, kind: AddressKind, address: &str) -> Result<Candidates>;

    /// The guests at an address whose name has one of the keys of the sought name.
    fn namesakes_at(
        &mut self,
        tx: &mut Tx,
        kind: AddressKind,
        address: &str,
        sought: &Sought,
    ) -> Result<Candidates>;
}

/// The stored guests of this venue's group.
pub(super) struct StoredGuests(pub Rid);

impl CandidateSource for StoredGuests {
    fn first_at(&mut self, tx: &mut Tx, kind: AddressKind, address: &str) -> Result<Candidates> {
        tx.all_by_key(kind.first_guests_sql(), &params![self.0, *address], 2, Candidate::read)
    }

    fn namesakes_at(
        &mut self,
        tx: &mut Tx,
        kind: AddressKind,
        address: &str,
        sought: &Sought,
    ) -> Result<Candidates> {
        let sql = at_address_sql(kind, Some("IN ($3, $4, $5)"));
        let [key, swapped, any] = sought.name_keys();
        let values = params![self.0, *address, key, swapped, any];
        tx.all(&format!("{sql} LIMIT {MOST_NAMESAKES}"), &values, Candidate::read)
    }
}

/// A contact, in the form in which it is compared with guests.
pub(super) struct Sought {
    pub name: FullName,
    email: Option<String>,
    phone: Option<String>,
}

impl Sought {
    pub(super) fn new(given: &Contact) -> Sought {
        let (email, phone) = (AddressKind::Email.of(given), AddressKind::Phone.of(given));
        Sought { name: given.name(), email, phone }
    }

    /// Contacts with one key have one match.
    pub(super) fn key(&self) -> impl Ord {
        (&self.email, &self.phone, self.name.parts())
    }

    pub(super) fn address(&self, kind: AddressKind) -> Option<&str> {
        if kind == AddressKind::Email { self.email.as_deref() } else { self.phone.as_deref() }
    }

    /// The keys that a guest of this name may have: its parts either way round, or none.
    pub(super) fn name_keys(&self) -> [String; 3] {
        let [first, last] = self.name.parts();
        [self.name.key(), [last, first].concat(), String::new()]
    }

    pub(super) fn candidates(
        &self,
        tx: &mut Tx,
        source: &mut impl CandidateSource,
        kind: AddressKind,
    ) -> Result<Candidates> {
        let Some(address) = self.address(kind) else { return Ok(Vec::new()) };
        let first = source.first_at(tx, kind, address)?;
        let is_crowded = first.len() >= MOST_AT_AN_ADDRESS;
        let mut found =
            if is_crowded { source.namesakes_at(tx, kind, address, self)? } else { first };
        let needs_no_email = kind == AddressKind::Phone && self.email.is_some();
        found.retain(|guest| {
            !(needs_no_email && guest.has_email)
                && (!is_crowded || guest.has_name(|own| own.is(&self.name)))
        });
        Ok(found)
    }

    pub(super) fn exact_match(&self, found: &Candidates) -> Option<Gpid> {
        let exact = found.iter().filter(|guest| guest.has_name(|own| own.is(&self.name)));
        exact.map(|guest| guest.gpid).min()
    }
}
