//! The rules for changes of state: who may make one and when, and the fee that follows.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{Instant, Money, Reservation, Revision, State, Transition, Venue};
use maitre_runtime::{Caller, Code, Error, Result};

use crate::inputs::AcceptedFee;
use maitre_text::Locale;

/// How long staff have to restore a booking, with its terms, after a wrong no-show or cancellation.
pub const TIME_TO_RESTORE: SignedDuration = SignedDuration::from_mins(10);

pub(crate) struct StateChange {
    pub state: State,
    pub accept_fee: Option<AcceptedFee>,
    pub waives_fee: bool,
    pub overrides: bool,
}

impl StateChange {
    /// Changes the state and the fee of `r`. The returned transition says whether the party now
    /// needs a table.
    pub(crate) fn apply(
        &self,
        venue: &Venue,
        r: &mut Reservation,
        now: Timestamp,
    ) -> Result<Transition> {
        let refusal = || not_allowed(r.state, &format!("marked {}", self.state));
        let cancels_early_no_show =
            self.state == State::Cancelled && r.is_early_no_show(venue, now);
        let from = if cancels_early_no_show { State::Confirmed } else { r.state };
        let transition = from.to(self.state).ok_or_else(refusal)?;
        if self.state != r.state {
            r.fee = self.fee(venue, r, now)?;
            r.seated_at = match self.state {
                State::Seated | State::Completed => r.seated_at.or(Some(now)),
                _ => None,
            };
            r.state = self.state;
        }
        r.fee = r.fee.filter(|_| !self.waives_fee);
        Ok(transition)
    }

    fn fee(&self, venue: &Venue, r: &Reservation, now: Timestamp) -> Result<Option<Money>> {
        let grace_ends = r.grace_ends(venue);
        match self.state {
            State::NoShow if now < grace_ends && !self.overrides => {
                let error =
                    Error::new(Code::GracePeriod, "The party's grace period has not passed.");
                Err(error.with(|details| details.grace_ends_at = Some(Instant(grace_ends))))
            }
            State::NoShow if r.stranded(venue).is_some() => Ok(None),
            State::NoShow => Ok(r.terms.no_show_fee(r.sitting.party)),
            State::Cancelled => match r.cancellation_fee(venue, now) {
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

pub fn fee_due(fee: Money) -> Error {
    asking_to_accept(fee, format!("Cancelling now costs {fee}."))
}

pub fn asking_to_accept(fee: Money, message: String) -> Error {
    let hint =
        format!("Ask the diner. If they agree, send again with accept_fee: {}.", fee.amount_minor);
    Error::new(Code::FeeDue, message).hint(hint).with(|details| details.fee = Some(fee))
}

pub fn not_allowed(state: State, what: &str) -> Error {
    let message = format!("The reservation is {state}, so it cannot be {what}.");
    Error::new(Code::InvalidTransition, message).with(|details| details.state = Some(state))
}

/// A guest may change a booking until the party arrives, or its grace period is over.
pub fn check_changeable(
    caller: &Caller,
    venue: &Venue,
    r: &Reservation,
    now: Timestamp,
) -> Result<()> {
    match r.state {
        _ if caller.hosts(r.rid) => Ok(()),
        state if !state.is_expected() => Err(not_allowed(state, "changed")),
        state if r.grace_ends(venue) <= now => Err(has_passed(state)),
        _ => Ok(()),
    }
}

/// Refuses a guest's change of time, size or upgrades after the venue's cut-off.
pub fn check_cut_off(venue: &Venue, r: &Reservation, now: Timestamp) -> Result<()> {
    let hours = venue.file.booking.change_until_hours.map_or(0, |hours| hours.get());
    if !venue.is_past_cut_off(r.starts_at(venue), now) {
        return Ok(());
    }
    let error =
        Error::new(Code::InvalidTransition, Locale::PLAIN.say("change-cut-off").count(hours));
    Err(error
        .hint("Ask with message_venue. The booking stands, and can still be cancelled.")
        .with(|details| details.state = Some(r.state)))
}

/// A guest may cancel a booking until its turn is over. Staff may tidy up afterwards.
pub(crate) fn check_cancellable(
    caller: &Caller,
    venue: &Venue,
    r: &Reservation,
    now: Timestamp,
) -> Result<()> {
    match r.state {
        _ if r.is_cancellable(venue, now) => Ok(()),
        state if !state.is_expected() => Err(not_allowed(state, "cancelled now")),
        _ if caller.hosts(r.rid) => Ok(()),
        state => Err(has_passed(state)),
    }
}

pub(crate) fn has_passed(state: State) -> Error {
    Error::new(Code::InvalidTransition, "The booking's time has passed.")
        .hint("Write to the venue, or book anew.")
        .with(|details| details.state = Some(state))
}

pub fn check_revision(reservation: &Reservation, expected: Option<Revision>) -> Result<()> {
    if expected.is_none_or(|Revision(expected)| expected == reservation.revision) {
        return Ok(());
    }
    let error =
        Error::new(Code::RevisionConflict, "The reservation has changed since it was read.");
    Err(error.with(|details| details.revision = Some(reservation.revision)))
}
