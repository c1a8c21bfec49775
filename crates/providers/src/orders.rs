//! Booking, changing and cancelling at a provider. An order is recorded before it is sent, and is
//! never sent twice.

use jiff::SignedDuration;
use maitre_booking::{
    Booker, Floor, NewBooking, Quotas, check_revision, not_allowed, record_correction, record_new,
};
use maitre_engine::{
    Contact, Money, Pending, RemoteBooking, Reservation, Revision, Sent, State, Venue,
};
use maitre_integrations::providers::{Answer, Booking, Held, Order, Trouble};
use maitre_runtime::{Code, Error, Result, WriteContext, random_id};
use maitre_store::{ReservationFilter, ReservationOrder, tables::reservations};

use crate::{
    errors::{provider_error, unconfirmed_order_error},
    relay::Relay,
    sitting::{TURN, Wanted, pending_since, remote_sitting},
    unconfirmed::{
        apply_provider_state, check_no_unconfirmed_booking, mark_answer_lost, undo_order,
    },
};

impl Relay {
    /// Runs this server's checks on a new booking, so that no hold is spent on one that would be
    /// refused.
    pub async fn check_booking(&self, wanted: Wanted, contact: &Contact) -> Result<()> {
        self.actor.caller.check_covers(self.venue.rid)?;
        if let Some(field) = self.provider()?.0.connector.missing_field(contact) {
            return Err(Error::invalid(field, "is required at this venue"));
        }
        let contact = contact.clone();
        self.write(move |ctx, venue| check_new_order(ctx, venue, wanted, &contact)).await
    }

    /// Releases the hold after a refusal, since nobody would use it. After a retryable error, a
    /// retry still may.
    async fn release_if_refused<T>(&self, held: &Held, outcome: Result<T>) -> Result<T> {
        if outcome.as_ref().is_err_and(|error| !error.retryable) {
            self.release_hold(held).await;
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
                check_new_order(ctx, venue, wanted, &new.contact)?;
                let source = ctx.actor.source();
                let mut r = new.into_reservation(venue, remote_sitting(wanted), source, ctx.now);
                (r.state, r.reminds, r.terms) = (State::Booked, false, terms.unwrap_or(r.terms));
                r.remote = Some(RemoteBooking {
                    pending: Some(pending_order(ctx, Sent::Booking)),
                    ..remote
                });
                record_new(ctx, venue, r, Floor::Leave)
            })
            .await?;
        let order = Order { contact: &copy.contact, extras: &copy.extras, reference: &reference };
        self.record_answer(copy.clone(), provider.connector.book(id, held, &order).await).await
    }

    async fn send_change(
        &self,
        r: &Reservation,
        held: &Held,
        accepted_fee: Option<Money>,
    ) -> Result<Reservation> {
        let (provider, id) = self.provider()?;
        let (r, theirs) =
            self.record_order(r, Sent::Change { at: held.offer.at, party: held.party }).await?;
        self.record_answer(r, provider.connector.change(id, &theirs, held, accepted_fee).await)
            .await
    }

    pub async fn cancel(
        &self,
        r: &Reservation,
        accepted_fee: Option<Money>,
    ) -> Result<Reservation> {
        let (provider, id) = self.provider()?;
        let (r, theirs) = self.record_order(r, Sent::Cancellation).await?;
        self.record_answer(r, provider.connector.cancel(id, &theirs, accepted_fee).await).await
    }

    /// Marks a reservation as having this order pending. Returns it, with the provider's id for it.
    async fn record_order(&self, read: &Reservation, order: Sent) -> Result<(Reservation, String)> {
        let (number, revision) = (read.number, Revision(read.revision));
        self.write(move |ctx, _| {
            let mut r = reservations::get(ctx.tx, number)?
                .ok_or_else(|| Error::not_found("reservation"))?;
            check_can_send_order(&r).and_then(|()| check_revision(&r, Some(revision)))?;
            let remote =
                r.remote.as_mut().ok_or_else(|| Error::internal("a booking is not remote"))?;
            remote.pending = Some(pending_order(ctx, order));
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
        let (number, own) = (sent.number, pending_since(sent));
        let checked = move |ctx: &mut WriteContext, _: &Venue| {
            let latest = reservations::get(ctx.tx, number)?.as_ref().and_then(pending_since);
            (latest.is_none() || latest == own).then(|| record(ctx)).transpose()
        };
        self.write(checked).await.ok().flatten()
    }

    async fn record_answer(
        &self,
        sent: Reservation,
        answer: Answer<Booking>,
    ) -> Result<Reservation> {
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
                self.unless_overtaken(&sent, move |ctx| mark_answer_lost(ctx, number)).await;
                Ok(sent)
            }
            Err(trouble) => {
                self.unless_overtaken(&sent, move |ctx| undo_order(ctx, number)).await;
                Err(provider_error(provider, trouble))
            }
        }
    }
}

fn pending_order(ctx: &WriteContext, order: Sent) -> Pending {
    Pending {
        order,
        is_awaited: true,
        since: ctx.now,
        next_look: ctx.now + SignedDuration::from_secs(1),
    }
}

pub(crate) fn check_can_send_order(r: &Reservation) -> Result<()> {
    match unconfirmed_order_error(r) {
        Some(error) => Err(error),
        None if r.state.is_expected() => Ok(()),
        None => Err(not_allowed(r.state, "changed")),
    }
}

fn check_new_order(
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
    Quotas::new(ctx.tx, ctx.caller, venue, ctx.now)
        .check_booking(new.day, &wanted.request(), &Booker::new(maker, contact))?
        .or_refuse("Connect the diner with start_connection, or use a key.")
}
