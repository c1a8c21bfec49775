//! Makes what a guest has paid equal what they owe. Charges and refunds are recorded with the change
//! that causes them, and are sent from there under a key of their own.

use jiff::SignedDuration;
use maitre_engine::{Money, Reservation, State, Venue};
use maitre_outside::Failure;
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState};

use super::checkout::PaymentState;
use crate::{
    Caller, Code, Maitre, Result,
    notices::{Kind, Notice},
    runtime::Desk,
    secret::{digest, random_id},
};

/// A no-show is one tap, and may be a wrong one.
const SECOND_THOUGHTS: SignedDuration = SignedDuration::from_mins(10);

/// Stripe may forget an idempotency key after a day, and would then charge again.
const KEY_LIFE: SignedDuration = SignedDuration::from_hours(23);

/// Longer than one try can take.
const LEASE: SignedDuration = SignedDuration::from_secs(12);

/// What it adds to the sum that has been paid, or is on its way.
pub(super) fn net(charge: &Charge) -> i64 {
    match (charge.state, charge.kind) {
        (ChargeState::Failed, _) => 0,
        (_, ChargeKind::Refund) => -charge.amount.amount_minor,
        _ => charge.amount.amount_minor,
    }
}

impl Desk<'_, '_> {
    pub(super) fn new_charge(&self, kind: ChargeKind, amount: Money) -> Charge {
        let (id, rid, number, checkout, card, payment, failure, first_sent_at) = Default::default();
        let (idempotency_key, state) =
            (random_id::<32>("mtr_", &*self.core.entropy), ChargeState::Pending);
        Charge {
            id,
            idempotency_key,
            rid,
            number,
            checkout,
            kind,
            amount,
            state,
            card,
            payment,
            failure,
            created_at: self.now,
            first_sent_at,
            due_at: self.now,
        }
    }

    /// Follows each change of a reservation's state, fee or prepayment, before that is stored.
    pub(crate) fn reconcile(&mut self, venue: &Venue, r: &mut Reservation) -> Result<()> {
        let Some(guarantee) = r.guarantee.clone() else { return Ok(()) };
        let mut charges = self
            .tx
            .charges(&ChargeFilter { number: Some(r.number), ..Default::default() }, 1000)?;
        for unsent in charges.extract_if(.., |charge| {
            charge.state == ChargeState::Pending && charge.first_sent_at.is_none()
        }) {
            self.tx.delete_charge(unsent.id)?;
        }
        let so_far: i64 = charges.iter().map(net).sum();
        // A booking that is restored after a refund is not charged again.
        r.lower_prepayment_to(so_far);
        let (mut gap, ours) = (r.owed() - so_far, |charge| Charge {
            rid: Some(r.rid),
            number: Some(r.number),
            ..charge
        });
        if let Some((fee, card)) = r.fee.zip(guarantee.card).filter(|_| gap > 0) {
            let charge = ours(self.new_charge(ChargeKind::Fee, Money { amount_minor: gap, ..fee }));
            let due_at = match r.state {
                State::NoShow => r.no_show_fee_starts_at(venue).max(self.now + SECOND_THOUGHTS),
                _ => self.now,
            };
            self.tx.put_charge(&Charge { card: Some(card), due_at, ..charge })?;
        }
        for paid in charges.iter().filter(|charge| {
            charge.kind != ChargeKind::Refund && charge.state == ChargeState::Succeeded
        }) {
            let left: i64 =
                charges.iter().filter(|other| other.payment == paid.payment).map(net).sum();
            if let amount_minor @ 1.. = left.min(-gap) {
                let refund = ours(
                    self.new_charge(ChargeKind::Refund, Money { amount_minor, ..paid.amount }),
                );
                self.tx.put_charge(&Charge { payment: paid.payment.clone(), ..refund })?;
                gap += amount_minor;
            }
        }
        Ok(())
    }

    /// Records a payment that bought nothing, and its refund.
    pub(super) fn give_back(&mut self, paid: Charge) -> Result<()> {
        self.tx.put_charge(&Charge { state: ChargeState::Succeeded, ..paid.clone() })?;
        let (Charge { rid, checkout, payment, .. }, refund) =
            (paid.clone(), self.new_charge(ChargeKind::Refund, paid.amount));
        Ok(self.tx.put_charge(&Charge { rid, checkout, payment, ..refund }).map(drop)?)
    }

    /// None unless it is in that state.
    pub(super) fn locked_charge(&mut self, id: i64, state: ChargeState) -> Result<Option<Charge>> {
        let filter = ChargeFilter { id: Some(id), state: Some(state), ..Default::default() };
        match self.tx.charges(&filter, 1)?.pop().and_then(|charge| charge.rid) {
            Some(rid) => drop(self.lock(rid)?),
            None => self.tx.lock(&digest(&[b"charge", &id.to_be_bytes()]))?,
        }
        Ok(self.tx.charges(&filter, 1)?.pop())
    }

    fn lease_charge(&mut self, id: i64) -> Result<Option<Charge>> {
        let Some(mut charge) = self
            .locked_charge(id, ChargeState::Pending)?
            .filter(|charge| charge.due_at <= self.now)
        else {
            return Ok(None);
        };
        let age = self.now - *charge.first_sent_at.get_or_insert(self.now);
        charge.due_at = self.now + age.clamp(LEASE, SignedDuration::from_hours(1));
        if age > KEY_LIFE {
            charge.state = ChargeState::Unknown;
        }
        self.tx.put_charge(&charge)?;
        Ok((charge.state == ChargeState::Pending).then_some(charge))
    }

    fn record_charge(&mut self, id: i64, outcome: Result<String, Failure>) -> Result<()> {
        let Some(mut charge) = self.locked_charge(id, ChargeState::Pending)? else { return Ok(()) };
        let (card, is_prepayment) = (charge.card.clone(), charge.kind == ChargeKind::Prepayment);
        match outcome {
            Ok(_) if charge.kind == ChargeKind::Refund => charge.state = ChargeState::Succeeded,
            // Completing its checkout marks it.
            Ok(payment) if is_prepayment => charge.payment = Some(payment),
            Ok(payment) => (charge.state, charge.payment) = (ChargeState::Succeeded, Some(payment)),
            Err(Failure::Never(why)) => {
                (charge.state, charge.failure) = (ChargeState::Failed, Some(why))
            }
            Err(Failure::Later(cause) | Failure::Down(cause)) => {
                tracing::warn!(charge = id, cause, "the card processor did not answer");
                return Ok(());
            }
        }
        charge.card = None;
        self.tx.put_charge(&charge)?;
        if let Some((id, card)) = charge.checkout.zip(card).filter(|_| is_prepayment) {
            let mut checkout = match self.locked_checkout(id) {
                // Its guest has been erased meanwhile.
                Err(error) if error.code == Code::NotFound && charge.payment.is_some() => {
                    return self.give_back(charge);
                }
                Err(error) if error.code == Code::NotFound => return Ok(()),
                found => found?,
            };
            if charge.payment.is_some() {
                return self.complete(&mut checkout, charge.payment, card);
            } else if checkout.state == PaymentState::Charging {
                checkout.state = PaymentState::Open;
                self.save_checkout(&checkout)?;
            }
        }
        let number = charge.number.filter(|_| charge.state == ChargeState::Succeeded);
        let Some(mut r) = number.map(|number| self.tx.reservation(number)).transpose()?.flatten()
        else {
            return Ok(());
        };
        let kind = if charge.kind == ChargeKind::Refund { Kind::Refunded } else { Kind::Charged };
        self.tell_guest(
            &r.contact,
            &Notice { fee: Some(charge.amount), ..Notice::of_reservation(kind, &r) },
            self.now,
        )?;
        // A fee may have been waived while it was on its way.
        let venue = self.lock(r.rid)?;
        self.reconcile(&venue, &mut r)
    }
}

impl Maitre {
    pub(super) async fn send_charge(&self, id: i64) -> Result<()> {
        let processor = self.0.processor()?;
        let Some(charge) =
            self.write(Caller::operator(), move |desk| desk.lease_charge(id)).await.0?
        else {
            return Ok(());
        };
        let (amount, key) = (charge.amount, &charge.idempotency_key);
        let outcome = match (&charge.card, &charge.payment) {
            (_, Some(payment)) if charge.kind == ChargeKind::Refund => {
                processor.refund(payment, amount, key).await
            }
            (Some(card), _) => {
                processor.charge(card, amount, key, charge.kind == ChargeKind::Fee).await
            }
            _ => Err(Failure::Never("there is no card".into())),
        };
        self.write(Caller::operator(), move |desk| desk.record_charge(id, outcome)).await.0
    }

    /// Sends the charges and refunds that are due, and asks after the checkouts that are open.
    pub async fn collect(&self) -> Result<()> {
        if self.0.processor().is_err() {
            return Ok(());
        }
        let filter = ChargeFilter { due_by: Some(self.now()), ..Default::default() };
        let now = self.now();
        let due = move |tx: &mut maitre_store::Tx| {
            Ok((tx.charges(&filter, 100)?, tx.checkouts_due(now)?))
        };
        let (charges, checkouts) = self.blocking(move |core| core.store.read(due)).await?;
        let mut outcome = Ok(());
        for id in checkouts {
            outcome = outcome.and(self.check_out(id).await);
        }
        for charge in charges {
            outcome = outcome.and(self.send_charge(charge.id).await);
        }
        outcome
    }
}
