//! The concierge's orders to a restaurant's book, which it sends outside any transaction.

pub(crate) mod at_provider;
pub(crate) mod in_own_book;

use maitre_engine::{ConfirmationNumber, Contact, Digest, Extras, Line, Money, Terms};
use maitre_reservations::answer_obstacle;
use maitre_runtime::{Actor, BoxFuture, Code, Error, Maitre, Result};

use crate::{
    booking::{Booking, TableOrder},
    orders::{at_provider::send_to_provider, in_own_book::carry_out},
};

#[derive(Clone, Debug)]
pub enum Order {
    Hold {
        slot: TableOrder,
        changing: Option<ConfirmationNumber>,
    },
    Release {
        hold: Digest,
    },
    /// Books the held table. If the hold has expired, it still books if the time is free on the
    /// same terms.
    Book {
        slot: TableOrder,
        hold: Digest,
        terms: Terms,
        contact: Contact,
        reference: Digest,
        external_reference: Option<Line<100>>,
    },
    Change {
        number: ConfirmationNumber,
        slot: TableOrder,
        hold: Digest,
        /// The terms that the diner was shown.
        terms: Terms,
    },
    /// Adds to what the restaurant has been told. The time, the size and the terms stay.
    Amend {
        number: ConfirmationNumber,
        extras: Extras,
        /// Only the parts that change.
        contact: Contact,
        /// The hash of the manage token that must go on working.
        reference: Digest,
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
        slot: TableOrder,
        reference: Digest,
    },
}

#[derive(Clone, Debug)]
pub enum Receipt {
    Held {
        hold: Digest,
        terms: Box<Terms>,
        /// What else the diner must be shown before they agree.
        notices: Vec<String>,
    },
    Booking(Box<Booking>),
    /// There is nothing to return. For `Find`, it means that the booking was certainly not made.
    Nothing,
}

#[derive(Clone, Debug)]
pub enum Unanswered {
    /// The order was not carried out.
    Refused(Error),
    /// The order may have been carried out, so it must not be sent again.
    Lost,
}

pub type Answer<'a> = BoxFuture<'a, Result<Receipt, Unanswered>>;

/// Sends orders to the restaurant's book. The sandbox installs its own, as a feature of type
/// `Arc<dyn OrderSender>`, to log orders and inject faults.
pub trait OrderSender: Send + Sync {
    fn send<'a>(&'a self, maitre: &'a Maitre, actor: &'a Actor, order: Order) -> Answer<'a>;
}

pub struct DirectSender;

impl Order {
    /// The name of the equivalent operation, for the audit log.
    pub fn operation(&self) -> &'static str {
        match self {
            Order::Hold { .. } => "create_hold",
            Order::Release { .. } => "cancel_hold",
            Order::Book { .. } => "book_reservation",
            Order::Change { .. } | Order::Amend { .. } => "modify_reservation",
            Order::Cancel { .. } => "cancel_reservation",
            Order::Get { .. } | Order::Find { .. } => "get_reservation",
        }
    }
}

impl OrderSender for DirectSender {
    fn send<'a>(&'a self, maitre: &'a Maitre, actor: &'a Actor, order: Order) -> Answer<'a> {
        Box::pin(async move {
            if let Some(answer) = send_to_provider(maitre, actor, &order).await {
                return answer;
            }
            let explain =
                async |obstacle| answer_obstacle(maitre, actor, obstacle, None, None).await;
            let outcome = maitre
                .try_perform(
                    actor,
                    order.operation(),
                    move |ctx| carry_out(ctx, order.clone()),
                    explain,
                )
                .await;
            // A commit that was cut off may still have succeeded.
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
