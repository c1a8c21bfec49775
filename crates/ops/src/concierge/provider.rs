//! Whoever keeps a restaurant's book. The concierge orders through this, outside any transaction.

use std::{pin::Pin, sync::Arc};

use maitre_engine::*;
use maitre_store::Tx;

use super::conversation::{Booking, Slot};
use crate::{
    Code, Error, Maitre, Result, Visit,
    operations::{NewBooking, StateChange, check_changeable, quotas},
    runtime::Desk,
};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "one is made at a time, and none is kept")]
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
    fn send<'a>(&'a self, maitre: &'a Maitre, visit: &'a Visit, order: Order) -> Answer<'a>;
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
    fn send<'a>(&'a self, maitre: &'a Maitre, visit: &'a Visit, order: Order) -> Answer<'a> {
        Box::pin(async move {
            if let Some(answer) = super::abroad::send(maitre, visit, &order).await {
                return answer;
            }
            let outcome =
                maitre.perform(visit, order.operation(), move |desk| desk.fill(order)).await;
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

impl Desk<'_, '_> {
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
            Order::Change { number, slot, hold } => {
                let ((venue, before), hold) = (self.expected(number)?, self.unended(&hold)?);
                check_changeable(self, &venue, &before)?;
                let request = Request {
                    hold: hold.as_ref(),
                    ..self.request_for(&venue, &slot, Some(&before))?
                };
                let sitting = self.place(&venue, &request)?.sitting;
                if sitting.day != before.sitting.day {
                    quotas::check_bookings(self, &venue, sitting.day, &before.made_by, true)?;
                }
                self.save(
                    &venue,
                    &before,
                    Reservation {
                        sitting,
                        extras: slot.extras,
                        confirmed_at: None,
                        ..before.clone()
                    },
                    true,
                )?;
                number
            }
            Order::Cancel { number, accepted_fee } => {
                let (venue, before) = self.expected(number)?;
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
        (self.about.rid, self.about.subject) = (Some(reservation.rid), Some(number.to_string()));
        let venue = self.venue_unlocked(reservation.rid)?;
        Ok(Receipt::Booking(Box::new(Booking::of(reservation, &venue, self.now))))
    }

    fn hold_slot(&mut self, slot: Slot, moving: Option<ConfirmationNumber>) -> Result<Receipt> {
        let venue = self.lock(slot.rid)?;
        self.caller.check_covers(venue.rid)?;
        let before =
            moving.map(|number| self.expected(number)).transpose()?.map(|(_, before)| before);
        let request =
            Request { only_holds: true, ..self.request_for(&venue, &slot, before.as_ref())? };
        let placement = self.place(&venue, &request)?;
        quotas::check_holds(self, &venue)?;
        let (maker, minutes) = (self.caller.id().clone(), venue.file.booking.hold_minutes.into());
        let (_, secret) = self.put_hold(&venue, placement, (maker, moving), minutes)?;
        Ok(Receipt::Held {
            hold: secret.digest(),
            terms: before.map_or(venue.terms_at(slot.at), |before| before.terms),
            notices: Vec::new(),
        })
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

    /// A reservation whose party has yet to come, read under its venue's lock.
    fn expected(&mut self, number: ConfirmationNumber) -> Result<(Arc<Venue>, Reservation)> {
        let Reservation { rid, sitting, .. } = stored(self.tx, number)?;
        let venue = self.lock(rid)?;
        self.settle(rid, sitting.day)?;
        match stored(self.tx, number)? {
            reservation if reservation.state.is_expected() => Ok((venue, reservation)),
            Reservation { state, .. } => {
                Err(Error::new(Code::InvalidTransition, format!("The reservation is {state}.")))
            }
        }
    }
}
