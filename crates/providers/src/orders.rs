//! Booking, changing and cancelling at a provider. An order is recorded before it is sent, and is
//! never sent twice.

use std::sync::Arc;

use jiff::SignedDuration;
use maitre_booking::{
    Floor, NewBooking, Quotas, check_revision, not_allowed, record_correction, record_new,
};
use maitre_engine::{
    Contact, Digest, Hold, HoldEnd, HoldId, LocalTime, Minutes, Money, PartySize, Pending,
    RemoteBooking, Reservation, Revision, Sent, Sitting, State, Venue,
};
use maitre_integrations::providers::{
    Answer, Booking, Held, Order, Provider, Refusal, Search, Trouble,
};
use maitre_runtime::{Actor, Code, Error, Maitre, Result, Secret, WriteContext, random_id};
use maitre_store::{
    ReservationFilter, ReservationOrder,
    tables::{holds, reservations},
};

use crate::{
    errors::{provider_error, unconfirmed_order_error, unsupported},
    searching::provider_offers,
    settings::{provider_deadline, provider_of},
    unconfirmed::{
        apply_provider_state, check_no_unconfirmed_booking, give_up_waiting, undo_order,
    },
};

/// The turn time that is assumed, since providers do not say how long a party stays.
pub(crate) const TURN: Minutes = Minutes::of::<120>();
/// A time before this is in the service of the day before.
const DAWN_MINUTES: i64 = 5 * 60;

/// Sends one actor's orders to the provider of one venue.
pub struct Relay {
    pub maitre: Maitre,
    pub actor: Actor,
    pub venue: Arc<Venue>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    pub at: LocalTime,
    pub party: PartySize,
}

pub(crate) fn remote_sitting(Wanted { at, party }: Wanted) -> Sitting {
    let day = at.date().plus(-i64::from(at.minutes_into(at.date()) < DAWN_MINUTES));
    let (wishes, tables, custom_minutes, pinned, by_staff) = Default::default();
    Sitting { day, at, party, minutes: TURN, custom_minutes, wishes, tables, pinned, by_staff }
}

impl Relay {
    pub fn provider(&self) -> Result<(&Provider, &str)> {
        provider_of(&self.maitre, &self.venue)
    }

    /// Runs a write under the venue's lock.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut WriteContext, &Venue) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let rid = self.venue.rid;
        let work =
            move |ctx: &mut WriteContext| ctx.locked_venue(rid).and_then(|venue| work(ctx, &venue));
        self.maitre.write(self.actor.clone(), work).await
    }

    /// Takes a hold at the provider, with no record of it here. A time that needs a card or a
    /// request is refused before anything is sent.
    pub async fn take(&self, wanted: Wanted, moving: Option<&Reservation>) -> Result<Held> {
        self.actor.caller.check_covers(self.venue.rid)?;
        moving.map_or(Ok(()), check_open)?;
        let ((provider, id), zone) = (self.provider()?, self.venue.zone());
        let moving = moving.and_then(|r| r.remote.as_ref()?.id.as_deref());
        let (day, party, near) = (remote_sitting(wanted).day, wanted.party, Some(wanted.at));
        let mut offers =
            provider_offers(&self.maitre, &self.venue, &Search { day, party, near, moving })
                .await?;
        let refusal = |refusal| provider_error(provider, Trouble::Refused(refusal));
        match offers.iter().position(|offer| offer.at == wanted.at).map(|n| offers.remove(n)) {
            Some(offer) if offer.needs_card => Err(refusal(Refusal::CardRequired)),
            Some(offer) if offer.is_request => {
                Err(unsupported("a time that is by request").at("date_time"))
            }
            Some(offer) => provider
                .connector
                .hold(id, offer, wanted.party, moving)
                .await
                .map_err(|trouble| provider_error(provider, trouble)),
            None => {
                offers.retain(|offer| !offer.needs_card && !offer.is_request);
                offers.sort_by_key(|offer| (zone.minute(offer.at) - zone.minute(wanted.at)).abs());
                let times = offers.iter().take(5).map(|offer| offer.at).collect();
                Err(refusal(Refusal::Gone).with(|details| details.alternatives = Some(times)))
            }
        }
    }

    /// Takes a hold at the provider and records it here, so that the caller can book with its id
    /// later.
    pub async fn hold(
        &self,
        wanted: Wanted,
        moving: Option<&Reservation>,
    ) -> Result<(Hold, Secret, Held)> {
        self.write(|ctx, venue| Quotas::new(ctx.tx, ctx.caller, venue, ctx.now).check_new_hold())
            .await?;
        let (held, replaces) = (self.take(wanted, moving).await?, moving.map(|r| r.number));
        self.write(move |ctx, venue| {
            let (secret, expires_at) =
                (ctx.secret("hold_"), ctx.now + SignedDuration::from_secs(held.seconds));
            let (sitting, made_by) = (remote_sitting(wanted), ctx.caller.id().clone());
            let mut hold = Hold {
                id: HoldId(0),
                rid: venue.rid,
                sitting,
                made_by,
                expires_at,
                replaces,
                kept: Vec::new(),
                end: None,
            };
            hold.id = holds::insert(ctx.tx, &hold, &secret.digest())?;
            holds::set_remote(ctx.tx, hold.id, &held)?;
            Ok((hold, secret, held))
        })
        .await
    }

    /// Ends our record of a hold, so that only one order can use it, and returns the provider's
    /// hold. None if it had already ended.
    pub async fn claim(&self, name: Digest, end: HoldEnd) -> Result<Option<Held>> {
        self.write(move |ctx, venue| {
            let hold = holds::get(ctx.tx, &name)?.filter(|hold| hold.rid == venue.rid);
            let hold = hold.ok_or_else(|| Error::not_found("hold").at("hold_id"))?;
            if !hold.is_live(ctx.now) {
                return Ok(None);
            }
            holds::end(ctx.tx, hold.id, end)?;
            Ok(holds::remote(ctx.tx, hold.id)?)
        })
        .await
    }

    /// Releases a hold at the provider. A failure is ignored, since the hold then expires there by
    /// itself.
    pub async fn release(&self, held: &Held) {
        if let Ok((provider, id)) = self.provider() {
            drop(
                tokio::time::timeout(
                    provider_deadline(&self.maitre),
                    provider.connector.release(id, held),
                )
                .await,
            );
        }
    }

    /// Runs this server's checks on a new booking, so that no hold is spent on one that would be
    /// refused.
    pub async fn check(&self, wanted: Wanted, contact: &Contact) -> Result<()> {
        self.actor.caller.check_covers(self.venue.rid)?;
        if let Some(field) = self.provider()?.0.connector.missing_field(contact) {
            return Err(Error::invalid(field, "is required at this venue"));
        }
        let contact = contact.clone();
        self.write(move |ctx, venue| check_new(ctx, venue, wanted, &contact)).await
    }

    /// Releases the hold after a refusal, since nobody would use it. After a retryable error, a
    /// retry still may.
    async fn release_if_refused<T>(&self, held: &Held, outcome: Result<T>) -> Result<T> {
        if outcome.as_ref().is_err_and(|error| !error.retryable) {
            self.release(held).await;
        }
        outcome
    }

    /// Books the held table. If the answer is lost, the reservation is returned with its order
    /// still pending.
    pub async fn book(&self, held: Held, new: NewBooking) -> Result<Reservation> {
        self.release_if_refused(&held, self.send_booking(&held, new).await).await
    }

    pub async fn change(
        &self,
        r: &Reservation,
        held: Held,
        accepted_fee: Option<Money>,
    ) -> Result<Reservation> {
        self.release_if_refused(&held, self.send_change(r, &held, accepted_fee).await).await
    }

    async fn send_booking(&self, held: &Held, new: NewBooking) -> Result<Reservation> {
        let (provider, id) = self.provider()?;
        let (wanted, terms) = (Wanted { at: held.offer.at, party: held.party }, held.offer.terms);
        let reference = random_id::<32>("mtr_", &*self.maitre.entropy);
        let remote = RemoteBooking {
            id: None,
            reference: reference.clone(),
            link: None,
            pending: None,
            warnings: Vec::new(),
        };
        let copy = self
            .write(move |ctx, venue| {
                check_new(ctx, venue, wanted, &new.contact)?;
                let source = ctx.actor.source();
                let mut r = new.into_reservation(venue, remote_sitting(wanted), source, ctx.now);
                (r.state, r.reminds, r.terms) = (State::Booked, false, terms.unwrap_or(r.terms));
                r.remote =
                    Some(RemoteBooking { pending: Some(pending(ctx, Sent::Booking)), ..remote });
                record_new(ctx, venue, r, Floor::Leave)
            })
            .await?;
        let order = Order { contact: &copy.contact, extras: &copy.extras, reference: &reference };
        self.conclude(copy.clone(), provider.connector.book(id, held, &order).await).await
    }

    async fn send_change(
        &self,
        r: &Reservation,
        held: &Held,
        accepted_fee: Option<Money>,
    ) -> Result<Reservation> {
        let (provider, id) = self.provider()?;
        let (r, theirs) =
            self.record(r, Sent::Change { at: held.offer.at, party: held.party }).await?;
        self.conclude(r, provider.connector.change(id, &theirs, held, accepted_fee).await).await
    }

    pub async fn cancel(
        &self,
        r: &Reservation,
        accepted_fee: Option<Money>,
    ) -> Result<Reservation> {
        let (provider, id) = self.provider()?;
        let (r, theirs) = self.record(r, Sent::Cancellation).await?;
        self.conclude(r, provider.connector.cancel(id, &theirs, accepted_fee).await).await
    }

    /// Marks a reservation as having this order pending. Returns it, with the provider's id for it.
    async fn record(&self, read: &Reservation, order: Sent) -> Result<(Reservation, String)> {
        let (number, revision) = (read.number, Revision(read.revision));
        self.write(move |ctx, _| {
            let mut r = reservations::get(ctx.tx, number)?
                .ok_or_else(|| Error::not_found("reservation"))?;
            check_open(&r).and_then(|()| check_revision(&r, Some(revision)))?;
            let remote =
                r.remote.as_mut().ok_or_else(|| Error::internal("a booking is not remote"))?;
            remote.pending = Some(pending(ctx, order));
            let id = remote.id.clone().unwrap_or_default();
            record_correction(ctx, &r, Floor::Leave)?;
            Ok((r, id))
        })
        .await
    }

    /// Records what became of an order, unless a look-up has resolved it and another order has been
    /// sent since. If the write fails, a look-up resolves the order later.
    async fn unless_overtaken<T: Send + 'static>(
        &self,
        sent: &Reservation,
        record: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        let (number, own) = (sent.number, order_of(sent));
        let checked = move |ctx: &mut WriteContext, _: &Venue| {
            let latest = reservations::get(ctx.tx, number)?.as_ref().and_then(order_of);
            (latest.is_none() || latest == own).then(|| record(ctx)).transpose()
        };
        self.write(checked).await.ok().flatten()
    }

    async fn conclude(&self, sent: Reservation, answer: Answer<Booking>) -> Result<Reservation> {
        let (provider, number) = (self.provider()?.0, sent.number);
        match answer {
            Ok(booking) => {
                let apply = move |ctx: &mut WriteContext| {
                    apply_provider_state(ctx, number, Some(booking), true)
                };
                Ok(self.unless_overtaken(&sent, apply).await.flatten().unwrap_or(sent))
            }
            Err(Trouble::Lost(cause)) => {
                tracing::warn!(
                    provider = &*provider.name,
                    number = number.0,
                    cause,
                    "an order has no clear answer"
                );
                self.unless_overtaken(&sent, move |ctx| give_up_waiting(ctx, number)).await;
                Ok(sent)
            }
            Err(trouble) => {
                self.unless_overtaken(&sent, move |ctx| undo_order(ctx, number)).await;
                Err(provider_error(provider, trouble))
            }
        }
    }
}

/// When the order that has no answer yet was sent.
pub(crate) fn order_of(r: &Reservation) -> Option<jiff::Timestamp> {
    Some(r.remote.as_ref()?.pending?.since)
}

fn pending(ctx: &WriteContext, order: Sent) -> Pending {
    Pending {
        order,
        is_awaited: true,
        since: ctx.now,
        next_look: ctx.now + SignedDuration::from_secs(1),
    }
}

fn check_open(r: &Reservation) -> Result<()> {
    match unconfirmed_order_error(r) {
        Some(error) => Err(error),
        None if r.state.is_expected() => Ok(()),
        None => Err(not_allowed(r.state, "changed")),
    }
}

fn check_new(
    ctx: &mut WriteContext,
    venue: &Venue,
    wanted: Wanted,
    contact: &Contact,
) -> Result<()> {
    let (new, maker) = (remote_sitting(wanted), ctx.caller.id());
    check_no_unconfirmed_booking(ctx.tx, ctx.caller, contact, new.minutes_in(venue.zone()))?;
    let states = [State::Booked, State::Confirmed];
    let filter = ReservationFilter {
        day: Some(new.day),
        made_by: Some(maker),
        states: Some(&states),
        ..Default::default()
    };
    let is_duplicate = |r: &Reservation| {
        let apart = venue.zone().minute(r.sitting.at) - venue.zone().minute(wanted.at);
        apart.abs() < TURN.into() && r.contact.is_same_guest(contact)
    };
    if let Some(duplicate) =
        reservations::list(ctx.tx, venue.rid, &filter, ReservationOrder::ByTime(None), 10_000)?
            .into_iter()
            .find(is_duplicate)
    {
        let number = Some(duplicate.number).filter(|_| !ctx.caller.is_anonymous());
        let error = Error::new(Code::DuplicateBooking, "You have already booked this guest in.");
        return Err(error.with(|details| details.confirmation_number = number));
    }
    Quotas::new(ctx.tx, ctx.caller, venue, ctx.now).check_new_booking(new.day, maker)
}
