//! What a row says of its guest.

use maitre_engine::{Aliases, Contact, Country, Labels, Line, List, Phone};

use super::{Row, RowResult};
use crate::{
    Field, Person,
    cells::{self, normalized},
    fingerprints::Fingerprints,
};

const MASKS: [char; 2] = ['*', '\u{2022}'];

/// Reads a phone number, even if a spreadsheet treated it as a number and so dropped the plus or
/// added a decimal point.
fn read_phone(cell: &str, country: Option<Country>) -> Option<Phone> {
    let whole = cell.split(['.', ',']).next().unwrap_or(cell);
    let is_bare = whole.len() >= 11 && whole.parse::<u64>().is_ok();
    let international = || Phone::read(&format!("+{cell}"), None).ok().filter(|_| is_bare);
    Phone::read(cell, country).ok().or_else(international)
}

impl Row<'_> {
    /// The first email or phone in the field's columns that can be read. Masked ones are skipped,
    /// and all others go into the notes.
    fn address<T>(&mut self, field: Field, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (mut found, is_maitre_export) = (None, self.is_maitre_export);
        for (header, cell) in
            self.with_headers(field).filter(|(_, c)| is_maitre_export || !c.contains(MASKS))
        {
            match read(cell) {
                Some(value) if found.is_none() => found = Some(value),
                value => {
                    self.extra_notes.push(format!("{header}: {cell}"));
                    let lacks_country = field == Field::Phone && self.venue.country().is_none();
                    let why = if lacks_country { " while the venue has no country" } else { "" };
                    let remark = format!("{header} cannot be read{why}, so it is in the notes");
                    self.remarks.extend(value.is_none().then_some(remark));
                }
            }
        }
        found
    }

    fn names(&self) -> (String, String) {
        let whole = self.get(Field::Name).filter(|name| normalized(name) != "walkin");
        let whole = whole.unwrap_or_default();
        // Beside a Vorname, Name is the last name. It may also be the whole name again.
        let rest = |known: &str, shorter: Option<&str>| match shorter {
            _ if whole == known => String::new(),
            shorter => shorter.unwrap_or(whole).into(),
        };
        match (self.get(Field::FirstName), self.get(Field::LastName)) {
            (None, None) => cells::split_name(whole),
            (Some(first), None) => {
                (first.into(), rest(first, whole.strip_prefix(&format!("{first} "))))
            }
            (None, Some(last)) => {
                (rest(last, whole.strip_suffix(&format!(" {last}"))), last.into())
            }
            (Some(first), Some(last)) => {
                let orders = [[first, last], [last, first]].map(|both| normalized(&both.concat()));
                if !whole.is_empty() && !orders.contains(&normalized(whole)) {
                    self.send_to_notes(Field::Name);
                }
                (first.into(), last.into())
            }
        }
    }

    pub(crate) fn contact(&mut self) -> RowResult<Contact> {
        let ((first, last), country) = (self.names(), self.venue.country());
        Ok(Contact {
            first_name: self.line(Field::FirstName, Some(&first))?,
            last_name: self.line(Field::LastName, Some(&last))?,
            email: self.address(Field::Email, |cell| cell.parse().ok()),
            phone: self.address(Field::Phone, |cell| read_phone(cell, country)),
        })
    }

    /// The fingerprint of a guest with no readable email or phone. The visible part of a masked one
    /// still tells two people of one name apart.
    pub(crate) fn name_fingerprint(
        &self,
        contact: &Contact,
        fingerprints: &Fingerprints,
    ) -> Option<i64> {
        let unread = || self.all(Field::Email).chain(self.all(Field::Phone)).map(normalized);
        (!contact.is_reachable())
            .then(|| fingerprints.of_name(contact, &unread().collect::<String>()))
    }

    /// The guest's other names and addresses: from the last column of a Maitre export, or else from
    /// further email and phone columns.
    fn aliases(&self, main: &Contact) -> RowResult<Aliases> {
        if self.is_maitre_export {
            let cell = self.get(Field::Own).filter(|_| !self.layout.is_of_reservations());
            return cell.map_or(Ok(Aliases::default()), |cell| self.exported_json(cell));
        }
        let further = |field| self.all(field).skip(1).filter(|cell| !cell.contains(MASKS));
        let phones =
            further(Field::Phone).filter_map(|cell| read_phone(cell, self.venue.country()));
        let given = Aliases {
            other_emails: List(
                further(Field::Email).filter_map(|cell| cell.parse().ok()).collect(),
            ),
            other_phones: List(phones.collect()),
            ..Aliases::default()
        };
        let mut aliases = Aliases::default();
        // Aliases over the limit are dropped here, but `address` has put them in the notes.
        drop(aliases.add(main, given));
        Ok(aliases)
    }

    /// The row's guest, or None if the row names nobody.
    pub(crate) fn person(
        &mut self,
        contact: Contact,
        fingerprints: &Fingerprints,
    ) -> RowResult<Option<Person>> {
        let is_guest_list = !self.layout.is_of_reservations();
        let id = self.get(Field::GuestId);
        let id = if is_guest_list { id.or_else(|| self.get(Field::Reference)) } else { id };
        if if self.is_maitre_export { id.is_none() } else { contact == Contact::default() } {
            self.send_to_notes(Field::GuestId);
            return Ok(None);
        }
        let own = |both: &'static [Field; 2]| if is_guest_list { &both[..] } else { &both[..1] };
        let mut tags = self.labels(own(&[Field::GuestTags, Field::Tags]))?;
        if self.optional(Field::Vip, cells::flag) == Some(true) {
            tags = self.join(Field::GuestTags, tags, List(vec![Line::stored("VIP")]))?;
        }
        let (mut notes, mut allergies) = (vec![Field::GuestNotes], Labels::default());
        if is_guest_list {
            notes.extend([Field::Notes, Field::Request, Field::Dietary, Field::Needs]);
            let diets = self.labels(&[Field::Dietary])?;
            allergies = self.with_allergies_in(self.allergies()?, &diets)?;
        }
        Ok(Some(Person {
            aliases: self.aliases(&contact)?,
            mark: id.map(|id| fingerprints.of_guest_id(id, &contact)),
            gpid: id.filter(|_| self.is_maitre_export).and_then(|id| id.parse().ok()),
            notes: self.text(&notes)?.unwrap_or_default(),
            allergies: self.with_allergies_in(allergies, &tags)?,
            visits: self.optional(Field::Visits, cells::count),
            marketing_consent: self.optional(Field::Marketing, cells::flag),
            tags,
            contact,
        }))
    }
}
