//! Whether Maitre and the services that it depends on are up, and when they were not. Each node
//! checks once a minute.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::Instant;
use maitre_integrations::{Integrations, redact};
use maitre_runtime::{Actor, Core, Error, Maitre, Result, WriteContext, digest};
use maitre_store::{UptimePeriod, tables::uptime};
use schemars::JsonSchema;
use serde::Serialize;

/// The component that stands for the server with its database. It counts as down whenever no node
/// could record that it was up.
const BOOK: &str = "book";
const HISTORY: SignedDuration = SignedDuration::from_hours(30 * 24);
const OUTAGES_SHOWN: usize = 20;
/// Two checks that are further apart than this had an outage between them.
const GAP: SignedDuration = SignedDuration::from_secs(150);
/// A check that follows another node's this closely is not recorded.
const TOO_SOON: SignedDuration = SignedDuration::from_secs(30);

#[derive(Clone, Serialize, JsonSchema)]
pub struct Status {
    /// Whether every component is.
    pub is_up: bool,
    pub version: &'static str,
    /// The book comes first.
    pub components: Vec<Component>,
}

impl Status {
    /// Whether bookings can be made, whatever outside services are down.
    pub fn is_book_up(&self) -> bool {
        self.components.iter().any(|component| component.name == BOOK && component.is_up)
    }
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Component {
    pub name: String,
    /// For an outside service: whether this node's last call to it worked.
    pub is_up: bool,
    /// Why it is down, in its own words, without addresses, phone numbers or keys.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub problem: Option<String>,
    /// Over the last 30 days, or since it was first seen.
    pub uptime_percent: Option<f64>,
    /// The last 20 in that time, newest first.
    pub outages: Vec<Outage>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Outage {
    pub from: Instant,
    pub to: Instant,
}

/// Each component's name, with its problem if it is down.
fn current_components(core: &Core, book_problem: Option<String>) -> Vec<(String, Option<String>)> {
    let integrations =
        core.feature::<Integrations>().into_iter().flat_map(|integrations| integrations.problems());
    [(BOOK.into(), book_problem)].into_iter().chain(integrations).collect()
}

/// The database's own message, which a caller's error leaves out.
fn database_problem(error: &Error) -> String {
    let cause = error.cause.as_ref().unwrap_or(&error.message);
    redact(cause, &[] as &[&str])
}

fn component(
    name: String,
    problem: Option<String>,
    uptime_periods: &[UptimePeriod],
    now: Timestamp,
) -> Component {
    let own: Vec<_> = uptime_periods.iter().filter(|period| period.component == name).collect();
    let start = |period: &UptimePeriod| period.first_at.max(now - HISTORY);
    let outage = |(n, period): (usize, &&UptimePeriod)| match own.get(n + 1) {
        Some(next) if name == BOOK => Some((period.last_at, next.first_at)),
        _ if period.is_up => None,
        next => {
            Some((start(period), next.map_or(now, |next| next.first_at).min(period.last_at + GAP)))
        }
    };
    let outages: Vec<_> = own.iter().enumerate().filter_map(outage).collect();
    let down: f64 = outages.iter().map(|(from, to)| (*to - *from).as_secs_f64()).sum();
    let seen = own.first().map(|first| (now - start(first)).as_secs_f64().max(1.0));
    let shown = outages.into_iter().rev().take(OUTAGES_SHOWN);
    Component {
        uptime_percent: seen.map(|seen| ((1.0 - down / seen) * 10_000.0).floor() / 100.0),
        outages: shown.map(|(from, to)| Outage { from: Instant(from), to: Instant(to) }).collect(),
        name,
        is_up: problem.is_none(),
        problem,
    }
}

/// The status of every component. This answers even if the database does not.
pub async fn server_status(maitre: &Maitre) -> Status {
    let now = maitre.now();
    let uptime_periods = maitre.read(move |tx| uptime::periods(tx, now - HISTORY)).await;
    let failure = match &uptime_periods {
        Ok(_) => maitre.check_writes().await.err(),
        Err(error) => Some(error.clone()),
    };
    let current = current_components(maitre, failure.as_ref().map(database_problem));
    let uptime_periods = uptime_periods.unwrap_or_default();
    Status {
        is_up: current.iter().all(|(_, problem)| problem.is_none()),
        version: env!("CARGO_PKG_VERSION"),
        components: current
            .into_iter()
            .map(|(name, problem)| component(name, problem, &uptime_periods, now))
            .collect(),
    }
}

/// Makes a write that a full disk would refuse. An error is in the database's words.
pub async fn try_database(maitre: &Maitre) -> Result<(), String> {
    let write = maitre.write(Actor::system(), |ctx| Ok(uptime::test_free_space(ctx.tx)?));
    write.await.map_err(|error| database_problem(&error))
}

pub async fn record_status(maitre: &Maitre) -> Result<()> {
    maitre.check_writes().await?;
    let record = |ctx: &mut WriteContext| {
        ctx.tx.lock(&digest(&[b"status"]))?;
        let recent = uptime::periods(ctx.tx, ctx.now - GAP)?;
        for (name, problem) in current_components(ctx.core, None) {
            let is_up = problem.is_none();
            match recent.iter().rfind(|period| period.component == name) {
                Some(last) if ctx.now - last.last_at < TOO_SOON => {}
                Some(last) if last.is_up == is_up => {
                    uptime::extend_period(ctx.tx, last.id, ctx.now)?
                }
                _ => uptime::begin_period(ctx.tx, &name, is_up, ctx.now)?,
            }
        }
        Ok(())
    };
    maitre.write(Actor::system(), record).await
}
