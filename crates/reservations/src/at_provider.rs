//! Carries out an operation at a venue whose book is a provider's.

use maitre_booking::{
    AcceptedFee, HoldView, NewBooking, ReservationView, check_contact, check_revision,
    fill_from_profile, inputs, time_and_size_of_hold,
};
use maitre_engine::{
    ConfirmationNumber, Contact, Digest, Extras, GivenTime, HoldEnd, Money, PartySize, Reservation,
    Revision, Venue,
};
use maitre_integrations::providers::Held;
use maitre_providers::{Relay, Wanted, look_up_order, unconfirmed_order_error};
use maitre_runtime::{AuditTarget, Code, Error, Reader, Result, Secret, WriteContext};
use maitre_store::tables::{holds, reservations};

/// The operations that work at a venue whose book is a provider's.
pub const RELAYED_OPERATIONS: [&str; 11] = [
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

pub(crate) struct RemoteCall {
    relay: Relay,
    /// A secret that is the same for every retry of the call.
    retry_seed: Option<Digest>,
    /// The hash of the caller's hold, once this call has claimed it.
    claimed_hold: Option<Digest>,
    /// The reservation that the call is about, for the audit log.
    number: Option<ConfirmationNumber>,
}

/// The time and size that an input asks for, by itself or through a hold.
#[derive(Default)]
pub(crate) struct WantedInput {
    pub hold_id: Option<Secret>,
    pub date_time: Option<GivenTime>,
    pub party_size: Option<PartySize>,
}

impl RemoteCall {
    pub(crate) fn new(relay: Relay, retry_seed: Option<Digest>) -> RemoteCall {
        RemoteCall { relay, retry_seed, claimed_hold: None, number: None }
    }

    pub(crate) fn venue(&self) -> &Venue {
        &self.relay.venue
    }

    /// Ends the call, and adds the audit target to its output.
    pub(crate) async fn finish<T>(self, result: Result<T>) -> Result<(T, AuditTarget)> {
        // After a retryable error the provider has not used the hold, so it is reopened for the
        // caller's next try.
        if let Some(hash) = self.claimed_hold
            && result.as_ref().is_err_and(|error| error.retryable)
        {
            drop(self.relay.write(move |ctx, _| Ok(holds::reopen(ctx.tx, &hash)?)).await);
        }
        let subject = self.number.map(|number| number.to_string());
        Ok((result?, AuditTarget { rid: Some(self.relay.venue.rid), subject }))
    }

    /// This server's copy of a booking at the venue, if the caller may manage it.
    pub(crate) async fn reservation(
        &self,
        number: ConfirmationNumber,
        token: Option<Secret>,
    ) -> Result<Reservation> {
        let find = move |reader: &mut Reader| reader.managed(number, token.as_ref());
        let r = self.relay.maitre.query(&self.relay.actor.caller, find).await?;
        if r.rid != self.relay.venue.rid {
            return Err(Error::invalid("confirmation_number", "is a booking at another venue"));
        }
        Ok(r)
    }

    pub(crate) async fn hold(
        &self,
        input: WantedInput,
        moving: Option<Reservation>,
    ) -> Result<HoldView> {
        let wanted = self.wanted(&input, moving.as_ref()).await?;
        let (hold, secret, held) = self.relay.hold(wanted, moving.as_ref()).await?;
        let mut view = HoldView::new(hold, secret, &self.relay.venue);
        (view.terms_url, view.policy) =
            (self.relay.provider()?.0.connector.terms_url().map(String::from), held.offer.policy);
        Ok(view)
    }

    /// Releases a hold. False if it had already ended.
    pub(crate) async fn release(&self, hold_id: &Secret) -> Result<bool> {
        let Some(held) = self.relay.claim_hold(hold_id.digest(), HoldEnd::Released).await? else {
            return Ok(false);
        };
        self.relay.release_hold(&held).await;
        Ok(true)
    }

    pub(crate) async fn book(
        &mut self,
        input: WantedInput,
        mut contact: Contact,
        mut extras: Extras,
    ) -> Result<ReservationView> {
        let (wanted, maitre) = (self.wanted(&input, None).await?, &self.relay.maitre);
        // A retry derives the same token, and so finds the order that was sent before.
        let token = match self.retry_seed {
            Some(Digest(seed)) => Secret::from_seed(&seed, "manage_"),
            None => Secret::mint("manage_", &*maitre.entropy),
        };
        let (rid, hash) = (self.relay.venue.rid, token.digest());
        if let Some(earlier) =
            maitre.read(move |tx| reservations::opened_by(tx, rid, wanted.at, hash)).await?
        {
            return self.view(earlier, Some(token));
        }
        let fill = |ctx: &mut WriteContext, _: &Venue| {
            fill_from_profile(ctx, &mut contact, &mut extras).map(move |()| (contact, extras))
        };
        let (contact, extras) = self.relay.write(fill).await?;
        check_contact(&contact)?;
        self.relay.check_booking(wanted, &contact).await?;
        let held = self.held(&input, wanted, None).await?;
        let new = NewBooking::new(contact, extras, self.relay.actor.caller.id().clone(), hash);
        let booked = self.relay.book(held, new).await?;
        self.view(booked, Some(token))
    }

    pub(crate) async fn change(
        &mut self,
        mut r: Reservation,
        input: WantedInput,
        expected: Option<Revision>,
        accept_fee: Option<AcceptedFee>,
    ) -> Result<ReservationView> {
        check_revision(&r, expected)?;
        // A time or a size that is left out stays as the restaurant has it. Our copy may be out of
        // date, so it is refreshed first.
        if input.hold_id.is_none() && (input.date_time.is_none() || input.party_size.is_none()) {
            r = look_up_order(&self.relay.maitre, r.number).await?.unwrap_or(r);
            check_revision(&r, expected)?;
        }
        let wanted = self.wanted(&input, Some(&r)).await?;
        if wanted != (Wanted { at: r.sitting.at, party: r.sitting.party }) {
            let held = self.held(&input, wanted, Some(&r)).await?;
            r = self.relay.change(&r, held, self.as_money(accept_fee, &r)).await?;
        }
        self.view(r, None)
    }

    pub(crate) async fn cancel(
        &mut self,
        r: Reservation,
        accept_fee: Option<AcceptedFee>,
    ) -> Result<ReservationView> {
        let cancelled = self.relay.cancel(&r, self.as_money(accept_fee, &r)).await?;
        self.view(cancelled, None)
    }

    async fn wanted(&self, input: &WantedInput, before: Option<&Reservation>) -> Result<Wanted> {
        let at = input
            .date_time
            .map(|given| inputs::local_time(&self.relay.venue, given))
            .transpose()?;
        let Some(hash) = input.hold_id.as_ref().map(Secret::digest) else {
            return Ok(Wanted {
                at: inputs::required(at.or(before.map(|r| r.sitting.at)), "date_time")?,
                party: inputs::required(
                    input.party_size.or(before.map(|r| r.sitting.party)),
                    "party_size",
                )?,
            });
        };
        let hold = self.relay.maitre.read(move |tx| holds::get(tx, &hash)).await?;
        let hold = hold.ok_or_else(|| Error::not_found("hold").at("hold_id"))?;
        if hold.replaces.is_some() && hold.replaces != before.map(|r| r.number) {
            return Err(Error::invalid("hold_id", "is for a move of another reservation"));
        }
        time_and_size_of_hold(&hold, at, input.party_size).map(|(at, party)| Wanted { at, party })
    }

    /// The caller's own hold, or else one that is taken for this order.
    async fn held(
        &mut self,
        input: &WantedInput,
        wanted: Wanted,
        moving: Option<&Reservation>,
    ) -> Result<Held> {
        let Some(hash) = input.hold_id.as_ref().map(Secret::digest) else {
            return self.relay.take_hold(wanted, moving).await;
        };
        self.claimed_hold = Some(hash);
        let held = self.relay.claim_hold(hash, HoldEnd::Booked).await?;
        held.ok_or_else(|| Error::new(Code::HoldExpired, "The hold has expired, or was used."))
    }

    fn as_money(&self, fee: Option<AcceptedFee>, r: &Reservation) -> Option<Money> {
        Some(fee?.in_currency(r.currency().unwrap_or(self.relay.venue.currency())))
    }

    /// The reservation's view. If its order has had no clear answer, this is an error that carries
    /// the manage token.
    fn view(&mut self, r: Reservation, manage_token: Option<Secret>) -> Result<ReservationView> {
        if let Some(error) = unconfirmed_order_error(&r) {
            return Err(error.with(|details| details.manage_token = manage_token));
        }
        self.number = Some(r.number);
        let Relay { maitre, actor, venue } = &self.relay;
        let view = ReservationView::new(r, venue, &actor.caller, maitre.now());
        Ok(manage_token.into_iter().fold(view, |view, token| view.with_new_token(maitre, token)))
    }
}
