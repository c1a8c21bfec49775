//! Bookings that a forced change to their venue left with no shift, table, area or access.

use maitre_engine::{ConfirmationNumber, List, OrBlank, Reservation, State, Text, Venue};
use maitre_runtime::{
    Access, Audience, Command, Effect, Operation, Query, Reader, Result, Spec, VenueRef,
    WriteContext,
};
use maitre_store::{Sender, tables::reservations};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    messages::send_message,
    service::{amend::amend, state::StateChange},
    views::{reservation::ReservationView, warnings::can_write_to},
};

type Numbers = List<ConfirmationNumber, 10_000>;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListStrandedReservations {
    pub venue: VenueRef,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct StrandedList {
    pub reservations: Vec<ReservationView>,
}

impl Operation for ListStrandedReservations {
    const SPEC: Spec = Spec {
        name: "list_stranded_reservations",
        description: "List the bookings that a forced closure or change left the venue unable to \
                      serve. Their guests have not been told, and get no reminder.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = StrandedList;
}

impl Query for ListStrandedReservations {
    fn run(&self, reader: &mut Reader) -> Result<StrandedList> {
        let venue = reader.own_venue(&self.venue)?;
        let found = reader.read(|tx| reservations::stranded(tx, &venue))?;
        let view = |r| ReservationView::new(r, &venue, reader.caller, reader.now);
        Ok(StrandedList { reservations: found.into_iter().map(view).collect() })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CancelStrandedReservations {
    pub venue: VenueRef,
    /// Only these, if they are still stranded. By default, all.
    #[schemars(extend("x-refuses-blank" = true))]
    pub confirmation_numbers: Option<Numbers>,
    /// A message for each guest, such as the reason.
    #[serde(default)]
    pub text: OrBlank<Text<2000>>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct CancelledList {
    pub cancelled: Vec<ConfirmationNumber>,
    /// Those of them whose guests no mail or text can reach.
    pub not_told: Vec<ConfirmationNumber>,
}

impl Operation for CancelStrandedReservations {
    const SPEC: Spec = Spec {
        name: "cancel_stranded_reservations",
        description: "Cancel the bookings in list_stranded_reservations, and tell their guests. \
                      There is no fee, and deposits go back. For others, use cancel_reservation.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"venue": "harbor-table", "text": "We are closed that day. We are sorry."}"#,
    };
    type Output = CancelledList;
}

impl Command for CancelStrandedReservations {
    fn run(self, ctx: &mut WriteContext) -> Result<CancelledList> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        let mut done = CancelledList { cancelled: Vec::new(), not_told: Vec::new() };
        for number in stranded_numbers(ctx, &venue, self.confirmation_numbers.as_deref())? {
            let (_, before) = ctx.managed(number, None)?;
            let mut after = before.clone();
            let free = StateChange {
                state: State::Cancelled,
                accept_fee: None,
                waives_fee: true,
                overrides: false,
            };
            free.apply(&venue, &mut after, ctx.now)?;
            amend(ctx, ctx.actor, &venue, before.clone(), after, Audience::GuestAndVenue)?;
            if let Some(text) = &self.text.0 {
                send_message(ctx, &venue, &before, Sender::Venue, text.clone())?;
            }
            done.cancelled.push(before.number);
            if !can_write_to(ctx.core, &before.contact) {
                done.not_told.push(before.number);
            }
        }
        Ok(done)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeepStrandedReservations {
    pub venue: VenueRef,
    pub confirmation_numbers: Numbers,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct KeptList {
    pub kept: Vec<ConfirmationNumber>,
}

impl Operation for KeepStrandedReservations {
    const SPEC: Spec = Spec {
        name: "keep_stranded_reservations",
        description: "Say that the venue will serve these stranded bookings all the same. They \
                      leave list_stranded_reservations, and their reminders and fees apply again.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"venue": "harbor-table", "confirmation_numbers": [100001]}"#,
    };
    type Output = KeptList;
}

impl Command for KeepStrandedReservations {
    fn run(self, ctx: &mut WriteContext) -> Result<KeptList> {
        let (venue, mut kept) = (ctx.lock_named_venue(&self.venue)?, Vec::new());
        for number in stranded_numbers(ctx, &venue, Some(&self.confirmation_numbers))? {
            let (_, before) = ctx.reservation_to_reseat(number, None)?;
            let after = Reservation { stranding: None, ..before.clone() };
            kept.push(amend(ctx, ctx.actor, &venue, before, after, Audience::Venue)?.number);
        }
        Ok(KeptList { kept })
    }
}

/// The numbers of the stranded bookings, or of those among `among`. Saving one booking may re-seat
/// another, so callers read each one just before they change it.
fn stranded_numbers(
    ctx: &mut WriteContext,
    venue: &Venue,
    among: Option<&[ConfirmationNumber]>,
) -> Result<Vec<ConfirmationNumber>> {
    let all = reservations::stranded(ctx.tx, venue)?.into_iter().map(|r| r.number);
    Ok(all.filter(|number| among.is_none_or(|among| among.contains(number))).collect())
}
