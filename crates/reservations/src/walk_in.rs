//! Seating a party that has no booking.

use maitre_booking::{Obstacle, ReservationView, TableIds};
use maitre_engine::{Area, Flag, Gpid, Labels, Line, Minutes, Name, OrBlank, PartySize};
use maitre_runtime::{
    Access, Code, Effect, Operation, Outcome, Prepared, Result, Runnable, Spec, VenueRef,
    WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    book::{Arrival, BookReservation},
    command::{BookingCommand, prepare_in_own_book},
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatWalkIn {
    pub venue: VenueRef,
    pub party_size: PartySize,
    #[serde(default)]
    pub first_name: OrBlank<Name>,
    #[serde(default)]
    pub last_name: OrBlank<Name>,
    #[serde(default)]
    pub phone: OrBlank<Line<40>>,
    #[serde(default)]
    pub gpid: OrBlank<Gpid>,
    #[serde(default)]
    pub area: OrBlank<Area>,
    #[serde(default)]
    pub allergies: Labels,
    pub needs: Option<Labels>,
    /// By default the book chooses, and prefers the tables that are kept for staff.
    pub tables: Option<TableIds>,
    /// A shorter stay may fit before the next booking.
    pub duration_minutes: Option<Minutes>,
    /// Waives pacing, the covers cap and table sizes.
    #[serde(default, rename = "override")]
    pub overrides: Flag,
}

impl Operation for SeatWalkIn {
    const SPEC: Spec = Spec {
        name: "seat_walk_in",
        description: "Seat a party that is at the door now, with no booking. For a party that has \
                      one, set its state with modify_reservation.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[Code::SlotUnavailable, Code::DuplicateBooking],
        example: r#"{"venue": "harbor-table", "party_size": 2}"#,
    };
    type Output = ReservationView;
}

impl Runnable for SeatWalkIn {
    fn prepare(self) -> Prepared {
        prepare_in_own_book(self)
    }
}

impl BookingCommand for SeatWalkIn {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<ReservationView, Obstacle>> {
        let booking = BookReservation {
            venue: Some(self.venue),
            party_size: Some(self.party_size),
            first_name: self.first_name,
            last_name: self.last_name,
            phone: self.phone,
            gpid: self.gpid,
            area: self.area,
            allergies: self.allergies,
            needs: self.needs,
            tables: self.tables,
            duration_minutes: self.duration_minutes,
            overrides: self.overrides,
            ..BookReservation::default()
        };
        booking.book(ctx, Arrival::Now)
    }
}
