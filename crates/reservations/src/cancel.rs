//! Cancelling a booking, and confirming that the party is coming.

use maitre_booking::{
    AcceptedFee, CancelOrder, Obstacle, ReservationView, cancel, check_revision, confirm,
};
use maitre_engine::{ConfirmationNumber, Flag, OrBlank, Revision};
use maitre_runtime::{
    Access, Code, Command, Effect, Operation, Outcome, Prepared, Result, Runnable, Secret, Spec,
    WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    at_provider::RemoteCall,
    command::{BookingCommand, Relayed, Target, first_sent, prepare_relayed},
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CancelReservation {
    pub confirmation_number: ConfirmationNumber,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
    pub accept_fee: Option<AcceptedFee>,
    /// Refuses if the reservation is no longer at this revision.
    #[schemars(extend("x-advanced" = true))]
    pub expected_revision: Option<Revision>,
    /// For a host: cancels with no fee.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub waive_fee: Flag,
    /// For a host: the same as waive_fee.
    #[serde(default, rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    pub overrides: Flag,
    /// For a host: false sends the guest no mail or text.
    #[schemars(extend("x-advanced" = true))]
    pub notify: Option<Flag>,
}

impl CancelReservation {
    pub fn new(confirmation_number: ConfirmationNumber) -> CancelReservation {
        CancelReservation {
            confirmation_number,
            manage_token: OrBlank(None),
            accept_fee: None,
            expected_revision: None,
            waive_fee: Flag(false),
            overrides: Flag(false),
            notify: None,
        }
    }
}

impl Operation for CancelReservation {
    const SPEC: Spec = Spec {
        name: "cancel_reservation",
        description: "Cancel a booking, only when the diner asks. The table is given up at once. \
                      If that costs money, it is refused with fee_due until accept_fee matches.",
        access: Access::Anyone,
        effect: Effect::Overwrites,
        errors: &[Code::FeeDue, Code::InvalidTransition, Code::RevisionConflict],
        example: r#"{"confirmation_number": 100001}"#,
    };
    type Output = ReservationView;
}

impl Runnable for CancelReservation {
    fn prepare(self) -> Prepared {
        prepare_relayed(self)
    }
}

impl BookingCommand for CancelReservation {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<ReservationView, Obstacle>> {
        let (venue, before) =
            ctx.reservation_to_reseat(self.confirmation_number, self.manage_token.0.as_ref())?;
        let sent = [
            ("waive_fee", self.waive_fee.0),
            ("override", self.overrides.0),
            ("notify", self.notify.is_some()),
        ];
        ctx.caller.check_host_fields(venue.rid, &sent)?;
        check_revision(&before, self.expected_revision)?;
        let order = CancelOrder {
            accept_fee: self.accept_fee,
            waives_fee: self.waive_fee.0,
            overrides: self.overrides.0,
            tells_guest: self.notify != Some(Flag(false)),
        };
        let after = cancel(ctx, ctx.actor, &venue, before, order)?;
        Ok(Outcome::Done(ReservationView::new(after, &venue, ctx.caller, ctx.now)))
    }
}

impl Relayed for CancelReservation {
    fn target(&self) -> Option<Target> {
        Some(Target::Reservation(self.confirmation_number, self.manage_token.0.clone()))
    }

    fn unsupported_field(&self) -> Option<&'static str> {
        first_sent([
            ("waive_fee", self.waive_fee.0),
            ("override", self.overrides.0),
            ("notify", self.notify == Some(Flag(true))),
        ])
    }

    async fn run_at_provider(self, call: &mut RemoteCall) -> Result<ReservationView> {
        let before = call.reservation(self.confirmation_number, self.manage_token.0).await?;
        check_revision(&before, self.expected_revision)?;
        call.cancel(before, self.accept_fee).await
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConfirmReservation {
    pub confirmation_number: ConfirmationNumber,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

impl Operation for ConfirmReservation {
    const SPEC: Spec = Spec {
        name: "confirm_reservation",
        description: "Tell the restaurant that the diner is still coming, as a reminder asks. A new \
                      booking does not need it.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[Code::InvalidTransition],
        example: r#"{"confirmation_number": 100999}"#,
    };
    type Output = ReservationView;
}

impl Command for ConfirmReservation {
    fn run(self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let (venue, before) =
            ctx.reservation_to_reseat(self.confirmation_number, self.manage_token.0.as_ref())?;
        let after = confirm(ctx, ctx.actor, &venue, before)?;
        ReservationView::after_change(ctx, &venue, after)
    }
}
