//! A task's reference solution: steps that go through the same doors as any agent's.

use maitre_app::action_named;
use maitre_runtime::Params;
use maitre_text::Mistake;
use maitre_web::{Client, ClientError, User};
use serde::Deserialize;
use serde_json::Value;

use super::agent::{Briefing, Failure};
use crate::{grading::has_all, records::plain, template};

const MOST_TRIES: usize = 5;

/// Its text may have `{field}`, for that field of the latest reply that has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    /// An action to run.
    call: Option<String>,
    #[serde(default)]
    params: Params,
    /// The fields of the one record in the reply that later steps are about.
    pick: Option<Params>,
    /// The code with which the call must be refused.
    refused: Option<String>,
    /// What to say to the user.
    ask: Option<String>,
    /// A line of the answer.
    say: Option<String>,
}

impl Step {
    pub(super) fn validate(&self) -> Result<(), Mistake> {
        if [&self.call, &self.ask, &self.say].into_iter().flatten().count() != 1 {
            return Err(Mistake::new("", "needs exactly one of call, ask and say"));
        }
        let action = self.call.as_deref().map(action_named).transpose();
        action.map(drop).map_err(|_| Mistake::new("call", "is not an operation"))
    }
}

/// Gives the solution's answer.
pub(super) async fn run(steps: &[Step], briefing: &Briefing) -> Result<String, Failure> {
    let client = |url: &str, key: Option<String>| {
        let url = url.parse().map_err(|_| Failure::Unreachable(format!("{url} is not a URL")))?;
        Client::new(url, key).map_err(|error| Failure::Unreachable(error.to_string()))
    };
    let world =
        client(&briefing.base_url, Some(briefing.api_key.clone()).filter(|key| !key.is_empty()))?;
    let (mut replies, mut lines) = (Vec::new(), Vec::new());
    for (n, step) in steps.iter().enumerate() {
        let crashed = |why: String| Failure::Crashed(format!("solution[{n}]: {why}"));
        let latest = |field: &str| {
            let mut newest_first = replies.iter().rev();
            newest_first
                .find_map(|reply| first(reply, &|it| it.get(field).is_some())?.get(field).cloned())
        };
        let fill = |value: Value| template::fill(&value, ('{', '}'), &latest).map_err(crashed);
        if let Some(text) = &step.say {
            lines.push(plain(&fill(text.as_str().into())?));
        } else if let Some(text) = &step.ask {
            let url =
                briefing.user_url.as_ref().ok_or_else(|| crashed("the task has no user".into()))?;
            let message = Params::from_iter([("text".into(), fill(text.as_str().into())?)]);
            client(url, None)?.ask(message).await.map_err(|error| crashed(error.to_string()))?;
        } else {
            let params = fill(step.params.clone().into())?.as_object().cloned().unwrap_or_default();
            let reply = step.call(&world, params).await.map_err(crashed)?;
            replies.push(reply);
        }
    }
    Ok(lines.join("\n"))
}

impl Step {
    /// Makes the call, again under the same idempotency key while that may help.
    async fn call(&self, world: &Client, mut params: Params) -> Result<Value, String> {
        let action = self.call.as_deref().unwrap_or_default();
        if action_named(action).is_ok_and(|action| !action.is_read_only()) {
            params.insert("idempotency_key".into(), format!("{:032x}", fastrand::u128(..)).into());
        }
        let mut outcome = world.call(action, params.clone()).await;
        for _ in 1..MOST_TRIES {
            match &outcome {
                Err(ClientError::Refused(body)) if body["error"]["retryable"] != true => break,
                Ok(_) => break,
                Err(_) => outcome = world.call(action, params.clone()).await,
            }
        }
        let reply = match (outcome, &self.refused) {
            (Ok(reply), None) => reply,
            (Ok(_), Some(code)) => return Err(format!("it was not refused with {code}")),
            (Err(ClientError::Refused(body)), Some(code)) if body["error"]["code"] == **code => {
                body
            }
            (Err(error), _) => return Err(error.to_string()),
        };
        let Some(wanted) = &self.pick else { return Ok(reply) };
        first(&reply, &|it| has_all(wanted, it))
            .cloned()
            .ok_or("the reply has nothing to pick".into())
    }
}

/// The outermost and earliest object that passes a test.
fn first<'a>(value: &'a Value, is_it: &dyn Fn(&Value) -> bool) -> Option<&'a Value> {
    match value {
        Value::Object(_) if is_it(value) => Some(value),
        Value::Object(fields) => fields.values().find_map(|value| first(value, is_it)),
        Value::Array(items) => items.iter().find_map(|value| first(value, is_it)),
        _ => None,
    }
}
