//! A connected diner's saved cards: listing them, removing one, and paying with one.

use maitre_booking::AcceptedFee;
use maitre_engine::{Card, CardFace, CardId, MinorUnits, PaymentId};
use maitre_runtime::{
    Access, Actor, Code, Command, Effect, Error, ExternalCommand, Finish, Maitre, Operation,
    PaymentView, Query, Reader, Result, Spec, WriteContext,
};
use maitre_store::tables::saved_cards;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    checkout::{Checkout, locked_checkout},
    processing::paying::pay_with_card,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListSavedCards {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct CardList {
    pub cards: Vec<SavedCard>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct SavedCard {
    pub card_id: CardId,
    #[serde(flatten)]
    pub face: CardFace,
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
        reader.read(|tx| saved_cards::list(tx, diner)).map(CardList::of)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RemoveSavedCard {
    pub card_id: CardId,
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
    fn run(self, ctx: &mut WriteContext) -> Result<CardList> {
        let diner = ctx.caller.connection()?.diner;
        saved_cards::delete(ctx.tx, diner, self.card_id.0)?
            .then_some(())
            .ok_or_else(|| Error::not_found("card"))?;
        Ok(CardList::of(saved_cards::list(ctx.tx, diner)?))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PayWithSavedCard {
    pub payment_id: PaymentId,
    pub card_id: CardId,
    /// The payment's amount_minor, even if it is 0, once the diner has agreed to it and to the terms.
    pub accept_amount: MinorUnits,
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

impl ExternalCommand for PayWithSavedCard {
    async fn run(self, maitre: Maitre, actor: Actor) -> Result<Finish<PaymentView>> {
        let (PaymentId(id), diner) = (self.payment_id, actor.caller.connection()?.diner);
        let find = move |reader: &mut Reader| {
            reader.read(|tx| {
                Ok::<_, Error>((
                    Checkout::find(tx, id, reader.caller, None)?,
                    saved_cards::list(tx, diner)?,
                ))
            })
        };
        let (checkout, cards) = maitre.query(&actor.caller, find).await?;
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
        pay_with_card(&maitre, id, card).await?;
        Ok(Box::new(move |ctx| {
            let checkout = locked_checkout(ctx, id)?;
            ctx.audit.subject = checkout.number.map(|number| number.to_string());
            Ok(checkout.view(ctx.now))
        }))
    }
}
