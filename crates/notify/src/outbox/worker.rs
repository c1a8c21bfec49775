//! Empties the outbox. Each channel has a worker, which sends several deliveries at once, outside
//! any transaction, so that a slow recipient holds up nobody else.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use maitre_integrations::{Failure, Integrations};
use maitre_runtime::{Actor, Maitre, Result, WriteContext};
use maitre_store::{Channel, Delivery, DueFilter, Waiting, tables::outbox};
use tokio::{sync::watch, task, task::JoinSet, time::sleep};

use crate::outbox::{
    leasing::{SendResult, has_smtp, record_and_lease},
    outgoing::Outgoing,
};

pub const CHANNELS: [Channel; 4] = [Channel::Code, Channel::Mail, Channel::Text, Channel::Webhook];
/// A delivery that has taken this long no longer counts towards those sent at once.
const SLOW: Duration = Duration::from_secs(1);
/// The most deliveries that a worker sends at once, slow ones included.
const MOST_IN_FLIGHT: usize = 128;
const RENEW_LEASES_EVERY: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_millis(200);
const RUSH_PAUSE: Duration = Duration::from_millis(100);
const ERROR_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_OUTAGE_PAUSE: Duration = Duration::from_secs(20);
/// How long a server that is stopping waits for the mail that it has begun to send.
const STOP_GRACE: Duration = Duration::from_secs(20);

/// Sends all that is due, and returns when it has been tried.
pub async fn deliver_due(maitre: &Maitre) {
    deliver_due_by(maitre, &CHANNELS).await
}

pub async fn deliver_due_by(maitre: &Maitre, channels: &[Channel]) {
    let (_running, stop) = watch::channel(());
    for &channel in channels.iter().filter(|_| maitre.feature::<Integrations>().is_some()) {
        let mut worker = Worker::new(maitre.clone(), channel, stop.clone());
        while worker.step().await == Some(true) || !worker.tasks.is_empty() {
            worker.collect_outcomes(POLL).await;
        }
    }
}

/// Delivers until `stop`'s sender is dropped, and finishes what it has begun.
pub async fn keep_delivering(maitre: &Maitre, stop: watch::Receiver<()>) {
    let channels = CHANNELS.into_iter().filter(|_| maitre.feature::<Integrations>().is_some());
    let run = |channel| Worker::new(maitre.clone(), channel, stop.clone()).run();
    channels.map(run).collect::<JoinSet<()>>().join_all().await;
}

async fn send_outgoing(
    maitre: Maitre,
    outgoing: Outgoing,
    mut stop: watch::Receiver<()>,
) -> SendResult {
    match (outgoing, maitre.feature::<Integrations>()) {
        (Outgoing::Letter(letter, id), Some(Integrations { smtp: Some(smtp), .. })) => {
            let give_up = async {
                drop(stop.changed().await);
                sleep(STOP_GRACE).await
            };
            smtp.send(letter, &id, give_up).await
        }
        (Outgoing::Text { to, body }, Some(Integrations { texts: Some(texts), .. })) => {
            texts.send(&to, &body).await
        }
        (Outgoing::Webhook(webhook), Some(integrations)) => {
            integrations.web.post(webhook, Timestamp::now().as_second()).await
        }
        _ => Err(Failure::Never("there is no way to send it".into())),
    }
}

struct Worker {
    maitre: Maitre,
    channel: Channel,
    stop: watch::Receiver<()>,
    tasks: JoinSet<SendResult>,
    /// What each task is sending, and since when.
    in_flight: HashMap<task::Id, (Delivery, Instant)>,
    /// The outcomes of finished sends. They are kept until they are stored, so that nothing is sent
    /// twice while the database is down.
    outcomes: Vec<(Delivery, SendResult)>,
    renewed_at: Instant,
    outage: Option<Outage>,
}

/// The service is down. Each new delivery is still tried once, and after each pause, one waiting
/// delivery is retried to test the service.
struct Outage {
    pause: Duration,
    tried_at: Instant,
}

impl Worker {
    fn new(maitre: Maitre, channel: Channel, stop: watch::Receiver<()>) -> Worker {
        let (tasks, in_flight, outcomes, outage) = Default::default();
        let renewed_at = Instant::now();
        Worker { maitre, channel, stop, tasks, in_flight, outcomes, renewed_at, outage }
    }

    async fn run(mut self) {
        loop {
            let found_work = self.step().await;
            if self.is_stopping() && self.tasks.is_empty() {
                return;
            }
            // In a rush, bookings go first and the outbox catches up afterwards.
            let is_rushed = self.channel != Channel::Code && self.maitre.is_rushed();
            match found_work {
                None => sleep(ERROR_PAUSE).await,
                Some(true) if is_rushed => sleep(RUSH_PAUSE).await,
                Some(false) if self.tasks.is_empty() => {
                    drop(tokio::time::timeout(POLL, self.stop.changed()).await)
                }
                Some(_) => {}
            }
            self.collect_outcomes(POLL).await;
        }
    }

    fn is_stopping(&self) -> bool {
        self.stop.has_changed().is_err()
    }

    /// Runs one step, and returns whether there was anything to do. None if the database failed.
    async fn step(&mut self) -> Option<bool> {
        match self.try_step().await {
            Ok(found_work) => Some(found_work),
            Err(error) => {
                error.reported("delivery");
                None
            }
        }
    }

    /// In one transaction: stores the outcomes, renews the leases, and leases more.
    async fn try_step(&mut self) -> Result<bool> {
        let mut filter = self.next_batch();
        if self.outcomes.is_empty() && filter.limit > 0 {
            let due = self.maitre.blocking(move |core| {
                Ok(core.store.read(|tx| outbox::due(tx, &filter, core.clock.now()))?)
            });
            filter.limit = due.await?.len();
        }
        let must_renew = !self.tasks.is_empty() && self.renewed_at.elapsed() > RENEW_LEASES_EVERY;
        if self.outcomes.is_empty() && filter.limit == 0 && !must_renew {
            return Ok(false);
        }
        let outcomes = self.outcomes.clone();
        let renewed = self.in_flight.values().filter(|_| must_renew);
        let renewed: Vec<i64> = renewed.map(|(delivery, _)| delivery.id).collect();
        let write =
            move |ctx: &mut WriteContext| record_and_lease(ctx, outcomes, &renewed, &filter);
        let leased = self.maitre.write(Actor::system(), write).await?;
        self.outcomes.clear();
        if must_renew {
            self.renewed_at = Instant::now();
        }
        // The delivery that was to test the service was out of date, so the outage is cleared and
        // others are tried.
        if matches!(filter.waiting, Waiting::InTurn) && filter.limit > 0 && leased.is_empty() {
            self.outage = None;
        }
        for (delivery, outgoing) in leased {
            let task =
                self.tasks.spawn(send_outgoing(self.maitre.clone(), outgoing, self.stop.clone()));
            self.in_flight.insert(task.id(), (delivery, Instant::now()));
        }
        Ok(true)
    }

    fn next_batch(&mut self) -> DueFilter {
        let is_local = self.channel == Channel::Mail && !has_smtp(&self.maitre);
        let (at_once, keeps_order): (usize, _) = match self.channel {
            _ if self.is_stopping() => (0, false),
            // Mail for the local mailbox is only stored.
            _ if is_local => (64, false),
            Channel::Webhook => (32, false),
            Channel::Code => (3, false),
            Channel::Mail | Channel::Text => (3, true),
        };
        let recent = self.in_flight.values().filter(|(_, since)| since.elapsed() < SLOW).count();
        let room = at_once.saturating_sub(recent).min(MOST_IN_FLIGHT - self.in_flight.len());
        let (waiting, limit) = match &mut self.outage {
            None => (Waiting::Included, room),
            Some(outage) if room > 0 && outage.tried_at.elapsed() >= outage.pause => {
                let pause = (outage.pause * 2).min(LONGEST_OUTAGE_PAUSE);
                *outage = Outage { pause, tried_at: Instant::now() };
                (Waiting::InTurn, 1)
            }
            Some(_) => (Waiting::Skipped, room),
        };
        DueFilter { channel: self.channel, keeps_order, waiting, limit }
    }

    /// Takes the outcomes of the tasks that have ended, and waits up to `wait` for the first.
    async fn collect_outcomes(&mut self, wait: Duration) {
        let first = tokio::time::timeout(wait, self.tasks.join_next_with_id()).await;
        let mut next = first.ok().flatten();
        while let Some(ended) = next {
            let (id, outcome) = ended.unwrap_or_else(|error| {
                (error.id(), Err(Failure::Later("sending it failed".into())))
            });
            match &outcome {
                Err(Failure::Down(cause)) if self.outage.is_none() => {
                    tracing::warn!(channel = ?self.channel, cause, "deliveries wait in the outbox");
                    self.outage = Some(Outage { pause: POLL * 2, tried_at: Instant::now() });
                }
                Ok(_) => self.outage = None,
                Err(_) => {}
            }
            self.outcomes.extend(self.in_flight.remove(&id).map(|(sent, _)| (sent, outcome)));
            next = self.tasks.try_join_next_with_id();
        }
    }
}
