//! What a connected diner has, across all venues.

use std::collections::BTreeSet;

use maitre_booking::{EnquiryView, ReservationView};
use maitre_engine::{Flag, Name, Slug, State};
use maitre_runtime::{
    Access, Cursor, Effect, Error, Fields, Limit, Listing, Operation, Paging, Query, Reader,
    Result, Spec,
};
use maitre_store::{
    Connection, DinerFilter,
    tables::{enquiries, members, reservations},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{for_guest::ForGuest, wait::Wait};

const MOST_ENQUIRIES: usize = 500;

const fn for_diner(name: &'static str, description: &'static str) -> Spec {
    Spec {
        name,
        description,
        access: Access::Diner,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListReservations {
    /// Leaves out the bookings that are past or cancelled, and puts the soonest first.
    #[serde(default)]
    pub upcoming: Flag,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct DinerBookings {
    pub reservations: Listing<ReservationView>,
    pub next_cursor: Option<String>,
    /// Open requests and places on waitlists. Only the first page has them.
    pub enquiries: Vec<EnquiryView>,
}

impl Operation for ListReservations {
    const SPEC: Spec = for_diner(
        "list_reservations",
        "List the connected diner's bookings, waitlist places and requests at every venue. The \
         latest booking comes first. With no connection, use get_reservation and a manage_token.",
    );
    type Output = DinerBookings;
}

impl Query for ListReservations {
    fn run(&self, reader: &mut Reader) -> Result<DinerBookings> {
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let (core, caller, now) = (reader.core, reader.caller, reader.now);
        let expected = self.upcoming.0.then(|| DinerFilter::days_to_come(now));
        let filter = DinerFilter { expected, after: paging.after()?, ..caller.diner_filter()? };
        let mut found = reader.read(|tx| reservations::of_diner(tx, &filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |r| (r.sitting.at, r.number));
        let mut views = Vec::new();
        for r in found {
            let venue = reader.venue_by_rid(r.rid)?;
            let for_guest = match r.is_past(&venue, now) && r.state != State::Seated {
                true if self.upcoming.0 => continue,
                true => ForGuest::default(),
                false => reader.read(|tx| ForGuest::read((core, tx, caller), &r, &venue, None))?,
            };
            views.push(for_guest.add_to(ReservationView::new(r, &venue, caller, now)));
        }
        let enquiries = if filter.after.is_none() { open_enquiries(reader)? } else { Vec::new() };
        Ok(DinerBookings { reservations: paging.listing(views)?, next_cursor, enquiries })
    }
}

/// One view for each of the diner's requests and waits.
fn open_enquiries(reader: &Reader) -> Result<Vec<EnquiryView>> {
    let (core, caller, now) = (reader.core, reader.caller, reader.now);
    let Connection { email, phone, .. } = caller.connection()?;
    reader.read(|tx| {
        let (mut views, mut seen) = (Vec::new(), BTreeSet::new());
        let addresses = (email.as_ref(), phone.as_ref());
        for enquiry in enquiries::pending_of_diner(tx, caller.id(), addresses, MOST_ENQUIRIES)? {
            if seen.insert(enquiry.wait.unwrap_or(enquiry.id)) {
                views.push(Wait::of((core, tx, caller), enquiry, now)?.view(
                    (core, tx),
                    None,
                    now,
                )?);
            }
        }
        views.retain(|view| view.state.is_pending());
        Ok::<_, Error>(views)
    })
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListMemberships {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct MembershipList {
    pub memberships: Vec<HeldMembership>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct HeldMembership {
    pub venue: Slug,
    pub id: Slug,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
}

impl Operation for ListMemberships {
    const SPEC: Spec = for_diner(
        "list_memberships",
        "List the connected diner's clubs and tiers. There is no need to before searching: their \
         times appear by themselves.",
    );
    type Output = MembershipList;
}

impl Query for ListMemberships {
    fn run(&self, reader: &mut Reader) -> Result<MembershipList> {
        let (email, mut memberships) = (&reader.caller.connection()?.email, Vec::new());
        let held = email.as_ref().map(|email| reader.read(|tx| members::of_email(tx, email)));
        for (rid, id) in held.transpose()?.unwrap_or_default() {
            let venue = reader.venue_by_rid(rid)?;
            let name = venue
                .file
                .memberships
                .iter()
                .find(|known| known.id == id)
                .map(|known| known.name.clone());
            memberships.extend(name.map(|name| HeldMembership {
                venue: venue.file.key.clone(),
                id,
                name,
            }));
        }
        Ok(MembershipList { memberships })
    }
}
