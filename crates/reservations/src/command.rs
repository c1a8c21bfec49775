//! How an operation that may need a table is run: in this server's book or at a provider, and what
//! follows when the book refuses it.

use std::sync::Arc;

use maitre_booking::{
    NewBooking, Obstacle, ReservationView, await_confirmation, book, card_required,
};
use maitre_engine::{Channel, ConfirmationNumber, Digest, Money, Request, Reservation, Venue};
use maitre_payments::{PendingBooking, hold_of_earlier_checkout, link_to_request, open_checkout};
use maitre_providers::{Relay, configured_providers, unsupported};
use maitre_runtime::{
    Actor, Audited, Caller, Code, Core, Error, Execution, Finish, Maitre, Operation, Outcome,
    Output, PaymentView, Prepared, Reader, Reply, Result, Secret, VenueRef, WriteContext,
    WritePlan,
};
use maitre_store::tables::holds;

use crate::at_provider::RemoteCall;

/// A command that may meet an [`Obstacle`].
pub(crate) trait BookingCommand: Operation + Clone + Sync {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<Self::Output, Obstacle>>;

    /// None if the command's venue is only known once it runs.
    fn plan(&self, _: &Core, _: &Caller) -> Option<WritePlan> {
        None
    }
}

/// A booking command that a provider can carry out too, for a venue whose book is the provider's.
pub(crate) trait Relayed: BookingCommand {
    /// The part of the input that identifies the venue, or None if the input has none.
    fn target(&self) -> Option<Target>;

    /// A field that was sent, and that no provider takes.
    fn unsupported_field(&self) -> Option<&'static str>;

    fn run_at_provider(
        self,
        call: &mut RemoteCall,
    ) -> impl Future<Output = Result<Self::Output>> + Send;
}

pub(crate) enum Target {
    Venue(VenueRef),
    Hold(Secret),
    /// A reservation, with its manage token.
    Reservation(ConfirmationNumber, Option<Secret>),
}

/// The first of these fields that was sent.
pub(crate) fn first_sent<const N: usize>(
    fields: [(&'static str, bool); N],
) -> Option<&'static str> {
    fields.into_iter().find_map(|(name, is_sent)| is_sent.then_some(name))
}

pub(crate) fn prepare_in_own_book(command: impl BookingCommand) -> Prepared {
    Prepared::write(|execution| run_in_own_book(execution, command))
}

async fn run_in_own_book(
    execution: Execution,
    command: impl BookingCommand,
) -> Audited<Reply<Output>> {
    let (maitre, actor, price) =
        (execution.maitre.clone(), execution.call.actor.clone(), execution.price_from_credit());
    let (plan, retry_seed) = (command.plan(&maitre, &actor.caller), execution.retry_seed());
    let Audited { result, target } =
        execution.try_commit(plan, move |ctx| Ok(command.clone().run(ctx)?.map(Output::of))).await;
    let result = match result {
        Ok(Outcome::Done(reply)) => Ok(reply),
        Ok(Outcome::Refused(obstacle)) => {
            Err(Box::pin(answer_obstacle(&maitre, &actor, obstacle, price, retry_seed)).await)
        }
        Err(error) => Err(error),
    };
    Audited { result, target }
}

/// Books a table in this server's book. The table that is held for the caller's earlier, unpaid try
/// at the same booking is used, and so does not stand in its way.
pub fn book_in_own_book(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    request: Request,
    mut new: NewBooking,
) -> Result<Outcome<Reservation, Obstacle>> {
    if new.enquiry.is_none() && request.channel != Channel::WalkIn && !request.overrides {
        venue.add_only_menus(&mut new.extras.upgrades, request.ask.party);
    }
    new.names_hold = request.hold.is_some();
    let earlier = hold_of_earlier_checkout(ctx, venue, &request, &new)?;
    book(
        ctx,
        ctx.actor,
        venue,
        &Request { hold: request.hold.or(earlier.as_ref()), ..request },
        new,
    )
}

/// Adds the link for a new booking whose guest has been asked to pay.
pub(crate) fn with_payment_url(
    ctx: &mut WriteContext,
    mut view: ReservationView,
) -> Result<ReservationView> {
    if view.pending_payment().is_some() {
        view.payment_url = link_to_request(ctx, view.confirmation_number)?.payment_url;
    }
    Ok(view)
}

/// The error that tells a caller what to try next: other times, or a link at which to pay or to
/// confirm.
/// `price` is what the call will cost the caller's credit once the payment has finished it.
pub async fn answer_obstacle(
    maitre: &Maitre,
    actor: &Actor,
    obstacle: Obstacle,
    price: Option<Money>,
    retry_seed: Option<Digest>,
) -> Error {
    let no_table = match obstacle {
        Obstacle::NoTable(no_table) => no_table,
        Obstacle::NeedsConfirmation(enquiry) => {
            let keep = move |ctx: &mut WriteContext| await_confirmation(ctx, *enquiry, retry_seed);
            let kept = maitre.perform(actor, "await_confirmation", keep).await;
            return kept.unwrap_or_else(|error| error);
        }
        Obstacle::NeedsPayment(_) if !maitre.abilities.takes_cards => return obstacle.into(),
        Obstacle::NeedsPayment(unpaid) => {
            let error = card_required(unpaid.ask.party);
            let pending = PendingBooking::new(*unpaid, actor, price);
            let open = move |ctx: &mut WriteContext| open_checkout(ctx, pending.clone());
            match maitre.try_write_with_searches(actor.clone(), None, open).await.result {
                Ok(Outcome::Done(payment)) => return with_payment(error, payment),
                // The table was taken between the refusal and this hold.
                Ok(Outcome::Refused(Obstacle::NoTable(no_table))) => no_table,
                Ok(Outcome::Refused(other)) => return other.into(),
                Err(error) => return error,
            }
        }
    };
    no_table.with_alternatives(maitre, &actor.caller).await
}

fn with_payment(error: Error, payment: PaymentView) -> Error {
    let hint = "Give the diner payment_url. Paying makes the booking: do not book again, and see \
                get_payment. A connected diner may use pay_with_saved_card.";
    error.hint(hint).with(|details| {
        details.payment_url.clone_from(&payment.payment_url);
        details.payment = Some(payment);
    })
}

pub(crate) fn prepare_relayed(command: impl Relayed) -> Prepared {
    Prepared::write(async move |execution| {
        let has_providers = !configured_providers(&execution.maitre).is_empty();
        let Some(target) = has_providers.then(|| command.target()).flatten() else {
            return run_in_own_book(execution, command).await;
        };
        match Box::pin(remote_venue(&execution, target)).await {
            Ok(Some(venue)) => Box::pin(run_at_provider(execution, venue, command)).await,
            Ok(None) => run_in_own_book(execution, command).await,
            Err(error) => error.into(),
        }
    })
}

/// The target's venue, if its book is a provider's. None for a venue of this server's, and for a
/// target that is not found: running the command here then gives the right error.
async fn remote_venue(execution: &Execution, target: Target) -> Result<Option<Arc<Venue>>> {
    let find = move |reader: &mut Reader| {
        let rid = match &target {
            Target::Venue(name) => return reader.venue(name),
            Target::Hold(id) => {
                reader
                    .read(|tx| holds::get(tx, &id.digest()))?
                    .ok_or_else(|| Error::not_found("hold"))?
                    .rid
            }
            Target::Reservation(number, token) => reader.managed(*number, token.as_ref())?.rid,
        };
        reader.venue_by_rid(rid)
    };
    match execution.maitre.query(&execution.call.actor.caller, find).await {
        Ok(venue) => Ok(Some(venue).filter(|venue| venue.file.remote.is_some())),
        Err(error) if error.code == Code::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

async fn run_at_provider(
    execution: Execution,
    venue: Arc<Venue>,
    command: impl Relayed,
) -> Audited<Reply<Output>> {
    let relay =
        Relay { maitre: execution.maitre.clone(), actor: execution.call.actor.clone(), venue };
    let mut call = RemoteCall::new(relay, execution.retry_seed());
    let work = async move {
        if let Some(field) = command.unsupported_field() {
            return Err(unsupported(field));
        }
        let output = command.run_at_provider(&mut call).await;
        let (output, target) = call.finish(output).await?;
        Ok(Box::new(move |ctx: &mut WriteContext| {
            ctx.audit = target;
            Ok(Output::of(output))
        }) as Finish<Output>)
    };
    execution.run_external(Box::pin(work)).await
}
