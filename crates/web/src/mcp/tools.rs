//! Describes an action as a tool.

use maitre_identity::{HOST_SCOPES, SCOPES};
use maitre_runtime::{Access, Action, Effect, Params, Spec};
use rmcp::model::{Tool, ToolAnnotations};
use serde_json::{Value, json};

use super::{
    outline::outline,
    toolset::{EXECUTE, Toolset},
};
use crate::http::envelope::CONNECTION_TOKEN;

/// OpenAI's name for how a tool's callers sign in.
pub(super) const SECURITY_SCHEMES: &str = "securitySchemes";

/// The actions that are the same for a connected diner as for anybody else.
const SAME_FOR_ALL: [&str; 8] = [
    "get_venue",
    "get_upgrade_categories",
    "get_upgrades",
    "list_preference_options",
    "get_pricing",
    "register_agent",
    "start_connection",
    "poll_connection",
];

/// It names the actions that errands need most, which saves a call to `list_actions`.
const ABOUT_EXECUTE: &str = "Run an action that has no tool of its own. The usual ones, with their \
    params: message_venue {confirmation_number, manage_token, text}, to tell the restaurant \
    something, such as that you are late. join_waitlist, with the fields of book_reservation, and \
    optionally auto_accept (books a freed table unasked), flexible_minutes (30), venues and to_date \
    (one wait for several, which the first table ends). request_reservation, with the fields of \
    book_reservation, for a party that cannot book online. get_enquiry, accept_offer and \
    leave_waitlist {enquiry_id, manage_token}. To find a diner's bookings: start_connection \
    {agent_name}, give them its link, poll_connection {connection_id}, then list_reservations \
    {upcoming: true} with that token as connection_token. list_actions has the rest.";

pub(super) fn tool_of(toolset: Toolset, name: &'static str, action: &Action) -> Tool {
    let mut input = action.input_schema(toolset == Toolset::Host);
    if !matches!(toolset, Toolset::Host | Toolset::Assistant) && !SAME_FOR_ALL.contains(&name) {
        add_connection_token(&mut input);
    }
    let title = name[..1].to_uppercase() + &name[1..].replace('_', " ");
    tool(toolset, Spec { name, ..action.spec }, title, input, outline(action.output_schema()))
}

pub(super) fn execute_tool(read_only: bool) -> Tool {
    let mut input = object(json!({
        "type": "object",
        "properties": {"action": {"type": "string"}, "params": {"type": "object"}},
        "required": ["action"],
        "additionalProperties": false,
    }));
    add_connection_token(&mut input);
    let spec = Spec {
        name: EXECUTE,
        description: ABOUT_EXECUTE,
        access: Access::Anyone,
        effect: if read_only { Effect::Reads } else { Effect::Overwrites },
        errors: &[],
        example: "",
    };
    let output = outline(object(json!({"type": "object"})));
    tool(Toolset::Booking, spec, "Run another action".into(), input, output)
}

fn add_connection_token(input: &mut Params) {
    input["properties"][CONNECTION_TOKEN] =
        json!({"type": "string", "description": "From poll_connection."});
}

fn tool(toolset: Toolset, spec: Spec, title: String, mut input: Params, output: Params) -> Tool {
    let Spec { name, description, access, effect, .. } = spec;
    let read_only = effect < Effect::Writes;
    if !read_only {
        let description = "A new UUID. Send the same one if you retry.";
        input["properties"]["idempotency_key"] =
            json!({"type": "string", "description": description});
    }
    let annotations = ToolAnnotations::with_title(title.clone())
        .read_only(read_only)
        .destructive(effect == Effect::Overwrites)
        .idempotent(effect != Effect::Writes && (read_only || name != EXECUTE))
        // A write can reach a restaurant, and send mail to a guest.
        .open_world(!read_only);
    let mut tool = Tool::new(name, description, input)
        .with_title(title)
        .with_raw_output_schema(output.into())
        .with_annotations(annotations);
    tool.meta = serde_json::from_value(json!({SECURITY_SCHEMES: schemes(toolset, access)})).ok();
    tool
}

fn schemes(toolset: Toolset, access: Access) -> Value {
    let oauth = |scope| json!({"type": "oauth2", "scopes": [scope]});
    match (toolset, access) {
        (Toolset::Host, _) => json!([oauth(HOST_SCOPES[0])]),
        (_, Access::Anyone) => json!([{"type": "noauth"}, oauth(SCOPES[0])]),
        _ => json!([oauth(SCOPES[0])]),
    }
}

pub(super) fn object(value: Value) -> Params {
    if let Value::Object(object) = value { object } else { Params::new() }
}
