//! What follows when money does not move as it should, and who is told of each charge.

use maitre_engine::{ConfirmationNumber, Contact, Extras};
use maitre_integrations::{Dispute, DisputeState};
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState};

use super::{
    charges_of,
    checkout::{Checkout, PaymentState, Purpose, UnpaidFee},
    reconciling::payments,
};
use crate::{
    Code, Result,
    notices::{Kind, Notice},
    runtime::{Subject, WriteContext},
};

const DISPUTE_WON: &str = "dispute_won";
const DISPUTE_LOST: &str = "dispute_lost";

impl WriteContext<'_, '_> {
    /// Marks a fee or a refund as failed. The guest gets a link to pay a fee in person.
    pub(super) fn record_failure(&mut self, mut charge: Charge, reason: String) -> Result<()> {
        (charge.state, charge.failure) = (ChargeState::Failed, Some(reason));
        (charge.card, charge.next_look, charge.due_at) = (None, None, self.now);
        if charge.kind == ChargeKind::Refund {
            self.tx.put_charge(&charge)?;
            self.tell_guest_of(&charge, Kind::RefundFailed)?;
            return self.tell_venue_of(&charge, Kind::RefundFailed);
        }
        charge.checkout = self.send_fee_link(&charge)?;
        self.tx.put_charge(&charge)?;
        self.tell_venue_of(&charge, Kind::FeeUnpaid)
    }

    /// Gives the id of the link's checkout. There is none for a fee that is no longer owed.
    fn send_fee_link(&mut self, fee: &Charge) -> Result<Option<i64>> {
        let found = fee.number.map(|number| self.tx.reservation(number)).transpose()?.flatten();
        let Some(r) = found.filter(|r| r.fee.is_some()) else {
            return Ok(None);
        };
        let unpaid = UnpaidFee {
            rid: r.rid,
            number: r.number,
            at: r.sitting.at,
            party: r.sitting.party,
            contact: r.contact.clone(),
            amount: fee.amount,
        };
        let checkout = self.new_checkout(Purpose::Fee(Box::new(unpaid)), None)?;
        let notice = Notice {
            subject: Subject::Payment(checkout.id),
            fee: Some(fee.amount),
            ..Notice::of_reservation(Kind::FeeUnpaid, &r)
        };
        self.tell_guest(&r.contact, &notice, self.now).map(|()| Some(checkout.id))
    }

    /// Replaces a link that is still open, once the guest's contact has been corrected.
    pub(crate) fn resend_fee_link(&mut self, number: ConfirmationNumber) -> Result<()> {
        for mut fee in charges_of(self.tx, number)? {
            let link = fee.checkout.filter(|_| fee.state == ChargeState::Failed);
            if link.map_or(Ok(false), |id| self.end_fee_link(id))? {
                fee.checkout = self.send_fee_link(&fee)?;
                self.tx.put_charge(&fee)?;
            }
        }
        Ok(())
    }

    /// True if it was open. Any payment that still comes is refunded.
    pub(super) fn end_fee_link(&mut self, id: i64) -> Result<bool> {
        match self.locked_checkout(id) {
            Ok(checkout) if checkout.state == PaymentState::Open => self
                .save_checkout(&Checkout { state: PaymentState::Expired, ..checkout })
                .map(|()| true),
            Err(error) if error.code != Code::NotFound => Err(error),
            _ => Ok(false),
        }
    }

    /// Events come in any order, so a dispute that has ended is never opened again.
    pub(super) fn record_dispute(&mut self, dispute: &Dispute) -> Result<()> {
        let filter = ChargeFilter { payment: Some(dispute.payment.clone()), ..Default::default() };
        let paid =
            self.tx.charges(&filter, 1000)?.into_iter().find(|c| c.kind != ChargeKind::Refund);
        let paid = paid.map(|paid| self.locked_charge(paid.id)).transpose()?.flatten();
        let Some(mut paid) = paid else { return Ok(()) };
        let is_known = paid.reference.as_ref() == Some(&dispute.id);
        let (state, ending, kind) = match dispute.state {
            DisputeState::Open => (ChargeState::Disputed, None, Kind::Disputed),
            DisputeState::Won => (ChargeState::Succeeded, Some(DISPUTE_WON), Kind::DisputeWon),
            DisputeState::Lost => (ChargeState::Disputed, Some(DISPUTE_LOST), Kind::DisputeLost),
        };
        let has_ended = paid.failure.is_some();
        if is_known && (has_ended || ending.is_none()) {
            return Ok(());
        }
        (paid.state, paid.failure) = (state, ending.map(String::from));
        (paid.reference, paid.due_at) = (Some(dispute.id.clone()), self.now);
        self.tx.put_charge(&paid)?;
        tracing::warn!(charge = paid.id, ?dispute, "a payment is disputed");
        self.tell_venue_of(&paid, kind)?;
        match dispute.state {
            DisputeState::Open => Ok(()),
            // A refund that was held back is now due.
            DisputeState::Won => self.reconcile_stored(paid.number),
            DisputeState::Lost => self.write_off(&paid),
        }
    }

    /// What the guest's bank has taken back is no longer shown as paid in advance.
    fn write_off(&mut self, lost: &Charge) -> Result<()> {
        let found = lost.number.map(|number| self.tx.reservation(number)).transpose()?.flatten();
        let Some(before) = found.filter(|_| lost.kind == ChargeKind::Prepayment) else {
            return Ok(());
        };
        let charges = charges_of(self.tx, before.number)?;
        let mut after = before.clone();
        after.lower_prepayment_to(
            payments(&charges, ChargeState::Succeeded).map(|(_, left)| left).sum(),
        );
        let venue = self.lock(before.rid)?;
        self.save(&venue, &before, after, false).map(drop)
    }

    pub(super) fn tell_guest_of(&mut self, charge: &Charge, kind: Kind) -> Result<()> {
        let Some((contact, notice)) = self.notice_of(charge, kind)? else { return Ok(()) };
        self.tell_guest(&contact, &notice, self.now)
    }

    pub(super) fn tell_venue_of(&mut self, charge: &Charge, kind: Kind) -> Result<()> {
        let Some((contact, notice)) = self.notice_of(charge, kind)? else { return Ok(()) };
        let facts = [("Stripe's payment", &charge.payment), ("Stripe says", &charge.failure)];
        let facts = facts.map(|(label, fact)| Some(format!("{label}: {}", fact.as_ref()?)));
        let text = facts.into_iter().flatten().reduce(|all, line| format!("{all}\n{line}"));
        let venue = self.venue_unlocked(notice.rid)?;
        self.mail_venue(&venue, (&contact, &Extras::default()), Notice { text, ..notice })
    }

    /// About the charge's reservation, or with none, the booking that its checkout was for.
    fn notice_of(&mut self, charge: &Charge, kind: Kind) -> Result<Option<(Contact, Notice)>> {
        let found = match (charge.number, charge.checkout) {
            (Some(number), _) => {
                let reservation = self.tx.reservation(number)?;
                reservation.map(|r| (Notice::of_reservation(kind, &r), r.contact))
            }
            (None, Some(id)) => self.tx.checkout::<Checkout>(id)?.and_then(|it| it.notice(kind)),
            (None, None) => None,
        };
        Ok(found.map(|(notice, contact)| (contact, Notice { fee: Some(charge.amount), ..notice })))
    }
}
