//! A group's guests in memory, for a transaction that matches hundreds of contacts to them.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use jiff::Timestamp;
use maitre_engine::{Contact, Gpid, Guest, Rid};

use super::{
    IS_SEEN, STORED,
    candidates::{
        AddressKind, Candidate, CandidateSource, Candidates, MOST_AT_AN_ADDRESS, MOST_NAMESAKES,
        Sought, at_address_sql,
    },
    guest_without_visits,
    matching::match_among,
    name_key,
};
use crate::{
    Result, Tx,
    tables::guests,
    value::{Param, params},
};

/// Asks the database about each address and each guest once, and about many at a time. While it is
/// in use, the venue must be locked, and guests must be written through it.
pub struct GuestCache {
    rid: Rid,
    /// None for an id that is not of one of the group's guests.
    guests: HashMap<Gpid, Option<Guest>>,
    /// A map for each `AddressKind`.
    addresses: [HashMap<String, AtAddress>; 2],
}

#[derive(Default)]
struct AtAddress {
    first: Candidates,
    /// By the key of their name. Only read for an address that too many guests share.
    by_name: HashMap<String, Candidates>,
}

impl GuestCache {
    pub fn new(rid: Rid) -> GuestCache {
        GuestCache { rid, guests: HashMap::new(), addresses: Default::default() }
    }

    /// Reads what `find_match` and `get` will need for these contacts and these guests. Gives the
    /// number of people among the contacts who seem to be new.
    pub fn read_ahead<'c>(
        &mut self,
        tx: &mut Tx,
        contacts: impl Iterator<Item = &'c Contact>,
        mut gpids: Vec<Gpid>,
    ) -> Result<usize> {
        let mut unmatched: Vec<Sought> = contacts.map(Sought::new).collect();
        unmatched.sort_unstable_by(|one, other| one.key().cmp(&other.key()));
        unmatched.dedup_by(|one, other| one.key() == other.key());
        for kind in [AddressKind::Email, AddressKind::Phone] {
            self.read_addresses(tx, kind, unmatched.iter().filter_map(|it| it.address(kind)))?;
            let is_crowded = |address: &&str| {
                self.addresses[kind as usize][*address].first.len() >= MOST_AT_AN_ADDRESS
            };
            let crowded = |it| Some((Sought::address(it, kind).filter(is_crowded)?, it));
            let crowded: Vec<_> = unmatched.iter().filter_map(crowded).collect();
            self.read_namesakes(tx, kind, &crowded)?;
            for sought in std::mem::take(&mut unmatched) {
                match sought.exact_match(&sought.candidates(tx, self, kind)?) {
                    Some(gpid) => gpids.push(gpid),
                    None => unmatched.push(sought),
                }
            }
        }
        self.read_guests(tx, gpids).map(|()| unmatched.len())
    }

    /// As [`guests::find_match`].
    pub fn find_match(&mut self, tx: &mut Tx, contact: &Contact) -> Result<Option<Gpid>> {
        match_among(tx, self, contact)
    }

    /// A guest of the group, with `visits` left at 0.
    pub fn get(&mut self, tx: &mut Tx, gpid: Gpid) -> Result<Option<Guest>> {
        if !self.guests.contains_key(&gpid) {
            self.read_guests(tx, vec![gpid])?;
        }
        Ok(self.guests.get(&gpid).cloned().flatten())
    }

    /// Like `get`, for a guest whom another venue of the group may just have changed.
    pub fn get_again(&mut self, tx: &mut Tx, gpid: Gpid) -> Result<Option<Guest>> {
        self.guests.remove(&gpid);
        self.get(tx, gpid)
    }

    pub fn insert(&mut self, tx: &mut Tx, guest: Guest, now: Timestamp) -> Result<Gpid> {
        let gpid = guests::insert(tx, &guest, now)?;
        if guest.aliases.is_empty() {
            self.add_candidate(gpid, &guest);
        } else {
            self.addresses = Default::default();
        }
        self.guests.insert(gpid, Some(Guest { gpid, ..guest }));
        Ok(gpid)
    }

    pub fn update(&mut self, tx: &mut Tx, guest: &Guest, now: Timestamp) -> Result<()> {
        let old = self.guests.remove(&guest.gpid).flatten();
        if old.is_none_or(|old| old.contact != guest.contact || old.aliases != guest.aliases) {
            self.addresses = Default::default();
        }
        guests::update(tx, guest, now)
    }

    fn add_candidate(&mut self, gpid: Gpid, Guest { contact, aliases, .. }: &Guest) {
        let candidate = Rc::new(Candidate::new(gpid, contact, aliases));
        for kind in [AddressKind::Email, AddressKind::Phone] {
            let known = &mut self.addresses[kind as usize];
            let Some(at) = kind.of(contact).and_then(|address| known.get_mut(&address)) else {
                continue;
            };
            if at.first.len() < MOST_AT_AN_ADDRESS {
                at.first.push(candidate.clone());
            } else if let Some(namesakes) = at.by_name.get_mut(&name_key(contact, aliases))
                && namesakes.len() < MOST_NAMESAKES
            {
                namesakes.push(candidate.clone());
            }
        }
    }

    fn read_guests(&mut self, tx: &mut Tx, mut gpids: Vec<Gpid>) -> Result<()> {
        gpids.sort_unstable();
        gpids.dedup();
        let lists = gpids.iter().map(|gpid| params![*gpid, self.rid]);
        let sql = format!("SELECT {} FROM guests WHERE gpid = $1 AND {IS_SEEN}", *STORED);
        let found = tx.select_each(&sql, lists, guest_without_visits)?;
        self.guests.extend(gpids.into_iter().zip(found.into_iter().map(|mut rows| rows.pop())));
        Ok(())
    }

    fn read_addresses<'a>(
        &mut self,
        tx: &mut Tx,
        kind: AddressKind,
        addresses: impl Iterator<Item = &'a str>,
    ) -> Result<()> {
        let known = &mut self.addresses[kind as usize];
        let mut new: Vec<&str> = addresses.filter(|it| !known.contains_key(*it)).collect();
        new.sort_unstable();
        new.dedup();
        let lists = new.iter().map(|address| [self.rid.value(), address.value()]);
        let found = tx.select_each(kind.first_guests_sql(), lists, Candidate::read)?;
        let at_address = |first| AtAddress { first, by_name: HashMap::new() };
        known.extend(new.into_iter().map(String::from).zip(found.into_iter().map(at_address)));
        Ok(())
    }

    fn read_namesakes(
        &mut self,
        tx: &mut Tx,
        kind: AddressKind,
        at_addresses: &[(&str, &Sought)],
    ) -> Result<()> {
        let (known, mut new) = (&mut self.addresses[kind as usize], HashSet::new());
        for &(address, sought) in at_addresses {
            let is_read = |key: &String| known[address].by_name.contains_key(key);
            let keys = sought.name_keys().into_iter().filter(|key| !is_read(key));
            new.extend(keys.map(|key| (address, key)));
        }
        if new.is_empty() {
            return Ok(());
        }
        let sql = format!("{} LIMIT {MOST_NAMESAKES}", at_address_sql(kind, Some("= $3")));
        let lists = new.iter().map(|(address, key)| params![self.rid, *address, *key]);
        let found = tx.select_each(&sql, lists, Candidate::read)?;
        for ((address, key), namesakes) in new.into_iter().zip(found) {
            known.entry(address.into()).or_default().by_name.insert(key, namesakes);
        }
        Ok(())
    }
}

impl CandidateSource for GuestCache {
    fn first_at(&mut self, tx: &mut Tx, kind: AddressKind, address: &str) -> Result<Candidates> {
        if let Some(known) = self.addresses[kind as usize].get(address) {
            return Ok(known.first.clone());
        }
        self.read_addresses(tx, kind, [address].into_iter())?;
        self.first_at(tx, kind, address)
    }

    fn namesakes_at(
        &mut self,
        tx: &mut Tx,
        kind: AddressKind,
        address: &str,
        sought: &Sought,
    ) -> Result<Candidates> {
        self.read_namesakes(tx, kind, &[(address, sought)])?;
        let by_name = &self.addresses[kind as usize][address].by_name;
        Ok(sought.name_keys().iter().flat_map(|key| &by_name[key]).cloned().collect())
    }
}
