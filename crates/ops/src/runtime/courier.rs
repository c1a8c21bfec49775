//! Empties the outbox: lease in one transaction, send outside any, record in another.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use maitre_outside::{Failure, Outside};
use maitre_store::{Channel, Delivery, DeliveryState};
use tokio::{sync::watch, task::JoinSet, time::timeout};

use super::{
    Desk, Maitre,
    parcel::{Packing, Parcel},
};
use crate::{Caller, Error, Result, limits::DELIVERY_ATTEMPTS, secret::digest};

pub(super) const CHANNELS: [Channel; 4] =
    [Channel::Code, Channel::Mail, Channel::Text, Channel::Webhook];

/// Outlasts a whole batch of deliveries that each take as long as they may.
const LEASE: SignedDuration = SignedDuration::from_mins(3);
const BATCH: i64 = 8;

/// Mail for the local mailbox goes nowhere, so it is done in larger batches.
const LOCAL_BATCH: i64 = 64;

/// So many receivers can be slow before another's events wait.
const WEBHOOK_WORKERS: u32 = 4;
const POLL: Duration = Duration::from_millis(200);
const RUSH_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);

fn wait_after(attempts: i64) -> SignedDuration {
    SignedDuration::from_secs(5 * 3i64.pow(attempts.clamp(1, 10) as u32 - 1))
        .min(SignedDuration::from_hours(10))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    Idle,
    Worked,
    /// The mail server cannot be reached.
    Down,
}

impl Maitre {
    /// Sends all that is due, and returns when it has been tried.
    pub async fn deliver(&self) {
        self.deliver_by(&CHANNELS).await
    }

    pub async fn deliver_by(&self, channels: &[Channel]) {
        for &channel in channels {
            while self.round(channel).await == Round::Worked {}
        }
    }

    /// Delivers until `stop`'s sender is dropped, and finishes what it has begun.
    pub(super) async fn keep_delivering(&self, stop: watch::Receiver<()>) {
        let extra = (1..WEBHOOK_WORKERS).map(|_| (Channel::Webhook, POLL * 5));
        let workers = CHANNELS.map(|channel| (channel, POLL)).into_iter().chain(extra);
        let workers = workers.filter(|_| self.0.outside.is_some());
        let run = |(channel, poll)| self.clone().work(channel, poll, stop.clone());
        workers.map(run).collect::<JoinSet<()>>().join_all().await;
    }

    async fn work(self, channel: Channel, poll: Duration, mut stop: watch::Receiver<()>) {
        let (mut round, mut pause) = (Round::Idle, poll);
        while timeout(pause, stop.changed()).await.is_err() {
            let smtp = self.0.outside.as_ref().and_then(|outside| outside.smtp.as_ref());
            // Every attempt makes a new link, so none is made while the server is known to be down.
            let is_still_down = match smtp.filter(|_| round == Round::Down) {
                Some(smtp) => !smtp.is_up().await,
                None => false,
            };
            if !is_still_down {
                round = self.round(channel).await;
            }
            pause = match round {
                // In a rush, bookings go first and the outbox catches up afterwards.
                Round::Worked if channel != Channel::Code && self.0.queue.is_rushed() => RUSH_PAUSE,
                Round::Worked => Duration::ZERO,
                Round::Idle => poll,
                Round::Down => (pause * 2).clamp(poll, LONGEST_PAUSE),
            };
        }
    }

    async fn round(&self, channel: Channel) -> Round {
        match self.try_round(channel).await {
            Ok(round) => round,
            Err(error) => {
                self.finish(error, &Caller::operator(), "delivery").await;
                tokio::time::sleep(Duration::from_secs(1)).await;
                Round::Idle
            }
        }
    }

    async fn try_round(&self, channel: Channel) -> Result<Round> {
        let look = self.blocking(move |core| {
            Ok(core.store.read(|tx| tx.due(channel, core.clock.now(), 1))?)
        });
        if self.0.outside.is_none() || look.await?.is_empty() {
            return Ok(Round::Idle);
        }
        let leased = self.write(Caller::operator(), move |desk| lease(desk, channel)).await.0?;
        if channel == Channel::Webhook {
            let send = |(delivery, parcel)| {
                let maitre = self.clone();
                async move { maitre.record(delivery, maitre.send(parcel).await).await }
            };
            let sending: JoinSet<_> = leased.into_iter().map(send).collect();
            return sending
                .join_all()
                .await
                .into_iter()
                .collect::<Result<()>>()
                .map(|()| Round::Worked);
        }
        // One at a time, so that a cancellation never overtakes its confirmation.
        let mut down = None;
        for (delivery, parcel) in leased {
            let outcome = match down.clone() {
                Some(failure) => Err(failure),
                None => self.send(parcel).await,
            };
            down = outcome.clone().err().filter(|failure| matches!(failure, Failure::Down(_)));
            self.record(delivery, outcome).await?;
        }
        let Some(Failure::Down(cause)) = down else { return Ok(Round::Worked) };
        tracing::warn!("mail waits in the outbox: {cause}");
        Ok(Round::Down)
    }

    async fn send(&self, parcel: Parcel) -> Result<String, Failure> {
        match (parcel, &self.0.outside) {
            (Parcel::Letter(letter, id), Some(Outside { smtp: Some(smtp), .. })) => {
                smtp.send(letter, &id).await
            }
            (Parcel::Text { to, body }, Some(Outside { texts: Some(texts), .. })) => {
                texts.send(&to, &body).await
            }
            (Parcel::Webhook(webhook), Some(outside)) => {
                outside.web.post(webhook, Timestamp::now().as_second()).await
            }
            _ => Err(Failure::Never("there is no way to send it".into())),
        }
    }

    async fn record(&self, mut delivery: Delivery, outcome: Result<String, Failure>) -> Result<()> {
        let record = move |desk: &mut Desk| {
            let is_gone = matches!(outcome, Err(Failure::Never(_)));
            let (state, due_at, result) = match outcome {
                Ok(result) => (DeliveryState::Sent, desk.now, result),
                Err(Failure::Down(cause)) => (DeliveryState::Pending, delivery.due_at, cause),
                Err(Failure::Later(cause)) if delivery.attempts < DELIVERY_ATTEMPTS => {
                    (DeliveryState::Pending, desk.now + wait_after(delivery.attempts), cause)
                }
                Err(Failure::Later(cause) | Failure::Never(cause)) => {
                    (DeliveryState::Failed, desk.now, cause)
                }
            };
            if is_gone && delivery.channel == Channel::Webhook {
                desk.tx.set_webhook_active(&delivery.recipient, false)?;
            }
            (delivery.state, delivery.due_at, delivery.result) = (state, due_at, Some(result));
            delivery.leased_until = Timestamp::UNIX_EPOCH;
            Ok(desk.tx.update_delivery(&delivery)?)
        };
        self.write(Caller::operator(), record).await.0
    }
}

fn lease(desk: &mut Desk, channel: Channel) -> Result<Vec<(Delivery, Parcel)>> {
    desk.tx.lock(&digest(&[b"outbox", &[channel as u8]]))?;
    let has_smtp = desk.core.outside.as_ref().is_some_and(|outside| outside.smtp.is_some());
    let batch = if channel == Channel::Mail && !has_smtp { LOCAL_BATCH } else { BATCH };
    let mut leased = Vec::new();
    for mut delivery in desk.tx.due(channel, desk.now, batch)? {
        match desk.pack(&delivery)? {
            Packing::Ready(Parcel::Letter(letter, _)) if !has_smtp => {
                delivery.payload = serde_json::to_string(&letter).map_err(Error::internal)?;
                (delivery.state, delivery.due_at) = (DeliveryState::Kept, desk.now);
            }
            Packing::Ready(parcel) => {
                (delivery.attempts, delivery.leased_until) =
                    (delivery.attempts + 1, desk.now + LEASE);
                leased.push((delivery.clone(), parcel));
            }
            Packing::NotBefore(due_at) => delivery.due_at = due_at,
            Packing::Pointless(why) => {
                (delivery.state, delivery.due_at) = (DeliveryState::Dropped, desk.now);
                delivery.result = Some(why.into());
            }
        }
        desk.tx.update_delivery(&delivery)?;
    }
    Ok(leased)
}
