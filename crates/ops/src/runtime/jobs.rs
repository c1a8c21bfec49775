//! Housekeeping. The book is right without it: searches and bookings read the clock themselves.

use std::time::Duration;

use maitre_engine::{Day, EnquiryState, Rid, Zone, minute_of};
use tokio::{sync::watch, time::timeout};

use super::{Maitre, Reader, WriteContext};
use crate::{
    Caller, Result,
    operations::{best_time, open_enquiries, pass_of},
};

/// Small enough that the audit log never keeps a booking waiting.
const ENTRIES_AT_ONCE: usize = 500;
const ROUNDS_IN_AN_HOUR: u64 = 1800;
const TIDY_EVERY: Duration = Duration::from_millis(100);

impl Maitre {
    /// Tends the book while `work` runs, and leaves nothing out of the audit log when it ends.
    pub async fn with_background_jobs<T>(&self, work: impl Future<Output = T>) -> T {
        let (working, mut ended) = watch::channel(());
        let delivering = self.keep_delivering(ended.clone());
        let tidying = self.keep_tidying(ended.clone());
        let with_background_jobs = async {
            let mut tended = None;
            loop {
                let minute = Some(minute_of(self.now()));
                if std::mem::replace(&mut tended, minute) != minute {
                    // A failure shows as a gap.
                    drop(self.record_status().await);
                    self.run_due_jobs().await;
                }
                let has_ended = timeout(Duration::from_secs(1), ended.changed()).await.is_ok();
                self.flush_audit().await;
                if has_ended {
                    break;
                }
            }
        };
        let maitre = self.clone();
        let housekeeping = tokio::spawn(async move {
            tokio::join!(
                maitre.keep_house(),
                maitre.keep_directories(),
                maitre.keep_looking_up_orders(),
                maitre.keep_collecting(),
                maitre.keep_watching_disputes()
            )
        });
        let output = tokio::join!(
            async { (work.await, working).0 },
            with_background_jobs,
            delivering,
            tidying
        )
        .0;
        housekeeping.abort();
        output
    }

    async fn keep_tidying(&self, mut stop: watch::Receiver<()>) {
        while timeout(TIDY_EVERY, stop.changed()).await.is_err() {
            self.tidy().await;
        }
    }

    /// If it fails, so will the writes, and they are logged.
    pub async fn tidy(&self) {
        drop(self.blocking(|core| Ok(core.store.tidy()?)).await);
    }

    async fn keep_collecting(&self) {
        while self.0.processor().is_ok() {
            if let Err(error) = self.collect().await {
                self.finish(error, &Caller::operator(), "collecting").await;
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    /// Looks for the answers that were lost.
    async fn keep_looking_up_orders(&self) {
        while !self.0.providers().is_empty() {
            if let Err(error) = self.look_up_due_orders().await {
                self.finish(error, &Caller::operator(), "settling").await;
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    /// What may take long, and so must not hold up the rest. A stop need not wait for it.
    async fn keep_house(&self) {
        for round in 0_u64.. {
            let mut outcome = self.finish_imports().await.map(drop);
            if round % ROUNDS_IN_AN_HOUR == 0 {
                outcome = outcome.and(self.purge_old(self.0.retention).await.map(drop));
            }
            if let Err(error) = outcome {
                self.finish(error, &Caller::operator(), "tending").await;
            }
            tokio::time::sleep(Duration::from_secs(3600 / ROUNDS_IN_AN_HOUR)).await;
        }
    }

    /// Does all that has fallen due: re-seats parties behind overstays, works the waitlists,
    /// looks up orders whose answers were lost, and purges.
    pub async fn run_due_jobs(&self) {
        for outcome in [
            self.reseat_behind_overstays().await,
            self.offer_to_waitlists().await,
            self.look_up_lost_orders().await,
            self.purge().await,
        ] {
            if let Err(error) = outcome {
                self.finish(error, &Caller::operator(), "tending").await;
            }
        }
    }

    /// Writes the reads and refusals so far to the audit log, and adds up who was turned away.
    pub async fn flush_audit(&self) {
        let demand = self.0.demand.take();
        if !demand.is_empty() {
            let add = move |ctx: &mut WriteContext| {
                Ok(demand.into_iter().try_for_each(|((rid, day), covers)| {
                    ctx.tx.add_turned_away(rid, day, covers)
                })?)
            };
            drop(self.write(Caller::operator(), add).await);
        }
        let entries = self.0.journal.take();
        for (n, chunk) in entries.chunks(ENTRIES_AT_ONCE).enumerate() {
            let chunk = chunk.to_vec();
            let insert = move |ctx: &mut WriteContext| {
                Ok(chunk.iter().try_for_each(|e| ctx.tx.insert_audit(e))?)
            };
            if let Err(error) = self.write(Caller::operator(), insert).await.0 {
                self.0.journal.put_back(&entries[n * ENTRIES_AT_ONCE..]);
                self.finish(error, &Caller::operator(), "tending").await;
                return;
            }
        }
    }

    async fn reseat_behind_overstays(&self) -> Result<()> {
        for (rid, day) in self.query(&Caller::operator(), days_to_reseat).await.0? {
            self.write(Caller::operator(), move |ctx| ctx.settle(rid, day)).await.0?;
        }
        Ok(())
    }

    /// Room also comes free with no write, when a hold or an offer expires.
    async fn offer_to_waitlists(&self) -> Result<()> {
        for (rid, day) in self.query(&Caller::operator(), waitlists_to_work).await.0? {
            self.write(Caller::operator(), move |ctx| ctx.offer_to_waitlist(rid, day)).await.0?;
        }
        Ok(())
    }

    async fn purge(&self) -> Result<()> {
        let purge = |ctx: &mut WriteContext| Ok(ctx.tx.purge(ctx.now)?);
        while self.write(Caller::operator(), purge).await.0? {}
        Ok(())
    }
}

fn days_to_reseat(reader: &mut Reader) -> Result<Vec<(Rid, Day)>> {
    // Wide enough for a shift past midnight in any zone.
    let today = Zone::UTC.local(minute_of(reader.now)).date();
    let seated = reader.read(|tx| tx.days_with_seated_parties(today.plus(-2)..=today.plus(1)))?;
    let mut unsettled = Vec::new();
    for (rid, day) in seated.into_iter().flat_map(|(rid, day)| [(rid, day), (rid, day.plus(1))]) {
        if !reader.service(rid, day)?.settled().is_empty() {
            unsettled.push((rid, day));
        }
    }
    Ok(unsettled)
}

fn waitlists_to_work(reader: &mut Reader) -> Result<Vec<(Rid, Day)>> {
    let mut due = Vec::new();
    for (rid, day) in reader.read(|tx| tx.days_with_open_enquiries())? {
        let (venue, service, now) =
            (reader.venue_numbered(rid)?, reader.service(rid, day)?, reader.now);
        for enquiry in reader.read(|tx| open_enquiries(tx, rid, day))? {
            let pass = reader.read(|tx| pass_of(tx, &venue, &enquiry.made_by))?;
            let has_lapsed = enquiry.state_at(venue.zone(), now) == EnquiryState::Expired;
            if has_lapsed || best_time(&venue, &service, &enquiry, pass, now).is_some() {
                due.push((rid, day));
                break;
            }
        }
    }
    Ok(due)
}
