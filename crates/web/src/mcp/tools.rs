//! Toolsets, made from the catalogue.

use std::{str::FromStr, sync::LazyLock};

use maitre_app::{action_named, actions};
use maitre_runtime::{Access, Action, Effect, Params, Result};
use rmcp::model::{Tool, ToolAnnotations};
use serde_json::{Value, json};

pub(super) const EXECUTE: &str = "execute";
/// With `execute`, these are few and short enough to sit in any agent's context.
const BOOKING_PATH: [&str; 9] = [
    "search_venues",
    "get_venue",
    "search_availability",
    "create_hold",
    "book_reservation",
    "get_reservation",
    "modify_reservation",
    "cancel_reservation",
    "list_actions",
];
const CONCIERGE: [&str; 6] = [
    "create_reservation",
    "poll_reservation",
    "list_reservation_options",
    "get_reservation_option",
    "send_reservation_message",
    "cancel_conversation",
];
/// An action, and the name that its tool has in the concierge's toolset.
const RENAMED: (&str, &str) = ("cancel_conversation", "cancel_reservation");
const FOR_DINERS_ONLY: [&str; 8] = [
    "get_pricing",
    "register_agent",
    "buy_credit",
    "get_ledger",
    "start_connection",
    "poll_connection",
    "disconnect",
    "message_venue",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toolset {
    Booking,
    Diner,
    Concierge,
    Host,
}

impl FromStr for Toolset {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Toolset, Self::Err> {
        match name {
            "default" => Ok(Toolset::Booking),
            "diner" => Ok(Toolset::Diner),
            "concierge" => Ok(Toolset::Concierge),
            "host" => Ok(Toolset::Host),
            _ => Err("must be default, diner, concierge or host"),
        }
    }
}

impl Toolset {
    pub(super) fn tools(self, read_only: bool) -> &'static [Tool] {
        static TOOLS: LazyLock<[[Vec<Tool>; 2]; 4]> = LazyLock::new(|| {
            let toolsets = [Toolset::Booking, Toolset::Diner, Toolset::Concierge, Toolset::Host];
            toolsets.map(|toolset| [false, true].map(|read_only| toolset.build(read_only)))
        });
        &TOOLS[self as usize][usize::from(read_only)]
    }

    pub(super) fn action(self, tool: &str) -> Result<&'static Action> {
        action_named(if (self, tool) == (Toolset::Concierge, RENAMED.1) { RENAMED.0 } else { tool })
    }

    fn has(self, action: &Action) -> bool {
        match self {
            _ if CONCIERGE.contains(&action.spec.name) => self == Toolset::Concierge,
            Toolset::Concierge => false,
            Toolset::Booking => BOOKING_PATH.contains(&action.spec.name),
            Toolset::Diner => [Access::Anyone, Access::Diner].contains(&action.spec.access),
            Toolset::Host => {
                [Access::Anyone, Access::Book, Access::Host].contains(&action.spec.access)
                    && !FOR_DINERS_ONLY.contains(&action.spec.name)
            }
        }
    }

    fn build(self, read_only: bool) -> Vec<Tool> {
        let listed = actions().iter().filter(|a| self.has(a) && (a.is_read_only() || !read_only));
        let tools = listed.map(|action| {
            let (input, output) =
                (action.input_schema(self == Toolset::Host), action.output_schema());
            let name = if action.spec.name == RENAMED.0 { RENAMED.1 } else { action.spec.name };
            tool(name, action.spec.description, action.spec.effect, input, output)
        });
        tools.chain((self == Toolset::Booking).then(|| execute(read_only))).collect()
    }
}

fn execute(read_only: bool) -> Tool {
    let description = "Run an action from list_actions that has no tool of its own. Where one has, \
                       use that tool.";
    let input = json!({
        "type": "object",
        "properties": {
            "action": {"type": "string"},
            "params": {"type": "object", "description": "As the action's input_schema says."},
        },
        "required": ["action"],
        "additionalProperties": false,
    });
    let effect = if read_only { Effect::Reads } else { Effect::Overwrites };
    tool(EXECUTE, description, effect, object(input), object(json!({"type": "object"})))
}

fn tool(
    name: &'static str,
    text: &'static str,
    effect: Effect,
    mut input: Params,
    output: Params,
) -> Tool {
    let read_only = effect < Effect::Writes;
    if !read_only {
        let description = "A new UUID. Send the same one if you retry.";
        input["properties"]["idempotency_key"] =
            json!({"type": "string", "description": description});
    }
    let annotations = ToolAnnotations::new()
        .read_only(read_only)
        .destructive(effect == Effect::Overwrites)
        .idempotent(effect != Effect::Writes && (read_only || name != EXECUTE))
        .open_world(false);
    Tool::new(name, text, input)
        .with_raw_output_schema(or_error(output).into())
        .with_annotations(annotations)
}

/// Some clients check a refusal against the output schema too, so the schema allows one.
fn or_error(mut output: Params) -> Params {
    let required = output.shift_remove("required").unwrap_or(json!([]));
    output.entry("properties").or_insert(json!({}))["error"] = json!({
        "type": ["object", "string"],
        "description": "Only in a refusal. Its hint says what to do next.",
        "required": ["code", "message", "retryable", "hint"],
    });
    output.insert("anyOf".into(), json!([{"required": required}, {"required": ["error"]}]));
    output
}

fn object(value: Value) -> Params {
    if let Value::Object(object) = value { object } else { Params::new() }
}
