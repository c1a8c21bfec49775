//! Makes what a guest has paid equal what they owe. Each charge and refund is recorded with the
//! change that causes it, and is sent from there.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{ConfirmationNumber, Money, Reservation, State, Venue};
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState, Tx};

use crate::{Result, runtime::WriteContext, secret::random_id};

/// A no-show or a cancellation is one tap, and staff have this long to undo a wrong one.
pub(crate) const SECOND_THOUGHTS: SignedDuration = SignedDuration::from_mins(10);

/// When a party that is marked a no-show at `now` is charged, and is told so.
pub(crate) fn no_show_due_at(venue: &Venue, r: &Reservation, now: Timestamp) -> Timestamp {
    r.no_show_fee_starts_at(venue).max(now + SECOND_THOUGHTS)
}

/// Newest first.
pub(crate) fn charges_of(tx: &mut Tx, number: ConfirmationNumber) -> Result<Vec<Charge>> {
    Ok(tx.charges(&ChargeFilter { number: Some(number), ..Default::default() }, 1000)?)
}

/// What it adds to the sum that has been paid, or is on its way. A disputed payment still counts,
/// so that the card is not charged for it again.
pub(super) fn net(charge: &Charge) -> i64 {
    match (charge.state, charge.kind) {
        (ChargeState::Failed, _) => 0,
        (_, ChargeKind::Refund) => -charge.amount.amount_minor,
        _ => charge.amount.amount_minor,
    }
}

pub(super) fn is_unsent(charge: &Charge) -> bool {
    charge.state == ChargeState::Pending && charge.first_sent_at.is_none()
}

/// Each payment in this state, with what is left of it after its refunds.
pub(super) fn payments(
    charges: &[Charge],
    state: ChargeState,
) -> impl Iterator<Item = (&Charge, i64)> {
    let paid = charges.iter().filter(move |c| c.kind != ChargeKind::Refund && c.state == state);
    paid.map(|paid| (paid, charges.iter().filter(|c| c.payment == paid.payment).map(net).sum()))
}

impl WriteContext<'_, '_> {
    pub(super) fn new_charge(&self, kind: ChargeKind, amount: Money) -> Charge {
        Charge::new(kind, amount, random_id::<32>("mtr_", &*self.core.entropy), self.now)
    }

    /// Follows each change of a reservation's state, fee or prepayment, before that is stored.
    pub(crate) fn reconcile(&mut self, venue: &Venue, r: &mut Reservation) -> Result<()> {
        let Some(guarantee) = r.guarantee.clone() else { return Ok(()) };
        let charges = self.withdraw_unsent(r.number)?;
        let so_far: i64 = charges.iter().map(net).sum();
        // A booking that is restored after a refund is not charged again.
        r.lower_prepayment_to(so_far);
        let ours = |charge| Charge { rid: Some(r.rid), number: Some(r.number), ..charge };
        let unpaid = r.owed() - so_far;
        // A remainder that is too small for a card is let go.
        let rest = r.fee.map(|fee| Money { amount_minor: unpaid, ..fee });
        if let Some((rest, card)) =
            rest.filter(|rest| rest.is_enough_to_charge()).zip(guarantee.card)
        {
            let charge = self.new_charge(ChargeKind::Fee, rest);
            let due_at = match r.state {
                State::NoShow => no_show_due_at(venue, r, self.now),
                _ => self.now,
            };
            self.tx.put_charge(&ours(Charge { card: Some(card), due_at, ..charge }))?;
        }
        // What is disputed is with the guest's bank, so it is not refunded as well.
        let disputed: i64 = payments(&charges, ChargeState::Disputed).map(|(_, left)| left).sum();
        let mut excess = -unpaid - disputed;
        for (paid, left) in payments(&charges, ChargeState::Succeeded) {
            if let amount_minor @ 1.. = left.min(excess) {
                let sum = Money { amount_minor, ..paid.amount };
                let refund = ours(self.new_charge(ChargeKind::Refund, sum));
                self.tx.put_charge(&Charge { payment: paid.payment.clone(), ..refund })?;
                excess -= amount_minor;
            }
        }
        Ok(())
    }

    /// Reconciles a stored reservation again, once the processor has answered for one of its charges.
    pub(super) fn reconcile_stored(&mut self, number: Option<ConfirmationNumber>) -> Result<()> {
        let found = number.map(|number| self.tx.reservation(number)).transpose()?.flatten();
        let Some(mut reservation) = found else { return Ok(()) };
        let venue = self.lock(reservation.rid)?;
        self.reconcile(&venue, &mut reservation)
    }

    /// Drops the charges that have not left yet, and ends any link to pay a fee. Gives the rest.
    fn withdraw_unsent(&mut self, number: ConfirmationNumber) -> Result<Vec<Charge>> {
        let mut charges = charges_of(self.tx, number)?;
        for unsent in charges.extract_if(.., |charge| is_unsent(charge)) {
            self.tx.delete_charge(unsent.id)?;
        }
        let failed = charges.iter().filter(|charge| charge.state == ChargeState::Failed);
        failed
            .filter_map(|charge| charge.checkout)
            .try_for_each(|id| self.end_fee_link(id).map(drop))?;
        Ok(charges)
    }

    /// Records a payment that bought nothing, and its refund.
    pub(super) fn give_back(&mut self, paid: Charge) -> Result<()> {
        self.tx.put_charge(&Charge { state: ChargeState::Succeeded, ..paid.clone() })?;
        self.refund_in_full(&paid)
    }

    /// `paid` is a payment with no reservation, or an earlier refund of it.
    pub(super) fn refund_in_full(&mut self, paid: &Charge) -> Result<()> {
        let (Charge { rid, checkout, payment, .. }, refund) =
            (paid.clone(), self.new_charge(ChargeKind::Refund, paid.amount));
        Ok(self.tx.put_charge(&Charge { rid, checkout, payment, ..refund }).map(drop)?)
    }
}
