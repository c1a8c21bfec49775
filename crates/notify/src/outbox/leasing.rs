//! The transaction of an outbox worker: it stores what became of deliveries, and leases more.

use jiff::{SignedDuration, Timestamp};
use maitre_integrations::{Failure, Integrations};
use maitre_runtime::{Core, Error, Result, WriteContext, digest, limits::DELIVERY_ATTEMPTS};
use maitre_store::{
    Channel, Delivery, DeliveryState, DueFilter,
    tables::{outbox, webhooks},
};

use crate::{
    mail::delivery_failures::alert_venue,
    outbox::outgoing::{Outgoing, Preparation, prepare_delivery},
};

/// The service's answer, for the delivery log.
pub(crate) type SendResult = Result<String, Failure>;

/// How long a delivery is reserved for one worker, which renews the lease while it sends. After a
/// crash, the delivery waits until the lease has run out.
const LEASE: SignedDuration = SignedDuration::from_mins(1);
const LOOK_FOR_SERVICE_EVERY: SignedDuration = SignedDuration::from_secs(10);
const LONGEST_WAIT_FOR_SERVICE: SignedDuration = SignedDuration::from_hours(72);
/// A venue is told of mail that still fails at this attempt, half an hour after the first.
const ALERT_AT_ATTEMPT: i64 = 7;
/// Few enough that no booking is kept waiting.
const LINED_UP_AT_ONCE: usize = 500;

fn wait_after(attempts: i64) -> SignedDuration {
    SignedDuration::from_secs(5 * 3i64.pow(attempts.clamp(1, 10) as u32 - 1))
        .min(SignedDuration::from_hours(10))
}

/// Whether a channel has no service, so that its deliveries are only kept or dropped.
pub(crate) fn is_local(core: &Core, channel: Channel) -> bool {
    core.feature::<Integrations>().is_none_or(|integrations| match channel {
        Channel::Code | Channel::Mail => integrations.smtp.is_none(),
        Channel::Text => integrations.texts.is_none(),
        Channel::Webhook => false,
    })
}

/// What a worker does in one transaction.
pub(crate) struct Step {
    pub filter: DueFilter,
    pub outcomes: Vec<(Delivery, SendResult)>,
    /// The deliveries that are still being sent, and whose leases are to be renewed.
    pub renewed: Vec<i64>,
    /// The deliveries to lease, unless another node has.
    pub chosen: Vec<i64>,
    /// Whether to put deliveries that have fallen due in their lanes.
    pub lines_up: bool,
}

impl Step {
    pub(crate) fn is_empty(&self) -> bool {
        self.outcomes.is_empty()
            && self.renewed.is_empty()
            && self.chosen.is_empty()
            && !self.lines_up
    }

    /// Gives the deliveries that were leased.
    pub(crate) fn run(self, ctx: &mut WriteContext) -> Result<Vec<(Delivery, Outgoing)>> {
        let Step { filter, outcomes, renewed, chosen, lines_up } = self;
        ctx.tx.lock(&digest(&[b"outbox", &[filter.channel as u8]]))?;
        if lines_up {
            outbox::line_up(ctx.tx, filter.channel, LINED_UP_AT_ONCE, ctx.now)?;
        }
        for (delivery, outcome) in outcomes {
            record_outcome(ctx, delivery, outcome)?;
        }
        for id in renewed {
            outbox::renew_lease(ctx.tx, id, ctx.now + LEASE)?;
        }
        let due = outbox::still_due(ctx.tx, &filter, &chosen, ctx.now)?;
        lease_deliveries(ctx, due)
    }
}

fn record_outcome(
    ctx: &mut WriteContext,
    mut delivery: Delivery,
    outcome: SendResult,
) -> Result<()> {
    // An erasure may have deleted the delivery meanwhile.
    if !outbox::exists(ctx.tx, &delivery)? {
        return Ok(());
    }
    if matches!(outcome, Err(Failure::Never(_))) && delivery.channel == Channel::Webhook {
        webhooks::set_active(ctx.tx, &delivery.recipient, false)?;
    }
    delivery.leased_until = Timestamp::UNIX_EPOCH;
    let mut needs_alert = false;
    let (state, due_at, result) = match outcome {
        Ok(result) => (DeliveryState::Sent, ctx.now, result),
        // However long an outage lasts, it uses up no more than the first attempt.
        Err(Failure::Down(cause)) => {
            delivery.attempts = (delivery.attempts - 1).max(1);
            delivery.leased_until = ctx.now;
            outbox::explain_wait(ctx.tx, &delivery, &cause, ctx.now)?;
            (DeliveryState::Pending, delivery.due_at, cause)
        }
        Err(Failure::Later(cause)) if delivery.attempts < DELIVERY_ATTEMPTS => {
            needs_alert = delivery.attempts == ALERT_AT_ATTEMPT;
            (DeliveryState::Pending, ctx.now + wait_after(delivery.attempts), cause)
        }
        Err(Failure::Later(cause) | Failure::Never(cause)) => {
            let channel = delivery.channel;
            tracing::warn!(?channel, id = delivery.id, cause, "a delivery failed for good");
            needs_alert = true;
            (DeliveryState::Failed, ctx.now, cause)
        }
    };
    (delivery.state, delivery.due_at, delivery.result) = (state, due_at, Some(result));
    outbox::update(ctx.tx, &delivery)?;
    if needs_alert { alert_venue(ctx, &delivery) } else { Ok(()) }
}

/// Whether a delivery was waiting for a service that this server was started without. It waits for
/// the service to be set again, since what is kept in the local mailbox is never sent.
fn has_lost_its_service(ctx: &WriteContext, delivery: &Delivery) -> bool {
    // One that is queued behind a failed delivery has not been tried, but has that one's result.
    (delivery.attempts > 0 || delivery.result.is_some())
        && is_local(ctx.core, delivery.channel)
        && ctx.now < delivery.created_at + LONGEST_WAIT_FOR_SERVICE
}

fn lease_deliveries(
    ctx: &mut WriteContext,
    due: Vec<Delivery>,
) -> Result<Vec<(Delivery, Outgoing)>> {
    let mut leased = Vec::new();
    for mut delivery in due {
        let preparation = match has_lost_its_service(ctx, &delivery) {
            true => Preparation::NotBefore(ctx.now + LOOK_FOR_SERVICE_EVERY),
            false => prepare_delivery(ctx, &delivery)?,
        };
        match preparation {
            Preparation::Ready(Outgoing::Letter(letter, _))
                if is_local(ctx.core, delivery.channel) =>
            {
                delivery.payload = serde_json::to_string(&letter).map_err(Error::internal)?;
                (delivery.state, delivery.due_at) = (DeliveryState::Kept, ctx.now);
            }
            Preparation::Ready(outgoing) => {
                delivery.attempts += 1;
                delivery.leased_until = ctx.now + LEASE;
                leased.push((delivery.clone(), outgoing));
            }
            Preparation::NotBefore(due_at) => delivery.due_at = due_at,
            Preparation::Drop(why) => {
                (delivery.state, delivery.due_at) = (DeliveryState::Dropped, ctx.now);
                delivery.result = Some(why.into());
            }
        }
        outbox::update(ctx.tx, &delivery)?;
    }
    Ok(leased)
}
