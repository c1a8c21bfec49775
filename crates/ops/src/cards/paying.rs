//! The payment page's steps. A webhook about a session, or a return from the processor, only has
//! that session read again, so they may come late, twice, in any order or never.

use jiff::SignedDuration;
use maitre_engine::{Card, CardFace, Email, LocalTime, Name, PartySize};
use maitre_integrations::{CardFailure, Processor, Session};
use maitre_store::Charge;

use super::checkout::{Checkout, PaymentState, PaymentView, Purpose};
use crate::{
    Actor, Caller, Code, Error, Maitre, Result, Secret,
    runtime::{Reader, WriteContext},
    secret::random_id,
};

const LOOK_EVERY: SignedDuration = SignedDuration::from_secs(15);

/// A world's cards: the name that its form sends, and the last four digits.
const PRETEND_CARDS: [(&str, &str); 3] =
    [("approved", "4242"), ("declined", "0002"), ("declined_later", "0341")];

pub enum PayAct {
    Show,
    /// `card` is one of a world's.
    Pay {
        saves_card: bool,
        card: String,
    },
}

pub struct PayPage {
    pub payment: PaymentView,
    /// The venue, the time and the size. None for credit.
    pub table: Option<(Name, LocalTime, PartySize)>,
    /// It is for a fee that the booking's own card could not be charged.
    pub is_fee: bool,
    pub is_held: bool,
    /// The account that the card could be saved to.
    pub diner: Option<Email>,
    pub is_pretend: bool,
    /// The processor's page.
    pub next: Option<String>,
}

fn unanswered(failure: CardFailure) -> Error {
    let mut error = Error::unavailable(format!("the card processor: {failure:?}"));
    error.message = "The card processor cannot be reached just now. Nothing was charged.".into();
    error
}

impl Maitre {
    pub async fn pay(&self, actor: &Actor, id: i64, token: Secret, act: PayAct) -> Result<PayPage> {
        match self.take_step(actor, id, token, act).await {
            Err(error) => Err(self.finish(error, &actor.caller, &actor.request_id).await),
            page => page,
        }
    }

    async fn take_step(
        &self,
        actor: &Actor,
        id: i64,
        token: Secret,
        act: PayAct,
    ) -> Result<PayPage> {
        let (processor, url) = (self.0.processor()?, self.0.payment_url(id, &token));
        let load = async || {
            let token = token.clone();
            let find = move |reader: &mut Reader| {
                let checkout =
                    reader.read(|tx| Checkout::find(tx, id, reader.caller, Some(&token)))?;
                Ok((checkout.rid().map(|rid| reader.venue_numbered(rid)).transpose()?, checkout))
            };
            self.query(&actor.caller, find).await.0
        };
        if load().await?.1.session.is_some() {
            drop(self.check_out(id).await);
        }
        let ((mut venue, mut checkout), mut next) = (load().await?, None);
        if let (PayAct::Pay { saves_card, card }, PaymentState::Open) =
            (act, checkout.state_at(self.now()))
        {
            let session = match processor {
                Processor::Stripe(_) if checkout.session.is_some() => None,
                Processor::Stripe(stripe) => {
                    let what = venue.as_ref().map_or("Credit for Maitre".into(), |venue| {
                        format!("Your booking at {}", venue.file.name)
                    });
                    let (email, key) = (
                        checkout.party().and_then(|party| party.contact.email.as_deref()),
                        random_id::<32>("mtr_", &*self.0.entropy),
                    );
                    let asked = maitre_integrations::Checkout {
                        id,
                        amount: checkout.amount(),
                        what: &what,
                        email,
                        return_url: &url,
                        idempotency_key: &key,
                    };
                    Some(stripe.open(&asked).await.map_err(unanswered)?)
                }
                Processor::Pretend => None,
            };
            // Nobody is sent to a session that is not on record.
            let record = move |ctx: &mut WriteContext| {
                let mut checkout = ctx.locked_checkout(id)?;
                checkout.plan().map_or(Ok(()), |plan| ctx.check_payable(plan))?;
                (checkout.session, checkout.saves_card) =
                    (checkout.session.or(session), saves_card);
                checkout.next_look = checkout.session.as_ref().map(|_| ctx.now + LOOK_EVERY);
                ctx.save_checkout(&checkout).map(|()| checkout.session.map(|(_, page)| page))
            };
            next = self.perform(actor, "begin_payment", record).await?;
            if let Processor::Pretend = processor {
                self.pay_with(id, pretend_card(&card)?).await?;
            }
            (venue, checkout) = load().await?;
        }
        Ok(PayPage {
            payment: checkout.view(self.now()),
            table: venue
                .zip(checkout.party())
                .map(|(venue, party)| (venue.file.name.clone(), party.at, party.size)),
            is_fee: matches!(checkout.purpose, Purpose::Fee(_)),
            is_held: checkout.held_until > Some(self.now()),
            diner: checkout.diner.map(|(_, email)| email),
            is_pretend: matches!(processor, Processor::Pretend),
            next,
        })
    }

    /// With a card that the processor has already. A lost answer leaves it charging.
    pub(super) async fn pay_with(&self, id: i64, card: Card) -> Result<()> {
        let record = move |ctx: &mut WriteContext| {
            let mut checkout = ctx.locked_checkout(id)?;
            if checkout.state_at(ctx.now) != PaymentState::Open {
                return Ok(None);
            }
            checkout.plan().map_or(Ok(()), |plan| ctx.check_payable(plan))?;
            if checkout.amount().amount_minor == 0 {
                return ctx.complete(&mut checkout, None, card).map(|()| None);
            }
            checkout.state = PaymentState::Charging;
            ctx.save_checkout(&checkout)?;
            let charge = Charge { card: Some(card), ..ctx.charge_for(&checkout) };
            Ok(Some(ctx.tx.put_charge(&charge)?))
        };
        let Some(charge) = self.write(Caller::processor(), record).await.0? else { return Ok(()) };
        match self.send_charge(charge).await? {
            Some(CardFailure::Declined(_) | CardFailure::Refused(_)) => Err(declined()),
            Some(failure @ CardFailure::NotSent(_)) => Err(unanswered(failure)),
            Some(CardFailure::Unanswered(_)) | None => Ok(()),
        }
    }

    /// Reads a checkout's session, and acts on what it shows.
    pub(super) async fn check_out(&self, id: i64) -> Result<()> {
        let stored: Option<Checkout> =
            self.blocking(move |core| Ok(core.store.read(|tx| tx.checkout(id))?)).await?;
        let (Processor::Stripe(stripe), Some((session, _))) =
            (self.0.processor()?, stored.and_then(|checkout| checkout.session))
        else {
            return Ok(());
        };
        let (found, failure) = match stripe.session(&session).await {
            Ok(found) => (found, None),
            Err(failure) => (Session::Open, Some(failure)),
        };
        let record = move |ctx: &mut WriteContext| {
            let mut checkout = ctx.locked_checkout(id)?;
            if checkout.session.as_ref().is_none_or(|(own, _)| *own != session) {
                return Ok(());
            }
            (checkout.session, checkout.next_look) = match found {
                Session::Open => (checkout.session, Some(ctx.now + LOOK_EVERY)),
                _ => (None, None),
            };
            match found {
                Session::Paid(payment, card) => ctx.complete(&mut checkout, payment, card),
                _ => ctx.save_checkout(&checkout),
            }
        };
        self.write(Caller::processor(), record).await.0?;
        failure.map_or(Ok(()), |failure| Err(unanswered(failure)))
    }
}

fn declined() -> Error {
    Error::new(Code::CardDeclined, "The card was declined. Nothing was charged.")
}

fn pretend_card(name: &str) -> Result<Card> {
    let known = PRETEND_CARDS.iter().find(|(known, _)| *known == name || name.is_empty());
    let &(method, last4) = known
        .ok_or_else(|| Error::invalid("card", "must be approved, declined or declined_later"))?;
    let face =
        CardFace { brand: "visa".into(), last4: last4.into(), exp_month: 12, exp_year: 2040 };
    if method == "declined" {
        Err(declined())
    } else {
        Ok(Card { customer: String::new(), method: method.into(), face })
    }
}
