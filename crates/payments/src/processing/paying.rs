//! The payment page's steps. A webhook about a session, or a return from the processor, only causes
//! that session to be read again. So they may come late, twice, in any order or never.

use std::sync::Arc;

use jiff::SignedDuration;
use maitre_engine::{
    Card, CardFace, Email, Extras, LocalTime, PartySize, Reservation, Venue, minute_of,
};
use maitre_integrations::{CardFailure, Processor, Session};
use maitre_runtime::{
    Actor, Code, Error, Maitre, PaymentState, PaymentView, Reader, Result, Secret, WriteContext,
    random_id,
};
use maitre_store::{
    Charge,
    tables::{charges, checkouts, holds, reservations},
};

use crate::{
    checkout::{
        Checkout, ProcessorSession, Purpose, locked_checkout, payment_url,
        pending_table::{check_payable, release_pending_hold},
        save_checkout,
    },
    processing::{
        completing::{complete_checkout, new_charge_for},
        sending::send_charge,
    },
    processor::card_processor,
};

/// In the query of the address to which the processor sends a guest who has paid.
pub const PAID: &str = "paid";
const LOOK_EVERY: SignedDuration = SignedDuration::from_secs(15);
/// The sandbox's cards: the name that the payment form sends, and the last four digits.
const PRETEND_CARDS: [(&str, &str); 3] =
    [("approved", "4242"), ("declined", "0002"), ("declined_later", "0341")];

pub enum PayAct {
    Show,
    /// `card` names one of the sandbox's cards. With a real processor it is ignored.
    Pay {
        saves_card: bool,
        card: String,
    },
    /// Ends the link, and frees the table that is held for it.
    GiveUp,
}

pub struct PayPage {
    pub payment: PaymentView,
    /// The venue, the time and the party's size. None for credit.
    pub table: Option<(Arc<Venue>, LocalTime, PartySize)>,
    /// The booking that stands, if this is about one.
    pub reservation: Option<Reservation>,
    /// What the party has said.
    pub extras: Extras,
    /// The processor has a page for it, and has not said that it was paid.
    pub is_begun: bool,
    /// The processor did not answer just now.
    pub is_unknown: bool,
    pub can_give_up: bool,
    /// Whether this pays a fee that the booking's own card could not be charged.
    pub is_fee: bool,
    pub is_held: bool,
    /// For a payment that staff asked for, its deadline on the venue's clock.
    pub due: Option<LocalTime>,
    /// The account that the card could be saved to.
    pub diner: Option<Email>,
    pub is_pretend: bool,
    /// The processor's page, to which the guest is sent next.
    pub next: Option<String>,
}

pub async fn pay(
    maitre: &Maitre,
    actor: &Actor,
    id: i64,
    token: Secret,
    act: PayAct,
) -> Result<PayPage> {
    take_step(maitre, actor, id, token, act)
        .await
        .map_err(|error| error.reported(&actor.request_id))
}

async fn take_step(
    maitre: &Maitre,
    actor: &Actor,
    id: i64,
    token: Secret,
    act: PayAct,
) -> Result<PayPage> {
    let (processor, url) = (card_processor(maitre)?, payment_url(maitre, id, &token));
    let load = async || {
        let token = token.clone();
        let find = move |reader: &mut Reader| {
            let checkout = reader.read(|tx| Checkout::find(tx, id, reader.caller, Some(&token)))?;
            Ok((checkout.rid().map(|rid| reader.venue_by_rid(rid)).transpose()?, checkout))
        };
        maitre.query(&actor.caller, find).await
    };
    let is_unknown =
        load().await?.1.session.is_some() && refresh_checkout(maitre, id).await.is_err();
    if let PayAct::GiveUp = act {
        maitre.perform(actor, "give_up_payment", move |ctx| give_up(ctx, id)).await?;
    }
    let ((mut venue, mut checkout), mut next) = (load().await?, None);
    if let (PayAct::Pay { saves_card, card }, PaymentState::Open) =
        (act, checkout.state_at(maitre.now()))
    {
        let session = match processor {
            Processor::Stripe(_) if checkout.session.is_some() => None,
            Processor::Stripe(stripe) => {
                let what = venue.as_ref().map_or("Credit for Maitre".into(), |venue| {
                    format!("Your booking at {}", venue.file.name)
                });
                let (email, key) = (
                    checkout.party().and_then(|party| party.contact.email),
                    random_id::<32>("mtr_", &*maitre.entropy),
                );
                let asked = maitre_integrations::Checkout {
                    id,
                    amount: checkout.amount(),
                    account: checkout.account.as_deref(),
                    what: &what,
                    email: email.as_deref(),
                    success_url: &format!("{url}?{PAID}=1"),
                    cancel_url: &url,
                    idempotency_key: &key,
                };
                let (id, url) = stripe.open(&asked).await.map_err(processor_unavailable)?;
                Some(ProcessorSession { id, url })
            }
            Processor::Pretend => None,
        };
        // The session is stored before the guest is sent to it.
        let record = move |ctx: &mut WriteContext| {
            let mut checkout = locked_checkout(ctx, id)?;
            check_payable(ctx, &checkout)?;
            (checkout.session, checkout.saves_card) = (checkout.session.or(session), saves_card);
            checkout.next_look = checkout.session.as_ref().map(|_| ctx.now + LOOK_EVERY);
            save_checkout(ctx, &checkout).map(|()| checkout.session.map(|session| session.url))
        };
        next = maitre.perform(actor, "begin_payment", record).await?;
        if let Processor::Pretend = processor {
            pay_with_card(maitre, id, pretend_card(&card)?).await?;
        }
        (venue, checkout) = load().await?;
    }
    let (number, hold) =
        (checkout.reservation(), checkout.pending().and_then(|it| Some((it.rid, it.hold?))));
    let now = maitre.now();
    let (reservation, is_held) = maitre
        .read(move |tx| {
            let held =
                hold.map(|(rid, _)| holds::live(tx, rid, now)).transpose()?.unwrap_or_default();
            let is_held = held.iter().any(|live| hold.is_some_and(|(_, id)| id == live.id));
            Result::<_>::Ok((
                number.map(|number| reservations::get(tx, number)).transpose()?.flatten(),
                is_held,
            ))
        })
        .await?;
    let extras =
        checkout.pending().map(|it| &it.new.extras).or(reservation.as_ref().map(|r| &r.extras));
    let due = venue.as_ref().zip(checkout.requested());
    Ok(PayPage {
        due: due.map(|(venue, asked)| venue.zone().local(minute_of(asked.due_at))),
        payment: checkout.view(maitre.now()),
        table: venue.zip(checkout.party()).map(|(venue, party)| (venue, party.at, party.size)),
        extras: extras.cloned().unwrap_or_default(),
        reservation,
        is_begun: checkout.session.is_some(),
        is_unknown,
        can_give_up: can_give_up(&checkout),
        is_fee: matches!(checkout.purpose, Purpose::Fee(_)),
        is_held,
        diner: checkout.diner.map(|(_, email)| email),
        is_pretend: matches!(processor, Processor::Pretend),
        next,
    })
}

/// A party on the waitlist gives up an offer by leaving the list instead.
fn can_give_up(checkout: &Checkout) -> bool {
    checkout.state == PaymentState::Open
        && checkout.pending().is_some_and(|it| it.new.enquiry.is_none())
}

fn give_up(ctx: &mut WriteContext, id: i64) -> Result<()> {
    let checkout = locked_checkout(ctx, id)?;
    let Some(pending) = checkout.pending().filter(|_| can_give_up(&checkout)) else {
        return Ok(());
    };
    release_pending_hold(ctx, pending)?;
    save_checkout(ctx, &Checkout { state: PaymentState::Expired, ..checkout })
}

/// Pays a checkout with a card that the processor already has. If the answer is lost, the checkout
/// stays in the state `Charging`.
pub(crate) async fn pay_with_card(maitre: &Maitre, id: i64, card: Card) -> Result<()> {
    let record = move |ctx: &mut WriteContext| {
        let mut checkout = locked_checkout(ctx, id)?;
        if checkout.state_at(ctx.now) != PaymentState::Open {
            return Ok(None);
        }
        check_payable(ctx, &checkout)?;
        if checkout.amount().amount_minor == 0 {
            return complete_checkout(ctx, &mut checkout, None, card.clone()).map(|()| None);
        }
        checkout.state = PaymentState::Charging;
        save_checkout(ctx, &checkout)?;
        let charge = Charge { card: Some(card.clone()), ..new_charge_for(ctx, &checkout) };
        Ok(Some(charges::put(ctx.tx, &charge)?))
    };
    let Some(charge) = maitre.write_with_searches(Actor::processor(), record).await? else {
        return Ok(());
    };
    match send_charge(maitre, charge).await? {
        Some(CardFailure::Declined(_) | CardFailure::Refused(_)) => Err(declined()),
        Some(failure @ CardFailure::NotSent(_)) => Err(processor_unavailable(failure)),
        Some(CardFailure::Unanswered(_)) | None => Ok(()),
    }
}

/// Reads a checkout's session, and acts on what it shows.
pub(crate) async fn refresh_checkout(maitre: &Maitre, id: i64) -> Result<()> {
    let stored: Option<Checkout> = maitre.read(move |tx| checkouts::get(tx, id)).await?;
    let (Processor::Stripe(stripe), Some(ProcessorSession { id: session, .. })) =
        (card_processor(maitre)?, stored.and_then(|checkout| checkout.session))
    else {
        return Ok(());
    };
    let (found, failure) = match stripe.session(&session).await {
        Ok(found) => (found, None),
        Err(failure) => (Session::Open, Some(failure)),
    };
    let record = move |ctx: &mut WriteContext| {
        let mut checkout = locked_checkout(ctx, id)?;
        if checkout.session.as_ref().is_none_or(|own| own.id != session) {
            return Ok(());
        }
        (checkout.session, checkout.next_look) = match found {
            Session::Open => (checkout.session, Some(ctx.now + LOOK_EVERY)),
            _ => (None, None),
        };
        match found.clone() {
            Session::Paid(payment, card) => complete_checkout(ctx, &mut checkout, payment, card),
            _ => save_checkout(ctx, &checkout),
        }
    };
    maitre.write_with_searches(Actor::processor(), record).await?;
    failure.map_or(Ok(()), |failure| Err(processor_unavailable(failure)))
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

fn declined() -> Error {
    Error::new(Code::CardDeclined, "The card was declined. Nothing was charged.")
}

fn processor_unavailable(failure: CardFailure) -> Error {
    let mut error = Error::unavailable(format!("the card processor: {failure:?}"));
    error.message = "The card processor cannot be reached just now. Nothing was charged.".into();
    error
}
