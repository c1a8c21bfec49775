//! Sends the charges and refunds that are on record, each under an idempotency key of its own.

use jiff::SignedDuration;
use maitre_engine::Card;
use maitre_integrations::CardFailure;
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState};

use super::checkout::PaymentState;
use crate::{Caller, Code, Maitre, Result, notices::Kind, runtime::WriteContext, secret::digest};

/// Stripe may forget an idempotency key after a day, and would then charge again.
const KEY_LIFE: SignedDuration = SignedDuration::from_hours(23);

/// Longer than one try can take.
pub(super) const LEASE: SignedDuration = SignedDuration::from_secs(12);

/// The longest wait before a charge that the processor never took in is tried again.
const LONGEST_WAIT_TO_SEND: SignedDuration = SignedDuration::from_mins(5);

/// The processor's id of what was made, if it has one.
type Outcome = Result<Option<String>, CardFailure>;

impl WriteContext<'_, '_> {
    /// Under its venue's lock, or with no venue, its own.
    pub(super) fn locked_charge(&mut self, id: i64) -> Result<Option<Charge>> {
        let filter = ChargeFilter { id: Some(id), ..Default::default() };
        match self.tx.charges(&filter, 1)?.pop().and_then(|charge| charge.rid) {
            Some(rid) => drop(self.lock(rid)?),
            None => self.tx.lock(&digest(&[b"charge", &id.to_be_bytes()]))?,
        }
        Ok(self.tx.charges(&filter, 1)?.pop())
    }

    /// Gives the charge to send, and whether no earlier try can have reached the processor.
    fn lease_charge(&mut self, id: i64) -> Result<Option<(Charge, bool)>> {
        let now = self.now;
        let is_due = |c: &Charge| c.state == ChargeState::Pending && c.due_at <= now;
        let Some(mut charge) = self.locked_charge(id)?.filter(is_due) else { return Ok(None) };
        let is_first_try = charge.first_sent_at.is_none();
        let age = self.now - *charge.first_sent_at.get_or_insert(self.now);
        charge.due_at = self.now + age.clamp(LEASE, SignedDuration::from_hours(1));
        if age > KEY_LIFE {
            charge.state = ChargeState::Unknown;
            self.tell_venue_of(&charge, Kind::ChargeUnknown)?;
        }
        self.tx.put_charge(&charge)?;
        Ok((charge.state == ChargeState::Pending).then_some((charge, is_first_try)))
    }

    fn record_charge(&mut self, id: i64, outcome: Outcome, is_first_try: bool) -> Result<()> {
        let found = self.locked_charge(id)?.filter(|charge| charge.state == ChargeState::Pending);
        let Some(mut charge) = found else { return Ok(()) };
        let is_for_checkout = charge.checkout.is_some() && charge.kind != ChargeKind::Refund;
        match outcome {
            Ok(payment) if is_for_checkout => self.finish_checkout(Charge { payment, ..charge }),
            Ok(made) => self.record_success(charge, made),
            // It cannot have happened, so the day for which its key is safe has not begun.
            Err(CardFailure::NotSent(_)) if is_first_try && !is_for_checkout => {
                let wait = (self.now - charge.created_at).clamp(LEASE, LONGEST_WAIT_TO_SEND);
                (charge.first_sent_at, charge.due_at) = (None, self.now + wait);
                Ok(self.tx.put_charge(&charge).map(drop)?)
            }
            Err(CardFailure::Unanswered(_)) => Ok(()),
            Err(CardFailure::NotSent(_)) if !is_first_try => Ok(()),
            Err(failure) if is_for_checkout => {
                (charge.state, charge.failure) =
                    (ChargeState::Failed, Some(failure.cause().into()));
                self.finish_checkout(charge)
            }
            Err(failure) => self.record_failure(charge, failure.cause().into()),
        }
    }

    fn record_success(&mut self, mut charge: Charge, made: Option<String>) -> Result<()> {
        (charge.state, charge.card) = (ChargeState::Succeeded, None);
        let kind = if charge.kind == ChargeKind::Refund {
            (charge.next_look, charge.reference) = (made.as_ref().map(|_| self.now + LEASE), made);
            Kind::Refunded
        } else {
            charge.payment = made;
            Kind::Charged
        };
        self.tx.put_charge(&charge)?;
        self.tell_guest_of(&charge, kind)?;
        // A fee may have been waived while it was on its way.
        self.reconcile_stored(charge.number)
    }

    /// Follows the answer to a charge that pays for a checkout with a saved card.
    fn finish_checkout(&mut self, mut charge: Charge) -> Result<()> {
        let card: Option<Card> = charge.card.take();
        self.tx.put_charge(&charge)?;
        let Some((id, card)) = charge.checkout.zip(card) else { return Ok(()) };
        match (self.locked_checkout(id), charge.payment.clone()) {
            // Its guest has been erased meanwhile.
            (Err(error), Some(_)) if error.code == Code::NotFound => self.give_back(charge),
            (Err(error), None) if error.code == Code::NotFound => Ok(()),
            (Err(error), _) => Err(error),
            (Ok(mut checkout), payment @ Some(_)) => self.complete(&mut checkout, payment, card),
            (Ok(mut checkout), None) if checkout.state == PaymentState::Charging => {
                checkout.state = PaymentState::Open;
                self.save_checkout(&checkout)
            }
            (Ok(_), None) => Ok(()),
        }
    }
}

impl Maitre {
    /// Gives the reason if the charge was sent and did not succeed.
    pub(super) async fn send_charge(&self, id: i64) -> Result<Option<CardFailure>> {
        let processor = self.0.processor()?;
        let leased = self.write(Caller::processor(), move |ctx| ctx.lease_charge(id)).await.0?;
        let Some((charge, is_first_try)) = leased else { return Ok(None) };
        let (amount, key) = (charge.amount, &charge.idempotency_key);
        let outcome = match (&charge.card, &charge.payment) {
            (_, Some(payment)) if charge.kind == ChargeKind::Refund => {
                processor.refund(payment, amount, key).await
            }
            (Some(card), _) => {
                processor.charge(card, amount, key, charge.checkout.is_none()).await.map(Some)
            }
            _ => Err(CardFailure::Refused("there is no card".into())),
        };
        let failure = outcome.clone().err();
        if let Some(failure) = &failure {
            tracing::warn!(charge = id, ?failure, "a charge or refund did not succeed");
        }
        let record = move |ctx: &mut WriteContext| ctx.record_charge(id, outcome, is_first_try);
        self.write(Caller::processor(), record).await.0.map(|()| failure)
    }

    /// Sends the charges and refunds that are due, and asks after open checkouts and recent refunds.
    pub async fn collect(&self) -> Result<()> {
        if self.0.processor().is_err() {
            return Ok(());
        }
        let now = self.now();
        let due = move |tx: &mut maitre_store::Tx| {
            let charges = ChargeFilter { due_by: Some(now), ..Default::default() };
            let refunds = ChargeFilter { to_look_at_by: Some(now), ..Default::default() };
            Ok((tx.checkouts_due(now)?, tx.charges(&charges, 100)?, tx.charges(&refunds, 5)?))
        };
        let (checkouts, charges, refunds) = self.blocking(move |core| core.store.read(due)).await?;
        let mut outcome = Ok(());
        for id in checkouts {
            outcome = outcome.and(self.check_out(id).await);
        }
        for charge in charges {
            outcome = outcome.and(self.send_charge(charge.id).await.map(drop));
        }
        for refund in refunds {
            outcome = outcome.and(self.look_at_refund(refund).await);
        }
        outcome
    }
}
