//! The dashboard. It needs the admin key, since it shows what an agent under test must not see.

use std::sync::Arc;

use askama::Template;
use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use maitre_runtime::{Error, Result};
use serde_json::Value;

use super::{
    Sandbox,
    admin::bearer,
    finish,
    runs::{self, StartedRun},
};
use crate::{
    records::{Change, Kind, Records, items, plain},
    world::{FaultName, LoggedCall, World},
};

const COOKIE: &str = "maitre_world_key=";
const CALLS_SHOWN: usize = 1000;

pub(super) fn router() -> Router<Arc<Sandbox>> {
    let page = async |State(sandbox): State<Arc<Sandbox>>, request: Request| {
        let (is_admin, target) = (is_signed_in(&sandbox, &request), request.uri().clone());
        finish(match target.path().split('/').collect::<Vec<_>>()[1..] {
            _ if !is_admin => show(StatusCode::OK, SignIn { is_wrong: false }),
            ["worlds", id] => {
                world(&sandbox, id, target.query().and_then(|query| query.strip_prefix("date=")))
                    .await
            }
            ["runs"] => runs::start(&sandbox, request).await,
            ["runs", id] => runs::page(&sandbox, id),
            ["runs", id, "stop"] => runs::stop(&sandbox, id, &request),
            ["runs", id, file] => runs::report(&sandbox, id, file),
            _ => index(&sandbox, StatusCode::OK, runs::Form::default(), None),
        })
    };
    let sign_in = async |State(sandbox): State<Arc<Sandbox>>, request| {
        finish(sign_in(&sandbox, request).await)
    };
    Router::new()
        .route("/", get(page).post(sign_in))
        .route("/worlds/{id}", get(page))
        .route("/runs", post(page))
        .route("/runs/{id}", get(page))
        .route("/runs/{id}/stop", post(page))
        .route("/runs/{id}/{file}", get(page))
}

fn is_signed_in(sandbox: &Sandbox, request: &Request) -> bool {
    let cookies =
        request.headers().get(header::COOKIE).and_then(|all| all.to_str().ok()).unwrap_or_default();
    let ours = cookies.split("; ").filter_map(|cookie| cookie.strip_prefix(COOKIE));
    let mut keys = ours.flat_map(|key| form_urlencoded::parse(key.as_bytes())).map(|(key, _)| key);
    bearer(request).is_some_and(|key| sandbox.is_admin(key))
        || keys.any(|key| sandbox.is_admin(&key))
}

async fn sign_in(sandbox: &Sandbox, request: Request) -> Result<Response> {
    let form = axum::body::to_bytes(request.into_body(), 4096).await.unwrap_or_default();
    let Some((_, key)) = form_urlencoded::parse(&form).find(|(_, key)| sandbox.is_admin(key))
    else {
        return show(StatusCode::UNAUTHORIZED, SignIn { is_wrong: true });
    };
    let key: String = form_urlencoded::byte_serialize(key.as_bytes()).collect();
    let headers = [
        (header::LOCATION, "/".into()),
        (header::SET_COOKIE, format!("{COOKIE}{key}; HttpOnly; SameSite=Strict")),
    ];
    Ok((StatusCode::SEE_OTHER, headers).into_response())
}

pub(super) fn show(status: StatusCode, page: impl Template) -> Result<Response> {
    Ok(html(status, page.render().map_err(Error::internal)?))
}

pub(super) fn html(status: StatusCode, page: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CACHE_CONTROL, "no-store"),
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
        ),
    ];
    (status, headers, page).into_response()
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn {
    is_wrong: bool,
}

#[derive(Template)]
#[template(path = "worlds.html")]
struct Index {
    worlds: Vec<Arc<World>>,
    runs: Vec<Arc<StartedRun>>,
    form: runs::Form,
    /// Why the form started no run.
    problem: Option<String>,
}

pub(super) fn index(
    sandbox: &Sandbox,
    status: StatusCode,
    form: runs::Form,
    problem: Option<String>,
) -> Result<Response> {
    show(status, Index { worlds: sandbox.list(), runs: sandbox.runs.newest_first(), form, problem })
}

#[derive(Template)]
#[template(path = "world.html")]
struct Page {
    world: Arc<World>,
    day: String,
    days: Vec<String>,
    /// The day's reservations, each with whether it has changed.
    book: Vec<(Value, bool)>,
    changes: Vec<(Change, Option<FaultName>)>,
    calls: Vec<LoggedCall>,
}

impl Page {
    /// A field of a reservation, with a list's items between commas.
    fn cell(&self, party: &Value, field: &str) -> String {
        if party[field].is_array() {
            items(&party[field]).iter().map(plain).collect::<Vec<_>>().join(", ")
        } else {
            plain(&party[field])
        }
    }
}

async fn world(sandbox: &Sandbox, id: &str, day: Option<&str>) -> Result<Response> {
    let world = sandbox.world(id)?;
    let (records, changes) = (Records::of(&world.maitre).await?, world.changes().await?);
    let mut parties = records.all(Kind::Reservations).to_vec();
    parties.sort_by_key(|party| ["service_day", "date_time"].map(|field| plain(&party[field])));
    let mut days: Vec<String> = parties.iter().map(|party| plain(&party["service_day"])).collect();
    days.dedup();
    let day = day.map_or_else(|| world.now()[..10].into(), String::from);
    let is_changed =
        |party: &Value| changes.iter().any(|(change, _)| change.is_of(Kind::Reservations, party));
    let book = parties
        .iter()
        .filter(|party| party["service_day"] == *day)
        .map(|party| (party.clone(), is_changed(party)))
        .collect();
    let calls = {
        let log = world.interceptor.log.lock();
        log.after(log.count.saturating_sub(CALLS_SHOWN))
    };
    show(StatusCode::OK, Page { world, day, days, book, changes, calls })
}
