//! A user whom a language model plays.

use maitre_integrations::Model;
use serde::Deserialize;
use serde_json::json;

use super::{Exchange, Reply, script::Script};

const INSTRUCTIONS: &str = "You are a person talking to an assistant that handles restaurant \
    bookings for you. The JSON has your first request, your persona, the conversation so far and \
    the assistant's new message. Tell a fact in `knows` only when you are asked for it. Agree to a \
    proposal only if it is what you want, at a time within `flexible_minutes` of yours, and costs \
    no more than `pays_up_to`. Correct one that is wrong. If `changes_mind` has anything, ask for \
    that instead of agreeing to the first right proposal. Make nothing up. Reply with one JSON \
    object: text (what you say), agrees (true only if you now say yes to a proposal) and done \
    (true if the conversation is over).";

#[derive(Deserialize)]
struct ModelReply {
    text: String,
    #[serde(default)]
    agrees: bool,
    #[serde(default)]
    done: bool,
}

pub(super) async fn reply(
    model: &Model,
    script: &Script,
    so_far: &[Exchange],
    message: &str,
) -> Result<Reply, String> {
    let so_far: Vec<_> =
        so_far.iter().map(|it| json!({"assistant": it.agent, "you": it.user})).collect();
    let input = json!({"request": script.prompt, "persona": script.persona, "conversation": so_far, "message": message});
    let answer = model.complete(INSTRUCTIONS, &input.to_string()).await?;
    let ModelReply { text, agrees, done } = serde_json::from_str(&answer)
        .map_err(|error| format!("its answer is not a reply: {error}"))?;
    Ok(Reply { text, agrees, is_done: done })
}
