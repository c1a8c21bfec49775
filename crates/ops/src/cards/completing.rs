//! What a paid checkout does: it books its table, pays its fee or adds its credit, or else the
//! money goes back.

use maitre_engine::*;
use maitre_store::{
    AuditEntry, Charge, ChargeFilter, ChargeKind, ChargeState, LedgerEntry, LedgerKind,
};

use super::{
    Plan,
    checkout::{Checkout, PaymentState, Purpose, subject},
};
use crate::{
    Code, Error, Result,
    notices::Kind,
    operations::NewBooking,
    runtime::{Subject, WriteContext},
};

impl WriteContext<'_, '_> {
    /// Takes in a card and its payment, once, however often it is told of them.
    pub(super) fn complete(
        &mut self,
        checkout: &mut Checkout,
        payment: Option<String>,
        card: Card,
    ) -> Result<()> {
        let filter = ChargeFilter { checkout: Some(checkout.id), ..Default::default() };
        let known = self.tx.charges(&filter, 100)?.into_iter().find(|charge| {
            charge.kind != ChargeKind::Refund && payment.is_some() && charge.payment == payment
        });
        if known.as_ref().is_some_and(|known| known.state != ChargeState::Pending) {
            return Ok(());
        }
        let is_wanted = matches!(checkout.state, PaymentState::Open | PaymentState::Charging);
        if is_wanted {
            checkout.state = self.deliver(checkout, &card, payment.as_deref())?;
            if let Some((diner, _)) = checkout.diner.as_ref().filter(|_| checkout.saves_card) {
                self.tx.save_card(*diner, &card)?;
            }
        }
        self.save_checkout(checkout)?;
        if payment.is_none() {
            return Ok(());
        }
        let charge = known.unwrap_or_else(|| self.charge_for(checkout));
        let paid = Charge { state: ChargeState::Succeeded, payment, ..charge };
        if !is_wanted || checkout.state != PaymentState::Done {
            return self.give_back(paid);
        }
        let paid = Charge { number: checkout.number, ..paid };
        self.tx.put_charge(&paid)?;
        if paid.kind == ChargeKind::Fee {
            self.tell_guest_of(&paid, Kind::Charged)?;
            self.tell_venue_of(&paid, Kind::Charged)?;
            self.reconcile_stored(paid.number)?;
        }
        Ok(())
    }

    pub(super) fn charge_for(&self, checkout: &Checkout) -> Charge {
        let is_fee = matches!(checkout.purpose, Purpose::Fee(_));
        let kind = if is_fee { ChargeKind::Fee } else { ChargeKind::Prepayment };
        let charge = self.new_charge(kind, checkout.amount());
        Charge { rid: checkout.rid(), checkout: Some(checkout.id), ..charge }
    }

    fn deliver(
        &mut self,
        checkout: &mut Checkout,
        card: &Card,
        payment: Option<&str>,
    ) -> Result<PaymentState> {
        match checkout.purpose.clone() {
            Purpose::Table(plan) => return self.deliver_table(checkout, &plan, card),
            Purpose::Fee(fee) => checkout.number = Some(fee.number),
            Purpose::Credit(amount) => drop(self.tx.post(&LedgerEntry {
                at: self.now,
                account: checkout.made_by.clone(),
                kind: LedgerKind::Purchase,
                amount,
                operation: None,
                reference: payment.unwrap_or_default().into(),
                payment: None,
            })?),
        }
        Ok(PaymentState::Done)
    }

    fn deliver_table(
        &mut self,
        checkout: &mut Checkout,
        plan: &Plan,
        card: &Card,
    ) -> Result<PaymentState> {
        let outcome = match self.book_plan(plan, card) {
            Err(error) if matches!(error.code, Code::Unavailable | Code::Internal) => {
                return Err(error);
            }
            outcome => outcome,
        };
        let operation = plan.moving.map_or("book_reservation", |_| "modify_reservation");
        checkout.number = outcome.as_ref().ok().copied();
        self.tx.insert_audit(&AuditEntry {
            at: self.now,
            request_id: format!("payment_{}", checkout.id),
            caller: checkout.made_by.clone(),
            door: "payment".into(),
            operation: operation.into(),
            rid: Some(plan.rid),
            subject: checkout.number.map(|number| number.to_string()),
            outcome: outcome.map_or_else(|error| error.code.name(), |_| "ok").into(),
        })?;
        let Some(number) = checkout.number else {
            if let Some((notice, contact)) = checkout.notice(Kind::NotBooked) {
                self.tell_guest(&contact, &notice, self.now)?;
            }
            return self.release_plan(plan).map(|()| PaymentState::Refunded);
        };
        self.tx.copy_links(&subject(checkout.id), &Subject::Reservation(number).to_string())?;
        if let Some(amount) = plan.price {
            let entry = LedgerEntry {
                at: self.now,
                account: checkout.made_by.clone(),
                kind: LedgerKind::Action,
                amount,
                operation: Some(operation.into()),
                reference: subject(checkout.id),
                payment: None,
            };
            if self.tx.post(&entry)?.is_none() {
                self.tx.post(&LedgerEntry { kind: LedgerKind::Debt, ..entry })?;
            }
        }
        Ok(PaymentState::Done)
    }

    fn book_plan(&mut self, plan: &Plan, card: &Card) -> Result<ConfirmationNumber> {
        self.check_payable(plan)?;
        let (venue, hold, change) =
            (self.lock(plan.rid)?, self.live(plan.rid, plan.hold)?, self.moving(plan)?);
        if venue.zone().minute(plan.at) < minute_of(self.now) && hold.is_none() {
            return Err(Error::new(Code::SlotUnavailable, "That time has passed."));
        }
        let request = plan.request(hold.as_ref(), change.as_ref().map(|(before, _)| before));
        let guarantee =
            Guarantee { card: Some(card.clone()), paid_upgrades: plan.paid_upgrades.clone() };
        let Some((before, changed)) = &change else {
            let new = NewBooking { guaranteed: Some((guarantee, plan.terms)), ..plan.new.clone() };
            return Ok(self.book(&venue, &request, new)?.number);
        };
        let amount = |fee: Option<Money>| fee.map(|fee| fee.amount_minor);
        if amount(before.cancellation_fee(&venue, self.now)) > amount(plan.terms.least_fee) {
            return Err(Error::new(Code::FeeDue, "The change has become a late one."));
        }
        let after = Reservation {
            sitting: self.place(&venue, &request)?.sitting,
            guarantee: Some(guarantee),
            confirmed_at: None,
            ..changed.clone()
        };
        self.end_misdirected_links(before, &after.contact, None)?;
        self.save(&venue, before, after, true).map(|_| before.number)
    }
}
