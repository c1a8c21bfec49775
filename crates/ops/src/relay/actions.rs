//! The writes that go on to a provider. Each has passed its own operation's checks of its input.

use maitre_engine::*;
use maitre_integrations::providers::Held;
use serde::Deserialize;
use serde_json::Value;

use super::{Relay, Wanted, unconfirmed_order_error, unsupported};
use crate::{
    Actor, Code, Error, Maitre, Result, Secret,
    catalogue::{Finish, Running, json, read_input},
    operations::{
        AcceptedFee, HoldView, NewBooking, Released, check_contact, check_revision, held, inputs,
    },
    runtime::Reader,
    views::ReservationView,
};

/// All that can be done at a remote venue.
pub(crate) const SUPPORTED: [&str; 11] = [
    "get_venue",
    "get_available_dates",
    "search_availability",
    "get_availability",
    "create_hold",
    "cancel_hold",
    "book_reservation",
    "get_reservation",
    "get_calendar_file",
    "modify_reservation",
    "cancel_reservation",
];

const NAMING: &str = "venue hold_id date_time party_size slot_hash confirmation_number manage_token expected_revision accept_fee";
const BOOKING: &str = "first_name last_name email phone special_request allergies dietary needs";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    hold_id: OrBlank<Secret>,
    date_time: Option<GivenTime>,
    party_size: Option<PartySize>,
    slot_hash: OrBlank<inputs::SlotHash>,
    confirmation_number: Option<ConfirmationNumber>,
    manage_token: OrBlank<Secret>,
    expected_revision: Option<Revision>,
    accept_fee: Option<AcceptedFee>,
    first_name: OrBlank<Name>,
    last_name: OrBlank<Name>,
    email: OrBlank<Email>,
    phone: OrBlank<Line<40>>,
    special_request: OrBlank<Text<2000>>,
    allergies: Labels,
    dietary: Labels,
    needs: Labels,
}

/// None for an operation that no provider has. With the input goes the secret of its idempotency key.
pub(crate) fn relay_of(
    name: &'static str,
    maitre: Maitre,
    actor: Actor,
    rid: Rid,
    (params, once): (Value, Option<Digest>),
) -> Option<Running> {
    SUPPORTED.contains(&name).then(|| -> Running {
        Box::pin(async move {
            let is_taken = |field: &str| {
                NAMING
                    .split(' ')
                    .chain(BOOKING.split(' ').filter(|_| name == "book_reservation"))
                    .any(|own| own == field)
            };
            let is_empty = |value: &Value| {
                value.is_null()
                    || *value == false
                    || *value == ""
                    || value.as_array().is_some_and(Vec::is_empty)
            };
            if let Some((field, _)) = params
                .as_object()
                .into_iter()
                .flatten()
                .find(|(field, value)| !is_taken(field) && !is_empty(value))
            {
                return Err(unsupported(field));
            }
            let (relay, asked) =
                (Relay::to(&maitre, &actor, rid).await?, read_input::<Asked>(&params)?);
            let claimed = asked.hold_id.0.as_ref().map(Secret::digest);
            let outcome = match name {
                "create_hold" => asked.hold(&relay).await,
                "cancel_hold" => asked.release(&relay).await,
                "book_reservation" => asked.book(&relay, once).await,
                "modify_reservation" => asked.change(&relay).await,
                _ => asked.cancel(&relay).await,
            };
            // The provider has not used the hold, so the caller's next try can.
            if let Some(name) =
                claimed.filter(|_| outcome.as_ref().is_err_and(|error| error.retryable))
            {
                drop(relay.write(move |ctx, _| Ok(ctx.tx.reopen_hold(&name)?)).await);
            }
            outcome
        })
    })
}

fn giving(
    relay: &Relay,
    subject: Option<ConfirmationNumber>,
    output: &impl serde::Serialize,
) -> Result<Finish<String>> {
    let (json, rid) = (json(output)?, relay.venue.rid);
    Ok(Box::new(move |ctx| {
        (ctx.audit.rid, ctx.audit.subject) = (Some(rid), subject.map(|number| number.to_string()));
        Ok(json)
    }))
}

fn shown(relay: &Relay, r: Reservation, manage_token: Option<Secret>) -> Result<Finish<String>> {
    if let Some(error) = unconfirmed_order_error(&r) {
        return Err(error.with(|details| details.manage_token = manage_token));
    }
    let (number, mut view) =
        (r.number, ReservationView::new(r, &relay.venue, &relay.actor.caller, relay.maitre.now()));
    view.manage_token = manage_token;
    giving(relay, Some(number), &view)
}

fn expired() -> Error {
    Error::new(Code::HoldExpired, "The hold has expired, or was used.")
}

impl Asked {
    async fn reservation(&self, relay: &Relay<'_>) -> Result<Option<Reservation>> {
        let (Some(number), token) = (self.confirmation_number, self.manage_token.0.clone()) else {
            return Ok(None);
        };
        let find = move |reader: &mut Reader| reader.managed(number, token.as_ref());
        let r = relay.maitre.query(&relay.actor.caller, find).await.0?;
        if r.rid != relay.venue.rid {
            return Err(Error::invalid("confirmation_number", "is a booking at another venue"));
        }
        check_revision(&r, self.expected_revision).map(|()| Some(r))
    }

    async fn wanted(&self, relay: &Relay<'_>, before: Option<&Reservation>) -> Result<Wanted> {
        let at = self.date_time.map(|given| inputs::local_time(&relay.venue, given)).transpose()?;
        if let Some(name) = self.hold_id.0.as_ref().map(Secret::digest) {
            let hold = relay
                .maitre
                .blocking(move |core| Ok(core.store.read(|tx| tx.hold(&name))?))
                .await?;
            let hold = hold.ok_or_else(|| Error::not_found("hold").at("hold_id"))?;
            if hold.replaces.is_some() && hold.replaces != self.confirmation_number {
                return Err(Error::invalid("hold_id", "is for a move of another reservation"));
            }
            return held(&hold, at, self.party_size).map(|(at, party)| Wanted { at, party });
        }
        let party = self.party_size.or(self.slot_hash.0.as_ref().map(|hash| hash.party));
        Ok(Wanted {
            at: inputs::required(at.or(before.map(|r| r.sitting.at)), "date_time")?,
            party: inputs::required(party.or(before.map(|r| r.sitting.party)), "party_size")?,
        })
    }

    /// The caller's own hold, or else one that is taken for this order.
    async fn held(
        &self,
        relay: &Relay<'_>,
        wanted: Wanted,
        moving: Option<&Reservation>,
    ) -> Result<Held> {
        match &self.hold_id.0 {
            Some(id) => relay.claim(id.digest(), HoldEnd::Booked).await?.ok_or_else(expired),
            None => relay.take(wanted, moving).await,
        }
    }

    async fn hold(self, relay: &Relay<'_>) -> Result<Finish<String>> {
        let moving = self.reservation(relay).await?;
        let (hold, secret, held) =
            relay.hold(self.wanted(relay, moving.as_ref()).await?, moving.as_ref()).await?;
        let mut view = HoldView::new(hold, secret, &relay.venue);
        (view.terms_url, view.policy) =
            (relay.provider()?.0.connector.terms_url(), held.offer.policy);
        giving(relay, None, &view)
    }

    async fn release(self, relay: &Relay<'_>) -> Result<Finish<String>> {
        let held = relay
            .claim(inputs::required(self.hold_id.0, "hold_id")?.digest(), HoldEnd::Released)
            .await?;
        if let Some(held) = &held {
            relay.release(held).await;
        }
        giving(
            relay,
            None,
            &Released { released: held.is_some(), provider: relay.venue.provider() },
        )
    }

    async fn book(self, relay: &Relay<'_>, once: Option<Digest>) -> Result<Finish<String>> {
        let (wanted, phone) =
            (self.wanted(relay, None).await?, inputs::phone(&relay.venue, self.phone.0.as_ref())?);
        // A retry comes by the same token, and so finds the order that was sent before.
        let token = once.map_or_else(
            || Secret::mint("manage_", &*relay.maitre.0.entropy),
            |seed| Secret::grown_from(&seed.0, "manage_"),
        );
        let (rid, name) = (relay.venue.rid, token.digest());
        let sent = relay.maitre.blocking(move |core| {
            Ok(core.store.read(|tx| tx.reservation_opened_by(rid, wanted.at, name))?)
        });
        if let Some(earlier) = sent.await? {
            return shown(relay, earlier, Some(token));
        }
        let mut contact = Contact {
            first_name: self.first_name.0.clone(),
            last_name: self.last_name.0.clone(),
            email: self.email.0.clone(),
            phone,
        };
        let mut extras = Extras {
            special_request: self.special_request.0.clone(),
            allergies: self.allergies.clone(),
            dietary: self.dietary.clone(),
            needs: self.needs.clone(),
            upgrades: Vec::new(),
        };
        let (contact, extras) = relay
            .write(|ctx, _| {
                ctx.fill_from_profile(&mut contact, &mut extras).map(move |()| (contact, extras))
            })
            .await?;
        check_contact(&contact)?;
        relay.check(wanted, &contact).await?;
        let held = self.held(relay, wanted, None).await?;
        let new = NewBooking::new(contact, extras, relay.actor.caller.id().clone(), token.digest());
        shown(relay, relay.book(held, new).await?, Some(token))
    }

    async fn change(self, relay: &Relay<'_>) -> Result<Finish<String>> {
        let mut r = inputs::required(self.reservation(relay).await?, "confirmation_number")?;
        // What is left out stays as the restaurant has it, which may not be as our copy does.
        if self.hold_id.0.is_none() && (self.date_time.is_none() || self.party_size.is_none()) {
            r = relay.maitre.look_up(r.number).await?.unwrap_or(r);
            check_revision(&r, self.expected_revision)?;
        }
        let wanted = self.wanted(relay, Some(&r)).await?;
        if wanted == (Wanted { at: r.sitting.at, party: r.sitting.party }) {
            return shown(relay, r, None);
        }
        let held = self.held(relay, wanted, Some(&r)).await?;
        shown(relay, relay.change(&r, held, self.accepted_fee(relay, &r)).await?, None)
    }

    async fn cancel(self, relay: &Relay<'_>) -> Result<Finish<String>> {
        let r = inputs::required(self.reservation(relay).await?, "confirmation_number")?;
        shown(relay, relay.cancel(&r, self.accepted_fee(relay, &r)).await?, None)
    }

    fn accepted_fee(&self, relay: &Relay<'_>, r: &Reservation) -> Option<Money> {
        let currency = r.currency().unwrap_or(relay.venue.currency());
        self.accept_fee.map(|fee| match fee {
            AcceptedFee::Money(fee) => fee,
            AcceptedFee::Minor(MinorUnits(amount_minor)) => Money { amount_minor, currency },
        })
    }
}
