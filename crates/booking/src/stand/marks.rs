//! Marking that a party has arrived, or has paid its bill.

use maitre_engine::{ConfirmationNumber, Flag, Instant, State};
use maitre_runtime::{
    Access, Audience, Code, Command, Effect, Operation, Result, Spec, WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    service::{amend::amend, state::not_allowed},
    views::reservation::ReservationView,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarkParty {
    pub confirmation_number: ConfirmationNumber,
    /// It is here, and waits for its table.
    pub arrived: Option<Flag>,
    /// It is seated, and will soon leave.
    pub bill_paid: Option<Flag>,
}

impl Operation for MarkParty {
    const SPEC: Spec = Spec {
        name: "mark_party",
        description: "Note that a party has arrived or paid its bill, or with false, that it has not. Its \
                      table and its state stay: modify_reservation seats and finishes it.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"confirmation_number": 100001, "arrived": true}"#,
    };
    type Output = ReservationView;
}

impl Command for MarkParty {
    fn run(self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let (venue, before) = ctx.managed(self.confirmation_number, None)?;
        ctx.caller.check_covers(before.rid)?;
        let mut after = before.clone();
        for (wanted, mark, is_allowed, words) in [
            (
                self.arrived,
                &mut after.visit.arrived_at,
                before.state.is_expected(),
                "marked as arrived",
            ),
            (
                self.bill_paid,
                &mut after.visit.bill_paid_at,
                before.state == State::Seated,
                "marked as paid",
            ),
        ] {
            match wanted {
                Some(Flag(true)) if !is_allowed => return Err(not_allowed(before.state, words)),
                Some(Flag(true)) => *mark = mark.or(Some(Instant(ctx.now))),
                Some(Flag(false)) => *mark = None,
                None => {}
            }
        }
        let after = amend(ctx, ctx.actor, &venue, before, after, Audience::Venue)?;
        ReservationView::after_change(ctx, &venue, after)
    }
}
