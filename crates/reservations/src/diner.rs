//! What a connected diner has, across all venues.

use maitre_booking::ReservationView;
use maitre_engine::{Name, Reservation, Slug};
use maitre_runtime::{
    Access, Cursor, Effect, Fields, Limit, Operation, Paging, Query, Reader, Result, Spec,
};
use maitre_store::tables::{members, reservations};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::read::ReservationList;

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
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

impl Operation for ListReservations {
    const SPEC: Spec = for_diner(
        "list_reservations",
        "List the connected diner's bookings at every venue, upcoming and past, latest first. With \
         no connection, use get_reservation and a manage_token.",
    );
    type Output = ReservationList;
}

impl Query for ListReservations {
    fn run(&self, reader: &mut Reader) -> Result<ReservationList> {
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let (email, maker) = (&reader.caller.connection()?.email, reader.caller.id());
        let before = paging.after()?;
        let mut found = reader.read(|tx| {
            reservations::of_diner(tx, email, maker, before.as_ref(), paging.wanted())
        })?;
        let next_cursor = paging.cut(&mut found, |r| (r.sitting.at, r.number));
        let view = |r: Reservation| {
            let venue = reader.venue_by_rid(r.rid)?;
            Ok(ReservationView::new(r, &venue, reader.caller, reader.now))
        };
        let reservations = paging.listing(found.into_iter().map(view).collect::<Result<_>>()?)?;
        Ok(ReservationList { reservations, next_cursor })
    }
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
        for (rid, id) in reader.read(|tx| members::of_email(tx, email))? {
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
