//! What diners, their agents and staff do about cards.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::*;
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState, Tx};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    PaymentView,
    checkout::Checkout,
    reconciling::{charges_of, net, payments},
};
use crate::{
    Access, Code, Effect, Error, Maitre, Result, Secret, Spec, Visit,
    catalogue::{Command, Errand, Finish, Operation, Query},
    operations::{AcceptedFee, VenueRef},
    runtime::{Desk, Reader},
    views::{Cursor, Fields, Limit, Listing, Paging},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GetPayment {
    payment_id: PaymentId,
    /// From the same refusal. Not needed by the key or the diner who got it.
    #[serde(default)]
    manage_token: OrBlank<Secret>,
}

impl Operation for GetPayment {
    const SPEC: Spec = Spec {
        name: "get_payment",
        description: "See whether the diner has used a payment link, and get the booking's number once \
                      they have. Paying makes the booking, so do not book again.",
        access: Access::Anyone,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"payment_id": 1}"#,
    };
    type Output = PaymentView;
}

impl Query for GetPayment {
    fn run(&self, reader: &mut Reader) -> Result<PaymentView> {
        let token = self.manage_token.0.as_ref();
        Ok(reader
            .read(|tx| Checkout::find(tx, self.payment_id.0, reader.caller, token))?
            .view(reader.now))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListSavedCards {}

#[derive(Serialize, JsonSchema)]
pub(crate) struct CardList {
    cards: Vec<SavedCard>,
}

#[derive(Serialize, JsonSchema)]
struct SavedCard {
    card_id: CardId,
    #[serde(flatten)]
    face: CardFace,
}

impl CardList {
    fn of(cards: Vec<(i64, Card)>) -> CardList {
        CardList {
            cards: cards
                .into_iter()
                .map(|(id, card)| SavedCard { card_id: CardId(id), face: card.face })
                .collect(),
        }
    }
}

impl Operation for ListSavedCards {
    const SPEC: Spec = Spec {
        name: "list_saved_cards",
        description: "List the cards that the connected diner saved on a payment page, for \
                      pay_with_saved_card. Never ask the diner for a card number.",
        access: Access::Diner,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = CardList;
}

impl Query for ListSavedCards {
    fn run(&self, reader: &mut Reader) -> Result<CardList> {
        let diner = reader.caller.connection()?.diner;
        reader.read(|tx| tx.cards(diner)).map(CardList::of)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RemoveSavedCard {
    card_id: CardId,
}

impl Operation for RemoveSavedCard {
    const SPEC: Spec = Spec {
        name: "remove_saved_card",
        description: "Forget one of the connected diner's cards. It still stands behind the bookings \
                      that were made with it: to end those, cancel them.",
        effect: Effect::Overwrites,
        example: r#"{"card_id": 1}"#,
        ..ListSavedCards::SPEC
    };
    type Output = CardList;
}

impl Command for RemoveSavedCard {
    fn run(self, desk: &mut Desk) -> Result<CardList> {
        let diner = desk.caller.connection()?.diner;
        desk.tx
            .delete_card(diner, self.card_id.0)?
            .then_some(())
            .ok_or_else(|| Error::not_found("card"))?;
        Ok(CardList::of(desk.tx.cards(diner)?))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PayWithSavedCard {
    payment_id: PaymentId,
    card_id: CardId,
    /// The payment's amount_minor, even if it is 0, once the diner has agreed to it and to the terms.
    accept_amount: MinorUnits,
}

impl Operation for PayWithSavedCard {
    const SPEC: Spec = Spec {
        name: "pay_with_saved_card",
        description: "Answer a card_required refusal with a saved card, which makes the booking. Use it \
                      only once the diner has approved the amount and the terms.",
        access: Access::Diner,
        effect: Effect::Overwrites,
        errors: &[Code::CardDeclined],
        example: r#"{"payment_id": 1, "card_id": 1, "accept_amount": 4000}"#,
    };
    type Output = PaymentView;
}

impl Errand for PayWithSavedCard {
    async fn run(self, maitre: Maitre, visit: Visit) -> Result<Finish<PaymentView>> {
        let (PaymentId(id), diner) = (self.payment_id, visit.caller.connection()?.diner);
        let find = move |reader: &mut Reader| {
            reader.read(|tx| {
                Ok::<_, Error>((Checkout::find(tx, id, reader.caller, None)?, tx.cards(diner)?))
            })
        };
        let (checkout, cards) = maitre.query(&visit.caller, find).await.0?;
        let (_, card) = cards
            .into_iter()
            .find(|(own, _)| *own == self.card_id.0)
            .ok_or_else(|| Error::not_found("card"))?;
        if !AcceptedFee::Minor(self.accept_amount).is(checkout.amount()) {
            return Err(Error::invalid(
                "accept_amount",
                format!("must be the amount_minor of {}", checkout.amount()),
            ));
        }
        maitre.pay_with(id, card).await?;
        Ok(Box::new(move |desk| {
            let checkout = desk.locked_checkout(id)?;
            desk.about.subject = checkout.number.map(|number| number.to_string());
            Ok(checkout.view(desk.now))
        }))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListCharges {
    venue: VenueRef,
    confirmation_number: Option<ConfirmationNumber>,
    state: Option<ChargeState>,
    limit: Limit,
    #[serde(default)]
    cursor: Cursor,
    #[serde(default)]
    fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct ChargeList {
    charges: Listing<ChargeView>,
    next_cursor: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Charge")]
pub(crate) struct ChargeView {
    charge_id: ChargeId,
    /// Null for a payment that came after its table had gone, and for its refund.
    confirmation_number: Option<ConfirmationNumber>,
    kind: ChargeKind,
    amount: Money,
    state: ChargeState,
    /// The processor's id of the payment.
    payment: Option<String>,
    failure: Option<String>,
    created_at: Instant,
}

impl From<Charge> for ChargeView {
    fn from(charge: Charge) -> ChargeView {
        let Charge { id, number, kind, amount, state, payment, failure, created_at, .. } = charge;
        ChargeView {
            charge_id: ChargeId(id),
            confirmation_number: number,
            kind,
            amount,
            state,
            payment,
            failure,
            created_at: Instant(created_at),
        }
    }
}

/// A charge that staff should look into.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ChargeInTrouble {
    #[serde(flatten)]
    charge: ChargeView,
    /// Of its booking.
    service_day: Option<Day>,
    #[schemars(extend("x-untrusted" = true))]
    last_name: Option<Name>,
}

impl ChargeInTrouble {
    const SHOWN_FOR: SignedDuration = SignedDuration::from_hours(14 * 24);

    pub fn list(tx: &mut Tx, rid: Rid, now: Timestamp) -> Result<Vec<ChargeInTrouble>> {
        let mut shown = Vec::new();
        for charge in tx.charges_in_trouble(rid, now - Self::SHOWN_FOR)? {
            let booking = charge.number.map(|number| tx.reservation(number)).transpose()?.flatten();
            let is_unpaid_fee =
                (charge.kind, charge.state) == (ChargeKind::Fee, ChargeState::Failed);
            if !is_unpaid_fee || booking.as_ref().is_some_and(|r| r.fee.is_some()) {
                let (service_day, last_name) =
                    booking.map(|r| (r.sitting.day, r.contact.last_name)).unzip();
                let (charge, last_name) = (charge.into(), last_name.flatten());
                shown.push(ChargeInTrouble { charge, service_day, last_name });
            }
        }
        Ok(shown)
    }
}

impl Operation for ListCharges {
    const SPEC: Spec = Spec {
        name: "list_charges",
        description: "List a venue's deposits, fees and refunds, newest first, with those that failed. \
                      For what a guest owes, read the reservation.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = ChargeList;
}

impl Query for ListCharges {
    fn run(&self, reader: &mut Reader) -> Result<ChargeList> {
        let (rid, paging) = (
            Some(reader.own_venue(&self.venue)?.rid),
            Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields },
        );
        let filter = ChargeFilter {
            rid,
            number: self.confirmation_number,
            state: self.state,
            before: paging.after()?,
            ..Default::default()
        };
        let mut found = reader.read(|tx| tx.charges(&filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |charge| charge.id);
        Ok(ChargeList {
            charges: paging.listing(found.into_iter().map(ChargeView::from).collect())?,
            next_cursor,
        })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RefundPayment {
    confirmation_number: ConfirmationNumber,
    /// All that the guest has paid, if left out.
    amount_minor: Option<MinorUnits>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Refunded {
    refunded: Money,
}

impl Operation for RefundPayment {
    const SPEC: Spec = Spec {
        name: "refund_payment",
        description: "Give back some or all of what a guest paid. A cancellation refunds by itself, and \
                      to drop a fee, use modify_reservation with waive_fee.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"confirmation_number": 100001, "amount_minor": 1000}"#,
    };
    type Output = Refunded;
}

impl Command for RefundPayment {
    fn run(self, desk: &mut Desk) -> Result<Refunded> {
        let (venue, before) = desk.managed(self.confirmation_number, None)?;
        let mut r = before.clone();
        desk.caller.check_covers(venue.rid)?;
        let charges = charges_of(desk.tx, r.number)?;
        let disputed: i64 = payments(&charges, ChargeState::Disputed).map(|(_, left)| left).sum();
        let paid = charges.iter().map(net).sum::<i64>() - disputed;
        let Some(any) = charges.first().filter(|_| paid > 0) else {
            let message = match disputed {
                0 => "The guest has paid nothing.",
                _ => "The payment is disputed, so it cannot be refunded.",
            };
            return Err(Error::new(Code::InvalidTransition, message));
        };
        let sum = |amount_minor| Money { amount_minor, ..any.amount };
        let amount_minor = self.amount_minor.map_or(paid, |MinorUnits(amount)| amount);
        if amount_minor > paid {
            let problem = format!("must be at most the {} that was paid", sum(paid));
            return Err(Error::invalid("amount_minor", problem));
        } else if !sum(amount_minor).is_in_charge_steps() {
            let problem = format!("must be a multiple of {}", any.amount.currency.charge_step());
            return Err(Error::invalid("amount_minor", problem));
        }
        let kept = sum(paid - amount_minor);
        r.lower_prepayment_to(kept.amount_minor);
        r.fee = r.fee.and(Some(kept)).filter(|kept| kept.amount_minor > 0);
        desk.reconcile(&venue, &mut r)?;
        desk.save(&venue, &before, r, false)?;
        Ok(Refunded { refunded: Money { amount_minor, ..kept } })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct VoidCharge {
    charge_id: ChargeId,
}

impl Operation for VoidCharge {
    const SPEC: Spec = Spec {
        name: "void_charge",
        description: "Record that an unknown charge or refund never happened, once you have looked at the \
                      processor. Until then it counts as made. It moves no money.",
        access: Access::Admin,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"charge_id": 1}"#,
    };
    type Output = ChargeView;
}

impl Command for VoidCharge {
    fn run(self, desk: &mut Desk) -> Result<ChargeView> {
        let found = desk.locked_charge(self.charge_id.0)?;
        let found = found.filter(|charge| charge.state == ChargeState::Unknown);
        let found = found.ok_or_else(|| Error::not_found("unknown charge"))?;
        let failed = Charge {
            state: ChargeState::Failed,
            failure: Some("voided".into()),
            card: None,
            ..found
        };
        desk.about.rid = failed.rid;
        Ok(desk.tx.put_charge(&failed).map(|_| failed.into())?)
    }
}
