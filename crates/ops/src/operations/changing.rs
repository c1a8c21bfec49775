//! The steps that every change to a booking goes through, whoever asks for it.

use maitre_engine::*;

use super::{AcceptedFee, NewBooking, lifecycle::not_allowed, quotas};
use crate::{
    Code, Error, Result, cards::SECOND_THOUGHTS, runtime::WriteContext, views::ReservationView,
};

/// How a change is to be made. What it changes is in its request, and in the reservation.
pub(crate) struct ChangeOptions {
    pub author: Author,
    pub accepted: Accepted,
    /// A party that sits down or is restored needs a table, even at the same time and size.
    pub transition: Transition,
    pub tells_guest: bool,
}

/// What the guest has agreed that a change may cost.
pub(crate) enum Accepted {
    Fee(Option<AcceptedFee>),
    /// They were shown these, as the terms after the change.
    Terms(Terms),
}

impl WriteContext<'_, '_> {
    /// Gives `after` the time and size of `request`, with the upgrades and terms that follow.
    pub(crate) fn change(
        &mut self,
        venue: &Venue,
        before: &Reservation,
        mut after: Reservation,
        request: Request,
        options: ChangeOptions,
    ) -> Result<ReservationView> {
        let reshapes = request.changes(&before.sitting);
        if reshapes && !after.state.has_table() {
            return Err(not_allowed(after.state, "changed"));
        }
        if request.at != before.sitting.at {
            if (before.state, after.state) == (State::Seated, State::Seated) {
                return Err(not_allowed(State::Seated, "given another time"));
            }
            if let Some(gpid) = after.gpid {
                self.check_no_duplicate(venue, &request, (gpid, &after.contact), &before.made_by)?;
            }
            after.confirmed_at = None;
        }
        let (at, party, author) = (request.at, request.ask.party, options.author);
        let change = Change { at, party, upgrades: &after.extras.upgrades, author };
        let Repriced { upgrades, guarantee, terms, late_fee, quote } =
            self.reprice(venue, before, change)?;
        if !request.overrides
            && (party > before.sitting.party || upgrades != before.extras.upgrades)
        {
            venue.check_upgrades(&upgrades, party)?;
        }
        (after.extras.upgrades, after.guarantee, after.terms) = (upgrades, guarantee, terms);
        let is_revived = before.state == State::Cancelled && after.state.has_table();
        if is_revived && self.now > before.updated_at + SECOND_THOUGHTS {
            // Cancelling ended what the guest had agreed to, and only an undo brings that back.
            after.terms = Terms { prepayment: terms.prepayment, ..terms.free() };
        }
        if reshapes || quote.is_some() || options.transition != Transition::Plain {
            let request = Request { quote: quote.as_ref(), ..request };
            let placed = self.place(venue, &request);
            let refusal = |error| {
                self.asking_for_card(error, venue, &request, &NewBooking::details_of(&after))
            };
            after.sitting = placed.map_err(refusal)?.sitting;
        }
        late_fee.map_or(Ok(()), |fee| options.accepted.check(fee, &after))?;
        if after.sitting.day != before.sitting.day {
            quotas::check_bookings(self, venue, after.sitting.day, &before.made_by, true)?;
        }
        self.save(venue, before, after, options.tells_guest)
    }

    pub(crate) fn reprice(
        &self,
        venue: &Venue,
        before: &Reservation,
        change: Change,
    ) -> Result<Repriced> {
        before.reprice(venue, change, self.now).map_err(|refusal| match refusal {
            Unchangeable::Invalid(invalid) => invalid.into(),
            Unchangeable::HasBegun => {
                let message = "The booking's time has come, so it cannot be moved.";
                Error::new(Code::InvalidTransition, message)
                    .hint("Write to the venue, or cancel it for its fee and book anew.")
                    .with(|details| details.state = Some(before.state))
            }
        })
    }
}

impl Accepted {
    fn check(&self, fee: Money, after: &Reservation) -> Result<()> {
        let is_accepted = match self {
            Accepted::Fee(accepted) => accepted.is_some_and(|accepted| accepted.is(fee)),
            Accepted::Terms(shown) => *shown == after.terms,
        };
        if is_accepted {
            return Ok(());
        }
        let money = if after.prepaid() > 0 {
            "Nothing is charged or refunded"
        } else {
            "Nothing is charged"
        };
        let message = format!(
            "This is a late change. {money} for it, but afterwards cancelling or not coming costs \
             at least {fee}."
        );
        Err(super::lifecycle::asking_to_accept(fee, message))
    }
}
