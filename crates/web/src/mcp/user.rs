//! The tool `ask_user`, which a sandbox offers while a task has a person to talk to.

use maitre_runtime::{BoxFuture, Code, Error, Params};
use rmcp::model::{Tool, ToolAnnotations};
use serde_json::{Value, json};

use super::tools::object;
use crate::{Client, ClientError};

pub(super) const ASK_USER: &str = "ask_user";

/// The person whom an agent acts for.
pub trait User: Send + Sync {
    fn is_present(&self) -> bool;

    /// Takes `{text}`, and gives `{text, done}`.
    fn ask(&self, message: Params) -> BoxFuture<'_, Result<Value, Error>>;
}

/// A sandbox's user, at the URL that the client was made with.
impl User for Client {
    fn is_present(&self) -> bool {
        true
    }

    fn ask(&self, message: Params) -> BoxFuture<'_, Result<Value, Error>> {
        Box::pin(async move {
            let reply = self.post(&[], message).await;
            reply.map_err(|error| match error {
                ClientError::Refused(body) => {
                    Error::invalid("text", body["error"]["message"].to_string())
                }
                unreachable => Error::new(Code::Unavailable, unreachable.to_string()),
            })
        })
    }
}

pub(super) fn tool() -> Tool {
    let description = "Say something to the person you act for, and get their reply. Use it to ask \
        for what you were not told, and for their yes before you book, change, cancel or pay. \
        done is true once they have no more to say.";
    let input = json!({
        "type": "object",
        "properties": {"text": {"type": "string"}},
        "required": ["text"],
        "additionalProperties": false,
    });
    let annotations = ToolAnnotations::with_title("Ask the user").read_only(true);
    Tool::new(ASK_USER, description, object(input)).with_annotations(annotations)
}
