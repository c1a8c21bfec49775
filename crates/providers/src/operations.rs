//! What the operator does about an order that no look-up could confirm.

use maitre_booking::{ReservationView, inputs};
use maitre_engine::{ConfirmationNumber, Flag, Line, Reservation};
use maitre_integrations::providers::Booking;
use maitre_runtime::{
    Access, Code, Command, Effect, Error, Operation, Query, Reader, Result, Spec, WriteContext,
};
use maitre_store::tables::reservations;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    errors::unconfirmed_order_error,
    unconfirmed::{apply_provider_state, undo_order},
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListUnknownOrders {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct UnknownOrders {
    pub reservations: Vec<ReservationView>,
}

impl Operation for ListUnknownOrders {
    const SPEC: Spec = Spec {
        name: "list_unknown_orders",
        description: "List the bookings, changes and cancellations that a provider has not answered, \
                      and that no look-up has settled. Ask the venue, and then use settle_order.",
        access: Access::Admin,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = UnknownOrders;
}

impl Query for ListUnknownOrders {
    fn run(&self, reader: &mut Reader) -> Result<UnknownOrders> {
        let view = |r: Reservation| {
            Ok(ReservationView::new(
                r.clone(),
                &*reader.venue_by_rid(r.rid)?,
                reader.caller,
                reader.now,
            ))
        };
        let found = reader.read(|tx| reservations::with_unconfirmed_order(tx, None))?;
        Ok(UnknownOrders { reservations: found.into_iter().map(view).collect::<Result<_>>()? })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SettleOrder {
    pub confirmation_number: ConfirmationNumber,
    /// Whether the provider carried it out.
    pub done: Flag,
    /// The provider's id of the booking, for a new booking that was done.
    pub provider_id: Option<Line<200>>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Settled {
    /// Null for a booking that was never made. Our copy of it is gone.
    pub reservation: Option<ReservationView>,
}

impl Operation for SettleOrder {
    const SPEC: Spec = Spec {
        name: "settle_order",
        description: "Record what became of an order from list_unknown_orders, once the venue has \
                      told you. It sends nothing to the provider.",
        access: Access::Admin,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"confirmation_number": 100001, "done": false}"#,
    };
    type Output = Settled;
}

impl Command for SettleOrder {
    fn run(self, ctx: &mut WriteContext) -> Result<Settled> {
        let number = self.confirmation_number;
        let r =
            reservations::get(ctx.tx, number)?.ok_or_else(|| Error::not_found("reservation"))?;
        let venue = ctx.lock_any_venue(r.rid)?;
        (ctx.audit.rid, ctx.audit.subject) = (Some(r.rid), Some(number.to_string()));
        unconfirmed_order_error(&r).ok_or_else(|| {
            Error::new(Code::InvalidTransition, "It has no order that is unknown.")
        })?;
        if self.done.0 {
            let id =
                r.remote.and_then(|remote| remote.id).or(self.provider_id.map(|id| id.to_string()));
            let id = inputs::required(id, "provider_id")?;
            apply_provider_state(ctx, number, Some(Booking { id, ..Booking::default() }), true)?;
        } else {
            undo_order(ctx, number)?;
        }
        let view = |r| ReservationView::new(r, &venue, ctx.caller, ctx.now);
        Ok(Settled { reservation: reservations::get(ctx.tx, number)?.map(view) })
    }
}
