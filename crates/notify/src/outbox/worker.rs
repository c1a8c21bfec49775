//! Empties the outbox. Each channel has a worker, which sends several deliveries at once, outside
//! any transaction, so that a slow recipient holds up nobody else.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use maitre_integrations::{Failure, Integrations};
use maitre_runtime::{Actor, Core, Maitre, Result};
use maitre_store::{Channel, Delivery, DueFilter, Lane};
use tokio::{sync::watch, task, task::JoinSet, time::sleep};

use crate::outbox::{
    leasing::{SendResult, Step, is_local},
    outgoing::Outgoing,
    turns::{Choice, Turns, Wanted},
};

pub const CHANNELS: [Channel; 4] = [Channel::Code, Channel::Mail, Channel::Text, Channel::Webhook];
/// Some mail servers allow an account only three connections.
const MAILS_AT_ONCE: usize = 3;
/// A mail or a text that has taken this long no longer counts towards those sent at once.
const SLOW: Duration = Duration::from_secs(1);
const WEBHOOKS_AT_ONCE: usize = 64;
/// Letters are written inside a transaction, which bookings wait for. With many more at once, a
/// backlog would slow bookings so much that they never counted as a rush.
const KEPT_AT_ONCE: usize = 8;
const RENEW_LEASES_EVERY: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_millis(200);
const RUSH_PAUSE: Duration = Duration::from_millis(500);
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
        while let found_work = worker.step().await == Some(true)
            && (found_work || !worker.tasks.is_empty())
        {
            worker.collect_outcomes(found_work).await;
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
    in_flight: HashMap<task::Id, Sending>,
    turns: Turns,
    /// The outcomes of finished sends. They are kept until they are stored, so that nothing is sent
    /// twice while the database is down.
    outcomes: Vec<(Delivery, SendResult)>,
    renewed_at: Instant,
    outage: Option<Outage>,
}

struct Sending {
    delivery: Delivery,
    lane: Option<Lane>,
    since: Instant,
}

/// The service is down. Each new delivery is still tried once, and after each pause, one waiting
/// delivery is retried to test the service.
struct Outage {
    pause: Duration,
    tried_at: Instant,
}

impl Outage {
    fn lengthen(&mut self) {
        (self.pause, self.tried_at) = ((self.pause * 2).min(LONGEST_OUTAGE_PAUSE), Instant::now());
    }
}

impl Worker {
    fn new(maitre: Maitre, channel: Channel, stop: watch::Receiver<()>) -> Worker {
        let (tasks, in_flight, outcomes, outage) = Default::default();
        let (turns, renewed_at) = (Turns::new(channel), Instant::now());
        Worker { maitre, channel, stop, tasks, in_flight, turns, outcomes, renewed_at, outage }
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
            self.collect_outcomes(found_work == Some(true)).await;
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

    /// Chooses deliveries in a read, and then in one write stores the outcomes and leases those.
    async fn try_step(&mut self) -> Result<bool> {
        let (wanted, turns) = (self.wanted(), self.turns.clone());
        let choose =
            move |core: &Core| core.store.read(|tx| wanted.choose(tx, &turns, core.clock.now()));
        let Choice { turns, others, lines_up } = self.maitre.blocking(choose).await?;
        let must_renew = !self.tasks.is_empty() && self.renewed_at.elapsed() > RENEW_LEASES_EVERY;
        let renewed = self.in_flight.values().filter(|_| must_renew);
        let step = Step {
            filter: wanted.filter,
            outcomes: self.outcomes.clone(),
            renewed: renewed.map(|sending| sending.delivery.id).collect(),
            chosen: turns.iter().map(|turn| turn.id).chain(others.iter().copied()).collect(),
            lines_up: lines_up && !self.is_stopping(),
        };
        if step.is_empty() {
            return Ok(false);
        }
        let leased = self.maitre.write(Actor::system(), |ctx| step.run(ctx)).await?;
        self.outcomes.clear();
        if must_renew {
            self.renewed_at = Instant::now();
        }
        // The delivery that was to test the service was out of date, so the outage is cleared and
        // others are tried.
        if wanted.tests_service && !others.is_empty() && leased.is_empty() {
            self.outage = None;
        }
        self.turns.take(&turns, |id| leased.iter().any(|(delivery, _)| delivery.id == id));
        for (delivery, outgoing) in leased {
            let task =
                self.tasks.spawn(send_outgoing(self.maitre.clone(), outgoing, self.stop.clone()));
            let lane =
                turns.iter().find(|turn| turn.id == delivery.id).map(|turn| turn.lane.clone());
            self.in_flight.insert(task.id(), Sending { delivery, lane, since: Instant::now() });
        }
        Ok(true)
    }

    fn wanted(&mut self) -> Wanted {
        let (channel, is_local) = (self.channel, is_local(&self.maitre, self.channel));
        let recent = self.in_flight.values().filter(|sending| sending.since.elapsed() < SLOW);
        let count = match channel {
            _ if self.is_stopping() => 0,
            _ if is_local => KEPT_AT_ONCE,
            Channel::Webhook => WEBHOOKS_AT_ONCE,
            _ => MAILS_AT_ONCE.saturating_sub(recent.count()),
        };
        let is_time = |outage: &&mut Outage| count > 0 && outage.tried_at.elapsed() >= outage.pause;
        let tests_service = self.outage.as_mut().filter(is_time).map(Outage::lengthen).is_some();
        let keeps_order = !is_local && matches!(channel, Channel::Mail | Channel::Text);
        let skips_waiting = self.outage.is_some() && !tests_service;
        let filter = DueFilter { channel, keeps_order, skips_waiting };
        Wanted { filter, count, is_local, tests_service }
    }

    /// Takes the outcomes of the tasks that have ended. If the last step found no work, this waits
    /// a moment for the first.
    async fn collect_outcomes(&mut self, found_work: bool) {
        let first = match found_work {
            true => Ok(self.tasks.try_join_next_with_id()),
            false => tokio::time::timeout(POLL, self.tasks.join_next_with_id()).await,
        };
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
            if let Some(Sending { delivery, lane, .. }) = self.in_flight.remove(&id) {
                lane.inspect(|lane| self.turns.finish(lane, outcome.is_ok()));
                self.outcomes.push((delivery, outcome));
            }
            next = self.tasks.try_join_next_with_id();
        }
    }
}
