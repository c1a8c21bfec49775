//! `/admin`: the routes by which a test makes, reads and resets worlds.

use std::sync::Arc;

use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{MethodFilter, on},
};
use jiff::SignedDuration;
use maitre_engine::List;
use maitre_runtime::{Code, Error, Result, read_input};
use maitre_text::Mistake;
use maitre_web::{check_json_values, respond};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{Sandbox, finish, trials};
use crate::{
    records::Records,
    seed,
    seed::Seed,
    shorthand::Shorthand,
    world::{Fault, World},
};

/// More than a seed of `seed::MAX_BYTES` has.
const MOST_VALUES: usize = 1_000_000;
const LONGEST_ADVANCE: u32 = 366 * 24 * 60;
/// The start of 2200, after which the book takes no dates.
const LAST_SECOND: i64 = 7_258_118_400;

pub(super) fn router() -> Router<Arc<Sandbox>> {
    macro_rules! route {
        ($method:ident, $answer:path) => {
            on(MethodFilter::$method, async |State(sandbox): State<Arc<Sandbox>>, request| {
                finish(async { $answer(&Admin::new(sandbox, request).await?).await }.await)
            })
        };
    }
    Router::new()
        .route("/admin/worlds", route!(POST, create).merge(route!(GET, list)))
        .route("/admin/worlds/{id}", route!(DELETE, delete))
        .route("/admin/worlds/{id}/state", route!(GET, state))
        .route("/admin/worlds/{id}/changes", route!(GET, changes))
        .route("/admin/worlds/{id}/requests", route!(GET, requests))
        .route("/admin/worlds/{id}/mail", route!(GET, mail))
        .route("/admin/worlds/{id}/clock", route!(POST, clock))
        .route("/admin/worlds/{id}/reset", route!(POST, reset))
        .route("/admin/worlds/{id}/fork", route!(POST, fork))
        .route("/admin/tasks", route!(POST, trials::list_tasks))
        .route("/admin/trials", route!(POST, trials::begin))
        .route("/admin/trials/{id}/answer", route!(POST, trials::grade))
}

pub(super) fn bearer(request: &Request) -> Option<&str> {
    let (scheme, key) =
        request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("Bearer").then_some(key)
}

/// A request that has the admin key.
pub(super) struct Admin {
    pub sandbox: Arc<Sandbox>,
    world_id: String,
    body: axum::body::Bytes,
}

impl Admin {
    async fn new(sandbox: Arc<Sandbox>, request: Request) -> Result<Admin> {
        if !bearer(&request).is_some_and(|key| sandbox.is_admin(key)) {
            let error = Error::new(Code::Unauthorized, "This needs the sandbox's admin key.");
            return Err(error.hint("It is in MAITRE_WORLD_ADMIN_KEY, or was printed at the start."));
        }
        let world_id = request.uri().path().split('/').nth(3).unwrap_or_default().into();
        let body = axum::body::to_bytes(request.into_body(), seed::MAX_BYTES).await;
        let body = body.map_err(|_| {
            Error::new(Code::TooLarge, format!("A body may have {} bytes.", seed::MAX_BYTES))
        })?;
        Ok(Admin { sandbox, world_id, body })
    }

    pub(super) fn world(&self) -> Result<Arc<World>> {
        self.sandbox.world(&self.world_id)
    }

    pub(super) fn input<T: DeserializeOwned>(&self) -> Result<T> {
        check_json_values(&self.body, MOST_VALUES)?;
        read_input(
            &serde_json::from_slice(&self.body)
                .map_err(|error| Error::invalid("body", format!("is not JSON: {error}")))?,
        )
    }
}

pub(super) fn ok(body: Value) -> Result<Response> {
    Ok(respond::json(StatusCode::OK, body.to_string()))
}

fn summary(world: &World) -> Value {
    json!({"world_id": world.config.id, "base_url": world.config.base_url, "api_key": world.config.api_key, "now": world.now()})
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewWorld {
    seed: Shorthand<Seed>,
    #[serde(default)]
    scenarios: List<Fault, 50>,
}

async fn create(admin: &Admin) -> Result<Response> {
    let NewWorld { seed, scenarios } = admin.input()?;
    let origin = match seed {
        Shorthand::Full(seed) => {
            Arc::new(seed.build().await.map_err(|Mistake { field, problem }| {
                Error::invalid(format!("seed.{field}"), problem)
            })?)
        }
        Shorthand::Text(text) if text.contains('\n') => seed::from_text(&text)
            .await
            .map_err(|error| Error::invalid("seed", error.to_string()))?,
        Shorthand::Text(name) => seed::built_in(&name).await?,
    };
    Ok(respond::json(
        StatusCode::CREATED,
        summary(&*admin.sandbox.create(origin, scenarios.0)?).to_string(),
    ))
}

async fn fork(admin: &Admin) -> Result<Response> {
    let (origin, faults) = admin.world()?.checkpoint().await?;
    Ok(respond::json(
        StatusCode::CREATED,
        summary(&*admin.sandbox.create(origin, faults)?).to_string(),
    ))
}

async fn reset(admin: &Admin) -> Result<Response> {
    ok(summary(&*admin.sandbox.reset(&*admin.world()?)?))
}

async fn list(admin: &Admin) -> Result<Response> {
    ok(
        json!({"worlds": admin.sandbox.list().iter().map(|world| summary(world)).collect::<Value>()}),
    )
}

async fn delete(admin: &Admin) -> Result<Response> {
    admin.sandbox.delete(&*admin.world()?);
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn state(admin: &Admin) -> Result<Response> {
    let world = admin.world()?;
    let mut state = json!(Records::of(&world.maitre).await?);
    state["now"] = world.now().into();
    ok(state)
}

async fn changes(admin: &Admin) -> Result<Response> {
    let marked = |(change, fault)| {
        let mut change = json!(change);
        change["fault"] = json!(fault);
        change
    };
    ok(
        json!({"changes": admin.world()?.changes().await?.into_iter().map(marked).collect::<Value>()}),
    )
}

async fn requests(admin: &Admin) -> Result<Response> {
    ok(json!({"requests": admin.world()?.interceptor.log.lock().after(0)}))
}

async fn mail(admin: &Admin) -> Result<Response> {
    ok(json!({"mail": admin.world()?.mail().await?}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Advance {
    advance_minutes: u32,
}

async fn clock(admin: &Admin) -> Result<Response> {
    let (world, Advance { advance_minutes }) = (admin.world()?, admin.input()?);
    if advance_minutes > LONGEST_ADVANCE || world.maitre.now().as_second() > LAST_SECOND {
        return Err(Error::invalid(
            "advance_minutes",
            format!("may be up to {LONGEST_ADVANCE}, until the year 2200"),
        ));
    }
    world.advance(SignedDuration::from_mins(advance_minutes.into())).await?;
    ok(json!({"now": world.now()}))
}
