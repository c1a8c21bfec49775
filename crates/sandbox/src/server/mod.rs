//! The sandbox's server. It keeps the worlds, drops idle ones, and passes each its requests.

mod admin;
mod dashboard;
mod open_worlds;
mod runs;
mod trials;

use std::{collections::HashMap, sync::Arc};

use axum::{
    Router,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
    routing::get,
};
use ipnet::IpNet;
use jiff::{SignedDuration, Timestamp};
use maitre_integrations::Guard;
use maitre_runtime::{Clock, Code, Error, Result, Secret, SystemClock, SystemEntropy, hash_secret};
use maitre_web::respond;
use open_worlds::OpenWorlds;
use parking_lot::Mutex;
use tokio::net::TcpListener;

use crate::{
    Helpers,
    run::OpenTrial,
    world::{Fault, Origin, World, WorldConfig},
};

pub struct Limits {
    pub worlds: usize,
    pub idle: SignedDuration,
    /// The only addresses that a world may call.
    pub receivers: Vec<IpNet>,
    /// The clock by which idleness is measured.
    pub clock: Arc<dyn Clock>,
}

impl Limits {
    pub fn loopback() -> Vec<IpNet> {
        ["127.0.0.0/8", "::1/128"].into_iter().filter_map(|network| network.parse().ok()).collect()
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            worlds: 2000,
            idle: SignedDuration::from_mins(60),
            receivers: Vec::new(),
            clock: Arc::new(SystemClock),
        }
    }
}

pub struct Sandbox {
    url: String,
    admin_key: String,
    limits: Limits,
    /// The worlds by id, each with when it was last used.
    worlds: Mutex<HashMap<String, (Arc<World>, Timestamp)>>,
    open: OpenWorlds,
    helpers: Helpers,
    /// The trials that await their answers, by the id of their world.
    trials: Mutex<HashMap<String, OpenTrial>>,
    runs: runs::Runs,
}

impl Sandbox {
    /// Generates an admin key if none is given.
    pub fn new(
        url: &str,
        admin_key: Option<String>,
        limits: Limits,
        helpers: Helpers,
    ) -> Arc<Sandbox> {
        let admin_key =
            admin_key.unwrap_or_else(|| Secret::mint("wa_", &SystemEntropy).to_string());
        Arc::new(Sandbox {
            url: url.trim_end_matches('/').into(),
            admin_key,
            limits,
            worlds: Mutex::default(),
            open: OpenWorlds::default(),
            helpers,
            trials: Mutex::default(),
            runs: runs::Runs::default(),
        })
    }

    pub fn admin_key(&self) -> &str {
        &self.admin_key
    }

    pub async fn serve(self: Arc<Self>, listener: TcpListener, stop: impl Future) {
        let router = Router::new()
            .route("/healthz", get(async || respond::json(StatusCode::OK, r#"{"status":"ok"}"#)))
            .merge(admin::router())
            .merge(dashboard::router())
            .fallback(async |State(sandbox): State<Arc<Sandbox>>, request| {
                finish(sandbox.pass_on(request).await)
            })
            .method_not_allowed_fallback(async || {
                finish(Err(Error::new(
                    Code::MethodNotAllowed,
                    "That route does not take this method.",
                )))
            });
        maitre_web::accept(listener, router.with_state(self), stop).await;
    }

    /// Hashes are compared, so the time that it takes tells nothing of the key.
    fn is_admin(&self, key: &str) -> bool {
        hash_secret(key) == hash_secret(&self.admin_key)
    }

    fn guard(&self) -> Guard {
        Guard { allowed: self.limits.receivers.clone(), is_closed: true }
    }

    pub(crate) fn create(&self, origin: Arc<Origin>, faults: Vec<Fault>) -> Result<Arc<World>> {
        let [id, api_key] =
            ["w_", "mk_"].map(|prefix| Secret::mint(prefix, &SystemEntropy).to_string());
        let (id, guard) = (id[..18].to_owned(), self.guard());
        let world = Arc::new(World::new(WorldConfig {
            base_url: format!("{}/w/{id}", self.url),
            id,
            api_key,
            origin,
            faults,
            guard,
        })?);
        let (mut worlds, now) = (self.worlds.lock(), self.limits.clock.now());
        worlds.retain(|_, (_, used)| self.is_fresh(*used, now));
        self.trials.lock().retain(|id, _| worlds.contains_key(id));
        if worlds.len() >= self.limits.worlds {
            let error = Error::new(
                Code::RateLimited,
                format!("There may be {} worlds at once.", self.limits.worlds),
            );
            return Err(error
                .hint("Delete one, or wait for an idle one to expire.")
                .retry_after(60));
        }
        worlds.insert(world.config.id.clone(), (world.clone(), now));
        Ok(world)
    }

    fn is_fresh(&self, used: Timestamp, now: Timestamp) -> bool {
        now.duration_since(used) < self.limits.idle
    }

    fn world(&self, id: &str) -> Result<Arc<World>> {
        let (mut worlds, now) = (self.worlds.lock(), self.limits.clock.now());
        let found = worlds.get_mut(id).filter(|(_, used)| self.is_fresh(*used, now));
        let (world, used) = found.ok_or_else(|| {
            Error::not_found("world").hint("It was deleted, or lay idle. Create another.")
        })?;
        *used = now;
        self.open.note_use(world);
        Ok(world.clone())
    }

    /// The most recently used first.
    fn list(&self) -> Vec<Arc<World>> {
        let (mut worlds, now): (Vec<_>, _) =
            (self.worlds.lock().values().cloned().collect(), self.limits.clock.now());
        worlds.sort_by_key(|(_, used)| std::cmp::Reverse(*used));
        worlds
            .into_iter()
            .filter(|(_, used)| self.is_fresh(*used, now))
            .map(|(world, _)| world)
            .collect()
    }

    /// Calls in flight finish in the world as it was, and leave no trace in the new one.
    fn reset(&self, world: &World) -> Result<Arc<World>> {
        let fresh = Arc::new(World::new(world.config.clone())?);
        self.trials.lock().remove(&world.config.id);
        self.worlds
            .lock()
            .entry(world.config.id.clone())
            .and_modify(|(old, _)| *old = fresh.clone());
        Ok(fresh)
    }

    pub(crate) fn delete(&self, world: &World) {
        self.worlds.lock().remove(&world.config.id);
        self.trials.lock().remove(&world.config.id);
    }

    async fn pass_on(self: Arc<Self>, mut request: Request) -> Result<Response> {
        let no_route = || Error::not_found("route").hint("A world's doors are under its base_url.");
        let target = request.uri().path_and_query().map(ToString::to_string).unwrap_or_default();
        // OAuth's discovery puts its own path before that of the issuer.
        let (before, rest) = target
            .split_once("/w/")
            .filter(|(before, _)| before.is_empty() || before.starts_with("/.well-known/"))
            .ok_or_else(no_route)?;
        let (id, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let path = format!(
            "{before}{}",
            path.strip_prefix("/v2").filter(|again| again.starts_with("/v2/")).unwrap_or(path)
        );
        *request.uri_mut() =
            format!("/{}", path.trim_start_matches('/')).parse().map_err(|_| no_route())?;
        let world = self.world(id)?;
        if request.uri().path() == "/user" {
            return trials::ask_user(&world, request).await;
        }
        // The call gets a task of its own, so that it finishes even if its client gives up on a
        // slow reply.
        let answering = tokio::spawn(async move {
            let response = world.answer(request).await;
            // Other worlds may have taken its place while it was too busy to be closed.
            self.open.note_use(&world);
            response
        });
        answering.await.map_err(Error::internal)?
    }
}

fn finish(outcome: Result<Response>) -> Response {
    outcome.unwrap_or_else(|mut error| {
        error.request_id = Secret::mint("req_", &SystemEntropy).to_string()[..20].into();
        respond::refusal(&error, "")
    })
}
