//! The agent under test: a command, a running service, or each task's reference solution.

use std::{
    ffi::OsString,
    time::{Duration, Instant},
};

use maitre_integrations::{http_client, root_cause};
use serde::Serialize;
use serde_json::Value;
use tokio::time::timeout;
use url::Url;

use super::{
    RunError,
    process::{self, OUTPUT_KEPT},
    solution,
    tasks::Task,
};
use crate::report::{Attempt, Status};

#[derive(Clone)]
pub enum Agent {
    /// A program and its arguments. It is started once for each task.
    Command(OsString, Vec<OsString>),
    /// It is sent each task's briefing, and its reply is its answer.
    Service(Url),
    Reference,
}

/// All that an agent is told.
#[derive(Serialize)]
pub(crate) struct Briefing {
    pub world_id: String,
    pub base_url: String,
    /// The MCP endpoint for the agent's role.
    pub mcp_url: String,
    /// Empty for a guest.
    pub api_key: String,
    pub user_url: Option<String>,
    pub task: Value,
}

impl Briefing {
    /// A variable with no value is taken out of the agent's environment.
    fn variables(&self) -> Vec<(&'static str, Option<String>)> {
        let given = [
            ("WORLDS_OPENTABLE_URL", format!("{}/v2", self.base_url)),
            ("WORLDS_BASE_URL", self.base_url.clone()),
            ("WORLDS_MCP_URL", self.mcp_url.clone()),
            ("WORLDS_API_KEY", self.api_key.clone()),
            ("WORLDS_WORLD_ID", self.world_id.clone()),
            ("WORLDS_TASK_JSON", self.task.to_string()),
            ("MAITRE_URL", self.base_url.clone()),
            ("MAITRE_API_KEY", self.api_key.clone()),
        ];
        let given = given.into_iter().map(|(name, value)| (name, Some(value)));
        // These would let the agent read its grades or reach a real book.
        let hidden = ["MAITRE_WORLD_ADMIN_KEY", "MAITRE_DATABASE"].map(|name| (name, None));
        given.chain(hidden).chain([("WORLDS_USER_URL", self.user_url.clone())]).collect()
    }
}

impl Agent {
    pub(super) async fn run(
        &self,
        task: &Task,
        briefing: &Briefing,
        limit: Duration,
    ) -> Result<Attempt, RunError> {
        let began = Instant::now();
        let answer = match self {
            Agent::Command(program, arguments) => {
                return process::run(program, arguments, briefing.variables(), None, limit).await;
            }
            Agent::Service(url) => timeout(limit, call_service(url, briefing, limit)).await,
            Agent::Reference => timeout(limit, solution::run(&task.solution, briefing)).await,
        };
        let attempt = match answer {
            Err(_) => Attempt::timed_out(limit),
            Ok(Ok(answer)) => Attempt::answering(answer),
            Ok(Err(Failure::Unreachable(why))) => return Err(RunError::Configuration(why)),
            Ok(Err(Failure::Crashed(why))) => Attempt {
                status: Status::Crashed,
                ending: "crashed".into(),
                stderr: why,
                ..Attempt::default()
            },
        };
        Ok(Attempt { seconds: began.elapsed().as_secs_f64(), ..attempt })
    }
}

pub(super) enum Failure {
    Unreachable(String),
    Crashed(String),
}

/// The answer is the reply's body or, if that is JSON with a `text`, that text.
async fn call_service(url: &Url, briefing: &Briefing, limit: Duration) -> Result<String, Failure> {
    let failure = |error: reqwest::Error| match error.is_connect() {
        true => Failure::Unreachable(format!("cannot reach the agent: {}", root_cause(error))),
        false => Failure::Crashed(root_cause(error)),
    };
    // The caller's own time limit ends the call first.
    let client =
        http_client(url.scheme() == "https").timeout(limit * 2).build().map_err(failure)?;
    let mut response = client.post(url.clone()).json(briefing).send().await.map_err(failure)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(failure)? {
        body.extend(chunk);
        if body.len() > OUTPUT_KEPT {
            return Err(Failure::Crashed(format!("its reply has more than {OUTPUT_KEPT} bytes")));
        }
    }
    let body = String::from_utf8_lossy(&body).into_owned();
    if !response.status().is_success() {
        return Err(Failure::Crashed(format!("{}: {body}", response.status())));
    }
    let json: Value = serde_json::from_str(&body).unwrap_or_default();
    Ok(json["text"].as_str().map_or(body, String::from))
}
