//! What happened in a write. Charges, mail, webhooks and the audit log follow from these, inside
//! the same transaction, so no route to a booking can leave one of them out.

use maitre_engine::{Area, CallerId, Day, Enquiry, Money, Reservation, Rid, State, Terms, Venue};
use maitre_store::{Charge, Message};

use crate::actor::Actor;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Reservation(ReservationEvent<'a>),
    /// A request or a place on the waitlist was made or changed.
    Enquiry {
        venue: &'a Venue,
        enquiry: &'a Enquiry,
        change: EnquiryChange<'a>,
    },
    /// An enquiry was made that counts only once its guest confirms it. Nobody else is told of it.
    AwaitsConfirmation {
        enquiry: &'a Enquiry,
    },
    Message {
        venue: &'a Venue,
        reservation: &'a Reservation,
        message: &'a Message,
    },
    /// A table became free on this day. This event is published once for each day, at the end of
    /// the write.
    TablesFreed {
        rid: Rid,
        day: Day,
    },
    Charge {
        charge: &'a Charge,
        change: ChargeChange,
    },
    /// A fee that the booking's card refused can now be paid at a checkout.
    FeeLinkMade {
        checkout: i64,
        reservation: &'a Reservation,
        amount: Money,
    },
    /// Staff have asked for a payment, or its sum or its deadline has changed. `terms` are those
    /// that paying accepts.
    PaymentRequested {
        checkout: i64,
        venue: &'a Venue,
        reservation: &'a Reservation,
        terms: &'a Terms,
    },
    /// A party has lost the area that it chose. It has other tables by now, or none.
    AreaClosed {
        reservation: &'a Reservation,
        area: &'a Area,
    },
    /// A checkout was paid when its booking or change could no longer be made.
    PaidTooLate {
        checkout: i64,
        amount: Money,
    },
    /// A checkout for credit was paid. `payment` is the processor's id.
    CreditBought {
        account: &'a CallerId,
        amount: Money,
        payment: &'a str,
    },
    /// A paid checkout finished a call that has a price.
    PricedCallFinished {
        checkout: i64,
        account: &'a CallerId,
        operation: &'static str,
        price: Money,
    },
}

#[derive(Clone, Copy)]
pub struct ReservationEvent<'a> {
    pub actor: &'a Actor,
    pub venue: &'a Venue,
    /// None for a new reservation.
    pub before: Option<&'a Reservation>,
    pub after: &'a Reservation,
    pub audience: Audience,
}

/// Who is told of a reservation's event. Webhooks always are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    GuestAndVenue,
    /// A host asked that the guest is not told.
    Venue,
    /// The booking is at a provider, which writes to the guest and the venue itself.
    OnlyWebhooks,
}

impl Audience {
    pub fn with_guest_if(tells_guest: bool) -> Audience {
        if tells_guest { Audience::GuestAndVenue } else { Audience::Venue }
    }
}

#[derive(Clone, Copy)]
pub enum EnquiryChange<'a> {
    Made,
    Offered,
    /// Its offer was not taken in time.
    OfferMissed,
    /// The enquiry was declined, with the staff's words for the guest.
    Declined(Option<&'a str>),
    /// Staff have undone its end, and it waits again in its old place.
    Reopened {
        /// It was booked, and that was undone before its guest was told.
        was_booked_briefly: bool,
    },
    /// A party at the door is told that its table is ready.
    Called,
    /// The enquiry was booked, was withdrawn or has expired, or its offer was taken back.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChargeChange {
    /// A fee was charged to the booking's card.
    FeeCharged,
    /// The guest paid a fee at a checkout.
    FeePaid,
    FeeFailed,
    Refunded,
    RefundFailed,
    /// The processor never answered, and it is too late to ask again.
    Unknown,
    Disputed,
    DisputeWon,
    DisputeLost,
}

impl ReservationEvent<'_> {
    /// The name of the operation that would cause this event, for the audit log.
    pub fn operation(&self) -> &'static str {
        match self.before {
            None => "book_reservation",
            Some(_) if self.is_cancellation() => "cancel_reservation",
            Some(_) => "modify_reservation",
        }
    }

    pub fn is_cancellation(&self) -> bool {
        self.after.state == State::Cancelled
            && self.before.is_some_and(|before| before.state != State::Cancelled)
    }
}
