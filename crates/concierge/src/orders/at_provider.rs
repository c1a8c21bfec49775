//! The concierge's orders at a venue whose book is a provider's.

use maitre_booking::NewBooking;
use maitre_engine::{HoldEnd, Rid};
use maitre_providers::{
    Relay, Wanted, configured_providers, look_up_order, unconfirmed_order_error, unsupported,
};
use maitre_runtime::{Actor, Code, Error, Maitre, Reader, Result};
use maitre_store::{
    Tx,
    tables::{holds, reservations},
};

use crate::{
    booking::{Booking, TableOrder},
    orders::{Order, Receipt, Unanswered},
};

const NEW_DETAILS: &str = "new needs for a booking that is made, so tell the restaurant itself";

impl Order {
    fn rid(&self, tx: &mut Tx) -> Result<Option<Rid>> {
        Ok(match self {
            Order::Hold { slot, .. }
            | Order::Book { slot, .. }
            | Order::Change { slot, .. }
            | Order::Find { slot, .. } => Some(slot.rid),
            Order::Release { hold } => holds::get(tx, hold)?.map(|hold| hold.rid),
            Order::Amend { number, .. } | Order::Cancel { number, .. } | Order::Get { number } => {
                reservations::get(tx, *number)?.map(|r| r.rid)
            }
        })
    }
}

/// Carries an order out at the venue's provider. None if the venue's book is this server's.
pub(crate) async fn send_to_provider(
    maitre: &Maitre,
    actor: &Actor,
    order: &Order,
) -> Option<Result<Receipt, Unanswered>> {
    configured_providers(maitre).first()?;
    let sought = order.clone();
    let find = move |reader: &mut Reader| {
        reader.read(|tx| sought.rid(tx))?.map(|rid| reader.venue_by_rid(rid)).transpose()
    };
    let venue = maitre
        .query(&actor.caller, find)
        .await
        .ok()?
        .filter(|venue| venue.file.remote.is_some())?;
    let relay = Relay { maitre: maitre.clone(), actor: actor.clone(), venue };
    let outcome = send_order(&relay, order.clone()).await;
    if let Ok(Some(Receipt::Booking(booking))) = &outcome
        && !matches!(order, Order::Get { .. } | Order::Find { .. })
    {
        relay.audit(order.operation(), booking.number);
    }
    Some(match outcome {
        Err(error) => Err(Unanswered::Refused(error.reported(&actor.request_id))),
        Ok(receipt) => receipt.ok_or(Unanswered::Lost),
    })
}

/// Sends an order to the provider. None while its outcome is not known.
async fn send_order(relay: &Relay, order: Order) -> Result<Option<Receipt>> {
    let (maitre, wanted) =
        (&relay.maitre, |slot: &TableOrder| Wanted { at: slot.at, party: slot.party });
    let stored = async |number| {
        let found = maitre.read(move |tx| reservations::get(tx, number)).await?;
        found.ok_or_else(|| Error::not_found("reservation"))
    };
    let reservation = match order {
        Order::Hold { slot, changing } => {
            let before =
                if let Some(number) = changing { Some(stored(number).await?) } else { None };
            if before.as_ref().is_some_and(|before| before.extras != slot.extras) {
                return Err(unsupported(NEW_DETAILS));
            }
            let (_, secret, held) = relay.hold(wanted(&slot), before.as_ref()).await?;
            let link = relay
                .provider()?
                .0
                .connector
                .terms_url()
                .map(|url| format!("The provider's terms apply: {url}"));
            let unknown = held
                .offer
                .terms
                .is_none()
                .then(|| "The restaurant's own cancellation policy applies".into());
            let policy = held
                .offer
                .policy
                .map(|words| format!("The restaurant says: {words:.500}"))
                .or(unknown);
            let (terms, notices) = (
                held.offer.terms.unwrap_or(relay.venue.terms),
                link.into_iter().chain(policy).collect(),
            );
            return Ok(Some(Receipt::Held { hold: secret.digest(), terms: terms.into(), notices }));
        }
        Order::Release { hold } => {
            if let Some(held) = relay.claim_hold(hold, HoldEnd::Released).await? {
                relay.release_hold(&held).await;
            }
            None
        }
        Order::Book { slot, hold, terms, contact, reference, .. } => {
            relay.check_booking(wanted(&slot), &contact).await?;
            let held = match relay.claim_hold(hold, HoldEnd::Booked).await? {
                Some(held) => held,
                None => relay.take_hold(wanted(&slot), None).await?,
            };
            if held.offer.terms.is_some_and(|now| now != terms) {
                relay.release_hold(&held).await;
                return Err(Error::new(Code::SlotUnavailable, "The venue's terms have changed."));
            }
            Some(
                relay
                    .book(
                        held,
                        NewBooking::new(
                            contact,
                            slot.extras,
                            relay.actor.caller.id().clone(),
                            reference,
                        ),
                    )
                    .await?,
            )
        }
        Order::Change { number, slot, hold, .. } => {
            let before = stored(number).await?;
            let held = match relay.claim_hold(hold, HoldEnd::Booked).await? {
                Some(held) => held,
                None => relay.take_hold(wanted(&slot), Some(&before)).await?,
            };
            Some(relay.change(&before, held, None).await?)
        }
        Order::Amend { .. } => return Err(unsupported(NEW_DETAILS)),
        Order::Cancel { number, accepted_fee } => {
            Some(relay.cancel(&stored(number).await?, accepted_fee).await?)
        }
        Order::Get { number } => look_up_order(maitre, number).await?,
        // The local copy is written before an order is sent, so if there is none, nothing was
        // booked.
        Order::Find { slot, reference } => match maitre
            .read(move |tx| reservations::opened_by(tx, slot.rid, slot.at, reference))
            .await?
        {
            Some(copy) if unconfirmed_order_error(&copy).is_some() => {
                look_up_order(maitre, copy.number).await?
            }
            found => found,
        },
    };
    Ok(match reservation {
        Some(r) if unconfirmed_order_error(&r).is_some() => None,
        Some(r) => Some(Receipt::Booking(Box::new(Booking::of(r, &relay.venue, maitre.now())))),
        None => Some(Receipt::Nothing),
    })
}
