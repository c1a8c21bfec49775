//! Changes of state, with their grace period and fees.

use maitre_engine::*;
use schemars::JsonSchema;
use serde::Deserialize;

use super::inputs::AcceptedFee;
use crate::{
    Access, Code, Effect, Error, Result, Spec,
    catalogue::{Command, Operation},
    runtime::WriteContext,
    secret::Secret,
    views::ReservationView,
};

pub(crate) struct StateChange {
    pub state: State,
    pub accept_fee: Option<AcceptedFee>,
    pub waives_fee: bool,
    pub overrides: bool,
}

impl StateChange {
    pub fn cancel(accepted: Option<Money>) -> StateChange {
        let accept_fee = accepted.map(AcceptedFee::Money);
        StateChange { state: State::Cancelled, accept_fee, waives_fee: false, overrides: false }
    }

    /// Changes the state and the fee. What that asks of the book is left to the caller.
    pub fn apply(
        &self,
        ctx: &mut WriteContext,
        venue: &Venue,
        r: &mut Reservation,
    ) -> Result<Transition> {
        let refusal = || not_allowed(r.state, &format!("marked {}", self.state));
        let cancels_early_no_show =
            self.state == State::Cancelled && r.is_early_no_show(venue, ctx.now);
        let from = if cancels_early_no_show { State::Confirmed } else { r.state };
        let transition = from.to(self.state).ok_or_else(refusal)?;
        if self.state != r.state {
            r.fee = self.fee(ctx, venue, r)?;
            r.seated_at = match self.state {
                State::Seated | State::Completed => r.seated_at.or(Some(ctx.now)),
                _ => None,
            };
            r.state = self.state;
            if !r.state.has_table() {
                ctx.release_holds_for(r)?;
            }
        }
        r.fee = r.fee.filter(|_| !self.waives_fee);
        Ok(transition)
    }

    fn fee(&self, ctx: &WriteContext, venue: &Venue, r: &Reservation) -> Result<Option<Money>> {
        let grace_ends = r.grace_ends(venue);
        match self.state {
            State::NoShow if ctx.now < grace_ends && !self.overrides => {
                let error =
                    Error::new(Code::GracePeriod, "The party's grace period has not passed.");
                Err(error.with(|details| details.grace_ends_at = Some(Instant(grace_ends))))
            }
            State::NoShow if r.stranded(venue).is_some() => Ok(None),
            State::NoShow => Ok(r.terms.no_show_fee(r.sitting.party)),
            State::Cancelled => match r.cancellation_fee(venue, ctx.now) {
                Some(fee) if self.accept_fee.is_some_and(|accepted| accepted.is(fee)) => {
                    Ok(Some(fee))
                }
                Some(fee) if !self.waives_fee && !self.overrides => Err(fee_due(fee)),
                _ => Ok(None),
            },
            _ => Ok(None),
        }
    }
}

pub(crate) fn fee_due(fee: Money) -> Error {
    asking_to_accept(fee, format!("Cancelling now costs {fee}."))
}

pub(crate) fn asking_to_accept(fee: Money, message: String) -> Error {
    let hint =
        format!("Ask the diner. If they agree, send again with accept_fee: {}.", fee.amount_minor);
    Error::new(Code::FeeDue, message).hint(hint).with(|details| details.fee = Some(fee))
}

pub(crate) fn not_allowed(state: State, what: &str) -> Error {
    let message = format!("The reservation is {state}, so it cannot be {what}.");
    Error::new(Code::InvalidTransition, message).with(|details| details.state = Some(state))
}

/// A guest may change a booking until the party arrives, or its grace period is over.
pub(crate) fn check_changeable(ctx: &WriteContext, venue: &Venue, r: &Reservation) -> Result<()> {
    match r.state {
        _ if ctx.caller.hosts(r.rid) => Ok(()),
        state if !state.is_expected() => Err(not_allowed(state, "changed")),
        state if r.grace_ends(venue) <= ctx.now => Err(has_passed(state)),
        _ => Ok(()),
    }
}

/// A guest may cancel a booking until its turn is over. Staff may tidy up afterwards.
pub(crate) fn check_cancellable(ctx: &WriteContext, venue: &Venue, r: &Reservation) -> Result<()> {
    match r.state {
        _ if r.is_cancellable(venue, ctx.now) => Ok(()),
        state if !state.is_expected() => Err(not_allowed(state, "cancelled now")),
        _ if ctx.caller.hosts(r.rid) => Ok(()),
        state => Err(has_passed(state)),
    }
}

fn has_passed(state: State) -> Error {
    Error::new(Code::InvalidTransition, "The booking's time has passed.")
        .hint("Write to the venue, or book anew.")
        .with(|details| details.state = Some(state))
}

pub(crate) fn check_revision(reservation: &Reservation, expected: Option<Revision>) -> Result<()> {
    if expected.is_none_or(|Revision(expected)| expected == reservation.revision) {
        return Ok(());
    }
    let error =
        Error::new(Code::RevisionConflict, "The reservation has changed since it was read.");
    Err(error.with(|details| details.revision = Some(reservation.revision)))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CancelReservation {
    confirmation_number: ConfirmationNumber,
    #[serde(default)]
    manage_token: OrBlank<Secret>,
    accept_fee: Option<AcceptedFee>,
    /// Refuses if the reservation is no longer at this revision.
    #[schemars(extend("x-advanced" = true))]
    expected_revision: Option<Revision>,
    /// For a host: cancels with no fee.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    waive_fee: Flag,
    /// For a host: the same as waive_fee.
    #[serde(default, rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    overrides: Flag,
    /// For a host: false sends the guest no mail or text.
    #[schemars(extend("x-advanced" = true))]
    notify: Option<Flag>,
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

impl Command for CancelReservation {
    fn run(self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let (venue, before) =
            ctx.reservation(self.confirmation_number, self.manage_token.0.as_ref())?;
        let sent = [
            ("waive_fee", self.waive_fee.0),
            ("override", self.overrides.0),
            ("notify", self.notify.is_some()),
        ];
        ctx.caller.check_host_fields(venue.rid, &sent)?;
        check_revision(&before, self.expected_revision)?;
        check_cancellable(ctx, &venue, &before)?;
        let (accept_fee, waives_fee) = (self.accept_fee, self.waive_fee.0);
        let mut after = before.clone();
        StateChange {
            state: State::Cancelled,
            accept_fee,
            waives_fee,
            overrides: self.overrides.0,
        }
        .apply(ctx, &venue, &mut after)?;
        ctx.save(&venue, &before, after, self.notify != Some(Flag(false)))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ConfirmReservation {
    confirmation_number: ConfirmationNumber,
    #[serde(default)]
    manage_token: OrBlank<Secret>,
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
            ctx.reservation(self.confirmation_number, self.manage_token.0.as_ref())?;
        if !before.state.is_expected() {
            return Err(not_allowed(before.state, "confirmed"));
        }
        if before.is_past(&venue, ctx.now) && !ctx.caller.hosts(venue.rid) {
            return Err(has_passed(before.state));
        }
        let confirmed_at = before.confirmed_at.or(Some(ctx.now));
        ctx.save(
            &venue,
            &before,
            Reservation { state: State::Confirmed, confirmed_at, ..before.clone() },
            true,
        )
    }
}
