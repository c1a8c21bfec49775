//! What a paid checkout does: it books its table or adds its credit, or else the money goes back.

use maitre_engine::*;
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState, LedgerEntry, LedgerKind};

use super::{
    Plan,
    checkout::{Checkout, PaymentState, subject},
};
use crate::{
    Code, Error, Result,
    operations::NewBooking,
    runtime::{Desk, Subject},
};

impl Desk<'_, '_> {
    /// Takes in a card and its payment, once, however often it is told of them.
    pub(super) fn complete(
        &mut self,
        checkout: &mut Checkout,
        payment: Option<String>,
        card: Card,
    ) -> Result<()> {
        let known = self
            .tx
            .charges(&ChargeFilter { checkout: Some(checkout.id), ..Default::default() }, 100)?;
        let known = known.into_iter().find(|charge| {
            charge.kind == ChargeKind::Prepayment && payment.is_some() && charge.payment == payment
        });
        let is_wanted = matches!(checkout.state, PaymentState::Open | PaymentState::Charging);
        let mut paid = match (known, &payment) {
            (Some(known), _) if known.state == ChargeState::Succeeded => return Ok(()),
            (known, _) => {
                known.unwrap_or_else(|| self.new_charge(ChargeKind::Prepayment, checkout.amount()))
            }
        };
        (paid.state, paid.payment, paid.checkout, paid.rid) = (
            ChargeState::Succeeded,
            payment,
            Some(checkout.id),
            checkout.plan().map(|plan| plan.rid),
        );
        if is_wanted {
            checkout.state = self.deliver(checkout, &card, paid.payment.as_deref())?;
            if let Some((diner, _)) = checkout.diner.as_ref().filter(|_| checkout.saves_card) {
                self.tx.save_card(*diner, &card)?;
            }
        }
        if paid.payment.is_some() && is_wanted && checkout.state == PaymentState::Done {
            self.tx.put_charge(&Charge { number: checkout.number, ..paid })?;
        } else if paid.payment.is_some() {
            self.give_back(paid)?;
        }
        self.save_checkout(checkout)
    }

    fn deliver(
        &mut self,
        checkout: &mut Checkout,
        card: &Card,
        payment: Option<&str>,
    ) -> Result<PaymentState> {
        let Some(plan) = checkout.plan().cloned() else {
            let (account, amount, reference) =
                (checkout.made_by.clone(), checkout.amount(), payment.unwrap_or_default().into());
            self.tx.post(&LedgerEntry {
                at: self.now,
                account,
                kind: LedgerKind::Purchase,
                amount,
                operation: None,
                reference,
                payment: None,
            })?;
            return Ok(PaymentState::Done);
        };
        let number = match self.book_plan(&plan, card) {
            Ok(number) => number,
            Err(error) if matches!(error.code, Code::Unavailable | Code::Internal) => {
                return Err(error);
            }
            Err(_) => return self.release_plan(&plan).map(|()| PaymentState::Refunded),
        };
        checkout.number = Some(number);
        self.tx.copy_links(&subject(checkout.id), &Subject::Reservation(number).to_string())?;
        if let Some(amount) = plan.price {
            let (account, reference) = (checkout.made_by.clone(), subject(checkout.id));
            let (kind, operation) = (
                LedgerKind::Action,
                Some(plan.moving.map_or("book_reservation", |_| "modify_reservation").into()),
            );
            let entry = LedgerEntry {
                at: self.now,
                account,
                kind,
                amount,
                operation,
                reference,
                payment: None,
            };
            if self.tx.post(&entry)?.is_none() {
                self.tx.post(&LedgerEntry { kind: LedgerKind::Debt, ..entry })?;
            }
        }
        Ok(PaymentState::Done)
    }

    fn book_plan(&mut self, plan: &Plan, card: &Card) -> Result<ConfirmationNumber> {
        let (venue, hold, before) =
            (self.lock(plan.rid)?, self.live(plan.rid, plan.hold)?, self.moving(plan)?);
        if venue.zone().minute(plan.at) < minute_of(self.now) && hold.is_none() {
            return Err(Error::new(Code::SlotUnavailable, "That time has passed."));
        }
        let request = plan.request(hold.as_ref(), before.as_ref());
        let guarantee =
            Guarantee { card: Some(card.clone()), paid_upgrades: plan.paid_upgrades.clone() };
        let Some(before) = &before else {
            let guaranteed = Some((guarantee, plan.terms));
            return Ok(self
                .book(&venue, &request, NewBooking { guaranteed, ..plan.new.clone() })?
                .number);
        };
        let amount = |fee: Option<Money>| fee.map(|fee| fee.amount_minor);
        if amount(before.cancellation_fee(&venue, self.now)) > amount(plan.terms.least_fee) {
            return Err(Error::new(Code::FeeDue, "The change has become a late one."));
        }
        let (sitting, extras) = (self.place(&venue, &request)?.sitting, plan.new.extras.clone());
        let after = Reservation {
            sitting,
            extras,
            guarantee: Some(guarantee),
            terms: plan.terms,
            confirmed_at: None,
            ..before.clone()
        };
        self.save(&venue, before, after, true).map(|_| before.number)
    }
}
