//! Whoever keeps a restaurant's book. The concierge orders through this, outside any transaction.

use std::{pin::Pin, sync::Arc};

use maitre_engine::*;
use maitre_store::Tx;

use super::conversation::{Booking, Slot};
use crate::{
    Actor, Code, Error, Maitre, Result,
    operations::{
        Accepted, ChangeOptions, NewBooking, StateChange, check_cancellable, check_changeable,
        not_allowed, quotas,
    },
    runtime::WriteContext,
};

#[derive(Clone, Debug)]
pub enum Order {
    Hold {
        slot: Slot,
        moving: Option<ConfirmationNumber>,
    },
    Release {
        hold: Digest,
    },
    /// A hold that has lapsed is no obstacle if the time is still free, on the same terms.
    Book {
        slot: Slot,
        hold: Digest,
        terms: Terms,
        contact: Contact,
        reference: Digest,
        external_reference: Option<Line<100>>,
    },
    Change {
        number: ConfirmationNumber,
        slot: Slot,
        hold: Digest,
        /// As the diner was shown them.
        terms: Terms,
    },
    Cancel {
        number: ConfirmationNumber,
        accepted_fee: Option<Money>,
    },
    Get {
        number: ConfirmationNumber,
    },
    /// Looks for a booking whose answer was lost.
    Find {
        slot: Slot,
        reference: Digest,
    },
}

#[derive(Clone, Debug)]
pub enum Receipt {
    Held {
        hold: Digest,
        terms: Terms,
        /// What else the diner must be shown before they agree.
        notices: Vec<String>,
    },
    Booking(Box<Booking>),
    /// For `Find`, it means that the provider is sure that there is none.
    Nothing,
}

#[derive(Clone, Debug)]
pub enum Unanswered {
    /// It did not happen.
    Refused(Error),
    /// It may have happened, so it must not be sent again.
    Lost,
}

pub type Answer<'a> = Pin<Box<dyn Future<Output = Result<Receipt, Unanswered>> + Send + 'a>>;

pub trait Provider: Send + Sync {
    fn send<'a>(&'a self, maitre: &'a Maitre, actor: &'a Actor, order: Order) -> Answer<'a>;
}

pub struct OwnBook;

impl Order {
    /// The operation that does the same.
    pub fn operation(&self) -> &'static str {
        match self {
            Order::Hold { .. } => "create_hold",
            Order::Release { .. } => "cancel_hold",
            Order::Book { .. } => "book_reservation",
            Order::Change { .. } => "modify_reservation",
            Order::Cancel { .. } => "cancel_reservation",
            Order::Get { .. } | Order::Find { .. } => "get_reservation",
        }
    }
}

impl Provider for OwnBook {
    fn send<'a>(&'a self, maitre: &'a Maitre, actor: &'a Actor, order: Order) -> Answer<'a> {
        Box::pin(async move {
            if let Some(answer) = super::abroad::send(maitre, actor, &order).await {
                return answer;
            }
            let outcome =
                maitre.perform(actor, order.operation(), move |ctx| ctx.fill(order)).await;
            // A commit that was cut off may still have landed.
            outcome.map_err(|error| {
                if error.code == Code::Unavailable {
                    Unanswered::Lost
                } else {
                    Unanswered::Refused(error)
                }
            })
        })
    }
}

impl Booking {
    pub(super) fn of(r: Reservation, venue: &Venue, now: jiff::Timestamp) -> Booking {
        let cancellation_fee = r.cancellation_fee(venue, now);
        let slot = Slot {
            rid: r.rid,
            at: r.sitting.at,
            party: r.sitting.party,
            area: r.sitting.wishes.area,
            extras: r.extras,
        };
        Booking {
            number: r.number,
            restaurant: venue.file.name.clone(),
            slot,
            state: r.state,
            fee: r.fee,
            cancellation_fee,
            is_remote: venue.provider().is_some(),
        }
    }
}

fn stored(tx: &mut Tx, number: ConfirmationNumber) -> Result<Reservation> {
    tx.reservation(number)?.ok_or_else(|| Error::not_found("reservation"))
}

impl WriteContext<'_, '_> {
    fn fill(&mut self, order: Order) -> Result<Receipt> {
        let number = match order {
            Order::Hold { slot, moving } => return self.hold_slot(slot, moving),
            Order::Release { hold } => {
                if let Some(hold) = self.unended(&hold)? {
                    self.end_hold(&hold, HoldEnd::Released)?;
                }
                return Ok(Receipt::Nothing);
            }
            Order::Book { slot, hold, terms, contact, reference, external_reference } => {
                let (venue, hold) = (self.lock(slot.rid)?, self.unended(&hold)?);
                if venue.terms_at(slot.at) != terms {
                    return Err(Error::new(
                        Code::SlotUnavailable,
                        "The venue's terms have changed.",
                    ));
                }
                let request =
                    Request { hold: hold.as_ref(), ..self.request_for(&venue, &slot, None)? };
                let new =
                    NewBooking::new(contact, slot.extras, self.caller.id().clone(), reference);
                self.book(&venue, &request, NewBooking { external_reference, ..new })?.number
            }
            Order::Change { number, slot, hold, terms } => {
                let ((venue, before), hold) = (self.changeable(number)?, self.unended(&hold)?);
                let mut request = Request {
                    hold: hold.as_ref(),
                    ..self.request_for(&venue, &slot, Some(&before))?
                };
                let options = ChangeOptions {
                    author: Author::Guest,
                    accepted: Accepted::Terms(terms),
                    transition: Transition::Plain,
                    tells_guest: true,
                };
                // A conversation only adds, and others may have added since it read the booking.
                let extras = before.extras.clone().with_all(slot.extras)?;
                request.ask.wishes.accessible |= before.sitting.wishes.accessible;
                let after = Reservation { extras, ..before.clone() };
                self.change(&venue, &before, after, request, options).map(|_| number)?
            }
            Order::Cancel { number, accepted_fee } => {
                let (venue, before) = self.locked_reservation(number)?;
                check_cancellable(self, &venue, &before)?;
                let mut after = before.clone();
                StateChange::cancel(accepted_fee).apply(self, &venue, &mut after)?;
                self.save(&venue, &before, after, true).map(|_| number)?
            }
            Order::Get { number } => number,
            Order::Find { slot, reference } => {
                self.lock(slot.rid)?;
                let Some(found) = self.tx.reservation_opened_by(slot.rid, slot.at, reference)?
                else {
                    return Ok(Receipt::Nothing);
                };
                found.number
            }
        };
        let reservation = stored(self.tx, number)?;
        (self.audit.rid, self.audit.subject) = (Some(reservation.rid), Some(number.to_string()));
        let venue = self.venue_unlocked(reservation.rid)?;
        Ok(Receipt::Booking(Box::new(Booking::of(reservation, &venue, self.now))))
    }

    fn hold_slot(&mut self, slot: Slot, moving: Option<ConfirmationNumber>) -> Result<Receipt> {
        let venue = self.lock(slot.rid)?;
        self.caller.check_covers(venue.rid)?;
        let before =
            moving.map(|number| self.changeable(number)).transpose()?.map(|(_, before)| before);
        let terms = match &before {
            Some(before) => {
                let (at, party, upgrades) = (slot.at, slot.party, &before.extras.upgrades);
                let change = Change { at, party, upgrades, author: Author::Guest };
                let repriced = self.reprice(&venue, before, change)?;
                repriced.quote.map_or(repriced.terms, |quote| quote.terms)
            }
            None => venue.terms_at(slot.at),
        };
        let request =
            Request { only_holds: true, ..self.request_for(&venue, &slot, before.as_ref())? };
        let placement = self.place(&venue, &request)?;
        quotas::check_holds(self, &venue)?;
        let (maker, minutes) = (self.caller.id().clone(), venue.file.booking.hold_minutes.into());
        let (_, secret) = self.put_hold(&venue, placement, (maker, moving), minutes)?;
        Ok(Receipt::Held { hold: secret.digest(), terms, notices: Vec::new() })
    }

    /// The concierge books as a guest does, whatever the caller's key.
    fn request_for<'r>(
        &mut self,
        venue: &Venue,
        slot: &Slot,
        before: Option<&'r Reservation>,
    ) -> Result<Request<'r>> {
        let wishes =
            Wishes { area: slot.area.clone(), accessible: Wishes::need_access(&slot.extras.needs) };
        let minutes = before.and_then(|before| Ask::of(&before.sitting).minutes);
        let mut request =
            self.request(venue, slot.at, Ask { party: slot.party, wishes, minutes })?;
        (request.channel, request.pass.by_request, request.reservation) =
            (Channel::Online, false, before);
        Ok(request)
    }

    fn unended(&mut self, hold: &Digest) -> Result<Option<Hold>> {
        let Some(found) = self.tx.hold(hold)? else { return Ok(None) };
        self.lock(found.rid)?;
        Ok(self.tx.hold(hold)?.filter(|hold| hold.is_live(self.now)))
    }

    /// A reservation whose party has yet to come, and that the caller may still change.
    fn changeable(&mut self, number: ConfirmationNumber) -> Result<(Arc<Venue>, Reservation)> {
        let (venue, reservation) = self.locked_reservation(number)?;
        if !reservation.state.is_expected() {
            return Err(not_allowed(reservation.state, "changed"));
        }
        check_changeable(self, &venue, &reservation).map(|()| (venue, reservation))
    }

    fn locked_reservation(
        &mut self,
        number: ConfirmationNumber,
    ) -> Result<(Arc<Venue>, Reservation)> {
        let Reservation { rid, sitting, .. } = stored(self.tx, number)?;
        let venue = self.lock(rid)?;
        self.settle(rid, sitting.day)?;
        Ok((venue, stored(self.tx, number)?))
    }
}
