//! The transaction of an outbox worker: it stores what became of deliveries, and leases more.

use jiff::{SignedDuration, Timestamp};
use maitre_integrations::Failure;
use maitre_store::{Channel, Delivery, DeliveryState, DueFilter};

use super::{
    Core, WriteContext,
    outgoing::{Outgoing, Packing},
};
use crate::{Error, Result, limits::DELIVERY_ATTEMPTS, secret::digest};

/// The service's answer, for the delivery log.
pub(super) type Outcome = Result<String, Failure>;

/// A worker renews it while it sends. After a crash, the delivery waits until it has run out.
const LEASE: SignedDuration = SignedDuration::from_mins(1);

/// A venue is told of mail that still fails at this attempt, half an hour after the first.
const ALERT_AT_ATTEMPT: i64 = 7;

fn wait_after(attempts: i64) -> SignedDuration {
    SignedDuration::from_secs(5 * 3i64.pow(attempts.clamp(1, 10) as u32 - 1))
        .min(SignedDuration::from_hours(10))
}

impl Core {
    pub(super) fn has_smtp(&self) -> bool {
        self.integrations.as_ref().is_some_and(|integrations| integrations.smtp.is_some())
    }
}

impl WriteContext<'_, '_> {
    /// `renewed` are the ids of deliveries that are still being sent.
    pub(super) fn exchange_deliveries(
        &mut self,
        outcomes: Vec<(Delivery, Outcome)>,
        renewed: &[i64],
        wanted: &DueFilter,
    ) -> Result<Vec<(Delivery, Outgoing)>> {
        self.tx.lock(&digest(&[b"outbox", &[wanted.channel as u8]]))?;
        for (delivery, outcome) in outcomes {
            self.record_outcome(delivery, outcome)?;
        }
        for &id in renewed {
            self.tx.renew_lease(id, self.now + LEASE)?;
        }
        self.lease_deliveries(wanted)
    }

    fn record_outcome(&mut self, mut delivery: Delivery, outcome: Outcome) -> Result<()> {
        // An erasure may have deleted it meanwhile.
        if !self.tx.has_delivery(&delivery)? {
            return Ok(());
        }
        if matches!(outcome, Err(Failure::Never(_))) && delivery.channel == Channel::Webhook {
            self.tx.set_webhook_active(&delivery.recipient, false)?;
        }
        delivery.leased_until = Timestamp::UNIX_EPOCH;
        let mut needs_alert = false;
        let (state, due_at, result) = match outcome {
            Ok(result) => (DeliveryState::Sent, self.now, result),
            // However long an outage lasts, it uses up no more than the first attempt.
            Err(Failure::Down(cause)) => {
                delivery.attempts = (delivery.attempts - 1).max(1);
                delivery.leased_until = self.now;
                self.tx.explain_wait(&delivery, &cause, self.now)?;
                (DeliveryState::Pending, delivery.due_at, cause)
            }
            Err(Failure::Later(cause)) if delivery.attempts < DELIVERY_ATTEMPTS => {
                needs_alert = delivery.attempts == ALERT_AT_ATTEMPT;
                (DeliveryState::Pending, self.now + wait_after(delivery.attempts), cause)
            }
            Err(Failure::Later(cause) | Failure::Never(cause)) => {
                let channel = delivery.channel;
                tracing::warn!(?channel, id = delivery.id, cause, "a delivery failed for good");
                needs_alert = true;
                (DeliveryState::Failed, self.now, cause)
            }
        };
        (delivery.state, delivery.due_at, delivery.result) = (state, due_at, Some(result));
        self.tx.update_delivery(&delivery)?;
        if needs_alert { self.alert_venue(&delivery) } else { Ok(()) }
    }

    fn lease_deliveries(&mut self, wanted: &DueFilter) -> Result<Vec<(Delivery, Outgoing)>> {
        let mut leased = Vec::new();
        for mut delivery in self.tx.due(wanted, self.now)? {
            match self.pack(&delivery)? {
                Packing::Ready(Outgoing::Letter(letter, _)) if !self.core.has_smtp() => {
                    delivery.payload = serde_json::to_string(&letter).map_err(Error::internal)?;
                    (delivery.state, delivery.due_at) = (DeliveryState::Kept, self.now);
                }
                Packing::Ready(outgoing) => {
                    delivery.attempts += 1;
                    delivery.leased_until = self.now + LEASE;
                    leased.push((delivery.clone(), outgoing));
                }
                Packing::NotBefore(due_at) => delivery.due_at = due_at,
                Packing::Pointless(why) => {
                    (delivery.state, delivery.due_at) = (DeliveryState::Dropped, self.now);
                    delivery.result = Some(why.into());
                }
            }
            self.tx.update_delivery(&delivery)?;
        }
        Ok(leased)
    }
}
