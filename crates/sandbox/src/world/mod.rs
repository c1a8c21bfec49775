//! A world: one book with all its doors, which can be reset, forked and moved on in time.

mod environment;
mod fault_effects;
mod faults;
mod interceptor;
mod log;

use std::{collections::BTreeMap, sync::Arc};

use axum::{extract::Request, http::Method, response::Response};
pub(crate) use environment::{Environment, SavedState};
pub(crate) use fault_effects::{is_expected, minutes_after};
pub(crate) use faults::{Fault, FaultName};
pub(crate) use interceptor::{FaultInterceptor, SandboxChanges};
use jiff::{SignedDuration, Timestamp};
pub(crate) use log::{CallLog, LoggedCall};
use maitre_app::{Settings, flush_audit, local_mailbox, next_due, run_due_jobs};
use maitre_engine::{CallerId, Instant, Zone};
use maitre_integrations::{Guard, Integrations, Web};
use maitre_notify::{deliver_due, deliver_due_by};
use maitre_payments::send_due_charges;
use maitre_runtime::{Core, Error, Maitre, Result, hash_secret};
use maitre_store::{Channel, tables::keys};
use maitre_web::{Doors, HangUp};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::OnceCell;
use tower_service::Service;

use crate::{
    records::{Change, Records, items},
    user::UserLine,
};

/// What a world starts from, and goes back to when it is reset.
pub(crate) struct Origin {
    saved_state: SavedState,
    zone: Zone,
    admin_key_id: String,
    records: OnceCell<Arc<Records>>,
}

impl Origin {
    pub(crate) fn new(saved_state: SavedState, zone: Zone, admin_key_id: String) -> Origin {
        Origin { saved_state, zone, admin_key_id, records: OnceCell::new() }
    }

    pub(crate) async fn records(&self) -> Result<&Arc<Records>> {
        let read = async || Records::of(&self.saved_state.copy()).await.map(Arc::new);
        self.records.get_or_try_init(read).await
    }
}

/// Everything that is needed to start a world, or to reset it.
#[derive(Clone)]
pub(crate) struct WorldConfig {
    pub id: String,
    pub base_url: String,
    pub api_key: String,
    pub origin: Arc<Origin>,
    pub faults: Vec<Fault>,
    pub guard: Guard,
}

pub(crate) struct World {
    pub config: WorldConfig,
    pub maitre: Maitre,
    pub interceptor: Arc<FaultInterceptor>,
    pub user: Arc<UserLine>,
    doors: Doors,
    /// Set once the origin's admin key has this world's secret.
    has_own_key: OnceCell<()>,
    /// The world's mail, by delivery id. The book purges mail after a week, and a test may skip
    /// further than that.
    mail: Mutex<BTreeMap<i64, Value>>,
    /// Held while the clock moves.
    clock_lock: tokio::sync::Mutex<()>,
}

impl World {
    pub(crate) fn new(config: WorldConfig) -> Result<World> {
        let (environment, store) = config.origin.saved_state.restore();
        let (log, sandbox_changes, mail, clock_lock, has_own_key) = Default::default();
        let interceptor = Arc::new(FaultInterceptor {
            environment,
            faults: Mutex::new(config.faults.clone()),
            log,
            sandbox_changes,
        });
        let settings = Settings {
            public_url: config.base_url.clone(),
            integrations: Some(Integrations {
                web: Web::new(config.guard.clone()),
                cards: Some(maitre_integrations::Processor::Pretend),
                ..Integrations::default()
            }),
            order_sender: interceptor.clone(),
            interceptor: Some(interceptor.clone()),
            ..Settings::default()
        };
        let maitre = interceptor.environment.run(store, settings);
        let user = Arc::new(UserLine {
            conversation: Default::default(),
            interceptor: interceptor.clone(),
        });
        let doors = Doors::of_world(maitre.clone(), user.clone()).map_err(Error::internal)?;
        Ok(World { config, maitre, interceptor, user, doors, has_own_key, mail, clock_lock })
    }

    /// This waits for the world's first request, so that making a world does not open its store.
    async fn set_own_key(&self) -> Result<()> {
        let id = CallerId::stored(&self.config.origin.admin_key_id);
        let secret = hash_secret(&self.config.api_key);
        let rotate = move |core: &Core| core.store.write(|tx| Ok(keys::rotate(tx, &id, &secret)?));
        self.maitre.blocking(rotate).await.map(drop)
    }

    /// The world's current state and its faults' progress, from which a fork starts.
    pub(crate) async fn checkpoint(&self) -> Result<(Arc<Origin>, Vec<Fault>)> {
        let (saved_state, origin) =
            (self.interceptor.environment.save(&self.maitre).await?, &self.config.origin);
        Ok((
            Arc::new(Origin::new(saved_state, origin.zone.clone(), origin.admin_key_id.clone())),
            self.interceptor.faults.lock().clone(),
        ))
    }

    /// The first venue's time, with its offset.
    pub(crate) fn now(&self) -> String {
        self.config.origin.zone.show(self.maitre.now())
    }

    /// `request` has a path below the base URL.
    pub(crate) async fn answer(&self, request: Request) -> Result<Response> {
        self.has_own_key.get_or_try_init(|| self.set_own_key()).await?;
        let (since, method, path) = (
            self.interceptor.log.lock().count,
            request.method().clone(),
            request.uri().to_string(),
        );
        let sandbox_changes = self.interceptor.sandbox_changes.lock().len();
        let Ok(mut response) = self.doors.clone().call(request).await;
        let request_id =
            response.headers().get("x-request-id").and_then(|id| id.to_str().ok()).map(Into::into);
        let (at, status) = (Some(Instant(self.maitre.now())), Some(response.status().as_u16()));
        if self.interceptor.log.lock().close(
            since,
            LoggedCall {
                at,
                request_id,
                method: method.to_string(),
                path,
                status,
                ..LoggedCall::default()
            },
        ) {
            response.extensions_mut().insert(HangUp);
        }
        flush_audit(&self.maitre).await;
        // A fault may write during a read, and its webhooks are due too.
        if method != Method::GET || self.interceptor.sandbox_changes.lock().len() > sandbox_changes
        {
            self.send_due().await;
        }
        Ok(response)
    }

    /// Sends the charges and mail that are due. Mail uses the seeded random numbers for its links,
    /// so it is written before the next call can come. Webhooks are not waited for: their receiver
    /// may be the very program that waits for this reply.
    pub(crate) async fn send_due(&self) {
        drop(send_due_charges(&self.maitre).await);
        deliver_due_by(&self.maitre, &[Channel::Code, Channel::Mail, Channel::Text]).await;
        let maitre = self.maitre.clone();
        tokio::spawn(async move { deliver_due_by(&maitre, &[Channel::Webhook]).await });
    }

    /// Moves the clock on. It stops at each moment when something falls due, so that things happen
    /// in order.
    pub(crate) async fn advance(&self, by: SignedDuration) -> Result<()> {
        let _clock_lock = self.clock_lock.lock().await;
        let (end, mut collected) = (self.maitre.now() + by, Timestamp::MIN);
        loop {
            let next = next_due(&self.maitre).await?.map_or(end, |due| due.min(end));
            if next.duration_since(collected) > SignedDuration::from_hours(24) {
                (collected, _) = (self.maitre.now(), self.mail().await?);
            }
            self.interceptor.environment.clock.set(next);
            run_due_jobs(&self.maitre).await;
            send_due_charges(&self.maitre).await?;
            deliver_due(&self.maitre).await;
            if next == end {
                return Ok(());
            }
        }
    }

    /// The world's mail, oldest first.
    pub(crate) async fn mail(&self) -> Result<Vec<Value>> {
        let (kept, mut mail) = (json!(local_mailbox(&self.maitre).await?), self.mail.lock());
        mail.extend(
            items(&kept)
                .iter()
                .filter_map(|letter| Some((letter["delivery_id"].as_i64()?, letter.clone()))),
        );
        Ok(mail.values().cloned().collect())
    }

    /// The changes since the world's start, each with the fault that caused it, if any did.
    pub(crate) async fn changes(&self) -> Result<Vec<(Change, Option<FaultName>)>> {
        let changes =
            self.config.origin.records().await?.changes_to(&Records::of(&self.maitre).await?);
        let sandbox_changes = self.interceptor.sandbox_changes.lock();
        let fault = |change: &Change| {
            sandbox_changes
                .iter()
                .filter(|sandbox_changes| {
                    sandbox_changes.changes.iter().any(|own| own.is_of(change.kind, &change.record))
                })
                .find_map(|sandbox_changes| sandbox_changes.fault)
        };
        Ok(changes.into_iter().map(|change| (change.clone(), fault(&change))).collect())
    }
}
