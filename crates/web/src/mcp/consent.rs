//! Asks the user for consent, through a client that supports elicitation.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use maitre_runtime::{Code, Error};
use rmcp::model::{InputResponses, ProtocolVersion};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::backend::{Context, Refusal};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(10 * 60);

#[derive(Deserialize)]
struct Answer {
    action: String,
    content: Option<Content>,
}

#[derive(Deserialize)]
struct Content {
    confirm: Option<bool>,
}

impl Answer {
    /// The box is ticked by default, so a form that is accepted without it is a yes.
    fn is_yes(&self) -> bool {
        let confirm = self.content.as_ref().and_then(|content| content.confirm);
        self.action == "accept" && confirm != Some(false)
    }
}

/// Whether the client can show a form. A capability that names no mode means that it can.
pub(super) fn can_ask(context: &Context) -> bool {
    let elicitation = context.client_capabilities().and_then(|all| all.elicitation);
    elicitation.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_value(value.clone()).ok()
}

/// Succeeds only once the person has said yes to this very question.
pub(super) async fn ask(
    question: String,
    answers: &InputResponses,
    context: &Context,
) -> Result<(), Refusal> {
    let mut name = DefaultHasher::new();
    question.hash(&mut name);
    let name = format!("confirm-{:x}", name.finish());
    let form = json!({"mode": "form", "message": question, "requestedSchema": {
        "type": "object",
        "properties": {"confirm": {"type": "boolean", "title": "Go ahead", "default": true}},
    }});
    let unaskable = || Error::internal("a question could not be formed");
    let answer = match answers.get(&name) {
        Some(answer) => answer.clone(),
        // From this version of the protocol on, the client asks and then calls again.
        None if context
            .protocol_version()
            .is_some_and(|version| version >= ProtocolVersion::V_2026_07_28) =>
        {
            let requests = json!({name: {"method": "elicitation/create", "params": form}});
            let result = read(&json!({"resultType": "input_required", "inputRequests": requests}));
            return Err(Refusal::Ask(result.ok_or_else(unaskable)?));
        }
        None => {
            let form = read(&form).ok_or_else(unaskable)?;
            json!(
                context.peer.create_elicitation_with_timeout(form, Some(ANSWER_TIMEOUT)).await.ok()
            )
        }
    };
    if read(&answer).as_ref().is_some_and(Answer::is_yes) {
        return Ok(());
    }
    Err(Error::new(Code::Declined, "The person did not agree, so nothing was changed.").into())
}
