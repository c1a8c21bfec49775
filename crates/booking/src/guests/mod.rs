//! The guest book, which only hosts can open.

pub(crate) mod consents;
pub(crate) mod edit;

use maitre_engine::{Aliases, Contact, Gpid, Guest, Instant, Labels, Line, OrBlank, Text};
use maitre_runtime::{
    Access, AuditTarget, Caller, Cursor, Effect, Error, Fields, Limit, Listing, Operation, Paging,
    Query, Reader, Result, Spec, VenueRef,
};
use maitre_store::{GuestFilter, Tx, tables::guests};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
pub(crate) fn visible_guest(tx: &mut Tx, caller: &Caller, gpid: Gpid) -> Result<Guest> {
    let filter = GuestFilter { gpid: Some(gpid), seen_by: caller.venues(), ..Default::default() };
    guests::list(tx, &filter, 1)?.pop().ok_or_else(|| Error::not_found("guest"))
}

pub(crate) fn audit_target(guest: &Guest) -> AuditTarget {
    AuditTarget { rid: Some(guest.home), subject: Some(guest.gpid.to_string()) }
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchGuests {
    /// A name, an email or a phone. Case, accents and punctuation do not matter.
    #[serde(default)]
    pub query: OrBlank<Line<254>>,
    /// Keeps the guests who have this whole tag, in any case.
    #[serde(default)]
    pub tag: OrBlank<Line<100>>,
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
            tag: self.tag.0.as_deref(),
            updated_after,
            after: paging.after()?,
            ..Default::default()
        };
        let is_wide = seen_by.is_none() && (query.is_some() || filter.tag.is_some());
        let mut found = reader.scan(is_wide, |tx| guests::list(tx, &filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |guest| guest.gpid);
        let guests = paging.listing(found.into_iter().map(GuestView::from).collect())?;
        Ok(GuestList { guests, next_cursor })
    }
}

/// The commonest tags among the guests of one of the caller's venues.
pub fn common_guest_tags(reader: &mut Reader, venue: &VenueRef) -> Result<Vec<String>> {
    const MOST_TAGS: usize = 24;
    let rid = reader.own_venue(venue)?.rid;
    reader.read(|tx| guests::common_tags(tx, rid, MOST_TAGS))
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
        let guest = reader.read(|tx| visible_guest(tx, reader.caller, self.gpid))?;
        reader.audit = audit_target(&guest);
        Ok(guest.into())
    }
}
