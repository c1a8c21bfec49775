//! A conversation's booking: what is known of it, and the turn that shows it.

use jiff::Timestamp;
use maitre_booking::RequestedPaymentView;
use maitre_engine::{
    Area, ConfirmationNumber, Extras, LocalTime, Money, Name, PartySize, Reservation, Rid, State,
    Terms, Venue,
};
use serde::{Deserialize, Serialize};

use crate::{
    conversation::{Conversation, ConversationStatus, Proposal},
    orders::Order,
    requirements::When,
    turn::{Cancellation, Confirmation, Turn},
    wording::{Tense, paragraph, say},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableOrder {
    pub rid: Rid,
    pub at: LocalTime,
    pub party: PartySize,
    pub area: Option<Area>,
    pub extras: Extras,
}

/// A reservation, as the restaurant's book last showed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub number: ConfirmationNumber,
    pub restaurant: Name,
    pub slot: TableOrder,
    pub state: State,
    pub fee: Option<Money>,
    pub cancellation_fee: Option<Money>,
    pub terms: Option<Terms>,
    pub is_remote: bool,
    #[serde(default)]
    pub requested_payment: Option<RequestedPaymentView>,
}

/// How much of a booking to say.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// Where, when, for how many, and its number.
    Brief,
    /// Its needs and its money too.
    Full,
}

impl Booking {
    pub fn of(r: Reservation, venue: &Venue, now: Timestamp) -> Booking {
        let cancellation_fee = r.cancellation_fee(venue, now);
        let requested_payment = RequestedPaymentView::of(&r, venue);
        let slot = TableOrder {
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
            terms: Some(r.terms),
            requested_payment,
            is_remote: venue.provider().is_some(),
        }
    }
}

impl Conversation {
    /// Whether the diner is looking for another restaurant in place of the one that is booked.
    pub(crate) fn is_moving(&self) -> bool {
        let both = self.booking.as_ref().zip(self.to_replace.as_ref());
        both.is_some_and(|(booking, old)| booking.number == old.number)
    }

    /// The booking that a new day, time or size would change.
    pub(crate) fn booking_to_change(&self) -> Option<&Booking> {
        self.booking.as_ref().filter(|_| !self.is_moving())
    }

    /// Whether the requirements ask for another day, time or size than the booking has.
    pub(crate) fn differs_from_booking(&self) -> bool {
        self.booking.as_ref().is_some_and(|Booking { slot, .. }| {
            let ((day, time), wanted) = (slot.at.wall_clock(), &self.requirements);
            (wanted.date, wanted.when, wanted.party_size)
                != (Some(day), Some(When::At(time)), Some(slot.party))
        })
    }

    /// The table of a booking that may have been made without this conversation hearing of it: by
    /// an order whose answer was lost, by a payment, or by the diner's link.
    pub(crate) fn possible_booking(&self) -> Option<&TableOrder> {
        match &self.proposal {
            Some(Proposal::Table { slot, .. }) if self.has_unknown_order() => Some(slot),
            _ => (self.payment.as_ref().map(|(_, slot)| slot))
                .or(self.unconfirmed.as_ref().map(|(_, slot)| slot)),
        }
    }

    /// The order that finds out how the booking stands, if there may be one.
    pub(crate) fn look_up(&self) -> Option<Order> {
        let find =
            |slot: &TableOrder| Order::Find { slot: slot.clone(), reference: self.reference };
        let new = self.possible_booking().filter(|_| self.booking_to_change().is_none());
        (new.map(find))
            .or(self.booking.as_ref().map(|booking| Order::Get { number: booking.number }))
            .or(self.enquiry.as_ref().map(|enquiry| find(&enquiry.slot)))
    }

    /// Whether `found` is one that this conversation has since replaced with a later booking.
    pub(crate) fn has_replaced(&self, found: &Booking) -> bool {
        self.booking.as_ref().is_some_and(|known| found.number < known.number)
    }

    /// Stores the booking's current state. If that has changed, it replaces the current turn.
    pub(crate) fn update_booking(&mut self, booking: Booking) {
        let facts = |b: &Booking| (b.number, b.slot.at, b.slot.party, b.state, b.requested_payment);
        let is_news = self.has_unknown_order()
            || self.booking.as_ref().is_none_or(|known| facts(known) != facts(&booking));
        self.is_adopted &= self.booking.as_ref().is_none_or(|known| known.number == booking.number);
        self.booking = Some(booking);
        if is_news {
            (self.payment, self.unconfirmed, self.mentioned) = (None, None, None);
            self.show_booking(Extent::Full);
        }
    }

    /// Goes back to the booking, and drops any change that was being discussed.
    pub(crate) fn show_booking(&mut self, extent: Extent) {
        let Some(booking) = self.booking.clone() else { return };
        if self.is_moving() {
            (self.to_replace, self.mentioned) = (None, None);
            self.requirements.forget_named();
        }
        (self.proposal, self.asked, self.options) = (None, Vec::new(), Vec::new());
        self.focus.take_if(|focus| focus.rid != booking.slot.rid);
        self.requirements.set_time(booking.slot.at.wall_clock());
        self.requirements.party_size = Some(booking.slot.party);
        if !self.has_unsent_needs {
            self.requirements.notes.clear();
        }
        let message = self.describe(&booking, extent);
        let (confirmation_number, status) = (booking.number.to_string(), booking.state);
        (self.status, self.turn) = if status == State::Cancelled {
            let cancellation = Cancellation { confirmation_number, status };
            (ConversationStatus::Cancelled, Turn::Cancellation { message, cancellation })
        } else {
            let confirmation = Confirmation {
                confirmation_number,
                restaurant: booking.restaurant.to_string(),
                date_time: booking.slot.at,
                party_size: booking.slot.party,
                status,
                manage_url: String::new(),
            };
            (ConversationStatus::Confirmed, Turn::Confirmation { message, confirmation })
        };
    }

    fn describe(&self, booking: &Booking, extent: Extent) -> String {
        let (wording, Booking { restaurant, slot, number, .. }) = (self.wording(), booking);
        let (key, details) = match booking.state {
            State::Booked | State::Confirmed if extent == Extent::Full => {
                let terms = booking.terms.map(|terms| wording.terms(&terms, slot.party));
                let needs = wording.needs(&slot.extras, Tense::Past);
                let area =
                    slot.area.as_ref().map(|area| say!(wording, "summary-area", area = area));
                ("booked", paragraph([area.unwrap_or_default(), needs, terms.unwrap_or_default()]))
            }
            State::Booked | State::Confirmed => ("booked", String::new()),
            State::Seated => ("booking-seated", String::new()),
            State::Completed => ("booking-over", String::new()),
            State::NoShow => ("booking-no-show", String::new()),
            State::Cancelled => match booking.fee {
                Some(fee) => ("cancelled", say!(wording, "fee-was", amount = fee)),
                None if booking.is_remote => ("cancelled", say!(wording, "own-policy")),
                None => ("cancelled", say!(wording, "no-fee")),
            },
        };
        let table = wording.table(restaurant, slot);
        let deadline = booking.requested_payment.filter(|_| booking.state.is_expected());
        paragraph([
            say!(wording, key, table = table, restaurant = restaurant, number = number),
            details,
            deadline.map(|request| wording.deadline(request)).unwrap_or_default(),
        ])
    }
}
