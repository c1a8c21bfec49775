//! The guest book, which only hosts can open.

use maitre_engine::{
    AliasList, Aliases, Contact, Email, Flag, Gpid, Guest, Instant, Labels, Line, Name, OrBlank,
    Phone, Revision, Text, Venue, WholeName,
};
use maitre_runtime::{
    Access, AuditTarget, Caller, Code, Command, Cursor, Effect, Error, Fields, Limit, Listing,
    Operation, Paging, Query, Reader, Result, Spec, VenueRef, WriteContext,
};
use maitre_store::{
    GuestFilter, Tx,
    tables::{guests, traces},
};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::inputs;

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Guest")]
pub struct GuestView {
    pub gpid: Gpid,
    #[serde(flatten)]
    pub contact: Contact,
    #[serde(flatten)]
    pub aliases: Aliases,
    #[schemars(extend("x-untrusted" = true))]
    pub notes: Text<4000>,
    #[schemars(extend("x-untrusted" = true))]
    pub allergies: Labels,
    #[schemars(extend("x-untrusted" = true))]
    pub tags: Labels,
    /// Reservations that were seated or completed, here or in a book that was imported.
    pub visits: i64,
    /// Null if they were never asked.
    pub marketing_consent: Option<bool>,
    /// Rises with each change to the record.
    pub revision: i64,
}

impl GuestView {
    pub fn is_regular(&self) -> bool {
        const VISITS_OF_A_REGULAR: i64 = 3;
        self.visits >= VISITS_OF_A_REGULAR
    }
}

impl From<Guest> for GuestView {
    fn from(guest: Guest) -> GuestView {
        GuestView {
            gpid: guest.gpid,
            contact: guest.contact,
            aliases: guest.aliases,
            notes: guest.notes,
            allergies: guest.allergies,
            tags: guest.tags,
            visits: guest.visits,
            marketing_consent: guest.marketing_consent,
            revision: guest.revision,
        }
    }
}

/// A guest of one of the caller's venues.
fn visible(tx: &mut Tx, caller: &Caller, gpid: Gpid) -> Result<Guest> {
    let filter = GuestFilter { gpid: Some(gpid), seen_by: caller.venues(), ..Default::default() };
    guests::list(tx, &filter, 1)?.pop().ok_or_else(|| Error::not_found("guest"))
}

fn audit(guest: &Guest) -> AuditTarget {
    AuditTarget { rid: Some(guest.home), subject: Some(guest.gpid.to_string()) }
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchGuests {
    /// A name, an email or a phone. Case, accents and punctuation do not matter.
    #[serde(default)]
    pub query: OrBlank<Line<254>>,
    /// Keeps the guests that this venue sees. It is quicker for a key that covers many.
    pub venue: Option<VenueRef>,
    pub updated_after: Option<Instant>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct GuestList {
    pub guests: Listing<GuestView>,
    pub next_cursor: Option<String>,
}

impl Operation for SearchGuests {
    const SPEC: Spec = Spec {
        name: "search_guests",
        description: "Find guests of your venues. For their bookings, pass a gpid to \
                      list_venue_reservations.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"query": "Lovelace"}"#,
    };
    type Output = GuestList;
}

impl Query for SearchGuests {
    fn run(&self, reader: &mut Reader) -> Result<GuestList> {
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let named = self.venue.as_ref().map(|venue| reader.own_venue(venue)).transpose()?;
        let named = named.map(|venue| [venue.rid]);
        let seen_by = named.as_ref().map(|rid| &rid[..]).or(reader.caller.venues());
        let query = self.query.0.as_deref();
        let updated_after = self.updated_after.map(|instant| instant.0);
        let filter = GuestFilter {
            seen_by,
            query,
            updated_after,
            after: paging.after()?,
            ..Default::default()
        };
        let is_wide = seen_by.is_none() && query.is_some();
        let mut found = reader.scan(is_wide, |tx| guests::list(tx, &filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |guest| guest.gpid);
        let guests = paging.listing(found.into_iter().map(GuestView::from).collect())?;
        Ok(GuestList { guests, next_cursor })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetGuest {
    pub gpid: Gpid,
}

impl Operation for GetGuest {
    const SPEC: Spec = Spec {
        name: "get_guest",
        description: "Read one guest's contacts, notes, allergies and visits. To find the gpid, \
                      use search_guests.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"gpid": "gp_1"}"#,
    };
    type Output = GuestView;
}

impl Query for GetGuest {
    fn run(&self, reader: &mut Reader) -> Result<GuestView> {
        let guest = reader.read(|tx| visible(tx, reader.caller, self.gpid))?;
        reader.audit = audit(&guest);
        Ok(guest.into())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpdateGuest {
    pub gpid: Gpid,
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    /// Empty or null removes it.
    #[serde(default, deserialize_with = "sent")]
    pub email: Option<OrBlank<Email>>,
    /// Empty or null removes it.
    #[serde(default, deserialize_with = "sent")]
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
fn sent<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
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
        let home = visible(ctx.tx, ctx.caller, self.gpid)?.home;
        let venue = ctx.lock(home)?;
        let before = visible(ctx.tx, ctx.caller, self.gpid)?;
        ctx.audit = audit(&before);
        if self.expected_revision.is_some_and(|Revision(expected)| expected != before.revision) {
            let error =
                Error::new(Code::RevisionConflict, "The guest has changed since it was read.");
            return Err(error.with(|details| details.revision = Some(before.revision)));
        }
        let mut guest = self.apply(&venue, before.clone())?;
        let mut writers = traces::guest_group_of(ctx.tx, before.home)?;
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
                visible(ctx.tx, ctx.caller, self.gpid)?,
                visible(ctx.tx, ctx.caller, self.duplicate)?,
            ])
        };
        let mut homes = both(ctx)?.map(|guest| guest.home);
        homes.sort_unstable();
        let (first, second) = (ctx.lock(homes[0])?, ctx.lock(homes[1])?);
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
        ctx.audit = audit(&kept);
        visible(ctx.tx, ctx.caller, self.gpid).map(Into::into)
    }
}
