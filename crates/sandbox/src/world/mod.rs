//! A world: one book with all its doors, which can be reset, forked and moved on in time.

mod faults;
mod log;
mod mischief;
mod props;
mod stage;

use std::{collections::BTreeMap, sync::Arc};

use axum::{Router, extract::Request, http::Method, response::Response};
pub(crate) use faults::{Fault, FaultName};
use jiff::{SignedDuration, Timestamp};
pub(crate) use log::{Log, Logged};
use maitre_app::{Settings, flush_audit, local_mailbox, next_due, run_due_jobs};
use maitre_engine::{CallerId, Instant, Zone};
use maitre_integrations::{Guard, Integrations, Web};
use maitre_notify::{deliver_due, deliver_due_by};
use maitre_payments::send_due_charges;
use maitre_runtime::{Error, Maitre, Result, hash_secret};
use maitre_store::{Channel, tables::keys};
use maitre_web::HangUp;
pub(crate) use mischief::{is_expected, minutes_after};
use parking_lot::Mutex;
pub(crate) use props::{Moment, Props};
use serde_json::{Value, json};
pub(crate) use stage::{Stage, Staged};
use tokio::sync::OnceCell;
use tower_service::Service;

use crate::records::{Change, Records, items};

/// What a world starts from, and goes back to when it is reset.
pub(crate) struct Origin {
    moment: Moment,
    zone: Zone,
    admin_key_id: String,
    records: OnceCell<Records>,
}

impl Origin {
    pub(crate) fn new(moment: Moment, zone: Zone, admin_key_id: String) -> Origin {
        Origin { moment, zone, admin_key_id, records: OnceCell::new() }
    }

    pub(crate) async fn records(&self) -> Result<&Records> {
        self.records.get_or_try_init(async || Records::of(&self.moment.copy()).await).await
    }
}

/// All that it takes to start a world again.
#[derive(Clone)]
pub(crate) struct Plan {
    pub id: String,
    pub base_url: String,
    pub api_key: String,
    pub origin: Arc<Origin>,
    pub faults: Vec<Fault>,
    pub guard: Guard,
}

pub(crate) struct World {
    pub plan: Plan,
    pub maitre: Maitre,
    pub stage: Arc<Stage>,
    doors: Router,
    /// By delivery. The book forgets mail after a week, and a test may skip further than that.
    mail: Mutex<BTreeMap<i64, Value>>,
    /// Held while the clock moves.
    winding: tokio::sync::Mutex<()>,
}

impl World {
    pub(crate) fn new(plan: Plan) -> Result<World> {
        let (props, store) = plan.origin.moment.unpack();
        store.write(|tx| {
            keys::rotate(
                tx,
                &CallerId::stored(&plan.origin.admin_key_id),
                &hash_secret(&plan.api_key),
            )
        })?;
        let (log, staged, mail, winding) = Default::default();
        let stage = Arc::new(Stage { props, faults: Mutex::new(plan.faults.clone()), log, staged });
        let settings = Settings {
            public_url: plan.base_url.clone(),
            integrations: Some(Integrations {
                web: Web::new(plan.guard.clone()),
                cards: Some(maitre_integrations::Processor::Pretend),
                ..Integrations::default()
            }),
            order_sender: stage.clone(),
            interceptor: Some(stage.clone()),
            ..Settings::default()
        };
        let maitre = stage.props.run(store, settings);
        let doors = maitre_web::world_router(maitre.clone()).map_err(Error::internal)?;
        Ok(World { plan, maitre, stage, doors, mail, winding })
    }

    /// Where it stands, with its faults as far as they have come.
    pub(crate) async fn checkpoint(&self) -> Result<(Arc<Origin>, Vec<Fault>)> {
        let (moment, origin) = (self.stage.props.moment(&self.maitre).await?, &self.plan.origin);
        Ok((
            Arc::new(Origin::new(moment, origin.zone.clone(), origin.admin_key_id.clone())),
            self.stage.faults.lock().clone(),
        ))
    }

    /// The first venue's time, with its offset.
    pub(crate) fn now(&self) -> String {
        self.plan.origin.zone.show(self.maitre.now())
    }

    /// `request` has a path below the base URL.
    pub(crate) async fn answer(&self, request: Request) -> Response {
        let (since, method, path) =
            (self.stage.log.lock().count, request.method().clone(), request.uri().to_string());
        let Ok(mut response) = self.doors.clone().call(request).await;
        let request_id =
            response.headers().get("x-request-id").and_then(|id| id.to_str().ok()).map(Into::into);
        let (at, status) = (Some(Instant(self.maitre.now())), Some(response.status().as_u16()));
        if self.stage.log.lock().close(
            since,
            Logged {
                at,
                request_id,
                method: method.to_string(),
                path,
                status,
                ..Logged::default()
            },
        ) {
            response.extensions_mut().insert(HangUp);
        }
        flush_audit(&self.maitre).await;
        if method != Method::GET {
            self.post().await;
        }
        response
    }

    /// Mail draws its links from the dice, so it is written before the next call can come. Webhooks
    /// are not waited for: their receiver may be the very program that waits for this reply.
    pub(crate) async fn post(&self) {
        drop(send_due_charges(&self.maitre).await);
        deliver_due_by(&self.maitre, &[Channel::Code, Channel::Mail, Channel::Text]).await;
        let maitre = self.maitre.clone();
        tokio::spawn(async move { deliver_due_by(&maitre, &[Channel::Webhook]).await });
    }

    /// Stops at each moment when something falls due, so that things happen in their order.
    pub(crate) async fn advance(&self, by: SignedDuration) -> Result<()> {
        let _winding = self.winding.lock().await;
        let (end, mut collected) = (self.maitre.now() + by, Timestamp::MIN);
        loop {
            let next = next_due(&self.maitre).await?.map_or(end, |due| due.min(end));
            if next.duration_since(collected) > SignedDuration::from_hours(24) {
                (collected, _) = (self.maitre.now(), self.mail().await?);
            }
            self.stage.props.clock.set(next);
            run_due_jobs(&self.maitre).await;
            send_due_charges(&self.maitre).await?;
            deliver_due(&self.maitre).await;
            if next == end {
                return Ok(());
            }
        }
    }

    /// Oldest first.
    pub(crate) async fn mail(&self) -> Result<Vec<Value>> {
        let (kept, mut mail) = (json!(local_mailbox(&self.maitre).await?), self.mail.lock());
        mail.extend(
            items(&kept)
                .iter()
                .filter_map(|letter| Some((letter["delivery_id"].as_i64()?, letter.clone()))),
        );
        Ok(mail.values().cloned().collect())
    }

    /// The difference from the start, each change with a fault that had a hand in it.
    pub(crate) async fn changes(&self) -> Result<Vec<(Change, Option<FaultName>)>> {
        let changes =
            self.plan.origin.records().await?.changes_to(&Records::of(&self.maitre).await?);
        let staged = self.stage.staged.lock();
        let fault = |change: &Change| {
            staged
                .iter()
                .filter(|staged| {
                    staged.changes.iter().any(|own| own.is_of(change.kind, &change.record))
                })
                .find_map(|staged| staged.fault)
        };
        Ok(changes.into_iter().map(|change| (change.clone(), fault(&change))).collect())
    }
}
