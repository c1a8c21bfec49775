//! The background jobs of every feature, and how often each runs.

use std::time::Duration;

use maitre_booking::{offer_to_waitlists, reseat_behind_overstays, store_demand};
use maitre_concierge::look_up_lost_orders;
use maitre_engine::minute_of;
use maitre_notify::{keep_delivering, queue_due_digests};
use maitre_payments::{
    card_processor, keep_watching_disputes, release_unpaid_bookings, send_due_charges,
};
use maitre_providers::{configured_providers, keep_directories, look_up_due_orders};
use maitre_runtime::{Actor, Maitre, Result, WriteContext};
use maitre_store::tables::purge;
use maitre_transfer::finish_imports;
use tokio::{sync::watch, time::timeout};

use crate::{privacy::retention::purge_old, status::record_status};

const ROUNDS_IN_AN_HOUR: u64 = 1800;
const CHECKPOINT_EVERY: Duration = Duration::from_millis(100);

/// Runs the background jobs while `work` runs, and leaves nothing out of the audit log when it ends.
pub async fn with_background_jobs<T>(maitre: &Maitre, work: impl Future<Output = T>) -> T {
    let (working, mut ended) = watch::channel(());
    let delivering = keep_delivering(maitre, ended.clone());
    let checkpointing = keep_checkpointing(maitre, ended.clone());
    let each_minute = async {
        let mut last_minute = None;
        loop {
            let minute = Some(minute_of(maitre.now()));
            if std::mem::replace(&mut last_minute, minute) != minute {
                // A failure shows as a gap in the uptime record.
                drop(record_status(maitre).await);
                run_due_jobs(maitre).await;
            }
            let has_ended = timeout(Duration::from_secs(1), ended.changed()).await.is_ok();
            flush_audit(maitre).await;
            if has_ended {
                break;
            }
        }
    };
    let maitre = maitre.clone();
    let housekeeping = tokio::spawn(async move {
        tokio::join!(
            keep_running_long_jobs(&maitre),
            keep_directories(&maitre),
            keep_looking_up_orders(&maitre),
            keep_sending_charges(&maitre),
            keep_watching_disputes(&maitre)
        )
    });
    let output =
        tokio::join!(async { (work.await, working).0 }, each_minute, delivering, checkpointing).0;
    housekeeping.abort();
    output
}

async fn keep_checkpointing(maitre: &Maitre, mut stop: watch::Receiver<()>) {
    while timeout(CHECKPOINT_EVERY, stop.changed()).await.is_err() {
        maitre.checkpoint().await;
    }
}

async fn keep_sending_charges(maitre: &Maitre) {
    while card_processor(maitre).is_ok() {
        if let Err(error) = send_due_charges(maitre).await {
            error.reported("charges");
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// Looks up the orders to providers whose answers were lost.
async fn keep_looking_up_orders(maitre: &Maitre) {
    while !configured_providers(maitre).is_empty() {
        if let Err(error) = look_up_due_orders(maitre).await {
            error.reported("look-ups");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

/// Runs the jobs that may take long, apart from the rest so that they hold up nothing. A shutdown
/// does not wait for them.
async fn keep_running_long_jobs(maitre: &Maitre) {
    for round in 0_u64.. {
        let mut outcome = finish_imports(maitre).await.map(drop);
        if round % ROUNDS_IN_AN_HOUR == 0 {
            outcome = outcome.and(
                purge_old(maitre, maitre.feature().copied().unwrap_or_default()).await.map(drop),
            );
        }
        if let Err(error) = outcome {
            error.reported("background");
        }
        tokio::time::sleep(Duration::from_secs(3600 / ROUNDS_IN_AN_HOUR)).await;
    }
}

/// Runs the jobs that are due each minute: re-seats parties behind overstays, releases unpaid
/// bookings, makes waitlist offers, looks up the concierge's lost orders, queues the morning's
/// digests, and purges what has expired.
pub async fn run_due_jobs(maitre: &Maitre) {
    for outcome in [
        reseat_behind_overstays(maitre).await,
        release_unpaid_bookings(maitre).await,
        offer_to_waitlists(maitre).await,
        look_up_lost_orders(maitre).await,
        queue_due_digests(maitre).await,
        purge_expired(maitre).await,
    ] {
        if let Err(error) = outcome {
            error.reported("background");
        }
    }
}

async fn purge_expired(maitre: &Maitre) -> Result<()> {
    let purge = |ctx: &mut WriteContext| Ok(purge::expired(ctx.tx, ctx.now)?);
    while maitre.write(Actor::system(), purge).await? {}
    Ok(())
}

/// Stores what is only in memory so far: the audit entries of reads and refusals, and the counts of
/// parties that were turned away.
pub async fn flush_audit(maitre: &Maitre) {
    for outcome in [store_demand(maitre).await, maitre.flush_journal().await] {
        if let Err(error) = outcome {
            error.reported("background");
        }
    }
}
