//! Guests' money. A checkout leads to a booking, and each charge is recorded before it is sent.

mod charges;
mod checkout;
mod processor;

pub use charges::{
    operations::{
        ChargeInTrouble, ChargeList, ChargeView, ListCharges, RefundPayment, Refunded, RetryRefund,
        VoidCharge,
    },
    reconciling::{follow_with_charges, no_show_due_at},
    sending::send_due_charges,
    watching::{handle_stripe_webhook, keep_watching_disputes},
};
pub use checkout::{
    CheckoutParty, close_checkout,
    opening::{hold_of_earlier_checkout, open_checkout, open_purchase},
    operations::{
        CardList, GetPayment, ListSavedCards, PayWithSavedCard, RemoveSavedCard, SavedCard,
    },
    party_of_checkout,
    paying::{PayAct, PayPage, pay},
    payment_url,
    pending_booking::PendingBooking,
};
pub use maitre_store::{ChargeKind, ChargeState};
pub use processor::card_processor;
