//! Changing a guest's record, and merging two records of one person.

use maitre_engine::{
    AliasList, Contact, Email, Flag, Gpid, Guest, Labels, Line, Name, OrBlank, Phone, Revision,
    Text, Venue, WholeName,
};
use maitre_runtime::{Access, Code, Command, Effect, Error, Operation, Result, Spec, WriteContext};
use maitre_store::tables::{guests, venues};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    guests::{GuestView, audit_target, visible_guest},
    inputs,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpdateGuest {
    pub gpid: Gpid,
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    /// Empty or null removes it.
    #[serde(default, deserialize_with = "present")]
    pub email: Option<OrBlank<Email>>,
    /// Empty or null removes it.
    #[serde(default, deserialize_with = "present")]
    pub phone: Option<OrBlank<Line<40>>>,
    /// Replaces the whole list. If it is not sent, a name that is changed joins it.
    pub other_names: Option<AliasList<WholeName>>,
    /// Replaces the whole list.
    pub other_emails: Option<AliasList<Email>>,
    /// Replaces the whole list.
    pub other_phones: Option<AliasList<Line<40>>>,
    pub notes: Option<Text<4000>>,
    /// Replaces the whole list.
    pub allergies: Option<Labels>,
    /// Replaces the whole list.
    pub tags: Option<Labels>,
    pub marketing_consent: Option<Flag>,
    /// Refuses the change if the record is no longer at this revision.
    pub expected_revision: Option<Revision>,
}

/// Deserialises so that a null that was sent differs from a field that was left out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

impl Operation for UpdateGuest {
    const SPEC: Spec = Spec {
        name: "update_guest",
        description: "Change a guest's record. Send only what changes. The names and contacts on \
                      their bookings stay as they were typed.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[Code::RevisionConflict],
        example: r#"{"gpid": "gp_1", "allergies": ["shellfish"]}"#,
    };
    type Output = GuestView;
}

impl Command for UpdateGuest {
    fn run(self, ctx: &mut WriteContext) -> Result<GuestView> {
        let home = visible_guest(ctx.tx, ctx.caller, self.gpid)?.home;
        // A booking at any venue of the group may be relying on the guest's addresses.
        let mut writers = venues::guest_group_of(ctx.tx, home)?;
        writers.sort_unstable();
        writers.iter().try_for_each(|&rid| ctx.lock_any_venue(rid).map(drop))?;
        let venue = ctx.lock_own_venue(home)?;
        let before = visible_guest(ctx.tx, ctx.caller, self.gpid)?;
        ctx.audit = audit_target(&before);
        if self.expected_revision.is_some_and(|Revision(expected)| expected != before.revision) {
            let error =
                Error::new(Code::RevisionConflict, "The guest has changed since it was read.");
            return Err(error.with(|details| details.revision = Some(before.revision)));
        }
        let mut guest = self.apply(&venue, before.clone())?;
        writers.retain(|&rid| ctx.caller.hosts(rid));
        guest.credit_new_remarks(Some(&before), &writers.into_iter().collect());
        if guest != before {
            guests::update(ctx.tx, &guest, ctx.now)?;
            guest.revision += 1;
        }
        Ok(guest.into())
    }
}

impl UpdateGuest {
    fn apply(self, venue: &Venue, mut guest: Guest) -> Result<Guest> {
        let old_name = guest.contact.whole_name();
        let Contact { first_name, last_name, email, phone } = guest.contact;
        guest.contact = Contact {
            first_name: self.first_name.or(first_name),
            last_name: self.last_name.or(last_name),
            email: self.email.map_or(email, |email| email.0),
            phone: self.phone.map_or(Ok(phone), |typed| inputs::phone(venue, typed.0.as_ref()))?,
        };
        let mut aliases = std::mem::take(&mut guest.aliases);
        aliases.other_names.0.extend(old_name);
        aliases.other_names = self.other_names.unwrap_or(aliases.other_names);
        aliases.other_emails = self.other_emails.unwrap_or(aliases.other_emails);
        if let Some(typed) = self.other_phones {
            let phones = typed.iter().map(|typed| Phone::read(typed, venue.country()));
            let phones = phones.collect::<Result<_, _>>();
            aliases.other_phones.0 = phones.map_err(|why| Error::invalid("other_phones", why))?;
        }
        guest.aliases.add(&guest.contact, aliases)?;
        guest.notes = self.notes.unwrap_or(guest.notes);
        guest.allergies = self.allergies.unwrap_or(guest.allergies);
        guest.tags = self.tags.unwrap_or(guest.tags);
        guest.marketing_consent =
            self.marketing_consent.map(|flag| flag.0).or(guest.marketing_consent);
        Ok(guest)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MergeGuests {
    /// The record that stays.
    pub gpid: Gpid,
    pub duplicate: Gpid,
}

impl Operation for MergeGuests {
    const SPEC: Spec = Spec {
        name: "merge_guests",
        description: "Make two records of one person into one, with the names, addresses, \
                      bookings, notes, tags and allergies of both. It cannot be undone.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"gpid": "gp_1", "duplicate": "gp_2"}"#,
    };
    type Output = GuestView;
}

impl Command for MergeGuests {
    fn run(self, ctx: &mut WriteContext) -> Result<GuestView> {
        let both = |ctx: &mut WriteContext| {
            Ok::<_, Error>([
                visible_guest(ctx.tx, ctx.caller, self.gpid)?,
                visible_guest(ctx.tx, ctx.caller, self.duplicate)?,
            ])
        };
        let mut homes = both(ctx)?.map(|guest| guest.home);
        homes.sort_unstable();
        let (first, second) = (ctx.lock_own_venue(homes[0])?, ctx.lock_own_venue(homes[1])?);
        if self.gpid == self.duplicate
            || first.rid != second.rid
                && (first.file.group.is_none() || first.file.group != second.file.group)
        {
            return Err(Error::invalid(
                "duplicate",
                "must be another guest of the same venue or group",
            ));
        }
        let [mut kept, gone] = both(ctx)?;
        kept.absorb(gone)?;
        guests::update(ctx.tx, &kept, ctx.now)?;
        guests::merge(ctx.tx, self.duplicate, self.gpid)?;
        ctx.audit = audit_target(&kept);
        visible_guest(ctx.tx, ctx.caller, self.gpid).map(Into::into)
    }
}
