//! Trials that a caller drives itself: it begins one, acts in its world, and sends the answer.

use axum::{
    extract::Request,
    http::{Method, StatusCode},
    response::Response,
};
use maitre_engine::Text;
use maitre_runtime::{Code, Error, Result, limits::MAX_BODY_BYTES};
use maitre_web::{User, respond};
use serde::Deserialize;
use serde_json::json;

use super::admin::{Admin, ok};
use crate::{
    Selection, Suite,
    report::Attempt,
    run::OpenTrial,
    world::{Fault, World},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OfSuite {
    /// A built-in suite's name, or a task file's text.
    suite: String,
}

pub(super) async fn list_tasks(admin: &Admin) -> Result<Response> {
    let suite = Suite::sent(&admin.input::<OfSuite>()?.suite).await?;
    ok(json!({"tasks": suite.list(&Selection::default())?}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewTrial {
    suite: String,
    task: String,
    scenario: Option<Fault>,
    /// It seeds the user's wording.
    run: Option<std::num::NonZeroUsize>,
}

pub(super) async fn begin(admin: &Admin) -> Result<Response> {
    let (sandbox, NewTrial { suite, task, scenario, run }) = (&admin.sandbox, admin.input()?);
    let suite = Suite::sent(&suite).await?;
    let selected = suite.select(&Selection { tasks: vec![task], ..Selection::default() });
    let n = selected.map_err(|error| Error::invalid("task", error.to_string()))?[0];
    let world = sandbox.create(suite.origin.clone(), scenario.into_iter().collect())?;
    let begun = async {
        let run = run.map_or(1, usize::from);
        let mut trial = OpenTrial::new(suite, &world, run, sandbox.helpers.clone()).await?;
        Ok::<_, Error>((trial.begin(&world, n).await?, trial))
    };
    let (briefing, trial) = begun.await.inspect_err(|_| sandbox.delete(&world))?;
    sandbox.trials.lock().insert(world.config.id.clone(), trial);
    Ok(respond::json(StatusCode::CREATED, json!(briefing).to_string()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    text: Text<65_536>,
}

/// The world stays, to be looked at.
pub(super) async fn grade(admin: &Admin) -> Result<Response> {
    let (world, Answer { text }) = (admin.world()?, admin.input()?);
    let trial = admin.sandbox.trials.lock().remove(&world.config.id);
    let mut trial =
        trial.ok_or_else(|| Error::not_found("trial").hint("A trial takes one answer."))?;
    trial.end(&world, Attempt::answering(text.to_string())).await?;
    let trial = trial.finish(&world)?;
    let mut result = json!(trial);
    result["passed"] = (!trial.status.is_failure()).into();
    result["explanation"] = trial.explain().into();
    ok(result)
}

/// `POST /user`, under a world's base URL.
pub(super) async fn ask_user(world: &World, request: Request) -> Result<Response> {
    if request.method() != Method::POST {
        return Err(Error::new(Code::MethodNotAllowed, "Send {\"text\": \"...\"} with POST."));
    }
    let body = axum::body::to_bytes(request.into_body(), MAX_BODY_BYTES).await;
    let body = body.map_err(|_| Error::new(Code::TooLarge, "That is too much to say at once."))?;
    let message = serde_json::from_slice(&body);
    let message = message
        .map_err(|error| Error::invalid("body", format!("is not a JSON object: {error}")))?;
    ok(world.user.ask(message).await?)
}
