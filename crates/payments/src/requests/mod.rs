//! Payments that staff ask for. The reservation says what is asked and by when, and its checkout
//! follows it through every change.

pub(crate) mod lapsing;
pub(crate) mod operations;

use jiff::Timestamp;
use maitre_booking::{amend, warnings_about_booking};
use maitre_engine::{
    Bill, Card, ConfirmationNumber, Contact, Guarantee, LocalTime, Money, PartySize, Quote,
    Reservation, Rid, Slug, Terms, Venue,
};
use maitre_runtime::{
    Actor, Audience, Code, Error, Event, PaymentState, PaymentView, ReservationEvent, Result,
    WriteContext,
};
use maitre_store::tables::{checkouts, reservations};
use maitre_text::Locale;
use serde::{Deserialize, Serialize};

use crate::checkout::{
    Checkout, Purpose,
    opening::{link_to, new_checkout},
    save_checkout,
};

/// What a guest is shown at the link, and accepts by paying.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RequestedPayment {
    pub rid: Rid,
    pub number: ConfirmationNumber,
    pub at: LocalTime,
    pub party: PartySize,
    pub contact: Contact,
    pub amount: Money,
    pub due_at: Timestamp,
    pub terms: Terms,
    pub paid_upgrades: Vec<Slug>,
    pub bill: Option<Bill>,
    pub warnings: Vec<String>,
}

impl RequestedPayment {
    fn of(r: &Reservation, venue: &Venue) -> Option<RequestedPayment> {
        let request = r.pending_payment()?;
        let Quote { terms, due, paid_upgrades } = r.quote_for_request(venue, request);
        let (at, party) = (r.sitting.at, r.sitting.party);
        Some(RequestedPayment {
            rid: r.rid,
            number: r.number,
            at,
            party,
            contact: r.contact.clone(),
            amount: due,
            due_at: request.due_at,
            bill: Bill::new(venue, (at, party), &terms, (&r.extras.upgrades, &paid_upgrades)),
            terms,
            paid_upgrades,
            warnings: warnings_about_booking(Locale::PLAIN, venue, r),
        })
    }

    /// Whether paying one would be paying the other.
    fn is_same_offer(&self, other: &RequestedPayment) -> bool {
        *self
            == RequestedPayment {
                due_at: self.due_at,
                warnings: self.warnings.clone(),
                ..other.clone()
            }
    }

    /// Gives the booking its card, and the terms that were shown.
    pub(crate) fn fulfil(&self, ctx: &mut WriteContext, actor: &Actor, card: &Card) -> Result<()> {
        let venue = ctx.lock_own_venue(self.rid)?;
        let before = reservations::get(ctx.tx, self.number)?;
        let before = before.filter(|r| r.pending_payment().is_some()).ok_or_else(nothing_to_pay)?;
        let paid_upgrades = self.paid_upgrades.clone();
        let after = Reservation {
            terms: self.terms,
            guarantee: Some(Guarantee { card: Some(card.clone()), paid_upgrades }),
            payment_request: None,
            ..before.clone()
        };
        amend(ctx, actor, &venue, before, after, Audience::GuestAndVenue).map(drop)
    }
}

/// Opens, replaces or ends a reservation's checkout, so that no link takes a sum that is out of date.
pub fn follow_with_payment_links(ctx: &mut WriteContext, event: Event) -> Result<()> {
    let Event::Reservation(ReservationEvent { venue, before, after, .. }) = event else {
        return Ok(());
    };
    let wanted = RequestedPayment::of(after, venue);
    if wanted.is_none() && before.is_none_or(|before| before.pending_payment().is_none()) {
        return Ok(());
    }
    let mut open: Option<Checkout> = checkouts::open_for(ctx.tx, after.number)?;
    let is_current = |open: &Checkout| {
        open.requested().zip(wanted.as_ref()).is_some_and(|(old, new)| old.is_same_offer(new))
    };
    if let Some(outdated) = open.take_if(|open| !is_current(open)) {
        save_checkout(ctx, &Checkout { state: PaymentState::Expired, ..outdated })?;
    }
    let Some(wanted) = wanted else { return Ok(()) };
    let (due_at, terms) = (wanted.due_at, wanted.terms);
    let is_news =
        open.as_ref().and_then(Checkout::requested).is_none_or(|old| old.due_at != due_at);
    let purpose = Purpose::Request(Box::new(wanted));
    let checkout = match open {
        Some(open) => Checkout { purpose, ..open },
        // It belongs to whoever made the booking, and not to the host who asks.
        None => Checkout {
            made_by: after.made_by.clone(),
            diner: None,
            ..new_checkout(ctx, purpose, None)?
        },
    };
    save_checkout(ctx, &checkout)?;
    if is_news {
        let checkout = checkout.id;
        ctx.publish(Event::PaymentRequested {
            checkout,
            venue,
            reservation: after,
            terms: &terms,
        })?;
    }
    Ok(())
}

/// A new link to the payment that a reservation waits for.
pub fn link_to_request(ctx: &mut WriteContext, number: ConfirmationNumber) -> Result<PaymentView> {
    let open: Checkout = checkouts::open_for(ctx.tx, number)?.ok_or_else(nothing_to_pay)?;
    link_to(ctx, &open, None)
}

fn nothing_to_pay() -> Error {
    Error::new(Code::InvalidTransition, "No payment is pending for this booking.")
}
